#include "core/formats/sheets/sheet_text.h"

#include "core/base/tr.h"
#include "core/formats/cell_text.h"
#include "core/formats/csv_layout.h"
#include "core/formats/sheets/sheets.h"
#include "core/formats/table_file.h"

#include <QFileInfo>

namespace semblance {
namespace {

/// Room for a title and notes around the records.
constexpr std::size_t otherRows = 1000;

void scan(const QString& path, const SheetChooser& choose, const Task& task) {
    (path.endsWith(".ods", Qt::CaseInsensitive) ? scanOds : scanXlsx)(path, choose, task);
}

QString listed(const QStringList& names) {
    return '"' + names.join("\", \"") + '"';
}

} // namespace

std::string SheetText::textCell(const QString& text) {
    QByteArray cell = text.toUtf8().replace('\0', ' ');
    if (std::ranges::none_of(cell, [](char c) { return c == '"' || c == '\t' || c == '\n' || c == '\r'; })) {
        return cell.toStdString();
    }
    // Only a line feed counts as a line, so lines stay rows.
    return '"' + cell.replace("\r\n", "\r").replace('\n', '\r').replace('"', "\"\"").toStdString() + '"';
}

std::string SheetText::numberCell(double value, qsizetype digits) {
    std::string cell;
    appendNumber(cell, value);
    if (value != std::rint(value) || std::abs(value) >= leastInexact) {
        return typedNumberMark + cell;
    }
    return std::string(value < 0 ? 0 : std::max<qsizetype>(0, digits - std::ssize(cell)), '0') + cell;
}

void SheetText::put(std::size_t row, std::size_t column, const std::string& cell) {
    if (cell.empty()) {
        return;
    }
    requireWithinLimits(m_source, row - std::min(row, otherRows), column + 1);
    if (m_rows.empty() || row > m_rows.back().row) {
        m_rows.push_back({.row = row});
    } else if (row < m_rows.back().row || column <= m_rows.back().column) {
        throw Error(Tr::tr("%1, row %2: the cells are out of order, so the file is damaged.")
                        .arg(m_source, QString::number(row + 1)));
    } else {
        m_hasColumns = true;
    }
    m_text.append(column - m_rows.back().column, '\t').append(cell);
    m_rows.back() = {row, column, m_text.size()};
    m_lastColumn = std::max(m_lastColumn, column);
}

bool SheetText::isFull() const {
    return m_mostRecords && m_rows.size() > *m_mostRecords + otherRows;
}

std::string SheetText::text() const {
    std::string text;
    text.reserve(m_text.size() + m_rows.size() + 1);
    RowEnd before;
    for (const RowEnd& end : m_rows) {
        text.append(end.row - before.row, '\n')
            .append(m_text, before.offset, end.offset - before.offset)
            .append(m_lastColumn - end.column, '\t');
        before = end;
    }
    return std::move(text.append("\n"));
}

QStringList sheetNames(const QString& path, const Task& task) {
    QStringList names;
    const auto skip = [&](const QString& name, bool) {
        names.append(name);
        return nullptr;
    };
    scan(path, skip, task);
    return names;
}

std::string firstSheetText(const QString& path) {
    SheetText sheet(QFileInfo(path).fileName(), {});
    scan(path, [&](const QString&, bool hidden) { return !hidden && sheet.isEmpty() ? &sheet : nullptr; },
         {});
    return sheet.text();
}

Imported readWorkbook(const QString& path, const ImportOptions& options, const Task& task,
                      std::optional<std::size_t> mostRecords) {
    const QString file = QFileInfo(path).fileName();
    QString wanted = options.sheet;
    if (const int number = wanted.toInt(); number > 0) {
        const QStringList all = sheetNames(path, task);
        wanted = all.contains(wanted) ? wanted : all.value(number - 1, wanted);
    }
    QStringList names;
    QString chosen;
    std::optional<SheetText> sheet;
    std::optional<std::pair<QString, SheetText>> firstList;
    const auto choose = [&](const QString& name, bool hidden) -> SheetText* {
        names.append(name);
        if (wanted.isEmpty() ? hidden || (sheet && sheet->hasColumns())
                             : name.trimmed().compare(wanted.trimmed(), Qt::CaseInsensitive) != 0) {
            return nullptr;
        }
        if (sheet && !sheet->isEmpty() && !firstList) {
            firstList.emplace(chosen, std::move(*sheet));
        }
        chosen = name;
        return &sheet.emplace(Tr::tr("%1, sheet \"%2\"").arg(file, name), mostRecords);
    };
    scan(path, choose, task);
    if (firstList && sheet && !sheet->hasColumns()) {
        std::tie(chosen, sheet) = std::move(*firstList);
    }
    if (!sheet && !wanted.isEmpty()) {
        throw Error(
            Tr::tr("%1 has no sheet \"%2\". Its sheets are %3.").arg(file, options.sheet, listed(names)));
    }
    if (!sheet || sheet->isEmpty()) {
        throw Error(Tr::tr("%1 is empty.").arg(sheet && !wanted.isEmpty() ? sheet->source() : file));
    }

    ImportOptions tabbed = options;
    tabbed.separator = '\t';
    names.removeOne(chosen);
    const QString others =
        names.isEmpty() || !wanted.isEmpty()
            ? QString()
            : Tr::tr("The sheet \"%1\" was read. The import option sheet chooses another: %2.")
                  .arg(chosen, listed(names));
    try {
        Imported result =
            readCsvText(sheet->text(), {.name = sheet->source(), .isSheet = true}, tabbed, task, mostRecords);
        result.sheet = chosen;
        if (!others.isEmpty()) {
            result.notes.prepend(others);
        }
        return result;
    } catch (const AmbiguousNumbers&) {
        throw;
    } catch (const Error& error) {
        throw Error((error.message() + ' ' + others).trimmed());
    }
}

} // namespace semblance
