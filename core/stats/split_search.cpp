#include "core/stats/split_search.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>

namespace semblance {
namespace {

constexpr std::size_t mostInTable = 8192;

/// n ln n for each n up to `most`. A forest asks for the same table again and again.
std::span<const double> nLogNUpTo(std::size_t most) {
    thread_local std::vector<double> table{0};
    while (table.size() <= most) {
        table.push_back(double(table.size()) * std::log(double(table.size())));
    }
    return table;
}

} // namespace

SplitSearch::SplitSearch(std::span<const Feature> features, bool manyClasses, std::size_t leastLeaf)
    : m_manyClasses(manyClasses), m_leastLeaf(std::uint32_t(leastLeaf)) {
    std::size_t bins = 0;
    for (const Feature& feature : features) {
        bins = std::max<std::size_t>(bins, feature.binCount);
    }
    m_table.resize(manyClasses ? mostInTable : 0);
    m_tallies.resize(bins);
    m_counts.resize(bins);
    m_scores.resize(bins);
    m_marks.resize(bins / 64 + 1);
}

void SplitSearch::open(std::span<const std::uint32_t> records, std::span<const double> targets) {
    m_records = records;
    m_targets = targets;
    if (m_manyClasses) {
        m_nLogN = nLogNUpTo(records.size());
        m_placeOf.resize(std::max(m_placeOf.size(), records.size()));
        m_cells.resize(std::max(m_cells.size(), records.size() + 1));
        std::uint32_t place = 0;
        for (std::size_t at = 1; at < targets.size(); ++at) {
            m_placeOf[at] = place += std::uint32_t(targets[at] != targets[at - 1]);
        }
        m_classes.assign(place + 1, 0);
        for (std::size_t at = 0; at < targets.size(); ++at) {
            m_classes[m_placeOf[at]] = std::uint32_t(at + 1);
        }
        std::adjacent_difference(m_classes.begin(), m_classes.end(), m_classes.begin());
        return;
    }
    // About one of the values, so that a node of equal values has no error at all.
    const double origin = targets.empty() ? 0 : targets.front();
    double sum = 0;
    double squares = 0;
    for (const double target : targets) {
        sum += target - origin;
        squares += (target - origin) * (target - origin);
    }
    m_sum = sum + origin * double(targets.size());
    m_squares = squares - sum * sum / std::max(double(targets.size()), 1.0);
}

double SplitSearch::error(bool classifying) const {
    const auto all = double(m_records.size());
    if (m_manyClasses) {
        return all - std::ranges::max(m_classes);
    }
    return classifying ? std::min(m_sum, all - m_sum) : m_squares;
}

/// Visits the marked bins in their order, and unmarks them.
void SplitSearch::forMarked(std::uint32_t binCount, auto visit) {
    for (std::uint32_t word = 0; word * 64 < binCount; ++word) {
        for (std::uint64_t bits = std::exchange(m_marks[word], 0); bits != 0; bits &= bits - 1) {
            visit(word * 64 + std::uint32_t(std::countr_zero(bits)));
        }
    }
}

void SplitSearch::collect(std::uint32_t binCount) {
    m_present.clear();
    forMarked(binCount, [this](std::uint32_t bin) {
        const Tally tally = std::exchange(m_tallies[bin], {});
        if (tally.count > 0) {
            m_present.push_back({tally.sum, tally.count, bin});
        }
    });
}

void SplitSearch::tallySums(const Feature& feature) {
    const std::uint32_t* const bins = feature.bins.data();
    Tally* const tallies = m_tallies.data();
    const auto tally = [bins, tallies, records = m_records, targets = m_targets](auto alsoWithBin) {
        for (std::size_t at = 0; at < records.size(); ++at) {
            const std::uint32_t bin = bins[records[at]];
            tallies[bin].sum += targets[at];
            ++tallies[bin].count;
            alsoWithBin(bin);
        }
    };
    if (m_records.size() < std::size_t{2} * feature.binCount) {
        tally([this](std::uint32_t bin) { mark(bin); });
    } else {
        tally([](std::uint32_t) {});
        std::fill_n(m_marks.begin(), feature.binCount / 64, ~std::uint64_t{0});
        m_marks[feature.binCount / 64] = (std::uint64_t{1} << (feature.binCount % 64)) - 1;
    }
    collect(feature.binCount);
}

/// A table of every class by every bin is filled and read with no branch to mispredict. It pays while small.
bool SplitSearch::suitsTable(std::uint32_t binCount) const {
    return m_classes.size() * binCount <= std::min(mostInTable, 48 + 4 * m_records.size());
}

void SplitSearch::compactTable(std::uint32_t binCount) {
    std::uint32_t* count = m_table.data();
    Cell* cell = m_cells.data();
    for (std::uint32_t place = 0; place < m_classes.size(); ++place) {
        for (std::uint32_t bin = 0; bin < binCount; ++bin) {
            *cell = {place, bin, std::exchange(*count++, 0)};
            cell += cell->count > 0 ? 1 : 0;
        }
    }
    m_cellCount = std::size_t(cell - m_cells.data());
}

void SplitSearch::tallyCells(const Feature& feature) {
    const std::uint32_t* const bins = feature.bins.data();
    const std::uint32_t binCount = feature.binCount;
    if (suitsTable(binCount)) {
        for (std::size_t at = 0; at < m_records.size(); ++at) {
            ++m_table[m_placeOf[at] * binCount + bins[m_records[at]]];
        }
        compactTable(binCount);
        return;
    }
    m_cellCount = 0;
    std::size_t first = 0;
    for (std::uint32_t place = 0; place < m_classes.size(); first += m_classes[place++]) {
        for (const std::uint32_t record : m_records.subspan(first, m_classes[place])) {
            ++m_counts[bins[record]];
            mark(bins[record]);
        }
        forMarked(binCount, [&](std::uint32_t bin) {
            m_cells[m_cellCount++] = {place, bin, std::exchange(m_counts[bin], 0)};
        });
    }
}

void SplitSearch::tallyCellsByBin(std::uint32_t binCount) {
    for (const Cell& cell : cells()) {
        m_tallies[cell.bin].count += cell.count;
        mark(cell.bin);
    }
    collect(binCount);
}

/// Gives each cell the bin that `m_scores` has for its own, and puts the cells back in order.
void SplitSearch::renameCells(std::uint32_t binCount) {
    if (suitsTable(binCount)) {
        for (const Cell& cell : cells()) {
            m_table[cell.place * binCount + std::uint32_t(m_scores[cell.bin])] = cell.count;
        }
        compactTable(binCount);
        return;
    }
    for (std::size_t first = 0, at = 0; first < m_cellCount;) {
        const std::uint32_t place = m_cells[first].place;
        for (; at < m_cellCount && m_cells[at].place == place; ++at) {
            const auto bin = std::uint32_t(m_scores[m_cells[at].bin]);
            m_counts[bin] = m_cells[at].count;
            mark(bin);
        }
        forMarked(binCount, [&](std::uint32_t bin) {
            m_cells[first++] = {place, bin, std::exchange(m_counts[bin], 0)};
        });
    }
}

/// Orders the categories along the first principal component of their class shares (Coppersmith, Hong and
/// Hosking 1999), found by power iteration, and renames the bins of the cells to places in that order.
void SplitSearch::rankByClasses(const Feature& feature, std::vector<std::uint32_t>& ranked) {
    constexpr int iterations = 3;
    if (feature.binCount == 2) {
        ranked = {0, 1};
        return;
    }
    tallyCellsByBin(feature.binCount);
    m_classScores.resize(m_classes.size());
    for (std::size_t place = 0; place < m_classes.size(); ++place) {
        // Any start will do that favours no two classes alike.
        const double turns = double(place + 1) * std::numbers::phi;
        m_classScores[place] = (turns - double(std::int64_t(turns)) - 0.5) * m_classes[place];
    }
    for (int iteration = 1; m_present.size() > 2; ++iteration) {
        const double mean =
            std::inner_product(m_classes.begin(), m_classes.end(), m_classScores.begin(), 0.0) /
            double(m_records.size());
        for (const Cell& cell : cells()) {
            m_tallies[cell.bin].sum += cell.count * (m_classScores[cell.place] - mean);
        }
        for (Tally& each : m_present) {
            each.sum = m_scores[each.bin] = std::exchange(m_tallies[each.bin].sum, 0) / each.count;
        }
        if (iteration == iterations) {
            sortPresent();
            break;
        }
        std::ranges::fill(m_classScores, 0);
        for (const Cell& cell : cells()) {
            m_classScores[cell.place] += cell.count * m_scores[cell.bin];
        }
    }
    for (const Tally& each : m_present) {
        m_scores[each.bin] = double(ranked.size());
        ranked.push_back(each.bin);
    }
    renameCells(std::uint32_t(ranked.size()));
}

/// By `m_scores`, and then by bin. A few are sorted by counting the smaller ones, which takes no branches.
void SplitSearch::sortPresent() {
    constexpr std::size_t few = 24;
    const std::size_t size = m_present.size();
    if (size > few) {
        std::ranges::sort(m_present, {},
                          [this](const Tally& each) { return std::pair(m_scores[each.bin], each.bin); });
        return;
    }
    std::array<double, few> scores;
    for (std::size_t at = 0; at < size; ++at) {
        scores[at] = m_scores[m_present[at].bin];
    }
    m_unsorted = m_present;
    for (std::size_t at = 0; at < size; ++at) {
        std::size_t rank = 0;
        for (std::size_t other = 0; other < size; ++other) {
            rank += std::size_t(scores[other] < scores[at]) +
                    (std::size_t(scores[other] == scores[at]) & std::size_t(other < at));
        }
        m_present[rank] = m_unsorted[at];
    }
}

/// With f(n) = n ln n, a bin's sum is what moving it to the left adds to the sum over classes of
/// f(left) + f(right).
void SplitSearch::tallyEntropy(std::uint32_t binCount) {
    std::uint32_t left = 0;
    for (const Cell& cell : cells()) {
        const std::uint32_t all = m_classes[cell.place];
        const double before = m_nLogN[left] + m_nLogN[all - left];
        left += cell.count;
        m_tallies[cell.bin].sum += m_nLogN[left] + m_nLogN[all - left] - before;
        m_tallies[cell.bin].count += cell.count;
        mark(cell.bin);
        left *= std::uint32_t(left < all); // the next class starts afresh
    }
    collect(binCount);
}

/// Gini impurity of two classes is the squared error of their indicator, so they need no case of their own.
void SplitSearch::scan(Split& split) const {
    const auto all = std::uint32_t(m_records.size());
    // Rounding must not pass for a gain.
    double best = m_manyClasses ? 1e-12 * m_nLogN[all] : 1e-12 * m_squares;
    std::uint32_t left = 0;
    double sum = 0;
    for (std::uint32_t at = 0; at + 1 < m_present.size(); ++at) {
        left += m_present[at].count;
        sum += m_present[at].sum;
        if (left < m_leastLeaf || all - left < m_leastLeaf) {
            continue;
        }
        double gain = 0;
        if (m_manyClasses) {
            gain = sum + m_nLogN[all] - m_nLogN[left] - m_nLogN[all - left];
        } else {
            const double spread = sum * all - m_sum * left;
            gain = spread * spread / (double(left) * (all - left) * all);
        }
        if (gain > best * (1 + 1e-12)) {
            split.gain = best = gain;
            split.cut = at;
            split.left = left;
        }
    }
}

void SplitSearch::findSplit(const Feature& feature, Split& split) {
    split.gain = 0;
    split.ranked.clear();
    if (m_manyClasses) {
        tallyCells(feature);
        if (!feature.ordered) {
            rankByClasses(feature, split.ranked);
        }
        tallyEntropy(feature.binCount);
    } else {
        tallySums(feature);
        if (!feature.ordered) {
            // Only cuts in the order of the means need be tried (Breiman et al., 4.2.2).
            std::ranges::for_each(m_present,
                                  [this](const Tally& each) { m_scores[each.bin] = each.sum / each.count; });
            sortPresent();
            std::ranges::transform(m_present, std::back_inserter(split.ranked), &Tally::bin);
        }
    }
    scan(split);
    if (split.gain <= 0) {
        return;
    }
    split.test = m_manyClasses ? Test{2 * split.gain, double(m_classes.size() - 1)}
                               : Test{split.gain * double(m_records.size()) / m_squares, 1};
    if (feature.ordered) {
        split.cut = (m_present[split.cut].bin + m_present[split.cut + 1].bin - 1) / 2;
    } else {
        // Cutting normal means at zero explains 2 / pi of their variance.
        split.test.freedom += 2 * std::numbers::inv_pi * double(m_present.size() - 2);
    }
}

SplitSearch::Test SplitSearch::test(const Feature& feature) {
    const auto all = double(m_records.size());
    if (m_manyClasses) {
        tallyCells(feature);
        tallyCellsByBin(feature.binCount);
    } else {
        tallySums(feature);
    }
    if (m_present.size() < 2) {
        return {};
    }
    double meanBin = 0;
    double binSquares = 0;
    for (const Tally& each : m_present) {
        meanBin += double(each.bin) * each.count / all;
        m_scores[each.bin] = each.count;
    }
    for (const Tally& each : m_present) {
        binSquares += std::pow(each.bin - meanBin, 2) * each.count;
    }
    const auto binFreedom = feature.ordered ? 1 : double(m_present.size() - 1);
    double explained = 0;
    if (!m_manyClasses) {
        for (const Tally& each : m_present) {
            const double excess = each.sum - m_sum / all * each.count;
            explained += feature.ordered ? excess * (each.bin - meanBin) : excess * excess / each.count;
        }
        explained = (feature.ordered ? explained * explained / binSquares : explained) / m_squares;
        return {(all - 1) * explained, binFreedom};
    }
    if (feature.ordered) {
        m_classScores.assign(m_classes.size(), 0);
        for (const Cell& cell : cells()) {
            m_classScores[cell.place] += (cell.bin - meanBin) * cell.count;
        }
        for (std::size_t place = 0; place < m_classes.size(); ++place) {
            explained += std::pow(m_classScores[place], 2) / m_classes[place] / binSquares;
        }
    } else {
        explained = -1;
        for (const Cell& cell : cells()) {
            explained += double(cell.count) * cell.count / (m_scores[cell.bin] * m_classes[cell.place]);
        }
    }
    return {(all - 1) * std::max(explained, 0.0), binFreedom * double(m_classes.size() - 1)};
}

} // namespace semblance
