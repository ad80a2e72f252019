#pragma once

#include "core/model/problem.h"
#include "core/model/run.h"

namespace semblance {

/// A way to synthesize. It knows no files and no windows, and has no state.
class Method {
public:
    virtual ~Method() = default;

    virtual MethodInfo info() const = 0;

    /// The output depends on the problem and the seed alone, not on the number of threads.
    /// Throws an Error or Cancelled.
    virtual Output run(const Problem& problem, std::uint64_t seed, const Task& task) const = 0;
};

/// Every method, in the order that the workbench shows them.
std::span<const Method* const> methods();

} // namespace semblance
