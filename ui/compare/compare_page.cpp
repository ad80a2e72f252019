#include "ui/compare/compare_page.h"

#include "core/engine/amounts.h"
#include "ui/compare/map_view.h"
#include "ui/compare/measure_views.h"
#include "ui/compare/methods_dialog.h"
#include "ui/compare/picture_views.h"
#include "ui/compare/runs_view.h"
#include "ui/state/other_files.h"
#include "ui/state/run_choices.h"
#include "ui/widgets/access.h"
#include "ui/widgets/page_parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>

namespace semblance {
namespace {

QComboBox* addChooser(QBoxLayout* row, const QString& label, const QString& name, const QString& help) {
    auto* field = new QWidget;
    auto* chooser = new QComboBox;
    chooser->setObjectName(name);
    chooser->setAccessibleName(label);
    explain(*chooser, help);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    chooser->setMaximumWidth(200);
    chooser->setMaxVisibleItems(25);
    auto* pair = new QHBoxLayout(field);
    pair->setContentsMargins(0, 0, 0, 0);
    pair->addWidget(makeLabel(label, TextStyle::Muted));
    pair->addWidget(chooser);
    row->addWidget(field);
    return chooser;
}

/// Lists "all" and then the scopes, and hides the chooser if there is nothing to choose.
void listScopes(QComboBox* chooser, const std::vector<Scope>& scopes) {
    QStringList entries{ComparePage::tr("All")};
    for (const Scope& scope : scopes) {
        QStringList values;
        for (const auto& [column, value] : scope) {
            values << (value.isEmpty() ? ComparePage::tr("(missing)") : value);
        }
        entries << values.join(", ");
    }
    setEntries(chooser, scopes.size() > 1 ? entries : entries.first(1));
    chooser->parentWidget()->setVisible(scopes.size() > 1);
}

struct Prepared {
    std::shared_ptr<const ComparedFiles> files;
    std::vector<Scope> cells;
    std::vector<Scope> reporters;
};

Prepared prepareRun(const Run& run) {
    const auto files =
        std::make_shared<const ComparedFiles>(withoutSpecialCodes(compareFiles(run), run.study));
    const auto scopes = [&files](QStringList columns) {
        columns.removeIf([&files](const QString& name) { return !files->columns.contains(name); });
        return scopesOf(*files, columns);
    };
    return {files, scopes(industryColumns(files->roles)), scopes({files->roles.reporter})};
}

} // namespace

ComparePage::ComparePage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_problem(new Banner), m_states(new QStackedWidget),
      m_empty(new EmptyState({}, {})), m_synthesize(m_empty->addButton(tr("Go to Synthesize"))),
      m_source(new QComboBox) {
    m_source->setObjectName("run");
    m_source->setAccessibleName(tr("Run"));
    explain(*m_source, tr("The run to compare with its original."));
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_source->setMaximumWidth(380);
    auto* heading = new PageHeading(tr("Compare"));
    heading->addWidget(m_source);
    heading->addWidget(makeCompareMethodsButton(workspace));
    heading->addWidget(makeOpenFilesButton(workspace, [this](RunId run) { showRun(run); }));
    m_states->addWidget(m_empty);
    m_states->addWidget(makeContent());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 8, 16, 8);
    column->addWidget(heading);
    column->addWidget(m_problem);
    column->addWidget(m_states, 1);

    connect(m_synthesize, &QPushButton::clicked, this, &ComparePage::synthesisWanted);
    connect(m_source, &QComboBox::currentIndexChanged, this, &ComparePage::loadSource);
    connect(&workspace, &Workspace::runsChanged, this, &ComparePage::listSources);
    connect(&workspace, &Workspace::projectReplaced, this, [this] {
        const QSignalBlocker quiet(m_baseline);
        m_baseline->clear();
        m_problem->clear();
        m_wanted = 0;
        listSources();
    });
    listSources();
}

