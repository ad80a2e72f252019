#include "core/model/collected.h"
#include "core/model/plan_file.h"
#include "core/model/replace_data.h"
#include "core/model/rule_probes.h"
#include "core/model/secret.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

namespace semblance::test {

class PlanFileTest : public QObject {
    Q_OBJECT

    using Type = SettingSpec::Type;
    const std::vector<MethodInfo> m_methods{
        {.name = "first",
         .settings = {{.key = "files", .least = 1, .most = 9},
                      {.key = "share", .type = Type::Real, .most = 1},
                      {.key = "tidy", .type = Type::Switch},
                      {.key = "shape", .type = Type::Choice, .choices = {{"round"}, {"square"}}},
                      {.key = "codes", .type = Type::Numbers},
                      {.key = "year", .type = Type::Column},
                      {.key = "order", .type = Type::Columns},
                      {.key = "queries", .type = Type::ColumnSets},
                      {.key = "distance", .type = Type::NumberByColumn, .most = 99},
                      {.key = "models", .type = Type::ChoiceByColumn, .choices = {{"tree"}, {"line"}}},
                      {.key = "prior", .type = Type::File}}}};

    PlanFile parse(const QString& text) const { return parsePlan(text, m_methods, "plan.toml"); }

private Q_SLOTS:
    void everyKeyReadsBack() {
        const PlanFile file{{.import = {'\t',
                                        ',',
                                        {{"a b", ColumnType::Text}, {"n", ColumnType::Number}},
                                        "windows-1252",
                                        3,
                                        {"-9"}},
                             .columns = {{"id", "n°"},
                                         "firm",
                                         {"c"},
                                         {"x", "y\"z"},
                                         {"x"},
                                         {"k"},
                                         {"l"},
                                         "w",
                                         {"key"},
                                         {"p"},
                                         "r",
                                         "m",
                                         {"f"}},
                             .notCollected = {{{{"c", "1"}, {"r.s", "b"}}, {"x"}}},
                             .units = {{"total.rev", 0.01}},
                             .reliability = {{"x", 0.1 + 0.2}},
                             .balanceTolerance = 2,
                             .method = "first",
                             .settings = {{{"files", 3}, {"share", 0.25}, {"tidy", 0}, {"shape", 1}}},
                             .seed = ~std::uint64_t{0},
                             .secret = "back\\slash\n'é'"},
                            "data.csv",
                            {"rules.edits"},
                            "bounds.csv",
                            "totals.csv",
                            {{{"1", "2"}, "x"}, {{"1", "2"}, "y"}, {{"3"}, "x"}}};
        const QString text = formatPlan(file, m_methods);
        QVERIFY2(parse(text) == file, qPrintable(text));
        QVERIFY(parse(formatPlan({}, m_methods)) == PlanFile());
    }

    void settingsNameColumnsAndFiles() {
        const PlanFile file = parse("[method]\ncodes = [-8, 0.5]\nyear = 'y'\norder = ['b', 'a']\n"
                                    "queries = [[], ['a', 'b']]\ndistance = { a.b = 0.5, 'c d' = 50 }\n"
                                    "models = { a = 'line' }\nprior = 'prior.csv'");
        const Settings expected{
            .numbers = {{"codes", {-8, 0.5}}},
            .column = {{"year", "y"}},
            .columns = {{"order", {"b", "a"}}},
            .columnSets = {{"queries", {QStringList(), QStringList{"a", "b"}}}},
            .byColumn = {{"distance", {{"a.b", 0.5}, {"c d", 50}}}, {"models", {{"a", 1}}}},
            .files = {{"prior", {"prior.csv"}}}};
        QVERIFY(file.plan.settings == expected);
        QVERIFY(parse(formatPlan(file, m_methods)) == file);
        VERIFY_REFUSED(parse("[method]\ndistance = { a = 100 }"),
                       "method.distance.a must be a number from 0");
        VERIFY_REFUSED(parse("[method]\nyear = ['a', 'b']"), "a single column");
    }

