#include "core/engine/samples.h"
#include "tests/support/edits_driver.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "ui/compare/compare_page.h"
#include "ui/data/columns_tab.h"
#include "ui/data/import_dialog.h"
#include "ui/data/records_model.h"
#include "ui/plots/trace_plot.h"
#include "ui/shell/project_commands.h"
#include "ui/widgets/table_view.h"

#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QProcess>
#include <QSettings>
#include <QUndoStack>

using namespace semblance;
using namespace semblance::test;

namespace {

const QByteArray shops = "id;trade;sales;wages;stock\n"
                         "a1;food;100,5;20;\n"
                         "a2;food;50;60;\n"
                         "a3;toys;-999;10;4\n"
                         "a4;toys;300;30;0\n";

QString columnText(const QAbstractItemView* view, int column) {
    QStringList texts;
    for (int row = 0; row < view->model()->rowCount(); ++row) {
        texts << view->model()->index(row, column).data().toString();
    }
    return texts.join(' ');
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_folder;
    std::unique_ptr<MainWindow> m_window;

    const Study& study() const { return m_window->workspace().study(); }
    QString projectPath() const { return m_folder->filePath("work.semblance"); }

    void openWindow() {
        m_window.reset();
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1366, 768);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void reopen() {
        openWindow();
        click(*m_window, "recent");
        settle(*m_window);
    }

    void import(const QByteArray& csv, const QString& missing = {}) {
        whenAskedForFile(m_folder->put("reported.csv", csv));
        when<ImportDialog>([=, this](ImportDialog& dialog) {
            watchModels(dialog);
            typeInto(shown<QLineEdit>(dialog, "missing"), missing);
            typeInto(shown<QLineEdit>(dialog, "projectPath"), "work");
            QTest::keyClick(shown<QLineEdit>(dialog, "projectPath"), Qt::Key_Return);
        });
        click(*m_window, "openData");
        settle(*m_window);
        watchModels(*m_window);
    }

    void drop(const QString& path) {
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent release({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &enter);
        QApplication::sendEvent(m_window.get(), &release);
    }

    void importShops() {
        import(shops, "-999");
        drop(m_folder->put("rules.edits", "wages <= sales\n"));
        await([&] { return !study().rules.isEmpty(); }, "the rules");
        settle(*m_window);
    }

    void startSample(const QString& name, std::size_t records) {
        m_window->workspace().startProject(projectPath(), generateSample(name, {.records = records}).study);
        settle(*m_window);
    }

    void setSweeps(const QString& burnIn) {
        click(*m_window, "synthesizeButton");
        if (!shown(*m_window, "advanced")->isChecked()) {
            click(*m_window, "advanced");
        }
        for (const auto& [name, text] : {std::pair("imputations", QString("2")),
                                         {"syntheses", "1"},
                                         {"thinning", "10"},
                                         {"burn_in", burnIn}}) {
            typeInto(shown<QLineEdit>(*m_window, name), text);
            QTest::keyClick(shown<QLineEdit>(*m_window, name), Qt::Key_Return);
        }
    }

    void runToTheEnd() {
        const std::size_t before = m_window->workspace().runs().size();
        setSweeps("30");
        click(*m_window, "run");
        await([&] { return !m_window->queue().isBusy(); }, "the run");
        QCOMPARE(m_window->workspace().runs().size(), before + 1);
        await([&] { return shown<TableView>(*m_window, "repairs")->model()->rowCount() > 0; }, "the repairs");
        watchModels(*m_window);
    }

    void verifyCommandLineGivesTheSameBytes() {
        whenAskedForFile(m_folder->filePath("window"));
        click(*m_window, "saveFiles");
        VERIFY_CONTAINS(shown<Banner>(*m_window, "runSaved")->text(), "confidential");
        whenOffered("Export Its Plan");
        whenAskedForFile(m_folder->filePath("exported.toml"));
        click(*m_window, "more");
        QTRY_VERIFY(shown<Banner>(*m_window, "runSaved")->text().contains("exported.toml"));
        QProcess batch;
        batch.start(CLI_PROGRAM, {"run", m_folder->filePath("exported.toml"), "--out",
                                  m_folder->filePath("batch"), "--no-measures"});
        QVERIFY(batch.waitForFinished(120'000));
        QVERIFY2(batch.exitCode() == 0, batch.readAllStandardError());
        for (const QString name : {"imputed/imputed_1.csv", "imputed/imputed_2.csv",
                                   "synthetic/synthetic_1_1.csv", "synthetic/synthetic_2_1.csv"}) {
            QVERIFY(m_folder->get("window/" + name).size() > 1000);
            QVERIFY2(m_folder->get("window/" + name) == m_folder->get("batch/" + name), qPrintable(name));
        }
    }

    /// The original and the synthetic records that the Compare page draws side by side, as CSV.
    QStringList comparedFiles() {
        click(*m_window, "compareButton");
        auto* page = shown<ComparePage>(*m_window, nullptr);
        auto* tabs = shown<QTabBar>(*page, nullptr);
        QTest::mouseClick(tabs, Qt::LeftButton, {},
                          tabs->tabRect(int(ComparePage::Tab::Scatterplots)).center());
        QStringList files;
        await(
            [&] {
                files.clear();
                for (const ScatterPlot* plot : page->findChildren<ScatterPlot*>()) {
                    if (plot->isVisible() && plot->layerCount() > 0 && plot->layer(0).y.size() > 200) {
                        files << csvOf(Table({plot->layer(0).y}));
                    }
                }
                return !page->isBusy() && files.size() == 2;
            },
            "two scatterplots");
        watchModels(*m_window);
        return files;
    }

private Q_SLOTS:
    void init() {
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
        m_folder.emplace();
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder->filePath("settings"));
        openWindow();
    }

    void cleanup() { m_window.reset(); }

    void fromAnEmptyProjectToAReopenedOne() {
        QCOMPARE(m_window->currentPage(), Page::Welcome);
        import(csvOf(generateSample("furniture", {.records = 300}).study.data));
        QCOMPARE(m_window->workspace().path(), projectPath());
        QCOMPARE(shown<TableView>(*m_window, "records")->model()->rowCount(), 300);

        click(*m_window, "editsButton");
        watchModels(*m_window);
        makeRatioByDragging(*m_window, "payroll", "employment", {15, 100});
        const BandForm ratio = *bandOf(parseRules(study().rules).rules.at(0), {"payroll", "employment"});
        QCOMPARE(ratio.defaultName(), "payroll_per_employment");
        QVERIFY(std::abs(*ratio.lower->number / 15 - 1) < 0.1 &&
                std::abs(*ratio.upper->number / 100 - 1) < 0.1);
        buildNestedBalance(*m_window, {{"expenses", {"payroll", "materials", "other_expenses"}},
                                       {"materials", {"timber", "energy"}}});
        QCOMPARE(study().rules.section('\n', 1),
                 "expenses == payroll + materials + other_expenses\nmaterials == timber + energy\n");

        const QString rules = study().rules;
        press(*m_window, QKeySequence::Undo);
        QVERIFY(study().rules.endsWith("materials == timber\n"));
        press(*m_window, Qt::CTRL | Qt::Key_Y);
        QCOMPARE(study().rules, rules);

        setSweeps("1000000");
        click(*m_window, "run");
        await([&] { return !shown<TracePlot>(*m_window, "liveTrace")->trace().empty(); }, "a trace");
        watchModels(*m_window);
        click(*m_window, "cancel");
        QTRY_COMPARE(m_window->queue().entries().at(0).state, QueuedRun::State::Cancelled);
        runToTheEnd();
        verifyCommandLineGivesTheSameBytes();

        const QStringList compared = comparedFiles();
        QVERIFY(compared[0] != compared[1]);

        const Study left = study();
        const QString repaired = columnText(m_window->findChild<TableView*>("repairs"), 1);
        press(*m_window, Qt::CTRL | Qt::Key_Q);
        QTRY_VERIFY(!m_window->isVisible());
        reopen();
        QVERIFY(study() == left);
        QVERIFY(!m_window->workspace().runs().at(0).stale);
        clickCell(shown<QListWidget>(*m_window, "runs"), 0, 0);
        QTRY_COMPARE(columnText(shown<TableView>(*m_window, "repairs"), 1), repaired);
        QCOMPARE(comparedFiles(), compared);
        click(*m_window, "editsButton");
        chooseRule(*m_window, 0);
        QCOMPARE(shown<ScatterPlot>(*m_window, "ratioScatter")->band(),
                 (Band{*ratio.lower->number, *ratio.upper->number}));
    }

    void theGridMarksSortsFiltersAndLocks() {
        importShops();
        auto* grid = shown<TableView>(*m_window, "records");
        const auto markAt = [grid](int row, int column) {
            return RecordsModel::Mark(grid->model()->index(row, column).data(RecordsModel::MarkRole).toInt());
        };
        QCOMPARE(columnText(grid, 2), "100.5 50.0  300.0");
        QCOMPARE(markAt(1, 3), RecordsModel::Mark::Failing);
        QCOMPARE(markAt(0, 3), RecordsModel::Mark::None);
        QCOMPARE(markAt(2, 2), RecordsModel::Mark::Gap);

        QTest::mouseClick(grid->horizontalHeader()->viewport(), Qt::LeftButton, {},
                          {grid->columnViewportPosition(2) + 20, 12});
        QTRY_COMPARE(columnText(grid, 0), "a2 a1 a4 a3");
        choose(shown<QComboBox>(*m_window, "filterColumn"), 3);
        typeInto(shown<QLineEdit>(*m_window, "filter"), "> 50");
        QTRY_COMPARE(columnText(grid, 0), "a1 a4");
        clickCell(grid, 1, 3);
        click(*m_window, "lock");
        QVERIFY(study().locks == std::vector<Lock>({{{"a4"}, "wages"}}));
        QTRY_VERIFY(grid->currentIndex().data(RecordsModel::LockedRole).toBool());
        typeInto(shown<QLineEdit>(*m_window, "filter"), "");
        choose(shown<QComboBox>(*m_window, "show"), 1);
        QTRY_COMPARE(columnText(grid, 0), "a2");

        whenAskedForFile(m_folder->put("corrected.csv", QByteArray(shops).replace("50;60", "70;60")));
        when<ImportDialog>([](ImportDialog& dialog) { click(dialog, "import"); });
        click(*m_window, "replaceData");
        QTRY_COMPARE(study().dataName, "corrected.csv");
        settle(*m_window);
        QCOMPARE(m_window->workspace().analysis()->check.records, VerdictCounts({3, 0, 1}));
        QCOMPARE(m_window->workspace().analysis()->problem->locks.size(), 1U);
    }

    void rolesCellsAndTotalsAreSetAndUndone() {
        importShops();
        const Study before = study();
        auto* header = shown<ProfileHeader>(*m_window, "profiles");
        whenOffered("Cell");
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, header->roleRect(1).center());
        QTRY_COMPARE(study().plan.columns.cells, QStringList{"trade"});

        clickTab(*m_window, "dataTabs", 1);
        auto* columns = shown<TableView>(*m_window, "columns");
        clickCell(columns, 2, ColumnsModel::Money, true);
        QCOMPARE(study().plan.columns.money, QStringList{"sales"});
        const auto enter = [&](int field, const QString& text) {
            clickCell(columns, 2, field);
            QLineEdit* editor = shown<QLineEdit>(*columns, nullptr);
            typeInto(editor, text);
            QTest::keyClick(editor, Qt::Key_Return);
            QTest::qWait(1);
        };
        enter(ColumnsModel::Reliability, "7");
        VERIFY_CONTAINS(shown<Banner>(*m_window, "dataOutcome")->text(), "between 0 and 1");
        enter(ColumnsModel::UnitField, "0.5");
        QTRY_VERIFY(study().plan.units.contains("sales"));
        QVERIFY(study().plan.reliability.empty());

        clickTab(*m_window, "dataTabs", 2);
        auto* cells = shown<TableView>(*m_window, "cells");
        QTRY_COMPARE(columnText(cells, 2), "1 0");
        clickCell(cells, 0, 5, true);
        const NotCollected stockOfFood{{{"trade", "food"}}, {"stock"}};
        QTRY_VERIFY(study().plan.notCollected == std::vector(1, stockOfFood));
        clickCell(cells, 1, 5, true);
        VERIFY_CONTAINS(shown<Banner>(*m_window, "dataOutcome")->text(), "a3 reports it");

        clickTab(*m_window, "dataTabs", 3);
        whenAskedForFile(m_folder->put("totals.csv", "trade,sales\nfood,150\n"));
        when<ImportDialog>([](ImportDialog& dialog) { click(dialog, "import"); });
        click(*m_window, "importTotals");
        QCOMPARE(study().totals.names(), QStringList({"trade", "sales"}));
        for (int step = 0; step < 5; ++step) {
            press(*m_window, QKeySequence::Undo);
        }
        QVERIFY(study() == before);
    }

    void aCensusRunIsExplainedAndItsRepairsCanBeLocked() {
        startSample("census", 800);
        runToTheEnd();
        verifyCommandLineGivesTheSameBytes();
        auto* repairs = shown<TableView>(*m_window, "repairs");
        choose(shown<QComboBox>(*m_window, "repairKind"), 2);
        QTRY_VERIFY(columnText(repairs, 3).remove("Wrong value").trimmed().isEmpty());
        const Lock wanted{{repairs->model()->index(0, 1).data().toString()},
                          repairs->model()->index(0, 2).data().toString()};
        clickCell(repairs, 0, 0, true);
        QVERIFY(study().locks.back() == wanted);
        QVERIFY(shown<Banner>(*m_window, "staleRun") && shown<QLabel>(*m_window, "stale"));
        clickTab(*m_window, "runTabs", 2);
        VERIFY_CONTAINS(shown<QLabel>(*m_window, "protection")->text(), "10%");
        VERIFY_CONTAINS(columnText(shown<TableView>(*m_window, "calibration"), 1), "Published");

        typeInto(shown<QLineEdit>(*m_window, "chains"), "99");
        click(*m_window, "run");
        VERIFY_CONTAINS(shown<Banner>(*m_window, "settingRefusal")->text(), "from 1 to 16");
        QVERIFY(!m_window->queue().isBusy());
        typeInto(shown<QLineEdit>(*m_window, "secret"), "xyzzy");
        QCOMPARE(study().plan.secret, "xyzzy");
        QVERIFY(!m_window->workspace().undoStack()->undoText().contains("xyzzy"));
        whenOffered("Delete");
        whenAsked("Delete");
        click(*m_window, "more");
        QVERIFY(m_window->workspace().runs().empty());
    }

    void theRailFollowsTheRunThatIsShown() {
        startSample("furniture", 200);
        runToTheEnd();
        auto* repairs = shown<TableView>(*m_window, "repairs");
        QTRY_VERIFY(repairs->model()->rowCount() > 0);
        // The hidden page lets go of its run, while the edits change.
        click(*m_window, "editsButton");
        clickCell(shown<QTreeWidget>(*m_window, "ruleList"), 0, 0);
        QTest::keyClick(shown<QTreeWidget>(*m_window, "ruleList"), Qt::Key_Space);
        QTRY_VERIFY(m_window->workspace().runs().front().stale);
        settle(*m_window);
        QCOMPARE(repairs->model()->rowCount(), 0);

        press(*m_window, Qt::CTRL | Qt::Key_R);
        await([this] { return m_window->workspace().runs().size() == 2; }, "the second run");
        click(*m_window, "compareButton");
        m_window->findChild<ComparePage*>()->showRun(1);
        QTRY_COMPARE(m_window->queue().chosen().id, 1);
    }

    void closingDuringARunAsksAndLosesNothing() {
        startSample("furniture", 200);
        setSweeps("1000000");
        click(*m_window, "run");
        whenAsked("Cancel");
        QVERIFY(!m_window->close());
        QVERIFY(m_window->queue().isBusy());
        whenAsked("Stop It");
        m_window->close();
        QTRY_VERIFY(!m_window->isVisible());

        reopen();
        QCOMPARE(m_window->queue().entries().at(0).state, QueuedRun::State::Interrupted);
        setSweeps("30");
        click(*m_window, "retry");
        click(*m_window, "run");
        whenAsked("Let It Finish");
        m_window->close();
        QVERIFY(m_window->isVisible());
        press(*m_window, Qt::CTRL | Qt::Key_Period);
        await([&] { return !m_window->isVisible(); }, "the window to close");
        reopen();
        QCOMPARE(m_window->workspace().runs().size(), 1U);
    }

    void aSampleIsInMemoryUntilItIsSaved() {
        click(*m_window, "furniture");
        settle(*m_window);
        QVERIFY(m_window->workspace().path().isEmpty());
        setSweeps("77");
        whenAsked("Save");
        whenAskedForFile(projectPath());
        m_window->close();
        QTRY_VERIFY(!m_window->isVisible());
        reopen();
        QCOMPARE(study().plan.settings.given.at("burn_in"), 77.0);
    }

    void nothingIsWrittenForDataThatCannotBeRead() {
        QString complaint;
        whenAskedForFile(m_folder->put("bad.csv", "a,b\n1,2\n3,\"4\n"));
        when<ImportDialog>([&](ImportDialog& dialog) {
            click(dialog, "import");
            complaint = shown<Banner>(dialog, nullptr)->text();
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        click(*m_window, "openData");
        VERIFY_CONTAINS(complaint.toLower(), "line 3");
        QVERIFY(m_folder->entries().filter(".semblance").isEmpty());
    }
};

SEMBLANCE_TEST(WindowTest)
#include "window_test.moc"
