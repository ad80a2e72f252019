#pragma once

#include "core/formats/table_file.h"

// The files of SAS, Stata and SPSS, through ReadStat.

namespace semblance {

QStringList statisticalSuffixes();

Imported readStatistical(const QString& path, const ImportOptions& options, const Task& task,
                         std::optional<std::size_t> mostRecords);

QStringList writeStatistical(const Table& table, TableFormat format, QIODevice& device,
                             const Codebook& codebook, const Task& task);

/// The number that stands for a lettered gap: -1001 for .a, on to -1026 for .z, and -1000 for SAS's ._
double codeOfLetter(char letter);
/// The small letter of such a number from -1001 to -1026.
std::optional<char> letterOfCode(double code);

/// Throws an Error for a SAS file that ReadStat would misread without a word.
void requirePlainSas(const QString& path);

/// Names that the format allows and tells apart. Those that it allows already stay.
QStringList allowedNames(const QStringList& names, TableFormat format);

/// The longest start of `text` that has at most that many bytes in UTF-8.
QString cutToBytes(QString text, qsizetype bytes);

} // namespace semblance
