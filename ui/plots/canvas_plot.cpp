#include "ui/plots/canvas_plot.h"

#include <QPicture>
#include <qcustomplot.h>

namespace semblance {
namespace {

const QString overlayName = QStringLiteral("overlay");

class Painting : public QCPLayerable {
public:
    Painting(QCustomPlot* plot, const QString& layerName, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layerName), m_paint(std::move(paint)) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
        painter->setRenderHint(QPainter::Antialiasing);
    }
    void draw(QCPPainter* painter) override { m_paint(*painter); }

private:
    std::function<void(QPainter&)> m_paint;
};

} // namespace

CanvasPlot::CanvasPlot(QWidget* parent) : Plot(parent), m_qcp(new QCustomPlot) {
    setCanvas(m_qcp);
    m_qcp->setMinimumSize(0, 0);
    m_qcp->setAutoAddPlottableToLegend(false);
    m_panels = {m_qcp->axisRect()};
    m_places = {QPoint()};
    // The canvas owns them.
    new Painting(m_qcp, QStringLiteral("main"), [this](QPainter& painter) { paintData(painter); });
    new Painting(m_qcp, overlayName, [this](QPainter& painter) { paintOverlay(painter); });
}

void CanvasPlot::setPanels(const std::vector<QPoint>& places) {
    if (places == m_places) {
        return;
    }
    QCPLayoutGrid* grid = m_qcp->plotLayout();
    grid->clear();
    qDeleteAll(m_qcp->findChildren<QCPMarginGroup*>());
    grid->setColumnSpacing(0);
    grid->setRowSpacing(0);
    m_places = places;
    m_panels.clear();
    std::map<int, QCPMarginGroup*> columns;
    std::map<int, QCPMarginGroup*> rows;
    const auto group = [this](QCPMarginGroup*& known) {
        return known = known != nullptr ? known : new QCPMarginGroup(m_qcp);
    };
    for (const QPoint place : places) {
        auto* panel = new QCPAxisRect(m_qcp);
        grid->addElement(place.y(), place.x(), panel);
        panel->setMarginGroup(QCP::msLeft, group(columns[place.x()]));
        panel->setMarginGroup(QCP::msBottom, group(rows[place.y()]));
        panel->setMinimumSize(10, 10);
        for (QCPAxis* axis : panel->axes()) {
            axis->setLayer(QStringLiteral("axes"));
            axis->grid()->setLayer(QStringLiteral("grid"));
        }
        m_panels.push_back(panel);
    }
}

void CanvasPlot::styleAxis(QCPAxis& axis) const {
    const QPen line(toneColor(Tone::Border), 0);
    axis.setBasePen(line);
    axis.setTickPen(line);
    axis.setTickLength(0, 3);
    axis.setSubTicks(false);
    axis.setTickLabelPadding(3);
    axis.setTickLabelFont(smallFont());
    axis.setTickLabelColor(toneColor(Tone::MutedText));
    axis.setLabelFont(smallFont());
    axis.setLabelColor(toneColor(Tone::Text));
    axis.setLabelPadding(4);
    axis.grid()->setPen(QPen(toneColor(Tone::Grid), 0));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

void CanvasPlot::setAxis(int panel, Qt::Orientation orientation, const QString& title,
                         const std::vector<Tick>& ticks) {
    QCPAxis* axis =
        m_panels[panel]->axis(orientation == Qt::Horizontal ? QCPAxis::atBottom : QCPAxis::atLeft);
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const Tick& tick : ticks) {
        ticker->addTick(tick.position, tick.label);
    }
    styleAxis(*axis);
    axis->setNumberFormat(QStringLiteral("g")); // or a label such as "1e5" would be typeset as a power
    axis->setTicker(ticker);
    axis->setRange(0, 1);
    axis->setLabel(title);
    m_panels[panel]->setMinimumMargins(m_panels.size() == 1 ? QMargins(8, 6, 16, 8) : QMargins(5, 3, 4, 4));
}

QRectF CanvasPlot::panelArea(int panel) const {
    return m_panels[panel]->rect();
}

QTransform CanvasPlot::panelTransform(int panel) const {
    const QRectF area = panelArea(panel);
    return {area.width(), 0, 0, -area.height(), area.left(), area.bottom()};
}

void CanvasPlot::redrawOverlay() {
    m_qcp->layer(overlayName)->replot();
}

void CanvasPlot::refresh() {
    m_qcp->setBackground(toneColor(Tone::Surface));
    m_qcp->setBufferDevicePixelRatio(devicePixelRatioF());
    m_qcp->setViewport(m_qcp->rect());
    arrange();
    m_qcp->replot();
}

void CanvasPlot::drawCanvas(QPainter& painter) {
    // QCustomPlot draws only with a painter of its own, so its strokes are recorded and played back.
    QPicture picture;
    {
        QCPPainter recorder(&picture);
        recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
        m_qcp->toPainter(&recorder);
    }
    painter.drawPicture(0, 0, picture);
}

} // namespace semblance
