#pragma once

#include "core/methods/commuting/flows.h"
#include "core/model/run.h"

namespace semblance::commuting {

/// The flows between the areas of a layer, over all strata. An area's number is its label's code plus one;
/// zero is for blocks in no area.
Flows aggregate(std::span<const Flow> flows, const Column& layer);

/// The workers who live in each area of `layer`, numbered in the same way. `worksIn` says for each block
/// whether its jobs count.
std::vector<double> homeTotals(const Flows& flows, const Column& layer, const std::vector<bool>& worksIn);

/// The share of workers who would have to move for two sets of totals to agree: the total variation.
double divergence(std::span<const double> original, std::span<const double> synthetic);

/// The distance that each tenth of the workers stay within, from the first to the ninth, and then the mean.
/// Empty without coordinates.
std::vector<double> commuteDistances(const Flows& flows, const Geography& geography,
                                     const std::vector<bool>& worksIn);

/// The synthetic flows by year for each layer above the block.
std::vector<ExtraTable> areaTables(const Jobs& synthetic, const Geography& geography);

/// Original beside synthetic, by year: the workers who live in each tract, commute distances, and each
/// workplace's divergence over home tracts. All are confidential.
std::vector<ExtraTable> comparisonTables(const Jobs& original, const Jobs& synthetic,
                                         const Geography& geography);

} // namespace semblance::commuting
