#include "core/methods/edit_synthesis/latents.h"

#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/methods/edit_synthesis/latents.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace semblance::edit_synthesis::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Strip = Points::Strip;
using Floats = hn::CappedTag<float, Latents::Regressions::mostLanes>;
using Vector = hn::Vec<Floats>;
constexpr Floats d;
constexpr std::size_t inTile = Points::inTile;

/// The draws for one tile of records.
class Tile {
public:
    Tile(const Latents::Regressions& regressions, std::span<Strip> points, const Strip* low,
         const Strip* high, std::span<const std::uint16_t> labels)
        : m_regressions(regressions), m_points(points), m_low(low), m_high(high) {
        std::ranges::transform(labels, m_indexes.begin(),
                               [&](std::uint16_t label) { return regressions.indexes[label]; });
    }

    /// A draw that lands within the limits stands. Whether it does is independent of the present coordinate,
    /// so any exact step may serve for the others.
    HWY_INLINE void take(Latents::Turn turn, Latents::Extent extent, Random& random) {
        const std::size_t j = turn.coordinate;
        const bool withinGrid = extent == Latents::Extent::All;
        if (!turn.isProbit && !isOpen(j, withinGrid ? 0 : std::numeric_limits<float>::max())) {
            return;
        }
        regress(j);
        const std::uint64_t missed = drawFreely(j, random);
        if (turn.isProbit) {
            drawRestricted(j, missed, random);
        } else if (withinGrid && missed != 0) {
            stepWithinGrid(j, random);
        }
    }

private:
    static HWY_INLINE Vector load(const Strip& strip, std::size_t at) { return hn::Load(d, &strip[at]); }

    HWY_INLINE bool isOpen(std::size_t j, float leastWidth) const {
        auto isWide = hn::FirstN(d, 0);
        for (std::size_t at = 0; at < inTile; at += hn::Lanes(d)) {
            isWide = hn::Or(isWide,
                            hn::Gt(hn::Sub(load(m_high[j], at), load(m_low[j], at)), hn::Set(d, leastWidth)));
        }
        return !hn::AllFalse(d, isWide);
    }

    /// A vector holds a term of as many components as it has lanes, and each record picks its own.
    HWY_INLINE void regress(std::size_t j) {
        const hn::RebindToSigned<Floats> whole;
        const std::size_t components = m_regressions.components;
        for (std::size_t first = 0; first < components; first += hn::Lanes(d)) {
            for (std::size_t at = 0; at < inTile; at += hn::Lanes(d)) {
                const auto index = hn::Sub(hn::LoadU(whole, &m_indexes[at]),
                                           hn::Set(whole, static_cast<std::int32_t>(first)));
                const auto lane = hn::IndicesFromVec(
                    d, hn::And(index, hn::Set(whole, static_cast<std::int32_t>(hn::Lanes(d) - 1))));
                const float* term = &m_regressions.terms[j * (m_points.size() + 2) * components + first];
                Vector mean = hn::Zero(d);
                for (const Strip& other : m_points) {
                    mean = hn::MulAdd(hn::TableLookupLanes(hn::LoadU(d, term), lane), load(other, at), mean);
                    term += components;
                }
                mean = hn::Add(mean, hn::TableLookupLanes(hn::LoadU(d, term), lane));
                const Vector spread = hn::TableLookupLanes(hn::LoadU(d, term + components), lane);
                const auto isDone = hn::RebindMask(d, hn::Lt(index, hn::Zero(whole)));
                hn::Store(hn::IfThenElse(isDone, load(m_means, at), mean), d, &m_means[at]);
                hn::Store(hn::IfThenElse(isDone, load(m_spreads, at), spread), d, &m_spreads[at]);
            }
        }
    }

    /// Returns a bit for each record whose coordinate is open and was missed.
    HWY_INLINE std::uint64_t drawFreely(std::size_t j, Random& random) {
        drawNormals(random, m_draws);
        std::uint64_t missed = 0;
        for (std::size_t at = 0; at < inTile; at += hn::Lanes(d)) {
            const Vector draw = hn::MulAdd(load(m_spreads, at), load(m_draws, at), load(m_means, at));
            const auto fits = hn::And(hn::Gt(draw, load(m_low[j], at)), hn::Lt(draw, load(m_high[j], at)));
            hn::Store(hn::IfThenElse(fits, draw, load(m_points[j], at)), d, &m_points[j][at]);
            std::array<std::uint8_t, 8> bits{};
            hn::StoreMaskBits(d, hn::AndNot(fits, hn::Lt(load(m_low[j], at), load(m_high[j], at))),
                              bits.data());
            missed |= (bits[0] + (std::uint64_t{bits[1]} << 8U)) << at;
        }
        return missed;
    }

    void drawRestricted(std::size_t j, std::uint64_t records, Random& random) {
        for (; records != 0; records &= records - 1) {
            const int at = std::countr_zero(records);
            const float mean = m_means[at];
            const float spread = m_spreads[at];
            m_points[j][at] =
                mean + spread * static_cast<float>(random.normalBetween((m_low[j][at] - mean) / spread,
                                                                        (m_high[j][at] - mean) / spread));
        }
    }

