#include "tests/core/methods/fixtures.h"

#include "core/engine/engine.h"

#include <algorithm>
#include <numeric>

namespace semblance::test {

Study studyOf(const QStringList& names, const Records& records, const QString& rules) {
    Study study{.rules = rules};
    for (int item = 0; item < names.size(); ++item) {
        std::vector<double> values(records.size());
        std::ranges::transform(records, values.begin(),
                               [&](const std::vector<double>& record) { return record[item]; });
        study.data.set(Column(names[item], std::move(values)));
    }
    return study;
}

Records retailers(std::size_t count, Random& random) {
    const auto around = [&](double centre, double spread) {
        return centre * std::exp(spread * random.normalBetween(-3, 3));
    };
    Records records;
    while (records.size() < count) {
        const double employment = std::ceil(std::exp(3 + 1.1 * random.normal()));
        const double payroll = std::rint(employment * around(30, 0.25));
        records.push_back({employment, payroll, std::rint(payroll / around(4.2, 0.1)),
                           std::rint(payroll * around(9, 0.35))});
    }
    return records;
}

Study retailStudy(const Records& records) {
    Study study = studyOf(
        {"employment", "payroll", "payroll_q1", "sales"}, records,
        "8 <= payroll / employment <= 100\n2.5 <= payroll / payroll_q1 <= 7\n2 <= sales / payroll <= 40\n");
    study.plan.columns.money = QStringList{"payroll", "payroll_q1", "sales"};
    return study;
}

Output runBriefly(Study study, std::uint64_t seed, const Task& task) {
    study.plan.settings.given.insert({{"burn_in", 150}, {"thinning", 20}, {"syntheses", 1}});
    study.plan.seed = seed;
    return execute(study, task).output;
}

double totalOf(const Table& table, const QString& item) {
    const std::span<const double> values = table.column(item).numbers();
    return std::accumulate(values.begin(), values.end(), 0.0);
}

std::size_t failures(const Study& study, const Output& output) {
    const Problem problem = prepare(study);
    std::vector<Table> tables = output.imputed;
    for (const SyntheticFile& file : output.synthetic) {
        tables.push_back(file.table);
    }
    std::size_t count = 0;
    for (const Table& table : tables) {
        const BoundRules bound = bindRules(problem.rules, table, problem.items);
        count += table.rowCount() - checkRecords(problem.rules, bound, table, problem.items).records.passing;
    }
    return count;
}

} // namespace semblance::test
