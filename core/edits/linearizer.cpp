#include "core/edits/linearizer.h"

#include "core/base/nearest_name.h"
#include "core/base/tr.h"
#include "core/edits/holds.h"

#include <algorithm>

namespace semblance {
namespace {

using Kind = Expression::Kind;

/// Terms stay even when they cancel, so that whether a rule is linear never depends on the data.
struct Linear {
    std::vector<Term> terms;
    double constant = 0;

    void add(const Linear& other, double factor) {
        constant += other.constant == 0 && std::isinf(factor) ? 0 : factor * other.constant;
        for (const Term& term : other.terms) {
            const auto found = std::ranges::find(terms, term.item, &Term::item);
            if (found == terms.end()) {
                terms.push_back({term.item, factor * term.coefficient});
            } else {
                found->coefficient += factor * term.coefficient;
            }
        }
    }

    Linear times(double factor) const {
        Linear result;
        result.add(*this, factor);
        return result;
    }
};

struct Fraction {
    Linear above;
    std::optional<Linear> below;

    bool isConstant() const { return above.terms.empty() && !below; }
};

/// A test as far as the context decides it. It is `guard` if there is one, and else `verdict`.
struct Truth {
    Verdict verdict = Verdict::Pass;
    std::optional<Guard> guard;
    bool undecided = false; ///< a part was unknown, and counts as false

    static Truth known(bool holds) { return {holds ? Verdict::Pass : Verdict::Fail}; }
    static Truth unknown() { return {Verdict::Fail, {}, true}; }
    bool isFalse() const { return !guard && verdict == Verdict::Fail; }
    bool isTrue() const { return !guard && verdict == Verdict::Pass; }
};

Truth join(Guard::Kind kind, std::vector<Truth> parts) {
    const bool all = kind == Guard::Kind::All;
    Guard guard{kind};
    bool undecided = false;
    bool unknownPart = false;
    for (Truth& part : parts) {
        if (all ? part.isFalse() && !part.undecided : part.isTrue()) {
            return Truth::known(!all);
        }
        undecided |= part.undecided;
        unknownPart |= part.isFalse() && part.undecided;
        if (part.guard) {
            guard.parts.push_back(std::move(*part.guard));
        }
    }
    if (guard.parts.empty() || (all && unknownPart)) {
        return undecided ? Truth::unknown() : Truth::known(all);
    }
    return {Verdict::Pass, guard.parts.size() == 1 ? std::move(guard.parts.front()) : std::move(guard),
            undecided};
}

/// `difference` against zero. For Unequal this is the equality to be denied.
Constraint constraintOf(const Linear& difference, Comparison comparison) {
    const bool turned = comparison == Comparison::AtLeast || comparison == Comparison::Greater;
    Linear linear = difference.times(turned ? -1 : 1);
    std::erase_if(linear.terms, [](const Term& term) { return term.coefficient == 0; });
    const Relation relation = comparison == Comparison::Less || comparison == Comparison::Greater
                                  ? Relation::Below
                              : comparison == Comparison::AtMost || turned ? Relation::AtMost
                                                                           : Relation::Equal;
    return {std::move(linear.terms), linear.constant + 0.0, relation};
}

Truth denied(Truth truth) {
    if (truth.guard) {
        truth.guard = Guard{Guard::Kind::Not, {}, {std::move(*truth.guard)}};
        return truth;
    }
    return truth.undecided ? truth : Truth::known(truth.isFalse());
}

} // namespace

class Linearizer::Reader {
public:
    Reader(const Linearizer& owner, std::optional<Row> row) : m_owner(owner), m_row(row) {}

    /// Negations are carried down to the comparisons, so that an unknown one can count as false.
    Truth condition(const Expression& test, bool deny = false) const {
        if (test.is(Kind::Not)) {
            return condition(test.parts.front(), !deny);
        }
        std::vector<Truth> parts;
        if (test.is(Kind::And) || test.is(Kind::Or)) {
            for (const Expression& part : test.parts) {
                parts.push_back(condition(part, deny));
            }
        } else {
            const bool chain = test.is(Kind::Compare);
            for (std::size_t next = 1; next < test.parts.size(); ++next) {
                Truth link =
                    join(Guard::Kind::All, compare(test.parts[chain ? next - 1 : 0],
                                                   chain ? test.comparisons[next - 1] : Comparison::Equal,
                                                   test.parts[next], false));
                parts.push_back(deny ? denied(std::move(link)) : std::move(link));
            }
        }
        const bool all = test.is(Kind::And) || test.is(Kind::Compare);
        return join(all != deny ? Guard::Kind::All : Guard::Kind::Any, std::move(parts));
    }

