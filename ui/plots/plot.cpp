#include "ui/plots/plot.h"

#include "ui/plots/plot_export.h"

#include <QAction>
#include <QApplication>
#include <QEvent>
#include <QPainter>
#include <QTimer>
#include <QToolButton>

namespace semblance {
namespace {

constexpr int inset = 10;
constexpr int markWidth = 20;
constexpr int buttonSize = 24;

QFont titleFont(QFont font) {
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace

Plot::Plot(QWidget* parent) : QWidget(parent), m_saveButton(new QToolButton(this)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* saving = addAction(tr("&Save Plot…"));
    connect(saving, &QAction::triggered, this, [this] { askToSavePlots(this, m_title); });
    connect(addAction(tr("&Copy Plot")), &QAction::triggered, this, [this] { copyPlots(this); });

    m_saveButton->setText(QStringLiteral("⋯"));
    m_saveButton->setAutoRaise(true);
    m_saveButton->setToolTip(tr("Save the plot as PNG, SVG or PDF"));
    m_saveButton->setAccessibleName(tr("Save plot"));
    m_saveButton->setFocusPolicy(Qt::TabFocus);
    connect(m_saveButton, &QToolButton::clicked, saving, &QAction::trigger);
}

void Plot::setTitle(const QString& title) {
    m_title = title;
    setAccessibleName(title);
    invalidate();
}

void Plot::setAxisTitles(const QString& x, const QString& y) {
    m_xTitle = x;
    m_yTitle = y;
    invalidate();
}

QString Plot::axisTitle(Qt::Orientation orientation) const {
    return orientation == Qt::Horizontal ? m_xTitle : m_yTitle;
}

int Plot::tickRoom(Qt::Orientation orientation) const {
    const int line = QFontMetrics(smallFont()).height();
    return orientation == Qt::Horizontal ? (m_canvas->width() - 4 * line) * 10 / (35 * line)
                                         : (m_canvas->height() - 3 * line) * 10 / (24 * line);
}

QFont Plot::smallFont() const {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.92);
    return small;
}

Plot::~Plot() {
    // QWidget's destructor takes the focus away, when nothing is left of a plot to hear of it.
    qApp->disconnect(this);
    for (QObject* child : findChildren<QObject*>()) {
        child->disconnect(this);
    }
}

void Plot::setCanvas(QWidget* canvas) {
    m_canvas = canvas;
    canvas->setParent(this);
    canvas->setFocusPolicy(Qt::NoFocus);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* from, const QWidget* to) {
        if (from == m_canvas || to == m_canvas) {
            update();
        }
    });
}

void Plot::setLegend(std::vector<LegendEntry> legend) {
    m_legend = std::move(legend);
    std::erase_if(m_legend, [](const LegendEntry& entry) { return entry.label.isEmpty(); });
    invalidate();
}

void Plot::invalidate() {
    if (!std::exchange(m_stale, true) && isVisible()) {
        QTimer::singleShot(0, this, &Plot::flush);
    }
}

void Plot::flush() {
    if (m_stale) {
        m_canvas->setAccessibleName(accessibleName().isEmpty() ? tr("%1 against %2").arg(m_yTitle, m_xTitle)
                                                               : accessibleName());
        placeCanvas();
        refresh();
        m_stale = false;
        update();
    }
}

std::vector<QRect> Plot::legendPlaces() const {
    const QFontMetrics metrics(smallFont());
    const int line = fontMetrics().height() + 2;
    const int titleWidth =
        m_title.isEmpty() ? 0 : QFontMetrics(titleFont(font())).horizontalAdvance(m_title) + 18;
    const int right = width() - buttonSize - 4;
    QPoint at(inset + titleWidth, 7);
    std::vector<QRect> places;
    for (const LegendEntry& entry : m_legend) {
        const int wanted = std::min(markWidth + metrics.horizontalAdvance(entry.label) + 2, right - inset);
        if (at.x() + wanted > right) {
            at = {inset, at.y() + line};
        }
        places.emplace_back(at, QSize(wanted, line));
        at.rx() += wanted + 10;
    }
    return places;
}

void Plot::placeCanvas() {
    const std::vector<QRect> places = legendPlaces();
    const int top = std::max(places.empty() ? 0 : places.back().bottom() + 2, fontMetrics().height() + 11);
    m_canvas->setGeometry(rect().adjusted(3, top, -3, -3));
    m_saveButton->setGeometry(width() - buttonSize - 3, 3, buttonSize,
                              top < buttonSize + 3 ? top - 3 : buttonSize);
}

void Plot::drawFrame(QPainter& painter) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(toneColor(Tone::Border));
    painter.setBrush(toneColor(Tone::Surface));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    const QRect titleBox(inset, 7, width() - inset - buttonSize - 4, fontMetrics().height() + 2);
    painter.setFont(titleFont(font()));
    painter.setPen(toneColor(Tone::Text));
    painter.drawText(titleBox, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_title, Qt::ElideRight, titleBox.width()));

    painter.setFont(smallFont());
    const std::vector<QRect> places = legendPlaces();
    for (std::size_t index = 0; index < places.size(); ++index) {
        const LegendEntry& entry = m_legend[index];
        const QPointF centre(places[index].left() + 8, QRectF(places[index]).center().y());
        const QColor color = toneColor(entry.tone);
        painter.setPen(QPen(color, 1.5, entry.mark == Mark::Dashes ? Qt::DotLine : Qt::SolidLine));
        painter.setBrush(entry.mark == Mark::Box ? blend(toneColor(Tone::Surface), color, 0.4) : color);
        if (entry.mark == Mark::Dot) {
            painter.drawEllipse(centre, 2.5, 2.5);
        } else if (entry.mark == Mark::Box) {
            painter.drawRect(QRectF(centre - QPointF(4, 4), QSizeF(8, 8)));
        } else if (entry.mark == Mark::Cross) {
            painter.drawLine(centre - QPointF(3, 3), centre + QPointF(3, 3));
            painter.drawLine(centre - QPointF(3, -3), centre + QPointF(3, -3));
        } else {
            painter.drawLine(centre - QPointF(7, 0), centre + QPointF(7, 0));
        }
        painter.setPen(toneColor(Tone::MutedText));
        painter.drawText(places[index].adjusted(markWidth, 0, 0, 0), Qt::AlignVCenter, entry.label);
    }
    painter.restore();
}

void Plot::drawOn(QPainter& painter) {
    flush();
    drawFrame(painter);
    painter.save();
    painter.translate(m_canvas->pos());
    drawCanvas(painter);
    painter.restore();
}

bool Plot::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Resize:
    case QEvent::PaletteChange:
    case QEvent::FontChange:
        invalidate();
        break;
    case QEvent::Show:
        flush();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void Plot::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    drawFrame(painter);
    if (m_canvas->hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(toneColor(Tone::Accent), 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
    }
}

} // namespace semblance
