#include "core/utility/utility.h"

#include "core/base/tr.h"
#include "core/utility/values.h"

namespace semblance {

Utility measureUtility(const ComparedFiles& files, const UtilityOptions& options, const Task& task) {
    const Baseline baseline = files.available(options.baseline);
    Utility utility{.relationships = baseline,
                    .totals = files.available(Baseline::Imputed),
                    .files = files.synthetic.size(),
                    .notes = files.notes};
    if (options.baseline == Baseline::Passing && baseline != Baseline::Passing) {
        utility.notes << Tr::tr(
            "No reported record passes every edit, so relationships are compared with all records.");
    }
    const auto reach = [&task](double fraction) {
        task.throwIfCancelled();
        task.report({Tr::tr("Measuring utility"), fraction});
    };
    reach(0);
    utility.moments = compareMoments(files, task);
    reach(0.2);
    for (const CorrelationKind kind :
         {CorrelationKind::Pearson, CorrelationKind::PearsonOnLogs, CorrelationKind::Spearman}) {
        utility.correlations.push_back(compareCorrelations(files, baseline, kind, task));
    }
    reach(0.5);
    utility.means = compareMeans(files, task);
    utility.slopes = compareSlopes(files, baseline, task);
    for (const std::vector<ModelSpec>& specs : {defaultModels(files), options.models}) {
        for (const ModelSpec& spec : specs) {
            utility.models.push_back(compareModel(files, baseline, spec, task));
        }
    }
    reach(0.6);
    utility.logistic = logisticPropensity(files, baseline, task);
    utility.cart = cartPropensity(files, baseline, task);
    reach(0.85);
    utility.tables = compareTables(files, baseline, task);
    utility.smallClasses = compareSmallClasses(files, task);
    utility.areas = compareAreas(files, options);
    reach(1);
    return utility;
}

UtilitySummary summarize(const Utility& utility) {
    UtilitySummary summary{.logisticRatio = utility.logistic.ratio, .cartRatio = utility.cart.ratio};
    Mean distance;
    for (const ItemMoments& item : utility.moments) {
        summary.largestTotalGap = std::fmax(summary.largestTotalGap, std::abs(item.totalGap));
        distance.add(item.ks);
    }
    for (const Correlations& correlations : utility.correlations) {
        if (correlations.kind == CorrelationKind::PearsonOnLogs) {
            summary.correlationDifference = correlations.meanDifference;
        }
    }
    Mean overlap;
    for (const ComparedEstimate& slope : utility.slopes) {
        overlap.add(slope.overlap);
    }
    Mean misfit;
    for (const TableFit& table : utility.tables) {
        summary.largestSPMse = std::fmax(summary.largestSPMse, table.sPMse);
        misfit.add(table.sPMse);
    }
    summary.meanKs = distance.value();
    summary.slopeOverlap = overlap.value();
    summary.meanSPMse = misfit.value();
    return summary;
}

QString meaningOf(Measure measure) {
    switch (measure) {
    case Measure::Moments:
        return Tr::tr(
            "Each item's total, centre and spread should be close in both files, and its KS distance, the "
            "widest gap between the two distributions, near 0.");
    case Measure::Correlations:
        return Tr::tr(
            "A correlation says how closely two items move together; differences near 0 mean that the "
            "synthetic files keep those relationships.");
    case Measure::Means:
        return Tr::tr(
            "An analyst's 95% interval for each mean should be much the same from both files: an overlap "
            "of 100% is perfect, and one below 0 means that they lie apart.");
    case Measure::Slopes:
        return Tr::tr(
            "A slope is the typical ratio of the two items of an edit; the more its 95% intervals overlap, "
            "the better the synthetic files keep it.");
    case Measure::Models:
        return Tr::tr(
            "The same regression is fitted to both files; the more the 95% intervals of its coefficients "
            "overlap, the surer an analyst reaches the same conclusion.");
    case Measure::Propensity:
        return Tr::tr(
            "A model tries to tell synthetic records from original ones; a ratio of about 1 or 2 means "
            "that it does no better than chance, and one near 0 that the files agree more closely than two "
            "samples would.");
    case Measure::Tables:
        return Tr::tr("S_pMSE compares the counts of each one- and two-way table; chance gives about 1 or 2, "
                      "or more if the "
                      "original has fewer records, and above 10 the table is poorly kept.");
    case Measure::SmallClasses:
        return Tr::tr(
            "A category with under 5% of the records should have overlapping intervals for its share in "
            "both files.");
    case Measure::Areas:
        return Tr::tr(
            "The mean or rate in each cell of a grid should be close in both files wherever the cell has "
            "many records.");
    }
    Q_UNREACHABLE();
}

QString describe(CorrelationKind kind) {
    return kind == CorrelationKind::Pearson         ? Tr::tr("Pearson")
           : kind == CorrelationKind::PearsonOnLogs ? Tr::tr("Pearson on logs")
                                                    : Tr::tr("Spearman");
}

} // namespace semblance
