#include "core/methods/commuting/draw.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace semblance::commuting {
namespace {

/// The posterior mean of a count, from that count plus Laplace noise. The prior is an even mixture of a
/// Poisson and a long-tailed negative binomial of the same mean, so that a large surprise is believed.
class Denoiser {
public:
    explicit Denoiser(std::uint32_t rate)
        : m_rate(static_cast<double>(rate) / Noise::rateDenominator), m_decay(std::exp(-m_rate)),
          m_tail(std::max(0.9, std::exp(-m_rate / 4))), m_logHead(std::log(1 - m_tail)) {}

    double mean(std::int64_t noisy, double expected) const {
        // Far above the noise, the answer speaks for itself, and the terms below would overflow.
        const auto seen = static_cast<double>(std::max<std::int64_t>(noisy, 0));
        if (seen * m_rate > 60 || expected > 300) {
            return seen;
        }
        const double shape = expected * (1 - m_tail) / m_tail;
        double poisson = std::exp(-expected);
        double binomial = std::exp(shape * m_logHead);
        double total = 0;
        double sum = 0;
        for (double count = 0; count <= seen || poisson + binomial > 1e-3 * total; ++count) {
            total += poisson + binomial;
            sum += count * (poisson + binomial);
            const double step = (count < seen ? 1 / m_decay : m_decay) / (count + 1);
            poisson *= expected * step;
            binomial *= (shape + count) * m_tail * step;
        }
        return sum / total;
    }

private:
    double m_rate;
    double m_decay;
    double m_tail;
    double m_logHead;
};

/// Scales values to a total; if they are all zero, the prior's shares stand in.
void scaleTo(std::span<double> values, std::span<const Home> homes, double total) {
    if (std::ranges::max(values) < 1e-200) {
        std::ranges::transform(homes, values.begin(), [](const Home& home) { return home.share + 1e-100; });
    }
    const double factor = total / std::accumulate(values.begin(), values.end(), 0.0);
    std::ranges::for_each(values, [&](double& value) { value *= factor; });
}

double jobsIn(std::span<const Flow> flows) {
    return std::accumulate(flows.begin(), flows.end(), 0.0,
                           [](double sum, const Flow& flow) { return sum + flow.jobs; });
}

/// Takes from the front of `flows` those that share its first one's workplace and, if asked, stratum.
std::span<const Flow> takeGroup(std::span<const Flow>& flows, bool byStratum) {
    const auto end = std::ranges::find_if(flows, [&](const Flow& flow) {
        return flow.work != flows[0].work || (byStratum && flow.stratum != flows[0].stratum);
    });
    const std::span<const Flow> group(flows.begin(), end);
    flows = {end, flows.end()};
    return group;
}

void drawGroup(std::span<const Flow> confidential, const Support& support, const Design& design,
               const Geography& geography, Noise& noise, Flows& drawn) {
    const double jobs = jobsIn(confidential);
    const std::vector<std::size_t> starts = tractStarts(support, geography);
    std::vector<std::int64_t> counts(support.size());
    for (const Flow& flow : confidential) {
        counts[placeOf(flow.home, support, starts, geography)] += static_cast<std::int64_t>(flow.jobs);
    }
    const Rates rates(design, geography.hasTracts());
    std::vector<double> shapes =
        design.form == Form::Classic
            ? std::vector<double>(counts.begin(), counts.end())
            : expectedCounts(addNoise(counts, starts, rates, noise), support, starts, rates, jobs);
    for (std::size_t place = 0; place < shapes.size(); ++place) {
        // On the urn's own grid, so that the sum is exact and the prior's part the same for any count.
        shapes[place] +=
            std::ceil((design.floor + design.priorWeight * jobs * support[place].share) * 0x1p16) * 0x1p-16;
    }
    counts = drawCounts(shapes, static_cast<std::int64_t>(jobs), noise);
    for (std::size_t place = 0; place < counts.size(); ++place) {
        if (counts[place] > 0) {
            drawn.push_back({confidential[0].work, confidential[0].stratum, support[place].block,
                             static_cast<double>(counts[place])});
        }
    }
}

} // namespace

Rates::Rates(const Design& design, bool hasTracts) {
    const auto both = static_cast<std::uint32_t>(design.epsilon / 2 * Noise::rateDenominator);
    tract = hasTracts ? static_cast<std::uint32_t>(both * design.tractShare) : 0;
    block = both - tract;
}

