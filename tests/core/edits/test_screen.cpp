#include "core/edits/screen.h"
#include "core/stats/random.h"
#include "core/table/grouping.h"
#include "core/table/unit.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <hwy/targets.h>

using namespace semblance;

/// The shortcuts that checking a large file takes.
class ScreenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listsEveryRecordThatDoesNotPass() {
        Random random(1);
        std::array<std::vector<double>, 2> values;
        for (std::vector<double>& column : values) {
            for (int row = 0; row < 203; ++row) {
                column.push_back(random.uniform() < 0.1 ? gap : static_cast<double>(random.below(8)) / 10);
            }
        }
        const std::array<const double*, 2> columns{values[0].data(), values[1].data()};
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (const Relation relation : {Relation::AtMost, Relation::Below, Relation::Equal}) {
                const Constraint constraint{{{0, 3}, {1, -1}}, -0.3, relation, 0.15};
                std::vector<std::uint32_t> places(values[0].size());
                places.resize(screen(constraint, columns, places.size(), places.data()));
                QVERIFY(std::ranges::is_sorted(places) && places.back() < values[0].size());
                QVERIFY(relation == Relation::Below || places.size() < 190);
                for (std::uint32_t row = 0; row < values[0].size(); ++row) {
                    QVERIFY(std::ranges::contains(places, row) ||
                            constraint.check(std::array{values[0][row], values[1][row]}) == Verdict::Pass);
                }
            }
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void aUnitForgivesOneValueInAHundred() {
        // Zeros and gaps do not count among the hundred.
        std::vector<double> values(5000, 1234.5);
        std::fill_n(values.begin(), 1000, 0);
        std::fill_n(values.begin() + 1000, 1000, gap);
        std::fill_n(values.end() - 30, 30, -0.007);
        QCOMPARE(Unit::infer(values).size(), 0.1);
        values[2000] = 19.99;
        QCOMPARE(Unit::infer(values).size(), 0.01);
        QCOMPARE(Unit::infer(std::array{3e15 + 1, 7e18, -2.0}).size(), 1.0);
    }

    void numbersGroupAlikeWhateverTheirSize() {
        for (const double last : {12.0, 128.0, 7.5}) {
            const Table table({Column("months", std::vector<double>{7, gap, last, 0, 7, gap})});
            const Kinds kinds = kindsBy(table, {"months"});
            QCOMPARE(kinds.groupOf, (std::vector<std::uint32_t>{1, 3, 2, 0, 1, 3}));
            QCOMPARE(kinds.firstRows, (std::vector<Row>{3, 0, 2, 1}));
        }
    }
};

SEMBLANCE_TEST(ScreenTest)
#include "test_screen.moc"
