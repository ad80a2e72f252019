#pragma once

#include "ui/widgets/page_parts.h"

namespace semblance {

class RunQueue;
class Workspace;
struct LoadedStudy;

/// What the File menu does: the conversations by which a project is begun, opened, saved and left.
class ProjectCommands : public QObject {
    Q_OBJECT

public:
    ProjectCommands(Workspace& workspace, RunQueue& queue, QWidget* window);

    /// A project, a plan, a lesson, a file of rules or a data file, by its suffix; or the folder of a run.
    void openFile(const QString& path);
    void askForData();
    void askForProject();
    void askForRules();
    void askForRun();
    void openSample(const QString& name);
    void closeProject();
    /// Calls `saved` if it was.
    void saveAs(const std::function<void()>& saved = {});
    void exportPlan();

    /// Whether the project could be left without a question or a wait.
    bool isSafeToLeave() const;
    /// Asks about runs under way and unsaved work, waits until all is stored, and then calls `next`,
    /// unless the user would rather stay.
    void leaveThen(const std::function<void()>& next);

Q_SIGNALS:
    /// An empty text withdraws the last message.
    void message(semblance::Banner::Kind kind, const QString& text);
    void runOpened();
    void lessonWanted(const QString& path);
    void busyChanged(bool busy);
    /// The user has chosen to leave once the runs have ended, or no longer does.
    void waitingToLeave(bool waiting);

public Q_SLOTS:
    void stay();

private:
    void importData(const QString& path);
    void importPlan(const QString& path);
    void importRun(const QString& folder);
    void importRules(const QStringList& paths);
    void begin(const QString& path, const LoadedStudy& loaded);
    std::function<void(const QString&)> untilDone(const QString& title, std::function<void()> then);
    bool settleRuns();
    void leaveIfIdle();

    Workspace& m_workspace;
    RunQueue& m_queue;
    QWidget* m_window;
    std::function<void()> m_afterLeaving;
};

} // namespace semblance
