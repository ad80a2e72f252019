#include "core/base/process.h"
#include "core/engine/engine.h"
#include "core/engine/run_folder.h"
#include "core/engine/samples.h"
#include "core/release/release.h"
#include "core/release/review_report.h"
#include "tests/support/files.h"
#include "tests/support/populations.h"
#include "tests/support/test_registry.h"
#include <numeric>

namespace semblance::test {

class ReleaseTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    Review m_review;

    static Run sampleRun() {
        Study study = generateSample("furniture", {.records = 500}).study;
        study.plan.settings = {{{"imputations", 2}, {"syntheses", 2}, {"burn_in", 60}, {"thinning", 5}}};
        study.plan.seed = 987654321987;
        study.plan.secret = "a well-kept secret";
        return execute(study);
    }

    QString refusal(const Assessment& assessment, const Review& review,
                    const QString& folder = "public") const {
        return refusalOf([&] { release(assessment, review, m_scratch->filePath(folder)); });
    }

private Q_SLOTS:
    void init() { m_review = {.policy = {.ledger = m_scratch.emplace().filePath("state/ledger.jsonl")}}; }

    void leaksAreRefusedAndNothingIsWritten() {
        const Table original = firms(1, 1000, 9);
        const Table fresh = firms(2, 1000, 9);
        Table columnsShuffled;
        for (const Column& column : original.columns()) {
            columnsShuffled.set(column.take(shuffledRows(1000, columnsShuffled.columnCount())));
        }
        std::vector<Row> bySize = shuffledRows(1000, 1);
        std::ranges::sort(bySize, std::greater(),
                          [&](Row row) { return original.column("v1").numbers()[row]; });
        const auto largest = [&bySize](int count) {
            return std::vector(bySize.begin(), bySize.begin() + count);
        };
        const std::vector<std::pair<std::vector<Table>, QString>> leaks{
            {{original}, "exact copies"},
            {{original.take(shuffledRows(1000, 1))}, "exact copies"},
            {{columnsShuffled}, "most extreme real values"},
            {{withNoise(original, 0.01)}, "near copies"},
            {{fresh, firms(3, 1000, 9), withNoise(original, 0.05)}, "near copies"},
            {{withRowsOf(fresh, original, {largestRow(original)})}, "most extreme real values"},
            {{withRowsOf(fresh, original, {bySize[20], bySize[21], bySize[22]})}, "more detail than chance"},
            {{withRowsOf(fresh, withNoise(original, 0.01), largest(30))}, "a large unit has a near copy"}};
        for (const auto& [files, reason] : leaks) {
            VERIFY_CONTAINS(refusal(assess(runOf(original, files), {}), m_review), reason);
        }
        QCOMPARE(m_scratch->entries(), QStringList());
        QCOMPARE(failedRules(runOf(original, {fresh})), QStringList());
    }

    void categoriesAreJudgedAgainstChance() {
        const Table original = persons(1, 2000);
        QCOMPARE(failedRules(runOf(original, {persons(2, 2000), persons(3, 5000)})), QStringList());
        const QStringList failed = failedRules(runOf(original, {original.take(shuffledRows(2000, 1))}));
        QVERIFY(failed.contains("copies") && failed.contains("uniqueness") && failed.contains("attribution"));
        // With few kinds of record, a copy shows only in their counts.
        for (const int items : {2, 4}) {
            QCOMPARE(failedRules(runOf(persons(1, 300, items), {persons(1, 300, items)})).value(0), "copies");
        }
        QCOMPARE(failedRules(runOf(persons(1, 2000, 2), {persons(2, 2000, 2)})), QStringList());
    }

    void whatCannotBeMeasuredFails() {
        VERIFY_CONTAINS(refusal(assess(runOf(firms(1, 2), {firms(2, 50)}), {}), m_review),
                        "cannot be measured");
        VERIFY_CONTAINS(refusal(assess(runOf(firms(1, 50), {firms(2, 0)}), {}), m_review), "no records");
    }

