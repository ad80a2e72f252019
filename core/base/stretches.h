#pragma once

#include "core/base/parallel.h"

#include <algorithm>
#include <vector>

// Light work on millions of records, shared out among threads. The stretches depend on the count alone, so
// sums come out the same on any number of threads.

namespace semblance {

inline constexpr std::size_t stretchLength = 1U << 17U;

inline std::size_t stretchCount(std::size_t count) {
    return (count + stretchLength - 1) / stretchLength;
}

/// Calls `body(first, end)` for stretches that together run from 0 to `count`.
void forEachStretch(std::size_t count, const auto& body) {
    parallelFor(stretchCount(count), [&](std::size_t stretch) {
        body(stretch * stretchLength, std::min(count, (stretch + 1) * stretchLength));
    });
}

/// What `body(first, end)` returns for each stretch, in their order.
auto mapStretches(std::size_t count, const auto& body) {
    std::vector<decltype(body(0, 0))> results(stretchCount(count));
    forEachStretch(count, [&](std::size_t first, std::size_t end) {
        results[first / stretchLength] = body(first, end);
    });
    return results;
}

/// The lists that `body(first, end)` returns, end to end.
auto joinStretches(std::size_t count, const auto& body) {
    const auto lists = mapStretches(count, body);
    std::size_t size = 0;
    std::ranges::for_each(lists, [&](const auto& list) { size += list.size(); });
    decltype(body(0, 0)) all;
    all.reserve(size);
    std::ranges::for_each(lists, [&](const auto& list) { all.append_range(list); });
    return all;
}

} // namespace semblance
