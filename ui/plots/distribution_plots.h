#pragma once

#include "ui/plots/chart_plot.h"

#include <optional>

namespace semblance {

class LimitEditor;

/// Values counted along an axis. It may be made on any thread, and is small.
struct Distribution {
    Distribution(QString name, Tone color, const AxisScale& scale, std::span<const double> values,
                 std::span<const double> weights = {});

    /// The share of the values that lie before a position on the axis.
    double shareBefore(double position) const;
    /// The position at which that share is reached.
    double positionOf(double share) const;

    QString label;
    Tone tone;
    std::vector<double> before; ///< for each slice of the axis and its end, the values before it
};

/// Shares of records in bars, with several distributions overlaid, and the limits of an edit.
class HistogramPlot : public ChartPlot {
    Q_OBJECT

public:
    explicit HistogramPlot(QWidget* parent = nullptr);

    /// The distributions are counted along `scale`. With no `bins`, the size of the first decides.
    void setData(const AxisScale& scale, std::vector<Distribution> distributions, int bins = 0);
    const AxisScale& scale() const { return m_scale; }
    static int binsFor(std::size_t records);
    /// The share in the highest bar.
    double peak() const;
    /// Makes room for a bar of this share, so that two plots have one axis. `setData` forgets it.
    void reachUpTo(double share);

    /// Bars of the first distribution beyond the limits are hatched. It sends no signal.
    void setLimits(const std::optional<Band>& limits);
    std::optional<Band> limits() const;
    void setLimitsEditable(bool editable);
    /// Bounds that other rules imply, as dashed lines.
    void setImpliedBounds(const Band& bounds);

    /// Where a value lies on the canvas, halfway up. The mouse goes to `surface()`.
    QPointF pixelAt(double value);
    using ChartPlot::surface;

Q_SIGNALS:
    /// For each step of a drag.
    void limitsMoved(semblance::Band limits);
    /// When a drag or a key has changed the limits.
    void limitsChanged(semblance::Band limits);

protected:
    void arrange() override;
    void paintOverlay(QPainter& painter) override;

private:
    /// The tops of the bars, as positions along the axis and shares.
    QList<QPointF> outline(const Distribution& distribution) const;
    double top() const;
    double pixelOf(double value) const;

    AxisScale m_scale;
    std::vector<Distribution> m_distributions;
    std::vector<double> m_edges;
    double m_reach = 0;
    LimitEditor* m_editor;
    Band m_implied;
};

/// Empirical distribution functions.
class EcdfPlot : public ChartPlot {
    Q_OBJECT

public:
    explicit EcdfPlot(QWidget* parent = nullptr) : ChartPlot(parent) {}

    void setData(const AxisScale& scale, std::vector<Distribution> distributions);

protected:
    void arrange() override;

private:
    AxisScale m_scale;
    std::vector<Distribution> m_distributions;
};

/// The quantiles of one distribution against those of another.
class QuantilePlot : public ChartPlot {
    Q_OBJECT

public:
    explicit QuantilePlot(QWidget* parent = nullptr) : ChartPlot(parent) {}

    void setData(const AxisScale& scale, const Distribution& x, const Distribution& y);

protected:
    void arrange() override;

private:
    AxisScale m_scale;
    QList<QPointF> m_points;
    Tone m_tone = Tone::Synthetic;
};

} // namespace semblance
