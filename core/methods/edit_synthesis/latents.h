#pragma once

#include "core/methods/edit_synthesis/model.h"

namespace semblance::edit_synthesis {

/// Draws the coordinates that the records' values leave open, each given all the others.
class Latents {
public:
    /// A run of a pool's records as the mixture sees them. The arrays are those of the whole pool.
    struct Records {
        std::size_t first;
        std::size_t last;
        const double* values;
        const std::uint16_t* labels;
        /// What the coordinates are less the logs of the values: the secret scaling. Null if there is none.
        const double* logFactors;
        double* points;
    };

    enum class Extent : std::uint8_t {
        /// Probits, and the magnitudes of the items that are often zero or not free.
        Usual,
        /// Also those of rare zeros, and where each small value lies in the interval that rounds to it.
        All,
    };

    explicit Latents(const Model& model);

    /// Must follow each change of the mixture.
    void prepare(const Mixture& mixture);
    /// Threads may draw for different records at once.
    void draw(const Records& records, Extent extent, NormalSupply& normals, Random& random) const;

private:
    struct Conditional {
        double mean;
        double spread;
    };

    bool isFree(std::size_t record, int item) const {
        return m_isFree[m_model->pool.records[record].region * m_model->pool.items() + item] != 0;
    }
    Conditional conditional(const Records& records, std::size_t record, int coordinate) const;
    void drawMagnitudes(const Records& records, int item, NormalSupply& normals, Random& random) const;
    void drawProbits(const Records& records, int item, NormalSupply& normals, Random& random) const;
    void drawWithinGrid(const Records& records, int item, Random& random) const;

    const Model* m_model;
    std::size_t m_stride;
    std::vector<std::uint8_t> m_isFree;      ///< region by item
    std::vector<std::uint8_t> m_isOftenOpen; ///< by item
    /// Component by coordinate: the row whose product with a point is the coordinate's conditional mean.
    std::vector<double> m_regressions;
    std::vector<double> m_spreads; ///< component by coordinate
};

} // namespace semblance::edit_synthesis
