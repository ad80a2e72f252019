#include "core/stats/mixing.h"
#include "core/stats/normal.h"
#include "core/stats/random_batches.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <hwy/targets.h>

#include <algorithm>
#include <array>

using namespace semblance;

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// The Kolmogorov-Smirnov test at the 0.1% level.
bool follows(const std::function<double()>& draw, const std::function<double(double)>& cdf) {
    constexpr int count = 40000;
    std::vector<double> draws(count);
    std::ranges::generate(draws, draw);
    std::ranges::sort(draws);
    double worst = 0;
    for (int index = 0; index < count; ++index) {
        worst = std::max(worst, std::abs(cdf(draws[index]) - (index + 0.5) / count));
    }
    return worst * std::sqrt(count) < 1.95;
}

std::vector<double> autoregression(Random& random, double correlation, double mean, int length) {
    std::vector<double> series;
    for (double state = random.normal(); std::ssize(series) < length;) {
        state = correlation * state + std::sqrt(1 - correlation * correlation) * random.normal();
        series.push_back(mean + state);
    }
    return series;
}

} // namespace

class SamplingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void streamsDependOnSeedAndKeysAlone() {
        QCOMPARE(Random(7, {1, 2}).bits(), Random(7, {1, 2}).bits());
        QVERIFY(Random(7, {1, 2}).bits() != Random(7, {2, 1}).bits());
        QVERIFY(Random(7).bits() != Random(7 + (std::uint64_t{1} << 40U)).bits());
    }

    void drawsFollowTheirDistributions() {
        Random random(1);
        QVERIFY(follows([&] { return random.uniform(); }, [](double x) { return x; }));
        QVERIFY(follows([&] { return random.normal(); }, normalCdf));
        QVERIFY(follows([&] { return random.exponential(); }, [](double x) { return -std::expm1(-x); }));
        for (const double shape : {0.05, 0.5, 1.0, 3.7, 500.0}) {
            QVERIFY(follows([&] { return random.gamma(shape); },
                            [&](double x) { return boost::math::gamma_p(shape, x); }));
        }
        QVERIFY(
            follows([&] { return random.beta(2, 5); }, [](double x) { return boost::math::ibeta(2, 5, x); }));
        const auto middleShare = [&] {
            std::array shapes{1.5, 0.4, 3.0};
            random.dirichlet(shapes);
            return shapes[1];
        };
        QVERIFY(follows(middleShare, [](double x) { return boost::math::ibeta(0.4, 4.5, x); }));
    }

    void batchesFollowTheirsOnEveryProcessor() {
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            Random random(1);
            NormalSupply supply;
            QVERIFY(follows([&] { return supply.next(random); }, normalCdf));
            std::array<float, drawsInBatch> draws{};
            // The two come from one radius, and must still be independent.
            const auto pairSum = [&] {
                drawNormals(random, draws);
                return (draws[3] + draws[3 + drawsInBatch / 2]) / std::sqrt(2.0);
            };
            QVERIFY(follows(pairSum, normalCdf));
            const auto larger = [&] {
                drawUniforms(random, draws);
                return std::max(draws[30], draws[31]);
            };
            QVERIFY(follows(larger, [](double x) { return x * x; }));
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void restrictedNormalsFollowTheirs() {
        Random random(2);
        const std::vector<std::pair<double, double>> ranges{
            {-infinity, infinity}, {-0.5, infinity}, {1, infinity}, {-infinity, -7},
            {-0.3, 0.9},           {2, 2.4},         {-3, 0.5},     {0.2, 2.5}};
        for (const auto& range : ranges) {
            const auto cdf = [&](double x) {
                return normalMass(range.first, x) / normalMass(range.first, range.second);
            };
            QVERIFY(follows([&] { return random.normalBetween(range.first, range.second); }, cdf));
        }
    }

    void normalTablesAreRight() {
        QVERIFY(std::abs(normalQuantile(0.975) - 1.959963984540054) < 1e-12);
        QVERIFY(std::abs(normalMass(-1, 1) - 0.682689492137086) < 1e-12);
        QVERIFY(std::abs(normalMass(10, infinity) / 7.619853024160527e-24 - 1) < 1e-9);
    }

    void effectiveSizeMatchesAnAutoregression() {
        Random random(3);
        const Mixing mixing =
            *mixingOf({autoregression(random, 0.8, 0, 20000), autoregression(random, 0.8, 0, 20000)});
        QVERIFY(std::abs(mixing.effectiveSize / (40000 * (1 - 0.8) / (1 + 0.8)) - 1) < 0.1);
        QVERIFY(mixing.rHat < 1.01);
    }

    void rHatSeesChainsThatDisagree() {
        Random random(4);
        // Half-chain means of -0.5, -0.5, 0.5 and 0.5 have a variance of 1/3.
        const Mixing mixing =
            *mixingOf({autoregression(random, 0, 0, 20000), autoregression(random, 0, 1, 20000)});
        QVERIFY(std::abs(mixing.rHat - std::sqrt(4.0 / 3)) < 0.01);
        QVERIFY(!mixingOf({std::vector(100, 2.0)}));
    }

    void aMoveToAnotherIndexKeepsTheirDistribution() {
        Random random(6);
        std::array weights{5.0, 0.0, 1.0, 2.0};
        std::array<double, 4> shares{};
        constexpr int steps = 100000;
        std::size_t at = 0;
        for (int step = 0; step < steps; ++step) {
            const Random::Other other = *random.chooseOther(weights, at);
            at = random.uniform() < other.odds ? other.index : at;
            shares.at(at) += 1.0 / steps;
        }
        for (std::size_t index = 0; index < shares.size(); ++index) {
            QVERIFY(std::abs(shares.at(index) - weights.at(index) / 8) < 0.005);
        }
        QVERIFY(!random.chooseOther(std::span(weights).first(2), 0));
    }
};

SEMBLANCE_TEST(SamplingTest)
#include "sampling_test.moc"
