#include "tests/support/edits_driver.h"
#include "tests/support/test_registry.h"
#include "tests/ui/lessons/learner.h"
#include "ui/compare/compare_page.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_view.h"

#include <QRegularExpression>
#include <QSlider>
#include <QTextDocumentFragment>

// Each lesson from its first step to its last. Wherever it can, the test clicks where the lesson points, and
// it checks what the lesson's texts claim.

namespace semblance::test {

class PlayTest : public QObject {
    Q_OBJECT

    std::optional<Learner> m_learner;

    MainWindow& window() const { return m_learner->window(); }
    QString verdict() const { return shown<Banner>(window(), "verdict")->text(); }

    /// The numbers in one of the panel's texts.
    std::vector<double> numbersIn(const char* label) const {
        std::vector<double> numbers;
        const QString text = QTextDocumentFragment::fromHtml(m_learner->text(label)).toPlainText();
        for (const auto& match : QRegularExpression("-?\\d+([,.]\\d+)*").globalMatch(text)) {
            numbers.push_back(*parseNumber(match.captured()));
        }
        return numbers;
    }

    void runFromAnotherPage() const {
        m_learner->clickWherePointed(2);
        m_learner->next();
    }

    void signOff() const {
        await([this] { return shown(window(), "signOff")->isEnabled(); }, "a verdict that allows a sign-off");
        whenAsked("Sign Off");
        m_learner->clickWherePointed();
    }

    void tick(const QString& item, int column) const {
        auto* items = shown<QTreeWidget>(window(), "reporterItems");
        clickCell(items, items->indexOfTopLevelItem(items->findItems(item, Qt::MatchExactly).at(0)), column,
                  true);
        m_learner->pause();
    }

    Table comparison(const QString& name) const {
        m_learner->pause();
        await([this] { return !window().findChild<ComparePage*>()->isBusy(); }, "the comparison");
        for (const TableView* view : window().findChildren<TableView*>()) {
            if (view->isVisible() && view->accessibleName() == name) {
                return view->contents();
            }
        }
        return {};
    }

private Q_SLOTS:
    void init() { m_learner.emplace(); }
    void cleanup() { m_learner.reset(); }

    void firstSynthesis() {
        const Learner& learner = *m_learner;
        learner.start("1-first-synthesis");
        QVERIFY(!learner.panel().isStepDone());
        learner.chooseWherePointed("Failing records");
        learner.next();

        learner.clickWherePointed();
        settleEdits(window());
        const QString failing = shown<QTreeWidget>(window(), "ruleList")->currentItem()->text(2);
        learner.type("many");
        QCOMPARE(shown<Banner>(window(), "lessonRefusal")->text(), "Type a number.");
        learner.type(failing + '0');
        VERIFY_CONTAINS(shown<Banner>(window(), "lessonRefusal")->text(), "Not quite");
        click(window(), "lessonHint");
        VERIFY_CONTAINS(learner.text("stepHint"), "<b>Fail</b>");
        learner.type(failing);
        learner.next();
        runFromAnotherPage();

        // By keys alone.
        press(window(), Qt::Key_F6);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QVERIFY(!learner.panel().isStepDone());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        learner.awaitDone();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        QCOMPARE(learner.text("stepTitle"), "Are the files useful?");

        learner.clickWherePointed(2);
        const Table totals = comparison("Totals");
        QCOMPARE(totals.rowCount(), 11);
        learner.next();
        learner.clickWherePointed();
        signOff();
        learner.next();
        learner.pick(3);
        learner.awaitDone();
        learner.awaitLesson([&] { click(window(), "lessonNext"); });
        QCOMPARE(learner.text("lessonTitle"), "Tuning ratio and balance edits");
    }

    void tuningEdits() {
        const Learner& learner = *m_learner;
        learner.start("2-tuning-edits");
        learner.clickWherePointed();
        settleEdits(window());
        const double tight = numbersIn("stepText").at(0);
        learner.pick(1);
        learner.next();

        BandDrag drag(window(), BandDrag::Upper);
        drag.moveTo(130);
        drag.release();
        learner.awaitDone();
        QVERIFY(numbersIn("stepText").back() < tight / 4);
        learner.next();

        learner.clickWherePointed();
        settleEdits(window());
        const double loose = numbersIn("stepText").back();
        whenOffered("Resistant");
        learner.clickWherePointed();
        learner.awaitDone();
        QVERIFY(numbersIn("stepText").back() > loose);
        learner.next();

        learner.clickWherePointed();
        dropItem(window(), "materials");
        dropItem(window(), "energy", "materials");
        learner.pause();
        QVERIFY(!learner.panel().isStepDone());
        dropItem(window(), "timber", "materials");
        learner.next();
        runFromAnotherPage();
        learner.clickWherePointed(2);
        learner.pick(2);
        learner.awaitDone();
    }

