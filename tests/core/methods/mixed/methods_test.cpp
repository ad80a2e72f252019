#include "core/engine/samples.h"
#include "core/model/problem.h"
#include "tests/core/methods/mixed/fixtures.h"
#include "tests/support/test_registry.h"

#include <numbers>

namespace semblance::test {

/// What sets each method apart.
class MixedMethodsTest : public QObject {
    Q_OBJECT

    /// c is the exclusive or of a and b, which no main effect shows.
    static std::vector<Column> interaction() {
        Random random(1);
        const Column a = textsOf("a", 2000, [&](Row) { return random.uniform() < 0.45 ? "x" : "y"; });
        const Column b = textsOf("b", 2000, [&](Row) { return random.uniform() < 0.45 ? "x" : "y"; });
        return {a, b, textsOf("c", 2000, [&](Row row) {
                    return a.textAt(row) == b.textAt(row) ? "same" : "other";
                })};
    }

    static double interactionKept(const Study& study) {
        const Table file = firstFile(study);
        return meanOver(file, [&](Row row) {
            return (file.column("a").textAt(row) == file.column("b").textAt(row)) ==
                   (file.column("c").textAt(row) == "same");
        });
    }

private Q_SLOTS:
    void aCorrelationSurvivesAllButSampling() {
        Random random(1);
        const Column a = numbersOf("a", 5000, [&](Row) { return std::rint(1000 * random.normal()); });
        const Column b = numbersOf(
            "b", 5000, [&](Row row) { return std::rint(0.8 * a.numbers()[row] + 600 * random.normal()); });
        for (const QString& method : synthesizers) {
            for (const QStringList& kept : {QStringList(), QStringList{"a"}}) {
                const Table file = firstFile(studyOf(method, {a, b}, {.keep = kept}));
                // Deciles keep 96% of the variance of each of two normals.
                VERIFY_NEAR(correlationOf(file, "a", "b"),
                            method == "sample" ? 0
                            : method == "meac" ? 0.8 * 0.96 * 0.96
                                               : 0.8,
                            0.03);
                VERIFY_NEAR(std::sqrt(meanOver(
                                file, [&](Row row) { return std::pow(file.column("b").numbers()[row], 2); })),
                            1000, 45);
            }
        }
    }

    void eachItemMayHaveItsOwnModel() {
        Study study = studyOf("parametric", interaction());
        QVERIFY(interactionKept(study) < 0.6);
        study.plan.settings.byColumn["models"]["C"] = 0;
        QCOMPARE(interactionKept(study), 1.0);
        study.plan.settings.byColumn["models"]["a"] = 0;
        study.plan.columns.keep = {"a"};
        VERIFY_REFUSED(execute(study), "\"a\", which is no item");
    }

    void theOrderDecidesWhatAnItemKnows() {
        Study study = studyOf("cart", interaction());
        study.plan.settings.byColumn["models"]["c"] = 4;
        QVERIFY(interactionKept(study) < 0.6);
        study.plan.settings.columns["order"] = {"c"};
        QCOMPARE(interactionKept(study), 1.0);
    }

    void oneHotKeepsWhatFrequenciesCannot() {
        // The middle category by frequency has the high values.
        Random random(1);
        const Column kind = textsOf("kind", 4000, [](Row row) {
            return row % 10 < 4 ? "a" : row % 10 < 7 ? "b" : row % 10 < 9 ? "c" : "d";
        });
        const Column size = numbersOf("size", 4000, [&](Row row) {
            return (kind.textAt(row) == "b" ? 900 : 500) + std::rint(50 * random.normal());
        });
        const auto highInB = [&](const char* method) {
            const Table file = firstFile(studyOf(method, {kind, size}, {.keep = {"kind"}}));
            return meanOver(file,
                            [&](Row row) {
                                return file.column("kind").textAt(row) == "b" &&
                                       file.column("size").numbers()[row] > 700;
                            }) /
                   0.3;
        };
        QVERIFY(highInB("copula-one-hot") > 0.7);
        QVERIFY(highInB("copula-frequency") < 0.4);
    }

