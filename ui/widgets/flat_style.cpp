#include "ui/widgets/flat_style.h"

#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPainter>
#include <QStyleOption>

#include <algorithm>

namespace semblance {
namespace {

constexpr double cornerRadius = 5;
constexpr int controlHeight = 28;

bool has(const QStyleOption* option, QStyle::StateFlag flag) {
    return option->state.testFlag(flag);
}

void drawBox(QPainter* painter, const QRect& rect, const QBrush& fill, const QColor& outline,
             double radius = cornerRadius) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(outline);
    painter->setBrush(fill);
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

void drawStroke(QPainter* painter, const QPolygonF& points, const QColor& color) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(points);
    painter->restore();
}

/// A chevron that points down for a `direction` of 1 and up for -1.
void drawChevron(QPainter* painter, const QStyleOption* option, const QRectF& rect, double direction) {
    const QPolygonF points{{-3.5, -1.75 * direction}, {0, 1.75 * direction}, {3.5, -1.75 * direction}};
    drawStroke(painter, points.translated(rect.center()),
               toneColor(has(option, QStyle::State_Enabled) ? Tone::MutedText : Tone::Border));
}

QColor outlineOf(const QStyleOption* option) {
    return toneColor(has(option, QStyle::State_HasFocus) ? Tone::Accent : Tone::Border);
}

bool isPrimary(const QStyleOption* option, const QWidget* widget) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return has(option, QStyle::State_Enabled) &&
           ((widget != nullptr && widget->property(FlatStyle::primaryProperty).toBool()) ||
            (button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton)));
}

void drawButton(QPainter* painter, const QStyleOption* option, bool primary) {
    const bool on = has(option, QStyle::State_On);
    const QColor resting = primary ? toneColor(Tone::Accent)
                           : on    ? option->palette.highlight().color()
                                   : option->palette.button().color();
    const double pressure = !has(option, QStyle::State_Enabled)    ? 0
                            : has(option, QStyle::State_Sunken)    ? 0.14
                            : has(option, QStyle::State_MouseOver) ? 0.06
                                                                   : 0;
    const QColor fill = blend(resting, toneColor(Tone::Text), pressure);
    drawBox(painter, option->rect, fill, primary ? fill : outlineOf(option));
    if (has(option, QStyle::State_HasFocus)) {
        drawBox(painter, option->rect.adjusted(1, 1, -1, -1), Qt::NoBrush,
                toneColor(primary ? Tone::Surface : Tone::Accent), cornerRadius - 1);
    }
}

void drawCheckBox(QPainter* painter, const QStyleOption* option) {
    const bool partly = has(option, QStyle::State_NoChange);
    // A box with no text has no other place to show the focus.
    const bool focused = has(option, QStyle::State_HasFocus);
    const QColor ink = toneColor(has(option, QStyle::State_Enabled) ? Tone::Accent : Tone::Border);
    if (!partly && !has(option, QStyle::State_On)) {
        drawBox(painter, option->rect, option->palette.base(),
                blend(outlineOf(option), toneColor(Tone::Text), 0.2), 3);
        return;
    }
    drawBox(painter, option->rect, ink, focused ? toneColor(Tone::Text) : ink, 3);
    const QPolygonF mark =
        partly ? QPolygonF{{-3, 0}, {3, 0}} : QPolygonF{{-3.2, 0.2}, {-1, 2.6}, {3.4, -2.6}};
    drawStroke(painter, mark.translated(QRectF(option->rect).center()), toneColor(Tone::Surface));
}

void drawTab(QPainter* painter, const QStyleOption* option) {
    const QRect underline(option->rect.left() + 4, option->rect.bottom() - 1, option->rect.width() - 8, 2);
    if (has(option, QStyle::State_Selected)) {
        painter->fillRect(underline, toneColor(Tone::Accent));
    } else if (has(option, QStyle::State_MouseOver)) {
        painter->fillRect(underline, toneColor(Tone::Border));
    }
}

