#include "core/stats/random.h"
#include "core/stats/sparse_models.h"
#include "core/stats/split_search.h"
#include "tests/support/test_registry.h"

#include <QTest>
#include <rapidcheck.h>

#include <numbers>
#include <numeric>

namespace semblance::test {

class ModelsTest : public QObject {
    Q_OBJECT

    /// The entropy of some classes, times their number.
    static double disorder(const std::vector<double>& classes) {
        double sum = 0;
        for (const double each : classes) {
            sum -= std::log(double(std::ranges::count(classes, each)) / double(classes.size()));
        }
        return sum;
    }

    static std::vector<std::uint32_t> upTo(std::size_t count) {
        std::vector<std::uint32_t> records(count);
        std::iota(records.begin(), records.end(), 0U);
        return records;
    }

private Q_SLOTS:
    void theBestCutIsThatOfEnumeration() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            std::vector<double> classes(10 + random.below(60));
            std::ranges::generate(classes, [&] { return double(random.below(5)); });
            std::ranges::sort(classes);
            std::vector<Feature> features{{std::vector<std::uint32_t>(classes.size()), 130}};
            std::ranges::generate(features[0].bins, [&] { return std::uint32_t(random.below(130)); });
            double best = 0;
            for (std::uint32_t cut = 0; cut < 130; ++cut) {
                std::array<std::vector<double>, 2> sides;
                for (std::size_t record = 0; record < classes.size(); ++record) {
                    sides.at(features[0].bins[record] <= cut ? 0 : 1).push_back(classes[record]);
                }
                if (std::min(sides[0].size(), sides[1].size()) >= 3) {
                    best = std::max(best, disorder(classes) - disorder(sides[0]) - disorder(sides[1]));
                }
            }
            const std::vector<std::uint32_t> records = upTo(classes.size());
            SplitSearch search(features, true, 3);
            search.open(records, classes);
            SplitSearch::Split split;
            search.findSplit(features[0], split);
            RC_ASSERT(std::abs(split.gain - best) < 1e-9);
        }));
    }

    void theTestIsPearsonsOnATable() {
        // The table 10 20 / 20 10 / 15 15 has a chi-squared of 20 / 3, on 2 degrees of freedom.
        std::vector<double> classes;
        std::vector<Feature> features{{{}, 2, false}, {{}, 2, true}};
        for (const auto& [each, bin, count] :
             {std::array{0, 0, 10}, {0, 1, 20}, {1, 0, 20}, {1, 1, 10}, {2, 0, 15}, {2, 1, 15}}) {
            classes.insert(classes.end(), count, each);
            features[0].bins.insert(features[0].bins.end(), count, bin);
        }
        features[1].bins = features[0].bins;
        const std::vector<std::uint32_t> records = upTo(90);
        SplitSearch search(features, true, 5);
        search.open(records, classes);
        for (const Feature& feature : features) {
            QCOMPARE(search.test(feature).statistic, 20.0 / 3 * 89 / 90);
            QCOMPARE(search.test(feature).freedom, 2.0);
        }
    }

    void aTestedTreeSplitsNoiseAtItsLevel() {
        Random random(1);
        int splits = 0;
        for (int trial = 0; trial < 2000; ++trial) {
            std::vector<Feature> features{{{}, 6, false}, {{}, 50, true}};
            std::vector<double> values;
            for (int record = 0; record < 150; ++record) {
                values.push_back(random.normal());
                std::ranges::for_each(
                    features, [&](Feature& each) { each.bins.push_back(random.below(each.binCount)); });
            }
            splits +=
                Tree::regress(features, values, {.complexity = 0, .significance = 0.05}).leaves().size() > 1
                    ? 1
                    : 0;
        }
        QVERIFY2(splits > 70 && splits < 130, qPrintable(QString::number(splits)));
    }

    void aLargeTreeFindsEachRecordInItsOwnLeaf() {
        Random random(1);
        std::vector<Feature> features{{{}, 200, true}, {{}, 70, false}};
        std::vector<double> values;
        for (int record = 0; record < 100'000; ++record) {
            std::ranges::for_each(features,
                                  [&](Feature& each) { each.bins.push_back(random.below(each.binCount)); });
            values.push_back(features[0].bins.back() * (features[1].bins.back() % 9) + random.normal());
        }
        const std::vector evidence{1.0, 1.0};
        const Tree tree = Tree::regress(features, values, {.complexity = 0, .evidence = evidence});
        QVERIFY(tree.leaves().size() > 1000);
        for (const std::span<const std::uint32_t> leaf : tree.leaves()) {
            QVERIFY(std::ranges::all_of(leaf, [&](std::uint32_t record) {
                return tree.leafOf(features, record).data() == leaf.data();
            }));
        }
    }

    void aSaturatedMultinomialGivesTheShares() {
        const std::array<std::array<int, 3>, 2> counts{{{100, 300, 600}, {500, 450, 50}}};
        SparseDesign design{3, 1};
        std::vector<std::uint32_t> classes;
        for (const std::uint32_t group : {0, 1}) {
            for (const std::uint32_t each : {0, 1, 2}) {
                design.terms.push_back({1 + group, 1});
                design.weights.push_back(counts.at(group).at(each));
                classes.push_back(each);
            }
        }
        const ClassModel model = fitMultinomial(design, classes, 3);
        QVERIFY(model.converged);
        std::vector<double> shares;
        for (std::size_t record = 0; record < design.size(); ++record) {
            model.predict(design.row(record), shares);
            QVERIFY(std::abs(shares[classes[record]] - design.weights[record] / 1000) < 1e-3);
        }
    }

    void orderedAndLinearModelsFindTheirCoefficients() {
        Random random(1);
        SparseDesign design{2, 1, {}, std::vector(40'000, 1.0)};
        std::vector<std::uint32_t> classes;
        std::vector<double> latents;
        while (classes.size() < design.size()) {
            design.terms.push_back({1, float(random.normal())});
            const double uniform = random.uniform();
            latents.push_back(1.5 * design.terms.back().value + std::log(uniform / (1 - uniform)));
            classes.push_back(std::uint32_t(latents.back() > -1) + std::uint32_t(latents.back() > 2));
        }
        const ClassModel ordered = fitOrdered(design, classes, 3);
        QVERIFY(std::abs(ordered.coefficients[1] - 1.5) < 0.04);
        QVERIFY(std::abs(ordered.cuts[0] + 1) < 0.04 && std::abs(ordered.cuts[1] - 2) < 0.05);
        const LinearModel linear = fitRidge(design, latents);
        QVERIFY(std::abs(linear.coefficients[1] - 1.5) < 0.03);
        QVERIFY(std::abs(linear.deviation - std::numbers::pi / std::numbers::sqrt3) < 0.03);
    }
};

SEMBLANCE_TEST(ModelsTest)

} // namespace semblance::test

#include "models_test.moc"
