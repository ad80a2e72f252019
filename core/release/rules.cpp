#include "core/release/rules.h"

#include "core/base/tr.h"
#include "core/base/wording.h"
#include "core/engine/document.h"
#include "core/release/privacy_rules.h"

namespace semblance {
namespace {

/// An independent sample matches the least likely extreme values this seldom.
constexpr double extremesLevel = 0.002;

Outcome failsIf(bool failed) {
    return failed ? Outcome::Fail : Outcome::Pass;
}

/// `sentence` has %1 for the hits and %2 for the trials.
Ruling againstChance(const Evidence& evidence, const Matches& matches, const QString& sentence,
                     std::size_t comparisons = 1) {
    const Excess excess = excessOf(matches, evidence.policy.tolerance, comparisons);
    const Matches::Count& count = excess.count;
    const double chance = matches.heldOut.trials > 0 ? matches.heldOut.share() : 0;
    QString reason = sentence.arg(figure(count.hits), figure(count.trials));
    if (excess.file) {
        const SyntheticFile& file = evidence.assessment.files.synthetic[*excess.file];
        reason = Tr::tr("File %1.%2: ").arg(file.imputation).arg(file.synthesis) + reason;
    }
    reason += ' ' + Tr::tr("An independent sample would give about %1, and the limit is %2.")
                        .arg(figure(chance * count.trials), figure(excess.allowed));
    return {failsIf(excess.isBeyondChance()), reason, count.share(), chance, excess.allowed / count.trials};
}

/// The files hold synthesized values, so a measure of them that cannot be computed fails.
Ruling unmeasured(const QString& reason) {
    return {Outcome::Fail, Tr::tr("This cannot be measured. %1").arg(reason)};
}

Ruling copies(const Evidence& evidence) {
    const Copies& found = evidence.assessment.risk.copies;
    if (!found.reason.isEmpty()) {
        return unmeasured(found.reason);
    }
    if (found.matches.pooled().trials == 0) {
        return unmeasured(Tr::tr("The synthetic files have no records."));
    }
    Ruling ruling =
        againstChance(evidence, found.matches,
                      Tr::tr("%1 of %2 synthetic records are exact copies of a unique real record."));
    if (ruling.outcome == Outcome::Pass && found.unmistakable > 0) {
        ruling = {
            Outcome::Fail,
            Tr::tr("Real records are copied exactly, in more detail than chance can explain: %1 of them.")
                .arg(figure(double(found.unmistakable)))};
    }
    const auto& [equal, kinds] = found.equalCounts;
    if (const double allowed =
            allowedEqualCounts(kinds, found.matches.files.size(), evidence.policy.tolerance);
        ruling.outcome == Outcome::Pass && equal > allowed) {
        ruling = {Outcome::Fail,
                  Tr::tr("A synthetic file is close to a copy: it has %1 of the %2 kinds of real record "
                         "exactly as often as the original. The limit is %3.")
                      .arg(figure(equal), figure(kinds), figure(allowed))};
    }
    if (ruling.outcome == Outcome::Pass) {
        ruling.reason += ' ' + Tr::tr("None is in more detail than chance can explain.");
    }
    return ruling;
}

Ruling extremes(const Evidence& evidence) {
    const Extremes& found = evidence.assessment.risk.extremes;
    if (!found.reason.isEmpty()) {
        return {Outcome::NotApplicable, found.reason};
    }
    const QString sought = figure(double(found.values));
    if (found.released == 0) {
        return {Outcome::Pass,
                Tr::tr("None of the %1 most extreme real values is in the synthetic files.").arg(sought)};
    }
    const bool failed = found.probability < extremesLevel;
    const QString sentence = failed ? Tr::tr("The synthetic files hold %1 of the %2 most extreme real "
                                             "values, among them that of \"%3\". "
                                             "Chance does not explain this.")
                                    : Tr::tr("The synthetic files hold %1 of the %2 most extreme real "
                                             "values, among them that of \"%3\", "
                                             "as an independent sample may by chance.");
    return {failsIf(failed), sentence.arg(figure(double(found.released)), sought, found.cases.front().item)};
}

Ruling closeness(const Evidence& evidence) {
    const Closeness& found = evidence.assessment.risk.closeness;
    return !found.reason.isEmpty()
               ? unmeasured(found.reason)
               : againstChance(
                     evidence, found.matches,
                     Tr::tr("%1 of %2 sampled synthetic records are near copies of one real record."));
}

Ruling largeUnits(const Evidence& evidence) {
    const Closeness& found = evidence.assessment.risk.largeUnits;
    return !found.reason.isEmpty()
               ? Ruling{Outcome::NotApplicable, found.reason}
               : againstChance(
                     evidence, found.matches,
                     Tr::tr("In %1 of %2 searches, a large unit has a near copy in a synthetic file."));
}

Ruling outliers(const Evidence& evidence) {
    const Closeness& found = evidence.assessment.risk.outliers;
    return !found.reason.isEmpty()
               ? Ruling{Outcome::NotApplicable, found.reason}
               : againstChance(
                     evidence, found.matches,
                     Tr::tr("In %1 of %2 searches, a unit with an extreme ratio, profit or loss has a near "
                            "copy in a synthetic file."));
}

bool isScaledEnough(const Evidence& evidence) {
    return evidence.assessment.run.output.protectedPercent >= evidence.policy.sensitivity.percent;
}

Ruling passByScaling(const Evidence& evidence) {
    return {
        Outcome::Pass,
        Tr::tr(
            "The largest companies were scaled by a secret factor of at least %1%, so an estimate that comes "
            "close does so by chance.")
            .arg(evidence.assessment.run.output.protectedPercent)};
}

Ruling largestCompany(const Evidence& evidence) {
    const LargestCompanies& found = evidence.assessment.risk.largest;
    if (!found.reason.isEmpty()) {
        return {Outcome::NotApplicable, found.reason};
    }
    if (isScaledEnough(evidence)) {
        return passByScaling(evidence);
    }
    const auto limitOf = [](const LargestCompanies::Level& level) {
        return std::floor(std::max(0.5, level.chance) * level.count.trials);
    };
    const auto beyond = [&](const LargestCompanies::Level& level) {
        return level.count.hits > limitOf(level);
    };
    const bool ofCells = !beyond(found.whole) && (beyond(found.cells) || found.whole.count.trials == 0);
    const LargestCompanies::Level& level = ofCells ? found.cells : found.whole;
    const QString p = withDecimalMark(numberText(evidence.policy.sensitivity.percent));
    if (level.count.trials == 0) {
        return {Outcome::Pass,
                Tr::tr("No largest company stands out from the second by more than %1%.").arg(p)};
    }
    const QString sentence =
        ofCells
            ? Tr::tr(
                  "A rival can estimate the largest company of a cell within %1% in %2 of the %3 cases where "
                  "it stands out. The limit is %4.")
            : Tr::tr(
                  "A rival can estimate the largest company within %1% in %2 of the %3 items where it stands "
                  "out. The limit is %4.");
    const bool someClose = std::ranges::any_of(found.cases, [&](const LargestCompany& each) {
        return each.standsOut && 100 * each.leastError() < evidence.policy.sensitivity.percent;
    });
    const QString caution = ' ' + Tr::tr("Some estimates are within %1%, as happens by chance.").arg(p);
    return {beyond(level) ? Outcome::Fail
            : someClose   ? Outcome::Caution
                          : Outcome::Pass,
            sentence.arg(withDecimalMark(numberText(level.percent)), figure(level.count.hits),
                         figure(level.count.trials), figure(limitOf(level))) +
                (someClose && !beyond(level) ? caution : QString())};
}

Ruling sensitiveCells(const Evidence& evidence) {
    const SensitiveCells& found = evidence.assessment.risk.sensitiveCells;
    if (!found.reason.isEmpty()) {
        return {Outcome::NotApplicable, found.reason};
    }
    if (found.sensitive == 0) {
        return {Outcome::Pass, Tr::tr("None of the %1 totals has too few companies, or dominant ones.")
                                   .arg(figure(double(found.totals)))};
    }
    return isScaledEnough(evidence)
               ? passByScaling(evidence)
               : Ruling{
                     failsIf(2 * found.reproduced > found.sensitive),
                     Tr::tr(
                         "The synthetic files reproduce %1 of the %2 totals that have too few companies, or "
                         "dominant ones. The limit is half.")
                         .arg(figure(double(found.reproduced)), figure(double(found.sensitive)))};
}

Ruling keptValues(const Evidence& evidence) {
    const KeptValues& found = evidence.assessment.risk.kept;
    if (!found.reason.isEmpty()) {
        return {Outcome::NotApplicable, found.reason};
    }
    const QString least = QString::number(evidence.policy.sensitivity.leastCompanies);
    const QString columns = found.columns.join(", ");
    if (found.rare == 0) {
        return {Outcome::Pass,
                Tr::tr("At least %1 companies share each released value of %2.").arg(least, columns)};
    }
    return {
        Outcome::Fail,
        Tr::tr(
            "Real values of %1 are released as they are, and %2 of them belong to fewer than %3 companies. "
            "Coarsen them, or declare the columns public if they are.")
            .arg(columns, figure(double(found.rare)), least)};
}

Ruling uniqueness(const Evidence& evidence) {
    const Uniqueness& found = evidence.assessment.risk.uniqueness;
    if (found.matches.files.empty()) {
        return {Outcome::NotApplicable, !found.reason.isEmpty()
                                            ? found.reason
                                            : Tr::tr("No key is synthesized: see the kept values.")};
    }
    return againstChance(
        evidence, found.matches,
        Tr::tr("%1 of %2 synthetic records have the keys of a real record that is unique on them."));
}

Ruling attribution(const Evidence& evidence) {
    const Attributions& found = evidence.assessment.risk.attribution;
    std::optional<Ruling> worst;
    for (const Attribution& target : found.targets) {
        if (target.matches.pooled().trials == 0) {
            continue;
        }
        Ruling ruling = againstChance(
            evidence, target.matches,
            Tr::tr("%1 of %2 synthetic records whose keys point to one real unit give its value."),
            found.targets.size());
        ruling.reason = Tr::tr("At worst, for \"%1\": %2").arg(target.target, ruling.reason);
        if (!worst || ruling.observed - ruling.limit > worst->observed - worst->limit) {
            worst = ruling;
        }
    }
    return worst.value_or(
        found.reason.isEmpty()
            ? Ruling{Outcome::Pass, Tr::tr("No synthetic record has keys that point to one real unit.")}
            : Ruling{Outcome::NotApplicable, found.reason});
}

Ruling location(const Evidence& evidence) {
    const Assessment& assessment = evidence.assessment;
    const LocationAttack& found = assessment.risk.location;
    if (!found.reason.isEmpty()) {
        const QStringList& columns = assessment.files.roles.location;
        const bool released = std::ranges::any_of(
            columns, [&](const QString& name) { return assessment.files.columns.contains(name); });
        return released ? unmeasured(found.reason)
                        : Ruling{Outcome::NotApplicable, Tr::tr("No location is released.")};
    }
    return againstChance(evidence, found.matches,
                         Tr::tr("A model learnt from the synthetic files places %1 of %2 real units within a "
                                "distance of %3.")
                             .replace("%3", withDecimalMark(numberText(found.rings.front().distance))));
}

Ruling linkage(const Evidence& evidence) {
    const Linkage& found = evidence.assessment.risk.linkage;
    return !found.reason.isEmpty()
               ? Ruling{Outcome::NotApplicable, found.reason}
               : againstChance(
                     evidence, found.matches,
                     Tr::tr("In %1 of %2 searches, the synthetic record most like a real one lies within a "
                            "distance of %3 of it.")
                         .replace("%3", withDecimalMark(numberText(found.distance))));
}

Ruling earlierReleases(const Evidence& evidence) {
    if (evidence.earlier.empty()) {
        return {Outcome::Pass, Tr::tr("The ledger has no other release of this data.")};
    }
    const LedgerEntry& last = evidence.earlier.back();
    const QString reason =
        Tr::tr("Other releases of this data in the ledger: %1, the last on %2 by %3. Each adds to "
               "the risk, which is measured here for these files alone.")
            .arg(QString::number(evidence.earlier.size()), last.time.date().toString(Qt::ISODate),
                 last.account);
    const int most = evidence.policy.mostReleases;
    return most > 0 && std::ssize(evidence.earlier) >= most
               ? Ruling{Outcome::Fail, reason + ' ' + Tr::tr("The policy allows %1 in all.").arg(most)}
               : Ruling{Outcome::Caution, reason};
}

} // namespace

const std::vector<PolicyRule>& policyRules() {
    static const std::vector<PolicyRule> rules = withPrivacyRules({
        {"copies", Tr::tr("Copied records"),
         Tr::tr("No real record may be copied, beyond what chance explains."), copies},
        {"extremes", Tr::tr("Extreme values"),
         Tr::tr("The largest value and the worst loss of a cell may not appear as they are."), extremes},
        {"closeness", Tr::tr("Near copies"),
         Tr::tr("Synthetic records may lie no nearer to real ones than chance explains."), closeness},
        {"large_units", Tr::tr("Large units"),
         Tr::tr("The largest units may have no near copies, beyond what chance explains."), largeUnits},
        {"outliers", Tr::tr("Outliers"),
         Tr::tr("Units with extreme ratios may have no near copies, beyond what chance explains."), outliers},
        {"largest_company", Tr::tr("Largest company"),
         Tr::tr("A rival may not be able to estimate the largest company closely."), largestCompany},
        {"sensitive_cells", Tr::tr("Sensitive cells"),
         Tr::tr("Totals that a table would suppress may not be reproduced closely."), sensitiveCells},
        {"kept_values", Tr::tr("Kept values"),
         Tr::tr("Real values that are released as they are may not single out a company."), keptValues},
        {"uniqueness", Tr::tr("Unique keys"),
         Tr::tr("Keys that only one real unit has may recur no more often than by chance."), uniqueness},
        {"attribution", Tr::tr("Attribution"),
         Tr::tr("Knowing a unit's keys may not give away its other values."), attribution},
        {"location", Tr::tr("Location"),
         Tr::tr("A model learnt from the synthetic files may not find where real units are."), location},
        {"linkage", Tr::tr("Linkage"),
         Tr::tr("The synthetic record most like a real one may not give away its location."), linkage},
        {"earlier_releases", Tr::tr("Earlier releases"),
         Tr::tr("Each release of the same data adds to the risk, so the ledger counts them."),
         earlierReleases, PolicyRule::Scope::Both},
    });
    return rules;
}

} // namespace semblance
