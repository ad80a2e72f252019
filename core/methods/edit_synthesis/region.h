#pragma once

#include "core/edits/edit_system.h"
#include "core/table/unit.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace semblance::edit_synthesis {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

struct Interval {
    double low = -infinity;
    double high = infinity;

    bool contains(double value) const { return value >= low && value <= high; }
};

/// A linear function of a record. It is NaN while one of its items is a gap.
struct Linear {
    std::vector<Term> terms;
    double constant = 0;

    double of(const double* record) const {
        double sum = constant;
        for (const Term& term : terms) {
            sum += term.coefficient * record[term.item];
        }
        return sum;
    }
};

/// The records that pass an edit system, in terms of its free items: each balance fixes one item.
class Region {
public:
    /// An item that follows from a balance.
    struct Derivation {
        int item = 0;
        Linear formula; ///< over free items and those derived before it
        Unit unit;
        double roundingSlack = 0; ///< how far the rounding of its parts can put it out

        /// How far a reported total may be from its parts' sum. A little over half a unit, for floating
        /// point.
        double tolerance() const { return unit.size() * 0.500001; }

        /// Rounds to the grid, but keeps a `reported` value that the balance tolerates.
        double of(const double* record, double reported) const {
            const double raw = formula.of(record);
            return std::abs(raw - reported) <= tolerance() ? reported : unit.round(raw);
        }

        /// Whether a form could have added this total up from a wrong part: all were reported, and one
        /// wrongly.
        bool hasWrongPart(const double* record, const double* reported) const {
            double change = 0;
            for (const Term& part : formula.terms) {
                change += std::abs(record[part.item] - reported[part.item]);
            }
            return change > 0 && !std::isnan(reported[item]);
        }
    };

    /// A derived item as a function of one free item: `rest + coefficient * value`.
    struct Dependent {
        int derivation = 0;
        double coefficient = 0;
        Linear rest;
    };

    /// All that bears on one free item.
    struct FreeItem {
        Interval fixed;
        std::vector<Linear> lower;
        std::vector<Linear> upper;
        std::vector<Dependent> dependents; ///< in the order of derivation
        std::vector<int> otherEdits;       ///< edits on it that are no simple bound
    };

    /// An inequality of one or two terms, which most edits are.
    struct Pair {
        double constant;
        Term first;
        Term second;
    };

    /// `extras` are further equalities that hold here. `typicalSizes` decide which item a balance with no
    /// total of its own fixes: the largest.
    Region(EditSystem system, const std::vector<Constraint>& extras, const std::vector<bool>& collected,
           std::span<const Unit> units, std::span<const double> typicalSizes);

    const EditSystem& system() const { return m_system; }
    const std::vector<Pair>& pairs() const { return m_pairs; }
    const std::vector<int>& freeItems() const { return m_freeItems; }
    bool isFree(int item) const { return m_isFree[item] != 0; }
    const std::vector<Derivation>& derivations() const { return m_derivations; }
    /// Null for an item that is not derived.
    const Derivation* derivationOf(int item) const {
        const auto found = std::ranges::find(m_derivations, item, &Derivation::item);
        return found == m_derivations.end() ? nullptr : &*found;
    }
    const FreeItem& freeItem(int item) const { return m_about[item]; }
    /// The free items that an item is, or is derived from.
    const std::vector<Term>& sources(int item) const { return m_expansions[item].terms; }

    /// Holds every value of a free item that can pass, given the items of `record` that are no gaps.
    Interval range(int item, const double* record) const {
        const FreeItem& about = m_about[item];
        Interval range = about.fixed;
        // Written so that a NaN bound is ignored.
        for (const Linear& bound : about.lower) {
            range.low = std::max(range.low, bound.of(record));
        }
        for (const Linear& bound : about.upper) {
            range.high = std::min(range.high, bound.of(record));
        }
        return range;
    }

    /// The same as the system's verdict, but quicker for a record that plainly passes.
    bool passes(std::span<const double> record) const;

    /// Fills in the derived items. `reported` may be null.
    void derive(double* record, const double* reported = nullptr) const {
        for (const Derivation& derivation : m_derivations) {
            record[derivation.item] =
                derivation.of(record, reported != nullptr ? reported[derivation.item] : infinity);
        }
    }

    /// Copies the items that are collected here, and leaves the others as they are.
    void take(std::span<const double> from, double* record) const {
        const auto copy = [&](int item) { record[item] = from[item]; };
        std::ranges::for_each(m_freeItems, copy);
        std::ranges::for_each(m_derivations, copy, &Derivation::item);
    }

private:
    void reduce(std::span<const Unit> units, std::span<const double> typicalSizes);
    void expand();
    void addBounds(const Constraint& constraint, std::span<const Unit> units);

    EditSystem m_system;
    std::vector<Pair> m_pairs;
    std::vector<int> m_pairEdits;   ///< the edit of each
    std::vector<int> m_longerEdits; ///< all others
    std::vector<int> m_freeItems;
    std::vector<std::uint8_t> m_isFree;
    std::vector<Derivation> m_derivations;
    std::vector<Linear> m_expansions;    ///< each item over the free items
    std::vector<double> m_roundingError; ///< how far rounding can move each item from its expansion
    std::vector<FreeItem> m_about;
};

} // namespace semblance::edit_synthesis
