#include "core/methods/edit_synthesis/swarm_kernel.h"

#include "core/stats/normal.h"
#include "core/stats/random_batches.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/methods/edit_synthesis/swarm_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace semblance::edit_synthesis::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::CappedTag<double, 8>;
using Vector = hn::Vec<Doubles>;
using Candidate = Particles::Candidate;
constexpr Doubles d;
/// In units: values that are nearer are the same.
constexpr double slack = 1e-3;

HWY_INLINE Vector all(double value) {
    return hn::Set(d, value);
}
HWY_INLINE Vector load(const Lanes& lanes, std::size_t at) {
    return hn::Load(d, lanes.data() + at);
}
HWY_INLINE Vector load(const float* draws, std::size_t at) {
    return hn::PromoteTo(d, hn::LoadU(hn::Rebind<float, Doubles>(), draws + at));
}
HWY_INLINE void store(Vector vector, Lanes& lanes, std::size_t at) {
    hn::Store(vector, d, lanes.data() + at);
}
HWY_INLINE void fill(Lanes& lanes, double value) {
    for (std::size_t at = 0; at < particles; at += hn::Lanes(d)) {
        store(all(value), lanes, at);
    }
}

/// Takes e to the power of each particle's number, to seven digits. Single precision has twice the lanes, and
/// half the steps.
class Exponentials {
public:
    HWY_INLINE void put(Vector exponent, std::size_t at) {
        hn::Store(hn::DemoteTo(narrow, exponent), narrow, m_numbers.data() + at);
    }
    HWY_INLINE void raise() {
        const hn::CappedTag<float, particles> wide;
        for (float* at = m_numbers.data(); at < m_numbers.data() + particles; at += hn::Lanes(wide)) {
            hn::Store(hn::Exp(wide, hn::Clamp(hn::Load(wide, at), hn::Set(wide, -80), hn::Set(wide, 80))),
                      wide, at);
        }
    }
    HWY_INLINE Vector get(std::size_t at) const { return load(m_numbers.data(), at); }

private:
    static constexpr hn::Rebind<float, Doubles> narrow{};
    alignas(64) std::array<float, particles> m_numbers;
};

HWY_INLINE Vector sumOf(std::span<const Term> terms, double constant, const Lanes* values, std::size_t at) {
    Vector sum = all(constant);
    for (const Term term : terms) {
        sum = hn::MulAdd(all(term.coefficient), load(values[term.item], at), sum);
    }
    return sum;
}

/// The rough likelihood of one report.
struct Likelihood {
    double reported;
    double tolerance;
    double flat = 0;
    double wild = 0;
    const double* shares;

    /// `total` is null for a free item.
    Likelihood(const Setting& setting, int item, const Unit& unit, const Region::Derivation* total)
        : reported(setting.reported[item]),
          tolerance(total != nullptr ? total->tolerance() : unit.size() * slack),
          shares(setting.errors->octaveShares()) {
        if (isGap(reported) || (reported <= 0 && total == nullptr)) {
            flat = 1;
        } else if (!setting.mustStay(item) && total != nullptr && setting.report->addsUp[item] != 0) {
            flat = setting.errors->oddsOfCarrying(item);
        } else if (!setting.mustStay(item)) {
            wild = setting.errors->wildScale(item, reported, unit);
        }
    }

    HWY_INLINE Vector of(Vector value) const {
        Vector ifWrong = all(flat);
        if (wild > 0) {
            // The difference of two doubles' bits starts with the octave of their ratio.
            const hn::RebindToSigned<Doubles> whole;
            const auto octave = hn::ShiftRight<52>(
                hn::Sub(hn::BitCast(whole, all(std::abs(reported))), hn::BitCast(whole, hn::Abs(value))));
            const auto index = hn::Clamp(hn::Add(octave, hn::Set(whole, octaves / 2)), hn::Zero(whole),
                                         hn::Set(whole, octaves - 1));
            ifWrong = hn::Mul(all(wild), hn::GatherIndex(d, shares, index));
        }
        return hn::IfThenElse(hn::Le(hn::Abs(hn::Sub(value, all(reported))), all(tolerance)), all(1),
                              ifWrong);
    }
};

/// One item's turn: as in `Regrowth`, but for the reported value, the totals' values and a free draw alone.
class Turn {
public:
    Turn(const Space& space, const Setting& setting, int item, std::size_t position, RecordView current,
         Particles& swarm)
        : m_setting(setting), m_swarm(swarm), m_item(item), m_position(position),
          m_unit(space.axes[item].unit), m_offset(space.axes[item].offset(setting.logYear)),
          m_value(current.values[item]), m_coordinate(current.point[space.axes[item].magnitude]) {}

