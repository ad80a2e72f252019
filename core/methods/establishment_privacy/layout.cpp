#include "core/methods/establishment_privacy/layout.h"

#include "core/table/grouping.h"

#include <algorithm>
#include <numeric>

namespace semblance::establishment_privacy {

std::vector<double> Partition::totals(std::span<const double> byCell) const {
    std::vector<double> sums(groups);
    for (std::size_t cell = 0; cell < byCell.size(); ++cell) {
        sums[groupOf[cell]] += byCell[cell];
    }
    return sums;
}

std::vector<double> Layout::cellTotals(std::span<const double> byEstablishment) const {
    std::vector<double> sums(cells());
    for (std::size_t cell = 0; cell < sums.size(); ++cell) {
        const auto values = members(byEstablishment, cell);
        sums[cell] = std::accumulate(values.begin(), values.end(), 0.0);
    }
    return sums;
}

std::vector<double> Layout::arranged(std::span<const double> byRow) const {
    std::vector<double> values(rows.size());
    std::ranges::transform(rows, values.begin(), [&](Row row) { return byRow[row]; });
    return values;
}

Layout layOut(const Table& known, std::size_t count, const std::vector<Query>& queries, const NoiseKey& key) {
    QStringList columns;
    for (const Query& query : queries) {
        columns += query.columns;
    }
    columns.removeDuplicates();
    Layout layout{.starts = {0}};
    std::vector<Row> firstRows;
    Noise noise(key, {});
    Grouping grouped = groupBy(known, columns);
    if (known.columnCount() == 0) {
        std::vector<Row>& all = grouped.rows.emplace_back(count);
        std::iota(all.begin(), all.end(), 0);
    }
    for (std::vector<Row>& rows : grouped.rows) {
        noise.shuffle(std::span(rows));
        firstRows.push_back(rows.front());
        layout.rows.insert(layout.rows.end(), rows.begin(), rows.end());
        layout.starts.push_back(layout.rows.size());
    }
    const Table cells = known.select(columns).take(firstRows);
    for (const Query& query : queries) {
        Grouping grouping = groupBy(cells, query.columns);
        // With no columns at all there is one cell, but a table without rows.
        grouping.groupOf.resize(layout.cells());
        layout.queries.push_back({std::move(grouping.groupOf), std::max<std::size_t>(grouping.size(), 1)});
    }
    return layout;
}

} // namespace semblance::establishment_privacy
