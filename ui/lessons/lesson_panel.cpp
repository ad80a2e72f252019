#include "ui/lessons/lesson_panel.h"

#include "ui/lessons/pointer.h"
#include "ui/lessons/progress.h"
#include "ui/lessons/question_box.h"
#include "ui/state/workspace.h"
#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace semblance {
namespace {

/// Pages, tabs and lists have no signal in common, so the panel looks this often, in milliseconds.
constexpr int watchInterval = 150;

/// A paragraph on a wash of colour.
class Aside : public QLabel {
public:
    Aside(const char* name, Tone tone) : m_tone(tone) {
        setObjectName(name);
        setTextFormat(Qt::RichText);
        setWordWrap(true);
        setContentsMargins(10, 8, 10, 8);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        {
            QPainter painter(this);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(toneBackground(m_tone));
            painter.drawRoundedRect(rect(), 6, 6);
        }
        QLabel::paintEvent(event);
    }

private:
    Tone m_tone;
};

QPushButton* makeButton(const QString& text, const char* name) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    return button;
}

} // namespace

LessonPanel::LessonPanel(const Workspace& workspace, QWidget* window)
    : QWidget(window), m_workspace(workspace), m_pointer(new Pointer(window)) {
    setObjectName("lessonPanel");
    setAccessibleName(tr("Lesson"));
    setFixedWidth(fontMetrics().horizontalAdvance('0') * 36);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(13, 10, 8, 10);
    layout->setSpacing(8);
    layout->addLayout(makeHeading());
    layout->addWidget(makeBody(), 1);
    layout->addLayout(makeButtons());
    m_watch.setParent(this);
    m_watch.setObjectName("watch");
    m_watch.setInterval(watchInterval);
    connect(&m_watch, &QTimer::timeout, this, &LessonPanel::observe);
    hide();
}

QLayout* LessonPanel::makeHeading() {
    m_lessonTitle = makeLabel({}, TextStyle::Muted);
    m_lessonTitle->setObjectName("lessonTitle");
    m_lessonTitle->setWordWrap(true);
    m_place = makeLabel({}, TextStyle::Muted);
    m_progress = new QProgressBar;
    m_progress->setAccessibleName(tr("Steps done"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    auto* top = new QHBoxLayout;
    top->setSpacing(0);
    top->addWidget(m_lessonTitle, 1);
    const auto add = [&](const QString& sign, const char* name, const QString& purpose,
                         void (LessonPanel::*wanted)()) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(sign);
        button->setAutoRaise(true);
        button->setToolTip(purpose);
        button->setAccessibleName(purpose);
        connect(button, &QToolButton::clicked, this, wanted);
        top->addWidget(button, 0, Qt::AlignTop);
    };
    add("↺", "lessonReset", tr("Reset the lesson"), &LessonPanel::resetWanted);
    add("×", "lessonEnd", tr("End the lesson"), &LessonPanel::endWanted);
    auto* place = new QHBoxLayout;
    place->setContentsMargins(0, 0, 4, 0);
    place->setSpacing(10);
    place->addWidget(m_place);
    place->addWidget(m_progress, 1);
    auto* heading = new QVBoxLayout;
    heading->setSpacing(2);
    heading->addLayout(top);
    heading->addLayout(place);
    return heading;
}

QWidget* LessonPanel::makeBody() {
    m_title = makeLabel({}, TextStyle::Section);
    m_title->setObjectName("stepTitle");
    m_title->setWordWrap(true);
    m_text = makeLessonLabel("stepText");
    m_question = new QuestionBox;
    m_hint = new Aside("stepHint", Tone::Accent);
    m_outcome = new Aside("stepOutcome", Tone::Passing);
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(0, 4, 4, 0);
    layout->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_text, m_question, m_hint, m_outcome}) {
        layout->addWidget(part);
    }
    layout->addStretch(1);
    m_scroll = new QScrollArea;
    m_scroll->setAccessibleName(tr("Step"));
    m_scroll->setWidget(body);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    body->setAutoFillBackground(false);
    m_scroll->viewport()->setAutoFillBackground(false);
    connect(m_question, &QuestionBox::answered, this, &LessonPanel::judgeAnswer);
    // What has just appeared is at the foot.
    connect(m_scroll->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int most) {
        m_scroll->verticalScrollBar()->setValue(m_hint->isVisible() || m_outcome->isVisible() ? most : 0);
    });
    return m_scroll;
}

