#include "core/methods/establishment_privacy/answers.h"
#include "tests/core/methods/privacy/fixtures.h"

#include <boost/math/distributions/chi_squared.hpp>

namespace semblance::test {

using namespace establishment_privacy;

class NoiseTest : public QObject {
    Q_OBJECT

    /// Pearson's test, at one in ten thousand, of draws that `bin` puts in the classes of `shares`.
    static bool fits(const std::vector<double>& shares, int draws, const std::function<std::int64_t()>& bin) {
        std::vector<double> counts(shares.size());
        for (int draw = 0; draw < draws; ++draw) {
            ++counts[std::clamp<std::int64_t>(bin(), 0, std::ssize(shares) - 1)];
        }
        double statistic = 0;
        for (std::size_t index = 0; index < shares.size(); ++index) {
            statistic += std::pow(counts[index] - draws * shares[index], 2) / (draws * shares[index]);
        }
        return statistic < quantile(boost::math::chi_squared(double(shares.size() - 1)), 0.9999);
    }

private Q_SLOTS:
    void normalStepsAreNormal() {
        std::vector<double> shares;
        for (int eighth = -32; eighth < 32; ++eighth) {
            shares.push_back((eighth == 31 ? 1 : normalCdf((eighth + 1) / 8.0)) -
                             (eighth == -32 ? 0 : normalCdf(eighth / 8.0)));
        }
        Noise noise(NoiseKey(1), {});
        QVERIFY(fits(shares, 2'000'000, [&] { return (noise.normalSteps() >> 17) + 32; }));
    }

    void laplaceIsTwoSidedGeometric() {
        for (const double rate : {0.25, 0.75, 1.5}) {
            const double decay = std::exp(-rate);
            std::vector<double> shares;
            for (int value = -6; value <= 6; ++value) {
                shares.push_back(std::pow(decay, std::abs(value)) / (1 + decay) *
                                 (std::abs(value) == 6 ? 1 : 1 - decay));
            }
            Noise noise(NoiseKey(2), {});
            QVERIFY(fits(shares, 500'000,
                         [&] { return noise.laplace(std::uint32_t(rate * Noise::rateDenominator)) + 6; }));
        }
    }

    void keysAreFreshUnlessSeeded() {
        QVERIFY(Noise(NoiseKey(), {}).bits() != Noise(NoiseKey(), {}).bits());
        QCOMPARE(Noise(NoiseKey(7), {1}).bits(), Noise(NoiseKey(7), {1}).bits());
        QVERIFY(Noise(NoiseKey(7), {1}).bits() != Noise(NoiseKey(7), {2}).bits());
    }

    void theLowDigitsOfAnAnswerSayNothing() {
        const GaussianMechanism mechanism(0.5, 0.3);
        Noise noise(NoiseKey(3), {});
        for (const double value : {0.0, std::sqrt(2.0), std::sqrt(30000.0), 1e6 / 3}) {
            bool onGrid = true;
            QVERIFY(fits(std::vector(64, 1 / 64.0), 50'000, [&] {
                const double answer = mechanism.answer(value, noise);
                const double steps = std::floor(answer / mechanism.step());
                onGrid = onGrid && answer == (steps + 0.5) * mechanism.step();
                return std::int64_t(steps) & 63;
            }));
            QVERIFY(onGrid);
        }
        VERIFY_REFUSED(mechanism.answer(1e300, noise), "Raise the distance");
    }

    void transformedSumsAreUnbiasedWithTheStatedVariance() {
        Noise noise(NoiseKey(4), {});
        for (const Neighborhood& protection :
             {Neighborhood{"", Neighbor::Sqrt, 0.5}, {"", Neighbor::Log, 0.1, 3}}) {
            const TransformedSum sum(protection, 0.4);
            const double noiseVariance = std::pow(protection.distance / 0.4, 2);
            for (const double total : {0.0, 7.0, 30000.0}) {
                const double stated = protection.neighbor == Neighbor::Sqrt
                                          ? 4 * noiseVariance * total + 2 * noiseVariance * noiseVariance
                                          : std::pow(total + 3, 2) * (std::exp(noiseVariance) - 1);
                Tally answers;
                Tally estimates;
                for (int draw = 0; draw < 200'000; ++draw) {
                    const double answer = sum.answer(total, noise);
                    answers.add(answer - protection.psi(total));
                    estimates.add(sum.estimate(answer) - total);
                }
                VERIFY_NEAR(answers.meanSquare() / noiseVariance, 1, 0.015);
                VERIFY_NEAR(estimates.mean(), 0, 4 * estimates.error());
                VERIFY_NEAR(estimates.variance() / stated, 1, 0.035);
                VERIFY_NEAR(sum.variance(total) / stated, 1, 1e-3);
            }
        }
    }

    void aClippedSumCoversEveryPairOfNeighbours() {
        for (const Neighborhood& protection :
             {Neighborhood{"", Neighbor::Sqrt, 0.5}, {"", Neighbor::Log, 0.1, 3}}) {
            for (const double bound : {0.1, 5.0, 400.0}) {
                double widest = 0;
                for (int step = 0; step < 100'000; ++step) {
                    const double value = bound * step / 100'000;
                    widest = std::max(widest, std::min(protection.highestNeighbor(value), bound) - value);
                }
                const double covered = clippedSum(protection, bound, 1).deviation();
                QVERIFY(covered >= widest && covered < 1.001 * widest);
            }
        }
    }
};

SEMBLANCE_TEST(NoiseTest)

} // namespace semblance::test

#include "noise_test.moc"
