#pragma once

#include "core/methods/edit_synthesis/pool.h"
#include "core/stats/random.h"

namespace semblance::edit_synthesis {

/// Picks the free items that a move of a faulty record regrows, in order. The first is mostly one that now
/// differs from its report, and the others follow `Pace::triesOf`, so that a move tends to pass the blame on.
class BlockPicker {
public:
    BlockPicker(std::span<const double> tries, const Region& region, const double* reported);

    void pick(std::size_t size, const double* values, Random& random, std::vector<int>& block) const;
    /// The probability that `pick` gives this block for a record with these values.
    double chanceOf(std::span<const int> block, const double* values) const;

private:
    int pickChanged(std::size_t count, const double* values, Random& random) const;
    std::size_t countChanged(const double* values) const;

    std::span<const double> m_tries;
    std::span<const int> m_freeItems;
    const double* m_reported;
};

} // namespace semblance::edit_synthesis
