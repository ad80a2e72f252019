#pragma once

#include "core/methods/commuting/flows.h"
#include "core/stats/random.h"

namespace semblance::commuting {

/// A home that can be drawn, and its prior probability.
struct Home {
    Block block = 0;
    double share = 0;
};

/// Sorted by block, so that the blocks of a tract are adjacent. Never empty.
using Support = std::vector<Home>;

/// Where workers are expected to live in one year. It knows public flows and synthetic jobs, nothing else.
class Prior {
public:
    /// `lastYear` may be empty. `strata` gives the stratum of `flows` for each stratum of the jobs.
    Prior(const Design& design, const Geography& geography, const Flows& flows,
          std::span<const std::uint32_t> strata, const Flows& lastYear);

    /// For all the workers of a workplace: its own public flows, and a sample of those of its tract, as
    /// there is room for workers from elsewhere. A workplace that has none takes its tract's.
    Support ofWorkplace(Block work, double jobs) const;

    /// That, leaning to the stratum's own flows and to last year's jobs, with the prior's noise infused.
    Support ofStratum(Block work, std::uint32_t stratum, const Support& workplace, Random& random) const;

private:
    const Design& m_design;
    const Geography& m_geography;
    const Flows& m_flows;
    std::span<const std::uint32_t> m_strata;
    const Flows& m_lastYear;
    std::vector<double> m_jobsBefore; ///< for each flow, and then the total
};

/// Where each tract starts in a support, and then its size.
std::vector<std::size_t> tractStarts(const Support& support, const Geography& geography);

/// The place in the support for a worker who lives in `home`: that block, or else one of its tract, or else
/// one of the nearest tract.
std::size_t placeOf(Block home, const Support& support, std::span<const std::size_t> starts,
                    const Geography& geography);

} // namespace semblance::commuting
