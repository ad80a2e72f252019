#include "core/methods/edit_synthesis/frame.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace semblance::edit_synthesis {
namespace {

/// Neighbouring cells on their way to becoming one model.
struct Cluster {
    std::vector<std::size_t> cells;
    std::vector<Row> rows;
    std::size_t companies = 0;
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

std::size_t Frame::countCompanies(std::span<const Row> rows) const {
    std::vector<std::uint32_t> companies(rows.size());
    std::ranges::transform(rows, companies.begin(), [&](Row row) { return companyOf[row]; });
    std::ranges::sort(companies);
    return std::unique(companies.begin(), companies.end()) - companies.begin();
}

QStringList industryColumns(const Roles& roles) {
    QStringList columns = roles.cells;
    columns.removeAll(roles.reporter);
    return columns;
}

std::vector<std::vector<std::size_t>> poolCells(const Frame& frame, std::size_t poolBelow) {
    const Problem& problem = frame.problem;
    const QStringList columns = poolBelow == 0 ? problem.roles.cells : industryColumns(problem.roles);
    Grouping families = groupBy(problem.data(), columns);
    std::vector<Cluster> clusters(families.size());
    for (std::size_t cell = 0; cell < problem.cells.size(); ++cell) {
        clusters[families.groupOf[problem.cells.rows[cell].front()]].cells.push_back(cell);
    }
    for (std::size_t index = 0; index < clusters.size(); ++index) {
        Cluster& cluster = clusters[index];
        cluster.rows = std::move(families.rows[index]);
        cluster.companies = frame.countCompanies(cluster.rows);
        cluster.firstLabel = cluster.lastLabel = groupLabel(problem.data(), columns, cluster.rows.front());
    }
    while (clusters.size() > 1) {
        auto small = std::ranges::min_element(clusters, {}, &Cluster::companies);
        if (small->companies >= poolBelow) {
            break;
        }
        const auto likeness = [&](const Cluster& left, const Cluster& right) {
            return std::tuple(sharedPrefix(left.lastLabel, right.firstLabel),
                              problem.collected[left.cells.back()] == problem.collected[right.cells.front()],
                              -std::ssize(left.rows) - std::ssize(right.rows));
        };
        const bool joinsLeft =
            small + 1 == clusters.end() ||
            (small != clusters.begin() && likeness(small[-1], *small) > likeness(*small, small[1]));
        const auto left = joinsLeft ? small - 1 : small;
        const Cluster& right = left[1];
        left->cells.insert(left->cells.end(), right.cells.begin(), right.cells.end());
        left->rows.insert(left->rows.end(), right.rows.begin(), right.rows.end());
        // Only whether it is enough matters, and a large cluster is slow to count again.
        const std::size_t larger = std::max(left->companies, right.companies);
        left->companies = larger >= poolBelow ? larger : frame.countCompanies(left->rows);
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
