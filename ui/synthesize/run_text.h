#pragma once

#include "ui/state/run_queue.h"

// Runs in words.

namespace semblance {

/// 0.4 s, 12 s, 3 min 20 s or 2 h 5 min.
QString durationText(double seconds);

QString stateText(QueuedRun::State state);

/// How far a run has come, and the time that is left once that is known.
QString progressText(const QueuedRun& run);

/// A model's label, which is empty if the data has no cells.
QString modelText(const QString& label);

QString convergenceText(bool converged);

/// The time for today, and else the date too.
QString startText(const QDateTime& started);

} // namespace semblance
