#pragma once

#include "core/methods/edit_synthesis/frame.h"
#include "core/methods/edit_synthesis/pool.h"

namespace semblance::edit_synthesis {

/// Makes a Report of each record that fails an edit or has a gap. A total that is out only by the rounding
/// of its parts, or by the plan's tolerance, is recomputed on the spot.
void findReports(Pool& pool, const Frame& frame, const Task& task);

/// Sets the items that the moves of a record's repair mostly pick among.
void findSuspects(Report& report, const Region& region);

} // namespace semblance::edit_synthesis
