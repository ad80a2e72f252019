#include "core/methods/edit_synthesis/outline.h"

namespace semblance::edit_synthesis {

RareExtremes::RareExtremes(const Frame& frame, const Target& target, std::span<const Imputation> imputations,
                           const Task& task)
    : m_values(frame.items.size()) {
    for (std::size_t item = 0; item < m_values.size(); ++item) {
        const double least = 100 * frame.problem.items.units[item].size();
        for (const std::size_t cell : target.cells) {
            add(item, frame.items[item], frame.problem.cells.rows[cell], least);
            for (const Imputation& imputation : imputations) {
                task.throwIfCancelled();
                add(item, imputation.items[item], frame.problem.cells.rows[cell], least);
            }
        }
    }
}

void RareExtremes::add(std::size_t item, std::span<const double> column, std::span<const Row> rows,
                       double least) {
    for (const double direction : {1.0, -1.0}) {
        double extreme = least;
        int holders = 0;
        for (const Row row : rows) {
            if (const double value = direction * column[row]; value >= extreme) {
                holders = value > extreme ? 1 : holders + 1;
                extreme = value;
            }
        }
        if (holders > 0 && holders <= 2 && !std::ranges::contains(m_values[item], direction * extreme)) {
            m_values[item].push_back(direction * extreme);
        }
    }
}

Outline::Outline(const RunContext& run, const Target& target, std::span<const Fit> fits,
                 std::span<const Home> homeOfRow, std::span<const Imputation> imputations)
    : extremes(run.frame, target, imputations, run.task),
      heaps(findHeaps(run.frame, target.rows, imputations.front().items, run.task)) {
    std::map<Group, std::vector<Row>> groups;
    for (const Row row : target.rows) {
        const Home home = homes.emplace_back(homeOfRow[row]);
        groups[{home.fit, fits[home.fit].model->pool.records[home.record].group}].push_back(row);
        population += run.frame.weight(row);
    }
    std::erase_if(groups, [&](const auto& group) {
        return fits[group.first.first].model->pool.keptColumns > 0 ||
               !run.frame.hasCompanies(group.second, leastForOwnFigures);
    });
    for (const Imputation& imputation : imputations) {
        run.task.throwIfCancelled();
        totals.push_back(target.totals(run.frame, imputation));
        for (const auto& [group, rows] : groups) {
            signs[group].emplace_back(run.frame, rows, imputation.items);
        }
    }
}

} // namespace semblance::edit_synthesis
