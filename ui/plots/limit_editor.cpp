#include "ui/plots/limit_editor.h"

#include "core/table/unit.h"
#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace semblance {
namespace {

constexpr double reach = 7;

/// The number with the fewest digits from `least` to `most`: a drag gives 120 and not 119.8734.
double roundestBetween(double least, double most) {
    if (least <= 0 && most >= 0) {
        return 0;
    }
    const double middle = (least + most) / 2;
    for (int digits = 1; digits < 15; ++digits) {
        const double rounded = roundedTo(middle, digits);
        if (rounded >= least && rounded <= most) {
            return rounded;
        }
    }
    return middle;
}

} // namespace

LimitEditor::LimitEditor(QWidget* canvas, QWidget* surface, Geometry geometry)
    : QObject(canvas), m_canvas(canvas), m_surface(surface), m_geometry(std::move(geometry)) {
    canvas->installEventFilter(this);
    surface->installEventFilter(this);
    surface->setMouseTracking(true);
}

void LimitEditor::setEnabled(bool enabled) {
    m_enabled = enabled;
    m_canvas->setFocusPolicy(enabled ? Qt::StrongFocus : Qt::NoFocus);
    m_canvas->setAccessibleDescription(
        enabled ? tr("Space picks the lower or upper bound, and the arrow keys move it.") : QString());
}

QString LimitEditor::label(bool upper) const {
    if (std::isinf(limit(upper))) {
        return upper ? tr("no max") : tr("no min");
    }
    return (upper ? QStringLiteral("≤ ") : QStringLiteral("≥ ")) + formatNumber(limit(upper), 6);
}

QRectF LimitEditor::handle(bool upper) const {
    const QFontMetricsF metrics(m_canvas->font());
    QRectF box(0, 0, metrics.horizontalAdvance(label(upper)) + 14, metrics.height() + 4);
    // Each handle lies on the outer side of its line, so that the two never cover each other.
    const QPointF outward = m_geometry.rising * (upper ? 1 : -1);
    const double sideways = outward.x() == 0 ? outward.y() : outward.x();
    box.moveCenter(m_geometry.anchorOf(limit(upper)) +
                   QPointF(sideways * box.width() / 2, outward.y() * box.height() / 2));
    const QRectF area = m_geometry.area();
    box.moveLeft(std::max(area.left(), std::min(box.left(), area.right() - box.width())));
    box.moveTop(std::max(area.top(), std::min(box.top(), area.bottom() - box.height())));
    return box;
}

void LimitEditor::drawHandles(QPainter& painter) const {
    if (!m_limits || !m_enabled) {
        return;
    }
    painter.setFont(m_canvas->font());
    for (const bool upper : {false, true}) {
        const bool active = upper == m_upper && (m_grabbed || m_canvas->hasFocus());
        const QRectF box = handle(upper);
        painter.setPen(QPen(toneColor(Tone::Band), 1.2));
        painter.setBrush(toneColor(active ? Tone::Band : Tone::Surface));
        painter.drawRoundedRect(box, 5, 5);
        painter.setPen(toneColor(active ? Tone::Surface : Tone::Text));
        painter.drawText(box, Qt::AlignCenter, label(upper));
    }
}

std::optional<bool> LimitEditor::hit(QPointF point) const {
    for (const bool upper : {false, true}) {
        if (handle(upper).contains(point)) {
            return upper;
        }
    }
    const auto near = [&](bool upper) {
        return m_geometry.valueAt(point - reach * m_geometry.rising) <= limit(upper) &&
               m_geometry.valueAt(point + reach * m_geometry.rising) >= limit(upper);
    };
    if (!m_geometry.area().contains(point) || (!near(false) && !near(true))) {
        return {};
    }
    return near(true) && (!near(false) || m_geometry.valueAt(point) > (limit(false) + limit(true)) / 2);
}

