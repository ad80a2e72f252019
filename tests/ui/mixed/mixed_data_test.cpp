#include "core/engine/engine.h"
#include "core/engine/samples.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "ui/compare/compare_page.h"
#include "ui/compare/methods_dialog.h"
#include "ui/data/columns_tab.h"
#include "ui/plots/grid_map.h"
#include "ui/plots/row_plots.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_view.h"

#include <QDialogButtonBox>
#include <QListWidget>

namespace semblance::test {

/// Georeferenced persons, from the settings to the two-file release.
class MixedDataTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    std::optional<MainWindow> m_window;

    const Study& study() { return m_window->workspace().study(); }

    static void accept(QDialog& dialog) {
        const QDialogButtonBox* box = dialog.findChild<QDialogButtonBox*>();
        for (QAbstractButton* button : box->buttons()) {
            if (box->buttonRole(button) == QDialogButtonBox::AcceptRole) {
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
    }

    void pick(const char* chooser, const QString& entry) {
        auto* box = shown<QComboBox>(*m_window, chooser);
        choose(box, box->findText(entry));
        QCOMPARE(box->currentText(), entry);
    }

    void run() {
        m_window->showPage(Page::Synthesize);
        click(*m_window, "run");
        await([&] { return m_window->workspace().runs().size() == 1; }, "the run");
    }

private Q_SLOTS:
    void init() {
        qputenv("XDG_STATE_HOME", m_scratch.emplace().filePath("state").toUtf8());
        m_window.emplace().resize(1366, 768);
        m_window->show();
        Study sample = generateSample("residents", {.records = 4000}).study;
        sample.plan.method.clear();
        sample.plan.seed = 1;
        m_window->workspace().startProject(m_scratch->filePath("p.semblance"), sample);
        settle(*m_window);
    }

    void cleanup() { m_window.reset(); }

    void onlyAMethodThatScalesCompaniesAsksForASecret() {
        m_window->showPage(Page::Synthesize);
        for (const MethodInfo& method : methodInfos()) {
            pick("method", method.title);
            QCOMPARE(m_window->findChild<QLineEdit*>("secret") != nullptr, method.name == "edit-synthesis");
        }
    }

    void specialCodesAreNoAmountsInAComparison() {
        run();
        m_window->showPage(Page::Compare);
        auto* page = m_window->findChild<ComparePage*>();
        const CompareView* totals = page->showTab(ComparePage::Tab::Totals);
        await([page] { return !page->isBusy(); }, "the totals");
        const Table shownTotals = totals->findChild<TableView*>()->contents();
        double months = 0;
        for (const double value : study().data.column("months_unemployed").numbers()) {
            months += std::fmax(value, 0); // the code is -8
        }
        const Column& items = shownTotals.columns()[0];
        const auto row =
            std::size_t(std::ranges::find(items.codes(), items.labels().indexOf("months_unemployed")) -
                        items.codes().begin());
        QCOMPARE(shownTotals.columns()[1].numbers()[row], months);
        QVERIFY(std::abs(shownTotals.columns()[2].numbers()[row] / months - 1) < 0.3);
    }

    void orderModelsAndCodesReachTheRun() {
        m_window->showPage(Page::Synthesize);
        QCOMPARE(shown<QComboBox>(*m_window, "method")->currentText(), "CART");
        pick("method", "Random forest");
        when<QDialog>([](QDialog& dialog) {
            clickCell(dialog.findChild<QListWidget*>(), 2, 0);
            click(dialog, "moveUp");
            accept(dialog);
        });
        click(*m_window, "orderButton");
        when<QDialog>([](QDialog& dialog) {
            choose(shown<QComboBox>(dialog, "income"), 4);
            accept(dialog);
        });
        click(*m_window, "modelsButton");
        auto* codes = shown<QLineEdit>(*m_window, "special_codes");
        typeInto(codes, "0, none");
        QTest::keyClick(codes, Qt::Key_Return);
        VERIFY_CONTAINS(shown<Banner>(*m_window, "settingRefusal")->text(), "give a list of numbers");
        typeInto(codes, "0, -9");
        run();
        VERIFY_CONTAINS(planText(study().plan), "name = \"forest\"\norder = [\"sex\"]\nmodels = { income = "
                                                "\"parametric\" }\nspecial_codes = [0, -9]\n");
        const TableView* records = shown<TableView>(*m_window, "syntheticRecords");
        QTRY_COMPARE(records->model()->rowCount(), 4000);
    }

    void coordinatesAreTickedOnTheDataPage() {
        m_window->showPage(Page::Data);
        clickTab(*m_window, "dataTabs", 1);
        auto* columns = shown<TableView>(*m_window, "columns");
        clickCell(columns, 1, ColumnsModel::Location, true);
        QCOMPARE(study().plan.columns.location, QStringList{"y"});
        clickCell(columns, 3, ColumnsModel::Public, true);
        QCOMPARE(study().plan.columns.publicColumns, QStringList({"x", "y", "district"}));
    }

    void mapsShowARateBySquare() {
        run();
        m_window->showPage(Page::Compare);
        auto* page = shown<ComparePage>(*m_window, nullptr);
        shown<QComboBox>(*page, "baseline");
        page->showTab(ComparePage::Tab::Maps);
        pick("figure", "Share of unemployed");
        pick("size", "5 km");
        await([page] { return !page->isBusy(); }, "the maps");
        // The square from 405 to 410 km east and from 5,605 to 5,610 km north is the second on both axes.
        double all = 0;
        double unemployed = 0;
        const Table& data = study().data;
        for (Row row = 0; row < data.rowCount(); ++row) {
            if (int(data.column("x").numbers()[row]) / 5000 == 81 &&
                int(data.column("y").numbers()[row]) / 5000 == 1121) {
                ++all;
                unemployed += data.column("status").textAt(row) == "unemployed" ? 1 : 0;
            }
        }
        std::vector<double> figures;
        for (const GridMap* map : page->findChildren<GridMap*>()) {
            figures.push_back(
                std::ranges::find(map->squares(), QPoint(1, 1), &GridMap::Square::place)->value);
        }
        QCOMPARE(figures.at(0), unemployed / all);
        QCOMPARE(figures.at(2), figures[1] - figures[0]);
        QVERIFY(std::abs(figures[2]) < 0.05);
    }

    void methodsAreComparedCancelledAndContinued() {
        m_window->showPage(Page::Compare);
        click(*m_window, "compareMethods");
        auto* dialog = shown<MethodsDialog>(*m_window, nullptr);
        auto* tabs = dialog->findChild<QTabWidget*>();
        const auto* scores = tabs->widget(0)->findChild<TableView*>();
        await([scores] { return scores->model()->rowCount() > 0; }, "the first method");
        click(*dialog, "stop");
        QVERIFY(!dialog->isBusy() && scores->model()->rowCount() < 10);
        click(*dialog, "stop");
        await([dialog] { return !dialog->isBusy(); }, "the other methods");
        QCOMPARE(scores->contents().column("Method").textAt(9), "Geomasking");
        QCOMPARE(tabs->widget(1)->findChild<TableView*>()->model()->columnCount(), 12);
        QCOMPARE(dialog->findChild<IntervalPlot*>()->title().left(13), "95% intervals");
        QVERIFY(m_window->workspace().runs().empty());
    }

    void theOfficerReleasesTwoFiles() {
        // At its usual size no value of the sample stands out, so no estimate of one can be close by luck.
        Study whole = study();
        whole.data = sampleStudy("residents").data;
        m_window->workspace().change("Replace the data", whole);
        settle(*m_window);
        run();
        m_window->showPage(Page::Review);
        when<QDialog>([this](QDialog& dialog) {
            clickCell(dialog.findChild<QListWidget*>(), 2, 0, true);
            when<QFileDialog>([this](QFileDialog& first) {
                shown<QLineEdit>(first, "fileNameEdit")->setText(m_scratch->filePath("synthetic"));
                QTest::keyClick(shown<QLineEdit>(first, "fileNameEdit"), Qt::Key_Return);
                whenAskedForFile(m_scratch->filePath("real"));
            });
            accept(dialog);
        });
        click(*m_window, "twoFileRelease");
        await([&] { return shown<Banner>(*m_window, "message")->text().contains("one at a time"); },
              "the release");
        QVERIFY(m_scratch->get("real/confidential_original.csv").startsWith("status,age"));
        QVERIFY(m_scratch->get("synthetic/synthetic_1_1.csv").startsWith("x,y,district,status"));
    }
};

SEMBLANCE_TEST(MixedDataTest)

} // namespace semblance::test

#include "mixed_data_test.moc"
