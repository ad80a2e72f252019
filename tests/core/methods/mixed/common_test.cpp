#include "core/base/parallel.h"
#include "core/engine/samples.h"
#include "core/model/problem.h"
#include "tests/core/methods/mixed/fixtures.h"
#include "tests/support/test_registry.h"

#include <rapidcheck.h>

namespace semblance::test {

/// What every synthesizer of mixed data promises.
class EverySynthesizerTest : public QObject {
    Q_OBJECT

    static Study residents(const QString& method, std::size_t records) {
        Study study = generateSample("residents", {.records = records}).study;
        study.plan.method = method;
        study.plan.seed = 3;
        study.plan.settings.given["syntheses"] = 2;
        return study;
    }

private Q_SLOTS:
    void initTestCase_data() { addSynthesizerRows(); }

    void zerosGapsAndCodesKeepTheirShares() {
        QFETCH_GLOBAL(QString, method);
        constexpr std::size_t count = 6000;
        Random random(1);
        const Column exporter =
            textsOf("exporter", count, [](Row row) { return row % 5 == 0 ? "yes" : "no"; });
        const Column exports = numbersOf("exports", count, [&](Row row) {
            return row % 5 < 2 ? std::ceil(std::exp(6 + random.normal())) : 0;
        });
        const Column income = numbersOf("income", count, [&](Row row) {
            return row % 10 == 0   ? -8
                   : row % 10 == 1 ? gap
                   : row % 20 == 2 ? 9999
                                   : 100 + double(random.below(900));
        });
        const Column codes = numbersOf("codes", count, [](Row row) {
            return row % 3 == 0 ? gap : row % 3 == 1 ? -8 : -9;
        });
        const Column empty = numbersOf("empty", count, [](Row) { return gap; });
        const Run run =
            execute(studyOf(method, {exporter, exports, income, codes, empty}, {.keep = {"exporter"}}));
        const Table& file = run.output.synthetic[0].table;
        VERIFY_NEAR(shareOf(file, "exports", "0"), 0.6, 0.02);
        VERIFY_NEAR(shareOf(file, "income", "-8"), 0.1, 0.015);
        VERIFY_NEAR(shareOf(file, "income", ""), 0.1, 0.015);
        VERIFY_NEAR(shareOf(file, "income", "9999"), 0.05, 0.015);
        QVERIFY(std::ranges::all_of(file.column("income").numbers(), [](double value) {
            return isGap(value) || value == -8 || value == 9999 || (value > 50 && value < 1100);
        }));
        VERIFY_NEAR(shareOf(file, "codes", "-9"), 1 / 3.0, 0.025);
        VERIFY_NEAR(shareOf(file, "codes", "-9") + shareOf(file, "codes", "-8") + shareOf(file, "codes", ""),
                    1, 1e-9);
        QCOMPARE(shareOf(file, "empty", ""), 1.0);
        VERIFY_CONTAINS(run.output.notes.join(' '), "special codes and no amounts: -8, 9999");
    }

    void theLargestValueHasNoPartInTheOutput() {
        QFETCH_GLOBAL(QString, method);
        const auto withLargest = [&](double largest) {
            Random random(2);
            const Column sales = numbersOf("sales", 400, [&](Row row) {
                return row == 9 ? largest : std::ceil(std::exp(9 + random.normal()));
            });
            return execute(studyOf(method, {sales}, {}, 10)).output.synthetic;
        };
        const std::vector<SyntheticFile> files = withLargest(1'000'001);
        const std::vector<SyntheticFile> others = withLargest(50'000'001);
        for (std::size_t index = 0; index < files.size(); ++index) {
            QVERIFY(files[index].table == others[index].table);
            // The 400th of 400 lognormal draws is about exp(9 + 3).
            VERIFY_NEAR(std::log(std::ranges::max(files[index].table.column("sales").numbers())), 12, 1.3);
        }
    }

    void smallWholeNumbersLoseTheirRareExtremes() {
        QFETCH_GLOBAL(QString, method);
        const Column beds = numbersOf("beds", 500, [](Row row) { return row == 0 ? 9 : 1 + row % 4; });
        const Column age = numbersOf("age", 500, [](Row row) { return row < 6 ? 95 - row : 20 + row % 70; });
        for (const SyntheticFile& file : execute(studyOf(method, {beds, age}, {}, 10)).output.synthetic) {
            QCOMPARE(std::ranges::max(file.table.column("beds").numbers()), 4.0);
            QVERIFY(std::ranges::max(file.table.column("age").numbers()) <= 93);
        }
    }

    void keptValuesStayAndTextRulesHold() {
        QFETCH_GLOBAL(QString, method);
        const Study study = residents(method, 1500);
        const Table file = firstFile(study);
        const QStringList kept = study.plan.columns.keep;
        QCOMPARE(sortedLines(file.select(kept)), sortedLines(study.data.select(kept)));
        QVERIFY(file.select(kept) != study.data.select(kept));
        for (Row row = 0; row < file.rowCount(); ++row) {
            const QString status = file.column("status").textAt(row);
            QVERIFY(status != "retired" || file.column("age").numbers()[row] >= 58);
            QCOMPARE(file.column("months_unemployed").numbers()[row] == -8, status != "unemployed");
        }
        VERIFY_NEAR(shareOf(file, "status", "retired"), shareOf(study.data, "status", "retired"), 0.035);
    }

