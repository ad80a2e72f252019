#include "core/base/parallel.h"
#include "core/edits/nearest_passing.h"
#include "tests/core/edits/fixture.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace semblance;
using namespace semblance::test;

namespace {

using Record = std::vector<double>;
constexpr double fixed = std::numeric_limits<double>::infinity();

std::optional<Record> repaired(const QString& rules, const Record& target, const Record& cost,
                               double unit = 1) {
    std::vector<Column> columns;
    for (std::size_t item = 0; item < target.size(); ++item) {
        columns.push_back(numbers(QChar(char('a' + item)), {unit}));
    }
    const Fixture fixture(rules, columns);
    return nearestPassing(fixture.bound.of(0), fixture.items.units, target, cost);
}

/// Random rules on whole numbers a, b and c, each with its meaning in integer arithmetic.
struct RandomRules {
    using Point = std::array<int, 3>;
    using Test = std::function<bool(const Point&)>;

    explicit RandomRules(QRandomGenerator& random) {
        for (int count = random.bounded(1, 5); count > 0; --count) {
            auto [body, holds] = comparison(random, false);
            if (random.bounded(3) == 0) {
                const auto [first, p] = comparison(random, true);
                const auto [second, q] = comparison(random, true);
                const bool all = random.bounded(2) == 0;
                body = QString("if (%1 %2 !(%3)) %4").arg(first, all ? "&" : "|", second, body);
                holds = [all, p = p, q = q, then = holds](const Point& x) {
                    return !(all ? p(x) && !q(x) : p(x) || !q(x)) || then(x);
                };
            }
            text += body + '\n';
            tests.push_back(holds);
        }
    }

    static std::pair<QString, Test> comparison(QRandomGenerator& random, bool inCondition) {
        const int i = random.bounded(3);
        const int j = (i + 1) % 3;
        const int k = (i + 2) % 3;
        const int m = random.bounded(-3, 4);
        const int n = random.bounded(-6, 7);
        const QStringList names{"a", "b", "c"};
        const QString left = QString("%1 + %2 * %3").arg(names[i]).arg(m).arg(names[j]);
        switch (random.bounded(inCondition ? 5 : 4)) {
        case 0:
            return {QString("%1 <= %2 / %3 <= %4").arg(m / 2.0).arg(names[i], names[j]).arg((m + 3) / 2.0),
                    [=](const Point& x) {
                        return x[j] >= 0 && m * x[j] <= 2 * x[i] && 2 * x[i] <= (m + 3) * x[j];
                    }};
        case 1:
            return {names[k] + " == " + left, [=](const Point& x) { return x[k] == x[i] + m * x[j]; }};
        case 2:
            return {left + " < " + QString::number(n), [=](const Point& x) { return x[i] + m * x[j] < n; }};
        case 3:
            return {left + " >= " + QString::number(n), [=](const Point& x) { return x[i] + m * x[j] >= n; }};
        default:
            return {names[i] + " != " + QString::number(m), [=](const Point& x) { return x[i] != m; }};
        }
    }

    bool holds(const Point& x) const {
        return std::ranges::all_of(tests, [&](const Test& test) { return test(x); });
    }

    QString text = "-6 <= a <= 6\n-6 <= b <= 6\n-6 <= c <= 6\n";
    std::vector<Test> tests;
};

} // namespace

