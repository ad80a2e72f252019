#include "core/formats/csv_layout.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/formats/cell_text.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QSet>

#include <csv.h>

#include <algorithm>
#include <array>
#include <string>

namespace semblance {
namespace {

constexpr std::size_t headBytes = 1 << 15;
constexpr std::size_t headLines = 60;

/// Gathers libcsv's cells into rows, and counts lines.
struct RowBuilder {
    const std::function<void(CsvCells, int)>& onRow;
    std::vector<char> bytes;
    std::size_t used = 0;
    std::vector<std::size_t> ends;
    std::vector<std::string_view> cells;
    int line = 1;
    bool afterReturn = false;
    bool atRowStart = true; ///< libcsv holds no part of a row

    static void addCell(void* data, std::size_t size, void* context) {
        auto& self = *static_cast<RowBuilder*>(context);
        if (self.used + size > self.bytes.size()) {
            self.bytes.resize(2 * (self.used + size));
        }
        std::copy_n(static_cast<const char*>(data), size, self.bytes.data() + self.used);
        self.used += size;
        self.ends.push_back(self.used);
    }

    static void endRow(int terminator, void* context) {
        auto& self = *static_cast<RowBuilder*>(context);
        const bool secondHalf = self.afterReturn && terminator == '\n' && self.ends.empty();
        self.afterReturn = terminator == '\r';
        self.atRowStart = terminator == '\n';
        if (secondHalf || terminator < 0) {
            return;
        }
        const std::string_view row(self.bytes.data(), self.used);
        self.cells.clear();
        std::size_t start = 0;
        for (const std::size_t end : self.ends) {
            self.cells.push_back(trimmedCell(row.substr(start, end - start)));
            start = end;
        }
        if (!std::ranges::all_of(self.cells, &std::string_view::empty)) {
            self.onRow(self.cells, self.line);
        }
        self.line += row.find('\n') == std::string_view::npos
                         ? 1
                         : 1 + static_cast<int>(std::ranges::count(row, '\n'));
        self.used = 0;
        self.ends.clear();
    }
};

/// Splits the lines whose quotes and end do not need libcsv, which is several times slower.
class PlainSplitter {
public:
    explicit PlainSplitter(char separator) : m_separator(separator) {
        for (const char mark : {separator, '"', '\r', '\n'}) {
            m_isMark[static_cast<unsigned char>(mark)] = 1;
        }
    }

    /// `line` ends with its only line feed, if it has one. Empty if it is not plain.
    CsvCells split(std::string_view line) {
        if (!line.ends_with('\n') || line.size() > longestLine) {
            return {};
        }
        // With no branch, since no processor can predict where a cell ends.
        m_marks.resize(std::max(m_marks.size(), line.size()));
        m_cells.resize(m_marks.size());
        const char** last = m_marks.data();
        for (const char& byte : line) {
            *last = &byte;
            last += m_isMark[static_cast<unsigned char>(byte)];
        }
        std::string_view* filled = m_cells.data();
        const char* start = line.data();
        for (const char* const* mark = m_marks.data();; start = *mark++ + 1) {
            std::string_view cell(start, *mark);
            if (*start == '"') {
                for (++mark; **mark == m_separator; ++mark) {
                }
                if (**mark != '"' || mark[1] != mark[0] + 1) {
                    return {};
                }
                cell = {start + 1, *mark++};
            }
            const bool bare = !cell.empty() && static_cast<signed char>(cell.front()) > ' ' &&
                              static_cast<signed char>(cell.back()) > ' ';
            *filled++ = bare ? cell : trimmedCell(cell);
            if (**mark != m_separator) {
                const std::string_view rest(*mark, line.data() + line.size());
                return rest == "\n" || rest == "\r\n" ? CsvCells(m_cells.data(), filled) : CsvCells();
            }
        }
    }

private:
    /// Bounds the memory that a file with no line feeds can take.
    static constexpr std::size_t longestLine = 1 << 16;

