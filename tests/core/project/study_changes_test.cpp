#include "core/model/study_changes.h"
#include "core/table/column_profile.h"
#include "core/table/row_query.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

using namespace semblance;

namespace {

Study example() {
    return {.data = test::tableOfCsv("id,serial,owner,parent,trade,sales,stock\n"
                                     "3,1,7,5,a,10,\n1,2,7,5,B,20,\n2,3,8,6,a,,\n9,4,8,6,c,5,4\n")};
}

} // namespace

class StudyChangesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyRoleCanBeGiven() {
        for (int number = 0; number <= int(Role::Unused); ++number) {
            const Problem problem = prepare(withRole(example(), "serial", Role(number)));
            QCOMPARE(roleOf(problem.roles, "serial"), Role(number));
            QCOMPARE(roleOf(problem.roles, "sales"), Role::Item);
        }
    }

    void aDisplacedCompanyIsNotReleased() {
        const Study study = withRole(withRole(example(), "owner", Role::Company), "parent", Role::Company);
        QVERIFY(!prepare(study).releasedColumns().contains("owner"));
    }

    void theLastItemStays() {
        Study study = example();
        study.plan.columns.items = {"sales"};
        VERIFY_REFUSED(withRole(study, "sales", Role::Kept), "only item");
    }

    void locksFollowTheirRecordsToANewId() {
        Study study = withLocks(example(), {{{"1"}, "sales"}, {{"4"}, "sales"}}, true);
        QCOMPARE(withLocks(study, {{{"1"}, "sales"}}, true).locks.size(), 2U);
        study = withRole(withRole(study, "serial", Role::Id), "id", Role::Unused);
        const Problem problem = prepare(study);
        QCOMPARE(problem.roles.id, QStringList{"serial"});
        QCOMPARE(problem.locks.size(), 1U);
        QCOMPARE(problem.locks[0].row, 1U);
        QVERIFY(withLocks(study, study.locks, false).locks.empty());
    }

    void typesChangeOnlyWithoutLoss() {
        const Study text = withType(example(), "sales", ColumnType::Text);
        QCOMPARE(text.data.column("sales").labels(), QStringList({"10", "20", "5"}));
        QVERIFY(withType(text, "sales", ColumnType::Number).data == example().data);
        VERIFY_REFUSED(withType(example(), "trade", ColumnType::Number), "record 1 has \"a\"");
        const Study codes{.data = test::tableOfCsv("zip,x\n01001,1\n02,2\n")};
        QCOMPARE(withType(codes, "zip", ColumnType::Number).data.column("zip").numbers()[0], 1001.0);
    }

    void aCellCanStopCollectingOnlyWhatItLacks() {
        Study study = withRole(withRole(example(), "trade", Role::Cell), "owner", Role::Cell);
        study.plan.notCollected = {{{{"trade", "a"}}, {"stock"}}};
        Problem problem = prepare(study);
        const int stock = int(problem.items.names.indexOf("stock"));
        const auto cellOf = [&](Row row) { return problem.cells.groupOf[row]; };
        VERIFY_REFUSED(withCollected(problem, cellOf(3), stock, false), "reports it");
        problem = prepare(withCollected(problem, cellOf(0), stock, true));
        QVERIFY(problem.collected[cellOf(0)][stock] && !problem.collected[cellOf(2)][stock]);
        problem = prepare(withCollected(problem, cellOf(1), stock, false));
        QVERIFY(!problem.collected[cellOf(1)][stock]);
    }

    void sortsAndFilters() {
        const Table data = example().data;
        std::vector<Row> rows{0, 1, 2, 3};
        sortRows(rows, data.column("sales"), false);
        QCOMPARE(rows, std::vector<Row>({1, 0, 3, 2}));
        sortRows(rows, data.column("trade"), true);
        QCOMPARE(rows, std::vector<Row>({0, 2, 1, 3}));
        keepWithGaps(rows, data);
        QCOMPARE(rows, std::vector<Row>({0, 2, 1}));
        keepMatching(rows, data.select({"trade", "sales"}), {"b", std::pair(0, 10)});
        QCOMPARE(rows, std::vector<Row>({0, 1}));
    }

    void profilesCountEveryValue() {
        const ColumnProfile skewed = profileOf(Column("x", {0, 0, 1, 2, gap, -1, 1e6}));
        QVERIFY(skewed.gaps == 1 && skewed.zeros == 2 && skewed.least == -1 && skewed.logarithmic);
        QCOMPARE(std::accumulate(skewed.bars.begin(), skewed.bars.end(), std::size_t(0)), 6U);
        QVERIFY(profileOf(Column("x", std::vector<double>{gap})).bars.empty());
        QCOMPARE(profileOf(example().data.column("trade")).bars, std::vector<std::size_t>({2, 1, 1}));
    }
};

SEMBLANCE_TEST(StudyChangesTest)
#include "study_changes_test.moc"
