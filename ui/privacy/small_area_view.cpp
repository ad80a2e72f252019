#include "core/table/grouping.h"
#include "ui/plots/row_plots.h"
#include "ui/privacy/table_views.h"
#include "ui/widgets/results_table.h"

#include <QBoxLayout>
#include <QComboBox>

#include <ranges>

namespace semblance {
namespace {

constexpr int plottedAreas = 10;

struct SizeClass {
    QString name;
    double areas = 0;
    double directSquares = 0;
    double modelSquares = 0;
    double covered = 0;
};

struct Estimates {
    Table areas;
    std::vector<SizeClass> classes;
};

Estimates estimatesOf(const Table& released, const Table& original, const QString& item) {
    const QStringList columns = released.names().first(released.names().indexOf("establishments"));
    const auto named = [&](const QString& name) { return released.column(name).numbers(); };
    Estimates found{released.select(columns),
                    {{SmallAreaView::tr("1")},
                     {SmallAreaView::tr("2")},
                     {SmallAreaView::tr("3")},
                     {SmallAreaView::tr("4 or more")}}};
    const auto direct = named(item + "_direct");
    const auto estimate = named(item + "_estimate");
    const auto low = named(item + "_low");
    const auto high = named(item + "_high");
    const auto values = original.column(item).numbers();
    std::vector<double> totals;
    for (const std::vector<Row>& rows : groupBy(original, columns).rows) {
        const std::size_t area = totals.size();
        double& total = totals.emplace_back();
        std::ranges::for_each(rows, [&](Row row) { total += values[row]; });
        SizeClass& tally = found.classes[std::min(rows.size(), found.classes.size()) - 1];
        ++tally.areas;
        tally.directSquares += std::pow(direct[area] - total, 2);
        tally.modelSquares += std::pow(estimate[area] - total, 2);
        tally.covered += low[area] <= total && total <= high[area] ? 1 : 0;
    }
    std::erase_if(found.classes, [](const SizeClass& tally) { return tally.areas == 0; });
    found.areas.set(released.column("establishments").renamed(SmallAreaView::tr("Establishments")));
    found.areas.set({SmallAreaView::tr("Original"), std::move(totals)});
    for (const auto& [suffix, title] : {std::pair("_direct", SmallAreaView::tr("Direct")),
                                        {"_estimate", SmallAreaView::tr("Estimate")},
                                        {"_low", SmallAreaView::tr("From")},
                                        {"_high", SmallAreaView::tr("To")}}) {
        found.areas.set(released.column(item + suffix).renamed(title));
    }
    return found;
}

} // namespace

SmallAreaView::SmallAreaView()
    : CompareView(tr("Small areas"), {.baseline = false, .scope = false}),
      m_item(addChooser(tr("Item"), "item",
                        tr("The column to compare between the original and the synthetic data."))),
      m_summary(new ResultsTable(tr("Errors by size of area"))), m_areas(new ResultsTable(tr("Small areas"))),
      m_plot(new IntervalPlot) {
    setExplanation(
        tr("The model weighs each noisy total against what similar areas and the public covariates "
           "suggest. It spends no budget."));
    m_plot->setTitle(tr("90% intervals"));
    m_areas->results().setColumnHelp(tr("Establishments"),
                                     tr("How many establishments the total is made of."));
    m_areas->results().setColumnHelp(tr("Original"), tr("The true total, which is confidential."));
    m_areas->results().setColumnHelp(tr("Direct"), tr("The noisy total, before the model."));
    m_areas->results().setColumnHelp(tr("Estimate"),
                                     tr("The noisy total, drawn towards what similar areas suggest."));
    m_areas->results().setColumnHelp(tr("From"), tr("The lower end of the 90% interval."));
    m_areas->results().setColumnHelp(tr("To"), tr("The upper end of the 90% interval."));
    auto* left = new QVBoxLayout;
    left->addWidget(m_summary);
    left->addWidget(m_areas, 1);
    auto* row = new QHBoxLayout;
    row->addLayout(left, 3);
    row->addWidget(m_plot, 2);
    body()->addLayout(row);
    connect(m_areas->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &SmallAreaView::showIntervals);
    connect(m_areas->model(), &QAbstractItemModel::modelReset, this, &SmallAreaView::showIntervals);
    connect(m_areas->model(), &QAbstractItemModel::layoutChanged, this, &SmallAreaView::showIntervals);
}

void SmallAreaView::fillControls() {
    setEntries(m_item, choice().run->output.items);
}

void SmallAreaView::refresh() {
    const std::vector<ExtraTable>& tables = choice().run->output.tables;
    const auto found = std::ranges::find(tables, "small_areas", &ExtraTable::name);
    if (found == tables.end()) {
        return showNothing(
            tr("This run made no estimates. Choose \"Small areas\" on the Synthesize page, and run again."));
    }
    compute(
        [released = found->table, item = m_item->currentText()](const Choice& chosen, const Task&) {
            return estimatesOf(released, chosen.run->study.data, item);
        },
        [this](const Estimates& estimates) {
            Tabulation<SizeClass> rows(estimates.classes, *m_summary);
            rows.text(tr("Establishments"), &SizeClass::name);
            rows.number(tr("Areas"), tr("How many areas are of this size."), &SizeClass::areas);
            rows.number(tr("Direct error"), tr("The root mean squared error of the noisy totals."),
                        [](const SizeClass& row) { return std::sqrt(row.directSquares / row.areas); });
            rows.number(tr("Model's error"), tr("The root mean squared error of the model's estimates."),
                        [](const SizeClass& row) { return std::sqrt(row.modelSquares / row.areas); });
            rows.percent(tr("Covered"), tr("Intervals that hold the true total. About 90% should."),
                         [](const SizeClass& row) { return row.covered / row.areas; });
            m_summary->results().setTable(rows.table());
            m_summary->fitHeight();
            m_areas->results().setTable(estimates.areas);
        });
}

void SmallAreaView::showIntervals() {
    const Table& table = m_areas->results().table();
    const std::vector<Row>& order = m_areas->results().rows();
    QStringList names;
    IntervalPlot::Series original{tr("Original"), Tone::Reported};
    IntervalPlot::Series modelled{tr("Estimate"), Tone::Synthetic};
    const int first = std::max(0, std::min(m_areas->currentIndex().row(), int(order.size()) - plottedAreas));
    for (const Row row : order | std::views::drop(first) | std::views::take(plottedAreas)) {
        QStringList labels;
        for (const QString& name : table.names().first(table.names().indexOf(tr("Establishments")))) {
            labels << table.column(name).textAt(row);
        }
        names << labels.join(' ');
        const auto at = [&](const QString& name) { return table.column(name).numbers()[row]; };
        original.intervals.push_back({at(tr("Original"))});
        modelled.intervals.push_back({at(tr("Estimate")), at(tr("From")), at(tr("To"))});
    }
    m_plot->setData(names, {original, modelled});
}

} // namespace semblance
