#pragma once

#include "core/base/task.h"
#include "core/edits/edit_system.h"
#include "core/edits/rule_set.h"
#include "core/table/table.h"
#include "core/table/unit.h"

namespace semblance {

/// Rules bound to the records of one table. Conditions on other columns than items are decided and
/// bounds that depend on them are numbers, which leaves one linear system for each distinct context.
struct BoundRules {
    std::vector<EditSystem> systems;     ///< distinct; at least one
    std::vector<std::uint32_t> systemOf; ///< for each record

    const EditSystem& of(Row row) const { return systems[systemOf[row]]; }
};

/// The items that rules are bound to. `Term::item` indexes both lists.
struct ItemList {
    QStringList names;
    std::vector<Unit> units;
};

/// Throws an Error, with line and column, for an unknown column or a rule that is not linear in the items.
/// `bounds` is the table of bounds by cell, or empty.
BoundRules bindRules(const RuleSet& rules, const Table& data, const ItemList& items, const Table& bounds = {},
                     const Task& task = {});

/// All that `bindRules` would refuse in the rules, in the order of their lines.
std::vector<RuleProblem> findProblems(const RuleSet& rules, const Table& data, const ItemList& items,
                                      const Table& bounds = {});

/// For reported data: balances may be out by `units` reporting units instead of half of one.
BoundRules withBalanceTolerance(BoundRules bound, double units);

/// Drops, for each record, the rules that read an item that its cell does not collect.
/// `cellOf` is by record; `collected` is by cell and item.
BoundRules withoutUncollected(BoundRules bound, std::span<const std::uint32_t> cellOf,
                              const std::vector<std::vector<bool>>& collected);

} // namespace semblance
