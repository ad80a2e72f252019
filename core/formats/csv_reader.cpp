#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/formats/cell_coder.h"
#include "core/formats/cell_text.h"
#include "core/formats/column_tally.h"
#include "core/formats/csv.h"
#include "core/formats/csv_layout.h"
#include "core/formats/dates.h"
#include "core/formats/files.h"
#include "core/table/identifiers.h"

#include <QFileInfo>

#include <algorithm>
#include <array>
#include <mutex>

// The file is read in parallel pieces under a guess at the column types and the decimal mark. Each piece
// tallies what it saw; if the tallies overturn the guess, the file is read once more.

namespace semblance {
namespace {

constexpr std::size_t pieceBytes = 1 << 20;
constexpr std::size_t guessBytes = 1 << 16;
constexpr std::size_t labelsAtOnce = 1 << 13;

std::string_view viewOf(const QByteArray& text) {
    return {text.constData(), static_cast<std::size_t>(text.size())};
}

struct Interpretation {
    std::vector<ColumnType> types;
    char decimalMark = '.';

    bool operator==(const Interpretation&) const = default;
};

struct ColumnPiece {
    ColumnTally tally;
    std::vector<double> numbers;
    std::string text; ///< the cells of a text column, each ended by a null character
};

struct Piece {
    std::vector<ColumnPiece> columns;
    std::size_t records = 0;
    CsvScan scan;
    int raggedLine = 0;
    std::size_t raggedWidth = 0;
};

class CsvReader {
public:
    CsvReader(std::string_view text, const ImportOptions& options, CsvSource source, const Task& task,
              std::optional<std::size_t> mostRecords)
        : m_options(options), m_source(std::move(source)), m_task(task), m_mostRecords(mostRecords),
          m_layout(findLayout(text, options, m_source)),
          m_declared(declaredTypes(options, m_layout.names, m_source.name)), m_isCode(m_layout.names.size()) {
        for (qsizetype index = 0; index < m_layout.names.size(); ++index) {
            const QString& name = m_layout.names[index];
            m_isCode[index] = isCodeName(name) || indexOfName(options.codes, name) >= 0;
            m_leastWidth = name.isEmpty() ? m_leastWidth : static_cast<std::size_t>(index) + 1;
        }
        for (const QString& spelling : options.missing) {
            m_missing.push_back(spelling.toStdString());
            if (const CellReading code = readCell(m_missing.back(), '.'); code.plain) {
                m_missingNumbers.push_back(code.value);
            }
        }
    }

    Imported read() {
        m_reading = {std::vector(width(), ColumnType::Number), m_options.decimalMark.value_or('.')};
        const std::string_view head = wholeLines(m_layout.text, guessBytes);
        m_pieces = {readPiece(head, true)};
        m_recordsPerByte = static_cast<double>(m_pieces.front().records) / static_cast<double>(head.size());
        addTallies();
        m_reading = interpret();
        readAll();
        if (const Interpretation final = interpret(); final != m_reading) {
            m_reading = final;
            readAll();
        }
        checkNumbers();
        return assemble();
    }

private:
    std::size_t width() const { return m_declared.size(); }

    bool isDeclaredMissing(std::string_view cell) const {
        return !m_missing.empty() && std::ranges::contains(m_missing, cell);
    }

    [[gnu::flatten]] void addRecord(Piece& piece, CsvCells cells, int line) const {
        for (std::size_t index = 0; ColumnPiece& column : piece.columns) {
            const std::string_view cell =
                index < cells.size() && !isDeclaredMissing(cells[index]) ? cells[index] : "";
            const CellReading reading = readCell(cell, m_reading.decimalMark);
            column.tally.see(reading, cell, line);
            if (m_reading.types[index++] == ColumnType::Number) {
                column.numbers.push_back(
                    std::ranges::contains(m_missingNumbers, reading.value) ? gap : reading.value);
            } else {
                column.text.append(cell).push_back('\0');
            }
        }
        ++piece.records;
    }

