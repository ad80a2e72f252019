#include "core/base/tr.h"
#include "core/risk/records.h"
#include "core/utility/values.h"
#include <QSet>
#include <set>

namespace semblance {
namespace {

/// A key of numbers counts as categorical up to this many values.
constexpr std::uint32_t mostCategories = 100;

bool isCritical(std::uint32_t count) {
    return count == 1 || count == 2;
}

} // namespace

KeptValues findRareKeptValues(const ComparedFiles& files, int leastCompanies) {
    KeptValues kept{releasedAmong(files, files.roles.cells + files.roles.keep)};
    // A weight that a file from elsewhere carries may be the real one.
    if (carryWeight(files)) {
        kept.columns << files.roles.weight;
    }
    kept.columns.removeIf([&files](const QString& name) { return files.roles.publicColumns.contains(name); });
    if (kept.columns.isEmpty()) {
        kept.reason = Tr::tr("No column is released as it is, apart from any that are declared public.");
        return kept;
    }
    QSet<std::uint64_t> released;
    for (const std::vector<std::uint64_t>& hashes : syntheticHashes(files, kept.columns)) {
        std::ranges::for_each(hashes, [&](std::uint64_t hash) { released.insert(hash); });
    }
    const std::vector<std::uint64_t> hashes = recordHashes(files.reported, kept.columns);
    const std::vector<std::uint32_t> companyOf = companiesOf(files.reported, files.roles.company);
    for (std::vector<Row>& rows : groupBy(files.reported, kept.columns).rows) {
        std::set<std::uint32_t> companies;
        for (auto row = rows.begin(); row != rows.end() && std::ssize(companies) < leastCompanies; ++row) {
            companies.insert(companyOf[*row]);
        }
        if (std::ssize(companies) < leastCompanies && released.contains(hashes[rows.front()])) {
            kept.cases.push_back({{}, companies.size(), std::move(rows)});
        }
    }
    kept.rare = kept.cases.size();
    keepWorst(kept.cases, &RareKeptValue::companies);
    for (RareKeptValue& rare : kept.cases) {
        rare.label = groupLabel(files.reported, kept.columns, rare.rows.front());
    }
    return kept;
}

Uniqueness measureUniqueness(const ComparedFiles& files) {
    Uniqueness uniqueness{releasedAmong(files, files.roles.keys)};
    if (uniqueness.keys.isEmpty()) {
        uniqueness.reason = noKeys();
        return uniqueness;
    }
    const Table& table = bestOriginal(files);
    const auto records = double(table.rowCount());
    const RecordIndex original(recordHashes(table, uniqueness.keys));
    uniqueness.original =
        double(std::ranges::count(original.classes(), 1U, &RecordIndex::Class::count)) / records;
    Mean replicated;
    for (const std::vector<std::uint64_t>& hashes : syntheticHashes(files, uniqueness.keys)) {
        const RecordIndex synthetic(hashes);
        replicated.add(double(std::ranges::count_if(hashes,
                                                    [&](std::uint64_t hash) {
                                                        return synthetic.find(hash).count == 1 &&
                                                               original.find(hash).count == 1;
                                                    })) /
                       records);
    }
    uniqueness.replicated = replicated.value();

    // Kept columns and cell labels match by design, and have their own rule.
    QStringList made = uniqueness.keys;
    made.removeIf([&files](const QString& name) { return !files.roles.items.contains(name); });
    if (!made.isEmpty()) {
        uniqueness.matches = matchUniques(RecordIndex(recordHashes(table, made)),
                                          syntheticHashes(files, made), uniqueness.cases);
        uniqueness.cases.resize(std::min(uniqueness.cases.size(), mostCases));
    }
    return uniqueness;
}

Combinations countCombinations(const ComparedFiles& files) {
    const Table& table = bestOriginal(files);
    QStringList keys = releasedAmong(files, files.roles.keys);
    keys.removeIf([&](const QString& name) {
        return files.isNumeric(name) && Categories({&table}, name).size() > mostCategories + 1;
    });
    if (keys.isEmpty()) {
        return {.reason = Tr::tr("No key is categorical.")};
    }
    const RecordIndex original(recordHashes(table, keys));
    Combinations sums{keys, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    for (const std::vector<std::uint64_t>& hashes : syntheticHashes(files, keys)) {
        const RecordIndex synthetic(hashes);
        for (const auto& [hash, own] : original.classes().asKeyValueRange()) {
            const std::uint32_t other = synthetic.find(hash).count;
            ++sums.original;
            sums.deleted += other == 0 ? 1 : 0;
            if (isCritical(own.count)) {
                ++sums.criticalOriginal;
                ++(other == 0          ? sums.lostAbsent
                   : isCritical(other) ? sums.criticalUnchanged
                                       : sums.lostCommon);
            }
        }
        for (const auto& [hash, own] : synthetic.classes().asKeyValueRange()) {
            const std::uint32_t other = original.find(hash).count;
            ++sums.synthetic;
            sums.added += other == 0 ? 1 : 0;
            sums.criticalSynthetic += isCritical(own.count) ? 1 : 0;
            if (isCritical(own.count) && !isCritical(other)) {
                ++(other == 0 ? sums.gainedNew : sums.gainedFromCommon);
            }
        }
    }
    for (const CombinationCount& count : combinationCounts()) {
        sums.*count.field /= double(files.synthetic.size());
    }
    return sums;
}

std::vector<CombinationCount> combinationCounts() {
    return {{"original", Tr::tr("In the original"), &Combinations::original},
            {"synthetic", Tr::tr("In a synthetic file"), &Combinations::synthetic},
            {"new", Tr::tr("New"), &Combinations::added},
            {"deleted", Tr::tr("Deleted"), &Combinations::deleted},
            {"critical_original", Tr::tr("Critical in the original"), &Combinations::criticalOriginal},
            {"critical_synthetic", Tr::tr("Critical in a synthetic file"), &Combinations::criticalSynthetic},
            {"critical_unchanged", Tr::tr("Critical in both"), &Combinations::criticalUnchanged},
            {"critical_lost_absent", Tr::tr("Critical, and now absent"), &Combinations::lostAbsent},
            {"critical_lost_common", Tr::tr("Critical, and now common"), &Combinations::lostCommon},
            {"critical_gained_common", Tr::tr("Common, and now critical"), &Combinations::gainedFromCommon},
            {"critical_gained_new", Tr::tr("New and critical"), &Combinations::gainedNew}};
}

QString noKeys() {
    return Tr::tr("The synthetic files have no key: no column that an attacker is taken to know.");
}

} // namespace semblance
