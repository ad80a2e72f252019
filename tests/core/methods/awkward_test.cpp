#include "core/base/error.h"
#include "core/base/parallel.h"
#include "tests/core/methods/fixtures.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>

using namespace semblance;
using namespace semblance::test;

namespace {

const char* const balance = "total == a + b\na >= 0\nb >= 0\n";

/// Records around 40 + 60 = 100 units, then `last`.
Study balanceStudy(const std::vector<double>& last, double unit = 1) {
    Random random(1);
    Records records;
    for (int count = 0; count < 60; ++count) {
        const double size = std::exp(0.7 * random.normal());
        const double a = std::ceil(40 * size * std::exp(0.3 * random.normal()));
        const double b = std::ceil(60 * size * std::exp(0.3 * random.normal()));
        records.push_back({Unit(unit).value(a), Unit(unit).value(b), Unit(unit).value(a + b)});
    }
    records.push_back(last);
    return studyOf({"a", "b", "total"}, records, balance);
}

std::vector<double> lastRecord(const Table& table) {
    std::vector<double> values;
    for (const Column& column : table.columns()) {
        values.push_back(column.numbers().back());
    }
    return values;
}

QString refusalOf(const Study& study) {
    try {
        runBriefly(study);
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

/// Random ratio, range, balance and conditional rules that one hidden record passes, with wild data.
Study randomStudy(Random& random) {
    const std::size_t parts = 2 + random.below(4);
    const Unit unit(random.uniform() < 0.5 ? 1 : 0.01);
    std::vector<double> hidden;
    QStringList names;
    QStringList rules;
    while (hidden.size() < parts) {
        names.append(QString("x%1").arg(hidden.size()));
        hidden.push_back(std::ceil(std::exp(4 + 2 * random.uniform())));
    }
    for (std::size_t totals = random.below(3); totals > 0; --totals) {
        const std::size_t first = random.below(hidden.size());
        const std::size_t second = (first + 1 + random.below(hidden.size() - 1)) % hidden.size();
        const double weight = std::array{1.0, 1.0, -1.0, 0.4}.at(random.below(4));
        names.append(QString("x%1").arg(hidden.size()));
        rules.append(QString("%1 == x%2 + %3 * x%4").arg(names.back()).arg(first).arg(weight).arg(second));
        hidden.push_back(hidden[first] + weight * hidden[second]);
    }
    for (std::size_t count = random.below(5); count > 0; --count) {
        const std::size_t top = random.below(hidden.size());
        const std::size_t bottom = random.below(parts);
        const double ratio = hidden[top] / hidden[bottom];
        const double room = 0.02 + 2 * std::abs(ratio) * random.uniform();
        const QString condition =
            random.uniform() < 0.3 ? QString("if (x%1 > 100) ").arg(random.below(parts)) : QString();
        rules.append(top == bottom ? condition + QString("x%1 <= %2").arg(top).arg(3 * hidden[top])
                                   : condition + QString("%1 <= x%2 / x%3 <= %4")
                                                     .arg(ratio - room / 3)
                                                     .arg(top)
                                                     .arg(bottom)
                                                     .arg(ratio + room));
    }
    Records records(5 + random.below(60));
    const double noise = 2 * random.uniform();
    for (std::vector<double>& record : records) {
        for (const double value : hidden) {
            const double fate = random.uniform();
            const double wild = unit.round(value * std::exp(noise * random.normal()));
            record.push_back(fate < 0.1    ? gap
                             : fate < 0.15 ? 0
                             : fate < 0.2  ? -wild
                             : fate < 0.6  ? wild
                                           : unit.round(value));
        }
    }
    Study study = studyOf(names, records, rules.join('\n'));
    study.plan.settings.given = {{"burn_in", 10}, {"thinning", 2}, {"imputations", 2}};
    study.plan.columns.money = names.mid(1);
    return study;
}

} // namespace

class AwkwardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noRecordPasses() {
        Random random(1);
        Study study = retailStudy(retailers(200, random));
        study.rules = "50 <= sales / payroll <= 60\n";
        const Output output = runBriefly(study);
        QCOMPARE(output.models.front().faultyRecords, 200U);
        QCOMPARE(failures(study, output), 0U);
    }

    void everyRecordPassesAndStays() {
        Random random(2);
        const Study study = retailStudy(retailers(200, random));
        const Output output = runBriefly(study);
        QVERIFY(output.imputed.back() == study.data);
        QVERIFY(output.repairs.empty());
        QCOMPARE(failures(study, output), 0U);
    }

    void threeRecordsAreRefused() {
        Random random(3);
        QVERIFY(refusalOf(retailStudy(retailers(3, random))).contains("too few records"));
    }

    void constantAndZeroItemsStaySo() {
        Random random(4);
        Study study = retailStudy(retailers(100, random));
        std::vector<double> fee(100, 250);
        fee[7] = gap;
        study.data.set(Column("fee", fee));
        study.data.set(Column("grants", std::vector<double>(100, 0)));
        const Output output = runBriefly(study);
        for (const Table& table : {output.imputed.front(), output.synthetic.front().table}) {
            QCOMPARE(std::ranges::count(table.column("fee").numbers(), 250), 100);
            QCOMPARE(std::ranges::count(table.column("grants").numbers(), 0), 100);
        }
    }

    void aConstantGivesWayToReportedValues() {
        Records records;
        for (double a = 10; a < 40; ++a) {
            records.push_back({a, 0, a});
        }
        records.push_back({4, gap, 10});
        QCOMPARE(lastRecord(runBriefly(studyOf({"a", "b", "total"}, records, balance)).imputed.back()),
                 (std::vector<double>{4, 6, 10}));
    }

    void anItemThatIsAlwaysMissingIsNamedOrDerived() {
        Study study = balanceStudy({1, 2, 3});
        study.data.set(Column("total", std::vector<double>(61, gap)));
        QCOMPARE(lastRecord(runBriefly(study).imputed.back()), (std::vector<double>{1, 2, 3}));
        study.rules.clear();
        QVERIFY(refusalOf(study).contains("total"));
    }

    void onlyAnAbsurdTotalChanges() {
        for (const Table& table : runBriefly(balanceStudy({40, 60, 5e10})).imputed) {
            QCOMPARE(lastRecord(table), (std::vector<double>{40, 60, 100}));
        }
    }

    void decimalsAddUp() {
        const Output output = runBriefly(balanceStudy({0.1, 0.2, 0.3}, 0.1));
        QCOMPARE(output.models.front().faultyRecords, 0U);
        QCOMPARE(lastRecord(output.imputed.front()), (std::vector{0.1, 0.2, 0.3}));
    }

    void aTotalOutByRoundingIsRecomputed() {
        const Output output = runBriefly(balanceStudy({40, 60, 101}));
        QCOMPARE(lastRecord(output.imputed.front()), (std::vector<double>{40, 60, 100}));
        QCOMPARE(output.repairs.size(), 1U);
        QVERIFY(output.repairs.front().kind == RepairKind::RoundedTotal);
    }

    void aGapThatNothingFitsFreesTheReportedValues() {
        const Study study = balanceStudy({15, gap, 10});
        const Output output = runBriefly(study);
        QCOMPARE(failures(study, output), 0U);
    }

    void aGapThatSomethingFitsChangesNothingElse() {
        for (const Table& table : runBriefly(balanceStudy({4000, gap, 4000})).imputed) {
            QCOMPARE(lastRecord(table), (std::vector<double>{4000, 0, 4000}));
        }
    }

    void aNarrowBandOnNestedTotals() {
        Random random(5);
        Records records;
        for (const std::vector<double>& shop : retailers(300, random)) {
            const double all = shop[1] + shop[2] + shop[3];
            const double check =
                std::rint(all * (random.uniform() < 0.8 ? 0.991 + 0.018 * random.uniform() : 3));
            records.push_back(
                {shop[1], random.uniform() < 0.1 ? gap : shop[2], shop[3], shop[1] + shop[2], all, check});
        }
        const Study study = studyOf({"a", "b", "c", "inner", "outer", "check"}, records,
                                    "inner == a + b\nouter == inner + c\n0.99 <= outer / check <= 1.01\n");
        QCOMPARE(failures(study, runBriefly(study)), 0U);
    }

    void aZeroDenominatorAllowsOnlyAZeroNumerator() {
        Random random(6);
        Records records = retailers(100, random);
        records[0] = {0, 0, 0, 0};
        records[1][0] = 0;
        const Study study = retailStudy(records);
        const Output output = runBriefly(study);
        QCOMPARE(failures(study, output), 0U);
        QCOMPARE(output.imputed.front().column("payroll").numbers()[0], 0);
        QVERIFY(output.imputed.front().column("employment").numbers()[1] > 0);
    }

    void aBalanceUnderAConditionOnItemsKeepsItsRecords() {
        Random random(7);
        Records records;
        for (const std::vector<double>& shop : retailers(400, random)) {
            records.push_back({shop[0], shop[1], shop[2], shop[0] > 20 ? shop[1] + shop[2] : shop[3]});
        }
        const Study study =
            studyOf({"staff", "a", "b", "total"}, records, "if (staff > 20) total == a + b\n");
        const Output output = runBriefly(study);
        const auto large = [](const Table& table) {
            return std::ranges::count_if(table.column("staff").numbers(),
                                         [](double staff) { return staff > 20; });
        };
        QCOMPARE(failures(study, output), 0U);
        QVERIFY(std::abs(large(output.synthetic.front().table) - large(study.data)) < 30);
    }

    void anyConsistentRulesAndAnyDataGivePassingOutput() {
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const Study study = randomStudy(random);
            QVERIFY2(failures(study, runBriefly(study, seed)) == 0,
                     qPrintable(QString("seed %1\n%2").arg(seed).arg(study.rules)));
        }
    }

