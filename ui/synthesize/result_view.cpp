#include "ui/synthesize/result_view.h"

#include "core/engine/run_folder.h"
#include "core/model/run_words.h"
#include "ui/plots/trace_plot.h"
#include "ui/synthesize/exports.h"
#include "ui/synthesize/repairs_view.h"
#include "ui/synthesize/run_text.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

#include <ranges>

namespace semblance {
namespace {

/// A column of text or of numbers, by what `get` returns.
template <class Record, class Get>
Column columnOf(const QString& name, const std::vector<Record>& records, Get get) {
    if constexpr (std::is_convertible_v<std::invoke_result_t<Get, const Record&>, QString>) {
        auto texts = records | std::views::transform(get) | std::ranges::to<QStringList>();
        return Column::fromTexts(name, texts);
    } else {
        auto numbers = records | std::views::transform(get) | std::ranges::to<std::vector<double>>();
        return {name, std::move(numbers)};
    }
}

Table modelTable(const std::vector<ModelReport>& models) {
    return Table(
        {columnOf(ResultView::tr("Model"), models, [](const auto& model) { return modelText(model.label); }),
         columnOf(ResultView::tr("Verdict"), models,
                  [](const auto& model) { return convergenceText(model.converged); }),
         columnOf(ResultView::tr("Records"), models, &ModelReport::records),
         columnOf(ResultView::tr("Faulty"), models, &ModelReport::faultyRecords),
         columnOf(ResultView::tr("Sweeps"), models, &ModelReport::sweeps),
         columnOf(ResultView::tr("Components"), models, &ModelReport::components),
         columnOf(ResultView::tr("Rejected"), models, &ModelReport::rejectedShare),
         columnOf(ResultView::tr("Capped"), models, &ModelReport::cappedShare)});
}

Table quantityTable(const std::vector<Convergence>& quantities) {
    return Table({columnOf(ResultView::tr("Quantity"), quantities, &Convergence::quantity),
                  columnOf(ResultView::tr("R-hat"), quantities, &Convergence::rHat),
                  columnOf(ResultView::tr("Draws"), quantities,
                           [](const auto& each) { return std::round(each.effectiveSize); }),
                  columnOf(ResultView::tr("Spread"), quantities,
                           [](const auto& each) { return std::round(1e4 * each.spread) / 1e4; })});
}

Table calibrationTable(const std::vector<CalibrationReport>& reports) {
    using enum CalibrationReport::Status;
    return Table({columnOf(ResultView::tr("Cells"), reports, &CalibrationReport::label),
                  columnOf(ResultView::tr("Target"), reports,
                           [](const auto& report) {
                               return report.published ? ResultView::tr("Published")
                                                       : ResultView::tr("The data's own");
                           }),
                  columnOf(ResultView::tr("Outcome"), reports,
                           [](const auto& report) { return describe(report.status); }),
                  columnOf(ResultView::tr("Largest gap"), reports, [](const auto& report) {
                      return report.status == Calibrated || report.status == Missed ? report.worstGap : gap;
                  })});
}

std::pair<Banner::Kind, QString> verdictOf(const Output& output) {
    if (output.privacy) {
        return output.privacy->seeded ? std::pair(Banner::Kind::Warning, seededNote())
                                      : std::pair(Banner::Kind::Success, describe(*output.privacy));
    }
    const auto unsettled = std::size_t(std::ranges::count(output.models, false, &ModelReport::converged));
    if (unsettled == 0) {
        return {Banner::Kind::Success,
                output.models.empty()
                    ? ResultView::tr("Every record made passes the edits.")
                    : ResultView::tr("The run has converged, and every record made passes the edits.")};
    }
    const QString which =
        output.models.size() == 1 ? ResultView::tr("Every record made passes the edits, but the model has "
                                                   "not converged, so another seed may give other repairs.")
        : unsettled == 1 ? ResultView::tr("Every record made passes the edits, but 1 of %1 models has not "
                                          "converged, so another seed may give other repairs.")
                               .arg(formatCount(output.models.size()))
                         : ResultView::tr("Every record made passes the edits, but %Ln of %1 models have not "
                                          "converged, so another seed may give other repairs.",
                                          nullptr, int(unsettled))
                               .arg(formatCount(output.models.size()));
    return {Banner::Kind::Warning,
            which + ' ' + ResultView::tr("Allow more sweeps under Advanced settings.")};
}

TableView* viewOf(TableModel* model, const char* name, const QString& description) {
    auto* view = new TableView;
    view->setObjectName(name);
    view->setAccessibleName(description);
    view->setModel(model);
    view->allowSorting();
    return view;
}

} // namespace

ResultView::ResultView(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_heading(new PageHeading({})), m_stale(new Banner),
      m_verdict(new Banner), m_saved(new Banner), m_tabs(new QTabWidget),
      m_repairs(new RepairsView(workspace)), m_models(new TableModel(this)),
      m_modelsView(viewOf(m_models, "models", tr("Models"))), m_quantities(new TableModel(this)),
      m_trace(new TracePlot), m_protection(makeLabel({})), m_calibration(new TableModel(this)),
      m_notes(new QPlainTextEdit) {
    addCommands();
    m_stale->setObjectName("staleRun");
    m_verdict->setObjectName("verdict");
    m_saved->setObjectName("runSaved");
    m_notes->setReadOnly(true);
    m_notes->setAccessibleName(tr("Notes"));
    m_notes->setPlaceholderText(tr("The run has nothing to add."));
    m_tabs->setObjectName("runTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_repairs, tr("Repairs"));
    m_tabs->addTab(makeConvergenceTab(), tr("Convergence"));
    m_tabs->addTab(makeTotalsTab(), tr("Totals and protection"));
    m_tabs->addTab(m_notes, tr("Notes"));
    m_records = new TableModel(this);
    m_tabs->addTab(viewOf(m_records, "syntheticRecords", tr("The first synthetic file")),
                   tr("Synthetic records"));
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        if (m_records->rowCount() == 0) {
            showRecords();
        }
    });
    m_needRun << m_tabs;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_heading, m_stale, m_verdict, m_saved}) {
        layout->addWidget(widget);
    }
    layout->addWidget(m_tabs, 1);
    connect(&workspace, &Workspace::runsChanged, this, &ResultView::showSummary);
    connect(&workspace, &Workspace::projectReplaced, this, [this] { showRun(nullptr); });
}

