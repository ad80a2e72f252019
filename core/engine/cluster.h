#pragma once

#include "core/base/task.h"
#include "core/model/study.h"

// A batch run as a Slurm job array over its models, followed by a job that merges them.

namespace semblance {

struct ClusterRequest {
    QString program; ///< semblance-cli, by a path that the nodes can see; so too the plan and the folder
    QString plan;
    QString folder;
    int mostTasks = 1;
    QStringList runOptions;    ///< for the job that merges
    QStringList sbatchOptions; ///< for both jobs
};

struct ClusterJobs {
    QString array; ///< empty if an earlier attempt has finished every model
    QString merge;
    int tasks = 0;
    QString logs; ///< the folder that they write to; it goes when the run is whole
};

/// The parts of each task: the largest goes first, each to the task that has least to do so far.
std::vector<std::vector<int>> shareOut(std::span<const double> sizes, int mostTasks);

/// Checks the study, and submits those tasks whose parts are not finished. Throws an Error.
ClusterJobs submitToSlurm(const Study& study, const ClusterRequest& request, const Task& task = {});

/// The study with the seed that it was submitted with. Throws an Error if it has changed since.
Study asSubmitted(Study study, const QString& folder);

/// Finishes the parts of task `index` of `count`.
void runClusterTask(const Study& submitted, const QString& folder, int index, int count,
                    const Task& task = {});

} // namespace semblance
