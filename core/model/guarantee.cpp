#include "core/model/guarantee.h"

#include "core/stats/normal.h"

#include <algorithm>

namespace semblance {

double Neighborhood::psi(double value) const {
    return neighbor == Neighbor::Sqrt ? std::sqrt(value) : std::log(value + offset);
}

double Neighborhood::valueAt(double transformed) const {
    return std::max(0.0, neighbor == Neighbor::Sqrt ? transformed * std::abs(transformed)
                                                    : std::exp(transformed) - offset);
}

double bestGuess(const Guarantee& guarantee) {
    return guarantee.epsilon > 0 ? 1 / (1 + std::exp(-guarantee.epsilon)) : normalCdf(guarantee.mu / 2);
}

} // namespace semblance
