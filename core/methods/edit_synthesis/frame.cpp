#include "core/methods/edit_synthesis/frame.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace semblance::edit_synthesis {
namespace {

/// Neighbouring cells on their way to becoming one model.
struct Cluster {
    std::vector<std::size_t> cells;
    std::ptrdiff_t records = 0;
    std::set<std::uint32_t> companies; ///< until there are enough
    QString firstLabel;
    QString lastLabel;
};

std::ptrdiff_t sharedPrefix(const QString& a, const QString& b) {
    return std::ranges::mismatch(a, b).in1 - a.begin();
}

} // namespace

Frame::Frame(const Problem& source)
    : problem(source), companyOf(companiesOf(source.data(), source.roles.company)), locks(source.locks) {
    const Table& data = problem.data();
    for (const QString& name : problem.items.names) {
        items.push_back(data.column(name).numbers());
    }
    if (!problem.roles.weight.isEmpty()) {
        weights = data.column(problem.roles.weight).numbers();
    }
    std::ranges::stable_sort(locks, {}, &LockedValue::row);
}

void Frame::addCompanies(std::span<const Row> rows, std::set<std::uint32_t>& companies,
                         std::size_t enough) const {
    for (auto row = rows.begin(); row != rows.end() && companies.size() < enough; ++row) {
        companies.insert(companyOf[*row]);
    }
}

bool Frame::hasCompanies(std::span<const Row> rows, std::size_t least) const {
    std::set<std::uint32_t> companies;
    addCompanies(rows, companies, least);
    return companies.size() >= least;
}

QStringList industryColumns(const Roles& roles) {
    QStringList columns = roles.cells;
    columns.removeAll(roles.reporter);
    return columns;
}

std::vector<std::vector<std::size_t>> poolCells(const Frame& frame, std::size_t poolBelow) {
    const Problem& problem = frame.problem;
    const QStringList columns = poolBelow == 0 ? problem.roles.cells : industryColumns(problem.roles);
    const Kinds families = kindsBy(problem.data(), columns);
    std::vector<Cluster> clusters;
    for (const Row first : families.firstRows) {
        const QString label = groupLabel(problem.data(), columns, first);
        clusters.push_back({.firstLabel = label, .lastLabel = label});
    }
    for (std::size_t cell = 0; cell < problem.cells.size(); ++cell) {
        Cluster& cluster = clusters[families.groupOf[problem.cells.rows[cell].front()]];
        cluster.cells.push_back(cell);
        cluster.records += std::ssize(problem.cells.rows[cell]);
        frame.addCompanies(problem.cells.rows[cell], cluster.companies, poolBelow);
    }
    while (clusters.size() > 1) {
        auto small =
            std::ranges::min_element(clusters, {}, [](const Cluster& each) { return each.companies.size(); });
        if (small->companies.size() >= poolBelow) {
            break;
        }
        const auto likeness = [&](const Cluster& left, const Cluster& right) {
            return std::tuple(sharedPrefix(left.lastLabel, right.firstLabel),
                              problem.collected[left.cells.back()] == problem.collected[right.cells.front()],
                              -left.records - right.records);
        };
        const bool joinsLeft =
            small + 1 == clusters.end() ||
            (small != clusters.begin() && likeness(small[-1], *small) > likeness(*small, small[1]));
        const auto left = joinsLeft ? small - 1 : small;
        const Cluster& right = left[1];
        left->cells.insert(left->cells.end(), right.cells.begin(), right.cells.end());
        left->records += right.records;
        left->companies.insert_range(right.companies);
        left->lastLabel = right.lastLabel;
        clusters.erase(left + 1);
    }
    std::vector<std::vector<std::size_t>> pools;
    for (Cluster& cluster : clusters) {
        pools.push_back(std::move(cluster.cells));
    }
    return pools;
}

} // namespace semblance::edit_synthesis
