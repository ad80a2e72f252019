#include "core/base/parallel.h"
#include "core/engine/engine.h"
#include "core/engine/preview.h"
#include "core/engine/samples.h"
#include "core/model/problem.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QCryptographicHash>

namespace semblance::test {

class EngineTest : public QObject {
    Q_OBJECT

    static Study quick(Study study) {
        study.plan.settings.given = {{"imputations", 2}, {"syntheses", 1}, {"burn_in", 10}, {"thinning", 2}};
        return study;
    }

    static Study small(const QString& name) { return quick(generateSample(name, {.records = 300}).study); }

    static QString settingRow(const SettingSpec& spec) {
        using Type = SettingSpec::Type;
        QStringList keys;
        std::ranges::transform(spec.choices, std::back_inserter(keys),
                               [](const auto& choice) { return '"' + choice.key + '"'; });
        const QString range = numberText(spec.least) + " to " + numberText(spec.most);
        const QString values =
            std::map<Type, QString>{{Type::Integer, range},
                                    {Type::Real, range},
                                    {Type::Switch, "true, false"},
                                    {Type::Choice, keys.join(", ")},
                                    {Type::Numbers, "numbers"},
                                    {Type::Column, "a column"},
                                    {Type::Columns, "columns"},
                                    {Type::ColumnSets, "lists of columns"},
                                    {Type::NumberByColumn, "by column: " + range},
                                    {Type::ChoiceByColumn, "by column: " + keys.join(", ")},
                                    {Type::File, "a CSV file"}}
                .at(spec.type);
        QString byDefault = spec.defaultValue ? numberText(*spec.defaultValue) : "automatic";
        if (spec.type == Type::Switch) {
            byDefault = spec.defaultValue == 1 ? "true" : "false";
        } else if (spec.defaultValue && !keys.isEmpty()) {
            byDefault = keys.value(byDefault.toInt());
        }
        return QString("| `%1` | %2 | %3 | %4 |\n").arg(spec.key, values, byDefault, spec.help);
    }

private Q_SLOTS:
    void samplesHaveAPassingTruthAndFaultyReports() {
        for (const SampleInfo& info : samples()) {
            const Sample sample = generateSample(info.name);
            QCOMPARE(sample.study.data.rowCount(), info.records);
            if (sample.study.data == sample.truth) {
                QVERIFY(!sample.study.plan.method.isEmpty()); // one for formal privacy, which repairs nothing
                continue;
            }
            const Problem problem = prepare(sample.study);
            QCOMPARE(problem.notes, QStringList());
            requireRunnable(problem);
            requirePassing(problem, sample.truth, info.name);
            const VerdictCounts counts = checkReported(problem).records;
            QVERIFY(counts.failing > info.records / 20 && counts.undetermined > info.records / 50);
            QVERIFY(counts.passing > info.records * 3 / 5);
        }
    }

    void samplesAreTheSameEverywhere() {
        const SampleOptions options{.records = 9000};
        Study alone;
        withThreads(1, [&] { alone = generateSample("furniture", options).study; });
        QVERIFY(alone == generateSample("furniture", options).study);
        QCOMPARE(QCryptographicHash::hash(csvOf(alone.data), QCryptographicHash::Sha1).toHex(),
                 "cc61917b430b3fc90b0f947114f831f7f47fed7f");
        QVERIFY(std::ranges::min(generateSample("furniture").truth.column("profit").numbers()) < 0);
    }

    void theFolderOfARunRunsAgainToTheSameBytes() {
        for (const char* name : {"census", "survey"}) {
            const Scratch scratch;
            const Run first = execute(small(name));
            writeRun(first, scratch.filePath("first"));
            Run second;
            withThreads(1, [&] { second = execute(loadStudy(scratch.filePath("first/plan.toml"))); });
            writeRun(second, scratch.filePath("second"));
            for (const QString file :
                 {"imputed/imputed_2.csv", "synthetic/synthetic_2_1.csv", "repairs.csv", "plan.toml"}) {
                QVERIFY(!scratch.get("first/" + file).isEmpty());
                QVERIFY2(scratch.get("first/" + file) == scratch.get("second/" + file), qPrintable(file));
            }
            requirePassing(prepare(first.study),
                           readCsv(scratch.filePath("first/synthetic/synthetic_1_1.csv")).table, name);
            QCOMPARE(scratch.entries(), QStringList({"first", "second"}));
        }
    }

    void exportReplacesNoInput() {
        const Scratch scratch;
        scratch.put("original.csv", "mine");
        const Study study = small("furniture");
        exportStudy(study, scratch.filePath("plan.toml"));
        QCOMPARE(scratch.get("original.csv"), "mine");
        QVERIFY(loadStudy(scratch.filePath("plan.toml")).data == study.data);
        QVERIFY(planFromText(planText(study.plan)) == study.plan);
    }

