#include "core/stats/random_batches.h"

#include <cstring>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/stats/random_batches.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t half = drawsInBatch / 2;
using Floats = hn::CappedTag<float, half>;

/// Turns random bits into uniforms.
void uniformsKernel(float* draws, std::size_t count) {
    const Floats d;
    const hn::RebindToUnsigned<Floats> bits;
    for (std::size_t at = 0; at < count; at += hn::Lanes(d)) {
        const auto mantissa = hn::ShiftRight<9>(hn::BitCast(bits, hn::LoadU(d, draws + at)));
        const auto fromOne = hn::Or(hn::BitCast(d, mantissa), hn::Set(d, 1.0F));
        hn::StoreU(hn::Sub(fromOne, hn::Set(d, 1 - 0x1p-24F)), d, draws + at);
    }
}

/// Box and Muller's transform of uniforms.
void normalsKernel(float* draws, std::size_t count) {
    const Floats d;
    for (float* batch = draws; batch < draws + count; batch += drawsInBatch) {
        for (float* at = batch; at < batch + half; at += hn::Lanes(d)) {
            const auto radius = hn::Sqrt(hn::Mul(hn::Set(d, -2.0F), hn::Log(d, hn::LoadU(d, at))));
            const auto angle = hn::Mul(hn::Set(d, 2 * std::numbers::pi_v<float>), hn::LoadU(d, at + half));
            hn::StoreU(hn::Mul(radius, hn::Cos(d, angle)), d, at);
            hn::StoreU(hn::Mul(radius, hn::Sin(d, angle)), d, at + half);
        }
    }
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(uniformsKernel);
HWY_EXPORT(normalsKernel);

void drawUniforms(Random& random, std::span<float> draws) {
    Random local = random; // which stays in registers
    for (std::size_t at = 0; at < draws.size(); at += 2) {
        const std::uint64_t bits = local.bits();
        std::memcpy(&draws[at], &bits, sizeof bits);
    }
    random = local;
    HWY_DYNAMIC_DISPATCH(uniformsKernel)(draws.data(), draws.size());
}

void drawNormals(Random& random, std::span<float> draws) {
    drawUniforms(random, draws);
    HWY_DYNAMIC_DISPATCH(normalsKernel)(draws.data(), draws.size());
}

} // namespace semblance
#endif