    char m_separator;
    std::array<std::uint8_t, 256> m_isMark{};
    std::vector<const char*> m_marks;
    std::vector<std::string_view> m_cells;
};

/// What is needed of a row to tell a title from a header from data.
struct RowShape {
    int line = 0;
    std::size_t width = 0;
    std::size_t filled = 0;
    std::size_t extent = 0;  ///< up to the last cell that is filled
    std::size_t numbers = 0; ///< years apart, which may head a column
    QString first;
};

RowShape shapeOf(CsvCells cells, int line) {
    RowShape shape{.line = line, .width = cells.size()};
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (cells[index].empty()) {
            continue;
        }
        if (shape.filled++ == 0) {
            shape.first = labelOfCell(cells[index]);
        }
        shape.extent = index + 1;
        const CellReading cell = readCell(cells[index], '.');
        const bool year = cell.plain && cells[index].size() == 4 && cell.value >= 1900 && cell.value <= 2100;
        shape.numbers += cell.kind == CellKind::Number && !year ? 1 : 0;
    }
    return shape;
}

std::vector<RowShape> rowShapes(std::string_view text, char separator) {
    std::vector<RowShape> shapes;
    scanCsv(text, separator, [&](CsvCells cells, int line) {
        if (shapes.size() < headLines) {
            shapes.push_back(shapeOf(cells, line));
        }
    });
    return shapes;
}

/// The separator that gives most rows one and the same number of cells. Commas also occur inside numbers
/// and sentences, so they lose a tie.
char findSeparator(std::string_view head) {
    char best = ',';
    std::size_t mostAgreeing = 0;
    for (const char separator : {'\t', ';', '|', ','}) {
        std::map<std::size_t, std::size_t> rowsOfWidth;
        for (const RowShape& shape : rowShapes(head, separator)) {
            ++rowsOfWidth[shape.width];
        }
        for (const auto& [width, rows] : rowsOfWidth) {
            if (width > 1 && rows > mostAgreeing) {
                best = separator;
                mostAgreeing = rows;
            }
        }
    }
    return best;
}

/// A title is a row without the spread of the rows below it.
const RowShape& findHeader(const std::vector<RowShape>& rows, const CsvSource& source) {
    const std::size_t fullest = std::ranges::max(rows, {}, &RowShape::filled).filled;
    std::size_t index = 0;
    for (; index + 1 < rows.size(); ++index) {
        const RowShape& row = rows[index];
        const RowShape& next = rows[index + 1];
        const bool sparse = row.filled * 2 <= fullest && row.extent < fullest;
        const bool aboveNames = next.filled > row.filled && next.extent > row.extent && next.numbers == 0;
        if (!sparse && !aboveNames) {
            break;
        }
    }
    const RowShape& header = rows[index];
    if (header.numbers * 2 >= header.filled) {
        throw Error(Tr::tr("%1: this should be the names of the columns, but it holds numbers. Add a "
                           "header, or set the import option header_line.")
                        .arg(source.at(header.line)));
    }
    return header;
}

QStringList headerNames(std::string_view head, const CsvLayout& layout, const CsvSource& source) {
    QStringList names;
    scanCsv(head, layout.separator, [&](CsvCells cells, int line) {
        for (std::size_t index = 0;
             line == layout.headerLine && index < std::min(cells.size(), columnLimit + 2); ++index) {
            names.append(labelOfCell(cells[index]).simplified().normalized(QString::NormalizationForm_C));
        }
    });
    const QString place = source.at(layout.headerLine);
    if (names.isEmpty()) {
        throw Error(Tr::tr("%1: there is no header here. Check the import option header_line.").arg(place));
    }
    requireWithinLimits(source.name, 0,
                        static_cast<std::size_t>(names.size()) - (names.last().isEmpty() ? 1 : 0));
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (const qsizetype first = names.indexOf(names[index]); first < index && !names[index].isEmpty()) {
            throw Error(
                Tr::tr("%1: columns %2 and %3 are both named \"%4\". Rename one.")
                    .arg(place, QString::number(first + 1), QString::number(index + 1), names[index]));
        }
    }
    return names;
}

