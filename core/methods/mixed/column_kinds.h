#pragma once

#include "core/methods/mixed/variable.h"
#include "core/model/problem.h"

namespace semblance::mixed {

/// For each released column, from its values and the plan's settings. What was found goes into `notes`.
std::map<QString, ColumnKind> findColumnKinds(const Problem& problem, QStringList& notes);

} // namespace semblance::mixed
