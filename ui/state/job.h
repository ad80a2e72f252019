#pragma once

#include "core/base/task.h"
#include "ui/state/worker.h"

#include <memory>
#include <type_traits>

namespace semblance {

/// What else a job may have to say. Each is called on the GUI thread, and may be empty.
struct JobHandlers {
    std::function<void(const QString& message)> failed;
    std::function<void()> cancelled;
    std::function<void(const Progress&)> progress;
};

/// A place for one piece of background work at a time. Make it a member of whatever wants the result:
///
///     m_job.start([data](const Task& task) { return summarize(data, task); },
///                 [this](Summary summary) { show(summary); },
///                 {.failed = [this](const QString& message) { showError(message); }});
///
/// The work must capture copies only. It ends as finished, cancelled or failed, and exactly one of the three
/// is heard, unless the job is started again, dropped or destroyed first: then nothing more is heard of it.
class Job {
public:
    Job() = default;
    /// Cancels the work and waits for it.
    ~Job();

    /// Drops any earlier work. The new work begins once that has ended, so quick changes do not pile up.
    template <class Work, class Finished>
    void start(Work work, Finished finished, JobHandlers handlers = {}) {
        using Result = std::invoke_result_t<Work&, const Task&>;
        if constexpr (std::is_void_v<Result>) {
            launch(std::move(work), std::move(finished), std::move(handlers));
        } else {
            auto result = std::make_shared<std::optional<Result>>();
            launch(
                [result, work = std::move(work)](const Task& task) mutable { result->emplace(work(task)); },
                [result, finished = std::move(finished)]() mutable { finished(std::move(**result)); },
                std::move(handlers));
        }
    }

    /// Asks the work to stop. It ends as cancelled, unless it finishes or fails first.
    void cancel();
    /// Asks the work to stop, and forgets it.
    void drop();

    /// From `start` until the outcome is heard.
    bool isRunning() const { return m_running; }

private:
    void launch(std::function<void(const Task&)> work, std::function<void()> finished, JobHandlers handlers);
    void end(std::uint64_t number, bool cancelled, const QString& failure);

    std::uint64_t m_number = 0; ///< of the work whose replies are still wanted
    bool m_running = false;
    std::stop_source m_stop;
    std::function<void()> m_finished;
    JobHandlers m_handlers;
    Worker m_worker;
};

} // namespace semblance