    HWY_INLINE void take(Random& random) {
        findMeans();
        m_swarm.progress[m_item] = m_value;
        offerReported(random);
        for (const Region::Dependent& dependent : m_setting.region->freeItem(m_item).dependents) {
            if (!isGap(dependent.rest.of(m_swarm.progress.data()))) {
                Particles::Total& total = m_swarm.totals[m_totals++];
                total.dependent = &dependent;
                for (std::size_t at = 0; at < particles; at += hn::Lanes(d)) {
                    store(sumOf(dependent.rest.terms, dependent.rest.constant, m_swarm.values.data(), at),
                          total.rest, at);
                }
                offerToMeet(total, random);
            }
        }
        offerFreeDraw();
        weigh();
        choose();
    }

private:
    const Region::Derivation& derivationOf(const Particles::Total& total) const {
        return m_setting.region->derivations()[total.dependent->derivation];
    }
    double perSpread(std::size_t at) const {
        return m_swarm.halves[2 * at / particles].perSpread(m_position);
    }

    HWY_INLINE void findMeans() {
        for (std::size_t at = 0; at < particles; at += hn::Lanes(d)) {
            const Conditionals& half = m_swarm.halves[2 * at / particles];
            Vector mean = all(half.intercept(m_position));
            const double* slopes = half.slopesOf(m_position).data();
            for (std::size_t earlier = 0; earlier < m_position; ++earlier) {
                mean = hn::MulAdd(all(slopes[earlier]), load(m_swarm.coordinates[earlier], at), mean);
            }
            store(mean, m_mean, at);
        }
    }

    /// Multiplies each weight by the normal density at its coordinate, which is zero beyond 12.5 deviations.
    HWY_INLINE void applyDensity(Candidate& candidate) const {
        Exponentials densities;
        for (std::size_t at = 0; at < particles; at += hn::Lanes(d)) {
            const Vector z =
                hn::Mul(hn::Sub(load(candidate.coordinate, at), load(m_mean, at)), all(perSpread(at)));
            densities.put(hn::Mul(hn::Mul(z, z), all(-0.5)), at);
        }
        densities.raise();
        for (std::size_t at = 0; at < particles; at += hn::Lanes(d)) {
            const Vector height =
                hn::IfThenZeroElse(hn::Lt(densities.get(at), all(1e-34)), densities.get(at));
            const Vector density = hn::Mul(height, all(perSpread(at) * normalDensity(0)));
            store(hn::Mul(density, load(candidate.weight, at)), candidate.weight, at);
        }
    }

    /// Makes zero the weight of a value that an earlier candidate stands for.
    HWY_INLINE Vector ifNew(Vector weight, Vector value, std::size_t at) const {
        for (const Candidate& earlier : std::span(m_swarm.candidates).first(m_candidates)) {
            weight = hn::IfThenZeroElse(
                hn::And(hn::Ge(value, load(earlier.low, at)), hn::Le(value, load(earlier.high, at))), weight);
        }
        return weight;
    }

    void add(const Candidate& candidate) {
        if (m_current == nullptr && m_value >= candidate.low[0] && m_value <= candidate.high[0]) {
            m_current = &candidate;
        }
        ++m_candidates;
    }

    HWY_INLINE void offerReported(Random& random) {
        const double reported = m_setting.reported[m_item];
        if (!(reported > 0)) {
            return;
        }
        Candidate& candidate = m_swarm.candidates[m_candidates];
        const auto [coordinate, width] =
            spikeAt(m_unit.steps(reported), m_offset, reported == m_value ? m_coordinate : gap, random);
        fill(candidate.value, reported);
        fill(candidate.low, reported - slack * m_unit.size());
        fill(candidate.high, reported + slack * m_unit.size());
        fill(candidate.coordinate, coordinate);
        fill(candidate.weight, width);
        applyDensity(candidate);
        add(candidate);
    }

