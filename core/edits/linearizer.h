#pragma once

#include "core/edits/bound_rules.h"

#include <QHash>

namespace semblance {

/// What one rule comes to in one context.
struct RuleEdits {
    std::vector<Edit> edits;
    bool undecided = false; ///< a gap in the context hides some of it

    bool operator==(const RuleEdits&) const = default;
};

/// Turns rules into linear constraints on the items.
class Linearizer {
public:
    /// `context` holds every other column and bound that rules may name.
    Linearizer(const ItemList& items, Table context);

    /// The rule for one row of the context. With no row, every context value is a gap, which still finds
    /// whatever is wrong with the rule. Throws a RuleError.
    RuleEdits edits(const Rule& rule, int index, std::optional<Row> row) const;

private:
    class Reader;

    ItemList m_items;
    QHash<QString, int> m_itemOf;
    Table m_context;
};

} // namespace semblance
