#include "ui/state/run_queue.h"

#include "core/base/failure.h"
#include "core/engine/engine.h"
#include "core/methods/method.h"
#include "ui/state/workspace.h"

namespace semblance {

using State = QueuedRun::State;

RunQueue::RunQueue(Workspace& workspace, Executor executor, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_executor(std::move(executor)) {
    m_throttle.setSingleShot(true);
    m_throttle.setInterval(100);
    connect(&m_throttle, &QTimer::timeout, this, &RunQueue::progressed);
    connect(&workspace, &Workspace::projectReplaced, this, &RunQueue::restore);
    connect(&workspace, &Workspace::runsChanged, this, &RunQueue::keepChoiceValid);
    restore();
}

void RunQueue::restore() {
    m_job.drop();
    m_entries.clear();
    for (const Study& study : m_workspace.unfinishedRuns()) {
        m_entries.push_back({.ticket = ++m_lastTicket, .study = study, .state = State::Interrupted});
    }
    Q_EMIT entriesChanged();
    choose({});
    keepChoiceValid();
}

const QueuedRun* RunQueue::find(int ticket) const {
    const auto found = std::ranges::find(m_entries, ticket, &QueuedRun::ticket);
    return found == m_entries.end() ? nullptr : &*found;
}

QueuedRun* RunQueue::entry(int ticket) {
    return const_cast<QueuedRun*>(find(ticket));
}

bool RunQueue::isBusy() const {
    return std::ranges::any_of(m_entries, &QueuedRun::isActive);
}

int RunQueue::submit(Study study) {
    m_amend(study);
    const int ticket = ++m_lastTicket;
    m_entries.push_back({.ticket = ticket, .study = std::move(study)});
    m_workspace.log(tr("Start a run"));
    settle();
    choose({.ticket = ticket});
    return ticket;
}

void RunQueue::submitProject() {
    // Otherwise the run would be stale at once.
    Study study = m_workspace.study();
    if (failureOf([&] { methodOf(study).complete(study); }).isEmpty()) {
        m_workspace.change(tr("Set the roles that the method needs"), study);
    }
    submit(m_workspace.study());
}

void RunQueue::cancel(int ticket) {
    QueuedRun* run = entry(ticket);
    if (run == nullptr || !run->isActive()) {
        return;
    }
    if (run->state == State::Running) {
        m_job.drop();
    }
    run->state = State::Cancelled;
    m_workspace.log(tr("Cancel a run"));
    settle();
}

void RunQueue::retry(int ticket) {
    if (const QueuedRun* run = find(ticket); run != nullptr && !run->isActive()) {
        submit(run->study);
        dismiss(ticket);
    }
}

void RunQueue::dismiss(int ticket) {
    std::erase_if(m_entries,
                  [ticket](const QueuedRun& run) { return run.ticket == ticket && !run.isActive(); });
    settle();
}

void RunQueue::interrupt() {
    m_job.drop();
    for (QueuedRun& run : m_entries) {
        if (run.isActive()) {
            run.state = State::Interrupted;
        }
    }
    settle();
}

void RunQueue::settle() {
    const auto next = std::ranges::find(m_entries, State::Waiting, &QueuedRun::state);
    if (!m_job.isRunning() && next != m_entries.end()) {
        start(*next);
    }
    std::vector<Study> unfinished;
    for (const QueuedRun& run : m_entries) {
        if (run.isActive() || run.state == State::Interrupted) {
            unfinished.push_back(run.study);
        }
    }
    m_workspace.setUnfinishedRuns(std::move(unfinished));
    keepChoiceValid();
    Q_EMIT entriesChanged();
}

void RunQueue::start(QueuedRun& run) {
    run.state = State::Running;
    m_clock.start();
    const int ticket = run.ticket;
    const auto fail = [this, ticket](const QString& failure) {
        entry(ticket)->state = State::Failed;
        entry(ticket)->failure = failure;
        settle();
    };
    m_job.start([executor = m_executor, study = run.study](
                    const Task& task) { return std::make_shared<const Run>(executor(study, task)); },
                [this, ticket](std::shared_ptr<const Run> made) { finish(ticket, std::move(made)); },
                {.failed = fail,
                 .progress = [this, ticket](const Progress& progress) { hear(*entry(ticket), progress); }});
}

void RunQueue::hear(QueuedRun& run, const Progress& progress) {
    run.stage = progress.stage;
    run.fraction = progress.fraction;
    const double seconds = double(m_clock.elapsed()) / 1000;
    // An estimate from the first moments would mostly measure the setting up.
    if (progress.fraction > 0.02 && seconds > 0.5) {
        run.secondsLeft = seconds * (1 - progress.fraction) / progress.fraction;
    }
    if (const auto& news = progress.part) {
        run.parts.resize(std::max({int(run.parts.size()), news->count, news->index + 1}));
        PartProgress& part = run.parts[news->index];
        part.label = news->label;
        part.fraction = news->fraction;
        part.trace.insert(part.trace.end(), news->trace.begin(), news->trace.end());
        if (news->converged) {
            part.converged = news->converged;
        }
    }
    if (!m_throttle.isActive()) {
        m_throttle.start();
    }
}

void RunQueue::finish(int ticket, std::shared_ptr<const Run> run) {
    const RunId id = m_workspace.addRun(std::move(run));
    if (m_chosen.ticket == ticket) {
        choose({.id = id});
    }
    std::erase_if(m_entries, [ticket](const QueuedRun& queued) { return queued.ticket == ticket; });
    settle();
    Q_EMIT finished(id);
}

void RunQueue::choose(RunChoice choice) {
    if (choice != m_chosen) {
        m_chosen = choice;
        Q_EMIT chosenChanged();
    }
}

void RunQueue::keepChoiceValid() {
    const std::vector<RunSummary> runs = m_workspace.runs();
    if (find(m_chosen.ticket) != nullptr || std::ranges::contains(runs, m_chosen.id, &RunSummary::id)) {
        return;
    }
    if (!runs.empty()) {
        choose({.id = runs.back().id});
    } else {
        choose({.ticket = m_entries.empty() ? 0 : m_entries.back().ticket});
    }
}

} // namespace semblance
