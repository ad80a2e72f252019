#pragma once

#include "ui/lessons/classroom.h"

class QWidget;

// What a lesson sees of the project and the window.

namespace semblance {

class Workspace;

/// The present value of a figure; a gap while it has none, as when its rule is gone.
double figureValue(const Classroom& room, const Workspace& workspace, const QString& name);

bool isMet(const Goal& goal, const Classroom& room, const Workspace& workspace, const QWidget& window);

} // namespace semblance
