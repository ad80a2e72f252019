#pragma once

#include <QPoint>
#include <QString>

class QKeyEvent;
class QWidget;

// For those who work by keyboard, or with a screen reader.

namespace semblance {

/// Moves the focus to the next or the previous control of a window, in the order of its layouts. Qt's own
/// order is that of creation, which is wrong for pages and forms that are built when they are first needed.
/// False if the window has no control.
bool tabThrough(QWidget& window, bool forwards);

/// One step on the screen for an arrow key, and none for any other.
QPoint arrowStep(const QKeyEvent& event);

/// Opens the context menu of the control that has the focus, as the Menu key does.
void openContextMenu();

/// Gives a widget its object name and its name for screen readers.
template <typename Widget>
Widget* named(Widget* widget, const char* objectName, const QString& accessibleName = {}) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// Gives a setting the sentence that explains it, as its tooltip and for a screen reader.
void explain(QWidget& setting, const QString& sentence);

/// Makes `text` the widget's description, and has a screen reader say it.
void announce(QWidget& widget, const QString& text);

} // namespace semblance