    void aThousandCategoriesPredictAThousand() {
        const Column county =
            textsOf("county", 30'000, [](Row row) { return QString("c%1").arg(row % 1000); });
        const Column trade =
            numbersOf("naics", 30'000, [](Row row) { return 100'000 + 7 * (row % 1000 * 37 % 1000); });
        for (const QString& method : synthesizers) {
            const Run run = execute(studyOf(method, {county, trade}));
            const Table& file = run.output.synthetic[0].table;
            const double matching = meanOver(file, [&](Row row) {
                const double code = file.column("naics").numbers()[row] - 100'000;
                return std::fmod(code, 7) != 0
                           ? gap
                           : code == 7 * (file.column("county").textAt(row).mid(1).toInt() * 37 % 1000);
            });
            QVERIFY2(method == "sample" || method.startsWith("copula") ? matching < 0.5 : matching > 0.99,
                     qPrintable(method));
            QCOMPARE(run.output.notes.join(' ').contains("model of \"naics\" cannot be fitted"),
                     method == "parametric");
        }
    }

    void aRecordIsNeverItsOwnDonor() {
        const Column place = numbersOf("place", 600, [](Row row) { return row; });
        const Column secret = numbersOf("secret", 600, [](Row row) { return 1000 + row; });
        for (const char* method : {"cart", "ctree", "forest"}) {
            Study study = studyOf(method, {place, secret}, {.keep = {"place"}});
            study.plan.settings.given["smooth"] = 0;
            const Table file = firstFile(study);
            for (Row row = 0; row < file.rowCount(); ++row) {
                const double distance = std::abs(file.column("secret").numbers()[row] - 1000 -
                                                 file.column("place").numbers()[row]);
                QVERIFY2(distance > 0 && distance < 40, method);
            }
        }
    }

    void drawsHaveTheirKnownVariance() {
        // A share of 1/2 among n: none if balanced, 1/(4n) if independent, and about twice that if Bayesian.
        const Column coin = textsOf("coin", 200, [](Row row) { return row % 2 == 0 ? "head" : "tail"; });
        for (const auto& [draws, factor] : {std::pair(0, 1.0), std::pair(1, 0.0), std::pair(2, 2.0)}) {
            Study study = studyOf("cart", {coin}, {}, 1000);
            study.plan.settings.given["draws"] = draws;
            double variance = 0;
            for (const SyntheticFile& file : execute(study).output.synthetic) {
                variance += std::pow(shareOf(file.table, "coin", "head") - 0.5, 2) / 1000;
            }
            VERIFY_NEAR(variance * 800, factor, 0.15 * factor);
        }
    }

    void faultyRecordsAreImputedAndTotalsDerived() {
        const Sample sample = generateSample("furniture", {.records = 500});
        Study study = sample.study;
        study.plan.method = "cart";
        study.plan.seed = 1;
        study.plan.settings = {};
        const Run run = execute(study);
        VERIFY_CONTAINS(run.output.notes.join(' '), "They were imputed first");
        VERIFY_CONTAINS(run.output.notes.join(' '), "derived from their parts");
        QCOMPARE(run.output.imputed.size(), 1U);
        const auto meanLog = [](const Table& table) {
            return meanOver(table, [&](Row row) { return std::log(table.column("sales").numbers()[row]); });
        };
        for (const SyntheticFile& file : run.output.synthetic) {
            requirePassing(prepare(study), file.table, "a file");
            VERIFY_NEAR(meanLog(file.table), meanLog(sample.truth), 0.08);
        }
    }

    void textItemsMakeCartTheDefault() {
        Study study = studyOf({}, interaction());
        study.plan = planFromText("[method]\nleast_leaf = 9\nchains = 2");
        QCOMPARE(planFromText(planText(study.plan)), study.plan);
        const Run run = execute(study);
        QCOMPARE(run.study.plan.method, "cart");
        QVERIFY(run.study.plan.settings == Settings({{{"least_leaf", 9}}}));
        VERIFY_CONTAINS(run.output.notes.join(' '), "chains has no effect");
        study.plan = {.method = "edit-synthesis"};
        VERIFY_REFUSED(execute(study), "\"a\" holds text");
    }

