#pragma once

#include <QString>

class QWidget;

// In all of these, `holder` is a plot, or a widget whose visible plots are taken together as they stand.

namespace semblance {

/// The suffix of the path chooses PNG, SVG or PDF. Only the owner can read the file. Throws an Error.
void savePlots(QWidget* holder, const QString& path);

/// Asks where, saves, and reports a failure.
void askToSavePlots(QWidget* holder, const QString& name);

void copyPlots(QWidget* holder);

} // namespace semblance
