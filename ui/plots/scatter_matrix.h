#pragma once

#include "ui/plots/canvas_plot.h"
#include "ui/plots/point_cloud.h"

namespace semblance {

class CellCursor;

/// Every pair of a few items, as the lower triangle of a matrix.
class ScatterMatrix : public CanvasPlot {
    Q_OBJECT

public:
    struct Item {
        QString name;
        AxisScale scale;
    };
    struct Layer {
        QString label;
        Tone tone = Tone::Reported;
        std::vector<Positions> items; ///< placed by each item's scale
        std::vector<Row> failing;
    };

    explicit ScatterMatrix(QWidget* parent = nullptr);

    void setData(std::vector<Item> items, std::vector<Layer> layers);

Q_SIGNALS:
    /// A panel was clicked. The numbers index the items.
    void pairChosen(int x, int y);

protected:
    void arrange() override;
    void paintData(QPainter& painter) override;
    void paintOverlay(QPainter& painter) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::vector<Item> m_items;
    std::vector<Layer> m_layers;
    std::vector<QPoint> m_pairs; ///< for each panel, its x and y item
    CellCursor* m_cursor;
};

} // namespace semblance
