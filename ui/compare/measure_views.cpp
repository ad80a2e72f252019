#include "ui/compare/measure_views.h"

#include "ui/plots/heat_map.h"
#include "ui/plots/row_plots.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/results_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>

#include <algorithm>

namespace semblance {
namespace {

constexpr std::size_t mostBars = 14;

/// The results with the largest sizes first, and those with none last.
template <class Result>
std::vector<Result> worstFirst(std::vector<Result> results, auto size) {
    std::ranges::stable_sort(results, std::greater(), [&size](const Result& result) {
        return std::fmax(std::abs(std::invoke(size, result)), -1);
    });
    return results;
}

QString labelOf(const TableFit& table) {
    return table.columns.join(QStringLiteral(" × "));
}

struct Fit {
    std::vector<TableFit> tables;
    std::vector<Propensity> propensity;
};

} // namespace

TotalsView::TotalsView()
    : CompareView(tr("Totals"), {.baseline = false}),
      m_figures(addChooser(tr("Show"), "figures", tr("Which figures of each item to set side by side."),
                           {tr("Totals and zeros"), tr("Mean and deviation"), tr("Quantiles")})),
      m_table(new ResultsTable(tr("Totals"))), m_plot(new BarPlot) {
    setExplanation(meaningOf(Measure::Moments));
    auto* row = new QHBoxLayout;
    row->addWidget(m_table, 2);
    row->addWidget(m_plot, 1);
    body()->addLayout(row);
    m_plot->setTitle(tr("Largest gaps in totals"));
    disconnect(m_figures, &QComboBox::currentIndexChanged, this, nullptr);
    connect(m_figures, &QComboBox::currentIndexChanged, this, &TotalsView::showMoments);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
        Q_EMIT closeUpWanted({index.siblingAtColumn(0).data().toString()});
    });
}

void TotalsView::refresh() {
    if (choice().files->numericColumns().isEmpty()) {
        return showNothing(tr("There is no numeric column to add up."));
    }
    compute([](const Choice& chosen, const Task& task) { return compareMoments(*chosen.files, task); },
            [this](std::vector<ItemMoments> moments) {
                m_moments = std::move(moments);
                showMoments();
            });
}

void TotalsView::showMoments() {
    Tabulation table(m_moments, *m_table);
    using Add = decltype(&Tabulation<ItemMoments>::number);
    const auto both = [&](const QString& name, const QString& help,
                          const std::function<double(const Moments&)>& of,
                          Add add = &Tabulation<ItemMoments>::number) {
        (table.*add)(choice().originalLabel() + u'\n' + name, help,
                     [&](const ItemMoments& item) { return of(item.original); });
        (table.*add)(tr("Synthetic") + u'\n' + name, help,
                     [&](const ItemMoments& item) { return of(item.synthetic); });
    };
    table.text(tr("Item"), &ItemMoments::item);
    if (m_figures->currentIndex() == 0) {
        both(tr("total"), tr("The sum over all records, averaged over the files."), &Moments::total);
        table.percent(
            tr("Gap"),
            tr("How far the synthetic total is above or below the original one, as a share of that."),
            &ItemMoments::totalGap);
        both(tr("zeros"), tr("The share of the values that are zero."), &Moments::zeroShare,
             &Tabulation<ItemMoments>::percent);
    } else if (m_figures->currentIndex() == 1) {
        both(tr("mean"), tr("The mean of the values, without the gaps."), &Moments::mean);
        both(tr("deviation"), tr("The standard deviation: how far values typically lie from their mean."),
             &Moments::deviation);
    } else {
        for (std::size_t level = 0; level < quantileLevels.size(); ++level) {
            both(formatPercent(quantileLevels[level], 0),
                 tr("This share of the records has a value up to the one shown."),
                 [level](const Moments& each) { return each.quantiles[level]; });
        }
    }
    table.number(
        tr("KS\ndistance"),
        tr("The widest gap between the two cumulative distributions: 0 if they are equal, and at most 1."),
        &ItemMoments::ks);
    QStringList notices{table.show()};
    if (choice().run &&
        std::ranges::any_of(choice().run->output.calibration, [](const CalibrationReport& cell) {
            return cell.status != CalibrationReport::Status::Calibrated;
        })) {
        notices << tr(
            "Some cells were not calibrated, so totals can be far off. The Synthesize page says why.");
    }
    setNotice(notices.join(' ').trimmed());

    QStringList items;
    BarPlot::Series gaps{.tone = Tone::Synthetic};
    for (const ItemMoments& item : worstFirst(m_moments, &ItemMoments::totalGap)) {
        if (gaps.values.size() < mostBars) {
            items << item.item;
            gaps.values.push_back(100 * item.totalGap);
        }
    }
    m_plot->setData(items, {gaps});
    m_plot->setAxisTitles(tr("Gap (%)"), {});
}

CorrelationView::CorrelationView()
    : CompareView(tr("Correlations"), {}),
      m_kind(addChooser(tr("Kind"), "kind",
                        tr("Pearson measures straight lines, and follows the largest units unless logs are "
                           "taken. Spearman measures ranks."),
                        {describe(CorrelationKind::Pearson), describe(CorrelationKind::PearsonOnLogs),
                         describe(CorrelationKind::Spearman)})) {
    setExplanation(meaningOf(Measure::Correlations));
    const QSignalBlocker quiet(m_kind);
    m_kind->setCurrentIndex(int(CorrelationKind::PearsonOnLogs));
    auto* row = new QHBoxLayout;
    for (HeatMap*& map : m_maps) {
        row->addWidget(map = new HeatMap, 1);
        connect(map, &HeatMap::cellChosen, this, [this](int y, int x) {
            Q_EMIT closeUpWanted(x == y ? QStringList{m_items[y]} : QStringList{m_items[y], m_items[x]});
        });
    }
    body()->addLayout(row);
}

