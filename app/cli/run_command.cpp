#include "app/cli/terminal.h"
#include "app/cli/verdict.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engine/cluster.h"
#include "core/engine/engine.h"
#include "core/engine/saved_work.h"
#include "core/engine/whole_folder.h"
#include "core/release/privacy_rules.h"

#include <QDir>

#include <algorithm>

namespace semblance::cli {
namespace {

void printSummary(const Run& run, const QString& folder) {
    const Output& output = run.output;
    std::size_t faulty = 0;
    for (const ModelReport& model : output.models) {
        faulty += model.faultyRecords;
    }
    const auto converged = std::ranges::count_if(output.models, &ModelReport::converged);
    const std::vector<std::pair<QString, QString>> lines{
        {Tr::tr("Data"), run.study.dataName},
        {Tr::tr("Records"),
         output.models.empty()
             ? QString::number(run.study.data.rowCount())
             : Tr::tr("%1 (with errors or gaps: %2)").arg(run.study.data.rowCount()).arg(faulty)},
        {Tr::tr("Method"), run.study.plan.method},
        {Tr::tr("Seed"), QString::number(run.study.plan.seed.value_or(0))},
        {Tr::tr("Models converged"),
         output.models.empty() ? QString() : Tr::tr("%1 of %2").arg(converged).arg(output.models.size())},
        {Tr::tr("Guarantee"), output.privacy ? describe(*output.privacy) : QString()},
        {Tr::tr("Files"), Tr::tr("%1 imputed, %2 synthetic; every record passes the edits")
                              .arg(output.imputed.size())
                              .arg(output.synthetic.size())},
        {Tr::tr("Time"), Tr::tr("%L1 s").arg(run.seconds, 0, 'f', 1)},
        {Tr::tr("Report"), QDir(folder).filePath("report.html")},
    };
    for (const auto& [label, value] : lines) {
        if (!value.isEmpty()) {
            printLine(stdout, label.leftJustified(17) + ' ' + value);
        }
    }
}

void runPlan(const QCommandLineParser& arguments, const std::stop_token& stop) {
    const QString folder = requiredValue(arguments, "out");
    const int threads =
        arguments.isSet("threads") ? static_cast<int>(wholeValue(arguments, "threads", 1, 4096)) : 0;
    const std::optional<std::uint64_t> seed = seedValue(arguments);
    requireFreeFolder(folder);
    if (const QStringList job = arguments.value("cluster-job").split('/'); job.size() == 2) {
        const Study study = asSubmitted(loadStudy(arguments.positionalArguments().front(), {stop}), folder);
        runClusterTask(study, folder, job[0].toUShort(), job[1].toUShort(), {stop});
        return;
    }
    const Review review = reviewOf(arguments);
    const bool measuring = !arguments.isSet("no-measures");
    if (measuring) {
        readLedger(ledgerPath(review.policy)); // a damaged one is refused before the long work
    }
    Run run;
    std::optional<Measures> measures;
    withThreads(threads, [&] {
        const ProgressBar bar(stop);
        LoadedStudy loaded = loadStudyFiles({.plan = arguments.positionalArguments().front()}, bar.task());
        if (seed) {
            loaded.study.plan.seed = seed;
        }
        if (arguments.isSet("cluster-job")) {
            loaded.study = asSubmitted(std::move(loaded.study), folder);
        }
        if (!measuring) {
            run = executeToFolder(loaded.study, loaded.notes,
                                  {.files = {{reviewFileName, formatReview(review)}}}, folder, bar.task(),
                                  [&](const Run& made) { recordTrial(made, review.policy); });
            return;
        }
        run = executeResumably(loaded.study, folder, bar.task());
        recordTrial(run, review.policy);
        run.output.notes = loaded.notes + run.output.notes;
        measures.emplace(assess(run, review.policy.sensitivity, bar.task()), review, UtilityOptions(),
                         bar.task());
        writeRun(run, measures->annex(), folder, bar.task());
    });
    printNotes(run.output.notes);
    printSummary(run, folder);
    if (measures) {
        printLine(stdout, Tr::tr("Verdict").leftJustified(18) + measures->judgement.verdict());
    }
}

} // namespace

Command runCommand() {
    // What "submit" adds: INDEX/COUNT for a task of the array, or "merge".
    QCommandLineOption clusterJob("cluster-job", {}, "JOB");
    clusterJob.setFlags(QCommandLineOption::HiddenFromHelp);
    return {"run",
            Tr::tr("Impute and synthesize as a plan says."),
            "PLAN",
            Tr::tr("The plan, a TOML file."),
            {{"out", Tr::tr("The new folder for the results. It is confidential."), "DIR"},
             {"seed", Tr::tr("The seed. Default: the plan's, or else a random one."), "N"},
             {"threads", Tr::tr("The most threads to use. Default: one for each core."), "N"},
             policyOption(),
             {"no-measures", Tr::tr("Leave utility and risk for review or release to measure.")},
             clusterJob},
            runPlan};
}

} // namespace semblance::cli
