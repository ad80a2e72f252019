#pragma once

#include "core/base/task.h"
#include "core/stats/random.h"

namespace semblance::establishment_privacy {

/// The variance of an estimate as a known function of the true total.
struct VarianceCurve {
    double constant = 0;
    double linear = 0;
    double quadratic = 0;

    double at(double total) const { return constant + total * (linear + total * quadratic); }
};

struct SmallArea {
    double direct = 0; ///< an unbiased estimate of the total
    VarianceCurve variance;
    std::size_t establishments = 1;
};

/// A random effect that areas share, such as that of their county.
struct AreaFactor {
    std::vector<std::uint32_t> levelOf; ///< for each area
    /// For each level, the levels that border on it, both ways. All empty: independent effects.
    std::vector<std::vector<std::uint32_t>> neighbors;
};

/// A Fay-Herriot model with a logarithmic link (You and Rao's unmatched form):
///     direct ~ N(total, variance(total))
///     log(total + offset) ~ N(covariates . beta + effects, a variance for each class of size)
/// An intercept and the number of establishments are always among the covariates.
struct AreaModel {
    std::vector<SmallArea> areas;
    std::vector<std::vector<double>> covariates; ///< each with a value for each area
    std::vector<AreaFactor> factors;
    double offset = 1;
};

/// The posterior mean of a total, and its central 90% interval.
struct AreaPosterior {
    double mean = 0;
    double low = 0;
    double high = 0;
};

std::vector<AreaPosterior> fitFayHerriot(const AreaModel& model, Random random, const Task& task = {});

} // namespace semblance::establishment_privacy
