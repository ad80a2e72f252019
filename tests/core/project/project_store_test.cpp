#include "core/project/database.h"
#include "core/project/project_writer.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <numeric>

using namespace semblance;
using test::Scratch;

namespace {

// version-1.semblance holds this study and this run. Neither it nor they may change.

Study exampleStudy() {
    return {.plan = {.columns = {.id = {"id"}, .cells = {"trade"}, .money = {"sales"}},
                     .units = {{"sales", 0.5}},
                     .settings = {{{"imputations", 2}}},
                     .secret = "it's \"ours\""},
            .dataName = "fábrica.csv",
            .data = Table({Column::fromTexts("id", {"01", "02", "03"}),
                           Column::fromTexts("trade", {"a", "", "a"}), Column("sales", {10.5, gap, -3e15})}),
            .rules = "sales <= 100 # größe\n",
            .bounds = Table({Column::fromTexts("trade", {"a"}), Column("most", {7.0})}),
            .totals = Table({Column("sales", {12.0})}),
            .locks = {{{"01"}, "sales"}}};
}

Run exampleRun() {
    Run run{.study = exampleStudy(),
            .version = "0.1.0",
            .started = QDateTime(QDate(2027, 1, 2), QTime(3, 4, 5, 6), Qt::UTC),
            .seconds = 1.5};
    run.study.plan.seed = 18446744073709551615U;
    Table imputed = run.study.data;
    imputed.set(Column("sales", {10.5, 4, 3}));
    run.output = {.items = {"sales"},
                  .imputed = {imputed, run.study.data},
                  .synthetic = {{2, 3, Table({Column("sales", {1, 2, 3})})}},
                  .models = {{"a", 3, 2, 100, 1.25, 0.5, 0.125, true, {{"total", INFINITY, 40}}, {-1, -0.5}}},
                  .repairs = {{1, 0, RepairKind::Gap, 1, gap, 4, 0.25},
                              {2, 0, RepairKind::WrongUnit, 0.75, -3e15, 3, 9}},
                  .calibration = {{"a", CalibrationReport::Status::Complement, true, 0.01}},
                  .protectedPercent = 10,
                  .notes = {"A note."}};
    return run;
}

void verifyExample(const Run& run) {
    const Run made = exampleRun();
    QVERIFY(run.study == made.study);
    QCOMPARE(std::tie(run.version, run.started, run.seconds),
             std::tie(made.version, made.started, made.seconds));
    const Output& output = run.output;
    QCOMPARE(output.items + output.notes, QStringList({"sales", "A note."}));
    QCOMPARE(output.protectedPercent, 10.0);
    QVERIFY(output.imputed == made.output.imputed);
    QCOMPARE(output.synthetic.size(), 1U);
    const SyntheticFile& file = output.synthetic[0];
    QVERIFY(file.imputation == 2 && file.synthesis == 3 && file.table == made.output.synthetic[0].table);
    const ModelReport& model = output.models.at(0);
    QVERIFY(model.label == "a" && model.records == 3 && model.faultyRecords == 2 && model.sweeps == 100);
    QVERIFY(model.components == 1.25 && model.rejectedShare == 0.5 && model.cappedShare == 0.125 &&
            model.converged);
    QVERIFY(std::isinf(model.convergence.at(0).rHat) && model.convergence[0].effectiveSize == 40);
    QCOMPARE(model.trace, made.output.models[0].trace);
    QVERIFY(isGap(output.repairs.at(0).reported));
    const Repair& repair = output.repairs.at(1);
    QVERIFY(repair.row == 2 && repair.kind == RepairKind::WrongUnit && repair.probability == 0.75);
    QVERIFY(repair.reported == -3e15 && repair.imputed == 3 && repair.effectOnTotal == 9);
    const CalibrationReport& report = output.calibration.at(0);
    QVERIFY(report.status == CalibrationReport::Status::Complement && report.published &&
            report.worstGap == 0.01);
}

Study largeStudy() {
    std::vector<double> values(300'000);
    std::iota(values.begin(), values.end(), 0.25);
    return {.data = Table({Column("x", values)})};
}

} // namespace

class ProjectStoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsEverythingInOnePrivateFile() {
        const Scratch folder;
        const QString path = folder.filePath("a.semblance");
        {
            const auto store = ProjectStore::create(path);
            store->putStudy(exampleStudy(), {"Import"});
            store->putRun(1, "Run 1", exampleRun(), "Finish");
            store->putUnfinished({exampleStudy(), {}});
            for (const QString& name : folder.entries()) {
                QVERIFY(!name.endsWith("-wal"));
                QCOMPARE(QFile::permissions(folder.filePath(name)).toInt() & 0xff, 0);
            }
        }
        QCOMPARE(folder.entries(), QStringList{"a.semblance"});
        const auto store = ProjectStore::open(path);
        QVERIFY(store->study() == exampleStudy());
        verifyExample(store->run(1));
        QVERIFY(store->unfinished() == std::vector<Study>({exampleStudy(), {}}));
        QCOMPARE(store->log().size(), 2U);
        QCOMPARE(store->log()[1].action, "Finish");
        QVERIFY(!store->log()[1].user.isEmpty() && store->log()[1].time.isValid());
    }

