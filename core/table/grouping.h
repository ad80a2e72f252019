#pragma once

#include "core/table/table.h"

namespace semblance {

/// Records split by the distinct values of some columns. A gap is a value like any other.
struct Grouping {
    std::vector<std::uint32_t> groupOf; ///< for each record
    std::vector<std::vector<Row>> rows; ///< for each group, ascending

    std::size_t size() const { return rows.size(); }
};

/// Groups are sorted by their values, first column first, gaps last. No columns give one group.
Grouping groupBy(const Table& table, const QStringList& columns);

/// The same groups without their lists of records, which take longest to make.
struct Kinds {
    std::vector<std::uint32_t> groupOf; ///< for each record
    std::vector<Row> firstRows;         ///< for each group
};
Kinds kindsBy(const Table& table, const QStringList& columns);

/// Names the group that `row` belongs to, as in `naics = 4411, type = birth`; empty for no columns.
QString groupLabel(const Table& table, const QStringList& columns, Row row);

/// One record of each group.
std::vector<Row> firstRowsOf(const Grouping& grouping);

/// For each record, the first record of its company. One that names none is a company by itself, and so is
/// each if the table has no such column.
std::vector<Row> companiesOf(const Table& table, const QString& column);

} // namespace semblance
