#pragma once

#include "core/model/plan.h"

#include <array>

namespace semblance {

struct RuleColumns;

/// The fields of Roles under their keys in a plan, for code that treats them all alike.
inline constexpr std::array<std::pair<const char*, QStringList Roles::*>, 11> listRoles{{
    {"id", &Roles::id},
    {"cells", &Roles::cells},
    {"items", &Roles::items},
    {"money", &Roles::money},
    {"flows", &Roles::flows},
    {"first_quarter", &Roles::firstQuarter},
    {"profit", &Roles::profit},
    {"keep", &Roles::keep},
    {"location", &Roles::location},
    {"keys", &Roles::keys},
    {"public", &Roles::publicColumns},
}};
inline constexpr std::array<std::pair<const char*, QString Roles::*>, 4> singleRoles{{
    {"company", &Roles::company},
    {"weight", &Roles::weight},
    {"reporter", &Roles::reporter},
    {"months", &Roles::months},
}};

/// Replaces each column name in a plan by `rename(name, key)`, where `key` is its place in a plan's text.
/// An empty result drops the entry.
Plan withRenamedColumns(Plan plan, const std::function<QString(const QString&, const QString&)>& rename);

/// The given roles with the defaults filled in; what was decided is added to `notes`. Every given name
/// must be a column of the data. Throws an Error if roles clash or do not fit their columns.
Roles completeRoles(const Roles& given, const Table& data, const RuleColumns& inRules, QStringList& notes);

} // namespace semblance