    /// Appends what must hold for the body of a rule to hold: tests, or decided truths.
    void requirements(const Expression& body, std::vector<Truth>& all) const {
        if (body.is(Kind::And)) {
            for (const Expression& part : body.parts) {
                requirements(part, all);
            }
        } else if (body.is(Kind::Compare) && !std::ranges::contains(body.comparisons, Comparison::Unequal)) {
            for (std::size_t next = 1; next < body.parts.size(); ++next) {
                std::ranges::move(
                    compare(body.parts[next - 1], body.comparisons[next - 1], body.parts[next], true),
                    std::back_inserter(all));
            }
        } else {
            all.push_back(condition(body));
            if (std::ranges::any_of(body.names(),
                                    [&](const QString& name) { return m_owner.m_itemOf.contains(name); })) {
                throw RuleError(body.position,
                                Tr::tr("This is not a linear rule: !=, !, | and %in% on items work only in a "
                                       "condition, as in if (a != 0) b >= 1."));
            }
        }
    }

private:
    const Column& column(const Expression& name) const {
        if (const Column* found = m_owner.m_context.find(name.text)) {
            return *found;
        }
        const QString nearest = nearestName(name.text, m_owner.m_items.names + m_owner.m_context.names());
        throw RuleError(name.position,
                        nearest.isEmpty()
                            ? Tr::tr("There is no column “%1”.").arg(name.text)
                            : Tr::tr("There is no column “%1”. Did you mean “%2”?").arg(name.text, nearest));
    }

    std::optional<int> itemOf(const Expression& expression) const {
        const auto found = m_owner.m_itemOf.constFind(expression.text);
        return expression.is(Kind::Name) && found != m_owner.m_itemOf.cend() ? std::optional(*found)
                                                                             : std::nullopt;
    }

    bool isTextColumn(const Expression& expression) const {
        return expression.is(Kind::Name) && !itemOf(expression) && !column(expression).isNumber();
    }

    std::optional<QString> textOf(const Expression& expression) const {
        if (expression.is(Kind::Text)) {
            return expression.text;
        }
        const Column& source = column(expression);
        return m_row && !source.isGapAt(*m_row) ? std::optional(source.textAt(*m_row)) : std::nullopt;
    }

    /// A text column against text, or against a number that stands for a code.
    Truth compareText(const Expression& left, Comparison comparison, const Expression& right) const {
        const auto isText = [&](const Expression& side) { return side.is(Kind::Text) || isTextColumn(side); };
        if (isText(left) && isText(right)) {
            const auto a = textOf(left);
            const auto b = textOf(right);
            return a && b ? Truth::known(holds(*a, comparison, *b)) : Truth::unknown();
        }
        const Expression& coded = isText(left) ? left : right;
        const Fraction other = value(isText(left) ? right : left);
        if (!other.isConstant()) {
            refuseText(coded);
        }
        const auto text = textOf(coded);
        if (!text || isGap(other.above.constant)) {
            return Truth::unknown();
        }
        bool isNumber = false;
        const double code = text->toDouble(&isNumber);
        if (!isNumber) {
            return comparison == Comparison::Equal || comparison == Comparison::Unequal
                       ? Truth::known(comparison == Comparison::Unequal)
                       : Truth::unknown();
        }
        return Truth::known(isText(left) ? holds(code, comparison, other.above.constant)
                                         : holds(other.above.constant, comparison, code));
    }

    std::vector<Truth> compare(const Expression& left, Comparison comparison, const Expression& right,
                               bool inBody) const {
        if (isTextColumn(left) || isTextColumn(right)) {
            return {compareText(left, comparison, right)};
        }
        const Fraction a = value(left);
        const Fraction b = value(right);
        const Fraction difference = added(a, b, -1, (a.below ? right : left).position);
        Constraint constraint = constraintOf(difference.above, comparison);
        if (constraint.relation == Relation::Equal && (inBody || constraint.terms.size() > 1)) {
            makeBalance(constraint, left, right);
        }
        Truth truth;
        if (isGap(a.above.constant) || isGap(b.above.constant)) {
            truth = Truth::unknown();
        } else if (std::isinf(a.above.constant) || std::isinf(b.above.constant)) {
            truth = Truth::known(holds(a.above.constant, comparison, b.above.constant));
        } else {
            truth = tested(std::move(constraint), std::abs(a.above.constant) + std::abs(b.above.constant));
            if (comparison == Comparison::Unequal) {
                truth = denied(std::move(truth));
            }
        }
        if (!difference.below) {
            return {std::move(truth)};
        }
        return {std::move(truth), tested(constraintOf(*difference.below, Comparison::AtLeast), 0)};
    }

    static Truth tested(Constraint constraint, double scale) {
        if (!std::isfinite(constraint.constant) || !std::ranges::all_of(constraint.terms, [](Term term) {
                return std::isfinite(term.coefficient);
            })) {
            return Truth::unknown();
        }
        if (constraint.terms.empty()) {
            return {constraint.judge(constraint.constant, scale)};
        }
        return {Verdict::Pass, Guard{Guard::Kind::Test, std::move(constraint)}};
    }

