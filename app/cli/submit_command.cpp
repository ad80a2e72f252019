#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/base/tr.h"
#include "core/engine/cluster.h"
#include "core/engine/engine.h"

#include <QFileInfo>

namespace semblance::cli {
namespace {

constexpr int usualTasks = 20;
constexpr int mostTasks = 1000; ///< Slurm's own default limit for an array

void submit(const QCommandLineParser& arguments, const std::stop_token& stop) {
    ClusterRequest request{.program = QCoreApplication::applicationFilePath(),
                           .plan = QFileInfo(arguments.positionalArguments().front()).absoluteFilePath(),
                           .folder = QFileInfo(requiredValue(arguments, "out")).absoluteFilePath(),
                           .mostTasks = arguments.isSet("tasks")
                                            ? static_cast<int>(wholeValue(arguments, "tasks", 1, mostTasks))
                                            : usualTasks,
                           .sbatchOptions = arguments.values("sbatch")};
    if (arguments.isSet("no-measures")) {
        request.runOptions.append("--no-measures");
    }
    const std::optional<std::uint64_t> seed = seedValue(arguments);
    const Task task{stop};
    LoadedStudy loaded = loadStudyFiles({.plan = request.plan}, task);
    if (seed) {
        loaded.study.plan.seed = seed;
    }
    const ClusterJobs jobs = submitToSlurm(loaded.study, request, task);
    printNotes(loaded.notes);
    if (!jobs.array.isEmpty()) {
        printLine(stdout, Tr::tr("Job array %1, tasks: %2").arg(jobs.array).arg(jobs.tasks));
    }
    printLine(stdout, Tr::tr("Merge job %1").arg(jobs.merge));
    printLine(stdout, Tr::tr("Logs, until the run is whole: %1").arg(jobs.logs));
}

} // namespace

Command submitCommand() {
    return {
        "submit",
        Tr::tr("Run a plan on a Slurm cluster, as a job array over its cells."),
        "PLAN",
        Tr::tr("The plan, a TOML file."),
        {{"out", Tr::tr("The new folder for the results. It is confidential."), "DIR"},
         {"seed", Tr::tr("The seed. Default: the plan's, or else a random one."), "N"},
         {"tasks", Tr::tr("The most tasks to share the cells among. Default: 20."), "N"},
         {"sbatch", Tr::tr("An option for sbatch, such as --sbatch=--mem=8G. It may be repeated."), "OPTION"},
         {"no-measures", Tr::tr("Do not measure utility and risk.")}},
        submit};
}

} // namespace semblance::cli
