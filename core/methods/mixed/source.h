#pragma once

#include "core/methods/mixed/variable.h"
#include "core/model/problem.h"
#include "core/model/run.h"

namespace semblance::mixed {

/// The data that models may learn from.
struct Source {
    Table data;               ///< every record, imputed if that was asked for
    std::vector<bool> usable; ///< false for a record that fails an edit
};

/// Imputes the records that fail an edit or marks them to be left out, and says which in `output`, which also
/// takes the imputed file and its repairs. Imputation takes the first half of the task's progress.
Source cleanSource(const Problem& problem, const std::map<QString, ColumnKind>& kinds, std::uint64_t seed,
                   const Task& task, Output& output);

/// The text items that rules read. Which edits apply to a record depends on them.
QStringList ruledTextItems(const Problem& problem);

/// The order of drawing: those items, then the plan's `order`, then the rest. A total waits for its parts.
QStringList drawingOrder(const Problem& problem, QStringList& notes);

/// Cells that share a model.
struct Stratum {
    QString label;
    std::vector<std::uint32_t> cells;
    std::vector<Row> rows;           ///< the usable records, ascending
    std::vector<double> weights;     ///< for each of them; their mean is 1
    bool weighted = false;           ///< they differ
    std::vector<Variable> variables; ///< cells and kept columns, then the items in their order
    std::size_t conditions = 0;      ///< how many of them are no items
};

/// With all but the variables. Throws an Error if there are too few records for a model.
std::vector<Stratum> formStrata(const Problem& problem, const Source& source, std::size_t poolBelow);

} // namespace semblance::mixed
