#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

// The one evaluator. The checker, the sampler and the exporter all judge a record with these types.
// A record is one double for each item, with NaN for a gap.

namespace semblance {

enum class Verdict : std::uint8_t { Pass, Undetermined, Fail };

enum class Relation : std::uint8_t { AtMost, Below, Equal };

struct Term {
    int item = 0;
    double coefficient = 0;

    bool operator==(const Term&) const = default;
};

/// `sum of terms + constant` is at most, below or equal to zero. Each item has at most one term.
struct Constraint {
    std::vector<Term> terms;
    double constant = 0;
    Relation relation = Relation::AtMost;
    double tolerance = 0;     ///< how far an equality may be out: half the unit of its total
    std::optional<int> total; ///< the item that an equality presents as its total

    /// The verdict on a left side of `sum`, whose addends have absolute values that add up to `scale`.
    Verdict judge(double sum, double scale) const {
        // Decimals are not exact in binary: 0.1 + 0.2 must equal 0.3.
        const double noise = 1e-14 * scale;
        if (std::isnan(sum)) {
            return Verdict::Undetermined;
        }
        const bool holds = relation == Relation::AtMost  ? sum <= noise
                           : relation == Relation::Below ? sum < -noise
                                                         : std::abs(sum) <= tolerance + noise;
        return holds ? Verdict::Pass : Verdict::Fail;
    }

    struct Sums {
        double least;
        double most;
    };
    /// Left sides that pass at any scale. Others may pass too.
    Sums plainlyPassing() const {
        constexpr double lowest = std::numeric_limits<double>::lowest();
        return relation == Relation::Equal ? Sums{-tolerance, tolerance}
                                           : Sums{lowest, relation == Relation::AtMost ? 0 : lowest};
    }

    template <typename ValueOf>
    Verdict checkWith(ValueOf valueOf) const {
        double sum = constant;
        double scale = std::abs(constant);
        for (const Term& term : terms) {
            const double addend = term.coefficient * valueOf(term.item);
            sum += addend;
            scale += std::abs(addend);
        }
        return judge(sum, scale);
    }

    Verdict check(std::span<const double> record) const {
        return checkWith([&](int item) { return record[item]; });
    }

    bool operator==(const Constraint&) const = default;
};

/// A condition on the items, in three-valued logic: Pass is true and Fail is false.
struct Guard {
    enum class Kind : std::uint8_t { Test, Not, All, Any };

    Kind kind = Kind::Test;
    Constraint test;          ///< for Test
    std::vector<Guard> parts; ///< one for Not, any number for All and Any

    Verdict check(std::span<const double> record) const;

    bool operator==(const Guard&) const = default;
};

/// One linear constraint from a rule. A two-sided rule gives several.
struct Edit {
    int rule = 0; ///< index into the rule set
    std::optional<Guard> guard;
    Constraint constraint;

    Verdict check(std::span<const double> record) const {
        const Verdict verdict = constraint.check(record);
        return verdict == Verdict::Pass || !guard ? verdict : underGuard(verdict, record);
    }

    /// The items that the constraint or the guard reads, ascending.
    std::vector<int> items() const;

    bool operator==(const Edit&) const = default;

private:
    Verdict underGuard(Verdict verdict, std::span<const double> record) const;
};

/// The rules as they apply to records that agree in everything but their items.
struct EditSystem {
    std::vector<Edit> edits; ///< those of one rule are adjacent
    /// Rules that a gap in a condition, a scale or a table of bounds leaves open, ascending. The checker
    /// calls them undetermined. No method fills such a gap, so `check` does not hold them against a record.
    std::vector<int> undecidedRules;

    /// The worst verdict of any edit.
    Verdict check(std::span<const double> record) const;
    bool passes(std::span<const double> record) const { return check(record) == Verdict::Pass; }

    bool operator==(const EditSystem&) const = default;
};

} // namespace semblance