    void meacWithEveryConditionCopies() {
        Random random(1);
        std::vector<Column> columns;
        for (int item = 0; item < 11; ++item) {
            columns.push_back(textsOf(QString("v%1").arg(item), 500,
                                      [&](Row) { return QString(1 + qsizetype(random.below(3)), 'x'); }));
        }
        Study study = studyOf("meac", columns);
        const QList<QByteArray> original = sortedLines(study.data);
        const Table restricted = firstFile(study);
        QVERIFY(std::ranges::count_if(sortedLines(restricted),
                                      [&](const auto& line) { return original.contains(line); }) < 25);
        // The first three items are within two conditions, and so their table is exact.
        QCOMPARE(sortedLines(restricted.select({"v0", "v1", "v2"})),
                 sortedLines(study.data.select({"v0", "v1", "v2"})));
        study.plan.settings.given["max_conditions"] = 11;
        QCOMPARE(sortedLines(firstFile(study)), original);
    }

    void meacFindsTheConditionsThatMatter() {
        std::vector<Column> columns = interaction();
        Random random(2);
        for (int item = 0; item < 3; ++item) {
            columns.insert(columns.begin() + item, textsOf(QString("noise%1").arg(item), 2000, [&](Row) {
                               return QString(1 + qsizetype(random.below(3)), 'x');
                           }));
        }
        Study study = studyOf("meac", columns);
        QCOMPARE(interactionKept(study), 1.0);
        study.plan.settings.given["max_conditions"] = 1;
        QVERIFY(interactionKept(study) < 0.6);
    }

    void geomaskingMovesWithinTheRing() {
        constexpr double radian = std::numbers::pi / 180;
        const Column tag = numbersOf("tag", 4000, [](Row row) { return row; });
        Study study = studyOf("geomask",
                              {numbersOf("lat", 4000, [](Row) { return 60.12345; }),
                               numbersOf("lon", 4000, [](Row) { return 24.54321; }), tag},
                              {.keep = {"lat", "lon"}, .location = {"lat", "lon"}});
        const Table file = firstFile(study);
        QCOMPARE(sortedLines(file.select({"tag"})), sortedLines(Table({tag})));
        QVERIFY(file.column("tag") != tag);
        const auto haversine = [&](Row row) {
            const double lat = file.column("lat").numbers()[row] * radian;
            const double lon = file.column("lon").numbers()[row] * radian;
            return 2 * 6'371'009 *
                   std::asin(std::sqrt(std::pow(std::sin((lat - 60.12345 * radian) / 2), 2) +
                                       std::cos(lat) * std::cos(60.12345 * radian) *
                                           std::pow(std::sin((lon - 24.54321 * radian) / 2), 2)));
        };
        QCOMPARE(meanOver(file, [&](Row row) { return haversine(row) > 99.9 && haversine(row) < 500.1; }),
                 1.0);
        // Uniform over the area: (300^2 - 100^2) / (500^2 - 100^2) lie within 300 m.
        VERIFY_NEAR(meanOver(file, [&](Row row) { return haversine(row) < 300; }), 1 / 3.0, 0.025);
        study.plan.settings.given["outer"] = 50;
        VERIFY_REFUSED(execute(study), "must be larger than the least");
        study.plan.columns.location.clear();
        VERIFY_REFUSED(execute(study), "needs two location columns");
    }

    void aRecordThatDrawsItselfDrawsAgainByWeight() {
        Study study = studyOf("cart",
                              {numbersOf("k", 10, [](Row row) { return row; }),
                               numbersOf("w", 10, [](Row row) { return row == 0   ? 100
                                                                       : row == 1 ? 50
                                                                                  : 1; }),
                               textsOf("v", 10, [](Row row) { return row == 1 ? "heavy" : "other"; })},
                              {.items = {"v"}, .keep = {"k"}, .weight = "w"}, 200);
        study.plan.settings.given["least_leaf"] = 10;
        double heavy = 0;
        double drawn = 0;
        for (const SyntheticFile& file : execute(study).output.synthetic) {
            for (Row row = 0; row < file.table.rowCount(); ++row) {
                const bool isFirst = file.table.column("k").numbers()[row] == 0;
                drawn += isFirst ? 1 : 0;
                heavy += isFirst && file.table.column("v").textAt(row) == "heavy" ? 1 : 0;
            }
        }
        VERIFY_NEAR(heavy / drawn, 50.0 / 58, 0.04);
    }
};

SEMBLANCE_TEST(MixedMethodsTest)

} // namespace semblance::test

#include "methods_test.moc"