    void shortFormsAreRead() {
        const PlanFile file =
            parse("[columns]\nid = 'id'\n[units]\ntotal.rev = 1\n[[locks]]\nid = 17\nitems = 'x'");
        QCOMPARE(file.plan.columns.id, QStringList{"id"});
        QCOMPARE(file.plan.units.at("total.rev"), 1.0);
        QVERIFY(file.locks == std::vector({Lock{{"17"}, "x"}}));
    }

    void faultsGiveTheirLine() {
        VERIFY_REFUSED(parse("\n[columns]\nitmes = []"),
                       "line 3: the key \"columns.itmes\" is unknown. Did you mean \"items\"?");
        VERIFY_REFUSED(parse("[method]\nfile = 2"), "Did you mean \"files\"?");
        VERIFY_REFUSED(parse("[method]\nfiles = 2.5"), "method.files must be a whole number from 1 to 9");
        VERIFY_REFUSED(parse("[method]\nshape = 'oval'"), "one of \"round\", \"square\"");
        VERIFY_REFUSED(parse("[method]\nname = 'cart'"), "no method \"cart\". It has: first");
        VERIFY_REFUSED(parse("[reliability]\nx = nan"), "above 0 and below 1");
        VERIFY_REFUSED(parse("seed = -1"), "seed must be");
        VERIFY_REFUSED(parse("[[locks]]\nid = 1"), "needs the keys id and items");
        VERIFY_REFUSED(parse("data = x.csv"), "line 1, column 8");
    }
};

class ProblemTest : public QObject {
    Q_OBJECT

    static Study studyOf(const QByteArray& csv, const QString& rules = {}, const Roles& roles = {}) {
        return {.plan = {.columns = roles}, .dataName = "data.csv", .data = tableOfCsv(csv), .rules = rules};
    }

private Q_SLOTS:
    void defaultRolesReleaseNoIdentifier() {
        const Problem problem = prepare(studyOf(
            "name,RecordID,type,months,jobs,pay\nAsh,7,a,12,2,50.5\nOak,3,a,6,1,9.5\nElm,5,b,12,4,70\n",
            "if (Type == \"a\") PAY / jobs <= 120 * months / 12"));
        QCOMPARE(problem.roles.id, QStringList{"RecordID"});
        QCOMPARE(problem.roles.cells, QStringList{"type"});
        QCOMPARE(problem.roles.keep, QStringList{"months"});
        QCOMPARE(problem.items.names, QStringList({"jobs", "pay"}));
        QCOMPARE(problem.releasedColumns(), QStringList({"type", "months", "jobs", "pay"}));
        QCOMPARE(problem.items.units[1].size(), 0.1);
        QCOMPARE(problem.recordLabel(1), "3");
    }

    void aFactorIsFoundForChosenRecordsBesideATableOfBounds() {
        Study study = studyOf("type,months,jobs,pay\na,12,2,50\na,6,1,9\nb,3,4,70\n",
                              "pay / jobs <= most * months / 12");
        study.bounds = tableOfCsv("type,most\na,100\nb,200\n");
        const Problem problem = prepare(study);
        const std::vector<Row> rows{1, 2};
        QCOMPARE(valuesOf("1 * months / 12", problem, study.data, rows), std::vector({0.5, 0.25}));
        QCOMPARE(valuesOf("most", problem, study.data, rows), std::vector({100.0, 200.0}));
        QVERIFY(valuesOf("most", problem, study.data, {}).empty());
    }

    void badRolesAreNamed() {
        const auto prepared = [](const Roles& roles) {
            prepare(studyOf("id,w,sales\n1,2,13\n2,0,4\n1,1,5\n", {}, roles));
        };
        VERIFY_REFUSED(prepared({.items = {"sale"}}), "Did you mean \"sales\"?");
        VERIFY_REFUSED(prepared({.items = {"W"}, .weight = "w"}), "\"w\" has two roles");
        VERIFY_REFUSED(prepared({.id = {"id"}}), "Records 1 and 3 have the duplicate id 1");
        VERIFY_REFUSED(prepared({.weight = "w"}), "Record 2 has 0 in \"w\"");
        VERIFY_REFUSED(prepared({.months = "sales"}), "Record 1 has 13");
        VERIFY_REFUSED(prepare(studyOf("a,b\n")), "no records");
    }

