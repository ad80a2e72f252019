#include "core/base/parallel.h"
#include "core/methods/establishment_privacy/answers.h"
#include "tests/core/methods/privacy/fixtures.h"

#include <array>
#include <numeric>

namespace semblance::test {

using namespace establishment_privacy;

class GuaranteeTest : public QObject {
    Q_OBJECT

    struct Attack {
        double right = 0; ///< of two equally likely files
        double power = 0; ///< at 5% false alarms
    };
    static constexpr int trials = 3000;

    /// The worst case: an establishment alone in all its groups, with both items moved as far as they may be.
    /// The attacker sees just the released files, and adds up the evidence on the scale of psi.
    static Attack attack(Neighbor neighbor, Mechanism mechanism, double spent) {
        const Neighborhood protection{"", neighbor, neighbor == Neighbor::Log ? 0.02 : 0.5};
        std::array<std::vector<double>, 2> scores;
        for (std::size_t side = 0; side < 2; ++side) {
            const std::vector value{side == 0 ? 40000 : protection.highestNeighbor(40000)};
            Study study =
                privateStudy(Table({Column::fromTexts("county", {"a"}), {"x", value}, {"y", value}}),
                             {{"x", protection.distance}, {"y", protection.distance}});
            study.plan.settings.given = {{"mu", spent},
                                         {"syntheses", 2},
                                         {"neighbor", double(neighbor)},
                                         {"mechanism", double(mechanism)}};
            const Problem problem = prepare(study);
            for (int trial = 0; trial < trials; ++trial) {
                double& score = scores.at(side).emplace_back();
                for (const SyntheticFile& file : seededRun(problem, side * trials + trial).synthetic) {
                    for (const char* item : {"x", "y"}) {
                        score += protection.psi(file.table.column(item).numbers()[0]) -
                                 protection.psi(40000) - protection.distance / 2;
                    }
                }
            }
            std::ranges::sort(scores.at(side));
        }
        const auto above = [&](std::size_t side, double level) {
            return double(scores.at(side).end() - std::ranges::upper_bound(scores.at(side), level)) / trials;
        };
        return {(1 - above(0, 0) + above(1, 0)) / 2, above(1, scores[0][trials * 95 / 100])};
    }

    /// Within three and a half standard errors of what mu = 1 allows.
    static bool isAllowed(const Attack& attack) {
        return attack.right <= normalCdf(0.5) + 0.021 &&
               attack.power <= normalCdf(normalQuantile(0.05) + 1) + 0.05;
    }

    static Study town(const std::vector<double>& jobs) {
        QStringList counties;
        while (counties.size() < std::ssize(jobs)) {
            counties << (counties.size() % 3 == 0 ? "east" : "west");
        }
        return privateStudy(Table({Column::fromTexts("county", counties), {"jobs", jobs}}), {{"jobs", 0.5}});
    }

private Q_SLOTS:
    void theBestAttackDoesNoBetterThanPromised() {
        for (const Neighbor neighbor : {Neighbor::Sqrt, Neighbor::Log}) {
            for (const Mechanism mechanism : {Mechanism::Transformed, Mechanism::Clipped}) {
                const Attack found = attack(neighbor, mechanism, 1);
                qInfo("right %.3f, power %.3f", found.right, found.power);
                QVERIFY(isAllowed(found));
                QVERIFY2(found.right > normalCdf(0.5) - 0.035, "the attack must be about the best");
            }
        }
    }

    void halvedNoiseIsCaught() {
        QVERIFY(!isAllowed(attack(Neighbor::Sqrt, Mechanism::Transformed, 2)));
        QVERIFY(!isAllowed(attack(Neighbor::Log, Mechanism::Clipped, 2)));
    }

    void budgetsAddUpInSquares() {
        Study study = stateStudy(300);
        study.plan.settings.given = {{"mu", 1.7}, {"syntheses", 3}, {"own_share", 0.4}, {"mechanism", 2}};
        study.plan.settings.numbers["query_weights"] = {1, 2, 3, 9};
        study.plan.settings.byColumn["item_weights"] = {{"wages", 5}};
        const Design design = readDesign(prepare(study));
        const Layout layout = layOut(study.data, 300, design.queries, NoiseKey(1));
        double squares = 0;
        for (const Item& item : design.items) {
            const Answers answers = Confidential(study.data.column(item.protection.item).numbers(), layout)
                                        .answer(design, item, NoiseKey(2));
            squares += 3 * std::pow(item.protection.distance / answers.own.deviation(), 2);
            for (const QueryAnswers& query : answers.queries) {
                squares += 3 * std::pow(item.protection.distance / query.transformed.deviation(), 2);
            }
        }
        QVERIFY(std::sqrt(squares) <= 1.7 && std::sqrt(squares) > 1.699);
        const Output output = execute(study).output;
        QCOMPARE(output.privacy->mu, 1.7);
        QVERIFY(output.synthetic[0].table != output.synthetic[1].table);
    }

