#include "ui/lessons/question_box.h"

#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QRegularExpression>
#include <QStyle>

namespace semblance {
namespace {

/// A radio button whose text wraps.
class ChoiceButton : public QRadioButton {
public:
    explicit ChoiceButton(const QString& text) {
        setObjectName("lessonChoice");
        setAccessibleName(text);
        QLabel* label = makeLabel(text);
        label->setWordWrap(true);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(style()->pixelMetric(QStyle::PM_ExclusiveIndicatorWidth) + 8, 2, 0, 2);
        row->addWidget(label);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }

protected:
    bool hitButton(const QPoint& position) const override { return rect().contains(position); }
};

} // namespace

QString lessonMarkup(const QString& text) {
    static const QRegularExpression bold(R"(\*\*(.+?)\*\*)");
    const QString paragraph = "<p style='line-height:115%'>";
    return paragraph +
           text.toHtmlEscaped()
               .replace(bold, "<b>\\1</b>")
               .replace("\n\n", "</p>" + paragraph)
               .replace('\n', "<br>") +
           "</p>";
}

QLabel* makeLessonLabel(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

QuestionBox::QuestionBox()
    : m_text(makeLabel({})), m_rows(new QVBoxLayout), m_choices(new QButtonGroup(this)),
      m_number(new QLineEdit), m_refusal(new Banner) {
    QFont font = m_text->font();
    font.setWeight(QFont::DemiBold);
    m_text->setFont(font);
    m_text->setWordWrap(true);
    m_number->setObjectName("lessonNumber");
    m_number->setAlignment(Qt::AlignRight);
    m_number->setToolTip(tr("Type a number, and press Enter."));
    m_refusal->setObjectName("lessonRefusal");
    auto* check = new QPushButton(tr("Check"));
    check->setObjectName("lessonCheck");
    auto* row = new QHBoxLayout;
    row->addWidget(m_number, 1);
    row->addWidget(check, 0, Qt::AlignRight);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_text);
    layout->addLayout(m_rows);
    layout->addLayout(row);
    layout->addWidget(m_refusal);

    connect(check, &QPushButton::clicked, this, &QuestionBox::answered);
    connect(m_number, &QLineEdit::textEdited, m_refusal, &Banner::clear);
    connect(m_choices, &QButtonGroup::buttonToggled, m_refusal, &Banner::clear);
}

void QuestionBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        Q_EMIT answered();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void QuestionBox::ask(const QString& text, const QStringList& choices) {
    setFocusProxy(m_number);
    qDeleteAll(m_choices->buttons());
    m_text->setText(text);
    m_refusal->clear();
    m_number->clear();
    m_number->setAccessibleName(text);
    m_number->setVisible(choices.isEmpty());
    for (const QString& choice : choices) {
        auto* button = new ChoiceButton(choice);
        button->setAccessibleDescription(text);
        m_choices->addButton(button, m_rows->count());
        m_rows->addWidget(button);
        button->show();
    }
    if (!choices.isEmpty()) {
        setFocusProxy(m_choices->button(0));
    }
}

std::optional<double> QuestionBox::answer() const {
    if (m_choices->buttons().isEmpty()) {
        return parseNumber(m_number->text());
    }
    return m_choices->checkedId() < 0 ? std::nullopt : std::optional<double>(m_choices->checkedId());
}

void QuestionBox::refuse(const QString& why) {
    m_refusal->showMessage(Banner::Kind::Warning, why);
}

} // namespace semblance
