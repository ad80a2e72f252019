#include "core/methods/establishment_privacy/small_areas.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/table/grouping.h"

#include <QHash>

#include <algorithm>
#include <set>

namespace semblance::establishment_privacy {
namespace {

AreaFactor factorOf(const Table& areas, const QString& column) {
    Grouping levels = groupBy(areas, {column});
    return {std::move(levels.groupOf), std::vector<std::vector<std::uint32_t>>(levels.size())};
}

AreaFactor neighborFactor(const Table& areas, const SmallAreaDesign& design) {
    const Table& pairs = design.neighbors;
    const qsizetype named = indexOfName(design.columns, pairs.names().front());
    if (pairs.columnCount() != 2 || named < 0) {
        throw Error(Tr::tr("The table of neighbours needs two columns, the first named as one of these: %1.")
                        .arg(design.columns.join(", ")));
    }
    const Column& column = areas.column(design.columns[named]);
    AreaFactor factor = factorOf(areas, column.name());
    QHash<QString, std::uint32_t> levelOf;
    for (Row area = 0; area < areas.rowCount(); ++area) {
        levelOf.insert(column.textAt(area), factor.levelOf[area]);
    }
    std::set<std::pair<std::uint32_t, std::uint32_t>> borders;
    for (Row row = 0; row < pairs.rowCount(); ++row) {
        const auto first = levelOf.constFind(pairs.columns()[0].textAt(row));
        const auto second = levelOf.constFind(pairs.columns()[1].textAt(row));
        if (first != levelOf.cend() && second != levelOf.cend() && first != second) {
            borders.insert({{*first, *second}, {*second, *first}});
        }
    }
    if (borders.empty()) {
        throw Error(
            Tr::tr("No row of the table of neighbours names two values of \"%1\".").arg(column.name()));
    }
    for (const auto& [from, to] : borders) {
        factor.neighbors[from].push_back(to);
    }
    return factor;
}

std::vector<double> logSums(const Column& column, const Grouping& areas) {
    std::vector<double> sums(areas.size());
    for (Row row = 0; row < column.size(); ++row) {
        if (column.isGapAt(row)) {
            throw Error(Tr::tr("The covariate \"%1\" has missing values. Fill them in, or leave it out.")
                            .arg(column.name()));
        }
        sums[areas.groupOf[row]] += column.numbers()[row];
    }
    std::ranges::for_each(sums, [](double& sum) { sum = std::copysign(std::log1p(std::abs(sum)), sum); });
    return sums;
}

/// The variance of a transformed sum, for a total that is `share` of the area's. It is a quadratic, which
/// three points fix.
VarianceCurve curveOf(const TransformedSum& sum, double share) {
    constexpr double far = 1024;
    const double constant = sum.variance(0);
    const double quadratic = (sum.variance(far) + sum.variance(-far) - 2 * constant) / (2 * far * far);
    return {constant, share * (sum.variance(far) - sum.variance(-far)) / (2 * far),
            share * share * std::max(0.0, quadratic)};
}

/// Adds `weight` times an independent estimate.
void add(SmallArea& area, double weight, double estimate, const VarianceCurve& curve) {
    area.direct += weight * estimate;
    area.variance.constant += weight * weight * curve.constant;
    area.variance.linear += weight * weight * curve.linear;
    area.variance.quadratic += weight * weight * curve.quadratic;
}

constexpr std::uint32_t severalAreas = std::numeric_limits<std::uint32_t>::max();

/// For each group of a query, the one area that holds it.
std::vector<std::uint32_t> holdingAreas(const Layout& layout, const Partition& query,
                                        std::span<const std::uint32_t> areaOf) {
    constexpr std::uint32_t unseen = severalAreas - 1;
    std::vector<std::uint32_t> holder(query.groups, unseen);
    for (std::size_t cell = 0; cell < layout.cells(); ++cell) {
        std::uint32_t& held = holder[query.groupOf[cell]];
        for (const std::uint32_t area : layout.members(areaOf, cell)) {
            held = held == unseen || held == area ? area : severalAreas;
        }
    }
    return holder;
}

/// The query whose groups within areas hold the most establishments; of equals, the coarsest.
std::optional<std::size_t> closestQuery(const Layout& layout, std::span<const std::uint32_t> areaOf) {
    std::optional<std::size_t> best;
    std::size_t mostHeld = 0;
    for (std::size_t index = 0; index < layout.queries.size(); ++index) {
        const Partition& query = layout.queries[index];
        const std::vector<std::uint32_t> holders = holdingAreas(layout, query, areaOf);
        std::size_t held = 0;
        for (std::size_t cell = 0; cell < layout.cells(); ++cell) {
            held += holders[query.groupOf[cell]] == severalAreas ? 0 : layout.members(areaOf, cell).size();
        }
        if (held > mostHeld || (best && held == mostHeld && query.groups < layout.queries[*best].groups)) {
            best = index;
            mostHeld = held;
        }
    }
    return best;
}

} // namespace

SmallAreas::SmallAreas(const Table& known, const Layout& layout, const SmallAreaDesign& design)
    : m_layout(layout) {
    const Grouping areas = groupBy(known, design.columns);
    m_areaOf = areas.groupOf;
    std::vector<Row> firstRows;
    std::vector<double> sizes;
    for (const std::vector<Row>& rows : areas.rows) {
        firstRows.push_back(rows.front());
        sizes.push_back(static_cast<double>(rows.size()));
        m_model.areas.push_back({.establishments = rows.size()});
    }
    const Table firsts = known.take(firstRows);
    m_labels = firsts.select(design.columns);
    m_labels.set({"establishments", std::move(sizes)});

    QStringList factors = design.columns;
    for (const QString& name : design.covariates) {
        if (known.column(name).isNumber()) {
            m_model.covariates.push_back(logSums(known.column(name), areas));
        } else if (groupBy(known, design.columns + QStringList{name}).size() > areas.size()) {
            throw Error(
                Tr::tr("The covariate \"%1\" holds text that differs within a small area.").arg(name));
        } else {
            factors.append(name);
        }
    }
    factors.removeDuplicates();
    for (const QString& name : factors) {
        if (AreaFactor factor = factorOf(firsts, name); factor.neighbors.size() < areas.size()) {
            m_model.factors.push_back(std::move(factor));
        }
    }
    if (design.neighbors.columnCount() > 0) {
        m_model.factors.push_back(neighborFactor(firsts, design));
    }
}

AreaModel SmallAreas::model(const Answers& answers, std::span<const double> fitted, const Item& item) const {
    AreaModel model = m_model;
    model.offset = item.unit.size();
    std::vector<double> totals(model.areas.size());
    std::vector<double> shares(fitted.size());
    for (std::size_t member = 0; member < fitted.size(); ++member) {
        shares[member] = fitted[member] + model.offset;
        totals[m_areaOf[member]] += shares[member];
    }
    std::vector<double> ownVariances(fitted.size());
    for (std::size_t member = 0; member < fitted.size(); ++member) {
        shares[member] /= totals[m_areaOf[member]];
        ownVariances[member] = answers.own.variance(fitted[member]);
    }

    // Each group that lies within one area is averaged with its members' own answers.
    const std::vector<double> cellShares = m_layout.cellTotals(shares);
    const std::vector<double> cellVariances = m_layout.cellTotals(ownVariances);
    std::vector<double> weights(m_layout.cells(), 1);
    if (const std::optional<std::size_t> best = closestQuery(m_layout, m_areaOf)) {
        const Partition& query = m_layout.queries[*best];
        const QueryAnswers& answered = answers.queries[*best];
        const std::vector<std::uint32_t> holders = holdingAreas(m_layout, query, m_areaOf);
        const std::vector<double> groupShares = query.totals(cellShares);
        std::vector<double> groupWeights = query.totals(cellVariances);
        for (std::size_t group = 0; group < query.groups; ++group) {
            double& weight = groupWeights[group];
            if (holders[group] == severalAreas) {
                weight = 0;
                continue;
            }
            const GroupAnswer& answer = answered.groups[group];
            weight /= weight + answered.variance(group, groupShares[group] * totals[holders[group]]);
            add(model.areas[holders[group]], weight, answer.estimate,
                answer.isClipped() ? VarianceCurve{answer.variance}
                                   : curveOf(answered.transformed, groupShares[group]));
        }
        std::ranges::transform(query.groupOf, weights.begin(),
                               [&](std::uint32_t group) { return 1 - groupWeights[group]; });
    }
    for (std::size_t cell = 0; cell < m_layout.cells(); ++cell) {
        for (std::size_t member = m_layout.starts[cell]; member < m_layout.starts[cell + 1]; ++member) {
            add(model.areas[m_areaOf[member]], weights[cell], answers.estimates[member],
                curveOf(answers.own, shares[member]));
        }
    }
    return model;
}

} // namespace semblance::establishment_privacy
