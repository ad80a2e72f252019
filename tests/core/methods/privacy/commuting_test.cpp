#include "core/base/parallel.h"
#include "core/methods/commuting/comparison.h"
#include "core/methods/commuting/draw.h"
#include "tests/core/methods/privacy/fixtures.h"

#include <array>
#include <map>
#include <numeric>
#include <ranges>

namespace semblance::test {

using namespace commuting;

class CommutingTest : public QObject {
    Q_OBJECT

    static Study village(const QByteArray& jobs, const QByteArray& prior = "w,a1,5\nw,b1,5\n") {
        Study study{.plan = {.method = "commuting", .seed = 1},
                    .data = tableOfCsv("year,work,home,jobs\n" + jobs)};
        Settings& settings = study.plan.settings;
        settings.column = {{"year", "year"}, {"work", "work"}, {"home", "home"}, {"count", "jobs"}};
        settings.files["prior"].table = tableOfCsv("work,home,jobs\n" + prior);
        settings.files["geography"].table =
            tableOfCsv("block,tract,x,y\na1,A,0,0\na2,A,0,1\nb1,B,9,0\nc1,C,7,0\nw,W,5,5\nv,W,5,6\n");
        return study;
    }

    static std::map<QString, double> homesOf(const Study& study, double year = 1) {
        const Table file = execute(study).output.synthetic[0].table;
        std::map<QString, double> homes;
        for (Row row = 0; row < file.rowCount(); ++row) {
            if (file.column("year").numbers()[row] == year) {
                homes[file.column("home").textAt(row)] += file.column("jobs").numbers()[row];
            }
        }
        return homes;
    }

    /// The log odds of the likeliest giveaway: every noisy count points to the first home.
    static double worstLoss(double spent) {
        const Rates rates({.epsilon = spent, .tractShare = 0.3}, true);
        Noise noise(NoiseKey(1), {});
        std::array<double, 2> hits{};
        for (std::int64_t side = 0; side < 2; ++side) {
            for (int trial = 0; trial < 300'000; ++trial) {
                const NoisyCounts seen =
                    addNoise(std::array{1 - side, side}, std::array<std::size_t, 3>{0, 1, 2}, rates, noise);
                hits.at(side) +=
                    seen.tracts[0] >= 1 && seen.blocks[0] >= 1 && seen.tracts[1] <= 0 && seen.blocks[1] <= 0
                        ? 1
                        : 0;
            }
        }
        return std::log(hits[0] / hits[1]);
    }

    /// The same from whole draws, for the event that all workers live at the first home.
    static double releasedLoss(const Study& first, const Study& second) {
        std::array<double, 2> hits{};
        for (std::size_t side = 0; side < 2; ++side) {
            const Study& study = side == 0 ? first : second;
            const Design design = readDesign(study.plan);
            const Geography geography(design, study.data.column("work"));
            const Jobs jobs = readJobs(study.data, design, geography);
            const auto [flows, strata] = readPrior(design, geography, jobs);
            const Flows none;
            const Prior prior(design, geography, flows, strata, none);
            for (std::uint64_t trial = 0; trial < 30'000; ++trial) {
                const Flows drawn =
                    drawYear(jobs.years[0], prior, design, geography, NoiseKey(2 * trial + side), {});
                hits.at(side) += drawn.size() == 1 && drawn[0].home == 0 ? 1 : 0;
            }
        }
        return std::log(hits[0] / hits[1]);
    }

private Q_SLOTS:
    void theBestAttackMeetsEpsilonAndHalvedNoiseIsCaught() {
        VERIFY_NEAR(worstLoss(1), 1, 0.035);
        QVERIFY(worstLoss(2) > 1.5);
        std::array studies{village("1,w,a1,1\n"), village("1,w,b1,1\n")};
        for (Study& study : studies) {
            study.plan.settings.given["epsilon"] = 1;
        }
        const double loss = releasedLoss(studies[0], studies[1]);
        QVERIFY(loss > 0.1 && loss < 1);
    }

    void theClassicFormReportsTheEpsilonItHas() {
        std::array studies{village("1,w,a1,1\n1,w,b1,2\n"), village("1,w,b1,3\n")};
        for (Study& study : studies) {
            study.plan.settings.given = {{"form", 1}, {"floor", 2}, {"prior_weight", 0}};
        }
        QCOMPARE(execute(studies[0]).output.privacy->epsilon, std::log(2.5));
        VERIFY_NEAR(releasedLoss(studies[0], studies[1]), std::log(2.5), 0.1);
    }

    void theUrnIsDirichletMultinomial() {
        Noise noise(NoiseKey(1), {});
        Tally first;
        for (int trial = 0; trial < 100'000; ++trial) {
            first.add(double(drawCounts(std::array{0.5, 1.25, 2.25}, 10, noise)[0]));
        }
        VERIFY_NEAR(first.mean(), 10 * 0.125, 4 * first.error());
        VERIFY_NEAR(first.variance(), 10 * 0.125 * 0.875 * (10 + 4) / (1 + 4), 0.1);
    }

    void aWorkerFromAnUnheardOfBlockLeavesNoTrace() {
        const auto released = [](const QByteArray& home) {
            const Output output = execute(village("1,w,a1,30\n1,w," + home + ",1\n")).output;
            return csvOf(output.synthetic[0].table) + csvOf(extraTable(output, "flows_1_tract")) +
                   output.notes.join(' ').toUtf8();
        };
        QCOMPARE(released("b77"), released("b1")); // by its code
        QCOMPARE(released("c1"), released("b1"));  // by distance
        QCOMPARE(released("a2"), released("a1"));  // by its tract
        QCOMPARE(released(""), released("a1"));
    }

