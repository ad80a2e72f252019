#pragma once

#include <algorithm>
#include <limits>
#include <span>

namespace semblance {

/// What an axis needs to know of some values. Those that are not finite are left out.
struct Extent {
    struct Range {
        double least = std::numeric_limits<double>::infinity();
        double most = -std::numeric_limits<double>::infinity();

        void add(Range other) { *this = {std::min(least, other.least), std::max(most, other.most)}; }
        bool isEmpty() const { return least > most; }
    };

    Range positive;
    Range negative; ///< sizes
    bool zeros = false;
    bool whole = true;
    double sizeSum = 0;
    std::size_t nonZeros = 0;

    void add(std::span<const double> values);
};

} // namespace semblance
