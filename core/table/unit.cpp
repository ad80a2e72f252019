#include "core/table/unit.h"

#include <QString>

#include <algorithm>

namespace semblance {
namespace {

constexpr int mostDecimals = 12;

/// Positive if `value` is no whole number. The sum rounds as `rint` does, but the compiler can vectorize it.
double offWhole(double value) {
    const double rounded = (value + 0x1.8p52) - 0x1.8p52;
    return std::abs(value - rounded) - 1e-14 * std::abs(value);
}

/// The decimals that `value` needs, and ten to that power.
std::pair<int, double> decimalsOf(double value) {
    int decimals = 0;
    double scale = 1;
    while (decimals < mostDecimals && offWhole(value * scale) > 0) {
        ++decimals;
        scale *= 10;
    }
    return {decimals, scale};
}

/// One value in a hundred may be a stray, and a single one as soon as four others agree.
std::size_t mostStrays(std::size_t values) {
    return std::max<std::size_t>(values / 100, values >= 5 ? 1 : 0);
}

/// Whether `scale` makes whole numbers of all but a stray few. Zeros and gaps say nothing.
bool makesWhole(double scale, std::span<const double> values) {
    constexpr std::size_t blockSize = 1024;
    double present = 0;
    double strays = 0;
    for (std::size_t first = 0; first < values.size() && strays <= double(mostStrays(values.size()));
         first += blockSize) {
        const std::size_t last = std::min(first + blockSize, values.size());
#pragma omp simd reduction(+ : present, strays)
        for (std::size_t at = first; at < last; ++at) {
            present += std::abs(values[at]) > 0 ? 1.0 : 0.0;
            strays += offWhole(values[at] * scale) > 0 ? 1.0 : 0.0;
        }
    }
    return strays <= double(mostStrays(std::size_t(present)));
}

} // namespace

Unit::Unit(double size) : m_size(size), m_perUnit(1 / size), m_scale(decimalsOf(size).second) {
    m_digits = std::max(1.0, std::rint(size * m_scale));
}

Unit Unit::infer(std::span<const double> values) {
    double scale = 1;
    for (int decimals = 0; decimals < mostDecimals && !makesWhole(scale, values); ++decimals) {
        scale *= 10;
    }
    return Unit(1 / scale);
}

double roundedTo(double value, int digits) {
    return std::isfinite(value) ? QString::number(value, 'g', digits).toDouble() : value;
}

} // namespace semblance
