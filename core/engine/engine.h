#pragma once

#include "core/model/run.h"

namespace semblance {

/// Reads a plan and the files that it names.
Study loadStudy(const QString& planPath, const Task& task = {});

/// Writes a plan, and beside it the files that it names, such that `loadStudy` gives the same run.
void exportStudy(const Study& study, const QString& planPath);

/// The one way to make a run, for the window and the command line. Refuses contradictory rules, draws a
/// seed if the plan has none, and checks that all output passes the edits. Throws an Error or Cancelled.
Run execute(const Study& study, const Task& task = {});

/// Writes the confidential folder of a run, whole or not at all. Refuses a folder that holds anything.
void writeRun(const Run& run, const QString& folder, const Task& task = {});

} // namespace semblance
