#pragma once

#include "core/project/project_store.h"

class QComboBox;

namespace semblance {

/// Lists the runs in `box`, with no signal. It keeps its choice, unless there is a new run to `follow`.
void listRunsIn(QComboBox& box, const std::vector<RunSummary>& runs, bool follow);

} // namespace semblance
