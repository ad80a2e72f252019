#include "core/edits/reporter_edits.h"

#include "core/edits/rule_forms.h"
#include "core/edits/rule_text.h"
#include "core/table/unit.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace semblance {
namespace {

/// In the order of `reporterLabels`.
enum class Type : std::uint8_t { Birth, FirstQuarterDeath, LaterDeath };

/// What becomes of a rule for one type.
struct Modification {
    QString body;
    bool kept = true;
};

bool isPlain(const std::optional<Limit>& limit) {
    return limit && limit->number && limit->factor.isEmpty();
}

/// `limit`, moved by a share of the way to `other`; with no other limit, by that share of itself.
Limit movedInwards(Limit limit, const std::optional<Limit>& other, double share, double direction) {
    const bool open = !other || (isPlain(other) && std::isinf(*other->number));
    if (isPlain(limit) && std::isinf(*limit.number)) {
        return limit;
    }
    if (isPlain(limit) && (open || isPlain(other))) {
        const double width = std::abs(*limit.number - (open ? 0 : *other->number));
        limit.number = roundedTo(*limit.number + direction * share * width, 12);
    } else if (open) {
        limit.factor += " * " + QString::number(1 + direction * share);
    } else {
        const QString blend =
            QString("(%1 * %2 + %3 * %4)")
                .arg(QString::number(1 - share), limit.text(), QString::number(share), other->text());
        limit = {{}, {}, blend, limit.strict};
    }
    return limit;
}

class Deriver {
public:
    explicit Deriver(const ReporterScheme& scheme) : m_scheme(scheme), m_quarters(scheme.quarters()) {}

    std::optional<Modification> modify(const Rule& rule, Type type) const {
        const std::optional<BandForm> parent = bandOf(rule, m_scheme.items);
        if (goes(rule, parent, type)) {
            return Modification{rule.source(rule.body), false};
        }
        if (!parent || !parent->isRatio()) {
            return {};
        }
        BandForm form = *parent;
        narrow(form, type);
        prorate(form, type);
        return form == *parent ? std::nullopt : std::optional(Modification{form.text()});
    }

private:
    bool isQuarterOf(const QString& quarter, const QString& annual) const {
        return m_quarters.contains(annual) && m_quarters.at(annual) == quarter;
    }

    bool goes(const Rule& rule, const std::optional<BandForm>& form, Type type) const {
        if (type == Type::FirstQuarterDeath) {
            return form && (isQuarterOf(form->numerator, form->denominator) ||
                            isQuarterOf(form->denominator, form->numerator));
        }
        // A birth may have had no first quarter, but not a negative one.
        const bool allowsZero = form && !form->isRatio() && !form->upper && form->lower == Limit::of(0);
        return type == Type::Birth && !allowsZero &&
               std::ranges::any_of(rule.body.names(),
                                   [&](const QString& name) { return m_scheme.firstQuarter.contains(name); });
    }

    void narrow(BandForm& form, Type type) const {
        const bool above = m_scheme.profit.contains(form.numerator);
        const bool below = m_scheme.profit.contains(form.denominator);
        // Payroll is the annual item whose first quarter is also reported.
        const bool raise =
            type == Type::Birth ? above && m_quarters.contains(form.denominator) : above || below;
        const bool lower =
            type == Type::Birth ? below && m_quarters.contains(form.numerator) : above || below;
        const BandForm parent = form;
        const double share = m_scheme.types.narrowing;
        if (raise && form.lower && share > 0) {
            form.lower = movedInwards(*parent.lower, parent.upper, share, 1);
        }
        if (lower && form.upper && share > 0) {
            form.upper = movedInwards(*parent.upper, parent.lower, share, -1);
        }
    }

    /// A death's floor is prorated with its ceiling: a full year's floor would fail correct reports, and
    /// after a few months lie above the ceiling.
    void prorate(BandForm& form, Type type) const {
        const bool flowAbove = m_scheme.flows.contains(form.numerator);
        if (m_scheme.months.isEmpty() || flowAbove == m_scheme.flows.contains(form.denominator)) {
            return;
        }
        const QString months = quotedName(m_scheme.months);
        const auto scale = [&](std::optional<Limit>& limit) {
            if (limit && limit->number != 0.0) {
                limit->factor += flowAbove ? " * " + months + " / 12" : " * 12 / " + months;
            }
        };
        scale(flowAbove ? form.lower : form.upper);
        if (type != Type::Birth) {
            scale(flowAbove ? form.upper : form.lower);
        }
    }

