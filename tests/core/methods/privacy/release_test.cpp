#include "core/engine/run_folder.h"
#include "core/project/project_store.h"
#include "core/release/privacy_rules.h"
#include "core/release/release.h"
#include "tests/core/methods/privacy/fixtures.h"

#include <QJsonObject>

#include <ranges>

namespace semblance::test {

class PrivateReleaseTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    Review m_review;

    static Study state(double mu) {
        Study study = generateSample("establishments", {.records = 200}).study;
        study.plan.settings.given["mu"] = mu;
        return study;
    }

    static Study region(double epsilon) {
        Study study = generateSample("commuters", {.records = 900}).study;
        study.plan.settings.given["epsilon"] = epsilon;
        return study;
    }

    Assessment trial(const Study& study) const {
        const Run run = execute(study);
        recordTrial(run, m_review.policy);
        return assess(run, {});
    }

    void publish(const Assessment& assessment) const {
        release(assessment, m_review,
                m_scratch->filePath(QString("public%1").arg(m_scratch->entries().size())));
    }

private Q_SLOTS:
    void init() {
        qputenv("XDG_STATE_HOME", m_scratch.emplace().filePath("state").toUtf8());
        m_review = {};
    }

    void muAddsInSquaresOverReleases() {
        const Assessment first = trial(state(1.2));
        VERIFY_REFUSED(release(first, m_review, m_scratch->filePath("half"), {}, OriginalRelease{}),
                       "void the guarantee");
        publish(first);
        publish(first);
        publish(trial(state(0.9)));
        QCOMPARE(readLedger(ledgerPath({})).back().mu, 0.9);
        Study corrected = state(0.1);
        corrected.data.set(corrected.data.column("month1").renamed("month2"));
        VERIFY_REFUSED(publish(trial(corrected)), "makes 1.503. The policy allows 1.5");
    }

    void epsilonAddsOverYearsAndReleases() {
        publish(trial(region(3)));
        VERIFY_REFUSED(publish(trial(region(1.5))),
                       "spend 4.5, which with earlier releases of this data makes 13.5");
        Study hidden = region(1);
        hidden.plan.columns.publicColumns = {"age"};
        VERIFY_REFUSED(publish(trial(hidden)), "does not cover work");
    }

    void tooLittleProtectionIsRefused() {
        Study study = state(1);
        study.plan.settings.byColumn["distance"]["month1"] = 0.2;
        VERIFY_REFUSED(publish(trial(study)), "The distance of \"month1\" is 0.2");
        m_review.policy = parsePolicy("[privacy]\nreference_sizes = { month1 = 30000 }\n", "policy.toml");
        QVERIFY(parsePolicy(formatPolicy(m_review.policy), "policy.toml") == m_review.policy);
        VERIFY_REFUSED(publish(trial(state(1))), "\"month1\" is protected by 0.6%");
        study.plan.settings.given["neighbor"] = double(Neighbor::Log);
        std::ranges::fill(study.plan.settings.byColumn["distance"] | std::views::values, 0.1);
        publish(trial(study));
    }

    void onlyTheFirstRunWithASecretNoiseIsReleased() {
        Study seeded = state(1);
        seeded.plan.seed = 1;
        const Assessment lesson = trial(seeded);
        m_review.policy.off = {secretNoiseKey};
        VERIFY_REFUSED(publish(lesson), "Run again without a seed");
        VERIFY_REFUSED(withOverride(m_review, lesson, judge(lesson, m_review, {}), secretNoiseKey, "why not"),
                       "cannot be overridden");
        const Assessment first = trial(state(1));
        m_review.policy.ledger = m_scratch->filePath("shared.jsonl");
        VERIFY_REFUSED(publish(trial(state(1))), "Only that first run");
        publish(first);
    }

    void theVerdictDoesNotDependOnTheNoise() {
        Run run = execute(state(1));
        const QJsonObject verdict = judgementJson(judge(assess(run, {}), m_review, {}));
        QVERIFY(verdict["releasable"].toBool());
        run.output.synthetic[0].table = run.study.data.select(run.output.synthetic[0].table.names());
        QCOMPARE(judgementJson(judge(assess(run, {}), m_review, {})), verdict);
    }

    void aProjectKeepsTheGuaranteeAndTheTables() {
        const Run run = execute(state(1));
        ProjectStore::create(m_scratch->filePath("work.semblance"))->putRun(1, "Run 1", run, "Run");
        const Output stored = ProjectStore::open(m_scratch->filePath("work.semblance"))->run(1).output;
        QVERIFY(stored.privacy == run.output.privacy);
        const auto contents = [](const ExtraTable& extra) {
            return std::tie(extra.name, extra.releasable, extra.table);
        };
        QVERIFY(std::ranges::equal(stored.tables, run.output.tables, {}, contents, contents));
    }

    void aFolderReleasesOnlyWhatTheGuaranteeCovers() {
        for (const Study& study : {state(1), region(4)}) {
            init();
            const Run run = trial(study).run;
            const auto assessed = [&] { return assessFolder(m_scratch->filePath("run"), {}); };
            writeRun(run, m_scratch->filePath("run"));
            QVERIFY(assessed().run.output.privacy == run.output.privacy);
            QVERIFY(std::ranges::none_of(judge(assessed(), m_review, {}).findings, [](const Finding& each) {
                return each.ruling.outcome == Outcome::Caution;
            }));
            release(assessed(), m_review, m_scratch->filePath("public"));
            const QStringList tables = run.output.privacy->mu > 0
                                           ? QStringList{"small_areas.csv"}
                                           : QStringList{"flows_1_tract.csv", "flows_2_county.csv"};
            QCOMPARE(m_scratch->entries("public"), QStringList({"README.txt", "SHA256SUMS", "codebook.csv"}) +
                                                       tables + QStringList{"synthetic_1_1.csv"});
            QCOMPARE(m_scratch->get("public/" + tables[0]), m_scratch->get("run/tables/" + tables[0]));
            VERIFY_CONTAINS(m_scratch->get("public/README.txt"), describe(*run.output.privacy));

            // Other values in the files have no guarantee.
            m_scratch->put("run/synthetic/synthetic_1_1.csv",
                           csvOf(study.data.select(run.output.synthetic[0].table.names())));
            QVERIFY(!assessed().run.output.privacy && !judge(assessed(), m_review, {}).allowsRelease());
        }
    }
};

SEMBLANCE_TEST(PrivateReleaseTest)

} // namespace semblance::test

#include "release_test.moc"
