#include "ui/state/workspace.h"

#include "core/base/failure.h"
#include "core/model/study_changes.h"
#include "core/project/project_writer.h"
#include "core/release/review.h"
#include "ui/state/job.h"

#include <QPointer>
#include <QUndoStack>

#include <atomic>

namespace semblance {

struct Workspace::State {
    /// The part of a project that the store's thread works on.
    struct Shared {
        ProjectWriter writer;
        std::atomic<int> queuedWrites = 0;
    };

    /// What is forgotten when another project is opened.
    struct Project {
        std::shared_ptr<Shared> shared = std::make_shared<Shared>();
        QString path;
        ProjectContents contents;
        std::map<RunId, std::shared_ptr<const Run>> unstoredRuns;
        std::map<RunId, std::weak_ptr<const Run>> loadedRuns;
        std::shared_ptr<const Run> lastUsedRun;
        bool writeFailed = false;
    };

    Project project;
    QUndoStack undo;
    std::shared_ptr<const Analysis> analysis = std::make_shared<Analysis>();
    int writes = 0;
    Job analysing;
    Worker storing;

    void closeProject() {
        storing.post([shared = project.shared] { shared->writer.close(); });
    }
};

class Workspace::Change : public QUndoCommand {
public:
    Change(Workspace& workspace, const QString& description, Study after, QString mergeKey)
        : QUndoCommand(description), m_workspace(workspace), m_before(workspace.study()),
          m_after(std::move(after)), m_mergeKey(std::move(mergeKey)) {}

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }
    bool continues(const QString& mergeKey) const { return id() != -1 && m_mergeKey == mergeKey; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* later = static_cast<const Change*>(other);
        if (!continues(later->m_mergeKey)) {
            return false;
        }
        m_after = later->m_after;
        setText(later->text());
        return true;
    }

    void undo() override { m_workspace.setStudy(m_before, Workspace::tr("Undo: %1").arg(text())); }

    void redo() override {
        // The first call comes from QUndoStack::push, in which no listener may make a change of its own.
        if (std::exchange(m_pushed, true)) {
            m_workspace.setStudy(m_after, Workspace::tr("Redo: %1").arg(text()));
        }
    }

private:
    Workspace& m_workspace;
    Study m_before;
    Study m_after;
    QString m_mergeKey;
    bool m_pushed = false;
};

Workspace::Workspace(QObject* parent) : QObject(parent), m_state(std::make_unique<State>()) {}

Workspace::~Workspace() {
    m_state->undo.disconnect();
    m_state->closeProject();
}

const Study& Workspace::study() const {
    return m_state->project.contents.study;
}

QUndoStack* Workspace::undoStack() const {
    return &m_state->undo;
}

void Workspace::change(const QString& description, Study next, const QString& mergeKey) {
    if (next == study()) {
        return;
    }
    QUndoStack& undo = m_state->undo;
    const auto* last = dynamic_cast<const Change*>(undo.command(undo.index() - 1));
    const bool logged = last != nullptr && last->continues(mergeKey) && last->text() == description;
    undo.push(new Change(*this, description, next, mergeKey));
    setStudy(next, logged ? QString() : description);
}

void Workspace::setStudy(const Study& study, const QString& action) {
    m_state->project.contents.study = study;
    store([study, action](ProjectWriter& writer) {
        writer.setStudy(study);
        if (!action.isEmpty()) {
            writer.log(action);
        }
    });
    analyse();
    Q_EMIT studyChanged();
}

std::shared_ptr<const Analysis> Workspace::analysis() const {
    return m_state->analysis;
}

bool Workspace::isAnalysing() const {
    return m_state->analysing.isRunning();
}

void Workspace::analyse() {
    m_state->analysing.start(
        [study = study()](const Task& task) {
            auto analysis = std::make_shared<Analysis>(Analysis{.study = study});
            if (study.data.columnCount() > 0) {
                analysis->error = failureOf([&] {
                    Problem problem = prepare(study, task);
                    analysis->check = checkReported(problem, task);
                    analysis->problem = std::move(problem);
                });
                analysis->roles = analysis->problem ? analysis->problem->roles : suggestedRoles(study);
            }
            return analysis;
        },
        [this](std::shared_ptr<const Analysis> analysis) {
            m_state->analysis = std::move(analysis);
            Q_EMIT analysisChanged();
        });
}

