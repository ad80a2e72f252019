#include "core/engine/method_comparison.h"

#include "core/base/tr.h"
#include "core/base/wording.h"
#include "core/engine/amounts.h"
#include "core/engine/engine.h"
#include "core/model/plan_file.h"
#include "core/model/study_changes.h"
#include "core/table/coordinates.h"
#include "core/utility/values.h"

#include <ranges>

namespace semblance {
namespace {

/// The attacker of the thesis knows every attribute but the location.
double populationUniqueness(ComparedFiles files, const Roles& given) {
    if (given.keys.isEmpty()) {
        files.roles.keys = files.columns;
        files.roles.keys.removeIf(
            [&files](const QString& name) { return files.roles.location.contains(name); });
    }
    return measureUniqueness(files).replicated;
}

void measure(const Run& run, MethodScores& scores, const Task& task) {
    const ComparedFiles files = compareFiles(run);
    const Baseline baseline =
        files.available(Baseline::Imputed) == Baseline::Imputed ? Baseline::Imputed : Baseline::Passing;
    const ComparedFiles amounts = withoutSpecialCodes(files, run.study);
    scores.pMse = cartPropensity(amounts, baseline, task).pMse;
    const std::vector<TableFit> tables = compareTables(amounts, baseline, task);
    for (const auto& [mean, figure] :
         {std::pair(&scores.g, &TableFit::g), std::pair(&scores.vw, &TableFit::vw),
          std::pair(&scores.sPMse, &TableFit::sPMse)}) {
        Mean sum;
        for (const TableFit& table : tables) {
            sum.add(table.*figure);
        }
        *mean = sum.value();
    }
    scores.uniqueness = populationUniqueness(files, run.study.plan.columns);
    if (const LocationAttack attack = attackLocation(files, task); !attack.rings.empty()) {
        scores.location = attack.rings.front();
    }
    scores.combinations = countCombinations(files);
    scores.smallClasses = compareSmallClasses(files, task);
}

} // namespace

std::vector<Contender> contendersFor(const Study& study, std::uint64_t seed) {
    QStringList names{"cart",           "ctree", "forest", "parametric", "sample", "copula-frequency",
                      "copula-one-hot", "meac"};
    if (coordinatesOf(study.data, suggestedRoles(study).location)) {
        names.append("geomask");
    }
    std::vector<Contender> contenders;
    for (const QString& name : names) {
        const MethodInfo& method = findMethod(methodInfos(), name);
        Plan plan = study.plan;
        pinMethod(plan, methodInfos(), method);
        plan.seed = seed;
        plan.settings.byColumn.erase("models");
        plan.settings.given["syntheses"] = 1;
        contenders.push_back({name, method.title, plan});
        if (name == "meac") {
            plan.settings.given["max_conditions"] = double(study.data.columnCount());
            contenders.push_back({"meac-unrestricted", Tr::tr("MEAC, unrestricted"), plan});
        }
    }
    return contenders;
}

MethodScores scoreMethod(Study study, const Contender& contender, const Task& task) {
    MethodScores scores{contender.title};
    study.plan = contender.plan;
    try {
        const Run run = execute(study, task);
        scores.seconds = run.seconds;
        measure(run, scores, {task.stop});
    } catch (const Error& error) {
        scores.reason = error.message();
    }
    return scores;
}

Table scoreTable(const std::vector<MethodScores>& scores) {
    Table table;
    const auto addText = [&](const QString& name, QString MethodScores::* field) {
        auto texts = scores | std::views::transform(field) | std::ranges::to<QStringList>();
        if (!texts.join("").isEmpty()) {
            table.set(Column::fromTexts(name, texts));
        }
    };
    const auto add = [&](const QString& name, const std::function<double(const MethodScores&)>& figure) {
        auto figures = scores | std::views::transform(figure) | std::ranges::to<std::vector<double>>();
        if (!std::ranges::all_of(figures, isGap)) {
            table.set(Column(name, std::move(figures)));
        }
    };
    addText(Tr::tr("Method"), &MethodScores::title);
    add("pMSE", &MethodScores::pMse);
    add("G", &MethodScores::g);
    add("VW", &MethodScores::vw);
    add("S_pMSE", &MethodScores::sPMse);
    add(Tr::tr("Unique in both (%)"), [](const MethodScores& each) { return 100 * each.uniqueness; });
    add(Tr::tr("Located (%)"), [](const MethodScores& each) { return 100 * each.location.placed; });
    add(Tr::tr("Seconds"), &MethodScores::seconds);
    addText(Tr::tr("Note"), &MethodScores::reason);
    return table;
}

QString describeScores(const std::vector<MethodScores>& scores) {
    QString text =
        Tr::tr("Lower is better. pMSE says how well a tree tells synthetic records from real ones, from 0 to "
               "0.25. G, VW and S_pMSE are the mean misfit of all one- and two-way tables. Unique in both: "
               "real records that are unique, and so is an equal synthetic record.");
    const auto located =
        std::ranges::find_if(scores, [](const MethodScores& each) { return !isGap(each.location.placed); });
    if (located != scores.end()) {
        text +=
            ' ' +
            Tr::tr(
                "Located: real records that a forest, having learnt from the synthetic file, places within "
                "%1; having learnt from other real records, it places %L2%.")
                .arg(withDecimalMark(numberText(located->location.distance)))
                .arg(100 * located->location.heldOut, 0, 'f', 1);
    }
    return text;
}

Table combinationTable(const std::vector<MethodScores>& scores) {
    using Field = double Combinations::*;
    const std::map<QString, Field> ofOriginal{{"synthetic", &Combinations::original},
                                              {"critical_synthetic", &Combinations::criticalOriginal}};
    std::vector<CombinationCount> counts = combinationCounts();
    std::erase_if(counts, [](const CombinationCount& count) {
        return count.field == &Combinations::original || count.field == &Combinations::criticalOriginal;
    });
    Table table;
    for (const MethodScores& method : scores) {
        if (isGap(method.combinations.original)) {
            continue;
        }
        QStringList labels;
        std::vector<double> original;
        std::vector<double> own;
        for (const CombinationCount& count : counts) {
            const bool isShared = ofOriginal.contains(count.key);
            labels.append(!isShared                                 ? count.label
                          : count.field == &Combinations::synthetic ? Tr::tr("Combinations")
                                                                    : Tr::tr("Critical combinations"));
            original.push_back(isShared ? method.combinations.*ofOriginal.at(count.key) : gap);
            own.push_back(method.combinations.*count.field);
        }
        table.set(Column::fromTexts(Tr::tr("Count"), labels));
        table.set(Column(Tr::tr("Original"), std::move(original)));
        table.set(Column(method.title, std::move(own)));
    }
    return table;
}

} // namespace semblance
