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

} // namespace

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
        if (std::ranges::find(patterns, given) == patterns.end()) {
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
