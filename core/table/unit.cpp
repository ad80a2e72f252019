#include "core/table/unit.h"

#include <QString>

#include <algorithm>
#include <array>

namespace semblance {
namespace {

constexpr int mostDecimals = 12;

bool isWhole(double value) {
    return std::abs(value - std::rint(value)) <= 1e-14 * std::abs(value);
}

/// The decimals that `value` needs, and ten to that power.
std::pair<int, double> decimalsOf(double value) {
    int decimals = 0;
    double scale = 1;
    while (decimals < mostDecimals && !isWhole(value * scale)) {
        ++decimals;
        scale *= 10;
    }
    return {decimals, scale};
}

} // namespace

Unit::Unit(double size) : m_size(size), m_perUnit(1 / size), m_scale(decimalsOf(size).second) {
    m_digits = std::max(1.0, std::rint(size * m_scale));
}

Unit Unit::infer(std::span<const double> values) {
    std::array<std::size_t, mostDecimals + 1> counts{};
    std::size_t present = 0;
    for (const double value : values) {
        if (!std::isnan(value) && value != 0) {
            ++counts.at(decimalsOf(value).first);
            ++present;
        }
    }
    // One value in a hundred may be a stray, and a single one as soon as four others agree.
    const std::size_t strays = std::max<std::size_t>(present / 100, present >= 5 ? 1 : 0);
    double scale = 1;
    std::size_t finer = present - counts[0];
    for (int decimals = 1; finer > strays; ++decimals) {
        finer -= counts.at(decimals);
        scale *= 10;
    }
    return Unit(1 / scale);
}

double roundedTo(double value, int digits) {
    return std::isfinite(value) ? QString::number(value, 'g', digits).toDouble() : value;
}

} // namespace semblance
