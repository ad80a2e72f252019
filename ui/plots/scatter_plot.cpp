#include "ui/plots/scatter_plot.h"

#include "ui/plots/limit_editor.h"
#include "ui/widgets/access.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace semblance {
namespace {

constexpr int curvePoints = 96;
constexpr double nearEdge = 1e-9;

double along(const AxisScale::Zone& zone, int step) {
    return zone.from + nearEdge + (zone.width() - 2 * nearEdge) * step / curvePoints;
}

} // namespace

ScatterPlot::ScatterPlot(QWidget* parent) : CanvasPlot(parent) {
    // The filter that is installed last comes first, so a limit is grabbed before a brush begins.
    canvas()->installEventFilter(this);
    m_editor = new LimitEditor(canvas(), canvas(),
                               {.rising = {0, -1},
                                .area = [this] { return panelArea(); },
                                .valueAt = [this](QPointF pixel) { return ratioAt(pixel); },
                                .anchorOf = [this](double ratio) { return anchorOf(ratio); }});
    connect(m_editor, &LimitEditor::needsDrawing, this, &ScatterPlot::redrawOverlay);
    connect(m_editor, &LimitEditor::moved, this, &ScatterPlot::bandMoved);
    connect(m_editor, &LimitEditor::finished, this, &ScatterPlot::bandChanged);
}

void ScatterPlot::setData(const AxisScale& x, const AxisScale& y, std::vector<PointLayer> layers) {
    if (x != m_x || y != m_y) {
        m_layers.clear();
    }
    m_x = x;
    m_y = y;
    m_brush = {};
    m_highlight.clear();
    setLayers(std::move(layers));
}

void ScatterPlot::setLayers(std::vector<PointLayer> layers) {
    std::vector<Layer> next;
    for (PointLayer& points : layers) {
        const auto known = std::ranges::find_if(m_layers, [&points](const Layer& each) {
            return each.points.x == points.x && each.points.y == points.y;
        });
        PointCloud cloud = points.placed.x ? points.placed
                           : known != m_layers.end()
                               ? known->cloud
                               : PointCloud{m_x.place(points.x.numbers()), m_y.place(points.y.numbers())};
        next.push_back({std::move(points), std::move(cloud)});
    }
    m_layers = std::move(next);
    updateLegend();
}

void ScatterPlot::setBand(const std::optional<Band>& band) {
    const std::optional<Band> before = m_editor->limits();
    m_editor->setLimits(band);
    if (band.has_value() != before.has_value() || !isVisible()) {
        updateLegend();
    } else if (band != before) {
        redrawOverlay();
    }
}

std::optional<Band> ScatterPlot::band() const {
    return m_editor->limits();
}

void ScatterPlot::setBandEditable(bool editable) {
    m_editor->setEnabled(editable);
    invalidate();
}

void ScatterPlot::setImpliedBounds(const Band& bounds) {
    m_implied = bounds;
    updateLegend();
}

void ScatterPlot::setLine(std::optional<double> slope, const QString& label) {
    m_slope = slope;
    m_slopeLabel = label;
    updateLegend();
}

void ScatterPlot::allowBrushing() {
    m_brushable = true;
    canvas()->setFocusPolicy(Qt::TabFocus);
    canvas()->setAccessibleDescription(
        tr("The arrow keys move a box that selects records. With Shift they change its size."));
}

bool ScatterPlot::brushByKey(const QKeyEvent& event) {
    constexpr double stride = 0.025;
    const QPointF step = QPointF(arrowStep(event).x(), -arrowStep(event).y()) * stride;
    QRectF box = m_brush;
    if (event.key() == Qt::Key_Escape && !box.isNull()) {
        box = {};
    } else if (step.isNull()) {
        return false;
    } else if (box.isNull()) {
        box = {0.4, 0.4, 0.2, 0.2};
    } else if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        box.setSize({std::clamp(box.width() + step.x(), stride, 1.0),
                     std::clamp(box.height() + step.y(), stride, 1.0)});
    } else {
        const QPointF centre = box.center() + step;
        box.moveCenter({std::clamp(centre.x(), 0.0, 1.0), std::clamp(centre.y(), 0.0, 1.0)});
    }
    setBrush(box);
    Q_EMIT brushed();
    return true;
}

