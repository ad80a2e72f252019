#include "core/methods/edit_synthesis/conditionals.h"

#include <cmath>

namespace semblance::edit_synthesis {

Conditionals::Conditionals(std::size_t dimension)
    : m_matrix(dimension * dimension), m_intercepts(dimension), m_perSpread(dimension), m_centre(dimension) {}

void Conditionals::assign(const Normal& normal, std::span<const int> block, const double* point) {
    const std::size_t d = normal.dimension();
    std::transform(normal.mean.begin(), normal.mean.end(), point, m_centre.begin(), std::minus());
    for (const int coordinate : block) {
        m_centre[coordinate] = normal.mean[coordinate];
    }
    for (std::size_t t = 0; t < block.size(); ++t) {
        const double* row = &normal.precision[block[t] * d];
        m_intercepts[t] = std::inner_product(row, row + d, m_centre.data(), 0.0);
        m_matrix[t * d + std::min(t + 1, d - 1)] = 0;
        for (std::size_t s = 0; s <= t; ++s) {
            m_matrix[t * d + s] = row[block[s]];
        }
    }
    // Integrating out the last coordinate, again and again, leaves each conditional on the earlier ones only.
    for (std::size_t last = block.size(); last-- > 0;) {
        double* row = &m_matrix[last * d];
        const double variance = 1 / row[last];
        m_perSpread[last] = std::sqrt(row[last]);
        for (std::size_t t = last; t-- > 0;) {
            const double slope = -row[t] * variance;
            m_intercepts[t] += slope * m_intercepts[last];
            double* other = &m_matrix[t * d];
            // In pairs, which become vector instructions. An odd one out lies above the diagonal, unused.
            for (std::size_t s = 0; s <= t; s += 2) {
                const double first = other[s] + slope * row[s];
                const double second = other[s + 1] + slope * row[s + 1];
                other[s] = first;
                other[s + 1] = second;
            }
            row[t] = slope;
        }
        m_intercepts[last] *= variance;
    }
}

} // namespace semblance::edit_synthesis
