#pragma once

#include "core/table/column.h"

#include <optional>
#include <string_view>

// What the text of one cell of a file means. All text here is UTF-8.

namespace semblance {

/// From here on, a double does not hold every whole number of that many digits.
inline constexpr double leastInexact = 1e15;
inline constexpr std::size_t exactDigits = 15;

/// Starts a cell that a spreadsheet stores as a number, whose point is a decimal point in any locale.
inline constexpr char typedNumberMark = '\x01';

enum class CellKind : std::uint8_t {
    Gap,
    Number,
    Code, ///< digits that a number would not preserve: 01001, or more than 15 of them
    Word,
};

/// What the spelling of a number says about the decimal mark of its file.
enum class MarkHint : std::uint8_t {
    None,
    Point,          ///< 1.5 or 1,234,567
    Comma,          ///< 1,5 or 1.234.567
    AmbiguousPoint, ///< 1.234
    AmbiguousComma, ///< 1,234
};

struct CellReading {
    CellKind kind = CellKind::Word;
    MarkHint hint = MarkHint::None;
    bool plain = false; ///< `numberText(value)` is this very text
    double value = gap;
};

/// What `readCell` does with all but a plain count.
CellReading readOtherCell(std::string_view text, char decimalMark);

/// Reads thousands separators, currency signs and (123) for a loss. `decimalMark` settles only the
/// ambiguous spellings: whether the others agree with it is for the caller to judge from the hint.
inline CellReading readCell(std::string_view text, char decimalMark) {
    // Most cells are counts, which are worth no call.
    std::uint64_t count = 0;
    bool isCount = !text.empty() && text.size() <= exactDigits && (text.front() != '0' || text.size() == 1);
    for (const char letter : text.substr(0, exactDigits)) {
        const auto digit = static_cast<unsigned char>(letter - '0');
        isCount &= digit < 10;
        count = count * 10 + digit;
    }
    return isCount ? CellReading{CellKind::Number, MarkHint::None, true,
                                 static_cast<double>(static_cast<std::int64_t>(count))}
                   : readOtherCell(text, decimalMark);
}

/// For text that is turned into numbers apart from its file. Empty for a word, and for 1,234 with no
/// `decimalMark` to settle it.
std::optional<double> numberOfText(std::string_view text, std::optional<char> decimalMark);

/// Without spaces, tabs and no-break spaces at either end.
std::string_view trimmedCell(std::string_view text);

/// NA and those other spellings of a gap that are no plausible label either.
bool spellsMissingText(std::string_view text);

/// Whether a spreadsheet would run the text as a formula, once any leading apostrophes are gone.
bool looksLikeFormula(std::string_view text);

/// Appends the shortest plain decimal that reads back as `value`; nothing for a gap.
void appendNumber(std::string& text, double value);

/// A text column from labels that need not be distinct. An empty label is a gap.
Column mergedColumn(const QString& name, std::vector<std::int32_t> codes, const QStringList& labels);

} // namespace semblance
