#include "core/stats/sparse_models.h"

#include "core/stats/logit_kernels.h"

#include <Eigen/Cholesky>

#include <cmath>
#include <deque>
#include <numeric>

namespace semblance {
namespace {

using Eigen::Index;
using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

/// The precision of a normal prior on each coefficient of a logit: a deviation of 5.
constexpr double logitPenalty = 0.04;

double logistic(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

/// The factor of X' W X, with `penalty` added to the diagonal.
Eigen::LLT<Matrix> factorOf(const SparseDesign& design, double penalty) {
    Matrix products = Matrix::Identity(Index(design.columns), Index(design.columns)) * penalty;
    for (std::size_t record = 0; record < design.size(); ++record) {
        const std::span<const DesignTerm> terms = design.row(record);
        products(0, 0) += design.weights[record];
        for (std::size_t a = 0; a < terms.size(); ++a) {
            const double weighted = design.weights[record] * terms[a].value;
            products(terms[a].column, 0) += weighted;
            for (const DesignTerm& b : terms.subspan(a)) {
                products(b.column, terms[a].column) += weighted * b.value;
            }
        }
    }
    return Eigen::LLT<Matrix>(products);
}

Vector classWeights(const SparseDesign& design, std::span<const std::uint32_t> classes, std::size_t count) {
    Vector weights = Vector::Zero(Index(count));
    for (std::size_t record = 0; record < design.size(); ++record) {
        weights[classes[record]] += design.weights[record];
    }
    return weights;
}

/// L-BFGS (Nocedal and Wright 2006, algorithm 7.4). `loss` gives minus the log likelihood and its gradient,
/// and `precondition` multiplies by a guess at the inverse of its Hessian. False if it did not settle.
bool minimize(Vector& point, const std::function<double(const Vector&, Vector&)>& loss,
              const std::function<Vector(const Vector&)>& precondition, const Task& task) {
    constexpr int mostIterations = 300;
    constexpr std::size_t memory = 8;
    // Sampling moves the log likelihood by a half for each coefficient; a hundredth of that is no loss.
    const double enough = 5e-3 * double(point.size());
    struct Pair {
        Vector step;
        Vector change;
        double weight = 0;
    };
    std::deque<Pair> pairs;
    Vector gradient(point.size());
    Vector next(point.size());
    double value = loss(point, gradient);
    for (int iteration = 0, calm = 0; iteration < mostIterations; ++iteration) {
        task.throwIfCancelled();
        Vector step = -gradient;
        for (auto pair = pairs.rbegin(); pair != pairs.rend(); ++pair) {
            pair->weight = pair->step.dot(step) / pair->step.dot(pair->change);
            step -= pair->weight * pair->change;
        }
        step = precondition(step);
        if (!pairs.empty()) {
            const Pair& last = pairs.back();
            step *= last.step.dot(last.change) / last.change.dot(precondition(last.change));
        }
        for (const Pair& pair : pairs) {
            step += (pair.weight - pair.change.dot(step) / pair.step.dot(pair.change)) * pair.step;
        }
        double lower = loss(point + step, next);
        for (int halving = 0; !(lower <= value + 1e-4 * gradient.dot(step)); ++halving) {
            if (halving == 30) {
                return -gradient.dot(step) * 0x1p30 < 100 * enough;
            }
            step /= 2;
            lower = loss(point + step, next);
        }
        point += step;
        if (step.dot(next - gradient) > 0) {
            pairs.push_back({step, next - gradient});
        }
        if (pairs.size() > memory) {
            pairs.pop_front();
        }
        calm = value - lower < enough ? calm + 1 : 0;
        if (calm == 2) {
            return true;
        }
        gradient = next;
        value = lower;
    }
    return false;
}

/// The loss of a kernel, with the penalty on `count` coefficients from the `first`.
auto penalized(auto kernel, const SparseDesign& design, std::span<const std::uint32_t> classes, Index first,
               Index count) {
    return [=, &design](const Vector& point, Vector& gradient) {
        gradient.setZero();
        gradient.segment(first, count) = logitPenalty * point.segment(first, count);
        const double penalty = gradient.dot(point) / 2;
        const auto size = std::size_t(point.size());
        return penalty + kernel(design, classes, {point.data(), size}, {gradient.data(), size});
    };
}

} // namespace

double LinearModel::predict(std::span<const DesignTerm> terms) const {
    return coefficients[0] + linearPart(coefficients.data(), terms);
}

void ClassModel::predict(std::span<const DesignTerm> terms, std::vector<double>& shares) const {
    if (!cuts.empty()) {
        const double logOdds = linearPart(coefficients.data(), terms);
        shares.assign(classes, 1);
        std::ranges::transform(cuts, shares.begin(),
                               [logOdds](double cut) { return logistic(cut - logOdds); });
        std::adjacent_difference(shares.begin(), shares.end(), shares.begin());
        return;
    }
    shares.assign(coefficients.begin(), coefficients.begin() + std::ptrdiff_t(classes));
    for (const DesignTerm& term : terms) {
        for (std::size_t index = 0; index < classes; ++index) {
            shares[index] += coefficients[term.column * classes + index] * term.value;
        }
    }
    const double most = std::ranges::max(shares);
    double total = 0;
    for (double& share : shares) {
        total += share = std::exp(share - most);
    }
    std::ranges::for_each(shares, [total](double& share) { share /= total; });
}

LinearModel fitRidge(const SparseDesign& design, std::span<const double> response) {
    Vector products = Vector::Zero(Index(design.columns));
    for (std::size_t record = 0; record < design.size(); ++record) {
        const double weighted = design.weights[record] * response[record];
        products[0] += weighted;
        for (const DesignTerm& term : design.row(record)) {
            products[term.column] += weighted * term.value;
        }
    }
    const Vector solved = factorOf(design, 1e-3).solve(products);
    LinearModel model{{solved.begin(), solved.end()}};
    double squares = 0;
    double weight = 0;
    for (std::size_t record = 0; record < design.size(); ++record) {
        squares += design.weights[record] * std::pow(response[record] - model.predict(design.row(record)), 2);
        weight += design.weights[record];
    }
    model.deviation = std::sqrt(squares / weight);
    return model;
}

ClassModel fitMultinomial(const SparseDesign& design, std::span<const std::uint32_t> classes,
                          std::size_t count, const Task& task) {
    const auto columns = Index(design.columns);
    const Vector weights = classWeights(design, classes, count);
    const Vector shares = weights / weights.sum();
    Vector point = Vector::Zero(shares.size() * columns);
    point.head(shares.size()) = shares.array().log();
    // With no predictors the Hessian is about X' W X for each class, times the share of that class.
    const Eigen::LLT<Matrix> factor = factorOf(design, logitPenalty * double(count));
    const auto precondition = [&](const Vector& step) -> Vector {
        const Matrix scaled = shares.cwiseInverse().asDiagonal() * step.reshaped(shares.size(), columns);
        return Matrix(factor.solve(scaled.transpose()).transpose()).reshaped();
    };
    const auto loss =
        penalized(multinomialLoss, design, classes, shares.size(), point.size() - shares.size());
    const bool converged = minimize(point, loss, precondition, task);
    return {count, {point.begin(), point.end()}, {}, converged};
}

ClassModel fitOrdered(const SparseDesign& design, std::span<const std::uint32_t> classes, std::size_t count,
                      const Task& task) {
    // The point holds the coefficients, then the cuts. The intercept moves all cuts at once.
    const auto columns = Index(design.columns);
    const auto cuts = Index(count) - 1;
    const Vector weights = classWeights(design, classes, count);
    Vector point = Vector::Zero(columns + cuts);
    Vector curvature(cuts);
    for (Index cut = 0; cut < cuts; ++cut) {
        const double below = weights.head(cut + 1).sum() / weights.sum();
        point[columns + cut] = std::log(below / (1 - below));
        curvature[cut] =
            std::pow(below * (1 - below) * weights.sum(), 2) * (1 / weights[cut] + 1 / weights[cut + 1]);
    }
    const auto loss = penalized(orderedLoss, design, classes, 0, columns);
    const Eigen::LLT<Matrix> factor = factorOf(design, 4 * logitPenalty);
    const auto precondition = [&](Vector step) {
        step.head(columns) = 4 * factor.solve(Vector(step.head(columns)));
        step.tail(cuts).array() /= curvature.array();
        return step;
    };
    const bool converged = minimize(point, loss, precondition, task);
    point.tail(cuts).array() -= point[0];
    return {
        count, {point.begin(), point.begin() + columns}, {point.begin() + columns, point.end()}, converged};
}

} // namespace semblance
