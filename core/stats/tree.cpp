#include "core/stats/tree.h"

#include "core/stats/random.h"
#include "core/stats/search.h"
#include "core/stats/split_search.h"

#include <boost/math/special_functions/gamma.hpp>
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

std::uint32_t Binning::binOf(double value) const {
    return std::isnan(value) ? 0 : 1 + std::uint32_t(countUpTo(m_cuts, value));
}

Feature Binning::apply(std::span<const double> values) const {
    Feature feature{std::vector<std::uint32_t>(values.size()), binCount()};
    std::ranges::transform(values, feature.bins.begin(), [this](double value) { return binOf(value); });
    return feature;
}

class TreeGrower {
public:
    /// `classCount` is 0 for a regression.
    TreeGrower(std::span<const Feature> features, std::size_t classCount, const TreeOptions& options)
        : m_features(features), m_classCount(classCount), m_options(options),
          m_search(features, classCount > 2, options.leastLeaf), m_candidates(features.size()) {
        std::iota(m_candidates.begin(), m_candidates.end(), 0U);
    }

    Tree grow(std::size_t count, auto targetOf) {
        std::vector<std::uint32_t>& records = m_tree.m_records;
        records.assign(m_options.sample.begin(), m_options.sample.end());
        if (records.empty()) {
            records.resize(count);
            std::iota(records.begin(), records.end(), 0U);
        }
        m_spareRecords = records;
        if (m_classCount > 2) {
            std::vector<std::uint32_t> next(m_classCount + 1);
            for (const std::uint32_t record : m_spareRecords) {
                ++next[std::size_t(targetOf(record)) + 1];
            }
            std::partial_sum(next.begin(), next.end(), next.begin());
            for (const std::uint32_t record : m_spareRecords) {
                records[next[std::size_t(targetOf(record))]++] = record;
            }
        }
        m_targets.resize(records.size());
        m_spareTargets.resize(records.size());
        std::ranges::transform(records, m_targets.begin(), targetOf);
        m_tree.m_nodes.push_back({.count = std::uint32_t(records.size())});
        growFrom(0, 0);
        m_tree.m_nodes.shrink_to_fit();
        return std::move(m_tree);
    }

private:
    double meritOf(const SplitSearch::Split& split, std::uint32_t feature) const {
        return m_options.evidence.empty()
                   ? split.gain
                   : split.test.statistic -
                         std::pow(std::sqrt(split.test.freedom) + m_options.evidence[feature], 2);
    }

    /// Each of these two leaves the split in `m_best`, and gives its feature.
    std::optional<std::uint32_t> splitByGain() {
        const std::size_t all = m_candidates.size();
        const std::size_t tried = m_options.featuresTried > 0 ? std::min(m_options.featuresTried, all) : all;
        std::optional<std::uint32_t> chosen;
        double best = 0;
        for (std::size_t at = 0; at < tried; ++at) {
            if (tried < all) {
                std::swap(m_candidates[at], m_candidates[at + m_options.random->below(all - at)]);
            }
            m_search.findSplit(m_features[m_candidates[at]], m_trial);
            const double merit = meritOf(m_trial, m_candidates[at]);
            if (m_trial.gain > 0 && (!chosen || merit > best + 1e-12 * std::abs(best))) {
                chosen = m_candidates[at];
                best = merit;
                std::swap(m_best, m_trial);
            }
        }
        return chosen;
    }

