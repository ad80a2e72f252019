#include "ui/compare/methods_dialog.h"

#include "core/engine/engine.h"
#include "ui/compare/compare_view.h"
#include "ui/plots/plot_export.h"
#include "ui/plots/row_plots.h"
#include "ui/state/workspace.h"
#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/results_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTabWidget>

namespace semblance {
namespace {

constexpr int progressSteps = 1000;

QWidget* makeTab(QWidget* above, QWidget* main) {
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(above);
    layout->addWidget(main, 1);
    return tab;
}

QString nameOf(const SmallClass& small) {
    return small.column + " = " + small.share.label;
}

} // namespace

MethodsDialog::MethodsDialog(Study study, QWidget* parent)
    : QDialog(parent), m_study(std::move(study)), m_tabs(new QTabWidget),
      m_table(new ResultsTable(tr("Utility and risk"))), m_combinations(new ResultsTable(tr("Combinations"))),
      m_meaning(makeParagraph()), m_keys(makeParagraph()), m_class(new QComboBox),
      m_intervals(new IntervalPlot), m_state(makeLabel({})), m_progress(new QProgressBar),
      m_stop(new QPushButton) {
    setWindowTitle(tr("Compare Methods"));
    resize(1260, 600);
    m_table->horizontalHeader()->setStretchLastSection(false);
    m_combinations->horizontalHeader()->setStretchLastSection(false);
    m_class->setObjectName("smallClass");
    m_class->setAccessibleName(tr("Small class"));
    explain(*m_class, tr("The rare category whose share is plotted for each method."));
    m_class->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_class->setPlaceholderText(tr("No category has under 5% of the records"));
    m_intervals->setAxisTitles(tr("Percentage points from the original's share"), {});
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(makeTab(m_meaning, m_table), m_table->accessibleName());
    m_tabs->addTab(makeTab(m_keys, m_combinations), m_combinations->accessibleName());
    m_tabs->addTab(makeTab(m_class, m_intervals), tr("Small classes"));
    m_class->parentWidget()->layout()->setAlignment(m_class, Qt::AlignLeft);
    m_progress->setRange(0, progressSteps);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(180);
    m_state->setObjectName("state");
    m_state->setWordWrap(true);
    m_stop->setObjectName("stop");
    auto* save = new QPushButton(tr("Save…"));
    auto* close = new QPushButton(tr("Close"));
    auto* row = new QHBoxLayout;
    row->addWidget(m_progress);
    row->addWidget(m_state, 1);
    for (QPushButton* button : {m_stop, save, close}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs, 1);
    layout->addLayout(row);

    connect(m_class, &QComboBox::currentIndexChanged, this, &MethodsDialog::showSmallClass);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        if (!isBusy()) {
            return runNext();
        }
        m_job.drop();
        showState(tr("Cancelled."));
    });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] { m_job.drop(); });
    connect(save, &QPushButton::clicked, this, [this] {
        auto* table = m_tabs->currentWidget()->findChild<TableView*>();
        table != nullptr ? table->save() : askToSavePlots(m_tabs->currentWidget(), tr("Small classes"));
    });
    m_study.plan.seed = m_study.plan.seed.value_or(randomSeed());
    m_job.start([copy = m_study](const Task&) { return contendersFor(copy, *copy.plan.seed); },
                [this](std::vector<Contender> contenders) {
                    m_contenders = std::move(contenders);
                    runNext();
                },
                {.failed = [this](const QString& message) { showState(message); }});
    showState({});
}

void MethodsDialog::runNext() {
    if (m_scores.size() == m_contenders.size()) {
        return showState(
            tr("One file from each method, with the seed %1. No run is kept.").arg(*m_study.plan.seed));
    }
    const Contender& next = m_contenders[m_scores.size()];
    const auto advance = [this](const Progress& progress) {
        m_progress->setValue(int(progressSteps * (double(m_scores.size()) + progress.fraction / 2) /
                                 double(m_contenders.size())));
    };
    m_job.start([study = m_study, next](const Task& task) { return scoreMethod(study, next, task); },
                [this](MethodScores scores) {
                    m_scores.push_back(std::move(scores));
                    showScores();
                    runNext();
                },
                {.failed = [this](const QString& message) { showState(message); }, .progress = advance});
    advance({});
    showState(tr("%1 (%2 of %3)").arg(next.title).arg(m_scores.size() + 1).arg(m_contenders.size()));
}

void MethodsDialog::showState(const QString& text) {
    m_state->setText(text);
    m_progress->setVisible(isBusy());
    m_stop->setText(isBusy() ? tr("Cancel") : tr("Continue"));
    m_stop->setVisible(isBusy() || m_scores.size() < m_contenders.size());
}

void MethodsDialog::showScores() {
    m_table->results().setTable(scoreTable(m_scores));
    m_combinations->results().setTable(combinationTable(m_scores));
    m_meaning->setText(describeScores(m_scores));
    const auto counted = std::ranges::find_if(
        m_scores, [](const MethodScores& each) { return !isGap(each.combinations.original); });
    m_keys->setText(
        counted == m_scores.end()
            ? tr("Combinations are counted over categorical keys, and there are none.")
            : tr("Combinations of %1. One is critical if only one or two records have it. A method that "
                 "leaves nearly all of those unchanged has copied the data.")
                  .arg(counted->combinations.keys.join(", ")));
    QStringList classes;
    for (const MethodScores& method : m_scores) {
        std::ranges::transform(method.smallClasses, std::back_inserter(classes), nameOf);
    }
    classes.removeDuplicates();
    setEntries(m_class, classes);
    showSmallClass();
}

void MethodsDialog::showSmallClass() {
    QStringList rows;
    std::vector<IntervalPlot::Series> series{{tr("Original"), Tone::Reported},
                                             {tr("Synthetic"), Tone::Synthetic}};
    for (const MethodScores& method : m_scores) {
        const auto found = std::ranges::find(method.smallClasses, m_class->currentText(), nameOf);
        if (found == method.smallClasses.end()) {
            continue;
        }
        const double share = found->share.original.value;
        rows.append(method.title);
        for (const int side : {0, 1}) {
            const Estimate& estimate = side == 0 ? found->share.original : found->share.synthetic;
            series[side].intervals.push_back({100 * (estimate.value - share), 100 * (estimate.low - share),
                                              100 * (estimate.high - share)});
        }
        m_intervals->setTitle(
            tr("95% intervals of the share, which is %1 in the original").arg(formatPercent(share, 2)));
    }
    m_intervals->setData(rows, series);
}

QPushButton* makeCompareMethodsButton(Workspace& workspace) {
    auto* button = new QPushButton(MethodsDialog::tr("Compare Methods…"));
    button->setObjectName("compareMethods");
    button->setToolTip(
        MethodsDialog::tr("Run each method for mixed data once, and tabulate their utility and risk"));
    QObject::connect(button, &QPushButton::clicked, button, [button, &workspace] {
        auto* dialog = new MethodsDialog(workspace.study(), button->window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    const auto allow = [button, &workspace] { button->setEnabled(workspace.study().data.rowCount() > 0); };
    QObject::connect(&workspace, &Workspace::studyChanged, button, allow);
    allow();
    return button;
}

} // namespace semblance
