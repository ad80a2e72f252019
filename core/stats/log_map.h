#pragma once

#include <span>

namespace semblance {

/// Maps the values of each sign by a line in the log of their size. NaN stays NaN.
struct LogMap {
    struct Side {
        double leastLog = 0; ///< a smaller size counts as this one
        double start = 0;    ///< where that size goes
        double slope = 0;
    };

    Side negative;
    double zero = 0;
    Side positive;

    void apply(std::span<const double> values, double* mapped) const;
};

} // namespace semblance
