#pragma once

#include "core/table/table.h"

#include <optional>

namespace semblance {

/// What a value must be like. Gaps never match.
struct ValueFilter {
    QString text; ///< a label matches if it contains this, in any letter case
    /// A number matches if it lies between these, ends included; if they are empty, none does.
    std::optional<std::pair<double, double>> range;
};

/// Keeps those of `rows` that match in at least one column of `table`.
void keepMatching(std::vector<Row>& rows, const Table& table, const ValueFilter& filter);

/// Keeps those of `rows` that have a gap in at least one column of `table`.
void keepWithGaps(std::vector<Row>& rows, const Table& table);

/// Gaps come last in either order, and equal values keep their order.
void sortRows(std::vector<Row>& rows, const Column& key, bool ascending);

} // namespace semblance
