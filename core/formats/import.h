#pragma once

#include "core/base/error.h"
#include "core/base/task.h"
#include "core/table/table.h"

#include <map>

namespace semblance {

inline constexpr std::size_t recordLimit = 20'000'000;
inline constexpr std::size_t columnLimit = 2'000;

/// What SAS, Stata and SPSS files say about a column besides its values.
struct ColumnLabels {
    QString description;
    std::map<QString, QString> values; ///< labels by code; a numeric code is spelled by `numberText`
    std::vector<double> missingCodes;  ///< values of the column that say why there is no answer; ascending

    bool operator==(const ColumnLabels&) const = default;
};

/// By column name.
using Codebook = std::map<QString, ColumnLabels>;

/// What `first` says of a column, and whatever else `second` says.
Codebook mergedCodebook(const Codebook& first, Codebook second);

enum class DateOrder : std::uint8_t { DayFirst, MonthFirst };

/// Choices that are otherwise made from the file itself. Those that a format has no use for are ignored.
struct ImportOptions {
    std::optional<char> separator;
    std::optional<char> decimalMark;
    std::map<QString, ColumnType> types; ///< a column declared as text keeps every cell as it is spelled
    QString encoding;                    ///< such as windows-1252; empty: UTF-8, or what the file says
    std::optional<int> headerLine;       ///< from 1
    QStringList missing;                 ///< further spellings of a gap
    /// Columns of ids or codes, which are numbers only if every cell would be written back as it was read.
    /// They follow from the roles, so a plan does not store them.
    QStringList codes;
    QString sheet; ///< its name, or its number from 1; empty: the first that is shown and holds anything
    std::optional<DateOrder> dateOrder;
    bool valueLabels = true;       ///< a category is read as its label, not as its code
    bool keepMissingCodes = false; ///< special missing codes are read as values, not as gaps

    bool operator==(const ImportOptions&) const = default;
};

struct Imported {
    Table table;
    char separator = ',';
    char decimalMark = '.';
    QStringList notes; ///< an account of anything that was not read as data
    QString sheet;
    Codebook codebook;
};

/// Nothing in a file says whether its 1,234 has decimals. `ImportOptions::decimalMark` settles it.
class AmbiguousNumbers : public Error {
public:
    using Error::Error;
};

/// Throws an Error that names `source` and the limit that it passes.
void requireWithinLimits(const QString& source, std::size_t records, std::size_t columns);

/// The type that the options give each of the columns. Throws an Error if they name another column.
std::vector<std::optional<ColumnType>> declaredTypes(const ImportOptions& options, const QStringList& names,
                                                     const QString& source);

} // namespace semblance
