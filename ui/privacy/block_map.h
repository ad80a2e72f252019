#pragma once

#include "core/methods/commuting/geography.h"
#include "ui/plots/canvas_plot.h"

namespace semblance {

/// Blocks as squares at their coordinates, each shaded by the value of its area.
class BlockMap : public CanvasPlot {
    Q_OBJECT

public:
    struct Picture {
        std::shared_ptr<const commuting::Geography> geography;
        std::size_t layer = 0;
        std::vector<double> values; ///< by area, as `homeTotals` gives them
        double most = 0;            ///< the value of the darkest shade
        std::vector<bool> marked;   ///< by block; may be empty
        Tone tone = Tone::Reported;
    };

    explicit BlockMap(QWidget* parent = nullptr);

    void setPicture(Picture picture);
    const Picture& picture() const { return m_picture; }
    /// Where a block lies on the canvas.
    QPointF pixelOf(commuting::Block block) const;

Q_SIGNALS:
    void blockChosen(semblance::commuting::Block block);

protected:
    void arrange() override;
    void paintData(QPainter& painter) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Pixels to a unit of the coordinates, the same both ways.
    double scale() const;
    QRectF mapArea() const;
    QColor shade(double value) const;
    std::optional<commuting::Block> blockAt(QPointF pixel) const;
    void paintKey(QPainter& painter) const;

    Picture m_picture;
    std::vector<commuting::Block> m_placed; ///< the blocks with coordinates
    QRectF m_extent;
    double m_side = 1; ///< of a block's square, in units of the coordinates
};

} // namespace semblance
