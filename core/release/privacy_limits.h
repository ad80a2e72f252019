#pragma once

#include <QString>

#include <map>

namespace semblance {

/// What a policy demands of formally private releases: its `[privacy]` table.
struct PrivacyLimits {
    double mostMu = 1.5;     ///< of all releases of the same data
    double mostEpsilon = 12; ///< likewise
    double leastSqrtDistance = 0.25;
    double leastLogDistance = 0.05;
    /// At the reference size, a value's neighbours must reach this far above it.
    double leastPercent = 10;
    double referenceSize = 100;
    std::map<QString, double> referenceSizes; ///< by item, where it differs

    bool operator==(const PrivacyLimits&) const = default;
};

} // namespace semblance
