#include "core/methods/edit_synthesis/chain.h"
#include "core/stats/median.h"
#include "core/stats/normal.h"
#include "tests/core/methods/one_model.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <map>
#include <numeric>

using namespace semblance;
using namespace semblance::edit_synthesis;
using namespace semblance::test;

namespace {

/// A symmetric 2 by 2 matrix, with just the algebra that simulating from the prior needs.
struct Symmetric {
    double xx = 0;
    double xy = 0;
    double yy = 0;

    Symmetric inverse() const {
        const double determinant = xx * yy - xy * xy;
        return {yy / determinant, -xy / determinant, xx / determinant};
    }
    Symmetric times(double factor) const { return {xx * factor, xy * factor, yy * factor}; }
    std::array<double, 2> draw(Random& random) const {
        const double x = std::sqrt(xx) * random.normal();
        return {x, xy / xx * x + std::sqrt(yy - xy * xy / xx) * random.normal()};
    }
    Symmetric wishart(double freedom, Random& random) const {
        Symmetric sum;
        for (int count = 0; count < freedom; ++count) {
            const auto [x, y] = draw(random);
            sum = {sum.xx + x * x, sum.xy + x * y, sum.yy + y * y};
        }
        return sum;
    }
    double density(double x, double y) const {
        const Symmetric p = inverse();
        return std::exp(-(p.xx * x * x + 2 * p.xy * x * y + p.yy * y * y) / 2) / std::sqrt(xx * yy - xy * xy);
    }
};

// The case to enumerate: t == a + b on a small grid, where b may be zero. Its coordinates are log a, log b
// and the probit of b, which is 0.6 (log a - 2) plus independent noise of variance 1.
const MixturePrior smallPrior{{2, 1.5, 0}, {0.5, 0.3, 0.3, 0.3, 0.6, 0.18, 0.3, 0.18, 1.18}, {0, 0, 0}, 1};
constexpr int largest = 30;
const char* const smallRules = "t == a + b\n1 <= a <= 30\n0 <= b <= 30\nb <= 2 * a\nif (a > 12) b <= 9\n";

bool passesSmallRules(int a, int b) {
    return b <= 2 * a && (a <= 12 || b <= 9);
}

/// By the midpoint rule. A quarter of the records have b = 0, which puts the probit's cut at -0.6745.
double priorMass(int a, int b) {
    constexpr int parts = 12;
    const Symmetric covariance{0.5, 0.3, 0.6};
    const Interval first{std::log(a - 0.5), std::log(a + 0.5)};
    const Interval second = b == 0 ? Interval{-3, 6} : Interval{std::log(b - 0.5), std::log(b + 0.5)};
    double sum = 0;
    for (int i = 0; i < parts; ++i) {
        for (int j = 0; j < 4 * parts; ++j) {
            const double x = std::lerp(first.low, first.high, (i + 0.5) / parts) - 2;
            const double y = std::lerp(second.low, second.high, (j + 0.5) / (4 * parts)) - 1.5;
            const double zeroChance = normalCdf(-0.6745 - 0.6 * x);
            sum += covariance.density(x, y) * (b == 0 ? zeroChance : 1 - zeroChance);
        }
    }
    return sum * (first.high - first.low) * (second.high - second.low);
}

using State = std::tuple<int, int, bool>;

std::map<State, double> exactPosterior(const Report& report, const ErrorModel& errors, Settled settled) {
    std::map<State, double> posterior;
    double total = 0;
    for (int index = 0; index < largest * (largest + 1) * (report.inThousands.empty() ? 1 : 2); ++index) {
        const int a = 1 + index % largest;
        const int b = index / largest % (largest + 1);
        const bool inThousands = index >= largest * (largest + 1);
        double mass = passesSmallRules(a, b) ? priorMass(a, b) : 0;
        mass *= inThousands ? std::exp(errors.logOddsOfWrongUnit() + report.logUnitEvidence) : 1;
        const std::array<double, 3> truth{1.0 * a, 1.0 * b, 1.0 * (a + b)};
        mass *= settled.isShrunk == !report.isShrunkTo(truth.data()) ? 0 : 1;
        const std::span<const double> given = report.reading(inThousands);
        const bool addsUp = report.values[0] + report.values[1] == report.values[2];
        if (!addsUp && !isGap(given[0] + given[1] + given[2]) && (given[0] != a || given[1] != b)) {
            mass *= 1 - errors.chanceOfCarrying();
        }
        for (const auto& [item, value] : {std::pair(0, a), {1, b}, {2, a + b}}) {
            if (const double reported = given[item]; !isGap(reported) && reported != value) {
                const bool isCarried = item == 2 && addsUp;
                mass *= report.pinned ? 0
                        : isCarried   ? errors.oddsOfCarrying(item)
                                      : errors.oddsOf(item, reported, value, Unit(), item == 2 ? 1.5 : 0);
            }
        }
        total += posterior[{a, b, inThousands}] = mass;
    }
    std::ranges::for_each(posterior, [&](auto& entry) { entry.second /= total; });
    return posterior;
}

/// The total variation distance between the repair moves' visits and the exact posterior.
double distanceFromExact(const std::vector<double>& reported, decltype(&Repairer::update) move, int steps,
                         Settled settled = {}) {
    Records records(40, {8, 4, 12});
    std::fill_n(records.begin(), 10, std::vector<double>{7, 0, 7});
    Random random(1);
    records.push_back(reported);
    Study study = studyOf({"a", "b", "t"}, records, smallRules);
    study.plan.columns.money = QStringList{"a", "b", "t"};
    study.plan.reliability = {{"a", 0.6}, {"b", 0.5}, {"t", 0.7}};
    Model model = modelOf(study, random);
    std::vector<bool> clean(records.size(), true);
    clean.back() = false;
    const Space& space = model.space = Space(model.pool, clean, false);
    const Mixture mixture(smallPrior, 1);
    const ErrorModel errors(model.pool);
    const Report& report = model.pool.reports.front();

    const std::span<double> values = model.pool.valuesOf(report.record);
    std::array point{2.0, 1.5, 0.0};
    space.encodeMagnitudes(values, 0, point.data());
    Points points(mixture.centre(), model.pool.size());
    std::vector<std::uint16_t> labels(model.pool.size(), 1);
    std::uint16_t& component = labels[report.record];
    Latents latents(model, mixture.centre());
    latents.prepare(mixture);
    std::uint8_t inThousands = report.startsInThousands ? 1 : 0;
    Repairer repairer(space);
    const Pace pace(model.pool);
    std::map<State, double> excess = exactPosterior(report, errors, settled);
    for (int step = 0; step < steps; ++step) {
        points.write(report.record, point.data());
        latents.bound(report.record, values.data());
        latents.draw(points, {0, points.size()}, labels.data(), Latents::Extent::All, random);
        points.read(report.record, point.data());
        (repairer.*move)({model.pool, mixture, errors}, report,
                         {{values.data(), point.data()}, component, inThousands, settled, pace.aimOf(0)},
                         random);
        excess[{static_cast<int>(values[0]), static_cast<int>(values[1]), inThousands != 0}] -= 1.0 / steps;
    }
    return std::accumulate(excess.begin(), excess.end(), 0.0,
                           [](double sum, const auto& entry) { return sum + std::abs(entry.second) / 2; });
}

/// Label-free functions of a mixture and its data, whose ranks the calibration test looks at.
using Quantities = std::array<double, 4>;

struct Component {
    double weight;
    std::array<double, 2> mean;
    Symmetric covariance;
};

Quantities quantitiesOf(const std::vector<Component>& components, double hiddenValue) {
    Quantities sums{0, 0, 0, hiddenValue};
    for (const auto& [weight, mean, covariance] : components) {
        sums[0] += weight * mean[0];
        sums[1] += weight * (mean[0] - mean[1]);
        sums[2] += weight * std::log(covariance.xx - 2 * covariance.xy + covariance.yy);
    }
    return sums;
}

std::vector<Component> componentsOf(const Mixture& mixture) {
    std::vector<Component> components;
    for (std::size_t index = 0; index < mixture.live().size(); ++index) {
        const Normal& normal = mixture.normal(mixture.live()[index]);
        const Symmetric precision{normal.precision[0], normal.precision[1], normal.precision[3]};
        components.push_back(
            {mixture.weights(0)[index], {normal.mean[0], normal.mean[1]}, precision.inverse()});
    }
    return components;
}

/// The prior as docs/edit-synthesis.md states it, written without the sampler's algebra.
std::vector<Component> drawFromPrior(const MixturePrior& prior, Random& random) {
    const Symmetric whole{prior.covariance[0], prior.covariance[1], prior.covariance[3]};
    const double freedom = Mixture(prior, 1).freedom();
    const Symmetric scale = whole.times((freedom - 3) / 2 / 3).wishart(3, random);
    std::array weights{0.5, 0.5, 0.5};
    random.dirichlet(weights);
    std::vector<Component> components{{weights[0], {prior.mean[0], prior.mean[1]}, whole.times(2)}};
    for (const double weight : {weights[1], weights[2]}) {
        const Symmetric covariance = scale.inverse().wishart(freedom, random).inverse();
        const auto [x, y] = covariance.times(10).draw(random);
        components.push_back({weight, {prior.mean[0] + x, prior.mean[1] + y}, covariance});
    }
    return components;
}

/// Rounded draws with a <= most * b.
Records drawRecords(const std::vector<Component>& components, std::size_t count, double most,
                    Random& random) {
    std::vector<double> weights(components.size());
    std::ranges::transform(components, weights.begin(), &Component::weight);
    Records records;
    while (records.size() < count) {
        const Component& component = components[random.choose(weights, 1)];
        const auto [x, y] = component.covariance.draw(random);
        const double a = std::rint(std::exp(component.mean[0] + x));
        const double b = std::rint(std::exp(component.mean[1] + y));
        if (a >= 1 && b >= 1 && a <= most * b) {
            records.push_back({a, b});
        }
    }
    return records;
}

/// The posterior mean of E log(a / b) under the unrestricted normal, when the edit cuts off `cut` standard
/// deviations above it. The truth is log 2 - 0.4 cut.
double errorOfUnrestrictedMean(double cut, int cap, std::uint64_t seed) {
    Random random(3);
    const double truth = std::log(2) - 0.4 * cut;
    const Records records = drawRecords({{1, {7 + truth, 7}, {1.16, 1, 1}}}, 2000, 2, random);
    const Model model = modelOf(studyOf({"a", "b"}, records, "a <= 2 * b"), random);
    Chain chain(model, seed, cap);
    double mean = 0;
    for (int sweep = -1500; sweep < 1500; ++sweep) {
        chain.sweep();
        const std::vector<double>& centre = chain.mixing().mixture().normal(1).mean;
        mean += sweep >= 0 ? (centre[0] - centre[1]) / 1500 : 0;
    }
    return mean - truth;
}

/// Of three chains, as one may wander far outside the edit for a while.
double typicalError(double cut, int cap) {
    return medianOf({errorOfUnrestrictedMean(cut, cap, 1), errorOfUnrestrictedMean(cut, cap, 2),
                     errorOfUnrestrictedMean(cut, cap, 3)});
}

} // namespace

class PosteriorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void repairMatchesTheEnumeratedPosterior_data() {
        QTest::addColumn<std::vector<double>>("reported");
        QTest::newRow("a broken balance") << std::vector<double>{6, 3, 20};
        QTest::newRow("a total of wrong parts") << std::vector<double>{20, 12, 32};
        QTest::newRow("a slipped decimal") << std::vector<double>{80, 0, 11};
        QTest::newRow("an error and a gap") << std::vector<double>{25, gap, 14};
        QTest::newRow("two gaps under a total") << std::vector<double>{gap, gap, 17};
        QTest::newRow("nothing reported") << std::vector<double>{gap, gap, gap};
        QTest::newRow("perhaps in dollars") << std::vector<double>{9000, gap, gap};
    }

    void repairMatchesTheEnumeratedPosterior() {
        QFETCH(std::vector<double>, reported);
        const double distance = distanceFromExact(reported, &Repairer::update, 600000);
        qInfo("total variation distance %.4f", distance);
        QVERIFY(distance < 0.02);
    }

    // The report is over 30 times as large as an a of up to 7.
    void aSettledSizeIsReachedAndHeld() {
        for (const bool isShrunk : {false, true}) {
            QVERIFY(distanceFromExact({230, gap, gap}, &Repairer::update, 300000, {.isShrunk = isShrunk}) <
                    0.02);
        }
    }

    // Among the other moves, a fault in this rare one would hardly show.
    void wholeMovesAloneMatchTheEnumeratedPosterior() {
        for (const std::vector<double>& reported : Records{{6, 3, 20}, {20, 12, 32}}) {
            const double distance = distanceFromExact(reported, &Repairer::moveWhole, 2000000);
            qInfo("total variation distance %.4f", distance);
            QVERIFY(distance < 0.02);
        }
    }

    // Simulation-based calibration (Talts, Betancourt, Simpson, Vehtari and Gelman 2018): if the chain is
    // right, a draw from the prior ranks uniformly among the posterior draws for data made from it.
    void truthRanksUniformlyAmongPosteriorDraws() {
        constexpr int replicates = 500;
        constexpr int bins = 5;
        const MixturePrior prior{{2, 2}, {0.2, 0.12, 0.12, 0.2}, {0, 0}, 2};
        Random random(2);
        std::array<std::array<double, bins>, std::tuple_size_v<Quantities>> histograms{};
        for (int replicate = 0; replicate < replicates; ++replicate) {
            const std::vector<Component> components = drawFromPrior(prior, random);
            Records records = drawRecords(components, 6, 5, random);
            // The uniform breaks the ties between whole numbers.
            const Quantities truth = quantitiesOf(components, records[0][0] + random.uniform());
            records[0][0] = records[1][1] = records[2][0] = gap;
            // A tighter edit leaves some components almost wholly outside, and the chain reaches those
            // slowly.
            Model model = modelOf(studyOf({"a", "b"}, records, "a <= 5 * b"), random);
            // A constant item has no coordinate. Leaving out by the data alone keeps the ranks uniform.
            if (model.space.dimension != prior.mean.size()) {
                --replicate;
                continue;
            }
            model.prior = prior;
            Chain chain(model, random.bits(), 1000);
            std::array<int, std::tuple_size_v<Quantities>> ranks{};
            for (int sweep = -600; sweep < 300 * (bins - 1); ++sweep) {
                chain.sweep();
                if (sweep > 0 && sweep % 300 == 299) {
                    const Quantities drawn = quantitiesOf(componentsOf(chain.mixing().mixture()),
                                                          chain.valuesOf(0)[0] + random.uniform());
                    std::ranges::transform(ranks, drawn, ranks.begin(),
                                           [at = truth.begin()](int rank, double value) mutable {
                                               return rank + (value < *at++ ? 1 : 0);
                                           });
                }
            }
            for (std::size_t quantity = 0; quantity < ranks.size(); ++quantity) {
                ++histograms.at(quantity).at(ranks.at(quantity));
            }
        }
        for (const auto& histogram : histograms) {
            const double expected = static_cast<double>(replicates) / bins;
            const double chiSquare =
                std::accumulate(histogram.begin(), histogram.end(), 0.0, [&](double sum, double seen) {
                    return sum + (seen - expected) * (seen - expected) / expected;
                });
            qInfo("chi-square %.1f; ranks %g %g %g %g %g", chiSquare, histogram[0], histogram[1],
                  histogram[2], histogram[3], histogram[4]);
            QVERIFY(chiSquare < 18.5); // the 0.1% point for four degrees of freedom
        }
    }

    void rejectedDrawsUndoTheRestriction() {
        for (const double cut : {0.5, -0.5, -1.0}) {
            const double exact = typicalError(cut, 1000);
            const double capped = typicalError(cut, MixtureChain::usualCap);
            const double ignored = typicalError(cut, 0);
            qInfo("%.0f%% pass: error %.3f uncapped, %.3f capped, %.3f with no rejected draws",
                  100 * normalCdf(cut), exact, capped, ignored);
            QVERIFY(std::abs(exact) < std::abs(ignored) / 3);
            QVERIFY(cut < 0 || std::abs(capped - exact) < 0.01);
        }
    }
};

SEMBLANCE_TEST(PosteriorTest)
#include "posterior_test.moc"