    void emptyHomesGetNoiseToo() {
        Study study = village("1,w,a1,3\n");
        study.plan.settings.given = {
            {"epsilon", 1}, {"prior_weight", 0}, {"floor", 0.0001}, {"syntheses", 100}};
        int elsewhere = 0;
        for (const SyntheticFile& file : execute(study).output.synthetic) {
            elsewhere += file.table.column("home").labels().contains("b1") ? 1 : 0;
        }
        QVERIFY(elsewhere > 20);
    }

    void yearsAndImplicatesAddUp() {
        Study study = village("1,w,a1,5\n2,w,a1,6\n3,w,b1,7\n");
        study.plan.settings.given = {{"epsilon", 1.5}, {"syntheses", 2}, {"prior_years", 1}};
        QCOMPARE(execute(study).output.privacy->epsilon, 1.5 * (1 + 2 * 2));
        QVERIFY(homesOf(study, 1).empty());
        study.plan.settings.given["prior_years"] = 3;
        VERIFY_REFUSED(execute(study), "none of the 3 years");
    }

    void aYearInformsTheNextThroughChangesOfBlocks() {
        Study study = village("1,w,b1,2000\n2,w,a1,2000\n");
        study.plan.settings.given = {{"prior_weight", 1}, {"prior_noise", 0}, {"carry", 0.8}};
        // Year 1 is half prior, half data: 75% in b1. Year 2 has half of 0.8 * 75% + 0.2 * 50% there.
        VERIFY_NEAR(homesOf(study, 1)["b1"], 1500, 80);
        VERIFY_NEAR(homesOf(study, 2)["b1"], 700, 90);
        study.plan.settings.files["changes"].table =
            tableOfCsv("year,from,to,share\n2,b1,b2,0.25\n2,b1,b3,0.75\n");
        std::map<QString, double> homes = homesOf(study, 2);
        QVERIFY(!homes.contains("b1") && homesOf(study, 1).contains("b1"));
        VERIFY_NEAR(homes["b3"], 525, 90);
    }

    void aNewWorkplaceTakesItsTractsPrior() {
        const auto homes = homesOf(village("1,v,b1,50\n", "w,a1,5\nw,a2,5\nc1,b1,500\n"));
        QVERIFY(!homes.contains("b1"));
    }

    void theSampleKeepsPublicCountsAndResemblesItsOriginal() {
        Study study = sampleStudy("commuters");
        study.plan.seed = 1;
        const Output output = execute(study).output;
        const auto sizes = [](const Table& file) {
            std::vector<std::size_t> counts;
            std::ranges::transform(groupBy(file, {"year", "work", "age"}).rows, std::back_inserter(counts),
                                   std::ranges::size);
            return counts;
        };
        QVERIFY(sizes(output.synthetic[0].table) == sizes(study.data));
        QCOMPARE(totalsBy(extraTable(output, "flows_2_county"), {"year"}, "jobs"), std::vector(3, 30000.0));
        const Table& homes = extraTable(output, "home_totals");
        const double apart =
            divergence(homes.column("original").numbers(), homes.column("synthetic").numbers());
        const Table& distances = extraTable(output, "distances");
        const double ratio =
            distances.column("synthetic").numbers()[4] / distances.column("original").numbers()[4];
        qInfo("divergence %.3f, ratio of median distances %.3f", apart, ratio);
        QVERIFY(apart < 0.04);
        VERIFY_NEAR(ratio, 1, 0.1);

        std::vector<Row> reversed(study.data.rowCount());
        std::iota(reversed.rbegin(), reversed.rend(), 0);
        study.data = study.data.take(reversed);
        withThreads(1, [&] {
            QVERIFY(csvOf(execute(study).output.synthetic[0].table) == csvOf(output.synthetic[0].table));
        });
    }

    void codesMayReadAsNumbers() {
        Study study = village("1,170010001001000,170010002001000,4\n", "170010001001000,060010002001000,1\n");
        study.plan.settings.files.erase("geography");
        const Output output = execute(study).output;
        QCOMPARE(csvOf(output.synthetic[0].table),
                 "year,work,home,jobs\n1,170010001001000,060010002001000,4\n");
        QCOMPARE(csvOf(extraTable(output, "flows_1_tract")),
                 "year,work,home,jobs\n1,17001000100,06001000200,4\n");
    }

    void badInputIsRefusedByName() {
        VERIFY_REFUSED(execute(village("1,w,a1,2.5\n")), "row 1 of the data, \"jobs\" is not a whole number");
        VERIFY_REFUSED(execute(village("1,w,a1,1\n1,,a1,2\n")), "Row 2 of the data has no \"work\"");
        VERIFY_REFUSED(execute(village("1,w,a1,1\n", "w,a1,0\n")), "The prior has no jobs");
        Study study = village("1,w,a1,1\n");
        study.plan.settings.files["prior"].table = tableOfCsv("work,jobs\nw,1\n");
        VERIFY_REFUSED(execute(study), "prior has no column \"home\"");
        study.plan.settings.files.erase("prior");
        VERIFY_REFUSED(execute(study), "needs the setting prior");
    }
};

SEMBLANCE_TEST(CommutingTest)

} // namespace semblance::test

#include "commuting_test.moc"
