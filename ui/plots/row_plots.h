#pragma once

#include "ui/plots/chart_plot.h"

// Plots with a named row for each thing, from the top down.

namespace semblance {

/// Horizontal bars, with one from each series in a row.
class BarPlot : public ChartPlot {
    Q_OBJECT

public:
    struct Series {
        QString label;
        Tone tone = Tone::Reported;
        std::vector<double> values; ///< for each row; a gap has no bar
    };

    explicit BarPlot(QWidget* parent = nullptr) : ChartPlot(parent) {}

    /// The axis has room for zero, the values, and `reach`.
    void setData(QStringList rows, std::vector<Series> series, double reach = 0);
    const QStringList& rows() const { return m_rows; }

protected:
    void arrange() override;

private:
    QStringList m_rows;
    std::vector<Series> m_series;
    double m_reach = 0;
};

/// Estimates with their intervals, about a line at zero.
class IntervalPlot : public ChartPlot {
    Q_OBJECT

public:
    /// Any of the three may be a gap.
    struct Interval {
        double estimate = gap;
        double low = gap;
        double high = gap;
    };
    struct Series {
        QString label;
        Tone tone = Tone::Reported;
        std::vector<Interval> intervals; ///< for each row
    };

    explicit IntervalPlot(QWidget* parent = nullptr) : ChartPlot(parent) {}

    void setData(QStringList rows, std::vector<Series> series);

protected:
    void arrange() override;

private:
    QStringList m_rows;
    std::vector<Series> m_series;
};

} // namespace semblance
