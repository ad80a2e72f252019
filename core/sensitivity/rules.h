#pragma once

#include <cstdint>
#include <span>

namespace semblance {

/// When a total gives away a company's value (Statistical Policy Working Paper 22, chapter 4).
struct SensitivityRules {
    int leastCompanies = 3;      ///< the threshold rule
    int dominantCompanies = 2;   ///< n of the (n, k) dominance rule
    double dominantPercent = 85; ///< k of it
    double percent = 10;         ///< p of the p% rule

    bool operator==(const SensitivityRules&) const = default;
};

/// The first rule that a total breaks.
enum class Sensitivity : std::uint8_t { Safe, Threshold, Dominance, Percent };

/// `contributions` has one value for each company. Their signs are ignored, and zeros do not count as
/// contributors. A total that nobody contributes to is safe.
Sensitivity sensitivityOf(std::span<const double> contributions, const SensitivityRules& rules);

/// How far up and down a sensitive total must stay uncertain once it is hidden; zero for a safe one.
double protectionOf(std::span<const double> contributions, const SensitivityRules& rules);

} // namespace semblance
