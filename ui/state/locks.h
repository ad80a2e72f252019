#pragma once

#include "core/model/study.h"

namespace semblance {

class Workspace;

/// Locks or unlocks values as one step, named for what it does.
void changeLocks(Workspace& workspace, const std::vector<Lock>& locks, bool locked);

} // namespace semblance
