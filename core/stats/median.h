#pragma once

#include "core/table/column.h"

#include <algorithm>
#include <numeric>

namespace semblance {

/// A gap for no values.
inline double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? gap : std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]);
}

} // namespace semblance
