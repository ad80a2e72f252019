#include "ui/shell/page_rail.h"

#include "ui/widgets/theme.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>
#include <QToolButton>
#include <QVBoxLayout>

// Resources of a static library must be named, outside any namespace, or the linker drops them.
static QByteArray iconSource(const QString& name) {
    Q_INIT_RESOURCE(icons);
    QFile file(":/icons/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

namespace semblance {
namespace {

class RailButton : public QToolButton {
public:
    RailButton(QAction* action, const QString& icon) : m_icon(iconSource(icon)) {
        setDefaultAction(action);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

    QSize sizeHint() const override { return {120, fontMetrics().height() + 20}; }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor accent = toneColor(Tone::Accent);
        const QColor ink = isChecked() ? accent : toneColor(Tone::Text);
        painter.setPen(hasFocus() ? QPen(accent) : QPen(Qt::NoPen));
        if (isChecked() || underMouse()) {
            painter.setBrush(isChecked() ? toneBackground(Tone::Accent) : toneColor(Tone::Grid));
        }
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

        const QColor line = isChecked() ? accent : toneColor(Tone::MutedText);
        QSvgRenderer(QByteArray(m_icon).replace("#000000", line.name().toLatin1()))
            .render(&painter, QRectF(10, (height() - 20) / 2.0, 20, 20));
        QFont face = font();
        face.setWeight(isChecked() ? QFont::DemiBold : QFont::Normal);
        painter.setFont(face);
        painter.setPen(ink);
        painter.drawText(rect().adjusted(40, 0, 0, 0), Qt::AlignVCenter, defaultAction()->iconText());
    }

private:
    QByteArray m_icon;
};

} // namespace

PageRail::PageRail(QWidget* panel, QWidget* parent)
    : QWidget(parent), m_buttons(new QVBoxLayout), m_panel(panel) {
    setAccessibleName(tr("Pages"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 10, 9, 8);
    layout->setSpacing(14);
    m_buttons->setSpacing(2);
    layout->addLayout(m_buttons);
    layout->addWidget(panel, 1);
    layout->addStretch();
    setCompact(false);
}

void PageRail::setCompact(bool compact) {
    setFixedWidth(compact ? 57 : std::max(164, fontMetrics().horizontalAdvance('0') * 20));
    m_panel->setVisible(!compact);
}

void PageRail::addPage(QAction* action, const QString& icon) {
    auto* button = new RailButton(action, icon);
    button->setObjectName(icon + "Button");
    m_buttons->addWidget(button);
}

void PageRail::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), toneColor(Tone::Surface));
    painter.fillRect(width() - 1, 0, 1, height(), toneColor(Tone::Border));
}

QIcon applicationIcon() {
    QSvgRenderer renderer(iconSource("semblance"));
    QIcon icon;
    for (const int size : {16, 32, 64, 128}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        renderer.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

} // namespace semblance
