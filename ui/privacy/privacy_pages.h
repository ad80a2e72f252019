#pragma once

#include "core/base/task.h"
#include "core/model/run.h"

namespace semblance {

class ComparePage;
class SynthesizePage;
class Workspace;

/// Makes a run, and enters it among the trials if it is formally private.
Run executeTrial(const Study& study, const Task& task);

/// Adds the budget editor.
void addPrivacy(SynthesizePage& page, Workspace& workspace);
/// Adds the tabs for small areas, cell suppression and commuting.
void addPrivacy(ComparePage& page);

} // namespace semblance
