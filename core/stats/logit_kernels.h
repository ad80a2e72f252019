#pragma once

#include "core/stats/sparse_models.h"

// Minus the log likelihood of a logit model. Each adds its gradient to `gradient`.

namespace semblance {

/// `point` is by column, then by class. It works in single precision.
double multinomialLoss(const SparseDesign& design, std::span<const std::uint32_t> classes,
                       std::span<const double> point, std::span<double> gradient);

/// `point` has the coefficients, then the cuts. Infinite where cuts cross.
double orderedLoss(const SparseDesign& design, std::span<const std::uint32_t> classes,
                   std::span<const double> point, std::span<double> gradient);

} // namespace semblance
