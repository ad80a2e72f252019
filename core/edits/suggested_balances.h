#pragma once

#include "core/base/task.h"
#include "core/edits/bound_rules.h"
#include "core/edits/rule_forms.h"

namespace semblance {

struct SuggestedBalance {
    BalanceForm form;
    double share = 0; ///< of the records that report all its items, those that meet it but for rounding
};

/// Balances that most records meet, and that follow neither from each other nor from `known`. They may
/// nest, subtract, and have coefficients in steps of 0.05. Throws Cancelled.
std::vector<SuggestedBalance> suggestBalances(const Table& data, const ItemList& items,
                                              std::span<const BalanceForm> known, const Task& task = {});

} // namespace semblance
