#include "core/base/tr.h"
#include "core/table/coordinates.h"
#include "core/utility/values.h"

#include <algorithm>

namespace semblance {
namespace {

/// The item's values or, for a category, 1 where a record is in it.
std::vector<double> figuresOf(const Table& table, const Areas& areas) {
    const Column& column = table.column(areas.item);
    std::vector<double> figures(column.size(), gap);
    for (Row row = 0; row < column.size(); ++row) {
        if (!column.isGapAt(row)) {
            figures[row] = areas.category.isEmpty() ? column.numbers()[row]
                                                    : double(column.textAt(row) == areas.category);
        }
    }
    return figures;
}

/// The count and the mean in each grid cell, over some files taken together.
class GridTally {
public:
    GridTally(std::span<const Table* const> tables, const Roles& roles, const Areas& areas)
        : m_cells(std::size_t(areas.side) * areas.side) {
        const auto step = [&areas](int axis, double value) {
            const double width = areas.most[axis] - areas.least[axis];
            const double at = width > 0 ? (value - areas.least[axis]) / width * areas.side : 0;
            return std::size_t(std::clamp(at, 0.0, areas.side - 1.0));
        };
        for (const Table* table : tables) {
            const std::span<const double> x = table->column(roles.location[0]).numbers();
            const std::span<const double> y = table->column(roles.location[1]).numbers();
            const std::vector<double> weights = weightsOf(*table, roles.weight);
            const std::vector<double> figures = figuresOf(*table, areas);
            for (std::size_t row = 0; row < figures.size(); ++row) {
                if (!isGap(x[row] + y[row] + figures[row])) {
                    Cell& cell = m_cells[step(1, y[row]) * areas.side + step(0, x[row])];
                    cell.records += 1 / double(tables.size());
                    cell.weight += weights[row];
                    cell.sum += weights[row] * figures[row];
                }
            }
        }
    }

    double records(int cell) const { return m_cells[cell].records; }
    double mean(int cell) const { return m_cells[cell].sum / m_cells[cell].weight; }

private:
    struct Cell {
        double records = 0;
        double weight = 0;
        double sum = 0;
    };

    std::vector<Cell> m_cells;
};

} // namespace

Areas compareAreas(const ComparedFiles& files, const UtilityOptions& options) {
    const std::optional<Coordinates> coordinates = coordinatesOf(files.reported, files.roles.location);
    Roles roles = files.roles;
    roles.location = coordinates ? QStringList{coordinates->east, coordinates->north} : QStringList();
    const QStringList& location = roles.location;
    const auto isCoordinate = [&files](const QString& name) {
        return files.columns.contains(name) && files.isNumeric(name);
    };
    if (location.size() != 2 || !std::ranges::all_of(location, isCoordinate)) {
        return {.reason = Tr::tr("Areas need two location columns that every file has.")};
    }
    QStringList items = options.areaItem.isEmpty() ? files.roles.items : QStringList{options.areaItem};
    items.removeIf(
        [&](const QString& name) { return location.contains(name) || !files.columns.contains(name); });
    if (items.isEmpty()) {
        return {.reason = Tr::tr("Areas need an item that every file has, besides the location.")};
    }
    Areas result{
        .item = items.front(), .category = options.areaCategory, .side = std::max(options.areaSide, 1)};
    const std::vector<const Table*> tables = allTables(files, Baseline::Imputed);
    if (!files.isNumeric(result.item)) {
        const Categories categories(tables, result.item);
        const std::vector<double> shares = categories.shares(*tables.front(), files.roles.weight);
        const auto commonest = std::max_element(shares.begin(), shares.end() - 1) - shares.begin();
        result.category =
            options.areaCategory.isEmpty() ? categories.labels()[commonest] : options.areaCategory;
    }
    for (const int axis : {0, 1}) {
        for (const double value : tables.front()->column(location[axis]).numbers()) {
            result.least[axis] = std::fmin(result.least[axis], value);
            result.most[axis] = std::fmax(result.most[axis], value);
        }
    }
    if (options.areaMetres > 0 && !isGap(result.least[0] + result.least[1])) {
        const std::array<double, 2> extent = coordinates->extentInMetres(*tables.front());
        const std::array<double, 2> metres =
            coordinates->metresPerUnit((result.least[1] + result.most[1]) / 2);
        result.side = int(std::max(extent[0], extent[1]) / options.areaMetres) + 2;
        for (const int axis : {0, 1}) {
            const double step = options.areaMetres / metres[axis];
            result.least[axis] = std::floor(result.least[axis] / step) * step;
            result.most[axis] = result.least[axis] + result.side * step;
        }
    }
    const std::size_t originals = tables.size() - files.synthetic.size();
    const std::span<const Table* const> all = tables;
    const GridTally original(all.first(originals), roles, result);
    const GridTally synthetic(all.subspan(originals), roles, result);
    for (int cell = 0; cell < result.side * result.side; ++cell) {
        if (original.records(cell) + synthetic.records(cell) > 0) {
            result.areas.push_back({cell % result.side, cell / result.side, original.records(cell),
                                    synthetic.records(cell), original.mean(cell), synthetic.mean(cell)});
        }
    }
    if (result.areas.empty() || std::ranges::any_of(result.areas, [](const Area& area) {
            return isGap(area.original + area.synthetic);
        })) {
        result.reason = Tr::tr("An area has no figure in a file that has no records there.");
    }
    return result;
}

} // namespace semblance
