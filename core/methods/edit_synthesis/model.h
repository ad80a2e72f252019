#pragma once

#include "core/base/task.h"
#include "core/methods/edit_synthesis/mixture.h"
#include "core/methods/edit_synthesis/space.h"

namespace semblance::edit_synthesis {

/// All that stays fixed while a pool's chains run. Every record of the pool passes its edits.
struct Model {
    Pool pool;
    Space space;
    MixturePrior prior;
};

/// Gives each faulty record values that pass, with little change to its report, and sets the coordinates
/// and the prior from the result. Throws an Error, naming a record by `nameOf`, if its locks leave no way.
Model startModel(Pool pool, int components, Random& random, const std::function<QString(Row)>& nameOf,
                 const Task& task);

} // namespace semblance::edit_synthesis
