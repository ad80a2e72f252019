#pragma once

#include "core/model/problem.h"
#include "core/project/project_store.h"

#include <QObject>

#include <memory>

class QUndoStack;

namespace semblance {

class ProjectWriter;
struct ProjectContents;

/// What follows from a study. It is worked out in the background after each change.
struct Analysis {
    Study study;
    std::optional<Problem> problem; ///< empty if the study cannot be prepared
    QString error;                  ///< why not; empty if there is no data yet
    CheckResult check;
    Roles roles; ///< the problem's, or as near to them as can be told without one
};

/// The open project as the pages see it. It lives on the GUI thread, and begins empty and in memory.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Told how an operation ended: with no message if it worked.
    using Done = std::function<void(const QString& failure)>;

    explicit Workspace(QObject* parent = nullptr);
    /// Waits until every change is stored.
    ~Workspace() override;

    const Study& study() const;
    /// The only way to change the study: one step that can be undone, and is stored at once.
    /// Successive changes with the same non-empty `mergeKey` make one step.
    void change(const QString& description, Study next, const QString& mergeKey = {});
    QUndoStack* undoStack() const;

    /// The latest analysis, which may lag behind `study()`. Never null.
    std::shared_ptr<const Analysis> analysis() const;
    bool isAnalysing() const;

    /// Oldest first.
    std::vector<RunSummary> runs() const;
    /// Loads a run in the background, then calls `done` on the GUI thread unless `context` is gone.
    /// If it cannot be read, `failed` is signalled instead.
    void loadRun(RunId id, QObject* context, std::function<void(std::shared_ptr<const Run>)> done);
    /// Lists the run at once, and stores it in the background.
    RunId addRun(std::shared_ptr<const Run> run, QString title = {});
    void deleteRun(RunId id);

    /// As `formatReview` writes it. A run that has none starts with the policy of the latest that has.
    QByteArray review(RunId id) const;
    /// Stores it at once. It cannot be undone, and a non-empty `action` goes into the log.
    void setReview(RunId id, const QByteArray& review, const QString& action);
    /// Whether the latest run has a review.
    bool isInReview() const;

    /// The studies of runs that were asked for and have not ended, in this session or an earlier one.
    const std::vector<Study>& unfinishedRuns() const;
    void setUnfinishedRuns(std::vector<Study> studies);

    /// Records in the project's log something that is no change to the study, such as an export.
    void log(const QString& action);
    void loadLog(QObject* context, std::function<void(const std::vector<LogLine>&)> done);

    /// The project file; empty while the project is in memory.
    QString path() const;
    /// Whether closing now would lose something: changes in memory, or ones that could not be stored.
    bool hasUnsavedWork() const;
    bool isStoring() const;

    /// These three leave the open project as it is if they fail. An empty path starts a project in memory.
    void startProject(const QString& path, Study study, Done done = {});
    void openProject(const QString& path, Done done = {});
    void saveAs(const QString& path, Done done = {});

Q_SIGNALS:
    void studyChanged();
    void analysisChanged();
    void runsChanged();
    /// Another project is open. The three signals above follow.
    void projectReplaced();
    /// `path`, `hasUnsavedWork` or `isStoring` may have changed.
    void storageChanged();
    /// Something could not be stored or read. What was not stored is kept, and tried again at the next
    /// change.
    void failed(const QString& message);

private:
    class Change;
    struct State;

    void setStudy(const Study& study, const QString& action);
    void analyse();
    void store(std::function<void(ProjectWriter&)> note);
    void stored(const std::vector<RunSummary>& storedRuns, const QString& failure);
    void replaceProject(const QString& path, std::function<ProjectContents(ProjectWriter&)> begin, Done done);

    std::unique_ptr<State> m_state;
};

} // namespace semblance
