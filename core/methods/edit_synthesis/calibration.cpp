#include "core/methods/edit_synthesis/calibration.h"

#include "core/table/column.h"

#include <map>
#include <numeric>

namespace semblance::edit_synthesis {
namespace {

/// Only the largest records are swapped: they decide the totals, and the middle is left as it was drawn.
constexpr double swappedShare = 0.05;
constexpr std::size_t leastSwapped = 25;
constexpr std::size_t mostSpareDraws = 40000;
constexpr int swapSteps = 8000;
/// What swaps leave is spread over all records, none of which moves by more than this in one pass.
constexpr double mostNudge = 0.1;
constexpr int nudgePasses = 8;
constexpr double closeEnough = calibrationTolerance / 10;

double orZero(double value) {
    return isGap(value) ? 0 : value;
}

void forEachValue(const Draft& draft, const auto& visit) {
    for (std::size_t at = 0; at < draft.values.size(); at += draft.units.size()) {
        for (std::size_t item = 0; item < draft.units.size(); ++item) {
            visit(item, draft.values[at + item]);
        }
    }
}

class Calibrator {
public:
    Calibrator(Draft& draft, std::span<const double> targets, Random& random)
        : m_draft(draft), m_random(random), m_excess(targets.size()), m_perTarget(targets.size()) {
        std::vector<double> magnitudes(targets.size());
        forEachValue(draft, [&](std::size_t item, double value) {
            m_excess[item] += orZero(value);
            magnitudes[item] += std::abs(orZero(value));
        });
        for (std::size_t item = 0; item < targets.size(); ++item) {
            if (!isGap(targets[item])) {
                m_excess[item] -= targets[item];
                // Profits and losses may cancel, and a small total cannot be met more finely than its unit.
                m_perTarget[item] = 1 / std::max({std::abs(targets[item]), 0.05 * magnitudes[item],
                                                  draft.units[item].size() / calibrationTolerance / 2});
            }
        }
    }

    double worstGap() const {
        double worst = 0;
        for (std::size_t item = 0; item < m_excess.size(); ++item) {
            worst = std::max(worst, std::abs(m_excess[item]) * m_perTarget[item]);
        }
        return worst;
    }

    void swap() {
        std::vector<double> sizes(m_draft.size());
        for (std::size_t record = 0; record < sizes.size(); ++record) {
            sizes[record] = sizeOf(m_draft.record(record));
        }
        std::vector<std::size_t> large(sizes.size());
        std::iota(large.begin(), large.end(), 0);
        const std::size_t count =
            std::min(sizes.size(),
                     std::max(leastSwapped,
                              static_cast<std::size_t>(swappedShare * static_cast<double>(sizes.size()))));
        std::ranges::partial_sort(large, large.begin() + static_cast<std::ptrdiff_t>(count), std::greater(),
                                  [&](std::size_t record) { return std::pair(sizes[record], record); });
        large.resize(count);
        const double least = count == sizes.size() ? 0 : sizes[large.back()];

        std::map<std::size_t, std::vector<std::size_t>> largeOfKind;
        for (const std::size_t record : large) {
            largeOfKind[m_draft.kinds[record]].push_back(record);
        }
        std::vector<double> spares;
        std::vector<const std::vector<std::size_t>*> places;
        for (std::size_t draws = 0; draws < std::clamp<std::size_t>(4 * sizes.size(), 500, mostSpareDraws);
             ++draws) {
            const std::size_t record = large[draws % count];
            if (const std::span<const double> values = m_draft.redraw(record); sizeOf(values) >= least) {
                spares.insert(spares.end(), values.begin(), values.end());
                places.push_back(&largeOfKind[m_draft.kinds[record]]);
            }
        }

        const double cooling = std::pow(1e-4, 1.0 / swapSteps);
        double temperature = 1e-3;
        for (int step = 0; step < swapSteps && !places.empty() && worstGap() > calibrationTolerance / 2;
             ++step) {
            const std::size_t index = m_random.below(places.size());
            const std::span<double> spare(&spares[index * m_excess.size()], m_excess.size());
            const std::span<double> record =
                m_draft.record((*places[index])[m_random.below(places[index]->size())]);
            if (penaltyChange(record, spare) < temperature * m_random.exponential()) {
                noteChange(record, spare);
                std::ranges::swap_ranges(record, spare);
            }
            temperature *= cooling;
        }
    }

