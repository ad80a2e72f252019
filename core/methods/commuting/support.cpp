#include "core/methods/commuting/support.h"

#include <algorithm>
#include <numeric>

namespace semblance::commuting {
namespace {

/// A workplace takes at least so many draws from its tract's flows, with so much of its own flows' weight.
constexpr double leastDraws = 16;
constexpr double leastTractWeight = 0.25;

/// Of sorted homes, adds up the repeated ones.
void mergeRepeats(Support& homes) {
    std::size_t kept = 0;
    for (const Home& home : homes) {
        if (kept > 0 && homes[kept - 1].block == home.block) {
            homes[kept - 1].share += home.share;
        } else {
            homes[kept++] = home;
        }
    }
    homes.resize(kept);
}

void normalize(Support& homes) {
    const double total = std::accumulate(homes.begin(), homes.end(), 0.0,
                                         [](double sum, const Home& home) { return sum + home.share; });
    std::ranges::for_each(homes, [&](Home& home) { home.share /= total; });
}

/// Gives `weight` of the probability to the flows of one stratum, if it has any.
void blend(Support& homes, std::span<const Flow> flows, std::uint32_t stratum, double weight) {
    const auto own = std::ranges::equal_range(flows, stratum, {}, &Flow::stratum);
    double total = 0;
    std::ranges::for_each(own, [&](const Flow& flow) { total += flow.jobs; });
    if (own.empty() || weight == 0) {
        return;
    }
    const std::ptrdiff_t before = std::ssize(homes);
    for (const Flow& flow : own) {
        homes.push_back({flow.home, flow.jobs / total * weight / (1 - weight)});
    }
    std::ranges::inplace_merge(homes, homes.begin() + before, {}, &Home::block);
    mergeRepeats(homes);
    normalize(homes);
}

} // namespace

Prior::Prior(const Design& design, const Geography& geography, const Flows& flows,
             std::span<const std::uint32_t> strata, const Flows& lastYear)
    : m_design(design), m_geography(geography), m_flows(flows), m_strata(strata), m_lastYear(lastYear),
      m_jobsBefore{0} {
    m_jobsBefore.reserve(flows.size() + 1);
    std::ranges::for_each(flows,
                          [&](const Flow& flow) { m_jobsBefore.push_back(m_jobsBefore.back() + flow.jobs); });
}

Support Prior::ofWorkplace(Block work, double jobs) const {
    Support homes;
    double own = 0;
    for (const Flow& flow : flowsOf(m_flows, work, work + 1)) {
        homes.push_back({flow.home, flow.jobs});
        own += flow.jobs;
    }
    std::span<const Flow> pool =
        std::ranges::equal_range(m_flows, m_geography.tractOf(work), {},
                                 [&](const Flow& flow) { return m_geography.tractOf(flow.work); });
    pool = pool.empty() ? m_flows : pool;
    const auto before = std::span(m_jobsBefore).subspan(pool.data() - m_flows.data(), pool.size() + 1);
    const double weight = std::max(leastTractWeight * own, jobs - own);
    const double draws = std::max(leastDraws, jobs - static_cast<double>(homes.size()));
    if (draws >= static_cast<double>(pool.size())) {
        for (const Flow& flow : pool) {
            homes.push_back({flow.home, weight * flow.jobs / (before.back() - before.front())});
        }
    } else {
        // The sample is public, and the same in every run.
        Random random(0, {work});
        for (double draw = 0; draw < draws; ++draw) {
            const double at = std::lerp(before.front(), before.back(), random.uniform());
            const auto index =
                std::upper_bound(before.begin() + 1, before.end() - 1, at) - before.begin() - 1;
            homes.push_back({pool[index].home, weight / draws});
        }
    }
    std::ranges::sort(homes, {}, &Home::block);
    mergeRepeats(homes);
    normalize(homes);
    return homes;
}

Support Prior::ofStratum(Block work, std::uint32_t stratum, const Support& workplace, Random& random) const {
    Support homes = workplace;
    const std::span<const Flow> own = flowsOf(m_flows, work, work + 1);
    if (!own.empty() && own.front().stratum != own.back().stratum) {
        blend(homes, own, m_strata[stratum], 0.5);
    }
    if (m_design.priorNoise > 0) {
        const double shape = 1 / std::pow(std::max(m_design.priorNoise, 1e-6), 2);
        std::ranges::for_each(homes, [&](Home& home) { home.share *= random.gamma(shape); });
        normalize(homes);
    }
    blend(homes, flowsOf(m_lastYear, work, work + 1), stratum, m_design.carry);
    return homes;
}

std::vector<std::size_t> tractStarts(const Support& support, const Geography& geography) {
    std::vector<std::size_t> starts{0};
    for (std::size_t place = 1; place < support.size(); ++place) {
        if (geography.tractOf(support[place].block) != geography.tractOf(support[place - 1].block)) {
            starts.push_back(place);
        }
    }
    starts.push_back(support.size());
    return starts;
}

std::size_t placeOf(Block home, const Support& support, std::span<const std::size_t> starts,
                    const Geography& geography) {
    const auto found = std::ranges::lower_bound(support, home, {}, &Home::block);
    if (found != support.end() && found->block == home) {
        return found - support.begin();
    }
    const auto firsts = starts.first(starts.size() - 1);
    const auto tractAt = [&](std::size_t start) { return geography.tractOf(support[start].block); };
    std::size_t tract =
        std::ranges::lower_bound(firsts, geography.tractOf(home), {}, tractAt) - firsts.begin();
    if (tract == firsts.size() || tractAt(firsts[tract]) != geography.tractOf(home)) {
        // Without coordinates, the tract before or after it in the order of codes.
        tract -= tract == firsts.size() || (tract > 0 && home % 2 == 0) ? 1 : 0;
        double least = std::numeric_limits<double>::infinity();
        for (std::size_t other = 0; geography.hasPlaces() && other < firsts.size(); ++other) {
            const double east = geography.x(support[firsts[other]].block) - geography.x(home);
            const double north = geography.y(support[firsts[other]].block) - geography.y(home);
            if (east * east + north * north < least) {
                least = east * east + north * north;
                tract = other;
            }
        }
    }
    return starts[tract] + home % (starts[tract + 1] - starts[tract]);
}

} // namespace semblance::commuting
