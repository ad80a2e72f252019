#include "tests/core/methods/privacy/accuracy.h"

#include <map>
#include <ranges>

namespace semblance::test {

/// Prints the figures of docs/formal-privacy.md.
class AccuracyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void totalsOfGroups() {
        for (const bool logs : {false, true}) {
            Study study = stateStudy(50'000, 2);
            if (logs) {
                study.plan.settings.given["neighbor"] = double(Neighbor::Log);
                std::ranges::fill(study.plan.settings.byColumn["distance"] | std::views::values, 0.1);
            }
            for (const auto& [least, found] : groupAccuracy(study, "month1", 200)) {
                qInfo("%s, from %zu: %d groups, error ratio %.2f (worst %.2f), bias %.2f%% (worst %.2f%%)",
                      logs ? "log" : "sqrt", least, found.groups, found.ratio(), found.worstRatio,
                      100 * found.bias(), 100 * found.worstBias);
                QVERIFY(least != 2000 || (found.worstBias < 0.005 && (logs || found.worstRatio < 0.5)));
            }
        }
    }

    void smallAreas() {
        for (const bool covariate : {true, false}) {
            std::map<int, AreaAccuracy> classes;
            for (std::uint64_t seed = 1; seed <= 10; ++seed) {
                Study study = stateStudy(12'000, seed + 1);
                study.plan.settings.columns = {{"small_areas", {"county", "naics"}},
                                               {"covariates", QStringList(covariate ? 1 : 0, "floor_area")}};
                addAreaAccuracy(study, "month1", seed, classes);
            }
            for (const auto& [size, found] : classes) {
                const double ratio = found.modelled.squares / found.direct.squares;
                qInfo(
                    "covariate %d, size %d: %.0f cells, MSE %.2f of direct, %.2f of microdata, coverage %.3f",
                    covariate, size, found.covered.count, ratio,
                    found.modelled.squares / found.microdata.squares, found.covered.mean());
                QVERIFY(!covariate || size > 3 || ratio < 0.5);
                VERIFY_NEAR(found.covered.mean(), 0.9, 0.04);
            }
        }
    }
};

SEMBLANCE_TEST(AccuracyTest)

} // namespace semblance::test

#include "accuracy_test.moc"
