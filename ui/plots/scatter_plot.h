#pragma once

#include "core/edits/outside_rows.h"
#include "ui/plots/canvas_plot.h"
#include "ui/plots/point_cloud.h"

#include <optional>

namespace semblance {

class LimitEditor;

/// Points of one colour. Rows count from 0 in these columns; one with a gap is left out.
struct PointLayer {
    QString label;
    Tone tone = Tone::Reported;
    Column x;
    Column y;
    std::shared_ptr<const OutsideRows> outside; ///< finds those that the band marks as failing; may be null
    std::vector<Row> failing;                   ///< points that are marked as failing, whatever the band
    PointCloud placed;                          ///< on the plot's scales, if that was done in the background
};

/// Two items against each other, with the band that a ratio edit on y / x allows.
class ScatterPlot : public CanvasPlot {
    Q_OBJECT

public:
    explicit ScatterPlot(QWidget* parent = nullptr);

    /// Later layers lie on top. The brush and the highlight are cleared.
    void setData(const AxisScale& x, const AxisScale& y, std::vector<PointLayer> layers);
    /// Keeps the axes and the brush, and costs nothing for layers whose columns stay the same.
    void setLayers(std::vector<PointLayer> layers);
    const AxisScale& xScale() const { return m_x; }
    const AxisScale& yScale() const { return m_y; }
    std::size_t layerCount() const { return m_layers.size(); }
    const PointLayer& layer(std::size_t index) const { return m_layers[index].points; }

    /// Quick enough to call for each frame of a drag elsewhere. It sends no signal.
    void setBand(const std::optional<Band>& band);
    std::optional<Band> band() const;
    void setBandEditable(bool editable);
    /// Bounds on the ratio that other rules imply, as dashed lines.
    void setImpliedBounds(const Band& bounds);
    /// A line through the origin, such as a fit.
    void setLine(std::optional<double> slope, const QString& label = {});

    /// The rectangle that the user drew, in positions on the axes; null if there is none.
    QRectF brush() const { return m_brush; }
    /// Lets the mouse and keys draw it.
    void allowBrushing();
    void setBrush(const QRectF& brush);
    std::vector<Row> brushedRows(std::size_t layer = 0) const;
    /// Rings these rows of a layer, as when they are selected in a table.
    void setHighlight(std::vector<Row> rows, std::size_t layer = 0);

    /// Where a pair of values lies on the canvas.
    QPointF pixelAt(double x, double y);

Q_SIGNALS:
    /// For each step of a drag.
    void bandMoved(semblance::Band band);
    /// When a drag or a key has changed the band.
    void bandChanged(semblance::Band band);
    void brushed();

protected:
    void arrange() override;
    void paintData(QPainter& painter) override;
    void paintOverlay(QPainter& painter) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Layer {
        PointLayer points;
        PointCloud cloud;
    };

    void updateLegend();
    bool brushByKey(const QKeyEvent& event);
    /// The visible part of y = slope * x over one zone of x, in pixels.
    QPolygonF ray(double slope, const AxisScale::Zone& zone) const;
    double ratioAt(QPointF pixel) const;
    QPointF anchorOf(double ratio) const;
    void paintBand(QPainter& painter, const Band& band) const;

    AxisScale m_x;
    AxisScale m_y;
    std::vector<Layer> m_layers;
    LimitEditor* m_editor;
    Band m_implied;
    std::optional<double> m_slope;
    QString m_slopeLabel;
    bool m_brushable = false;
    QRectF m_brush;
    std::optional<QPointF> m_brushStart; ///< in pixels, while the user draws
    std::vector<Row> m_highlight;
    std::size_t m_highlightLayer = 0;
};

} // namespace semblance
