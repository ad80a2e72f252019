#pragma once

#include "core/methods/edit_synthesis/frame.h"
#include "core/methods/edit_synthesis/space.h"

#include <map>

namespace semblance::edit_synthesis {

/// The patterns of zeros and losses in some real records.
struct SignPatterns {
    struct Pattern {
        std::vector<Sign> signs;
        std::map<double, double> recordsOfWeight;
    };

    /// Of `rows` of the imputed `items`.
    SignPatterns(const Frame& frame, std::span<const Row> rows, std::span<const std::vector<double>> items);

    std::map<std::uint64_t, Pattern> byHash;
};

/// How many synthetic records should have each pattern of zeros and losses. The probits of a few dozen
/// items blur these patterns (a gross loss with a net profit), so the counts are a Bayesian bootstrap of the
/// real ones. The values come from the model alone.
class SignQuota {
public:
    /// For `records` synthetic records in the place of the `real` ones, which must outlive it.
    SignQuota(const SignPatterns& real, std::size_t records, Random& random);

    /// Whether a record with these signs is still wanted; if so, counts it.
    bool take(std::span<const double> values);
    /// The pattern of each record that is still wanted, in random order.
    std::vector<std::span<const Sign>> wanted(Random& random) const;

private:
    struct Pattern {
        std::span<const Sign> signs;
        double weight = 0;
        std::ptrdiff_t open = 0;
    };

    std::map<std::uint64_t, Pattern> m_patterns; ///< by a hash of the signs
};

} // namespace semblance::edit_synthesis
