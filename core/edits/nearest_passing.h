#pragma once

#include "core/edits/edit_system.h"
#include "core/table/unit.h"

namespace semblance {

/// The record that passes every edit, as written on the grid of `units`, and is nearest to `target` in
/// the sum of `cost[item] * |change|`. An item of infinite cost keeps its value. `target` has no gaps.
/// Empty if there is no such record. This solves integer programs: it is the slow, sure way.
std::optional<std::vector<double>> nearestPassing(const EditSystem& system, std::span<const Unit> units,
                                                  std::span<const double> target,
                                                  std::span<const double> cost);

struct PassingSearch {
    std::optional<std::vector<double>> record;
    /// With no record: there is none for certain, rather than none within the limit on effort.
    bool proven = true;
};

/// `nearestPassing` for a record that must also meet each of `demands`.
PassingSearch searchPassing(const EditSystem& system, std::span<const Guard> demands,
                            std::span<const Unit> units, std::span<const double> target,
                            std::span<const double> cost);

} // namespace semblance
