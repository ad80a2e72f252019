#include "core/edits/bounds_table.h"
#include "core/engine/engine.h"
#include "core/engine/samples.h"
#include "core/formats/files.h"
#include "core/model/problem.h"
#include "core/model/replace_data.h"
#include "core/model/rule_changes.h"
#include "core/model/study_changes.h"
#include "tests/core/edits/fixture.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

#include <numeric>

using namespace semblance;
using namespace semblance::test;

namespace {

constexpr auto plan = R"(
[columns]
reporter = "type"
months = "months"
flows = ["payroll", "expenses"]
first_quarter = ["payroll_q1"]
profit = ["expenses"]

[reporters]
birth = ["new"]
first_quarter_death = ["early"]
later_death = ["late"]
)";

Study partYear(const QString& rules) {
    return {.plan = planFromText(plan),
            .data = Table({Column::fromTexts("type", {"full", "new", "early", "late", ""}),
                           numbers("months", {12, 3, 2, 6, 12}), numbers("payroll", {40, 3, 5, 70, 3}),
                           numbers("payroll_q1", {10, 0, 5, 30, 1}), numbers("staff", {1, 1, 1, 1, 1}),
                           numbers("expenses", {80, 6, 10, 140, 6})}),
            .rules = rules};
}

QStringList derivedLines(const Study& study) {
    QStringList lines;
    for (const Rule& rule : rulesOf(study).rules) {
        lines += rule.derived ? QStringList{RuleDraft::of(rule).line()} : QStringList();
    }
    return lines;
}

/// 400 industries of 30 records. Wages are about the industry's number.
Study manyIndustries() {
    std::array<std::vector<double>, 3> values;
    for (int row = 0; row < 12'000; ++row) {
        const int industry = 100 + row % 400;
        values[0].push_back(industry);
        values[1].push_back(industry * (90 + row % 23));
        values[2].push_back(100);
    }
    return {.data = Table(
                {numbers("naics", values[0]), numbers("payroll", values[1]), numbers("staff", values[2])})};
}

} // namespace

