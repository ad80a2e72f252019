#pragma once

#include "core/methods/edit_synthesis/frame.h"
#include "core/methods/edit_synthesis/pool.h"

namespace semblance::edit_synthesis {

/// Whether a total is so far above the sum of its parts that no slip in a part can explain it. Like one that
/// is out by rounding, it is recomputed if the record then passes, and casts no doubt on the parts.
bool isAbsurdTotal(double reported, double sum);

/// Makes a Report of each record that fails an edit or has a gap. A total that is out only by the rounding
/// of its parts, or by the plan's tolerance, is recomputed on the spot.
void findReports(Pool& pool, const Frame& frame, const Task& task);

/// Sets the items that the moves of a record's repair mostly pick among.
void findSuspects(Report& report, const Region& region);

} // namespace semblance::edit_synthesis