    void nudge() {
        std::vector<double> changed(m_excess.size());
        for (int pass = 0; pass < nudgePasses && worstGap() > closeEnough; ++pass) {
            std::vector<double> ahead(m_excess.size());
            forEachValue(m_draft,
                         [&](std::size_t item, double value) { ahead[item] += movable(item, value); });
            for (std::size_t index = 0; index < m_draft.size(); ++index) {
                const std::span<double> record = m_draft.record(index);
                const Region& region = *m_draft.regions[index];
                std::ranges::copy(record, changed.begin());
                for (const int item : region.freeItems()) {
                    const double share = std::clamp(wantedShare(region, item, ahead), -mostNudge, mostNudge);
                    const Unit& unit = m_draft.units[item];
                    const double steps = std::floor(
                        unit.steps(record[item] + share * std::abs(record[item])) + m_random.uniform());
                    changed[item] =
                        steps == 0 || movable(item, record[item]) == 0 ? record[item] : unit.value(steps);
                }
                for (std::size_t item = 0; item < ahead.size(); ++item) {
                    ahead[item] -= movable(item, record[item]);
                }
                if (m_draft.admits(index, changed)) {
                    noteChange(record, changed);
                    std::ranges::copy(changed, record.begin());
                }
            }
        }
    }

private:
    /// The size of a value that a nudge may change, or else zero.
    double movable(std::size_t item, double value) const {
        return isGap(value) || std::ranges::contains(m_draft.heaps[item], value) ? 0 : std::abs(value);
    }

    double sizeOf(std::span<const double> values) const {
        return std::inner_product(
            values.begin(), values.end(), m_perTarget.begin(), 0.0, std::plus(),
            [](double value, double weight) { return std::abs(orZero(value)) * weight; });
    }

    double penaltyChange(std::span<const double> from, std::span<const double> to) const {
        double change = 0;
        for (std::size_t item = 0; item < from.size(); ++item) {
            const double shift = orZero(to[item] - from[item]);
            change += shift * (2 * m_excess[item] + shift) * m_perTarget[item] * m_perTarget[item];
        }
        return change;
    }

    void noteChange(std::span<const double> from, std::span<const double> to) {
        for (std::size_t item = 0; item < from.size(); ++item) {
            m_excess[item] += orZero(to[item] - from[item]);
        }
    }

    /// The share by which the values still ahead must change. An item with no target of its own serves
    /// that of a total which it is part of.
    double wantedShare(const Region& region, int item, std::span<const double> ahead) const {
        const auto shareOf = [&](int which) {
            return -m_excess[which] / std::max(ahead[which], m_draft.units[which].size());
        };
        if (m_perTarget[item] > 0) {
            return shareOf(item);
        }
        for (const Region::Dependent& dependent : region.freeItem(item).dependents) {
            if (const int total = region.derivations()[dependent.derivation].item; m_perTarget[total] > 0) {
                return dependent.coefficient > 0 ? shareOf(total) : 0;
            }
        }
        return 0;
    }

    Draft& m_draft;
    Random& m_random;
    std::vector<double> m_excess;    ///< total less target
    std::vector<double> m_perTarget; ///< turns an excess into a relative gap; zero where there is no target
};

} // namespace

void swapTowards(Draft& draft, std::span<const double> targets, Random& random) {
    Calibrator(draft, targets, random).swap();
}

double nudgeTowards(Draft& draft, std::span<const double> targets, Random& random) {
    Calibrator calibrator(draft, targets, random);
    calibrator.nudge();
    return calibrator.worstGap();
}

} // namespace semblance::edit_synthesis
