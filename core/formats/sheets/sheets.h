#pragma once

#include "core/formats/import.h"

class QIODevice;

namespace semblance {

/// Reads one sheet of an xlsx or ods file.
Imported readWorkbook(const QString& path, const ImportOptions& options, const Task& task,
                      std::optional<std::size_t> mostRecords);

/// The cells of the first sheet, separated by tabs.
std::string firstSheetText(const QString& path);

void writeXlsx(const Table& table, QIODevice& device, const Task& task);

} // namespace semblance
