#include "ui/widgets/card_button.h"

#include "ui/widgets/page_parts.h"

#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>

namespace semblance {

CardButton::CardButton(const QString& title, const QString& description, QWidget* parent)
    : QAbstractButton(parent) {
    setAccessibleName(title);
    setAccessibleDescription(description);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 11);
    layout->setSpacing(3);
    QLabel* heading = makeLabel(title, TextStyle::Section);
    heading->setForegroundRole(QPalette::WindowText);
    for (QLabel* label : {heading, makeLabel(description, TextStyle::Muted)}) {
        label->setWordWrap(true);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        layout->addWidget(label);
    }
    layout->addStretch();
}

QSize CardButton::sizeHint() const {
    return layout()->sizeHint();
}

void CardButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool lit = isChecked() || underMouse() || hasFocus();
    painter.setPen(QPen(toneColor(lit ? Tone::Accent : Tone::Border), hasFocus() ? 2 : 1));
    painter.setBrush(isChecked() || isDown() ? toneBackground(Tone::Accent) : toneColor(Tone::Surface));
    const double inset = painter.pen().widthF() / 2;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 8, 8);
}

} // namespace semblance
