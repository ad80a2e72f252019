#include "core/edits/rule_forms.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace semblance {
namespace {

using Kind = Expression::Kind;

bool isItem(const Expression& expression, const QStringList& items) {
    return expression.is(Kind::Name) && items.contains(expression.text);
}

bool hasItem(const Expression& expression, const QStringList& items) {
    return std::ranges::any_of(expression.names(), [&](const QString& name) { return items.contains(name); });
}

Limit limitOf(const Rule& rule, const Expression& side) {
    const Expression* first = &side;
    QString factor;
    while (first->is(Kind::Multiply) || first->is(Kind::Divide)) {
        factor.prepend((first->is(Kind::Multiply) ? " * " : " / ") + rule.source(first->parts[1]));
        first = &first->parts.front();
    }
    if (first->is(Kind::Number)) {
        return {first->number, {}, factor};
    }
    if (first->is(Kind::Name)) {
        return {{}, first->text, factor};
    }
    const QString whole = rule.source(side);
    return {{},
            {},
            side.is(Kind::Sum) &&
                    !(whole.startsWith('(') && side.parts[0].position.column > side.position.column)
                ? '(' + whole + ')'
                : whole};
}

/// `7 * b`, `b * 7` or `b`, as the item and its multiplier.
std::optional<std::pair<QString, Limit>> multipleOf(const Rule& rule, const Expression& side,
                                                    const QStringList& items) {
    if (isItem(side, items)) {
        return std::pair(side.text, Limit::of(1));
    }
    for (int at = 0; side.is(Kind::Multiply) && at < 2; ++at) {
        if (isItem(side.parts[at], items) && !hasItem(side.parts[1 - at], items)) {
            return std::pair(side.parts[at].text, limitOf(rule, side.parts[1 - at]));
        }
    }
    return {};
}

/// Reads the chain with its part `middle` as the item or ratio that is limited.
std::optional<BandForm> bandAround(const Rule& rule, std::size_t middle, const QStringList& items) {
    const Expression& chain = rule.body;
    const Expression& subject = chain.parts[middle];
    BandForm form;
    if (isItem(subject, items)) {
        form.numerator = subject.text;
    } else if (subject.is(Kind::Divide) && isItem(subject.parts[0], items) &&
               isItem(subject.parts[1], items)) {
        form = {subject.parts[0].text, subject.parts[1].text};
    } else {
        return {};
    }
    for (std::size_t at = 0; at < chain.parts.size(); ++at) {
        if (at == middle) {
            continue;
        }
        const Comparison comparison = chain.comparisons[std::min(at, middle)];
        const bool rising = comparison == Comparison::Less || comparison == Comparison::AtMost;
        std::optional<Limit>& limit = rising == (at < middle) ? form.lower : form.upper;
        if (limit || comparison == Comparison::Equal || comparison == Comparison::Unequal) {
            return {};
        }
        const bool first = !form.lower && !form.upper;
        if (!hasItem(chain.parts[at], items) && !form.linear) {
            limit = limitOf(rule, chain.parts[at]);
        } else if (const auto multiple = multipleOf(rule, chain.parts[at], items);
                   multiple &&
                   (first ? !form.isRatio() : form.linear && multiple->first == form.denominator)) {
            form.linear = true;
            std::tie(form.denominator, limit) = *multiple;
        } else {
            return {};
        }
        limit->strict = comparison == Comparison::Less || comparison == Comparison::Greater;
    }
    return form.numerator == form.denominator ? std::nullopt : std::optional(form);
}

bool addParts(const Expression& side, double factor, const QStringList& items, BalanceForm& form) {
    if (isItem(side, items)) {
        form.parts.push_back({side.text, factor});
        return true;
    }
    if (side.is(Kind::Sum) || side.is(Kind::Negate)) {
        return std::ranges::all_of(side.parts, [&](const Expression& part) {
            return addParts(part, side.is(Kind::Sum) ? factor : -factor, items, form);
        });
    }
    for (int at = 0; side.is(Kind::Multiply) && at < 2; ++at) {
        if (side.parts[at].is(Kind::Number)) {
            return addParts(side.parts[1 - at], factor * side.parts[at].number, items, form);
        }
    }
    return false;
}

bool addLabels(const Expression& test, RuleScope& scope) {
    if (test.is(Kind::And)) {
        return std::ranges::all_of(test.parts,
                                   [&](const Expression& part) { return addLabels(part, scope); });
    }
    if (!(test.is(Kind::In) || test.comparisons == std::vector{Comparison::Equal}) ||
        !test.parts[0].is(Kind::Name)) {
        return false;
    }
    QStringList& labels = scope.labels.emplace_back(test.parts[0].text, QStringList()).second;
    return std::all_of(test.parts.begin() + 1, test.parts.end(), [&](const Expression& label) {
        labels.append(label.is(Kind::Number) ? ruleNumber(label.number) : label.text);
        return label.is(Kind::Number) || label.is(Kind::Text);
    });
}

} // namespace

