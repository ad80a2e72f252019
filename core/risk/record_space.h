#pragma once

#include "core/utility/values.h"

#include <memory>

namespace semblance {

/// Records as points, with a k-d tree to find the nearest.
class Points {
public:
    struct Neighbour {
        Row row = 0;
        double distance = std::numeric_limits<double>::infinity(); ///< infinite if there is none
    };

    /// Record by record.
    Points(std::vector<float> coordinates, std::size_t dimensions);
    Points(Points&&) noexcept;
    Points& operator=(Points&&) noexcept;
    ~Points();

    const float* operator[](std::size_t row) const;
    /// The nearest and the next, leaving one row out, and none that is beyond `reach`.
    std::array<Neighbour, 2> nearest(const float* point, std::optional<Row> without = {},
                                     double reach = std::numeric_limits<double>::infinity()) const;

private:
    struct Index;
    std::unique_ptr<Index> m_index;
};

/// Where records lie: numbers as standardized signed logarithms, and categories as codes. No column adds more
/// to a distance than two different categories do, nor does a gap.
class RecordSpace {
public:
    enum class Scale : std::uint8_t { Logarithms, AsTheyAre };

    RecordSpace(const ComparedFiles& files, const QStringList& columns, Scale scale = Scale::Logarithms);

    /// Without those that are constant in the original.
    std::size_t dimensions() const { return m_axes.size(); }
    /// Of `bestOriginal`. There are none without dimensions.
    const Points& originals() const { return *m_originals; }
    std::vector<float> coordinatesOf(const Table& table) const;

private:
    struct Axis {
        QString column;
        std::optional<Categories> categories;
        std::optional<Logarithm> logarithm;
        double mean = 0;
        double deviation = 1;
    };

    std::vector<Axis> m_axes;
    std::optional<Points> m_originals;
};

} // namespace semblance
