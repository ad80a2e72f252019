#include "core/formats/cell_text.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <string>

namespace semblance {
namespace {

using namespace std::string_view_literals;

constexpr std::array spaces{" "sv, "\t"sv, "\u00A0"sv, "\u202F"sv, "\u2009"sv};
constexpr std::array groupers{" "sv, "'"sv, "\u2019"sv, "\u00A0"sv, "\u202F"sv, "\u2009"sv};
constexpr std::array minuses{"-"sv, "\u2212"sv, "\u2013"sv};
constexpr std::array currencies{"$"sv,   "€"sv,  "£"sv,   "¥"sv,   "₹"sv,   "₩"sv,
                                "US$"sv, "R$"sv, "USD"sv, "EUR"sv, "GBP"sv, "CHF"sv};
constexpr std::array missingTexts{"NA"sv, "N/A"sv, "n/a"sv, "#N/A"sv, "<NA>"sv, "NULL"sv, "NaN"sv, "."sv};
constexpr std::array missingNumbers{"na"sv, "n.a."sv, "N.A."sv, "nan"sv, "null"sv, "None"sv, ".."sv, "\\N"sv};

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

// Both try one byte first, since every word in a file comes this way many times.
bool dropPrefix(std::string_view& text, std::span<const std::string_view> prefixes) {
    const auto found = std::ranges::find_if(
        prefixes, [&](auto prefix) { return text.starts_with(prefix.front()) && text.starts_with(prefix); });
    text.remove_prefix(found == prefixes.end() ? 0 : found->size());
    return found != prefixes.end();
}

bool dropSuffix(std::string_view& text, std::span<const std::string_view> suffixes) {
    const auto found = std::ranges::find_if(
        suffixes, [&](auto suffix) { return text.ends_with(suffix.back()) && text.ends_with(suffix); });
    text.remove_suffix(found == suffixes.end() ? 0 : found->size());
    return found != suffixes.end();
}

std::size_t leadingDigits(std::string_view text) {
    return std::ranges::find_if_not(text, isDigit) - text.begin();
}

std::optional<double> toDouble(std::string_view text, char mark = '.') {
    double value = 0;
    const char* last = text.data() + text.size();
    const auto result = fast_float::from_chars_advanced(text.data(), last, value,
                                                        fast_float::parse_options(fast_float::general, mark));
    return result.ec == std::errc() && result.ptr == last && std::isfinite(value) ? std::optional(value)
                                                                                  : std::nullopt;
}

/// Takes off one sign and one currency, in any order and on either side. Returns whether it is negative.
bool stripDecoration(std::string_view& text) {
    bool negative = false;
    bool sign = false;
    bool currency = false;
    for (int round = 0; round < 2; ++round) {
        currency = currency || dropPrefix(text, currencies) || dropSuffix(text, currencies);
        text = trimmedCell(text);
        if (!sign && text.size() > 2 && text.front() == '(' && text.back() == ')') {
            text = text.substr(1, text.size() - 2);
            sign = negative = true;
        } else if (!sign && (dropPrefix(text, minuses) || dropSuffix(text, minuses))) {
            sign = negative = true;
        } else if (!sign && text.starts_with('+')) {
            text.remove_prefix(1);
            sign = true;
        }
        text = trimmedCell(text);
    }
    return negative;
}

/// The value of an unsigned number whose decimal mark is `mark`, and whose thousands may be grouped.
std::optional<double> groupedValue(std::string_view text, char mark) {
    const std::array other{mark == '.' ? ","sv : "."sv};
    std::size_t group = leadingDigits(text);
    if (group == 0 && !text.starts_with(mark)) {
        return {};
    }
    std::string digits(text.substr(0, group));
    text.remove_prefix(group);
    bool grouped = false;
    while (dropPrefix(text, other) || dropPrefix(text, groupers)) {
        const std::size_t next = leadingDigits(text);
        // Groups of two before the last are the Indian way: 12,34,567.
        if (group > 3 || digits.starts_with('0') || (next != 3 && (next != 2 || group > 2 || mark != '.'))) {
            return {};
        }
        digits += text.substr(0, next);
        text.remove_prefix(next);
        group = next;
        grouped = true;
    }
    if (grouped && group != 3) {
        return {};
    }
    return toDouble(digits.append(text), mark);
}

CellReading readDecorated(std::string_view text, char decimalMark) {
    if (text.starts_with(typedNumberMark)) {
        const std::optional<double> value = toDouble(text.substr(1));
        return value ? CellReading{CellKind::Number, MarkHint::None, true, *value} : CellReading{};
    }
    if (text.empty() || spellsMissingText(text) || std::ranges::contains(missingNumbers, text)) {
        return {.kind = CellKind::Gap};
    }
    // Only a currency can put a letter before a number.
    if (std::string_view rest = text;
        text.front() >= 'A' && text.front() <= 'z' && !dropPrefix(rest, currencies)) {
        return {};
    }
    const double sign = stripDecoration(text) ? -1 : 1;
    const std::optional<double> point = groupedValue(text, '.');
    const std::optional<double> comma = groupedValue(text, ',');
    if (!point && !comma) {
        return {};
    }
    MarkHint hint = point ? MarkHint::Point : MarkHint::Comma;
    if (point && comma) {
        hint = *point == *comma  ? MarkHint::None
               : *point < *comma ? MarkHint::AmbiguousPoint
                                 : MarkHint::AmbiguousComma;
    }
    const bool padded = text.starts_with('0') && leadingDigits(text) > 1;
    const double value = point && (decimalMark == '.' || !comma) ? *point : *comma;
    return {padded ? CellKind::Code : CellKind::Number, hint, false, sign * value + 0.0};
}

} // namespace

CellReading readOtherCell(std::string_view text, char decimalMark) {
    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    const std::size_t length = leadingDigits(digits);
    if (length == 0) {
        return readDecorated(text, decimalMark);
    }
    const bool padded = length > 1 && digits[0] == '0';
    if (length == digits.size()) {
        const std::optional<double> value = toDouble(text);
        const CellKind kind = padded || length > exactDigits ? CellKind::Code : CellKind::Number;
        return value
                   ? CellReading{kind, MarkHint::None, kind == CellKind::Number && *value != 0, *value + 0.0}
                   : CellReading{};
    }
    const std::size_t decimals = digits.size() - length - 1;
    if (digits[length] != decimalMark || padded || decimals == 0 ||
        leadingDigits(digits.substr(length + 1)) != decimals) {
        return readDecorated(text, decimalMark);
    }
    const std::optional<double> value = toDouble(text, decimalMark);
    if (!value) {
        return {};
    }
    const bool ambiguous = decimals == 3 && length <= 3 && digits[0] != '0';
    if (decimalMark == ',') {
        return {CellKind::Number, ambiguous ? MarkHint::AmbiguousComma : MarkHint::Comma, false,
                *value + 0.0};
    }
    const bool plain = text.back() != '0' && length + decimals <= exactDigits;
    return {CellKind::Number, ambiguous ? MarkHint::AmbiguousPoint : MarkHint::Point, plain, *value + 0.0};
}

std::optional<double> numberOfText(std::string_view text, std::optional<char> decimalMark) {
    const CellReading cell = readCell(text, decimalMark.value_or('.'));
    const bool isInDoubt = cell.hint == MarkHint::AmbiguousComma && !decimalMark;
    return cell.kind == CellKind::Word || isInDoubt ? std::nullopt : std::optional(cell.value);
}

std::string_view trimmedCell(std::string_view text) {
    const auto visible = [](char c) { return c > ' ' && c < '\x7f'; };
    while (!text.empty() && !visible(text.front()) && dropPrefix(text, spaces)) {
    }
    while (!text.empty() && !visible(text.back()) && dropSuffix(text, spaces)) {
    }
    return text;
}

bool spellsMissingText(std::string_view text) {
    return std::ranges::contains(missingTexts, text);
}

bool looksLikeFormula(std::string_view text) {
    const std::size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos && "=+-@\t\r"sv.find(text[first]) != std::string_view::npos &&
           !readCell(text, '.').plain;
}

void appendNumber(std::string& text, double value) {
    // The longest plain decimal is that of the smallest double.
    std::array<char, 340> buffer;
    char* const first = buffer.data();
    char* const last = first + buffer.size();
    if (std::abs(value) < leastInexact && value == static_cast<double>(static_cast<std::int64_t>(value))) {
        text.append(first, std::to_chars(first, last, static_cast<std::int64_t>(value)).ptr);
    } else if (!isGap(value)) {
        text.append(first, std::to_chars(first, last, value, std::chars_format::fixed).ptr);
    }
}

Column mergedColumn(const QString& name, std::vector<std::int32_t> codes, const QStringList& labels) {
    const Column distinct = Column::fromTexts(name, labels);
    for (std::int32_t& code : codes) {
        code = code == Column::noLabel ? code : distinct.codes()[code];
    }
    return {name, std::move(codes), distinct.labels()};
}

} // namespace semblance
