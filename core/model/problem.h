#pragma once

#include "core/base/task.h"
#include "core/edits/check.h"
#include "core/model/study.h"
#include "core/table/grouping.h"

namespace semblance {

struct LockedValue {
    Row row = 0;
    int item = 0;
};

/// A study with its defaults filled in and its names resolved: what a method works on.
struct Problem {
    Study study;
    Roles roles;    ///< with the defaults filled in; every name is a column of the data
    ItemList items; ///< the numeric ones of `roles.items`, in the data's order
    Grouping cells;
    /// By cell and item. An item that a cell does not collect stays a gap, and no edit on it applies.
    std::vector<std::vector<bool>> collected;
    RuleSet rules;
    BoundRules edits; ///< with the tolerance that output must meet
    std::vector<LockedValue> locks;
    QStringList notes;      ///< what was decided for the user, in sentences
    bool seedGiven = false; ///< the user chose the seed of this run

    const Table& data() const { return study.data; }
    QString cellLabel(std::size_t cell) const {
        return groupLabel(data(), roles.cells, cells.rows[cell].front());
    }
    /// Names a record by its id, or else its row number.
    QString recordLabel(Row row) const;
    /// How a Lock refers to a record.
    QStringList recordKey(Row row) const;
    /// The columns of a synthetic file: cells, kept columns and items, in the data's order.
    QStringList releasedColumns() const;
};

/// The rules of a study, with the data's spelling for names that differ from it in letter case alone,
/// and with the edits that follow from them for its reporter types.
RuleSet rulesOf(const Study& study);

/// Throws an Error for an unknown column, a clash of roles or a rule that cannot be read. Names in the plan
/// may differ from the data's in letter case; those in `Problem::study` are the data's.
Problem prepare(const Study& study, const Task& task = {});

/// Judges the reported records, with the plan's tolerance for balances.
CheckResult checkReported(const Problem& problem, const Task& task = {});

/// Throws an Error unless every record of an imputed or synthetic table belongs to a cell of the problem,
/// has exactly the items that the cell collects, and passes its edits. `name` names the table.
void requirePassing(const Problem& problem, const Table& output, const QString& name,
                    bool gapsAllowed = false, const Task& task = {});

} // namespace semblance
