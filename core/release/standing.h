#pragma once

#include "core/release/review.h"
#include "core/utility/utility.h"

namespace semblance {

/// The few figures by which runs are set side by side.
struct Standing {
    QString method; ///< empty for files from another program
    std::size_t files = 0;
    UtilitySummary utility;
    double likeness = gap; ///< see `likenessToCopy`
    std::optional<bool> passesRules;
};

/// Throws an Error or Cancelled.
Standing standingOf(const Run& run, const Review& review, Baseline baseline, const Task& task = {});

} // namespace semblance
