#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace semblance {

/// Points laid out for vector instructions: in tiles, each with one strip for each coordinate. They are held
/// in single precision, less a common centre that keeps the digits that matter.
class Points {
public:
    static constexpr std::size_t inTile = 64;

    struct alignas(64) Strip : std::array<float, inTile> {};

    /// So many points at the centre.
    explicit Points(std::vector<double> centre, std::size_t count = 0)
        : m_centre(std::move(centre)), m_size(count), m_strips((count + inTile - 1) / inTile * dimension()) {}

    std::size_t size() const { return m_size; }
    std::size_t dimension() const { return m_centre.size(); }

    double at(std::size_t point, std::size_t coordinate) const {
        return m_centre[coordinate] + tileOf(point)[coordinate][point % inTile];
    }
    void set(std::size_t point, std::size_t coordinate, double value) {
        tileOf(point)[coordinate][point % inTile] = static_cast<float>(value - m_centre[coordinate]);
    }
    void shift(std::size_t point, std::size_t coordinate, double by) {
        set(point, coordinate, at(point, coordinate) + by);
    }

    void read(std::size_t point, double* coordinates) const {
        for (std::size_t j = 0; j < dimension(); ++j) {
            coordinates[j] = at(point, j);
        }
    }
    void write(std::size_t point, const double* coordinates) {
        for (std::size_t j = 0; j < dimension(); ++j) {
            set(point, j, coordinates[j]);
        }
    }

    void append(const double* coordinates) {
        m_strips.resize((m_size / inTile + 1) * dimension());
        write(m_size++, coordinates);
    }
    void clear() { m_size = 0; }

    /// The strips of a point's tile. Their places beyond the last point hold any finite numbers.
    const Strip* tileOf(std::size_t point) const { return m_strips.data() + point / inTile * dimension(); }
    Strip* tileOf(std::size_t point) { return m_strips.data() + point / inTile * dimension(); }

private:
    std::vector<double> m_centre;
    std::size_t m_size;
    std::vector<Strip> m_strips;
};

/// The points from `first` up to `last`.
struct Stretch {
    std::size_t first = 0;
    std::size_t last = 0;
};

} // namespace semblance
