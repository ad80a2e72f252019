#pragma once

#include "core/base/parallel.h"

#include <algorithm>
#include <vector>

// Light work on millions of records, shared out among threads. The stretches depend on the count alone, so
// sums come out the same on any number of threads.

namespace semblance {

inline constexpr std::size_t stretchLength = 1U << 17U;

inline std::size_t stretchCount(std::size_t count, std::size_t length) {
    return (count + length - 1) / length;
}

/// Calls `body(first, end)` for stretches that together run from 0 to `count`.
void forEachStretch(std::size_t count, const auto& body, std::size_t length = stretchLength) {
    parallelFor(stretchCount(count, length), [&](std::size_t stretch) {
        body(stretch * length, std::min(count, (stretch + 1) * length));
    });
}

/// What `body(first, end)` returns for each stretch, in their order.
auto mapStretches(std::size_t count, const auto& body, std::size_t length = stretchLength) {
    std::vector<decltype(body(0, 0))> results(stretchCount(count, length));
    forEachStretch(
        count, [&](std::size_t first, std::size_t end) { results[first / length] = body(first, end); },
        length);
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
