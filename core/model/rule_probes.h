#pragma once

#include "core/edits/rule_forms.h"
#include "core/model/problem.h"

// What an editor of rules asks about them, answered by the one evaluator.

namespace semblance {

/// `prepare`, but lines of the rules that are at fault are listed and left out. Other lines keep their
/// numbers.
Problem prepareWithoutFaults(Study study, std::vector<RuleProblem>& faults, const Task& task = {});

/// The records of `table` whose condition for the rule is known to hold, whether or not it is switched on.
/// `table` is the problem's data, or output made from it.
std::vector<Row> rowsUnder(const Rule& rule, const Problem& problem, const Table& table);

/// For each of the `rows` of `table`, the value of an expression in kept columns and bounds; a gap if it has
/// none.
std::vector<double> valuesOf(const QString& expression, const Problem& problem, const Table& table,
                             std::span<const Row> rows);

/// The columns that bounds by cell go by: the keys of the table, or else the cells but for the reporter type.
QStringList boundsColumns(const Problem& problem);

} // namespace semblance
