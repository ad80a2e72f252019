#include "core/engine/samples.h"
#include "tests/support/edits_driver.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "ui/edits/edits_page.h"
#include "ui/edits/rule_list.h"
#include "ui/edits/rule_text_edit.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QCompleter>
#include <QLabel>
#include <QTableView>
#include <QUndoStack>

using namespace semblance;
using namespace semblance::test;

namespace {

enum Tab : std::uint8_t { PictureTab, TextTab, BoundsTab, ReportersTab, SetsTab };

/// 300 plants in two industries. Wages a head run from 20 to 79, and every 50th has its costs wrong.
Study plants(const QString& rules) {
    QByteArray csv = "naics,type,months,staff,payroll,wages,salaries,fuel,costs\n";
    for (int row = 0; row < 300; ++row) {
        const int staff = 2 + row * row % 397;
        const int payroll = staff * (20 + row % 60);
        const int wages = payroll * (40 + row % 37) / 100;
        const int fuel = 7 + payroll * (row % 11) / 20;
        csv += QString("%1,%2,")
                   .arg(row % 3 == 0 ? "mills" : "foundries", row % 10 == 9 ? "death" : "full")
                   .toUtf8();
        for (const int value : {row % 10 == 9 ? 6 : 12, staff, payroll, wages, payroll - wages, fuel}) {
            csv += QByteArray::number(value) + ',';
        }
        csv += QByteArray::number(payroll + fuel + (row % 50 == 0 ? 90 : 0)) + '\n';
    }
    return {.plan = {.columns = {.cells = {"naics", "type"}, .keep = {"months"}}},
            .dataName = "plants.csv",
            .data = tableOfCsv(csv),
            .rules = rules};
}

struct Bench {
    explicit Bench(const Study& study) {
        workspace.change("start", study);
        watchModels(page);
        page.resize(1180, 680);
        page.show();
        page.activateWindow();
        settleEdits(page);
    }

    QString rules() const { return workspace.study().rules; }
    QTreeWidgetItem* listed() const { return shown<QTreeWidget>(page, "ruleList")->currentItem(); }
    QString verdict() const { return page.findChild<Banner*>("editsVerdict")->text(); }

    void type(const char* field, const QString& text) const {
        typeInto(shown<QLineEdit>(page, field), text);
        QTest::keyClick(shown<QLineEdit>(page, field), Qt::Key_Return);
        settleEdits(page);
    }

    void undo() const {
        workspace.undoStack()->undo();
        settleEdits(page);
    }

    Workspace workspace;
    EditsPage page{workspace};
};

} // namespace

class EditsPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void draggingMovesCountsThenTheRuleThenThePreview() {
        const Bench bench(plants("# pay\nwage: 10 <= payroll / staff <= 90  # a head\n"));
        auto* scatter = shown<ScatterPlot>(bench.page, "ratioScatter");
        BandDrag drag(bench.page, BandDrag::Upper);
        drag.moveTo(50);
        const double upper = scatter->band()->upper;
        QVERIFY(std::abs(upper - 50) < 3);
        const QString failing = formatCount(5 * (79 - static_cast<int>(upper)));
        QCOMPARE(bench.listed()->text(RuleList::FailColumn), failing);
        VERIFY_CONTAINS(bench.rules(), "<= 90");
        drag.release();
        settleEdits(bench.page);
        QCOMPARE(bench.rules(),
                 "# pay\nwage: 10 <= payroll / staff <= " + ruleNumber(upper) + "  # a head\n");
        QCOMPARE(bench.listed()->text(RuleList::FailColumn), failing);
        QTRY_COMPARE(formatCount(shown<QTableView>(bench.page, "failingRecords")->model()->rowCount()),
                     failing);
        QTRY_COMPARE_WITH_TIMEOUT(scatter->layerCount(), 2U, 60'000);
        QVERIFY(
            rowsOutside({10, upper}, scatter->layer(1).x.numbers(), scatter->layer(1).y.numbers()).empty());
        bench.undo();
        QCOMPARE(scatter->band(), (Band{10, 90}));
        QCOMPARE(bench.listed()->text(RuleList::FailColumn), "0");
    }

