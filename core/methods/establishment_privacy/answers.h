#pragma once

#include "core/methods/establishment_privacy/layout.h"

namespace semblance::establishment_privacy {

/// The mechanism that answers psi(total) plus noise, and what its answers say of the total.
class TransformedSum {
public:
    TransformedSum(const Neighborhood& protection, double mu)
        : m_protection(protection), m_mechanism(protection.distance, mu) {}

    double deviation() const { return m_mechanism.deviation(); }
    double answer(double total, Noise& noise) const {
        return m_mechanism.answer(m_protection.psi(total), noise);
    }
    /// Unbiased for the total.
    double estimate(double answer) const;
    /// Of that estimate, were the total as given.
    double variance(double total) const;
    /// The level at which to clip a group whose highest own answer is given.
    double boundAbove(double answer) const;

private:
    Neighborhood m_protection;
    GaussianMechanism m_mechanism;
};

/// The mechanism for a sum of values that are clipped at `bound`.
GaussianMechanism clippedSum(const Neighborhood& protection, double bound, double mu);

/// A noisy total of one group.
struct GroupAnswer {
    double estimate = 0;
    /// Of a clipped sum. That of a transformed sum depends on the total, and is left at zero.
    double variance = 0;

    bool isClipped() const { return variance > 0; }
};

struct QueryAnswers {
    TransformedSum transformed;
    std::vector<GroupAnswer> groups;

    double variance(std::size_t group, double total) const {
        return groups[group].isClipped() ? groups[group].variance : transformed.variance(total);
    }
};

/// All that one implicate learns of one item. Whatever is made from this and the public columns is covered
/// by the guarantee.
struct Answers {
    TransformedSum own;
    std::vector<double> estimates; ///< for each establishment, from its own answer
    std::vector<QueryAnswers> queries;
};

/// The confidential values of one item. They go in, and only noisy answers come out.
class Confidential {
public:
    /// The values must be finite and not negative.
    Confidential(std::span<const double> byRow, const Layout& layout)
        : m_layout(layout), m_values(layout.arranged(byRow)) {}

    /// Spends the item's share of one implicate's budget. Each call needs a key of its own.
    Answers answer(const Design& design, const Item& item, const NoiseKey& key) const;

private:
    std::vector<double> clippedTotals(const Partition& query, std::span<const double> bounds) const;

    const Layout& m_layout;
    std::vector<double> m_values;
};

} // namespace semblance::establishment_privacy
