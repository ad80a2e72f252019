#include "ui/widgets/card_choices.h"

#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QPainter>
#include <QStyledItemDelegate>

namespace semblance {
namespace {

constexpr QMargins padding(16, 9, 16, 9);

int cardWidth(const QFontMetrics& metrics) {
    return metrics.horizontalAdvance('0') * 76;
}

class CardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QFontMetrics& metrics = option.fontMetrics;
        const QRect room = QRect(0, 0, cardWidth(metrics) - 20, 1000) - padding;
        const QRect text = metrics.boundingRect(room, Qt::TextWordWrap,
                                                index.data(Qt::AccessibleDescriptionRole).toString());
        return QSize(room.width(), metrics.lineSpacing() + 2 + text.height()).grownBy(padding);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool lit = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(toneColor(lit ? Tone::Accent : Tone::Border));
        painter->setBrush(lit ? toneBackground(Tone::Accent) : toneColor(Tone::Surface));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(4.5, 2.5, -4.5, -2.5), 6, 6);
        const QRect text = option.rect - padding;
        painter->setFont(option.font);
        painter->setPen(toneColor(Tone::MutedText));
        painter->drawText(text.adjusted(0, option.fontMetrics.lineSpacing() + 2, 0, 0), Qt::TextWordWrap,
                          index.data(Qt::AccessibleDescriptionRole).toString());
        QFont heading = option.font;
        heading.setWeight(QFont::DemiBold);
        painter->setFont(heading);
        painter->setPen(toneColor(Tone::Text));
        painter->drawText(text, Qt::AlignTop, index.data().toString());
        painter->restore();
    }
};

} // namespace

void showChoicesAsCards(QComboBox& box) {
    box.setItemDelegate(new CardDelegate(&box));
    box.view()->setMinimumWidth(cardWidth(box.fontMetrics()));
}

} // namespace semblance
