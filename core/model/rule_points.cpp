#include "core/model/rule_points.h"

#include "core/base/stretches.h"
#include "core/edits/outside_rows.h"
#include "core/model/rule_probes.h"

namespace semblance {
namespace {

QString factorOf(const std::optional<Limit>& limit) {
    return limit && (limit->number || !limit->name.isEmpty()) ? limit->factor : QString();
}

std::vector<Row> rowsOf(const Problem& problem, const Rule& rule, const Table& table,
                        const std::vector<Row>* within) {
    std::vector<Row> rows = rowsUnder(rule, problem, table);
    if (within != nullptr) {
        std::ranges::set_intersection(std::exchange(rows, {}), *within, std::back_inserter(rows));
    }
    return rows;
}

Column taken(const Column& column, std::span<const Row> rows) {
    return rows.size() == column.size() ? column : column.take(rows);
}

} // namespace

QString commonFactor(const BandForm& form) {
    // Any factor times zero is zero.
    const auto isFree = [](const std::optional<Limit>& limit) { return !limit || limit->number == 0.0; };
    if (isFree(form.lower) || isFree(form.upper)) {
        return factorOf(isFree(form.upper) ? form.lower : form.upper);
    }
    return factorOf(form.lower) == factorOf(form.upper) ? factorOf(form.lower) : QString();
}

BandPoints::BandPoints(const Problem& problem, const Rule& rule, const BandForm& form, const Table& table,
                       const std::vector<Row>* within)
    : x({}, std::vector<double>()), y(x), values(x) {
    const QString common = commonFactor(form);
    const QStringList factorTexts = !common.isEmpty() ? QStringList{common}
                                    : factorOf(form.lower) != factorOf(form.upper)
                                        ? QStringList{factorOf(form.lower), factorOf(form.upper)}
                                        : QStringList();
    std::vector<std::vector<double>> factors(factorTexts.size());
    rows = rowsOf(problem, rule, table, within);
    parallelFor(2 + factors.size(), [&](std::size_t part) {
        if (part == 0) {
            y = taken(table.column(form.numerator), rows);
        } else if (part == 1) {
            x = form.isRatio() ? taken(table.column(form.denominator), rows)
                               : Column({}, std::vector(rows.size(), 1.0));
        } else {
            factors[part - 2] = valuesOf('1' + factorTexts.at(qsizetype(part - 2)), problem, table, rows);
        }
    });
    for (std::vector<double>& products : factors) {
        std::ranges::transform(products, x.numbers(), products.begin(), std::multiplies());
    }
    if (factors.size() == 1) {
        x = Column(x.name(), std::move(factors[0]));
    } else if (factors.size() == 2) {
        lowerX = std::move(factors[0]);
        upperX = std::move(factors[1]);
    }
    std::vector<double> ratios(rows.size());
    neverPassing = joinStretches(rows.size(), [&](std::size_t first, std::size_t end) {
        const double* above = y.numbers().data();
        const double* below = x.numbers().data();
        double* quotients = ratios.data();
#pragma omp simd
        for (std::size_t row = first; row < end; ++row) {
            quotients[row] = above[row] / (below[row] > 0 ? below[row] : gap);
        }
        std::vector<Row> negative;
        for (std::size_t row = form.linear ? end : first; row < end; ++row) {
            if (below[row] < 0) {
                negative.push_back(static_cast<Row>(row));
            }
        }
        return negative;
    });
    values = Column({}, std::move(ratios));
}

std::vector<Row> BandPoints::outside(const Band& limits) const {
    const auto joined = [](std::vector<Row> some, const std::vector<Row>& others) {
        if (!others.empty()) {
            std::ranges::set_union(std::exchange(some, {}), others, std::back_inserter(some));
        }
        return some;
    };
    return joined(hasOneBand() ? rowsOutside(limits, x.numbers(), y.numbers())
                               : joined(rowsOutside({.lower = limits.lower}, lowerX, y.numbers()),
                                        rowsOutside({.upper = limits.upper}, upperX, y.numbers())),
                  neverPassing);
}

std::optional<double> BandPoints::slope(const Band& limits) const {
    const auto sumsOver = [&](std::size_t first, std::size_t end) {
        const double* above = y.numbers().data();
        const double* below = x.numbers().data();
        const double* ratios = values.numbers().data();
        const double lower = limits.lower;
        const double upper = limits.upper;
        double sumAbove = 0;
        double sumBelow = 0;
#pragma omp simd reduction(+ : sumAbove, sumBelow)
        for (std::size_t row = first; row < end; ++row) {
            const double numerator = above[row];
            const double denominator = below[row];
            const bool isInside = ratios[row] >= lower && ratios[row] <= upper;
            sumAbove += isInside ? numerator : 0.0;
            sumBelow += isInside ? denominator : 0.0;
        }
        return std::pair(sumAbove, sumBelow);
    };
    double sumAbove = 0;
    double sumBelow = 0;
    for (const auto& [above, below] : mapStretches(rows.size(), sumsOver)) {
        sumAbove += above;
        sumBelow += below;
    }
    return sumBelow > 0 ? std::optional(sumAbove / sumBelow) : std::nullopt;
}

SumOfParts::SumOfParts(const BalanceForm& form, const Table& table) {
    for (const BalanceForm::Part& part : form.parts) {
        m_parts.emplace_back(part.coefficient, table.column(part.item).numbers().data());
    }
}

BalancePoints balancePoints(const Problem& problem, const Rule& rule, const BalanceForm& form) {
    const std::span<const double> totals = problem.data().column(form.total).numbers();
    const Unit unit = problem.items.units[problem.items.names.indexOf(form.total)];
    const SumOfParts sumAt(form, problem.data());
    const std::vector<Row> rows = rowsUnder(rule, problem, problem.data());
    std::vector<double> sums(totals.size(), gap);
    std::vector<double> residuals = joinStretches(rows.size(), [&](std::size_t first, std::size_t end) {
        std::vector<double> some(end - first);
        std::size_t count = 0;
        for (const Row row : std::span(rows).subspan(first, end - first)) {
            sums[row] = sumAt(row);
            some[count] = totals[row] - sums[row];
            count += std::abs(some[count]) > 0 ? 1 : 0;
        }
        some.resize(count);
        std::ranges::for_each(some, [unit](double& residual) { residual = unit.round(residual); });
        std::erase(some, 0.0);
        return some;
    });
    return {{{}, std::move(sums)}, {{}, std::move(residuals)}};
}

} // namespace semblance
