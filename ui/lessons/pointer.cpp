#include "ui/lessons/pointer.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace semblance {
namespace {

constexpr int reach = 6;

} // namespace

Pointer::Pointer(QWidget* window) : QWidget(window) {
    setObjectName("lessonPointer");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void Pointer::pointAt(const Spot& spot) {
    const QRect seen =
        spot.widget == nullptr ? QRect() : spot.area & spot.widget->visibleRegion().boundingRect();
    setVisible(!seen.isEmpty());
    if (!seen.isEmpty()) {
        const QRect ring = QRect(spot.widget->mapTo(parentWidget(), seen.topLeft()), seen.size())
                               .adjusted(-reach, -reach, reach, reach);
        if (ring != geometry()) {
            setGeometry(ring);
            raise();
        }
    }
}

void Pointer::paintEvent(QPaintEvent*) {
    // A broad halo with a line in it, so that it is not taken for the keyboard's focus.
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF ring = QRectF(rect()).adjusted(3.5, 3.5, -3.5, -3.5);
    QColor halo = toneColor(Tone::Synthetic);
    halo.setAlphaF(0.45F);
    painter.setPen(QPen(halo, 7));
    painter.drawRoundedRect(ring, 8, 8);
    painter.setPen(QPen(toneColor(Tone::Warning), 2));
    painter.drawRoundedRect(ring, 8, 8);
}

} // namespace semblance