void Workspace::store(std::function<void(ProjectWriter&)> note) {
    const std::shared_ptr<State::Shared> shared = m_state->project.shared;
    ++shared->queuedWrites;
    m_state->storing.post([this, &worker = m_state->storing, shared, note = std::move(note)] {
        note(shared->writer);
        // Changes that came while the last was being written share one transaction.
        const bool last = --shared->queuedWrites == 0;
        std::vector<RunSummary> runs;
        const QString failure = !last ? QString() : failureOf([&] {
            shared->writer.catchUp();
            runs = shared->writer.store().runs();
        });
        worker.reply([this, shared, last, runs, failure] {
            --m_state->writes;
            if (last && shared == m_state->project.shared) {
                stored(runs, failure);
            }
            Q_EMIT storageChanged();
        });
    });
    ++m_state->writes;
    Q_EMIT storageChanged();
}

void Workspace::stored(const std::vector<RunSummary>& storedRuns, const QString& failure) {
    State::Project& project = m_state->project;
    project.writeFailed = !failure.isEmpty();
    bool changed = false;
    for (RunSummary& run : project.contents.runs) {
        const bool wasStale = run.stale;
        if (const auto found = std::ranges::find(storedRuns, run.id, &RunSummary::id);
            found != storedRuns.end()) {
            run.stale = found->stale;
            project.unstoredRuns.erase(run.id);
        } else if (project.unstoredRuns.contains(run.id)) {
            run.stale = !haveSameInputs(project.unstoredRuns[run.id]->study, study());
        }
        changed = changed || run.stale != wasStale;
    }
    if (changed) {
        Q_EMIT runsChanged();
    }
    if (project.writeFailed) {
        Q_EMIT failed(tr("Your latest work is not saved. %1").arg(failure));
    }
}

std::vector<RunSummary> Workspace::runs() const {
    return m_state->project.contents.runs;
}

RunId Workspace::addRun(std::shared_ptr<const Run> run, QString title) {
    State::Project& project = m_state->project;
    const RunId id = ++project.contents.lastRunId;
    title = title.isEmpty() ? tr("Run %1").arg(id) : title;
    project.contents.runs.push_back(
        {id, title, !haveSameInputs(run->study, study()), run->started, run->seconds});
    project.unstoredRuns[id] = run;
    project.loadedRuns[id] = run;
    project.lastUsedRun = run;
    store([id, title, run = std::move(run)](ProjectWriter& writer) { writer.addRun(id, title, run); });
    Q_EMIT runsChanged();
    return id;
}

void Workspace::deleteRun(RunId id) {
    State::Project& project = m_state->project;
    std::erase_if(project.contents.runs, [id](const RunSummary& run) { return run.id == id; });
    if (project.lastUsedRun == project.loadedRuns[id].lock()) {
        project.lastUsedRun.reset();
    }
    project.contents.reviews.erase(id);
    project.unstoredRuns.erase(id);
    project.loadedRuns.erase(id);
    store([id](ProjectWriter& writer) { writer.deleteRun(id); });
    Q_EMIT runsChanged();
}

QByteArray Workspace::review(RunId id) const {
    const std::map<RunId, QByteArray>& reviews = m_state->project.contents.reviews;
    return reviews.contains(id) ? reviews.at(id)
           : reviews.empty()    ? QByteArray()
                                : policyOnly(reviews.rbegin()->second);
}

void Workspace::setReview(RunId id, const QByteArray& review, const QString& action) {
    m_state->project.contents.reviews[id] = review;
    store([id, review, action](ProjectWriter& writer) { writer.setReview(id, review, action); });
}

bool Workspace::isInReview() const {
    const ProjectContents& contents = m_state->project.contents;
    return !contents.runs.empty() && contents.reviews.contains(contents.runs.back().id);
}