QWidget* ComparePage::makeContent() {
    auto* content = new QWidget;
    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    m_baseline = addChooser(row, tr("Original"), "baseline",
                            tr("Which real records stand for the original. Totals, means and small classes "
                               "are always compared with the imputed files."));
    m_implicate = addChooser(row, tr("Implicate"), "implicate",
                             tr("The synthetic file that the plots show. The measures use all of them."));
    m_cell = addChooser(row, tr("Cell"), "cell", tr("Compares only the records of one imputation cell."));
    m_reporter = addChooser(row, tr("Reporter type"), "reporter",
                            tr("Compares only the records of one reporter type."));
    row->addWidget(m_overlay = new QCheckBox(tr("Overlay")));
    row->addStretch();
    m_overlay->setObjectName("overlay");
    explain(*m_overlay, tr("Draws the original and the synthetic data in one plot."));
    m_notes = makeLabel({}, TextStyle::Muted);
    m_notes->setWordWrap(true);

    m_tabs = new QTabBar;
    m_tabs->setObjectName("compareTabs");
    m_tabs->setExpanding(false);
    m_tabs->setAccessibleName(tr("Views"));
    for (const QString& title :
         {tr("Distributions"), tr("Scatterplots"), tr("Matrix"), tr("Totals"), tr("Correlations"),
          tr("Estimates"), tr("Models"), tr("Worst fit"), tr("Maps"), tr("Runs")}) {
        m_tabs->addTab(title);
    }
    m_stack = new QStackedWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(m_notes);
    column->addWidget(m_tabs);
    column->addWidget(m_stack, 1);

    connect(m_baseline, &QComboBox::currentIndexChanged, this, &ComparePage::passChoiceOn);
    connect(m_implicate, &QComboBox::currentIndexChanged, this, &ComparePage::passChoiceOn);
    connect(m_overlay, &QCheckBox::toggled, this, &ComparePage::passChoiceOn);
    connect(m_tabs, &QTabBar::currentChanged, this, &ComparePage::passChoiceOn);
    connect(m_cell, &QComboBox::currentIndexChanged, this, &ComparePage::narrow);
    connect(m_reporter, &QComboBox::currentIndexChanged, this, &ComparePage::narrow);
    return content;
}

void ComparePage::addRunTab(RunTab tab) {
    const int index = m_tabs->addTab(tab.title);
    m_tabs->setTabVisible(index, false);
    m_runTabs.emplace(Tab(index), std::move(tab));
}

CompareView* ComparePage::makeView(Tab tab) {
    if (m_runTabs.contains(tab)) {
        return m_runTabs.at(tab).make();
    }
    switch (tab) {
    case Tab::Distributions:
        return new DistributionView;
    case Tab::Scatterplots:
        return new ScatterView;
    case Tab::Matrix:
        return new MatrixView;
    case Tab::Totals:
        return new TotalsView;
    case Tab::Correlations:
        return new CorrelationView;
    case Tab::Estimates:
        return new EstimatesView;
    case Tab::Models:
        return new ModelView;
    case Tab::WorstFit:
        return new FitView;
    case Tab::Maps:
        return new MapView;
    case Tab::Runs:
        return new RunsView(m_workspace);
    }
    Q_UNREACHABLE();
}

CompareView* ComparePage::showTab(Tab tab) {
    m_tabs->setCurrentIndex(int(tab));
    CompareView*& view = m_views[tab];
    if (view == nullptr) {
        m_stack->addWidget(view = makeView(tab));
        connect(view, &CompareView::closeUpWanted, this, &ComparePage::showCloseUp);
    }
    return view;
}

bool ComparePage::isBusy() const {
    const auto* view = static_cast<const CompareView*>(m_stack->currentWidget());
    return m_loading || m_preparing.isRunning() || (view != nullptr && view->isBusy());
}

void ComparePage::showRun(qint64 run) {
    if (const int index = m_source->findData(run); index >= 0) {
        m_source->setCurrentIndex(index);
    }
}

void ComparePage::showEvent(QShowEvent*) {
    loadSource();
}

void ComparePage::showEmpty(const QString& title, const QString& advice) {
    m_empty->setText(title, advice);
    m_synthesize->setVisible(m_source->count() == 0);
    m_states->setCurrentWidget(m_empty);
}

void ComparePage::listSources() {
    listRunsIn(*m_source, m_workspace.runs(), true);
    loadSource();
}

