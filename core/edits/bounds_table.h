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

} // namespace semblance
