#include "core/base/stretches.h"
#include "core/model/rule_points.h"
#include "core/stats/random.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace semblance;

namespace {

/// Long enough for three stretches. Each item is a small whole number, now and then negative or missing.
Study shops(const QString& rules) {
    Random random(3);
    constexpr std::size_t records = 2 * stretchLength + 777;
    Study study{.dataName = "shops.csv", .rules = rules};
    for (const char* name : {"staff", "wages", "rent", "costs"}) {
        std::vector<double> values(records);
        std::ranges::generate(values,
                              [&] { return random.uniform() < 0.05 ? gap : double(random.below(40)) - 2; });
        study.data.set({name, std::move(values)});
    }
    std::vector<std::int32_t> kinds(records);
    std::ranges::generate(kinds, [&] { return std::int32_t(random.below(3)); });
    study.data.set({"kind", std::move(kinds), {"new", "old", "closed"}});
    return study;
}

} // namespace

/// Against the checker of edits, and against plain loops.
class RulePointsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBandMarksWhatTheCheckerFails() {
        const Problem problem = prepare(shops(R"(if (kind != "new") 0.5 <= wages / staff <= 3)"));
        const Rule& rule = problem.rules.rules.front();
        const BandPoints points(problem, rule, *bandOf(rule, problem.items.names), problem.data(), nullptr);
        std::vector<Row> marked = points.outside({0.5, 3});
        std::ranges::for_each(marked, [&](Row& point) { point = points.rows[point]; });
        const std::vector<Row> failing = checkReported(problem).failingRows.front();
        QVERIFY(failing.size() > 10'000);
        QVERIFY(marked == failing);

        double wagesInside = 0;
        double staffInside = 0;
        const Table& data = problem.data();
        for (Row row = 0; row < data.rowCount(); ++row) {
            const double wages = data.column("wages").numbers()[row];
            const double staff = data.column("staff").numbers()[row];
            if (data.column("kind").codes()[row] != 0 && staff > 0 && 2 * wages >= staff &&
                wages <= 3 * staff) {
                wagesInside += wages;
                staffInside += staff;
            }
        }
        QCOMPARE(points.slope({0.5, 3}), wagesInside / staffInside);
    }

    void aBalanceHasAResidualWhereTheCheckerFails() {
        const Problem problem = prepare(shops(R"(if (kind == "old") costs == wages + 2 * rent)"));
        const Rule& rule = problem.rules.rules.front();
        const auto [sums, residuals] = balancePoints(problem, rule, *balanceOf(rule, problem.items.names));
        const Table& data = problem.data();
        std::vector<double> expected(data.rowCount(), gap);
        for (Row row = 0; row < data.rowCount(); ++row) {
            if (data.column("kind").codes()[row] == 1) {
                expected[row] = data.column("wages").numbers()[row] + 2 * data.column("rent").numbers()[row];
            }
        }
        QVERIFY(sums == Column({}, expected));
        std::vector<double> differences;
        const CheckResult check = checkRecords(problem.rules, problem.edits, data, problem.items);
        for (const Row row : check.failingRows.front()) {
            differences.push_back(data.column("costs").numbers()[row] - expected[row]);
        }
        QVERIFY(differences.size() > 10'000);
        QVERIFY(residuals == Column({}, differences));
    }

    void preparingCanBeCancelled() {
        std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, prepare(shops("staff >= 0"), {source.get_token()}));
    }
};

SEMBLANCE_TEST(RulePointsTest)
#include "rule_points_test.moc"
