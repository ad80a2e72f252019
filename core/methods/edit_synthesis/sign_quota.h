#pragma once

#include "core/methods/edit_synthesis/frame.h"
#include "core/stats/random.h"

#include <unordered_map>

namespace semblance::edit_synthesis {

/// How many synthetic records should have each pattern of zeros and losses. The probits of a few dozen
/// items blur these patterns (a gross loss with a net profit), so draws are steered to a Bayesian bootstrap
/// of the real ones. A pattern is only ever filled by a draw that the model made of its own accord.
class SignQuota {
public:
    /// For `records` synthetic records in the place of `rows` of the imputed `items`.
    SignQuota(const Frame& frame, std::span<const Row> rows, std::span<const std::vector<double>> items, std::size_t records, Random& random);

    /// Whether a record with these signs is still wanted; if so, counts it.
    bool take(std::span<const double> values);
    /// Whether any real record has these signs.
    bool knows(std::span<const double> values) const;

private:
    std::unordered_map<std::uint64_t, std::size_t> m_open; ///< by a hash of the signs
};

} // namespace semblance::edit_synthesis
