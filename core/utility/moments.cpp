#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/utility/values.h"

#include <algorithm>

namespace semblance {
namespace {

/// The weighted empirical distribution of one item in one file.
class Ecdf {
public:
    Ecdf(const Table& table, const QString& item, const QString& weight) {
        const std::vector<double> weights = weightsOf(table, weight);
        m_before.reserve(weights.size() + 1);
        m_values.reserve(weights.size());
        for (const auto [value, row] : sortedValues(table.column(item).numbers())) {
            m_values.push_back(value);
            m_before.push_back(m_before.back() + weights[row]);
        }
    }

    Moments moments(double expansion) const {
        const std::size_t count = m_values.size();
        if (count == 0) {
            return {.total = 0};
        }
        double sum = 0;
        double zeros = 0;
        for (std::size_t at = 0; at < count; ++at) {
            sum += weight(at) * m_values[at];
            zeros += m_values[at] == 0 ? weight(at) : 0;
        }
        const double mean = sum / m_before.back();
        double squares = 0;
        for (std::size_t at = 0; at < count; ++at) {
            squares += weight(at) * (m_values[at] - mean) * (m_values[at] - mean);
        }
        Moments moments{.records = double(count),
                        .total = sum * expansion,
                        .mean = mean,
                        .zeroShare = zeros / m_before.back()};
        moments.deviation =
            count > 1 ? std::sqrt(squares / m_before.back() * double(count) / double(count - 1)) : gap;
        std::ranges::transform(quantileLevels, moments.quantiles.begin(),
                               [this](double level) { return quantile(level); });
        return moments;
    }

    /// Kolmogorov and Smirnov's.
    double distance(const Ecdf& other) const {
        double largest = m_values.empty() || other.m_values.empty() ? gap : 0;
        for (std::size_t a = 0, b = 0; a < m_values.size() && b < other.m_values.size();) {
            const double value = std::min(m_values[a], other.m_values[b]);
            for (; a < m_values.size() && m_values[a] == value; ++a) {
            }
            for (; b < other.m_values.size() && other.m_values[b] == value; ++b) {
            }
            largest = std::max(
                largest, std::abs(m_before[a] / m_before.back() - other.m_before[b] / other.m_before.back()));
        }
        return largest;
    }

private:
    double weight(std::size_t at) const { return m_before[at + 1] - m_before[at]; }
    double middle(std::size_t at) const { return (m_before[at + 1] + m_before[at]) / 2; }

    /// Linear between the middles of the records' weights; with equal weights it is R's type 7.
    double quantile(double level) const {
        const std::size_t last = m_values.size() - 1;
        const double target = std::lerp(middle(0), middle(last), level);
        std::size_t at = std::size_t(std::ranges::upper_bound(m_before, target) - m_before.begin()) - 1;
        at -= middle(at) > target ? 1 : 0;
        return at == last ? m_values[last]
                          : std::lerp(m_values[at], m_values[at + 1],
                                      (target - middle(at)) / (middle(at + 1) - middle(at)));
    }

    std::vector<double> m_values;
    std::vector<double> m_before{0}; ///< the weight before each value, and then all of it
};

Moments meanOver(const std::vector<Moments>& files) {
    const auto over = [&files](auto figure) {
        Mean mean;
        for (const Moments& file : files) {
            mean.add(std::invoke(figure, file));
        }
        return mean.value();
    };
    Moments mean{.records = over(&Moments::records),
                 .total = over(&Moments::total),
                 .mean = over(&Moments::mean),
                 .deviation = over(&Moments::deviation),
                 .zeroShare = over(&Moments::zeroShare)};
    for (std::size_t level = 0; level < quantileLevels.size(); ++level) {
        mean.quantiles[level] = over([level](const Moments& file) { return file.quantiles[level]; });
    }
    mean.total = mean.records > 0 ? mean.total : gap;
    return mean;
}

ItemMoments compareItem(const ComparedFiles& files, const QString& item, const Task& task) {
    std::vector<Moments> original;
    std::vector<Moments> synthetic;
    Mean distance;
    const std::span<const Table> originals = files.originals(Baseline::Imputed);
    for (std::size_t index = 0; index < originals.size(); ++index) {
        const Ecdf first(originals[index], item, files.roles.weight);
        original.push_back(first.moments(1));
        for (std::size_t file = 0; file < files.synthetic.size(); ++file) {
            task.throwIfCancelled();
            if (files.originalOf(file, Baseline::Imputed) == index) {
                const Ecdf second(files.synthetic[file].table, item, files.roles.weight);
                synthetic.push_back(second.moments(files.expansion[file]));
                distance.add(first.distance(second));
            }
        }
    }
    ItemMoments result{.item = item,
                       .original = meanOver(original),
                       .synthetic = meanOver(synthetic),
                       .ks = distance.value()};
    const double total = result.original.total;
    result.totalGap = total != 0 ? (result.synthetic.total - total) / std::abs(total) : gap;
    if (result.original.records == 0 || result.synthetic.records == 0) {
        result.reason = result.original.records == 0 ? Tr::tr("The original has no values of it.")
                                                     : Tr::tr("The synthetic files have no values of it.");
    } else if (isGap(result.original.deviation) || isGap(result.synthetic.deviation)) {
        result.reason = Tr::tr("One value has no deviation.");
    }
    if (total == 0) {
        result.reason =
            (result.reason + u' ' + Tr::tr("The original total is zero, so no gap relates to it.")).trimmed();
    }
    return result;
}

} // namespace

std::vector<ItemMoments> compareMoments(const ComparedFiles& files, const Task& task) {
    const QStringList items = files.numericColumns();
    std::vector<ItemMoments> results(items.size());
    parallelFor(results.size(),
                [&](std::size_t item) { results[item] = compareItem(files, items[qsizetype(item)], task); });
    return results;
}

} // namespace semblance
