#include "ui/plots/trace_plot.h"

#include <qcustomplot.h>

namespace semblance {

TracePlot::TracePlot(QWidget* parent) : CanvasPlot(parent) {
    qcp().addGraph();
    setAxisTitles(tr("Sweep"), {});
}

void TracePlot::setTrace(std::vector<double> values) {
    m_values = std::move(values);
    invalidate();
}

void TracePlot::arrange() {
    const auto count = qsizetype(m_values.size());
    const Column settled({}, std::vector(m_values.begin() + count / 10, m_values.end()));
    const AxisScale x = AxisScale::linear(0, double(std::max<qsizetype>(count, 10)));
    const AxisScale y = AxisScale::fit({settled}, AxisScale::Kind::Linear);
    setAxis(0, Qt::Horizontal, axisTitle(Qt::Horizontal), x.ticks(tickRoom(Qt::Horizontal)));
    setAxis(0, Qt::Vertical, axisTitle(Qt::Vertical), y.ticks(tickRoom(Qt::Vertical)));

    QList<QCPGraphData> points(count);
    for (qsizetype sweep = 0; sweep < count; ++sweep) {
        points[sweep] = {x.position(double(sweep + 1)), std::clamp(y.position(m_values[sweep]), -1.0, 2.0)};
    }
    qcp().graph()->data()->set(points, true);
    qcp().graph()->setPen(QPen(toneColor(Tone::Accent), 1));
}

} // namespace semblance
