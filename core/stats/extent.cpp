#include "core/stats/extent.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/stats/extent.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t mostLanes = 8;
constexpr hn::CappedTag<double, mostLanes> d;
using Vector = hn::Vec<std::remove_const_t<decltype(d)>>;

/// The range of the positive values in each lane.
struct Ranges {
    Vector least;
    Vector most;

    static HWY_INLINE Ranges empty() {
        return {hn::Set(d, Extent::Range().least), hn::Set(d, Extent::Range().most)};
    }
    HWY_INLINE void add(Vector values) {
        const auto counts = hn::Gt(values, hn::Zero(d));
        least = hn::IfThenElse(counts, hn::Min(least, values), least);
        most = hn::IfThenElse(counts, hn::Max(most, values), most);
    }
    HWY_INLINE Extent::Range ofAll() const {
        return {hn::GetLane(hn::MinOfLanes(d, least)), hn::GetLane(hn::MaxOfLanes(d, most))};
    }
};

void extentKernel(std::span<const double> values, Extent& extent) {
    // Beyond this, doubles hardly tell whole numbers from others.
    const Vector largestWhole = hn::Set(d, 1e15);
    Ranges positive = Ranges::empty();
    Ranges negative = positive;
    Vector sum = hn::Zero(d);
    auto isZero = hn::FirstN(d, 0);
    auto isBroken = isZero;
    std::size_t nonZeros = 0;
    std::array<double, mostLanes> tail{};
    tail.fill(std::numeric_limits<double>::quiet_NaN());
    std::ranges::copy(values.last(values.size() % hn::Lanes(d)), tail.begin());
    for (std::size_t at = 0; at < values.size(); at += hn::Lanes(d)) {
        const Vector given = hn::LoadU(d, at + hn::Lanes(d) <= values.size() ? &values[at] : tail.data());
        const Vector value = hn::IfThenElseZero(hn::IsFinite(given), given);
        const Vector size = hn::Abs(value);
        positive.add(value);
        negative.add(hn::Neg(value));
        sum = hn::Add(sum, size);
        isZero = hn::Or(isZero, hn::Eq(given, hn::Zero(d)));
        isBroken = hn::Or(isBroken, hn::Or(hn::Gt(size, hn::Floor(size)), hn::Ge(size, largestWhole)));
        nonZeros += hn::CountTrue(d, hn::Gt(size, hn::Zero(d)));
    }
    extent.positive.add(positive.ofAll());
    extent.negative.add(negative.ofAll());
    extent.zeros = extent.zeros || !hn::AllFalse(d, isZero);
    extent.whole = extent.whole && hn::AllFalse(d, isBroken);
    extent.sizeSum += hn::GetLane(hn::SumOfLanes(d, sum));
    extent.nonZeros += nonZeros;
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(extentKernel);

void Extent::add(std::span<const double> values) {
    HWY_DYNAMIC_DISPATCH(extentKernel)(values, *this);
}

} // namespace semblance
#endif
