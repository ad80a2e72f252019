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

double protectionOf(std::span<const double> contributions, const SensitivityRules& rules) {
    const Sensitivity sensitivity = sensitivityOf(contributions, rules);
    if (sensitivity == Sensitivity::Safe) {
        return 0;
    }
    std::vector<double> sizes(contributions.size());
    std::ranges::transform(contributions, sizes.begin(), [](double value) { return std::abs(value); });
    std::ranges::sort(sizes, std::greater());
    const auto largest = [&](std::ptrdiff_t count) {
        return std::accumulate(sizes.begin(), sizes.begin() + std::min(count, std::ssize(sizes)), 0.0);
    };
    // What the total would have to grow by to meet each rule.
    const double total = largest(std::ssize(sizes));
    return std::min(total, std::max({sensitivity == Sensitivity::Threshold ? rules.percent / 100 * total : 0,
                                     100 / rules.dominantPercent * largest(rules.dominantCompanies) - total,
                                     rules.percent / 100 * sizes.front() - (total - largest(2))}));
}

} // namespace semblance
