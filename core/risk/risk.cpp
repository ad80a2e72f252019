#include "core/risk/risk.h"

#include "core/base/tr.h"
#include "core/risk/record_space.h"
#include "core/risk/records.h"

namespace semblance {

Risk measureRisk(const ComparedFiles& files, const SensitivityRules& sensitivity,
                 const Table& publishedTotals, const Task& task) {
    const auto reach = [&task](double fraction) {
        task.throwIfCancelled();
        task.report({Tr::tr("Measuring risk"), fraction});
    };
    reach(0);
    Risk risk{sensitivity};
    const RecordSpace space(files, releasedAmong(files, files.roles.items));
    risk.copies = findCopies(files, space, task);
    risk.extremes = findExtremes(files, task);
    reach(0.2);
    risk.closeness = measureCloseness(files, space, task);
    reach(0.5);
    const std::array<Closeness, 2> unusual = measureUnusual(files, space, task);
    risk.largeUnits = unusual[0];
    risk.outliers = unusual[1];
    reach(0.7);
    std::tie(risk.largest, risk.sensitiveCells) = measureCompanies(files, sensitivity, publishedTotals, task);
    risk.kept = findRareKeptValues(files, sensitivity.leastCompanies);
    risk.uniqueness = measureUniqueness(files);
    risk.combinations = countCombinations(files);
    reach(0.8);
    risk.attribution = measureAttribution(files, task);
    risk.location = attackLocation(files, task);
    risk.linkage = measureLinkage(files, risk.location, task);
    reach(1);
    return risk;
}

double likenessToCopy(const Risk& risk) {
    // Where a copy scores little more than chance, the share of the way is mostly noise.
    constexpr double leastRoom = 0.2;
    double most = gap;
    for (const Matches* matches :
         {&risk.copies.matches, &risk.closeness.matches, &risk.uniqueness.matches, &risk.location.matches}) {
        const double chance = matches->heldOut.share();
        if (const double way =
                (matches->pooled().share() - chance) / std::max(leastRoom, matches->copyShare - chance);
            !isGap(way)) {
            most = std::fmax(most, std::clamp(way, 0.0, 1.0));
        }
    }
    return most;
}

} // namespace semblance
