#include "ui/data/data_page.h"

#include "core/base/parallel.h"
#include "core/engine/engine.h"
#include "core/engine/samples/sample_secret.h"
#include "core/model/replace_data.h"
#include "ui/data/cells_tab.h"
#include "ui/data/columns_tab.h"
#include "ui/data/import_dialog.h"
#include "ui/data/records_tab.h"
#include "ui/data/study_editor.h"
#include "ui/data/totals_tab.h"
#include "ui/state/waiting.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace semblance {
namespace {

ColumnProfiles profilesOf(const Table& data, const Task& task) {
    std::vector<ColumnProfile> each(data.columnCount());
    parallelFor(each.size(), [&](std::size_t column) {
        task.throwIfCancelled();
        each[column] = profileOf(data.columns()[column]);
    });
    ColumnProfiles profiles;
    for (std::size_t column = 0; column < each.size(); ++column) {
        profiles[data.columns()[column].name()] = each[column];
    }
    return profiles;
}

QString summaryOf(const Study& study, const Analysis& analysis) {
    const QString size =
        DataPage::tr("%1  ·  Records: %2  ·  Columns: %3")
            .arg(study.dataName, formatCount(study.data.rowCount()), formatCount(study.data.columnCount()));
    if (!analysis.problem) {
        return size;
    }
    if (analysis.problem->rules.rules.empty()) {
        return DataPage::tr("%1  ·  No edits yet").arg(size);
    }
    const VerdictCounts& counts = analysis.check.records;
    return DataPage::tr("%1  ·  Passing: %2  ·  Failing: %3  ·  Undetermined: %4")
        .arg(size, formatCount(counts.passing), formatCount(counts.failing),
             formatCount(counts.undetermined));
}

} // namespace

DataPage::DataPage(Workspace& workspace, QWidget* parent)
    : QStackedWidget(parent), m_workspace(workspace), m_editor(new StudyEditor(workspace, this)),
      m_heading(new PageHeading(tr("Data"))), m_problem(new Banner), m_outcome(new Banner),
      m_records(new RecordsTab(*m_editor)), m_columns(new ColumnsTab(*m_editor)) {
    auto* none = new EmptyState(tr("No data yet"),
                                tr("Open a CSV file of reported data, or drop one on this window."));
    connect(none->addButton(tr("Open Data…")), &QPushButton::clicked, this, &DataPage::dataWanted);
    addWidget(none);
    addWidget(makeContent());
    connect(&workspace, &Workspace::studyChanged, this, &DataPage::showStudy);
    connect(&workspace, &Workspace::analysisChanged, this, &DataPage::showAnalysis);
    connect(m_editor, &StudyEditor::ended, this,
            [this](const QString& refusal) { m_outcome->showMessage(Banner::Kind::Warning, refusal); });
    showStudy();
    showAnalysis();
}

QWidget* DataPage::makeContent() {
    auto* replace = new QPushButton(tr("Replace Data…"));
    replace->setObjectName("replaceData");
    replace->setToolTip(tr("Use a corrected extract, and keep the rules, roles and locks"));
    connect(replace, &QPushButton::clicked, this, &DataPage::askForReplacement);
    m_heading->addWidget(replace);
    m_problem->setObjectName("dataProblem");
    m_outcome->setObjectName("dataOutcome");
    connect(m_outcome->addButton(tr("Dismiss")), &QPushButton::clicked, m_outcome, &Banner::clear);

    auto* tabs = new QTabWidget;
    tabs->setObjectName("dataTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(m_records, tr("Records"));
    tabs->addTab(m_columns, tr("Columns"));
    tabs->addTab(new CellsTab(*m_editor), tr("Cells"));
    tabs->addTab(new TotalsTab(m_workspace), tr("Published totals"));

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(16, 8, 16, 4);
    layout->addWidget(m_heading);
    layout->addWidget(m_problem);
    layout->addWidget(m_outcome);
    layout->addWidget(tabs, 1);
    return content;
}

void DataPage::showStudy() {
    const Study& study = m_workspace.study();
    setCurrentIndex(study.data.columnCount() == 0 ? 0 : 1);
    m_outcome->clear();
    if (study.data != m_profiled) {
        m_profiled = study.data;
        m_heading->setSubtitle(summaryOf(study, {}));
        m_records->setProfiles({});
        m_profiling.start([data = study.data](const Task& task) { return profilesOf(data, task); },
                          [this](const ColumnProfiles& profiles) {
                              m_records->setProfiles(profiles);
                              m_columns->setProfiles(profiles);
                          });
    }
}

void DataPage::showAnalysis() {
    const std::shared_ptr<const Analysis> analysis = m_workspace.analysis();
    m_heading->setSubtitle(summaryOf(m_workspace.study(), *analysis));
    m_problem->showMessage(Banner::Kind::Error, analysis->error);
}

void DataPage::askForReplacement() {
    const QString title = tr("Replace the Data with a Corrected Extract");
    const QString path = askForTable(this, title);
    if (path.isEmpty()) {
        return;
    }
    ImportDialog dialog(title, path, importOptions(m_workspace.study().plan), this);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    Study study = m_workspace.study();
    study.plan.import = dialog.options();
    study.plan.import.codes.clear();
    const QString name = QFileInfo(path).fileName();
    const auto replacement = std::make_shared<DataReplacement>();
    waitFor(
        this, tr("Matching the new data with the plan"),
        [replacement, study, name, imported = dialog.imported()](const Task& task) {
            *replacement = replaceData(study, imported.table, name, imported.codebook);
            task.throwIfCancelled();
            if (hasSampleSecret(study)) {
                replacement->study.plan.secret.clear();
            }
        },
        [this, replacement, name, notes = dialog.imported().notes] {
            m_workspace.change(tr("Replace the data with %1").arg(name), replacement->study);
            const QStringList lines =
                QStringList{tr("%1 is now the data. Rules, roles and locks are kept.").arg(name)} +
                replacement->mismatches + notes;
            m_outcome->showMessage(replacement->mismatches.isEmpty() ? Banner::Kind::Success
                                                                     : Banner::Kind::Warning,
                                   lines.join('\n'));
        });
}

} // namespace semblance