    void aGiantSetsBoundsOnlyThroughItsNoisyAnswer() {
        std::vector<double> jobs(30, 5);
        jobs[0] = 30000;
        Study study = town(jobs);
        study.plan.settings.given["mechanism"] = double(Mechanism::Clipped);
        const Design design = readDesign(prepare(study));
        const Layout layout = layOut(study.data, jobs.size(), design.queries, NoiseKey(1));
        const Item& item = design.items[0];
        Tally errors;
        for (std::uint64_t seed = 0; seed < 4000; ++seed) {
            const Answers answers = Confidential(jobs, layout).answer(design, item, NoiseKey(seed));
            const double deviation = answers.own.deviation();
            const double highest = std::sqrt(std::ranges::max(answers.estimates) + deviation * deviation);
            // With sqrt(u) = r, the sensitivity is r^2 - (r - 0.5)^2.
            const double sensitivity = highest + 2.5 * deviation - 0.25;
            const GroupAnswer& total = answers.queries[0].groups[0];
            VERIFY_NEAR(std::sqrt(total.variance) * design.muOf(item, design.queries[0].share) / sensitivity,
                        1, 1e-4);
            errors.add((total.estimate - 30145) / std::sqrt(total.variance));
        }
        VERIFY_NEAR(errors.mean(), 0, 0.06);
        VERIFY_NEAR(errors.variance(), 1, 0.08);
    }

    void allButTheAmountsIsTheSameForAnyValues() {
        const Output plain = execute(town(std::vector<double>(30, 0))).output;
        std::vector<double> odd(30, 2.125);
        odd[4] = 3e6;
        const Output other = execute(town(odd)).output;
        QVERIFY(plain.privacy == other.privacy);
        QCOMPARE(plain.notes, other.notes);
        QVERIFY(plain.synthetic[0].table.column("county") == other.synthetic[0].table.column("county"));
        for (const double value : other.synthetic[0].table.column("jobs").numbers()) {
            QCOMPARE(value, std::rint(value));
        }
    }

    void zerosAreNotKept() {
        std::vector<double> jobs(3000, 0);
        std::fill_n(jobs.begin(), 1000, 9);
        const Output output = execute(town(jobs)).output;
        QVERIFY(std::ranges::count(output.synthetic[0].table.column("jobs").numbers(), 0) < 1800);
    }

    void theOrderOfRowsIsNotTheData() {
        std::vector<double> jobs(1000);
        std::ranges::generate(jobs, [next = 0.0]() mutable { return next += 1000; });
        const Output output = execute(privateStudy(Table({{"jobs", jobs}}), {{"jobs", 0.5}})).output;
        const std::span<const double> released = output.synthetic[0].table.column("jobs").numbers();
        VERIFY_NEAR(std::accumulate(released.begin(), released.begin() + 500, 0.0) / 500, 500'500, 40'000);
    }

    void theRecordedSeedDoesNotGiveTheNoise() {
        Study study = stateStudy(300);
        study.plan.seed.reset();
        const Run fresh = execute(study);
        const Run again = execute(fresh.study);
        QVERIFY(!fresh.output.privacy->seeded && again.output.privacy->seeded);
        QVERIFY(fresh.output.synthetic[0].table != again.output.synthetic[0].table);
        withThreads(1, [&] {
            QVERIFY(execute(fresh.study).output.synthetic[0].table == again.output.synthetic[0].table);
        });
    }

    void whatHasNoGuaranteeIsRefused() {
        VERIFY_REFUSED(execute(town({1, gap, 3})), "record 2 has no value for \"jobs\"");
        VERIFY_REFUSED(execute(town({1, 2, -3})), "record 3 has a negative \"jobs\"");
        const auto changed = [](const std::function<void(Settings&)>& change) {
            Study study = stateStudy(100);
            change(study.plan.settings);
            execute(study);
        };
        VERIFY_REFUSED(changed([](Settings& s) { s.byColumn["distance"].erase("wages"); }),
                       "\"wages\" has no distance");
        VERIFY_REFUSED(changed([](Settings& s) { s.columnSets["queries"] = {{"month1"}}; }),
                       "which is not public");
        VERIFY_REFUSED(changed([](Settings& s) {
                           s.columns = {{"small_areas", {"county"}}, {"covariates", {"wages"}}};
                       }),
                       "which is not public");
        VERIFY_REFUSED(changed([](Settings& s) { s.numbers["query_weights"] = {1}; }),
                       "each of the 4 queries");
        VERIFY_REFUSED(changed([](Settings& s) { s.given["neighbor"] = 1; }), "noise alone");
    }
};

SEMBLANCE_TEST(GuaranteeTest)

} // namespace semblance::test

#include "guarantee_test.moc"
