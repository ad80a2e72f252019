#pragma once

#include "core/methods/establishment_privacy/layout.h"

namespace semblance::establishment_privacy {

/// Independent estimates and their variances, which are positive.
struct Measured {
    std::vector<double> values;
    std::vector<double> variances;
};

/// The value for each establishment that minimizes the squared gaps to its own estimate and to each
/// query's estimates of group totals, each divided by its variance.
std::vector<double> leastSquares(const Layout& layout, const Measured& own,
                                 std::span<const Measured> queries);

} // namespace semblance::establishment_privacy
