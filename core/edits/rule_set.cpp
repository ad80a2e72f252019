#include "core/edits/rule_set.h"

#include "core/base/tr.h"
#include "core/edits/tokens.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>

namespace semblance {
namespace {

using Kind = Expression::Kind;

/// Recursive descent over one line, with the precedence of R.
class Parser {
public:
    Parser(std::vector<Token> tokens, int line) : m_tokens(std::move(tokens)), m_line(line) {}

    void read(Rule& rule) {
        std::vector<Expression> conditions;
        const std::size_t first = m_next + 1;
        while (peek().kind == Token::Kind::Keyword) {
            ++m_next;
            expect(u"(", Tr::tr("The condition after “if” goes in parentheses."));
            conditions.push_back(test(disjunction()));
            close(u")");
        }
        if (conditions.size() == 1) {
            rule.condition = std::move(conditions.front());
        } else if (!conditions.empty()) {
            rule.condition = node(Kind::And, first, std::move(conditions));
        }
        const bool braced = accept(u"{");
        rule.body = disjunction();
        if (braced) {
            close(u"}");
        }
        if (peek().kind != Token::Kind::End) {
            refuse(Tr::tr("An operator is missing before this, or the name needs backticks."));
        }
        rule.body = test(std::move(rule.body));
    }

private:
    const Token& peek() const { return m_tokens[m_next]; }
    bool at(QStringView symbol) const { return peek().kind == Token::Kind::Symbol && peek().text == symbol; }

    bool accept(QStringView symbol) {
        const bool found = at(symbol);
        m_next += found ? 1 : 0;
        return found;
    }

    /// Refuses the next token, for a more telling reason than `message` if there is one.
    [[noreturn]] void refuse(QString message) const {
        const Token& token = peek();
        if (token.kind == Token::Kind::Invalid) {
            message = token.text;
        } else if (at(u",")) {
            message = Tr::tr("Write numbers with a decimal point and no separators, and one rule a line.");
        } else if (at(u";")) {
            message = Tr::tr("Write one rule a line.");
        } else if (at(u")") && m_depth == 0) {
            message = Tr::tr("This parenthesis closes nothing.");
        } else if (token.kind == Token::Kind::Name &&
                   QStringList{"and", "or", "else"}.contains(token.text, Qt::CaseInsensitive)) {
            message = Tr::tr("Write & for “and”, | for “or”, and a second rule for “else”.");
        }
        throw RuleError({m_line, token.start + 1, std::max(token.length, 1)}, message);
    }

    void expect(QStringView symbol, const QString& message) {
        if (!accept(symbol)) {
            refuse(message);
        }
    }

    void close(QStringView symbol) { expect(symbol, Tr::tr("A closing “%1” is missing here.").arg(symbol)); }

    void descend() {
        if (++m_depth > mostNesting) {
            refuse(Tr::tr("A rule may nest at most %1 levels deep.").arg(mostNesting));
        }
    }

    TextPosition since(std::size_t first) const {
        const Token& last = m_tokens[m_next - 1];
        return {m_line, m_tokens[first].start + 1, last.start + last.length - m_tokens[first].start};
    }

    Expression node(Kind kind, std::size_t first, std::vector<Expression> parts) const {
        return {.kind = kind, .position = since(first), .parts = std::move(parts)};
    }

    template <typename... Parts>
    Expression operation(Kind kind, std::size_t first, Parts... parts) const {
        std::vector<Expression> list;
        (list.push_back(std::move(parts)), ...);
        return node(kind, first, std::move(list));
    }

    static Expression test(Expression expression) {
        if (!expression.isTest()) {
            throw RuleError(expression.position,
                            Tr::tr("This must be compared with something, by <=, >= or ==."));
        }
        return expression;
    }

    static Expression value(Expression expression) {
        if (expression.isTest()) {
            throw RuleError(expression.position, Tr::tr("A comparison cannot be used as a number."));
        }
        return expression;
    }

    Expression junction(Kind kind, QStringView symbol, Expression (Parser::*operand)()) {
        const std::size_t first = m_next;
        Expression left = (this->*operand)();
        if (!at(symbol)) {
            return left;
        }
        std::vector<Expression> parts;
        parts.push_back(test(std::move(left)));
        while (accept(symbol)) {
            parts.push_back(test((this->*operand)()));
        }
        return node(kind, first, std::move(parts));
    }

