#include "core/utility/values.h"
#include "ui/compare/measure_views.h"
#include "ui/plots/row_plots.h"
#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/results_table.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>

#include <algorithm>

namespace semblance {
namespace {

enum Estimand : std::uint8_t { Slopes, Means, SmallClasses };
constexpr std::size_t mostIntervals = 14;

/// How far the synthetic estimate is from the original one, in standard errors of that.
double distanceOf(const ComparedEstimate& each) {
    return std::abs(each.synthetic.value - each.original.value) / each.original.standardError;
}

std::vector<ComparedEstimate> estimatesOf(const Choice& choice, Estimand estimand, const Task& task) {
    if (estimand != SmallClasses) {
        return estimand == Slopes ? compareSlopes(*choice.files, choice.baseline, task)
                                  : compareMeans(*choice.files, task);
    }
    std::vector<ComparedEstimate> shares;
    for (const SmallClass& small : compareSmallClasses(*choice.files, task)) {
        shares.push_back(small.share);
        shares.back().label.prepend(small.column + " = ");
    }
    return shares;
}

} // namespace

EstimatesPanel::EstimatesPanel() : m_table(new ResultsTable(tr("Estimates"))), m_plot(new IntervalPlot) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_table, 5);
    row->addWidget(m_plot, 3);
    m_plot->setAxisTitles(tr("Standard errors from the original"), {});
}

QString EstimatesPanel::setEstimates(const std::vector<ComparedEstimate>& estimates, Baseline baseline) {
    Tabulation table(estimates, *m_table);
    table.text(tr("Quantity"), &ComparedEstimate::label);
    for (const auto& [name, side] :
         {std::pair(baseline == Baseline::Passing ? tr("Passing") : describe(baseline),
                    &ComparedEstimate::original),
          std::pair(tr("Synthetic"), &ComparedEstimate::synthetic)}) {
        const Estimate ComparedEstimate::* which = side;
        table.number(name, tr("The estimate that an analyst would get from these files."),
                     [which](const ComparedEstimate& each) { return (each.*which).value; });
        table.number(
            tr("%1\n95% ±").arg(name), tr("Half the width of the 95% interval around the estimate."),
            [which](const ComparedEstimate& each) { return ((each.*which).high - (each.*which).low) / 2; });
    }
    table.percent(
        tr("Overlap"),
        tr("How much of the two intervals is shared: 100% if they are equal, and below 0 if they lie apart."),
        &ComparedEstimate::overlap);

    std::vector<ComparedEstimate> drawn = estimates;
    std::erase_if(drawn, [](const ComparedEstimate& each) { return !(each.original.standardError > 0); });
    m_plot->setTitle(drawn.size() > mostIntervals ? tr("The %1 furthest apart").arg(mostIntervals)
                                                  : tr("95% intervals"));
    if (drawn.size() > mostIntervals) {
        std::ranges::stable_sort(drawn, std::greater(),
                                 [](const auto& each) { return std::fmax(distanceOf(each), 0); });
        drawn.resize(mostIntervals);
    }
    QStringList labels;
    std::vector<IntervalPlot::Series> series{{describe(baseline), toneOf(baseline)},
                                             {tr("Synthetic"), Tone::Synthetic}};
    for (const ComparedEstimate& each : drawn) {
        const auto scaled = [&each](double value) {
            return (value - each.original.value) / each.original.standardError;
        };
        labels << each.label;
        for (const int side : {0, 1}) {
            const Estimate& estimate = side == 0 ? each.original : each.synthetic;
            series[side].intervals.push_back(
                {scaled(estimate.value), scaled(estimate.low), scaled(estimate.high)});
        }
    }
    m_plot->setData(labels, series);
    return table.show();
}

EstimatesView::EstimatesView()
    : CompareView(tr("Estimates"), {}),
      m_kind(addChooser(tr("Show"), "kind", tr("Which kind of estimate to make from both files."),
                        {tr("Ratio slopes"), tr("Means"), tr("Small classes")})),
      m_panel(new EstimatesPanel) {
    body()->addWidget(m_panel);
}

void EstimatesView::fillControls() {
    if (choice().files->ratios.empty() && m_kind->currentIndex() == Slopes) {
        const QSignalBlocker quiet(m_kind);
        m_kind->setCurrentIndex(Means);
    }
}

