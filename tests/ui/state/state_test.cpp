#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "ui/state/run_queue.h"
#include "ui/state/workspace.h"

#include <QSignalSpy>
#include <QUndoStack>

#include <csignal>
#include <sys/resource.h>

using namespace semblance;
using State = QueuedRun::State;

namespace {

[[noreturn]] void workUntilCancelled(const Task& task) {
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
        task.throwIfCancelled();
    }
}

Study studyWith(const QString& rules) {
    return {
        .dataName = "a.csv", .data = Table({Column("a", {1, 2, 3}), Column("b", {2, 2, 2})}), .rules = rules};
}

/// Does what the text of the rules tells it to.
Run scripted(const Study& study, const Task& task) {
    task.report({"Fitting", 0.25, PartProgress{.index = 1, .count = 2, .label = "b", .trace = {1, 2}}});
    task.report({"Fitting", 0.5,
                 PartProgress{.index = 1, .count = 2, .label = "b", .trace = {3}, .converged = true}});
    if (study.rules == "# fail") {
        throw Error("It failed.");
    }
    if (study.rules == "# endless") {
        workUntilCancelled(task);
    }
    return {.study = study, .output = {.synthetic = {{.table = study.data}}}};
}

/// Waits for an operation of the workspace, and returns its failure.
QString outcomeOf(const std::function<void(Workspace::Done)>& operation) {
    std::optional<QString> outcome;
    operation([&](const QString& failure) { outcome = failure; });
    return QTest::qWaitFor([&] { return outcome.has_value(); }, 20'000) ? *outcome : "It never ended.";
}

/// Makes writes past `bytes` fail, as on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) : m_handler(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{bytes, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FileSizeLimit() {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    void (*m_handler)(int);
    rlimit m_before{};
};

} // namespace

class StateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aJobEndsInOneOfThreeWays() {
        Job job;
        QStringList heard;
        const auto start = [&](std::function<void(const Task&)> work) {
            job.start(std::move(work), [&] { heard << "finished"; },
                      {.failed = [&](const QString& message) { heard << message; },
                       .cancelled = [&] { heard << "cancelled"; }});
        };
        start([](const Task&) {});
        QTRY_VERIFY(!job.isRunning());
        start([](const Task&) { throw Error("broken"); });
        QTRY_VERIFY(!job.isRunning());
        start(workUntilCancelled);
        job.cancel();
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(heard, QStringList({"finished", "broken", "cancelled"}));
    }

    void aLateReplyIsDropped() {
        Job job;
        std::vector<int> heard;
        for (int number = 1; number <= 200; ++number) {
            job.start([number](const Task&) { return number; }, [&](int result) { heard.push_back(result); });
            std::this_thread::sleep_for(std::chrono::microseconds(number));
        }
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(heard, std::vector{200});
    }

    void aDestroyedJobIsCancelledAndAwaited() {
        const auto held = std::make_shared<std::atomic<bool>>(false);
        {
            Job job;
            job.start(
                [held](const Task& task) {
                    *held = true;
                    workUntilCancelled(task);
                },
                [] { QFAIL("It was heard."); });
            QTRY_VERIFY(*held);
        }
        QCOMPARE(held.use_count(), 1);
        QCoreApplication::processEvents();
    }

    void changesAreUndoneMergedAndAnalysed() {
        Workspace workspace;
        workspace.change("Import", studyWith({}));
        workspace.change("Drag", studyWith("a <= 2 * b"), "drag");
        workspace.change("Drag", studyWith("a <= b"), "drag");
        workspace.change("Nothing", studyWith("a <= b"));
        QCOMPARE(workspace.undoStack()->count(), 2);
        QTRY_VERIFY(!workspace.isAnalysing());
        QCOMPARE(workspace.analysis()->check.records.failing, 1U);
        workspace.undoStack()->undo();
        QCOMPARE(workspace.study().rules, "");
        workspace.undoStack()->redo();
        QCOMPARE(workspace.study().rules, "a <= b");
        workspace.change("Misspell", studyWith("a <= c"));
        QTRY_VERIFY(!workspace.isAnalysing());
        QVERIFY(!workspace.analysis()->problem && !workspace.analysis()->error.isEmpty());
        QCOMPARE(workspace.analysis()->roles.items, QStringList({"a", "b"}));
    }

    void theLastChangeIsStoredWithoutSaving() {
        const test::Scratch folder;
        const QString path = folder.filePath("a.semblance");
        {
            Workspace workspace;
            QCOMPARE(outcomeOf([&](auto done) { workspace.startProject(path, studyWith({}), done); }), "");
            workspace.addRun(std::make_shared<Run>(scripted(workspace.study(), {})));
            for (int step = 1; step <= 50; ++step) {
                workspace.change("Type", studyWith(QString("a <= %1").arg(step)), "typing");
            }
        }
        Workspace workspace;
        QCOMPARE(outcomeOf([&](auto done) { workspace.openProject(path, done); }), "");
        QCOMPARE(workspace.study().rules, "a <= 50");
        QVERIFY(workspace.runs().at(0).stale);
        std::shared_ptr<const Run> loaded;
        workspace.loadRun(1, this, [&](auto made) { loaded = made; });
        QTRY_VERIFY(loaded);
        QVERIFY(loaded->study == studyWith({}));
        workspace.change("Back", studyWith({}));
        QTRY_VERIFY(!workspace.runs().at(0).stale);
        QStringList actions;
        workspace.loadLog(this, [&](const auto& lines) {
            std::ranges::transform(lines, std::back_inserter(actions), &LogLine::action);
        });
        QTRY_VERIFY(actions.contains("Back"));
        QCOMPARE(actions.count("Type"), 1);

        VERIFY_CONTAINS(outcomeOf([&](auto done) { workspace.openProject(folder.put("b", "text"), done); }),
                        "project");
        QCOMPARE(workspace.path(), path);
    }

    void aFullDiskLosesNothing() {
        const test::Scratch folder;
        const QString path = folder.filePath("a.semblance");
        {
            Workspace workspace;
            QCOMPARE(outcomeOf([&](auto done) { workspace.startProject(path, studyWith({}), done); }), "");
            const QSignalSpy failures(&workspace, &Workspace::failed);
            {
                const FileSizeLimit limit(1'000'000);
                const Table large({Column("a", std::vector<double>(400'000, 1))});
                workspace.addRun(std::make_shared<Run>(Run{.output = {.imputed = {large}}}));
                QVERIFY(QTest::qWaitFor([&] { return !workspace.isStoring(); }));
            }
            QVERIFY(!failures.isEmpty() && workspace.hasUnsavedWork());
            workspace.change("Go on", studyWith("a >= 0"));
            QTRY_VERIFY(!workspace.hasUnsavedWork());
        }
        QCOMPARE(ProjectStore::open(path)->run(1).output.imputed.at(0).rowCount(), 400'000U);
    }

    void runsWaitTheirTurnAndKeepTheirPlans() {
        Workspace workspace;
        RunQueue queue(workspace, scripted);
        const int endless = queue.submit(studyWith("# endless"));
        const int failing = queue.submit(studyWith("# fail"));
        const int withdrawn = queue.submit(studyWith({}));
        queue.submit(studyWith("a >= 0"));
        QTRY_COMPARE(queue.find(endless)->fraction, 0.5);
        QCOMPARE(queue.find(endless)->parts.at(1).trace, std::vector<double>({1, 2, 3}));
        QCOMPARE(queue.find(failing)->state, State::Waiting);
        queue.cancel(withdrawn);
        queue.cancel(endless);
        QTRY_VERIFY(!queue.isBusy());
        QCOMPARE(queue.find(endless)->state, State::Cancelled);
        QCOMPARE(queue.find(withdrawn)->state, State::Cancelled);
        QCOMPARE(queue.find(failing)->state, State::Failed);
        QCOMPARE(queue.find(failing)->failure, "It failed.");
        QCOMPARE(workspace.runs().size(), 1U);
        QVERIFY(workspace.runs()[0].stale && workspace.unfinishedRuns().empty());
        QCOMPARE(queue.chosen().id, 1);
        workspace.deleteRun(1);
        QVERIFY(workspace.runs().empty() && queue.chosen().id == 0);
    }

    void unfinishedRunsComeBack() {
        const test::Scratch folder;
        const QString path = folder.filePath("a.semblance");
        {
            Workspace workspace;
            RunQueue queue(workspace, scripted);
            queue.submit(studyWith("# endless"));
            queue.submit(studyWith("a >= 0"));
            QCOMPARE(outcomeOf([&](auto done) { workspace.saveAs(path, done); }), "");
        }
        Workspace workspace;
        RunQueue queue(workspace, scripted);
        QCOMPARE(outcomeOf([&](auto done) { workspace.openProject(path, done); }), "");
        QCOMPARE(queue.entries().size(), 2U);
        QCOMPARE(queue.entries()[1].state, State::Interrupted);
        queue.retry(queue.entries()[1].ticket);
        QTRY_COMPARE(workspace.runs().size(), 1U);
        QCOMPARE(workspace.unfinishedRuns().size(), 1U);
    }
};

SEMBLANCE_TEST(StateTest)
#include "state_test.moc"