    Piece readPiece(std::string_view text, bool hasHeader) const {
        Piece piece{.columns = std::vector<ColumnPiece>(width())};
        const auto room = static_cast<std::size_t>(1.1 * m_recordsPerByte * static_cast<double>(text.size()));
        for (std::size_t index = 0; index < width(); ++index) {
            piece.columns[index].numbers.reserve(m_reading.types[index] == ColumnType::Number ? room : 0);
        }
        piece.scan = scanCsv(text, m_layout.separator, [&](CsvCells cells, int line) {
            if ((hasHeader && line <= m_layout.headerLine) || piece.records == m_mostRecords ||
                piece.raggedLine > 0) {
                return;
            }
            if (cells.size() < m_leastWidth ||
                !std::ranges::all_of(cells.subspan(std::min(width(), cells.size())),
                                     &std::string_view::empty)) {
                piece.raggedLine = line;
                piece.raggedWidth = cells.size();
                return;
            }
            addRecord(piece, cells, line);
        });
        return piece;
    }

    void readPieces(const std::vector<std::string_view>& texts) {
        m_pieces.assign(texts.size(), {});
        std::mutex mutex;
        double done = 0;
        parallelFor(texts.size(), [&](std::size_t index) {
            m_task.throwIfCancelled();
            m_pieces[index] = readPiece(texts[index], index == 0);
            const std::scoped_lock lock(mutex);
            m_task.report(
                {Tr::tr("Reading %1").arg(m_source.name), ++done / static_cast<double>(texts.size())});
        });
    }

    void readAll() {
        std::vector<std::string_view> texts;
        for (std::string_view rest = m_layout.text; !rest.empty(); rest.remove_prefix(texts.back().size())) {
            texts.push_back(m_mostRecords ? rest : wholeLines(rest, pieceBytes));
        }
        readPieces(texts);
        // A piece that ends inside quotes was cut in the middle of a cell with a line break.
        if (texts.size() > 1 && std::ranges::any_of(m_pieces, [](const Piece& piece) {
                return piece.scan.openQuoteLine.has_value();
            })) {
            readPieces({m_layout.text});
        }
        checkShape();
        addTallies();
    }

    void checkShape() {
        int linesBefore = 0;
        m_records = 0;
        for (const Piece& piece : m_pieces) {
            if (piece.raggedLine > 0) {
                throw errorAt(linesBefore + piece.raggedLine,
                              Tr::tr("the number of cells is %1, but the header has %2. Look for a missing "
                                     "or an unquoted separator.")
                                  .arg(piece.raggedWidth)
                                  .arg(m_leastWidth));
            }
            if (piece.scan.openQuoteLine && !m_mostRecords) {
                throw errorAt(linesBefore + *piece.scan.openQuoteLine,
                              Tr::tr("a quote opens here and is never closed."));
            }
            linesBefore += piece.scan.lines;
            m_records += piece.records;
        }
    }

    void addTallies() {
        m_tallies.assign(width(), {});
        int linesBefore = 0;
        for (const Piece& piece : m_pieces) {
            for (std::size_t index = 0; index < width(); ++index) {
                m_tallies[index].add(piece.columns[index].tally, linesBefore);
            }
            linesBefore += piece.scan.lines;
        }
    }

    Interpretation interpret() const {
        Interpretation reading;
        std::size_t points = 0;
        std::size_t commas = 0;
        for (std::size_t index = 0; index < width(); ++index) {
            const ColumnTally& tally = m_tallies[index];
            const bool text = tally.codes > 0 || tally.words.count > tally.numbers ||
                              (m_isCode[index] && tally.words.count + tally.respelled > 0);
            reading.types.push_back(m_declared[index].value_or(text ? ColumnType::Text : ColumnType::Number));
            if (reading.types.back() == ColumnType::Number) {
                points += tally.hint(MarkHint::Point).count;
                commas += tally.hint(MarkHint::Comma).count;
            }
        }
        reading.decimalMark = m_options.decimalMark.value_or(commas > points ? ',' : '.');
        return reading;
    }

    Error errorAt(int line, const QString& message) const {
        return Error(m_source.at(line) + ": " + message);
    }

    /// Throws if any number column has a cell that `pick` finds. `why` follows the cell in the message.
    template <typename Failure = Error>
    void refuse(const std::function<const Sighting&(const ColumnTally&)>& pick, const QString& why) const {
        for (std::size_t index = 0; index < width(); ++index) {
            const Sighting& seen = pick(m_tallies[index]);
            if (seen.count > 0 && m_reading.types[index] == ColumnType::Number) {
                throw Failure(
                    errorAt(seen.line, Tr::tr("\"%1\" in column \"%2\" %3")
                                           .arg(labelOfCell(seen.text).left(60), nameOf(index), why))
                        .message());
            }
        }
    }

