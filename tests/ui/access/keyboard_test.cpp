#include "core/engine/samples.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "ui/compare/compare_page.h"
#include "ui/plots/heat_map.h"
#include "ui/plots/scatter_matrix.h"
#include "ui/plots/scatter_plot.h"
#include "ui/review/review_page.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_view.h"

#include <QLabel>
#include <QUndoStack>
#include <QWindow>

namespace semblance::test {
namespace {

// Every key goes to the window that has the focus, as from a keyboard. Nothing here names the widget to get
// it.

QWindow* keyWindow() {
    QCoreApplication::processEvents();
    await([] { return QGuiApplication::focusWindow() != nullptr; }, "a window with the focus");
    return QGuiApplication::focusWindow();
}

void keys(const QString& sequences) {
    for (const QString& sequence : sequences.split(' ')) {
        QTest::keySequence(keyWindow(), QKeySequence(sequence));
    }
}

void type(const QString& text) {
    for (const QChar letter : text) {
        QTest::keyClick(keyWindow(), letter.toLatin1());
    }
}

void tabTo(const QWidget* control) {
    await([control] { return control->isEnabled() && control->isActiveWindow(); }, "a control to be ready");
    for (int presses = 0; !control->hasFocus(); ++presses) {
        if (presses == 100) {
            qFatal("Tab never reaches %s.", qPrintable(control->objectName()));
        }
        keys("Tab");
    }
}

/// Waits for a dialog, and gives it these keys after that text.
template <class Dialog>
void answer(const QString& text, const QString& sequences) {
    when<Dialog>([=](Dialog& dialog) {
        await([&dialog] { return dialog.isActiveWindow(); }, "the dialog to be active");
        type(text);
        keys(sequences);
    });
}

} // namespace

/// The methodologist's and the officer's work, from a data file to its release, without a mouse.
/// Each step goes on where the last one stopped.
class KeyboardTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::optional<MainWindow> m_window;

    const Study& study() { return m_window->workspace().study(); }

    template <class Widget = QAbstractButton>
    Widget* reach(const char* name) {
        auto* control = shown<Widget>(*m_window, name);
        tabTo(control);
        return control;
    }

    /// A window manager would give the focus back when a dialog closes.
    void backToWindow() {
        await([] { return QApplication::activeModalWidget() == nullptr; }, "the dialog to close");
        m_window->activateWindow();
        await([this] { return m_window->isActiveWindow(); }, "the window to be active");
        settle(*m_window);
    }

    void awaitComparison() {
        await([this] { return !shown<ComparePage>(*m_window, nullptr)->isBusy(); }, "the comparison");
    }

    void turnTo(ComparePage::Tab tab) {
        const QTabBar* bar = shown<QTabBar>(*shown<ComparePage>(*m_window, nullptr), nullptr);
        tabTo(bar);
        while (bar->currentIndex() != int(tab)) {
            keys(bar->currentIndex() < int(tab) ? "Right" : "Left");
        }
        awaitComparison();
    }

private Q_SLOTS:
    void initTestCase() {
        qputenv("XDG_STATE_HOME", m_scratch.filePath("state").toUtf8());
        const Table truth = generateSample("furniture", {.records = 300}).truth;
        m_scratch.put("plants.csv", csvOf(truth.select({"employment", "payroll", "sales"})));
        m_window.emplace().show();
    }

    void cleanupTestCase() { m_window.reset(); }

    void loadData() {
        answer<QFileDialog>(m_scratch.filePath("plants.csv"), "Return");
        auto* importing = new QTimer(this);
        connect(importing, &QTimer::timeout, this, [importing] {
            const QWidget* dialog = QApplication::activeModalWidget();
            if (const auto* button = dialog ? dialog->findChild<QAbstractButton*>("import") : nullptr) {
                importing->stop();
                tabTo(button);
                keys("Space");
            }
        });
        importing->start(5);
        keys("Ctrl+N");
        backToWindow();
        QCOMPARE(study().data.rowCount(), 300U);
        QCOMPARE(m_window->currentPage(), Page::Data);
    }

    void sortAndLockRecords() {
        const TableView* records = reach<TableView>("records");
        keys("Ctrl+Home Right Ctrl+T Ctrl+T");
        const double most = std::ranges::max(study().data.column("payroll").numbers());
        QTRY_COMPARE(records->contents().column("payroll").numbers()[0], most);
        QCOMPARE(records->currentIndex().column(), 1);
        keys("Ctrl+L");
        QCOMPARE(study().locks.size(), 1U);
        keys("Ctrl+Z");

        bool offered = false;
        when<QMenu>([&offered](QMenu& menu) {
            offered = menu.actions().front()->iconText() == "Copy";
            QTest::keyClick(&menu, Qt::Key_Escape);
        });
        keys("Shift+F10");
        QTRY_VERIFY(offered);
    }

    void markAColumn() {
        backToWindow();
        tabTo(shown<QTabWidget>(*m_window, "dataTabs")->tabBar());
        keys("Right");
        reach<TableView>("columns");
        keys("Ctrl+Home Down Right Right Right Space");
        QCOMPARE(study().plan.columns.money, QStringList{"payroll"});
    }

