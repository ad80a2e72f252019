#pragma once

#include "core/edits/expression.h"

namespace semblance {

struct Token {
    enum class Kind : std::uint8_t { Number, Text, Name, Keyword, Symbol, Comment, Invalid, End };

    Kind kind = Kind::End;
    /// A symbol in its plain spelling, a name or text without its quotes, or what is wrong with an Invalid.
    QString text;
    double number = 0;
    int start = 0; ///< from 0
    int length = 0;
};

/// The tokens of one line from the character `from` on. The last is always an End.
std::vector<Token> tokenize(const QString& line, int from = 0);

/// What stands before the rule in a line.
struct RuleHead {
    QString name;
    bool enabled = true;
    int length = 0;
};

RuleHead readHead(const QString& line);

} // namespace semblance
