#pragma once

#include "core/methods/edit_synthesis/draft.h"
#include "core/stats/random.h"

// The two steps that bring a draft's totals to their targets, of which a gap is none. Every record passes
// its edits before and after.

namespace semblance::edit_synthesis {

/// Totals this close to their targets count as calibrated.
inline constexpr double calibrationTolerance = 0.005;

/// Metropolis swaps of large records for fresh draws, under a tightening penalty on the gaps.
void swapTowards(Draft& draft, std::span<const double> targets, Random& random);

/// Shares out each item's gap in proportion to its values. Returns the largest relative gap that is left.
double nudgeTowards(Draft& draft, std::span<const double> targets, Random& random);

} // namespace semblance::edit_synthesis
