#include "core/methods/edit_synthesis/swarm.h"

#include "tests/core/methods/one_model.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <map>

using namespace semblance;
using namespace semblance::edit_synthesis;
using namespace semblance::test;

namespace {

// The case to enumerate. The grid has both coarse and fine values, two or three values of b meet a total, the
// particles do not see the last rule, and c stays out of the block.
const char* const rules =
    "t == a + 0.4 * b\n20 <= a <= 70\n20 <= b <= 70\nb <= 2 * a\nif (a > 50) b <= 60\nc >= 1\n";
enum Item : std::uint8_t { A, B, C, Total };

/// Each of log a, log b and log c is its mean plus `shared` times one standard normal and `own` times
/// another.
struct Component {
    std::array<double, 3> mean;
    double shared;
    double own;

    Normal normal() const {
        const double variance = shared * shared + own * own;
        const double first = shared * shared / std::sqrt(variance);
        const double second = std::sqrt(variance - first * first);
        const double third = (shared * shared - first * first) / second;
        return Normal{.mean = {mean.begin(), mean.end()},
                      .root = {std::sqrt(variance), 0, 0, first, second, 0, first, third,
                               std::sqrt(second * second - third * third)}}
            .completed();
    }

    /// Of the cell of a and b, by the midpoint rule, and up to a constant.
    double mass(int a, int b, double c) const {
        const double along = own * own + 3 * shared * shared;
        double sum = 0;
        for (const double nearA : {a - 0.25, a + 0.25}) {
            for (const double nearB : {b - 0.25, b + 0.25}) {
                const double x = std::log(nearA) - mean[A];
                const double y = std::log(nearB) - mean[B];
                const double z = std::log(c) - mean[C];
                const double form = x * x + y * y + z * z - std::pow(shared * (x + y + z), 2) / along;
                sum += std::exp(-form / (2 * own * own)) / (nearA * nearB);
            }
        }
        return sum / (own * own * std::sqrt(along));
    }
};
const std::array components{Component{{3.5, 3.6, 4.5}, 0.2, 0.2}, Component{{4, 3.8, 4.8}, 0.3, 0.15}};

/// The joint distribution of the component and of which reports are right, and those of a and of b.
class Margins {
public:
    void add(const double* values, const double* reported, std::size_t component, double mass) {
        int pattern = static_cast<int>(component);
        for (const int item : {A, B, Total}) {
            pattern = 2 * pattern + (values[item] == reported[item] ? 1 : 0);
        }
        m_masses[0][pattern] += mass;
        m_masses[1][static_cast<int>(values[A])] += mass;
        m_masses[2][static_cast<int>(values[B])] += mass;
        m_total += mass;
    }

    /// The largest total variation distance.
    double distanceFrom(const Margins& exact) const {
        double worst = 0;
        for (std::size_t margin = 0; margin < m_masses.size(); ++margin) {
            double shared = 0;
            for (const auto& [key, mass] : m_masses.at(margin)) {
                const auto found = exact.m_masses.at(margin).find(key);
                shared += found == exact.m_masses.at(margin).end()
                              ? 0
                              : std::min(mass / m_total, found->second / exact.m_total);
            }
            worst = std::max(worst, 1 - shared);
        }
        return worst;
    }

private:
    std::array<std::map<int, double>, 3> m_masses;
    double m_total = 0;
};

Margins exactPosterior(const Setting& setting) {
    const Region::Derivation& total = setting.region->derivations().front();
    Margins exact;
    for (int a = 20; a <= 70; ++a) {
        for (int b = 20; b <= std::min(2 * a, a > 50 ? 60 : 70); ++b) {
            const std::array<double, 4> values{double(a), double(b), setting.reported[C],
                                               std::rint(a + 0.4 * b)};
            const double likelihood = setting.likelihoodOf(A, a, Unit()) *
                                      setting.likelihoodOf(B, b, Unit()) *
                                      setting.likelihoodOf(total, values.data());
            for (std::size_t component = 0; component < components.size(); ++component) {
                exact.add(values.data(), setting.reported, component,
                          likelihood * components.at(component).mass(a, b, values[C]));
            }
        }
    }
    return exact;
}

} // namespace

class SwarmTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesTheEnumeratedPosterior_data() {
        QTest::addColumn<std::vector<double>>("reported");
        QTest::newRow("a broken balance") << std::vector<double>{45, 25, 100, 63};
        QTest::newRow("two wrong parts") << std::vector<double>{3, 900, 100, 58};
        QTest::newRow("a slipped decimal") << std::vector<double>{400, 44, 100, 70};
        QTest::newRow("a total of wrong parts") << std::vector<double>{24, 65, 100, 50};
        QTest::newRow("a gap and a zero") << std::vector<double>{gap, 0, 100, 61};
    }

    void matchesTheEnumeratedPosterior() {
        QFETCH(std::vector<double>, reported);
        Records records;
        for (int index = 0; index < 20; ++index) {
            records.push_back(
                {30.0 + index, 30.0 + 5 * (index % 3), 90.0 + index, 42.0 + index + 2 * (index % 3)});
        }
        records.push_back(reported);
        Study study = studyOf({"a", "b", "c", "t"}, records, rules);
        study.plan.columns.money = QStringList();
        study.plan.reliability = {{"a", 0.5}, {"b", 0.5}, {"t", 0.6}};
        Random random(1);
        Model model = modelOf(study, random);
        QCOMPARE(model.space.dimension, 3U);
        const Report& report = model.pool.reports.front();
        const ErrorModel errors(model.pool);
        const Setting setting{&model.pool.regionOf(report.record), &errors, &report, report.values.data(), 0};

        std::vector<double> values{40, 40, reported[C], 56};
        std::vector<double> point{std::log(40), std::log(40), std::log(reported[C])};
        const std::array normals{components[0].normal(), components[1].normal()};
        std::size_t component = 0;
        std::array<int, 2> block{A, B};
        Swarm swarm(model.space);
        Margins visits;
        for (int step = 0; step < 800000; ++step) {
            random.shuffle(block);
            const std::size_t other = random.below(normals.size());
            const Swarm::Outcome outcome =
                swarm.move(setting, block, normals.at(component), normals.at(other),
                           {values.data(), point.data()}, random);
            component = outcome == Swarm::Outcome::InOther ? other : component;
            visits.add(values.data(), setting.reported, component, 1);
        }
        const double distance = visits.distanceFrom(exactPosterior(setting));
        qInfo("total variation distance %.4f", distance);
        QVERIFY(distance < 0.015);
    }
};

SEMBLANCE_TEST(SwarmTest)
#include "swarm_test.moc"
