#include "ui/widgets/access.h"

#include "ui/widgets/page_parts.h"

#include <QAccessible>
#include <QApplication>
#include <QContextMenuEvent>
#include <QLayout>
#include <QScrollArea>

#include <algorithm>

namespace semblance {
namespace {

void listWidgets(const QLayout& layout, QWidgetList& widgets) {
    for (int index = 0; QLayoutItem* item = layout.itemAt(index); ++index) {
        if (item->widget() != nullptr) {
            widgets.append(item->widget());
        } else if (item->layout() != nullptr) {
            listWidgets(*item->layout(), widgets);
        }
    }
}

/// The widget, then what its layout holds, then its other children from the top left.
void listInReadingOrder(QWidget& widget, QWidgetList& all) {
    all.append(&widget);
    QWidgetList laidOut;
    if (widget.layout() != nullptr) {
        listWidgets(*widget.layout(), laidOut);
    }
    QWidgetList others = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&laidOut](QWidget* child) { return laidOut.contains(child); });
    std::ranges::stable_sort(others, {},
                             [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    for (QWidget* child : laidOut + others) {
        if (!child->isWindow()) {
            listInReadingOrder(*child, all);
        }
    }
}

bool isTabStop(const QWidget& widget) {
    return widget.isVisible() && !widget.size().isEmpty() && widget.isEnabled() &&
           (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
}

} // namespace

bool tabThrough(QWidget& window, bool forwards) {
    QWidgetList all;
    listInReadingOrder(window, all);
    if (!forwards) {
        std::ranges::reverse(all);
    }
    std::ranges::rotate(all, all.begin() + all.indexOf(window.focusWidget()) + 1);
    const auto next = std::ranges::find_if(all, [](const QWidget* widget) { return isTabStop(*widget); });
    if (next == all.end()) {
        return false;
    }
    (*next)->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    for (QWidget* parent = (*next)->parentWidget(); parent != nullptr; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent)) {
            area->ensureWidgetVisible(*next);
        }
    }
    return true;
}

QPoint arrowStep(const QKeyEvent& event) {
    const auto is = [&event](Qt::Key key) { return int(event.key() == key); };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

void openContextMenu() {
    if (QWidget* control = QApplication::focusWidget()) {
        const QRect cursor = control->inputMethodQuery(Qt::ImCursorRectangle).toRect();
        QContextMenuEvent event(QContextMenuEvent::Keyboard, cursor.center(),
                                control->mapToGlobal(cursor.center()));
        QApplication::sendEvent(control, &event);
    }
}

void explain(QWidget& setting, const QString& sentence) {
    setting.setToolTip(plainToolTip(sentence));
    setting.setAccessibleDescription(sentence);
}

void announce(QWidget& widget, const QString& text) {
    widget.setAccessibleDescription(text);
    QAccessibleEvent alert(&widget, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace semblance
