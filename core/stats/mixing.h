#pragma once

#include <optional>
#include <vector>

namespace semblance {

struct Mixing {
    double rHat = 1;
    double effectiveSize = 0;
    double deviation; ///< of the draws themselves
};

/// Rank-normalized split R-hat and bulk effective sample size (Vehtari, Gelman, Simpson, Carpenter and
/// Bürkner 2021) of chains of equal length. Empty if they are constant or have fewer than eight draws.
std::optional<Mixing> mixingOf(const std::vector<std::vector<double>>& chains);

} // namespace semblance
