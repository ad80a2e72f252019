#include "core/stats/mixture_kernels.h"
#include "core/stats/moments.h"
#include "core/stats/random_batches.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <hwy/targets.h>

#include <algorithm>

using namespace semblance;

namespace {

constexpr std::size_t count = 603;
constexpr double centre = 7;

Points randomPoints(std::size_t dimension, Random& random) {
    Points points(std::vector(dimension, centre));
    std::vector<double> point(dimension);
    while (points.size() < count) {
        std::ranges::generate(point, [&] { return centre + random.normal(); });
        points.append(point.data());
    }
    return points;
}

/// The running totals of a point's terms.
std::vector<double> plainTotals(const Points& points, std::size_t point, MixtureTerms terms) {
    std::vector<double> totals;
    auto row = terms.normals->rows.begin();
    for (std::size_t k = 0; k < terms.normals->labels.size(); ++k) {
        double exponent = terms.logScales[k];
        for (std::size_t j = 0; j < terms.normals->dimension; ++j) {
            double z = *row++;
            for (std::size_t l = 0; l <= j; ++l) {
                z += *row++ * (points.at(point, l) - centre);
            }
            exponent -= z * z / 2;
        }
        totals.push_back(std::exp(exponent) + (totals.empty() ? 0 : totals.back()));
    }
    return totals;
}

} // namespace

/// Each kernel beside plain arithmetic, on every instruction set.
class KernelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<std::size_t>("dimension");
        for (const std::size_t dimension : {0, 1, 2, 3, 4, 7, 18}) {
            QTest::addRow("%zu coordinates", dimension) << dimension;
        }
    }

    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void labelsAndDensities() {
        QFETCH_GLOBAL(const std::size_t, dimension);
        Random random(5);
        const Points points = randomPoints(dimension + 1, random);
        PackedNormals normals{dimension, {3, 1, 40}, std::vector<float>(3 * dimension * (dimension + 3) / 2)};
        std::ranges::generate(normals.rows, [&] { return static_cast<float>(0.4 * random.normal()); });
        const std::array logScales{-1.0F, 0.5F, 0.0F};
        const MixtureTerms terms{&normals, logScales.data()};
        const Stretch stretch{21, count - 5};

        std::vector<float> uniforms(count + Points::inTile - count % Points::inTile);
        Random stream = random;
        drawUniforms(stream, uniforms);
        std::vector<std::uint16_t> expected(count);
        double logDensity = 0;
        for (std::size_t point = stretch.first; point < stretch.last; ++point) {
            const std::vector<double> totals = plainTotals(points, point, terms);
            expected[point] =
                normals.labels[std::ranges::lower_bound(totals, uniforms[point] * totals.back()) -
                               totals.begin()];
            logDensity += std::log(totals.back());
        }
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            std::vector<std::uint16_t> labels(count);
            std::vector<Points::Strip> scratch;
            stream = random;
            QVERIFY(std::abs(drawLabels(points, stretch, terms, stream, labels.data(), scratch) -
                             logDensity) < 0.01);
            QCOMPARE(labels, expected);
            QVERIFY(std::abs(sumOfLogDensities(points, stretch, terms, scratch) - logDensity) < 0.01);
        }
    }

    void moments() {
        QFETCH_GLOBAL(const std::size_t, dimension);
        Random random(6);
        const Points points = randomPoints(dimension, random);
        std::vector<std::uint16_t> labels(count);
        std::ranges::generate(labels, [&] { return static_cast<std::uint16_t>(2 * random.below(3)); });
        std::vector<double> weights(count);
        std::ranges::generate(weights, [&] { return random.exponential(); });
        const auto plainSum = [&](std::size_t label, std::size_t j, std::size_t l) {
            const auto term = [&](std::size_t point, std::size_t at) {
                return at < dimension ? points.at(point, at) - centre : 1;
            };
            double sum = 0;
            for (std::size_t point = 0; point < count; ++point) {
                sum += labels[point] == label ? weights[point] * term(point, j) * term(point, l) : 0;
            }
            return sum;
        };
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            Moments moments(dimension, 5);
            Moments rest = moments;
            moments.add(points, {0, Points::inTile}, labels.data(), weights.data());
            rest.add(points, {Points::inTile, count}, labels.data(), weights.data());
            for (std::size_t label = 0; label < 5; ++label) {
                moments.add(label, rest);
                QVERIFY(std::abs(moments.weight(label) - plainSum(label, dimension, dimension)) < 1e-9);
                for (std::size_t j = 0; j < dimension; ++j) {
                    QVERIFY(std::abs(moments.sum(label, j) - plainSum(label, j, dimension)) < 1e-9);
                    for (std::size_t l = 0; l <= j; ++l) {
                        QVERIFY(std::abs(moments.product(label, j, l) - plainSum(label, j, l)) < 1e-9);
                    }
                }
            }
        }
    }
};

SEMBLANCE_TEST(KernelsTest)
#include "kernels_test.moc"
