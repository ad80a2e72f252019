#include "core/edits/tokens.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <array>
#include <limits>

namespace semblance {
namespace {

struct Spelling {
    QStringView written;
    QStringView plain;
};

// Longest first. Word processors put in the typographic ones.
constexpr auto spellings = std::to_array<Spelling>({
    {u"%in%", u"%in%"}, {u"<=", u"<="}, {u">=", u">="}, {u"==", u"=="}, {u"!=", u"!="}, {u"<>", u"!="},
    {u"&&", u"&"},      {u"||", u"|"},  {u"≤", u"<="},  {u"⩽", u"<="},  {u"≥", u">="},  {u"⩾", u">="},
    {u"≠", u"!="},      {u"=", u"=="},  {u"<", u"<"},   {u">", u">"},   {u"&", u"&"},   {u"|", u"|"},
    {u"!", u"!"},       {u"+", u"+"},   {u"-", u"-"},   {u"−", u"-"},   {u"–", u"-"},   {u"*", u"*"},
    {u"×", u"*"},       {u"·", u"*"},   {u"/", u"/"},   {u"÷", u"/"},   {u"^", u"^"},   {u"(", u"("},
    {u")", u")"},       {u"{", u"{"},   {u"}", u"}"},   {u",", u","},   {u";", u";"},   {u":", u":"},
});

QRegularExpressionMatch matchAt(const QRegularExpression& pattern, const QString& line, int at) {
    return pattern.match(line, at, QRegularExpression::NormalMatch,
                         QRegularExpression::AnchorAtOffsetMatchOption);
}

/// The characters that can close a quotation that `opening` starts; empty if it starts none.
QStringView closersOf(QChar opening) {
    if (opening == u'"' || opening == u'\'' || opening == u'`') {
        return opening == u'"' ? u"\"" : opening == u'`' ? u"`" : u"'";
    }
    if (QStringView(u"“”„").contains(opening)) {
        return u"“”\"";
    }
    return QStringView(u"‘’‚").contains(opening) ? QStringView(u"‘’'") : QStringView();
}

Token readQuoted(const QString& line, int start) {
    const QStringView closers = closersOf(line[start]);
    Token token{.kind = line[start] == u'`' ? Token::Kind::Name : Token::Kind::Text, .start = start};
    for (int at = start + 1; at < line.size(); ++at) {
        if (closers.contains(line[at])) {
            token.length = at + 1 - start;
            return token;
        }
        if (line[at] == u'\\' && at + 1 < line.size() &&
            (line[at + 1] == u'\\' || closers.contains(line[at + 1]))) {
            ++at;
        }
        token.text += line[at];
    }
    return {Token::Kind::Invalid, Tr::tr("This quotation mark is never closed."), 0, start,
            static_cast<int>(line.size()) - start};
}

Token readNumber(const QString& line, const QRegularExpressionMatch& match) {
    static const QRegularExpression tail(R"([\p{L}\p{M}\p{N}_.]+)");
    Token token{Token::Kind::Number, match.captured(), 0, static_cast<int>(match.capturedStart()),
                static_cast<int>(match.capturedLength())};
    bool inRange = false;
    token.number = token.text.toDouble(&inRange);
    if (const auto rest = matchAt(tail, line, token.start + token.length); rest.hasMatch()) {
        token.kind = Token::Kind::Invalid;
        token.length += static_cast<int>(rest.capturedLength());
        token.text = Tr::tr("“%1” is not a number. Write * to multiply, and put a name that starts with a "
                            "digit in backticks.")
                         .arg(token.text + rest.captured());
    } else if (!inRange) {
        token.kind = Token::Kind::Invalid;
        token.text = Tr::tr("The number %1 is out of range.").arg(token.text);
    }
    return token;
}

Token readWord(const QString& word, int start) {
    Token token{Token::Kind::Name, word, 0, start, static_cast<int>(word.size())};
    if (word == u"if") {
        token.kind = Token::Kind::Keyword;
    } else if (word == u"TRUE" || word == u"FALSE") {
        token.kind = Token::Kind::Text;
    } else if (word == u"Inf") {
        token.kind = Token::Kind::Number;
        token.number = std::numeric_limits<double>::infinity();
    }
    return token;
}

Token readToken(const QString& line, int at) {
    static const QRegularExpression number(R"(([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?)");
    static const QRegularExpression word(R"([\p{L}_.][\p{L}\p{M}\p{N}_.]*)");
    const QStringView rest = QStringView(line).mid(at);
    if (rest.front() == u'#') {
        return {Token::Kind::Comment, rest.toString(), 0, at, static_cast<int>(rest.size())};
    }
    if (!closersOf(rest.front()).isEmpty()) {
        return readQuoted(line, at);
    }
    for (const Spelling& spelling : spellings) {
        if (rest.startsWith(spelling.written)) {
            return {Token::Kind::Symbol, spelling.plain.toString(), 0, at,
                    static_cast<int>(spelling.written.size())};
        }
    }
    if (const auto match = matchAt(number, line, at); match.hasMatch()) {
        return readNumber(line, match);
    }
    if (const auto match = matchAt(word, line, at); match.hasMatch()) {
        return readWord(match.captured(), at);
    }
    const int length = rest.front().isHighSurrogate() && rest.size() > 1 ? 2 : 1;
    const QString message =
        rest.front() == QChar::ReplacementCharacter || rest.front().isNull()
            ? Tr::tr("This character cannot be read. Save the rules as UTF-8.")
            : Tr::tr("“%1” has no meaning in a rule. If it is part of a name, put the name in backticks.")
                  .arg(rest.left(length));
    return {Token::Kind::Invalid, message, 0, at, length};
}

} // namespace

std::vector<Token> tokenize(const QString& line, int from) {
    std::vector<Token> tokens;
    int end = from;
    for (int at = from; at < line.size();) {
        if (line[at].isSpace() || line[at].category() == QChar::Other_Format) {
            ++at;
            continue;
        }
        tokens.push_back(readToken(line, at));
        end = at += tokens.back().length;
    }
    tokens.push_back({.start = end});
    return tokens;
}

RuleHead readHead(const QString& line) {
    static const QRegularExpression label(
        R"([\s\p{Z}]*(?:(`(?:[^`\\]|\\.)+`)\s*|([\p{L}\p{N}_.][\p{L}\p{M}\p{N}_. \t-]*)):)");
    RuleHead head;
    for (auto match = matchAt(label, line, 0); match.hasMatch(); match = matchAt(label, line, head.length)) {
        const QString plain = match.captured(2).trimmed();
        if (plain.compare(u"off", Qt::CaseInsensitive) == 0) {
            head.enabled = false;
        } else if (head.name.isEmpty()) {
            head.name = plain.isEmpty() ? readQuoted(match.captured(1), 0).text : plain;
        } else {
            break;
        }
        head.length = static_cast<int>(match.capturedEnd());
    }
    return head;
}

} // namespace semblance
