#pragma once

#include "core/formats/csv.h"

#include <string_view>

// The shape of a CSV file: its rows and cells, its separator, and what stands above and below the data.

namespace semblance {

using CsvCells = std::span<const std::string_view>;

struct CsvScan {
    int lines = 0;
    std::optional<int> openQuoteLine; ///< the text ended inside a quoted cell of the row that starts here
};

/// Calls `onRow` with the trimmed cells and the line, from 1, of each row that holds anything.
/// `onRow` must not throw, as a C library calls it.
CsvScan scanCsv(std::string_view text, char separator, const std::function<void(CsvCells, int)>& onRow);

/// A label as it was before `writeCsv` kept it from being a formula.
QString labelOfCell(std::string_view cell);

/// The start of `text` up to the first line end at or after `size` bytes.
std::string_view wholeLines(std::string_view text, std::size_t size);

/// Names a text in messages.
struct CsvSource {
    QString name;
    bool isSheet = false;

    /// `data.csv, line 7`
    QString at(int line) const;
};

struct CsvLayout {
    char separator = ',';
    int headerLine = 1;
    QStringList names;     ///< empty for a column that has no name
    std::string_view text; ///< from the start of the file to the end of the data
    QStringList notes;
};

CsvLayout findLayout(std::string_view text, const ImportOptions& options, const CsvSource& source);

/// As `readCsv`, from valid UTF-8.
Imported readCsvText(std::string_view text, const CsvSource& source, const ImportOptions& options,
                     const Task& task = {}, std::optional<std::size_t> mostRecords = {});

} // namespace semblance