class TestSolving : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void changesOnlyAHugeTotal() {
        QCOMPARE(repaired("a == b + c\nb >= 0\nc >= 0", {5e10, 40, 60}, {1 / 5e10, 1.0 / 40, 1.0 / 60}),
                 (Record{100, 40, 60}));
        QCOMPARE(repaired("a == b + c", {5e10, 40.01, 60}, {fixed, 1, fixed}, 0.01),
                 (Record{5e10, 5e10 - 60, 60}));
    }

    void respectsFixedItems() {
        QVERIFY(!repaired("a == b + c\nc >= 0", {10, 15, 0}, {fixed, fixed, 1}));
        QCOMPARE(repaired("a == b + c", {0.3, 0.1, 0.2}, {fixed, fixed, fixed}, 0.1),
                 (Record{0.3, 0.1, 0.2}));
    }

    void solvesWeightedBalancesAtAnySize() {
        const QString rules = "a == b + 0.4 * c + 0.6 * d\ne == 0.4 * c + 0.6 * d\n0.99 <= b / e <= 1.01\n"
                              "c > 0\n0.37 <= d / c <= 7.39";
        std::vector<char> solved(200);
        parallelFor(solved.size(), [&](std::size_t seed) {
            QRandomGenerator random(seed);
            Record target(5);
            Record cost(5);
            for (int item = 0; item < 5; ++item) {
                target[item] = std::exp(random.bounded(25.0));
                cost[item] = 1 / target[item];
            }
            cost[0] = seed % 2 == 0 && target[0] > 10 ? fixed : cost[0];
            target[0] = std::rint(target[0]);
            solved[seed] = repaired(rules, target, cost, 0.01) ? 1 : 0;
        });
        QCOMPARE(std::ranges::count(solved, 1), 200);
    }

    void agreesWithEnumeration() {
        std::vector<RandomRules::Point> points;
        std::array<Record, 3> columns;
        for (int index = 0; index < 13 * 13 * 13; ++index) {
            points.push_back({index % 13 - 6, index / 13 % 13 - 6, index / 169 - 6});
            for (int item = 0; item < 3; ++item) {
                columns[item].push_back(points.back()[item]);
            }
        }
        QRandomGenerator random(1);
        int empty = 0;
        for (int trial = 0; trial < 400; ++trial) {
            const RandomRules rules(random);
            const Fixture fixture(
                rules.text, {numbers("a", columns[0]), numbers("b", columns[1]), numbers("c", columns[2])});
            const Record target{random.bounded(-9, 10) * 1.0, random.bounded(-9, 10) * 1.0, 2};
            const Record cost{1, 2, 3};
            const auto distance = [&](const auto& x) {
                return std::abs(x[0] - target[0]) + 2 * std::abs(x[1] - target[1]) + 3 * std::abs(x[2] - 2);
            };
            QString expected;
            double least = fixed;
            for (const auto& point : points) {
                expected += rules.holds(point) ? 'P' : 'F';
                least = rules.holds(point) ? std::min(least, distance(point)) : least;
            }
            QVERIFY2(fixture.verdicts() == expected, qPrintable(rules.text));
            const auto found = nearestPassing(fixture.bound.of(0), fixture.items.units, target, cost);
            QVERIFY2((found ? distance(*found) : fixed) == least, qPrintable(rules.text));
            empty += found ? 0 : 1;
        }
        QVERIFY(empty > 5 && empty < 200);
    }

    void checksManySystemsAsTheEvaluatorDoes() {
        QRandomGenerator random(2);
        std::array<Record, 3> values;
        for (int row = 0; row < 70'000; ++row) {
            for (Record& column : values) {
                column.push_back(random.bounded(50) == 0 ? gap : random.bounded(13));
            }
        }
        const Fixture fixture("a / b <= m / 4\nif (a > 3 & m < 6) b >= 2",
                              {numbers("a", values[0]), numbers("b", values[1]), numbers("m", values[2])},
                              {"m"});
        const CheckResult result = checkRecords(fixture.rules, fixture.bound, fixture.data, fixture.items);
        std::vector<Row> failing;
        for (Row row = 0; row < 70'000; ++row) {
            const Verdict verdict = fixture.bound.of(row).check(std::array{values[0][row], values[1][row]});
            QCOMPARE(result.verdicts[row], isGap(values[2][row]) ? Verdict::Undetermined : verdict);
            if (4 * values[0][row] > (values[2][row] == 0 ? 0 : values[2][row] * values[1][row])) {
                failing.push_back(row);
            }
        }
        QVERIFY(result.failingRows[0] == failing);
        QCOMPARE(result.rules[0].passing + result.rules[0].undetermined + failing.size(), 70'000U);
    }
};

SEMBLANCE_TEST(TestSolving)
#include "test_solving.moc"
