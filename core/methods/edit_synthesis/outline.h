#pragma once

#include "core/methods/edit_synthesis/heaps.h"
#include "core/methods/edit_synthesis/sign_quota.h"
#include "core/methods/edit_synthesis/targets.h"

namespace semblance::edit_synthesis {

/// The values that only the one or two most extreme units of a cell have. A draw that equals one by chance
/// is drawn again. That leaves a hole one unit wide, which shows only where the grid is coarse, and there
/// the value is left alone.
class RareExtremes {
public:
    RareExtremes(const Frame& frame, const Target& target, std::span<const Imputation> imputations,
                 const Task& task);

    bool allows(std::span<const double> record) const {
        return std::ranges::equal(record, m_values, [](double value, const std::vector<double>& rare) {
            return !std::ranges::contains(rare, value);
        });
    }

private:
    void add(std::size_t item, std::span<const double> column, std::span<const Row> rows, double least);

    std::vector<std::vector<double>> m_values; ///< by item
};

/// Where a real record is among the models.
struct Home {
    std::uint32_t fit;
    std::uint32_t record;
};

/// What all the synthetic files take from a target's real records.
struct Outline {
    /// A fit, and a group of its pool.
    using Group = std::pair<std::uint32_t, std::uint32_t>;

    /// `homeOfRow` is for the whole file.
    Outline(const RunContext& run, const Target& target, std::span<const Fit> fits,
            std::span<const Home> homeOfRow, std::span<const Imputation> imputations);

    std::vector<Home> homes; ///< of the target's rows
    double population = 0;
    RareExtremes extremes;
    std::vector<Heap> heaps;
    std::vector<std::vector<double>> totals; ///< by imputation, as `Target::totals` gives them
    /// By imputation, for the groups that have a quota: those that are large enough, and have no kept columns
    /// that their signs must go with.
    std::map<Group, std::vector<SignPatterns>> signs;
};

} // namespace semblance::edit_synthesis
