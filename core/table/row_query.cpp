#include "core/table/row_query.h"

#include <algorithm>
#include <numeric>

namespace semblance {
namespace {

/// The place of each label in alphabetical order.
std::vector<double> labelRanks(const QStringList& labels) {
    std::vector<qsizetype> order(labels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](qsizetype a, qsizetype b) {
        const int folded = labels[a].compare(labels[b], Qt::CaseInsensitive);
        return folded != 0 ? folded < 0 : labels[a] < labels[b];
    });
    std::vector<double> ranks(order.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        ranks[order[rank]] = double(rank);
    }
    return ranks;
}

} // namespace

void keepMatching(std::vector<Row>& rows, const Table& table, const ValueFilter& filter) {
    std::vector<bool> matches(table.rowCount());
    for (const Column& column : table.columns()) {
        if (!column.isNumber()) {
            std::vector<bool> wanted;
            for (const QString& label : column.labels()) {
                wanted.push_back(label.contains(filter.text, Qt::CaseInsensitive));
            }
            for (const Row row : rows) {
                matches[row] = matches[row] || (!column.isGapAt(row) && wanted[column.codes()[row]]);
            }
        } else if (filter.range) {
            for (const Row row : rows) {
                const double value = column.numbers()[row];
                if (value >= filter.range->first && value <= filter.range->second) {
                    matches[row] = true;
                }
            }
        }
    }
    std::erase_if(rows, [&](Row row) { return !matches[row]; });
}

void keepWithGaps(std::vector<Row>& rows, const Table& table) {
    std::erase_if(rows, [&](Row row) {
        return std::ranges::none_of(table.columns(),
                                    [row](const Column& column) { return column.isGapAt(row); });
    });
}

void sortRows(std::vector<Row>& rows, const Column& key, bool ascending) {
    const auto gaps =
        std::stable_partition(rows.begin(), rows.end(), [&](Row row) { return !key.isGapAt(row); });
    // The rows may use few of the column's labels, and only those need ranking.
    const Column keys = key.take({rows.begin(), gaps});
    const std::vector<double> ranks = labelRanks(keys.labels());
    // Keys beside their rows sort several times faster than rows that look their keys up.
    std::vector<std::pair<double, Row>> keyed;
    keyed.reserve(keys.size());
    for (std::size_t at = 0; at < keys.size(); ++at) {
        const double value = keys.isNumber() ? keys.numbers()[at] : ranks[keys.codes()[at]];
        keyed.emplace_back(ascending ? value : -value, rows[at]);
    }
    std::ranges::stable_sort(keyed, {}, &std::pair<double, Row>::first);
    std::ranges::transform(keyed, rows.begin(), &std::pair<double, Row>::second);
}

} // namespace semblance
