#include "core/table/coordinates.h"

#include "core/table/unit.h"

#include <QRegularExpression>

#include <algorithm>
#include <numbers>

namespace semblance {

std::array<double, 2> Coordinates::metresPerUnit(double northing) const {
    constexpr double radiansPerDegree = std::numbers::pi / 180;
    constexpr double metresPerDegree = 6'371'009 * radiansPerDegree; // on a sphere of the earth's mean radius
    if (!degrees) {
        return {1, 1};
    }
    return {metresPerDegree * std::max(std::cos(northing * radiansPerDegree), 0.01), metresPerDegree};
}

std::array<double, 2> Coordinates::extentInMetres(const Table& table) const {
    std::array<double, 2> least{gap, gap};
    std::array<double, 2> most{gap, gap};
    for (const int axis : {0, 1}) {
        for (const double value : table.column(axis == 0 ? east : north).numbers()) {
            least[axis] = std::fmin(least[axis], value);
            most[axis] = std::fmax(most[axis], value);
        }
    }
    const std::array<double, 2> metres = metresPerUnit((least[1] + most[1]) / 2);
    return {(most[0] - least[0]) * metres[0], (most[1] - least[1]) * metres[1]};
}

std::optional<Coordinates> coordinatesOf(const Table& table, const QStringList& location) {
    if (location.size() != 2 || !std::ranges::all_of(location, [&](const QString& name) {
            return table.find(name) != nullptr && table.column(name).isNumber();
        })) {
        return {};
    }
    const auto isNamed = [](const QString& name, const QString& words) {
        return name.contains(QRegularExpression("(^|[^a-z])(" + words + ")($|[^a-z])",
                                                QRegularExpression::CaseInsensitiveOption));
    };
    const int east = isNamed(location[0], "lat|latitude|north|northing|y") ? 1 : 0;
    Coordinates coordinates{location[east], location[1 - east]};
    const auto liesWithin = [&](const QString& name, double most) {
        return std::ranges::none_of(table.column(name).numbers(),
                                    [most](double value) { return std::abs(value) > most; });
    };
    coordinates.degrees = liesWithin(coordinates.east, 360) && liesWithin(coordinates.north, 90) &&
                          (isNamed(coordinates.north, "lat|latitude") ||
                           Unit::infer(table.column(coordinates.north).numbers()).size() < 0.005);
    return coordinates;
}

} // namespace semblance
