#pragma once

#include "core/base/task.h"

#include <cstdint>
#include <span>
#include <vector>

// Classification and regression trees (Breiman, Friedman, Olshen and Stone 1984), grown on counts by bin.

namespace semblance {

class Random;

/// A predictor as a small whole number for each record.
struct Feature {
    std::vector<std::uint32_t> bins;
    std::uint32_t binCount = 0;
    bool ordered = true; ///< else the bins are categories, which a split may group in any way
};

/// Sorts numbers into ordered bins. Gaps come first, in a bin of their own.
class Binning {
public:
    /// Each distinct value has a bin if there are at most `mostBins`; else the bins are about equally full.
    explicit Binning(std::span<const double> values, std::uint32_t mostBins = 128);

    std::uint32_t binCount() const { return std::uint32_t(m_cuts.size() + 2); }
    std::uint32_t binOf(double value) const;
    Feature apply(std::span<const double> values) const;

private:
    std::vector<double> m_cuts;
};

struct TreeOptions {
    std::size_t leastLeaf = 5; ///< a node is split only if it has three times as many records
    /// What a split must gain to survive pruning, as a share of the error of no tree at all. 0: no pruning.
    double complexity = 1e-3;
    int mostDepth = 30;
    /// If given for each feature, this prunes in place of `complexity`. A split then costs what chance would
    /// gain, as a chi-squared statistic, at so many normal deviations; and features compete net of that cost.
    std::span<const double> evidence;
    /// Above 0, a permutation test picks the predictor, and growth stops where none is significant at this
    /// level (Hothorn, Hornik and Zeileis 2006).
    double significance = 0;
    /// Above 0, each node tries only this many predictors, which `random` picks.
    std::size_t featuresTried = 0;
    Random* random = nullptr;
    /// The records to grow on, which may repeat; empty for all.
    std::span<const std::uint32_t> sample;
    std::stop_token stop; ///< makes growing throw Cancelled
};

class Tree {
public:
    /// The records of a leaf, as a stretch of `records()`.
    struct Leaf {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        std::uint32_t node = 0; ///< below `nodeCount()`
    };

    /// Splits two classes by Gini impurity and more by entropy, which halves a thousand classes where Gini
    /// would peel them off one by one. Prunes by misclassification. Classes count from 0.
    static Tree classify(std::span<const Feature> features, std::span<const std::uint32_t> classes,
                         const TreeOptions& options = {});
    /// Splits and prunes by squared error.
    static Tree regress(std::span<const Feature> features, std::span<const double> values,
                        const TreeOptions& options = {});

    /// Those that the tree was grown on, leaf by leaf.
    std::span<const std::uint32_t> records() const { return m_records; }
    std::size_t nodeCount() const { return m_nodes.size(); }
    /// Puts the records of each leaf in random order.
    void shuffleLeaves(Random& random);
    /// For each leaf, the records that the tree was grown on.
    std::vector<std::span<const std::uint32_t>> leaves() const;
    /// Those of them in the leaf that a record falls in. Its features are binned as theirs were.
    std::span<const std::uint32_t> leafOf(std::span<const Feature> features, std::size_t record) const;

    /// The leaf of a record whose bin of each feature is `binOf(feature)`.
    Leaf find(auto binOf) const {
        const Node* node = m_nodes.data();
        while (node->left != 0) {
            node = &m_nodes[node->left + (sendsLeft(*node, binOf(node->feature)) ? 0 : 1)];
        }
        return {node->first, node->count, std::uint32_t(node - m_nodes.data())};
    }

private:
    friend class TreeGrower;

    struct Node {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        std::uint32_t left = 0; ///< 0 for a leaf; the right child follows the left
        std::uint32_t cut = 0;  ///< the last bin that goes left, or where its bits begin in `m_goesLeft`
        std::uint32_t feature : 31 = 0;
        std::uint32_t ordered : 1 = 1;
    };

    bool sendsLeft(const Node& node, std::uint32_t bin) const {
        return node.ordered ? bin <= node.cut : (m_goesLeft[node.cut + bin / 64] >> (bin % 64) & 1U) != 0;
    }

    std::vector<Node> m_nodes;
    std::vector<std::uint64_t> m_goesLeft;
    std::vector<std::uint32_t> m_records;
};

} // namespace semblance
