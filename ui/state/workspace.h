#pragma once

#include "core/model/problem.h"
#include "core/model/run.h"

#include <QObject>

#include <memory>

class QUndoStack;

namespace semblance {

/// What follows from a study. It is worked out in the background after each change.
struct Analysis {
    Study study;
    std::optional<Problem> problem; ///< empty if the study cannot be prepared
    QString error;                  ///< why not
    CheckResult check;
};

using RunId = qint64;

/// A finished run in the project, without its files.
struct RunSummary {
    RunId id = 0;
    QString title;
    bool stale = false; ///< the data or edits have changed since
};

/// The open project as the pages see it. It lives on the GUI thread.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QObject* parent = nullptr);
    ~Workspace() override;

    const Study& study() const;
    /// The only way to change the study: one step that can be undone, and is stored at once.
    /// Successive changes with the same non-empty `mergeKey` make one step.
    void change(const QString& description, Study next, const QString& mergeKey = {});
    QUndoStack* undoStack() const;

    /// The latest analysis, which may lag behind `study()`. Never null.
    std::shared_ptr<const Analysis> analysis() const;

    /// Oldest first.
    std::vector<RunSummary> runs() const;
    /// Loads a run in the background, then calls `done` on the GUI thread unless `context` is gone.
    void loadRun(RunId id, QObject* context, std::function<void(std::shared_ptr<const Run>)> done);

Q_SIGNALS:
    void studyChanged();
    void analysisChanged();
    void runsChanged();
};

} // namespace semblance
