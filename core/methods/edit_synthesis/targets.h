#pragma once

#include "core/methods/edit_synthesis/fit.h"

namespace semblance::edit_synthesis {

/// Cells whose synthetic records are calibrated together: one cell, or all that a published row covers.
struct Target {
    std::vector<std::size_t> cells;
    std::vector<Row> rows;
    std::vector<double> published; ///< by item, with gaps; empty if the totals are the data's own
    CalibrationReport report;

    bool isCalibrated() const { return report.status == CalibrationReport::Status::Calibrated; }
    /// The published totals, or else the imputed ones after the secret scaling. A gap is no target.
    std::vector<double> totals(const Frame& frame, const Imputation& imputation) const;
};

/// Covers every cell once. Throws an Error for a table of published totals that does not fit the data.
std::vector<Target> listTargets(const Frame& frame);

/// Marks the targets whose totals would give a company away, by themselves or by subtraction.
void excludeUnsafe(std::span<Target> targets, const Frame& frame, std::span<const Imputation> imputations,
                   const Task& task);

} // namespace semblance::edit_synthesis