    void birthsAndDeaths() {
        const Learner& learner = *m_learner;
        learner.start("3-births-and-deaths");
        learner.pause();
        const std::vector<double> before = numbersIn("stepText");
        QVERIFY(before.at(1) / before.at(0) < 0.15);
        QVERIFY(before.at(3) / before.at(2) > 0.6);
        learner.pick(2);
        learner.next();

        learner.clickWherePointed(2);
        auto* type = qobject_cast<QComboBox*>(learner.pointedAt().first);
        QTest::keyClicks(type, "r");
        learner.next();
        learner.chooseWherePointed("months");
        learner.next();
        tick("payroll", 1);
        QVERIFY(!learner.panel().isStepDone());
        tick("sales", 1);
        learner.next();
        tick("payroll_q1", 2);
        learner.awaitDone();
        const std::vector<double> after = numbersIn("stepOutcome");
        QVERIFY(after.at(1) / after.at(0) < 0.2);
        learner.next();

        const std::vector<Rule> rules = learner.workspace().analysis()->problem->rules.rules;
        VERIFY_CONTAINS(rules.back().text, "payroll == payroll_q1");
        learner.pick(3);
        learner.next();
        runFromAnotherPage();
        learner.clickWherePointed();
        learner.chooseWherePointed("birth");
        learner.awaitDone();
        comparison({});
    }

    void reviewingARelease() {
        const Learner& learner = *m_learner;
        learner.start("4-reviewing-a-release");
        QVERIFY(shown<TableView>(window(), "syntheticRecords")->isVisible());
        const std::vector<double> known = numbersIn("stepText");
        learner.type(formatExact(known.at(2)));
        learner.awaitDone();
        const std::vector<double> fromSynthetic = numbersIn("stepOutcome");
        QCOMPARE(fromSynthetic.at(0), known.at(1) - known.at(0) - known.at(3));
        QVERIFY(std::max(fromSynthetic.at(0), fromSynthetic.at(1)) < known.at(0));
        learner.next();

        const std::vector<double> table = numbersIn("stepText");
        learner.type(formatExact(table.at(0) - table.at(1) - table.at(2)));
        learner.awaitDone();
        const double truth = numbersIn("stepOutcome").at(0);
        QCOMPARE(truth, 18'000);
        QVERIFY(numbersIn("stepOutcome").at(1) < 10);
        learner.next();

        learner.clickWherePointed();
        learner.chooseWherePointed(1, Qt::UserRole);
        learner.clickWherePointed();
        learner.next();
        learner.clickWherePointed();
        learner.pick(2);
        learner.next();

        learner.clickWherePointed();
        learner.chooseWherePointed(2, Qt::UserRole);
        learner.clickWherePointed();
        QVERIFY(!shown(window(), "release")->isEnabled());
        VERIFY_CONTAINS(shown<QLabel>(window(), "reason")->text(), "cop");
        QVERIFY(shown(window(), "override")->isEnabled());
        learner.pick(2);
        learner.awaitDone();
        QCOMPARE(numbersIn("stepOutcome").at(0), truth);
        learner.next();
        learner.pick(3);
        learner.next();
        learner.chooseWherePointed(1, Qt::UserRole);
        signOff();
        learner.awaitDone();
    }

    void formalPrivacy() {
        const Learner& learner = *m_learner;
        learner.start("5-formal-privacy");
        learner.clickWherePointed();
        learner.pick(3);
        learner.next();
        for (const Qt::Key key : {Qt::Key_PageUp, Qt::Key_PageDown}) {
            for (int step = 0; step < 4; ++step) {
                QTest::keyClick(qobject_cast<QSlider*>(learner.pointedAt().first), key);
            }
            learner.next();
        }
        learner.clickWherePointed();
        learner.next();
        VERIFY_CONTAINS(verdict(), "no secret");

        learner.clickWherePointed();
        comparison({});
        click(window(), "lessonShowMe");
        const Table kinds = comparison("Both ways, by kind of cell");
        const std::span<const double> published = kinds.column("Suppression publishes").numbers();
        QVERIFY(published[1] < 0.1);
        QVERIFY(published[4] > 0.8);
        QVERIFY(kinds.column("Private: typical error").numbers()[1] > 0.2);
        learner.pick(1);
        learner.next();
        learner.pick(2);
        learner.next();

        learner.clickWherePointed();
        learner.clickWherePointed();
        learner.pick(2);
        learner.awaitDone();
        QVERIFY(!shown(window(), "release")->isEnabled());
        click(window(), "lessonNext");
        QVERIFY(!learner.panel().isVisible());
        QCOMPARE(learner.workspace().runs().size(), 1);
    }
};

SEMBLANCE_TEST(PlayTest)

} // namespace semblance::test

#include "play_test.moc"
