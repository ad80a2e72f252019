#pragma once

#include <cmath>
#include <numbers>

namespace semblance {

inline double normalDensity(double z) {
    return std::exp(-z * z / 2) * (std::numbers::inv_sqrtpi / std::numbers::sqrt2);
}

inline double normalCdf(double z) {
    return std::erfc(-z / std::numbers::sqrt2) / 2;
}

/// The standard normal probability of an interval, accurate far into either tail.
inline double normalMass(double low, double high) {
    if (low > -high) {
        return normalCdf(-low) - (std::isinf(high) ? 0 : normalCdf(-high));
    }
    return normalCdf(high) - (std::isinf(low) ? 0 : normalCdf(low));
}

/// Infinite at 0 and 1.
double normalQuantile(double probability);

} // namespace semblance
