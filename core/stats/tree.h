#pragma once

#include <cstdint>
#include <span>
#include <vector>

// Classification and regression trees (Breiman, Friedman, Olshen and Stone 1984), grown on counts by bin.

namespace semblance {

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

    Feature apply(std::span<const double> values) const;

private:
    std::vector<double> m_cuts;
};

struct TreeOptions {
    std::size_t leastLeaf = 5; ///< a node is split only if it has three times as many records
    /// What a split must gain to survive pruning, as a share of the error of no tree at all.
    double complexity = 1e-3;
    int mostDepth = 30;
};

class Tree {
public:
    struct Node {
        std::uint32_t first = 0; ///< its records are these of `m_records`
        std::uint32_t count = 0;
        std::uint32_t left = 0; ///< 0 for a leaf
        std::uint32_t right = 0;
        std::uint32_t feature = 0;
        std::uint32_t lastLeftBin = 0; ///< of an ordered feature
        std::vector<bool> goesLeft;    ///< by category

        bool sendsLeft(std::uint32_t bin) const {
            return goesLeft.empty() ? bin <= lastLeftBin : bin < goesLeft.size() && goesLeft[bin];
        }
    };

    /// Splits by Gini impurity and prunes by misclassification. Classes count from 0.
    static Tree classify(std::span<const Feature> features, std::span<const std::uint32_t> classes,
                         const TreeOptions& options = {});
    /// Splits and prunes by squared error.
    static Tree regress(std::span<const Feature> features, std::span<const double> values,
                        const TreeOptions& options = {});

    /// For each leaf, the records that the tree was grown on.
    std::vector<std::span<const std::uint32_t>> leaves() const;
    /// Those of them in the leaf that a record falls in. Its features are binned as theirs were.
    std::span<const std::uint32_t> leafOf(std::span<const Feature> features, std::size_t record) const;

private:
    template <bool ManyClasses>
    friend class TreeGrower;

    std::span<const std::uint32_t> recordsOf(const Node& node) const {
        return std::span(m_records).subspan(node.first, node.count);
    }

    std::vector<Node> m_nodes;
    std::vector<std::uint32_t> m_records;
};

} // namespace semblance
