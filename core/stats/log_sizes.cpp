#include "core/stats/log_sizes.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/stats/log_sizes.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void logSizesKernel(const double* values, std::size_t count, double* logs) {
    const hn::ScalableTag<double> d;
    std::size_t at = 0;
    for (; at + hn::Lanes(d) <= count; at += hn::Lanes(d)) {
        hn::StoreU(hn::Log(d, hn::Abs(hn::LoadU(d, values + at))), d, logs + at);
    }
    for (; at < count; ++at) {
        logs[at] = std::log(std::abs(values[at]));
    }
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(logSizesKernel);

void logSizes(std::span<const double> values, double* logs) {
    HWY_DYNAMIC_DISPATCH(logSizesKernel)(values.data(), values.size(), logs);
}

} // namespace semblance
#endif
