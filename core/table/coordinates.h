#pragma once

#include "core/table/table.h"

#include <array>
#include <optional>

namespace semblance {

/// Which of two location columns runs east, and whether they are degrees or metres.
struct Coordinates {
    QString east;
    QString north;
    bool degrees = false;

    /// How many metres one unit east and one unit north are, at a given northing.
    std::array<double, 2> metresPerUnit(double northing) const;
    /// From west to east, along the middle, and from south to north. Gaps if no record has a location.
    std::array<double, 2> extentInMetres(const Table& table) const;
};

/// The first column runs east, unless its name says latitude or north. They are degrees if all lie on the
/// globe, and their names say so or they have three decimals or more. Empty unless they are two of numbers.
std::optional<Coordinates> coordinatesOf(const Table& table, const QStringList& location);

} // namespace semblance
