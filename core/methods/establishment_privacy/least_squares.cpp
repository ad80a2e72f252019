#include "core/methods/establishment_privacy/least_squares.h"

#include <Eigen/IterativeLinearSolvers>
#include <Eigen/SparseCore>

namespace semblance::establishment_privacy {
namespace {

using Sparse = Eigen::SparseMatrix<double>;

/// Moves the cells' values to the optimum given the coarser queries. With A their groups by cells, D and V
/// the variances of cells and groups, that is D A' z where (A D A' + V) z = answers - A values: one
/// unknown for each group, however many establishments there are.
void reconcile(const Layout& layout, Measured& cells, std::span<const Measured> queries,
               std::span<const std::size_t> coarser) {
    const auto width = static_cast<Eigen::Index>(layout.cells());
    std::vector<Eigen::Triplet<double>> entries;
    std::vector<double> answers;
    std::vector<double> variances;
    for (const std::size_t query : coarser) {
        for (int cell = 0; cell < width; ++cell) {
            entries.emplace_back(static_cast<int>(answers.size() + layout.queries[query].groupOf[cell]), cell,
                                 1);
        }
        answers.insert(answers.end(), queries[query].values.begin(), queries[query].values.end());
        variances.insert(variances.end(), queries[query].variances.begin(), queries[query].variances.end());
    }
    const auto view = [](std::vector<double>& values) {
        return Eigen::Map<Eigen::VectorXd>(values.data(), std::ssize(values));
    };
    Sparse membership(std::ssize(answers), width);
    membership.setFromTriplets(entries.begin(), entries.end());
    const Sparse spread = view(cells.variances).asDiagonal() * Sparse(membership.transpose());
    Sparse system = membership * spread;
    system.diagonal() += view(variances);

    // With a unit diagonal, the tolerance holds small groups as tightly as large ones.
    const Eigen::VectorXd scale = system.diagonal().cwiseSqrt().cwiseInverse();
    system = scale.asDiagonal() * system * scale.asDiagonal();
    Eigen::ConjugateGradient<Sparse, Eigen::Lower | Eigen::Upper, Eigen::IdentityPreconditioner> solver(
        system);
    solver.setTolerance(1e-10).setMaxIterations(5000);
    const Eigen::VectorXd gaps = view(answers) - membership * view(cells.values);
    const Eigen::VectorXd scaled = solver.solve(scale.cwiseProduct(gaps).eval());
    view(cells.values) += spread * scale.cwiseProduct(scaled);
}

} // namespace

std::vector<double> leastSquares(const Layout& layout, const Measured& own,
                                 std::span<const Measured> queries) {
    const Measured summed{layout.cellTotals(own.values), layout.cellTotals(own.variances)};
    Measured cells = summed;
    std::vector<std::size_t> coarser;
    for (std::size_t query = 0; query < queries.size(); ++query) {
        if (layout.queries[query].groups < layout.cells()) {
            coarser.push_back(query);
            continue;
        }
        for (std::size_t cell = 0; cell < layout.cells(); ++cell) {
            const std::uint32_t group = layout.queries[query].groupOf[cell];
            const double variance = queries[query].variances[group];
            const double weight = cells.variances[cell] / (cells.variances[cell] + variance);
            cells.values[cell] += weight * (queries[query].values[group] - cells.values[cell]);
            cells.variances[cell] = weight * variance;
        }
    }
    if (!coarser.empty()) {
        reconcile(layout, cells, queries, coarser);
    }
    // Within a cell, the change is shared in proportion to the variances.
    std::vector<double> values = own.values;
    for (std::size_t cell = 0; cell < layout.cells(); ++cell) {
        const double rate = (cells.values[cell] - summed.values[cell]) / summed.variances[cell];
        for (std::size_t member = layout.starts[cell]; member < layout.starts[cell + 1]; ++member) {
            values[member] += rate * own.variances[member];
        }
    }
    return values;
}

} // namespace semblance::establishment_privacy
