#include "core/sensitivity/rules.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <vector>

namespace semblance {

Sensitivity sensitivityOf(std::span<const double> contributions, const SensitivityRules& rules) {
    std::vector<double> sizes;
    for (const double contribution : contributions) {
        if (std::abs(contribution) > 0) {
            sizes.push_back(std::abs(contribution));
        }
    }
    if (sizes.empty()) {
        return Sensitivity::Safe;
    }
    if (std::ssize(sizes) < rules.leastCompanies) {
        return Sensitivity::Threshold;
    }
    const auto after = [&](int count) {
        return sizes.begin() + std::min<std::ptrdiff_t>(count, std::ssize(sizes));
    };
    std::partial_sort(sizes.begin(), after(std::max(2, rules.dominantCompanies)), sizes.end(),
                      std::greater());
    const double total = std::accumulate(sizes.begin(), sizes.end(), 0.0);
    if (100 * std::accumulate(sizes.begin(), after(rules.dominantCompanies), 0.0) >
        rules.dominantPercent * total) {
        return Sensitivity::Dominance;
    }
    // The second-largest company subtracts its own value; the rest is its error on the largest.
    const double rest = std::accumulate(after(2), sizes.end(), 0.0);
    return 100 * rest < rules.percent * sizes.front() ? Sensitivity::Percent : Sensitivity::Safe;
}

} // namespace semblance
