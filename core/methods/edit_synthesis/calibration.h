#pragma once

#include "core/methods/edit_synthesis/region.h"
#include "core/stats/random.h"

#include <functional>

namespace semblance::edit_synthesis {

/// Synthetic records on their way into a file.
struct Draft {
    std::span<const Unit> units;
    std::vector<double> values;         ///< record by item
    std::vector<const Region*> regions; ///< by record
    /// By record. Records of one kind are draws from the same distribution, so one can replace another.
    std::vector<std::size_t> kinds;
    /// A fresh draw in the place of a record.
    std::function<std::span<const double>(std::size_t record)> redraw;
    /// Whether values that pass the edits may also be released.
    std::function<bool(std::span<const double>)> accept;

    std::size_t size() const { return regions.size(); }
    std::span<double> record(std::size_t index) { return {&values[index * units.size()], units.size()}; }
};

/// Totals this close to their targets count as calibrated.
inline constexpr double calibrationTolerance = 0.005;

/// Brings the draft's totals to the targets, of which a gap is none, and returns the largest relative gap
/// that is left. Every record still passes its edits.
double calibrate(Draft& draft, std::span<const double> targets, Random& random);

} // namespace semblance::edit_synthesis