    void aReleasedFolderHoldsNothingConfidential() {
        const Run run = sampleRun();
        m_review.policy.sensitivity.dominantPercent = 83.21;
        release(assess(run, m_review.policy.sensitivity), m_review, m_scratch->filePath("public"));
        QCOMPARE(m_scratch->entries("public"),
                 QStringList({"README.txt", "SHA256SUMS", "codebook.csv", "synthetic_1_1.csv",
                              "synthetic_1_2.csv", "synthetic_2_1.csv", "synthetic_2_2.csv"}));
        QString all;
        for (const QString& name : m_scratch->entries("public")) {
            const QString sum = sha256(m_scratch->get("public/" + name)) + "  " + name;
            QVERIFY(name == "SHA256SUMS" || m_scratch->get("public/SHA256SUMS").contains(sum.toUtf8()));
            all += m_scratch->get("public/" + name);
        }
        for (const char* secret : {"987654321987", "well-kept", "83.21", "<=", "seed", "percent"}) {
            QVERIFY2(!all.contains(secret), secret);
        }
        const Column& ids = run.study.data.column(run.study.plan.columns.id.at(0));
        for (Row row = 0; row < ids.size(); ++row) {
            QVERIFY(!all.contains(ids.textAt(row)));
        }
        for (const QString& name : m_scratch->entries("public").mid(3)) {
            const Table file = tableOfCsv(m_scratch->get("public/" + name));
            for (const Column& column : file.columns()) {
                for (const Table& original : {run.study.data, run.output.imputed[0]}) {
                    const std::span<const double> values = original.column(column.name()).numbers();
                    const double most = std::accumulate(values.begin(), values.end(), 0.0,
                                                        [](double a, double b) { return std::fmax(a, b); });
                    QCOMPARE(std::ranges::count(column.numbers(), most), 0);
                }
            }
        }
    }

    void aSignOffLapsesWithOneByteThePolicyOrAnOverride() {
        const Run run = sampleRun();
        writeRun(run, m_scratch->filePath("run"));
        const auto reread = [&] { return assessFolder(m_scratch->filePath("run"), {}); };
        const Assessment assessment = reread();
        QCOMPARE(assessment.digest, assess(run, {}).digest);
        QCOMPARE(assessment.run.output.protectedPercent, run.output.protectedPercent);
        const Review signedOff = withSignOff(m_review, assessment, judge(assessment, m_review, {}));
        QCOMPARE(signedOff.signOff->account, userName());
        QCOMPARE(parseReview(formatReview(signedOff), "review"), signedOff);
        QVERIFY(judge(assessment, signedOff, {}).isSignedOff);
        Review changed = signedOff;
        changed.policy.off = {"copies"};
        VERIFY_CONTAINS(refusal(assessment, changed), "is void");
        changed = signedOff;
        changed.overrides.push_back({"copies", "none"});
        VERIFY_CONTAINS(refusal(assessment, changed), "is void");

        QByteArray bytes = m_scratch->get("run/synthetic/synthetic_2_1.csv");
        char& digit = bytes[bytes.size() - 2];
        digit = digit == '1' ? '2' : '1';
        m_scratch->put("run/synthetic/synthetic_2_1.csv", bytes);
        VERIFY_CONTAINS(refusal(reread(), signedOff), "is void");
        QCOMPARE(reread().run.output.protectedPercent, 0);
    }

    void aPolicyMayDemandAnotherReviewer() {
        m_review.policy.signOff = Policy::Reviewer::Other;
        Assessment assessment = assess(runOf(firms(1, 300), {firms(2, 300)}), {});
        assessment.run.author = userName();
        VERIFY_CONTAINS(refusal(assessment, m_review), "other than the author");
        VERIFY_REFUSED(withSignOff(m_review, assessment, judge(assessment, m_review, {})), "someone else");
        assessment.run.author += "2";
        release(assessment, withSignOff(m_review, assessment, judge(assessment, m_review, {})),
                m_scratch->filePath("public"));
        QCOMPARE(readLedger(m_review.policy.ledger).at(0).signedBy, userName());
    }

