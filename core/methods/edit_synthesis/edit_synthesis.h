#pragma once

#include "core/methods/method.h"

namespace semblance::edit_synthesis {

/// Bayesian edit-imputation followed by synthesis, both under the edits. docs/edit-synthesis.md has the
/// model.
class EditSynthesis final : public Method {
public:
    MethodInfo info() const override;
    Output run(const Problem& problem, std::uint64_t seed, const Task& task) const override;

    /// A part is one model.
    std::vector<double> partSizes(const Problem& problem) const override;
    void runParts(const Problem& problem, std::uint64_t seed, std::span<const int> parts,
                  const PartStore& store, const Task& task) const override;
    Output runInBatch(const Problem& problem, std::uint64_t seed, const Batch& batch,
                      const Task& task) const override;
};

} // namespace semblance::edit_synthesis
