#include "core/table/grouping.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace semblance {
namespace {

/// For each record a number below `count`, in the order of their keys. Some numbers may go unused.
struct Ranks {
    std::vector<std::uint32_t> of;
    std::size_t count = 0;
};

template <typename KeyOf>
Ranks ranksOfAny(std::size_t records, KeyOf keyOf) {
    using Key = decltype(keyOf(0));
    std::unordered_map<Key, std::uint32_t> arrivalOf;
    std::vector<std::uint32_t> ranks(records);
    for (std::size_t row = 0; row < records; ++row) {
        const Key key = keyOf(row);
        ranks[row] = row > 0 && key == keyOf(row - 1)
                         ? ranks[row - 1]
                         : arrivalOf.try_emplace(key, arrivalOf.size()).first->second;
    }
    std::vector<std::pair<Key, std::uint32_t>> distinct(arrivalOf.begin(), arrivalOf.end());
    std::ranges::sort(distinct);
    std::vector<std::uint32_t> rankOf(distinct.size());
    for (std::uint32_t rank = 0; rank < distinct.size(); ++rank) {
        rankOf[distinct[rank].second] = rank;
    }
    std::ranges::for_each(ranks, [&](std::uint32_t& arrival) { arrival = rankOf[arrival]; });
    return {std::move(ranks), distinct.size()};
}

/// Gaps come last.
Ranks valueRanks(const Column& column) {
    if (column.isNumber()) {
        constexpr std::uint32_t bound = 128; // enough for months, sizes and the like
        std::vector<std::uint32_t> keys;
        keys.reserve(column.size());
        for (const double value : column.numbers()) {
            const std::uint32_t key = value >= 0 && value < bound ? static_cast<std::uint32_t>(value) : bound;
            if (key == bound ? !isGap(value) : key != value) {
                break;
            }
            keys.push_back(key);
        }
        if (keys.size() == column.size()) {
            return {std::move(keys), bound + 1};
        }
        return ranksOfAny(column.size(), [values = column.numbers()](std::size_t row) {
            return isGap(values[row]) ? std::numeric_limits<double>::infinity() : values[row];
        });
    }
    std::vector<int> order(column.labels().size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](int a, int b) { return column.labels()[a] < column.labels()[b]; });
    std::vector<std::uint32_t> place(order.size());
    for (std::uint32_t rank = 0; rank < order.size(); ++rank) {
        place[order[rank]] = rank;
    }
    std::vector<std::uint32_t> keys(column.size());
    std::ranges::transform(column.codes(), keys.begin(), [&](std::int32_t code) {
        return code == Column::noLabel ? static_cast<std::uint32_t>(place.size()) : place[code];
    });
    return {std::move(keys), place.size() + 1};
}

Ranks pairRanks(Ranks first, const Ranks& second) {
    const auto keyOf = [&](std::size_t row) {
        return std::uint64_t{first.of[row]} * second.count + second.of[row];
    };
    const std::size_t bound = first.count * second.count;
    if (bound > first.of.size()) {
        return ranksOfAny(first.of.size(), keyOf);
    }
    for (std::size_t row = 0; row < first.of.size(); ++row) {
        first.of[row] = static_cast<std::uint32_t>(keyOf(row));
    }
    return {std::move(first.of), bound};
}

Ranks groupRanks(const Table& table, const QStringList& columns) {
    Ranks groups = columns.isEmpty() ? Ranks{std::vector<std::uint32_t>(table.rowCount()), 1}
                                     : valueRanks(table.column(columns.front()));
    for (const QString& name : columns.mid(1)) {
        groups = pairRanks(std::move(groups), valueRanks(table.column(name)));
    }
    return groups;
}

} // namespace

Kinds kindsBy(const Table& table, const QStringList& columns) {
    constexpr Row unused = std::numeric_limits<Row>::max();
    auto [groupOf, count] = groupRanks(table, columns);
    std::vector<Row> firstRows(count, unused);
    for (auto row = static_cast<Row>(table.rowCount()); row-- > 0;) {
        firstRows[groupOf[row]] = row;
    }
    std::vector<std::uint32_t> usedBefore(count);
    std::transform_exclusive_scan(firstRows.begin(), firstRows.end(), usedBefore.begin(), 0U, std::plus(),
                                  [](Row first) { return first == unused ? 0U : 1U; });
    if (!std::ranges::is_partitioned(firstRows, [](Row first) { return first != unused; })) {
        std::ranges::for_each(groupOf, [&](std::uint32_t& rank) { rank = usedBefore[rank]; });
    }
    std::erase(firstRows, unused);
    return {std::move(groupOf), std::move(firstRows)};
}

Grouping groupBy(const Table& table, const QStringList& columns) {
    auto [groupOf, firstRows] = kindsBy(table, columns);
    std::vector<std::size_t> sizes(firstRows.size());
    std::ranges::for_each(groupOf, [&](std::uint32_t group) { ++sizes[group]; });
    std::vector<std::vector<Row>> rows(sizes.size());
    for (std::size_t group = 0; group < sizes.size(); ++group) {
        rows[group].reserve(sizes[group]);
    }
    for (Row row = 0; row < groupOf.size(); ++row) {
        rows[groupOf[row]].push_back(row);
    }
    return {std::move(groupOf), std::move(rows)};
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
        // Sorting a million names would take seconds, and their order does not matter here.
        const Ranks kinds =
            names->isNumber() ? valueRanks(*names)
                              : Ranks{{std::from_range, names->codes()}, std::size_t(names->labels().size())};
        std::vector<Row> firstRows(kinds.count, std::numeric_limits<Row>::max());
        for (Row& row : companies) {
            if (!names->isGapAt(row)) {
                row = firstRows[kinds.of[row]] = std::min(firstRows[kinds.of[row]], row);
            }
        }
    }
    return companies;
}

} // namespace semblance