QString quotedText(QString label) {
    return '"' + label.replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

QString ruleNumber(double value) {
    if (std::isinf(value)) {
        return value > 0 ? "Inf" : "-Inf";
    }
    return QString::number(value + 0.0, std::abs(value) < 1e15 ? 'f' : 'g', QLocale::FloatingPointShortest);
}

QString Limit::text() const {
    return (number ? ruleNumber(*number) : name.isEmpty() ? QString() : quotedName(name)) + factor;
}

QString BandForm::defaultName() const {
    return isRatio() ? numerator + "_per_" + denominator : numerator;
}

QString BandForm::text() const {
    const QString subject =
        quotedName(numerator) + (isRatio() && !linear ? " / " + quotedName(denominator) : "");
    const auto side = [&](const Limit& limit) {
        if (!linear) {
            return limit.text();
        }
        return (limit.text() == "1" ? QString() : limit.text() + " * ") + quotedName(denominator);
    };
    if (!upper) {
        const Limit limit = lower.value_or(Limit::of(-INFINITY));
        return subject + (limit.strict ? " > " : " >= ") + side(limit);
    }
    return (lower ? side(*lower) + (lower->strict ? " < " : " <= ") : QString()) + subject +
           (upper->strict ? " < " : " <= ") + side(*upper);
}

QString BalanceForm::text() const {
    QString sum;
    for (const Part& part : parts) {
        const double size = std::abs(part.coefficient);
        sum += sum.isEmpty() ? (part.coefficient < 0 ? "-" : "") : part.coefficient < 0 ? " - " : " + ";
        sum += (size == 1 ? QString() : ruleNumber(size) + " * ") + quotedName(part.item);
    }
    return quotedName(total) + " == " + sum;
}

QString RuleScope::text() const {
    QStringList tests;
    for (auto [column, chosen] : labels) {
        std::ranges::transform(chosen, chosen.begin(), quotedText);
        tests.append(quotedName(column) +
                     (chosen.size() == 1 ? " == " + chosen.front() : " %in% c(" + chosen.join(", ") + ')'));
    }
    return tests.join(" & ");
}

std::optional<BandForm> bandOf(const Rule& rule, const QStringList& items) {
    if (!rule.body.is(Kind::Compare) || rule.body.parts.size() > 3) {
        return {};
    }
    if (rule.body.parts.size() == 3) {
        return bandAround(rule, 1, items);
    }
    const auto form = bandAround(rule, 0, items);
    return form ? form : bandAround(rule, 1, items);
}

std::optional<BalanceForm> balanceOf(const Rule& rule, const QStringList& items) {
    if (rule.body.comparisons != std::vector{Comparison::Equal}) {
        return {};
    }
    const int at = isItem(rule.body.parts[0], items) ? 0 : 1;
    BalanceForm form{rule.body.parts[at].text};
    return isItem(rule.body.parts[at], items) && addParts(rule.body.parts[1 - at], 1, items, form)
               ? std::optional(form)
               : std::nullopt;
}

std::optional<RuleScope> scopeOf(const Rule& rule) {
    RuleScope scope;
    return !rule.condition || addLabels(*rule.condition, scope) ? std::optional(scope) : std::nullopt;
}

} // namespace semblance
