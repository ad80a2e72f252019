#include "core/engine/engine.h"
#include "core/engine/samples.h"
#include "core/release/assessment.h"
#include "core/utility/utility.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "ui/compare/compare_page.h"
#include "ui/plots/distribution_plots.h"
#include "ui/plots/heat_map.h"
#include "ui/plots/row_plots.h"
#include "ui/plots/scatter_matrix.h"
#include "ui/plots/scatter_plot.h"
#include "ui/state/workspace.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_view.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabBar>

using namespace semblance;
using namespace semblance::test;
using Tab = ComparePage::Tab;

class ComparePageTest : public QObject {
    Q_OBJECT

    template <class Widget>
    QList<Widget*> shown(const QString& name = {}) const {
        QList<Widget*> widgets = m_page->findChildren<Widget*>(name);
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return widgets;
    }

    void settle() {
        QVERIFY(QTest::qWaitFor([this] { return !m_page->isBusy(); }, 120'000));
        QTest::qWait(1);
    }

    void turnTo(Tab tab) {
        QTabBar* tabs = shown<QTabBar>().front();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(int(tab)).center());
        settle();
        for (TableView* table : shown<TableView>()) {
            new QAbstractItemModelTester(table->model(), table);
        }
    }

    /// Moves through a chooser with the arrow keys.
    void choose(const QString& name, const QString& entry) {
        QComboBox* chooser = shown<QComboBox>(name).front();
        const int steps = chooser->findText(entry) - chooser->currentIndex();
        for (int step = 0; step < std::abs(steps); ++step) {
            QTest::keyClick(chooser, steps > 0 ? Qt::Key_Down : Qt::Key_Up);
        }
        QCOMPARE(chooser->currentText(), entry);
        settle();
    }

    Table tableNamed(const QString& name) const {
        const QList<TableView*> tables = shown<TableView>();
        const auto found = std::ranges::find(tables, name, &QWidget::accessibleName);
        return found == tables.end() ? Table() : (*found)->contents();
    }

    std::shared_ptr<const Run> m_run;
    ComparedFiles m_files;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<ComparePage> m_page;

private Q_SLOTS:
    void initTestCase() {
        applyTheme(Appearance::Light);
        Study study = generateSample("census", {.records = 500}).study;
        study.plan.seed = 1;
        study.plan.settings.given = {{"imputations", 2}, {"syntheses", 2}, {"burn_in", 20}, {"thinning", 5}};
        m_run = std::make_shared<const Run>(execute(study));
        m_files = compareFiles(*m_run);
    }

    void init() {
        m_page.reset();
        m_workspace = std::make_unique<Workspace>();
        m_workspace->change("Import", m_run->study);
        m_workspace->addRun(m_run);
        m_page = std::make_unique<ComparePage>(*m_workspace);
        m_page->resize(1150, 680);
        m_page->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_page.get()));
        settle();
    }

    void cleanupTestCase() {
        m_page.reset();
        m_workspace.reset();
    }

    void withNoRunItSaysWhatToDo() {
        m_workspace->deleteRun(m_workspace->runs().front().id);
        QTRY_COMPARE(shown<EmptyState>().size(), 1);
        const QSignalSpy wanted(m_page.get(), &ComparePage::synthesisWanted);
        QTest::mouseClick(shown<EmptyState>().front()->findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(wanted.size(), 1);
        m_workspace->addRun(m_run);
        QTRY_COMPARE(shown<HistogramPlot>().size(), 2);
    }

    void distributionsShareTheirAxesOrOverlay() {
        choose("item", "sales");
        const QList<HistogramPlot*> plots = shown<HistogramPlot>();
        QVERIFY(plots[0]->scale() == plots[1]->scale() && plots[0]->scale().isLog());
        VERIFY_CONTAINS(plots[0]->title(), QString::number(m_files.passing.rowCount()));
        choose("baseline", "Imputed");
        VERIFY_CONTAINS(plots[0]->title(), "500");
        QTest::keyClick(shown<QCheckBox>("overlay").front(), Qt::Key_Space);
        settle();
        QCOMPARE(shown<HistogramPlot>().size(), 1);
        choose("form", "Cumulative");
        QCOMPARE(shown<EcdfPlot>().size(), 1);
        choose("form", "Quantiles");
        QCOMPARE(shown<QuantilePlot>().size(), 1);
        choose("item", m_files.roles.reporter);
        QVERIFY(shown<BarPlot>().front()->rows().contains("birth"));
    }

    void scatterplotsFollowTheChoices() {
        turnTo(Tab::Scatterplots);
        choose("implicate", "Imputation 2, file 1");
        choose("reporter", "full-year");
        choose("baseline", "Imputed");
        const ComparedFiles part = m_files.within({{m_files.roles.reporter, "full-year"}});
        const RatioEdit& ratio = part.ratios[1];
        choose("edit", ratio.label());
        const QList<ScatterPlot*> plots = shown<ScatterPlot>();
        QVERIFY(plots[0]->layer(0).y == part.imputed[1].column(ratio.numerator));
        QVERIFY(plots[1]->layer(0).x == part.synthetic[2].table.column(ratio.denominator));
        QVERIFY(plots[0]->xScale() == plots[1]->xScale() && plots[0]->yScale() == plots[1]->yScale());
        QCOMPARE(plots[1]->band()->upper, part.boundsOf(ratio).upper);
    }

    void brushingListsTheRecords() {
        turnTo(Tab::Scatterplots);
        ScatterPlot* plot = shown<ScatterPlot>().front();
        const QPoint middle = plot->canvas()->rect().center();
        QTest::mousePress(plot->canvas(), Qt::LeftButton, {}, middle - QPoint(60, 150));
        QTest::mouseMove(plot->canvas(), middle + QPoint(60, 100));
        QTest::mouseRelease(plot->canvas(), Qt::LeftButton, {}, middle + QPoint(60, 100));
        const Table selected = tableNamed("Selected original records");
        QVERIFY(selected.rowCount() > 0 && selected.rowCount() < m_files.passing.rowCount());
        const QString item = plot->layer(0).x.name();
        for (Row row = 0; row < selected.rowCount(); ++row) {
            const double value = selected.column(item).numbers()[row];
            QCOMPARE(value,
                     m_run->study.data.column(item).numbers()[Row(selected.column("#").numbers()[row]) - 1]);
            const double at = plot->xScale().position(value);
            QVERIFY(at > plot->brush().left() - 1e-6 && at < plot->brush().right() + 1e-6);
        }
        QVERIFY(tableNamed("Selected synthetic records").rowCount() > 0);
    }

    void aPanelOrACellOpensItsScatterplot() {
        const QStringList items = m_files.numericColumns();
        turnTo(Tab::Matrix);
        QWidget* canvas = shown<ScatterMatrix>().front()->canvas();
        QTest::mouseClick(canvas, Qt::LeftButton, {}, {canvas->width() - 40, canvas->height() - 90});
        settle();
        QCOMPARE(shown<ScatterPlot>().front()->layer(0).y.name(), items[3]);
        QCOMPARE(shown<ScatterPlot>().front()->layer(0).x.name(), items[2]);

        turnTo(Tab::Correlations);
        choose("kind", "Spearman");
        QCOMPARE(shown<HeatMap>()[1]->values()[items.size() + 2],
                 compareCorrelations(m_files, Baseline::Passing, CorrelationKind::Spearman)
                     .synthetic[items.size() + 2]);
        QTest::mouseClick(shown<HeatMap>()[2]->canvas(), Qt::LeftButton);
        settle();
        QVERIFY(shown<HeatMap>().isEmpty());
    }

    void tablesShowWhatTheCoreMeasures() {
        choose("baseline", "Reported");
        const Utility utility = measureUtility(m_files, {.baseline = Baseline::Reported});
        turnTo(Tab::Totals);
        QVERIFY(!shown<QComboBox>("implicate").front()->isEnabled());
        QCOMPARE(tableNamed("Totals").column("Gap").numbers()[2], utility.moments[2].totalGap);
        turnTo(Tab::Estimates);
        QCOMPARE(tableNamed("Estimates").column("Overlap").numbers()[0], utility.slopes[0].overlap);
        turnTo(Tab::Runs);
        QTRY_COMPARE_WITH_TIMEOUT(tableNamed("Runs").column("Mean\nS_pMSE").numbers()[0],
                                  summarize(utility).meanSPMse, 60'000);
        turnTo(Tab::WorstFit);
        QCOMPARE(tableNamed("Propensity").column("Ratio").numbers()[1], utility.cart.ratio);
        QCOMPARE(tableNamed("Tables").column("S_pMSE").numbers()[0], summarize(utility).largestSPMse);

        QMenu* saving = shown<CompareView>().front()->findChild<QMenu*>();
        saving->popup({});
        QCOMPARE(saving->actions().size(), 3);
        saving->close();
    }

    void aModelFollowsItsPredictors() {
        turnTo(Tab::Models);
        choose("response", m_files.roles.reporter);
        choose("outcome", "birth");
        QListWidget* predictors = shown<QListWidget>().front();
        const std::size_t before = tableNamed("Estimates").rowCount();
        predictors->setCurrentItem(predictors->findItems("employment", Qt::MatchExactly).front());
        QTest::keyClick(predictors, Qt::Key_Space);
        settle();
        QVERIFY(tableNamed("Estimates").rowCount() != before);
        const ComparedModel model = compareModel(
            m_files, Baseline::Passing,
            {ModelSpec::Kind::Logistic, m_files.roles.reporter, {"birth"}, tickedEntries(predictors), true});
        QCOMPARE(tableNamed("Estimates").column("Synthetic").numbers()[1],
                 model.coefficients[1].synthetic.value);
    }

    void filesFromAnotherProgramAreCompared() {
        const Scratch folder;
        VERIFY_REFUSED(runFromFiles(m_run->study, {folder.put("bad.csv", "unrelated\n1\n")}),
                       "no column in common");
        const Run other =
            runFromFiles(m_run->study, {folder.put("other.csv", "sales,payroll\n10,1\n30,3\n")});
        m_workspace->addRun(std::make_shared<Run>(other), "other.csv");
        settle();
        QCOMPARE(shown<QComboBox>("run").front()->currentText(), "other.csv");
        turnTo(Tab::Totals);
        QCOMPARE(tableNamed("Totals").column("Synthetic\ntotal").numbers()[0], 2.0 * 500);
        for (int tab = 0; tab <= int(Tab::Runs); ++tab) {
            turnTo(Tab(tab));
        }
        QCOMPARE(tableNamed("Runs").rowCount(), 2U);
    }
};

SEMBLANCE_TEST(ComparePageTest)
#include "compare_page_test.moc"