void ResultView::addCommands() {
    const auto report = [this](const QString& text) { m_saved->showMessage(Banner::Kind::Note, text); };
    auto* compare = new QPushButton(tr("Compare"));
    compare->setObjectName("compare");
    connect(compare, &QPushButton::clicked, this, &ResultView::comparisonWanted);
    auto* save = new QPushButton(tr("Save Files…"));
    save->setObjectName("saveFiles");
    save->setToolTip(tr("Write the imputed and synthetic files and the report to a confidential folder"));
    connect(save, &QPushButton::clicked, this,
            [this, report] { saveRunFiles(this, m_workspace, m_summary, m_run, report); });
    auto* more = new QPushButton(tr("More"));
    more->setObjectName("more");
    auto* menu = new QMenu(more);
    more->setMenu(menu);
    m_needRun << save << menu->addAction(tr("&Export Its Plan and Seed…"), this, [this, report] {
        exportPlan(this, m_workspace, m_run->study, report);
    }) << menu->addAction(tr("&Go Back to Its Data, Edits and Settings"), this, &ResultView::restorePlan);
    m_needRun << menu->addAction(tr("Save &One File for Excel, SAS, Stata or SPSS…"), this,
                                 [this] { saveOneFile(this, m_run); });
    menu->addSeparator();
    menu->addAction(tr("&Delete This Run…"), this, &ResultView::deleteRun);
    for (QPushButton* button : {compare, save, more}) {
        m_heading->addWidget(button);
    }
}

QWidget* ResultView::makeConvergenceTab() {
    m_models->setFormat(TableModel::Format::Rounded);
    m_models->setFormat(tr("Rejected"), TableModel::Format::Percent);
    m_models->setFormat(tr("Capped"), TableModel::Format::Percent);
    m_models->setColumnHelp(tr("Records"), tr("How many records the model was fitted to."));
    m_models->setColumnHelp(tr("Faulty"), tr("Records that fail an edit or have a gap."));
    m_models->setColumnHelp(tr("Sweeps"), tr("How many times each chain went through all the records."));
    m_models->setColumnHelp(tr("Components"), tr("The mean number of normal components in use."));
    m_models->setColumnHelp(tr("Rejected"),
                            tr("Of draws from the unrestricted mixture, those that fail an edit."));
    m_models->setColumnHelp(tr("Capped"), tr("How often the limit on those draws was reached."));
    m_quantities->setFormat(TableModel::Format::Rounded);
    m_quantities->setColumnHelp(tr("R-hat"), tr("Split R-hat: near 1 if the halves of the chains agree."));
    m_quantities->setColumnHelp(
        tr("Draws"), tr("The effective sample size: how many independent draws the chain is worth."));
    m_quantities->setColumnHelp(tr("Spread"),
                                tr("How much it varies over the sweeps. Up to 0.005, or 0.05 for the log "
                                   "density, is too little to matter, and counts as converged."));
    m_modelsView->setSelectionMode(QAbstractItemView::SingleSelection);
    connect(m_modelsView->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ResultView::showTrace);
    m_trace->setAxisTitles(tr("Sweep"), tr("Mean log density"));
    auto* below = new QHBoxLayout;
    below->addWidget(m_trace, 2);
    below->addWidget(viewOf(m_quantities, "quantities", tr("Mixing of the chosen model")), 3);
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(m_modelsView, 2);
    layout->addLayout(below, 3);
    return tab;
}

QWidget* ResultView::makeTotalsTab() {
    m_calibration->setFormat(TableModel::Format::Percent);
    m_calibration->setColumnHelp(tr("Largest gap"),
                                 tr("Between a synthetic total and its target, over all items and files."));
    m_protection->setObjectName("protection");
    m_protection->setWordWrap(true);
    TableView* view = viewOf(m_calibration, "calibration", tr("Calibration of totals"));
    connect(m_calibration, &TableModel::modelReset, view, &TableView::resizeColumnsToContents);
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(m_protection);
    layout->addWidget(view, 1);
    return tab;
}

