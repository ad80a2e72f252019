#pragma once

#include "ui/plots/canvas_plot.h"

class QCPColorMap;
class QCPColorScale;

namespace semblance {

class CellCursor;

/// A square matrix in colours that diverge from zero, such as correlations.
class HeatMap : public CanvasPlot {
    Q_OBJECT

public:
    explicit HeatMap(QWidget* parent = nullptr);

    /// `values` go row by row and may have gaps. The colours span `-reach` to `reach`.
    void setMatrix(QStringList names, std::vector<double> values, double reach = 1);
    const std::vector<double>& values() const { return m_values; }

Q_SIGNALS:
    void cellChosen(int row, int column);

protected:
    void arrange() override;
    void paintOverlay(QPainter& painter) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The column and row under a point of the canvas.
    std::optional<QPoint> cellAt(QPointF point) const;
    QRectF areaOf(QPoint cell) const;
    QString about(QPoint cell) const;
    void paintValues(QPainter& painter) const;

    QStringList m_names;
    std::vector<double> m_values;
    double m_reach = 1;
    QCPColorMap* m_map;
    QCPColorScale* m_key;
    CellCursor* m_cursor;
};

} // namespace semblance
