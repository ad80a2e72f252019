#include "core/engine/preview.h"

#include "core/base/parallel.h"
#include "core/engine/engine.h"
#include "core/methods/method.h"
#include "core/model/collected.h"
#include "core/stats/random.h"

#include <algorithm>
#include <set>

namespace semblance {
namespace {

/// A thousand records, or as few as 500 of a wide file, whose every record costs more.
std::size_t recordsFor(const Table& data) {
    return std::clamp<std::size_t>(15000 / std::max<std::size_t>(data.columnCount(), 1), 500, 1000);
}

constexpr std::uint64_t previewSeed = 1;

/// Floyd's sampling, whose cost does not grow with the data.
std::vector<Row> subsample(std::span<const Row> rows, const Table& data) {
    const std::size_t count = rows.empty() ? data.rowCount() : rows.size();
    Random random(previewSeed);
    std::set<std::size_t> places;
    for (std::size_t last = count - std::min(count, recordsFor(data)); last < count; ++last) {
        if (!places.insert(random.below(last + 1)).second) {
            places.insert(last);
        }
    }
    std::vector<Row> chosen;
    for (const std::size_t place : places) {
        chosen.push_back(rows.empty() ? static_cast<Row>(place) : rows[place]);
    }
    return chosen;
}

} // namespace

Table previewSynthesis(const Study& study, std::span<const Row> rows, const Task& task) {
    Study small{study.plan, study.dataName, study.data.take(subsample(rows, study.data)), study.rules,
                study.bounds};
    small.plan.method = methodInfos().front().name;
    small.plan.settings = {};
    small.plan.secret = "preview";
    small.plan.settings.given = {{"imputations", 1},    {"syntheses", 1},   {"burn_in", 60},
                                 {"thinning", 10},      {"components", 20}, {"calibrate", 0},
                                 {"protect_percent", 0}};
    Problem problem = prepare(small);
    problem.roles.items = problem.items.names;
    // Without the other cells, an item that this one does not collect looks as if nobody had reported it.
    for (const QString& name : unknowableItems(problem)) {
        for (std::vector<bool>& collected : problem.collected) {
            collected[problem.items.names.indexOf(name)] = false;
        }
    }
    problem.edits = withoutUncollected(std::move(problem.edits), problem.cells.groupOf, problem.collected);
    task.throwIfCancelled();
    requireRunnable(problem, task);
    // The other cores are recounting the whole data, so a second thread would keep the first one waiting.
    Table table;
    withThreads(1, [&] { table = methods().front()->run(problem, previewSeed, task).synthetic.at(0).table; });
    return table;
}

} // namespace semblance
