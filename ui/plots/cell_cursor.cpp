#include "ui/plots/cell_cursor.h"

#include "ui/widgets/access.h"
#include "ui/widgets/page_parts.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace semblance {

CellCursor::CellCursor(QWidget* canvas, Grid grid)
    : QObject(canvas), m_canvas(canvas), m_grid(std::move(grid)) {
    canvas->installEventFilter(this);
    canvas->setFocusPolicy(Qt::TabFocus);
    canvas->setAccessibleDescription(tr("The arrow keys pick a pair of items, and Enter opens it."));
}

void CellCursor::draw(QPainter& painter) const {
    if (const std::optional<Cell> cell = m_grid(place()); cell && m_canvas->hasFocus()) {
        // One of the two lines stands out from any colour.
        painter.setBrush(Qt::NoBrush);
        for (const auto& [tone, width] : {std::pair(Tone::Surface, 4), std::pair(Tone::Text, 2)}) {
            painter.setPen(QPen(toneColor(tone), width));
            painter.drawRect(cell->area.adjusted(1, 1, -1, -1));
        }
    }
}

bool CellCursor::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        Q_EMIT needsDrawing();
    }
    if (event->type() != QEvent::KeyPress || !m_grid(place())) {
        return false;
    }
    const auto& press = *static_cast<QKeyEvent*>(event);
    if (press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter || press.key() == Qt::Key_Space) {
        Q_EMIT chosen(place());
        return true;
    }
    const QPoint step = arrowStep(press);
    if (const std::optional<Cell> cell = m_grid(place() + step); cell && !step.isNull()) {
        m_place = place() + step;
        Q_EMIT needsDrawing();
        announce(*m_canvas, cell->about);
        QToolTip::showText(m_canvas->mapToGlobal(cell->area.bottomRight().toPoint()),
                           plainToolTip(cell->about), m_canvas);
    }
    return !step.isNull();
}

} // namespace semblance
