#pragma once

#include <cstddef>
#include <span>

namespace semblance {

/// How many of the ascending `values` are at most `value`. Unlike std::upper_bound it has no branch to
/// mispredict, which makes it several times faster on short lists.
inline std::size_t countUpTo(std::span<const double> values, double value) {
    if (values.empty()) {
        return 0;
    }
    std::size_t first = 0;
    for (std::size_t size = values.size(); size > 1; size -= size / 2) {
        first += std::size_t(values[first + size / 2 - 1] <= value) * (size / 2);
    }
    return first + std::size_t(values[first] <= value);
}

} // namespace semblance
