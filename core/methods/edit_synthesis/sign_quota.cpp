#include "core/methods/edit_synthesis/sign_quota.h"

#include "core/methods/edit_synthesis/space.h"

#include <map>

namespace semblance::edit_synthesis {
namespace {

std::uint64_t withSign(std::uint64_t pattern, double value) {
    return pattern * 3 + signOf(value);
}

std::uint64_t patternOf(std::span<const double> values) {
    std::uint64_t pattern = 0;
    std::ranges::for_each(values, [&](double value) { pattern = withSign(pattern, value); });
    return pattern;
}

} // namespace

SignQuota::SignQuota(const Frame& frame, std::span<const Row> rows, std::span<const std::vector<double>> items, std::size_t records, Random& random) {
    std::map<std::uint64_t, double> weights;
    double total = 0;
    for (const Row row : rows) {
        std::uint64_t pattern = 0;
        std::ranges::for_each(items, [&](const std::vector<double>& item) { pattern = withSign(pattern, item[row]); });
        const double weight = frame.weight(row) * random.exponential();
        weights[pattern] += weight;
        total += weight;
    }
    std::vector<double> points(records);
    std::ranges::generate(points, [&] { return random.uniform() * total; });
    std::ranges::sort(points);
    auto next = points.begin();
    double reached = 0;
    for (const auto& [pattern, weight] : weights) {
        const auto last = std::upper_bound(next, points.end(), reached += weight);
        m_open[pattern] = last - std::exchange(next, last);
    }
}

bool SignQuota::take(std::span<const double> values) {
    const auto found = m_open.find(patternOf(values));
    if (found == m_open.end() || found->second == 0) {
        return false;
    }
    --found->second;
    return true;
}

bool SignQuota::knows(std::span<const double> values) const {
    return m_open.contains(patternOf(values));
}

} // namespace semblance::edit_synthesis
