#include "ui/plots/point_cloud.h"

#include "core/base/stretches.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <array>

namespace semblance {
namespace {

/// Square cells of about `pixels` over an area, row by row from the top.
struct Grid {
    int columns;
    int rows;

    Grid(const QRectF& area, double pixels)
        : columns(std::max(1, int(area.width() / pixels))), rows(std::max(1, int(area.height() / pixels))) {}

    std::size_t size() const { return std::size_t(columns) * rows; }
    /// `size()` for a point with a gap.
    int cell(float x, float y) const {
        // The order of the arguments turns a gap into a number.
        const int row = int(std::min(float(rows - 1), (1 - y) * float(rows)));
        const int column = int(std::min(float(columns - 1), x * float(columns)));
        return std::isunordered(x, y) ? rows * columns : row * columns + column;
    }
};

/// An image in one colour whose bytes are its opacity.
QImage emptyMask(QSize size, const QColor& color) {
    QImage mask(size, QImage::Format_Indexed8);
    QList<QRgb> colors(256);
    for (int alpha = 0; alpha < 256; ++alpha) {
        colors[alpha] = qRgba(color.red(), color.green(), color.blue(), alpha);
    }
    mask.setColorTable(colors);
    mask.fill(0);
    return mask;
}

struct Marker {
    enum class Shape : std::uint8_t { Dot, Cross, Ring };

    Shape shape;
    double radius;
    double opacity = 1;

    void draw(QPainter& painter, QColor color, std::span<const QPointF> points) const {
        color.setAlphaF(float(opacity));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(shape == Shape::Dot ? QPen(Qt::NoPen)
                                           : QPen(color, shape == Shape::Ring ? 1.8 : 1.25));
        painter.setBrush(shape == Shape::Dot ? QBrush(color) : QBrush());
        for (const QPointF point : points) {
            if (shape == Shape::Cross) {
                painter.drawLine(point - QPointF(radius, radius), point + QPointF(radius, radius));
                painter.drawLine(point - QPointF(radius, -radius), point + QPointF(radius, -radius));
            } else {
                painter.drawEllipse(point, radius, radius);
            }
        }
    }

