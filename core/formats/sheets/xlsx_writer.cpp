#include "core/base/tr.h"
#include "core/formats/cell_text.h"
#include "core/formats/sheets/sheets.h"
#include "core/formats/sheets/zip.h"

#include <QRegularExpression>

// The least SpreadsheetML that holds a table. libxlsxwriter is no use here: it puts the cells in temporary
// files, and rounds numbers to 16 digits.

namespace semblance {
namespace {

constexpr std::size_t mostRecords = 1'048'575;
constexpr qsizetype mostCharacters = 32'767;

constexpr std::string_view declaration = R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)";
constexpr std::array<std::pair<const char*, std::string_view>, 4> fixedMembers{{
    {"[Content_Types].xml",
     R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
     R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
     R"(<Default Extension="xml" ContentType="application/xml"/><Override PartName="/xl/workbook.xml" )"
     R"(ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/>)"
     R"(<Override PartName="/xl/worksheets/sheet1.xml" )"
     R"(ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"/></Types>)"},
    {"_rels/.rels",
     R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship )"
     R"(Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" )"
     R"(Target="xl/workbook.xml"/></Relationships>)"},
    {"xl/workbook.xml", R"(<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" )"
                        R"(xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">)"
                        R"(<bookViews><workbookView/></bookViews>)"
                        R"(<sheets><sheet name="Data" sheetId="1" r:id="rId1"/></sheets></workbook>)"},
    {"xl/_rels/workbook.xml.rels",
     R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship )"
     R"(Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" )"
     R"(Target="worksheets/sheet1.xml"/></Relationships>)"},
}};
constexpr std::string_view sheetStart =
    R"(<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetViews>)"
    R"(<sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>)"
    R"(</sheetView></sheetViews><sheetFormatPr defaultColWidth="14" defaultRowHeight="15"/><sheetData>)";

/// What follows the address in a cell of text, which no spreadsheet takes for a formula.
std::string textCell(const QString& text, const QString& column) {
    static const QRegularExpression looksEscaped("_(?=x[0-9A-Fa-f]{4}_)");
    if (text.size() > mostCharacters) {
        throw Error(
            Tr::tr("The column \"%1\" holds text of more than the 32,767 characters that an Excel cell "
                   "can hold. Choose another format.")
                .arg(column));
    }
    QString escaped;
    const QString entities = text.toHtmlEscaped().replace(looksEscaped, "_x005F_");
    for (const QChar c : entities) {
        const bool illegal = (c.unicode() < ' ' && c != '\n' && c != '\t') || c.unicode() >= 0xFFFE;
        escaped += illegal ? QString::asprintf("_x%04X_", c.unicode()) : QString(c);
    }
    return R"(" t="inlineStr"><is><t xml:space="preserve">)" + escaped.toStdString() + "</t></is></c>";
}

struct SheetColumn {
    std::string start; ///< of a cell, up to the number of its row
    std::vector<std::string> labels;
};

std::string letters(std::size_t index) {
    return (index < 26 ? "" : letters(index / 26 - 1)) + static_cast<char>('A' + index % 26);
}

void appendRecord(std::string& text, const Table& table, const std::vector<SheetColumn>& columns, Row row) {
    const std::string number = std::to_string(row + 2);
    text.append(R"(<row r=")").append(number).append(R"(">)");
    const std::size_t start = text.size();
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const Column& column = table.columns()[index];
        if (column.isGapAt(row)) {
            continue;
        }
        text.append(columns[index].start).append(number);
        if (column.isNumber()) {
            appendNumber(text.append(R"("><v>)"), column.numbers()[row]);
            text += "</v></c>";
        } else {
            text += columns[index].labels[column.codes()[row]];
        }
    }
    // A record of nothing but gaps would be skipped as an empty row.
    if (text.size() == start) {
        text.append(columns.front().start).append(number).append(R"(" t="e"><v>#N/A</v></c>)");
    }
    text += "</row>";
}

} // namespace

void writeXlsx(const Table& table, QIODevice& device, const Task& task) {
    if (table.rowCount() > mostRecords) {
        throw Error(Tr::tr("An Excel sheet holds at most 1,048,575 records, and this table has %L1. Choose "
                           "another format.")
                        .arg(table.rowCount()));
    }
    std::string text = std::string(declaration).append(sheetStart).append(R"(<row r="1">)");
    std::vector<SheetColumn> columns;
    for (const Column& column : table.columns()) {
        SheetColumn made{R"(<c r=")" + letters(columns.size())};
        for (const QString& label : column.labels()) {
            made.labels.push_back(textCell(label, column.name()));
        }
        text += made.start + '1' + textCell(column.name(), column.name());
        columns.push_back(std::move(made));
    }
    text += "</row>";

    ZipWriter zip(device);
    for (const auto& [member, contents] : fixedMembers) {
        zip.start(member);
        zip.write(std::string(declaration).append(contents));
    }
    zip.start("xl/worksheets/sheet1.xml");
    for (Row row = 0; row < table.rowCount(); ++row) {
        appendRecord(text, table, columns, row);
        if (text.size() > 1 << 16) {
            task.throwIfCancelled();
            zip.write(text);
            text.clear();
        }
    }
    zip.write(text + "</sheetData></worksheet>");
    zip.finish();
}

} // namespace semblance
