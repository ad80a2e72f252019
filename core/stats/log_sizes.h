#pragma once

#include <span>

namespace semblance {

/// Writes log |value| for each value, several times as fast as `std::log`. For zero or NaN it is arbitrary.
void logSizes(std::span<const double> values, double* logs);

} // namespace semblance
