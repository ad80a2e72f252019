#pragma once

#include "core/project/project_store.h"

#include <set>

namespace semblance {

/// What is read of a project when it is opened.
struct ProjectContents {
    Study study;
    std::vector<RunSummary> runs;
    RunId lastRunId = 0;
    std::vector<Study> unfinished;
    std::map<RunId, QByteArray> reviews;
};

/// A project's store, with the changes that it has yet to take. A change that cannot be written, because the
/// disk is full or the share has gone, waits here for the next attempt. All calls come from one thread.
class ProjectWriter {
public:
    /// With no call of either, the project is an empty one in memory.
    void create(const QString& path);
    ProjectContents open(const QString& path);
    /// Goes on in a copy at `path`.
    void moveTo(const QString& path);
    void close() { m_store.reset(); }
    ProjectStore& store();

    void setStudy(Study study) { m_study = std::move(study); }
    void log(const QString& action) { m_actions.append(action); }
    void addRun(RunId id, const QString& title, std::shared_ptr<const Run> run);
    void deleteRun(RunId id);
    void setReview(RunId id, const QByteArray& review, const QString& action);
    void setUnfinished(std::vector<Study> studies) { m_unfinished = std::move(studies); }

    /// Writes all that waits, the study first, so that a run which does not fit cannot hold it up.
    void catchUp();

private:
    struct NewRun {
        QString title;
        std::shared_ptr<const Run> run;
    };

    std::unique_ptr<ProjectStore> m_store;
    std::optional<Study> m_study;
    QStringList m_actions;
    std::set<RunId> m_deletions;
    std::map<RunId, NewRun> m_runs;
    std::map<RunId, std::pair<QByteArray, QStringList>> m_reviews; ///< with their actions
    std::optional<std::vector<Study>> m_unfinished;
};

} // namespace semblance
