#pragma once

#include "core/methods/edit_synthesis/space.h"

#include <functional>

namespace semblance::edit_synthesis {

/// Synthetic records on their way into a file.
struct Draft {
    std::span<const Unit> units;
    std::vector<double> values;         ///< record by item
    std::vector<const Region*> regions; ///< by record
    /// By record. Records of one kind are draws from the same distribution, so one can replace another.
    std::vector<std::size_t> kinds;
    /// By item, the round values that records have been put on and must stay on.
    std::vector<std::vector<double>> heaps;
    /// A fresh draw in the place of a record.
    std::function<std::span<const double>(std::size_t record)> redraw;
    /// Replaces a record by a draw with the given signs, if the model makes one.
    std::function<void(std::size_t record, std::span<const Sign>)> giveSigns;
    /// Whether values that pass the edits may also be released.
    std::function<bool(std::span<const double>)> accept;

    std::size_t size() const { return regions.size(); }
    std::span<double> record(std::size_t index) { return {&values[index * units.size()], units.size()}; }

    /// Completes a record whose free items have `changed`, and says whether it may stand.
    bool admits(std::size_t index, std::span<double> changed) const {
        regions[index]->derive(changed.data());
        return regions[index]->passes(changed) && accept(changed);
    }
};

} // namespace semblance::edit_synthesis