void Workspace::loadRun(RunId id, QObject* context, std::function<void(std::shared_ptr<const Run>)> done) {
    const std::shared_ptr<State::Shared> shared = m_state->project.shared;
    const auto deliver = [this, id, shared, context = QPointer(context),
                          done = std::move(done)](std::shared_ptr<const Run> run, const QString& failure) {
        State::Project& project = m_state->project;
        const std::vector<RunSummary>& runs = project.contents.runs;
        if (shared != project.shared || !std::ranges::contains(runs, id, &RunSummary::id)) {
            return;
        }
        if (!run) {
            Q_EMIT failed(failure);
            return;
        }
        if (const auto earlier = project.loadedRuns[id].lock()) {
            run = earlier;
        }
        project.loadedRuns[id] = run;
        project.lastUsedRun = run;
        if (context) {
            done(run);
        }
    };
    Worker& worker = m_state->storing;
    if (const auto run = m_state->project.loadedRuns[id].lock()) {
        worker.reply([deliver, run] { deliver(run, {}); });
        return;
    }
    worker.post([&worker, shared, id, deliver]() mutable {
        std::shared_ptr<const Run> run;
        const QString failure =
            failureOf([&] { run = std::make_shared<Run>(shared->writer.store().run(id)); });
        worker.reply([deliver = std::move(deliver), run, failure] { deliver(run, failure); });
    });
}

const std::vector<Study>& Workspace::unfinishedRuns() const {
    return m_state->project.contents.unfinished;
}

void Workspace::setUnfinishedRuns(std::vector<Study> studies) {
    m_state->project.contents.unfinished = studies;
    store([studies = std::move(studies)](ProjectWriter& writer) { writer.setUnfinished(studies); });
}

void Workspace::log(const QString& action) {
    store([action](ProjectWriter& writer) { writer.log(action); });
}

void Workspace::loadLog(QObject* context, std::function<void(const std::vector<LogLine>&)> done) {
    m_state->storing.post([this, &worker = m_state->storing, shared = m_state->project.shared,
                           context = QPointer(context), done = std::move(done)] {
        std::vector<LogLine> lines;
        const QString failure = failureOf([&] { lines = shared->writer.store().log(); });
        worker.reply([this, context, done, lines, failure] {
            if (!failure.isEmpty()) {
                Q_EMIT failed(failure);
            } else if (context) {
                done(lines);
            }
        });
    });
}

QString Workspace::path() const {
    return m_state->project.path;
}

bool Workspace::hasUnsavedWork() const {
    const State::Project& project = m_state->project;
    return project.writeFailed ||
           (project.path.isEmpty() && (m_state->undo.index() > 0 || !project.contents.runs.empty()));
}

bool Workspace::isStoring() const {
    return m_state->writes > 0;
}

void Workspace::replaceProject(const QString& path, std::function<ProjectContents(ProjectWriter&)> begin,
                               Done done) {
    ++m_state->writes;
    m_state->storing.post([this, &worker = m_state->storing, path, begin = std::move(begin), done] {
        State::Project next{.path = path};
        const QString failure = failureOf([&] { next.contents = begin(next.shared->writer); });
        if (!failure.isEmpty()) {
            next.shared->writer.close();
        }
        worker.reply([this, next, failure, done] {
            --m_state->writes;
            if (failure.isEmpty()) {
                m_state->closeProject();
                m_state->project = next;
                m_state->undo.clear();
                m_state->analysis = std::make_shared<Analysis>();
                store([](ProjectWriter&) {});
                analyse();
                Q_EMIT projectReplaced();
                Q_EMIT studyChanged();
                Q_EMIT analysisChanged();
                Q_EMIT runsChanged();
            }
            Q_EMIT storageChanged();
            if (done) {
                done(failure);
            }
        });
    });
}

void Workspace::startProject(const QString& path, Study study, Done done) {
    const auto begin = [path, study = std::move(study)](ProjectWriter& writer) {
        writer.create(path);
        writer.setStudy(study);
        if (!study.dataName.isEmpty()) {
            writer.log(tr("Import %1").arg(study.dataName));
        }
        return ProjectContents{.study = study};
    };
    replaceProject(path, begin, std::move(done));
}

void Workspace::openProject(const QString& path, Done done) {
    replaceProject(path, [path](ProjectWriter& writer) { return writer.open(path); }, std::move(done));
}

void Workspace::saveAs(const QString& path, Done done) {
    ++m_state->writes;
    m_state->storing.post([this, &worker = m_state->storing, shared = m_state->project.shared, path, done] {
        const QString failure = failureOf([&] { shared->writer.moveTo(path); });
        worker.reply([this, shared, path, failure, done] {
            --m_state->writes;
            if (failure.isEmpty() && shared == m_state->project.shared) {
                m_state->project.path = path;
                store([](ProjectWriter&) {});
            }
            Q_EMIT storageChanged();
            if (done) {
                done(failure);
            }
        });
    });
}

} // namespace semblance
