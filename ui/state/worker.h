#pragma once

#include <QObject>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace semblance {

/// One background thread that does what it is given, in order, and can reply to the thread that owns it.
/// Everything crosses between the two under a standard mutex, which ThreadSanitizer can follow.
class Worker : public QObject {
    Q_OBJECT

public:
    Worker();
    /// Waits for all the work that was posted. Replies that have not been delivered are dropped.
    ~Worker() override;

    /// `work` must not throw.
    void post(std::function<void()> work);
    /// Calls `news` on the owner's thread, in order. Any thread may reply.
    void reply(std::function<void()> news);

Q_SIGNALS:
    void replied();

private:
    void serve(const std::stop_token& stop);
    void deliver();

    std::mutex m_mutex;
    std::condition_variable_any m_posted;
    std::deque<std::function<void()>> m_work;
    std::deque<std::function<void()>> m_replies;
    std::jthread m_thread; ///< last, so that it ends before the rest goes
};

} // namespace semblance