    const ReporterScheme& m_scheme;
    std::map<QString, QString> m_quarters;
};

Rule derivedRule(const RuleDraft& draft, int line) {
    const RuleSet read = parseRules(draft.line());
    if (read.rules.empty()) {
        throw RuleError({line, 1, 1}, read.problems.empty() ? draft.line() : read.problems.front().message);
    }
    Rule rule = read.rules.front();
    rule.line = line;
    rule.derived = true;
    return rule;
}

QString typeCondition(const ReporterScheme& scheme, const QStringList& labels) {
    return RuleScope{{{scheme.reporter, labels}}}.text();
}

/// Appends the derived edits of the last rule of `result`. The rules that override some are noted instead.
void deriveLast(std::vector<Rule>& result, const QString& name, const ReporterScheme& scheme,
                const QStringList& written, std::map<QString, int>& overrides) {
    const int index = static_cast<int>(result.size()) - 1;
    const Rule parent = result.back();
    QStringList exempt;
    for (std::size_t type = 0; type < reporterLabels.size(); ++type) {
        const QStringList& labels = scheme.types.*reporterLabels[type].second;
        const QString derivedName = name + '.' + reporterLabels[type].first;
        const auto modification = Deriver(scheme).modify(parent, static_cast<Type>(type));
        if (labels.isEmpty() || (!modification && !written.contains(derivedName))) {
            continue;
        }
        exempt += labels;
        if (written.contains(derivedName)) {
            overrides[derivedName] = index;
            continue;
        }
        QString condition = RuleDraft::of(parent).condition;
        if (parent.condition) {
            condition =
                " & " + (parent.condition->is(Expression::Kind::Or) ? '(' + condition + ')' : condition);
        }
        result.push_back(derivedRule(
            {derivedName, typeCondition(scheme, labels) + condition, modification->body, modification->kept},
            parent.line));
        result.back().parent = index;
    }
    if (!exempt.isEmpty()) {
        result[index].exemption = derivedRule({.body = typeCondition(scheme, exempt)}, parent.line).body;
    }
}

} // namespace

std::map<QString, QString> ReporterScheme::quarters() const {
    if (!types.firstQuarterOf.empty()) {
        return types.firstQuarterOf;
    }
    std::map<QString, QString> pairs;
    for (const QString& quarter : firstQuarter) {
        QString annual;
        for (const QString& flow : flows) {
            if (flow != quarter && flow.size() > annual.size() &&
                quarter.contains(flow, Qt::CaseInsensitive)) {
                annual = flow;
            }
        }
        if (!annual.isEmpty()) {
            pairs.emplace(annual, quarter);
        }
    }
    return pairs;
}

RuleSet withReporterEdits(RuleSet rules, const ReporterScheme& scheme) {
    if (scheme.reporter.isEmpty()) {
        return rules;
    }
    auto written = rules.rules | std::views::transform(&Rule::name) | std::ranges::to<QStringList>();
    QStringList bases;
    std::map<QString, int> overrides;
    int lastLine = 0;
    for (Rule& original : std::exchange(rules.rules, {})) {
        const Rule& rule = rules.rules.emplace_back(std::move(original));
        lastLine = rule.line;
        // A rule that names the reporter type is already meant for the types that it names.
        if (rule.names().contains(scheme.reporter)) {
            continue;
        }
        const auto form = bandOf(rule, scheme.items);
        const QString unnamed = form ? form->defaultName() : rule.body.names().value(0, "rule");
        bases.append(unusedName(rule.name.isEmpty() ? unnamed : rule.name, bases));
        if (rule.enabled) {
            deriveLast(rules.rules, bases.back(), scheme, written, overrides);
        }
    }
    for (Rule& rule : rules.rules) {
        if (!rule.derived && overrides.contains(rule.name)) {
            rule.parent = overrides[rule.name];
        }
    }
    const QStringList& early = scheme.types.firstQuarterDeaths;
    for (const auto& [annual, quarter] : scheme.quarters()) {
        const QString name = annual + "_in_first_quarter";
        if (!early.isEmpty() && !written.contains(name)) {
            rules.rules.push_back(derivedRule(
                {name, typeCondition(scheme, early), BalanceForm{annual, {{quarter}}}.text()}, lastLine));
        }
    }
    return rules;
}

} // namespace semblance
