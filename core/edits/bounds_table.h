#pragma once

#include "core/table/table.h"

// Bounds by cell. The columns that the table shares with the data are its keys. Each other column is a bound
// that rules use by name, as in `wage_lower <= payroll / employment <= wage_upper`. An empty key matches any
// value, and the row that matches most keys and has the bound wins.

namespace semblance {

QStringList boundKeys(const Table& bounds, const Table& data);

/// The bounds of the given records of `data`: a number column for each bound, with a gap where the table
/// has none. Throws an Error for a cell that is listed twice.
Table boundsOf(const Table& bounds, const Table& data, std::span<const Row> rows);

/// Values for one bound. `cells` has the keys of the table and a row for each value; a gap there is "any".
/// Rows and the column are added as needed. An empty `bounds` takes its keys from `cells`.
Table withBound(const Table& bounds, const Table& cells, const Column& values);

/// A table with these key columns of `data` and the one row that stands for all cells.
Table anyCell(const Table& data, const QStringList& keys);

} // namespace semblance
