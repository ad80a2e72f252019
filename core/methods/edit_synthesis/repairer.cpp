#include "core/methods/edit_synthesis/repairer.h"

#include "core/edits/nearest_passing.h"
#include "core/methods/edit_synthesis/block_picker.h"

#include <numeric>

namespace semblance::edit_synthesis {
namespace {

using Mode = Regrowth::Mode;

/// How often a move of the whole record proposes the background, whatever its weight.
constexpr double backgroundTries = 0.2;
/// At each turn of a record that is not yet in the unit that was settled on.
constexpr int settlingTries = 20;
constexpr std::size_t mostInSwarm = 8;

/// Whether the reported values of a pinned record plainly leave no passing value for some gap.
bool leavesNoRoom(const Report& report, const Region& region) {
    Report::Values values = report.values;
    region.derive(values.data(), report.values.data());
    return region.system().check(values) == Verdict::Fail || std::ranges::any_of(report.gaps, [&](int item) {
               const Interval range = region.range(item, values.data());
               return range.low > range.high;
           });
}

} // namespace

Setting Repairer::settingFor(const Context& context, const Report& report, const RecordState& state,
                             bool inThousands) const {
    return {&context.pool.regionOf(report.record),
            &context.errors,
            &report,
            report.reading(inThousands).data(),
            context.pool.records[report.record].logYear,
            state.settled.isShrunk};
}

void Repairer::copy(RecordView from, RecordView to) const {
    std::copy_n(from.values, m_space->axes.size(), to.values);
    std::copy_n(from.point, m_space->dimension, to.point);
}

void Repairer::keepResult() {
    copy(m_regrowth.result(), {m_proposedValues.data(), m_proposedPoint.data()});
}

/// Takes the record that was set aside, if it passes. Its steps only saw bounds that hold the passing values.
bool Repairer::takeKept(const Setting& setting, RecordView current) {
    const bool passes = setting.admits(m_proposedValues, current.values);
    if (passes) {
        copy({m_proposedValues.data(), m_proposedPoint.data()}, current);
    }
    return passes;
}

/// Gaps come last, so that they are drawn given all that was reported.
void Repairer::orderWholeRecord(const Report& report, const Region& region, Random& random) {
    m_block = region.freeItems();
    const auto gaps = std::ranges::partition(m_block, [&](int item) { return !isGap(report.values[item]); });
    random.shuffle(std::span(m_block.begin(), gaps.begin()));
    random.shuffle(gaps);
}

/// Puts an item first that `values` take to be wrong, so that a regrowth starts by believing its report.
void Repairer::leadWithChanged(const double* reported, const double* values) {
    const auto changed = std::ranges::find_if(
        m_block, [&](int item) { return !isGap(reported[item]) && reported[item] != values[item]; });
    if (changed != m_block.end()) {
        std::iter_swap(m_block.begin(), changed);
    }
}

/// Favours the components that suit the report of the block's first item.
void Repairer::weighComponents(const Context& context, const Report& report, bool inThousands) {
    const Pool::Record& record = context.pool.records[report.record];
    const std::span<const double> weights = context.mixture.weights(record.group);
    m_componentTries.assign(weights.begin(), weights.end());
    const double size = m_block.empty() ? 0 : std::abs(report.reading(inThousands)[m_block.front()]);
    if (size > 0) {
        const Axis& axis = m_space->axes[m_block.front()];
        const double coordinate = std::log(axis.unit.steps(size)) - axis.offset(record.logYear);
        for (std::size_t index = 0; index < weights.size(); ++index) {
            const Normal& normal = context.mixture.normal(context.mixture.live()[index]);
            // The floor leaves every component a chance, as the report may well be wrong.
            m_componentTries[index] *= 0.01 + normal.densityOf(axis.magnitude, coordinate);
        }
    }
    const double scale =
        (1 - backgroundTries) / std::reduce(m_componentTries.begin(), m_componentTries.end());
    std::ranges::for_each(m_componentTries, [&](double& tries) { tries *= scale; });
    m_componentTries.front() += backgroundTries;
}

/// Sets aside new values for the block, and returns their log weight; minus infinity if there are none.
double Repairer::proposeBlock(const Context& context, const Setting& setting, const RecordState& state,
                              Random& random) {
    m_regrowth.condition(context.mixture.normal(state.component), *setting.region, m_block, state.view.point,
                         false);
    const double weight =
        m_regrowth.grow(setting, state.view, m_block.size() == 1 ? Mode::Gibbs : Mode::Fresh, random);
    const auto isSame = [&](int item) { return m_regrowth.result().values[item] == state.view.values[item]; };
    // Not weighing a proposal that changes no value is the same as refusing it in both directions.
    if (weight == -infinity || std::ranges::all_of(m_block, isSame)) {
        return -infinity;
    }
    keepResult();
    return weight;
}

void Repairer::moveGaps(const Context& context, const Report& report, const RecordState& state,
                        Random& random) {
    m_block.assign_range(report.gaps);
    if (m_block.size() > 1) {
        random.shuffle(m_block);
        m_block.resize(std::min(m_block.size(), 1 + random.below(4)));
    }
    const Setting setting = settingFor(context, report, state, state.inThousands != 0);
    const double proposed = proposeBlock(context, setting, state, random);
    if (proposed > -infinity &&
        (m_block.size() == 1 ||
         proposed - m_regrowth.grow(setting, state.view, Mode::Retrace, random) > -random.exponential())) {
        takeKept(setting, state.view);
    }
}

/// The first item of a block tends to get its reported value, and the last to take the blame. So the way back
/// is weighed in the opposite order, which makes the test compare one explanation fairly with the other.
void Repairer::moveBlock(const Context& context, const Report& report, const RecordState& state,
                         Random& random) {
    const Setting setting = settingFor(context, report, state, state.inThousands != 0);
    const BlockPicker picker(state.aim.tries, *setting.region, setting.reported);
    const double kind = random.uniform();
    picker.pick(kind < std::lerp(0.6, 0.4, state.aim.doubt) ? 1
                : kind < 0.92                               ? 2
                                                            : 3,
                state.view.values, random, m_block);
    double logOdds = proposeBlock(context, setting, state, random);
    if (logOdds == -infinity) {
        return;
    }
    const double chanceThere = picker.chanceOf(m_block, state.view.values);
    if (m_block.size() > 1) {
        std::ranges::reverse(m_block);
        m_regrowth.condition(context.mixture.normal(state.component), *setting.region, m_block,
                             state.view.point, false);
        logOdds -= m_regrowth.grow(setting, state.view, Mode::Retrace, random);
    }
    const double odds = picker.chanceOf(m_block, m_proposedValues.data()) / chanceThere;
    if (random.uniform() < (m_block.size() > 1 ? odds * std::exp(logOdds) : odds)) {
        takeKept(setting, state.view);
    }
}

double Repairer::growWhole(const Context& context, const Report& report, const RecordState& state,
                           std::uint16_t component, bool inThousands, Mode mode, Random& random) {
    const Setting setting = settingFor(context, report, state, inThousands);
    m_regrowth.condition(context.mixture.normal(component), *setting.region, m_block, state.view.point, true);
    const std::size_t index =
        std::ranges::find(context.mixture.live(), component) - context.mixture.live().begin();
    return m_regrowth.grow(setting, state.view, mode, random) +
           std::log(context.mixture.weights(context.pool.records[report.record].group)[index] /
                    m_componentTries[index]) +
           (inThousands ? context.errors.logOddsOfWrongUnit() + report.logUnitEvidence : 0);
}

/// A giant and a report in dollars differ in unit, component and values. So do a small and a large reading of
/// items that disagree. Each way has an order drawn from the state that it leaves, so their chances cancel.
void Repairer::moveWhole(const Context& context, const Report& report, const RecordState& state,
                         Random& random) {
    const Region& region = context.pool.regionOf(report.record);
    orderWholeRecord(report, region, random);
    const bool inThousands =
        state.settled.inThousands.value_or(!report.inThousands.empty() && random.uniform() < 0.5);
    const bool keepsUnit = inThousands == (state.inThousands != 0);
    const double* reported = report.reading(inThousands).data();
    if (keepsUnit) {
        leadWithChanged(reported, state.view.values);
    }
    weighComponents(context, report, inThousands);
    const std::uint16_t component = context.mixture.live()[random.choose(m_componentTries, 1)];
    const double proposed = growWhole(context, report, state, component, inThousands, Mode::Fresh, random);
    if (proposed == -infinity) {
        return;
    }
    keepResult();
    if (keepsUnit) {
        orderWholeRecord(report, region, random);
        leadWithChanged(reported, m_proposedValues.data());
    }
    weighComponents(context, report, state.inThousands != 0);
    const double current =
        growWhole(context, report, state, state.component, state.inThousands != 0, Mode::Retrace, random);
    const bool settles = state.settled.inThousands && !keepsUnit;
    if ((proposed - current > -random.exponential() || settles) &&
        takeKept(settingFor(context, report, state, inThousands), state.view)) {
        state.component = component;
        state.inThousands = inThousands ? 1 : 0;
    }
}

/// The items that are most often wrong tend to be in the block, and to come last, when most is known. The
/// other component is drawn by weight, which cancels the weights of the two.
void Repairer::moveBySwarm(const Context& context, const Report& report, const RecordState& state,
                           Random& random) {
    const Setting setting = settingFor(context, report, state, state.inThousands != 0);
    m_ranked.clear();
    for (const int item : setting.region->freeItems()) {
        if (state.view.values[item] > 0 && !setting.mustStay(item)) {
            m_ranked.emplace_back(state.aim.wrongShares[item] + random.uniform(), item);
        }
    }
    std::ranges::sort(m_ranked);
    m_block.clear();
    for (const auto& [rank, item] : std::span(m_ranked).last(std::min(m_ranked.size(), mostInSwarm))) {
        m_block.push_back(item);
    }
    const Mixture& mixture = context.mixture;
    const std::uint16_t other =
        mixture.live()[random.choose(mixture.weights(context.pool.records[report.record].group), 1)];
    if (m_swarm.move(setting, m_block, mixture.normal(state.component), mixture.normal(other), state.view,
                     random) == Swarm::Outcome::InOther) {
        state.component = other;
    }
}

void Repairer::update(const Context& context, const Report& report, const RecordState& state,
                      Random& random) {
    const std::vector<int>& freeItems = context.pool.regionOf(report.record).freeItems();
    for (int tries = 0; tries < settlingTries && state.settled.inThousands == (state.inThousands == 0);
         ++tries) {
        moveWhole(context, report, state, random);
    }
    const bool mayJump = !report.pinned || (!report.inThousands.empty() && !state.settled.inThousands);
    // A whole move is mainly for the unit. With more items it both costs more and succeeds less.
    const bool isUnitOpen = !report.inThousands.empty() && !state.settled.inThousands;
    const double wholeChance =
        report.looksHuge && !state.settled.inThousands
            ? std::min(0.5, 1.0 / report.moves)
            : std::min(0.15, 2.5 / std::pow(freeItems.size() + 1, 2)) * (isUnitOpen ? 1 : 0.4);
    if (mayJump && random.uniform() < wholeChance) {
        moveWhole(context, report, state, random);
    } else if (!report.pinned && random.uniform() < std::lerp(0.04, 0.8, state.aim.doubt)) {
        moveBySwarm(context, report, state, random);
    } else if (report.pinned && !report.gaps.empty()) {
        moveGaps(context, report, state, random);
    } else if (!report.pinned && !freeItems.empty()) {
        moveBlock(context, report, state, random);
    }
}

bool Repairer::start(const Context& context, const Report& report, const RecordState& state, Random& random) {
    const Region& region = context.pool.regionOf(report.record);
    if (report.pinned && leavesNoRoom(report, region)) {
        return false;
    }
    // Regrowths are resampled by their weights. A pinned record first has to show that it passes as reported.
    const int wanted = report.pinned && report.inThousands.empty() ? 1 : 8;
    double best = -infinity;
    for (int tries = 0, found = 0; found < wanted && tries < (found > 0 ? 2 : 8) * wanted + 8; ++tries) {
        const bool inThousands =
            !report.inThousands.empty() && tries % 2 == 1 && (found > 0 || !report.pinned);
        const std::uint16_t component = tries % 8 < 4 ? 1 : Mixture::background;
        orderWholeRecord(report, region, random);
        weighComponents(context, report, inThousands);
        const double weight = growWhole(context, report, state, component, inThousands, Mode::Fresh, random);
        const RecordView result = m_regrowth.result();
        const double* reported = report.reading(inThousands).data();
        region.derive(result.values, reported); // for the constants, which no free item leads to
        if (weight == -infinity || !region.passes({result.values, m_space->axes.size()})) {
            continue;
        }
        ++found;
        if (const double score = weight - std::log(random.exponential()); score > best) {
            best = score;
            copy(result, state.view);
            state.component = component;
            state.inThousands = inThousands ? 1 : 0;
        }
    }
    return best > -infinity || startBySolving(context, report, state);
}

bool Repairer::startBySolving(const Context& context, const Report& report, const RecordState& state) {
    const Pool& pool = context.pool;
    const Region& region = pool.regionOf(report.record);
    const Normal& centre = context.mixture.normal(Mixture::background);
    std::vector<double> target(std::from_range, report.values);
    std::vector<double> cost(target.size());
    for (std::size_t item = 0; item < target.size(); ++item) {
        const Axis& axis = m_space->axes[item];
        const bool isMissing = isGap(target[item]);
        if (isMissing) {
            target[item] =
                axis.magnitude < 0 ? 0 : axis.unit.value(std::rint(std::exp(centre.mean[axis.magnitude])));
        }
        const bool mustStay = !isMissing && (report.pinned || report.locked[item] != 0);
        cost[item] =
            mustStay ? infinity : (isMissing ? 1e-3 : 1) / (std::abs(target[item]) + axis.unit.size());
    }
    const std::optional<std::vector<double>> solution =
        nearestPassing(region.system(), pool.units, target, cost);
    if (!solution) {
        return false;
    }
    region.take(*solution, state.view.values);
    state.component = Mixture::background;
    state.inThousands = 0;
    return true;
}

} // namespace semblance::edit_synthesis
