#pragma once

#include "core/model/run.h"

namespace semblance {

/// What a report or a page calls these.
QString describe(RepairKind kind);
QString describe(CalibrationReport::Status status);

} // namespace semblance
