#include "core/formats/table_file.h"

#include "core/base/tr.h"
#include "core/formats/csv.h"
#include "core/formats/sheets/sheets.h"
#include "core/formats/statistical/statistical.h"
#include "core/formats/write_all.h"

#include <QFileInfo>

namespace semblance {
namespace {

QString suffixOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

QStringList workbookSuffixes() {
    return {"xlsx", "xlsm", "ods"};
}

} // namespace

FileKind kindOfFile(const QString& path) {
    if (workbookSuffixes().contains(suffixOf(path))) {
        return FileKind::Workbook;
    }
    return statisticalSuffixes().contains(suffixOf(path)) ? FileKind::Statistical : FileKind::Text;
}

QString tablePatterns() {
    return "*." + (QStringList{"csv", "tsv", "txt"} + workbookSuffixes() + statisticalSuffixes()).join(" *.");
}

Imported readTable(const QString& path, const ImportOptions& options, const Task& task,
                   std::optional<std::size_t> mostRecords) {
    if (suffixOf(path) == "xls" || suffixOf(path) == "xlsb") {
        throw Error(Tr::tr("%1 is in a binary Excel format. Save it as xlsx or CSV.").arg(path));
    }
    switch (kindOfFile(path)) {
    case FileKind::Workbook:
        return readWorkbook(path, options, task, mostRecords);
    case FileKind::Statistical:
        return readStatistical(path, options, task, mostRecords);
    default:
        return readCsv(path, options, task, mostRecords);
    }
}

QStringList columnNames(const QString& path, ImportOptions options, const Task& task) {
    options.decimalMark = options.decimalMark.value_or('.');
    return readTable(path, options, task, kindOfFile(path) == FileKind::Statistical ? 1 : 0).table.names();
}

std::vector<FormatInfo> writableFormats() {
    return {{TableFormat::Csv, "csv", "csv", Tr::tr("CSV table")},
            {TableFormat::Xlsx, "xlsx", "xlsx", Tr::tr("Excel workbook")},
            {TableFormat::Stata, "dta", "dta", Tr::tr("Stata data")},
            {TableFormat::Spss, "sav", "sav", Tr::tr("SPSS data")},
            {TableFormat::Xpt8, "xpt", "xpt", Tr::tr("SAS transport, version 8")},
            {TableFormat::Xpt5, "xpt5", "xpt", Tr::tr("SAS transport, version 5")}};
}

FormatInfo infoOf(TableFormat format) {
    return writableFormats()[static_cast<std::size_t>(format)];
}

std::optional<TableFormat> formatNamed(const QString& name) {
    const std::vector<FormatInfo> formats = writableFormats();
    const auto found = std::ranges::find(formats, name.toLower(), &FormatInfo::key);
    return found == formats.end() ? std::nullopt : std::optional(found->format);
}

QStringList writeTable(const Table& table, TableFormat format, QIODevice& device, const Codebook& codebook,
                       const Task& task) {
    QStringList notes;
    if (format == TableFormat::Csv) {
        writeCsv(table, device);
    } else if (format == TableFormat::Xlsx) {
        writeXlsx(table, device, task);
    } else {
        notes = writeStatistical(table, format, device, codebook, task);
    }
    // Both libarchive and ReadStat overlook some failed writes.
    if (hasFailed(device)) {
        throw Error(Tr::tr("Cannot write the table: %1.").arg(device.errorString()));
    }
    return notes;
}

} // namespace semblance
