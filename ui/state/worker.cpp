#include "ui/state/worker.h"

#include "core/base/process.h"
#include "core/base/task.h"

namespace semblance {

Worker::Worker() {
    connect(this, &Worker::replied, this, &Worker::deliver, Qt::QueuedConnection);
}

Worker::~Worker() = default;

void Worker::post(std::function<void()> work) {
    {
        const std::scoped_lock lock(m_mutex);
        m_work.push_back(std::move(work));
    }
    m_posted.notify_one();
    if (!m_thread.joinable()) {
        m_thread = std::jthread([this](const std::stop_token& stop) { serve(stop); });
    }
}

void Worker::reply(std::function<void()> news) {
    {
        const std::scoped_lock lock(m_mutex);
        m_replies.push_back(std::move(news));
    }
    Q_EMIT replied();
}

void Worker::serve(const std::stop_token& stop) {
    lowerThreadPriority();
    std::unique_lock lock(m_mutex);
    while (m_posted.wait(lock, stop, [this] { return !m_work.empty(); })) {
        std::function<void()> work = std::move(m_work.front());
        m_work.pop_front();
        lock.unlock();
        work();
        work = nullptr; // what it captured may be large: free it outside the lock
        lock.lock();
    }
}

void Worker::deliver() {
    // One reply for each signal: a reply may destroy this worker, or run an event loop of its own.
    std::unique_lock lock(m_mutex);
    const std::function<void()> news = std::move(m_replies.front());
    m_replies.pop_front();
    lock.unlock();
    news();
}

} // namespace semblance