    void anOverrideIsOnRecordAndForTheseFilesAlone() {
        const auto inTowns = [](Table table) {
            table.set(Column::fromTexts("<script>", QStringList(299, "=1+1") + QStringList{"<b>alone"}));
            return table;
        };
        const auto assessed = [&](std::uint64_t seed) {
            return assess(runOf(inTowns(firms(1, 300)), {inTowns(firms(seed, 300))}, {.cells = {"<script>"}}),
                          {});
        };
        const Assessment assessment = assessed(2);
        const Judgement judgement = judge(assessment, m_review, {});
        VERIFY_REFUSED(withSignOff(m_review, assessment, judgement), "kept values");
        VERIFY_REFUSED(withOverride(m_review, assessment, judgement, "kept_values", " "), "needs a reason");
        VERIFY_REFUSED(withOverride(m_review, assessment, judgement, "copies", "why"), "does not fail");
        Review review = withOverride(m_review, assessment, judgement, "kept_values", "<i>In the register");
        VERIFY_CONTAINS(refusal(assessed(3), review), "fewer than 3 companies");
        const Judgement allowed = release(assessment, review, m_scratch->filePath("public"));
        QCOMPARE(readLedger(review.policy.ledger).at(0).overrides,
                 QStringList{"kept_values: <i>In the register"});

        const QString html =
            reviewReport(assessment, measureUtility(assessment.files), review, allowed).html();
        QVERIFY(html.contains("&lt;script&gt;") && !html.contains("<script") && !html.contains("<b>") &&
                !html.contains("<i>"));
        const QByteArray file = m_scratch->get("public/synthetic_1_1.csv");
        QCOMPARE(file.count("'=1+1"), 299);
        QVERIFY2(!file.endsWith("alone\n"), "the order of the original is gone");
        review.policy.overrides = false;
        VERIFY_CONTAINS(refusal(assessment, review, "other"), "fewer than 3 companies");
    }

    void theLedgerCountsOtherReleasesOfTheSameData() {
        m_review.policy.mostReleases = 1;
        const Table original = firms(1, 300);
        const Assessment first = assess(runOf(original, {firms(2, 300)}), {});
        release(first, m_review, m_scratch->filePath("a"));
        release(first, m_review, m_scratch->filePath("b"));
        VERIFY_CONTAINS(refusal(first, m_review, "a"), "already exists");
        VERIFY_CONTAINS(
            refusal(assess(runOf(original.take(shuffledRows(300, 1)), {firms(3, 300)}), {}), m_review),
            "Other releases of this data in the ledger: 1");
        release(assess(runOf(firms(4, 300), {firms(3, 300)}), {}), m_review, m_scratch->filePath("c"));
        QCOMPARE(readLedger(m_review.policy.ledger).size(), 3U);

        m_scratch->put("state/ledger.jsonl", m_scratch->get("state/ledger.jsonl") + "{\"ti");
        VERIFY_CONTAINS(refusal(first, m_review), "Line 4 of the ledger");
        m_review.policy.ledger = m_scratch->filePath("a/README.txt/ledger");
        VERIFY_CONTAINS(refusal(first, m_review), "Cannot write the ledger");
        QCOMPARE(m_scratch->entries(), QStringList({"a", "b", "c", "state"}));
    }

    void aPolicyIsReadStrictly() {
        const Policy policy =
            parsePolicy("name = 'Ours'\nledger = '../l'\nsign_off = 'other'\noff = ['location']\n"
                        "[sensitivity]\npercent = 12.3\n[tolerance]\nfactor = 1.1",
                        "/agency/rules/policy.toml");
        QCOMPARE(policy.ledger, "/agency/l");
        QCOMPARE(policy.sensitivity.percent, 12.3);
        QCOMPARE(parsePolicy(formatPolicy(policy), "elsewhere"), policy);
        VERIFY_CONTAINS(formatPolicy({}), "least_log_distance = 0.05\n");
        QCOMPARE(parsePolicy("", "empty"), Policy());
        VERIFY_REFUSED(parsePolicy("\nsignoff = 'other'", "p.toml"),
                       "line 2: the key \"signoff\" is unknown. Did you mean");
        VERIFY_REFUSED(parsePolicy("off = ['sign_off']", "p.toml"), "must be one of");
    }
};

SEMBLANCE_TEST(ReleaseTest)

} // namespace semblance::test

#include "release_test.moc"
