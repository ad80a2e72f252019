#include "core/engine/engine.h"
#include "core/project/project_store.h"
#include "core/stats/random.h"
#include "tests/faults/program.h"
#include "tests/support/test_registry.h"

#include <QElapsedTimer>
#include <QLockFile>
#include <QThread>

#include <csignal>

namespace semblance::test {

/// The moments are random, but every one of them must pass.
class KillTest : public QObject {
    Q_OBJECT

    static constexpr int kills = 100;
    static constexpr auto quickMethod = "[method]\nimputations = 1\nsyntheses = 1\nthinning = 1\nburn_in = ";

    static QByteArray shops(int records, int seed) {
        Random random(seed);
        QByteArray text = "trade,wages,sales\n";
        for (int row = 0; row < records; ++row) {
            const auto wages = int(std::exp(5 + random.normal()));
            text += QString("t%1,%2,%3\n")
                        .arg(row / 60)
                        .arg(wages)
                        .arg(int(wages * (2 + random.uniform())))
                        .toUtf8();
        }
        return text;
    }

    static void putPlan(const Scratch& folder, int records, int burnIn) {
        folder.put("0.csv", shops(records, 0));
        folder.put("r.edits", "wages <= sales\n");
        folder.put("plan.toml",
                   QByteArray("data = '0.csv'\nedits = 'r.edits'\nseed = 1\ncolumns.cells = 'trade'\n") +
                       quickMethod + QByteArray::number(burnIn));
    }

private Q_SLOTS:
    void aProjectKeepsEveryCommittedChange() {
        Program program;
        const Scratch& folder = program.folder();
        putPlan(folder, 120, 2);
        const QStringList paths{folder.filePath("a.semblance"), folder.filePath("0.csv"),
                                folder.put("1.csv", shops(120, 1))};
        const std::array extracts{readCsv(paths[1]).table, readCsv(paths[2]).table};
        ProjectStore::create(paths[0])->putStudy(loadStudy(folder.filePath("plan.toml")), {});
        Random random(1);
        std::size_t checkedRuns = 0;
        int midway = 0;
        for (int kill = 0; kill < kills; ++kill) {
            program.start(WORKSPACE_PROGRAM, paths);
            QVERIFY2(program.waitForReadyRead(120'000), program.readAllStandardError());
            if (kill == 0) {
                VERIFY_REFUSED(ProjectStore::open(paths[0]), "already open");
                // However slow the machine, there is one run to lose.
                while (program.peek(1 << 24).endsWith(" 0\n")) {
                    QVERIFY2(program.waitForReadyRead(120'000), program.readAllStandardError());
                }
            }
            QThread::usleep(random.below(40'000));
            program.kill();
            program.finish();
            QCOMPARE(program.exitCode(), SIGKILL);
            midway += folder.get("a.semblance-journal").isEmpty() ? 0 : 1;

            const QByteArrayList told = program.readAll().trimmed().split('\n').back().split(' ');
            const auto store = ProjectStore::open(paths[0]);
            const Study study = store->study();
            const qsizetype steps = study.rules.count("# step");
            QVERIFY(steps == told[0].toInt() || steps == told[0].toInt() + 1);
            QVERIFY(study.data == extracts.at(steps / 2 % 2));
            QCOMPARE(std::ranges::count(store->log(), "Step", &LogLine::action), steps);
            const std::vector<RunSummary> runs = store->runs();
            QVERIFY(runs.size() >= told[1].toUInt());
            for (; checkedRuns < runs.size(); ++checkedRuns) {
                QCOMPARE(store->run(runs[checkedRuns].id).output.synthetic.at(0).table.rowCount(), 120);
            }
        }
        QVERIFY(checkedRuns > 0);
        qInfo("%d kills, %d inside a transaction; %zu runs kept", kills, midway, checkedRuns);
    }

    void aKilledRunResumesAndGivesTheSameBytes() {
        Program program;
        const Scratch& folder = program.folder();
        putPlan(folder, 600, 20);
        QElapsedTimer clock;
        clock.start();
        VERIFY_CONTAINS(program.run("run plan.toml --out whole --no-measures").left(2), "0 ");
        const auto microseconds = std::size_t(clock.nsecsElapsed() / 1000);
        QVERIFY(program.contents("whole/synthetic").at("synthetic_1_1.csv").size() > 600);
        Random random(2);
        int finished = 0;
        const auto requireSame = [&] {
            QVERIFY(program.contents("out/synthetic") == program.contents("whole/synthetic"));
            QVERIFY(program.contents("out/imputed") == program.contents("whole/imputed"));
            QDir(folder.filePath("out")).rmdir("finished-parts"); // left empty by a kill at the very end
            QCOMPARE(folder.entries("out"), folder.entries("whole"));
            QVERIFY(QDir(folder.filePath("out")).removeRecursively());
            ++finished;
        };
        for (int kill = 0; kill < kills && !QTest::currentTestFailed();) {
            program.begin("run plan.toml --out out --no-measures");
            program.waitForStarted();
            QThread::usleep(random.below(microseconds) >> random.below(3));
            program.kill();
            const int status = program.finish();
            QVERIFY2(status <= 0, program.readAllStandardError());
            kill += status < 0 ? 1 : 0;
            if (QFile::exists(folder.filePath("out"))) {
                requireSame();
            }
        }
        VERIFY_CONTAINS(program.run("run plan.toml --out out --no-measures").left(2), "0 ");
        requireSame();
        qInfo("%d kills; %d runs came to their end", kills, finished);
    }

    void locksThatAKillLeftEmptyStopNoRun() {
        Program program;
        const Scratch& folder = program.folder();
        putPlan(folder, 600, 20);
        QVERIFY(QDir(folder.path()).mkpath("out.partial/finished-parts"));
        folder.put("out.partial/run.lock", "2147483000\nsemblance-cli\n\n");
        folder.put("out.partial/run.lock.rmlock", "");
        folder.put("out.partial/finished-parts/owner.lock", "");
        QCOMPARE(program.run("run plan.toml --out out --no-measures").left(2), "0 ");

        QVERIFY(QDir(folder.path()).mkdir("deep.partial"));
        folder.put("deep.partial/run.lock", "2147483000\nsemblance-cli\n\n");
        folder.put("deep.partial/run.lock.rmlock", "2147483000\nsemblance-cli\n\n");
        folder.put("deep.partial/run.lock.rmlock.rmlock", "");
        QCOMPARE(program.run("run plan.toml --out deep --no-measures").left(2), "0 ");
    }

    void aKillBetweenTwoLocksStopsNoRun() {
        Program program;
        const Scratch& folder = program.folder();
        putPlan(folder, 120, 2);
        QVERIFY(QDir(folder.path()).mkdir("out.partial"));
        folder.put("out.partial/report.json", "{");
        // The run gets as far as the lock, and then the lock is gone: so it is, too, when a run is killed
        // after it has removed a stale lock and before it has its own.
        QLockFile lock(folder.filePath("out.partial/run.lock"));
        QVERIFY(lock.tryLock());
        VERIFY_CONTAINS(program.run("run plan.toml --out out --no-measures"), "Another run is writing");
        lock.unlock();
        QCOMPARE(program.run("run plan.toml --out out --no-measures").left(2), "0 ");
    }

    void aStoppedConversionLeavesAllOrNothing() {
        Program program;
        const Scratch& folder = program.folder();
        folder.put("in.csv", shops(30'000, 0));
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(program.run("convert in.csv --to whole.xlsx"), "0 ");
        const qint64 microseconds = clock.nsecsElapsed() / 1000;
        // A test that is started in the background inherits an ignored Ctrl-C.
        program.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        for (int step = 0; step < 10; ++step) {
            program.begin("convert in.csv --to out.xlsx");
            program.waitForStarted();
            QThread::usleep(microseconds * step / 10);
            ::kill(pid_t(program.processId()), SIGINT);
            if (program.finish() == 0) {
                QVERIFY(folder.get("out.xlsx") == folder.get("whole.xlsx") &&
                        QFile::remove(folder.filePath("out.xlsx")));
            }
            QCOMPARE(folder.entries(), (QStringList{"in.csv", "whole.xlsx"}));
        }
    }
};

SEMBLANCE_TEST(KillTest)

} // namespace semblance::test

#include "kill_test.moc"
