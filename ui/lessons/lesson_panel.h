#pragma once

#include "ui/lessons/classroom.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QScrollArea;

namespace semblance {

class Pointer;
class QuestionBox;
class Workspace;

/// Shows a lesson step by step beside the pages, points at what to use next, and notices when a step is done.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(const Workspace& workspace, QWidget* window);

    /// Turns to the first step. `following` is the title of the lesson to offer after the last, or empty.
    void begin(std::shared_ptr<const Classroom> room, const QString& following);
    /// Gives the keyboard to the question, or else to the likeliest button.
    void takeFocus();

    void setVisible(bool visible) override;

    std::size_t stepIndex() const { return m_index; }
    bool isStepDone() const { return m_done.at(m_index).has_value(); }

Q_SIGNALS:
    void resetWanted();
    void followingWanted();
    void endWanted();
    /// Comes while the panel is hidden, so that the window never has to hold it beside what it displaces.
    void visibilityChanging(bool visible);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLayout* makeHeading();
    QWidget* makeBody();
    QLayout* makeButtons();
    const Step& step() const { return m_room->lesson.steps[m_index]; }
    bool isLast() const { return m_index + 1 == m_room->lesson.steps.size(); }
    void turnTo(std::size_t index);
    void goOn();
    /// Looks at the window and the project, and brings the panel and the pointer up to date.
    void observe();
    void showState();
    void judgeAnswer();
    /// The first entry that the step still needs chosen, or else what it points at.
    ControlEntry target() const;
    /// With the figures in place of their names.
    QString filled(const QString& text) const;

    const Workspace& m_workspace;
    std::shared_ptr<const Classroom> m_room;
    QString m_following;
    std::size_t m_index = 0;
    /// For each step that is done, its explanation with the figures of that moment.
    std::vector<std::optional<QString>> m_done;
    std::optional<double> m_answer; ///< to this step, once accepted

    QLabel* m_lessonTitle = nullptr;
    QLabel* m_place = nullptr;
    QProgressBar* m_progress = nullptr;
    QScrollArea* m_scroll = nullptr;
    QLabel* m_title = nullptr;
    QLabel* m_text = nullptr;
    QuestionBox* m_question = nullptr;
    QLabel* m_hint = nullptr;
    QLabel* m_outcome = nullptr;
    QPushButton* m_showMe = nullptr;
    QPushButton* m_showHint = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_next = nullptr;
    Pointer* m_pointer;
    QTimer m_watch;
};

} // namespace semblance
