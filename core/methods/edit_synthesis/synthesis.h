#pragma once

#include "core/methods/edit_synthesis/targets.h"

namespace semblance::edit_synthesis {

/// Step 2: draws every synthetic file, calibrates it where `targets` allow, and notes in them how that went.
std::vector<SyntheticFile> synthesize(const RunContext& run, std::span<const Fit> fits,
                                      std::span<const Imputation> imputations, std::span<Target> targets);

} // namespace semblance::edit_synthesis
