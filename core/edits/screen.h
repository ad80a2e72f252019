#pragma once

#include "core/edits/edit_system.h"
#include "core/table/table.h"

namespace semblance {

/// The values of each of these number columns.
inline std::vector<const double*> numbersOf(const Table& table, const QStringList& names) {
    std::vector<const double*> columns;
    for (const QString& name : names) {
        columns.push_back(table.column(name).numbers().data());
    }
    return columns;
}

/// Lists, ascending, the places among `count` records of those that do not plainly pass, and so need
/// `Constraint::check`. `columns` has the records' values by item. Returns how many there are.
std::size_t screen(const Constraint& constraint, std::span<const double* const> columns, std::size_t count,
                   std::uint32_t* places);

} // namespace semblance
