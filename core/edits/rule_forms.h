#pragma once

#include "core/edits/rule_set.h"

// The kinds of rule that have a picture, read from a rule and written back.

namespace semblance {

/// One limit of a ratio or a range: a number or a name, times what follows it.
struct Limit {
    std::optional<double> number;
    QString name;   ///< if there is no number: a bound by cell, or a kept column
    QString factor; ///< as in ` * months / 12`; with neither number nor name, the whole limit
    bool strict = false;

    static Limit of(double number) { return {number}; }
    QString text() const;

    bool operator==(const Limit&) const = default;
};

/// A ratio edit, or a range edit if there is no denominator.
struct BandForm {
    QString numerator;
    QString denominator;
    std::optional<Limit> lower;
    std::optional<Limit> upper;
    bool linear = false; ///< written as `a <= 7 * b`, which says nothing of the sign of b

    bool isRatio() const { return !denominator.isEmpty(); }
    /// `payroll_per_employment`: the name that stands in for a rule that has none.
    QString defaultName() const;
    QString text() const;

    bool operator==(const BandForm&) const = default;
};

struct BalanceForm {
    struct Part {
        QString item;
        double coefficient = 1;

        bool operator==(const Part&) const = default;
    };

    QString total;
    std::vector<Part> parts;

    QString text() const;

    bool operator==(const BalanceForm&) const = default;
};

/// The body of a rule in that form, if it has it. `items` tells items from bounds and kept columns.
std::optional<BandForm> bandOf(const Rule& rule, const QStringList& items);
std::optional<BalanceForm> balanceOf(const Rule& rule, const QStringList& items);

/// A condition that only picks labels: `naics %in% c("4411", "4412") & type == "birth"`.
struct RuleScope {
    std::vector<std::pair<QString, QStringList>> labels; ///< by column

    QString text() const;

    bool operator==(const RuleScope&) const = default;
};

/// Empty if the rule's condition is of another kind. A rule with no condition has a scope with no labels.
std::optional<RuleScope> scopeOf(const Rule& rule);

/// A label as it is written in a rule.
QString quotedText(QString label);

/// A number as it is written in a rule.
QString ruleNumber(double value);

} // namespace semblance
