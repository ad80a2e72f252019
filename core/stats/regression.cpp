#include "core/stats/regression.h"

#include <Eigen/Core>

#include <cmath>
#include <limits>

namespace semblance {
namespace {

using Eigen::Index;
using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

/// A predictor is left out if those before it leave less than this share of its variance unexplained.
constexpr double aliasTolerance = 1e-11;
constexpr int mostIterations = 50;

Eigen::Map<const Vector> mapped(const std::vector<double>& values) {
    return {values.data(), Index(values.size())};
}

/// A Cholesky factor that passes over dependent columns in their order. Eigen's would reorder them, and
/// which of the parts of a balance loses its coefficient would then differ from file to file.
class Factor {
public:
    explicit Factor(const Matrix& products) : m_lower(Matrix::Zero(products.rows(), products.rows())) {
        for (Index column = 0; column < products.rows(); ++column) {
            const Index below = products.rows() - column;
            const Vector rest =
                products.col(column).tail(below) -
                m_lower.bottomLeftCorner(below, column) * m_lower.row(column).head(column).transpose();
            m_kept.push_back(rest[0] > aliasTolerance * products(column, column));
            if (m_kept.back()) {
                m_lower.col(column).tail(below) = rest / std::sqrt(rest[0]);
            }
        }
    }

    bool keeps(Index column) const { return m_kept[column]; }

    /// Zero for the columns that were passed over.
    Vector solve(Vector right) const {
        const Index size = right.size();
        for (Index at = 0; at < size; ++at) {
            right[at] =
                keeps(at) ? (right[at] - m_lower.row(at).head(at).dot(right.head(at))) / m_lower(at, at) : 0;
        }
        for (Index at = size - 1; at >= 0; --at) {
            const Index after = size - 1 - at;
            right[at] =
                keeps(at) ? (right[at] - m_lower.col(at).tail(after).dot(right.tail(after))) / m_lower(at, at)
                          : 0;
        }
        return right;
    }

private:
    Matrix m_lower;
    std::vector<bool> m_kept;
};

/// The predictors about their means, after a column of ones. Centring keeps the normal equations accurate.
class Design {
public:
    explicit Design(const Regression& data)
        : y(mapped(data.response)), weights(Vector::Ones(y.size())), m_weighted(!data.weights.empty()),
          m_x(y.size(), Index(data.predictors.size()) + 1), m_means(Vector::Zero(m_x.cols())) {
        if (m_weighted) {
            weights = mapped(data.weights) / mapped(data.weights).mean();
        }
        m_x.col(0).setOnes();
        for (Index column = 1; column < m_x.cols(); ++column) {
            const auto values = mapped(data.predictors[column - 1]);
            const bool constant = values.minCoeff() == values.maxCoeff();
            m_means[column] = constant ? values[0] : values.dot(weights) / double(y.size());
            m_x.col(column) = values.array() - m_means[column];
        }
    }

    /// The lower triangle of X' diag(scale) X.
    Matrix products(const Vector& scale) const {
        constexpr Index blockRows = 512;
        Matrix sums = Matrix::Zero(m_x.cols(), m_x.cols());
        Matrix block;
        for (Index first = 0; first < m_x.rows(); first += blockRows) {
            const Index count = std::min(blockRows, m_x.rows() - first);
            const Vector roots = scale.segment(first, count).cwiseSqrt();
            block.noalias() = roots.asDiagonal() * m_x.middleRows(first, count);
            sums.selfadjointView<Eigen::Lower>().rankUpdate(block.transpose());
        }
        return sums;
    }

    Vector predict(const Vector& coefficients) const { return m_x * coefficients; }
    Vector score(const Vector& fitted) const {
        return m_x.transpose() * weights.cwiseProduct(y - fitted).eval();
    }
    double mean() const { return weights.dot(y) / double(y.size()); }
    Index width() const { return m_x.cols(); }