    void addARatioAndMoveItsBounds() {
        keys("Ctrl+3");
        reach("addRatio");
        keys("Space");
        const auto* plot = shown<ScatterPlot>(*m_window, "ratioScatter");
        QTRY_VERIFY(plot->band());
        const Band first = *plot->band();
        const int steps = m_window->workspace().undoStack()->count();
        tabTo(plot->canvas());

        // A held key is one change.
        for (int repeats = 0; repeats < 3; ++repeats) {
            QTest::keyPress(keyWindow(), Qt::Key_Up);
        }
        QTest::keyRelease(keyWindow(), Qt::Key_Up);
        QCOMPARE(m_window->workspace().undoStack()->count(), steps + 1);
        keys("Space Down");
        const Band moved = *plot->band();
        QVERIFY(moved.lower > first.lower && moved.upper < first.upper);
        const QString rule = QString("%1 <= payroll / employment <= %2").arg(moved.lower).arg(moved.upper);
        QCOMPARE(study().rules.trimmed(), rule);
        VERIFY_CONTAINS(plot->canvas()->accessibleDescription(), QString::number(moved.upper));

        keys("Delete");
        QCOMPARE(study().rules.count('='), 1);
        keys("Ctrl+Z");
        QCOMPARE(study().rules.trimmed(), rule);
        settle(*m_window);
        QVERIFY(plot->canvas()->hasFocus());
    }

    void synthesize() {
        keys("Ctrl+4");
        reach("advanced");
        keys("Space");
        for (const auto& [name, value] : {std::pair("imputations", "1"),
                                          {"syntheses", "2"},
                                          {"seed", "1"},
                                          {"burn_in", "100"},
                                          {"thinning", "5"}}) {
            reach<QWidget>(name);
            keys("Ctrl+A");
            type(value);
        }
        reach("run");
        keys("Space");
        reach("compare");
        QCOMPARE(m_window->workspace().runs().size(), 1U);
        keys("Space");
        QCOMPARE(m_window->currentPage(), Page::Compare);
    }

    void compare() {
        awaitComparison();
        const auto opensScatterplot = [this](const char* y, const char* x) {
            awaitComparison();
            const QString name = shown<ScatterPlot>(*m_window, nullptr)->canvas()->accessibleName();
            QCOMPARE(shown<QComboBox>(*m_window, "y")->currentText(), y);
            QCOMPARE(shown<QComboBox>(*m_window, "x")->currentText(), x);
            QVERIFY(!name.isEmpty());
        };
        turnTo(ComparePage::Tab::Correlations);
        const QWidget* map = shown<HeatMap>(*m_window, nullptr)->canvas();
        tabTo(map);
        keys("Down Down Down Right");
        VERIFY_CONTAINS(map->accessibleDescription(), "sales and payroll: ");
        keys("Return");
        opensScatterplot("sales", "payroll");

        turnTo(ComparePage::Tab::Matrix);
        tabTo(shown<ScatterMatrix>(*m_window, nullptr)->canvas());
        keys("Right Down Return");
        opensScatterplot("sales", "employment");

        const auto* plot = shown<ScatterPlot>(*m_window, nullptr);
        tabTo(plot->canvas());
        keys("Up");
        const std::size_t few = plot->brushedRows().size();
        keys("Shift+Up Shift+Up Shift+Right Shift+Right");
        QVERIFY(few > 0 && plot->brushedRows().size() > few);
        keys("Esc");
        QVERIFY(plot->brush().isNull());
    }

    void reviewAndRelease() {
        keys("Ctrl+6");
        await([this] { return !shown<ReviewPage>(*m_window, nullptr)->isBusy(); }, "the verdict");
        VERIFY_CONTAINS(shown<Banner>(*m_window, "verdict")->text(), "may be released");
        reach<QWidget>("rules");
        const QString reason = shown<QLabel>(*m_window, "reason")->text();
        keys("Down");
        QVERIFY(shown<QLabel>(*m_window, "reason")->text() != reason);
        reach<QWidget>("notes");
        type("Seen");

        reach("signOff");
        when<QMessageBox>([](QMessageBox& box) {
            const QList<QAbstractButton*> buttons = box.buttons();
            tabTo(*std::ranges::find(buttons, QString("Sign Off"), &QAbstractButton::text));
            keys("Space");
        });
        keys("Space");
        backToWindow();
        reach("release");
        answer<QFileDialog>(m_scratch.filePath("public"), "Return");
        keys("Space");
        QTRY_VERIFY_WITH_TIMEOUT(m_scratch.entries("public").contains("synthetic_1_2.csv"), 120'000);
        QVERIFY(QString(m_scratch.get("state/semblance/ledger.jsonl"))
                    .contains(QRegularExpression("signed_by\":\"[^\"]")));
    }
};

SEMBLANCE_TEST(KeyboardTest)

} // namespace semblance::test

#include "keyboard_test.moc"