void ScatterPlot::setBrush(const QRectF& brush) {
    m_brush = brush;
    redrawOverlay();
}

std::vector<Row> ScatterPlot::brushedRows(std::size_t layer) const {
    return m_brush.isNull() || layer >= m_layers.size() ? std::vector<Row>()
                                                        : m_layers[layer].cloud.rowsIn(m_brush);
}

void ScatterPlot::setHighlight(std::vector<Row> rows, std::size_t layer) {
    m_highlight = std::move(rows);
    m_highlightLayer = layer;
    redrawOverlay();
}

QPointF ScatterPlot::pixelAt(double x, double y) {
    flush();
    return panelTransform().map(QPointF(m_x.position(x), m_y.position(y)));
}

void ScatterPlot::updateLegend() {
    std::vector<LegendEntry> legend;
    bool failures = false;
    for (const Layer& each : m_layers) {
        legend.push_back({each.points.label, each.points.tone, Mark::Dot});
        failures = failures || !each.points.failing.empty() || (each.points.outside && band());
    }
    if (failures) {
        legend.push_back({tr("Failing"), Tone::Failing, Mark::Cross});
    }
    if (band()) {
        legend.push_back({tr("Allowed"), Tone::Band, Mark::Box});
    }
    if (m_implied != Band()) {
        legend.push_back({tr("Implied"), Tone::Warning, Mark::Dashes});
    }
    if (m_slope) {
        legend.push_back({m_slopeLabel, Tone::Text, Mark::Line});
    }
    setLegend(std::move(legend));
}

void ScatterPlot::arrange() {
    setAxis(0, Qt::Horizontal, axisTitle(Qt::Horizontal), m_x.ticks(tickRoom(Qt::Horizontal)));
    setAxis(0, Qt::Vertical, axisTitle(Qt::Vertical), m_y.ticks(tickRoom(Qt::Vertical)));
}

QPolygonF ScatterPlot::ray(double slope, const AxisScale::Zone& zone) const {
    if (!std::isfinite(slope) || zone.width() <= 0) {
        return {};
    }
    double from = m_x.value(along(zone, 0));
    double to = m_x.value(along(zone, curvePoints));
    if (slope != 0) {
        const AxisScale::Zone target = slope * (from + to) > 0 ? m_y.positiveZone() : m_y.negativeZone();
        const auto [least, most] =
            std::minmax({m_y.value(along(target, 0)) / slope, m_y.value(along(target, curvePoints)) / slope});
        from = std::max(from, least);
        to = std::min(to, most);
        if (target.width() <= 0 || from >= to) {
            return {};
        }
    }
    const AxisScale::Zone visible{m_x.position(from), m_x.position(to)};
    QPolygonF points;
    // On axes of one kind the line is straight.
    for (int step = 0; step <= curvePoints; step += m_x.isLog() == m_y.isLog() ? curvePoints : 1) {
        const double at = along(visible, step);
        points << QPointF(at, m_y.position(slope * m_x.value(at)));
    }
    return panelTransform().map(points);
}

double ScatterPlot::ratioAt(QPointF pixel) const {
    const QPointF at = panelTransform().inverted().map(pixel);
    const double least = std::min(m_x.positiveZone().from + 0.002, 1.0);
    return m_y.value(std::clamp(at.y(), -0.02, 1.02)) / m_x.value(std::clamp(at.x(), least, 1.0));
}

QPointF ScatterPlot::anchorOf(double ratio) const {
    const QPolygonF line = ray(ratio, m_x.positiveZone());
    if (line.size() == 2) {
        return line.front() + 0.86 * (line.back() - line.front());
    }
    if (!line.isEmpty()) {
        return line[line.size() * 6 / 7];
    }
    const bool above = ratio > ratioAt(panelArea().center());
    return panelTransform().map(above ? QPointF(m_x.positiveZone().from + 0.1, 0.97)
                                      : QPointF(0.9, m_y.positiveZone().from + 0.03));
}