class TestCensusRules : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void picturesWriteBackWhatTheyRead() {
        const QStringList items{"a", "b", "c d"};
        for (const QString text :
             {"6 <= a / b < 120 * months / 12", "a <= 7.39 * b", "a >= 0", "low <= `c d` <= 5",
              "2 * b <= a <= 3 * b", "a <= b", "a / b <= (low + 1) * 2"}) {
            QCOMPARE(bandOf(parseRules(text).rules[0], items).value().text(), text);
        }
        QCOMPARE(bandOf(parseRules("9 >= a / b >= 1").rules[0], items)->text(), "1 <= a / b <= 9");
        QVERIFY(!bandOf(parseRules("a + b <= 3").rules[0], items));
        QCOMPARE(balanceOf(parseRules("b - 0.4 * (`c d` - b) == a").rules[0], items)->text(),
                 "a == b - 0.4 * `c d` + 0.4 * b");
        const RuleScope scope{{{"type", {"a \"b\"", "c"}}, {"naics", {"01"}}}};
        QCOMPARE(scopeOf(parseRules("if (" + scope.text() + ") a > 0").rules[0]), scope);
    }

    void rewritingALineKeepsComments() {
        const QString text = "# head\n  w: if (t == '#') a ≤ 1;  # why\nb >= 0 # sign\n";
        const Rule rule = parseRules(text).rules[0];
        RuleDraft draft = RuleDraft::of(rule);
        draft.body = "a <= 2";
        draft.enabled = false;
        const QString changed = withRule(text, rule, draft);
        QCOMPARE(changed, "# head\n  off: w: if (t == '#') a <= 2;  # why\nb >= 0 # sign\n");
        QCOMPARE(withoutLine(text, 3).section('\n', 2), "# sign\n");
        const auto differences = compareRules(text + "c > 0", changed + "d > 0\n");
        QCOMPARE(differences.size(), 3U);
        QCOMPARE(differences[0].before, "w: if (t == '#') a ≤ 1");
        QVERIFY(differences[1].before.isEmpty() && differences[2].after.isEmpty());
        QVERIFY(compareRules("a<=1.0", "a ≤ 1 # same").empty());
    }

    void derivesTheEditsOfBirthsAndDeaths() {
        const Study study = partYear("wage: 6 <= payroll / staff <= 120\nq: 2 <= payroll / payroll_q1 <= 8\n"
                                     "1 <= expenses / payroll <= 5\npayroll_q1 >= 0");
        const QStringList expected{
            R"(wage.birth: if (type == "new") 6 * months / 12 <= payroll / staff <= 120)",
            R"(wage.first_quarter_death: if (type == "early") 6 * months / 12 <= payroll / staff <= 120 * months / 12)",
            R"(wage.later_death: if (type == "late") 6 * months / 12 <= payroll / staff <= 120 * months / 12)",
            R"(off: q.birth: if (type == "new") 2 <= payroll / payroll_q1 <= 8)",
            R"(off: q.first_quarter_death: if (type == "early") 2 <= payroll / payroll_q1 <= 8)",
            R"(q.later_death: if (type == "late") 2 * months / 12 <= payroll / payroll_q1 <= 8 * months / 12)",
            R"(expenses_per_payroll.birth: if (type == "new") 1.2 <= expenses / payroll <= 5)",
            R"(expenses_per_payroll.first_quarter_death: if (type == "early") 1.2 <= expenses / payroll <= 4.8)",
            R"(expenses_per_payroll.later_death: if (type == "late") 1.2 <= expenses / payroll <= 4.8)",
            R"(payroll_in_first_quarter: if (type == "early") payroll == payroll_q1)"};
        QCOMPARE(derivedLines(study), expected);
        using enum Verdict;
        QCOMPARE(checkReported(prepare(study)).verdicts, (std::vector{Pass, Pass, Pass, Fail, Fail}));
        QCOMPARE(planFromText(planText(study.plan)), study.plan);
    }

    void derivedEditsFollowUntilOverridden() {
        Study study = partYear("wage: 6 <= payroll / staff <= 120");
        const auto change = [&](int index, const std::function<void(RuleDraft&)>& edit) {
            const RuleSet rules = rulesOf(study);
            RuleDraft draft = RuleDraft::of(rules.rules[index]);
            edit(draft);
            study = withChangedRule(study, rules, index, draft);
        };
        change(3, [](RuleDraft& draft) { draft.body = "payroll / staff <= 75"; });
        change(0, [](RuleDraft& draft) { draft = {"pay", {}, "1 <= payroll / staff <= 50"}; });
        QCOMPARE(
            study.rules,
            "pay: 1 <= payroll / staff <= 50\npay.later_death: if (type == \"late\") payroll / staff <= 75");
        QVERIFY(derivedLines(study)[0].endsWith("1 * months / 12 <= payroll / staff <= 50"));
        QCOMPARE(checkReported(prepare(study)).records.failing, 0U);
    }

    void refusesContradictionsBeforeARun() {
        VERIFY_REFUSED(execute(partYear("payroll / staff >= 3\npayroll / staff <= 2")), "only with zero");
        const Sample census = generateSample("census");
        requireConsistent(prepare(census.study));
        QVERIFY(derivedLines(census.study).size() > 5);
    }

    void templatesHaveTheSizesOfTheCensus() {
        const std::vector<std::array<std::size_t, 3>> expected{{4, 3, 0}, {5, 5, 0}, {8, 8, 0}, {25, 10, 5}};
        for (std::size_t index = 0; index < expected.size(); ++index) {
            const SectorTemplate& sector = sectorTemplates()[index];
            QCOMPARE((std::array{sector.items.size(), sector.ratios.size(), sector.balances.size()}),
                     expected[index]);
        }
    }

    void aPlanTakesATemplateAndAListOfBounds() {
        const QTemporaryDir folder;
        QByteArray data = "naics,Annual Payroll,heads,Receipts\n";
        for (int row = 0; row < 40; ++row) {
            data += QString("0%1,%2,10,%3\n")
                        .arg(11 + row % 2)
                        .arg(300 + 5 * row)
                        .arg(3000 + row % 7 * 200)
                        .toUtf8();
        }
        writeNewFile(folder.filePath("data.csv"), data + "011,400000,10,4000000\n");
        writeNewFile(
            folder.filePath("bounds.csv"),
            QByteArray("naics,Numerator,denominator,lower,upper\n011,receipts,Annual Payroll,11,99\n"));
        writeNewFile(folder.filePath("plan.toml"),
                     QByteArray("data = 'data.csv'\nbounds = 'bounds.csv'\n[template]\nsector = 'basic'\n"
                                "columns = { employment = 'heads' }\n"));
        const Study study = loadStudy(folder.filePath("plan.toml"));
        const Problem problem = prepare(study);
        QCOMPARE(problem.rules.rules.size(), 5U);
        QCOMPARE(problem.roles.firstQuarter, {"heads"});
        const CheckResult check = checkReported(problem);
        QCOMPARE(check.failingRows[0], std::vector<Row>{40});
        QVERIFY(check.rules[1].failing > 5 && check.rules[1].undetermined == 0);
        QVERIFY(std::ranges::all_of(check.failingRows[1], [](Row row) { return row % 2 == 0; }));

        exportStudy(study, folder.filePath("again.toml"));
        const Study again = loadStudy(folder.filePath("again.toml"));
        QCOMPARE(again.rules, study.rules);
        QCOMPARE(checkReported(prepare(again)).verdicts, check.verdicts);
    }

    void suggestsBoundsForAllCellsAsOneRule() {
        Study study = manyIndustries();
        study.rules = "wage: 1 <= payroll / staff <= 2 # mine";
        std::vector<Row> rows(study.data.rowCount());
        std::iota(rows.begin(), rows.end(), 0);
        const Rule rule = rulesOf(study).rules[0];
        study = withBoundsByCell(study, rule, *bandOf(rule, {"payroll", "staff"}), {"naics"}, rows,
                                 BoundsMethod::ResistantFences);
        QCOMPARE(study.rules, "wage: wage_lower <= payroll / staff <= wage_upper # mine");
        QCOMPARE(study.bounds.rowCount(), 401U);
        const Table bounds = boundsOf(study.bounds, study.data, std::span(rows).first(400));
        for (Row row = 0; row < 400; ++row) {
            const double upper = bounds.column("wage_upper").numbers()[row] / (100 + row);
            QVERIFY(upper > 1.12 && upper < 1.8);
        }
        const Problem problem = prepare(study);
        requireConsistent(problem);
        QCOMPARE(checkReported(problem).records.passing, 12'000U);

        study.bounds = withBound(study.bounds, Table({numbers("naics", {250})}), numbers("wage_upper", {1}));
        try {
            requireConsistent(prepare(study));
            QFAIL("accepted");
        } catch (const Error& error) {
            QVERIFY2(error.message().contains("naics = 250"), error.what());
        }
    }

    void derivedEditsTakeTheDatasSpelling() {
        const auto failing = [](const QString& type) {
            const Study study = partYear("if (" + type + " != \"x\") 20 <= payroll / staff <= 50");
            return checkReported(prepare(study)).verdicts;
        };
        QCOMPARE(failing("type")[1], Verdict::Fail);
        QVERIFY(failing("TYPE") == failing("type"));
    }

    void boundsByCellAllowForTheFactorOfALimit() {
        std::vector<double> sales(60);
        std::ranges::generate(sales, [next = 3000.0]() mutable { return next += 10; });
        Study study{.data = Table({Column::fromTexts("trade", QStringList(60, "a")), Column("sales", sales)}),
                    .rules = "size: 2 * 1000 < sales <= 5 * 1000"};
        const Rule rule = parseRules(study.rules).rules.front();
        std::vector<Row> rows(60);
        std::iota(rows.begin(), rows.end(), 0);
        study = withBoundsByCell(study, rule, *bandOf(rule, {"sales"}), {"trade"}, rows,
                                 BoundsMethod::ResistantFences);
        QCOMPARE(study.rules, "size: size_lower * 1000 < sales <= size_upper * 1000");
        QCOMPARE(checkReported(prepare(study)).records.passing, 60U);
    }

    void aColumnThatIsLeftOutIsNeverReleasedUnseen() {
        Study study{.data = tableOfCsv("trade,sales,secret\na,1,5\nb,2,6\n"),
                    .rules = "if (trade == \"a\") sales >= 0"};
        VERIFY_REFUSED(withRole(study, "trade", Role::Unused), "so it is released");
        study = withRole(study, "secret", Role::Unused);
        VERIFY_REFUSED(replaceData(study, tableOfCsv("trade,turnover,secret\na,1,5\n"), "new.csv", {}),
                       "none of the items: sales");
    }

    void textWithACommaInDoubtDoesNotBecomeNumbers() {
        const Study study{.data = Table({Column::fromTexts("a", {"1,5", "1,250"})})};
        VERIFY_REFUSED(withType(study, "a", ColumnType::Number), "record 2 has \"1,250\"");
    }
};

SEMBLANCE_TEST(TestCensusRules)
#include "test_census_rules.moc"
