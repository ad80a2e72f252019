#pragma once

#include "ui/state/workspace.h"

class QWidget;

// Each asks where to write, and writes in the background. `done` is passed a sentence on it.

namespace semblance {

/// The plan with its data and rules, for `semblance-cli run`.
void exportPlan(QWidget* parent, Workspace& workspace, const Study& study,
                std::function<void(const QString&)> done);

/// The confidential folder that `semblance-cli run` would write.
void saveRunFiles(QWidget* parent, Workspace& workspace, const RunSummary& summary,
                  std::shared_ptr<const Run> run, std::function<void(const QString&)> done);

/// Asks for one of the run's files and a format, and saves it as a confidential file.
void saveOneFile(QWidget* parent, const std::shared_ptr<const Run>& run);

} // namespace semblance
