#pragma once

#include "core/model/study_changes.h"
#include "ui/state/job.h"

#include <deque>

class QMenu;

namespace semblance {

class Workspace;

QString roleName(Role role);
QString roleHelp(Role role);
QString typeName(ColumnType type);

/// Makes the Data page's changes. Some of them read a whole column, so each is worked out in the background,
/// in the order asked for, and from the study as it is when its turn comes.
class StudyEditor : public QObject {
    Q_OBJECT

public:
    using Change = std::function<Study(Study)>;

    explicit StudyEditor(Workspace& workspace, QObject* parent = nullptr);

    Workspace& workspace() const { return m_workspace; }
    /// `change` may throw an Error, which is passed to `ended`.
    void apply(const QString& description, Change change);

    void addRoleActions(QMenu& menu, const QString& column);
    void addTypeActions(QMenu& menu, const QString& column);

Q_SIGNALS:
    /// With no message if the change was made.
    void ended(const QString& refusal);

private:
    void startNext();
    void end(const QString& refusal);

    Workspace& m_workspace;
    std::deque<std::pair<QString, Change>> m_waiting;
    Job m_job;
};

} // namespace semblance