void LimitEditor::moveTo(QPointF point) {
    const auto [least, most] = std::minmax({m_geometry.valueAt(point - 0.6 * m_geometry.rising),
                                            m_geometry.valueAt(point + 0.6 * m_geometry.rising)});
    const double value = roundestBetween(least, most);
    const Band next = m_upper ? Band{m_limits->lower, std::max(value, m_limits->lower)}
                              : Band{std::min(value, m_limits->upper), m_limits->upper};
    if (std::isfinite(value) && next != m_limits) {
        m_limits = next;
        Q_EMIT needsDrawing();
        Q_EMIT moved(next);
    }
}

bool LimitEditor::onMouse(const QMouseEvent& event) {
    const QPointF point = event.position();
    if (m_grabbed) {
        if (event.type() == QEvent::MouseMove) {
            moveTo(point + m_grip);
        } else if (event.type() == QEvent::MouseButtonRelease && event.button() == Qt::LeftButton &&
                   std::exchange(m_grabbed, {}) != m_limits) {
            Q_EMIT finished(*m_limits);
        }
        return true;
    }
    const std::optional<bool> upper = hit(point);
    const Qt::CursorShape shape = m_geometry.rising.x() == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    m_surface->setCursor(upper ? shape : Qt::ArrowCursor);
    if (!upper || event.type() != QEvent::MouseButtonPress || event.button() != Qt::LeftButton) {
        return false;
    }
    m_upper = *upper;
    m_grabbed = m_limits;
    m_grip = handle(m_upper).contains(point) ? m_geometry.anchorOf(limit(m_upper)) - point : QPointF();
    m_canvas->setFocus(Qt::MouseFocusReason);
    Q_EMIT needsDrawing();
    return true;
}

void LimitEditor::moveBy(int direction, int stride) {
    // Several pixels may all mean zero, so go on until the limit has moved.
    const Band before = *m_limits;
    const QPointF start = m_geometry.anchorOf(limit(m_upper));
    for (int pixels = stride; pixels < 60 && m_limits == before; pixels += 2) {
        moveTo(start + direction * pixels * m_geometry.rising);
    }
}

void LimitEditor::sayLimit() const {
    announce(*m_canvas, (m_upper ? tr("Upper bound: %1") : tr("Lower bound: %1")).arg(label(m_upper)));
}

void LimitEditor::finishKeyMove() {
    if (m_keyed && std::exchange(m_keyed, {}) != m_limits) {
        sayLimit();
        Q_EMIT finished(*m_limits);
    }
}

bool LimitEditor::onKey(const QKeyEvent& event) {
    const int key = event.key();
    if (key == Qt::Key_Escape && (m_grabbed || m_keyed)) {
        m_limits = std::exchange(m_grabbed ? m_grabbed : m_keyed, {});
        Q_EMIT moved(*m_limits);
    } else if (m_grabbed) {
        return true;
    } else if (key == Qt::Key_Space) {
        m_upper = !m_upper;
        sayLimit();
    } else if (key == Qt::Key_Delete) {
        m_keyed = m_keyed.value_or(*m_limits);
        m_limits = m_upper ? Band{.lower = m_limits->lower} : Band{.upper = m_limits->upper};
    } else if (const QPoint step = arrowStep(event); !step.isNull()) {
        m_keyed = m_keyed.value_or(*m_limits);
        moveBy(step.x() - step.y(), event.modifiers().testFlag(Qt::ShiftModifier) ? 12 : 2);
    } else {
        return false;
    }
    Q_EMIT needsDrawing();
    return true;
}

bool LimitEditor::eventFilter(QObject* watched, QEvent* event) {
    if (!m_limits || !m_enabled) {
        return false;
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return watched == m_surface && onMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress:
        return onKey(*static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease:
        if (!static_cast<QKeyEvent*>(event)->isAutoRepeat()) {
            finishKeyMove();
        }
        return false;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        finishKeyMove();
        Q_EMIT needsDrawing();
        return false;
    default:
        return false;
    }
}

} // namespace semblance
