#include "core/edits/bounds_table.h"
#include "core/edits/rule_forms.h"
#include "core/formats/rules/rule_file.h"
#include "core/table/grouping.h"
#include "core/table/unit.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace semblance {
namespace {

using Kind = Expression::Kind;

QString nameInR(const QString& name) {
    static const QRegularExpression plain(
        R"(^(?!(if|else|repeat|while|function|for|in|next|break|TRUE|FALSE|NULL|)"
        R"(Inf|NaN|NA(_\w+_)?)$)[A-Za-z][A-Za-z0-9._]*$)");
    return name.contains(plain) ? name : '`' + QString(name).replace('\\', "\\\\").replace('`', "\\`") + '`';
}

/// Writes expressions as R reads them, with the numbers of one cell in place of bounds.
class Printer {
public:
    enum Strength : std::uint8_t { Or, And, Not, Compare, Sum, Product, Sign, Power, Atom };

    explicit Printer(std::map<QString, double> bounds = {}) : m_bounds(std::move(bounds)) {}

    /// Empty for a test that needs a bound which the cell lacks.
    QString print(const Expression& expression, Strength least = Or) const {
        const auto [text, strength] = printed(expression);
        return strength < least && !text.isEmpty() ? '(' + text + ')' : text;
    }

    bool lacksBound(const Expression& expression) const {
        return std::ranges::any_of(expression.names(), [&](const QString& name) {
            return m_bounds.contains(name) && isGap(m_bounds.at(name));
        });
    }

private:
    using Printed = std::pair<QString, Strength>;

    QString joined(std::span<const Expression> parts, const QString& between, Strength least) const {
        QStringList texts;
        for (const Expression& part : parts) {
            texts.append(print(part, least));
        }
        texts.removeAll(QString());
        return texts.join(between);
    }

    /// R has no chains.
    Printed chain(const Expression& expression) const {
        static const QStringList symbols{" < ", " <= ", " == ", " != ", " >= ", " > "};
        const std::vector<Expression>& parts = expression.parts;
        QStringList links;
        for (std::size_t index = 0; index + 1 < parts.size(); ++index) {
            if (lacksBound(parts[index]) || lacksBound(parts[index + 1])) {
                continue;
            }
            const QString left = print(parts[index], Sum);
            const QString right = print(parts[index + 1], Sum);
            const auto symbol = qsizetype(expression.comparisons[index]);
            const bool turned = index == 0 && parts.size() > 2 && symbol != 2 && symbol != 3;
            links.append(turned ? right + symbols[5 - symbol] + left : left + symbols[symbol] + right);
        }
        return {links.join(" & "), links.size() > 1 ? And : Compare};
    }

    static Printed number(double value) { return {ruleNumber(value), value < 0 ? Sign : Atom}; }

    Printed printed(const Expression& expression) const {
        const std::vector<Expression>& parts = expression.parts;
        switch (expression.kind) {
        case Kind::Number:
            return number(expression.number);
        case Kind::Text:
            return {quotedText(expression.text), Atom};
        case Kind::Name:
            return m_bounds.contains(expression.text) ? number(m_bounds.at(expression.text))
                                                      : Printed(nameInR(expression.text), Atom);
        case Kind::Negate:
            return {'-' + print(parts[0], Power), Sign};
        case Kind::Sum: {
            QString text = print(parts[0], Sum);
            for (const Expression& part : std::span(parts).subspan(1)) {
                text += part.is(Kind::Negate) ? " - " + print(part.parts[0], Product)
                                              : " + " + print(part, Product);
            }
            return {text, Sum};
        }
        case Kind::Multiply:
        case Kind::Divide:
            return {print(parts[0], Product) + (expression.is(Kind::Divide) ? " / " : " * ") +
                        print(parts[1], Sign),
                    Product};
        case Kind::Power:
            return {print(parts[0], Atom) + '^' + print(parts[1], Atom), Power};
        case Kind::Compare:
            return chain(expression);
        case Kind::In:
            return {print(parts[0], Atom) + " %in% c(" + joined(std::span(parts).subspan(1), ", ", Sum) + ')',
                    Compare};
        case Kind::Not:
            return {"!(" + print(parts[0]) + ')', Not};
        default:
            return expression.is(Kind::And) ? Printed(joined(parts, " & ", And), And)
                                            : Printed(joined(parts, " | ", Or), Or);
        }
    }

