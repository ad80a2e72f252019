#include "core/base/parallel.h"
#include "core/base/process.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/base/version.h"
#include "core/edits/consistency.h"
#include "core/edits/rule_columns.h"
#include "core/engine/engine.h"
#include "core/methods/method.h"
#include "core/model/collected.h"
#include "core/model/plan_file.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

#include <algorithm>
#include <ranges>

namespace semblance {
namespace {

void requireItems(const Problem& problem, const MethodInfo& method) {
    if (problem.data().rowCount() == 0) {
        throw Error(Tr::tr("%1 has no records.").arg(problem.study.dataName));
    }
    for (const QString& name : problem.roles.items) {
        if (!method.takesText && !problem.items.names.contains(name)) {
            throw Error(
                Tr::tr("The item \"%1\" holds text, and %2 synthesizes numbers only. Choose another "
                       "method, make the item an imputation cell, or leave it out of the items. If it "
                       "should hold numbers, give it the type number.")
                    .arg(name, method.name));
        }
    }
    if (problem.roles.items.isEmpty()) {
        throw Error(Tr::tr("There is nothing to synthesize: no column is an item."));
    }
    if (const QStringList items = unknowableItems(problem); !method.keepsGaps && !items.isEmpty()) {
        throw Error(Tr::tr("The item \"%1\" is missing in every record, and no balance determines it. Leave "
                           "it out of the items.")
                        .arg(items.front()));
    }
}

/// A synthetic record can pass only rules that read nothing but its own columns.
void requireReleased(const Problem& problem) {
    const RuleColumns columns = ruleColumns(problem.rules, problem.data(), problem.study.bounds);
    const QStringList released = problem.releasedColumns();
    for (const QString& name : columns.all + columns.boundKeys) {
        if (!released.contains(name)) {
            throw Error(Tr::tr("The rules use \"%1\", which synthetic files will not have. Make it an item, "
                               "a cell or a kept "
                               "column, or switch off the rules that use it.")
                            .arg(name));
        }
    }
}

void requireSound(const Problem& problem, const MethodInfo& method, const Table& table, const QString& name,
                  const Task& task) {
    try {
        requirePassing(problem, table, name, method.keepsGaps, task);
    } catch (const Error& error) {
        throw Error(Tr::tr("The run is withheld, because its output did not pass the final check. %1")
                        .arg(error.message()));
    }
}

Output checkedOutput(const Problem& problem, const Method& method, std::uint64_t seed, const Batch& batch,
                     const Task& task) {
    const MethodInfo info = method.info();
    const std::function<void(const SyntheticFile&)> checkAndHandOver = [&](const SyntheticFile& file) {
        if (file.table.names() != problem.releasedColumns()) {
            throw std::logic_error("a synthetic file must have the released columns and no others");
        }
        requireSound(problem, info, file.table,
                     Tr::tr("synthetic file %1.%2").arg(file.imputation).arg(file.synthesis), task);
        if (batch.takeFile) {
            batch.takeFile(file);
        }
    };
    Output output =
        method.runInBatch(problem, seed, {batch.store, batch.takeFile ? checkAndHandOver : nullptr}, task);
    task.report({Tr::tr("Checking the output"), 1});
    parallelFor(output.imputed.size(), [&](std::size_t index) {
        task.throwIfCancelled();
        requireSound(problem, info, output.imputed[index], Tr::tr("imputed file %1").arg(index + 1), task);
    });
    parallelFor(output.synthetic.size(), [&](std::size_t index) {
        task.throwIfCancelled();
        if (SyntheticFile& file = output.synthetic[index]; !batch.takeFile || file.table.columnCount() > 0) {
            checkAndHandOver(file);
            file.table = batch.takeFile ? Table() : file.table;
        }
    });
    return output;
}

} // namespace

std::span<const MethodInfo> methodInfos() {
    static const std::vector<MethodInfo> infos =
        methods() | std::views::transform(&Method::info) | std::ranges::to<std::vector>();
    return infos;
}

const Method& methodOf(const Study& study) {
    return *methods()[&findMethod(methodInfos(), study) - methodInfos().data()];
}

std::uint64_t randomSeed() {
    // 53 bits survive a reader of the report that holds numbers in doubles.
    return QRandomGenerator::system()->generate64() >> 11U;
}

void requireConsistent(const Problem& problem, const Task& task) {
    const std::vector<Conflict> conflicts = findConflicts(problem.rules, problem.edits, problem.data(),
                                                          problem.items, problem.study.bounds, task);
    if (!conflicts.empty()) {
        throw Error(conflicts.front().message);
    }
}

void requireTotals(const Problem& problem) {
    const QStringList known = problem.roles.cells + problem.items.names;
    for (const Column& column : problem.study.totals.columns()) {
        if (!known.contains(column.name())) {
            throw Error(
                Tr::tr("The published totals have a column \"%1\", which is neither a cell nor an item.")
                    .arg(column.name()) +
                suggestion(column.name(), known));
        }
        if (problem.items.names.contains(column.name()) && !column.isNumber()) {
            throw Error(Tr::tr("The published totals of \"%1\" are not numbers.").arg(column.name()));
        }
    }
}

void requireRunnable(const Problem& problem, const Task& task) {
    requireItems(problem, findMethod(methodInfos(), problem.study));
    requireReleased(problem);
    requireTotals(problem);
    task.throwIfCancelled();
    requireConsistent(problem, task);
}

Run execute(const Study& study, const Task& task) {
    return execute(study, Batch(), task);
}

Run execute(const Study& study, const Batch& batch, const Task& task) {
    QElapsedTimer timer;
    timer.start();
    Run run{.study = study,
            .version = version(),
            .started = QDateTime::currentDateTimeUtc(),
            .author = userName()};
    Plan& plan = run.study.plan;
    const MethodInfo& info = findMethod(methodInfos(), study);
    const QStringList unused = pinMethod(plan, methodInfos(), info);
    const Method& method = methodOf(run.study);
    method.complete(run.study);
    if (!plan.seed) {
        plan.seed = randomSeed();
    }
    task.report({Tr::tr("Checking the plan"), 0});
    Problem problem = prepare(run.study, task);
    problem.seedGiven = study.plan.seed.has_value();
    requireRunnable(problem, task);

    run.output = checkedOutput(problem, method, *plan.seed, batch, task);
    run.output.notes = problem.notes + unused + run.output.notes;
    run.output.notes.removeDuplicates();
    run.seconds = static_cast<double>(timer.elapsed()) / 1000;
    return run;
}

} // namespace semblance