    std::optional<std::uint32_t> splitByTest() {
        std::vector<std::tuple<double, std::uint32_t, SplitSearch::Test>> tests;
        for (const std::uint32_t feature : m_candidates) {
            if (const SplitSearch::Test test = m_search.test(m_features[feature]); test.freedom > 0) {
                // P-values underflow; the normal scores of Wilson and Hilferty (1931) order them alike.
                const double variance = 2 / (9 * test.freedom);
                tests.emplace_back((std::cbrt(test.statistic / test.freedom) - 1 + variance) /
                                       std::sqrt(variance),
                                   feature, test);
            }
        }
        std::ranges::stable_sort(tests, std::greater(), [](const auto& each) { return std::get<0>(each); });
        for (const auto& [score, feature, test] : tests) {
            const double chance = score > 8 ? 0 : boost::math::gamma_q(test.freedom / 2, test.statistic / 2);
            if (chance * double(tests.size()) > m_options.significance) {
                break;
            }
            m_search.findSplit(m_features[feature], m_best);
            if (m_best.gain > 0) {
                return feature;
            }
        }
        return {};
    }

    void takeSplit(Tree::Node& node, std::uint32_t feature) {
        node.feature = feature;
        node.ordered = m_features[feature].ordered;
        node.cut = m_best.cut;
        if (node.ordered) {
            return;
        }
        // A category that the node has not seen goes the way of most records.
        const bool mostGoLeft = 2 * m_best.left > node.count;
        std::vector<std::uint64_t>& bits = m_tree.m_goesLeft;
        node.cut = std::uint32_t(bits.size());
        bits.resize(bits.size() + m_features[feature].binCount / 64 + 1, mostGoLeft ? ~std::uint64_t{0} : 0);
        for (std::size_t at = 0; at < m_best.ranked.size(); ++at) {
            const std::uint32_t bin = m_best.ranked[at];
            bits[node.cut + bin / 64] ^= std::uint64_t((at <= m_best.cut) != mostGoLeft) << (bin % 64);
        }
    }

    /// Keeps the order on each side, and so the grouping by class.
    void partition(const Tree::Node node) {
        const std::uint32_t* const bins = m_features[node.feature].bins.data();
        std::uint32_t* const records = m_tree.m_records.data() + node.first;
        double* const targets = m_targets.data() + node.first;
        std::size_t left = 0;
        for (std::size_t at = 0; at < node.count; ++at) {
            const std::uint32_t record = records[at];
            const double target = targets[at];
            records[left] = m_spareRecords[at - left] = record;
            targets[left] = m_spareTargets[at - left] = target;
            left += std::size_t(m_tree.sendsLeft(node, bins[record]));
        }
        std::copy_n(m_spareRecords.begin(), node.count - left, records + left);
        std::copy_n(m_spareTargets.begin(), node.count - left, targets + left);
    }

    /// Grows a branch on a compact copy of its records' bins. In the whole, each would be a cache miss.
    double growCompactly(std::uint32_t index, int depth) {
        const Tree::Node node = m_tree.m_nodes[index];
        const std::span<std::uint32_t> records = std::span(m_tree.m_records).subspan(node.first, node.count);
        const std::vector<std::uint32_t> outer(records.begin(), records.end());
        std::vector<Feature> compact;
        for (const Feature& feature : m_features) {
            compact.push_back({std::vector<std::uint32_t>(outer.size()), feature.binCount, feature.ordered});
            std::ranges::transform(outer, compact.back().bins.begin(),
                                   [&](std::uint32_t record) { return feature.bins[record]; });
        }
        std::iota(records.begin(), records.end(), 0U);
        const std::span<const Feature> whole = std::exchange(m_features, compact);
        const double cost = growFrom(index, depth);
        m_features = whole;
        std::ranges::transform(records, records.begin(), [&](std::uint32_t record) { return outer[record]; });
        return cost;
    }