    void opensFormatOne() {
        const Scratch folder;
        const QString path = folder.filePath("old.semblance");
        QVERIFY(QFile::copy(FIXTURES "/version-1.semblance", path));
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        const auto store = ProjectStore::open(path);
        QVERIFY(store->study() == exampleStudy());
        verifyExample(store->run(1));
        store->putStudy(exampleStudy(), {});
        QVERIFY(!store->runs().at(0).stale);
    }

    void storesEqualColumnsOnceAndGivesSpaceBack() {
        const Scratch folder;
        const QString path = folder.filePath("a.semblance");
        const auto store = ProjectStore::create(path);
        store->putStudy(largeStudy(), {});
        const qint64 alone = QFileInfo(path).size();
        Run made{.study = largeStudy(), .output = {.imputed = {largeStudy().data, largeStudy().data}}};
        store->putRun(1, {}, made, "Finish");
        QVERIFY(QFileInfo(path).size() < alone + 100'000);
        made.output.synthetic = {{.table = Table({Column("x", std::vector<double>(300'000, 7))})}};
        store->putRun(2, {}, made, "Finish");
        QVERIFY(QFileInfo(path).size() > alone + 2'000'000);
        store->deleteRun(2, "Delete");
        QVERIFY(QFileInfo(path).size() < alone + 100'000);
        QCOMPARE(store->lastRunId(), 2);
        VERIFY_REFUSED(store->run(2), "no run 2");
        store->putStudy({}, {});
        QVERIFY(store->run(1).output.imputed.at(1) == largeStudy().data);
    }

    void onlyInputsMakeARunStale() {
        const auto store = ProjectStore::create({});
        store->putRun(1, {}, exampleRun(), "Finish");
        const std::pair<bool, std::function<void(Study&)>> changes[] = {
            {false, [](Study& study) { study.plan.settings.given["chains"] = 2; }},
            {true, [](Study& study) { study.rules += "sales >= 0"; }},
            {true, [](Study& study) { study.locks.clear(); }},
            {true, [](Study& study) { study.totals = {}; }},
            {true, [](Study& study) { study.plan.columns.cells.clear(); }},
            {true, [](Study& study) { study.data.set(Column("sales", {10.5, gap, 0})); }},
            {false, [](Study& study) { study.plan.seed = 3; }}};
        for (const auto& [stale, change] : changes) {
            Study study = exampleStudy();
            change(study);
            store->putStudy(study, {});
            QCOMPARE(store->runs().at(0).stale, stale);
            QCOMPARE(haveSameInputs(study, exampleRun().study), !stale);
        }
    }

    void movesFromMemoryToAFile() {
        const Scratch folder;
        ProjectWriter writer;
        writer.setStudy(exampleStudy());
        writer.addRun(1, "Run 1", std::make_shared<Run>(exampleRun()));
        writer.catchUp();
        VERIFY_REFUSED(writer.moveTo(folder.put("taken.semblance", "mine")), "already exists");
        QCOMPARE(folder.get("taken.semblance"), "mine");
        writer.moveTo(folder.filePath("a.semblance"));
        writer.close();
        QCOMPARE(QFile::permissions(folder.filePath("a.semblance")).toInt() & 0xff, 0);
        QVERIFY(writer.open(folder.filePath("a.semblance")).study == exampleStudy());
        verifyExample(writer.store().run(1));
    }

    void refusesAPlanThatItCouldNotReadBack() {
        const auto store = ProjectStore::create({});
        store->putStudy(exampleStudy(), {});
        VERIFY_REFUSED(store->putStudy({.plan = {.balanceTolerance = -1}}, {"Break"}), "balance_tolerance");
        QVERIFY(store->study() == exampleStudy());
        QVERIFY(store->log().empty());
    }

    void saysWhyAFileCannotBeOpened() {
        const Scratch folder;
        const QString path = folder.filePath("a.semblance");
        auto store = ProjectStore::create(path);
        store->putStudy(largeStudy(), {});
        VERIFY_REFUSED(ProjectStore::open(path), "already open");
        store.reset();
        store = ProjectStore::open(path);
        VERIFY_REFUSED(ProjectStore::open(path), "already open");
        store.reset();

        QByteArray bytes = folder.get("a.semblance");
        for (const qsizetype size : {qsizetype(0), qsizetype(200), bytes.size() / 2, bytes.size() - 1}) {
            VERIFY_REFUSED(ProjectStore::open(folder.put("cut", bytes.first(size))), "damaged or incomplete");
        }
        const double value = 123456.25;
        bytes[bytes.indexOf(QByteArrayView(reinterpret_cast<const char*>(&value), sizeof value))] = 1;
        VERIFY_REFUSED(ProjectStore::open(folder.put("changed", bytes))->study(), "damaged");
        VERIFY_REFUSED(ProjectStore::open(folder.put("text", QByteArray(999, 'x'))),
                       "not a Semblance project");
        Database(folder.filePath("other")).run("CREATE TABLE t (x)");
        VERIFY_REFUSED(ProjectStore::open(folder.filePath("other")), "not a Semblance project");
        VERIFY_REFUSED(ProjectStore::open(folder.filePath("none")), "There is no file");
        Database(path).run("PRAGMA user_version = 99");
        VERIFY_REFUSED(ProjectStore::open(path), "newer release");
    }
};

SEMBLANCE_TEST(ProjectStoreTest)
#include "project_store_test.moc"
