#include "ui/plots/row_plots.h"

#include <QAreaSeries>
#include <QLineSeries>
#include <QPen>

#include <algorithm>

namespace semblance {
namespace {

/// The height at which one of several series lies in a row; together they take up `spread` of it.
double heightOf(qsizetype row, qsizetype rows, std::size_t series, std::size_t count, double spread) {
    return double(rows - 1 - row) + spread * (0.5 - (double(series) + 0.5) / double(count));
}

} // namespace

void BarPlot::setData(QStringList rows, std::vector<Series> series, double reach) {
    m_rows = std::move(rows);
    m_series = std::move(series);
    m_reach = reach;
    std::vector<LegendEntry> legend;
    for (const Series& each : m_series) {
        legend.push_back({each.label, each.tone, Mark::Box});
    }
    setLegend(std::move(legend));
}

void BarPlot::arrange() {
    double least = std::min(m_reach, 0.0);
    double most = std::max(m_reach, 0.0);
    for (const Series& each : m_series) {
        for (const double value : each.values) {
            least = std::isfinite(value) ? std::min(least, value) : least;
            most = std::isfinite(value) ? std::max(most, value) : most;
        }
    }
    const AxisScale scale = AxisScale::linear(least * 1.05, most * 1.05);
    setAxis(Qt::Horizontal, scale.ticks(tickRoom(Qt::Horizontal) * 2 / 3));
    setRows(m_rows);

    // Qt's bar series start at the zero of the axis, which here is a position. So bars are one area.
    const double spread = std::min(0.75, 0.09 * double(m_rows.size() * m_series.size()));
    const double zero = scale.position(0);
    for (std::size_t index = 0; index < m_series.size(); ++index) {
        const double half = spread / 2 / double(m_series.size());
        QList<QPointF> tips;
        for (qsizetype row = 0; row < m_rows.size(); ++row) {
            const double value = m_series[index].values[row];
            const double tip = std::isfinite(value) ? scale.position(value) : zero;
            const double y = heightOf(row, m_rows.size(), index, m_series.size(), spread);
            tips << QPointF(zero, y + half) << QPointF(tip, y + half) << QPointF(tip, y - half)
                 << QPointF(zero, y - half);
        }
        auto* area = new QAreaSeries;
        auto* outline = new QLineSeries(area);
        auto* base = new QLineSeries(area);
        outline->replace(tips);
        base->replace(tips.isEmpty() ? tips : QList<QPointF>{tips.front(), tips.back()});
        area->setUpperSeries(outline);
        area->setLowerSeries(base);
        area->setPen(QPen(Qt::transparent, 0));
        area->setBrush(toneColor(m_series[index].tone));
        addSeries(area);
    }
}

void IntervalPlot::setData(QStringList rows, std::vector<Series> series) {
    m_rows = std::move(rows);
    m_series = std::move(series);
    std::vector<LegendEntry> legend;
    for (const Series& each : m_series) {
        legend.push_back({each.label, each.tone, Mark::Dot});
    }
    setLegend(std::move(legend));
}

void IntervalPlot::arrange() {
    std::vector<double> ends{0};
    for (const Series& each : m_series) {
        for (const Interval& interval : each.intervals) {
            ends.insert(ends.end(), {interval.estimate, interval.low, interval.high});
        }
    }
    const AxisScale scale = AxisScale::fit({Column({}, ends)}, AxisScale::Kind::Linear);
    setAxis(Qt::Horizontal, scale.ticks(tickRoom(Qt::Horizontal) * 2 / 3));
    setRows(m_rows);
    addLine({{scale.position(0), -0.5}, {scale.position(0), double(m_rows.size()) - 0.5}},
            QPen(toneColor(Tone::MutedText), 1, Qt::DashLine));

    const double spread = std::min(0.65, 0.1 * double(m_rows.size()));
    for (std::size_t index = 0; index < m_series.size(); ++index) {
        const Series& each = m_series[index];
        QList<QPointF> estimates;
        for (qsizetype row = 0; row < m_rows.size(); ++row) {
            const Interval& interval = each.intervals[row];
            const double y = heightOf(row, m_rows.size(), index, m_series.size(), spread);
            if (std::isfinite(interval.high - interval.low)) {
                addLine({{scale.position(interval.low), y}, {scale.position(interval.high), y}},
                        QPen(toneColor(each.tone), 2));
            }
            if (std::isfinite(interval.estimate)) {
                estimates << QPointF(scale.position(interval.estimate), y);
            }
        }
        addDots(estimates, each.tone, 7);
    }
}

} // namespace semblance
