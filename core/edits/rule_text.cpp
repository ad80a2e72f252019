#include "core/edits/rule_text.h"

#include "core/edits/tokens.h"

#include <algorithm>
#include <ranges>

namespace semblance {
namespace {

/// A line without what makes no difference: spaces, and the spelling of symbols and numbers.
QStringList wordsOf(const Rule& rule) {
    QStringList words{rule.enabled ? "on" : "off"};
    for (const Token& token : tokenize(rule.text)) {
        words.append(token.kind == Token::Kind::Number ? QString::number(token.number, 'g', 17) : token.text);
    }
    return words;
}

} // namespace

RuleDraft RuleDraft::of(const Rule& rule) {
    QStringList conditions;
    if (rule.condition) {
        // The parts of `if (a) if (b)` have no text in common.
        const bool stacked = std::ranges::count(tokenize(rule.text), Token::Kind::Keyword, &Token::kind) > 1;
        for (const Expression& part : stacked ? rule.condition->parts : std::vector{*rule.condition}) {
            conditions.append(stacked ? '(' + rule.source(part) + ')' : rule.source(part));
        }
    }
    return {rule.name, conditions.join(" & "), rule.source(rule.body), rule.enabled};
}

QString RuleDraft::line() const {
    return (enabled ? "" : "off: ") + (name.isEmpty() ? QString() : quotedName(name) + ": ") +
           (condition.isEmpty() ? QString() : "if (" + condition + ") ") + body;
}

QString withRule(const QString& text, const Rule& rule, const RuleDraft& draft) {
    QStringList lines = ruleLines(text);
    if (rule.derived) {
        lines.insert(std::min<qsizetype>(rule.line, lines.size()), draft.line());
    } else {
        QString& line = lines[rule.line - 1];
        const auto indent =
            std::ranges::find_if_not(line, [](QChar letter) { return letter.isSpace(); }) - line.begin();
        line = line.left(indent) + draft.line() + line.mid(rule.column - 1 + rule.text.size());
    }
    return lines.join('\n');
}

QString withNewRule(const QString& text, const RuleDraft& draft) {
    QStringList lines = ruleLines(text);
    if (lines.back().isEmpty()) {
        lines.removeLast();
    }
    return (lines << draft.line() << QString()).join('\n');
}

QString withoutLine(const QString& text, int line) {
    QStringList lines = ruleLines(text);
    const std::vector<Token> tokens = tokenize(lines[line - 1], readHead(lines[line - 1]).length);
    if (const auto comment = std::ranges::find(tokens, Token::Kind::Comment, &Token::kind);
        comment != tokens.end()) {
        lines[line - 1] = comment->text;
    } else {
        lines.removeAt(line - 1);
    }
    return lines.join('\n');
}

QString unusedName(const QString& wanted, const QStringList& taken) {
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number) {
        name = wanted + '_' + QString::number(number);
    }
    return name;
}

std::vector<RuleDifference> compareRules(const QString& before, const QString& after) {
    std::vector<Rule> old = parseRules(before).rules;
    std::vector<Rule> changed;
    auto oldWords = old | std::views::transform(wordsOf) | std::ranges::to<std::vector<QStringList>>();
    for (const Rule& rule : parseRules(after).rules) {
        if (const auto same = std::ranges::find(oldWords, wordsOf(rule)); same != oldWords.end()) {
            old.erase(old.begin() + (same - oldWords.begin()));
            oldWords.erase(same);
        } else {
            changed.push_back(rule);
        }
    }
    std::vector<RuleDifference> differences;
    for (const Rule& rule : changed) {
        const auto earlier = std::ranges::find_if(old, [&](const Rule& other) {
            return rule.name.isEmpty() || other.name.isEmpty() ? other.names() == rule.names()
                                                               : other.name == rule.name;
        });
        differences.push_back(
            {earlier == old.end() ? QString() : RuleDraft::of(*earlier).line(), RuleDraft::of(rule).line()});
        if (earlier != old.end()) {
            old.erase(earlier);
        }
    }
    for (const Rule& rule : old) {
        differences.push_back({RuleDraft::of(rule).line(), {}});
    }
    return differences;
}

} // namespace semblance
