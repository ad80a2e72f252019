#include "core/base/parallel.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

namespace semblance {
namespace {

// ThreadSanitizer cannot see the synchronization inside a prebuilt oneTBB and would report false races.
#ifdef __SANITIZE_THREAD__
constexpr bool useThreads = false;
#else
constexpr bool useThreads = true;
#endif

} // namespace

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body) {
    if (!useThreads || count < 2 || tbb::this_task_arena::max_concurrency() == 1) {
        for (std::size_t index = 0; index < count; ++index) {
            body(index);
        }
        return;
    }
    std::mutex mutex;
    std::exception_ptr failure;
    std::atomic<std::size_t> failedAt = count;
    std::atomic<std::size_t> next = 0;
    const auto work = [&](std::size_t) {
        for (std::size_t index = next++; index < failedAt; index = next++) {
            try {
                body(index);
            } catch (...) {
                const std::scoped_lock lock(mutex);
                if (index < failedAt) {
                    failedAt = index;
                    failure = std::current_exception();
                }
            }
        }
    };
    const std::size_t workers = std::min<std::size_t>(count, tbb::this_task_arena::max_concurrency());
    // Isolated, so that a thread waiting for a short inner loop does not take on a long outer body.
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, workers, work); });
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void withThreads(int threads, const std::function<void()>& work) {
    if (!useThreads || threads <= 0) {
        work();
        return;
    }
    tbb::task_arena(std::min(threads, tbb::info::default_concurrency())).execute(work);
}

} // namespace semblance
