#include "core/methods/establishment_privacy/microdata.h"

#include "core/methods/establishment_privacy/least_squares.h"

#include <algorithm>
#include <numeric>

namespace semblance::establishment_privacy {
namespace {

constexpr int fits = 3;
constexpr int balancingSweeps = 20;

/// The amount t for which the sum of max(0, value - t) is `total` (Michelot's iteration).
double excessOver(std::span<const double> values, double total) {
    double excess = -std::numeric_limits<double>::infinity();
    for (std::size_t active = values.size() + 1; total > 0;) {
        double sum = 0;
        std::size_t count = 0;
        for (const double value : values) {
            sum += value > excess ? value : 0;
            count += value > excess ? 1 : 0;
        }
        if (count >= active || count == 0) {
            return excess;
        }
        active = count;
        excess = (sum - total) / static_cast<double>(count);
    }
    return std::ranges::max(values);
}

/// The nearest values that are not negative and add up to `total`, or are all zero if it is negative.
void project(std::span<double> values, double total) {
    const double excess = excessOver(values, total);
    std::ranges::for_each(values, [&](double& value) { value = std::max(0.0, value - excess); });
}

void projectCells(const Layout& layout, std::span<double> values, std::span<const double> totals) {
    for (std::size_t cell = 0; cell < layout.cells(); ++cell) {
        project(layout.members(values, cell), totals[cell]);
    }
}

/// The cells of each group of a query, and the total that they must keep.
struct Margin {
    std::vector<std::vector<std::uint32_t>> cells;
    std::vector<double> totals;
};

} // namespace

std::vector<double> fitAnswers(const Layout& layout, const Answers& answers, const Task& task) {
    Measured own{answers.estimates};
    std::vector<Measured> queries(answers.queries.size());
    for (std::size_t query = 0; query < queries.size(); ++query) {
        std::ranges::transform(answers.queries[query].groups, std::back_inserter(queries[query].values),
                               &GroupAnswer::estimate);
    }
    // An answer weighted by its own noise would count for more when it fell low. So all the variances of a
    // fit come from one set of values: the fit before it.
    std::vector<double> values = answers.estimates;
    for (int fit = 0; fit < fits; ++fit) {
        task.throwIfCancelled();
        const std::vector<double> cells = layout.cellTotals(values);
        projectCells(layout, values, cells);
        own.variances.resize(values.size());
        std::ranges::transform(values, own.variances.begin(),
                               [&](double value) { return answers.own.variance(value); });
        for (std::size_t query = 0; query < queries.size(); ++query) {
            std::vector<double>& variances = queries[query].variances = layout.queries[query].totals(cells);
            for (std::size_t group = 0; group < variances.size(); ++group) {
                variances[group] = answers.queries[query].variance(group, std::max(0.0, variances[group]));
            }
        }
        values = leastSquares(layout, own, queries);
    }
    return values;
}

void removeNegatives(const Layout& layout, std::span<double> values) {
    std::vector<double> cells = layout.cellTotals(values);
    const double total = std::accumulate(cells.begin(), cells.end(), 0.0);
    std::vector<Margin> margins;
    for (const Partition& query : layout.queries) {
        if (query.groups > 1 && query.groups < cells.size()) {
            Margin& margin = margins.emplace_back(
                Margin{std::vector<std::vector<std::uint32_t>>(query.groups), query.totals(cells)});
            project(margin.totals, total);
            for (std::uint32_t cell = 0; cell < cells.size(); ++cell) {
                margin.cells[query.groupOf[cell]].push_back(cell);
            }
        }
    }
    // Coordinate ascent on the dual of the projection: a cell below zero stays there, unseen, and can return.
    std::vector<double> group;
    for (int sweep = 0; sweep < balancingSweeps; ++sweep) {
        for (const Margin& margin : margins) {
            for (std::size_t index = 0; index < margin.cells.size(); ++index) {
                group.clear();
                std::ranges::transform(margin.cells[index], std::back_inserter(group),
                                       [&](std::uint32_t cell) { return cells[cell]; });
                const double excess = excessOver(group, margin.totals[index]);
                std::ranges::for_each(margin.cells[index],
                                      [&](std::uint32_t cell) { cells[cell] -= excess; });
            }
        }
    }
    project(cells, total);
    projectCells(layout, values, cells);
}

void roundKeepingTotals(std::span<double> values, const Unit& unit) {
    double carried = 0;
    for (double& value : values) {
        const double steps = unit.steps(value) + carried;
        const double rounded = std::max(0.0, std::rint(steps));
        carried = steps - rounded;
        value = unit.value(rounded);
    }
}

} // namespace semblance::establishment_privacy
