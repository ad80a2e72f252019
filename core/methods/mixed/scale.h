#pragma once

#include "core/stats/random.h"
#include "core/table/unit.h"

#include <algorithm>
#include <vector>

namespace semblance::mixed {

/// What becomes of amounts that few records share.
enum class Rare : std::uint8_t {
    Smoothed,
    TopCoded, ///< released, but none beyond the third most extreme: for small whole numbers
    Released,
};

/// The distribution of a column's amounts, as a curve from normal scores to values. The curve runs through
/// the data, except at the ends, where it follows a fitted tail that the extreme value has no part in.
class Scale {
public:
    /// So many records must share a value for it to be released as it is.
    static constexpr std::size_t crowd = 5;
    static std::size_t leastAmounts(Rare rare) { return rare == Rare::Released ? 1 : crowd; }

    struct Amount {
        double value = 0;
        float weight = 1;
        std::uint32_t record = 0;
    };

    /// Where a record's amount lies.
    struct Rank {
        float score = 0;
        bool common = true;
    };

    /// Fills in the `ranks` of the amounts' records.
    Scale(std::vector<Amount> amounts, Unit unit, Rare rare, std::span<Rank> ranks);

    /// A common value, top-coded if need be.
    double bounded(double value) const { return std::clamp(value, m_least, m_most); }
    /// A value near the rare one that has this score.
    double blur(double score, Random& random) const;
    /// For standard normal scores, this has the distribution of the data, with its heaps.
    double valueAt(double score) const;
    double scoreOf(double value) const;
    /// The distinct values if they are few and all common, as on a rating scale; else none.
    std::span<const double> levels() const;

private:
    struct Step;

    void addTail(std::span<const Step> inward, std::size_t size, double direction, double third);
    double onCurve(double score) const;

    Unit m_unit;
    double m_count;
    double m_bandwidth;
    bool m_allCommon = true;
    std::vector<double> m_scores; ///< of the knots
    std::vector<double> m_values;
    std::vector<double> m_heaps; ///< the common values, each with its interval of scores
    std::vector<double> m_heapStarts;
    std::vector<double> m_heapEnds;
    double m_least = -HUGE_VAL;
    double m_most = HUGE_VAL;
    std::vector<std::pair<double, double>> m_avoided; ///< an extreme value, and what stands in for it
};

/// Restores standard normal scores from a model's own, whose distribution is seldom quite normal.
class NormalMap {
public:
    NormalMap() = default;
    /// From draws of the model.
    explicit NormalMap(std::vector<double> draws);

    double operator()(double draw) const;

private:
    std::vector<double> m_draws;
    std::vector<double> m_scores;
};

} // namespace semblance::mixed
