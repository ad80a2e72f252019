#include "core/methods/establishment_privacy/establishment_privacy.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/methods/establishment_privacy/baseline.h"
#include "core/methods/establishment_privacy/publication.h"

namespace semblance::establishment_privacy {
namespace {

enum Stream : std::uint8_t { Order, Answering, Modelling };

SmallAreaDesign readSmallAreas(const Problem& problem) {
    const Settings& settings = problem.study.plan.settings;
    SmallAreaDesign design{settingOf(settings.columns, "small_areas"),
                           settingOf(settings.columns, "covariates"),
                           settingOf(settings.files, "area_neighbors").table};
    requirePublic(problem, "small_areas", design.columns);
    requirePublic(problem, "covariates", design.covariates);
    return design;
}

} // namespace

MethodInfo EstablishmentPrivacy::info() const {
    return {
        methodName, Tr::tr("Establishment privacy"),
        Tr::tr("A record for every establishment, with a formal guarantee. Existence, cells and kept columns "
               "are public; amounts get noise, and every table can be published."),
        settingSpecs()};
}

Output EstablishmentPrivacy::run(const Problem& problem, std::uint64_t seed, const Task& task) const {
    const NoiseKey key = problem.seedGiven ? NoiseKey(seed) : NoiseKey();
    PublicFacts facts{.design = readDesign(problem),
                      .columns = problem.releasedColumns(),
                      .rules = problem.rules,
                      .bounds = problem.study.bounds};
    const Design& design = facts.design;
    requireAmounts(problem);
    const BaselineDesign baseline = readBaseline(problem);
    const Table known = problem.data().select(problem.roles.cells + problem.roles.keep);
    facts.layout = layOut(known, problem.data().rowCount(), design.queries, {key, {Order}});
    facts.known = known.take(facts.layout.rows);
    if (const SmallAreaDesign areas = readSmallAreas(problem); !areas.columns.isEmpty()) {
        facts.smallAreas.emplace(facts.known, facts.layout, areas);
    }

    Output output{.items = problem.items.names, .privacy = newGuarantee(problem.seedGiven)};
    output.privacy->mu = design.mu;
    std::ranges::transform(design.items, std::back_inserter(output.privacy->items), &Item::protection);
    for (std::uint64_t implicate = 0; std::cmp_less(implicate, design.implicates); ++implicate) {
        const auto report = [&](const QString& stage, double part) {
            task.throwIfCancelled();
            task.report({stage, 0.9 * (static_cast<double>(implicate) + part) / design.implicates});
        };
        report(Tr::tr("Adding noise"), 0);
        std::vector<std::optional<Answers>> drawn(design.items.size());
        parallelFor(drawn.size(), [&](std::size_t index) {
            const Item& item = design.items[index];
            drawn[index] = Confidential(problem.data().column(item.protection.item).numbers(), facts.layout)
                               .answer(design, item, {key, {Answering, implicate, index}});
        });
        std::vector<Answers> answers;
        std::ranges::transform(drawn, std::back_inserter(answers),
                               [](auto& each) { return std::move(*each); });
        report(Tr::tr("Fitting records to the answers"), 0.3);
        publish(facts, answers, Noise(key, {Modelling}).bits(), output, task);
    }

    if (!baseline.isEmpty()) {
        task.report({Tr::tr("Suppressing cells, for comparison"), 0.9});
        std::ranges::move(baselineTables(problem, output.synthetic.front().table, baseline, task),
                          std::back_inserter(output.tables));
    }
    if (std::ranges::any_of(problem.items.names,
                            [&](const QString& name) { return !problem.study.plan.units.contains(name); })) {
        output.notes.append(Tr::tr("Items with no unit in the plan are written in whole numbers."));
    }
    if (problem.seedGiven) {
        output.notes.append(seededNote());
    }
    return output;
}

} // namespace semblance::establishment_privacy