QLayout* LessonPanel::makeButtons() {
    m_showMe = makeButton(tr("Show Me"), "lessonShowMe");
    m_showMe->setToolTip(tr("Go to the control that this step is about"));
    m_showHint = makeButton(tr("Hint"), "lessonHint");
    m_showHint->setCheckable(true);
    m_back = makeButton(tr("Back"), "lessonBack");
    m_next = makeButton({}, "lessonNext");
    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 0, 4, 0);
    grid->addWidget(m_showHint, 0, 0);
    grid->addWidget(m_showMe, 0, 1);
    grid->addWidget(m_back, 1, 0);
    grid->addWidget(m_next, 1, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    connect(m_showMe, &QPushButton::clicked, this, [this] { reveal(*window(), *target().control); });
    connect(m_showHint, &QPushButton::clicked, this, &LessonPanel::showState);
    connect(m_back, &QPushButton::clicked, this, [this] { turnTo(m_index - 1); });
    connect(m_next, &QPushButton::clicked, this, &LessonPanel::goOn);
    return grid;
}

void LessonPanel::begin(std::shared_ptr<const Classroom> room, const QString& following) {
    m_room = std::move(room);
    m_following = following;
    m_done.assign(m_room->lesson.steps.size(), std::nullopt);
    m_lessonTitle->setText(m_room->lesson.title);
    m_progress->setRange(0, int(m_done.size()));
    turnTo(0);
}

void LessonPanel::takeFocus() {
    QWidget* wanted = isStepDone()            ? m_next
                      : step().question       ? static_cast<QWidget*>(m_question)
                      : m_showMe->isEnabled() ? m_showMe
                                              : m_next;
    wanted->setFocus(Qt::ShortcutFocusReason);
}

void LessonPanel::turnTo(std::size_t index) {
    m_index = index;
    m_answer.reset();
    m_showHint->setChecked(false);
    m_place->setText(tr("Step %1 of %2").arg(formatCount(index + 1), formatCount(m_done.size())));
    m_title->setText(filled(step().title));
    if (const std::optional<Question>& question = step().question) {
        QStringList choices;
        for (const QString& choice : question->choices) {
            choices.append(filled(choice));
        }
        m_question->ask(filled(question->text), choices);
    }
    m_scroll->verticalScrollBar()->setValue(0);
    announce(*m_scroll, m_title->text() + ". " + filled(step().text).remove("**"));
    observe();
}

void LessonPanel::goOn() {
    if (!isLast()) {
        turnTo(m_index + 1);
        takeFocus();
    } else if (m_following.isEmpty()) {
        Q_EMIT endWanted();
    } else {
        Q_EMIT followingWanted();
    }
}

void LessonPanel::observe() {
    const bool isAnswered = !step().question || m_answer;
    if (!isStepDone() && isAnswered &&
        (!step().goal || isMet(*step().goal, *m_room, m_workspace, *window()))) {
        m_done[m_index] = filled(step().explanation);
        if (step().goal || step().question) {
            announce(*m_outcome, tr("Done.") + ' ' + QString(*m_done[m_index]).remove("**"));
        }
        const bool hadFocus = isAncestorOf(window()->focusWidget());
        showState();
        if (hadFocus) {
            takeFocus();
        }
    }
    showState();
    const auto [control, key] = target();
    const bool isWanted = control != nullptr && (!isStepDone() || !step().goal);
    m_pointer->pointAt(isVisible() && isWanted ? nextSpot(*window(), *control, key) : Spot());
}

