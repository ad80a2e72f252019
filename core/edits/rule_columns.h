#pragma once

#include "core/edits/rule_set.h"
#include "core/table/table.h"

namespace semblance {

/// The columns of the data that the enabled rules use, by how they use them.
struct RuleColumns {
    QStringList all;
    QStringList conditions; ///< tested in a condition; by default the text ones are cells
    /// Scale a bound, as `months` does in `payroll / employment <= 120 * months / 12`; by default they are
    /// kept. A kept column is released as it is, so only one that looks like a period counts here.
    QStringList scales;
    QStringList boundKeys; ///< the keys of the table of bounds, if a rule uses it; by default they are cells
};

RuleColumns ruleColumns(const RuleSet& rules, const Table& data, const Table& bounds = {});

} // namespace semblance
