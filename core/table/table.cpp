#include "core/table/table.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <algorithm>

namespace semblance {

Table::Table(std::vector<Column> columns) {
    for (Column& column : columns) {
        if (find(column.name()) != nullptr) {
            throw Error(Tr::tr("Two columns are named \"%1\".").arg(column.name()));
        }
        set(std::move(column));
    }
}

QStringList Table::names() const {
    QStringList names;
    for (const Column& column : m_columns) {
        names.append(column.name());
    }
    return names;
}

const Column* Table::find(const QString& name) const {
    const auto found = std::ranges::find(m_columns, name, &Column::name);
    return found == m_columns.end() ? nullptr : &*found;
}

const Column& Table::column(const QString& name) const {
    const Column* found = find(name);
    if (found == nullptr) {
        throw Error(Tr::tr("There is no column named \"%1\".").arg(name));
    }
    return *found;
}

void Table::set(Column column) {
    if (!m_columns.empty() && column.size() != rowCount()) {
        throw std::invalid_argument("columns of a table must have equal length");
    }
    const auto found = std::ranges::find(m_columns, column.name(), &Column::name);
    if (found == m_columns.end()) {
        m_columns.push_back(std::move(column));
    } else {
        *found = std::move(column);
    }
}

Table Table::take(std::span<const Row> rows) const {
    Table taken;
    for (const Column& column : m_columns) {
        taken.m_columns.push_back(column.take(rows));
    }
    return taken;
}

Table Table::select(const QStringList& names) const {
    Table selected;
    for (const QString& name : names) {
        selected.set(column(name));
    }
    return selected;
}

} // namespace semblance
