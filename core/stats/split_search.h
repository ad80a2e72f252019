#pragma once

#include "core/stats/tree.h"

namespace semblance {

/// Weighs the ways to split one node of a tree. Its time grows with the records of the node, and not with
/// the number of categories of a predictor or of the target.
class SplitSearch {
public:
    /// A statistic that is chi-squared where target and predictor are independent.
    struct Test {
        double statistic = 0;
        double freedom = 0;
    };

    struct Split {
        double gain = 0;
        Test test;             ///< the gain as a statistic, with about the freedom that the search for it had
        std::uint32_t cut = 0; ///< the last bin that goes left, or the last place in `ranked`
        std::uint32_t left = 0;            ///< records
        std::vector<std::uint32_t> ranked; ///< the categories in the node, if the feature is not ordered
    };

    SplitSearch(std::span<const Feature> features, bool manyClasses, std::size_t leastLeaf);

    /// Turns to a node. With many classes, its records must be grouped by their targets.
    void open(std::span<const std::uint32_t> records, std::span<const double> targets);
    /// Of the node as a leaf: records outside the commonest class, or else squared error.
    double error(bool classifying) const;

    /// Leaves `split` with no gain if the feature offers none.
    void findSplit(const Feature& feature, Split& split);
    /// The quadratic form of the permutation test, with bins as the scores of an ordered feature.
    Test test(const Feature& feature);

private:
    struct Tally {
        double sum = 0;
        std::uint32_t count = 0;
        std::uint32_t bin = 0;
    };
    /// How many records of one class are in one bin.
    struct Cell {
        std::uint32_t place = 0; ///< of the class among those of the node
        std::uint32_t bin = 0;
        std::uint32_t count = 0;
    };

    void mark(std::uint32_t bin) { m_marks[bin / 64] |= std::uint64_t{1} << (bin % 64); }
    void forMarked(std::uint32_t binCount, auto visit);
    std::span<Cell> cells() { return std::span(m_cells).first(m_cellCount); }
    void collect(std::uint32_t binCount);
    void tallySums(const Feature& feature);
    void tallyCells(const Feature& feature);
    void tallyCellsByBin(std::uint32_t binCount);
    void rankByClasses(const Feature& feature, std::vector<std::uint32_t>& ranked);
    void sortPresent();
    void renameCells(std::uint32_t binCount);
    void compactTable(std::uint32_t binCount);
    bool suitsTable(std::uint32_t binCount) const;
    void tallyEntropy(std::uint32_t binCount);
    void scan(Split& split) const;

    bool m_manyClasses;
    std::uint32_t m_leastLeaf;
    std::span<const std::uint32_t> m_records;
    std::span<const double> m_targets;
    double m_sum = 0;
    double m_squares = 0;                 ///< about the mean
    std::vector<std::uint32_t> m_classes; ///< how many records each class of the node has
    std::vector<std::uint32_t> m_placeOf; ///< by record: its class among those

    // The first three are by bin, and all zero between uses.
    std::vector<Tally> m_tallies;
    std::vector<std::uint32_t> m_counts;
    std::vector<std::uint64_t> m_marks;
    std::vector<double> m_scores;
    std::vector<Tally> m_present; ///< the bins with records, in the order of the cuts to try
    std::vector<Tally> m_unsorted;
    std::vector<Cell> m_cells; ///< by class, then by bin
    std::size_t m_cellCount = 0;
    std::vector<std::uint32_t> m_table; ///< by class and bin; all zero between uses
    std::vector<double> m_classScores;
    std::span<const double> m_nLogN;
};

} // namespace semblance
