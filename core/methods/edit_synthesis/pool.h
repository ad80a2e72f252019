#pragma once

#include "core/methods/edit_synthesis/region.h"
#include "core/table/column.h"

#include <QVarLengthArray>

namespace semblance::edit_synthesis {

/// What was reported for a record that fails an edit or has a gap.
struct Report {
    /// A census has a million reports, so short lists are no allocations of their own.
    using Values = QVarLengthArray<double, 8>;
    using Flags = QVarLengthArray<std::uint8_t, 16>; ///< by item

    std::uint32_t record = 0;
    Values values;
    /// The values if the money items were reported in dollars for thousands; empty if they cannot have been.
    Values inThousands;
    double logUnitEvidence = 0; ///< log probability of the digits that `inThousands` drops
    Flags locked;
    Flags addsUp;                     ///< it is a total that equals its reported parts
    QVarLengthArray<int, 4> gaps;     ///< free items that are missing
    QVarLengthArray<int, 8> suspects; ///< those, and the free items in the edits that it fails
    bool pinned = false;              ///< its only fault is gaps, so every reported value stays
    bool startsInThousands = false;
    bool looksHuge = false; ///< as reported, so that much depends on whether to believe its size
    int moves = 1;          ///< in two sweeps, at first; more for a record that weighs on the totals

    std::span<const double> reading(bool thousands) const { return thousands ? inThousands : values; }

    /// Whether true values make this a far smaller unit: most of what it reported is over 30 times as large.
    bool isShrunkTo(const double* truth) const {
        int margin = 0;
        for (qsizetype item = 0; item < values.size(); ++item) {
            if (std::abs(values[item]) > 0) {
                margin += std::abs(values[item]) > 30 * std::abs(truth[item]) ? 1 : -1;
            }
        }
        return margin > 0;
    }
};

/// The records of one model: an imputation cell, or several that share their components.
struct Pool {
    struct Record {
        Row row = 0;
        std::uint32_t company = 0;
        std::uint32_t group = 0;  ///< records of a group share their mixture weights
        std::uint32_t region = 0; ///< with its cell's constants and the conditional balances that apply to it
        std::uint32_t plainRegion = 0; ///< without them, for a record that cannot meet them
        double logYear = 0;            ///< log of the share of the year that it was in business
    };

    QString label;
    QStringList itemNames;
    std::vector<Unit> units;
    std::vector<double> meanSizes; ///< by item
    std::vector<bool> isFlow;
    std::vector<std::optional<double>> reliability;
    std::vector<int> money; ///< the items that a dollars-for-thousands error scales together

    std::vector<Region> regions;
    std::size_t groups = 1;
    std::vector<Record> records; ///< in the order of their groups
    std::vector<double> weights; ///< sampling weights, scaled to a mean of 1
    std::vector<double> values;  ///< record by item; those of faulty records are where a chain starts
    std::size_t keptColumns = 0;
    std::vector<double> kept;    ///< record by kept column, as normal scores
    std::vector<Report> reports; ///< in the order of their records

    std::size_t size() const { return records.size(); }
    std::size_t items() const { return units.size(); }
    /// How much a record of a given size bears on the totals' precision, against a model of ordinary size.
    double bearing() const { return std::min(1.0, std::sqrt(5000 / static_cast<double>(size()))); }
    const Region& regionOf(std::size_t record) const { return regions[records[record].region]; }
    std::span<const double> valuesOf(std::size_t record) const {
        return {&values[record * items()], items()};
    }
    std::span<double> valuesOf(std::size_t record) { return {&values[record * items()], items()}; }
};

} // namespace semblance::edit_synthesis
