#pragma once

#include "core/table/column.h"

namespace semblance {

/// Columns of equal length with distinct names. Copies share their values.
class Table {
public:
    Table() = default;
    explicit Table(std::vector<Column> columns);

    std::size_t rowCount() const { return m_columns.empty() ? 0 : m_columns.front().size(); }
    std::size_t columnCount() const { return m_columns.size(); }
    const std::vector<Column>& columns() const { return m_columns; }
    QStringList names() const;

    /// The column of that name, or null.
    const Column* find(const QString& name) const;
    /// The column of that name; throws an Error if there is none.
    const Column& column(const QString& name) const;

    /// Replaces the column of the same name, or appends it.
    void set(Column column);

    Table take(std::span<const Row> rows) const;
    Table select(const QStringList& names) const;

    bool operator==(const Table& other) const = default;

private:
    std::vector<Column> m_columns;
};

} // namespace semblance
