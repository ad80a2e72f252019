#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/table_view.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QTimer>

using namespace semblance;
using namespace semblance::test;

class WidgetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QLocale::setDefault(QLocale(QLocale::German)); }

    void numbersAreInTheUsersLocale() {
        QCOMPARE(formatExact(-1234567.125), "-1.234.567,125");
        QCOMPARE(formatNumber(0.0123456), "0,01235");
        QCOMPARE(formatNumber(123456.7), "123.457");
        QCOMPARE(formatCompact(2.5e6), "2,5M");
        QCOMPARE(formatPercent(0.125), "12,5%");
        QCOMPARE(formatNumber(gap), "");
        QCOMPARE(parseNumber(" 1.234,5"), 1234.5);
        QVERIFY(!parseNumber("inf") && !parseNumber("many"));
        QVERIFY(!parseNumber("0.001") && !parseNumber("-0.250") && !parseNumber("1.5"));
    }

    void aTableSortsCopiesAndSavesTextAsText() {
        TableModel model;
        const QAbstractItemModelTester tester(&model);
        model.setFormat(TableModel::Format::Rounded);
        model.setTable(Table({Column::fromTexts("=name", {"=1+1", "a\t=b", "<i>"}),
                              {"value", std::vector{gap, 1234.56789, -2.0}}}));
        TableView view;
        view.setModel(&model);
        view.allowSorting();
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        QHeaderView* header = view.horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionPosition(1) + 15, 8});
        QCOMPARE(model.rows(), (std::vector<Row>{2, 1, 0}));
        QVERIFY(!model.index(0, 0).data(Qt::ToolTipRole).toString().contains("<i>"));

        QTest::keyClick(&view, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "'=name\tvalue\n<i>\t-2\na =b\t1234,56789\n'=1+1\t\n");

        const Scratch folder;
        QTimer::singleShot(0, &view, [&] {
            auto* dialog = view.findChild<QFileDialog*>();
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            name->setText(folder.filePath("saved"));
            QTest::keyClick(name, Qt::Key_Return);
        });
        view.actions().at(1)->trigger();
        QTRY_VERIFY(folder.get("saved.csv").endsWith("'=1+1,\n"));
    }
};

SEMBLANCE_TEST(WidgetsTest)
#include "widgets_test.moc"
