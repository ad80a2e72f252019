#include "ui/plots/scatter_matrix.h"

#include "ui/plots/cell_cursor.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace semblance {

ScatterMatrix::ScatterMatrix(QWidget* parent) : CanvasPlot(parent) {
    canvas()->installEventFilter(this);
    canvas()->setCursor(Qt::PointingHandCursor);
    // The first row is that of the second item.
    m_cursor = new CellCursor(canvas(), [this](QPoint place) -> std::optional<CellCursor::Cell> {
        const auto pair = std::ranges::find(m_pairs, place + QPoint(0, 1));
        if (pair == m_pairs.end()) {
            return {};
        }
        return {{panelArea(int(pair - m_pairs.begin())),
                 Plot::tr("%1 against %2").arg(m_items[pair->y()].name, m_items[pair->x()].name)}};
    });
    connect(m_cursor, &CellCursor::needsDrawing, this, &ScatterMatrix::redrawOverlay);
    connect(m_cursor, &CellCursor::chosen, this,
            [this](QPoint place) { Q_EMIT pairChosen(place.x(), place.y() + 1); });
}

void ScatterMatrix::setData(std::vector<Item> items, std::vector<Layer> layers) {
    m_items = std::move(items);
    m_layers = std::move(layers);
    m_pairs.clear();
    std::vector<QPoint> places;
    for (int y = 1; y < int(m_items.size()); ++y) {
        for (int x = 0; x < y; ++x) {
            m_pairs.emplace_back(x, y);
            places.emplace_back(x, y - 1);
        }
    }
    setPanels(places);

    std::vector<LegendEntry> legend;
    for (const Layer& layer : m_layers) {
        legend.push_back({layer.label, layer.tone, Mark::Dot});
    }
    if (std::ranges::any_of(m_layers, [](const Layer& layer) { return !layer.failing.empty(); })) {
        legend.push_back({tr("Failing"), Tone::Failing, Mark::Cross});
    }
    setLegend(std::move(legend));
}

void ScatterMatrix::arrange() {
    const int side = int(m_items.size()) - 1;
    const QFontMetrics metrics(smallFont());
    for (int panel = 0; panel < int(m_pairs.size()); ++panel) {
        for (const Qt::Orientation orientation : {Qt::Horizontal, Qt::Vertical}) {
            const bool across = orientation == Qt::Horizontal;
            const QPoint pair = m_pairs[panel];
            const Item& item = m_items[across ? pair.x() : pair.y()];
            const bool outer = across ? pair.y() == side : pair.x() == 0;
            std::vector<Tick> ticks = item.scale.ticks(tickRoom(orientation) / side);
            for (Tick& tick : ticks) {
                tick.label = outer && tick.position < 0.93 ? tick.label : QString();
            }
            const int room = ((across ? canvas()->width() : canvas()->height()) - 50) / side - 6;
            setAxis(panel, orientation,
                    outer ? metrics.elidedText(item.name, Qt::ElideMiddle, room) : QString(), ticks);
        }
    }
}

void ScatterMatrix::paintData(QPainter& painter) {
    for (int panel = 0; panel < int(m_pairs.size()); ++panel) {
        const QPoint pair = m_pairs[panel];
        drawZeroStrips(painter, panelTransform(panel), m_items[pair.x()].scale, m_items[pair.y()].scale);
        for (const Layer& layer : m_layers) {
            const PointCloud cloud{layer.items[pair.x()], layer.items[pair.y()]};
            cloud.draw(painter, panelArea(panel), toneColor(layer.tone));
            cloud.drawCrosses(painter, panelArea(panel), toneColor(Tone::Failing), layer.failing);
        }
    }
}

void ScatterMatrix::paintOverlay(QPainter& painter) {
    m_cursor->draw(painter);
}

bool ScatterMatrix::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::MouseButtonRelease) {
        return false;
    }
    const auto* mouse = static_cast<QMouseEvent*>(event);
    for (int panel = 0; panel < int(m_pairs.size()); ++panel) {
        if (mouse->button() == Qt::LeftButton && panelArea(panel).contains(mouse->position())) {
            Q_EMIT pairChosen(m_pairs[panel].x(), m_pairs[panel].y());
            break;
        }
    }
    return false;
}

} // namespace semblance
