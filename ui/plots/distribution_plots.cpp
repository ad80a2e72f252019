#include "ui/plots/distribution_plots.h"

#include "ui/plots/limit_editor.h"
#include "ui/plots/point_cloud.h"

#include <QAreaSeries>
#include <QLineSeries>
#include <QPainter>

#include <algorithm>
#include <numeric>

namespace semblance {
namespace {

std::vector<Tick> percentTicks(double top, int most) {
    std::vector<Tick> ticks = AxisScale::linear(0, 100 * top).ticks(most);
    for (Tick& tick : ticks) {
        tick.label = HistogramPlot::tr("%1%").arg(tick.label);
    }
    return ticks;
}

} // namespace

Distribution::Distribution(QString name, Tone color, const AxisScale& scale, std::span<const double> values,
                           std::span<const double> weights)
    : label(std::move(name)), tone(color), before(AxisScale::slices + 1) {
    const std::vector<double> counts = scale.count(values, weights);
    std::partial_sum(counts.begin(), counts.end(), before.begin() + 1);
}

double Distribution::shareBefore(double position) const {
    const auto slice = std::size_t(std::lround(std::clamp(position, 0.0, 1.0) * AxisScale::slices));
    return before.back() > 0 ? before[slice] / before.back() : 0;
}

double Distribution::positionOf(double share) const {
    const auto end = std::ranges::lower_bound(before, share * before.back());
    return (double(end - before.begin()) - 0.5) / AxisScale::slices;
}

HistogramPlot::HistogramPlot(QWidget* parent) : ChartPlot(parent) {
    m_editor = new LimitEditor(
        canvas(), surface(),
        {.rising = {1, 0},
         .area = [this] { return plotArea(); },
         .valueAt =
             [this](QPointF pixel) {
                 return m_scale.value(std::clamp(plotTransform().inverted().map(pixel).x(), -0.02, 1.02));
             },
         .anchorOf = [this](double value) { return QPointF(pixelOf(value), plotArea().top() + 12); }});
    connect(m_editor, &LimitEditor::needsDrawing, surface(), qOverload<>(&QWidget::update));
    connect(m_editor, &LimitEditor::moved, this, &HistogramPlot::limitsMoved);
    connect(m_editor, &LimitEditor::finished, this, &HistogramPlot::limitsChanged);
}

int HistogramPlot::binsFor(std::size_t records) {
    // Rice's rule, with some bars to spare for the empty stretches that outliers leave.
    return std::clamp(int(3 * std::cbrt(double(records))), 10, 70);
}

void HistogramPlot::setData(const AxisScale& scale, std::vector<Distribution> distributions, int bins) {
    m_scale = scale;
    m_distributions = std::move(distributions);
    m_edges = scale.binEdges(
        bins > 0 ? bins
                 : binsFor(m_distributions.empty() ? 0 : std::size_t(m_distributions[0].before.back())));
    m_reach = 0;
    std::vector<LegendEntry> legend;
    for (const Distribution& each : m_distributions) {
        legend.push_back({each.label, each.tone, Mark::Box});
    }
    setLegend(std::move(legend));
}

QList<QPointF> HistogramPlot::outline(const Distribution& distribution) const {
    QList<QPointF> points{{m_edges.front(), 0}};
    for (std::size_t bin = 0; bin + 1 < m_edges.size(); ++bin) {
        const double share =
            distribution.shareBefore(m_edges[bin + 1]) - distribution.shareBefore(m_edges[bin]);
        points << QPointF(m_edges[bin], share) << QPointF(m_edges[bin + 1], share);
    }
    return points << QPointF(m_edges.back(), 0);
}

double HistogramPlot::peak() const {
    double highest = 0;
    for (const Distribution& each : m_distributions) {
        for (const QPointF point : outline(each)) {
            highest = std::max(highest, point.y());
        }
    }
    return highest;
}

double HistogramPlot::top() const {
    return std::max({peak(), m_reach, 0.01}) * 1.12;
}

void HistogramPlot::reachUpTo(double share) {
    m_reach = share;
    invalidate();
}

void HistogramPlot::setLimits(const std::optional<Band>& limits) {
    m_editor->setLimits(limits);
    surface()->update();
}

std::optional<Band> HistogramPlot::limits() const {
    return m_editor->limits();
}

void HistogramPlot::setLimitsEditable(bool editable) {
    m_editor->setEnabled(editable);
    surface()->update();
}

void HistogramPlot::setImpliedBounds(const Band& bounds) {
    m_implied = bounds;
    surface()->update();
}

double HistogramPlot::pixelOf(double value) const {
    return plotArea().left() + std::clamp(m_scale.position(value), 0.0, 1.0) * plotArea().width();
}

QPointF HistogramPlot::pixelAt(double value) {
    flush();
    return {pixelOf(value), plotArea().center().y()};
}

void HistogramPlot::arrange() {
    const double height = top();
    setAxis(Qt::Horizontal, m_scale);
    setAxis(Qt::Vertical, percentTicks(height, tickRoom(Qt::Vertical)));
    for (const Distribution& each : m_distributions) {
        auto* area = new QAreaSeries;
        auto* line = new QLineSeries(area);
        line->replace(QTransform::fromScale(1, 1 / height).map(QPolygonF(outline(each))));
        area->setUpperSeries(line);
        QColor color = toneColor(each.tone);
        area->setPen(QPen(color, 1));
        color.setAlphaF(m_distributions.size() > 1 ? 0.35F : 0.55F);
        area->setBrush(color);
        addSeries(area);
    }
}

void HistogramPlot::paintOverlay(QPainter& painter) {
    const QRectF area = plotArea();
    const auto drawLimit = [&](double value) {
        if (const double at = m_scale.position(value); std::isfinite(value) && at >= 0 && at <= 1) {
            painter.drawLine(QLineF(pixelOf(value), area.top(), pixelOf(value), area.bottom()));
        }
    };
    drawZeroStrips(painter, plotTransform(), m_scale, {});
    painter.setPen(QPen(toneColor(Tone::Warning), 1.3, Qt::DashLine));
    drawLimit(m_implied.lower);
    drawLimit(m_implied.upper);

    const std::optional<Band> allowed = limits();
    if (!allowed) {
        return;
    }
    // A limit at zero allows the zeros, and so all of their strip.
    const double halfStrip = m_scale.zeroStrip().width() * area.width() / 2;
    const double left = pixelOf(allowed->lower) - (allowed->lower == 0 ? halfStrip : 0);
    const double right = pixelOf(allowed->upper) + (allowed->upper == 0 ? halfStrip : 0);
    QColor wash = toneColor(Tone::Band);
    wash.setAlphaF(0.09F);
    painter.fillRect(QRectF(left, area.top(), right - left, area.height()), wash);
    if (!m_distributions.empty()) {
        const QPolygonF bars = (QTransform::fromScale(1, 1 / top()) * plotTransform())
                                   .map(QPolygonF(outline(m_distributions[0])));
        for (const auto& [from, to] : {std::pair(area.left(), left), std::pair(right, area.right())}) {
            painter.save();
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.setClipRect(QRectF(from, area.top(), to - from, area.height()));
            painter.setPen(Qt::NoPen);
            painter.setBrush(toneBackground(Tone::Failing));
            painter.drawPolygon(bars);
            painter.setPen(QPen(toneColor(Tone::Failing), 1));
            painter.setBrush(QBrush(toneColor(Tone::Failing), Qt::DiagCrossPattern));
            painter.drawPolygon(bars);
            painter.restore();
        }
    }
    painter.setPen(QPen(toneColor(Tone::Band), 1.6));
    drawLimit(allowed->lower);
    drawLimit(allowed->upper);
    m_editor->drawHandles(painter);
}

void EcdfPlot::setData(const AxisScale& scale, std::vector<Distribution> distributions) {
    m_scale = scale;
    m_distributions = std::move(distributions);
    std::vector<LegendEntry> legend;
    for (const Distribution& each : m_distributions) {
        legend.push_back({each.label, each.tone, Mark::Line});
    }
    setLegend(std::move(legend));
}

void EcdfPlot::arrange() {
    constexpr double top = 1.02;
    constexpr int steps = 512;
    setAxis(Qt::Horizontal, m_scale);
    setAxis(Qt::Vertical, percentTicks(top, tickRoom(Qt::Vertical)));
    for (const Distribution& each : m_distributions) {
        QList<QPointF> points{{0, 0}};
        for (int step = 1; step <= steps; ++step) {
            const double at = double(step) / steps;
            if (const double share = each.shareBefore(at) / top; share > points.back().y() || step == steps) {
                points << QPointF(at - 1.0 / steps, points.back().y()) << QPointF(at, share);
            }
        }
        addLine(points, QPen(toneColor(each.tone), 1.8));
    }
}

void QuantilePlot::setData(const AxisScale& scale, const Distribution& x, const Distribution& y) {
    m_scale = scale;
    m_tone = y.tone;
    m_points.clear();
    const auto count = int(std::ceil(std::min({x.before.back(), y.before.back(), 200.0})));
    for (int index = 0; index < count; ++index) {
        const double share = (index + 0.5) / count;
        m_points << QPointF(x.positionOf(share), y.positionOf(share));
    }
    setLegend({{tr("Quantiles"), m_tone, Mark::Dot}, {tr("Equal"), Tone::Reported, Mark::Line}});
}

void QuantilePlot::arrange() {
    setAxis(Qt::Horizontal, m_scale);
    setAxis(Qt::Vertical, m_scale);
    addLine({{0, 0}, {1, 1}}, QPen(toneColor(Tone::Reported), 1));
    addDots(m_points, m_tone, 5);
}

} // namespace semblance