    /// Undoes the centring. The dispersion is estimated if it is not given.
    RegressionFit finish(const Factor& factor, const Vector& coefficients, const Vector& fitted,
                         std::optional<double> dispersion) const {
        RegressionFit fit{.fitted = {fitted.begin(), fitted.end()}};
        for (Index column = 0; column < width(); ++column) {
            fit.rank += factor.keeps(column) ? 1 : 0;
        }
        constexpr double none = std::numeric_limits<double>::quiet_NaN();
        const double spare = y.size() > fit.rank ? double(y.size() - fit.rank) : none;
        const Vector squares = weights.cwiseProduct(y - fitted).cwiseAbs2();
        const Matrix meat = m_weighted ? Matrix(products(squares).selfadjointView<Eigen::Lower>()) : Matrix();
        const double scale = dispersion.value_or(squares.sum() / spare);
        for (Index column = 0; column < width(); ++column) {
            const Vector contrast = Vector::Unit(width(), column) - (column == 0 ? 1.0 : 0.0) * m_means;
            const Vector solved = factor.solve(contrast);
            const double variance = m_weighted ? solved.dot(meat * solved) * double(y.size()) / spare
                                               : scale * contrast.dot(solved);
            fit.coefficients.push_back(factor.keeps(column) ? contrast.dot(coefficients) : none);
            fit.standardErrors.push_back(factor.keeps(column) ? std::sqrt(variance) : none);
        }
        return fit;
    }

    const Vector y;
    Vector weights;

private:
    bool m_weighted;
    Matrix m_x;
    Vector m_means;
};

double logisticDeviance(const Design& design, const Vector& logOdds) {
    double sum = 0;
    for (Index row = 0; row < logOdds.size(); ++row) {
        const double against = design.y[row] > 0 ? -logOdds[row] : logOdds[row];
        sum += design.weights[row] * (std::max(against, 0.0) + std::log1p(std::exp(-std::abs(against))));
    }
    return 2 * sum;
}

Vector probabilities(const Vector& logOdds) {
    return (1 + (-logOdds.array()).min(700).exp()).inverse();
}

} // namespace

RegressionFit fitLinear(const Regression& data) {
    const Design design(data);
    const Factor factor(design.products(design.weights));
    Vector coefficients = Vector::Zero(design.width());
    // The second pass fits what rounding left over from the first.
    for (int pass = 0; pass < 2; ++pass) {
        coefficients += factor.solve(design.score(design.predict(coefficients)));
    }
    const Vector fitted = design.predict(coefficients);
    RegressionFit fit = design.finish(factor, coefficients, fitted, {});
    fit.deviance = design.weights.dot((design.y - fitted).cwiseAbs2());
    fit.nullDeviance = design.weights.dot((design.y.array() - design.mean()).square().matrix());
    return fit;
}

RegressionFit fitLogistic(const Regression& data, const Task& task) {
    const Design design(data);
    const double share = std::clamp(design.mean(), 1e-12, 1 - 1e-12);
    Vector coefficients = Vector::Unit(design.width(), 0) * std::log(share / (1 - share));
    Vector logOdds = design.predict(coefficients);
    const double nullDeviance = logisticDeviance(design, logOdds);
    double deviance = nullDeviance;
    bool settled = false;
    for (int iteration = 0;; ++iteration) {
        task.throwIfCancelled();
        const Vector fitted = probabilities(logOdds);
        const Factor factor(design.products(design.weights.array() * fitted.array() * (1 - fitted.array())));
        Vector step = factor.solve(design.score(fitted));
        Vector change = design.predict(step);
        // Under separation the deviance settles, while each step still moves some log odds by about one.
        const double movement = change.cwiseAbs().maxCoeff();
        if (movement < 1e-8 || settled || iteration == mostIterations) {
            RegressionFit fit = design.finish(factor, coefficients, fitted, 1);
            fit.deviance = deviance;
            fit.nullDeviance = nullDeviance;
            fit.converged = movement < 0.01 && design.y.minCoeff() < design.y.maxCoeff();
            return fit;
        }
        double next = logisticDeviance(design, logOdds + change);
        for (int halving = 0; halving < 40 && !(next <= deviance * (1 + 1e-12)); ++halving) {
            step /= 2;
            change /= 2;
            next = logisticDeviance(design, logOdds + change);
        }
        settled = deviance - next < 1e-10 * (next + 0.1);
        coefficients += step;
        logOdds += change;
        deviance = next;
    }
}

} // namespace semblance
