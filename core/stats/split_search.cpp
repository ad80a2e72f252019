#include "core/stats/split_search.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace semblance {
namespace {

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
        m_classes.clear();
        for (std::size_t at = 0; at < targets.size(); ++at) {
            if (at == 0 || targets[at] != targets[at - 1]) {
                m_classes.emplace_back();
            }
            ++m_classes.back().count;
        }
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
        return all - std::ranges::max(m_classes, {}, &Class::count).count;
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

void SplitSearch::forCells(auto visit) const {
    std::uint32_t at = 0;
    for (std::size_t index = 0; index < m_classes.size(); ++index) {
        for (; at < m_classes[index].cellsEnd; ++at) {
            visit(index, m_cells[at]);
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
    const auto tally = [&](auto alsoWithBin) {
        for (std::size_t at = 0; at < m_records.size(); ++at) {
            const std::uint32_t bin = bins[m_records[at]];
            tallies[bin].sum += m_targets[at];
            ++tallies[bin].count;
            alsoWithBin(bin);
        }
    };
    if (m_records.size() < std::size_t{2} * feature.binCount) {
        tally([this](std::uint32_t bin) { mark(bin); });
    } else {
        tally([](std::uint32_t) {});
        for (std::uint32_t bin = 0; bin < feature.binCount; ++bin) {
            mark(bin);
        }
    }
    collect(feature.binCount);
}

void SplitSearch::tallyCells(const Feature& feature) {
    const std::uint32_t* const bins = feature.bins.data();
    m_cells.clear();
    std::size_t first = 0;
    for (Class& each : m_classes) {
        for (const std::uint32_t record : m_records.subspan(first, each.count)) {
            ++m_counts[bins[record]];
            mark(bins[record]);
        }
        first += each.count;
        forMarked(feature.binCount,
                  [this](std::uint32_t bin) { m_cells.push_back({bin, std::exchange(m_counts[bin], 0)}); });
        each.cellsEnd = std::uint32_t(m_cells.size());
    }
}

/// Orders the categories along the first principal component of their class shares (Coppersmith, Hong and
/// Hosking 1999), found by power iteration, and renames the bins of the cells to places in that order.
void SplitSearch::rankByClasses(const Feature& feature, std::vector<std::uint32_t>& ranked) {
    constexpr int iterations = 4;
    for (const Cell& cell : m_cells) {
        m_tallies[cell.bin].count += cell.count;
        mark(cell.bin);
    }
    collect(feature.binCount);
    if (m_present.size() > 2) {
        m_classScores.resize(m_classes.size());
        for (std::size_t index = 0; index < m_classes.size(); ++index) {
            // Any start will do that favours no two classes alike.
            const double turns = double(index + 1) * std::numbers::phi;
            m_classScores[index] = (turns - double(std::int64_t(turns)) - 0.5) * m_classes[index].count;
        }
        for (int iteration = 1;; ++iteration) {
            double mean = 0;
            for (std::size_t index = 0; index < m_classes.size(); ++index) {
                mean += m_classScores[index] * m_classes[index].count / double(m_records.size());
            }
            std::ranges::for_each(m_present, [this](const Tally& each) { m_scores[each.bin] = 0; });
            forCells([&](std::size_t index, Cell cell) {
                m_scores[cell.bin] += cell.count * (m_classScores[index] - mean);
            });
            for (Tally& each : m_present) {
                each.sum = m_scores[each.bin] /= each.count;
            }
            if (iteration == iterations) {
                break;
            }
            std::ranges::fill(m_classScores, 0);
            forCells([&](std::size_t index, Cell cell) {
                m_classScores[index] += cell.count * m_scores[cell.bin];
            });
        }
        std::ranges::sort(m_present, {}, [](const Tally& each) { return std::pair(each.sum, each.bin); });
    }
    for (const Tally& each : m_present) {
        m_scores[each.bin] = double(ranked.size());
        ranked.push_back(each.bin);
    }
    std::uint32_t first = 0;
    for (const Class& each : m_classes) {
        for (std::uint32_t at = first; at < each.cellsEnd; ++at) {
            const auto place = std::uint32_t(m_scores[m_cells[at].bin]);
            m_counts[place] = m_cells[at].count;
            mark(place);
        }
        forMarked(std::uint32_t(ranked.size()), [&](std::uint32_t place) {
            m_cells[first++] = {place, std::exchange(m_counts[place], 0)};
        });
    }
}

/// With f(n) = n ln n, a bin's sum is what moving it to the left adds to the sum over classes of
/// f(left) + f(right).
void SplitSearch::tallyEntropy(std::uint32_t binCount) {
    std::uint32_t at = 0;
    for (const Class& each : m_classes) {
        std::uint32_t left = 0;
        double before = m_nLogN[each.count];
        for (; at < each.cellsEnd; ++at) {
            const Cell cell = m_cells[at];
            left += cell.count;
            const double after = m_nLogN[left] + m_nLogN[each.count - left];
            m_tallies[cell.bin].sum += after - before;
            m_tallies[cell.bin].count += cell.count;
            mark(cell.bin);
            before = after;
        }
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
            std::ranges::sort(m_present, {},
                              [this](const Tally& each) { return std::pair(m_scores[each.bin], each.bin); });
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
        for (const Cell& cell : m_cells) {
            m_tallies[cell.bin].count += cell.count;
            mark(cell.bin);
        }
        collect(feature.binCount);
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
        forCells(
            [&](std::size_t index, Cell cell) { m_classScores[index] += (cell.bin - meanBin) * cell.count; });
        for (std::size_t index = 0; index < m_classes.size(); ++index) {
            explained += std::pow(m_classScores[index], 2) / m_classes[index].count / binSquares;
        }
    } else {
        explained = -1;
        forCells([&](std::size_t index, Cell cell) {
            explained += double(cell.count) * cell.count / (m_scores[cell.bin] * m_classes[index].count);
        });
    }
    return {(all - 1) * std::max(explained, 0.0), binFreedom * double(m_classes.size() - 1)};
}

} // namespace semblance
