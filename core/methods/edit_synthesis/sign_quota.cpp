#include "core/methods/edit_synthesis/sign_quota.h"

namespace semblance::edit_synthesis {
namespace {

std::uint64_t hashOfSigns(std::span<const double> values) {
    std::uint64_t hash = 0;
    std::ranges::for_each(values, [&](double value) { hash = hash * 3 + signOf(value); });
    return hash;
}

} // namespace

SignPatterns::SignPatterns(const Frame& frame, std::span<const Row> rows,
                           std::span<const std::vector<double>> items) {
    std::vector<double> values(items.size());
    for (const Row row : rows) {
        std::ranges::transform(items, values.begin(),
                               [&](const std::vector<double>& item) { return item[row]; });
        Pattern& pattern = byHash[hashOfSigns(values)];
        if (pattern.signs.empty()) {
            std::ranges::transform(values, std::back_inserter(pattern.signs), signOf);
        }
        ++pattern.recordsOfWeight[frame.weight(row)];
    }
}

SignQuota::SignQuota(const SignPatterns& real, std::size_t records, Random& random) {
    double total = 0;
    for (const auto& [hash, seen] : real.byHash) {
        Pattern& pattern = m_patterns[hash] = {seen.signs};
        // The bootstrap gives each record an exponential factor, and those add up to a gamma.
        for (const auto& [weight, count] : seen.recordsOfWeight) {
            pattern.weight += weight * random.gamma(count);
        }
        total += pattern.weight;
    }
    // A systematic sample adds no noise of its own to that of the bootstrap.
    double reached = random.uniform();
    for (auto& [hash, pattern] : m_patterns) {
        reached += pattern.weight / total * static_cast<double>(records);
        pattern.open = static_cast<std::ptrdiff_t>(reached);
        reached -= static_cast<double>(pattern.open);
    }
}

bool SignQuota::take(std::span<const double> values) {
    const auto found = m_patterns.find(hashOfSigns(values));
    if (found == m_patterns.end() || found->second.open == 0) {
        return false;
    }
    --found->second.open;
    return true;
}

std::vector<std::span<const Sign>> SignQuota::wanted(Random& random) const {
    std::vector<std::span<const Sign>> list;
    for (const auto& [hash, pattern] : m_patterns) {
        list.insert(list.end(), pattern.open, pattern.signs);
    }
    random.shuffle(list);
    return list;
}

} // namespace semblance::edit_synthesis
