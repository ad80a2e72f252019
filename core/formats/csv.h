#pragma once

#include "core/base/error.h"
#include "core/base/task.h"
#include "core/table/table.h"

#include <map>

class QIODevice;

namespace semblance {

inline constexpr std::size_t recordLimit = 20'000'000;
inline constexpr std::size_t columnLimit = 2'000;

/// Choices that are otherwise made from the file itself.
struct CsvOptions {
    std::optional<char> separator;
    std::optional<char> decimalMark;
    std::map<QString, ColumnType> types; ///< a column declared as text keeps every cell as it is spelled
    QString encoding;              ///< such as windows-1252; empty: UTF-8, or what a byte-order mark says
    std::optional<int> headerLine; ///< from 1
    QStringList missing;           ///< further spellings of a gap
    /// Columns of ids or codes, which are numbers only if every cell would be written back as it was read.
    /// They follow from the roles, so a plan does not store them.
    QStringList codes;

    bool operator==(const CsvOptions&) const = default;
};

struct CsvImport {
    Table table;
    char separator = ',';
    char decimalMark = '.';
    QStringList notes; ///< an account of anything that was not read as data
};

/// Nothing in a file says whether its 1,234 has decimals. `CsvOptions::decimalMark` settles it.
class AmbiguousNumbers : public Error {
public:
    using Error::Error;
};

/// Throws an Error that names the line and column of what cannot be read.
/// `mostRecords` reads only the start of the file, for a preview.
CsvImport readCsv(const QString& path, const CsvOptions& options = {}, const Task& task = {},
                  std::optional<std::size_t> mostRecords = {});

/// UTF-8, commas and decimal points. Text that a spreadsheet would run as a formula gets a leading
/// apostrophe, which `readCsv` removes. Throws an Error if the device does not take it all.
void writeCsv(const Table& table, QIODevice& device);

/// The options with which `readCsv` gives back exactly the table that `writeCsv` wrote.
CsvOptions roundTripOptions(const Table& table);

} // namespace semblance
