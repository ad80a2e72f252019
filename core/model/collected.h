#pragma once

#include "core/model/problem.h"

namespace semblance {

/// Fills in `problem.collected` from the plan and from the gaps in the data, and notes what it inferred.
void findCollected(Problem& problem, const Task& task = {});

/// The items that no record has and that no balance determines, so that nothing can be said of them.
QStringList unknowableItems(const Problem& problem);

} // namespace semblance
