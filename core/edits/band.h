#pragma once

#include <limits>

namespace semblance {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

/// The limits of a ratio or an item.
struct Band {
    double lower = -unlimited;
    double upper = unlimited;

    bool operator==(const Band&) const = default;
};

} // namespace semblance