void ResultView::setRun(RunId id) {
    if (id == m_summary.id && m_run) {
        return;
    }
    m_summary = {.id = id};
    m_saved->clear();
    showRun(nullptr);
    if (id != 0) {
        m_workspace.loadRun(id, this, [this, id](std::shared_ptr<const Run> run) {
            if (id == m_summary.id) {
                showRun(std::move(run));
            }
        });
    }
}

void ResultView::showSummary() {
    const std::vector<RunSummary> runs = m_workspace.runs();
    if (const auto found = std::ranges::find(runs, m_summary.id, &RunSummary::id); found != runs.end()) {
        m_summary = *found;
    }
    m_heading->setTitle(m_summary.title);
    m_heading->setSubtitle(
        !m_run ? tr("Loading…")
        : !isOwnRun(*m_run)
            ? tr("Synthetic files from another program: %1").arg(formatCount(m_run->output.synthetic.size()))
            : tr("Files: %1 imputed, %2 synthetic  ·  Seed %3")
                  .arg(formatCount(m_run->output.imputed.size()), formatCount(m_run->output.synthetic.size()),
                       QString::number(m_run->study.plan.seed.value_or(0))));
    m_stale->showMessage(Banner::Kind::Warning,
                         m_summary.stale
                             ? tr("Stale: the data, roles, locks or edits have changed since this run.")
                             : QString());
}

void ResultView::showRun(std::shared_ptr<const Run> run) {
    static const Output none;
    m_models->setTable({});
    m_run = std::move(run);
    const Output& output = m_run ? m_run->output : none;
    for (QObject* control : std::as_const(m_needRun)) {
        control->setProperty("enabled", m_run != nullptr);
    }
    showSummary();
    const auto [kind, verdict] = verdictOf(output);
    m_verdict->showMessage(kind, m_run && isOwnRun(*m_run) ? verdict : QString());
    m_repairs->setRun(m_run);
    m_models->setTable(modelTable(output.models));
    const auto unsettled = std::ranges::find(output.models, false, &ModelReport::converged);
    m_modelsView->selectRow(unsettled == output.models.end() ? 0 : int(unsettled - output.models.begin()));
    showTrace();
    m_calibration->setTable(calibrationTable(output.calibration));
    const QString protection = output.protectedPercent > 0
                                   ? tr("The largest companies of each cell were scaled by a secret factor, "
                                        "at least %1 from 1, before synthesis.")
                                         .arg(formatNumber(output.protectedPercent) + QLocale().percent())
                                   : tr("⚠ The largest companies were not protected in this run.");
    m_protection->setText(output.calibration.empty() ? protection + ' ' + tr("No totals were calibrated.")
                                                     : protection);
    m_notes->setPlainText(output.notes.join("\n\n"));
    if (m_run) {
        showTabsThatApply();
    }
    showRecords();
}

void ResultView::showRecords() {
    // Laying out a large table takes a while, so it waits for someone who looks.
    const bool isWanted =
        m_run && !m_run->output.synthetic.empty() && m_tabs->currentIndex() == m_tabs->count() - 1;
    m_records->setTable(isWanted ? m_run->output.synthetic.front().table : Table());
}

void ResultView::showTabsThatApply() {
    const bool imputed = !m_run->output.models.empty();
    const bool onNotes = m_tabs->currentWidget() == m_notes;
    showTabIf(*m_tabs, 0, imputed);
    showTabIf(*m_tabs, 1, imputed);
    showTabIf(*m_tabs, 2, m_run->study.plan.method == "edit-synthesis");
    const qsizetype notes = m_run->output.notes.size();
    m_tabs->setTabText(m_tabs->indexOf(m_notes), notes == 0 ? tr("Notes") : tr("Notes (%1)").arg(notes));
    if (!imputed && !onNotes) {
        m_tabs->setCurrentIndex(m_tabs->count() - 1);
    }
}

void ResultView::showTrace() {
    const QModelIndex current = m_modelsView->currentIndex();
    const ModelReport model =
        m_run && current.isValid() ? m_run->output.models[m_models->rows()[current.row()]] : ModelReport();
    m_trace->setTitle(modelText(model.label));
    m_trace->setTrace(model.trace);
    m_quantities->setTable(quantityTable(model.convergence));
}

void ResultView::restorePlan() {
    Study study = m_run->study;
    study.plan.seed = m_workspace.study().plan.seed;
    m_workspace.change(tr("Go back to the plan of %1").arg(m_summary.title), std::move(study));
}

void ResultView::deleteRun() {
    const RunId id = m_summary.id;
    QMessageBox box(
        QMessageBox::Question, tr("Delete Run"),
        tr("Delete %1 and its files from the project? This cannot be undone.").arg(m_summary.title),
        QMessageBox::Cancel, this);
    const QPushButton* confirm = box.addButton(tr("&Delete"), QMessageBox::DestructiveRole);
    box.exec();
    if (box.clickedButton() == confirm) {
        m_workspace.deleteRun(id);
    }
}

} // namespace semblance
