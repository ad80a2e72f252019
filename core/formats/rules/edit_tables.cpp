#include "core/base/tr.h"
#include "core/edits/rule_forms.h"
#include "core/formats/cell_text.h"
#include "core/formats/csv_layout.h"
#include "core/formats/files.h"
#include "core/formats/rules/foreign_rules.h"
#include "core/formats/sheets/sheets.h"
#include "core/formats/table_file.h"
#include "core/table/identifiers.h"

#include <QFileInfo>
#include <QRegularExpression>

// The tables that EditImputeCont's readData takes, told apart by their shape: a ratio is two names and the
// upper limit of their quotient, a range is a name and two limits, and a balance is coefficients that make 0.

namespace semblance {
namespace {

struct TableRow {
    int line = 0;
    QStringList cells;
    std::vector<double> values;
    QString shape; ///< for each cell, `w` for a word, `n` for a number and `-` for a gap
};

class EditTable {
public:
    explicit EditTable(const QString& path)
        : m_source{QFileInfo(path).fileName(), kindOfFile(path) == FileKind::Workbook} {
        std::string text;
        char separator = '\t';
        if (m_source.isSheet) {
            text = firstSheetText(path);
        } else {
            static const QRegularExpression comment("^ *#.*$", QRegularExpression::MultilineOption);
            static const QRegularExpression spaces(R"("[^"]*"(*SKIP)(*FAIL)|(?<=\S) +(?=\S))");
            QString plain = readTextFile(path).remove(comment);
            const qsizetype lines = plain.split('\n', Qt::SkipEmptyParts).size();
            const std::string_view marks = ";\t|,";
            const auto* mark = std::ranges::find_if(marks, [&](char c) { return plain.count(c) >= lines; });
            separator = mark == marks.end() ? '\t' : *mark;
            text = (mark == marks.end() ? plain.replace(spaces, "\t") : plain).toStdString();
        }
        std::vector<std::pair<int, std::vector<std::string>>> lines;
        scanCsv(text, separator, [&](CsvCells cells, int line) {
            lines.emplace_back(line, std::vector<std::string>(cells.begin(), cells.end()));
        });
        for (const auto& [line, cells] : lines) {
            addRow(line, cells, separator);
        }
    }

    QString rules(const Table& data, QStringList& notes) {
        takeHeader();
        const bool balances = !m_rows.front().shape.contains('w');
        const bool ratios = m_rows.front().shape.startsWith(u"ww");
        if (!balances && data.find(m_header.value(0)) != nullptr) {
            throw errorAt(m_headerLine, Tr::tr("this names an item, but has no limit that can be read."));
        }
        const QStringList items = balances ? balanceItems(data, notes) : QStringList();
        QString text;
        for (const TableRow& row : m_rows) {
            text += balances ? balance(row, items) : ratios ? ratio(row) : range(row);
        }
        return text;
    }

private:
    Error errorAt(int line, const QString& message) const {
        return Error(m_source.at(line) + ": " + message);
    }

    void addRow(int line, const std::vector<std::string>& cells, char separator) {
        static const QRegularExpression infinite("^[+-]?inf(inity)?$",
                                                 QRegularExpression::CaseInsensitiveOption);
        TableRow row{line};
        for (const std::string& cell : cells) {
            const QString text = labelOfCell(cell);
            // R writes decimal commas only between semicolons, and never a thousands separator.
            CellReading reading = readCell(cell, separator == ';' && text.contains(',') ? ',' : '.');
            if (reading.hint == MarkHint::AmbiguousComma && separator != ';') {
                throw errorAt(line,
                              Tr::tr("\"%1\" may have decimals or a thousands separator. Write it with a "
                                     "decimal point and no separator.")
                                  .arg(text));
            }
            if (text.contains(infinite)) {
                reading = {.kind = CellKind::Number, .value = text.startsWith('-') ? -HUGE_VAL : HUGE_VAL};
            }
            row.cells.append(text);
            row.values.push_back(reading.value);
            row.shape += reading.kind == CellKind::Word ? 'w' : reading.kind == CellKind::Gap ? '-' : 'n';
        }
        m_rows.push_back(std::move(row));
    }

    void dropColumn(qsizetype index) {
        for (TableRow& row : m_rows) {
            if (index < row.cells.size()) {
                row.cells.removeAt(index);
                row.values.erase(row.values.begin() + index);
                row.shape.remove(index, 1);
            }
        }
    }

    /// Takes off titles, the header, the row names that R writes, and columns with neither name nor cells.
    void takeHeader() {
        const auto isHeading = [](const TableRow& row) { return !row.shape.contains('n'); };
        const auto first = std::ranges::find_if_not(m_rows, isHeading);
        if (first == m_rows.end()) {
            throw Error(Tr::tr("%1 holds neither rules nor a table of ratios, ranges or balances.")
                            .arg(m_source.name));
        }
        if (first != m_rows.begin() && std::prev(first)->shape.count('w') > 1) {
            m_header = std::prev(first)->cells;
            m_headerLine = std::prev(first)->line;
        }
        m_rows.erase(m_rows.begin(), first);
        if (m_header.size() + 1 == m_rows.front().cells.size() && !m_rows.front().cells.back().isEmpty()) {
            m_header.prepend({});
        }
        for (qsizetype index = m_rows.front().cells.size() - 1; index >= 0; --index) {
            const bool rowNames = index == 0 && !m_header.isEmpty();
            if (m_header.value(index).isEmpty() &&
                (rowNames || std::ranges::all_of(m_rows, [&](const TableRow& row) {
                     return row.cells.value(index).isEmpty();
                 }))) {
                // Without a header, the empty column may be the lower limits.
                if (!m_header.isEmpty() || m_rows.front().cells.size() > 3) {
                    dropColumn(index);
                }
            }
        }
        m_header.removeAll(QString());
    }

    QString ratio(const TableRow& row) const {
        if (row.shape != u"wwn") {
            throw errorAt(row.line,
                          Tr::tr("a ratio should be two names and the upper limit of their quotient."));
        }
        return row.values[2] == HUGE_VAL
                   ? QString()
                   : QString("%1 <= %2 * %3\n")
                         .arg(quotedName(row.cells[0]), ruleNumber(row.values[2]), quotedName(row.cells[1]));
    }

    QString range(const TableRow& row) const {
        if (row.shape.size() != 3 || row.shape.lastIndexOf('w') != 0) {
            throw errorAt(row.line, Tr::tr("a range should be a name, its lower limit and its upper limit."));
        }
        const auto limit = [](double value) {
            return std::isfinite(value) ? std::optional(Limit::of(value)) : std::nullopt;
        };
        const BandForm form{
            .numerator = row.cells[0], .lower = limit(row.values[1]), .upper = limit(row.values[2])};
        return form.lower || form.upper ? form.text() + '\n' : QString();
    }

    QStringList balanceItems(const Table& data, QStringList& notes) const {
        static const QRegularExpression counted(R"(^[Vv]\d+$)");
        const qsizetype width = m_rows.front().cells.size();
        if (m_header.size() == width &&
            (m_header.filter(counted).size() < width || data.find(m_header.front()))) {
            return m_header;
        }
        QStringList items;
        for (const Column& column : data.columns()) {
            if (std::cmp_equal(data.columnCount(), width) ||
                (column.isNumber() && !looksLikeIdentifier(column))) {
                items.append(column.name());
            }
        }
        if (items.size() != width) {
            throw Error(
                Tr::tr("%1 has %2 coefficients in a row, but the data has %3 columns of amounts. Put the "
                       "names of the items above the coefficients.")
                    .arg(m_source.name, QString::number(width), QString::number(items.size())));
        }
        notes.append(Tr::tr("The columns of %1 were taken to be %2.").arg(m_source.name, items.join(", ")));
        return items;
    }

    QString balance(const TableRow& row, const QStringList& items) const {
        if (row.cells.size() != items.size() || row.shape.contains('w') ||
            std::ranges::any_of(row.values, [](double value) { return std::isinf(value); })) {
            throw errorAt(
                row.line,
                Tr::tr("a balance should be one coefficient for each of %1 items.").arg(items.size()));
        }
        // The total is the item whose sign no other has, or else the first.
        const auto positive = [](double value) { return value > 0; };
        const auto negative = [](double value) { return value < 0; };
        const bool turned = std::ranges::count_if(row.values, positive) != 1 &&
                            std::ranges::count_if(row.values, negative) == 1;
        const auto total = turned || std::ranges::none_of(row.values, positive)
                               ? std::ranges::find_if(row.values, negative)
                               : std::ranges::find_if(row.values, positive);
        BalanceForm form{items.value(total - row.values.begin())};
        for (auto value = row.values.begin(); value != row.values.end(); ++value) {
            if (value != total && (positive(*value) || negative(*value))) {
                form.parts.push_back({items[value - row.values.begin()], -*value / *total});
            }
        }
        if (form.parts.empty()) {
            throw errorAt(row.line, Tr::tr("a balance needs two coefficients that are not 0."));
        }
        return form.text() + '\n';
    }

    CsvSource m_source;
    QStringList m_header;
    int m_headerLine = 0;
    std::vector<TableRow> m_rows;
};

} // namespace

bool isEditTable(const QString& path) {
    static const QRegularExpression rule(R"(^[^#\n]*([<>=≤≥⩽⩾]|%v?in%|\bexpr:|\bin_range\())",
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression row(R"(^[^#\n]*[,; \t|]"?[-+]?[.,]?\d)",
                                        QRegularExpression::MultilineOption);
    if (kindOfFile(path) == FileKind::Workbook) {
        return true;
    }
    const QString text = path.endsWith(".edits") ? QString() : readTextFile(path);
    return !text.contains(rule) && text.contains(row);
}

QString fromEditTable(const QString& path, const Table& data, QStringList& notes) {
    return EditTable(path).rules(data, notes);
}

} // namespace semblance
