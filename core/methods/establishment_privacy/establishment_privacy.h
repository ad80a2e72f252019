#pragma once

#include "core/methods/method.h"

namespace semblance::establishment_privacy {

/// Microdata fitted to noisy answers, under Gaussian establishment privacy (Webb et al., arXiv 2509.01597).
class EstablishmentPrivacy : public Method {
public:
    MethodInfo info() const override;
    Output run(const Problem& problem, std::uint64_t seed, const Task& task) const override;
};

} // namespace semblance::establishment_privacy
