#pragma once

#include "core/base/task.h"

#include <span>
#include <vector>

namespace semblance {

/// The records of a regression, with no gaps. The intercept is implied.
struct Regression {
    std::vector<std::vector<double>> predictors; ///< one list of values for each
    std::vector<double> response;                ///< 0 or 1 in a logistic model
    /// Sampling weights, or empty. With them, standard errors come from the sandwich estimator.
    std::vector<double> weights;
};

struct RegressionFit {
    /// The intercept first. NaN for a predictor that follows from those before it, as in R.
    std::vector<double> coefficients;
    std::vector<double> standardErrors;
    std::vector<double> fitted; ///< on the scale of the response
    int rank = 0;               ///< how many coefficients there are
    double deviance = 0;        ///< of a linear model, the sum of squared residuals
    double nullDeviance = 0;
    /// False for a logistic model whose predictors separate the outcomes. Only `fitted` then means anything.
    bool converged = true;
};

/// Both need at least one record.
RegressionFit fitLinear(const Regression& data);
RegressionFit fitLogistic(const Regression& data, const Task& task = {});

} // namespace semblance
