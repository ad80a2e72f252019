#include "core/edits/screen.h"

#include <algorithm>
#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/edits/screen.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// A sum may differ from that of `Constraint::check` by its rounding, which is far less than that forgives.
std::size_t screenKernel(const Constraint& constraint, const double* const* columns, std::size_t count,
                         std::uint32_t* places) {
    const hn::CappedTag<double, 8> d;
    const Constraint::Sums plain = constraint.plainlyPassing();
    std::size_t found = 0;
    std::size_t first = 0;
    for (std::size_t group = 0; count - first >= 8; first += group) {
        group = std::min<std::size_t>(64, (count - first) / 8 * 8);
        std::uint64_t passing = 0;
        for (std::size_t at = 0; at < group; at += hn::Lanes(d)) {
            auto sum = hn::Set(d, constraint.constant);
            for (const Term& term : constraint.terms) {
                sum = hn::MulAdd(hn::Set(d, term.coefficient), hn::LoadU(d, columns[term.item] + first + at),
                                 sum);
            }
            std::array<std::uint8_t, 8> bits{};
            hn::StoreMaskBits(
                d, hn::And(hn::Ge(sum, hn::Set(d, plain.least)), hn::Le(sum, hn::Set(d, plain.most))),
                bits.data());
            passing |= std::uint64_t{bits[0]} << at;
        }
        for (std::uint64_t left = ~passing & (~std::uint64_t{0} >> (64 - group)); left != 0;
             left &= left - 1) {
            places[found++] = static_cast<std::uint32_t>(first + std::countr_zero(left));
        }
    }
    for (; first < count; ++first) {
        places[found++] = static_cast<std::uint32_t>(first);
    }
    return found;
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(screenKernel);

std::size_t screen(const Constraint& constraint, std::span<const double* const> columns, std::size_t count,
                   std::uint32_t* places) {
    return HWY_DYNAMIC_DISPATCH(screenKernel)(constraint, columns.data(), count, places);
}

} // namespace semblance
#endif
