#include "core/table/grouping.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace semblance {
namespace {

/// Replaces each key by its rank among the distinct keys.
template <typename Key>
std::vector<std::uint32_t> denseRanks(const std::vector<Key>& keys) {
    std::unordered_map<Key, std::uint32_t> rankOf;
    std::vector<Key> distinct;
    for (const Key key : keys) {
        if (rankOf.try_emplace(key).second) {
            distinct.push_back(key);
        }
    }
    std::ranges::sort(distinct);
    for (std::uint32_t rank = 0; rank < distinct.size(); ++rank) {
        rankOf[distinct[rank]] = rank;
    }
    std::vector<std::uint32_t> ranks(keys.size());
    std::ranges::transform(keys, ranks.begin(), [&](Key key) { return rankOf[key]; });
    return ranks;
}

std::vector<std::uint32_t> valueRanks(const Column& column) {
    std::vector<double> keys(column.size());
    constexpr double last = std::numeric_limits<double>::infinity();
    if (column.isNumber()) {
        std::ranges::transform(column.numbers(), keys.begin(), [&](double v) { return isGap(v) ? last : v; });
        return denseRanks(keys);
    }
    std::vector<int> order(column.labels().size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](int a, int b) { return column.labels()[a] < column.labels()[b]; });
    std::vector<double> place(order.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        place[order[rank]] = static_cast<double>(rank);
    }
    std::ranges::transform(column.codes(), keys.begin(),
                           [&](std::int32_t code) { return code == Column::noLabel ? last : place[code]; });
    return denseRanks(keys);
}

} // namespace

Grouping groupBy(const Table& table, const QStringList& columns) {
    Grouping grouping;
    grouping.groupOf.assign(table.rowCount(), 0);
    for (const QString& name : columns) {
        const std::vector<std::uint32_t> ranks = valueRanks(table.column(name));
        std::vector<std::uint64_t> keys(ranks.size());
        std::ranges::transform(grouping.groupOf, ranks, keys.begin(),
                               [](std::uint64_t group, std::uint64_t rank) { return group << 32U | rank; });
        grouping.groupOf = denseRanks(keys);
    }
    if (table.rowCount() > 0) {
        grouping.rows.resize(std::size_t{std::ranges::max(grouping.groupOf)} + 1);
    }
    for (Row row = 0; row < table.rowCount(); ++row) {
        grouping.rows[grouping.groupOf[row]].push_back(row);
    }
    return grouping;
}

QString groupLabel(const Table& table, const QStringList& columns, Row row) {
    QStringList parts;
    for (const QString& name : columns) {
        const Column& column = table.column(name);
        // Not translated: labels order cells, key secret factors and are written to files.
        parts.append(name + " = " + (column.isGapAt(row) ? QString("(missing)") : column.textAt(row)));
    }
    return parts.join(", ");
}

std::vector<Row> firstRowsOf(const Grouping& grouping) {
    std::vector<Row> first(grouping.size());
    std::ranges::transform(grouping.rows, first.begin(),
                           [](const std::vector<Row>& rows) { return rows.front(); });
    return first;
}

std::vector<Row> companiesOf(const Table& table, const QString& column) {
    std::vector<Row> companies(table.rowCount());
    std::iota(companies.begin(), companies.end(), Row{0});
    if (const Column* names = table.find(column)) {
        for (const std::vector<Row>& rows : groupBy(table, {column}).rows) {
            for (const Row row : rows) {
                companies[row] = names->isGapAt(row) ? row : rows.front();
            }
        }
    }
    return companies;
}

} // namespace semblance
