#include "ui/edits/band_picture.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <algorithm>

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
    const std::span<const double> below = x.numbers();
    std::vector<double> ratios(std::from_range, y.numbers());
    for (Row row = 0; row < ratios.size(); ++row) {
        ratios[row] /= below[row];
        if (below[row] <= 0) {
            ratios[row] = gap;
        }
        if (below[row] < 0 && !form.linear) {
            neverPassing.push_back(row);
        }
    }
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
    const std::span<const double> above = y.numbers();
    const std::span<const double> below = x.numbers();
    const std::span<const double> ratios = values.numbers();
    double sumAbove = 0;
    double sumBelow = 0;
    for (std::size_t row = 0; row < ratios.size(); ++row) {
        if (ratios[row] >= limits.lower && ratios[row] <= limits.upper) {
            sumAbove += above[row];
            sumBelow += below[row];
        }
    }
    return sumBelow > 0 ? std::optional(sumAbove / sumBelow) : std::nullopt;
}

BandPicture::BandPicture(const Problem& problem, const Rule& rule, const BandForm& form,
                         const std::vector<Row>* within, const Band& limits)
    : points(problem, rule, form, problem.data(), within), firstLimits(limits) {
    parallelFor(form.isRatio() ? 4 : 2, [&](std::size_t part) {
        if (part == 0) {
            valueScale = AxisScale::fit({points.values},
                                        form.isRatio() ? AxisScale::Kind::Log : AxisScale::Kind::Automatic,
                                        {limits.lower, limits.upper});
            distribution.emplace(Tr::tr("Reported"), Tone::Reported, valueScale, points.values.numbers());
        } else if (part == 1) {
            firstOutside = points.outside(limits);
            firstSlope = points.slope(limits);
        } else {
            const Column& column = part == 2 ? points.x : points.y;
            const AxisScale& scale = (part == 2 ? xScale : yScale) = AxisScale::fit({column});
            (part == 2 ? cloud.x : cloud.y) = scale.place(column.numbers());
        }
    });
}

} // namespace semblance
