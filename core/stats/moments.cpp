#include "core/stats/moments.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <span>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/stats/moments.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Strip = Points::Strip;
using Quad = Moments::Quad;
/// So many points are sorted by label at a time, so that a label's sums can stay in registers.
constexpr std::size_t inBatch = 4 * Points::inTile;
constexpr std::size_t mostRows = 12;

/// Puts four coordinates of each of a tile's points side by side. After the last coordinate come ones.
HWY_INLINE void interleave(std::span<const Strip> strips, std::size_t count, Quad* quads) {
    const hn::CappedTag<double, 8> d;
    const hn::Rebind<float, decltype(d)> narrow;
    Strip ones;
    ones.fill(1);
    const float* first = (!strips.empty() ? strips[0] : ones).data();
    const float* second = (strips.size() > 1 ? strips[1] : ones).data();
    const float* third = (strips.size() > 2 ? strips[2] : ones).data();
    const float* fourth = (strips.size() > 3 ? strips[3] : ones).data();
    for (std::size_t at = 0; at < count; at += hn::Lanes(d)) {
        hn::StoreInterleaved4(hn::PromoteTo(d, hn::Load(narrow, first + at)),
                              hn::PromoteTo(d, hn::Load(narrow, second + at)),
                              hn::PromoteTo(d, hn::Load(narrow, third + at)),
                              hn::PromoteTo(d, hn::Load(narrow, fourth + at)), d, quads[at].data());
    }
}

/// The products of one quad of coordinates with some later ones, for the points of one label.
struct Block {
    std::span<const std::uint8_t> points;
    const double* weights; ///< by point
    const Quad* columns;   ///< likewise
    const Quad* rows;      ///< by quad and point
    Quad* sums;
    std::size_t quadsInRow;
};

template <std::size_t... Rows>
HWY_INLINE void addRows(const Block& block, std::index_sequence<Rows...> /*rows*/) {
    const hn::CappedTag<double, 4> d;
    for (std::size_t lane = 0; lane < 4; lane += hn::Lanes(d)) {
        std::array sums{hn::Load(d, &block.sums[Rows * block.quadsInRow][lane])...};
        for (const std::size_t point : block.points) {
            const auto weighted =
                hn::Mul(hn::Set(d, block.weights[point]), hn::Load(d, &block.columns[point][lane]));
            const Quad* rows = block.rows + point;
            ((sums[Rows] = hn::MulAdd(hn::Set(d, rows[Rows / 4 * inBatch][Rows % 4]), weighted, sums[Rows])),
             ...);
        }
        (hn::Store(sums[Rows], d, &block.sums[Rows * block.quadsInRow][lane]), ...);
    }
}

/// For the first `rows` rows, but no more than `Most`.
template <std::size_t Most>
HWY_INLINE void addBlock(const Block& block, std::size_t rows) {
    if (rows >= Most) {
        addRows(block, std::make_index_sequence<Most>());
    } else if constexpr (Most > 1) {
        addBlock<Most - 1>(block, rows);
    }
}

/// `starts` has an entry for each label, and one more.
void batchKernel(const Points& points, Stretch batch, const std::uint16_t* labels, const double* weights,
                 Quad* moments, std::span<std::uint16_t> starts, Quad* quads) {
    const std::size_t rows = points.dimension() + 1;
    const std::size_t quadsInRow = (rows + 3) / 4;
    const std::size_t count = batch.last - batch.first;
    for (std::size_t at = 0; at < count; at += Points::inTile) {
        for (std::size_t quad = 0; quad < quadsInRow; ++quad) {
            interleave(std::span(points.tileOf(batch.first + at), points.dimension()).subspan(4 * quad),
                       std::min(Points::inTile, count - at), quads + quad * inBatch + at);
        }
    }
    std::ranges::fill(starts, 0);
    std::for_each_n(labels + batch.first, count, [&](std::uint16_t label) { ++starts[label]; });
    std::inclusive_scan(starts.begin(), starts.end(), starts.begin());
    std::array<std::uint8_t, inBatch> sorted;
    for (std::size_t at = 0; at < count; ++at) {
        sorted[--starts[labels[batch.first + at]]] = static_cast<std::uint8_t>(at);
    }
    for (std::size_t first = 0; first < count;) {
        const std::size_t label = labels[batch.first + sorted[first]];
        const std::span own(&sorted[first], starts[label + 1] - first);
        for (std::size_t column = 0; column < quadsInRow; ++column) {
            for (std::size_t row = 4 * column; row < rows; row += mostRows) {
                addBlock<mostRows>({own, weights + batch.first, quads + column * inBatch,
                                    quads + row / 4 * inBatch,
                                    moments + (label * rows + row) * quadsInRow + column, quadsInRow},
                                   rows - row);
            }
        }
        first += own.size();
    }
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(batchKernel);

void Moments::add(const Points& points, Stretch stretch, const std::uint16_t* labels, const double* weights) {
    constexpr std::size_t inBatch = HWY_STATIC_DISPATCH(inBatch);
    // One for each thread stays in its cache, however many sums there are.
    thread_local std::vector<Quad> quads;
    thread_local std::vector<std::uint16_t> starts;
    quads.resize(m_quadsInRow * inBatch);
    starts.resize(m_quads.size() / quadsOfLabel() + 1);
    for (std::size_t first = stretch.first; first < stretch.last; first += inBatch) {
        HWY_DYNAMIC_DISPATCH(batchKernel)
        (points, {first, std::min(first + inBatch, stretch.last)}, labels, weights, m_quads.data(), starts,
         quads.data());
    }
}

void Moments::add(std::size_t label, const Moments& other) {
    for (std::size_t at = label * quadsOfLabel(); at < (label + 1) * quadsOfLabel(); ++at) {
        std::ranges::transform(m_quads[at], other.m_quads[at], m_quads[at].begin(), std::plus());
    }
}

void Moments::clear(std::size_t label) {
    std::fill_n(&m_quads[label * quadsOfLabel()], quadsOfLabel(), Quad{});
}

} // namespace semblance
#endif
