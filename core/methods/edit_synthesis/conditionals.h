#pragma once

#include "core/methods/edit_synthesis/mixture.h"

#include <numeric>

namespace semblance::edit_synthesis {

/// A normal over a block of its coordinates, taken apart so that each is conditional on those before it.
class Conditionals {
public:
    explicit Conditionals(std::size_t dimension);

    /// The other coordinates are held at those of `point`.
    void assign(const Normal& normal, std::span<const int> block, const double* point);

    /// `earlier` has the coordinates before this position, in the order of the block.
    double mean(std::size_t position, const double* earlier) const {
        const std::span<const double> slopes = slopesOf(position);
        return std::inner_product(slopes.begin(), slopes.end(), earlier, intercept(position));
    }
    double intercept(std::size_t position) const { return m_intercepts[position]; }
    std::span<const double> slopesOf(std::size_t position) const {
        return {&m_matrix[position * m_intercepts.size()], position};
    }
    /// One over the standard deviation.
    double perSpread(std::size_t position) const { return m_perSpread[position]; }

private:
    std::vector<double> m_matrix;
    std::vector<double> m_intercepts;
    std::vector<double> m_perSpread;
    std::vector<double> m_centre;
};

} // namespace semblance::edit_synthesis
