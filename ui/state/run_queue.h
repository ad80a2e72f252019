#pragma once

#include "core/project/project_store.h"
#include "ui/state/job.h"

#include <QElapsedTimer>
#include <QTimer>

namespace semblance {

class Workspace;

/// A run that was asked for and has no results.
struct QueuedRun {
    enum class State : std::uint8_t { Waiting, Running, Cancelled, Failed, Interrupted };

    int ticket = 0;
    Study study;
    State state = State::Waiting;
    QString stage;
    double fraction = 0;
    std::optional<double> secondsLeft;
    std::vector<PartProgress> parts; ///< each with its whole trace so far
    QString failure;

    bool isActive() const { return state == State::Waiting || state == State::Running; }
};

/// A queued run or a finished one; all zeros is none.
struct RunChoice {
    int ticket = 0;
    RunId id = 0;

    bool operator==(const RunChoice&) const = default;
};

/// Makes runs in the background, one after the other, and hands each to the workspace. The project remembers
/// those that have not ended, so after a crash or a close they come back as interrupted.
class RunQueue : public QObject {
    Q_OBJECT

public:
    using Executor = std::function<Run(const Study&, const Task&)>;

    RunQueue(Workspace& workspace, Executor executor, QObject* parent = nullptr);

    /// `amend` has a say in each study that is submitted from now on.
    void setAmendment(std::function<void(Study&)> amend) { m_amend = std::move(amend); }

    /// Returns the ticket of the new run, which becomes the chosen one.
    int submit(Study study);
    /// The same for the study of the project, which first takes the roles that its method sets.
    void submitProject();
    /// The run ends at once. Its work stops at its next check, and any later run begins after that.
    void cancel(int ticket);
    /// These two are for a run that is no longer active.
    void retry(int ticket);
    void dismiss(int ticket);
    /// Stops all active runs, and keeps them to be started again.
    void interrupt();

    /// Oldest first.
    const std::vector<QueuedRun>& entries() const { return m_entries; }
    const QueuedRun* find(int ticket) const;
    bool isBusy() const;

    /// The run that the user is looking at.
    RunChoice chosen() const { return m_chosen; }
    void choose(RunChoice choice);

Q_SIGNALS:
    /// An entry came, went or changed its state.
    void entriesChanged();
    /// At most ten times a second.
    void progressed();
    void chosenChanged();
    void finished(semblance::RunId id);

private:
    QueuedRun* entry(int ticket);
    void restore();
    void settle();
    void start(QueuedRun& run);
    void hear(QueuedRun& run, const Progress& progress);
    void finish(int ticket, std::shared_ptr<const Run> run);
    void keepChoiceValid();

    Workspace& m_workspace;
    Executor m_executor;
    std::function<void(Study&)> m_amend = [](Study&) {};
    std::vector<QueuedRun> m_entries;
    int m_lastTicket = 0;
    RunChoice m_chosen;
    QElapsedTimer m_clock;
    QTimer m_throttle;
    Job m_job;
};

} // namespace semblance
