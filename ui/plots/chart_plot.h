#pragma once

#include "ui/plots/plot.h"

class QAbstractSeries;
class QCategoryAxis;
class QChartView;

namespace semblance {

/// A plot on a Qt Charts canvas.
class ChartPlot : public Plot {
    Q_OBJECT

protected:
    explicit ChartPlot(QWidget* parent);

    /// Sets the axes and adds the series. The chart starts empty each time.
    virtual void arrange() = 0;
    virtual void paintOverlay(QPainter&) {}

    /// The axis runs from 0 to 1.
    void setAxis(Qt::Orientation orientation, const std::vector<Tick>& ticks);
    void setAxis(Qt::Orientation orientation, const AxisScale& scale);
    /// A vertical axis with one row for each name, from the top. Row i lies at `count - 1 - i`.
    void setRows(const QStringList& names);
    /// Takes ownership.
    void addSeries(QAbstractSeries* series);
    void addLine(const QList<QPointF>& points, const QPen& pen);
    void addDots(const QList<QPointF>& points, Tone tone, double size);

    /// The widget under the mouse.
    QWidget* surface() const;
    QRectF plotArea() const;
    /// From positions on the axes, 0 to 1, to pixels of the canvas.
    QTransform plotTransform() const;

private:
    class View;

    void refresh() final;
    void drawCanvas(QPainter& painter) final;

    QChartView* m_view;
    QCategoryAxis* m_xAxis;
    QCategoryAxis* m_yAxis;
};

} // namespace semblance
