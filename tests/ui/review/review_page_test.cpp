#include "core/base/process.h"
#include "core/release/review_report.h"
#include "tests/support/files.h"
#include "tests/support/populations.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "ui/compare/compare_page.h"
#include "ui/compare/runs_view.h"
#include "ui/review/review_page.h"
#include "ui/shell/project_commands.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_view.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace semblance::test {

class ReviewPageTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    std::optional<MainWindow> m_window;
    Table m_original = firms(1, 400);

    void awaitVerdict(const QString& part) {
        await(
            [&] {
                return !shown<ReviewPage>(*m_window, nullptr)->isBusy() &&
                       shown<Banner>(*m_window, "verdict")->text().contains(part);
            },
            qPrintable(part));
        watchModels(*m_window);
    }

    void awaitMessage(const QString& part) {
        await([&] { return shown<Banner>(*m_window, "message")->text().contains(part); }, qPrintable(part));
    }

    void openFile(const Table& table) {
        const std::size_t before = m_window->workspace().runs().size();
        whenAskedForFile(m_scratch->put(QString("other%1.csv").arg(before), csvOf(table)));
        click(*m_window, "openFiles");
        await([&] { return m_window->workspace().runs().size() > before; }, "the files");
    }

    void openProject(const QString& name) {
        m_window.emplace().show();
        m_window->commands().openFile(m_scratch->filePath(name));
        settle(*m_window);
    }

    void chooseRule(const QString& title) {
        auto* rules = shown<QTreeWidget>(*m_window, "rules");
        clickCell(rules, rules->indexOfTopLevelItem(rules->findItems(title, Qt::MatchExactly).at(0)), 0);
    }

    void loadPolicy(const QByteArray& text) {
        whenOffered("Load");
        whenAskedForFile(m_scratch->put("policy.toml", text));
        click(*m_window, "policy");
        await([&] { return shown(*m_window, "policy")->text() == "Ours"; }, "the policy");
    }

private Q_SLOTS:
    void init() {
        qputenv("XDG_STATE_HOME", m_scratch.emplace().filePath("state").toUtf8());
        m_window.emplace().show();
        m_window->workspace().startProject(m_scratch->filePath("p.semblance"), runOf(m_original, {}).study);
        settle(*m_window);
        m_window->showPage(Page::Review);
    }

    void cleanup() { m_window.reset(); }

    void aLeakIsShownAndOnlyAnOverrideReleasesIt() {
        const Table leak = withRowsOf(firms(2, 400), m_original, {largestRow(m_original)});
        openFile(leak);
        awaitVerdict("may not be released");
        QVERIFY(!shown(*m_window, "release")->isEnabled() && !shown(*m_window, "signOff")->isEnabled());
        chooseRule("Extreme values");
        VERIFY_CONTAINS(shown<QLabel>(*m_window, "lesson")->text(),
                        QString("Record %1 ").arg(largestRow(m_original) + 1));
        const Table records = shown<TableView>(*m_window, "records")->contents();
        QVERIFY(std::ranges::equal(records.columns().at(1).numbers(), records.column("Synthetic").numbers()));

        for (const Finding& finding : judge(assess(runOf(m_original, {leak}), {}), {}, {}).failures()) {
            chooseRule(finding.title);
            QCOMPARE(shown<QLabel>(*m_window, "reason")->text(), finding.ruling.reason);
            when<QDialog>([](QDialog& dialog) {
                QVERIFY(!shown(dialog, "accept")->isEnabled());
                QTest::keyClicks(shown<QPlainTextEdit>(dialog, "reason"), "The firm agreed");
                click(dialog, "accept");
            });
            click(*m_window, "override");
            shown(*m_window, "withdraw");
        }
        awaitVerdict("a reviewer overrode");
        QTest::keyClicks(shown<QPlainTextEdit>(*m_window, "notes"), "<b>Seen");
        whenAsked("Sign Off");
        click(*m_window, "signOff");

        openProject("p.semblance");
        awaitVerdict("a reviewer overrode");
        QCOMPARE(shown<QPlainTextEdit>(*m_window, "notes")->toPlainText(), "<b>Seen");
        whenAskedForFile(m_scratch->filePath("public"));
        click(*m_window, "release");
        awaitMessage("may be published");
        QCOMPARE(tableOfCsv(m_scratch->get("public/synthetic_1_1.csv")).rowCount(), 400U);
        QCOMPARE(readLedger(ledgerPath({})).at(0).signedBy, userName());

        click(*m_window, "withdraw");
        awaitVerdict("may not be released");
        chooseRule("Sign-off");
        VERIFY_CONTAINS(shown<QLabel>(*m_window, "reason")->text(), "is void");
    }

    void windowReportAndBundleAgreeUnderAnotherPolicy() {
        openFile(firms(2, 400));
        awaitVerdict("may be released");
        const QByteArray policy =
            "name = 'Ours'\nsign_off = 'other'\n[sensitivity]\npercent = 5\n[tolerance]\nfactor = 1";
        loadPolicy(policy);
        awaitVerdict("until they are signed off");
        whenAsked("Sign Off");
        click(*m_window, "signOff");
        awaitMessage("someone else");
        for (const char* name : {"report.html", "report.pdf"}) {
            whenAskedForFile(m_scratch->filePath(name));
            click(*m_window, "report");
            awaitMessage(name);
        }
        QVERIFY(m_scratch->get("report.pdf").startsWith("%PDF"));
        whenAskedForFile(m_scratch->filePath("bundle"));
        click(*m_window, "send");
        awaitMessage("bundle.semblance");
        openFile(m_original);
        awaitVerdict("copied records");
        QCOMPARE(shown(*m_window, "policy")->text(), "Ours");

        m_window->showPage(Page::Compare);
        auto* plot = shown<ComparePage>(*m_window, nullptr)
                         ->showTab(ComparePage::Tab::Runs)
                         ->findChild<RiskUtilityPlot*>();
        await([plot] { return plot->points().size() == 2; }, "both runs");
        QVERIFY(!plot->points()[0].refused && plot->points()[0].riskPercent < 10);
        QVERIFY(plot->points()[1].refused && plot->points()[1].riskPercent == 100);

        openProject("bundle.semblance");
        awaitVerdict("until they are signed off");
        Run run = runOf(m_original, {firms(2, 400)});
        run.author = userName();
        const Review review{parsePolicy(policy, "policy")};
        for (const Finding& finding : judge(assess(run, review.policy.sensitivity), review, {}).findings) {
            chooseRule(finding.title);
            QCOMPARE(shown<QLabel>(*m_window, "reason")->text(), finding.ruling.reason);
            VERIFY_CONTAINS(m_scratch->get("report.html"), finding.ruling.reason.toHtmlEscaped());
        }
    }
};

SEMBLANCE_TEST(ReviewPageTest)

} // namespace semblance::test

#include "review_page_test.moc"