    void aFolderAppearsWholeOrNotAtAll() {
        const Scratch scratch;
        const Run run = execute(small("survey"));
        const std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 writeRun(run, scratch.filePath("out"),
                                          {stop.get_token(), [&](const Progress&) { stop.request_stop(); }}));
        QCOMPARE(scratch.entries(), QStringList());

        QVERIFY(QDir(scratch.path()).mkdir("out.partial"));
        scratch.put("out.partial/notes.txt", "mine");
        VERIFY_REFUSED(writeRun(run, scratch.filePath("out")), "was not left by a run");
        QCOMPARE(scratch.get("out.partial/notes.txt"), "mine");

        // What a killed run leaves: its lock, with a process id that no longer exists.
        scratch.put("out.partial/run.lock",
                    "2147483000\nsemblance-cli\n" + QSysInfo::machineHostName().toUtf8() + '\n');
        writeRun(run, scratch.filePath("out/"));
        QCOMPARE(scratch.entries(), QStringList{"out"});
        QVERIFY(!scratch.entries("out").contains("notes.txt"));
        VERIFY_REFUSED(writeRun(run, scratch.filePath("out")), "overwrites nothing");
    }

    void theReportKeepsUsersTextAsText() {
        const Scratch scratch;
        Study study =
            quick({.dataName = "<i>%2.csv",
                   .data = tableOfCsv("id,<b>x</b>\n<script>,-4\nb,2\nc,3\nd,7\ne,5\nf,9\ng,4\nh,12\n"),
                   .rules = "`<b>x</b>` >= 0"});
        study.plan.secret = "hush-hush";
        writeRun(execute(study), scratch.filePath("out"));
        const QString page = scratch.get("out/report.html");
        VERIFY_CONTAINS(page, "&lt;script&gt;");
        VERIFY_CONTAINS(page, "&lt;i&gt;%2.csv");
        QVERIFY(!page.contains("<script") && !page.contains("<b>") && !page.contains("<i>"));
        QVERIFY(!(page + scratch.get("out/report.json")).contains("hush"));
    }

    void whatCannotRunIsRefusedByName() {
        const auto run = [](const QByteArray& csv, const QString& rules, const Roles& roles = {}) {
            execute(quick({.plan = {.columns = roles, .method = "edit-synthesis"},
                           .data = tableOfCsv(csv),
                           .rules = rules}));
        };
        VERIFY_REFUSED(run("kind,a\nx,1\nx,2\n", ""), "\"kind\" holds text");
        VERIFY_REFUSED(run("a,b\n1,\n2,\n", ""), "\"b\" is missing in every record");
        VERIFY_REFUSED(run("a,tax\n1,500\n2,700\n", "a <= tax", {.items = {"a"}}), "The rules use \"tax\"");
        Study study = small("census");
        study.totals = tableOfCsv("industry,sale\ngrocers,5\n");
        VERIFY_REFUSED(execute(study), "Did you mean \"sales\"?");
    }

    void aPreviewFollowsTheRulesOfItsCell() {
        Study study = sampleStudy("census");
        study.plan.notCollected.clear();
        study.rules += "sales / payroll <= 4\n";
        const Problem problem = prepare(study);
        const std::vector<Row> brokers = groupBy(study.data, {"industry"}).rows.at(1);
        const Table preview = previewSynthesis(study, brokers);
        QCOMPARE(preview.column("industry").labels(), QStringList{"brokers"});
        QCOMPARE(preview.rowCount(), std::min<std::size_t>(brokers.size(), 1000));
        requirePassing(problem, preview, "the preview");

        const Study large = generateSample("furniture", {.records = 20'000}).study;
        QCOMPARE(previewSynthesis(large).rowCount(), 1000U);
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, previewSynthesis(large, {}, {stop.get_token()}));
    }

    void theManualListsEverySetting() {
        QString manual;
        const QFileInfoList pages = QFileInfo(PLAN_PAGE).dir().entryInfoList({"*.md"});
        for (const QFileInfo& path : pages) {
            QFile page(path.filePath());
            QVERIFY(page.open(QIODevice::ReadOnly));
            manual += page.readAll();
        }
        QStringList missing;
        for (const MethodInfo& info : methodInfos()) {
            std::ranges::transform(info.settings, std::back_inserter(missing), settingRow);
        }
        missing.removeDuplicates();
        missing.removeIf([&](const QString& row) { return manual.contains(row); });
        std::fputs(qPrintable(missing.join("")), stdout);
        QVERIFY2(missing.isEmpty(), "the manual must have the rows above");
    }
};

SEMBLANCE_TEST(EngineTest)

} // namespace semblance::test

#include "engine_test.moc"
