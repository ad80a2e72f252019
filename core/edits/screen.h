#pragma once

#include "core/edits/edit_system.h"

namespace semblance {

/// Lists, ascending, the places among `count` records of those that do not plainly pass, and so need
/// `Constraint::check`. `columns` has the records' values by item. Returns how many there are.
std::size_t screen(const Constraint& constraint, std::span<const double* const> columns, std::size_t count,
                   std::uint32_t* places);

} // namespace semblance
