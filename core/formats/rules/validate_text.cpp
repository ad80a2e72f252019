#include "core/base/tr.h"
#include "core/edits/rule_text.h"
#include "core/edits/tokens.h"
#include "core/formats/rules/foreign_rules.h"

#include <QRegularExpression>

namespace semblance {
namespace {

using Tokens = std::span<const Token>;

/// The most lines that one statement may run over.
constexpr qsizetype longestStatement = 200;

bool is(const Token& token, QStringView text) {
    return token.kind != Token::Kind::Text && token.text == text;
}

int depthChange(const Token& token) {
    return is(token, u"(") || is(token, u"{") ? 1 : is(token, u")") || is(token, u"}") ? -1 : 0;
}

/// The parts between each `separator` that is outside all brackets.
std::vector<Tokens> split(Tokens tokens, QStringView separator) {
    std::vector<Tokens> parts;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        depth += depthChange(tokens[index]);
        if (depth == 0 && is(tokens[index], separator)) {
            parts.push_back(tokens.subspan(start, index - start));
            start = index + 1;
        }
    }
    parts.push_back(tokens.subspan(start));
    return parts;
}

/// The number of tokens up to and with the bracket that closes the first; 0 if there is none.
std::size_t bracketed(Tokens tokens) {
    int depth = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        depth += depthChange(tokens[index]);
        if (depth <= 0) {
            return index > 0 ? index + 1 : 0;
        }
    }
    return 0;
}

Tokens unwrapped(Tokens tokens) {
    while (!tokens.empty() && bracketed(tokens) == tokens.size()) {
        tokens = tokens.subspan(1, tokens.size() - 2);
    }
    return tokens;
}

/// What stands in the parentheses, if the tokens are one call of `function`.
std::optional<Tokens> callOf(Tokens tokens, QStringView function) {
    if (tokens.size() < 3 || !is(tokens.front(), function) ||
        bracketed(tokens.subspan(1)) != tokens.size() - 1) {
        return {};
    }
    return tokens.subspan(2, tokens.size() - 3);
}

