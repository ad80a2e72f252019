#include "core/engine/preview.h"

#include "core/engine/engine.h"
#include "core/methods/method.h"
#include "core/model/collected.h"
#include "core/stats/random.h"

#include <set>

namespace semblance {
namespace {

constexpr std::size_t mostRecords = 1000;
constexpr std::uint64_t previewSeed = 1;

/// Floyd's sampling, whose cost does not grow with the data.
std::vector<Row> subsample(std::span<const Row> rows, std::size_t allRecords) {
    const std::size_t count = rows.empty() ? allRecords : rows.size();
    Random random(previewSeed);
    std::set<std::size_t> places;
    for (std::size_t last = count - std::min(count, mostRecords); last < count; ++last) {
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
    Study small{study.plan, study.dataName, study.data.take(subsample(rows, study.data.rowCount())),
                study.rules, study.bounds};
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
    return methods().front()->run(problem, previewSeed, task).synthetic.at(0).table;
}

} // namespace semblance
