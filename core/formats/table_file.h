#pragma once

#include "core/formats/import.h"

class QIODevice;

// Tables in every file format: the one way in and the one way out.

namespace semblance {

/// What the suffix of a file says that it is. An unknown suffix means text.
enum class FileKind : std::uint8_t { Text, Workbook, Statistical };

FileKind kindOfFile(const QString& path);

/// `*.csv *.xlsx` and so on: the files that `readTable` reads.
QString tablePatterns();

/// Throws an Error that names the place of what cannot be read. `mostRecords` reads only the start of the
/// file, for a preview.
Imported readTable(const QString& path, const ImportOptions& options = {}, const Task& task = {},
                   std::optional<std::size_t> mostRecords = {});

/// The names of the columns, whatever their cells hold.
QStringList columnNames(const QString& path, ImportOptions options, const Task& task = {});

/// The sheets of a workbook, in its order.
QStringList sheetNames(const QString& path, const Task& task = {});

enum class TableFormat : std::uint8_t { Csv, Xlsx, Stata, Spss, Xpt8, Xpt5 };

struct FormatInfo {
    TableFormat format;
    QString key; ///< as on the command line
    QString suffix;
    QString label;
};

/// The formats that `writeTable` writes, CSV first.
std::vector<FormatInfo> writableFormats();
FormatInfo infoOf(TableFormat format);

/// The format of a key or a suffix, in any letter case.
std::optional<TableFormat> formatNamed(const QString& name);

/// Writes no temporary file, and the same bytes each time. Of the codebook it writes only the labels of
/// columns and values that the table holds. Returns an account of each name or label that the format made it
/// change. Throws an Error for a table that the format cannot hold, or if the device does not take it all.
QStringList writeTable(const Table& table, TableFormat format, QIODevice& device,
                       const Codebook& codebook = {}, const Task& task = {});

} // namespace semblance