    /// By Metropolis, from a uniform proposal.
    HWY_INLINE void stepWithinGrid(std::size_t j, Random& random) {
        Strip tests;
        drawUniforms(random, m_draws);
        drawUniforms(random, tests);
        for (std::size_t at = 0; at < inTile; at += hn::Lanes(d)) {
            const Vector width = hn::Sub(load(m_high[j], at), load(m_low[j], at));
            const Vector current = load(m_points[j], at);
            const Vector proposed = hn::MulAdd(width, load(m_draws, at), load(m_low[j], at));
            const Vector gain =
                hn::Mul(hn::Sub(current, proposed),
                        hn::MulSub(hn::Add(current, proposed), hn::Set(d, 0.5F), load(m_means, at)));
            const Vector least =
                hn::Mul(hn::Mul(load(m_spreads, at), load(m_spreads, at)), hn::Log(d, load(tests, at)));
            const auto moves =
                hn::And(hn::And(hn::Gt(width, hn::Zero(d)), hn::IsFinite(width)), hn::Gt(gain, least));
            hn::Store(hn::IfThenElse(moves, proposed, current), d, &m_points[j][at]);
        }
    }

    Strip m_means{};
    Strip m_spreads{};
    Strip m_draws{};
    std::array<std::int32_t, inTile> m_indexes{};
    const Latents::Regressions& m_regressions;
    std::span<Strip> m_points;
    const Strip* m_low;
    const Strip* m_high;
};

void tileKernel(const Latents::Regressions& regressions, std::span<Strip> points, const Strip* low,
                const Strip* high, std::span<const std::uint16_t> labels,
                std::span<const Latents::Turn> turns, Latents::Extent extent, Random& random) {
    Tile tile(regressions, points, low, high, labels);
    for (const Latents::Turn turn : turns) {
        tile.take(turn, extent, random);
    }
}

} // namespace semblance::edit_synthesis::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance::edit_synthesis {

HWY_EXPORT(tileKernel);

Latents::Latents(const Model& model, const std::vector<double>& centre)
    : m_model(&model), m_low(centre, model.pool.size()), m_high(m_low) {
    for (int item = 0; item < std::ssize(model.space.axes); ++item) {
        const Axis& axis = model.space.axes[item];
        const bool isAlwaysFree = std::ranges::all_of(
            model.pool.regions, [&](const Region& region) { return region.isFree(item); });
        if (axis.magnitude >= 0) {
            m_turns.emplace_back(axis.magnitude, false, !isAlwaysFree || !axis.isRare(Zero));
        }
        if (axis.sign >= 0) {
            m_turns.emplace_back(axis.sign, true, true);
        }
    }
    std::ranges::stable_partition(m_turns, &Turn::isUsual);
}

void Latents::bound(std::size_t record, const double* values) {
    const Region& region = m_model->pool.regionOf(record);
    const double logYear = m_model->pool.records[record].logYear;
    const auto set = [&](int coordinate, Interval limits) {
        m_low.set(record, coordinate, limits.low);
        m_high.set(record, coordinate, limits.high);
    };
    for (int item = 0; item < std::ssize(m_model->space.axes); ++item) {
        const Axis& axis = m_model->space.axes[item];
        const Sign sign = signOf(values[item]);
        if (axis.sign >= 0) {
            set(axis.sign, region.isFree(item) && !axis.isRare(sign) ? axis.probitRange[sign] : Interval());
        }
        if (axis.magnitude < 0) {
            continue;
        }
        if (!region.isFree(item) || sign == Zero) {
            set(axis.magnitude, {});
        } else {
            const auto [low, high] = logInterval(axis.unit.steps(std::abs(values[item]))).value_or({0, 0});
            set(axis.magnitude, {low - axis.offset(logYear), high - axis.offset(logYear)});
        }
    }
}

void Latents::shift(std::size_t record, std::size_t coordinate, double by) {
    m_low.shift(record, coordinate, by);
    m_high.shift(record, coordinate, by);
}

void Latents::prepare(const Mixture& mixture) {
    constexpr std::size_t lanes = Regressions::mostLanes;
    auto& [components, indexes, terms] = m_regressions;
    const std::size_t d = mixture.dimension();
    components = (mixture.live().size() + lanes - 1) / lanes * lanes;
    indexes.resize(mixture.capacity());
    terms.resize(d * (d + 2) * components);
    for (std::size_t index = 0; index < mixture.live().size(); ++index) {
        indexes[mixture.live()[index]] = static_cast<std::int32_t>(index);
        const Normal& normal = mixture.normal(mixture.live()[index]);
        for (std::size_t j = 0; j < d; ++j) {
            const double* precision = &normal.precision[j * d];
            const double variance = 1 / precision[j];
            float* term = &terms[j * (d + 2) * components + index];
            double intercept = 0;
            for (std::size_t l = 0; l < d; ++l) {
                term[l * components] = static_cast<float>(-precision[l] * variance);
                intercept += precision[l] * (normal.mean[l] - mixture.centre()[l]);
            }
            term[j * components] = 0;
            term[d * components] = static_cast<float>(intercept * variance);
            term[(d + 1) * components] = std::sqrt(static_cast<float>(variance));
        }
    }
}

void Latents::draw(Points& points, Stretch stretch, const std::uint16_t* labels, Extent extent,
                   Random& random) const {
    const std::span turns(m_turns.begin(), extent == Extent::All
                                               ? m_turns.end()
                                               : std::ranges::find(m_turns, false, &Turn::isUsual));
    for (std::size_t start = stretch.first; start < stretch.last && !turns.empty(); start += Points::inTile) {
        HWY_DYNAMIC_DISPATCH(tileKernel)
        (m_regressions, {points.tileOf(start), points.dimension()}, m_low.tileOf(start), m_high.tileOf(start),
         {labels + start, std::min(Points::inTile, stretch.last - start)}, turns, extent, random);
    }
}

} // namespace semblance::edit_synthesis
#endif
