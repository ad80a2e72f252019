#pragma once

#include "core/methods/establishment_privacy/layout.h"

namespace semblance::establishment_privacy {

/// The standard errors that one table's totals can expect, as shares of them. Zero totals are left out.
struct TableForecast {
    std::size_t groups = 0;
    double median = gap;
    double worstTenth = gap; ///< a tenth of the groups do worse than this
};

/// For each query, and then for single establishments. It draws no noise, and reads the confidential values.
/// A group is credited with its own answer and with those of the cells in it, so the forecast errs high.
std::vector<TableForecast> forecast(const Layout& layout, const Design& design, const Item& item,
                                    std::span<const double> byRow);

} // namespace semblance::establishment_privacy
