#include "core/methods/establishment_privacy/forecast.h"
#include "core/methods/establishment_privacy/least_squares.h"
#include "core/methods/establishment_privacy/microdata.h"
#include "core/stats/random.h"
#include "tests/core/methods/privacy/accuracy.h"

#include <Eigen/Cholesky>
#include <rapidcheck.h>

#include <numeric>

namespace semblance::test {

using namespace establishment_privacy;

class MicrodataTest : public QObject {
    Q_OBJECT

    static Layout crossed(std::size_t records, const std::vector<Query>& queries) {
        return layOut(stateStudy(records).data, records, queries, NoiseKey(1));
    }

private Q_SLOTS:
    void theSparseSolutionMatchesADenseOne() {
        const Layout layout =
            crossed(80, {{{}}, {{"county"}}, {{"sector"}}, {{"naics"}}, {{"naics", "county"}}});
        Random random(1);
        const auto measured = [&](std::size_t count) {
            Measured drawn;
            while (drawn.values.size() < count) {
                drawn.values.push_back(50 * random.normal());
                drawn.variances.push_back(std::exp(3 * random.normal()));
            }
            return drawn;
        };
        Eigen::MatrixXd normal = Eigen::MatrixXd::Zero(80, 80);
        Eigen::VectorXd right = Eigen::VectorXd::Zero(80);
        const auto observe = [&](const Eigen::VectorXd& members, const Measured& from, std::size_t index) {
            normal += members * members.transpose() / from.variances[index];
            right += members * from.values[index] / from.variances[index];
        };
        const Measured own = measured(80);
        for (int member = 0; member < 80; ++member) {
            observe(Eigen::VectorXd::Unit(80, member), own, member);
        }
        std::vector<Measured> queries;
        for (const Partition& query : layout.queries) {
            queries.push_back(measured(query.groups));
            for (std::size_t group = 0; group < query.groups; ++group) {
                std::vector<double> members(80);
                for (std::size_t cell = 0; cell < layout.cells(); ++cell) {
                    std::ranges::fill(layout.members(members, cell), query.groupOf[cell] == group ? 1 : 0);
                }
                observe(Eigen::VectorXd::Map(members.data(), 80), queries.back(), group);
            }
        }
        const Eigen::VectorXd dense = normal.llt().solve(right);
        const std::vector<double> sparse = leastSquares(layout, own, queries);
        for (int member = 0; member < 80; ++member) {
            VERIFY_NEAR(sparse[member], dense[member], 1e-5);
        }
    }

    void removingNegativesKeepsTotals() {
        const Layout layout = crossed(3000, {{{"county"}}, {{"sector"}}, {{"county", "naics"}}});
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            std::vector<double> values(3000);
            std::ranges::generate(values, [&] { return 8 + 9 * random.normal(); });
            const std::vector<double> before = layout.cellTotals(values);
            removeNegatives(layout, values);
            for (const Partition& query : std::span(layout.queries).first(2)) {
                const std::vector<double> totals = query.totals(before);
                const std::vector<double> kept = query.totals(layout.cellTotals(values));
                for (std::size_t group = 0; group < totals.size(); ++group) {
                    RC_ASSERT(std::abs(kept[group] - totals[group]) < 0.1);
                }
            }
            roundKeepingTotals(values, Unit(1));
            RC_ASSERT(std::ranges::min(values) == 0);
            RC_ASSERT(std::abs(std::reduce(values.begin(), values.end()) -
                               std::reduce(before.begin(), before.end())) < 0.51);
        }));
    }

    void largeGroupsBeatNoisingEachEstablishment() {
        const GroupAccuracy large = groupAccuracy(stateStudy(12000), "month1", 40).at(2000);
        qInfo("ratio %.3f, worst bias %.4f", large.ratio(), large.worstBias);
        QVERIFY(large.ratio() < 0.5);
        QVERIFY(large.worstBias < 0.005);
    }

    void theForecastIsCloseToTheErrors() {
        const Study study = stateStudy(4000);
        const Problem problem = prepare(study);
        const Design design = readDesign(problem);
        const auto forecasts = forecast(layOut(study.data, 4000, design.queries, NoiseKey(1)), design,
                                        design.items[0], study.data.column("month1").numbers());
        const std::vector<double> truth = totalsBy(study.data, {"county"}, "month1");
        std::vector<Tally> errors(truth.size());
        for (int run = 0; run < 60; ++run) {
            const auto totals = totalsBy(seededRun(problem, run).synthetic[0].table, {"county"}, "month1");
            for (std::size_t county = 0; county < truth.size(); ++county) {
                errors[county].add(totals[county] / truth[county] - 1);
            }
        }
        std::ranges::sort(errors, {}, &Tally::meanSquare);
        QCOMPARE(forecasts[1].groups, truth.size());
        VERIFY_NEAR(std::sqrt(errors[errors.size() / 2].meanSquare()) / forecasts[1].median, 0.95, 0.15);
    }

    void editsActOnTheOutputAndTotalsStay() {
        Study study = stateStudy(3000);
        const Table free = execute(study).output.synthetic[0].table;
        study.rules = "1000 <= wages / month3 <= 60000\nmonth1 <= 3 * month2 + 2\n";
        const Table edited = execute(study).output.synthetic[0].table;
        VERIFY_REFUSED(requirePassing(prepare(study), free, "free"), "fails the rule");
        for (const char* item : {"month1", "month2", "month3", "wages"}) {
            QVERIFY(std::ranges::min(edited.column(item).numbers()) >= 0);
            VERIFY_NEAR(totalsBy(edited, {}, item)[0] / totalsBy(free, {}, item)[0], 1, 0.001);
        }
    }

    void balancesHold() {
        Study study = privateStudy(tableOfCsv("a,b,all\n1.5,2,3.5\n0,0,0\n40,7.25,47.25\n"),
                                   {{"a", 1}, {"b", 1}, {"all", 1}});
        study.rules = "all == a + b";
        study.plan.units = {{"a", 0.01}, {"b", 0.01}, {"all", 0.01}};
        const Table file = execute(study).output.synthetic[0].table;
        VERIFY_NEAR(totalsBy(file, {}, "a")[0] + totalsBy(file, {}, "b")[0], totalsBy(file, {}, "all")[0],
                    1e-9);
    }

    void aRunWritesItsGuaranteeAndTables() {
        const Scratch scratch;
        Study study = generateSample("establishments", {.records = 400}).study;
        study.plan.settings.columns["table_industries"] = {"naics"};
        study.plan.settings.numbers["table_digits"] = {2};
        const Run run = execute(study);
        writeRun(run, scratch.filePath("out"));
        VERIFY_CONTAINS(scratch.get("out/report.json"), "\"mu\": 1");
        VERIFY_CONTAINS(scratch.get("out/tables/suppression_1.csv"), "county,naics_2,naics,establishments");
        VERIFY_CONTAINS(scratch.get("out/tables/suppression_summary.csv"), "wages,1,");
        for (const ExtraTable& extra : run.output.tables) {
            QCOMPARE(extra.releasable, extra.name == "small_areas");
            QVERIFY(!csvOf(extra.table).contains("exposed"));
        }
        const Table& cells = extraTable(run.output, "suppression_4");
        QCOMPARE(cells.column("original").numbers()[0], totalsBy(study.data, {}, "wages")[0]);
        QCOMPARE(cells.column("private").numbers()[0],
                 totalsBy(run.output.synthetic[0].table, {}, "wages")[0]);
    }
};

SEMBLANCE_TEST(MicrodataTest)

} // namespace semblance::test

#include "microdata_test.moc"
