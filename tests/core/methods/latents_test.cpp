#include "core/methods/edit_synthesis/latents.h"
#include "core/stats/normal.h"
#include "tests/core/methods/one_model.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <hwy/targets.h>

using namespace semblance;
using namespace semblance::edit_synthesis;
using namespace semblance::test;

namespace {

constexpr int components = 37;

/// With more live components than any vector has lanes, each fitted to a few points of its own.
Mixture manyComponents(MixturePrior prior, Random& random) {
    prior.components = components;
    Mixture mixture(prior, 1);
    Points points(prior.mean);
    std::vector<std::uint16_t> labels;
    MixtureTally tally{Moments(mixture.dimension(), mixture.capacity()),
                       std::vector<double>(mixture.capacity())};
    for (int index = 0; index < 30 * components; ++index) {
        const std::uint16_t label = labels.emplace_back(1 + index % components);
        std::vector<double> point = prior.mean;
        const double shared = random.normal() + label % 3 - 1;
        std::ranges::for_each(point,
                              [&](double& at) { at += (shared + random.normal()) * (1 + label % 4) / 4; });
        points.append(point.data());
        ++tally.counts[label];
    }
    tally.moments.add(points, {0, points.size()}, labels.data(), std::vector(labels.size(), 1.0).data());
    mixture.update(tally, random);
    return mixture;
}

/// Where a coordinate lies in its distribution given the others and the limits: uniform, if all is right.
double rankOf(std::span<const double> point, std::size_t j, const Normal& normal, Interval limits) {
    const double* precision = &normal.precision[j * point.size()];
    double z = 0;
    for (std::size_t l = 0; l < point.size(); ++l) {
        z += precision[l] * (point[l] - normal.mean[l]) / std::sqrt(precision[j]);
    }
    const auto standard = [&](double limit) { return z + (limit - point[j]) * std::sqrt(precision[j]); };
    return normalMass(standard(limits.low), z) / normalMass(standard(limits.low), standard(limits.high));
}

/// The Kolmogorov-Smirnov test at the 0.1% level.
bool areUniform(std::vector<double> ranks) {
    std::ranges::sort(ranks);
    const auto size = static_cast<double>(ranks.size());
    double worst = 0;
    for (std::size_t index = 0; index < ranks.size(); ++index) {
        worst = std::max(worst, std::abs(ranks[index] - (static_cast<double>(index) + 0.5) / size));
    }
    return worst * std::sqrt(size) < 1.95;
}

} // namespace

class LatentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void openCoordinatesFollowTheirConditionalsOnEveryInstructionSet() {
        Random random(1);
        Records records(9001);
        std::ranges::generate(records, [&] {
            const double b = random.uniform() < 0.4 ? 0 : static_cast<double>(100 + random.below(200));
            return std::vector{static_cast<double>(1 + random.below(2)), b};
        });
        const Model model = modelOf(studyOf({"a", "b"}, records, "a >= 1\nb >= 0"), random);
        const Axis& a = model.space.axes[0];
        const Axis& b = model.space.axes[1];
        const Mixture mixture = manyComponents(model.prior, random);
        Latents latents(model, mixture.centre());
        latents.prepare(mixture);
        Points start(mixture.centre(), records.size());
        std::vector<std::uint16_t> labels;
        std::vector<double> point(3);
        for (std::size_t record = 0; record < records.size(); ++record) {
            model.space.encode(model.pool, record, point.data());
            std::ranges::replace_if(point, isGap, 0);
            start.write(record, point.data());
            latents.bound(record, records[record].data());
            labels.push_back(static_cast<std::uint16_t>(1 + random.below(components)));
        }
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            Points points = start;
            for (int round = 0; round < 60; ++round) {
                latents.draw(points, {0, points.size()}, labels.data(), Latents::Extent::All, random);
            }
            std::array<std::vector<double>, 3> ranks;
            for (std::size_t record = 0; record < records.size(); ++record) {
                points.read(record, point.data());
                const Normal& normal = mixture.normal(labels[record]);
                const std::vector<double>& values = records[record];
                ranks[0].push_back(rankOf(point, a.magnitude, normal,
                                          {std::log(values[0] - 0.5), std::log(values[0] + 0.5)}));
                ranks[1].push_back(rankOf(point, b.sign, normal, b.probitRange[signOf(values[1])]));
                if (values[1] == 0) {
                    ranks[2].push_back(rankOf(point, b.magnitude, normal, {}));
                } else {
                    QCOMPARE(point[b.magnitude], start.at(record, b.magnitude));
                }
            }
            QVERIFY(areUniform(ranks[0]));
            QVERIFY(areUniform(ranks[1]));
            QVERIFY(areUniform(ranks[2]));
        }
    }
};

SEMBLANCE_TEST(LatentsTest)
#include "latents_test.moc"