    /// On a screen the marker is drawn once and copied, which is some thirty times faster.
    void stamp(QPainter& painter, const QColor& color, std::span<const QPointF> points) const {
        if (points.size() < 100 || painter.paintEngine()->type() != QPaintEngine::Raster) {
            return draw(painter, color, points);
        }
        const double ratio = painter.device()->devicePixelRatioF();
        const int side = 2 * int(std::ceil((radius + 0.6) * ratio));
        QImage sprite(side, side, QImage::Format_Alpha8);
        sprite.fill(0);
        {
            QPainter small(&sprite);
            small.translate(side / 2.0, side / 2.0);
            small.scale(ratio, ratio);
            const QPointF origin;
            draw(small, Qt::black, {&origin, 1});
        }
        const QRect box =
            QPolygonF(QList<QPointF>(points.begin(), points.end())).boundingRect().toAlignedRect();
        QImage mask = emptyMask(box.size() * ratio + QSize(side + 2, side + 2), color);
        uchar* const bytes = mask.bits();
        const qsizetype stride = mask.bytesPerLine();
        const uchar* const spriteBytes = sprite.constBits();
        const qsizetype spriteStride = sprite.bytesPerLine();
        for (const QPointF point : points) {
            const QPoint corner = ((point - box.topLeft()) * ratio).toPoint();
            for (int line = 0; line < side; ++line) {
                const uchar* __restrict from = spriteBytes + line * spriteStride;
                uchar* __restrict to = bytes + (corner.y() + line) * stride + corner.x();
                for (int at = 0; at < side; ++at) {
                    to[at] = uchar(to[at] + ((from[at] * (256 - to[at])) >> 8));
                }
            }
        }
        mask.setDevicePixelRatio(ratio);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawImage(box.topLeft() - QPointF(side, side) / (2 * ratio), mask);
        painter.setRenderHint(QPainter::Antialiasing);
    }
};

QPointF pixelOf(const QRectF& area, float x, float y) {
    return {area.left() + x * area.width(), area.bottom() - y * area.height()};
}

/// One point for each cell that holds any of the rows.
std::vector<QPointF> thinned(const PointCloud& cloud, const QRectF& area, std::span<const Row> rows) {
    const Grid grid(area, rows.size() > 2000 ? 4 : 1);
    std::vector<char> taken(grid.size() + 1);
    taken.back() = 1;
    std::vector<QPointF> points;
    const float* xs = cloud.x->data();
    const float* ys = cloud.y->data();
    for (const Row row : rows) {
        if (row < cloud.x->size() && !std::exchange(taken[grid.cell(xs[row], ys[row])], 1)) {
            points.push_back(pixelOf(area, xs[row], ys[row]));
        }
    }
    return points;
}

PointCloud::Cells countedOn(Grid grid, std::span<const float> xs, std::span<const float> ys) {
    const auto countPart = [&, grid](std::size_t first, std::size_t end) {
        std::vector<std::uint32_t> counts(grid.size() + 1);
        std::vector<Row> last(grid.size() + 1);
        std::array<int, 512> cells{};
        for (; first < end; first += cells.size()) {
            const std::size_t count = std::min(cells.size(), end - first);
            for (std::size_t at = 0; at < count; ++at) {
                cells[at] = grid.cell(xs[first + at], ys[first + at]);
            }
            for (std::size_t at = 0; at < count; ++at) {
                ++counts[cells[at]];
                last[cells[at]] = Row(first + at);
            }
        }
        return PointCloud::Cells{{grid.columns, grid.rows}, std::move(counts), std::move(last)};
    };
    // Long stretches, as each has a grid of its own.
    std::vector<PointCloud::Cells> parts = mapStretches(xs.size(), countPart, 1U << 20U);
    PointCloud::Cells& sum = parts.front();
    for (const PointCloud::Cells& part : std::span(parts).subspan(1)) {
        std::ranges::transform(sum.counts, part.counts, sum.counts.begin(), std::plus());
        std::ranges::transform(sum.last, part.last, sum.last.begin(), std::ranges::max);
    }
    return std::move(sum);
}

/// For each cell, the mean count around it, weighted 1-2-1 both ways and times 16.
std::vector<std::uint32_t> smoothed(const std::vector<std::uint32_t>& counts, const Grid& grid) {
    std::vector<std::uint32_t> sums(grid.size());
    for (int row = 0; row < grid.rows; ++row) {
        for (int near = std::max(row - 1, 0); near <= std::min(row + 1, grid.rows - 1); ++near) {
            const std::uint32_t* from = &counts[std::size_t(near) * grid.columns];
            std::uint32_t* to = &sums[std::size_t(row) * grid.columns];
            for (int column = 0; column < grid.columns; ++column) {
                const std::uint32_t sum = 2 * from[column] + (column > 0 ? from[column - 1] : 0) +
                                          (column + 1 < grid.columns ? from[column + 1] : 0);
                to[column] += near == row ? 2 * sum : sum;
            }
        }
    }
    return sums;
}

} // namespace

void PointCloud::draw(QPainter& painter, const QRectF& area, const QColor& color) const {
    const std::span<const float> xs = *x;
    const std::span<const float> ys = *y;
    const double room = area.width() * area.height();
    std::vector<QPointF> dots;
    if (double(xs.size()) <= std::max(room / 25, 1000.0)) {
        for (std::size_t row = 0; row < xs.size(); ++row) {
            if (!std::isnan(xs[row] + ys[row])) {
                dots.push_back(pixelOf(area, xs[row], ys[row]));
            }
        }
        const double radius = std::clamp(0.2 * std::sqrt(room / double(xs.size() + 1)), 1.2, 3.0);
        return Marker{Marker::Shape::Dot, radius, xs.size() < 200 ? 0.8 : 0.55}.stamp(painter, color, dots);
    }

    const Grid grid(area, 2);
    if (cells->size != QSize(grid.columns, grid.rows)) {
        *cells = countedOn(grid, xs, ys);
    }
    const auto& [size, counts, last] = *cells;
    constexpr std::uint32_t crowded = 14;
    const std::vector<std::uint32_t> density = smoothed(counts, grid);
    const double peak = std::log(std::max(*std::ranges::max_element(density), 8 * crowded) / double(crowded));
    QImage shade = emptyMask({grid.columns, grid.rows}, color);
    for (int row = 0; row < grid.rows; ++row) {
        uchar* line = shade.scanLine(row);
        for (int column = 0; column < grid.columns; ++column) {
            const std::size_t cell = std::size_t(row) * grid.columns + column;
            if (density[cell] >= crowded) {
                line[column] = uchar(95 + 150 * std::log(density[cell] / double(crowded)) / peak);
            }
            // A pile of equal records is crowded too, but must not shrink to a speck.
            if (counts[cell] > 0 && (density[cell] < crowded || density[cell] < 6 * counts[cell])) {
                dots.push_back(pixelOf(area, xs[last[cell]], ys[last[cell]]));
            }
        }
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, shade.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    Marker{Marker::Shape::Dot, room > 60000 ? 1.4 : 1.1, 0.45}.stamp(painter, color, dots);
}

void PointCloud::drawCrosses(QPainter& painter, const QRectF& area, const QColor& color,
                             std::span<const Row> rows) const {
    const double radius = area.width() * area.height() > 60000 ? 2.4 : 1.7;
    Marker{Marker::Shape::Cross, radius, 0.9}.stamp(painter, color, thinned(*this, area, rows));
}

void PointCloud::drawRings(QPainter& painter, const QRectF& area, const QColor& color,
                           std::span<const Row> rows) const {
    Marker{Marker::Shape::Ring, rows.size() > 20 ? 3.2 : 6}.stamp(painter, color, thinned(*this, area, rows));
}

std::vector<Row> PointCloud::rowsIn(const QRectF& positions) const {
    std::vector<Row> rows;
    for (std::size_t row = 0; row < x->size(); ++row) {
        if ((*x)[row] >= positions.left() && (*x)[row] <= positions.right() && (*y)[row] >= positions.top() &&
            (*y)[row] <= positions.bottom()) {
            rows.push_back(Row(row));
        }
    }
    return rows;
}

void drawZeroStrips(QPainter& painter, const QTransform& toPixels, const AxisScale& x, const AxisScale& y) {
    QColor shade = toneColor(Tone::Text);
    shade.setAlphaF(0.055F);
    painter.fillRect(toPixels.mapRect(QRectF(x.zeroStrip().from, 0, x.zeroStrip().width(), 1)), shade);
    painter.fillRect(toPixels.mapRect(QRectF(0, y.zeroStrip().from, 1, y.zeroStrip().width())), shade);
}

} // namespace semblance