    /// Several values meet a total whose unit is coarser than the item's effect on it. One stands for all.
    HWY_INLINE void offerToMeet(const Particles::Total& total, Random& random) {
        const double reported = m_setting.reported[derivationOf(total).item];
        const double stepsPerGap = m_unit.steps(1) / total.dependent->coefficient;
        if (!std::isfinite(reported * stepsPerGap)) {
            return;
        }
        const double reach = std::abs(stepsPerGap) * derivationOf(total).tolerance();
        std::array<float, drawsInBatch> picks{};
        if (reach > 0.51) {
            drawUniforms(random, picks);
        }
        Candidate& candidate = m_swarm.candidates[m_candidates];
        const Vector size = all(m_unit.size());
        const Vector current = all(std::rint(m_unit.steps(m_value)));
        for (std::size_t at = 0; at < particles; at += hn::Lanes(d)) {
            const Vector exact = hn::Mul(hn::Sub(all(reported), load(total.rest, at)), all(stepsPerGap));
            // A small value is left to the free draw.
            const Vector low = hn::Max(hn::Ceil(hn::Sub(exact, all(reach))), all(coarseSteps));
            const Vector high = hn::Floor(hn::Add(exact, all(reach)));
            const Vector count = hn::Max(hn::Add(hn::Sub(high, low), all(1)), all(0));
            const auto retraces = hn::And(hn::FirstN(d, at == 0 && m_current == nullptr ? 1 : 0),
                                          hn::And(hn::Ge(current, low), hn::Le(current, high)));
            const Vector steps = hn::IfThenElse(
                retraces, current, hn::Add(low, hn::Floor(hn::Mul(count, load(picks.data(), at)))));
            store(hn::Mul(steps, size), candidate.value, at);
            store(hn::Mul(hn::Sub(low, all(slack)), size), candidate.low, at);
            store(hn::Mul(hn::Add(high, all(slack)), size), candidate.high, at);
            store(hn::Sub(hn::Log(d, steps), all(m_offset)), candidate.coordinate, at);
            store(ifNew(hn::Div(count, steps), hn::Mul(steps, size), at), candidate.weight, at);
        }
        applyDensity(candidate);
        add(candidate);
    }

    HWY_INLINE void offerFreeDraw() {
        Candidate& candidate = m_swarm.candidates[m_candidates];
        const float* normals = &m_swarm.normals[m_position * particles];
        Exponentials sizes;
        for (std::size_t at = 0; at < particles; at += hn::Lanes(d)) {
            const Vector coordinate = hn::MulAdd(load(normals, at), all(1 / perSpread(at)), load(m_mean, at));
            store(coordinate, candidate.coordinate, at);
            sizes.put(hn::Add(coordinate, all(m_offset)), at);
        }
        sizes.raise();
        for (std::size_t at = 0; at < particles; at += hn::Lanes(d)) {
            const auto retraces = hn::FirstN(d, at == 0 && m_current == nullptr ? 1 : 0);
            const Vector coordinate = load(candidate.coordinate, at);
            // The last term gives a large value digits beyond the seventh.
            const Vector steps =
                hn::Round(hn::Mul(sizes.get(at), hn::MulAdd(load(normals, at), all(1e-7), all(1))));
            const Vector value = hn::IfThenElse(retraces, all(m_value), hn::Mul(steps, all(m_unit.size())));
            store(value, candidate.value, at);
            store(hn::IfThenElse(retraces, all(m_coordinate), coordinate), candidate.coordinate, at);
            store(ifNew(hn::IfThenElseZero(hn::Gt(value, all(0)), all(1)), value, at), candidate.weight, at);
        }
        m_current = m_current != nullptr ? m_current : &candidate;
        ++m_candidates;
    }

    HWY_INLINE void weigh() {
        const std::span candidates = std::span(m_swarm.candidates).first(m_candidates);
        const Likelihood own(m_setting, m_item, m_unit, nullptr);
        for (Candidate& candidate : candidates) {
            if (&candidate == candidates.data() && own.reported > 0) {
                fill(candidate.likelihood, 1);
                continue;
            }
            for (std::size_t at = 0; at < particles; at += hn::Lanes(d)) {
                store(own.of(load(candidate.value, at)), candidate.likelihood, at);
            }
        }
        for (const Particles::Total& total : std::span(m_swarm.totals).first(m_totals)) {
            const Likelihood ofTotal(m_setting, derivationOf(total).item, derivationOf(total).unit,
                                     &derivationOf(total));
            for (Candidate& candidate : candidates) {
                for (std::size_t at = 0; at < particles; at += hn::Lanes(d)) {
                    const Vector sum = hn::MulAdd(all(total.dependent->coefficient),
                                                  load(candidate.value, at), load(total.rest, at));
                    store(hn::Mul(load(candidate.likelihood, at), ofTotal.of(sum)), candidate.likelihood, at);
                }
            }
        }
    }

