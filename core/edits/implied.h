#pragma once

#include "core/base/task.h"
#include "core/edits/band.h"
#include "core/edits/bound_rules.h"

// What rules imply of each other. Conditional edits imply nothing here, except for those with the same
// condition, and balances count as exact.

namespace semblance {

/// The limits that the rules other than `except` put on an item, or on its ratio to a positive
/// `denominator`. Empty if they allow no such record.
std::optional<Band> impliedBand(const EditSystem& system, int except, int numerator,
                                std::optional<int> denominator);

/// For each rule, whether the others imply it. All that are marked can be dropped together. A rule that
/// differs between very many cells is never marked. Throws Cancelled.
std::vector<bool> redundantRules(const RuleSet& rules, const BoundRules& bound, const Task& task = {});

} // namespace semblance