void LessonPanel::showState() {
    const Step& shown = step();
    const bool done = isStepDone();
    const bool isTask = shown.goal || shown.question;
    m_text->setText(lessonMarkup(filled(shown.text)));
    m_question->setVisible(shown.question && (!done || m_answer));
    m_question->setEnabled(!m_answer);
    m_hint->setText(lessonMarkup(filled(shown.hint)));
    m_hint->setVisible(m_showHint->isChecked() && !done);
    const QString outcome =
        ((isTask ? "**✓ " + tr("Done.") + "** " : QString()) + m_done[m_index].value_or(QString())).trimmed();
    m_outcome->setText(lessonMarkup(outcome));
    m_outcome->setVisible(done && !outcome.isEmpty());
    m_progress->setValue(int(m_done.size()) - int(std::ranges::count(m_done, std::optional<QString>())));

    m_showMe->setEnabled(target().control != nullptr);
    m_showHint->setEnabled(!shown.hint.isEmpty() && !done);
    m_back->setEnabled(m_index > 0);
    m_next->setText(!isLast()               ? (done ? tr("Next") : tr("Skip"))
                    : m_following.isEmpty() ? tr("Finish")
                                            : tr("Next Lesson"));
    m_next->setToolTip(isLast() ? plainToolTip(m_following) : QString());
    m_next->setDefault(done);
}

void LessonPanel::judgeAnswer() {
    const Question& question = *step().question;
    const std::optional<double> answer = m_question->answer();
    if (!answer) {
        return m_question->refuse(question.choices.isEmpty() ? tr("Type a number.")
                                                             : tr("Choose an answer."));
    }
    const bool isChoice = question.kind == Question::Kind::Choice;
    const double right =
        isChoice ? double(question.rightChoice) : figureValue(*m_room, m_workspace, question.figure);
    const double leeway = isChoice ? 0 : std::abs(right) * question.withinPercent / 100;
    if (question.kind == Question::Kind::Estimate || std::abs(*answer - right) <= leeway) {
        m_answer = answer;
        m_next->setFocus();
        observe();
    } else {
        m_question->refuse(tr("Not quite. Try again."));
    }
}

ControlEntry LessonPanel::target() const {
    if (step().goal && !isStepDone()) {
        for (const ControlEntry& entry : step().goal->chosen) {
            if (!isChosen(*window(), *entry.control, entry.key)) {
                return entry;
            }
        }
    }
    return {step().point == nullptr && step().goal ? step().goal->shown : step().point};
}

QString LessonPanel::filled(const QString& text) const {
    static const QRegularExpression placeholder(placeholderPattern);
    const auto valueOf = [this](const QString& name) { return figureValue(*m_room, m_workspace, name); };
    const double answer = m_answer.value_or(gap);
    QString result = text;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        const QString name = match.captured(1);
        const double value = name == answerName  ? answer
                             : name != errorName ? valueOf(name)
                             : m_answer          ? std::abs(answer / valueOf(step().question->figure) - 1)
                                                 : gap;
        result.replace(match.captured(), !std::isfinite(value) ? QString("–")
                                         : name == errorName   ? formatPercent(value)
                                                               : formatNumber(value));
    }
    return result;
}

void LessonPanel::setVisible(bool visible) {
    if (visible) {
        Q_EMIT visibilityChanging(true);
    }
    visible ? m_watch.start() : m_watch.stop();
    m_pointer->hide();
    QWidget::setVisible(visible);
    if (!visible) {
        Q_EMIT visibilityChanging(false);
    }
}

void LessonPanel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), toneColor(Tone::Surface));
    painter.fillRect(0, 0, 1, height(), toneColor(Tone::Border));
}

} // namespace semblance
