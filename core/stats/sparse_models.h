#pragma once

#include "core/base/task.h"

#include <cstdint>
#include <span>
#include <vector>

// Regressions for prediction, on predictors that are mostly indicators. A weak ridge penalty gives each a
// solution, also where indicators add up to the intercept or separate the classes.

namespace semblance {

/// A predictor that is not zero in a record.
struct DesignTerm {
    std::uint32_t column = 0; ///< from 1; the intercept is implied
    float value = 0;
};

inline double linearPart(const double* coefficients, std::span<const DesignTerm> terms) {
    double sum = 0;
    for (const DesignTerm& term : terms) {
        sum += coefficients[term.column] * term.value;
    }
    return sum;
}

struct SparseDesign {
    std::size_t columns = 1;       ///< with the intercept
    std::size_t width = 0;         ///< terms in each record, in ascending columns
    std::vector<DesignTerm> terms; ///< record by record
    std::vector<double> weights;   ///< for each record, about 1 on average

    std::size_t size() const { return weights.size(); }
    std::span<const DesignTerm> row(std::size_t record) const {
        return std::span(terms).subspan(record * width, width);
    }
};

struct LinearModel {
    std::vector<double> coefficients;
    double deviation = 0; ///< of the residuals

    double predict(std::span<const DesignTerm> terms) const;
};

/// Multinomial logit, or with `cuts` the proportional-odds model.
struct ClassModel {
    std::size_t classes = 0;
    std::vector<double> coefficients; ///< by column; if multinomial, then by class
    std::vector<double> cuts;
    bool converged = true;

    /// Fills `shares` with the probability of each class.
    void predict(std::span<const DesignTerm> terms, std::vector<double>& shares) const;
};

LinearModel fitRidge(const SparseDesign& design, std::span<const double> response);

/// Classes count from 0, and each of `count` must occur.
ClassModel fitMultinomial(const SparseDesign& design, std::span<const std::uint32_t> classes,
                          std::size_t count, const Task& task = {});
ClassModel fitOrdered(const SparseDesign& design, std::span<const std::uint32_t> classes, std::size_t count,
                      const Task& task = {});

} // namespace semblance
