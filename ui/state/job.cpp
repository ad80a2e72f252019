#include "ui/state/job.h"

#include "core/base/failure.h"

#include <utility>

namespace semblance {

Job::~Job() {
    cancel();
}

void Job::cancel() {
    m_stop.request_stop();
}

void Job::drop() {
    cancel();
    ++m_number;
    m_running = false;
    m_finished = nullptr;
    m_handlers = {};
}

void Job::launch(std::function<void(const Task&)> work, std::function<void()> finished,
                 JobHandlers handlers) {
    drop();
    m_running = true;
    m_stop = std::stop_source();
    m_finished = std::move(finished);
    m_handlers = std::move(handlers);

    Task task{.stop = m_stop.get_token()};
    if (m_handlers.progress) {
        task.onProgress = [this, number = m_number](const Progress& progress) {
            m_worker.reply([this, number, progress] {
                if (number == m_number && m_running) {
                    // A copy, because the handler may start the job again.
                    const auto handler = m_handlers.progress;
                    handler(progress);
                }
            });
        };
    }
    m_worker.post([this, number = m_number, task, work = std::move(work)] {
        bool cancelled = false;
        QString failure;
        try {
            task.throwIfCancelled();
            failure = failureOf([&] { work(task); });
        } catch (const Cancelled&) {
            cancelled = true;
        }
        m_worker.reply([this, number, cancelled, failure] { end(number, cancelled, failure); });
    });
}

void Job::end(std::uint64_t number, bool cancelled, const QString& failure) {
    if (number != m_number) {
        return;
    }
    m_running = false;
    const std::function<void()> finished = std::exchange(m_finished, nullptr);
    const JobHandlers handlers = std::exchange(m_handlers, {});
    if (cancelled) {
        if (handlers.cancelled) {
            handlers.cancelled();
        }
    } else if (failure.isEmpty()) {
        finished();
    } else if (handlers.failed) {
        handlers.failed(failure);
    }
}

} // namespace semblance
