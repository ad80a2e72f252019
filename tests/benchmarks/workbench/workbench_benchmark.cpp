#include "core/engine/engine.h"
#include "core/engine/samples.h"
#include "tests/support/edits_driver.h"
#include "tests/support/files.h"
#include "ui/compare/compare_page.h"
#include "ui/data/import_dialog.h"
#include "ui/shell/project_commands.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QSettings>
#include <QUndoStack>

#include <cstdio>
#include <thread>

// Times what a user waits for, in the real window, from the click to the last paint.

namespace semblance::test {
namespace {

using Times = std::vector<double>;

/// Unlike `await`, it never sleeps while an event is waiting.
void pumpUntil(const std::function<bool()>& condition) {
    QTimer pulse;
    pulse.start(1);
    const QDeadlineTimer deadline(std::chrono::minutes(10));
    while (!condition()) {
        if (deadline.hasExpired()) {
            qFatal("The window never got there.");
        }
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    // Layouts, then the plots, then the screen.
    for (int round = 0; round < 3; ++round) {
        QApplication::processEvents();
    }
}

double millisecondsOf(const QElapsedTimer& clock) {
    return double(clock.nsecsElapsed()) / 1e6;
}

double timed(const std::function<void()>& action, const std::function<bool()>& done) {
    QElapsedTimer clock;
    clock.start();
    action();
    pumpUntil(done);
    return millisecondsOf(clock);
}

void report(const char* action, Times times, double budget) {
    std::ranges::sort(times);
    std::printf("  %-34s %8.1f %8.1f %8.0f  %s\n", action, times[times.size() / 2], times.back(), budget,
                times.back() <= budget              ? ""
                : times[times.size() / 2] <= budget ? "worst is over"
                                                    : "OVER");
    std::fflush(stdout);
}

/// The window drops a cancelled run at once, so this asks the engine how long its work goes on.
double timeToStop(const Study& study, std::chrono::milliseconds delay) {
    std::jthread worker([&](const std::stop_token& stop) {
        try {
            execute(study, {.stop = stop});
        } catch (const Cancelled&) {
            return;
        }
    });
    std::this_thread::sleep_for(delay);
    return timed([&] { worker = {}; }, [] { return true; });
}

/// Notes the longest time for which the GUI thread answers no event.
class StallWatch {
public:
    StallWatch() {
        QObject::connect(&m_pulse, &QTimer::timeout, [this] {
            m_longest = std::max(m_longest, millisecondsOf(m_clock));
            m_clock.start();
        });
        m_pulse.start(1);
        m_clock.start();
    }

    double longest() const { return m_longest; }

private:
    QTimer m_pulse;
    QElapsedTimer m_clock;
    double m_longest = 0;
};

class Session {
public:
    Session() {
        m_window.resize(1366, 768);
        m_window.show();
        pumpUntil([] { return true; });
    }

    void measureSample(std::size_t records) {
        m_records = records;
        openCsv();
        openEdits();
        dragBounds();
        changeRules();
        runAndCancel();
        runToTheEnd();
        changeComparison();
        changePages();
    }

    void measureRun(const QString& folder) {
        QTimer answer;
        QObject::connect(&answer, &QTimer::timeout, [] {
            if (QWidget* dialog = QApplication::activeModalWidget();
                dialog != nullptr && dialog->findChild<QWidget*>("projectPath") != nullptr) {
                QTest::keyClick(dialog, Qt::Key_Return);
            }
        });
        answer.start(5);
        report("open the run",
               {timed([&] { m_window.commands().openFile(folder); },
                      [this] { return !workspace().runs().empty(); })},
               std::numeric_limits<double>::infinity());
        report("store it, in the background", {timed([] {}, [this] { return !workspace().isStoring(); })},
               std::numeric_limits<double>::infinity());
        answer.stop();
        m_records = workspace().study().data.rowCount();
        rest();
        openEdits();
        dragBounds();
        changeRules();
        changeComparison();
        changePages();
        runAndCancel();
        runToTheEnd();
    }

private:
    Workspace& workspace() { return m_window.workspace(); }
    double budget(double small, double large) const { return m_records <= 100'000 ? small : large; }

    void rest() {
        pumpUntil([this] { return !workspace().isAnalysing() && !workspace().isStoring(); });
        QTest::qWait(200);
    }

    void openCsv() {
        Study sample = generateSample("manufacturing", {.records = m_records}).study;
        const QString path = m_folder.put("reported.csv", csvOf(sample.data));
        QElapsedTimer clock;
        when<ImportDialog>([&](ImportDialog& dialog) {
            clock.start();
            click(dialog, "import");
        });
        m_window.commands().openFile(path);
        pumpUntil([this] {
            return workspace().study().data.rowCount() == m_records && m_window.centralWidget()->isEnabled();
        });
        report("open a CSV file of 25 items", {millisecondsOf(clock)}, budget(300, 2000));
        sample.data = workspace().study().data;
        workspace().change("rules", sample);
        rest();
    }

    bool showsRule() const {
        const auto* balance = m_window.findChild<ScatterPlot*>("balanceScatter");
        return m_window.findChild<RuleSession*>()->isCurrent() &&
               (balance->isVisible() ? balance->layerCount() > 0
                                     : m_window.findChild<BandPlots*>()->picture() != nullptr);
    }

    void openEdits() {
        report("open Edits for the first time",
               {timed([this] { click(m_window, "editsButton"); }, [this] { return showsRule(); })},
               budget(100, 300));
    }

    /// Returns the time until it is shown.
    double chooseNextRule() {
        auto* list = shown<QTreeWidget>(m_window, "ruleList");
        if (list->itemBelow(list->currentItem()) == nullptr) {
            qFatal("The rules have run out.");
        }
        return timed([list] { QTest::keyClick(list, Qt::Key_Down); }, [this] { return showsRule(); });
    }

    void dragBounds() {
        const auto* scatter = shown<ScatterPlot>(m_window, "ratioScatter");
        // Limits that differ by cell cannot be dragged for all cells at once.
        while (!scatter->band()) {
            chooseNextRule();
        }
        const double upper = scatter->band()->upper;
        const int changes = workspace().undoStack()->index();
        Times frames;
        Times previews;
        for (const double factor : {0.6, 1.3, 0.7, 1.4, 0.8}) {
            const double target = factor * upper;
            rest();
            const double from = scatter->band()->upper;
            BandDrag drag(m_window, BandDrag::Upper);
            for (int step = 1; step <= 10; ++step) {
                frames.push_back(timed([&] { drag.moveTo(from * std::pow(target / from, step / 10.0)); },
                                       [] { return true; }));
            }
            previews.push_back(timed([&] { drag.release(); }, [&] { return scatter->layerCount() == 2; }));
        }
        report("one frame of a drag", frames, budget(16, 33));
        report("live preview after a drag", previews, 500);
        workspace().undoStack()->setIndex(changes);
        rest();
    }

    void changeRules() {
        Times times(14);
        std::ranges::generate(times, [this] { return chooseNextRule(); });
        report("change the rule", times, budget(100, 300));
    }

    void setSettings(const decltype(Settings::given)& given) {
        Study study = workspace().study();
        study.plan.settings.given = given;
        workspace().change("settings", study);
        click(m_window, "synthesizeButton");
        rest();
    }

    void runAndCancel() {
        setSettings({{"burn_in", 100'000}});
        Times stalls;
        Times cancels;
        Times stops;
        for (const int delay : {50, 200, 500, 1000, 2000, 3000, 5000, 8000}) {
            const StallWatch watch;
            QElapsedTimer clock;
            clock.start();
            click(m_window, "run");
            pumpUntil([&] { return clock.hasExpired(delay); });
            cancels.push_back(
                timed([this] { click(m_window, "cancel"); }, [this] { return !m_window.queue().isBusy(); }));
            stalls.push_back(watch.longest());
        }
        rest();
        for (const int delay : {50, 200, 500, 1000, 2000, 3000, 5000, 8000}) {
            stops.push_back(timeToStop(workspace().study(), std::chrono::milliseconds(delay)));
        }
        report("longest stall during a run", stalls, 50);
        report("Cancel takes effect", cancels, 200);
        report("the cancelled work stops", stops, 200);
    }

    void runToTheEnd() {
        setSettings({{"imputations", 1}, {"syntheses", 2}, {"chains", 1}, {"thinning", 1}, {"burn_in", 5}});
        const std::size_t runs = workspace().runs().size();
        const StallWatch watch;
        click(m_window, "run");
        pumpUntil([this] { return !m_window.queue().isBusy(); });
        if (workspace().runs().size() == runs) {
            qFatal("%s", qPrintable(m_window.queue().entries().back().failure));
        }
        pumpUntil([this] { return !workspace().isStoring(); });
        report("longest stall as a run ends", {watch.longest()}, 50);
        rest();
    }

    void changeComparison() {
        click(m_window, "compareButton");
        const auto* page = shown<ComparePage>(m_window, nullptr);
        pumpUntil([page] { return !page->isBusy(); });
        for (const auto& [name, action] :
             {std::pair("item", "change the item"), {"implicate", "change the implicate"}}) {
            auto* box = shown<QComboBox>(*page, name);
            Times times;
            for (int step = 0; step < 6; ++step) {
                const Qt::Key key = box->currentIndex() + 1 < box->count() ? Qt::Key_Down : Qt::Key_Home;
                times.push_back(
                    timed([=] { QTest::keyClick(box, key); }, [page] { return !page->isBusy(); }));
            }
            report(action, times, budget(100, 300));
        }
    }

    void changePages() {
        const auto* edits = m_window.findChild<QWidget*>("editsPage");
        const auto* compare = m_window.findChild<ComparePage*>();
        Times times;
        for (const char* page :
             {"dataButton", "editsButton", "synthesizeButton", "compareButton", "welcomeButton"}) {
            times.push_back(timed([=, this] { click(m_window, page); },
                                  [&] {
                                      return compare->isVisible() ? !compare->isBusy()
                                                                  : !edits->isVisible() || showsRule();
                                  }));
        }
        report("change the page", times, budget(100, 300));
    }

    std::size_t m_records = 0;
    Scratch m_folder;
    MainWindow m_window;
};

/// What the workbench does when it is started with no file, up to the first paint of the sample.
void startUp() {
    MainWindow window;
    window.show();
    window.commands().openSample(samples().front().name);
    pumpUntil([&] { return window.workspace().analysis()->problem.has_value(); });
    std::puts("usable");
    std::fflush(stdout);
}

void measureStart() {
    Times times(5);
    for (double& time : times) {
        QProcess process;
        time = timed(
            [&] {
                process.start(QApplication::applicationFilePath(), {"--start"});
                process.waitForReadyRead();
            },
            [] { return true; });
        process.waitForFinished();
    }
    report("start to a usable window", times, 500);
}

} // namespace
} // namespace semblance::test

int main(int argc, char** argv) {
    using namespace semblance::test;
    const QApplication application(argc, argv);
    const Scratch settings;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    const QStringList arguments = QApplication::arguments().mid(1);
    if (arguments == QStringList{"--start"}) {
        startUp();
        return 0;
    }
    std::printf("%-36s %8s %8s %8s\n", "milliseconds", "median", "worst", "budget");
    measureStart();
    // Each is a number of records, or the folder of a run.
    for (const QString& input : arguments.isEmpty() ? QStringList{"100000", "1000000"} : arguments) {
        std::printf("%s\n", qPrintable(input));
        const std::size_t records = input.toULongLong();
        records > 0 ? Session().measureSample(records) : Session().measureRun(input);
    }
}
