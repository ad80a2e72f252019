#include "core/edits/bounds_table.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/table/grouping.h"

#include <QHash>

#include <algorithm>

namespace semblance {
namespace {

/// One file may hold a code as text (04411) that the other holds as a number.
QStringList keyOf(const Table& table, const Table& other, const QStringList& keys, Row row) {
    QStringList key;
    for (const QString& name : keys) {
        const QString text = table.column(name).textAt(row);
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        key.append(isNumber && other.column(name).isNumber() ? numberText(number) : text);
    }
    return key;
}

QStringList masked(QStringList key, const std::vector<bool>& given) {
    for (int index = 0; index < key.size(); ++index) {
        if (!given[index]) {
            key[index].clear();
        }
    }
    return key;
}

/// `column` with some rows of `more` after it.
Column extended(const Column& column, const Column& more, std::span<const Row> rows) {
    if (column.isNumber() && more.isNumber()) {
        std::vector<double> values(column.numbers().begin(), column.numbers().end());
        std::ranges::transform(rows, std::back_inserter(values),
                               [&](Row row) { return more.numbers()[row]; });
        return {column.name(), std::move(values)};
    }
    QStringList texts;
    for (Row row = 0; row < column.size(); ++row) {
        texts.append(column.textAt(row));
    }
    std::ranges::transform(rows, std::back_inserter(texts), [&](Row row) { return more.textAt(row); });
    return Column::fromTexts(column.name(), texts);
}

} // namespace

Table anyCell(const Table& data, const QStringList& keys) {
    Table cell;
    for (const QString& key : keys) {
        cell.set(data.column(key).isNumber() ? Column(key, std::vector{gap})
                                             : Column::fromTexts(key, {QString()}));
    }
    return cell;
}

Table withBound(const Table& bounds, const Table& cells, const Column& values) {
    const Table known = bounds.columnCount() == 0 ? cells.take({}) : bounds;
    const QStringList keys = cells.names();
    QHash<QStringList, Row> rowOf;
    for (Row row = 0; row < known.rowCount(); ++row) {
        rowOf.insert(keyOf(known, cells, keys, row), row);
    }
    std::vector<double> numbers(known.rowCount(), gap);
    if (const Column* old = known.find(values.name()); old && old->isNumber()) {
        std::ranges::copy(old->numbers(), numbers.begin());
    }
    std::vector<Row> added;
    for (Row row = 0; row < cells.rowCount(); ++row) {
        const QStringList key = keyOf(cells, known, keys, row);
        if (!rowOf.contains(key)) {
            rowOf.insert(key, static_cast<Row>(numbers.size()));
            numbers.push_back(gap);
            added.push_back(row);
        }
        numbers[rowOf[key]] = values.numbers()[row];
    }
    const Column gaps({}, std::vector(cells.rowCount(), gap));
    std::vector<Column> columns;
    for (const Column& column : known.columns()) {
        columns.push_back(
            extended(column, keys.contains(column.name()) ? cells.column(column.name()) : gaps, added));
    }
    Table result(std::move(columns));
    result.set({values.name(), std::move(numbers)});
    return result;
}

QStringList boundKeys(const Table& bounds, const Table& data) {
    QStringList keys = bounds.names();
    keys.removeIf([&](const QString& name) { return data.find(name) == nullptr; });
    return keys;
}

Table boundsOf(const Table& bounds, const Table& data, std::span<const Row> rows) {
    const QStringList keys = boundKeys(bounds, data);
    QHash<QStringList, Row> rowOf;
    std::vector<std::vector<bool>> patterns;
    for (Row row = 0; row < bounds.rowCount(); ++row) {
        const QStringList key = keyOf(bounds, data, keys, row);
        if (rowOf.contains(key)) {
            throw Error(keys.isEmpty()
                            ? Tr::tr("The table of bounds has no column in common with the data, so "
                                     "its rows name no cells.")
                            : Tr::tr("The table of bounds lists %1 twice. Keep one row for it.")
                                  .arg(groupLabel(bounds, keys, row)));
        }
        rowOf.insert(key, row);
        std::vector<bool> given;
        for (const QString& part : key) {
            given.push_back(!part.isEmpty());
        }
        if (!std::ranges::contains(patterns, given)) {
            patterns.push_back(given);
        }
    }
    std::ranges::sort(patterns, std::greater{},
                      [](const auto& given) { return std::pair(std::ranges::count(given, true), given); });

    std::vector<std::vector<Row>> matches;
    for (const Row row : rows) {
        const QStringList key = keyOf(data, bounds, keys, row);
        matches.emplace_back();
        for (const auto& given : patterns) {
            if (const auto found = rowOf.constFind(masked(key, given)); found != rowOf.cend()) {
                matches.back().push_back(*found);
            }
        }
    }
    Table result;
    for (const Column& column : bounds.columns()) {
        if (!column.isNumber() || keys.contains(column.name())) {
            continue;
        }
        std::vector<double> values;
        for (const auto& candidates : matches) {
            const auto found =
                std::ranges::find_if(candidates, [&](Row row) { return !column.isGapAt(row); });
            values.push_back(found == candidates.end() ? gap : column.numbers()[*found]);
        }
        result.set({column.name(), std::move(values)});
    }
    return result;
}

} // namespace semblance
