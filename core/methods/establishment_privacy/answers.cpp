#include "core/methods/establishment_privacy/answers.h"

#include <algorithm>

namespace semblance::establishment_privacy {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

/// A group is clipped only if the answer of its largest member fell this many deviations short: 0.6%.
constexpr double boundDeviations = 2.5;

} // namespace

double TransformedSum::estimate(double answer) const {
    const double noise = deviation() * deviation();
    return m_protection.neighbor == Neighbor::Sqrt ? answer * answer - noise
                                                   : std::exp(answer - noise / 2) - m_protection.offset;
}

double TransformedSum::variance(double total) const {
    const double noise = deviation() * deviation();
    const double shifted = total + m_protection.offset;
    return m_protection.neighbor == Neighbor::Sqrt ? 4 * noise * total + 2 * noise * noise
                                                   : shifted * shifted * std::expm1(noise);
}

double TransformedSum::boundAbove(double answer) const {
    return std::max(m_protection.valueAt(answer + boundDeviations * deviation()),
                    m_protection.highestNeighbor(0));
}

GaussianMechanism clippedSum(const Neighborhood& protection, double bound, double mu) {
    // The difference loses digits; the margin keeps it from coming out too small.
    const double margin = 1e-13 * (bound + protection.offset);
    return {bound - protection.lowestNeighbor(bound) + margin, mu};
}

std::vector<double> Confidential::clippedTotals(const Partition& query,
                                                std::span<const double> bounds) const {
    // Kahan's summation: the error stays within the last bits, which the mechanism's slack covers.
    std::vector<double> sums(query.groups);
    std::vector<double> lost(query.groups);
    for (std::size_t cell = 0; cell < m_layout.cells(); ++cell) {
        const std::uint32_t group = query.groupOf[cell];
        for (const double value : m_layout.members(m_values, cell)) {
            const double addend = std::min(value, bounds[group]) - lost[group];
            const double sum = sums[group] + addend;
            lost[group] = (sum - sums[group]) - addend;
            sums[group] = sum;
        }
    }
    return sums;
}

Answers Confidential::answer(const Design& design, const Item& item, const NoiseKey& key) const {
    Noise noise(key, {});
    Answers answers{TransformedSum(item.protection, design.muOf(item, design.ownShare))};
    std::vector<double> highest(m_layout.cells(), -unbounded);
    answers.estimates.reserve(m_values.size());
    for (std::size_t cell = 0; cell < m_layout.cells(); ++cell) {
        for (const double value : m_layout.members(m_values, cell)) {
            const double answer = answers.own.answer(value, noise);
            highest[cell] = std::max(highest[cell], answer);
            answers.estimates.push_back(answers.own.estimate(answer));
        }
    }
    const std::vector<double> cellEstimates = m_layout.cellTotals(answers.estimates);

    for (std::size_t index = 0; index < design.queries.size(); ++index) {
        const Partition& query = m_layout.queries[index];
        const double mu = design.muOf(item, design.queries[index].share);
        const TransformedSum transformed(item.protection, mu);

        // Bounds, and the choice of mechanism, follow from the own answers alone.
        std::vector<double> bounds(query.groups, -unbounded);
        for (std::size_t cell = 0; cell < highest.size(); ++cell) {
            bounds[query.groupOf[cell]] = std::max(bounds[query.groupOf[cell]], highest[cell]);
        }
        const std::vector<double> guesses = query.totals(cellEstimates);
        for (std::size_t group = 0; group < query.groups; ++group) {
            const double bound = answers.own.boundAbove(bounds[group]);
            const bool clip = design.mechanism == Mechanism::Best
                                  ? std::pow(clippedSum(item.protection, bound, mu).deviation(), 2) <
                                        transformed.variance(std::max(guesses[group], 0.0))
                                  : design.mechanism == Mechanism::Clipped;
            bounds[group] = clip ? bound : unbounded;
        }

        std::vector<GroupAnswer> groups;
        for (const double total : clippedTotals(query, bounds)) {
            if (const double bound = bounds[groups.size()]; bound == unbounded) {
                groups.push_back({transformed.estimate(transformed.answer(total, noise))});
            } else {
                const GaussianMechanism clipped = clippedSum(item.protection, bound, mu);
                groups.push_back({clipped.answer(total, noise), std::pow(clipped.deviation(), 2)});
            }
        }
        answers.queries.push_back({transformed, std::move(groups)});
    }
    return answers;
}

} // namespace semblance::establishment_privacy
