#include "core/base/error.h"
#include "tests/core/methods/fixtures.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <numeric>
#include <ranges>

using namespace semblance;
using namespace semblance::test;

namespace {

enum Item : std::uint8_t { Employment, Payroll, PayrollQ1, Sales };
using Status = CalibrationReport::Status;

/// Spoils a tenth of the records with an error of 10 to 30 times, and puts a fiftieth in dollars.
Records reportedAs(Records records, Random& random) {
    for (std::vector<double>& record : records) {
        const double fate = random.uniform();
        if (fate < 0.1) {
            double& value = record[random.below(4)];
            value = std::ceil(value * std::pow(10 + 20 * random.uniform(), random.uniform() < 0.5 ? 1 : -1));
        } else if (fate < 0.12) {
            std::for_each(record.begin() + 1, record.end(),
                          [&](double& value) { value = std::rint(1000 * (value + random.uniform() - 0.5)); });
        }
    }
    return records;
}

/// A typical shop, a hundred times the largest of `records` in every item.
std::vector<double> giantAmong(const Records& records) {
    const double employment =
        107 * std::ranges::max(records, {}, [](const auto& record) { return record[Sales]; })[Sales] / 270;
    return {std::rint(employment), std::rint(30.3 * employment), std::rint(7.1 * employment),
            std::rint(271.7 * employment)};
}

void addLabels(Study& study, const QString& name, const std::function<QString(std::size_t)>& labelOf) {
    QStringList labels;
    for (std::size_t row = 0; row < study.data.rowCount(); ++row) {
        labels.append(labelOf(row));
    }
    study.data.set(Column::fromTexts(name, labels));
    study.plan.columns.cells.append(name);
}

Table rowsWith(const Table& table, const QString& column, const QString& label) {
    std::vector<Row> rows;
    for (Row row = 0; row < table.rowCount(); ++row) {
        if (table.column(column).textAt(row) == label) {
            rows.push_back(row);
        }
    }
    return table.take(rows);
}

double lastOf(const Table& table, const QString& item) {
    return table.column(item).numbers().back();
}

/// The root mean square error of one synthetic file's log payroll-to-employment ratio, for ten deaths.
double errorForTenDeaths(bool pooled) {
    constexpr int replicates = 30;
    const double truth = std::log(30 * std::exp(0.25 * 0.25 / 2) / 2);
    double squares = 0;
    for (int replicate = 0; replicate < replicates; ++replicate) {
        Random random(replicate);
        Records records = retailers(310, random);
        for (std::size_t row = 0; row < records.size(); ++row) {
            const double months = row < 10 ? 6 : 12;
            records[row] = {records[row][Employment], std::rint(records[row][Payroll] * months / 12),
                            std::rint(records[row][Sales] * months / 12), months};
        }
        Study study = studyOf({"employment", "payroll", "sales", "months"}, records, "");
        addLabels(study, "type", [](std::size_t row) { return row < 10 ? "death" : "full"; });
        study.plan.columns.reporter = "type";
        study.plan.columns.months = "months";
        study.plan.columns.flows = QStringList{"payroll", "sales"};
        study.plan.settings.given = {{"pool_below", pooled ? 50 : 0}, {"syntheses", 5}};
        double payroll = 0;
        double records10 = 0;
        for (const SyntheticFile& file : runBriefly(study, replicate).synthetic) {
            const Table deaths = rowsWith(file.table, "type", "death");
            payroll += std::log(totalOf(deaths, "payroll") / totalOf(deaths, "employment"));
            ++records10;
        }
        squares += std::pow(payroll / records10 - truth, 2);
    }
    return std::sqrt(squares / replicates);
}

} // namespace

class CensusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRealGiantStays_data() {
        QTest::addColumn<int>("wrongItem");
        QTest::addColumn<double>("factor");
        QTest::newRow("passing") << 0 << 1.0;
        QTest::newRow("employment too low") << 0 << 0.07;
        QTest::newRow("employment too high") << 0 << 10.0;
        QTest::newRow("payroll too low") << 1 << 0.05;
        QTest::newRow("first quarter too high") << 2 << 10.0;
        QTest::newRow("sales too low") << 3 << 0.001;
    }

    void aRealGiantStays() {
        QFETCH(int, wrongItem);
        QFETCH(double, factor);
        int stays = 0;
        int files = 0;
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            Random random(seed);
            const Records truth = retailers(1000, random);
            const std::vector<double> giant = giantAmong(truth);
            Records records = reportedAs(truth, random);
            records.push_back(giant);
            records.back()[wrongItem] = std::rint(giant[wrongItem] * factor);
            for (const Table& table : runBriefly(retailStudy(records), seed).imputed) {
                ++files;
                stays += std::abs(std::log(lastOf(table, "sales") / giant[Sales])) < 1.2 &&
                                 std::abs(std::log(lastOf(table, "payroll") / giant[Payroll])) < 0.4
                             ? 1
                             : 0;
            }
        }
        qInfo("stays in %d of %d files", stays, files);
        QVERIFY(stays >= files - 1);
    }

    // The attacker pools 100 implicates in the three usual ways, and may undo a typical secret factor.
    void poolingImplicatesDoesNotFindTheLargest_data() {
        QTest::addColumn<double>("timesNextLargest");
        QTest::newRow("a giant") << 100.0;
        QTest::newRow("a large firm in a calibrated cell") << 3.0;
    }

    void poolingImplicatesDoesNotFindTheLargest() {
        QFETCH(double, timesNextLargest);
        constexpr int populations = 12;
        std::array<int, 3> hits{};
        for (int seed = 0; seed < populations; ++seed) {
            Random random(seed);
            Records records = retailers(300, random);
            const double others = totalOf(retailStudy(records).data, "sales");
            records.push_back(giantAmong(records));
            std::ranges::for_each(records.back(),
                                  [&](double& value) { value = std::rint(value * timesNextLargest / 100); });
            Study study = retailStudy(records);
            study.plan.settings.given = {{"imputations", 10}, {"syntheses", 10}};
            std::vector<double> maxima;
            double total = 0;
            for (const SyntheticFile& file : runBriefly(study, seed).synthetic) {
                maxima.push_back(std::ranges::max(file.table.column("sales").numbers()));
                total += totalOf(file.table, "sales") / 100;
            }
            std::ranges::sort(maxima);
            const std::array estimates{std::accumulate(maxima.begin(), maxima.end(), 0.0) / 100, maxima[50],
                                       total - others};
            for (std::size_t way = 0; way < hits.size(); ++way) {
                const double share = estimates.at(way) / records.back()[Sales];
                // For the giant, the attacker may also undo any factor that the defaults allow.
                const bool isNear = timesNextLargest == 100 ? share > 0.9 * 0.8 && share < 1.1 * 1.2
                                                            : std::abs(share - 1) < 0.1;
                hits.at(way) += isNear ? 1 : 0;
            }
        }
        qInfo("within 10%% in %d (mean maximum), %d (median maximum), %d (subtraction) of %d", hits[0],
              hits[1], hits[2], populations);
        // A guess that is spread evenly over a factor of two either way is within 10% one time in seven.
        QVERIFY(std::ranges::max(hits) <= (timesNextLargest == 100 ? 0 : 4));
    }

    void theSecretFactorsDoNotAverageOutOverSeeds() {
        Random random(1);
        Study study = retailStudy(retailers(100, random));
        const auto total = [&](std::uint64_t seed) {
            return totalOf(runBriefly(study, seed).synthetic.front().table, "sales");
        };
        const double first = total(1);
        QVERIFY(std::abs(total(2) / first - 1) < 0.002);
        study.plan.secret = "another key";
        QVERIFY(std::abs(total(1) / first - 1) > 0.002);
        study.plan.settings.given["protect_percent"] = 0;
        QVERIFY(std::abs(total(1) / totalOf(study.data, "sales") - 1) < 0.001);
    }

    void dollarsAreFoundWithEmploymentMissing() {
        Random random(2);
        const Records truth = retailers(1000, random);
        Records records = reportedAs(truth, random);
        for (std::size_t row = 0; row < 20; ++row) {
            records[row] = {gap, 1000 * truth[row][Payroll] + 123, 1000 * truth[row][PayrollQ1] - 456,
                            1000 * truth[row][Sales] + 78};
        }
        const Output output = runBriefly(retailStudy(records));
        int found = 0;
        for (const Table& table : output.imputed) {
            for (std::size_t row = 0; row < 20; ++row) {
                found += table.column("sales").numbers()[row] == truth[row][Sales] ? 1 : 0;
            }
        }
        qInfo("found in %d of 100", found);
        QVERIFY(found >= 97);
        const Repair& largest = output.repairs.front();
        QVERIFY(largest.kind == RepairKind::WrongUnit);
        QVERIFY(largest.probability > 0.9);
        QVERIFY(largest.effectOnTotal < -1);
    }

    void anErrorThatAFormCarriedIntoItsTotalIsFound() {
        Random random(6);
        Records records;
        for (const std::vector<double>& shop : retailers(500, random)) {
            const double payroll = shop[Payroll] * (records.size() < 50 ? 17 : 1);
            records.push_back(
                {shop[Employment], payroll, shop[PayrollQ1], shop[Sales], payroll + shop[Sales]});
        }
        const Study study = studyOf(
            {"employment", "payroll", "payroll_q1", "other", "costs"}, records,
            "8 <= payroll / employment <= 100\n2.5 <= payroll / payroll_q1 <= 7\ncosts == payroll + other");
        const Output output = runBriefly(study);
        const auto repairsOf = [&](int item) {
            return std::ranges::count_if(output.repairs, [&](const Repair& repair) {
                return repair.item == item && repair.probability > 0.5;
            });
        };
        QVERIFY(repairsOf(Payroll) >= 48);
        QVERIFY(repairsOf(Employment) <= 2);
    }

    void aLongChainChangesNoMoreValuesThanAreWrong() {
        Random random(8);
        const auto withTotals = [](std::vector<double> record) {
            record.push_back(record[0] + record[1]);
            record.push_back(record[2] + record[3]);
            record.push_back(record[4] + record[5]);
            return record;
        };
        Records records;
        double wrong = 0;
        for (int index = 0; index < 600; ++index) {
            const double size = 8 + random.normal();
            std::vector<double> parts(4);
            std::ranges::generate(
                parts, [&] { return std::rint(std::exp(size + 0.5 * random.normalBetween(-2, 2))); });
            if (index % 3 == 0) {
                // One wrong part, which a form carried into its subtotal and the total.
                double& part = parts[random.below(4)];
                part = std::rint(part * (60 + 30 * random.uniform()));
                wrong += 3;
            }
            records.push_back(withTotals(parts));
        }
        Study study =
            studyOf({"a", "b", "c", "d", "s", "t", "total"}, records,
                    "s == a + b\nt == c + d\ntotal == s + t\n0.125 <= a / b <= 8\n0.125 <= c / d <= 8");
        study.plan.settings.given["burn_in"] = 2000;
        double changed = 0;
        for (const Repair& repair : runBriefly(study).repairs) {
            changed += repair.probability;
        }
        qInfo("%.0f values changed, and %.0f were wrong", changed, wrong);
        QVERIFY(std::abs(changed / wrong - 1) < 0.05);
    }

    void reliabilityAndLocksDecideWhichItemChanges() {
        Random random(3);
        Records records;
        for (const std::vector<double>& shop : retailers(200, random)) {
            records.push_back({shop[Payroll], shop[PayrollQ1]});
        }
        records.push_back({1200, 70});
        Study study = studyOf({"payroll", "payroll_q1"}, records, "2.5 <= payroll / payroll_q1 <= 7");
        const auto timesChanged = [&] {
            study.plan.settings.given["imputations"] = 40;
            return std::ranges::count_if(runBriefly(study).imputed,
                                         [](const Table& table) { return lastOf(table, "payroll") != 1200; });
        };
        // The two explanations are about equally likely, so the chain must pass between them.
        const auto unaided = timesChanged();
        QVERIFY(unaided > 8 && unaided < 32);
        study.plan.reliability = {{"payroll", 0.5}, {"payroll_q1", 0.995}};
        QVERIFY(timesChanged() >= 38);
        study.locks = {{{"201"}, "payroll"}};
        QCOMPARE(timesChanged(), 0);
        study.locks.push_back({{"201"}, "payroll_q1"});
        QVERIFY_THROWS_EXCEPTION(Error, timesChanged());
    }

    void poolingHalvesTheErrorForTenRecords() {
        const double alone = errorForTenDeaths(false);
        const double pooled = errorForTenDeaths(true);
        qInfo("error of the log ratio: %.4f alone, %.4f pooled", alone, pooled);
        QVERIFY(pooled < alone / 2);
    }

    void tinyCellsAreNeitherCopiedNorCalibrated() {
        Random random(4);
        Study study = retailStudy(retailers(606, random));
        addLabels(study, "industry", [](std::size_t row) {
            return row < 1 ? "a1" : row < 3 ? "a2" : row < 6 ? "a3" : row < 206 ? "b" : "c";
        });
        study.plan.settings.given = {{"syntheses", 20}};
        const Output output = runBriefly(study);
        const std::vector<Status> expected{Status::Sensitive, Status::Sensitive, Status::Sensitive,
                                           Status::Complement, Status::Calibrated};
        QVERIFY(std::ranges::equal(output.calibration, expected, {}, &CalibrationReport::status));
        for (const char* cell : {"a1", "a2", "a3"}) {
            const Table real = rowsWith(study.data, "industry", cell);
            const auto isNear = [truth = totalOf(real, "sales")](double total) {
                return std::abs(total / truth - 1) < 0.1;
            };
            const auto near = std::ranges::count_if(output.synthetic, [&](const SyntheticFile& file) {
                return isNear(totalOf(rowsWith(file.table, "industry", cell), "sales"));
            });
            // As many records of other firms come near by luck alone.
            const Table others = retailStudy(retailers(30'000, random)).data;
            double lucky = 0;
            double tries = 0;
            for (const auto sales : others.column("sales").numbers() | std::views::chunk(real.rowCount())) {
                lucky += isNear(std::reduce(sales.begin(), sales.end())) ? 1 : 0;
                ++tries;
            }
            const double byLuck = 100 * lucky / tries;
            qInfo("%s: %d of 100 totals within 10%%, %.1f by luck", cell, static_cast<int>(near), byLuck);
            QVERIFY(near < 25);
            QVERIFY(static_cast<double>(near) < byLuck + 3.5 * std::sqrt(byLuck) + 1);
        }
    }

    void publishedTotalsAreMetUnlessTheyDisclose() {
        Random random(5);
        Study study = retailStudy(retailers(402, random));
        addLabels(study, "industry", [](std::size_t row) { return row < 400 ? "large" : "tiny"; });
        addLabels(study, "region", [](std::size_t row) { return row % 2 == 0 ? "east" : "west"; });
        const double sales = 1.05 * totalOf(rowsWith(study.data, "industry", "large"), "sales");
        study.totals =
            Table({Column::fromTexts("industry", {"large", "tiny"}), Column("sales", {sales, 9000})});
        const Output output = runBriefly(study);
        for (const SyntheticFile& file : output.synthetic) {
            QVERIFY(std::abs(totalOf(rowsWith(file.table, "industry", "large"), "sales") / sales - 1) <
                    0.005);
        }
        QVERIFY(output.calibration.back().status == Status::AlreadyDisclosed);
        QCOMPARE(failures(study, output), 0U);
    }

    void cellsCollectDifferentItems() {
        Random random(6);
        Records records = retailers(215, random);
        std::for_each(records.begin(), records.begin() + 15,
                      [](std::vector<double>& record) { record[PayrollQ1] = gap; });
        records.back()[PayrollQ1] = gap;
        Study study = retailStudy(records);
        addLabels(study, "kind", [](std::size_t row) { return row < 15 ? "broker" : "warehouse"; });
        const Output output = runBriefly(study);
        QCOMPARE(output.models.size(), 1U);
        for (const Table& table : {output.imputed.front(), output.synthetic.front().table}) {
            QCOMPARE(std::ranges::count_if(rowsWith(table, "kind", "broker").column("payroll_q1").numbers(),
                                           isGap),
                     15);
            QCOMPARE(std::ranges::count_if(table.column("payroll_q1").numbers(), isGap), 15);
        }
    }

    void itemsFollowTheKeptColumns() {
        Random random(7);
        Records records;
        for (int row = 0; row < 600; ++row) {
            const double age = 1 + row % 30;
            records.push_back({age, std::rint(std::exp(5 + age / 10 + 0.2 * random.normal()))});
        }
        Study study = studyOf({"age", "sales"}, records, "");
        study.plan.columns.keep = QStringList{"age"};
        const Table synthetic = runBriefly(study).synthetic.front().table;
        double squares = 0;
        for (Row row = 0; row < 600; ++row) {
            squares += std::pow(std::log(synthetic.column("sales").numbers()[row]) - 5 -
                                    synthetic.column("age").numbers()[row] / 10,
                                2);
        }
        QVERIFY(std::sqrt(squares / 600) < 0.27); // it is 1.2 if age is ignored
    }

    void weightsRemoveTheBiasOfASampleBySize() {
        Random random(8);
        const Records population = retailers(20000, random);
        Records sample;
        for (std::vector<double> record : population) {
            if (const double chance = std::min(1.0, record[Payroll] / 12000); random.uniform() < chance) {
                record.push_back(1 / chance);
                sample.push_back(record);
            }
        }
        const auto meanLog = [](const Table& table) {
            const std::span<const double> sales = table.column("sales").numbers();
            return std::accumulate(sales.begin(), sales.end(), 0.0,
                                   [](double sum, double value) { return sum + std::log(value); }) /
                   static_cast<double>(sales.size());
        };
        const double truth = meanLog(retailStudy(population).data);
        Study study =
            studyOf({"employment", "payroll", "payroll_q1", "sales", "w"}, sample, retailStudy(sample).rules);
        study.plan.columns.weight = "w";
        const Output simple = runBriefly(study);
        double bias = 0;
        std::ranges::for_each(simple.synthetic,
                              [&](const SyntheticFile& file) { bias += (meanLog(file.table) - truth) / 5; });
        qInfo("bias of mean log sales: %.3f in the sample, %.3f in the synthetic files",
              meanLog(study.data) - truth, bias);
        QVERIFY(meanLog(study.data) - truth > 1);
        QVERIFY(std::abs(bias) < 0.1);
        QCOMPARE(simple.synthetic.front().table.rowCount(), sample.size());

        study.plan.settings.given["output"] = 1;
        const Table whole = runBriefly(study).synthetic.front().table;
        QVERIFY(std::abs(static_cast<double>(whole.rowCount()) - totalOf(study.data, "w")) <= 1);
        QVERIFY(std::abs(totalOf(whole, "sales") / totalOf(retailStudy(population).data, "sales") - 1) <
                0.05);
    }

    void aFigureThatOneCompanysBranchesShareIsNoConstant() {
        Random random(6);
        Records records = retailers(212, random);
        std::ranges::fill_n(records.begin(), 12, std::vector<double>{77, 2310, 577, 23457});
        Study study = retailStudy(records);
        addLabels(study, "industry", [](std::size_t row) { return row < 12 ? "a" : "b"; });
        addLabels(study, "firm",
                  [](std::size_t row) { return QString::number(std::max<std::size_t>(row, 11)); });
        study.plan.columns.cells = {"industry"};
        study.plan.columns.company = "firm";
        for (const SyntheticFile& file : runBriefly(study).synthetic) {
            const Table cell = rowsWith(file.table, "industry", "a");
            QVERIFY(!std::ranges::contains(cell.column("sales").numbers(), 23457));
        }
    }
};

SEMBLANCE_TEST(CensusTest)
#include "census_test.moc"