    void makeBalance(Constraint& constraint, const Expression& left, const Expression& right) const {
        for (const Expression* side : {&left, &right}) {
            const auto item = itemOf(*side);
            const auto term = std::ranges::find(constraint.terms, item.value_or(-1), &Term::item);
            if (term != constraint.terms.end()) {
                constraint.total = item;
                constraint.tolerance = m_owner.m_items.units[*item].size() / 2;
                return;
            }
        }
        for (const Term& term : constraint.terms) {
            constraint.tolerance =
                std::max(constraint.tolerance, m_owner.m_items.units[term.item].size() / 2);
        }
    }

    [[noreturn]] static void refuseText(const Expression& name) {
        throw RuleError(
            name.position,
            Tr::tr("The column “%1” holds text, so it cannot be used as a number.").arg(name.text));
    }

    [[noreturn]] static void refuseNonlinear(TextPosition position) {
        throw RuleError(position,
                        Tr::tr("This is not linear in the items. An item may be multiplied only by a "
                               "number or a kept column, and a ratio compared only with those."));
    }

    static Fraction added(Fraction sum, const Fraction& other, double sign, TextPosition position) {
        if (!sum.below && !other.below) {
            sum.above.add(other.above, sign);
            return sum;
        }
        if (other.isConstant()) {
            sum.above.add(*sum.below, sign * other.above.constant);
            return sum;
        }
        if (!sum.isConstant()) {
            refuseNonlinear(position);
        }
        Fraction result{other.above.times(sign), other.below};
        result.above.add(*other.below, sum.above.constant);
        return result;
    }

    Fraction leaf(const Expression& expression) const {
        if (expression.is(Kind::Text)) {
            bool isNumber = false;
            const double code = expression.text.toDouble(&isNumber);
            if (!isNumber) {
                throw RuleError(
                    expression.position,
                    Tr::tr("The text “%1” is used as a number. If it is the name of a column, put "
                           "it in backticks.")
                        .arg(expression.text));
            }
            return {{{}, code}};
        }
        if (const auto item = itemOf(expression)) {
            return {{{{*item, 1}}}};
        }
        const Column& source = column(expression);
        if (!source.isNumber()) {
            refuseText(expression);
        }
        return {{{}, m_row ? source.numbers()[*m_row] : gap}};
    }

    Fraction product(const Expression& expression) const {
        Fraction left = value(expression.parts[0]);
        Fraction right = value(expression.parts[1]);
        if (expression.is(Kind::Multiply) && left.isConstant()) {
            std::swap(left, right);
        }
        const double factor = right.above.constant;
        if (expression.is(Kind::Multiply) && right.isConstant()) {
            return {left.above.times(factor), left.below};
        }
        if (expression.is(Kind::Power) && left.isConstant() && right.isConstant()) {
            return {{{}, std::pow(left.above.constant, factor)}};
        }
        if (expression.is(Kind::Divide) && right.isConstant()) {
            if (factor == 0 && expression.parts[1].names().isEmpty()) {
                throw RuleError(expression.position, Tr::tr("This divides by zero."));
            }
            left.above.constant /= factor;
            for (Term& term : left.above.terms) {
                term.coefficient /= factor;
            }
            return left;
        }
        if (!expression.is(Kind::Divide) || left.below || right.below) {
            refuseNonlinear(expression.position);
        }
        return {left.above, right.above};
    }

    Fraction value(const Expression& expression) const {
        if (expression.is(Kind::Number)) {
            return {{{}, expression.number}};
        }
        if (expression.parts.empty()) {
            return leaf(expression);
        }
        if (!expression.is(Kind::Sum) && !expression.is(Kind::Negate)) {
            return product(expression);
        }
        Fraction sum;
        for (const Expression& part : expression.parts) {
            sum = added(std::move(sum), value(part), expression.is(Kind::Sum) ? 1 : -1, expression.position);
        }
        return sum;
    }

    const Linearizer& m_owner;
    std::optional<Row> m_row;
};

Linearizer::Linearizer(const ItemList& items, Table context) : m_items(items), m_context(std::move(context)) {
    for (int item = 0; item < items.names.size(); ++item) {
        m_itemOf.insert(items.names[item], item);
    }
}

RuleEdits Linearizer::edits(const Rule& rule, int index, std::optional<Row> row) const {
    const Reader reader(*this, row);
    if (rule.exemption && reader.condition(*rule.exemption).isTrue()) {
        return {};
    }
    const Truth applies = rule.condition ? reader.condition(*rule.condition) : Truth::known(true);
    RuleEdits result{{}, applies.undecided};
    std::vector<Truth> required;
    if (!applies.isFalse() || !row) {
        reader.requirements(rule.body, required);
    }
    if (applies.isFalse()) {
        return result;
    }
    for (Truth& truth : required) {
        result.undecided |= truth.undecided;
        if (truth.undecided || truth.isTrue()) {
            continue;
        }
        // With no terms, the constraint 1 <= 0 stands for a test that the context alone fails.
        Edit edit{index, applies.guard, truth.guard ? std::move(truth.guard->test) : Constraint{{}, 1}};
        if (!std::ranges::contains(result.edits, edit)) {
            result.edits.push_back(std::move(edit));
        }
    }
    return result;
}

} // namespace semblance
