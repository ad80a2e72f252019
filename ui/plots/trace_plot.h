#pragma once

#include "ui/plots/canvas_plot.h"

namespace semblance {

/// A quantity over the sweeps of a chain.
class TracePlot : public CanvasPlot {
    Q_OBJECT

public:
    explicit TracePlot(QWidget* parent = nullptr);

    /// The first sweeps are far from the rest, so the axis is fitted to the later nine tenths.
    void setTrace(std::vector<double> values);
    const std::vector<double>& trace() const { return m_values; }

protected:
    void arrange() override;

private:
    std::vector<double> m_values;
};

} // namespace semblance
