#pragma once

#include "core/methods/edit_synthesis/model.h"

namespace semblance::edit_synthesis {

/// Draws the coordinates that the records' values leave open, each given all the others. Threads may work on
/// different tiles of records at once.
class Latents {
public:
    enum class Extent : std::uint8_t {
        /// Probits, and the magnitudes of the items that are often zero or not free.
        Usual,
        /// Also those of rare zeros, and where each small value lies in the interval that rounds to it.
        All,
    };

    /// One coordinate's turn.
    struct Turn {
        std::size_t coordinate;
        bool isProbit;
        bool isUsual;
    };

    /// Each coordinate given the others, in the live components.
    struct Regressions {
        /// The components are padded to a multiple of this.
        static constexpr std::size_t mostLanes = 16;

        std::size_t components = 0;
        std::vector<std::int32_t> indexes; ///< by label, among the live components
        /// By coordinate, term and component. A slope for each coordinate, the intercept and the spread.
        std::vector<float> terms;
    };

    /// With nothing open. `centre` is that of the points.
    Latents(const Model& model, const std::vector<double>& centre);

    /// Opens a record's coordinates as far as these values allow.
    void bound(std::size_t record, const double* values);
    void shift(std::size_t record, std::size_t coordinate, double by);

    /// Must follow each change of the mixture.
    void prepare(const Mixture& mixture);
    /// The stretch is of whole tiles, or ends with the last record. `labels` are by record.
    void draw(Points& points, Stretch stretch, const std::uint16_t* labels, Extent extent,
              Random& random) const;

private:
    const Model* m_model;
    std::vector<Turn> m_turns;
    /// The limits of each coordinate. They are equal for one that is known.
    Points m_low;
    Points m_high;
    Regressions m_regressions;
};

} // namespace semblance::edit_synthesis