void drawHeaderSection(QPainter* painter, const QStyleOption* option) {
    const QRect& rect = option->rect;
    painter->fillRect(rect, blend(toneColor(Tone::Surface), toneColor(Tone::Text), 0.04));
    painter->fillRect(rect.right(), rect.top(), 1, rect.height(), toneColor(Tone::Grid));
    painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1,
                      toneColor(has(option, QStyle::State_Horizontal) ? Tone::Border : Tone::Grid));
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    // With the proxy that Qt 6.4 gives a row of buttons, Tab skips one of them.
    if (qobject_cast<QDialogButtonBox*>(widget) != nullptr) {
        widget->setFocusProxy(nullptr);
    }
    // On Linux, Qt gives a screen reader a combo box's value in place of its name.
    if (const QString name = widget->accessibleName();
        qobject_cast<QComboBox*>(widget) != nullptr && !widget->accessibleDescription().startsWith(name)) {
        widget->setAccessibleDescription((name + '\n' + widget->accessibleDescription()).trimmed());
    }
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButton(painter, option, isPrimary(option, widget));
    case PE_FrameLineEdit:
        return drawBox(painter, option->rect, Qt::NoBrush, outlineOf(option));
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame != nullptr && frame->lineWidth > 0) {
            return drawBox(painter, option->rect, option->palette.base(), outlineOf(option));
        }
        break;
    case PE_Frame:
        return drawBox(painter, option->rect, Qt::NoBrush, outlineOf(option), 0);
    case PE_FrameGroupBox:
        return drawBox(painter, option->rect, Qt::NoBrush, toneColor(Tone::Border));
    case PE_FrameTabWidget:
        return painter->fillRect(option->rect.left(), option->rect.top() + 1, option->rect.width(), 1,
                                 toneColor(Tone::Border));
    case PE_FrameTabBarBase:
        return painter->fillRect(option->rect.left(), option->rect.bottom(), option->rect.width(), 1,
                                 toneColor(Tone::Border));
    case PE_FrameFocusRect:
        if (has(option, State_KeyboardFocusChange)) {
            drawBox(painter, option->rect, Qt::NoBrush, toneColor(Tone::Accent), 2);
        }
        return;
    case PE_PanelScrollAreaCorner:
        return painter->fillRect(option->rect, option->palette.window());
    case PE_IndicatorCheckBox:
        return drawCheckBox(painter, option);
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    switch (element) {
    case CE_PushButtonLabel:
        if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
            button != nullptr && isPrimary(option, widget)) {
            QStyleOptionButton label = *button;
            label.palette.setColor(QPalette::ButtonText, toneColor(Tone::Surface));
            return QProxyStyle::drawControl(element, &label, painter, widget);
        }
        break;
    case CE_TabBarTabShape:
        return drawTab(painter, option);
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        return drawHeaderSection(painter, option);
    case CE_Splitter:
        if (has(option, State_MouseOver)) {
            painter->fillRect(option->rect, toneColor(Tone::Border));
        }
        return;
    case CE_ProgressBarGroove:
        return drawBox(painter, option->rect, toneColor(Tone::Grid), toneColor(Tone::Border), 3);
    case CE_ProgressBarContents:
        // With no range the bar is Fusion's moving one.
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
            bar != nullptr && bar->maximum > bar->minimum) {
            const double share = double(bar->progress - bar->minimum) / (bar->maximum - bar->minimum);
            QRect done = bar->rect;
            done.setWidth(int(share * done.width()));
            const QColor fill = bar->textVisible ? bar->palette.highlight().color() : toneColor(Tone::Accent);
            if (done.width() > 1) {
                drawBox(painter, done, fill, fill, 3);
            }
            return;
        }
        break;
    default:
        break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        drawBox(painter, option->rect, combo->editable ? option->palette.base() : option->palette.button(),
                outlineOf(option));
        drawChevron(painter, option, part(SC_ComboBoxArrow), 1);
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        drawBox(painter, option->rect, option->palette.base(), outlineOf(option));
        if (spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
            drawChevron(painter, option, part(SC_SpinBoxUp), -1);
            drawChevron(painter, option, part(SC_SpinBoxDown), 1);
        }
    } else if (control == CC_ScrollBar) {
        const QColor track = option->palette.window().color();
        const QColor thumb = blend(track, toneColor(Tone::Text), has(option, State_MouseOver) ? 0.45 : 0.25);
        painter->fillRect(option->rect, track);
        drawBox(painter, part(SC_ScrollBarSlider).adjusted(3, 3, -3, -3), thumb, thumb, 3);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return {size.width() + 12, std::max(size.height(), controlHeight)};
    case CT_TabBarTab:
        return {size.width(), std::max(size.height(), controlHeight + 4)};
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit:
        return {size.width() + 4, std::max(size.height(), controlHeight)};
    case CT_ItemViewItem:
        return size + QSize(0, 6);
    case CT_HeaderSection: {
        // Fusion keeps a square free for the sort arrow in every section, which is twice what it needs.
        const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
        const bool sorts = header != nullptr && header->sortIndicator != QStyleOptionHeader::None;
        return size + QSize(sorts ? -size.height() / 2 : 2, 0);
    }
    default:
        return size;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0
               ? rect.adjusted(2, 0, -2, 0)
               : rect;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent:
        return 12;
    case PM_HeaderMargin:
        return 6;
    case PM_FocusFrameHMargin: // views take the margin of their text from it
        return qobject_cast<const QAbstractItemView*>(widget) != nullptr
                   ? 5
                   : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_SplitterWidth:
        return 6;
    case PM_HeaderDefaultSectionSizeVertical:
        return 26;
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
        return 0;
    case SH_Table_GridLineColor:
        return int(toneColor(Tone::Grid).rgba());
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace semblance
