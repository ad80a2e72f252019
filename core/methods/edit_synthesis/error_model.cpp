#include "core/methods/edit_synthesis/error_model.h"

#include <bit>
#include <numbers>
#include <numeric>

namespace semblance::edit_synthesis {
namespace {

/// Without a stated reliability, an item is expected to be wrong in a tenth of the faulty records.
constexpr double defaultReliability = 0.9;
constexpr double defaultStrength = 10;
constexpr double statedStrength = 200;
constexpr double kindStrength = 20;
constexpr double priorCarried = 1;
constexpr double priorNotCarried = 3;
/// This part of the kinds' shares stays at the prior, so that no size of error is ever ruled out.
constexpr double fixedShare = 0.05;
/// Of wild errors, those that also have the wrong sign.
constexpr double wrongSignShare = 0.02;
/// A wild report of a true zero is spread evenly over this many units of log size.
constexpr double logRangeFromZero = 30;

const std::array<double, errorKinds> priorShares = [] {
    std::array<double, errorKinds> shares{0.06, 0.02, 0.05, 0.04, 0.04, 0.01, 0.02, 0.05, 0.02, 0.04};
    const double wild = 1 - std::accumulate(shares.begin(), shares.end(), 0.0);
    const std::span sizes = std::span(shares).subspan(NoSlip);
    for (int index = 0; index < octaves; ++index) {
        sizes[index] = std::pow(1 + std::pow((index + (1 - octaves) / 2.0) / 4, 2), -1.5);
    }
    const double total = std::accumulate(sizes.begin(), sizes.end(), 0.0);
    std::ranges::for_each(sizes, [&](double& share) { share *= wild / total; });
    return shares;
}();

int octaveOf(double ratio) {
    return static_cast<int>((std::bit_cast<std::uint64_t>(ratio) >> 52U) & 0x7ffU) - 1023;
}

/// Of the logs that round to a report.
double widthOf(double reported, const Unit& unit) {
    return 1 / std::max(1.0, unit.steps(std::abs(reported)));
}

/// The probability of a wild report, given its octave.
double massInOctave(double reported, const Unit& unit, bool hasRightSign) {
    return widthOf(reported, unit) * std::numbers::log2e *
           (hasRightSign ? 1 - wrongSignShare : wrongSignShare);
}

} // namespace

Slip slipOf(double reported, double value, const Unit& unit, double roundingSlack) {
    if (std::abs(reported - value) <= roundingSlack) {
        return Rounded;
    }
    if (reported == 0) {
        return Blanked;
    }
    if (reported == -value) {
        return Negated;
    }
    const auto near = [&](double a, double b) { return std::abs(a - b) <= unit.size() / 2; };
    switch (octaveOf(reported / value)) {
    case 3:
        return near(reported, 10 * value) ? Times10 : NoSlip;
    case 6:
        return near(reported, 100 * value) ? Times100 : NoSlip;
    case 9:
    case 10:
        return near(reported, 1000 * value) ? Times1000 : near(reported / 1000, value) ? Digits1000 : NoSlip;
    case -4:
        return near(10 * reported, value) ? Over10 : NoSlip;
    case -7:
        return near(100 * reported, value) ? Over100 : NoSlip;
    case -10:
        return near(1000 * reported, value) ? Over1000 : NoSlip;
    default:
        return NoSlip;
    }
}

void ErrorTally::clear() {
    std::ranges::fill(wrong, 0);
    std::ranges::fill(right, 0);
    kinds.fill(0);
    records = inThousands = carried = notCarried = 0;
}

void ErrorTally::add(const ErrorTally& other) {
    std::ranges::transform(wrong, other.wrong, wrong.begin(), std::plus());
    std::ranges::transform(right, other.right, right.begin(), std::plus());
    std::ranges::transform(kinds, other.kinds, kinds.begin(), std::plus());
    records += other.records;
    inThousands += other.inThousands;
    carried += other.carried;
    notCarried += other.notCarried;
}

ErrorModel::ErrorModel(const Pool& pool)
    : m_pool(&pool), m_shares(priorShares), m_logUnitOdds(std::log(0.005)),
      m_carryingChance(priorCarried / (priorCarried + priorNotCarried)) {
    for (const std::optional<double>& stated : pool.reliability) {
        m_odds.push_back(1 / std::clamp(stated.value_or(defaultReliability), 0.001, 0.9999) - 1);
    }
}

ErrorModel::Explanation ErrorModel::explain(double reported, double value, const Unit& unit,
                                            double roundingSlack) const {
    Explanation explanation{.slip = slipOf(reported, value, unit, roundingSlack)};
    if (explanation.slip != NoSlip) {
        // Ten true values lose their last digit to the same report; the one that ends in zero stands for all.
        static constexpr std::array<double, NoSlip> masses{1, 1, 1, 1e-3, 10, 100, 1000, 1, 1, 1};
        // A total's value is fixed by its parts, so it stands for no others.
        const double mass =
            roundingSlack > 0 ? std::min(masses[explanation.slip], 1.0) : masses[explanation.slip];
        explanation.slipMass = m_shares[explanation.slip] *
                               (explanation.slip == Rounded ? 0.5 / unit.steps(roundingSlack) : mass);
    }
    if (value == 0) {
        explanation.wildMass = widthOf(reported, unit) / logRangeFromZero;
    } else if (reported != 0) {
        const double ratio = reported / value;
        explanation.wildKind = int{NoSlip} + std::clamp(octaveOf(ratio) + octaves / 2, 0, octaves - 1);
        explanation.wildMass = m_shares[explanation.wildKind] * massInOctave(reported, unit, ratio > 0);
    }
    return explanation;
}

[[gnu::flatten]] double ErrorModel::oddsOf(int item, double reported, double value, const Unit& unit,
                                           double roundingSlack) const {
    const Explanation explanation = explain(reported, value, unit, roundingSlack);
    return m_odds[item] * (explanation.slipMass + explanation.wildMass);
}

double ErrorModel::wildScale(int item, double reported, const Unit& unit) const {
    return m_odds[item] * massInOctave(reported, unit, true);
}

void ErrorModel::count(const Report& report, bool inThousands, const Region& region, const double* values,
                       Random& random, ErrorTally& tally) const {
    tally.inThousands += inThousands ? 1 : 0;
    const std::span<const double> reported = report.reading(inThousands);
    const auto isRight = [](double given, double value) { return isGap(given) || given == value; };
    if (report.pinned || std::equal(reported.begin(), reported.end(), values, isRight)) {
        return;
    }
    ++tally.records;
    const auto countItem = [&](int item, double roundingSlack) {
        if (isRight(reported[item], values[item])) {
            tally.right[item] += isGap(reported[item]) || report.locked[item] != 0 ? 0 : 1;
            return;
        }
        ++tally.wrong[item];
        const Explanation why = explain(reported[item], values[item], m_pool->units[item], roundingSlack);
        const int kind =
            random.uniform() * (why.slipMass + why.wildMass) < why.slipMass ? why.slip : why.wildKind;
        if (kind >= 0 && random.uniform() * m_shares[kind] > fixedShare * priorShares[kind]) {
            ++tally.kinds[kind];
        }
    };
    for (const int item : region.freeItems()) {
        countItem(item, 0);
    }
    for (const Region::Derivation& derived : region.derivations()) {
        const bool addsUp = report.addsUp[derived.item] != 0;
        if (addsUp && !isRight(reported[derived.item], values[derived.item])) {
            ++tally.carried;
            continue;
        }
        countItem(derived.item, derived.roundingSlack);
        tally.notCarried += !addsUp && derived.hasWrongPart(values, reported.data()) ? 1 : 0;
    }
}

void ErrorModel::update(const ErrorTally& tally, Random& random) {
    // Errors come together in careless reports. Those careless reports that happen to have none are not
    // seen; their number is drawn, so that the rates say how often one error comes with another.
    const auto exposure = [&](std::size_t item) {
        return (tally.wrong[item] + tally.right[item]) / std::max(tally.records, 1.0);
    };
    double allRight = 1;
    for (std::size_t item = 0; item < m_odds.size(); ++item) {
        allRight *= 1 - exposure(item) * m_odds[item] / (1 + m_odds[item]);
    }
    const double unseen = allRight < 1 ? random.gamma(tally.records) * allRight / (1 - allRight) : 0;
    for (std::size_t item = 0; item < m_odds.size(); ++item) {
        const std::optional<double>& stated = m_pool->reliability[item];
        const double reliability = std::clamp(stated.value_or(defaultReliability), 0.001, 0.9999);
        const double strength = stated ? statedStrength : defaultStrength;
        const double wrong = random.gamma(strength * (1 - reliability) + tally.wrong[item]);
        const double right =
            random.gamma(strength * reliability + tally.right[item] + unseen * exposure(item));
        m_odds[item] = std::clamp(wrong / right, 1e-6, 1e3);
    }
    std::ranges::transform(priorShares, tally.kinds, m_shares.begin(),
                           [](double prior, double seen) { return kindStrength * prior + seen; });
    random.dirichlet(m_shares);
    std::ranges::transform(priorShares, m_shares, m_shares.begin(),
                           [](double prior, double drawn) { return std::lerp(drawn, prior, fixedShare); });
    const double carried = random.gamma(priorCarried + tally.carried);
    m_carryingChance = carried / (carried + random.gamma(priorNotCarried + tally.notCarried));
    if (!m_pool->money.empty()) {
        const double wrongUnit = random.gamma(1 + tally.inThousands);
        m_logUnitOdds =
            std::log(wrongUnit / random.gamma(200 + static_cast<double>(m_pool->size()) - tally.inThousands));
    }
}

} // namespace semblance::edit_synthesis
