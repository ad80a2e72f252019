#pragma once

#include "ui/plots/plot.h"

#include <functional>
#include <optional>

namespace semblance {

/// Lets the mouse and keys move the two limits that a plot shows, and draws their handles.
/// Space picks the other limit, the arrow keys move it, Delete removes it, and Escape undoes a move that is
/// under way. A key that is held makes one move, as a drag does.
class LimitEditor : public QObject {
    Q_OBJECT

public:
    /// How limits lie on the canvas.
    struct Geometry {
        QPointF rising; ///< one pixel in the direction in which values grow
        std::function<QRectF()> area;
        std::function<double(QPointF)> valueAt;
        std::function<QPointF(double)> anchorOf; ///< a point of the limit's line, within the area
    };

    /// Keys come to `canvas` and the mouse to `surface`, which may be the same.
    LimitEditor(QWidget* canvas, QWidget* surface, Geometry geometry);

    const std::optional<Band>& limits() const { return m_limits; }
    void setLimits(const std::optional<Band>& limits) { m_limits = limits; }
    void setEnabled(bool enabled);

    QRectF handle(bool upper) const;
    void drawHandles(QPainter& painter) const;

Q_SIGNALS:
    void moved(semblance::Band limits);
    void finished(semblance::Band limits);
    void needsDrawing();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    double limit(bool upper) const { return upper ? m_limits->upper : m_limits->lower; }
    QString label(bool upper) const;
    /// Whether it is the upper limit that is under the point, if either is.
    std::optional<bool> hit(QPointF point) const;
    bool onMouse(const QMouseEvent& event);
    bool onKey(const QKeyEvent& event);
    void moveTo(QPointF point);
    void moveBy(int direction, int stride);
    void finishKeyMove();
    void sayLimit() const;

    QWidget* m_canvas;
    QWidget* m_surface;
    Geometry m_geometry;
    std::optional<Band> m_limits;
    bool m_enabled = false;
    bool m_upper = false;          ///< which limit is being moved
    std::optional<Band> m_grabbed; ///< the limits before the drag that is under way
    std::optional<Band> m_keyed;   ///< the limits before the key that is held
    QPointF m_grip;                ///< from the pointer to the line
};

} // namespace semblance