    void cellsCollectWhatTheirRecordsHave() {
        // Ten brokers over two small cells, nine agents, and a warehouse.
        Study study = studyOf("trade,type,sales,stock\n" + QByteArray("broker,full,5,\n").repeated(8) +
                                  QByteArray("broker,birth,5,\n").repeated(2) +
                                  QByteArray("agent,full,5,\n").repeated(9) + "warehouse,full,5,2\n",
                              "stock <= sales", {.cells = {"trade", "type"}});
        const auto collectsStock = [&](Row row) -> bool {
            const Problem problem = prepare(study);
            return problem.collected[problem.cells.groupOf[row]][1];
        };
        QVERIFY(!collectsStock(0) && !collectsStock(9) && collectsStock(10) && collectsStock(19));
        VERIFY_CONTAINS(prepare(study).notes.join(' '), "trade = broker");
        QVERIFY(checkReported(prepare(study)).records == VerdictCounts({.passing = 11, .undetermined = 9}));
        study.plan.notCollected = {{{{"trade", "agent"}}, {"stock"}}};
        QVERIFY(!collectsStock(10));
        study.plan.notCollected = {{{{"trade", "warehouse"}}, {"stock"}}};
        VERIFY_REFUSED(prepare(study), "record 20 reports it");
    }

    void onlyABalanceGivesAnItemThatNobodyReports() {
        const QByteArray csv = "a,b,c,d\n1,2,,\n3,4,,\n";
        QCOMPARE(unknowableItems(prepare(studyOf(csv, "d == c + a\nc == a + b"))), QStringList());
        QCOMPARE(unknowableItems(prepare(studyOf(csv, "c == a + b\nd <= c"))), QStringList{"d"});
    }

    void toleranceWidensReportedBalancesOnly() {
        Study study = studyOf("total,a,b\n11,4,6\n", "total == a + b");
        QCOMPARE(checkReported(prepare(study)).records.failing, 1U);
        study.plan.balanceTolerance = 1;
        QCOMPARE(checkReported(prepare(study)).records.passing, 1U);
        VERIFY_REFUSED(requirePassing(prepare(study), study.data, "out"),
                       "record 1 fails the rule total == a + b");
    }

    void outputNeedsKnownCellsAndNoGaps() {
        const Problem problem = prepare(studyOf("kind,a\nx,1\n", "a >= 0", {.cells = {"kind"}}));
        requirePassing(problem, tableOfCsv("kind,a\nx,0\nx,5\n"), "out");
        VERIFY_REFUSED(requirePassing(problem, tableOfCsv("kind,a\nx,0\nx,\n"), "out"),
                       "record 2 has no valid \"a\"");
        VERIFY_REFUSED(requirePassing(problem, tableOfCsv("kind,a\ny,0\n"), "out"), "kind = y");
    }

    void aCorrectedExtractKeepsRulesRolesAndLocks() {
        Study study =
            studyOf("id,w,pay\nA,1,10\nB,1,20\nC,1,30\n", "pay >= 0", {.id = {"id"}, .weight = "w"});
        study.locks = {{{"A"}, "pay"}, {{"B"}, "pay"}, {{"C"}, "pay"}};
        QCOMPARE(replaceData(study, study.data, "same.csv").mismatches, QStringList());

        const DataReplacement next =
            replaceData(study, tableOfCsv("ID,Pay,jobs\nC,30,1\nA,11,1\n"), "new.csv");
        const QString said = next.mismatches.join('\n');
        for (const char* part :
             {"\"w\" is gone", "\"jobs\" is new", "of B has no effect", "of A was 10, and is now 11"}) {
            VERIFY_CONTAINS(said, part);
        }
        QCOMPARE(next.mismatches.size(), 4);
        QVERIFY(next.study.locks == study.locks);
        QCOMPARE(prepare(next.study).locks.size(), 2U);
        QCOMPARE(secretOf(next.study), secretOf(study));
        VERIFY_CONTAINS(replaceData(study, tableOfCsv("id,w,wage\nA,1,1\n"), "new.csv").mismatches.last(),
                        "line 1");
    }
};

SEMBLANCE_TEST(PlanFileTest)
SEMBLANCE_TEST(ProblemTest)

} // namespace semblance::test

#include "model_test.moc"