    void checkNumbers() const {
        const auto hinting = [](MarkHint hint) {
            return [hint](const ColumnTally& tally) -> const Sighting& { return tally.hint(hint); };
        };
        refuse(&ColumnTally::words,
               Tr::tr("is not a number. Correct it, list it in the import option missing, or give the "
                      "column the type text."));
        const bool point = m_reading.decimalMark == '.';
        refuse(hinting(point ? MarkHint::Comma : MarkHint::Point),
               Tr::tr("does not fit the decimal mark \"%1\" of this file. Correct it, or set the import "
                      "option decimal_mark.")
                   .arg(m_reading.decimalMark));
        bool settled = m_options.decimalMark.has_value();
        for (std::size_t index = 0; index < width(); ++index) {
            settled = settled || (m_reading.types[index] == ColumnType::Number &&
                                  m_tallies[index].hint(point ? MarkHint::Point : MarkHint::Comma).count > 0);
        }
        if (settled) {
            return;
        }
        const QString why = Tr::tr("may have decimals or a thousands separator. Set the import option "
                                   "decimal_mark to \".\" or \",\".");
        refuse<AmbiguousNumbers>(hinting(MarkHint::AmbiguousComma), why);
        // Commas separate cells only where the point is the decimal mark.
        if (m_layout.separator != ',') {
            refuse<AmbiguousNumbers>(hinting(MarkHint::AmbiguousPoint), why);
        }
    }

    QString nameOf(std::size_t index) const {
        const QString& name = m_layout.names[static_cast<qsizetype>(index)];
        return name.isEmpty() ? QString("unnamed_%1").arg(index + 1) : name;
    }

    Column numberColumn(std::size_t index) {
        std::vector<double> numbers;
        numbers.reserve(m_records);
        for (Piece& piece : m_pieces) {
            const std::vector<double> part = std::move(piece.columns[index].numbers);
            numbers.insert(numbers.end(), part.begin(), part.end());
        }
        return {nameOf(index), std::move(numbers)};
    }

    Column textColumn(std::size_t index, DateReading& dates) const {
        CellCoder coder(m_records);
        std::vector<std::int32_t> codes;
        codes.reserve(m_records);
        for (const Piece& piece : m_pieces) {
            for (std::string_view rest = piece.columns[index].text; !rest.empty();) {
                const std::string_view cell = rest.substr(0, rest.find('\0'));
                rest.remove_prefix(cell.size() + 1);
                codes.push_back(coder.codeOf(cell));
            }
        }
        const std::vector<std::string_view>& distinct = coder.distinct();
        // Among codes of two capitals, NA is Namibia or North America.
        const bool countries = std::ranges::all_of(distinct, [](std::string_view cell) {
            return cell.empty() || (cell.size() == 2 &&
                                    std::ranges::all_of(cell, [](char c) { return c >= 'A' && c <= 'Z'; }));
        });
        std::vector<std::int32_t> labelOf;
        std::int32_t count = 0;
        for (const std::string_view cell : distinct) {
            const bool missing =
                cell.empty() || (!m_declared[index] && !countries && spellsMissingText(cell));
            labelOf.push_back(missing ? Column::noLabel : count++);
        }
        QStringList labels(count);
        parallelFor(distinct.size() / labelsAtOnce + 1, [&, made = labels.data()](std::size_t part) {
            for (std::size_t code = part * labelsAtOnce;
                 code < std::min(distinct.size(), (part + 1) * labelsAtOnce); ++code) {
                if (labelOf[code] != Column::noLabel) {
                    made[labelOf[code]] = labelOfCell(distinct[code]);
                }
            }
        });
        std::ranges::transform(codes, codes.begin(), [&](std::int32_t code) { return labelOf[code]; });
        if (!m_declared[index] && !isCodeName(nameOf(index))) {
            dates = respellDates(labels, m_options.dateOrder);
        }
        // Only then can two spellings have become one label.
        const bool respelled =
            dates == DateReading::Read || std::ranges::any_of(distinct, [](std::string_view cell) {
                return cell.starts_with('\'') || cell.starts_with(typedNumberMark) ||
                       cell.find('\r') != std::string_view::npos;
            });
        return respelled ? mergedColumn(nameOf(index), std::move(codes), labels)
                         : Column(nameOf(index), std::move(codes), std::move(labels));
    }

