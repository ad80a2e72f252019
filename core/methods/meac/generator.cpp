#include "core/methods/meac/generator.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace semblance::meac {
namespace {

constexpr std::size_t mostSubsets = 300;
constexpr std::uint32_t none = ~std::uint32_t{0};

/// The first `size` records in the order of their classes, and where each class begins.
struct Sorted {
    std::vector<std::uint32_t> records;
    std::vector<std::uint32_t> starts;

    Sorted(const Classes& classes, std::size_t size) : records(size), starts(classes.count + 2) {
        for (std::size_t record = 0; record < size; ++record) {
            ++starts[classes.of[record] + 2];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (std::uint32_t record = 0; record < size; ++record) {
            records[starts[classes.of[record] + 1]++] = record;
        }
    }

    std::span<const std::uint32_t> in(std::uint32_t index) const {
        return std::span(records).subspan(starts[index], starts[index + 1] - starts[index]);
    }
};

/// The pairs of classes that occur among the records that both have.
Classes cross(const Classes& a, const Classes& b) {
    const std::size_t size = std::min(a.of.size(), b.of.size());
    Classes pairs{std::vector<std::uint32_t>(size), 0};
    if (std::size_t{a.count} * b.count <= size) {
        pairs.count = a.count * b.count;
        for (std::size_t record = 0; record < size; ++record) {
            pairs.of[record] = a.of[record] * b.count + b.of[record];
        }
        return pairs;
    }
    const Sorted sorted(a, size);
    std::vector<std::uint32_t> latest(b.count, none);
    for (std::uint32_t index = 0; index < a.count; ++index) {
        const std::uint32_t first = pairs.count;
        for (const std::uint32_t record : sorted.in(index)) {
            std::uint32_t& pair = latest[b.of[record]];
            pair = pair == none || pair < first ? pairs.count++ : pair;
            pairs.of[record] = pair;
        }
    }
    return pairs;
}

/// The weight of each class in the original.
std::vector<double> tally(const Classes& classes, std::span<const double> weights) {
    std::vector<double> sums(classes.count);
    for (std::size_t record = 0; record < weights.size(); ++record) {
        sums[classes.of[record]] += weights[record];
    }
    return sums;
}

/// Every subset of at most `most` of `count` columns, smaller ones first; or none if they are too many.
std::vector<std::vector<std::size_t>> allSubsets(std::size_t count, std::size_t most) {
    std::vector<std::vector<std::size_t>> subsets(1);
    for (std::size_t at = 0; at < subsets.size() && subsets[at].size() < most; ++at) {
        for (std::size_t next = subsets[at].empty() ? 0 : subsets[at].back() + 1; next < count; ++next) {
            subsets.push_back(subsets[at]);
            subsets.back().push_back(next);
        }
        if (subsets.size() > mostSubsets) {
            return {};
        }
    }
    return subsets;
}

/// Splits the synthetic records of one condition by its shares. Each combination first gets the whole parts
/// of its counts. The fractions are pooled and rounded systematically, which keeps counts and has no bias.
void allot(std::span<const std::uint32_t> records, const Classes& combinations,
           std::span<const std::pair<std::uint32_t, double>> shares, Classes& column, Random& random) {
    std::vector<double> fractions(shares.size());
    std::vector<std::uint32_t> open;
    for (auto first = records.begin(), last = first; first != records.end(); first = last) {
        last = std::find_if(first, records.end(), [&](std::uint32_t record) {
            return combinations.of[record] != combinations.of[*first];
        });
        const auto size = double(last - first);
        for (std::size_t at = 0; at < shares.size(); ++at) {
            const double expected = size * shares[at].second;
            const double whole = std::floor(expected + 1e-9);
            fractions[at] += std::max(expected - whole, 0.0);
            for (int taken = 0; taken < int(whole); ++taken) {
                column.of[*first++] = shares[at].first;
            }
        }
        open.insert(open.end(), first, last);
    }
    random.shuffle(open);
    double reach = -random.uniform();
    std::size_t at = 0;
    for (const std::uint32_t record : open) {
        for (; reach <= 0 && at < shares.size(); ++at) {
            reach += fractions[at];
        }
        column.of[record] = shares[at - 1].first;
        reach -= 1;
    }
}

} // namespace

Generator::Generator(std::span<const double> weights, std::size_t syntheticRecords,
                     std::size_t mostConditions)
    : m_weights(weights), m_mostConditions(mostConditions),
      m_combinations{std::vector<std::uint32_t>(weights.size() + syntheticRecords)} {}

void Generator::addKept(Classes column) {
    m_combinations = cross(m_combinations, column);
    m_columns.push_back(std::move(column));
}

void Generator::generate(Classes column, Random& random, const Task& task) {
    split(chooseConditions(column, task), column, random);
    addKept(std::move(column));
}

Classes Generator::combine(const Subset& subset) const {
    Classes classes =
        subset.empty() ? Classes{std::vector<std::uint32_t>(m_combinations.of.size())} : m_columns[subset[0]];
    for (std::size_t at = 1; at < subset.size(); ++at) {
        classes = cross(classes, m_columns[subset[at]]);
    }
    return classes;
}

/// The absolute error of a table is the size of both files less twice their overlap, the sum of the smaller
/// count in each cell. So only the cells of the original need a look.
Generator::Subset Generator::chooseConditions(const Classes& column, const Task& task) const {
    const std::size_t originals = m_weights.size();
    const Classes cells = cross(m_combinations, column);
    const std::vector<double> inCell = tally(cells, m_weights);
    const std::vector<double> inOriginal = tally(m_combinations, m_weights);
    std::vector<double> generated(m_combinations.count);
    for (const std::uint32_t combination : std::span(m_combinations.of).subspan(originals)) {
        generated[combination] += double(originals) / double(m_combinations.of.size() - originals);
    }
    const auto overlapOf = [&](const Subset& subset) {
        task.throwIfCancelled();
        const Classes conditions = combine(subset);
        const Classes pairs = cross(conditions, column);
        const std::vector<double> inCondition = tally(conditions, m_weights);
        const std::vector<double> inPair = tally(pairs, m_weights);
        double overlap = 0;
        for (std::size_t record = 0; record < originals; ++record) {
            const double share = inPair[pairs.of[record]] / inCondition[conditions.of[record]];
            const double count = inCell[cells.of[record]];
            const std::uint32_t combination = m_combinations.of[record];
            // Where hardly any generated combination is an original one, the original's own break the tie.
            overlap += m_weights[record] / count *
                       (std::min(count, generated[combination] * share) +
                        1e-3 * std::min(count, inOriginal[combination] * share));
        }
        return overlap;
    };
    Subset best;
    double most = -1;
    const auto improveWith = [&](const std::vector<Subset>& subsets) {
        std::vector<double> overlaps(subsets.size());
        parallelFor(subsets.size(), [&](std::size_t index) { overlaps[index] = overlapOf(subsets[index]); });
        const double before = most;
        for (std::size_t index = 0; index < subsets.size(); ++index) {
            if (overlaps[index] > most + 1e-7) {
                most = overlaps[index];
                best = subsets[index];
            }
        }
        return most > before;
    };
    if (improveWith(allSubsets(m_columns.size(), m_mostConditions))) {
        return best;
    }
    Subset all(m_columns.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    for (std::vector<Subset> larger(1); improveWith(larger) && best.size() < m_mostConditions;) {
        larger.clear();
        for (const std::size_t next : all) {
            if (!std::ranges::contains(best, next)) {
                larger.push_back(best);
                larger.back().push_back(next);
            }
        }
    }
    if (all.size() <= m_mostConditions) {
        improveWith({all});
    }
    return best;
}

/// A synthetic record whose conditions no original has is split by all of them but the last, and so on.
void Generator::split(const Subset& conditions, Classes& column, Random& random) const {
    const std::size_t originals = m_weights.size();
    const std::size_t size = m_combinations.of.size();
    column.of.resize(size, none);
    std::vector<double> weights(column.count);
    for (Subset subset = conditions;; subset.pop_back()) {
        const Classes classes = combine(subset);
        const Sorted sorted(classes, size);
        for (std::uint32_t index = 0; index < classes.count; ++index) {
            std::vector<std::uint32_t> waiting;
            std::vector<std::pair<std::uint32_t, double>> shares;
            double total = 0;
            for (const std::uint32_t record : sorted.in(index)) {
                if (record < originals) {
                    if (weights[column.of[record]] == 0) {
                        shares.emplace_back(column.of[record], 0);
                    }
                    weights[column.of[record]] += m_weights[record];
                    total += m_weights[record];
                } else if (column.of[record] == none) {
                    waiting.push_back(record);
                }
            }
            for (auto& [each, share] : shares) {
                share = std::exchange(weights[each], 0) / total;
            }
            if (!shares.empty()) {
                std::ranges::stable_sort(waiting, {},
                                         [this](std::uint32_t record) { return m_combinations.of[record]; });
                allot(waiting, m_combinations, shares, column, random);
            }
        }
        if (!std::ranges::contains(column.of, none)) {
            return;
        }
    }
}

} // namespace semblance::meac
