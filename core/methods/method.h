#pragma once

#include "core/methods/part_store.h"
#include "core/model/problem.h"
#include "core/model/run.h"

namespace semblance {

/// A way to synthesize. It knows no files and no windows, and has no state.
class Method {
public:
    virtual ~Method() = default;

    virtual MethodInfo info() const = 0;

    /// Gives columns the roles and types that follow from the method's settings. Throws an Error.
    virtual void complete(Study& /*study*/) const {}

    /// The output depends on the problem and the seed alone, not on the number of threads. Privacy noise is
    /// the exception: it follows the seed only if `Problem::seedGiven`.
    /// Throws an Error or Cancelled.
    virtual Output run(const Problem& problem, std::uint64_t seed, const Task& task) const = 0;

    // A method whose work falls into independent parts overrides these too.

    /// How much work each part is; empty if the work does not divide.
    virtual std::vector<double> partSizes(const Problem&) const { return {}; }
    /// Finishes some of the parts, into the store.
    virtual void runParts(const Problem&, std::uint64_t /*seed*/, std::span<const int> /*parts*/,
                          const PartStore&, const Task&) const {}
    /// The same output as `run` gives, from the parts in the store and those that it adds. It may hand over
    /// synthetic files as it goes.
    virtual Output runInBatch(const Problem& problem, std::uint64_t seed, const Batch&,
                              const Task& task) const {
        return run(problem, seed, task);
    }
};

/// Every method, in the order that the workbench shows them.
std::span<const Method* const> methods();

} // namespace semblance
