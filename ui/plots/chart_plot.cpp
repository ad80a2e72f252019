#include "ui/plots/chart_plot.h"

#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QScatterSeries>

namespace semblance {

class ChartPlot::View : public QChartView {
public:
    explicit View(ChartPlot& owner) : m_owner(owner) {}

protected:
    void drawForeground(QPainter* painter, const QRectF&) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        m_owner.paintOverlay(*painter);
        painter->restore();
    }

private:
    ChartPlot& m_owner;
};

ChartPlot::ChartPlot(QWidget* parent)
    : Plot(parent), m_view(new View(*this)), m_xAxis(new QCategoryAxis), m_yAxis(new QCategoryAxis) {
    setCanvas(m_view);
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    m_view->setContextMenuPolicy(Qt::NoContextMenu);
    m_view->setInteractive(false);
    QChart* chart = m_view->chart();
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setMargins({2, 6, 12, 0});
    chart->addAxis(m_xAxis, Qt::AlignBottom);
    chart->addAxis(m_yAxis, Qt::AlignLeft);
    for (QCategoryAxis* axis : {m_xAxis, m_yAxis}) {
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setTruncateLabels(false);
    }
}

void ChartPlot::setAxis(Qt::Orientation orientation, const std::vector<Tick>& ticks) {
    QCategoryAxis* axis = orientation == Qt::Horizontal ? m_xAxis : m_yAxis;
    for (const QString& label : axis->categoriesLabels()) {
        axis->remove(label);
    }
    axis->setStartValue(-1);
    axis->setRange(0, 1);
    for (const Tick& tick : ticks) {
        // Qt Charts reads labels as markup, and drops one that it has already.
        QString label = tick.label.toHtmlEscaped();
        while (axis->categoriesLabels().contains(label)) {
            label += QChar(0x200b);
        }
        axis->append(label, tick.position);
    }
    axis->setTitleText(axisTitle(orientation).toHtmlEscaped());
    axis->setTitleFont(smallFont());
    axis->setTitleBrush(toneColor(Tone::Text));
    axis->setLabelsFont(smallFont());
    axis->setLabelsColor(toneColor(Tone::MutedText));
    axis->setLinePen(QPen(toneColor(Tone::Border), 1));
    axis->setGridLinePen(QPen(toneColor(Tone::Grid), 1));
}

void ChartPlot::setAxis(Qt::Orientation orientation, const AxisScale& scale) {
    setAxis(orientation, scale.ticks(tickRoom(orientation)));
}

void ChartPlot::setRows(const QStringList& names) {
    const QFontMetrics metrics(smallFont());
    std::vector<Tick> ticks;
    for (qsizetype row = 0; row < names.size(); ++row) {
        const QString& name = names[names.size() - 1 - row];
        ticks.push_back({double(row), metrics.elidedText(name, Qt::ElideMiddle, width() * 2 / 5 - 24)});
    }
    setAxis(Qt::Vertical, ticks);
    m_yAxis->setRange(-0.5, double(std::max<qsizetype>(names.size(), 1)) - 0.5);
}

void ChartPlot::addSeries(QAbstractSeries* series) {
    m_view->chart()->addSeries(series);
    series->attachAxis(m_xAxis);
    series->attachAxis(m_yAxis);
}

void ChartPlot::addLine(const QList<QPointF>& points, const QPen& pen) {
    auto* line = new QLineSeries;
    line->replace(points);
    line->setPen(pen);
    addSeries(line);
}

void ChartPlot::addDots(const QList<QPointF>& points, Tone tone, double size) {
    auto* dots = new QScatterSeries;
    dots->setMarkerSize(size);
    dots->setPen(QPen(toneColor(tone), 0.5));
    dots->setBrush(toneColor(tone));
    dots->replace(points);
    addSeries(dots);
}

QWidget* ChartPlot::surface() const {
    return m_view->viewport();
}

QRectF ChartPlot::plotArea() const {
    return m_view->chart()->plotArea();
}

QTransform ChartPlot::plotTransform() const {
    const QRectF area = plotArea();
    return {area.width(), 0, 0, -area.height(), area.left(), area.bottom()};
}

void ChartPlot::refresh() {
    QChart* chart = m_view->chart();
    m_view->setBackgroundBrush(toneColor(Tone::Surface));
    chart->removeAllSeries();
    arrange();
    chart->resize(m_view->size());
    chart->layout()->invalidate();
    chart->layout()->activate();
}

void ChartPlot::drawCanvas(QPainter& painter) {
    painter.setRenderHint(QPainter::Antialiasing);
    m_view->scene()->render(&painter, m_view->rect(), m_view->rect());
    paintOverlay(painter);
}

} // namespace semblance
