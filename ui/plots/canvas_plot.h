#pragma once

#include "ui/plots/plot.h"

class QCPAxis;
class QCPAxisRect;
class QCustomPlot;

namespace semblance {

/// A plot on a QCustomPlot canvas. It has a grid of panels, whose axes run from 0 to 1, and two layers
/// that a subclass paints: one for the data, and one above it that can be drawn again on its own.
class CanvasPlot : public Plot {
    Q_OBJECT

protected:
    explicit CanvasPlot(QWidget* parent);

    /// Sets the axes and whatever else the canvas shows.
    virtual void arrange() = 0;
    virtual void paintData(QPainter&) {}
    virtual void paintOverlay(QPainter&) {}
    void redrawOverlay();

    /// One panel for each place, given as column and row. At first there is one.
    void setPanels(const std::vector<QPoint>& places);
    void setAxis(int panel, Qt::Orientation orientation, const QString& title,
                 const std::vector<Tick>& ticks);
    QRectF panelArea(int panel = 0) const;
    /// From positions on the axes to pixels of the canvas.
    QTransform panelTransform(int panel = 0) const;
    QCustomPlot& qcp() const { return *m_qcp; }
    void styleAxis(QCPAxis& axis) const;

private:
    void refresh() final;
    void drawCanvas(QPainter& painter) final;

    QCustomPlot* m_qcp;
    std::vector<QPoint> m_places;
    std::vector<QCPAxisRect*> m_panels;
};

} // namespace semblance
