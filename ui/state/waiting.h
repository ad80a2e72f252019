#pragma once

#include "ui/state/job.h"

class QWidget;

namespace semblance {

/// Does `work` in the background for a user who waits for it. Unless it is quick, a dialog shows `label`, the
/// progress and Cancel. A failure is shown under `label`; `finished` is called only if there was none.
void waitFor(QWidget* parent, const QString& label, std::function<void(const Task&)> work,
             std::function<void()> finished);

/// Shows `message` as it is, without blocking the caller.
void showFailure(QWidget* parent, const QString& title, const QString& message);

} // namespace semblance
