#include "core/sensitivity/rules.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace semblance;

class SensitivityRulesTest : public QObject {
    Q_OBJECT

    static Sensitivity judge(const std::vector<double>& contributions, const SensitivityRules& rules = {}) {
        return sensitivityOf(contributions, rules);
    }

private Q_SLOTS:
    void zerosAreNoContributors() {
        QVERIFY(judge({0, 0}) == Sensitivity::Safe);
        QVERIFY(judge({5, 5, 0, 0}) == Sensitivity::Threshold);
        QVERIFY(judge({5, 5, 5}) == Sensitivity::Safe);
    }

    void dominanceCountsLossesBySize() {
        QVERIFY(judge({15, 45, 40}) == Sensitivity::Safe);
        QVERIFY(judge({14, -46, 40}) == Sensitivity::Dominance);
    }

    void thePercentRuleLeavesOutTheSecondLargest() {
        const SensitivityRules rules{.dominantPercent = 100};
        QVERIFY(judge({100, 90, 6, 4}, rules) == Sensitivity::Safe);
        QVERIFY(judge({100, 90, 6, 3}, rules) == Sensitivity::Percent);
    }
};

SEMBLANCE_TEST(SensitivityRulesTest)
#include "rules_test.moc"
