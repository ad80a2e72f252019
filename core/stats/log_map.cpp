#include "core/stats/log_map.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/stats/log_map.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void mapKernel(LogMap map, std::span<const double> values, double* mapped) {
    constexpr std::size_t mostLanes = 8;
    const hn::CappedTag<double, mostLanes> d;
    std::array<double, mostLanes> tail{};
    const std::size_t whole = values.size() / hn::Lanes(d) * hn::Lanes(d);
    std::ranges::copy(values.subspan(whole), tail.begin());
    for (std::size_t at = 0; at < values.size(); at += hn::Lanes(d)) {
        const auto value = hn::LoadU(d, at < whole ? &values[at] : tail.data());
        const auto isNegative = hn::Lt(value, hn::Zero(d));
        const auto least =
            hn::IfThenElse(isNegative, hn::Set(d, map.negative.leastLog), hn::Set(d, map.positive.leastLog));
        const auto start =
            hn::IfThenElse(isNegative, hn::Set(d, map.negative.start), hn::Set(d, map.positive.start));
        const auto slope =
            hn::IfThenElse(isNegative, hn::Set(d, map.negative.slope), hn::Set(d, map.positive.slope));
        const auto onLine =
            hn::MulAdd(hn::ZeroIfNegative(hn::Sub(hn::Log(d, hn::Abs(value)), least)), slope, start);
        const auto result = hn::IfThenElse(hn::Eq(value, hn::Zero(d)), hn::Set(d, map.zero), onLine);
        hn::StoreU(hn::IfThenElse(hn::IsNaN(value), value, result), d,
                   at < whole ? mapped + at : tail.data());
    }
    std::copy_n(tail.begin(), values.size() - whole, mapped + whole);
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(mapKernel);

void LogMap::apply(std::span<const double> values, double* mapped) const {
    HWY_DYNAMIC_DISPATCH(mapKernel)(*this, values, mapped);
}

} // namespace semblance
#endif
