#pragma once

#include "core/methods/method.h"

namespace semblance::commuting {

/// Synthetic homes for the jobs of each workplace, from a chain of Dirichlet-multinomial draws over years.
class Commuting : public Method {
public:
    MethodInfo info() const override;
    void complete(Study& study) const override;
    Output run(const Problem& problem, std::uint64_t seed, const Task& task) const override;
};

} // namespace semblance::commuting
