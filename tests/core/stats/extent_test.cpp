#include "core/stats/extent.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <hwy/targets.h>

#include <cmath>

using namespace semblance;

class ExtentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void addsUpOnEveryInstructionSet() {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            Extent extent;
            extent.add({});
            extent.add(std::vector<double>{3, std::nan(""), 7, infinity, 4, -infinity, 5, 6, 8, 9, 2.0});
            QCOMPARE(std::pair(extent.positive.least, extent.positive.most), std::pair(2.0, 9.0));
            QVERIFY(extent.negative.isEmpty() && !extent.zeros && extent.whole);
            extent.add(std::vector<double>{-4, 0, -0.5});
            QCOMPARE(std::pair(extent.negative.least, extent.negative.most), std::pair(0.5, 4.0));
            QVERIFY(extent.zeros && !extent.whole);
            QCOMPARE(extent.sizeSum, 48.5);
            QCOMPARE(extent.nonZeros, 10U);
        }
    }
};

SEMBLANCE_TEST(ExtentTest)
#include "extent_test.moc"
