#pragma once

#include "core/stats/points.h"
#include "core/stats/random.h"

// The dense work of a normal mixture, vectorized for the processor that the program runs on. Coordinates and
// means are all less the points' centre.

namespace semblance {

/// Normal densities in single precision, of the first `dimension` coordinates.
struct PackedNormals {
    std::size_t dimension = 0;
    std::vector<std::uint16_t> labels;
    /// For each normal and each row j of its whitening matrix W: -(W mean)_j, then W_j0 to W_jj.
    std::vector<float> rows;
};

/// A mixture with the terms `exp(logScales[k] - |W_k (y - mean_k)|^2 / 2)`.
struct MixtureTerms {
    const PackedNormals* normals;
    const float* logScales;
};

/// The sum over points of the log of the sum of the terms. `scratch` is reused memory.
double sumOfLogDensities(const Points& points, Stretch stretch, MixtureTerms terms,
                         std::vector<Points::Strip>& scratch);

/// Returns the same, and draws each point's entry of `labels` in proportion to the terms.
double drawLabels(const Points& points, Stretch stretch, MixtureTerms terms, Random& random,
                  std::uint16_t* labels, std::vector<Points::Strip>& scratch);

} // namespace semblance
