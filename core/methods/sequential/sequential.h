#pragma once

#include "core/methods/method.h"

namespace semblance::sequential {

enum class Model : std::uint8_t { Cart, Ctree, Forest, Parametric, Sample, Ordered };

/// Draws one item after another, each from a model on those before it.
class Sequential : public Method {
public:
    /// The model of the items for which the plan names none. Ordered is for single items only.
    explicit Sequential(Model model) : m_model(model) {}

    MethodInfo info() const override;
    Output run(const Problem& problem, std::uint64_t seed, const Task& task) const override;

private:
    Model m_model;
};

} // namespace semblance::sequential