/// On one line, without comments, and with R's 5L and %vin% respelled.
QString oneLine(const QString& expression) {
    static const QRegularExpression respelled(
        R"(("[^"]*"|'[^']*'|`[^`]*`)(*SKIP)(*FAIL)|(?<![\w.])(\d+)L\b|(%)v(?=in%))");
    QStringList lines;
    for (const QString& line : ruleLines(expression)) {
        const std::vector<Token> tokens = tokenize(line);
        const auto comment = std::ranges::find(tokens, Token::Kind::Comment, &Token::kind);
        lines.append((comment == tokens.end() ? line : line.left(comment->start)).trimmed());
    }
    return lines.join(' ').trimmed().replace(respelled, "\\2\\3");
}

class Translator {
public:
    explicit Translator(QString line) : m_line(std::move(line)), m_tokens(tokenize(m_line)) {
        m_tokens.pop_back();
    }

    /// None if it nests too deeply.
    std::vector<RuleDraft> rules() {
        int depth = 0;
        if (std::ranges::none_of(
                m_tokens, [&](const Token& token) { return (depth += depthChange(token)) > mostNesting; })) {
            add({}, m_tokens, 0);
        }
        return std::move(m_rules);
    }

private:
    QString textOf(Tokens tokens) const {
        return tokens.empty() ? QString()
                              : m_line.mid(tokens.front().start,
                                           tokens.back().start + tokens.back().length - tokens.front().start);
    }

    static bool checksForm(Tokens tokens) {
        static const QRegularExpression function(
            R"(^(is\.(numeric|integer|double|character|factor|logical|finite)|(is|all)_(unique|complete))$)");
        return !tokens.empty() &&
               ((tokens.front().text.contains(function) && callOf(tokens, tokens.front().text)) ||
                (is(tokens.front(), u"!") && callOf(tokens.subspan(1), u"is.na")));
    }

    /// `in_range(x, min = 0, max = 5)`
    std::optional<QString> range(Tokens arguments) const {
        std::map<QString, QString> named;
        QStringList unnamed;
        for (const Tokens argument : split(arguments, u",")) {
            if (argument.size() > 2 && is(argument[1], u"==")) {
                named[argument[0].text] = textOf(argument.subspan(2));
            } else {
                unnamed.append(textOf(argument));
            }
        }
        for (const char* key : {"x", "min", "max", "strict"}) {
            if (!named.contains(key)) {
                named[key] = unnamed.isEmpty() ? QString() : unnamed.takeFirst();
            }
        }
        const QString less = named["strict"].startsWith('T') ? " < " : " <= ";
        return named.size() == 4 ? std::optional(named["min"] + less + named["x"] + less + named["max"])
                                 : std::nullopt;
    }

    /// One comparison, or two that are the limits of one band.
    QString comparison(Tokens tokens) const {
        tokens = unwrapped(tokens);
        if (const auto arguments = callOf(tokens, u"in_range")) {
            return range(*arguments).value_or(textOf(tokens));
        }
        if (split(tokens, u"|").size() > 1) {
            return textOf(tokens);
        }
        const std::vector<Tokens> both = split(tokens, u"&");
        for (const QStringView less : {QStringView(u"<="), QStringView(u"<")}) {
            const std::vector<Tokens> sides = split(tokens, less);
            if (const auto inner =
                    both.size() == 1 && sides.size() == 2 ? callOf(sides[0], u"abs") : std::nullopt) {
                const QString limit = sides[1].size() > 1 ? '(' + textOf(sides[1]) + ')' : textOf(sides[1]);
                return QString("-%1 %2 %3 %2 %1").arg(limit, less, textOf(*inner));
            }
        }
        if (both.size() == 2) {
            const std::vector<Tokens> lower = split(both[0], u">=");
            const std::vector<Tokens> upper = split(both[1], u"<=");
            if (lower.size() == 2 && upper.size() == 2 && textOf(lower[0]) == textOf(upper[0]) &&
                !textOf(lower[0]).startsWith('!')) {
                return textOf(lower[1]) + " <= " + textOf(lower[0]) + " <= " + textOf(upper[1]);
            }
        }
        return textOf(tokens);
    }

    QString negation(Tokens tokens) const {
        tokens = unwrapped(tokens);
        const bool negated = !tokens.empty() && is(tokens.front(), u"!") && split(tokens, u"&").size() == 1 &&
                             split(tokens, u"|").size() == 1;
        return negated ? comparison(tokens.subspan(1)) : "!(" + comparison(tokens) + ')';
    }

    static QString joined(const QString& first, const QString& second) {
        return first.isEmpty() ? second : QString("(%1) & (%2)").arg(first, second);
    }

    void add(const QString& condition, Tokens tokens, int depth) {
        tokens = unwrapped(tokens);
        const std::size_t test =
            !tokens.empty() && is(tokens.front(), u"if") ? bracketed(tokens.subspan(1)) : 0;
        const std::vector<Tokens> either = split(tokens, u"|");
        if (depth < mostNesting && test > 0) {
            const Tokens rest = tokens.subspan(test + 1);
            const Tokens then = split(rest, u"else").front();
            // An else belongs to the nearest if.
            const bool hasElse = then.size() < rest.size() && !then.empty() && !is(then.front(), u"if");
            add(joined(condition, comparison(tokens.subspan(1, test))), hasElse ? then : rest, depth + 1);
            if (hasElse) {
                add(joined(condition, negation(tokens.subspan(1, test))), rest.subspan(then.size() + 1),
                    depth + 1);
            }
        } else if (depth < mostNesting && either.size() > 1) {
            // "P or Q" says that Q holds wherever P does not.
            add(joined(condition, negation(either.front())), tokens.subspan(either.front().size() + 1),
                depth + 1);
        } else {
            m_rules.push_back(
                {.condition = condition, .body = comparison(tokens), .enabled = !checksForm(tokens)});
        }
    }

    QString m_line;
    std::vector<Token> m_tokens;
    std::vector<RuleDraft> m_rules;
};

/// Whether R would read on into the next line.
bool isOpen(const QString& statement) {
    std::vector<Token> tokens = tokenize(oneLine(statement));
    tokens.pop_back();
    if (tokens.empty()) {
        return false;
    }
    int depth = 0;
    for (const Token& token : tokens) {
        depth += depthChange(token);
    }
    const Token& last = tokens.back();
    return depth > 0 || is(last, u"else") || callOf(tokens, u"if") ||
           (last.kind == Token::Kind::Symbol && depthChange(last) == 0 && !is(last, u";"));
}

bool isOurs(const QString& line) {
    const RuleSet parsed = parseRules(line);
    return parsed.problems.empty() && std::ranges::none_of(parsed.rules, [](const Rule& rule) {
               return rule.enabled && rule.body.is(Expression::Kind::Or);
           });
}

} // namespace

std::optional<QStringList> fromValidateRule(const QString& expression, const QString& name,
                                            QStringList& notes) {
    std::vector<RuleDraft> drafts = Translator(oneLine(expression)).rules();
    QStringList lines;
    QStringList unused;
    for (RuleDraft& draft : drafts) {
        draft.name =
            name.isEmpty() || lines.isEmpty() ? name : name + '_' + QString::number(lines.size() + 1);
        lines.append(draft.line());
        if (!draft.enabled) {
            unused.append(Tr::tr("The rule %1 checks types, gaps or keys, not values, so it is switched off.")
                              .arg(draft.body));
        } else if (parseRules(lines.back()).rules.empty()) {
            return {};
        }
    }
    notes += unused;
    return lines.isEmpty() ? std::nullopt : std::optional(lines);
}

QString fromValidateText(const QString& text, QStringList& notes) {
    // Nothing makes more rules than the limit acceptable.
    if (const RuleSet set = parseRules(text); set.rules.size() + set.problems.size() > mostRules) {
        return text;
    }
    const QStringList lines = ruleLines(text);
    QStringList result;
    for (qsizetype index = 0; index < lines.size();) {
        const QString& first = lines[index];
        if (isOurs(first)) {
            result.append(lines[index++]);
            continue;
        }
        const RuleHead head = readHead(first);
        QString statement = first.mid(head.length);
        qsizetype count = 1;
        while (index + count < lines.size() && count < longestStatement && isOpen(statement)) {
            statement += '\n' + lines[index + count++];
        }
        const auto translated = fromValidateRule(statement, head.name, notes);
        // Blank lines keep the numbers of the lines below, by which messages name them.
        result += translated ? *translated +
                                   QStringList(std::max<qsizetype>(0, count - translated->size()), QString())
                             : lines.mid(index, count);
        index += count;
    }
    return result.join('\n');
}

} // namespace semblance