void CorrelationView::refresh() {
    const auto kind = CorrelationKind(m_kind->currentIndex());
    compute(
        [kind](const Choice& chosen, const Task& task) {
            return compareCorrelations(*chosen.files, chosen.baseline, kind, task);
        },
        [this](const Correlations& correlations) {
            m_items = correlations.items;
            if (m_items.size() < 2) {
                return showNothing(correlations.reason);
            }
            std::vector<double> difference(correlations.original.size());
            std::ranges::transform(correlations.synthetic, correlations.original, difference.begin(),
                                   std::minus());
            m_maps[0]->setTitle(choice().originalLabel());
            m_maps[0]->setMatrix(m_items, correlations.original);
            m_maps[1]->setTitle(tr("Synthetic"));
            m_maps[1]->setMatrix(m_items, correlations.synthetic);
            m_maps[2]->setTitle(
                isGap(correlations.meanDifference)
                    ? tr("Difference")
                    : tr("Difference, %1 on average").arg(formatNumber(correlations.meanDifference, 2)));
            m_maps[2]->setMatrix(m_items, difference,
                                 std::ceil(std::fmax(correlations.largestDifference, 0.2) * 5) / 5);
            setNotice(correlations.reason);
        });
}

FitView::FitView()
    : CompareView(tr("Worst fit"), {}),
      m_kind(addChooser(tr("Rank"), "kind", tr("Whether to rank single items, pairs of items, or both."),
                        {tr("Items and pairs"), tr("Items"), tr("Pairs")})),
      m_table(new ResultsTable(tr("Tables"))), m_propensity(new ResultsTable(tr("Propensity"))),
      m_plot(new BarPlot) {
    setExplanation(meaningOf(Measure::Tables));
    m_table->setToolTip(tr("Open a row to see its plot."));
    m_propensity->setFixedHeight(3 * m_propensity->verticalHeader()->defaultSectionSize() + 20);
    m_plot->setTitle(tr("Worst kept"));
    m_plot->setAxisTitles(tr("S_pMSE"), {});
    QLabel* sentence = makeLabel(meaningOf(Measure::Propensity), TextStyle::Muted);
    sentence->setWordWrap(true);

    auto* left = new QVBoxLayout;
    left->addWidget(m_table, 1);
    left->addWidget(sentence);
    left->addWidget(m_propensity);
    auto* row = new QHBoxLayout;
    row->addLayout(left, 5);
    row->addWidget(m_plot, 4);
    body()->addLayout(row);
    disconnect(m_kind, &QComboBox::currentIndexChanged, this, nullptr);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &FitView::showTables);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
        Q_EMIT closeUpWanted(m_shown[m_table->results().rows()[index.row()]].columns);
    });
}

void FitView::refresh() {
    const auto measure = [](const Choice& chosen, const Task& task) {
        return Fit{worstFirst(compareTables(*chosen.files, chosen.baseline, task), &TableFit::sPMse),
                   {logisticPropensity(*chosen.files, chosen.baseline, task),
                    cartPropensity(*chosen.files, chosen.baseline, task)}};
    };
    compute(measure, [this](Fit fit) {
        m_all = std::move(fit.tables);
        showTables();
        Tabulation table(fit.propensity, *m_propensity);
        table.text(tr("Model"), [&fit](const Propensity& model) {
            return &model == &fit.propensity.front() ? tr("Logistic") : tr("Tree (CART)");
        });
        table.number(tr("pMSE"),
                     tr("How well the model tells synthetic records from original ones: 0 for not at all, "
                        "and at most 0.25."),
                     &Propensity::pMse);
        table.number(tr("By chance"),
                     tr("The pMSE to expect if the synthetic records came from the right distribution."),
                     &Propensity::nullPMse);
        table.number(tr("Ratio"), tr("The pMSE over what chance gives. About 1 or 2 is good."),
                     &Propensity::ratio);
        if (const QString reason = table.show(); !reason.isEmpty()) {
            setNotice(tr("No model could try to tell the files apart. %1").arg(reason));
        }
    });
}

void FitView::showTables() {
    m_shown = m_all;
    std::erase_if(m_shown, [ways = m_kind->currentIndex()](const TableFit& each) {
        return ways > 0 && each.columns.size() != ways;
    });
    Tabulation table(m_shown, *m_table);
    table.text(tr("Table"), labelOf);
    table.number(tr("S_pMSE"),
                 tr("VW for each degree of freedom. About 1 or 2 is good, and above 10 is poor."),
                 &TableFit::sPMse);
    table.number(
        tr("VW"),
        tr("Voas and Williamson's chi-squared distance between the original and the synthetic counts."),
        &TableFit::vw);
    table.number(tr("G"), tr("The likelihood-ratio distance between the original and the synthetic counts."),
                 &TableFit::g);
    table.number(tr("df"),
                 tr("Degrees of freedom: the number of the table's cells that hold records, less one."),
                 &TableFit::df);
    setNotice(table.show());

    QStringList labels;
    BarPlot::Series misfit{.tone = Tone::Synthetic};
    for (const TableFit& each : std::span(m_shown).first(std::min(mostBars, m_shown.size()))) {
        labels << labelOf(each);
        misfit.values.push_back(each.sPMse);
    }
    // The axis reaches to what is poor, so that a good fit looks good.
    m_plot->setData(labels, {misfit}, 10);
}

} // namespace semblance
