#include "core/methods/edit_synthesis/space.h"

#include "core/stats/normal.h"

namespace semblance::edit_synthesis {
namespace {

/// Fewer records than this cannot show what a sign goes with.
constexpr double leastCommon = 5;
/// A magnitude counts as observed if it is latent in no more than a tenth of the records.
constexpr double leastSeen = 0.9;
/// Beyond this, doubles are no longer exact on the grid.
constexpr double mostSteps = 1e15;

struct SignCounts {
    std::array<double, 3> records{};
    std::array<double, 3> weight{};
    bool isFree = false;
};

/// Returns whether the item needs a probit.
bool setSigns(Axis& axis, const SignCounts& counts) {
    const double records = counts.records[Negative] + counts.records[Zero] + counts.records[Positive];
    const double weight =
        std::max(counts.weight[Negative] + counts.weight[Zero] + counts.weight[Positive], 1e-9);
    for (const Sign sign : {Zero, Negative}) {
        axis.usual = counts.records[sign] > counts.records[axis.usual] ? sign : axis.usual;
    }
    double commonWeight = 0;
    int common = 0;
    for (const Sign sign : {Negative, Zero, Positive}) {
        if (sign == axis.usual || counts.records[sign] >= leastCommon) {
            commonWeight += counts.weight[sign];
            ++common;
        } else {
            axis.rareShare[sign] = counts.weight[sign] / weight;
            axis.rareChance[sign] = axis.rareShare[sign] + 0.01 / (records + 1);
            axis.commonChance -= axis.rareShare[sign];
        }
    }
    double below = 0;
    for (const Sign sign : {Negative, Zero, Positive}) {
        const double above = below + (axis.isRare(sign) ? 0 : counts.weight[sign]);
        if (common > 1) {
            axis.probitRange[sign] = {normalQuantile(below / commonWeight),
                                      normalQuantile(above / commonWeight)};
            const auto [low, high] = axis.probitRange[sign];
            axis.probitMean[sign] = (normalDensity(low) - normalDensity(high)) / normalMass(low, high);
        }
        below = above;
    }
    return common > 1;
}

} // namespace

const std::array<double, coarseSteps> logEdges = [] {
    std::array<double, coarseSteps> edges{};
    for (int steps = 0; steps < coarseSteps; ++steps) {
        edges.at(steps) = std::log(steps + 0.5);
    }
    return edges;
}();

bool Axis::decode(const double* point, Sign which, double logYear, double& value) const {
    if (which == Zero) {
        value = 0;
        return true;
    }
    const double steps = std::rint(std::exp(point[magnitude] + offset(logYear)));
    if (steps < 1 || steps > mostSteps) {
        return false;
    }
    value = unit.value(which == Positive ? steps : -steps);
    return true;
}

Space::Space(const Pool& pool, const std::vector<bool>& used, bool allItems)
    : kept(pool.keptColumns), dimension(kept) {
    std::vector<SignCounts> counts(pool.items());
    for (std::size_t record = 0; record < pool.size(); ++record) {
        for (int item = 0; item < std::ssize(counts); ++item) {
            const double value = pool.valuesOf(record)[item];
            const bool isFree = allItems || pool.regionOf(record).isFree(item);
            counts[item].isFree |= isFree;
            if (isFree && used[record] && !isGap(value)) {
                ++counts[item].records[signOf(value)];
                counts[item].weight[signOf(value)] += pool.weights[record];
            }
        }
    }
    for (std::size_t item = 0; item < pool.items(); ++item) {
        axes.push_back({.unit = pool.units[item], .isFlow = pool.isFlow[item]});
    }
    const double records = static_cast<double>(std::ranges::count(used, true));
    for (const bool mostlySeen : {true, false}) {
        for (std::size_t item = 0; item < pool.items(); ++item) {
            const double seen = counts[item].records[Negative] + counts[item].records[Positive];
            if (counts[item].isFree && mostlySeen == (seen >= leastSeen * records)) {
                axes[item].magnitude = static_cast<int>(dimension++);
            }
        }
        observed = observed > kept ? observed : dimension;
    }
    for (std::size_t item = 0; item < pool.items(); ++item) {
        if (counts[item].isFree && setSigns(axes[item], counts[item])) {
            axes[item].sign = static_cast<int>(dimension++);
        }
    }
}

void Space::encode(const Pool& pool, std::size_t record, double* point) const {
    std::fill_n(point, dimension, gap);
    std::copy_n(pool.kept.data() + record * kept, kept, point);
    encodeMagnitudes(pool.valuesOf(record), pool.records[record].logYear, point);
    for (std::size_t item = 0; item < axes.size(); ++item) {
        const Axis& axis = axes[item];
        const double value = pool.valuesOf(record)[item];
        if (axis.sign >= 0 && !isGap(value) && !axis.isRare(signOf(value))) {
            point[axis.sign] = axis.probitMean[signOf(value)];
        }
    }
}

void Space::encodeMagnitudes(std::span<const double> values, double logYear, double* point) const {
    for (std::size_t item = 0; item < axes.size(); ++item) {
        const Axis& axis = axes[item];
        if (axis.magnitude >= 0 && std::abs(values[item]) > 0) {
            point[axis.magnitude] =
                std::log(std::max(1.0, axis.unit.steps(std::abs(values[item])))) - axis.offset(logYear);
        }
    }
}

bool Space::decode(const double* point, const Region& region, double logYear, Random& random,
                   double* values) const {
    for (const int item : region.freeItems()) {
        const Axis& axis = axes[item];
        Sign sign = axis.commonSign(point);
        if (axis.commonChance < 1) {
            double left = random.uniform();
            for (const Sign rare : {Negative, Zero, Positive}) {
                sign = left >= 0 && left < axis.rareShare[rare] ? rare : sign;
                left -= axis.rareShare[rare];
            }
        }
        if (!axis.decode(point, sign, logYear, values[item])) {
            return false;
        }
    }
    return true;
}

} // namespace semblance::edit_synthesis
