#pragma once

#include "core/base/task.h"
#include "core/sensitivity/cross_table.h"

namespace semblance {

/// The cells to hide: the sensitive ones, and others such that none of those can be worked out to within
/// its protection. Throws an Error for a table that is too large.
std::vector<bool> suppress(const CrossTable& table, std::span<const CellRisk> risks, const Task& task = {});

/// What follows about a cell from the published ones, the sums, and that no cell is negative.
struct CellAudit {
    double low = 0;
    double high = 0;      ///< may be infinite
    bool exposed = false; ///< it is sensitive, and the range falls short of its protection
};

std::vector<CellAudit> audit(const CrossTable& table, std::span<const CellRisk> risks,
                             const std::vector<bool>& hidden, const Task& task = {});

} // namespace semblance
