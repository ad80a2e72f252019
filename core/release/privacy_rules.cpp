#include "core/release/privacy_rules.h"

#include "core/base/process.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/base/wording.h"
#include "core/engine/document.h"
#include "core/engine/engine.h"
#include "core/methods/establishment_privacy/design.h"

#include <array>
#include <set>

namespace semblance {
namespace {

/// Sums of budgets such as 0.1 + 0.2 must not fail on the last bit.
constexpr double slack = 1 + 1e-9;

const Guarantee& guaranteeOf(const Evidence& evidence) {
    return evidence.assessment.run.output.privacy.value();
}

Ruling secretNoise(const Evidence& evidence) {
    return guaranteeOf(evidence).seeded
               ? Ruling{Outcome::Fail, seededNote() + ' ' + Tr::tr("Run again without a seed.")}
               : Ruling{Outcome::Pass,
                        Tr::tr("The noise came from the system's secure source, and was not kept.")};
}

Ruling publicColumns(const Evidence& evidence) {
    const Roles& roles = evidence.assessment.files.roles;
    const Settings& settings = evidence.assessment.run.study.plan.settings;
    const QStringList released = roles.cells + roles.keep;
    // To ask for a table by a column is to say that the column is public.
    QStringList declared = roles.publicColumns + QStringList{settingOf(settings.column, "year")};
    if (!guaranteeOf(evidence).items.empty()) {
        for (const QStringList& columns :
             establishment_privacy::queriesOf(roles, settings, evidence.assessment.run.study.data)) {
            declared += columns;
        }
    }
    QStringList undeclared = released;
    undeclared.removeIf([&](const QString& name) { return indexOfName(declared, name) >= 0; });
    if (!undeclared.isEmpty()) {
        return {Outcome::Fail,
                Tr::tr("The guarantee does not cover %1, whose real values are released. Declare them "
                       "public in the plan, if they are.")
                    .arg(undeclared.join(", "))};
    }
    return {Outcome::Pass,
            Tr::tr("The number of records for each value of the public columns (%1) is released as it "
                   "is. The plan and its edits count as public too.")
                .arg(released.isEmpty() ? Tr::tr("none") : released.join(", "))};
}

Ruling leastProtection(const Evidence& evidence) {
    const PrivacyLimits& limits = evidence.policy.privacy;
    QStringList faults;
    for (const Neighborhood& item : guaranteeOf(evidence).items) {
        const auto named = std::ranges::find_if(limits.referenceSizes, [&](const auto& entry) {
            return entry.first.compare(item.item, Qt::CaseInsensitive) == 0;
        });
        const double size = named == limits.referenceSizes.end() ? limits.referenceSize : named->second;
        const double reach = 100 * (item.highestNeighbor(size) / size - 1);
        const double least =
            item.neighbor == Neighbor::Log ? limits.leastLogDistance : limits.leastSqrtDistance;
        if (item.distance < least) {
            faults << Tr::tr("The distance of \"%1\" is %2, and the policy demands %3.")
                          .arg(item.item, withDecimalMark(numberText(item.distance)),
                               withDecimalMark(numberText(least)));
        } else if (reach * slack < limits.leastPercent) {
            faults
                << Tr::tr(
                       "At a size of %1, \"%2\" is protected by %3%, and the policy demands %4%. Raise its "
                       "distance, or measure it on the logarithm.")
                       .arg(figure(size), item.item, figure(reach, 1),
                            withDecimalMark(numberText(limits.leastPercent)));
        }
    }
    return guaranteeOf(evidence).items.empty()
               ? Ruling{Outcome::NotApplicable, Tr::tr("Any two homes are neighbours.")}
           : faults.isEmpty()
               ? Ruling{Outcome::Pass, Tr::tr("Each item has the least distance, and is protected by %1% or "
                                              "more at its reference size.")
                                           .arg(withDecimalMark(numberText(limits.leastPercent)))}
               : Ruling{Outcome::Fail, faults.join(' ')};
}

Ruling budget(const Evidence& evidence) {
    Guarantee total = guaranteeOf(evidence);
    const bool gaussian = !total.items.empty();
    const double own = gaussian ? total.mu : total.epsilon;
    for (const LedgerEntry& entry : evidence.earlier) {
        total.mu = std::hypot(total.mu, gaussian ? entry.mu : 0);
        total.epsilon += gaussian ? 0 : entry.epsilon;
    }
    const double spent = gaussian ? total.mu : total.epsilon;
    const double most = gaussian ? evidence.policy.privacy.mostMu : evidence.policy.privacy.mostEpsilon;
    const auto text = [](double value) { return withDecimalMark(QString::number(value, 'g', 4)); };
    const QString account =
        spent > own ? Tr::tr("These files spend %1, which with earlier releases of this data makes %2. The "
                             "policy allows %3.")
                          .arg(text(own), text(spent), text(most))
                    : Tr::tr("These files spend %1, and the policy allows %2 for all releases of this data.")
                          .arg(text(own), text(most));
    return {spent > most * slack ? Outcome::Fail : Outcome::Pass, account + ' ' + describe(total)};
}

QStringList trialPaths(const Policy& policy) {
    QStringList paths{ledgerPath({}) + ".trials", ledgerPath(policy) + ".trials"};
    paths.removeDuplicates();
    return paths;
}

/// Its digest names the noise, and its method the settings.
LedgerEntry trialOf(const Run& run) {
    Plan plan{.method = run.study.plan.method, .settings = run.study.plan.settings};
    for (auto& [key, file] : plan.settings.files) {
        file.name = key;
    }
    return {.time = QDateTime::currentDateTimeUtc(),
            .account = userName(),
            .dataKey = dataKeyOf(run.study.data),
            .dataName = run.study.dataName,
            .method = plan.method + ' ' + sha256(planText(plan).toUtf8()),
            .digest = run.output.privacy->draw};
}

Ruling firstRun(const Evidence& evidence) {
    if (guaranteeOf(evidence).seeded) {
        return {Outcome::NotApplicable, Tr::tr("A run with a seed is no trial.")};
    }
    const LedgerEntry own = trialOf(evidence.assessment.run);
    std::vector<LedgerEntry> entries;
    for (const QString& path : trialPaths(evidence.policy)) {
        std::ranges::copy_if(readLedger(path), std::back_inserter(entries),
                             [&](const LedgerEntry& entry) { return entry.dataKey == own.dataKey; });
    }
    std::ranges::stable_sort(entries, {}, &LedgerEntry::time);
    std::set<QString> trials;
    std::ranges::transform(entries, std::inserter(trials, trials.end()), &LedgerEntry::digest);
    if (const auto rival = std::ranges::find(entries, own.method, &LedgerEntry::method);
        rival != entries.end() && rival->digest != own.digest) {
        return {Outcome::Fail,
                Tr::tr("%1 ran these settings on this data on %2 UTC. Only that first run can be released: "
                       "picking the one that fits best would give away more than the guarantee says.")
                    .arg(rival->account, rival->time.toUTC().toString("yyyy-MM-dd HH:mm"))};
    }
    if (!trials.contains(own.digest)) {
        return {Outcome::Caution,
                Tr::tr("The ledger has no record of this run, so it may be one of several. Ask its author.")};
    }
    return trials.size() == 1
               ? Ruling{Outcome::Pass, Tr::tr("This is the only trial on this data.")}
               : Ruling{
                     Outcome::Caution,
                     Tr::tr("This is the first run with its settings, and one of %1 trials on "
                            "this data. The guarantee does not cover choosing among them by their results.")
                         .arg(trials.size())};
}

} // namespace

std::vector<PolicyRule> withPrivacyRules(std::vector<PolicyRule> others) {
    constexpr auto formal = PolicyRule::Scope::Formal;
    others.insert(
        others.begin(),
        {{"privacy_budget", Tr::tr("Privacy budget"),
          Tr::tr("All releases of this data together must keep within the policy's budget."), budget, formal},
         {"least_protection", Tr::tr("Least protection"),
          Tr::tr("The range within which a value is hidden must be wide enough to matter."), leastProtection,
          formal},
         {"public_columns", Tr::tr("Public columns"),
          Tr::tr("The guarantee leaves some columns as they are, so those must be declared public."),
          publicColumns, formal},
         {secretNoiseKey, Tr::tr("Secret noise"),
          Tr::tr("Nobody may be able to repeat the noise, and so subtract it."), secretNoise, formal},
         {"first_run", Tr::tr("First run"),
          Tr::tr("Picking the best of several runs would tell of the data, so only the first counts."),
          firstRun, formal}});
    return others;
}

std::vector<Exhibit> privacyExhibits(const Run& run) {
    QStringList items;
    std::array<std::vector<double>, 4> figures;
    for (const Neighborhood& item : run.output.privacy->items) {
        for (const double size : {10.0, 100.0, 1e4, 1e6}) {
            items << item.item;
            figures[0].push_back(size);
            figures[1].push_back(item.lowestNeighbor(size));
            figures[2].push_back(item.highestNeighbor(size));
            figures[3].push_back(figures[2].back() / size - 1);
        }
    }
    if (items.isEmpty()) {
        return {};
    }
    const QString reach = Tr::tr("Protected by");
    return {{"least_protection",
             Tr::tr("Neighbouring values"),
             Tr::tr("An attacker can hardly tell a value from any one other in its range."),
             Table({Column::fromTexts(Tr::tr("Item"), items),
                    {Tr::tr("Value"), figures[0]},
                    {Tr::tr("From"), figures[1]},
                    {Tr::tr("To"), figures[2]},
                    {reach, figures[3]}}),
             {reach},
             {},
             {{Tr::tr("Value"), Tr::tr("An example of a true value.")},
              {Tr::tr("From"), Tr::tr("The smallest value that is hard to tell from it.")},
              {Tr::tr("To"), Tr::tr("The largest value that is hard to tell from it.")},
              {reach, Tr::tr("How far that range reaches above the value, as a share of it.")}}}};
}

QString privacyReadMe(const Run& run) {
    const Guarantee& guarantee = *run.output.privacy;
    QStringList paragraphs{Tr::tr("Formally private data"), describe(guarantee)};
    if (guarantee.items.empty()) {
        paragraphs << Tr::tr(
            "The homes are synthetic. The numbers of jobs by year, workplace and stratum are real. The "
            "flows files add up the first synthetic file by area.");
    } else {
        QStringList lines{Tr::tr("Two values are neighbours when they differ by no more than this:")};
        for (const Neighborhood& item : guarantee.items) {
            lines << (item.neighbor == Neighbor::Log
                          ? QString("  log(%1 + %2): %3")
                                .arg(item.item, numberText(item.offset), numberText(item.distance))
                          : QString("  sqrt(%1): %2").arg(item.item, numberText(item.distance)));
        }
        paragraphs
            << lines.join('\n')
            << Tr::tr(
                   "There is one record for each establishment. Its amounts carry heavy noise, which largely "
                   "cancels in the totals of large groups: use totals, not single records. Where there is a "
                   "small_areas.csv, it has model estimates with 90% intervals.");
    }
    paragraphs << Tr::tr(
        "Do not stack several synthetic files: average your results over them. codebook.csv describes "
        "the columns. Check the files with: sha256sum -c SHA256SUMS");
    return paragraphs.join("\n\n") + '\n';
}

void recordTrial(const Run& run, const Policy& policy) {
    if (run.output.privacy && !run.output.privacy->seeded) {
        const LedgerEntry trial = trialOf(run);
        for (const QString& path : trialPaths(policy)) {
            LockedLedger(path).add(trial);
        }
    }
}

} // namespace semblance
