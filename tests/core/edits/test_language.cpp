#include "core/edits/rule_columns.h"
#include "tests/core/edits/fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace semblance;
using namespace semblance::test;

namespace {

std::vector<Column> sample() {
    return {numbers("a", {10, 0, 5, gap, -4}), numbers("b", {2, 0, 0, 1, -1}),
            numbers("other costs", {8, 0, 4, 1, -3}), numbers("months", {12, 6, 3, gap, 12}),
            Column::fromTexts("type", {"full", "death", "death", "", "01001"})};
}

} // namespace

class TestLanguage : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void judges_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("verdicts");
        QTest::newRow("ratio") << "wage: 1 <= a / b <= 5 # note" << "PPFUF";
        QTest::newRow("turned ratio") << "5 >= a / b" << "PPFUF";
        QTest::newRow("percent") << "100 * a / b <= 499" << "FPFUF";
        QTest::newRow("linear ratio") << "a <= 5 * b" << "PPFUF";
        QTest::newRow("strict") << "0 < a < 10" << "FFPUF";
        QTest::newRow("balance") << "a == b + `other costs`" << "PPFUP";
        QTest::newRow("subtracting") << "b = a - (`other costs`);" << "PPFUP";
        QTest::newRow("typographic") << "\uFEFF0\u00A0≤ a ≤ 5\r\nif (type = “death”) a ≥ 1\r\n" << "FFPUF";
        QTest::newRow("off") << "off: a >= 100\nlow: off: a >= 99\noff: not finished <=" << "PPPPP";
        QTest::newRow("and") << "if (type == 'death' && months <= 3) a == 0" << "PPFUP";
        QTest::newRow("not in") << "if (!(type %in% c('full', \"01001\"))) a > 0" << "PFPUP";
        QTest::newRow("sequence") << "if (months %in% 1:3) a == 0" << "PPFUP";
        QTest::newRow("code as number") << "if (type == 1001) a >= 0" << "PPPUF";
        QTest::newRow("number as code") << "if (months == '6') a > 0" << "PFPUP";
        QTest::newRow("item condition") << "if (b > 0 | a != 0) a >= 6" << "PPFUF";
        QTest::newRow("scale") << "b <= months / 12" << "FPPUP";
        QTest::newRow("text in a body") << "if (a > 7) type == 'death'" << "FPPUP";
        QTest::newRow("no limit") << "-Inf <= a <= 10^1 - 1" << "FPPUP";
    }

    void judges() {
        QFETCH(QString, rules);
        QTEST(Fixture(rules, sample(), {"months"}).verdicts(), "verdicts");
    }

    void refuses_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("cause");
        QTest::newRow("misspelt") << "a <= 2 * monhts" << 10 << "Did you mean “months”";
        QTest::newRow("never applies") << "if (type == 'none') zzz > 0" << 21 << "no column";
        QTest::newRow("product") << "1 <= a * b" << 6 << "not linear";
        QTest::newRow("item as bound") << "a / b <= `other costs`" << 10 << "not linear";
        QTest::newRow("function") << "log(a) > 0" << 1 << "log()";
        QTest::newRow("alternative") << "a == 0 | b == 0" << 1 << "condition";
        QTest::newRow("decimal comma") << "a <= 0,5" << 7 << "decimal point";
        QTest::newRow("no comparison") << "a + b" << 1 << "compared";
        QTest::newRow("unfinished") << "a <=" << 5 << "missing";
        QTest::newRow("open quote") << "if (type == \"x) a > 0" << 13 << "never closed";
        QTest::newRow("text as number") << "a <= type" << 6 << "holds text";
        QTest::newRow("zero") << "a / 0 <= 1" << 1 << "zero";
        QTest::newRow("deep") << QString(5000, '(') + "a" << 102 << "100 levels";
    }

    void refuses() {
        QFETCH(QString, rule);
        QFETCH(QString, cause);
        try {
            const Fixture refused("# first\n" + rule, sample(), {"months"});
            QFAIL("accepted");
        } catch (const RuleError& error) {
            QCOMPARE(error.problem().position.line, 2);
            QTEST(error.problem().position.column, "column");
            QVERIFY2(error.message().contains(cause), error.what());
        }
    }

    void limitsTheNumberOfRules() {
        QVERIFY(parseRules(QString("a >= 0\n").repeated(mostRules)).problems.empty());
        QVERIFY(
            parseRules(QString("a >= 0\n").repeated(mostRules + 5)).problems[0].message.contains("10,000"));
    }

    void balanceHoldsWithinHalfTheUnitOfItsTotal() {
        Fixture fixture("x + y == t", {numbers("t", {0.3, 0.3, 0.3}), numbers("x", {0.1, 0.15, 0.16}),
                                       numbers("y", {0.2, 0.2, 0.2})});
        QCOMPARE(fixture.verdicts(), "PPF");
        QCOMPARE(fixture.bound.systems[0].edits[0].constraint.total, 0);
        fixture.bound = withBalanceTolerance(fixture.bound, 1);
        QCOMPARE(fixture.verdicts(), "PPP");
    }

    void gapInContextLeavesOutputPossible() {
        const Fixture fixture("if (type == 'death') a <= months", sample(), {"months"});
        QCOMPARE(fixture.verdicts(), "PPFUP");
        QVERIFY(fixture.bound.of(3).passes(std::vector<double>{100, 1, 1}));
    }

    void dropsRulesOnUncollectedItems() {
        Fixture fixture("1 <= a / b <= 2\nb <= 1", {numbers("a", {gap, gap, 9}), numbers("b", {1, 2, 1})});
        QCOMPARE(fixture.verdicts(), "UFF");
        fixture.bound = withoutUncollected(fixture.bound, std::vector<std::uint32_t>{0, 0, 1},
                                           {{false, true}, {true, true}});
        QCOMPARE(fixture.verdicts(), "PFF");
    }

    void takesBoundsByCell() {
        const std::vector data{numbers("a", {5, 5, 5, 50}), numbers("naics", {441, 442, 443, 443})};
        const Table listed({Column::fromTexts("naics", {"0441", "0442"}), numbers("top", {4, 6})});
        QCOMPARE(Fixture("a <= top", data, {"naics"}, listed).verdicts(), "FPUU");
        const Table general({numbers("naics", {441, 442, gap}), numbers("top", {4, gap, 10})});
        QCOMPARE(Fixture("a <= top", data, {"naics"}, general).verdicts(), "FPPF");
        const Table twice({numbers("naics", {441, 441}), numbers("top", {4, 6})});
        QVERIFY_THROWS_EXCEPTION(Error, Fixture("a <= top", data, {"naics"}, twice));
    }

    void findsColumnsThatScaleABound() {
        const Table data({numbers("payroll", {900, 40}), numbers("staff", {70, 2}),
                          numbers("sales", {5000, 99}), numbers("months", {12, 3}),
                          Column::fromTexts("type", {"a", "b"})});
        const auto columns = [&](const QString& text) { return ruleColumns(parseRules(text), data); };
        const RuleColumns found = columns("if (type == 'a') payroll / staff <= 120 * months / 12");
        QCOMPARE(found.scales, {"months"});
        QCOMPARE(found.conditions, {"type"});
        QCOMPARE(columns("payroll <= 10 * months * staff").scales, {"months"});
        QVERIFY(columns("payroll / staff <= 2 * sales").scales.isEmpty());
        QVERIFY(columns("payroll <= 2 * months\npayroll * months <= 9").scales.isEmpty());
    }
};

SEMBLANCE_TEST(TestLanguage)
#include "test_language.moc"
