#include "core/engine/engine.h"
#include "core/engine/method_comparison.h"
#include "core/engine/samples.h"
#include "core/release/release.h"
#include "tests/core/methods/mixed/fixtures.h"
#include "tests/support/populations.h"
#include "tests/support/test_registry.h"

namespace semblance::test {

/// Georeferenced data, from the method to the release.
class TwoFilesTest : public QObject {
    Q_OBJECT

    static Study residents(const QString& method, std::size_t records) {
        Study study = generateSample("residents", {.records = records}).study;
        study.plan.method = method;
        study.plan.seed = 1;
        return study;
    }

private Q_SLOTS:
    void defaultSettingsPassTheReview() {
        for (const QString& method : synthesizers) {
            Study study = residents(method, 6000);
            study.plan.settings.given["syntheses"] = 2;
            const QStringList failed = failedRules(execute(study));
            QVERIFY2(failed.isEmpty(), qPrintable(method + ": " + failed.join(", ")));
        }
    }

    void copiesInDisguiseFailIt() {
        Study study = residents("geomask", 3000);
        study.plan.settings.given = {{"inner", 10}, {"outer", 150}};
        const Run masked = execute(study);
        QVERIFY(failedRules(masked).contains("linkage"));
        QVERIFY(assess(masked, {}).risk.linkage.matches.pooled().share() > 0.8);
        study.plan.method = "meac";
        study.plan.settings.given = {{"max_conditions", 20}, {"bins", 1000}, {"syntheses", 1}};
        QVERIFY(failedRules(execute(study)).contains("closeness"));
    }

    void theTwoFilesAreApartAndUnlinked() {
        const Scratch scratch;
        const Review review{.policy = {.ledger = scratch.filePath("ledger.jsonl")}};
        const Study study = residents("cart", 2000);
        const Assessment assessment = assess(execute(study), {});
        const auto write = [&](const QString& real, const QStringList& without) {
            release(assessment, review, scratch.filePath("synthetic"), {},
                    OriginalRelease{scratch.filePath(real), without});
        };
        VERIFY_REFUSED(write("synthetic/../synthetic/real", {}), "separate folders");
        VERIFY_REFUSED(write("real", {"distrct"}), "Did you mean \"district\"?");
        QVERIFY(readLedger(review.policy.ledger).empty());
        write("real", {"District"});

        const Table real = readCsv(scratch.filePath("real/confidential_original.csv")).table;
        const Table expected = study.data.select(study.plan.columns.items);
        QCOMPARE(sortedLines(real), sortedLines(expected));
        QVERIFY(real != expected);
        for (const QString folder : {"real", "synthetic"}) {
            VERIFY_CONTAINS(scratch.get(folder + "/README.txt"), "controlled access");
            QVERIFY(!QFile::permissions(scratch.filePath(folder))
                         .testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        }
        QCOMPARE(readLedger(review.policy.ledger).at(0).originalFolder, scratch.filePath("real"));
    }

    void methodsAreComparedAsInThePapers() {
        const Study study = residents("cart", 2000);
        std::map<QString, MethodScores> scores;
        for (const Contender& contender : contendersFor(study, 1)) {
            scores[contender.key] = scoreMethod(study, contender);
            QCOMPARE(scores[contender.key].reason, QString());
        }
        // Gaps are in the synthetic files, and so must be in what they are compared with.
        QVERIFY(scores.at("cart").sPMse < 2);
        QVERIFY(scores.at("sample").sPMse > 3 * scores.at("cart").sPMse);
        QVERIFY(scores.at("geomask").uniqueness > 0.8 && scores.at("cart").uniqueness < 0.15);
        const Combinations& copy = scores.at("meac-unrestricted").combinations;
        QVERIFY(copy.criticalOriginal > 10 && copy.criticalUnchanged > 0.9 * copy.criticalOriginal);
    }
};

SEMBLANCE_TEST(TwoFilesTest)

} // namespace semblance::test

#include "two_files_test.moc"
