#pragma once

#include "core/formats/import.h"

class QIODevice;

namespace semblance {

/// Throws an Error that names the line and column of what cannot be read.
/// `mostRecords` reads only the start of the file, for a preview.
Imported readCsv(const QString& path, const ImportOptions& options = {}, const Task& task = {},
                 std::optional<std::size_t> mostRecords = {});

/// UTF-8, commas and decimal points. Text that a spreadsheet would run as a formula gets a leading
/// apostrophe, which `readCsv` removes. Throws an Error if the device does not take it all.
void writeCsv(const Table& table, QIODevice& device);

/// The options with which `readCsv` gives back exactly the table that `writeCsv` wrote.
ImportOptions roundTripOptions(const Table& table);

} // namespace semblance
