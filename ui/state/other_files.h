#pragma once

#include "ui/state/workspace.h"

class QPushButton;

namespace semblance {

/// A button that asks for synthetic files from another program, and adds them to the project as a run of its
/// present data. `added` is then called.
QPushButton* makeOpenFilesButton(Workspace& workspace, std::function<void(RunId)> added);

} // namespace semblance
