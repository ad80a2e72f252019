#pragma once

#include "core/base/parallel.h"
#include "tests/core/methods/privacy/fixtures.h"

// Simulations that the quick tests run small and the long ones large.

namespace semblance::test {

struct GroupAccuracy {
    Tally errors;     ///< of the released totals
    double alone = 0; ///< summed variances, had each establishment's own answer taken the whole budget
    double total = 0;
    double worstRatio = 0; ///< of any one group
    double worstBias = 0;
    int groups = 0;

    double ratio() const { return std::sqrt(errors.squares / alone); }
    double bias() const { return errors.sum / total; }
};

/// The totals of one item over the groups of all four tables of the state's plan, by the least size of
/// their class: 1, 3, 10, 100, 500 and 2,000 establishments. Class 0 has the groups of 500 or more in which
/// one establishment holds over 5%.
inline std::map<std::size_t, GroupAccuracy> groupAccuracy(const Study& study, const QString& item, int runs) {
    const Problem problem = prepare(study);
    std::vector<Table> files(runs);
    parallelFor(files.size(),
                [&](std::size_t run) { files[run] = seededRun(problem, run).synthetic[0].table; });
    const Guarantee guarantee = *seededRun(problem, 0).privacy;
    const Neighborhood& protection = *std::ranges::find(guarantee.items, item, &Neighborhood::item);
    const double noise = std::pow(protection.distance / guarantee.mu, 2) * double(guarantee.items.size());
    const std::span<const double> values = study.data.column(item).numbers();

    std::map<std::size_t, GroupAccuracy> classes;
    for (const QStringList& columns : study.plan.settings.columnSets.at("queries")) {
        const std::vector<double> truth = totalsBy(study.data, columns, item);
        std::vector<Tally> errors(truth.size());
        for (const Table& file : files) {
            const std::vector<double> totals = totalsBy(file, columns, item);
            for (std::size_t group = 0; group < truth.size(); ++group) {
                errors[group].add(totals[group] - truth[group]);
            }
        }
        const Grouping groups = groupBy(study.data, columns);
        for (std::size_t group = 0; group < truth.size(); ++group) {
            double alone = 0;
            double largest = 0;
            for (const Row row : groups.rows[group]) {
                alone += protection.neighbor == Neighbor::Sqrt
                             ? 4 * noise * values[row] + 2 * noise * noise
                             : std::pow(values[row] + 1, 2) * std::expm1(noise);
                largest = std::max(largest, values[row]);
            }
            constexpr std::array<std::size_t, 6> leastSizes{1, 3, 10, 100, 500, 2000};
            const std::size_t least = *(std::ranges::upper_bound(leastSizes, groups.rows[group].size()) - 1);
            GroupAccuracy& tallied = classes[least >= 500 && largest > 0.05 * truth[group] ? 0 : least];
            tallied.errors.sum += errors[group].sum;
            tallied.errors.squares += errors[group].squares;
            tallied.alone += runs * alone;
            tallied.total += runs * truth[group];
            tallied.worstRatio = std::max(tallied.worstRatio, std::sqrt(errors[group].meanSquare() / alone));
            tallied.worstBias = std::max(
                tallied.worstBias, truth[group] > 0 ? std::abs(errors[group].mean() / truth[group]) : 0);
            ++tallied.groups;
        }
    }
    return classes;
}

struct AreaAccuracy {
    Tally direct;    ///< errors of the direct estimates
    Tally microdata; ///< of the synthetic file's totals
    Tally modelled;
    Tally covered;
};

/// By number of establishments: 1, 2, 3, and 4 for more. Totals over 3,000, such as the car plant's, are left
/// out.
inline void addAreaAccuracy(const Study& study, const QString& item, std::uint64_t seed,
                            std::map<int, AreaAccuracy>& classes) {
    const Output output = seededRun(prepare(study), seed);
    const QStringList columns = study.plan.settings.columns.at("small_areas");
    const std::vector<double> truth = totalsBy(study.data, columns, item);
    const std::vector<double> microdata = totalsBy(output.synthetic[0].table, columns, item);
    const Table& table = extraTable(output, "small_areas");
    for (Row area = 0; area < truth.size(); ++area) {
        const auto at = [&](const QString& name) { return table.column(name).numbers()[area]; };
        if (truth[area] > 3000) {
            continue;
        }
        AreaAccuracy& tallied = classes[std::min(4, int(at("establishments")))];
        tallied.direct.add(at(item + "_direct") - truth[area]);
        tallied.microdata.add(microdata[area] - truth[area]);
        tallied.modelled.add(at(item + "_estimate") - truth[area]);
        tallied.covered.add(at(item + "_low") <= truth[area] && truth[area] <= at(item + "_high") ? 1 : 0);
    }
}

} // namespace semblance::test
