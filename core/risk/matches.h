#pragma once

#include "core/table/column.h"
#include <optional>

namespace semblance {

/// How often something happens in the synthetic files, and how often in a part of the original that is held
/// out and treated as if it were synthetic. The latter is what an independent sample gives.
struct Matches {
    struct Count {
        double hits = 0;
        double trials = 0;

        double share() const { return trials > 0 ? hits / trials : gap; }
    };

    std::vector<Count> files;
    Count heldOut;
    double cluster = 1;   ///< how many held-out hits come together: 2 when records match in pairs
    double copyShare = 1; ///< what a copy of the original would give

    /// A handful of records can prove nothing. If this is set, that does not let a copy of them pass.
    bool strictWhenFew = true;

    Count pooled() const;
};

/// How far above an independent sample a file may lie, before any allowance for sampling error. The lower of
/// the two limits holds.
struct Tolerance {
    double factor = 2;   ///< times the share of an independent sample
    double percent = 25; ///< of the way from an independent sample to a copy

    bool operator==(const Tolerance&) const = default;
};

/// The files together, or the one file that is furthest beyond its limit.
struct Excess {
    Matches::Count count;
    double allowed = 0; ///< hits
    std::optional<std::size_t> file;

    bool isBeyondChance() const { return count.hits > allowed; }
};

/// An independent sample is beyond chance less than once in a thousand times, over all of `comparisons`.
Excess excessOf(const Matches& matches, const Tolerance& tolerance, std::size_t comparisons = 1);

/// How many of some `kinds` of record one of `files` independent samples may have exactly as often as the
/// original.
double allowedEqualCounts(double kinds, std::size_t files, const Tolerance& tolerance);

} // namespace semblance
