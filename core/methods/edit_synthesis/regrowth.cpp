#include "core/methods/edit_synthesis/regrowth.h"

#include "core/stats/normal.h"

#include <numeric>

namespace semblance::edit_synthesis {
namespace {

/// In standard deviations. Past the first a slip is no spike, and past the second a density counts as zero.
constexpr double farSlip = 6;
constexpr double farValue = 12;
/// The same for a value that has no alternative, as far as doubles go.
constexpr double farthestValue = 36;
constexpr double rareTries = 0.125;

} // namespace

Regrowth::Regrowth(const Space& space)
    : m_space(&space), m_conditionals(space.dimension), m_grown(space.dimension), m_values(space.axes.size()),
      m_point(space.dimension) {}

void Regrowth::condition(const Normal& normal, const Region& region, std::span<const int> items,
                         const double* point, bool whole) {
    m_items = items;
    m_keptInBlock = whole ? m_space->kept : 0;
    m_coordinates.resize(m_keptInBlock);
    std::iota(m_coordinates.begin(), m_coordinates.end(), 0);
    const auto addItem = [&](int item) {
        for (const int coordinate : {m_space->axes[item].magnitude, m_space->axes[item].sign}) {
            if (coordinate >= 0) {
                m_coordinates.push_back(coordinate);
            }
        }
    };
    std::ranges::for_each(items, addItem);
    for (int item = 0; whole && item < std::ssize(m_values); ++item) {
        if (!region.isFree(item)) {
            addItem(item);
        }
    }
    m_conditionals.assign(normal, m_coordinates, point);
}

inline Regrowth::Conditional Regrowth::conditional(std::size_t position) const {
    return {m_conditionals.mean(position, m_grown.data()), m_conditionals.perSpread(position)};
}

inline void Regrowth::set(std::size_t position, double coordinate) {
    m_point[m_coordinates[position]] = m_grown[position] = coordinate;
}

inline Regrowth::Conditional Regrowth::probitGiven(const Step& step, double magnitude) {
    set(step.position, magnitude);
    return conditional(step.position + 1);
}

/// Writes a value with the totals that it completes.
inline void Regrowth::write(const Step& step, double value) {
    const Region& region = *step.setting.region;
    m_values[step.item] = value;
    for (const Region::Dependent& dependent : region.freeItem(step.item).dependents) {
        const Region::Derivation& derived = region.derivations()[dependent.derivation];
        m_values[derived.item] = derived.of(m_values.data(), step.setting.reported[derived.item]);
    }
}

/// Writes them, and returns the likelihood of their reports.
inline double Regrowth::place(const Step& step, double value) {
    const Setting& setting = step.setting;
    write(step, value);
    double product = setting.likelihoodOf(step.item, value, step.axis.unit);
    const Region::FreeItem& about = setting.region->freeItem(step.item);
    for (const Region::Dependent& dependent : about.dependents) {
        product *= setting.likelihoodOf(setting.region->derivations()[dependent.derivation], m_values.data());
    }
    for (const int edit : about.otherEdits) {
        product = setting.region->system().edits[edit].check(m_values) == Verdict::Fail ? 0 : product;
    }
    return product;
}

inline void Regrowth::addCandidate(const Step& step, Candidate candidate, double mass) {
    const Axis& axis = step.axis;
    const Sign sign = signOf(candidate.value);
    double weight =
        mass * place(step, candidate.value) * (axis.isRare(sign) ? axis.rareChance[sign] : axis.commonChance);
    if (weight > 0 && axis.sign >= 0 && !axis.isRare(sign)) {
        const auto [mean, perSpread] = probitGiven(step, candidate.coordinate);
        weight *= normalMass((axis.probitRange[sign].low - mean) * perSpread,
                             (axis.probitRange[sign].high - mean) * perSpread);
    }
    m_candidates.push_back(candidate);
    m_weights.push_back(weight);
    m_total += weight;
}

/// The list depends on the report and on the items before this one, never on the item's current value.
inline void Regrowth::listSpikes(const Step& step, double reportedCoordinate) {
    m_spikes.clear();
    const auto add = [&](double value) {
        if (step.range.contains(value) && value != 0 && !std::ranges::contains(m_spikes, value)) {
            m_spikes.push_back(value);
        }
    };
    const Setting& setting = step.setting;
    const Unit& unit = step.axis.unit;
    const double reported = setting.reported[step.item];
    add(reported);
    if (step.mustStay) {
        return;
    }
    if (std::abs(reported) > 0) {
        if (!step.axis.isRare(signOf(-reported))) {
            add(-reported);
        }
        // A slip that the normal all but rules out is left to the free draw.
        const auto isNear = [&](int decades) {
            return std::abs(reportedCoordinate + decades * std::numbers::ln10 - step.magnitude.mean) *
                       step.magnitude.perSpread <
                   farSlip;
        };
        for (const auto& [decades, factor] : {std::pair(1, 10.0), {2, 100.0}, {3, 1000.0}}) {
            if (isNear(decades)) {
                add(unit.round(reported * factor));
            }
            if (!isNear(-decades)) {
                continue;
            }
            const double smaller = unit.round(reported * (1 / factor));
            if (factor == 1000 || std::abs(smaller * factor - reported) < unit.size() / 2) {
                add(smaller);
            }
        }
    }
    for (const Region::Dependent& dependent : setting.region->freeItem(step.item).dependents) {
        const double total = setting.reported[setting.region->derivations()[dependent.derivation].item];
        const double value = (total - dependent.rest.of(m_values.data())) / dependent.coefficient;
        if (std::isfinite(value)) {
            add(unit.round(value));
        }
    }
}

/// One magnitude serves three candidates: itself, its negative, and zero, for which it is latent.
inline void Regrowth::addFreeDraw(const Step& step, const Candidate* current, double mass, Random& random) {
    const auto [mean, perSpread] = step.magnitude;
    const Unit& unit = step.axis.unit;
    const Interval& range = step.range;
    double coordinate = current != nullptr ? current->coordinate : 0;

    if (range.low >= unit.size() && (range.high - range.low) * perSpread < range.low) {
        // The edits leave less room than the normal's spread, so most of its draws would miss.
        const double low = std::log(unit.steps(range.low) - 0.5) - step.offset;
        const double width = std::log(unit.steps(range.high) + 0.5) - step.offset - low;
        coordinate = current != nullptr ? coordinate : low + width * random.uniform();
        mass *= normalDensity((coordinate - mean) * perSpread) * perSpread * width;
    } else if (current == nullptr) {
        coordinate = mean + random.normal() / perSpread;
    }
    const auto isLongShot = [&](double value) {
        return value <= 0 && range.high > 0 && step.axis.isRare(signOf(value)) &&
               value != step.setting.reported[step.item];
    };
    // A rare sign hardly ever wins, so it is offered only now and then, with that much more weight.
    const bool isCurrentRare = current != nullptr && isLongShot(current->value);
    const bool offersRare = isCurrentRare || (range.low <= 0 && random.uniform() < rareTries);
    if (current != nullptr) {
        addCandidate(step, *current, isCurrentRare ? mass / rareTries : mass);
    }
    const auto offer = [&](double value) {
        if (range.contains(value) && (offersRare || !isLongShot(value)) &&
            (current == nullptr || signOf(value) != signOf(current->value)) &&
            !std::ranges::contains(m_spikes, value)) {
            addCandidate(step, {value, coordinate}, isLongShot(value) ? mass / rareTries : mass);
        }
    };
    offer(0);
    if (step.mustStay) {
        return;
    }
    const double size = current != nullptr && current->value != 0
                            ? std::abs(current->value)
                            : unit.value(std::rint(std::exp(coordinate + step.offset)));
    if (size > 0 && std::isfinite(size)) {
        offer(size);
        offer(-size);
    }
}

/// Prefers to leave the current value, if that is a candidate.
inline std::size_t Regrowth::choose(const Candidate& now, Random& random) {
    if (m_candidates.size() == 1) {
        return 0;
    }
    const std::size_t at = std::ranges::find(m_candidates, now) - m_candidates.begin();
    if (at == m_candidates.size()) {
        return random.choose(m_weights, m_total);
    }
    const std::optional<Random::Other> other = random.chooseOther(m_weights, at);
    return other && random.uniform() < other->odds ? other->index : at;
}

inline double Regrowth::takeStep(const Step& step, RecordView current, Mode mode, Random& random) {
    const Axis& axis = step.axis;
    const auto [mean, perSpread] = step.magnitude;
    const Candidate now{mode == Mode::Fresh ? gap : current.values[step.item], current.point[axis.magnitude]};
    m_candidates.clear();
    m_weights.clear();
    m_total = 0;

    const double reported = step.setting.reported[step.item];
    const double reportedCoordinate =
        std::abs(reported) > 0 ? std::log(axis.unit.steps(std::abs(reported))) - step.offset : gap;
    listSpikes(step, reportedCoordinate);
    bool nowIsSpike = false;
    for (const double value : m_spikes) {
        const double steps = axis.unit.steps(std::abs(value));
        const bool isKnown = value == reported && steps >= coarseSteps;
        const auto [coordinate, width] = spikeAt(steps, step.offset,
                                                 value == now.value ? now.coordinate
                                                 : isKnown          ? reportedCoordinate
                                                                    : gap,
                                                 random);
        nowIsSpike |= value == now.value;
        const double z = (coordinate - mean) * perSpread;
        if (std::abs(z) < (step.mustStay ? farthestValue : farValue)) {
            addCandidate(step, {value, coordinate}, normalDensity(z) * perSpread * width);
        }
    }
    if (!step.mustStay || step.setting.reported[step.item] == 0) {
        // The current value may take the place of a free draw, and a Gibbs step must still offer a new one.
        addFreeDraw(step, mode != Mode::Fresh && !nowIsSpike ? &now : nullptr, mode == Mode::Gibbs ? 0.5 : 1,
                    random);
        if (mode == Mode::Gibbs) {
            addFreeDraw(step, nullptr, 0.5, random);
        }
    }
    if (!(m_total > 0)) {
        return 0;
    }

    const Candidate chosen = mode == Mode::Retrace ? now : m_candidates[choose(now, random)];
    if (m_values[step.item] != chosen.value) {
        write(step, chosen.value);
    }
    set(step.position, chosen.coordinate);
    if (axis.sign >= 0 && mode == Mode::Retrace) {
        set(step.position + 1, current.point[axis.sign]);
    } else if (axis.sign >= 0) {
        const auto [centre, perUnit] = conditional(step.position + 1);
        const Sign sign = signOf(chosen.value);
        const Interval range = axis.isRare(sign) ? Interval() : axis.probitRange[sign];
        set(step.position + 1,
            centre + random.normalBetween((range.low - centre) * perUnit, (range.high - centre) * perUnit) /
                         perUnit);
    }
    return m_total;
}

[[gnu::flatten]] double Regrowth::grow(const Setting& setting, RecordView current, Mode mode,
                                       Random& random) {
    const Region& region = *setting.region;
    std::copy_n(current.values, m_values.size(), m_values.begin());
    std::copy_n(current.point, m_point.size(), m_point.begin());
    for (const int item : m_items) {
        m_values[item] = gap;
        for (const Region::Dependent& dependent : region.freeItem(item).dependents) {
            m_values[region.derivations()[dependent.derivation].item] = gap;
        }
    }

    double logWeight = 0;
    double weight = 1;
    std::size_t position = 0;
    for (; position < m_keptInBlock; ++position) {
        const auto [mean, perSpread] = conditional(position);
        logWeight += std::log(perSpread) - std::pow((m_point[position] - mean) * perSpread, 2) / 2;
        set(position, m_point[position]);
    }
    for (const int item : m_items) {
        const Axis& axis = m_space->axes[item];
        const Step step{setting,
                        item,
                        axis,
                        position,
                        conditional(position),
                        region.range(item, m_values.data()),
                        axis.offset(setting.logYear),
                        setting.mustStay(item)};
        const double total = step.range.low <= step.range.high ? takeStep(step, current, mode, random) : 0;
        if (total == 0) {
            return -infinity;
        }
        if (total < 1e-100 || weight < 1e-100) {
            logWeight += std::log(weight) + std::log(total);
            weight = 1;
        } else {
            weight *= total;
        }
        position += axis.sign >= 0 ? 2 : 1;
    }
    for (; mode != Mode::Retrace && position < m_coordinates.size(); ++position) {
        const auto [mean, perSpread] = conditional(position);
        set(position, mean + random.normal() / perSpread);
    }
    return mode == Mode::Gibbs ? 0 : logWeight + std::log(weight);
}

} // namespace semblance::edit_synthesis
