#pragma once

#include "core/methods/method.h"

namespace semblance::copula {

/// How the categories of a column become normal variables.
enum class Encoding : std::uint8_t { Frequency, OneHot };

/// A Gaussian copula, sampled given the cells and kept columns.
class Copula : public Method {
public:
    explicit Copula(Encoding encoding) : m_encoding(encoding) {}

    MethodInfo info() const override;
    Output run(const Problem& problem, std::uint64_t seed, const Task& task) const override;

private:
    Encoding m_encoding;
};

} // namespace semblance::copula
