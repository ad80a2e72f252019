#include "ui/plots/heat_map.h"

#include "ui/plots/cell_cursor.h"
#include "ui/plots/color_ramps.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QToolTip>
#include <qcustomplot.h>

namespace semblance {
namespace {

QCPColorGradient divergingColors() {
    const ColorRamp ramp = divergingRamp();
    QCPColorGradient colors;
    colors.setColorStopAt(0, ramp[0]);
    colors.setColorStopAt(0.5, ramp[1]);
    colors.setColorStopAt(1, ramp[2]);
    colors.setNanHandling(QCPColorGradient::nhNanColor);
    colors.setNanColor(toneColor(Tone::Border));
    return colors;
}

} // namespace

HeatMap::HeatMap(QWidget* parent)
    : CanvasPlot(parent), m_map(new QCPColorMap(qcp().xAxis, qcp().yAxis)), m_key(new QCPColorScale(&qcp())) {
    qcp().plotLayout()->addElement(1, 0, m_key);
    qcp().plotLayout()->setRowSpacing(0);
    m_key->setType(QCPAxis::atBottom);
    m_key->setBarWidth(8);
    m_key->setMinimumMargins({0, 2, 0, 4});
    m_key->axis()->ticker()->setTickCount(3);
    auto* sides = new QCPMarginGroup(&qcp());
    qcp().axisRect()->setMarginGroup(QCP::msLeft | QCP::msRight, sides);
    m_key->setMarginGroup(QCP::msLeft | QCP::msRight, sides);
    qcp().setLocale(QLocale());
    m_map->setColorScale(m_key);
    m_map->setInterpolate(false);
    canvas()->installEventFilter(this);
    m_cursor = new CellCursor(canvas(), [this](QPoint cell) -> std::optional<CellCursor::Cell> {
        const int size = int(m_names.size());
        if (size == 0 || !QRect(0, 0, size, size).contains(cell)) {
            return {};
        }
        return {{areaOf(cell), about(cell)}};
    });
    connect(m_cursor, &CellCursor::needsDrawing, this, &HeatMap::redrawOverlay);
    connect(m_cursor, &CellCursor::chosen, this,
            [this](QPoint cell) { Q_EMIT cellChosen(cell.y(), cell.x()); });
}

void HeatMap::setMatrix(QStringList names, std::vector<double> values, double reach) {
    m_names = std::move(names);
    m_values = std::move(values);
    m_reach = reach;
    invalidate();
}

void HeatMap::arrange() {
    const int size = int(m_names.size());
    const double half = 0.5 / std::max(size, 1);
    m_map->data()->setSize(size, size);
    m_map->data()->setRange(size > 1 ? QCPRange(half, 1 - half) : QCPRange(0, 1),
                            size > 1 ? QCPRange(half, 1 - half) : QCPRange(0, 1));
    for (int cell = 0; cell < size * size; ++cell) {
        m_map->data()->setCell(cell % size, size - 1 - cell / size, m_values[cell]);
    }
    m_map->setGradient(divergingColors());
    m_map->setDataRange({-m_reach, m_reach});
    for (QCPAxis* axis : m_key->axis()->axisRect()->axes()) {
        styleAxis(*axis);
    }

    // Names shrink to the height of a cell; when that is too small to read, only every few are shown.
    const int longest = std::clamp(canvas()->width() / 4, 40, 130);
    const double cellSize =
        double(std::min(canvas()->width(), canvas()->height() - 40) - longest - 20) * 2 * half;
    QFont font = smallFont();
    font.setPixelSize(std::clamp(int(cellSize), 9, std::max(9, QFontInfo(font).pixelSize())));
    const int stride = int(std::ceil(8.5 / std::max(cellSize, 0.5)));
    std::vector<Tick> across;
    std::vector<Tick> down;
    for (int index = 0; index < size; index += stride) {
        const QString label = QFontMetrics(font).elidedText(m_names[index], Qt::ElideMiddle, longest);
        across.push_back({(2 * index + 1) * half, label});
        down.push_back({1 - (2 * index + 1) * half, label});
    }
    setAxis(0, Qt::Horizontal, {}, across);
    setAxis(0, Qt::Vertical, {}, down);
    qcp().xAxis->setTickLabelRotation(-90);
    for (QCPAxis* axis : {qcp().xAxis, qcp().yAxis}) {
        axis->setTickLabelFont(font);
        axis->grid()->setVisible(false);
    }
}

void HeatMap::paintOverlay(QPainter& painter) {
    paintValues(painter);
    m_cursor->draw(painter);
}

QRectF HeatMap::areaOf(QPoint cell) const {
    const QSizeF size = panelArea().size() / double(m_names.size());
    return {panelArea().topLeft() + QPointF(cell.x() * size.width(), cell.y() * size.height()), size};
}

QString HeatMap::about(QPoint cell) const {
    const double value = m_values[cell.y() * m_names.size() + cell.x()];
    return tr("%1 and %2: %3")
        .arg(m_names[cell.y()], m_names[cell.x()], isGap(value) ? tr("not defined") : formatNumber(value, 3));
}

void HeatMap::paintValues(QPainter& painter) const {
    const int size = int(m_names.size());
    const QRectF area = panelArea();
    painter.setFont(smallFont());
    if (area.width() < size * (painter.fontMetrics().horizontalAdvance("-0.00") + 2.0) ||
        area.height() < size * painter.fontMetrics().height()) {
        return;
    }
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            if (const double value = m_values[std::size_t(row) * size + column]; !isGap(value)) {
                painter.setPen(toneColor(std::abs(value) > 0.6 * m_reach ? Tone::Surface : Tone::Text));
                painter.drawText(areaOf({column, row}), Qt::AlignCenter,
                                 QLocale().toString(std::round(value * 100) / 100 + 0.0, 'f', 2));
            }
        }
    }
}

std::optional<QPoint> HeatMap::cellAt(QPointF point) const {
    const int size = int(m_names.size());
    const QPointF at = panelTransform().inverted().map(point);
    const QPoint cell(int(std::floor(at.x() * size)), int(std::floor((1 - at.y()) * size)));
    return size > 0 && QRect(0, 0, size, size).contains(cell) ? std::optional(cell) : std::nullopt;
}

bool HeatMap::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<QPoint> cell = cellAt(help->pos());
        QToolTip::showText(help->globalPos(), plainToolTip(cell ? about(*cell) : QString()), canvas());
        return true;
    }
    if (event->type() == QEvent::MouseButtonRelease) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if (const std::optional<QPoint> cell = cellAt(mouse->position());
            cell && mouse->button() == Qt::LeftButton) {
            Q_EMIT cellChosen(cell->y(), cell->x());
        }
    }
    return false;
}

} // namespace semblance
