#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

// The dense work of a normal mixture, vectorized for the processor that the program runs on.

namespace semblance {

/// Points stored one after another. Each has its coordinates, then a 1, then zeros up to the stride.
struct PointBlock {
    const double* data = nullptr;
    std::size_t count = 0;
    std::size_t dimension = 0;

    static constexpr std::size_t strideFor(std::size_t dimension) { return (dimension + 4) / 4 * 4; }
    std::size_t stride() const { return strideFor(dimension); }
};

/// Normal densities in single precision, about a common centre that keeps the digits that matter. With a
/// centre shorter than the points, they are densities of the first coordinates.
struct PackedNormals {
    std::vector<double> centre;
    std::vector<std::uint16_t> labels;
    /// For each normal and each row j of its whitening matrix W: -(W (mean - centre))_j, then W_j0 to W_jj.
    std::vector<float> rows;
};

/// Draws the label of each point with probability proportional to `exp(logScales[k] - |W_k (y - mean_k)|^2 /
/// 2)`, from one uniform a point. Returns the sum over points of the log of the total. `scratch` is reused
/// memory.
double drawLabels(const PointBlock& points, const PackedNormals& normals, std::span<const float> logScales,
                  const float* uniforms, std::uint16_t* labels, std::vector<float>& scratch);

/// Adds each point's weighted outer product to the matrix of its label: `dimension + 1` rows of `stride`,
/// of which the lower triangle counts. Its last row holds the sums and, at its end, the total weight.
void addMoments(const PointBlock& points, const std::uint16_t* labels, const double* weights,
                double* moments);

} // namespace semblance
