#include "core/base/parallel.h"
#include "core/engine/engine.h"
#include "core/stats/random.h"
#include "core/utility/utility.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <numeric>

using namespace semblance;

namespace {

constexpr std::size_t records = 400;
constexpr double sizeSpread = 0.8;
constexpr double wageSpread = 0.3;

/// Employment is lognormal about 20, and the wage, independently, about 30. The edit cuts off next to
/// nothing.
const double trueSlope = 30 * std::exp(wageSpread * wageSpread / 2);
const double trueMean = 20 * std::exp(sizeSpread * sizeSpread / 2) * trueSlope;

/// A sample with gaps and slipped decimals. With weights, large firms are three times as likely to be in it.
Study sampleOf(std::uint64_t seed, bool weighted, bool calibrated) {
    Random random(seed, {1});
    std::vector<double> employment;
    std::vector<double> payroll;
    std::vector<double> weights;
    while (payroll.size() < records) {
        const double size = 20 * std::exp(sizeSpread * random.normal());
        const double weight = weighted && size < 30 ? 3 : 1;
        if (random.uniform() * weight < 1) {
            const double pay = size * 30 * std::exp(wageSpread * random.normal());
            const double fate = random.uniform();
            employment.push_back(std::round(size * 100) / 100);
            payroll.push_back(fate < 0.1 ? gap : std::round(pay * (fate < 0.13 ? 100 : 1)));
            weights.push_back(10 * weight);
        }
    }
    Study study{.plan = {.settings = {{{"imputations", 5}, {"syntheses", 5}, {"calibrate", calibrated}}},
                         .seed = seed},
                .data = Table({{"employment", employment}, {"payroll", payroll}}),
                .rules = "8 <= payroll / employment <= 120"};
    if (weighted) {
        study.data.set({"weight", weights});
        study.plan.columns.weight = "weight";
    }
    return study;
}

} // namespace

class CoverageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void intervalsCoverTheTruth_data() {
        QTest::addColumn<bool>("weighted");
        QTest::addColumn<bool>("calibrated");
        QTest::newRow("plain") << false << false;
        QTest::newRow("calibrated") << false << true;
        QTest::newRow("weighted") << true << false;
        QTest::newRow("weighted and calibrated") << true << true;
    }

    /// SEMBLANCE_REPLICATES sets how many samples are drawn.
    void intervalsCoverTheTruth() {
        QFETCH(bool, weighted);
        QFETCH(bool, calibrated);
        const int wanted = qEnvironmentVariableIntValue("SEMBLANCE_REPLICATES");
        std::vector<std::array<ComparedEstimate, 2>> results(wanted > 0 ? wanted : 1000);
        parallelFor(results.size(), [&](std::size_t replicate) {
            const ComparedFiles files = compareFiles(execute(sampleOf(replicate + 1, weighted, calibrated)));
            results[replicate] = {compareMeans(files)[1], compareSlopes(files, Baseline::Imputed)[0]};
        });

        const auto count = double(results.size());
        bool sound = true;
        for (const std::size_t quantity : {0, 1}) {
            const double truth = quantity == 0 ? trueMean : trueSlope;
            const auto mean = [&](auto figure) {
                return std::transform_reduce(
                           results.begin(), results.end(), 0.0, std::plus(),
                           [&](const auto& each) { return double(figure(each[quantity])); }) /
                       count;
            };
            const double coverage =
                mean([&](const auto& e) { return e.synthetic.low <= truth && truth <= e.synthetic.high; });
            const double width = mean([](const auto& e) { return e.synthetic.high - e.synthetic.low; });
            const double bias = mean([&](const auto& e) { return e.synthetic.value / truth - 1; });
            // What an interval needs that knew how far the estimates fall from the truth.
            const double needed =
                2 * 1.96 *
                std::sqrt(mean([&](const auto& e) { return std::pow(e.synthetic.value - truth, 2); }));
            qInfo("%s: coverage %.3f, bias %+.4f, width %.2f of the needed and %.2f of the imputed files'",
                  quantity == 0 ? "mean" : "slope", coverage, bias, width / needed,
                  width / mean([](const auto& e) { return e.original.high - e.original.low; }));
            // The simulation's own error is allowed for only where it is larger than the margin below 95%.
            sound = sound && coverage >= std::min(0.93, 0.95 - 2.5 * std::sqrt(0.95 * 0.05 / count)) &&
                    width < 1.25 * needed;
        }
        QVERIFY(sound);
    }
};

SEMBLANCE_TEST(CoverageTest)
#include "coverage_test.moc"
