#pragma once

#include "core/model/problem.h"

#include <set>

namespace semblance::edit_synthesis {

/// The columns of a problem as the method reads them, for the whole file.
struct Frame {
    explicit Frame(const Problem& source);

    double weight(Row row) const { return weights.empty() ? 1 : weights[row]; }
    /// Adds those of the records to `companies`, until there are `enough`.
    void addCompanies(std::span<const Row> rows, std::set<std::uint32_t>& companies,
                      std::size_t enough) const;
    /// Whether the records are of so many companies or more.
    bool hasCompanies(std::span<const Row> rows, std::size_t least) const;

    const Problem& problem;
    std::vector<std::span<const double>> items;
    std::span<const double> weights; ///< empty for a census
    /// For each record. One with no company named is a company of its own.
    std::vector<std::uint32_t> companyOf;
    std::vector<LockedValue> locks; ///< by row
};

/// The cells of each model. Reporter types of one cell go together, and a cell with fewer than `poolBelow`
/// companies joins the neighbour whose labels are most like its own. Zero pools nothing.
std::vector<std::vector<std::size_t>> poolCells(const Frame& frame, std::size_t poolBelow);

/// The columns that define cells, apart from the reporter type.
QStringList industryColumns(const Roles& roles);

} // namespace semblance::edit_synthesis
