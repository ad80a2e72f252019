#pragma once

#include "core/sensitivity/rules.h"
#include "core/table/table.h"

namespace semblance {

/// A table of areas by industries, with the totals of every level of both.
struct CrossTable {
    struct Cell {
        std::vector<Row> rows; ///< never empty: that a cell has no establishments is public
        bool isFinest = false;
    };
    struct Sum {
        int total = 0;
        std::vector<int> parts;
    };

    std::vector<Cell> cells;
    std::vector<Sum> sums; ///< all that an outsider knows about how the cells add up
    Table labels;          ///< a row for each cell, with gaps in the levels that it adds up over

    std::vector<double> totals(std::span<const double> byRow) const;
};

/// `areas` and `industries` name the levels, coarsest first. Files with the same rows in these columns, in
/// any order, give the same cells in the same order.
CrossTable crossTable(const Table& data, const QStringList& areas, const QStringList& industries);

/// What the primary rules say of a cell.
struct CellRisk {
    double value = 0;
    Sensitivity sensitivity = Sensitivity::Safe;
    double protection = 0;
    double largestShare = 0; ///< of its largest establishment
};

/// `companyOf` numbers each row's company; empty if each is its own. No value may be negative.
std::vector<CellRisk> cellRisks(const CrossTable& table, std::span<const double> byRow,
                                std::span<const std::uint32_t> companyOf, const SensitivityRules& rules);

} // namespace semblance
