#pragma once

#include "core/table/table.h"

namespace semblance {

/// A column at a glance.
struct ColumnProfile {
    std::size_t gaps = 0;
    std::size_t zeros = 0;
    double least = gap;
    double most = gap;
    /// Numbers: a histogram. Text: the counts of the commonest labels, largest first.
    std::vector<std::size_t> bars;
    bool logarithmic = false; ///< the numbers are skewed, and the bins are equal in sign(x) log(1 + |x|)
};

ColumnProfile profileOf(const Column& column);

} // namespace semblance
