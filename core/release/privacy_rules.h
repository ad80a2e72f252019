#pragma once

#include "core/release/exhibits.h"
#include "core/release/rules.h"

// A formally private run is judged by its guarantee. No rule here reads a synthetic value: a verdict that
// depended on how the noise fell would itself tell of the data.

namespace semblance {

/// The rules on the guarantee, and then the others.
std::vector<PolicyRule> withPrivacyRules(std::vector<PolicyRule> others);

/// The neighbours of some sizes, for the rule on the least protection.
std::vector<Exhibit> privacyExhibits(const Run& run);

/// What the public is told with the files.
QString privacyReadMe(const Run& run);

/// Enters a formally private run among the trials, which lie beside the user's own ledger and the policy's.
/// Call it before anyone sees the run. It ignores other runs, and seeded ones. Throws an Error.
void recordTrial(const Run& run, const Policy& policy);

} // namespace semblance