void EstimatesView::refresh() {
    const auto estimand = Estimand(m_kind->currentIndex());
    setExplanation(meaningOf(std::array{Measure::Slopes, Measure::Means, Measure::SmallClasses}[estimand]));
    compute(
        [estimand](const Choice& chosen, const Task& task) { return estimatesOf(chosen, estimand, task); },
        [this, estimand](const std::vector<ComparedEstimate>& estimates) {
            if (estimates.empty()) {
                return showNothing(std::array{tr("There are no ratio edits."),
                                              tr("There is no numeric column."),
                                              tr("No category has under 5% of the records.")}[estimand]);
            }
            const Baseline baseline = estimand == Slopes ? choice().baseline : Baseline::Imputed;
            setNotice(m_panel->setEstimates(estimates, choice().files->available(baseline)));
        });
}

ModelView::ModelView()
    : CompareView(tr("Models"), {}),
      m_response(addChooser(tr("Predict"), "response", tr("The column that the regression explains."))),
      m_outcome(addChooser(tr("As"), "outcome",
                           tr("Whether to predict its amount, or the chance of one outcome."))),
      m_logs(new QCheckBox(tr("Numbers as logs"))), m_predictors(makeCheckList(tr("Predictors"))),
      m_fit(makeLabel({})), m_panel(new EstimatesPanel) {
    addControl(m_logs);
    explain(*m_logs, tr("Takes logarithms first, so that a few large units do not decide the fit."));
    m_logs->setChecked(true);
    setExplanation(meaningOf(Measure::Models));
    auto* grid = new QGridLayout;
    grid->addWidget(makeLabel(tr("Predictors"), TextStyle::Muted), 0, 0);
    grid->addWidget(m_predictors, 1, 0);
    grid->addWidget(m_fit, 0, 1);
    grid->addWidget(m_panel, 1, 1);
    grid->setRowStretch(1, 1);
    body()->addLayout(grid);
    connect(m_logs, &QCheckBox::toggled, this, &ModelView::refresh);
    connect(m_predictors, &QListWidget::itemChanged, this, &ModelView::refresh);
}

void ModelView::fillControls() {
    const ComparedFiles& files = *choice().files;
    QStringList items = files.columns;
    items.removeIf([&files](const QString& name) { return !files.roles.items.contains(name); });
    const bool known = files.columns.contains(m_response->currentText());
    setEntries(m_response, files.columns, int(std::max<qsizetype>(files.columns.indexOf(items.value(0)), 0)));
    setEntries(m_predictors, files.columns, known ? tickedEntries(m_predictors) : items.mid(1, 3));
}

void ModelView::refresh() {
    const ComparedFiles& files = *choice().files;
    ModelSpec spec{.response = m_response->currentText(),
                   .predictors = tickedEntries(m_predictors),
                   .logs = m_logs->isChecked()};
    spec.predictors.removeAll(spec.response);
    for (int row = 0; row < m_predictors->count(); ++row) {
        m_predictors->setRowHidden(row, m_predictors->item(row)->text() == spec.response);
    }
    if (files.isNumeric(spec.response)) {
        setEntries(m_outcome, {tr("A number (linear)"), tr("Above zero (logistic)")});
        spec.kind = ModelSpec::Kind(m_outcome->currentIndex());
    } else {
        const QStringList labels = Categories({&files.reported}, spec.response).labels();
        setEntries(m_outcome, labels.first(labels.size() - 1));
        spec.kind = ModelSpec::Kind::Logistic;
        spec.events = {m_outcome->currentText()};
    }
    compute([spec](const Choice& chosen,
                   const Task& task) { return compareModel(*chosen.files, chosen.baseline, spec, task); },
            [this](const ComparedModel& model) {
                const QString reason =
                    m_panel->setEstimates(model.coefficients, choice().files->available(choice().baseline));
                setNotice(model.reason.isEmpty() ? reason : model.reason);
                const QString fit =
                    model.spec.kind == ModelSpec::Kind::Linear
                        ? tr("Linear model. R² is %1 in the original and %2 in the synthetic files.")
                        : tr("Logistic model. McFadden's R² is %1 in the original and %2 in the synthetic "
                             "files.");
                m_fit->setText(
                    isGap(model.originalFit + model.syntheticFit)
                        ? QString()
                        : fit.arg(formatNumber(model.originalFit, 3), formatNumber(model.syntheticFit, 3)));
            });
}

} // namespace semblance
