#pragma once

#include "core/base/task.h"
#include "core/model/run.h"
#include "ui/lessons/lesson.h"

namespace semblance {

/// A lesson with all that it begins from. The same file gives the same one at every seat.
struct Classroom {
    Lesson lesson;
    Study study; ///< it has no seed: see `seed`
    Table truth; ///< the sample before its errors and gaps
    std::vector<std::shared_ptr<const Run>> runs;

    /// Whether the study is still on the lesson's fictional data.
    bool holds(const Study& other) const { return other.data == study.data; }
    /// Gives the lesson's seed to a study that is about to run, if it is on that data and has none. So the
    /// seed is in no project's plan, and never meets any other data.
    void seed(Study& other) const;
};

/// Makes the sample and the prepared runs. Throws an Error if the lesson does not fit its sample.
Classroom setUp(const Lesson& lesson, const Task& task = {});

} // namespace semblance
