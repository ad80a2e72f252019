#include "core/stats/normal.h"

#include <boost/math/special_functions/erf.hpp>

#include <limits>

namespace semblance {

double normalQuantile(double probability) {
    if (probability <= 0 || probability >= 1) {
        return (probability <= 0 ? -1 : 1) * std::numeric_limits<double>::infinity();
    }
    const auto inDoubles = boost::math::policies::make_policy(boost::math::policies::promote_double<false>());
    return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * probability, inDoubles);
}

} // namespace semblance
