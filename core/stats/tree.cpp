#include "core/stats/tree.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace semblance {

Binning::Binning(std::span<const double> values, std::uint32_t mostBins) {
    std::vector<double> sorted;
    std::ranges::copy_if(values, std::back_inserter(sorted), [](double value) { return !std::isnan(value); });
    boost::sort::pdqsort(sorted.begin(), sorted.end());
    std::vector<std::size_t> steps;
    for (std::size_t at = 1; at < sorted.size(); ++at) {
        if (sorted[at] > sorted[at - 1]) {
            steps.push_back(at);
        }
    }
    const std::size_t fill = steps.size() < mostBins ? 1 : sorted.size() / mostBins + 1;
    std::size_t last = 0;
    for (const std::size_t at : steps) {
        if (at - last >= fill) {
            m_cuts.push_back(std::midpoint(sorted[at - 1], sorted[at]));
            last = at;
        }
    }
}

Feature Binning::apply(std::span<const double> values) const {
    Feature feature{.binCount = std::uint32_t(m_cuts.size() + 2)};
    feature.bins.reserve(values.size());
    for (const double value : values) {
        feature.bins.push_back(
            std::isnan(value) ? 0
                              : 1 + std::uint32_t(std::ranges::upper_bound(m_cuts, value) - m_cuts.begin()));
    }
    return feature;
}

/// Gini impurity is the squared error of the classes' indicators, so one criterion serves both kinds of tree.
/// A bin's tally is its count and then its sums: one for a number or for two classes, else one a class.
template <bool ManyClasses>
class TreeGrower {
public:
    /// `classCount` is 0 for a regression.
    TreeGrower(std::span<const Feature> features, std::vector<double> target, std::size_t classCount,
               const TreeOptions& options)
        : m_features(features), m_target(std::move(target)), m_classCount(classCount), m_options(options),
          m_left(width()) {
        for (const Feature& feature : features) {
            m_starts.push_back(m_tallySize);
            m_tallySize += feature.binCount * width();
        }
        m_tallies.assign(options.mostDepth + 2, {});
    }

    Tree grow() {
        m_tree.m_records.resize(m_target.size());
        std::iota(m_tree.m_records.begin(), m_tree.m_records.end(), 0U);
        const auto count = std::uint32_t(m_target.size());
        m_tree.m_nodes.push_back({.count = count});
        std::vector<double> total(width());
        m_leafCost = m_options.complexity * errorOf(m_tree.m_records, total);
        std::vector<double> tally;
        tallyUp(m_tree.m_records, tally);
        growFrom(0, 0, tally);
        return std::move(m_tree);
    }

private:
    struct Split {
        double score = 0;
        std::uint32_t feature = 0;
        std::uint32_t lastLeft = 0; ///< a bin, or a place among the ranked categories
        double leftCount = 0;
    };

    std::size_t width() const { return ManyClasses ? m_classCount + 1 : 2; }

    static void add(double* tally, double target) {
        tally[0] += 1;
        if constexpr (ManyClasses) {
            tally[1 + std::size_t(target)] += 1;
        } else {
            tally[1] += target;
        }
    }

    /// Adds the records to `total`, and gives their error as a leaf.
    double errorOf(std::span<const std::uint32_t> records, std::vector<double>& total) const {
        double squares = 0;
        for (const std::uint32_t record : records) {
            add(total.data(), m_target[record]);
            squares += m_target[record] * m_target[record];
        }
        if constexpr (ManyClasses) {
            return total[0] - *std::max_element(total.begin() + 1, total.end());
        }
        return m_classCount > 0 ? std::min(total[1], total[0] - total[1])
                                : squares - total[1] * total[1] / std::max(total[0], 1.0);
    }

    void tallyUp(std::span<const std::uint32_t> records, std::vector<double>& tally) const {
        tally.assign(m_tallySize, 0);
        for (std::size_t feature = 0; feature < m_features.size(); ++feature) {
            double* const first = tally.data() + m_starts[feature];
            const std::uint32_t* const bins = m_features[feature].bins.data();
            for (const std::uint32_t record : records) {
                add(first + bins[record] * width(), m_target[record]);
            }
        }
    }

    /// The categories in a node by their mean. Only cuts in this order need be tried (Breiman et al., 4.2.2);
    /// with more than two classes the order by the commonest class stands in.
    const std::vector<std::pair<double, std::uint32_t>>&
    ranked(std::size_t feature, const std::vector<double>& tally, const std::vector<double>& total) {
        const std::size_t sum = std::max_element(total.begin() + 1, total.end()) - total.begin();
        m_ranked.clear();
        for (std::uint32_t bin = 0; bin < m_features[feature].binCount; ++bin) {
            if (const double* each = &tally[m_starts[feature] + bin * width()]; each[0] > 0) {
                m_ranked.emplace_back(each[sum] / each[0], bin);
            }
        }
        std::ranges::sort(m_ranked);
        return m_ranked;
    }

    /// Tries a cut after each of `count` bins, which `binAt` gives in order.
    void scan(std::uint32_t feature, const double* tally, const std::vector<double>& total,
              std::uint32_t count, auto binAt, Split& best) {
        const auto least = double(m_options.leastLeaf);
        const double all = total[0];
        double left = 0;
        double leftSum = 0;
        std::ranges::fill(m_left, 0);
        for (std::uint32_t at = 0; at < count; ++at) {
            const double* const each = tally + binAt(at) * width();
            left += each[0];
            // The gain is this over left * right * all; it is compared without dividing.
            double spread = 0;
            if constexpr (ManyClasses) {
                for (std::size_t sum = 1; sum < width(); ++sum) {
                    m_left[sum] += each[sum];
                    spread += std::pow(m_left[sum] * all - total[sum] * left, 2);
                }
            } else {
                leftSum += each[1];
                spread = (leftSum * all - total[1] * left) * (leftSum * all - total[1] * left);
            }
            const double sizes = left * (all - left);
            if (spread > best.score * sizes * (1 + 1e-12) && left >= least && all - left >= least) {
                best = {spread / sizes, feature, at, left};
            }
        }
    }

