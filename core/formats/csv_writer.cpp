#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/formats/cell_text.h"
#include "core/formats/csv.h"

#include <QIODevice>

#include <algorithm>
#include <array>
#include <charconv>
#include <string>

namespace semblance {
namespace {

constexpr double leastInexact = 1e15;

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

void appendNumber(std::string& text, double value) {
    // The longest plain decimal is that of the smallest double.
    std::array<char, 340> buffer;
    char* const first = buffer.data();
    char* const last = first + buffer.size();
    if (std::abs(value) < leastInexact && value == static_cast<double>(static_cast<std::int64_t>(value))) {
        text.append(first, std::to_chars(first, last, static_cast<std::int64_t>(value)).ptr);
    } else if (!isGap(value)) {
        text.append(first, std::to_chars(first, last, value, std::chars_format::fixed).ptr);
    }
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

void writeAll(QIODevice& device, const std::string& text) {
    if (device.write(text.data(), std::ssize(text)) != std::ssize(text)) {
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
    writeAll(device, header + '\n');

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
            writeAll(device, block);
        }
    }
}

CsvOptions roundTripOptions(const Table& table) {
    CsvOptions options{.separator = ',', .decimalMark = '.', .headerLine = 1};
    for (const Column& column : table.columns()) {
        if (!column.isNumber() || std::ranges::any_of(column.numbers(), [](double value) {
                return std::abs(value) >= leastInexact;
            })) {
            options.types[column.name()] = column.type();
        }
    }
    return options;
}

} // namespace semblance
