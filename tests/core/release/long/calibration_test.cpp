#include "core/base/parallel.h"
#include "tests/support/populations.h"
#include "tests/support/test_registry.h"

#include <QTest>
#include <ranges>

namespace semblance::test {

/// How often the default policy refuses fresh samples, and lets leaks pass.
class CalibrationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void freshSamplesPassAndLeaksFail_data() {
        QTest::addColumn<int>("records");
        QTest::addColumn<int>("items"); // below zero: categories
        QTest::addColumn<int>("files");
        for (const auto& [records, items, files] : std::initializer_list<std::array<int, 3>>{{60, 6, 1},
                                                                                             {500, 2, 1},
                                                                                             {500, 4, 10},
                                                                                             {2000, 3, 1},
                                                                                             {2000, 12, 5},
                                                                                             {300, -4, 1},
                                                                                             {3000, -7, 5}}) {
            QTest::addRow("%d records, %d items, %d files", records, items, files)
                << records << items << files;
        }
    }

    /// SEMBLANCE_REPLICATES sets how many originals are drawn.
    void freshSamplesPassAndLeaksFail() {
        QFETCH(int, records);
        QFETCH(int, items);
        QFETCH(int, files);
        const int wanted = qEnvironmentVariableIntValue("SEMBLANCE_REPLICATES");
        const auto draw = [&](std::uint64_t seed) {
            return items > 0 ? firms(seed, records, items) : persons(seed, records, -items);
        };
        std::vector<QStringList> events(wanted > 0 ? wanted : 200);
        parallelFor(events.size(), [&](std::size_t seed) {
            const Table original = draw(1000 * seed);
            std::vector<Table> fresh;
            while (std::ssize(fresh) < files) {
                fresh.push_back(draw(1000 * seed + 1 + fresh.size()));
            }
            events[seed] = failedRules(runOf(original, fresh));
            std::map<QString, Table> leaks{{"missed copy", original.take(shuffledRows(records, seed))}};
            if (items > 0) {
                leaks["missed noise"] = withNoise(original, 0.01, seed);
                leaks["missed largest"] = withRowsOf(fresh[0], original, {largestRow(original)});
            }
            for (const auto& [name, leak] : leaks) {
                events[seed] << (failedRules(runOf(original, {leak})).isEmpty() ? QStringList{name}
                                                                                : QStringList());
            }
        });
        std::map<QString, int> counts;
        for (const QString& event : events | std::views::join) {
            ++counts[event];
        }
        bool sound = true;
        for (const auto& [event, count] : counts) {
            qInfo("%s: %d of %zu", qPrintable(event), count, events.size());
            // Two small whole numbers often match by chance.
            const std::map<QString, double> limits{{"largest_company", 0.1},
                                                   {"missed largest", items == 2 ? 0.2 : 0.03},
                                                   {"missed copy", 0},
                                                   {"missed noise", 0}};
            const double most = limits.contains(event) ? limits.at(event) : 0.02;
            sound = sound && count <= std::ceil(most * double(events.size()));
        }
        QVERIFY(sound);
    }
};

SEMBLANCE_TEST(CalibrationTest)

} // namespace semblance::test

#include "calibration_test.moc"
