#include "core/stats/logit_kernels.h"
#include "core/stats/random.h"
#include "tests/support/test_registry.h"

#include <QScopeGuard>
#include <QTest>

#include <hwy/targets.h>

using namespace semblance;

namespace {

using Numbers = std::vector<double>;

/// An indicator among three and an amount, for some blocks of records and a part of one.
struct Case {
    explicit Case(std::size_t count) {
        Random random(count);
        while (classes.size() < 4200) {
            design.terms.push_back({1 + std::uint32_t(random.below(3)), 1});
            design.terms.push_back({4, float(random.normal())});
            design.weights.push_back(0.5 + random.uniform());
            classes.push_back(std::uint32_t(random.below(count)));
        }
    }

    /// From the shares that the model predicts for one record at a time.
    double plainLoss(const ClassModel& model) const {
        Numbers shares;
        double loss = 0;
        for (std::size_t record = 0; record < design.size(); ++record) {
            model.predict(design.row(record), shares);
            loss -= design.weights[record] * std::log(shares[classes[record]]);
        }
        return loss;
    }

    SparseDesign design{5, 2};
    std::vector<std::uint32_t> classes;
};

/// The largest distance of a kernel's loss and gradient from `plain` and its central differences.
double worstError(const Case& given, const Numbers& point, const auto& kernel, const auto& plain) {
    constexpr double step = 1e-5;
    Numbers slopes;
    for (std::size_t at = 0; at < point.size(); ++at) {
        Numbers above = point;
        Numbers below = point;
        above[at] += step;
        below[at] -= step;
        slopes.push_back((plain(above) - plain(below)) / (2 * step));
    }
    double worst = 0;
    const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Numbers gradient(point.size(), 7);
        Numbers errors{kernel(given.design, given.classes, point, gradient) - plain(point)};
        std::ranges::transform(gradient, slopes, std::back_inserter(errors),
                               [](double found, double slope) { return found - 7 - slope; });
        for (const double error : errors) {
            worst = std::max(worst, std::isnan(error) ? 1 : std::abs(error));
        }
    }
    return worst;
}

} // namespace

class LogitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void multinomialLossAndGradient() {
        for (const std::size_t count : {3, 8, 19}) {
            const Case given(count);
            Random random(1);
            Numbers point(count * given.design.columns);
            std::ranges::generate(point, [&] { return random.normal(); });
            const auto plain = [&](const Numbers& at) { return given.plainLoss({count, at}); };
            QCOMPARE_LT(worstError(given, point, multinomialLoss, plain), 0.02);
        }
    }

    void orderedLossAndGradient() {
        for (const Numbers& cuts : {Numbers{0.3}, Numbers{-2, -0.5, 0, 3}}) {
            const Case given(cuts.size() + 1);
            Numbers point{0.4, -1, 0.2, 0.9, 1.5};
            point.append_range(cuts);
            const auto plain = [&](const Numbers& at) {
                Numbers shifted(at.begin() + 5, at.end());
                std::ranges::for_each(shifted, [&](double& cut) { cut -= at[0]; });
                return given.plainLoss({cuts.size() + 1, {at.begin(), at.begin() + 5}, shifted});
            };
            QCOMPARE_LT(worstError(given, point, orderedLoss, plain), 1e-4);
        }
    }

    void cutsThatCrossAreImpossible() {
        const Case given(3);
        const Numbers point{0, 0, 0, 0, 0, 1, -1};
        Numbers gradient(point.size());
        QVERIFY(std::isinf(orderedLoss(given.design, given.classes, point, gradient)));
    }
};

SEMBLANCE_TEST(LogitTest)
#include "logit_test.moc"