void ScatterPlot::paintData(QPainter& painter) {
    drawZeroStrips(painter, panelTransform(), m_x, m_y);
    for (const Layer& each : m_layers) {
        each.cloud.draw(painter, panelArea(), toneColor(each.points.tone));
    }
    for (const Layer& each : m_layers) {
        each.cloud.drawCrosses(painter, panelArea(), toneColor(Tone::Failing), each.points.failing);
    }
    painter.setClipRect(panelArea());
    if (m_slope) {
        painter.setPen(QPen(toneColor(Tone::Text), 1.2));
        painter.drawPolyline(ray(*m_slope, m_x.negativeZone()));
        painter.drawPolyline(ray(*m_slope, m_x.positiveZone()));
    }
    painter.setPen(QPen(toneColor(Tone::Warning), 1.3, Qt::DashLine));
    painter.drawPolyline(ray(m_implied.lower, m_x.positiveZone()));
    painter.drawPolyline(ray(m_implied.upper, m_x.positiveZone()));
}

void ScatterPlot::paintBand(QPainter& painter, const Band& band) const {
    const AxisScale::Zone zone = m_x.positiveZone();
    QPolygonF outline;
    for (int step = 0; step <= curvePoints && zone.width() > 0; ++step) {
        const double at = along(zone, step);
        const double bottom =
            band.lower == 0 && m_y.isLog() ? m_y.zeroStrip().from : m_y.position(band.lower * m_x.value(at));
        outline.prepend({at, std::clamp(bottom, 0.0, 1.0)});
        outline.append({at, std::clamp(m_y.position(band.upper * m_x.value(at)), 0.0, 1.0)});
    }
    QColor wash = toneColor(Tone::Band);
    wash.setAlphaF(0.09F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawPolygon(panelTransform().map(outline));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(toneColor(Tone::Band), 1.6));
    painter.drawPolyline(ray(band.lower, zone));
    painter.drawPolyline(ray(band.upper, zone));
}

void ScatterPlot::paintOverlay(QPainter& painter) {
    painter.setClipRect(panelArea().adjusted(-3, -3, 3, 3));
    if (const std::optional<Band> limits = band()) {
        for (const auto& [points, cloud] : m_layers) {
            if (points.outside) {
                cloud.drawCrosses(painter, panelArea(), toneColor(Tone::Failing),
                                  points.outside->of(*limits));
            }
        }
        paintBand(painter, *limits);
    }
    if (m_highlightLayer < m_layers.size() && !m_highlight.empty()) {
        m_layers[m_highlightLayer].cloud.drawRings(painter, panelArea(), toneColor(Tone::Accent),
                                                   m_highlight);
    }
    if (!m_brush.isNull()) {
        QColor wash = toneColor(Tone::Accent);
        painter.setPen(QPen(wash, 1));
        wash.setAlphaF(0.12F);
        painter.setBrush(wash);
        painter.drawRect(panelTransform().mapRect(m_brush));
    }
    m_editor->drawHandles(painter);
}

bool ScatterPlot::eventFilter(QObject*, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress) {
        return m_brushable && brushByKey(*static_cast<QKeyEvent*>(event));
    }
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease) {
        return false;
    }
    const auto* mouse = static_cast<QMouseEvent*>(event);
    if (type == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton && m_brushable) {
        m_brushStart = mouse->position();
    }
    if (!m_brushStart) {
        return false;
    }
    const QTransform toPositions = panelTransform().inverted();
    const QRectF drawn = QRectF(*m_brushStart, mouse->position()).normalized();
    if (type != QEvent::MouseButtonRelease) {
        setBrush(toPositions.mapRect(drawn));
        return true;
    }
    // A click picks the points under the pointer, or else clears the brush.
    const bool click = drawn.width() + drawn.height() < 4;
    const QRectF chosen = toPositions.mapRect(click ? drawn.adjusted(-4, -4, 4, 4) : drawn);
    const bool empty = click && std::ranges::all_of(m_layers, [&chosen](const Layer& each) {
                           return each.cloud.rowsIn(chosen).empty();
                       });
    m_brushStart.reset();
    setBrush(empty ? QRectF() : chosen);
    Q_EMIT brushed();
    return true;
}

} // namespace semblance
