#include "core/engine/cluster.h"
#include "core/engine/engine.h"
#include "core/engine/run_folder.h"
#include "core/engine/samples.h"
#include "core/engine/saved_work.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace semblance::test {
namespace {

Study census() {
    Study study = generateSample("census", {.records = 900}).study;
    study.plan.seed.reset();
    study.plan.settings.given = {{"imputations", 2}, {"syntheses", 2}, {"burn_in", 80}, {"thinning", 10}};
    return study;
}

bool sameFiles(const Output& a, const Output& b) {
    return a.imputed == b.imputed && a.notes == b.notes &&
           std::ranges::equal(a.synthetic, b.synthetic, {}, &SyntheticFile::table, &SyntheticFile::table) &&
           std::ranges::equal(a.repairs, b.repairs, {}, &Repair::probability, &Repair::probability) &&
           std::ranges::equal(a.models, b.models, {}, &ModelReport::trace, &ModelReport::trace);
}

/// Runs until the models are fitted, and stops there.
void interrupt(const Study& study, const QString& folder) {
    const std::stop_source source;
    const Task task{source.get_token(), [&](const Progress& progress) {
                        if (progress.stage == "Synthesizing") {
                            source.request_stop();
                        }
                    }};
    QVERIFY_THROWS_EXCEPTION(Cancelled, executeResumably(study, folder, task));
}

/// Leaves the run in `run`, and returns how many sweeps it made.
std::size_t resume(const Study& study, const QString& folder, Run& run) {
    std::size_t sweeps = 0;
    run = executeResumably(study, folder, {{}, [&](const Progress& progress) {
                                               sweeps += progress.part ? progress.part->trace.size() : 0;
                                           }});
    return sweeps;
}

} // namespace

class ResumeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunResumesWithItsSeedAndFitsOnlyWhatIsMissing() {
        const Scratch scratch;
        const QString folder = scratch.filePath("out");
        interrupt(census(), folder);
        Run run;
        QCOMPARE(resume(census(), folder, run), 0);
        const Output direct = execute(run.study).output;
        QVERIFY(sameFiles(run.output, direct));

        QFile part(
            QDirIterator(scratch.path(), {"part_1"}, QDir::Files, QDirIterator::Subdirectories).next());
        QVERIFY(part.resize(part.size() / 2));
        QCOMPARE(resume(census(), folder, run), 100);
        QVERIFY(sameFiles(run.output, direct));

        writeRun(run, folder);
        QCOMPARE(scratch.entries(), QStringList{"out"});
        QVERIFY(!QDir(folder).exists("finished-parts"));
    }

    void anyChangeStartsAfresh() {
        const std::vector<std::function<void(Study&)>> changes{
            [](Study& study) { study.plan.seed = 1; },
            [](Study& study) { study.rules += "\nemployment <= 1e9\n"; },
            [](Study& study) { study.locks.clear(); },
            [](Study& study) { study.plan.settings.given["protect_percent"] = 12; },
            [](Study& study) {
                const std::span<const double> old = study.data.column("sales").numbers();
                std::vector<double> sales(old.begin(), old.end());
                *std::ranges::find_if_not(sales, isGap) += 1;
                study.data.set(Column("sales", std::move(sales)));
            }};
        for (const auto& change : changes) {
            const Scratch scratch;
            Study study = census();
            interrupt(study, scratch.filePath("out"));
            change(study);
            Run run;
            const std::size_t sweeps = resume(study, scratch.filePath("out"), run);
            QCOMPARE(sweeps, 100 * run.output.models.size());
        }
    }

    void tasksOfAClusterAddUpToTheLocalRun() {
        const Scratch scratch;
        const QString folder = scratch.filePath("out");
        QVERIFY_THROWS_EXCEPTION(Error, asSubmitted(census(), folder));
        const SavedWork submitter(folder, census(), SavedWork::Role::Owner);
        submitter.open(7);
        const Study study = asSubmitted(census(), folder);
        QCOMPARE(study.plan.seed, 7);
        runClusterTask(study, folder, 1, 2);
        runClusterTask(study, folder, 0, 2);
        QVERIFY_THROWS_EXCEPTION(Error, executeResumably(study, folder));
        std::size_t sweeps = 0;
        const Task counting{
            {}, [&](const Progress& progress) { sweeps += progress.part ? progress.part->trace.size() : 0; }};
        QVERIFY(sameFiles(execute(study, {&submitter}, counting).output, execute(study).output));
        QCOMPARE(sweeps, 0);
    }

    void filesWrittenAsTheyAreMadeAreTheSame() {
        const Scratch scratch;
        Study study = census();
        study.plan.seed = 3;
        const Run run = executeToFolder(study, {}, {}, scratch.filePath("streamed"));
        QCOMPARE(run.output.synthetic.back().table.columnCount(), 0);
        writeRun(execute(study), scratch.filePath("held"));
        for (const QString file :
             {"/imputed/imputed_2.csv", "/synthetic/synthetic_2_1.csv", "/repairs.csv"}) {
            QVERIFY(scratch.get("streamed" + file) == scratch.get("held" + file));
        }
        const auto itemsOf = [&](const QString& folder) {
            return QJsonDocument::fromJson(scratch.get(folder + "/report.json")).object().value("items");
        };
        QCOMPARE(itemsOf("streamed"), itemsOf("held"));
        QVERIFY(isOwnRun(readRun(scratch.filePath("streamed")).run));
    }

    void aRunThatIsReadHoldsUnchangedColumnsOnce() {
        const Scratch scratch;
        Study study = census();
        study.plan.seed = 3;
        const Run made = execute(study);
        writeRun(made, scratch.filePath("out"));
        const Run read = readRun(scratch.filePath("out")).run;
        QVERIFY(read.output.imputed == made.output.imputed);
        QCOMPARE(read.output.imputed.back().column("id").codes().data(),
                 read.study.data.column("id").codes().data());
    }

    void partsAreSharedOutBySize() {
        const std::vector<double> sizes{2, 9, 3, 4, 1};
        QCOMPARE(shareOut(sizes, 2), (std::vector<std::vector<int>>{{1, 4}, {3, 2, 0}}));
        QCOMPARE(shareOut(sizes, 9).size(), 5);
    }
};

SEMBLANCE_TEST(ResumeTest)

} // namespace semblance::test

#include "resume_test.moc"
