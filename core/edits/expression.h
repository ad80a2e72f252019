#pragma once

#include <QStringList>

#include <cstdint>
#include <vector>

namespace semblance {

/// A place in the text of the rules. Lines and columns count from 1.
struct TextPosition {
    int line = 0;
    int column = 0;
    int length = 0;
};

enum class Comparison : std::uint8_t { Less, AtMost, Equal, Unequal, AtLeast, Greater };

/// A part of a rule, as it was written.
struct Expression {
    enum class Kind : std::uint8_t {
        Number,
        Text,
        Name,
        Negate,
        Sum, ///< a subtracted part is a Negate
        Multiply,
        Divide,
        Power,
        Compare, ///< a chain, with one of `comparisons` between each two parts
        In,      ///< the first part equals one of the others
        Not,
        And,
        Or,
    };

    Kind kind = Kind::Number;
    TextPosition position;
    std::vector<Expression> parts;
    std::vector<Comparison> comparisons;
    double number = 0;
    QString text; ///< of a Text or a Name

    bool is(Kind other) const { return kind == other; }
    /// Whether this is true or false, rather than a value.
    bool isTest() const { return kind >= Kind::Compare; }
    /// The distinct names in it, in the order of writing.
    QStringList names() const;
};

} // namespace semblance
