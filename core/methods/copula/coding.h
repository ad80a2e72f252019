#pragma once

#include "core/methods/mixed/variable.h"

namespace semblance::copula {

/// A variable as a few latent numbers: those of its state, if it has several, then the score of its amount.
class Coding {
public:
    /// Without `oneHot`, the states are intervals of one latent, the commonest first.
    Coding(const mixed::Variable& variable, std::span<const double> weights, bool oneHot);

    std::size_t size() const { return m_stateSize + (m_variable.scale() != nullptr ? 1 : 0); }
    void encode(double value, std::span<double> latents) const;

    /// Adjusts decoding so that latents like these, `size()` for each draw, give the data's distribution.
    void calibrate(std::span<const double> draws);
    double decode(std::span<const double> latents) const;

private:
    std::uint32_t stateOf(std::span<const double> latents) const;
    void calibrateOneHot(std::span<const double> draws);

    const mixed::Variable& m_variable;
    std::size_t m_stateSize = 0;
    std::vector<double> m_shares;       ///< by state
    std::vector<std::uint32_t> m_order; ///< the states, commonest first
    std::vector<double> m_codes;        ///< by state: its latent, or the height of its indicator
    std::vector<double> m_cuts;         ///< between the intervals; or by state, added to its indicator
    mixed::NormalMap m_toScore;
};

} // namespace semblance::copula
