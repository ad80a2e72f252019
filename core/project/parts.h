#pragma once

#include "core/model/run.h"

// Which parts a study and a run are stored as. Whatever is added to either gets a part, or a key, here.

namespace semblance {

class Entry;

void putStudy(Entry& entry, const Study& study);
Study studyOf(Entry& entry);
Plan planOf(const Entry& entry);

void putRun(Entry& entry, const Run& run);
Run runOf(Entry& entry);

/// The parts whose names begin with this are, with the plan, what a run's results depend on.
inline constexpr auto inputPrefix = "input/";

} // namespace semblance
