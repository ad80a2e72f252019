#pragma once

#include "core/base/task.h"
#include "core/edits/bound_rules.h"
#include "core/methods/establishment_privacy/answers.h"

namespace semblance::establishment_privacy {

/// Moves each record that fails its edits to the nearest passing one, in deviations of the noise, and then
/// gives what that took from a total back to the other records of its group, where their edits allow.
/// `values` is by item and establishment, on the items' units. Throws an Error if no record can pass.
void makePassing(const Layout& layout, const Design& design, BoundRules edits,
                 std::span<std::vector<double>> values, const Task& task);

} // namespace semblance::establishment_privacy
