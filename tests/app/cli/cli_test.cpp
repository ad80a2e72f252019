#include "core/formats/table_file.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

namespace semblance::test {

/// Drives the real program.
class CliTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    std::optional<QProcess> m_process;

    static QByteArray plan(int burnIn) {
        return "data = 'in/original.csv'\nedits = 'in/rules.edits'\n[method]\nimputations = 2\nsyntheses = "
               "2\nthinning = 2\nburn_in = " +
               QByteArray::number(burnIn);
    }

    void start(const QString& arguments) { m_process->start(CLI_PROGRAM, QProcess::splitCommand(arguments)); }

    int finish() {
        return m_process->waitForFinished(120'000) && m_process->exitStatus() == QProcess::NormalExit
                   ? m_process->exitCode()
                   : -1;
    }

    int run(const QString& arguments) {
        start(arguments);
        return finish();
    }

    QString errors() { return m_process->readAllStandardError(); }

private Q_SLOTS:
    void init() {
        m_scratch.emplace();
        qputenv("XDG_STATE_HOME", m_scratch->filePath("state").toUtf8());
        m_process.emplace().setWorkingDirectory(m_scratch->path());
        QCOMPARE(run("sample furniture --records 200 --out in"), 0);
        m_scratch->put("plan.toml", plan(10));
    }

    void checkCountsRecordsAndRules() {
        m_scratch->put("données.csv", "a;b\n1;2\n3;2\n;2\n1,5;2\n");
        m_scratch->put("r.edits", "order: a <= b\r\noff: a >= 9\r\n");
        QCOMPARE(run("check données.csv --edits r.edits --json"), 0);
        const QJsonDocument json = QJsonDocument::fromJson(m_process->readAllStandardOutput());
        QCOMPARE(json["records"], 4);
        for (const QJsonObject& counts : {json.object(), json["rules"][0].toObject()}) {
            QCOMPARE(counts["passing"], 2);
            QCOMPARE(counts["failing"], 1);
            QCOMPARE(counts["undetermined"], 1);
        }
        QCOMPARE(errors(), "");
        QCOMPARE(run("check données.csv --edits r.edits"), 0);
        VERIFY_CONTAINS(m_process->readAllStandardOutput().simplified(), "2 1 1 order");
    }

    void exitStatusTellsUsageFromInput() {
        for (const char* arguments :
             {"", "chek", "run", "run plan.toml", "run plan.toml --out o --seed x",
              "run plan.toml --out o --threads 0", "run plan.toml --out o --fast", "check in/original.csv"}) {
            QCOMPARE(run(arguments), 2);
            VERIFY_CONTAINS(errors(), "--help");
        }
        QCOMPARE(run("run --help"), 0);
        QCOMPARE(run("run absent.toml --out o"), 1);
        VERIFY_CONTAINS(errors(), "absent.toml");
        QCOMPARE(run("run plan.toml --out in"), 1);
        VERIFY_CONTAINS(errors(), "overwrites nothing");
        m_scratch->put("bad.edits", "\nsales >= payrol");
        QCOMPARE(run("check in/original.csv --edits bad.edits"), 1);
        VERIFY_CONTAINS(errors(), "line 2, column 10");
        QCOMPARE(m_scratch->entries(), QStringList({"bad.edits", "in", "plan.toml"}));
    }

    void aRunIsPrivateAndRepeatable() {
        QCOMPARE(run("run plan.toml --out first --threads 1 --no-measures"), 0);
        const QJsonDocument report = QJsonDocument::fromJson(m_scratch->get("first/report.json"));
        QCOMPARE(run(QString("run plan.toml --out second --seed %1").arg(report["seed"].toInteger())), 0);
        QCOMPARE(report["synthetic"].toArray().size(), 4);
        for (const QString file : {"/imputed/imputed_1.csv", "/synthetic/synthetic_2_2.csv"}) {
            QVERIFY(m_scratch->get("first" + file) == m_scratch->get("second" + file));
            QCOMPARE(run("check first" + file + " --edits in/rules.edits --json"), 0);
            QCOMPARE(QJsonDocument::fromJson(m_process->readAllStandardOutput())["passing"], 200);
        }
        QVERIFY(m_scratch->get("first/synthetic/synthetic_1_1.csv").startsWith("employment,"));
        for (QDirIterator file(m_scratch->filePath("first"), QDir::AllEntries | QDir::NoDotDot,
                               QDirIterator::Subdirectories);
             file.hasNext();) {
            QCOMPARE(file.nextFileInfo().permissions().toInt() & 0x77, 0);
        }
    }

    void onlyWhatThePolicyAllowsIsReleased() {
        QCOMPARE(run("compare in/truth.csv in/truth.csv --plan plan.toml --out copy --json"), 0);
        const QJsonDocument json = QJsonDocument::fromJson(m_process->readAllStandardOutput());
        QCOMPARE(json["copies"]["hits"], 200);
        QCOMPARE(json["tables"][0]["vw"], 0);
        QCOMPARE(QJsonDocument::fromJson(m_scratch->get("copy/report.json"))["measures"], json.object());
        QCOMPARE(run("release copy --to public"), 3);
        VERIFY_CONTAINS(errors(), "200 of 200 synthetic records are exact copies");
        QCOMPARE(m_scratch->entries(), QStringList({"copy", "in", "plan.toml"}));

        m_scratch->put("upper.csv", m_scratch->get("in/truth.csv").replace("sales", "SALES"));
        QCOMPARE(run("compare in/truth.csv upper.csv --plan plan.toml --out upper"), 0);
        errors();

        m_scratch->put("policy.toml", "sign_off = 'anyone'\nledger = 'ledger.jsonl'");
        QCOMPARE(run("run plan.toml --out made --seed 1 --policy policy.toml"), 0);
        QCOMPARE(run("release made --to public"), 3);
        VERIFY_CONTAINS(errors(), "demands a sign-off");
        QCOMPARE(run("review made --override copies"), 2);
        errors();
        QCOMPARE(run("review made --sign-off --note Seen --report r.pdf --bundle b.semblance"), 0);
        errors();
        QVERIFY(m_scratch->get("r.pdf").startsWith("%PDF") &&
                m_scratch->get("b.semblance").startsWith("SQLite"));
        QCOMPARE(run("release made --to public"), 0);
        QCOMPARE(m_scratch->get("public/synthetic_2_1.csv"),
                 m_scratch->get("made/synthetic/synthetic_2_1.csv"));
        QCOMPARE(m_scratch->get("ledger.jsonl").count('\n'), 1);

        m_scratch->put("made/synthetic/synthetic_1_1.csv",
                       m_scratch->get("made/synthetic/synthetic_1_1.csv") + '\n');
        QCOMPARE(run("release made --to again"), 3);
        VERIFY_CONTAINS(errors(), "is void");
    }

    void labelsGoFromTheDataToTheRelease() {
        QByteArray data = "size,sales in thousands\n";
        for (int row = 0; row < 300; ++row) {
            data +=
                (row % 2 == 0 ? "small," : "large,") + QByteArray::number(1000 + row * 7919 % 10007) + '\n';
        }
        m_scratch->put("a.csv", data);
        m_scratch->put("labels.toml", "labels.size.values = { 1 = 'small', 2 = 'large', 3 = 'secret' }");
        QCOMPARE(run("convert a.csv --plan labels.toml --to a.sav"), 0);
        VERIFY_CONTAINS(errors(), "is named \"sales_in_thousands\"");
        m_scratch->put("r.yaml", "rules:\n- expr: if (size >= 2) sales_in_thousands < 0\n");
        m_scratch->put("range.txt", "sales_in_thousands 0 Inf\n");
        m_process->readAllStandardOutput();
        QCOMPARE(run("check a.sav --edits r.yaml --json"), 0);
        QCOMPARE(QJsonDocument::fromJson(m_process->readAllStandardOutput())["failing"], 150);
        QCOMPARE(run("check a.sav --edits r.yaml --edits range.txt"), 1);
        VERIFY_CONTAINS(errors(), "size = large");

        m_scratch->put("a.toml",
                       "data = 'a.sav'\nedits = ['range.txt']\ncolumns.cells = 'size'\nmethod.syntheses = 1");
        QCOMPARE(run("run a.toml --out made --seed 1"), 0);
        errors();
        // With one item, some real record is near every synthetic one.
        m_scratch->put("policy.toml", "off = ['closeness', 'large_units']");
        QCOMPARE(run("release made --to public --format dta --policy policy.toml"), 0);
        const Imported released = readTable(m_scratch->filePath("public/synthetic_1_1.dta"));
        QVERIFY(released.table == readTable(m_scratch->filePath("made/synthetic/synthetic_1_1.csv")).table);
        QCOMPARE(released.codebook.at("size").values,
                 (std::map<QString, QString>{{"1", "small"}, {"2", "large"}}));
    }

    void aTerminalShowsProgressAndCtrlCLeavesNothing() {
        const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
        if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0) {
            QSKIP("There are no pseudo-terminals here.");
        }
        QFile screen;
        QVERIFY(screen.open(terminal, QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle));
        m_process->setStandardErrorFile(ptsname(terminal));
        // A test that is started in the background inherits an ignored Ctrl-C.
        m_process->setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        qputenv("TERM", "xterm");
        m_scratch->put("plan.toml", plan(1'000'000));
        start("run plan.toml --out out");
        QByteArray shown;
        QTRY_VERIFY_WITH_TIMEOUT((shown += screen.read(4096)).count('%') >= 3, 60'000);
        kill(static_cast<pid_t>(m_process->processId()), SIGINT);
        QCOMPARE(finish(), 130);
        QCOMPARE(m_scratch->entries(), QStringList({"in", "plan.toml"}));
    }

    void aFullDiskLeavesNothing() {
        m_process->setChildProcessModifier([] {
            const rlimit limit{4096, 4096};
            setrlimit(RLIMIT_FSIZE, &limit);
        });
        QCOMPARE(run("run plan.toml --out out"), 1);
        VERIFY_CONTAINS(errors(), "Cannot write");
        QCOMPARE(m_scratch->entries(), QStringList({"in", "plan.toml"}));
    }
};

SEMBLANCE_TEST(CliTest)

} // namespace semblance::test

#include "cli_test.moc"
