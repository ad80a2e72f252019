#pragma once

#include "ui/state/job.h"
#include "ui/state/workspace.h"
#include "ui/widgets/table_model.h"

#include <QWidget>

#include <set>

namespace semblance {

/// What a run changed in which record. A tick in the first column locks the reported value for later runs.
class RepairsModel : public TableModel {
    Q_OBJECT

public:
    explicit RepairsModel(Workspace& workspace, QObject* parent = nullptr);

    void setRun(std::shared_ptr<const Run> run);
    /// `text` is looked for in the record and the item.
    void setFilter(std::optional<RepairKind> kind, const QString& text);
    void sort(int column, Qt::SortOrder order = Qt::AscendingOrder) override;

    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void select();
    void takeLocks();
    const Repair& repairAt(const QModelIndex& index) const;
    bool isLockable(const QModelIndex& index) const;

    Workspace& m_workspace;
    std::shared_ptr<const Run> m_run;
    std::shared_ptr<const Analysis> m_analysis; ///< null unless it has a problem, and is of the run's data
    std::set<std::pair<Row, QString>> m_locked;
    std::optional<RepairKind> m_kind;
    QString m_text;
    int m_sortColumn = -1;
    bool m_ascending = true;
    Job m_job;
};

class RepairsView : public QWidget {
    Q_OBJECT

public:
    explicit RepairsView(Workspace& workspace, QWidget* parent = nullptr);

    void setRun(std::shared_ptr<const Run> run) { m_model->setRun(std::move(run)); }

private:
    RepairsModel* m_model;
};

} // namespace semblance
