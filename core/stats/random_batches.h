#pragma once

#include "core/stats/random.h"

#include <array>

// Many draws at once, in single precision, for the inner loops of a sampler.

namespace semblance {

/// The number of draws must be a multiple of this.
inline constexpr std::size_t drawsInBatch = 32;

constexpr std::size_t inWholeBatches(std::size_t draws) {
    return (draws + drawsInBatch - 1) / drawsInBatch * drawsInBatch;
}

/// Strictly between 0 and 1.
void drawUniforms(Random& random, std::span<float> draws);

/// Standard normals, none beyond 5.8.
void drawNormals(Random& random, std::span<float> draws);

/// Hands those out one by one.
class NormalSupply {
public:
    double next(Random& random) {
        if (m_left == 0) {
            drawNormals(random, m_draws);
            m_left = m_draws.size();
        }
        return m_draws[--m_left];
    }

private:
    std::array<float, 8 * drawsInBatch> m_draws{};
    std::size_t m_left = 0;
};

} // namespace semblance