    /// Grows and prunes the branch at a node, and gives its error plus the cost of its leaves; or, where
    /// evidence prunes, minus the merit of its splits.
    double growFrom(std::uint32_t index, int depth) {
        Tree::Node node = m_tree.m_nodes[index];
        const bool isSmall = node.count < 3 * m_options.leastLeaf;
        if (isSmall && m_options.complexity == 0) {
            return 0;
        }
        if (m_options.stop.stop_requested()) {
            throw Cancelled();
        }
        constexpr std::size_t fitsCache = 40'000;
        const std::size_t spread = m_features.empty() ? 0 : m_features.front().bins.size();
        if (spread > fitsCache && node.count > 200 && node.count < spread / 6) {
            return growCompactly(index, depth);
        }
        m_search.open(std::span(m_tree.m_records).subspan(node.first, node.count),
                      std::span(m_targets).subspan(node.first, node.count));
        const double error = m_search.error(m_classCount > 0);
        m_leafCost = depth == 0 ? m_options.complexity * error : m_leafCost;
        const bool byEvidence = !m_options.evidence.empty();
        const double asLeaf = byEvidence ? 0 : error + m_leafCost;
        if (isSmall || error <= m_leafCost || depth == m_options.mostDepth) {
            return asLeaf;
        }
        const std::optional<std::uint32_t> feature =
            m_options.significance > 0 ? splitByTest() : splitByGain();
        if (!feature) {
            return asLeaf;
        }
        const std::size_t bitsBefore = m_tree.m_goesLeft.size();
        takeSplit(node, *feature);
        partition(node);
        node.left = std::uint32_t(m_tree.m_nodes.size());
        m_tree.m_nodes.push_back({.first = node.first, .count = m_best.left});
        m_tree.m_nodes.push_back({.first = node.first + m_best.left, .count = node.count - m_best.left});
        double asBranch = byEvidence ? -meritOf(m_best, *feature) : 0;
        asBranch += growFrom(node.left, depth + 1);
        asBranch += growFrom(node.left + 1, depth + 1);
        if ((byEvidence || m_options.complexity > 0) && asBranch >= asLeaf * (1 - 1e-12)) {
            m_tree.m_nodes.resize(node.left);
            m_tree.m_goesLeft.resize(bitsBefore);
            return asLeaf;
        }
        m_tree.m_nodes[index] = node;
        return asBranch;
    }

    std::span<const Feature> m_features;
    std::size_t m_classCount;
    const TreeOptions& m_options;
    SplitSearch m_search;
    SplitSearch::Split m_best;
    SplitSearch::Split m_trial;
    std::vector<std::uint32_t> m_candidates;
    std::vector<double> m_targets; ///< in the order of the tree's records
    std::vector<std::uint32_t> m_spareRecords;
    std::vector<double> m_spareTargets;
    double m_leafCost = 0;
    Tree m_tree;
};

Tree Tree::classify(std::span<const Feature> features, std::span<const std::uint32_t> classes,
                    const TreeOptions& options) {
    const std::size_t count = classes.empty() ? 1 : std::ranges::max(classes) + 1;
    return TreeGrower(features, std::max<std::size_t>(count, 2), options)
        .grow(classes.size(), [classes](std::uint32_t record) { return double(classes[record]); });
}

Tree Tree::regress(std::span<const Feature> features, std::span<const double> values,
                   const TreeOptions& options) {
    // Sums of squares lose their digits far from zero.
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
    return TreeGrower(features, 0, options).grow(values.size(), [values, mean](std::uint32_t record) {
        return values[record] - mean;
    });
}

void Tree::shuffleLeaves(Random& random) {
    for (const Node& node : m_nodes) {
        if (node.left == 0) {
            random.shuffle(std::span(m_records).subspan(node.first, node.count));
        }
    }
}

std::vector<std::span<const std::uint32_t>> Tree::leaves() const {
    std::vector<std::span<const std::uint32_t>> all;
    for (const Node& node : m_nodes) {
        if (node.left == 0) {
            all.push_back(records().subspan(node.first, node.count));
        }
    }
    return all;
}

std::span<const std::uint32_t> Tree::leafOf(std::span<const Feature> features, std::size_t record) const {
    const Leaf leaf = find([&](std::uint32_t feature) { return features[feature].bins[record]; });
    return records().subspan(leaf.first, leaf.count);
}

} // namespace semblance
