#pragma once

#include "ui/lessons/classroom.h"

#include <QObject>

class QMenu;

namespace semblance {

class LessonPanel;
class RunQueue;
class Workspace;

/// Begins, resets and ends lessons. A lesson is a project in memory, and lasts while that has its data.
class Tutor : public QObject {
    Q_OBJECT

public:
    /// Calls its argument once the open project is safe to leave, or not at all.
    using Leave = std::function<void(const std::function<void()>&)>;

    Tutor(Workspace& workspace, RunQueue& queue, Leave leaveThen, QWidget* window);

    /// Hidden until a lesson begins. It is for the window to place.
    LessonPanel* panel() const { return m_panel; }
    /// Adds the lessons, and the commands for them.
    void fillMenu(QMenu& menu);
    /// If the file has a mistake, that is shown, and the open project stays.
    void start(const QString& path);

Q_SIGNALS:
    void activeChanged(bool active);

private:
    void begin(const std::shared_ptr<const Classroom>& room);
    void askForFile();
    void saveCopy();
    void reset();
    void end();
    /// The built-in lesson after this one, or empty.
    QString followingPath() const;

    Workspace& m_workspace;
    Leave m_leaveThen;
    QWidget* m_window;
    LessonPanel* m_panel;
    std::shared_ptr<const Classroom> m_room; ///< null outside a lesson
};

} // namespace semblance
