#include "core/stats/mixture_kernels.h"

#include "core/stats/random_batches.h"

#include <algorithm>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/stats/mixture_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Strip = Points::Strip;
constexpr std::size_t inTile = Points::inTile;
/// Four vectors of points at a time share each broadcast coefficient and hide the latency of the adds.
using Floats = hn::CappedTag<float, inTile / 4>;

/// Four vectors of points.
struct Four {
    hn::Vec<Floats> first;
    hn::Vec<Floats> second;
    hn::Vec<Floats> third;
    hn::Vec<Floats> fourth;

    static HWY_INLINE Four all(float value) {
        const auto vector = hn::Set(Floats(), value);
        return {vector, vector, vector, vector};
    }
    static HWY_INLINE Four load(const float* from) {
        const Floats d;
        return {hn::Load(d, from), hn::Load(d, from + hn::Lanes(d)), hn::Load(d, from + 2 * hn::Lanes(d)),
                hn::Load(d, from + 3 * hn::Lanes(d))};
    }
    HWY_INLINE void store(float* to) const {
        const Floats d;
        hn::Store(first, d, to);
        hn::Store(second, d, to + hn::Lanes(d));
        hn::Store(third, d, to + 2 * hn::Lanes(d));
        hn::Store(fourth, d, to + 3 * hn::Lanes(d));
    }
    HWY_INLINE void addProduct(const Four& a, const Four& b) {
        first = hn::MulAdd(a.first, b.first, first);
        second = hn::MulAdd(a.second, b.second, second);
        third = hn::MulAdd(a.third, b.third, third);
        fourth = hn::MulAdd(a.fourth, b.fourth, fourth);
    }
};

/// The logs of one term to base 2. Returns the next term's rows.
HWY_INLINE const float* logTerm(const Strip* tile, std::size_t at, std::size_t dimension, const float* row,
                                float logScale, Strip& out) {
    Four squares = Four::all(-2 * logScale);
    std::size_t j = dimension % 2;
    if (j == 1) {
        Four z = Four::all(row[0]);
        z.addProduct(Four::all(row[1]), Four::load(&tile[0][at]));
        squares.addProduct(z, z);
        row += 2;
    }
    // Two rows at a time share the loads of the points.
    for (; j < dimension; j += 2) {
        const float* next = row + j + 2;
        Four upper = Four::all(row[0]);
        Four lower = Four::all(next[0]);
        for (std::size_t l = 0; l <= j; ++l) {
            const Four coordinate = Four::load(&tile[l][at]);
            upper.addProduct(Four::all(row[l + 1]), coordinate);
            lower.addProduct(Four::all(next[l + 1]), coordinate);
        }
        lower.addProduct(Four::all(next[j + 2]), Four::load(&tile[j + 1][at]));
        squares.addProduct(upper, upper);
        squares.addProduct(lower, lower);
        row = next + j + 3;
    }
    Four logs = Four::all(0);
    logs.addProduct(squares, Four::all(-std::numbers::log2e_v<float> / 2));
    logs.store(&out[at]);
    return row;
}

/// To five digits, for an exponent of at most 0. The library's general one takes over twice the steps.
HWY_INLINE hn::Vec<Floats> powerOfTwo(hn::Vec<Floats> exponent) {
    const Floats d;
    const hn::RebindToSigned<Floats> whole;
    const auto limited = hn::Max(exponent, hn::Set(d, -100));
    const auto nearest = hn::NearestInt(limited);
    const auto rest = hn::Sub(limited, hn::ConvertTo(d, nearest));
    // The series of exp(rest log 2).
    constexpr float first = std::numbers::ln2_v<float>;
    constexpr float second = first * first / 2;
    constexpr float third = second * first / 3;
    constexpr float fourth = third * first / 4;
    auto series = hn::MulAdd(hn::Set(d, fourth * first / 5), rest, hn::Set(d, fourth));
    series = hn::MulAdd(series, rest, hn::Set(d, third));
    series = hn::MulAdd(series, rest, hn::Set(d, second));
    series = hn::MulAdd(series, rest, hn::Set(d, first));
    series = hn::MulAdd(series, rest, hn::Set(d, 1));
    return hn::BitCast(d, hn::Add(hn::BitCast(whole, series), hn::ShiftLeft<23>(nearest)));
}