    Expression disjunction() { return junction(Kind::Or, u"|", &Parser::conjunction); }
    Expression conjunction() { return junction(Kind::And, u"&", &Parser::negation); }

    Expression negation() {
        const std::size_t first = m_next;
        if (!accept(u"!")) {
            return chain();
        }
        descend();
        Expression inner = test(negation());
        --m_depth;
        return operation(Kind::Not, first, std::move(inner));
    }

    std::optional<Comparison> comparison() {
        static constexpr std::array<QStringView, 6> symbols{u"<", u"<=", u"==", u"!=", u">=", u">"};
        for (std::size_t index = 0; index < symbols.size(); ++index) {
            if (accept(symbols[index])) {
                return static_cast<Comparison>(index);
            }
        }
        return {};
    }

    Expression chain() {
        const std::size_t first = m_next;
        std::vector<Expression> parts;
        parts.push_back(sum());
        if (accept(u"%in%")) {
            parts.front() = value(std::move(parts.front()));
            members(parts);
            return node(Kind::In, first, std::move(parts));
        }
        std::vector<Comparison> comparisons;
        while (const auto next = comparison()) {
            comparisons.push_back(*next);
            parts.push_back(value(sum()));
        }
        if (comparisons.empty()) {
            return std::move(parts.front());
        }
        parts.front() = value(std::move(parts.front()));
        Expression result = node(Kind::Compare, first, std::move(parts));
        result.comparisons = std::move(comparisons);
        return result;
    }

    void members(std::vector<Expression>& parts) {
        if (peek().kind == Token::Kind::Name && peek().text == u"c") {
            ++m_next;
        }
        const bool listed = accept(u"(");
        do {
            parts.push_back(value(signedFactor()));
            if (accept(u":")) {
                extendTo(value(signedFactor()), parts);
            }
        } while (listed && accept(u","));
        if (listed) {
            close(u")");
        }
    }

    /// R's `1:3`, whose start is the last of `parts`.
    static void extendTo(const Expression& last, std::vector<Expression>& parts) {
        constexpr int longest = 1000;
        Expression next = parts.back();
        const double count = std::floor(last.number - next.number);
        if (!next.is(Kind::Number) || !last.is(Kind::Number) || !(count >= 0 && count < longest)) {
            throw RuleError(last.position,
                            Tr::tr("A sequence runs upwards over at most %1 numbers.").arg(longest));
        }
        for (int step = 0; step < count; ++step) {
            next.number += 1;
            parts.push_back(next);
        }
    }

    Expression sum() {
        const std::size_t first = m_next;
        Expression left = product();
        if (!at(u"+") && !at(u"-")) {
            return left;
        }
        std::vector<Expression> parts;
        parts.push_back(value(std::move(left)));
        while (at(u"+") || at(u"-")) {
            const bool minus = at(u"-");
            const std::size_t sign = m_next++;
            Expression part = value(product());
            parts.push_back(minus ? operation(Kind::Negate, sign, std::move(part)) : std::move(part));
        }
        return node(Kind::Sum, first, std::move(parts));
    }

    Expression product() {
        const std::size_t first = m_next;
        const int depth = m_depth;
        Expression left = signedFactor();
        while (at(u"*") || at(u"/")) {
            const Kind kind = at(u"*") ? Kind::Multiply : Kind::Divide;
            descend();
            ++m_next;
            Expression right = value(signedFactor());
            left = operation(kind, first, value(std::move(left)), std::move(right));
        }
        m_depth = depth;
        return left;
    }

    Expression signedFactor() {
        const std::size_t first = m_next;
        const bool minus = accept(u"-");
        if (!minus && !accept(u"+")) {
            return power();
        }
        descend();
        Expression inner = value(signedFactor());
        --m_depth;
        if (inner.is(Kind::Number)) {
            return {.position = since(first), .number = minus ? -inner.number : inner.number};
        }
        return minus ? operation(Kind::Negate, first, std::move(inner)) : std::move(inner);
    }

