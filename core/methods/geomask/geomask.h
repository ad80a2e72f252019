#pragma once

#include "core/methods/method.h"

namespace semblance::geomask {

/// The baseline for georeferenced data: moves each location within a ring, and changes nothing else.
class Geomask : public Method {
public:
    MethodInfo info() const override;
    Output run(const Problem& problem, std::uint64_t seed, const Task& task) const override;
};

} // namespace semblance::geomask