    std::map<QString, double> m_bounds;
};

/// Empty if nothing is left of the rule.
QString ruleInR(const Rule& rule, const Printer& printer, QStringList conditions) {
    if (rule.condition) {
        if (printer.lacksBound(*rule.condition)) {
            return {};
        }
        conditions.append(printer.print(
            *rule.condition, conditions.isEmpty() && !rule.exemption ? Printer::Or : Printer::And));
    }
    if (rule.exemption) {
        conditions.append("!(" + printer.print(*rule.exemption) + ')');
    }
    const QString body = printer.print(rule.body);
    return body.isEmpty() || conditions.isEmpty() ? body : "if (" + conditions.join(" & ") + ") " + body;
}

/// For each cell of the data, its bounds and the conditions that pick it.
std::vector<std::pair<Printer, QStringList>> cellsOf(const Table& data, const Table& bounds) {
    if (bounds.columnCount() == 0) {
        return {};
    }
    const QStringList keys = boundKeys(bounds, data);
    const std::vector<Row> firstRows = kindsBy(data, keys).firstRows;
    const Table values = boundsOf(bounds, data, firstRows);
    std::vector<std::pair<Printer, QStringList>> cells;
    for (const Row row : firstRows) {
        std::map<QString, double> numbers;
        for (const Column& bound : values.columns()) {
            numbers[bound.name()] = bound.numbers()[cells.size()];
        }
        QStringList conditions;
        for (const QString& key : keys) {
            const Column& column = data.column(key);
            const QString label = column.isNumber() ? column.textAt(row) : quotedText(column.textAt(row));
            conditions.append(column.isGapAt(row) ? "is.na(" + nameInR(key) + ')'
                                                  : nameInR(key) + " == " + label);
        }
        cells.emplace_back(Printer(numbers), conditions);
    }
    return cells;
}

/// Half the finest unit of the totals of balances: validate has one tolerance for all.
std::optional<double> toleranceOf(const RuleSet& rules, const Table& data) {
    std::optional<double> tolerance;
    for (const Rule& rule : rules.rules) {
        const Expression& body = rule.body;
        if (!rule.enabled || body.comparisons != std::vector{Comparison::Equal}) {
            continue;
        }
        const auto alone = std::ranges::find(body.parts, Kind::Name, &Expression::kind);
        if (const Column* total = data.find(alone == body.parts.end() ? body.names().value(0) : alone->text);
            total && total->isNumber()) {
            tolerance = std::min(tolerance.value_or(1), Unit::infer(total->numbers()).size() / 2);
        }
    }
    return tolerance;
}

struct WrittenRule {
    QString expression;
    QString name;
    QString label;
};

std::vector<WrittenRule> writtenRules(const RuleSet& rules, const Table& data, const Table& bounds) {
    const auto cells = cellsOf(data, bounds);
    std::vector<WrittenRule> written;
    QHash<QString, int> uses;
    for (const Rule& rule : rules.rules) {
        const QString name = rule.name.isEmpty() ? QString("rule_%1").arg(rule.line) : rule.name;
        const auto add = [&](const QString& expression) {
            if (rule.enabled && !expression.isEmpty()) {
                const int use = ++uses[name];
                written.push_back({expression, use == 1 ? name : name + '.' + QString::number(use),
                                   rule.comment.mid(1).trimmed()});
            }
        };
        if (std::ranges::any_of(rule.names(),
                                [&](const QString& used) { return bounds.find(used) && !data.find(used); })) {
            for (const auto& [printer, conditions] : cells) {
                add(ruleInR(rule, printer, conditions));
            }
        } else {
            add(ruleInR(rule, Printer(), {}));
        }
    }
    return written;
}

} // namespace

QString validateText(const RuleSet& rules, ValidateForm form, const Table& data, const Table& bounds) {
    if (!rules.problems.empty()) {
        throw RuleError(rules.problems.front());
    }
    QString text;
    if (const std::optional<double> tolerance = toleranceOf(rules, data)) {
        text = "---\noptions:\n  lin.eq.eps: " + numberText(*tolerance) + "\n---\n";
    }
    const std::vector<WrittenRule> written = writtenRules(rules, data, bounds);
    if (form == ValidateForm::Text) {
        for (const WrittenRule& rule : written) {
            text += "# " + rule.name + (rule.label.isEmpty() ? "" : ": " + rule.label) + '\n' +
                    rule.expression + '\n';
        }
        return text;
    }
    YAML::Emitter yaml;
    yaml << YAML::BeginMap << "rules" << YAML::BeginSeq;
    for (const WrittenRule& rule : written) {
        // Quotes keep a name such as "no" from being read as false.
        yaml << YAML::BeginMap << "expr" << YAML::DoubleQuoted << rule.expression.toStdString() << "name"
             << YAML::DoubleQuoted << rule.name.toStdString() << "label" << YAML::DoubleQuoted
             << rule.label.toStdString() << YAML::EndMap;
    }
    yaml << YAML::EndSeq << YAML::EndMap;
    return text + QString::fromUtf8(yaml.c_str()) + '\n';
}

} // namespace semblance