    Expression power() {
        const std::size_t first = m_next;
        Expression base = primary();
        if (!accept(u"^")) {
            return base;
        }
        descend();
        Expression exponent = value(signedFactor());
        --m_depth;
        return operation(Kind::Power, first, value(std::move(base)), std::move(exponent));
    }

    Expression primary() {
        const std::size_t first = m_next;
        if (accept(u"(")) {
            descend();
            Expression inner = disjunction();
            close(u")");
            --m_depth;
            inner.position = since(first);
            return inner;
        }
        const Token& token = peek();
        if (token.kind != Token::Kind::Number && token.kind != Token::Kind::Text &&
            token.kind != Token::Kind::Name) {
            refuse(Tr::tr("A column name or a number is missing here."));
        }
        ++m_next;
        if (token.kind == Token::Kind::Name && at(u"(")) {
            throw RuleError(since(first),
                            Tr::tr("A rule must be linear in the items, so it cannot use the function %1().")
                                .arg(token.text));
        }
        const Kind kind = token.kind == Token::Kind::Number ? Kind::Number
                          : token.kind == Token::Kind::Text ? Kind::Text
                                                            : Kind::Name;
        return {.kind = kind, .position = since(first), .number = token.number, .text = token.text};
    }

    std::vector<Token> m_tokens;
    int m_line;
    std::size_t m_next = 0;
    int m_depth = 0;
};

void readLine(const QString& line, int number, RuleSet& set) {
    const RuleHead head = readHead(line);
    std::vector<Token> tokens = tokenize(line, head.length);
    Rule rule{.name = head.name, .line = number, .enabled = head.enabled};
    tokens.pop_back();
    if (!tokens.empty() && tokens.back().kind == Token::Kind::Comment) {
        rule.comment = tokens.back().text;
        tokens.pop_back();
    }
    while (!tokens.empty() && tokens.back().kind == Token::Kind::Symbol && tokens.back().text == u";") {
        tokens.pop_back();
    }
    if (tokens.empty() && head.length == 0) {
        return;
    }
    const int end = tokens.empty() ? head.length : tokens.back().start + tokens.back().length;
    tokens.push_back({.start = end});
    rule.column = tokens.front().start + 1;
    rule.text = line.mid(tokens.front().start, end - tokens.front().start);
    try {
        Parser(std::move(tokens), number).read(rule);
        set.rules.push_back(std::move(rule));
    } catch (const RuleError& error) {
        // Switching a line off is how one sets aside a rule that is not finished.
        if (head.enabled) {
            set.problems.push_back(error.problem());
        }
    }
}

} // namespace

QString RuleProblem::located() const {
    return Tr::tr("Rules, line %1, column %2: %3").arg(position.line).arg(position.column).arg(message);
}

QStringList Rule::names() const {
    QStringList all = body.names();
    for (const auto* other : {&condition, &exemption}) {
        if (*other) {
            all += (*other)->names();
        }
    }
    all.removeDuplicates();
    return all;
}

QString Rule::source(const Expression& expression) const {
    return text.mid(expression.position.column - column, expression.position.length);
}

QStringList ruleLines(const QString& text) {
    static const QRegularExpression end(R"(\r\n|[\r\n\x{2028}\x{2029}])");
    return (text.startsWith(QChar::ByteOrderMark) ? text.mid(1) : text).split(end);
}

RuleSet parseRules(const QString& text) {
    RuleSet set;
    int number = 0;
    for (const QString& line : ruleLines(text)) {
        readLine(line, ++number, set);
        if (set.rules.size() + set.problems.size() > mostRules) {
            set.problems.insert(set.problems.begin(), {{number, 1, static_cast<int>(line.size())},
                                                       Tr::tr("A rule set may hold at most 10,000 rules.")});
            break;
        }
    }
    return set;
}

QString quotedName(const QString& name) {
    const Token first = tokenize(name).front();
    if (first.kind == Token::Kind::Name && first.text == name &&
        name.compare(u"off", Qt::CaseInsensitive) != 0) {
        return name;
    }
    return '`' + QString(name).replace('\\', "\\\\").replace('`', "\\`") + '`';
}

} // namespace semblance
