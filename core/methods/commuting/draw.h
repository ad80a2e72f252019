#pragma once

#include "core/base/task.h"
#include "core/methods/commuting/support.h"
#include "core/methods/privacy_noise/noise.h"

namespace semblance::commuting {

/// The rates of the Laplace noise on counts by home tract and block, in the units of `Noise::laplace`.
/// One job's home moves two counts at each level, so a level's rate is half its epsilon, rounded down.
struct Rates {
    std::uint32_t tract = 0; ///< zero: there are no tracts
    std::uint32_t block = 0;

    Rates(const Design& design, bool hasTracts);
};

/// What one implicate learns of the homes of one workplace and stratum.
struct NoisyCounts {
    std::vector<std::int64_t> tracts;
    std::vector<std::int64_t> blocks;
};

/// Adds noise to every count, the empty ones too. `starts` is where each tract begins among `counts`.
NoisyCounts addNoise(std::span<const std::int64_t> counts, std::span<const std::size_t> starts, Rates rates,
                     Noise& noise);

/// The counts that the noisy ones and the prior suggest. They are not negative, and add up to `jobs`.
std::vector<double> expectedCounts(const NoisyCounts& noisy, const Support& support,
                                   std::span<const std::size_t> starts, Rates rates, double jobs);

/// Counts from the Dirichlet-multinomial distribution, by Polya's urn. Shapes are rounded up to 2^-16.
std::vector<std::int64_t> drawCounts(std::span<const double> shapes, std::int64_t jobs, Noise& noise);

/// One year's synthetic jobs.
Flows drawYear(const Flows& confidential, const Prior& prior, const Design& design,
               const Geography& geography, const NoiseKey& key, const Task& task);

/// What all years and implicates spend. It reads only the public counts by workplace and stratum.
double epsilonOf(const Jobs& jobs, const Design& design);

} // namespace semblance::commuting
