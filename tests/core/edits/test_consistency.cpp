#include "core/edits/consistency.h"
#include "core/edits/implied.h"
#include "core/edits/suggested_balances.h"
#include "core/edits/suggested_bounds.h"
#include "tests/core/edits/fixture.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>
#include <QTest>

#include <numeric>

using namespace semblance;
using namespace semblance::test;

namespace {

Fixture bound(const QString& rules) {
    return {rules,
            {numbers("a", {4, 0}), numbers("b", {2, 0}), numbers("c", {1, 0}), numbers("d", {1, 0}),
             numbers("months", {12, 2}), Column::fromTexts("type", {"full", "death"})},
            {"months"}};
}

std::vector<Conflict> conflictsOf(const QString& rules) {
    const Fixture fixture = bound(rules);
    return findConflicts(fixture.rules, fixture.bound, fixture.data, fixture.items);
}

} // namespace

class TestConsistency : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesTheSmallestConflict_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<std::vector<int>>("set");
        QTest::addColumn<QString>("cause");
        QTest::newRow("ranges") << "b >= 0\na >= 5\nc >= 0\na <= 3" << std::vector{1, 3} << "no record can";
        QTest::newRow("alone") << "b >= 0\n5 <= a <= 3" << std::vector{1} << "contradicts itself";
        QTest::newRow("smallest of two")
            << "a == b + c\nb >= 5\nc >= 5\na <= 9\nd > 1\nd < 1" << std::vector{4, 5} << "line 6";
        QTest::newRow("grid") << "a > 1\na < 2" << std::vector{0, 1} << "no record";
        QTest::newRow("zeros") << "a / b >= 3\nc >= 1\na / b <= 2" << std::vector{0, 2} << "zero for a and b";
        QTest::newRow("cycle") << "a / b >= 2\nb / c >= 2\nd >= 0\na / c <= 3" << std::vector{0, 1, 3}
                               << "zero";
        QTest::newRow("cell") << "a >= 5\nif (type == 'death') a <= months" << std::vector{0, 1}
                              << "in the cell months = 2, type = death";
        QTest::newRow("emptied condition")
            << "if (c > 0) a >= 5\nb >= 0\nif (c > 0) a <= 3" << std::vector{0, 2} << "with c > 0";
        QTest::newRow("impossible condition")
            << "c <= 3\nif (c > 5) a >= 5" << std::vector{0, 1} << "with c > 5";
        QTest::newRow("zeros in a condition")
            << "if (c > 0) a / b >= 3\na / b <= 2" << std::vector{0, 1} << "zero";
    }

    void namesTheSmallestConflict() {
        QFETCH(QString, rules);
        QFETCH(QString, cause);
        const std::vector<Conflict> conflicts = conflictsOf(rules);
        QCOMPARE(conflicts.size(), 1U);
        QTEST(conflicts[0].rules, "set");
        QVERIFY2(conflicts[0].message.contains(cause), qPrintable(conflicts[0].message));
    }

    void acceptsRulesThatMeanTheirZeros() {
        for (const char* rules : {"a == b + c\n0.99 <= b / a <= 1.01\nc >= 0\n0.999 <= d / a <= 1.001",
                                  "if (type == 'death') b == 0\n1 <= a / b <= 2\nif (b > 0) c >= 1",
                                  "if (b == 0) a == c + d\n1 <= a / b <= 2\nc >= 0\nd >= 0",
                                  "if (type == 'birth') 5 <= a <= 3"}) {
            QVERIFY2(conflictsOf(rules).empty(), rules);
        }
    }

    /// Ratios conflict exactly if their upper limits multiply to less than 1 around some cycle.
    void agreesWithCyclesOfRatios() {
        QRandomGenerator random(3);
        int conflicting = 0;
        for (int trial = 0; trial < 150; ++trial) {
            std::array<std::array<int, 4>, 4> powers{};
            std::ranges::for_each(powers, [](auto& row) { row.fill(100); });
            QString rules = "a >= 0\nb >= 0\nc >= 0\nd >= 0\n";
            for (int count = 0; count < 5; ++count) {
                const int above = random.bounded(4);
                const int below = (above + random.bounded(1, 4)) % 4;
                const int power = random.bounded(-2, 3);
                rules += QString("%1 / %2 <= 2^%3\n").arg(QChar('a' + above), QChar('a' + below)).arg(power);
                powers[above][below] = std::min(powers[above][below], power);
            }
            for (int step = 0; step < 64; ++step) {
                int& direct = powers[step / 4 % 4][step % 4];
                direct = std::min(direct, powers[step / 4 % 4][step / 16] + powers[step / 16][step % 4]);
            }
            const bool cycle = std::min({powers[0][0], powers[1][1], powers[2][2], powers[3][3]}) < 0;
            QVERIFY2(conflictsOf(rules).empty() != cycle, qPrintable(rules));
            conflicting += cycle ? 1 : 0;
            if (!cycle) {
                const double upper = impliedBand(bound(rules).bound.of(0), -1, 0, 1)->upper;
                QCOMPARE(upper, powers[0][1] > 50 ? unlimited : std::pow(2.0, powers[0][1]));
            }
        }
        QVERIFY(conflicting > 20 && conflicting < 130);
    }

    void findsImpliedLimitsAndRedundantRules() {
        const Fixture fixture = bound("2 <= a / b <= 4\n1 <= b / c <= 3\n1 <= a / c <= 20\n1 <= c <= 10\n"
                                      "d == a + b\nb == d - a\nif (c > 5) a >= 1\na <= 100");
        QCOMPARE(impliedBand(fixture.bound.of(0), 2, 0, 2), (Band{2, 12}));
        QCOMPARE(impliedBand(fixture.bound.of(0), 7, 0, {}), (Band{2, 120}));
        QCOMPARE(redundantRules(fixture.rules, fixture.bound),
                 (std::vector{false, false, true, false, false, true, true, false}));
    }

    void suggestsBounds() {
        // Quartiles 2, 4 and 8, whatever the extremes.
        const std::vector<double> values{0.001, 2, 4, 8, 5000};
        QCOMPARE(suggestBand(values, BoundsMethod::ResistantFences), (Band{0.0312, 512}));
        QCOMPARE(suggestBand(values, BoundsMethod::HidiroglouBerthelot), (Band{0.5, 32}));
        std::vector<double> even(1001);
        std::iota(even.begin(), even.end(), 0);
        QCOMPARE(suggestBand(even, BoundsMethod::Quantiles), (Band{5, 995}));
        QCOMPARE(suggestBand({0, 0, 2, 3, 4, 5}, BoundsMethod::ResistantFences)->lower, 0);
        QCOMPARE(suggestBand({-9, -1, 0, 1, 9}, BoundsMethod::ResistantFences), (Band{-7, 7}));
        QVERIFY(!suggestBand({1, 2}, BoundsMethod::Quantiles));
    }

    void suggestsNestedAndSubtractingBalancesDespiteErrors_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 20; ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void suggestsNestedAndSubtractingBalancesDespiteErrors() {
        QFETCH(int, seed);
        const QStringList names{"wages", "salaries", "payroll", "fuel", "costs", "sales", "profit", "staff"};
        std::vector<std::vector<double>> values(names.size());
        QRandomGenerator random(seed);
        for (int row = 0; row < 500; ++row) {
            const double size = std::exp(3 + random.bounded(5.0));
            std::vector<double> x(names.size());
            std::ranges::generate(x, [&] { return std::rint(size * (0.5 + random.bounded(2.0))); });
            x[2] = x[0] + x[1];
            x[4] = x[2] + x[3];
            x[5] *= 3;
            x[6] = x[5] - x[4];
            for (std::size_t item = 0; item < x.size(); ++item) {
                const int fate = random.bounded(40);
                values[item].push_back(fate == 0 ? gap : fate == 1 ? x[item] * 1000 : x[item]);
            }
        }
        std::vector<Column> columns;
        for (int item = 0; item < names.size(); ++item) {
            columns.push_back(numbers(names[item], values[item]));
        }
        const Fixture fixture("", columns);
        const auto suggested = [&](const std::vector<BalanceForm>& known) {
            QStringList texts;
            for (const SuggestedBalance& balance : suggestBalances(fixture.data, fixture.items, known)) {
                texts.append(balance.form.text());
            }
            texts.sort();
            return texts;
        };
        QCOMPARE(suggested({}), (QStringList{"costs == payroll + fuel", "payroll == wages + salaries",
                                             "profit == sales - costs"}));
        QCOMPARE(suggested({{"fuel", {{"costs"}, {"payroll", -1}}}}).size(), 2);
    }
};

SEMBLANCE_TEST(TestConsistency)
#include "test_consistency.moc"