    void theThreadCountChangesNothing() {
        QFETCH_GLOBAL(QString, method);
        Study study = residents(method, 900);
        study.plan.columns.keep.removeAll("district");
        study.plan.columns.cells = {"district"};
        Run alone;
        withThreads(1, [&] { alone = execute(study); });
        const Run shared = execute(study);
        QVERIFY(alone.output.synthetic[1].table == shared.output.synthetic[1].table);
        QVERIFY(alone.output.synthetic[0].table != shared.output.synthetic[1].table);
        QCOMPARE(alone.output.notes, shared.output.notes);
    }

    void progressRisesAndCancelStops() {
        QFETCH_GLOBAL(QString, method);
        std::vector<double> fractions;
        execute(residents(method, 600),
                {{}, [&](const Progress& progress) { fractions.push_back(progress.fraction); }});
        QVERIFY(fractions.size() > 4 && std::ranges::is_sorted(fractions));
        const std::stop_source stop;
        const Task task{stop.get_token(), [&](const Progress& progress) {
                            if (progress.fraction > 0.1) {
                                stop.request_stop();
                            }
                        }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, execute(residents(method, 600), task));
    }

    void businessDataPassesItsEdits() {
        QFETCH_GLOBAL(QString, method);
        Study study = generateSample("census", {.records = 400}).study;
        study.plan.method = method;
        study.plan.seed = 1;
        study.plan.settings = {{{"syntheses", 1}, {"faulty", 1}}};
        const Run run = execute(study);
        VERIFY_CONTAINS(run.output.notes.join(' '), "were left out of the fit");
        QVERIFY(run.output.imputed.empty());
        const Table& file = run.output.synthetic[0].table;
        requirePassing(prepare(study), file, "the file", true);
        const QStringList cells = study.plan.columns.cells;
        QCOMPARE(sortedLines(file.select(cells)), sortedLines(study.data.select(cells)));
    }

    void cellsKeepTheirOwnLevels() {
        QFETCH_GLOBAL(QString, method);
        Random random(4);
        const Column cell =
            textsOf("cell", 900, [](Row row) { return QString::number(row % 3).prepend('c'); });
        const Column size = numbersOf(
            "size", 900, [&](Row row) { return 1000 * (row % 3) + 200 + double(random.below(300)); });
        const Table file = firstFile(studyOf(method, {cell, size}, {.cells = {"cell"}}));
        for (Row row = 0; row < file.rowCount(); ++row) {
            QCOMPARE(QString::number(int(file.column("size").numbers()[row]) / 1000).prepend('c'),
                     file.column("cell").textAt(row));
        }
    }

    void weightsGiveThePopulation() {
        QFETCH_GLOBAL(QString, method);
        Random random(5);
        const Column kind = textsOf("kind", 4000, [](Row row) { return row % 2 == 0 ? "large" : "small"; });
        const Column size = numbersOf(
            "size", 4000, [&](Row row) { return (row % 2 == 0 ? 5000 : 1000) + double(random.below(900)); });
        const Column weight = numbersOf("w", 4000, [](Row row) { return row % 2 == 0 ? 1 : 9; });
        const Table file = firstFile(studyOf(method, {size, kind, weight}, {.weight = "w"}));
        VERIFY_NEAR(shareOf(file, "kind", "large"), 0.1, 0.02);
        VERIFY_NEAR(meanOver(file, [&](Row row) { return file.column("size").numbers()[row] > 3000; }), 0.1,
                    0.02);
    }

    void aFewAmountsAreNotGivenAway() {
        QFETCH_GLOBAL(QString, method);
        const Column grant = numbersOf("grant", 200, [](Row row) { return row < 2 ? 123'456 + row : 0; });
        const Run run = execute(studyOf(method, {grant}));
        QCOMPARE(shareOf(run.output.synthetic[0].table, "grant", "0"), 1.0);
        VERIFY_CONTAINS(run.output.notes.join(' '), "\"grant\" has fewer than 5 amounts");
        VERIFY_REFUSED(execute(studyOf(method, {numbersOf("x", 9, [](Row row) { return row; })})),
                       "at least 10 records");
    }

    void anySmallTableIsSynthesized() {
        QFETCH_GLOBAL(QString, method);
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            const std::size_t count = 10 + random.below(50);
            const auto anyNumbers = [&](const QString& name) {
                const double spread = std::pow(10, double(random.below(8)) - 1);
                const double gaps = random.uniform();
                const double zeros = random.uniform();
                return numbersOf(name, count, [&](Row) {
                    return random.uniform() < gaps    ? gap
                           : random.uniform() < zeros ? 0
                                                      : std::rint(spread * random.normal());
                });
            };
            const std::size_t labels = 1 + random.below(6);
            const Column text =
                textsOf("t", count, [&](Row) { return QString(qsizetype(random.below(labels)), 'x'); });
            const Table file =
                firstFile(studyOf(method, {anyNumbers("k"), anyNumbers("a"), text, anyNumbers("b")},
                                  {.items = {"a", "t", "b"}, .keep = {"k"}}));
            RC_ASSERT(file.rowCount() == count);
            for (const QString& label : file.column("t").labels()) {
                RC_ASSERT(text.labels().contains(label));
            }
        }));
    }
};

SEMBLANCE_TEST(EverySynthesizerTest)

} // namespace semblance::test

#include "common_test.moc"
