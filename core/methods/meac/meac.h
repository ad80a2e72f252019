#pragma once

#include "core/methods/method.h"

namespace semblance::meac {

/// Minimum absolute error of variable combinations (Viana and Campos): items are generated as counts.
class Meac : public Method {
public:
    MethodInfo info() const override;
    Output run(const Problem& problem, std::uint64_t seed, const Task& task) const override;
};

} // namespace semblance::meac
