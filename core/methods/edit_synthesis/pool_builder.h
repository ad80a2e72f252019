#pragma once

#include "core/methods/edit_synthesis/frame.h"
#include "core/methods/edit_synthesis/pool.h"
#include "core/stats/random.h"

namespace semblance::edit_synthesis {

/// Gathers the cells' records and finds the faulty ones. Their values still need `startModel`.
/// Throws an Error if there are too few companies, or too many items, for a model.
Pool buildPool(const Frame& frame, std::span<const std::size_t> cells, Random& random, const Task& task);

} // namespace semblance::edit_synthesis
