#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/formats/cell_text.h"
#include "core/formats/csv.h"
#include "core/formats/write_all.h"

#include <QIODevice>

#include <algorithm>
#include <string>

namespace semblance {
namespace {

std::string cellOfLabel(const QString& label) {
    std::string cell = label.toStdString();
    if (looksLikeFormula(cell)) {
        cell.insert(0, 1, '\'');
    }
    // A spreadsheet in another locale splits at semicolons or tabs, and would find a formula behind one.
    if (cell.find_first_of(",;\t|\"\r\n") == std::string::npos) {
        return cell;
    }
    return '"' + QByteArray::fromStdString(cell).replace('"', "\"\"").toStdString() + '"';
}

/// `cells` holds the written form of each label of each column.
std::string rowsText(const Table& table, const std::vector<std::vector<std::string>>& cells,
                     std::size_t first, std::size_t last) {
    const std::vector<Column>& columns = table.columns();
    std::string text;
    for (std::size_t row = first; row < last; ++row) {
        const std::size_t start = text.size();
        for (std::size_t index = 0; index < columns.size(); ++index) {
            if (columns[index].isNumber()) {
                appendNumber(text, columns[index].numbers()[row]);
            } else if (const std::int32_t code = columns[index].codes()[row]; code != Column::noLabel) {
                text += cells[index][code];
            }
            text += ',';
        }
        text.back() = '\n';
        // A record of nothing but gaps would be skipped as an empty row.
        if (text.size() - start == columns.size()) {
            text.insert(start + (std::ranges::find_if(columns, &Column::isNumber) - columns.begin()) %
                                    columns.size(),
                        "NA");
        }
    }
    return text;
}

void writeText(QIODevice& device, const std::string& text) {
    if (writeAll(device, text.data(), text.size()) < 0) {
        throw Error(Tr::tr("Cannot write the table: %1.").arg(device.errorString()));
    }
}

} // namespace

void writeCsv(const Table& table, QIODevice& device) {
    std::string header;
    std::vector<std::vector<std::string>> cells;
    for (const Column& column : table.columns()) {
        header += (cells.empty() ? "" : ",") + cellOfLabel(column.name());
        std::ranges::transform(column.labels(), std::back_inserter(cells.emplace_back()), cellOfLabel);
    }
    writeText(device, header + '\n');

    constexpr std::size_t blockRows = 2048;
    constexpr std::size_t blocksAtOnce = 32;
    const std::size_t rows = table.rowCount();
    for (std::size_t done = 0; done < rows; done += blockRows * blocksAtOnce) {
        std::vector<std::string> blocks(std::min(blocksAtOnce, (rows - done + blockRows - 1) / blockRows));
        parallelFor(blocks.size(), [&](std::size_t block) {
            const std::size_t first = done + block * blockRows;
            blocks[block] = rowsText(table, cells, first, std::min(rows, first + blockRows));
        });
        for (const std::string& block : blocks) {
            writeText(device, block);
        }
    }
}

ImportOptions roundTripOptions(const Table& table) {
    ImportOptions options{.separator = ',', .decimalMark = '.', .headerLine = 1};
    for (const Column& column : table.columns()) {
        if (!column.isNumber() || std::ranges::any_of(column.numbers(), [](double value) {
                return std::abs(value) >= leastInexact;
            })) {
            options.types[column.name()] = column.type();
        }
    }
    // With no number column to take it, the NA that stands for a record of gaps is in the first.
    if (std::ranges::none_of(
            table.columns(),
            [](const Column& column) { return column.isNumber() || column.labels().contains("NA"); }) &&
        table.columnCount() > 0) {
        options.missing = {"NA"};
    }
    return options;
}

} // namespace semblance
