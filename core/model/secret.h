#pragma once

#include "core/base/task.h"
#include "core/model/study.h"

namespace semblance {

/// The key to the scaling of the largest companies: the plan's, or else a hash of the data's numbers.
QString secretOf(const Study& study, const Task& task = {});

} // namespace semblance
