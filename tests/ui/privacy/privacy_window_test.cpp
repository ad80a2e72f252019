#include "core/engine/samples.h"
#include "core/release/ledger.h"
#include "core/release/policy.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "ui/compare/compare_page.h"
#include "ui/privacy/block_map.h"
#include "ui/privacy/budget_editor.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_view.h"

#include <QLabel>
#include <QSettings>
#include <QSlider>
#include <QUndoStack>

#include <numeric>

namespace semblance::test {

class PrivacyWindowTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_folder;
    std::unique_ptr<MainWindow> m_window;

    const Settings& settings() const { return m_window->workspace().study().plan.settings; }
    QString label(const char* name) const { return shown<QLabel>(*m_window, name)->text(); }
    QString banner(const char* name) const { return shown<Banner>(*m_window, name)->text(); }

    void open(const Study& study) {
        m_window->workspace().startProject({}, study);
        settle(*m_window);
        m_window->showPage(Page::Synthesize);
        settleBudget();
    }

    void settleBudget() {
        settle(*m_window);
        await([this] { return !shown<BudgetEditor>(*m_window, "budgetEditor")->isBusy(); }, "the forecast");
    }

    void enter(const char* field, const QString& text) {
        typeInto(shown<QLineEdit>(*m_window, field), text);
        QTest::keyClick(shown<QLineEdit>(*m_window, field), Qt::Key_Return);
        settleBudget();
    }

    void runAndCompare() {
        click(*m_window, "run");
        VERIFY_CONTAINS(banner("verdict"), "against 50% by chance");
        click(*m_window, "compare");
        settleComparison();
    }

    void settleComparison() {
        await([this] { return !m_window->findChild<ComparePage*>()->isBusy(); }, "the comparison");
    }

    void turnTo(const QString& title) {
        auto* tabs = m_window->findChild<ComparePage*>()->findChild<QTabBar*>();
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == title) {
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
            }
        }
        settleComparison();
        watchModels(*m_window);
    }

    Table table(const QString& name) const {
        for (const TableView* view : m_window->findChildren<TableView*>()) {
            if (view->isVisible() && view->accessibleName() == name) {
                return view->contents();
            }
        }
        return {};
    }

private Q_SLOTS:
    void init() {
        qputenv("XDG_STATE_HOME", m_folder.emplace().path().toUtf8());
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1366, 768);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void cleanup() { m_window.reset(); }

    void theBudgetEditorFollowsEachChange() {
        open(sampleStudy("establishments"));
        VERIFY_CONTAINS(banner("promise"), "69.2%");
        const auto countyError = [this] { return label("share2_2").chopped(1).toDouble(); };
        const double before = countyError();
        for (int step = 0; step < 4; ++step) {
            QTest::keyClick(shown<QSlider>(*m_window, "budget"), Qt::Key_PageUp);
        }
        settleBudget();
        QCOMPARE(settings().given.at("mu"), 2);
        VERIFY_CONTAINS(banner("promise"), "84.2%");
        QVERIFY(countyError() < before / 2 + 0.1);
        m_window->workspace().undoStack()->undo();
        settleBudget();
        QCOMPARE(countyError(), before);

        enter("share2", "60");
        QVERIFY(countyError() < 0.8 * before);
        QCOMPARE(shown<QLineEdit>(*m_window, "share5")->text(), "12.3");
        enter("distance4", "0.5");
        VERIFY_CONTAINS(label("distance4_1"), "barely protected");
        enter("distance1", "");
        VERIFY_CONTAINS(banner("budgetProblem"), "\"month1\" has no distance");
    }

    void aRunStandsBesideSuppressionAndItsSmallAreas() {
        open(generateSample("establishments", {.records = 4000}).study);
        runAndCompare();
        QCOMPARE(readLedger(ledgerPath({}) + ".trials").size(), 1U);
        turnTo("Suppression");
        const Table summary = table("Both ways, by kind of cell");
        QCOMPARE(summary.column("Cells").numbers().back(), double(table("Cells").rowCount()));
        QVERIFY(summary.column("Suppression publishes").numbers().front() < 0.1);
        choose(shown<QComboBox>(*m_window, "industries"), 2);
        settleComparison();
        QVERIFY(table("Cells").find("sector") != nullptr && table("Cells").find("naics") == nullptr);

        turnTo("Small areas");
        const Table errors = table("Errors by size of area");
        QVERIFY(errors.column("Model's error").numbers()[2] < errors.column("Direct error").numbers()[2]);

        m_window->showPage(Page::Review);
        await([this] { return banner("verdict").contains("may be released"); }, "the verdict");
    }

    void theMapShowsWhereAChosenAreasWorkersLive() {
        Study study = sampleStudy("commuters");
        study.plan.columns = {};
        open(study);
        VERIFY_CONTAINS(banner("promise"), "epsilon = 12");
        runAndCompare();
        QVERIFY(!m_window->workspace().runs().front().stale);

        auto* map = shown<BlockMap>(*m_window, "syntheticMap");
        const Column tracts = map->picture().geography->layers()[1];
        QTest::mouseClick(map->canvas(), Qt::LeftButton, {}, map->pixelOf(600).toPoint());
        settleComparison();
        QCOMPARE(shown<QLineEdit>(*m_window, "workArea")->text(), tracts.textAt(600));
        double jobs = 0;
        for (Row row = 0; row < study.data.rowCount(); ++row) {
            const bool counts = study.data.column("year").textAt(row) == "2023" &&
                                study.data.column("work").textAt(row).startsWith(tracts.textAt(600));
            jobs += counts ? 1 : 0;
        }
        choose(shown<QComboBox>(*m_window, "homeLayer"), 1);
        settleComparison();
        QVERIFY(jobs > 0);
        for (const char* side : {"originalMap", "syntheticMap"}) {
            const std::vector<double>& homes = shown<BlockMap>(*m_window, side)->picture().values;
            QCOMPARE(std::reduce(homes.begin(), homes.end()), jobs);
        }
        QVERIFY(table("Homes").find("Home tract") != nullptr);
    }
};

SEMBLANCE_TEST(PrivacyWindowTest)

} // namespace semblance::test

#include "privacy_window_test.moc"
