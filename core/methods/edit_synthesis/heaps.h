#pragma once

#include "core/methods/edit_synthesis/draft.h"
#include "core/methods/edit_synthesis/frame.h"
#include "core/stats/random.h"

namespace semblance::edit_synthesis {

/// A value that many companies report exactly, such as the legal minimum of share capital. A smooth model
/// spreads it over its neighbours.
struct Heap {
    int item = 0;
    double value = 0;
    double share = 0;   ///< of the records
    double middle = 0;  ///< the share of the records below it, and half of those on it
    double records = 0; ///< how many that share rests on
};

/// The heaps among `rows` of the imputed `items`, largest first. Each rests on ten companies or more.
std::vector<Heap> findHeaps(const Frame& frame, std::span<const Row> rows,
                            std::span<const std::vector<double>> items, const Task& task);

/// Moves draws from about each heap's rank onto it, where the edits allow.
void restoreHeaps(Draft& draft, std::span<const Heap> heaps, Random& random);

} // namespace semblance::edit_synthesis
