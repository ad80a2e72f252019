#include "core/base/tr.h"
#include "core/base/wording.h"
#include "core/release/review_report.h"
#include "core/utility/values.h"
#include <numeric>
#include <ranges>

namespace semblance {
namespace {

constexpr std::size_t mostRows = 30;
constexpr std::size_t mostTables = 10;
constexpr std::size_t mostPanels = 9;
constexpr std::size_t bins = 24;

QString orReason(const QString& text, const QString& reason) {
    return text.isEmpty() ? reason : text;
}

/// On logarithms, so that skewed amounts show their shape.
std::optional<Document::Histograms::Panel> histogramOf(const ComparedFiles& files, const QString& item) {
    const std::vector<const Table*> tables = allTables(files, Baseline::Imputed);
    const Logarithm logarithm(tables, item);
    double least = gap;
    double most = gap;
    for (const Table* table : tables) {
        for (const double value : table->column(item).numbers()) {
            least = std::fmin(least, value);
            most = std::fmax(most, value);
        }
    }
    const double start = logarithm(least);
    const double width = logarithm(most) - start;
    if (!(width > 0)) {
        return {};
    }
    const auto shares = [&](std::span<const Table* const> side) {
        std::vector<double> sums(bins);
        for (const Table* table : side) {
            const std::span<const double> values = table->column(item).numbers();
            const std::vector<double> weights = weightsOf(*table, files.roles.weight);
            const double total = std::accumulate(weights.begin(), weights.end(), 0.0) * double(side.size());
            for (std::size_t row = 0; row < values.size(); ++row) {
                if (!isGap(values[row])) {
                    const auto bin =
                        std::size_t(std::max(0.0, bins * (logarithm(values[row]) - start) / width));
                    sums[std::min(bin, bins - 1)] += weights[row] / total;
                }
            }
        }
        return sums;
    };
    return Document::Histograms::Panel{item, roundedFigure(least), roundedFigure(most),
                                       shares(std::span(tables).first(1)),
                                       shares(std::span(tables).last(files.synthetic.size()))};
}

void addMoments(Document& page, const ComparedFiles& files, std::vector<ItemMoments> moments) {
    std::ranges::stable_sort(moments, std::greater(),
                             [](const ItemMoments& item) { return std::fmax(item.ks, 0); });
    Document::Histograms histograms{{Tr::tr("Original"), Tr::tr("Synthetic")}};
    std::vector<QStringList> rows;
    for (const ItemMoments& item : moments | std::views::take(mostRows)) {
        rows.push_back({item.item, roundedFigure(item.original.total), roundedFigure(item.synthetic.total),
                        percent(item.totalGap), roundedFigure(item.original.quantiles[2]),
                        roundedFigure(item.synthetic.quantiles[2]), figure(item.ks, 3)});
        if (histograms.panels.size() < mostPanels) {
            if (const auto panel = histogramOf(files, item.item)) {
                histograms.panels.push_back(*panel);
            }
        }
    }
    if (!histograms.panels.empty()) {
        page.add(Document::Heading{Tr::tr("The worst-fitting distributions, on a log scale")});
        page.add(histograms);
    }
    page.addTable(Tr::tr("Items"), meaningOf(Measure::Moments),
                  {Tr::tr("Item"), Tr::tr("Original total"), Tr::tr("Synthetic total"), Tr::tr("Difference"),
                   Tr::tr("Original median"), Tr::tr("Synthetic median"), Tr::tr("KS")},
                  1, rows);
}

void addEstimates(Document& page, const QString& title, const QString& meaning,
                  std::vector<ComparedEstimate> estimates) {
    const auto interval = [](const Estimate& estimate) {
        return isGap(estimate.low) ? roundedFigure(estimate.value)
                                   : Tr::tr("%1 (%2 to %3)")
                                         .arg(roundedFigure(estimate.value), roundedFigure(estimate.low),
                                              roundedFigure(estimate.high));
    };
    std::ranges::stable_sort(estimates, {},
                             [](const ComparedEstimate& each) { return std::fmin(each.overlap, 2); });
    std::vector<QStringList> rows;
    QStringList about{meaning};
    for (const ComparedEstimate& each : estimates | std::views::take(mostRows)) {
        rows.push_back(
            {each.label, interval(each.original), interval(each.synthetic), percent(each.overlap, 0)});
        about << each.reason;
    }
    about.removeDuplicates();
    page.addTable(title, about.join(' ').trimmed(),
                  {Tr::tr("Quantity"), Tr::tr("Original"), Tr::tr("Synthetic"), Tr::tr("Overlap")}, 1, rows);
}

void addTables(Document& page, std::vector<TableFit> tables) {
    std::erase_if(tables, [](const TableFit& table) { return isGap(table.sPMse); });
    std::ranges::stable_sort(tables, std::greater(), &TableFit::sPMse);
    std::vector<QStringList> rows;
    for (const TableFit& table : tables | std::views::take(mostTables)) {
        rows.push_back({table.columns.join(" × "), figure(table.sPMse, 2), figure(table.vw, 1),
                        figure(table.g, 1), figure(table.df)});
    }
    page.addTable(Tr::tr("The worst-fitting tables"), meaningOf(Measure::Tables),
                  {Tr::tr("Table"), "S_pMSE", "VW", "G", Tr::tr("Degrees of freedom")}, 1, rows);
}

} // namespace

std::vector<QStringList> utilityFigures(const Utility& utility) {
    const UtilitySummary summary = summarize(utility);
    std::vector<QStringList> rows{
        {Tr::tr("Largest gap in a total"), percent(summary.largestTotalGap)},
        {Tr::tr("Mean KS distance"), figure(summary.meanKs, 3)},
        {Tr::tr("Mean difference in correlation, on logs"), figure(summary.correlationDifference, 3)},
        {Tr::tr("Mean overlap of ratio slopes"), percent(summary.slopeOverlap, 0)},
        {Tr::tr("Mean S_pMSE of the tables"), figure(summary.meanSPMse, 2)},
        {Tr::tr("Logistic propensity ratio"),
         orReason(figure(summary.logisticRatio, 2), utility.logistic.reason)},
        {Tr::tr("CART propensity ratio"), orReason(figure(summary.cartRatio, 2), utility.cart.reason)}};
    std::erase_if(rows, [](const QStringList& row) { return row[1].isEmpty(); });
    return rows;
}

Document utilityReport(const ComparedFiles& files, const Utility& utility) {
    Document page;
    const QString baselines =
        Tr::tr("The original for relationships: %1; for totals: %2.")
            .arg(inSentence(describe(utility.relationships)), inSentence(describe(utility.totals)));
    page.addTable(Tr::tr("Utility"),
                  (QStringList{baselines, meaningOf(Measure::Propensity)} + utility.notes).join(' '), {}, 2,
                  utilityFigures(utility));
    addMoments(page, files, utility.moments);
    addEstimates(page, Tr::tr("Ratio slopes"), meaningOf(Measure::Slopes), utility.slopes);
    for (const ComparedModel& model : utility.models) {
        const QString title = Tr::tr("A model of %1").arg(model.spec.response);
        const QString formula = model.spec.formula() + ". ";
        if (std::ranges::all_of(model.coefficients, [](const ComparedEstimate& each) {
                return isGap(each.original.value) && isGap(each.synthetic.value);
            })) {
            page.add(Document::Heading{title});
            page.addText(formula + model.reason, Document::Tone::Muted);
        } else {
            addEstimates(page, title, formula + meaningOf(Measure::Models), model.coefficients);
        }
    }
    std::vector<ComparedEstimate> classes;
    for (const SmallClass& small : utility.smallClasses) {
        classes.push_back(small.share);
        classes.back().label = small.column + " = " + small.share.label;
    }
    addEstimates(page, Tr::tr("Small classes"), meaningOf(Measure::SmallClasses), classes);
    addTables(page, utility.tables);
    return page;
}

} // namespace semblance