NoisyCounts addNoise(std::span<const std::int64_t> counts, std::span<const std::size_t> starts, Rates rates,
                     Noise& noise) {
    NoisyCounts noisy{.blocks = {counts.begin(), counts.end()}};
    for (std::size_t tract = 0; rates.tract > 0 && tract + 1 < starts.size(); ++tract) {
        const auto blocks = counts.subspan(starts[tract], starts[tract + 1] - starts[tract]);
        noisy.tracts.push_back(std::accumulate(blocks.begin(), blocks.end(), noise.laplace(rates.tract)));
    }
    std::ranges::for_each(noisy.blocks, [&](std::int64_t& count) { count += noise.laplace(rates.block); });
    return noisy;
}

std::vector<double> expectedCounts(const NoisyCounts& noisy, const Support& support,
                                   std::span<const std::size_t> starts, Rates rates, double jobs) {
    const Denoiser ofTracts(std::max(rates.tract, 1U));
    const Denoiser ofBlocks(rates.block);
    std::vector<double> counts(support.size());
    for (std::size_t tract = 0; tract + 1 < starts.size(); ++tract) {
        const std::size_t size = starts[tract + 1] - starts[tract];
        const auto homes = std::span(support).subspan(starts[tract], size);
        const auto blocks = std::span(counts).subspan(starts[tract], size);
        double share = 1e-100;
        std::ranges::for_each(homes, [&](const Home& home) { share += home.share; });
        const double total =
            noisy.tracts.empty() ? jobs * share : ofTracts.mean(noisy.tracts[tract], jobs * share);
        double sum = 0;
        for (std::size_t block = 0; block < size; ++block) {
            sum += blocks[block] =
                ofBlocks.mean(noisy.blocks[starts[tract] + block], total * homes[block].share / share);
        }
        // The more blocks a tract has, the less the sum of their answers says of its total.
        scaleTo(blocks, homes, std::lerp(total, sum, 1 / static_cast<double>(size)));
    }
    scaleTo(counts, support, jobs);
    return counts;
}

std::vector<std::int64_t> drawCounts(std::span<const double> shapes, std::int64_t jobs, Noise& noise) {
    constexpr std::uint64_t ball = 1U << 16U;
    std::vector<std::uint64_t> ends;
    std::uint64_t total = 0;
    for (const double shape : shapes) {
        ends.push_back(total += static_cast<std::uint64_t>(std::ceil(shape * ball)));
    }
    std::vector<std::int64_t> counts(shapes.size());
    std::vector<std::uint32_t> picks;
    while (std::ssize(picks) < jobs) {
        const std::uint64_t at = noise.below(total + picks.size() * ball);
        picks.push_back(at < total ? std::ranges::upper_bound(ends, at) - ends.begin()
                                   : picks[(at - total) / ball]);
        ++counts[picks.back()];
    }
    return counts;
}

Flows drawYear(const Flows& confidential, const Prior& prior, const Design& design,
               const Geography& geography, const NoiseKey& key, const Task& task) {
    constexpr Block batch = 256;
    std::vector<Flows> parts((geography.size() + batch - 1) / batch);
    parallelFor(parts.size(), [&](std::size_t index) {
        Noise noise(key, {index});
        Random random(Noise(key, {index, 1}).bits());
        const auto first = static_cast<Block>(index * batch);
        for (auto rest = flowsOf(confidential, first, first + batch); !rest.empty();) {
            task.throwIfCancelled();
            std::span<const Flow> workplace = takeGroup(rest, false);
            const Block work = workplace[0].work;
            const Support homes = prior.ofWorkplace(work, jobsIn(workplace));
            while (!workplace.empty()) {
                const std::span<const Flow> group = takeGroup(workplace, true);
                drawGroup(group, prior.ofStratum(work, group[0].stratum, homes, random), design, geography,
                          noise, parts[index]);
            }
        }
    });
    return parts | std::views::join | std::ranges::to<Flows>();
}

double epsilonOf(const Jobs& jobs, const Design& design) {
    double epsilon = 0;
    for (int year = 0; year < std::ssize(jobs.years); ++year) {
        double most = 0;
        for (std::span<const Flow> rest = jobs.years[year]; !rest.empty();) {
            most = std::max(most, jobsIn(takeGroup(rest, true)));
        }
        if (most > mostJobs) {
            throw Error(Tr::tr("A workplace has more than 16 million jobs in one stratum and year."));
        }
        epsilon += (year < design.priorYears ? 1 : design.implicates) *
                   (design.form == Form::Classic ? std::log1p(most / design.floor) : design.epsilon);
    }
    return epsilon;
}

} // namespace semblance::commuting