void ComparePage::loadSource() {
    const qint64 key = m_source->currentData().toLongLong();
    if (key != 0 && key == m_wanted) {
        return;
    }
    m_preparing.drop();
    m_whole = m_part = nullptr;
    // A run can be large, so it is not read for a page that nobody sees.
    m_wanted = isVisible() ? key : 0;
    m_loading = m_wanted != 0;
    if (key == 0) {
        return showEmpty(
            tr("Nothing to compare yet"),
            tr("Make a run on the Synthesize page, or open synthetic files from another program."));
    }
    showEmpty(tr("Reading the run…"), {});
    if (!m_loading) {
        return;
    }
    m_workspace.loadRun(key, this, [this, key](const std::shared_ptr<const Run>& run) {
        if (key != m_wanted) {
            return;
        }
        m_loading = false;
        m_run = run;
        Q_EMIT runShown(m_wanted);
        for (const auto& [tab, added] : m_runTabs) {
            showTabIf(*m_tabs, int(tab), added.suits(*run));
        }
        for (const auto& [tab, added] : m_runTabs) {
            if (added.suits(*run) ? added.opensFirst : m_tabs->currentIndex() == int(tab)) {
                m_tabs->setCurrentIndex(added.suits(*run) ? int(tab) : 0);
            }
        }
        m_preparing.start([run](const Task&) { return prepareRun(*run); },
                          [this](Prepared prepared) {
                              m_cells = std::move(prepared.cells);
                              m_reporters = std::move(prepared.reporters);
                              takeFiles(std::move(prepared.files));
                          },
                          {.failed = [this](const QString& message) {
                              showEmpty(tr("This cannot be compared"), message);
                          }});
    });
}

void ComparePage::takeFiles(std::shared_ptr<const ComparedFiles> files) {
    m_whole = std::move(files);
    std::vector<Baseline> baselines;
    QStringList names;
    for (const Baseline baseline : {Baseline::Passing, Baseline::Imputed, Baseline::Reported}) {
        const bool allPass =
            baseline == Baseline::Passing && m_whole->passing.rowCount() == m_whole->reported.rowCount();
        if (m_whole->available(baseline) == baseline && !allPass) {
            baselines.push_back(baseline);
            names << describe(baseline);
        }
    }
    // With nothing to leave out, the gold standard is all that was reported.
    setEntries(m_baseline, names,
               m_whole->passing.rowCount() == m_whole->reported.rowCount() ? int(names.size()) - 1 : 0);
    for (int index = 0; index < m_baseline->count(); ++index) {
        m_baseline->setItemData(index, int(baselines[index]));
    }
    QStringList implicates;
    const bool nested = m_whole->synthetic.front().imputation != m_whole->synthetic.back().imputation;
    for (const SyntheticFile& file : m_whole->synthetic) {
        implicates << (nested ? tr("Imputation %1, file %2").arg(file.imputation).arg(file.synthesis)
                              : tr("File %1").arg(file.synthesis));
    }
    setEntries(m_implicate, implicates);
    listScopes(m_cell, m_cells);
    listScopes(m_reporter, m_reporters);
    m_notes->setText(m_whole->notes.join(u' '));
    m_notes->setVisible(!m_whole->notes.isEmpty());
    narrow();
}

void ComparePage::narrow() {
    Scope scope = m_cell->currentIndex() > 0 ? m_cells[m_cell->currentIndex() - 1] : Scope();
    if (m_reporter->currentIndex() > 0) {
        scope.merge(Scope(m_reporters[m_reporter->currentIndex() - 1]));
    }
    m_preparing.start(
        [whole = m_whole, scope](const Task&) {
            return scope.empty() ? whole : std::make_shared<const ComparedFiles>(whole->within(scope));
        },
        [this](std::shared_ptr<const ComparedFiles> part) {
            m_part = std::move(part);
            m_states->setCurrentIndex(1);
            passChoiceOn();
        },
        {.failed = [this](const QString& message) { m_problem->showMessage(Banner::Kind::Error, message); }});
}

void ComparePage::passChoiceOn() {
    if (m_part == nullptr) {
        return;
    }
    CompareView* view = showTab(Tab(m_tabs->currentIndex()));
    const CompareView::Uses uses = view->uses();
    m_baseline->setEnabled(uses.baseline);
    m_implicate->setEnabled(uses.implicate);
    m_overlay->setEnabled(uses.implicate && !m_runTabs.contains(Tab(m_tabs->currentIndex())));
    m_cell->setEnabled(uses.scope);
    m_reporter->setEnabled(uses.scope);
    view->setChoice({m_part, Baseline(m_baseline->currentData().toInt()),
                     std::size_t(m_implicate->currentIndex()), m_overlay->isChecked(), m_run});
    m_stack->setCurrentWidget(view);
}

void ComparePage::showCloseUp(const QStringList& columns) {
    if (m_part == nullptr) {
        return;
    }
    const auto isNumeric = [this](const QString& name) {
        return m_part->columns.contains(name) && m_part->isNumeric(name);
    };
    if (columns.size() == 2 && std::ranges::all_of(columns, isNumeric)) {
        static_cast<ScatterView*>(showTab(Tab::Scatterplots))->showPair(columns[0], columns[1]);
    } else {
        static_cast<DistributionView*>(showTab(Tab::Distributions))->showColumn(columns.front());
    }
}

} // namespace semblance
