#include "ui/widgets/page_parts.h"

#include "ui/widgets/access.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace semblance {

QLabel* makeLabel(const QString& text, TextStyle style, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (style == TextStyle::Muted) {
        label->setForegroundRole(QPalette::PlaceholderText);
    } else if (style != TextStyle::Body) {
        QFont font = label->font();
        font.setWeight(QFont::DemiBold);
        font.setPointSizeF(font.pointSizeF() * (style == TextStyle::Title ? 1.55 : 1.08));
        label->setFont(font);
    }
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

PageHeading::PageHeading(const QString& title, const QString& subtitle, QWidget* parent)
    : QWidget(parent), m_title(makeLabel(title, TextStyle::Title)),
      m_subtitle(makeLabel({}, TextStyle::Muted)), m_row(new QHBoxLayout(this)) {
    m_subtitle->setWordWrap(true);
    auto* texts = new QVBoxLayout;
    texts->setSpacing(2);
    texts->addWidget(m_title);
    texts->addWidget(m_subtitle);
    m_row->setContentsMargins(0, 0, 0, 0);
    m_row->addLayout(texts, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setSubtitle(subtitle);
}

void PageHeading::setTitle(const QString& title) {
    m_title->setText(title);
}

void PageHeading::setSubtitle(const QString& subtitle) {
    m_subtitle->setText(subtitle);
    m_subtitle->setVisible(!subtitle.isEmpty());
}

void PageHeading::addWidget(QWidget* widget) {
    m_row->addWidget(widget, 0, Qt::AlignVCenter);
}

EmptyState::EmptyState(const QString& title, const QString& advice, QWidget* parent)
    : QWidget(parent), m_title(makeLabel(title, TextStyle::Section)),
      m_advice(makeLabel(advice, TextStyle::Muted)), m_buttons(new QHBoxLayout) {
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addStretch(2);
    for (QLabel* label : {m_title, m_advice}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    m_buttons->addStretch();
    m_buttons->addStretch();
    column->addSpacing(6);
    column->addLayout(m_buttons);
    column->addStretch(3);

    auto* row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addLayout(column, 3);
    row->addStretch(1);
}

void EmptyState::setText(const QString& title, const QString& advice) {
    m_title->setText(title);
    m_advice->setText(advice);
}

QString EmptyState::title() const {
    return m_title->text();
}

QPushButton* EmptyState::addButton(const QString& text) {
    auto* button = new QPushButton(text);
    if (findChild<QPushButton*>() == nullptr) {
        makePrimary(button);
    }
    m_buttons->insertWidget(m_buttons->count() - 1, button);
    return button;
}

Banner::Banner(QWidget* parent) : QWidget(parent), m_label(makeLabel({})) {
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(38, 8, 10, 8);
    row->addWidget(m_label, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::showMessage(Kind kind, const QString& text) {
    m_kind = kind;
    const bool isNews = !text.isEmpty() && text != m_label->text();
    m_label->setText(text);
    setAccessibleName(text);
    setVisible(!text.isEmpty());
    if (isNews) {
        announce(*this, text);
    }
    update();
}

QString Banner::text() const {
    return m_label->text();
}

QPushButton* Banner::addButton(const QString& text) {
    auto* button = new QPushButton(text);
    layout()->addWidget(button);
    return button;
}

void Banner::paintEvent(QPaintEvent*) {
    static constexpr std::pair<Tone, char16_t> looks[] = {
        {Tone::Accent, u'i'}, {Tone::Passing, u'✓'}, {Tone::Warning, u'!'}, {Tone::Failing, u'×'}};
    const auto [tone, sign] = looks[int(m_kind)];

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(blend(toneBackground(tone), toneColor(tone), 0.35));
    painter.setBrush(toneBackground(tone));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    const QRectF badge(12, height() / 2.0 - 8, 16, 16);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toneColor(tone));
    painter.drawEllipse(badge);
    QFont signFont = font();
    signFont.setBold(true);
    signFont.setPixelSize(11);
    painter.setFont(signFont);
    painter.setPen(toneColor(Tone::Surface));
    painter.drawText(badge, Qt::AlignCenter, QChar(sign));
}

QLabel* makeParagraph(const QString& text, TextStyle style) {
    QLabel* label = makeLabel(text, style);
    label->setWordWrap(true);
    return label;
}

QStringList tickedEntries(const QListWidget* list) {
    QStringList ticked;
    for (int row = 0; row < list->count(); ++row) {
        if (list->item(row)->checkState() == Qt::Checked) {
            ticked << list->item(row)->text();
        }
    }
    return ticked;
}

} // namespace semblance