    void threadsDoNotChangeTheResult() {
        Random random(8);
        Records records = retailers(1200, random);
        for (std::size_t record = 0; record < records.size(); record += 4) {
            records[record][record % 3] *= 40;
        }
        std::vector<Output> outputs;
        for (const int threads : {1, 2}) {
            withThreads(threads, [&] { outputs.push_back(runBriefly(retailStudy(records))); });
        }
        QVERIFY(outputs[0].imputed == outputs[1].imputed);
        QVERIFY(outputs[0].synthetic.back().table == outputs[1].synthetic.back().table);
        QVERIFY(outputs[0].imputed != runBriefly(retailStudy(records), 2).imputed);
    }

    void progressRisesAndCancelStops() {
        Random random(9);
        const Study study = retailStudy(retailers(100, random));
        std::vector<double> fractions;
        const Output output = runBriefly(
            study, 1, {{}, [&](const Progress& progress) { fractions.push_back(progress.fraction); }});
        QVERIFY(std::ranges::is_sorted(fractions));
        QVERIFY(fractions.back() > 0.999);
        QCOMPARE(output.models.front().sweeps, 150 + 5 * 20);

        std::stop_source stop;
        const Task cancelling{stop.get_token(), [&](const Progress&) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, runBriefly(study, 1, cancelling));
    }
};

SEMBLANCE_TEST(AwkwardTest)
#include "awkward_test.moc"
