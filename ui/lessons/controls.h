#pragma once

#include <QRect>
#include <QWidget>

#include <span>

// The parts of the window that a lesson can name.

namespace semblance {

struct Control {
    const char* name;   ///< as a lesson file has it
    const char* within; ///< the page or tab that it is on; null for a page
    const char* object; ///< the name of its widget: for a page, that of the button in the rail
    int tab = -1;       ///< if it is a tab of that widget
    int keyRole = -1;   ///< if it has entries: the role under which its model names them
};

/// A page or tab comes before whatever is on it.
std::span<const Control> controls();

/// Null if there is none.
const Control* findControl(const QString& name);

/// Whether a page or tab is the current one, or another control is visible.
bool isShown(const QWidget& window, const Control& control);

bool isChosen(const QWidget& window, const Control& control, const QString& key);

/// A part of a widget.
struct Spot {
    QWidget* widget = nullptr;
    QRect area;
};

/// What to click next on the way to a control, or to one of its entries: its page, its tab, or itself. There
/// is no widget if the page does not show it at present.
Spot nextSpot(const QWidget& window, const Control& control, const QString& key = {});

/// Turns to the page and tab of a control, scrolls to it, and gives it the keyboard.
void reveal(const QWidget& window, const Control& control);

} // namespace semblance
