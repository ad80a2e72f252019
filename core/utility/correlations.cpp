#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/utility/values.h"

#include <algorithm>
#include <numeric>

namespace semblance {
namespace {

using Numbers = std::vector<double>;

/// Midranks by weight, among the records whose weight is not zero.
Numbers ranks(const std::vector<SortedValue>& sorted, const Numbers& weights) {
    Numbers result(weights.size(), gap);
    double before = 0;
    for (std::size_t first = 0, last = 0; first < sorted.size(); first = last) {
        double tied = 0;
        for (; last < sorted.size() && sorted[last].value == sorted[first].value; ++last) {
            tied += weights[sorted[last].row];
        }
        for (std::size_t at = first; at < last; ++at) {
            result[sorted[at].row] = before + tied / 2;
        }
        before += tied;
    }
    return result;
}

/// Scaled so that the dot product of two is their correlation. Empty if the values do not vary.
/// Records whose weight is zero do not count.
Numbers standardized(Numbers values, const Numbers& weights) {
    const auto first = std::ranges::find_if(weights, [](double weight) { return weight > 0; });
    if (first == weights.end()) {
        return {};
    }
    // About one of the values, a constant column is exactly zero.
    const double origin = values[first - weights.begin()];
    double sum = 0;
    double total = 0;
    for (std::size_t row = 0; row < values.size(); ++row) {
        values[row] = weights[row] > 0 ? values[row] - origin : 0;
        sum += weights[row] * values[row];
        total += weights[row];
    }
    const double mean = sum / total;
    double squares = 0;
    for (std::size_t row = 0; row < values.size(); ++row) {
        values[row] = (values[row] - mean) * std::sqrt(weights[row]);
        squares += values[row] * values[row];
    }
    std::ranges::transform(values, values.begin(),
                           [scale = 1 / std::sqrt(squares)](double value) { return value * scale; });
    return squares > 0 ? values : Numbers();
}

double correlation(const Numbers& a, const Numbers& b) {
    return a.empty() || b.empty()
               ? gap
               : std::clamp(std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0), -1.0, 1.0);
}

/// One item of one file.
struct Item {
    Numbers values;
    std::vector<SortedValue> sorted; ///< for ranks only
    Numbers whole;                   ///< standardized over all the records that have it
    bool hasGaps = false;

    Numbers standardize(const Numbers& weights, CorrelationKind kind) const {
        return standardized(kind == CorrelationKind::Spearman ? ranks(sorted, weights) : values, weights);
    }
};

Numbers withoutGapsOf(Numbers weights, const Numbers& values) {
    std::ranges::transform(weights, values, weights.begin(),
                           [](double weight, double value) { return isGap(value) ? 0 : weight; });
    return weights;
}

/// Each pair is judged on the records that have both.
Numbers correlationMatrix(const Table& table, const Correlations& what, const std::vector<Logarithm>& logs,
                          const QString& weight, const Task& task) {
    const Numbers weights = weightsOf(table, weight);
    const auto size = std::size_t(what.items.size());
    std::vector<Item> items(size);
    parallelFor(size, [&](std::size_t index) {
        task.throwIfCancelled();
        Item& item = items[index];
        const std::span<const double> values = table.column(what.items[qsizetype(index)]).numbers();
        item.values.assign(values.begin(), values.end());
        item.hasGaps = std::ranges::any_of(values, isGap);
        if (what.kind == CorrelationKind::PearsonOnLogs) {
            std::ranges::transform(values, item.values.begin(), logs[index]);
        } else if (what.kind == CorrelationKind::Spearman) {
            item.sorted = sortedValues(values);
        }
        item.whole = item.standardize(withoutGapsOf(weights, item.values), what.kind);
    });
    Numbers matrix(size * size);
    parallelFor(size, [&](std::size_t row) {
        const Item& a = items[row];
        matrix[row * size + row] = a.whole.empty() ? gap : 1;
        for (std::size_t column = 0; column < row; ++column) {
            task.throwIfCancelled();
            const Item& b = items[column];
            double& value = matrix[row * size + column];
            if (a.hasGaps || b.hasGaps) {
                const Numbers shared = withoutGapsOf(withoutGapsOf(weights, a.values), b.values);
                value = correlation(a.standardize(shared, what.kind), b.standardize(shared, what.kind));
            } else {
                value = correlation(a.whole, b.whole);
            }
            matrix[column * size + row] = value;
        }
    });
    return matrix;
}

} // namespace

Correlations compareCorrelations(const ComparedFiles& files, Baseline baseline, CorrelationKind kind,
                                 const Task& task) {
    Correlations result{.kind = kind, .items = files.numericColumns()};
    const std::vector<const Table*> tables = allTables(files, baseline);
    std::vector<Logarithm> logs;
    for (const QString& item : result.items) {
        logs.emplace_back(tables, item);
    }
    const auto size = std::size_t(result.items.size());
    std::vector<Mean> original(size * size);
    std::vector<Mean> synthetic(size * size);
    for (std::size_t file = 0; file < tables.size(); ++file) {
        const Numbers matrix = correlationMatrix(*tables[file], result, logs, files.roles.weight, task);
        for (std::size_t cell = 0; cell < matrix.size(); ++cell) {
            (file < files.originals(baseline).size() ? original : synthetic)[cell].add(matrix[cell]);
        }
    }
    Mean difference;
    for (std::size_t cell = 0; cell < size * size; ++cell) {
        result.original.push_back(original[cell].value());
        result.synthetic.push_back(synthetic[cell].value());
        const double apart = std::abs(result.synthetic.back() - result.original.back());
        if (isGap(apart)) {
            result.reason = Tr::tr("A pair has no correlation where one of its items does not vary in the "
                                   "records that have both.");
        } else if (cell / size != cell % size) {
            difference.add(apart);
            result.largestDifference = std::fmax(result.largestDifference, apart);
        }
    }
    result.meanDifference = difference.value();
    if (size < 2) {
        result.reason = Tr::tr("Correlations need two numeric columns.");
    }
    return result;
}

} // namespace semblance
