#include "ui/data/totals_tab.h"

#include "core/engine/engine.h"
#include "core/model/study_changes.h"
#include "ui/data/import_dialog.h"
#include "ui/state/workspace.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace semblance {

TotalsTab::TotalsTab(Workspace& workspace, QWidget* parent)
    : QStackedWidget(parent), m_workspace(workspace), m_model(new TableModel(this)) {
    auto* none = new EmptyState(
        tr("No published totals"),
        tr("Synthetic totals are calibrated to the data's own where that is safe. To match a published table "
           "instead, import it: one row for each group of cells, with its labels and then the totals of any "
           "items."));
    QPushButton* first = none->addButton(tr("Import Totals…"));
    first->setObjectName("importTotals");
    auto* again = new QPushButton(tr("Import Others…"));
    auto* remove = new QPushButton(tr("Remove"));
    remove->setObjectName("removeTotals");
    connect(first, &QPushButton::clicked, this, &TotalsTab::importTotals);
    connect(again, &QPushButton::clicked, this, &TotalsTab::importTotals);
    connect(remove, &QPushButton::clicked, this,
            [this] { setTotals(tr("Remove the published totals"), {}); });

    auto* view = new TableView;
    view->setAccessibleName(tr("Published totals"));
    view->setModel(m_model);
    QLabel* advice =
        makeLabel(tr("Runs calibrate to these totals. Each run says how near it came."), TextStyle::Muted);
    advice->setWordWrap(true);
    auto* bar = new QHBoxLayout;
    bar->addWidget(advice, 1);
    bar->addWidget(again);
    bar->addWidget(remove);
    auto* present = new QWidget;
    auto* layout = new QVBoxLayout(present);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(bar);
    layout->addWidget(view, 1);
    addWidget(none);
    addWidget(present);
    connect(&workspace, &Workspace::studyChanged, this, &TotalsTab::refresh);
    refresh();
}

void TotalsTab::refresh() {
    const Table& totals = m_workspace.study().totals;
    if (totals != m_model->table()) {
        m_model->setTable(totals);
    }
    setCurrentIndex(totals.columnCount() == 0 ? 0 : 1);
}

void TotalsTab::importTotals() {
    const QString title = tr("Import Published Totals");
    const QString path = askForTable(this, title);
    if (path.isEmpty()) {
        return;
    }
    ImportDialog dialog(title, path, cellTableOptions(m_workspace.study()), this);
    dialog.setCheck([study = m_workspace.study()](const Imported& imported) {
        // Only the names matter here, so a rule that is being written does not stand in the way.
        Problem problem{.study = study, .roles = suggestedRoles(study)};
        problem.items.names = problem.roles.items;
        problem.study.totals = imported.table;
        requireTotals(problem);
    });
    if (dialog.exec() == QDialog::Accepted) {
        setTotals(tr("Import published totals"), dialog.imported().table);
    }
}

void TotalsTab::setTotals(const QString& description, const Table& totals) {
    Study study = m_workspace.study();
    study.totals = totals;
    m_workspace.change(description, std::move(study));
}

} // namespace semblance
