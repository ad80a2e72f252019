#include "core/methods/copula/coding.h"

#include "core/stats/normal.h"
#include "core/stats/search.h"

#include <algorithm>
#include <numeric>

namespace semblance::copula {

Coding::Coding(const mixed::Variable& variable, std::span<const double> weights, bool oneHot)
    : m_variable(variable), m_shares(variable.stateCount()), m_order(m_shares.size()),
      m_codes(m_shares.size()) {
    for (std::size_t record = 0; record < variable.size(); ++record) {
        m_shares[variable.stateAt(record)] += weights[record] / double(variable.size());
    }
    std::iota(m_order.begin(), m_order.end(), 0U);
    std::ranges::stable_sort(m_order, std::greater(),
                             [this](std::uint32_t state) { return m_shares[state]; });
    m_stateSize = m_shares.size() == 1 ? 0 : oneHot && m_shares.size() > 2 ? m_shares.size() : 1;
    double below = 0;
    for (const std::uint32_t state : m_order) {
        const double share = m_shares[state];
        // The mean of a standard normal within the state's interval.
        const double mean =
            (normalDensity(normalQuantile(below)) - normalDensity(normalQuantile(below + share))) / share;
        m_codes[state] = m_stateSize > 1 ? 1 / std::sqrt(share * (1 - share)) : mean;
        below += share;
    }
}

void Coding::encode(double value, std::span<double> latents) const {
    const std::uint32_t state = m_variable.stateOf(value);
    std::ranges::fill(latents, 0);
    if (m_stateSize > 0) {
        latents[m_stateSize > 1 ? state : 0] = m_codes[state];
    }
    if (m_variable.isAmount(state) && !isGap(value)) {
        latents.back() = m_variable.scale()->scoreOf(value);
    }
}

std::uint32_t Coding::stateOf(std::span<const double> latents) const {
    if (m_stateSize < 2) {
        return m_stateSize == 0 ? 0 : m_order[countUpTo(m_cuts, latents[0])];
    }
    std::uint32_t best = 0;
    double most = -HUGE_VAL;
    for (std::uint32_t state = 0; state < m_stateSize; ++state) {
        const double height = latents[state] + m_cuts[state];
        best = height > most ? state : best;
        most = std::max(most, height);
    }
    return best;
}

/// Taking the largest indicator as it is would lose the rare categories.
void Coding::calibrateOneHot(std::span<const double> draws) {
    const double count = double(draws.size()) / double(size());
    std::ranges::transform(m_shares, std::back_inserter(m_cuts), normalQuantile);
    for (int round = 0; round < 20; ++round) {
        std::vector<double> drawn(m_stateSize, 0.25);
        for (std::size_t first = 0; first < draws.size(); first += size()) {
            ++drawn[stateOf(draws.subspan(first, size()))];
        }
        for (std::size_t state = 0; state < m_stateSize; ++state) {
            m_cuts[state] +=
                0.9 * (normalQuantile(m_shares[state]) - normalQuantile(drawn[state] / (count + 0.5)));
        }
    }
}

void Coding::calibrate(std::span<const double> draws) {
    std::vector<double> latents;
    if (m_stateSize > 1) {
        calibrateOneHot(draws);
    } else if (m_stateSize == 1) {
        for (std::size_t first = 0; first < draws.size(); first += size()) {
            latents.push_back(draws[first]);
        }
        std::ranges::sort(latents);
        double below = 0;
        for (const std::uint32_t state : std::span(m_order).first(m_order.size() - 1)) {
            below += m_shares[state];
            m_cuts.push_back(
                latents[std::min(std::size_t(below * double(latents.size())), latents.size() - 1)]);
        }
    }
    latents.clear();
    for (std::size_t first = 0; first < draws.size(); first += size()) {
        if (m_variable.isAmount(stateOf(draws.subspan(first, size())))) {
            latents.push_back(draws[first + size() - 1]);
        }
    }
    m_toScore = mixed::NormalMap(latents.empty() ? std::vector{0.0} : std::move(latents));
}

double Coding::decode(std::span<const double> latents) const {
    const std::uint32_t state = stateOf(latents);
    return m_variable.isAmount(state) ? m_variable.scale()->valueAt(m_toScore(latents.back()))
                                      : m_variable.valueOfState(state);
}

} // namespace semblance::copula