    Imported assemble() {
        std::vector<std::optional<Column>> made(width());
        std::vector<DateReading> dates(width(), DateReading::NoDates);
        parallelFor(width(), [&](std::size_t index) {
            m_task.throwIfCancelled();
            made[index] = m_reading.types[index] == ColumnType::Number ? numberColumn(index)
                                                                       : textColumn(index, dates[index]);
        });
        Imported result{{}, m_layout.separator, m_reading.decimalMark, m_layout.notes};
        std::vector<Column> columns;
        for (std::size_t index = 0; index < width(); ++index) {
            const ColumnTally& tally = m_tallies[index];
            if (m_layout.names[static_cast<qsizetype>(index)].isEmpty()) {
                if (tally.numbers + tally.codes + tally.words.count == 0) {
                    continue;
                }
                result.notes.append(Tr::tr("Column %1 has no name, so it is called \"%2\".")
                                        .arg(index + 1)
                                        .arg(nameOf(index)));
            }
            if (dates[index] == DateReading::Ambiguous) {
                result.notes.append(
                    Tr::tr("The dates in \"%1\", such as %2, may have the day or the month first, so they "
                           "keep their spelling. The import option date_order settles it.")
                        .arg(nameOf(index), made[index]->labels().front()));
            }
            columns.push_back(std::move(*made[index]));
        }
        result.table = Table(std::move(columns));
        return result;
    }

    const ImportOptions& m_options;
    CsvSource m_source;
    const Task& m_task;
    std::optional<std::size_t> m_mostRecords;
    CsvLayout m_layout;
    std::vector<std::optional<ColumnType>> m_declared;
    std::vector<bool> m_isCode;
    std::vector<std::string> m_missing;
    std::vector<double> m_missingNumbers; ///< so that -999 also stands for -999.00
    std::size_t m_leastWidth = 0;         ///< up to the last column with a name
    double m_recordsPerByte = 0;          ///< near the top of the file
    Interpretation m_reading;
    std::vector<Piece> m_pieces;
    std::vector<ColumnTally> m_tallies;
    std::size_t m_records = 0;
};

/// Refuses a large file that is past a limit before it can fill the memory.
void requireSizeWithinLimits(const QString& path, const ImportOptions& options, const CsvSource& source,
                             const Task& task) {
    const qint64 size = QFileInfo(path).size();
    if (std::cmp_less(size, 2 * recordLimit)) {
        return;
    }
    const QByteArray head = readUtf8(path, options.encoding, 2 * pieceBytes);
    const int headerLine = findLayout(viewOf(head), options, source).headerLine;
    if (double(head.count('\n')) / double(head.size()) * double(size) < recordLimit / 4.0) {
        return;
    }
    QFile file(path);
    openToRead(file);
    qint64 records = -headerLine;
    for (QByteArray block; !(block = file.read(pieceBytes)).isEmpty();) {
        task.throwIfCancelled();
        qsizetype start = 0;
        for (qsizetype end = 0; (end = block.indexOf('\n', start)) >= 0; start = end + 1) {
            const bool blank = start > 0 && (end == start || (end == start + 1 && block.at(start) == '\r'));
            records += blank ? 0 : 1;
        }
        requireWithinLimits(source.name, std::size_t(std::max<qint64>(records, 0)), 0);
    }
}

} // namespace

Imported readCsvText(std::string_view text, const CsvSource& source, const ImportOptions& options,
                     const Task& task, std::optional<std::size_t> mostRecords) {
    Imported result = CsvReader(text, options, source, task, mostRecords).read();
    requireWithinLimits(source.name, result.table.rowCount(), 0);
    return result;
}

Imported readCsv(const QString& path, const ImportOptions& options, const Task& task,
                 std::optional<std::size_t> mostRecords) {
    constexpr qint64 previewBytesPerRecord = 4096;
    const CsvSource source{QFileInfo(path).fileName()};
    std::optional<qint64> mostBytes;
    if (mostRecords) {
        mostBytes =
            static_cast<qint64>(pieceBytes + std::min(*mostRecords, recordLimit) * previewBytesPerRecord);
    } else {
        requireSizeWithinLimits(path, options, source, task);
    }
    return readCsvText(viewOf(readUtf8(path, options.encoding, mostBytes)), source, options, task,
                       mostRecords);
}

} // namespace semblance
