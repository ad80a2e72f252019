#pragma once

#include "core/methods/edit_synthesis/pool.h"
#include "core/stats/random.h"

#include <array>

namespace semblance::edit_synthesis {

enum Sign : std::uint8_t { Negative, Zero, Positive };

inline Sign signOf(double value) {
    return static_cast<Sign>(Zero + static_cast<int>(value > 0) - static_cast<int>(value < 0));
}

/// A value of fewer steps than this is treated as the whole interval that rounds to it. For a larger one
/// the interval is so narrow that any point of it will do.
inline constexpr int coarseSteps = 32;
/// By steps, the log of half a step more.
extern const std::array<double, coarseSteps> logEdges;

/// The logs of the magnitudes that round to so many steps; empty if those are not coarse.
inline std::optional<Interval> logInterval(double steps) {
    if (steps >= coarseSteps - 0.5) {
        return std::nullopt;
    }
    const auto whole = static_cast<std::size_t>(std::rint(std::max(1.0, steps)));
    return Interval{logEdges[whole - 1], logEdges[whole]};
}

/// A value that a move weighs as a whole.
struct Spike {
    double coordinate;
    double width; ///< of the coordinates that round to it
};

/// For a magnitude of so many steps. Its coordinate is `held`, unless that is a gap.
inline Spike spikeAt(double steps, double offset, double held, Random& random) {
    const std::optional<Interval> coarse = logInterval(steps);
    if (!coarse) {
        return {isGap(held) ? std::log(steps) - offset : held, 1 / steps};
    }
    const auto [low, high] = *coarse;
    return {isGap(held) ? low + (high - low) * random.uniform() - offset : held, high - low};
}

/// How one item appears in the normal mixture.
struct Axis {
    /// Coordinate of log(|value| / unit), less the log share of the year for a flow. Latent for a zero.
    /// Negative for an item that is free nowhere.
    int magnitude = -1;
    /// Coordinate of the probit that decides among the common signs; negative if only one is common.
    int sign = -1;
    std::array<Interval, 3> probitRange; ///< by common sign
    std::array<double, 3> probitMean{};
    /// A sign that few or no records have gets no range of the probit, only this fixed chance.
    std::array<double, 3> rareChance{};
    std::array<double, 3> rareShare{}; ///< the same as it was seen, which is what synthesis reproduces
    double commonChance = 1;
    Sign usual = Positive;
    Unit unit;
    bool isFlow = false;

    bool isRare(Sign which) const { return rareChance[which] > 0; }
    double offset(double logYear) const { return isFlow ? logYear : 0; }

    /// The value with this sign and a point's magnitude. False if that rounds to no unit at all.
    bool decode(const double* point, Sign which, double logYear, double& value) const;

    Sign commonSign(const double* point) const {
        if (sign < 0) {
            return usual;
        }
        return point[sign] < probitRange[Negative].high  ? Negative
               : point[sign] < probitRange[Positive].low ? Zero
                                                         : Positive;
    }
};

/// The coordinates of a model: its kept columns first, then the items' magnitudes, then their probits.
struct Space {
    /// From the signs in the `used` records of the pool. With `allItems`, derived items get coordinates too.
    Space(const Pool& pool, const std::vector<bool>& used, bool allItems);

    /// The coordinates that a record's values show, with each probit at the mean of its range; else NaN.
    void encode(const Pool& pool, std::size_t record, double* point) const;

    /// Writes the magnitudes of the values that are neither zero nor gaps.
    void encodeMagnitudes(std::span<const double> values, double logYear, double* point) const;

    /// Writes the free items of a drawn point. False if one of them rounds to no unit at all.
    bool decode(const double* point, const Region& region, double logYear, Random& random,
                double* values) const;

    std::size_t kept = 0;
    std::size_t observed = 0; ///< so many of the first coordinates are hardly ever latent
    std::size_t dimension = 0;
    std::vector<Axis> axes; ///< by item
};

} // namespace semblance::edit_synthesis
