#include "core/engine/cluster.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/engine/engine.h"
#include "core/engine/saved_work.h"
#include "core/engine/whole_folder.h"
#include "core/methods/method.h"

#include <QProcess>

#include <numeric>
#include <ranges>

namespace semblance {
namespace {

QString shellWord(QString word) {
    return '\'' + word.replace('\'', "'\\''") + '\'';
}

/// Returns the id of the job.
QString sbatch(const QStringList& options, const QStringList& command, const QString& tail) {
    auto words = command | std::views::transform(shellWord) | std::ranges::to<QStringList>();
    QProcess process;
    process.start("sbatch", options);
    if (!process.waitForStarted()) {
        throw Error(Tr::tr("Cannot start sbatch: %1. Submit from a machine of the cluster.")
                        .arg(process.errorString()));
    }
    process.write(QString("#!/bin/sh\nexec %1 %2\n").arg(words.join(' '), tail).toUtf8());
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0) {
        throw Error(Tr::tr("Slurm refused the job: %1")
                        .arg(QString::fromUtf8(process.readAllStandardError()).trimmed()));
    }
    return QString::fromUtf8(process.readAllStandardOutput()).section(';', 0, 0).trimmed();
}

} // namespace

std::vector<std::vector<int>> shareOut(std::span<const double> sizes, int mostTasks) {
    std::vector<int> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int part) { return sizes[part]; });
    std::vector<std::vector<int>> shares(std::min<std::size_t>(sizes.size(), mostTasks));
    std::vector<double> loads(shares.size());
    for (const int part : order) {
        const auto least = std::ranges::min_element(loads);
        *least += sizes[part];
        shares[least - loads.begin()].push_back(part);
    }
    return shares;
}

ClusterJobs submitToSlurm(const Study& study, const ClusterRequest& request, const Task& task) {
    requireFreeFolder(request.folder);
    const Problem problem = prepare(study);
    requireRunnable(problem, task);
    const std::vector<double> sizes = methodOf(study).partSizes(problem);
    if (sizes.empty()) {
        throw Error(Tr::tr("Only edit-synthesis with several models divides into tasks. Give \"semblance-cli "
                           "run\" to sbatch instead."));
    }
    const std::vector<std::vector<int>> shares = shareOut(sizes, request.mostTasks);
    ClusterJobs jobs;
    QStringList open;
    {
        const SavedWork work(request.folder, study, SavedWork::Role::Owner);
        const std::uint64_t seed =
            study.plan.seed ? *study.plan.seed : work.seedToResume().value_or(randomSeed());
        jobs.logs = work.open(seed).path();
        // With a file in it, the place for the parts stays until the jobs start.
        QFile(QDir(jobs.logs).filePath("merge.log"))
            .open(QIODevice::Append, QFile::ReadOwner | QFile::WriteOwner);
        for (std::size_t index = 0; index < shares.size(); ++index) {
            if (!std::ranges::all_of(shares[index], [&](int part) { return work.isFinished(seed, part); })) {
                open.append(QString::number(index));
            }
        }
    }
    jobs.tasks = static_cast<int>(open.size());

    // The seed stays off the command lines, which other users of a cluster can read.
    const QStringList command{request.program, "run", request.plan, "--out", request.folder};
    const QStringList common = request.sbatchOptions + QStringList{"--parsable", "--chdir", jobs.logs};
    QStringList merge{"--job-name=semblance-merge", "--output=merge.log", "--open-mode=append"};
    if (!open.isEmpty()) {
        jobs.array = sbatch(
            common + QStringList{"--job-name=semblance", "--output=task_%a.log", "--array=" + open.join(',')},
            command, QString("--cluster-job \"$SLURM_ARRAY_TASK_ID/%1\"").arg(shares.size()));
        // The merge itself fits whatever a failed task has left.
        merge.append("--dependency=afterany:" + jobs.array);
    }
    jobs.merge = sbatch(common + merge, command + request.runOptions, "--cluster-job merge");
    return jobs;
}

Study asSubmitted(Study study, const QString& folder) {
    study.plan.seed = SavedWork(folder, study, SavedWork::Role::Helper).seedToResume();
    if (!study.plan.seed) {
        throw Error(Tr::tr("The plan, its files or the program have changed since the run to %1 was "
                           "submitted. Submit it again.")
                        .arg(folder));
    }
    return study;
}

void runClusterTask(const Study& submitted, const QString& folder, int index, int count, const Task& task) {
    const Problem problem = prepare(submitted);
    const Method& method = methodOf(submitted);
    const std::vector<std::vector<int>> shares = shareOut(method.partSizes(problem), count);
    if (index < std::ssize(shares)) {
        method.runParts(problem, submitted.plan.seed.value_or(0), shares[index],
                        SavedWork(folder, submitted, SavedWork::Role::Helper), task);
    }
}

} // namespace semblance
