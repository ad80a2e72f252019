#include "ui/data/cells_tab.h"

#include "ui/data/study_editor.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_view.h"

#include <QLabel>
#include <QVBoxLayout>

namespace semblance {

CellsModel::CellsModel(StudyEditor& editor, QObject* parent) : QAbstractTableModel(parent), m_editor(editor) {
    connect(&editor.workspace(), &Workspace::analysisChanged, this, &CellsModel::refresh);
    refresh();
}

void CellsModel::refresh() {
    const std::shared_ptr<const Analysis> next = m_editor.workspace().analysis();
    m_job.start(
        [next](const Task&) {
            std::vector<std::size_t> failing(next->problem ? next->problem->cells.size() : 0);
            for (Row row = 0; next->problem && row < next->check.verdicts.size(); ++row) {
                failing[next->problem->cells.groupOf[row]] +=
                    next->check.verdicts[row] == Verdict::Fail ? 1 : 0;
            }
            return failing;
        },
        [this, next](std::vector<std::size_t> failing) {
            const bool sameShape = rowCount() > 0 && failing.size() == m_failing.size() &&
                                   next->problem->items.names == m_analysis->problem->items.names;
            if (!sameShape) {
                beginResetModel();
            }
            m_analysis = next->problem ? next : nullptr;
            m_failing = std::move(failing);
            if (sameShape) {
                Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
            } else {
                endResetModel();
            }
        });
}

int CellsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_failing.size());
}

int CellsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_analysis ? 0 : FirstItem + int(m_analysis->problem->items.names.size());
}

QVariant CellsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Problem& problem = *m_analysis->problem;
    const auto cell = std::size_t(index.row());
    const int field = index.column();
    if (role == Qt::CheckStateRole && field >= FirstItem) {
        return problem.collected[cell][field - FirstItem] ? Qt::Checked : Qt::Unchecked;
    }
    if (role == Qt::DisplayRole && field == Label) {
        return problem.roles.cells.isEmpty() ? tr("All records") : problem.cellLabel(cell);
    }
    if (role == Qt::DisplayRole && field < FirstItem) {
        return formatCount(field == Records ? problem.cells.rows[cell].size() : m_failing[cell]);
    }
    return role == Qt::TextAlignmentRole ? headerData(field, Qt::Horizontal, role) : QVariant();
}

QVariant CellsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || !m_analysis) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return int(Qt::AlignVCenter |
                   (section == Records || section == Failing ? Qt::AlignRight : Qt::AlignLeft));
    }
    if (role == Qt::ToolTipRole && section >= Records) {
        return section == Records ? tr("How many records the cell has.")
               : section == Failing
                   ? tr("How many of them fail an edit.")
                   : tr("Ticked where the cell collects this item. Elsewhere it stays a gap.");
    }
    const QStringList names =
        QStringList{tr("Imputation cell"), tr("Records"), tr("Failing")} + m_analysis->problem->items.names;
    return role == Qt::DisplayRole ? names.value(section) : QVariant();
}

Qt::ItemFlags CellsModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() >= FirstItem);
}

bool CellsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole || index.column() < FirstItem) {
        return false;
    }
    const auto cell = std::size_t(index.row());
    const int item = index.column() - FirstItem;
    const bool collected = value.toInt() == Qt::Checked;
    const Problem& shown = *m_analysis->problem;
    m_editor.apply((collected ? tr("Collect %1 in %2") : tr("Do not collect %1 in %2"))
                       .arg(shown.items.names[item], index.siblingAtColumn(Label).data().toString()),
                   [analysis = m_analysis, cell, item, collected](Study study) {
                       // Ticks can follow each other faster than the analysis does.
                       Problem problem = *analysis->problem;
                       if (study.plan.notCollected != analysis->study.plan.notCollected) {
                           problem.study.plan.notCollected = study.plan.notCollected;
                       }
                       study.plan.notCollected =
                           withCollected(problem, cell, item, collected).plan.notCollected;
                       return study;
                   });
    return true;
}

CellsTab::CellsTab(StudyEditor& editor, QWidget* parent) : QWidget(parent) {
    auto* view = new TableView;
    view->setObjectName("cells");
    view->setAccessibleName(tr("Imputation cells and the items that they collect"));
    view->setSelectionBehavior(QAbstractItemView::SelectItems);
    view->setModel(new CellsModel(editor, this));
    QLabel* advice =
        makeLabel(tr("Columns with the role Cell or Reporter type split the records into imputation cells. "
                     "Untick an item that a cell does not ask for: it stays empty there, and its edits "
                     "do not apply."),
                  TextStyle::Muted);
    advice->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(advice);
    layout->addWidget(view, 1);
}

} // namespace semblance
