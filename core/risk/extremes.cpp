#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/risk/records.h"

#include <boost/math/special_functions/gamma.hpp>
#include <ranges>
#include <set>

namespace semblance {
namespace {

/// How many of the largest values show how thinly the tail is spread.
constexpr std::size_t tailLength = 6;

struct Sought {
    ReleasedExtreme extreme;
    bool released = false;
};

/// The most extreme value in one direction, if it is rare. Its `expected` is for a file of the original's
/// size.
std::optional<ReleasedExtreme> rareExtreme(std::span<const double> values, std::span<const Row> rows,
                                           double direction, const Unit& unit) {
    std::vector<std::pair<double, Row>> sizes;
    for (const Row row : rows) {
        if (direction * values[row] > 0) {
            sizes.emplace_back(direction * values[row], row);
        }
    }
    const std::size_t length = std::min(tailLength, sizes.size());
    std::ranges::partial_sort(sizes, sizes.begin() + std::ptrdiff_t(length), std::greater());
    if (length == 0 || (length > 2 && sizes[2].first == sizes[0].first)) {
        return {};
    }
    // About one record of a sample falls between neighbours, and only at multiples of the step.
    const double largest = sizes[0].first;
    const double spacing =
        length > 2 ? (largest - sizes[length - 1].first) / double(length - 1) : largest / 4;
    return ReleasedExtreme{.value = direction * largest,
                           .expected = roundness(largest, unit) / spacing,
                           .original = sizes[0].second};
}

std::vector<Sought> seek(const ComparedFiles& files, const CellRows& cells, const QString& item) {
    const Unit unit = Unit::infer(files.reported.column(item).numbers());
    std::vector<Sought> all;
    std::set<double> ofWholeFile;
    for (std::size_t cell = 0; cell < cells.original.size(); ++cell) {
        std::map<double, Sought> wanted;
        for (const Table* table : everyOriginal(files)) {
            for (const double direction : {1.0, -1.0}) {
                const auto extreme =
                    rareExtreme(table->column(item).numbers(), cells.original[cell], direction, unit);
                if (extreme && (cell == 0 ? ofWholeFile.insert(extreme->value).second
                                          : !ofWholeFile.contains(extreme->value))) {
                    wanted.try_emplace(extreme->value, Sought{*extreme});
                }
            }
        }
        for (auto& [value, sought] : wanted) {
            double records = 0;
            for (std::size_t file = 0; file < files.synthetic.size(); ++file) {
                const std::span<const double> values = files.synthetic[file].table.column(item).numbers();
                const std::vector<Row>& rows = cells.synthetic[file][cell];
                records += double(rows.size());
                const auto found = std::ranges::find(rows, value, [values](Row row) { return values[row]; });
                if (found != rows.end() && !std::exchange(sought.released, true)) {
                    sought.extreme.synthetic = {file, *found};
                }
            }
            sought.extreme.item = item;
            sought.extreme.cell = cells.labels[qsizetype(cell)];
            sought.extreme.expected *= records / double(cells.original[cell].size());
            all.push_back(sought);
        }
    }
    return all;
}

/// The chance that a record which has an extreme value also has another value of its unit: the least likely
/// one that it does have. The items of a unit are taken to be known no better than within 5%.
double chanceOfSecondMatch(const ComparedFiles& files, const ReleasedExtreme& extreme) {
    const Table& synthetic = files.synthetic[extreme.synthetic.file].table;
    double least = 1;
    for (const QString& item : numericItems(files)) {
        const double value = synthetic.column(item).numbers()[extreme.synthetic.row];
        if (value != 0 && value != extreme.value &&
            std::ranges::any_of(everyOriginal(files), [&](const Table* table) {
                return table->column(item).numbers()[extreme.original] == value;
            })) {
            const Unit unit = Unit::infer(files.reported.column(item).numbers());
            least = std::min(least, roundness(value, unit) / (0.1 * std::abs(value)));
        }
    }
    return least;
}

} // namespace

Extremes findExtremes(const ComparedFiles& files, const Task& task) {
    const QStringList items = numericItems(files);
    const CellRows cells(files, {files.roles.cells});
    std::vector<std::vector<Sought>> byItem(items.size());
    parallelFor(byItem.size(), [&](std::size_t item) {
        task.throwIfCancelled();
        byItem[item] = seek(files, cells, items[qsizetype(item)]);
    });
    std::vector<Sought> all;
    std::ranges::copy(byItem | std::views::join, std::back_inserter(all));
    if (all.empty()) {
        return {.reason = Tr::tr("No item has a rare extreme value.")};
    }
    std::ranges::stable_sort(all, {}, [](const Sought& sought) { return sought.extreme.expected; });
    Extremes extremes{.values = all.size()};
    double expected = 0;
    std::set<std::pair<Row, double>> seen;
    for (const Sought& sought : all) {
        expected += sought.extreme.expected;
        // Items that are equal in a record, such as a total and its only part, match together.
        if (sought.released && seen.emplace(sought.extreme.original, sought.extreme.value).second) {
            extremes.cases.push_back(sought.extreme);
            // The upper tail of a Poisson count.
            extremes.probability =
                std::min(extremes.probability, boost::math::gamma_p(double(seen.size()), expected));
        }
    }
    extremes.released = extremes.cases.size();
    extremes.cases.resize(std::min(extremes.released, mostCases));
    for (const ReleasedExtreme& extreme : extremes.cases) {
        extremes.probability = std::min(extremes.probability, double(all.size()) * extreme.expected *
                                                                  chanceOfSecondMatch(files, extreme));
    }
    return extremes;
}

} // namespace semblance
