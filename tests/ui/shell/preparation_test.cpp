#include "tests/support/edits_driver.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

using namespace semblance;
using namespace semblance::test;

class PreparationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsGetReadyUnseenAndFollowLaterChanges() {
        MainWindow window;
        window.show();
        Study study{.dataName = "plants.csv",
                    .data = tableOfCsv("staff,payroll,wages\n2,60,20\n5,190,70\n9,420,150\n"),
                    .rules = "20 <= payroll / staff <= 70"};
        window.workspace().change("start", study);
        window.showPage(Page::Data);
        await(
            [&] {
                const auto* plots = window.findChild<BandPlots*>();
                return plots != nullptr && plots->picture();
            },
            "the picture");
        QVERIFY(!window.findChild<QWidget*>("editsPage")->isVisible());
        QCOMPARE(window.currentPage(), Page::Data);

        study.rules = "0.1 <= wages / payroll <= 0.5";
        window.workspace().change("other", study);
        click(window, "editsButton");
        settleEdits(window);
        QCOMPARE(shown<ScatterPlot>(window, "ratioScatter")->band()->upper, 0.5);
        QCOMPARE(window.findChild<BandPlots*>()->picture()->points.y.name(), "wages");
    }
};

SEMBLANCE_TEST(PreparationTest)
#include "preparation_test.moc"
