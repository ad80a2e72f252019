#include "core/sensitivity/cross_table.h"

#include "core/table/grouping.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>

namespace semblance {

std::vector<double> CrossTable::totals(std::span<const double> byRow) const {
    std::vector<double> values;
    for (const Cell& cell : cells) {
        values.push_back(std::accumulate(cell.rows.begin(), cell.rows.end(), 0.0,
                                         [&](double sum, Row row) { return sum + byRow[row]; }));
    }
    return values;
}

CrossTable crossTable(const Table& data, const QStringList& areas, const QStringList& industries) {
    struct Level {
        int firstCell = 0;
        std::vector<std::uint32_t> groupOf;
    };
    CrossTable table;
    const QStringList names = areas + industries;
    std::vector<QStringList> labels(names.size());
    std::vector<Level> above(industries.size() + 1); // for each industry level, at the last area level
    for (qsizetype area = 0; area <= areas.size(); ++area) {
        for (qsizetype industry = 0; industry <= industries.size(); ++industry) {
            const QStringList columns = areas.first(area) + industries.first(industry);
            Grouping grouping = groupBy(data, columns);
            const auto firstCell = static_cast<int>(table.cells.size());
            const auto addUpTo = [&](const Level& parent) {
                std::map<int, std::vector<int>> parts;
                for (int group = 0; group < std::ssize(grouping.rows); ++group) {
                    const auto total = static_cast<int>(parent.groupOf[grouping.rows[group].front()]);
                    parts[parent.firstCell + total].push_back(firstCell + group);
                }
                for (auto& [total, cells] : parts) {
                    table.sums.push_back({total, std::move(cells)});
                }
            };
            if (area > 0) {
                addUpTo(above[industry]);
            }
            // The sums over industries in coarser areas follow from the others.
            if (area == areas.size() && industry > 0) {
                addUpTo(above[industry - 1]);
            }
            for (std::vector<Row>& rows : grouping.rows) {
                for (qsizetype level = 0; level < names.size(); ++level) {
                    labels[level].append(
                        columns.contains(names[level]) ? data.column(names[level]).textAt(rows.front()) : "");
                }
                table.cells.push_back({std::move(rows), columns.size() == names.size()});
            }
            above[industry] = {firstCell, std::move(grouping.groupOf)};
        }
    }
    for (qsizetype level = 0; level < names.size(); ++level) {
        table.labels.set(Column::fromTexts(names[level], labels[level]));
    }
    return table;
}

std::vector<CellRisk> cellRisks(const CrossTable& table, std::span<const double> byRow,
                                std::span<const std::uint32_t> companyOf, const SensitivityRules& rules) {
    std::vector<CellRisk> risks;
    for (const CrossTable::Cell& cell : table.cells) {
        std::unordered_map<std::uint32_t, std::size_t> placeOf;
        std::vector<double> contributions;
        double total = 0;
        double largest = 0;
        for (const Row row : cell.rows) {
            const std::size_t place =
                placeOf.try_emplace(companyOf.empty() ? row : companyOf[row], placeOf.size()).first->second;
            contributions.resize(placeOf.size());
            contributions[place] += byRow[row];
            total += byRow[row];
            largest = std::max(largest, byRow[row]);
        }
        risks.push_back({total, sensitivityOf(contributions, rules), protectionOf(contributions, rules),
                         total > 0 ? largest / total : 0});
    }
    return risks;
}

} // namespace semblance
