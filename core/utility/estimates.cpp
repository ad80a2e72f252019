#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/stats/normal.h"
#include "core/utility/values.h"

#include <algorithm>

namespace semblance {
namespace {

constexpr double smallShare = 0.05;

/// The least squares slope through the origin with weights 1 / x is the ratio of the two sums. Its variance
/// is the sandwich, because the spread of business data grows faster with size than those weights assume.
FileEstimate slope(std::span<const double> y, std::span<const double> x, std::span<const double> weights) {
    const auto counts = [&](std::size_t row) { return x[row] > 0 && !isGap(y[row]); };
    double top = 0;
    double bottom = 0;
    double records = 0;
    for (std::size_t row = 0; row < y.size(); ++row) {
        if (counts(row)) {
            top += weights[row] * y[row];
            bottom += weights[row] * x[row];
            ++records;
        }
    }
    const double value = top / bottom;
    double squares = 0;
    for (std::size_t row = 0; row < y.size(); ++row) {
        const double residual = counts(row) ? weights[row] * (y[row] - value * x[row]) : 0;
        squares += residual * residual;
    }
    return {value, squares / (bottom * bottom) * records / (records - 1), records - 1};
}

/// A mean is the slope on a column of ones: a ratio with no denominator.
std::vector<ComparedEstimate> compareRatios(const ComparedFiles& files, Baseline baseline,
                                            const std::vector<RatioEdit>& ratios, const Task& task) {
    const std::vector<const Table*> tables = allTables(files, baseline);
    std::vector<std::vector<FileEstimate>> estimates(ratios.size(), std::vector<FileEstimate>(tables.size()));
    parallelFor(tables.size(), [&](std::size_t file) {
        const Table& table = *tables[file];
        const std::vector<double> weights = weightsOf(table, files.roles.weight);
        const std::vector<double> ones(table.rowCount(), 1);
        for (std::size_t index = 0; index < ratios.size(); ++index) {
            task.throwIfCancelled();
            const RatioEdit& ratio = ratios[index];
            estimates[index][file] = slope(
                table.column(ratio.numerator).numbers(),
                ratio.denominator.isEmpty() ? std::span(ones) : table.column(ratio.denominator).numbers(),
                weights);
        }
    });
    const Combiner combiner(files, baseline);
    std::vector<ComparedEstimate> results;
    for (std::size_t index = 0; index < ratios.size(); ++index) {
        const RatioEdit& ratio = ratios[index];
        results.push_back(combiner.combine(ratio.denominator.isEmpty() ? ratio.numerator : ratio.label(),
                                           estimates[index]));
    }
    return results;
}

/// Wilson's interval, at the sample size that the combined variance implies. Unlike the usual one it stays
/// above zero, and has a width for a class that a file lacks.
void useWilson(Estimate& share, double records) {
    const double p = share.value;
    if (isGap(p)) {
        return;
    }
    const double n =
        share.standardError > 0 ? p * (1 - p) / (share.standardError * share.standardError) : records;
    const double z = normalQuantile(0.975);
    const double centre = (p + z * z / (2 * n)) / (1 + z * z / n);
    const double half = z * std::sqrt(p * (1 - p) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    share = {p, std::sqrt(p * (1 - p) / n), gap, std::max(centre - half, 0.0), centre + half};
}

} // namespace

std::vector<ComparedEstimate> compareMeans(const ComparedFiles& files, const Task& task) {
    std::vector<RatioEdit> items;
    for (const QString& item : files.numericColumns()) {
        items.push_back({.numerator = item});
    }
    return compareRatios(files, Baseline::Imputed, items, task);
}

std::vector<ComparedEstimate> compareSlopes(const ComparedFiles& files, Baseline baseline, const Task& task) {
    return compareRatios(files, baseline, files.ratios, task);
}

std::vector<SmallClass> compareSmallClasses(const ComparedFiles& files, const Task& task) {
    const std::vector<const Table*> tables = allTables(files, Baseline::Imputed);
    const Combiner combiner(files, Baseline::Imputed);
    std::vector<double> sizes;
    for (const Table* table : tables) {
        sizes.push_back(effectiveSize(weightsOf(*table, files.roles.weight)));
    }
    std::vector<SmallClass> classes;
    for (const QString& column : files.columns) {
        if (files.isNumeric(column)) {
            continue;
        }
        const Categories categories(tables, column);
        std::vector<std::vector<double>> shares;
        for (const Table* table : tables) {
            shares.push_back(categories.shares(*table, files.roles.weight));
        }
        for (std::uint32_t code = 0; code + 1 < categories.size(); ++code) {
            task.throwIfCancelled();
            std::vector<FileEstimate> estimates;
            for (std::size_t file = 0; file < tables.size(); ++file) {
                const double share = shares[file][code];
                estimates.push_back({share, share * (1 - share) / sizes[file]});
            }
            ComparedEstimate share = combiner.combine(categories.labels()[code], estimates);
            if (share.original.value < smallShare) {
                useWilson(share.original, combiner.effectiveRecords());
                useWilson(share.synthetic, combiner.effectiveRecords());
                judge(share);
                classes.push_back({column, std::move(share)});
            }
        }
    }
    return classes;
}

} // namespace semblance