    void countsInTheMillionsAreRoundedAndKeptInFullBeside() {
        std::vector<double> staff(1'357'900, 5);
        std::fill_n(staff.begin(), 123'333, 0);
        const Bench bench({.data = Table({Column("staff", std::move(staff))}), .rules = "staff >= 1\n"});
        QCOMPARE(bench.listed()->text(RuleList::PassColumn), formatCompact(1'234'567));
        QCOMPARE(bench.listed()->toolTip(RuleList::PassColumn), formatCount(1'234'567));
        QCOMPARE(bench.listed()->data(RuleList::PassColumn, Qt::AccessibleTextRole), formatCount(1'234'567));
        QCOMPARE(bench.listed()->text(RuleList::FailColumn), formatCount(123'333));
    }

    void makesRulesWithoutTyping() {
        const Bench bench(plants({}));
        makeRatioByDragging(bench.page, "costs", "staff", {25, 100});
        const BandForm form = *bandOf(parseRules(bench.rules()).rules.at(0), {"costs", "staff"});
        QCOMPARE(form.defaultName(), "costs_per_staff");
        QVERIFY(std::abs(*form.lower->number / 25 - 1) < 0.06 &&
                std::abs(*form.upper->number / 100 - 1) < 0.06);
        buildNestedBalance(bench.page, {{"costs", {"payroll", "fuel"}}, {"payroll", {"wages", "salaries"}}});
        QCOMPARE(bench.rules().section('\n', 1), "costs == payroll + fuel\npayroll == wages + salaries\n");
        QCOMPARE(settleEdits(bench.page).check()->rules[1].failing, 6U);

        dropItem(bench.page, "costs", "wages");
        QCOMPARE(parseRules(bench.rules()).rules.size(), 3U);
        auto* tree = shown<QTreeWidget>(bench.page, "balanceTree");
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                          tree->visualItemRect(tree->topLevelItem(0)->child(1)).center());
        click(bench.page, "flipSign");
        VERIFY_CONTAINS(bench.rules(), "costs == payroll - fuel");
        click(bench.page, "removePart");
        VERIFY_CONTAINS(bench.rules(), "costs == payroll\n");
    }

    void boundsCanBeTypedAndMovedByKeys() {
        const Bench bench(plants("0 <= staff <= 300"));
        bench.type("upperBound", "250");
        bench.type("lowerBound", "");
        QCOMPARE(bench.rules(), "staff <= 250");
        bench.type("upperBound", "many");
        QCOMPARE(bench.rules(), "staff <= 250");
        VERIFY_CONTAINS(shown<Banner>(bench.page, "editsReport")->text(), "not a number");
        QWidget* canvas = shown<HistogramPlot>(bench.page, "bandHistogram")->canvas();
        QTest::keyClick(canvas, Qt::Key_Space);
        QTest::keyClick(canvas, Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(bench.rules().section(' ', -1).toDouble() < 250);
        whenOffered("Quantiles");
        click(bench.page, "suggestBounds");
        QTRY_VERIFY(bench.rules().count("<=") == 2);
        QVERIFY2(settleEdits(bench.page).check()->records.failing <= 4, qPrintable(bench.rules()));
    }

    void rulesAreNamedLimitedAndSwitchedOff() {
        const Bench bench(plants("staff <= 9"));
        bench.type("ruleName", "small firms");
        click(bench.page, "ruleScope");
        auto* labels = shown<QTreeWidget>(bench.page, "scopeLabels");
        labels->setCurrentItem(labels->topLevelItem(0)->child(1));
        QTest::keyClick(labels, Qt::Key_Space);
        QTest::keyClick(labels->window(), Qt::Key_Return);
        QCOMPARE(bench.rules(), "`small firms`: if (naics == \"mills\") staff <= 9");
        QTest::keyClick(shown<QTreeWidget>(bench.page, "ruleList"), Qt::Key_Space);
        QTRY_VERIFY(bench.rules().startsWith("off: "));
        click(bench.page, "deleteRule");
        QCOMPARE(bench.rules(), "");
    }

    void textShowsErrorsAndConflictsAsTheyArise() {
        const Bench bench(plants("payroll / staff >= 30\n"));
        clickTab(bench.page, "editsTabs", TextTab);
        auto* text = shown<RuleTextEdit>(bench.page, "ruleText");
        text->setFocus();
        QTest::keySequence(text, QKeySequence::MoveToEndOfDocument);
        QTest::keyClicks(text, "payr");
        QTest::keyClick(text->findChild<QCompleter*>()->popup(), Qt::Key_Return);
        QTest::keyClicks(text, " / staf <= 20");
        const RuleSession& session = settleEdits(bench.page);
        VERIFY_CONTAINS(bench.verdict(), "line 2, column 11");
        QCOMPARE(text->extraSelections().at(0).cursor.selectedText(), "staf");
        QCOMPARE(session.check()->rules[0].failing, 50U);

        text->goTo({2, 15});
        QTest::keyClick(text, 'f');
        QTRY_VERIFY(bench.verdict().contains("These rules conflict"));
        QVERIFY(session.isInConflict(session.ruleSet().rules[0]));
        bench.undo();
        QCOMPARE(text->rules(), "payroll / staff >= 30\n");
        QTest::keyClicks(text, "payroll / staff >= 5");
        QTRY_VERIFY(session.isRedundant(session.ruleSet().rules[1]));
    }

    void derivedEditsFollowUntilOverridden() {
        const Bench bench(plants("wage: 10 <= payroll / staff <= 100"));
        clickTab(bench.page, "editsTabs", ReportersTab);
        chooseText(bench.page, "reporterColumn", "type");
        chooseText(bench.page, "monthsColumn", "months");
        clickCell(shown<QTreeWidget>(bench.page, "reporterItems"), 1, 1, true);
        clickTab(bench.page, "editsTabs", PictureTab);
        chooseRule(bench.page, 1);
        QCOMPARE(bench.listed()->text(RuleList::FailColumn), "15");
        bench.type("upperBound", "200");
        VERIFY_CONTAINS(bench.rules(), "\nwage.later_death: if (type == \"death\") 10 * months / 12 <= "
                                       "payroll / staff <= 200 * months / 12");
        QCOMPARE(bench.listed()->text(RuleList::FailColumn), "0");
        click(bench.page, "deleteRule");
        QVERIFY(settleEdits(bench.page).current()->derived);
    }

    void boundsByCellAreSuggestedEditedAndExchanged() {
        Study study = plants("wage: 10 <= payroll / staff <= 100");
        study.plan.columns.reporter = "type";
        const Bench bench(study);
        clickTab(bench.page, "editsTabs", BoundsTab);
        whenOffered("Resistant");
        click(bench.page, "suggestAllCells");
        QTRY_COMPARE(bench.rules(), "wage: wage_lower <= payroll / staff <= wage_upper");
        auto* table = shown<QTableView>(bench.page, "boundsTable");
        clickCell(table, 1, 2);
        QTest::keyClick(table, Qt::Key_F2);
        typeInto(table->findChild<QLineEdit*>(), "70");
        QTest::keyClick(table->findChild<QLineEdit*>(), Qt::Key_Return);
        QTRY_COMPARE(bench.workspace.study().bounds.column("wage_upper").textAt(1), "70");
        QCOMPARE(settleEdits(bench.page).check()->records.failing, 15U);

        const Scratch folder;
        const Table bounds = bench.workspace.study().bounds;
        whenAskedForFile(folder.filePath("bounds.csv"));
        click(bench.page, "exportBounds");
        click(bench.page, "clearBounds");
        whenAskedForFile(folder.filePath("bounds.csv"));
        click(bench.page, "importBounds");
        QTRY_VERIFY(bench.workspace.study().bounds == bounds);

        clickTab(bench.page, "editsTabs", PictureTab);
        QTRY_COMPARE(shown<QComboBox>(bench.page, "shownCell")->count(), 3);
        chooseText(bench.page, "shownCell", "naics = mills");
        QTRY_COMPARE(shown<QLabel>(bench.page, "failingTitle")->text(),
                     "15 records fail this rule in the cell shown");
        chooseText(bench.page, "shownCell", "naics = foundries");
        QTRY_COMPARE(shown<QTableView>(bench.page, "failingRecords")->model()->rowCount(), 0);
        chooseText(bench.page, "shownCell", "naics = mills");
        bench.type("upperBound", "80");
        QCOMPARE(bench.workspace.study().bounds.column("wage_upper").textAt(1), "80");
    }

    void templatesAndSuggestionsAddManyRules() {
        Study study = sampleStudy("manufacturing");
        study.rules.clear();
        const Bench bench(study);
        click(bench.page, "suggestBalances");
        click(bench.page, "addRules");
        QVERIFY2(parseRules(bench.rules()).rules.size() == 5, qPrintable(bench.rules()));
        bench.undo();
        click(bench.page, "sectorTemplate");
        click(bench.page, "addRules");
        QCOMPARE(settleEdits(bench.page).ruleSet().rules.size(), 10U + 5 + 25);
    }

    void ruleSetsAreSavedComparedAndRestored() {
        const Scratch folder;
        Bench bench(plants("payroll / staff <= 70"));
        clickTab(bench.page, "editsTabs", SetsTab);
        bench.type("ruleSetName", "first");
        whenAskedForFile(folder.put("new.edits", "\xEF\xBB\xBFpayroll / staff <= 75\r\n"));
        click(bench.page, "openRules");
        QTRY_VERIFY(shown<QLabel>(bench.page, "ruleSetSummary")->text().contains("45 under “first”, 20 now"));
        whenAskedForFile(folder.filePath("saved.edits"));
        click(bench.page, "saveRules");
        QCOMPARE(folder.get("saved.edits"), "payroll / staff <= 75\n");

        bench.workspace.saveAs(folder.filePath("p.semblance"));
        bench.workspace.startProject({}, {});
        QTRY_VERIFY(!bench.workspace.isStoring());
        bench.workspace.openProject(folder.filePath("p.semblance"));
        QTRY_COMPARE(bench.workspace.study().savedRules.size(), 1U);
        click(bench.page, "restoreRuleSet");
        QCOMPARE(bench.rules(), "payroll / staff <= 70");
        bench.undo();
        VERIFY_CONTAINS(bench.rules(), "75");
    }
};

SEMBLANCE_TEST(EditsPageTest)
#include "edits_page_test.moc"