    Split bestSplit(const std::vector<double>& tally, const std::vector<double>& total) {
        Split best;
        for (std::uint32_t feature = 0; feature < m_features.size(); ++feature) {
            const double* const first = tally.data() + m_starts[feature];
            if (m_features[feature].ordered) {
                scan(feature, first, total, m_features[feature].binCount, std::identity(), best);
            } else {
                const auto& order = ranked(feature, tally, total);
                scan(
                    feature, first, total, std::uint32_t(order.size()),
                    [&order](std::uint32_t at) { return order[at].second; }, best);
            }
        }
        return best;
    }

    /// Grows and prunes the branch at a node, uses up its tally, and gives its error plus the cost of its
    /// leaves.
    double growFrom(std::uint32_t index, int depth, std::vector<double>& tally) {
        Tree::Node node = m_tree.m_nodes[index];
        const std::span<std::uint32_t> records = std::span(m_tree.m_records).subspan(node.first, node.count);
        std::vector<double> total(width());
        const double error = errorOf(records, total);
        const double asLeaf = error + m_leafCost;
        if (node.count < 3 * m_options.leastLeaf || error <= m_leafCost || depth == m_options.mostDepth) {
            return asLeaf;
        }
        const Split split = bestSplit(tally, total);
        if (split.score <= 0) {
            return asLeaf;
        }
        const Feature& feature = m_features[node.feature = split.feature];
        node.lastLeftBin = split.lastLeft;
        if (!feature.ordered) {
            // A category that the node has not seen goes the way of most records.
            node.goesLeft.assign(feature.binCount, 2 * split.leftCount > total[0]);
            const auto& order = ranked(split.feature, tally, total);
            for (std::size_t at = 0; at < order.size(); ++at) {
                node.goesLeft[order[at].second] = at <= split.lastLeft;
            }
        }
        std::ranges::partition(records,
                               [&](std::uint32_t record) { return node.sendsLeft(feature.bins[record]); });

        const auto leftCount = std::uint32_t(split.leftCount);
        node.left = std::uint32_t(m_tree.m_nodes.size());
        node.right = node.left + 1;
        m_tree.m_nodes.push_back({.first = node.first, .count = leftCount});
        m_tree.m_nodes.push_back({.first = node.first + leftCount, .count = node.count - leftCount});
        // Only the smaller child is counted: the tally of the larger is what remains.
        const bool leftIsSmaller = 2 * leftCount < node.count;
        const std::uint32_t smaller = leftIsSmaller ? node.left : node.right;
        std::vector<double>& own = m_tallies[depth];
        if (node.count - m_tree.m_nodes[smaller].count >= 3 * m_options.leastLeaf) {
            tallyUp(m_tree.recordsOf(m_tree.m_nodes[smaller]), own);
            std::ranges::transform(tally, own, tally.begin(), std::minus());
        }
        double asBranch = growFrom(smaller, depth + 1, own);
        asBranch += growFrom(leftIsSmaller ? node.right : node.left, depth + 1, tally);
        if (asBranch >= asLeaf * (1 - 1e-12)) {
            m_tree.m_nodes.resize(node.left);
            return asLeaf;
        }
        m_tree.m_nodes[index] = std::move(node);
        return asBranch;
    }

    std::span<const Feature> m_features;
    std::vector<double> m_target;
    std::size_t m_classCount;
    TreeOptions m_options;
    std::vector<double> m_left;
    std::vector<std::size_t> m_starts; ///< of each feature's bins in a tally
    std::size_t m_tallySize = 0;
    double m_leafCost = 0;
    std::vector<std::vector<double>> m_tallies; ///< one for each depth
    std::vector<std::pair<double, std::uint32_t>> m_ranked;
    Tree m_tree;
};

Tree Tree::classify(std::span<const Feature> features, std::span<const std::uint32_t> classes,
                    const TreeOptions& options) {
    const std::size_t count = classes.empty() ? 1 : std::ranges::max(classes) + 1;
    std::vector<double> target(classes.begin(), classes.end());
    return count > 2 ? TreeGrower<true>(features, std::move(target), count, options).grow()
                     : TreeGrower<false>(features, std::move(target), 2, options).grow();
}

Tree Tree::regress(std::span<const Feature> features, std::span<const double> values,
                   const TreeOptions& options) {
    // Sums of squares lose their digits far from zero.
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
    std::vector<double> target(values.size());
    std::ranges::transform(values, target.begin(), [mean](double value) { return value - mean; });
    return TreeGrower<false>(features, std::move(target), 0, options).grow();
}

std::vector<std::span<const std::uint32_t>> Tree::leaves() const {
    std::vector<std::span<const std::uint32_t>> all;
    for (const Node& node : m_nodes) {
        if (node.left == 0) {
            all.push_back(recordsOf(node));
        }
    }
    return all;
}

std::span<const std::uint32_t> Tree::leafOf(std::span<const Feature> features, std::size_t record) const {
    const Node* node = &m_nodes.front();
    while (node->left != 0) {
        node = &m_nodes[node->sendsLeft(features[node->feature].bins[record]) ? node->left : node->right];
    }
    return recordsOf(*node);
}

} // namespace semblance
