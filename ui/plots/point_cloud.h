#pragma once

#include "ui/plots/plot.h"

// Draws points by the million. They are given as positions on the axes, with NaN for a gap.

namespace semblance {

struct PointCloud {
    Positions x;
    Positions y;

    /// What was counted for the last drawing, which copies share. Only the thread that draws may touch it.
    struct Cells {
        QSize size;
        std::vector<std::uint32_t> counts;
        std::vector<Row> last; ///< a row in each
    };
    std::shared_ptr<Cells> cells = std::make_shared<Cells>();

    /// A dot for each point. If they are too many for the area, crowded parts are shaded by density, and
    /// only the points that stand apart are dots.
    void draw(QPainter& painter, const QRectF& area, const QColor& color) const;
    /// A cross on each of these rows. Those within a few pixels of each other share one.
    void drawCrosses(QPainter& painter, const QRectF& area, const QColor& color,
                     std::span<const Row> rows) const;
    void drawRings(QPainter& painter, const QRectF& area, const QColor& color,
                   std::span<const Row> rows) const;
    std::vector<Row> rowsIn(const QRectF& positions) const;
};

/// Shades the strips that hold the zeros.
void drawZeroStrips(QPainter& painter, const QTransform& toPixels, const AxisScale& x, const AxisScale& y);

} // namespace semblance
