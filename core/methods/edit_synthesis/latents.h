#pragma once

#include "core/methods/edit_synthesis/mixture.h"
#include "core/methods/edit_synthesis/space.h"

namespace semblance::edit_synthesis {

/// One record as the mixture sees it.
struct Observation {
    const Region& region;
    const double* values;
    /// What its coordinates are less the logs of its values: the secret scaling, if any.
    double logFactor;
    double logYear;
};

/// Gibbs steps for what a record's values leave open: probits, the magnitudes of zeros, and the
/// coordinates of items that are not free for it.
void drawLatents(const Space& space, const Normal& normal, const Observation& record, double* point,
                 Random& random);

/// Metropolis steps for where, in the interval that rounds to it, each small value lies.
void drawWithinGrid(const Space& space, const Normal& normal, const Observation& record, double* point,
                    Random& random);

} // namespace semblance::edit_synthesis