/// Cuts footnotes and a row of totals, which would pass for a record, from the end of the data.
void dropFooter(CsvLayout& layout) {
    static const QRegularExpression total("^(grand )?(totals?|sum):?$",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression sentence(R"(^[#*]|: |\S+ \S+ \S+)");
    for (std::size_t count = 0; count < headLines; ++count) {
        const std::size_t end = layout.text.find_last_not_of("\r\n");
        const std::size_t start = layout.text.find_last_of("\r\n", end);
        if (end == std::string_view::npos || start == std::string_view::npos) {
            return;
        }
        const std::string_view line = layout.text.substr(start + 1, end - start);
        if (std::ranges::count(line, '"') % 2 != 0) {
            return;
        }
        if (const std::vector<RowShape> rows = rowShapes(line, layout.separator); !rows.empty()) {
            const RowShape& row = rows.front();
            const bool footnote = row.filled == 1 && layout.names.size() > 2 && row.first.contains(sentence);
            const bool totals = row.numbers > 0 && row.first.contains(total);
            if (!footnote && !totals) {
                return;
            }
            layout.notes.append(
                Tr::tr("The line \"%1\" below the data was not read as a record.").arg(row.first.left(60)));
        }
        layout.text = layout.text.substr(0, start + 1);
    }
}

} // namespace

CsvScan scanCsv(std::string_view text, char separator, const std::function<void(CsvCells, int)>& onRow) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    // libcsv grows its buffer by this much at a time, which an unclosed quote would make quadratic.
    csv_set_blk_size(&parser, 1 << 16);
    RowBuilder builder{onRow};
    const auto feed = [&](std::string_view part) {
        if (csv_parse(&parser, part.data(), part.size(), RowBuilder::addCell, RowBuilder::endRow, &builder) !=
            part.size()) {
            throw std::bad_alloc();
        }
    };
    PlainSplitter splitter(separator);
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
        rest.remove_prefix(line.size());
        if (const CsvCells cells = builder.atRowStart ? splitter.split(line) : CsvCells(); !cells.empty()) {
            if (!std::ranges::all_of(cells, &std::string_view::empty)) {
                onRow(cells, builder.line);
            }
            ++builder.line;
            continue;
        }
        builder.atRowStart = false;
        feed(line);
    }
    if (!text.ends_with('\n') && !text.ends_with('\r')) {
        feed("\n");
    }
    // After a line end, only an open quote can have left a cell unfinished.
    csv_fini(&parser, RowBuilder::addCell, RowBuilder::endRow, &builder);
    return {builder.line - 1, builder.ends.empty() ? std::nullopt : std::optional(builder.line)};
}

QString CsvSource::at(int line) const {
    return (isSheet ? Tr::tr("%1, row %2") : Tr::tr("%1, line %2")).arg(name, QString::number(line));
}

QString labelOfCell(std::string_view cell) {
    if (cell.starts_with(typedNumberMark) || (cell.starts_with('\'') && looksLikeFormula(cell))) {
        cell.remove_prefix(1);
    }
    QString label = QString::fromUtf8(cell.data(), static_cast<qsizetype>(cell.size()));
    return cell.find('\r') == std::string_view::npos ? label
                                                     : label.replace("\r\n", "\n").replace('\r', '\n');
}

std::string_view wholeLines(std::string_view text, std::size_t size) {
    const std::size_t end = text.find_first_of("\r\n", size);
    return end == std::string_view::npos ? text
                                         : text.substr(0, end + (text.substr(end, 2) == "\r\n" ? 2 : 1));
}

CsvLayout findLayout(std::string_view text, const ImportOptions& options, const CsvSource& source) {
    std::string_view head = wholeLines(text, headBytes);
    for (std::size_t line = 0; line < headLines && head.size() < 32 * headBytes; ++line) {
        head = wholeLines(text, head.size());
    }
    CsvLayout layout{.separator = options.separator ? *options.separator : findSeparator(head), .text = text};
    const std::vector<RowShape> rows = rowShapes(head, layout.separator);
    if (rows.empty()) {
        throw Error(Tr::tr("%1 is empty, or starts with a quote that is never closed.").arg(source.name));
    }
    layout.headerLine = options.headerLine ? *options.headerLine : findHeader(rows, source).line;
    if (rows.front().line < layout.headerLine) {
        layout.notes.append(
            (source.isSheet ? Tr::tr("The header is row %1. What stands above it was not read as data.")
                            : Tr::tr("The header is line %1. What stands above it was not read as data."))
                .arg(layout.headerLine));
    }
    layout.names = headerNames(head, layout, source);
    if (!options.headerLine) {
        dropFooter(layout);
    }
    return layout;
}

} // namespace semblance
