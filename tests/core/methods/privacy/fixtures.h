#pragma once

#include "core/engine/engine.h"
#include "core/engine/samples.h"
#include "core/methods/establishment_privacy/establishment_privacy.h"
#include "core/stats/normal.h"
#include "tests/support/files.h"
#include "tests/support/near.h"
#include "tests/support/test_registry.h"

namespace semblance::test {

struct Tally {
    double count = 0;
    double sum = 0;
    double squares = 0;

    void add(double value) {
        ++count;
        sum += value;
        squares += value * value;
    }
    double mean() const { return sum / count; }
    double meanSquare() const { return squares / count; }
    double variance() const { return meanSquare() - mean() * mean(); }
    double error() const { return std::sqrt(variance() / count); }
};

/// Every column but the items is kept.
inline Study privateStudy(const Table& data, const std::map<QString, double>& distances) {
    Study study{.plan = {.method = "establishment-privacy", .seed = 1}, .data = data};
    for (const QString& name : data.names()) {
        (distances.contains(name) ? study.plan.columns.items : study.plan.columns.keep) << name;
    }
    study.plan.settings.byColumn["distance"] = distances;
    return study;
}

/// The sample of a state, without small areas and cell suppression.
inline Study stateStudy(std::size_t records, std::uint64_t seed = 1) {
    Study study = generateSample("establishments", {records, seed}).study;
    study.plan.settings.columns.clear();
    study.plan.seed = 1;
    return study;
}

inline Output seededRun(Problem problem, std::uint64_t seed) {
    problem.seedGiven = true;
    return establishment_privacy::EstablishmentPrivacy().run(problem, seed, {});
}

inline std::vector<double> totalsBy(const Table& file, const QStringList& columns, const QString& item) {
    const Grouping groups = groupBy(file, columns);
    const std::span<const double> values = file.column(item).numbers();
    std::vector<double> totals(groups.size());
    for (Row row = 0; row < values.size(); ++row) {
        totals[groups.groupOf[row]] += values[row];
    }
    return totals;
}

inline const Table& extraTable(const Output& output, const char* name) {
    const auto found = std::ranges::find(output.tables, name, &ExtraTable::name);
    if (found == output.tables.end()) {
        throw Error(QString("no table ") + name);
    }
    return found->table;
}

} // namespace semblance::test
