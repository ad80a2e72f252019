#pragma once

#include "core/base/task.h"
#include "core/model/run.h"

#include <memory>

namespace semblance {

class Database;
struct StoredColumn;

using RunId = qint64;

/// A finished run in the project, without its files.
struct RunSummary {
    RunId id = 0;
    QString title;
    bool stale = false; ///< the data or edits have changed since
    QDateTime started;
    double seconds = 0;

    bool operator==(const RunSummary&) const = default;
};

struct LogLine {
    QDateTime time;
    QString user;
    QString action;
};

/// Whether a run of one study still describes the other: they differ at most in method, settings and seed.
bool haveSameInputs(const Study& a, const Study& b);

/// The project file. Each call that changes it is one transaction, committed before the call returns, with
/// its actions in the log. Calls are slow and throw Errors; all come from one thread.
class ProjectStore {
public:
    static constexpr int formatVersion = 1;

    /// A new project, readable by its owner only. An empty path keeps it in memory. Never replaces a file.
    static std::unique_ptr<ProjectStore> create(const QString& path);
    /// Holds the file against all others until the store is destroyed.
    static std::unique_ptr<ProjectStore> open(const QString& path);
    /// Writes the whole project to a new file, and opens that.
    std::unique_ptr<ProjectStore> copyTo(const QString& path) const;
    ~ProjectStore();

    Study study(const Task& task = {});
    void putStudy(const Study& study, const QStringList& actions);

    /// Oldest first.
    std::vector<RunSummary> runs() const;
    /// The highest number that any run has had. Numbers of deleted runs are not used again.
    RunId lastRunId() const;
    Run run(RunId id, const Task& task = {}) const;
    void putRun(RunId id, const QString& title, const Run& run, const QString& action);
    void deleteRun(RunId id, const QString& action);

    /// As `formatReview` writes it; empty if nothing has been decided about the run.
    QByteArray review(RunId id) const;
    void putReview(RunId id, const QByteArray& review, const QStringList& actions);

    /// The studies of runs that were asked for and have not ended.
    std::vector<Study> unfinished() const;
    void putUnfinished(const std::vector<Study>& studies);

    /// Oldest first.
    std::vector<LogLine> log() const;
    void addToLog(const QStringList& actions);

private:
    explicit ProjectStore(const QString& path);
    static std::unique_ptr<ProjectStore>
    inNewFile(const QString& path, const std::function<std::unique_ptr<ProjectStore>()>& fill);
    void configure() const;
    void write(const QStringList& actions, const std::function<void()>& work);

    std::unique_ptr<Database> m_database;
    std::vector<StoredColumn> m_studyColumns;
};

} // namespace semblance
