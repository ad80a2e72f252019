#pragma once

#include <cstddef>
#include <functional>

namespace semblance {

/// Calls `body(0)` to `body(count - 1)` on any threads, starting them in order. Loops may nest.
/// If bodies throw, the exception of the lowest index is rethrown, so messages do not depend on timing.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

/// Runs `work` with its parallel loops limited to `threads`; 0 means one for each core.
void withThreads(int threads, const std::function<void()>& work);

} // namespace semblance
