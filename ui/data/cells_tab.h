#pragma once

#include "ui/state/job.h"
#include "ui/state/workspace.h"

#include <QAbstractTableModel>
#include <QWidget>

namespace semblance {

class StudyEditor;

/// One row for each imputation cell: its size, and which items it collects.
class CellsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field { Label, Records, Failing, FirstItem };

    explicit CellsModel(StudyEditor& editor, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void refresh();

    StudyEditor& m_editor;
    std::shared_ptr<const Analysis> m_analysis; ///< null unless it has a problem
    std::vector<std::size_t> m_failing;         ///< for each cell
    Job m_job;
};

class CellsTab : public QWidget {
    Q_OBJECT

public:
    explicit CellsTab(StudyEditor& editor, QWidget* parent = nullptr);
};

} // namespace semblance