/// Replaces one vector's log terms by running totals, on some scale. Returns the log of their true total.
HWY_INLINE hn::Vec<Floats> accumulate(std::span<Strip> terms, std::size_t at) {
    const Floats d;
    auto top = hn::Load(d, &terms.front()[at]);
    for (const Strip& term : terms.subspan(1)) {
        top = hn::Max(top, hn::Load(d, &term[at]));
    }
    auto total = hn::Zero(d);
    for (Strip& term : terms) {
        total = hn::Add(total, powerOfTwo(hn::Sub(hn::Load(d, &term[at]), top)));
        hn::Store(total, d, &term[at]);
    }
    return hn::MulAdd(top, hn::Set(d, std::numbers::ln2_v<float>), hn::Log(d, total));
}

/// For one vector, the index of the running total that each uniform falls in.
HWY_INLINE void pick(std::span<const Strip> totals, std::size_t at, const Strip& uniforms,
                     std::int32_t* indexes) {
    const Floats d;
    const auto threshold = hn::Mul(hn::Load(d, &uniforms[at]), hn::Load(d, &totals.back()[at]));
    auto index = hn::Zero(d);
    for (const Strip& total : totals.first(totals.size() - 1)) {
        index =
            hn::IfThenElse(hn::Lt(hn::Load(d, &total[at]), threshold), hn::Add(index, hn::Set(d, 1)), index);
    }
    hn::StoreU(hn::NearestInt(index), hn::RebindToSigned<Floats>(), indexes + at);
}

/// Without `random` it draws nothing.
double labelsKernel(const Points& points, Stretch stretch, MixtureTerms mixture, Random* random,
                    std::uint16_t* labels, std::vector<Strip>& scratch) {
    const Floats d;
    const std::size_t lanes = hn::Lanes(d);
    const PackedNormals& normals = *mixture.normals;
    scratch.resize(std::max(scratch.size(), normals.labels.size()));
    const std::span terms = std::span(scratch).first(normals.labels.size());
    Strip uniforms{};
    std::array<std::int32_t, inTile> indexes{};
    double sum = 0;
    for (std::size_t start = stretch.first / inTile * inTile; start < stretch.last; start += inTile) {
        const std::size_t first = std::max(start, stretch.first) - start;
        const std::size_t last = std::min(inTile, stretch.last - start);
        for (std::size_t at = 0; at < last; at += 4 * lanes) {
            const float* row = normals.rows.data();
            for (std::size_t k = 0; k < terms.size(); ++k) {
                row =
                    logTerm(points.tileOf(start), at, normals.dimension, row, mixture.logScales[k], terms[k]);
            }
        }
        if (random != nullptr) {
            drawUniforms(*random, uniforms);
        }
        auto logs = hn::Zero(d);
        for (std::size_t at = first / lanes * lanes; at < last; at += lanes) {
            const auto counts = hn::AndNot(hn::FirstN(d, std::max(first, at) - at), hn::FirstN(d, last - at));
            logs = hn::Add(logs, hn::IfThenElseZero(counts, accumulate(terms, at)));
            if (random != nullptr) {
                pick(terms, at, uniforms, indexes.data());
            }
        }
        sum += hn::GetLane(hn::SumOfLanes(d, logs));
        for (std::size_t at = first; at < last && random != nullptr; ++at) {
            labels[start + at] = normals.labels[indexes[at]];
        }
    }
    return sum;
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(labelsKernel);

double sumOfLogDensities(const Points& points, Stretch stretch, MixtureTerms terms,
                         std::vector<Points::Strip>& scratch) {
    return HWY_DYNAMIC_DISPATCH(labelsKernel)(points, stretch, terms, nullptr, nullptr, scratch);
}

double drawLabels(const Points& points, Stretch stretch, MixtureTerms terms, Random& random,
                  std::uint16_t* labels, std::vector<Points::Strip>& scratch) {
    return HWY_DYNAMIC_DISPATCH(labelsKernel)(points, stretch, terms, &random, labels, scratch);
}

} // namespace semblance
#endif
