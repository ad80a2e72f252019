#pragma once

#include "core/stats/points.h"

#include <cstdint>

namespace semblance {

/// By label, weighted sums over points of the products of their coordinates, less the centre.
class Moments {
public:
    Moments(std::size_t dimension, std::size_t labels)
        : m_dimension(dimension), m_quadsInRow(dimension / 4 + 1), m_quads(labels * quadsOfLabel()) {}

    /// For `other` up to `coordinate`.
    double product(std::size_t label, std::size_t coordinate, std::size_t other) const {
        return m_quads[label * quadsOfLabel() + coordinate * m_quadsInRow + other / 4][other % 4];
    }
    double sum(std::size_t label, std::size_t coordinate) const {
        return product(label, m_dimension, coordinate);
    }
    double weight(std::size_t label) const { return sum(label, m_dimension); }

    /// `labels` and `weights` are by point. The stretch starts with a tile.
    void add(const Points& points, Stretch stretch, const std::uint16_t* labels, const double* weights);
    void add(std::size_t label, const Moments& other);
    void clear(std::size_t label);

    struct alignas(32) Quad : std::array<double, 4> {};

private:
    std::size_t quadsOfLabel() const { return (m_dimension + 1) * m_quadsInRow; }

    std::size_t m_dimension;
    std::size_t m_quadsInRow;
    /// A matrix for each label, of which the lower triangle counts. A 1 follows the points' coordinates.
    std::vector<Quad> m_quads;
};

} // namespace semblance