    HWY_INLINE void choose() {
        const std::span candidates = std::span(m_swarm.candidates).first(m_candidates);
        const float* uniforms = &m_swarm.uniforms[m_position * particles];
        for (std::size_t at = 0; at < particles; at += hn::Lanes(d)) {
            Vector sum = all(0);
            for (Candidate& candidate : candidates) {
                store(sum, candidate.before, at);
                sum = hn::MulAdd(load(candidate.weight, at), load(candidate.likelihood, at), sum);
            }
            const Vector threshold = hn::Mul(load(uniforms, at), sum);
            const auto isFirst = hn::FirstN(d, at == 0 ? 1 : 0);
            Vector value = all(0);
            Vector coordinate = value;
            Vector likelihood = value;
            for (const Candidate& candidate : candidates) {
                const Vector reach =
                    hn::IfThenElse(isFirst, all(&candidate <= m_current ? infinity : -1), threshold);
                const auto isReached = hn::Ge(reach, load(candidate.before, at));
                value = hn::IfThenElse(isReached, load(candidate.value, at), value);
                coordinate = hn::IfThenElse(isReached, load(candidate.coordinate, at), coordinate);
                likelihood = hn::IfThenElse(isReached, load(candidate.likelihood, at), likelihood);
            }
            store(value, m_swarm.values[m_item], at);
            store(coordinate, m_swarm.coordinates[m_position], at);
            store(hn::Mul(load(m_swarm.weight, at), sum), m_swarm.weight, at);
            store(hn::Mul(load(m_swarm.likelihood, at), likelihood), m_swarm.likelihood, at);
            for (const Particles::Total& total : std::span(m_swarm.totals).first(m_totals)) {
                store(hn::MulAdd(all(total.dependent->coefficient), value, load(total.rest, at)),
                      m_swarm.values[derivationOf(total).item], at);
            }
        }
    }

    const Setting& m_setting;
    Particles& m_swarm;
    int m_item;
    std::size_t m_position;
    const Unit& m_unit;
    double m_offset;
    double m_value;      ///< the current one
    double m_coordinate; ///< likewise
    Lanes m_mean;
    std::size_t m_totals = 0;
    std::size_t m_candidates = 0;
    const Candidate* m_current = nullptr; ///< which has the current value for the first particle
};

void growKernel(const Space& space, const Setting& setting, std::span<const int> block, RecordView current,
                Random& random, Particles& swarm) {
    for (std::size_t item = 0; item < swarm.values.size(); ++item) {
        fill(swarm.values[item], current.values[item]);
    }
    fill(swarm.weight, 1);
    fill(swarm.likelihood, 1);
    for (std::size_t position = 0; position < block.size(); ++position) {
        Turn(space, setting, block[position], position, current, swarm).take(random);
    }
    for (std::size_t at = 0; at < particles; at += hn::Lanes(d)) {
        Vector worst = all(0);
        for (const auto& [constant, first, second] : setting.region->pairs()) {
            const Vector sum =
                hn::MulAdd(all(first.coefficient), load(swarm.values[first.item], at), all(constant));
            worst =
                hn::Max(worst, hn::MulAdd(all(second.coefficient), load(swarm.values[second.item], at), sum));
        }
        store(hn::IfThenZeroElse(hn::Gt(worst, all(1e-9)), load(swarm.weight, at)), swarm.weight, at);
    }
}

} // namespace semblance::edit_synthesis::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance::edit_synthesis {

HWY_EXPORT(growKernel);

void growParticles(const Space& space, const Setting& setting, std::span<const int> block, RecordView current,
                   Random& random, Particles& swarm) {
    const std::size_t totals = setting.region->derivations().size();
    swarm.totals.resize(std::max(swarm.totals.size(), totals));
    swarm.candidates.resize(swarm.totals.size() + 2);
    swarm.values.resize(space.axes.size());
    swarm.coordinates.resize(space.axes.size());
    swarm.progress.assign(current.values, current.values + space.axes.size());
    for (const int item : block) {
        swarm.progress[item] = gap;
    }
    swarm.normals.resize(inWholeBatches(space.axes.size() * particles));
    swarm.uniforms.resize(swarm.normals.size());
    drawNormals(random, std::span(swarm.normals).first(inWholeBatches(block.size() * particles)));
    drawUniforms(random, std::span(swarm.uniforms).first(inWholeBatches(block.size() * particles)));
    HWY_DYNAMIC_DISPATCH(growKernel)(space, setting, block, current, random, swarm);
}

} // namespace semblance::edit_synthesis
#endif
