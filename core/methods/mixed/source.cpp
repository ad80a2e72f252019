#include "core/methods/mixed/source.h"

#include "core/base/tr.h"
#include "core/edits/rule_columns.h"
#include "core/methods/edit_synthesis/edit_synthesis.h"
#include "core/methods/mixed/settings.h"
#include "core/model/collected.h"

#include <algorithm>
#include <numeric>

namespace semblance::mixed {
namespace {

constexpr std::size_t leastRecords = 10;

Output impute(Problem problem, std::uint64_t seed, const Task& task) {
    if (const QStringList items = unknowableItems(problem); !items.isEmpty()) {
        throw Error(
            Tr::tr("The item \"%1\" is missing in every record, so it cannot be imputed. Leave it out "
                   "of the items, or leave the records that fail an edit out of the fit.")
                .arg(items.front()));
    }
    problem.roles.keep += ruledTextItems(problem);
    problem.roles.items = problem.items.names;
    problem.study.totals = {};
    problem.study.plan.settings = {
        {{"imputations", 1}, {"syntheses", 1}, {"calibrate", 0}, {"protect_percent", 0}}};
    return edit_synthesis::EditSynthesis().run(problem, seed, {task.stop, [&task](Progress progress) {
                                                                   progress.fraction /= 2;
                                                                   task.report(progress);
                                                               }});
}

/// The parts of each total, from the first balance that names it.
std::map<QString, QStringList> partsOfTotals(const Problem& problem) {
    std::map<QString, QStringList> partsOf;
    for (const EditSystem& system : problem.edits.systems) {
        for (const Edit& edit : system.edits) {
            const Constraint& balance = edit.constraint;
            if (!balance.total || balance.terms.size() < 2 ||
                partsOf.contains(problem.items.names[*balance.total])) {
                continue;
            }
            for (const Term& term : balance.terms) {
                if (term.item != *balance.total) {
                    partsOf[problem.items.names[*balance.total]].append(problem.items.names[term.item]);
                }
            }
        }
    }
    return partsOf;
}

} // namespace

Source cleanSource(const Problem& problem, const std::map<QString, ColumnKind>& kinds, std::uint64_t seed,
                   const Task& task, Output& output) {
    Source source{problem.data(), std::vector(problem.data().rowCount(), true)};
    if (problem.rules.rules.empty()) {
        return source;
    }
    const CheckResult check = checkRecords(problem.rules, problem.edits, problem.data(), problem.items);
    if (check.records.failing == 0) {
        return source;
    }
    const bool allAmounts = std::ranges::all_of(problem.roles.items, [&](const QString& name) {
        return !kinds.at(name).categorical && kinds.at(name).specialCodes.empty();
    });
    const auto faulty = Faulty(problem.study.plan.settings.value(faultySpec())
                                   .value_or(double(allAmounts ? Faulty::Impute : Faulty::Omit)));
    const QString count = Tr::tr("%Ln of %L1 records fail an edit.", nullptr, int(check.records.failing))
                              .arg(source.usable.size());
    if (faulty == Faulty::Omit) {
        std::transform(check.verdicts.begin(), check.verdicts.end(), source.usable.begin(),
                       [](Verdict verdict) { return verdict != Verdict::Fail; });
        output.notes.append(count + ' ' + Tr::tr("They were left out of the fit."));
        return source;
    }
    Output imputed = impute(problem, seed, task);
    source.data = imputed.imputed.front();
    output.imputed = std::move(imputed.imputed);
    output.models = std::move(imputed.models);
    output.repairs = std::move(imputed.repairs);
    output.notes.append(count + ' ' +
                        Tr::tr("They were imputed first, by edit-synthesis, which also fills gaps."));
    output.notes += imputed.notes;
    return source;
}

QStringList ruledTextItems(const Problem& problem) {
    const RuleColumns columns = ruleColumns(problem.rules, problem.data(), problem.study.bounds);
    QStringList items = problem.roles.items;
    items.removeIf([&](const QString& name) {
        return problem.items.names.contains(name) || !(columns.all + columns.boundKeys).contains(name);
    });
    return items;
}

QStringList drawingOrder(const Problem& problem, QStringList& notes) {
    const QStringList given = settingOf(problem.study.plan.settings.columns, "order");
    for (const QString& name : given) {
        if (!problem.roles.items.contains(name)) {
            throw Error(Tr::tr("The order of the items names \"%1\", which is no item.").arg(name));
        }
    }
    QStringList waiting = given + problem.roles.items;
    waiting.removeDuplicates();
    const QStringList ruled = ruledTextItems(problem);
    std::ranges::stable_partition(waiting, [&](const QString& name) { return ruled.contains(name); });
    std::map<QString, QStringList> partsOf = partsOfTotals(problem);
    QStringList order;
    QStringList derived;
    while (!waiting.isEmpty()) {
        const auto ready = std::ranges::find_if(waiting, [&](const QString& name) {
            return std::ranges::all_of(partsOf[name],
                                       [&](const QString& part) { return order.contains(part); });
        });
        // Balances may run in a circle.
        order.append(waiting.takeAt(ready == waiting.end() ? 0 : ready - waiting.begin()));
        if (!partsOf[order.back()].isEmpty()) {
            derived.append(order.back());
        }
    }
    if (!derived.isEmpty()) {
        notes.append(Tr::tr("These totals are derived from their parts: %1.").arg(derived.join(", ")));
    }
    return order;
}

std::vector<Stratum> formStrata(const Problem& problem, const Source& source, std::size_t poolBelow) {
    std::vector<Stratum> strata;
    Stratum pool;
    for (std::uint32_t cell = 0; cell < problem.cells.size(); ++cell) {
        std::vector<Row> rows;
        std::ranges::copy_if(problem.cells.rows[cell], std::back_inserter(rows),
                             [&](Row row) { return source.usable[row]; });
        Stratum& stratum = rows.size() < std::max(poolBelow, leastRecords) ? pool : strata.emplace_back();
        stratum.cells.push_back(cell);
        stratum.rows.insert(stratum.rows.end(), rows.begin(), rows.end());
    }
    if (strata.empty() || pool.rows.size() >= std::max(poolBelow, leastRecords)) {
        strata.push_back(std::move(pool));
    } else {
        Stratum& host =
            *std::ranges::min_element(strata, {}, [](const Stratum& each) { return each.rows.size(); });
        host.cells.insert(host.cells.end(), pool.cells.begin(), pool.cells.end());
        host.rows.insert(host.rows.end(), pool.rows.begin(), pool.rows.end());
    }
    for (Stratum& stratum : strata) {
        if (stratum.rows.size() < leastRecords) {
            throw Error(Tr::tr("This method needs at least %1 records that fail no edit, and there are %2.")
                            .arg(leastRecords)
                            .arg(stratum.rows.size()));
        }
        std::ranges::sort(stratum.rows);
        stratum.label = stratum.cells.size() == 1 ? problem.cellLabel(stratum.cells.front())
                                                  : Tr::tr("%1 pooled cells").arg(stratum.cells.size());
        stratum.weights.assign(stratum.rows.size(), 1);
        if (!problem.roles.weight.isEmpty()) {
            const std::span<const double> weights = source.data.column(problem.roles.weight).numbers();
            std::ranges::transform(stratum.rows, stratum.weights.begin(),
                                   [&](Row row) { return weights[row]; });
            const double mean =
                std::reduce(stratum.weights.begin(), stratum.weights.end()) / double(stratum.rows.size());
            stratum.weighted = std::ranges::min(stratum.weights) < std::ranges::max(stratum.weights);
            std::ranges::for_each(stratum.weights, [mean](double& weight) { weight /= mean; });
        }
    }
    return strata;
}

} // namespace semblance::mixed
