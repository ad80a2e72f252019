#pragma once

#include "core/base/task.h"
#include "core/edits/bound_rules.h"

namespace semblance {

/// Rules that contradict each other.
struct Conflict {
    enum class Kind : std::uint8_t {
        NoRecord,    ///< no record passes them
        OnlyZeros,   ///< only zeros pass them, though none of them asks for a zero
        NoCondition, ///< no record that passes them meets the condition of one of them
    };

    Kind kind = Kind::NoRecord;
    std::vector<int> rules; ///< the smallest such set, ascending
    QString message;        ///< names the rules, and the cell or condition that they empty
};

/// The first few distinct conflicts. The arguments are those that `bound` was made from. Throws Cancelled.
std::vector<Conflict> findConflicts(const RuleSet& rules, const BoundRules& bound, const Table& data,
                                    const ItemList& items, const Table& bounds = {}, const Task& task = {});

} // namespace semblance
