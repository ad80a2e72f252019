#include "ui/privacy/block_map.h"

#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace semblance {

using commuting::Block;

BlockMap::BlockMap(QWidget* parent) : CanvasPlot(parent) {
    canvas()->installEventFilter(this);
    canvas()->setCursor(Qt::PointingHandCursor);
}

void BlockMap::setPicture(Picture picture) {
    m_picture = std::move(picture);
    const commuting::Geography& geography = *m_picture.geography;
    m_placed.clear();
    QPolygonF places;
    for (Block block = 0; block < geography.size(); ++block) {
        if (!isGap(geography.x(block) + geography.y(block))) {
            m_placed.push_back(block);
            places << QPointF(geography.x(block), geography.y(block));
        }
    }
    // Squares that would tile the extent, were the blocks evenly spread.
    const QRectF bounds = places.boundingRect();
    const double count = std::max(2.0, double(places.size()));
    m_side = std::max(std::sqrt(bounds.width() * bounds.height()) / (std::sqrt(count) - 1),
                      (bounds.width() + bounds.height()) / count);
    m_side = m_side > 0 ? m_side : 1;
    m_extent = bounds.adjusted(-m_side / 2, -m_side / 2, m_side / 2, m_side / 2);
    setLegend(std::vector<LegendEntry>(m_picture.marked.empty() ? 0 : 1,
                                       {tr("Workplaces"), Tone::Accent, Mark::Dot}));
    invalidate();
}

void BlockMap::arrange() {
    setAxis(0, Qt::Horizontal, {}, {});
    setAxis(0, Qt::Vertical, {}, {});
}

QRectF BlockMap::mapArea() const {
    return panelArea().adjusted(4, 0, 0, -2.0 * QFontMetrics(smallFont()).height());
}

double BlockMap::scale() const {
    return std::min(mapArea().width() / m_extent.width(), mapArea().height() / m_extent.height());
}

QPointF BlockMap::pixelOf(Block block) const {
    return mapArea().center() + scale() * QPointF(m_picture.geography->x(block) - m_extent.center().x(),
                                                  m_extent.center().y() - m_picture.geography->y(block));
}

QColor BlockMap::shade(double value) const {
    const QColor full = blend(toneColor(m_picture.tone), toneColor(Tone::Text),
                              m_picture.tone == Tone::Reported ? 0.6 : 0.15);
    return blend(blend(toneColor(Tone::Surface), toneColor(Tone::Grid), 0.5), full,
                 std::sqrt(value / std::max(m_picture.most, 1.0)));
}

void BlockMap::paintData(QPainter& painter) {
    if (m_placed.empty()) {
        return;
    }
    const Column& layer = m_picture.geography->layers()[m_picture.layer];
    std::vector<QColor> shades;
    std::ranges::transform(m_picture.values, std::back_inserter(shades),
                           [this](double value) { return shade(value); });
    const double half = std::max(m_side * scale(), 1.0) / 2;
    const QPointF origin = pixelOf(m_placed.front());
    const auto pixelAt = [&, pixels = scale(), &geography = *m_picture.geography](Block block) {
        return origin + pixels * QPointF(geography.x(block) - geography.x(m_placed.front()),
                                         geography.y(m_placed.front()) - geography.y(block));
    };
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Block block : m_placed) {
        const QPointF middle = pixelAt(block);
        painter.fillRect(QRectF(middle - QPointF(half, half), middle + QPointF(half, half)).toAlignedRect(),
                         shades[layer.codes()[block] + 1]);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toneColor(Tone::Accent));
    for (const Block block : m_placed) {
        if (!m_picture.marked.empty() && m_picture.marked[block]) {
            painter.drawEllipse(pixelAt(block), std::clamp(half / 3, 0.5, 4.0),
                                std::clamp(half / 3, 0.5, 4.0));
        }
    }
    paintKey(painter);
}

void BlockMap::paintKey(QPainter& painter) const {
    painter.setFont(smallFont());
    painter.setPen(toneColor(Tone::MutedText));
    const double height = painter.fontMetrics().height();
    QRectF place(mapArea().left() + height, mapArea().bottom() + height / 2, height, height);
    double last = -1;
    for (const double root : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const double value = std::round(root * root * m_picture.most);
        if (std::exchange(last, value) != value) {
            const QString text = root == 1 ? tr("%Ln workers", nullptr, int(value)) : formatExact(value);
            painter.fillRect(place, shade(value));
            painter.drawText(QPointF(place.right() + 4, place.top() + painter.fontMetrics().ascent()), text);
            place.translate(2 * height + painter.fontMetrics().horizontalAdvance(text), 0);
        }
    }
}

std::optional<Block> BlockMap::blockAt(QPointF pixel) const {
    if (m_placed.empty()) {
        return {};
    }
    const QPointF offset = (pixel - mapArea().center()) / scale();
    const auto distance = [&](Block block) {
        return std::max(std::abs(m_picture.geography->x(block) - m_extent.center().x() - offset.x()),
                        std::abs(m_picture.geography->y(block) - m_extent.center().y() + offset.y()));
    };
    const Block nearest = std::ranges::min(m_placed, {}, distance);
    return distance(nearest) <= m_side ? std::optional(nearest) : std::nullopt;
}

bool BlockMap::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QString text;
        if (const std::optional<Block> block = blockAt(help->pos())) {
            const Column& layer = m_picture.geography->layers()[m_picture.layer];
            text = tr("%1 %2: home to %3")
                       .arg(layer.name(), layer.textAt(*block),
                            formatExact(m_picture.values[layer.codes()[*block] + 1]));
        }
        QToolTip::showText(help->globalPos(), plainToolTip(text), canvas());
        return true;
    }
    if (event->type() == QEvent::MouseButtonRelease) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if (const std::optional<Block> block = blockAt(mouse->position());
            block && mouse->button() == Qt::LeftButton) {
            Q_EMIT blockChosen(*block);
        }
    }
    return false;
}

} // namespace semblance
