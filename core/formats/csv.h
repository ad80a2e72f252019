#pragma once

#include "core/base/task.h"
#include "core/table/table.h"

#include <map>

class QIODevice;

namespace semblance {

/// Choices that are otherwise made from the file itself.
struct CsvOptions {
    std::optional<char> separator;
    std::optional<char> decimalMark;
    std::map<QString, ColumnType> types;

    bool operator==(const CsvOptions&) const = default;
};

struct CsvImport {
    Table table;
    char separator = ',';
    char decimalMark = '.';
    QStringList notes; ///< an account of anything that was not read as data
};

/// Throws an Error that names the line and column of what cannot be read.
/// `mostRecords` reads only the start of the file, for a preview.
CsvImport readCsv(const QString& path, const CsvOptions& options = {}, const Task& task = {},
                  std::optional<std::size_t> mostRecords = {});

/// UTF-8, commas and decimal points. Throws an Error if the device does not take it all.
void writeCsv(const Table& table, QIODevice& device);

} // namespace semblance
