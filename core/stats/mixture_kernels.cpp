#include "core/stats/mixture_kernels.h"

#include <algorithm>
#include <memory>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/stats/mixture_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::ScalableTag<float>;

/// Four vectors of points at a time share each broadcast coefficient and hide the latency of the adds.
constexpr std::size_t vectorsInTile = 4;

HWY_INLINE void logDensities(const float* columns, std::size_t dimension, const float*& row, float logScale,
                             float* out) {
    const Floats d;
    const std::size_t lanes = hn::Lanes(d);
    auto q0 = hn::Zero(d);
    auto q1 = q0;
    auto q2 = q0;
    auto q3 = q0;
    for (std::size_t j = 0; j < dimension; ++j) {
        auto z0 = hn::Set(d, *row++);
        auto z1 = z0;
        auto z2 = z0;
        auto z3 = z0;
        const float* column = columns;
        for (std::size_t l = 0; l <= j; ++l, column += vectorsInTile * lanes) {
            const auto w = hn::Set(d, *row++);
            z0 = hn::MulAdd(w, hn::LoadU(d, column), z0);
            z1 = hn::MulAdd(w, hn::LoadU(d, column + lanes), z1);
            z2 = hn::MulAdd(w, hn::LoadU(d, column + 2 * lanes), z2);
            z3 = hn::MulAdd(w, hn::LoadU(d, column + 3 * lanes), z3);
        }
        q0 = hn::MulAdd(z0, z0, q0);
        q1 = hn::MulAdd(z1, z1, q1);
        q2 = hn::MulAdd(z2, z2, q2);
        q3 = hn::MulAdd(z3, z3, q3);
    }
    const auto half = hn::Set(d, 0.5F);
    const auto scale = hn::Set(d, logScale);
    hn::StoreU(hn::NegMulAdd(half, q0, scale), d, out);
    hn::StoreU(hn::NegMulAdd(half, q1, scale), d, out + lanes);
    hn::StoreU(hn::NegMulAdd(half, q2, scale), d, out + 2 * lanes);
    hn::StoreU(hn::NegMulAdd(half, q3, scale), d, out + 3 * lanes);
}

/// Picks for one vector of points. Replaces each uniform by the index picked.
HWY_INLINE void pick(float* densities, std::size_t normals, float* uniforms, float* logTotals) {
    const Floats d;
    const std::size_t tile = vectorsInTile * hn::Lanes(d);
    auto top = hn::LoadU(d, densities);
    for (std::size_t k = 1; k < normals; ++k) {
        top = hn::Max(top, hn::LoadU(d, densities + k * tile));
    }
    // Below e^-20 a term is lost in a float anyway, and most terms are.
    const auto negligible = hn::Set(d, -20.0F);
    auto total = hn::Zero(d);
    for (std::size_t k = 0; k < normals; ++k) {
        const auto relative = hn::Sub(hn::LoadU(d, densities + k * tile), top);
        const auto counts = hn::Gt(relative, negligible);
        if (!hn::AllFalse(d, counts)) {
            total = hn::Add(total, hn::IfThenElseZero(counts, hn::Exp(d, hn::Max(relative, negligible))));
        }
        hn::StoreU(total, d, densities + k * tile);
    }
    const auto threshold = hn::Mul(hn::LoadU(d, uniforms), total);
    auto index = hn::Zero(d);
    for (std::size_t k = 0; k + 1 < normals; ++k) {
        const auto passed = hn::Lt(hn::LoadU(d, densities + k * tile), threshold);
        index = hn::Add(index, hn::IfThenElseZero(passed, hn::Set(d, 1.0F)));
    }
    hn::StoreU(index, d, uniforms);
    hn::StoreU(hn::Add(top, hn::Log(d, total)), d, logTotals);
}

double drawLabelsKernel(const PointBlock& points, const PackedNormals& normals, const float* logScales,
                        const float* uniforms, std::uint16_t* labels, std::vector<float>& scratch) {
    const std::size_t lanes = hn::Lanes(Floats());
    const std::size_t tile = vectorsInTile * lanes;
    const std::size_t count = normals.labels.size();
    const std::size_t dimension = normals.centre.size();
    const std::size_t stride = points.stride();
    scratch.resize(std::max(scratch.size(), tile * (dimension + count + 3)));
    // A vector that straddles two cache lines takes twice as long to load.
    void* start = scratch.data();
    std::size_t room = scratch.size() * sizeof(float);
    auto* picks = static_cast<float*>(std::align(lanes * sizeof(float), 0, start, room));
    float* logTotals = picks + tile;
    float* columns = logTotals + tile;
    float* densities = columns + tile * dimension;

    const double* centre = normals.centre.data();
    double sum = 0;
    for (std::size_t first = 0; first < points.count; first += tile) {
        // In a short last tile, the other lanes work on what the scratch held and are ignored.
        const std::size_t used = std::min(tile, points.count - first);
        for (std::size_t i = 0; i < used; ++i) {
            const double* point = points.data + (first + i) * stride;
            for (std::size_t j = 0; j < dimension; ++j) {
                columns[j * tile + i] = static_cast<float>(point[j] - centre[j]);
            }
        }
        std::copy_n(uniforms + first, used, picks);
        const float* row = normals.rows.data();
        for (std::size_t k = 0; k < count; ++k) {
            logDensities(columns, dimension, row, logScales[k], densities + k * tile);
        }
        for (std::size_t at = 0; at < used; at += lanes) {
            pick(densities + at, count, picks + at, logTotals + at);
        }
        for (std::size_t i = 0; i < used; ++i) {
            labels[first + i] = normals.labels[static_cast<int>(picks[i])];
            sum += logTotals[i];
        }
    }
    return sum;
}

void addMomentsKernel(const PointBlock& points, const std::uint16_t* labels, const double* weights,
                      double* moments) {
    const hn::CappedTag<double, 4> d;
    const std::size_t lanes = hn::Lanes(d);
    const std::size_t stride = points.stride();
    const std::size_t rows = points.dimension + 1;
    for (std::size_t i = 0; i < points.count; ++i) {
        const double* HWY_RESTRICT point = points.data + i * stride;
        double* HWY_RESTRICT matrix = moments + labels[i] * rows * stride;
        for (std::size_t l = 0; l < rows; l += lanes) {
            const auto weighted = hn::Mul(hn::Set(d, weights[i]), hn::LoadU(d, point + l));
            for (std::size_t j = l; j < rows; ++j) {
                double* at = matrix + j * stride + l;
                hn::StoreU(hn::MulAdd(hn::Set(d, point[j]), weighted, hn::LoadU(d, at)), d, at);
            }
        }
    }
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(drawLabelsKernel);
HWY_EXPORT(addMomentsKernel);

double drawLabels(const PointBlock& points, const PackedNormals& normals, std::span<const float> logScales,
                  const float* uniforms, std::uint16_t* labels, std::vector<float>& scratch) {
    return HWY_DYNAMIC_DISPATCH(drawLabelsKernel)(points, normals, logScales.data(), uniforms, labels,
                                                  scratch);
}

void addMoments(const PointBlock& points, const std::uint16_t* labels, const double* weights,
                double* moments) {
    HWY_DYNAMIC_DISPATCH(addMomentsKernel)(points, labels, weights, moments);
}

} // namespace semblance
#endif
