#include "ui/plots/grid_map.h"

#include "ui/plots/color_ramps.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace semblance {
namespace {

constexpr double margin = 10;
constexpr double keyHeight = 64;

} // namespace

QString distanceText(double metres) {
    return metres < 1000 ? GridMap::tr("%1 m").arg(formatExact(metres))
                         : GridMap::tr("%1 km").arg(formatExact(metres / 1000));
}

GridMap::GridMap(QWidget* parent) : Plot(parent) {
    setCanvas(new QWidget);
    canvas()->installEventFilter(this);
}

void GridMap::setSquares(std::vector<Square> squares, double metres, Key key) {
    m_squares = std::move(squares);
    m_metres = metres;
    m_key = key;
    m_extent = {};
    for (const Square& square : m_squares) {
        m_extent |= QRect(square.place, QSize(1, 1));
    }
    invalidate();
}

QRectF GridMap::areaOf(QPoint place) const {
    const QSizeF room = QSizeF(canvas()->size()) - QSizeF(2 * margin, margin + keyHeight);
    const double side = std::min(room.width() / m_extent.width(), room.height() / m_extent.height());
    const QSizeF spare = (room - side * QSizeF(m_extent.size())) / 2;
    return {margin + spare.width() + side * (place.x() - m_extent.left()),
            margin + spare.height() + side * (m_extent.bottom() - place.y()), side, side};
}

QColor GridMap::colorAt(double share) const {
    ColorRamp stops = m_key.diverging ? divergingRamp() : risingRamp();
    if (m_key.diverging) {
        stops[1] = toneColor(Tone::Grid); // or a square with no difference would look like no square
    }
    const float at = 2 * float(std::clamp(share, 0.0, 1.0));
    const QColor& from = stops[at < 1 ? 0 : 1];
    const QColor& to = stops[at < 1 ? 1 : 2];
    const float part = at < 1 ? at : at - 1;
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), part),
                            std::lerp(from.greenF(), to.greenF(), part),
                            std::lerp(from.blueF(), to.blueF(), part));
}

void GridMap::drawKey(QPainter& painter, QRectF map) const {
    painter.setFont(smallFont());
    const double line = painter.fontMetrics().height();
    const double width = std::min(canvas()->width() - 2 * margin, 300.0);
    const QRectF bar((canvas()->width() - width) / 2, map.bottom() + line + 14, width, 8);
    QLinearGradient colors(bar.topLeft(), bar.topRight());
    painter.setPen(toneColor(Tone::MutedText));
    for (const auto& [share, alignment] :
         {std::pair(0.0, Qt::AlignLeft), std::pair(0.5, Qt::AlignHCenter), std::pair(1.0, Qt::AlignRight)}) {
        colors.setColorAt(share, colorAt(share));
        const double value = std::lerp(m_key.least, m_key.most, share);
        painter.drawText(QRectF(bar.left(), bar.bottom() + 2, width, line), alignment,
                         m_key.percent ? formatPercent(value) : formatNumber(value, 3));
    }
    painter.fillRect(bar, colors);

    const int squares = m_extent.width() >= 20 ? 5 : 1;
    const QRectF scale(map.left(), map.bottom() + 4 + line / 2, squares * map.width() / m_extent.width(), 2);
    painter.fillRect(scale, toneColor(Tone::MutedText));
    painter.drawText(QRectF(scale.right() + 5, map.bottom() + 4, width, line), Qt::AlignLeft,
                     distanceText(squares * m_metres));
}

void GridMap::drawCanvas(QPainter& painter) {
    painter.fillRect(canvas()->rect(), toneColor(Tone::Surface));
    if (m_squares.empty()) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    const double range = m_key.most - m_key.least;
    for (const Square& square : m_squares) {
        const QRectF area = areaOf(square.place);
        if (isGap(square.value)) {
            const double inset = area.width() * 0.38;
            painter.fillRect(area.adjusted(inset, inset, -inset, -inset), toneColor(Tone::Border));
        } else {
            painter.fillRect(area, colorAt(range > 0 ? (square.value - m_key.least) / range : 0.5));
        }
    }
    drawKey(painter, areaOf(m_extent.topLeft()) | areaOf(m_extent.bottomRight()));
}

bool GridMap::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Paint) {
        QPainter painter(canvas());
        drawCanvas(painter);
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto square = std::ranges::find_if(
            m_squares, [&](const Square& each) { return areaOf(each.place).contains(help->pos()); });
        QToolTip::showText(help->globalPos(),
                           square == m_squares.end() ? QString() : plainToolTip(square->about), canvas());
        return true;
    }
    return false;
}

} // namespace semblance
