#pragma once

#include "core/release/review.h"

class QWidget;

namespace semblance {

/// The reviewer's reason for overriding a rule; empty if they decline.
QString askForReason(QWidget* parent, const Finding& finding);

/// Says what a sign-off means, and asks for it.
bool confirmSignOff(QWidget* parent);

/// The path of a file or folder that does not exist yet; empty if the user declines.
QString askForNewPath(QWidget* parent, const QString& title, const QString& suggested,
                      const QString& suffix = {});

} // namespace semblance
