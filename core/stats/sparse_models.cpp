#include "core/stats/sparse_models.h"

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

double linearPart(const double* coefficients, std::span<const DesignTerm> terms) {
    double sum = 0;
    for (const DesignTerm& term : terms) {
        sum += coefficients[term.column] * term.value;
    }
    return sum;
}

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

/// Works on blocks of records in single precision, four classes to an instruction.
class MultinomialLoss {
public:
    MultinomialLoss(const SparseDesign& design, std::span<const std::uint32_t> classes, std::size_t count)
        : m_design(design), m_classes(classes), m_count(Index(count)), m_padded((m_count + 3) / 4 * 4),
          m_coefficients(m_padded, Index(design.columns)), m_sums(m_padded, Index(design.columns)),
          m_odds(m_padded, blockSize) {}

    double operator()(const Vector& point, Vector& gradient) {
        m_coefficients.setZero();
        m_coefficients.col(0).setConstant(-60); // the classes of the padding never occur
        m_coefficients.topRows(m_count) = point.reshaped(m_count, m_coefficients.cols()).cast<float>();
        gradient = logitPenalty * point;
        gradient.head(m_count).setZero();
        double loss = gradient.dot(point) / 2;
        m_sums.setZero();
        for (std::size_t first = 0, blocks = 1; first < m_design.size(); first += blockSize, ++blocks) {
            loss += addBlock(first, std::min<Index>(blockSize, Index(m_design.size() - first)));
            if (blocks % 64 == 0 || first + blockSize >= m_design.size()) {
                gradient += m_sums.topRows(m_count).cast<double>().matrix().reshaped();
                m_sums.setZero();
            }
        }
        return loss;
    }

private:
    static constexpr Index blockSize = 64;

    static Eigen::Map<Eigen::Array4f> four(Eigen::ArrayXXf& values, Index row, Index column) {
        return Eigen::Map<Eigen::Array4f>(&values(row, column));
    }

    double addBlock(std::size_t first, Index size) {
        double loss = 0;
        for (Index at = 0; at < size; ++at) {
            Eigen::Array4f most = Eigen::Array4f::Constant(-1e30F);
            for (Index row = 0; row < m_padded; row += 4) {
                Eigen::Array4f sum = four(m_coefficients, row, 0);
                for (const DesignTerm& term : m_design.row(first + at)) {
                    sum += four(m_coefficients, row, term.column) * term.value;
                }
                four(m_odds, row, at) = sum;
                most = most.max(sum);
            }
            const float top = most.maxCoeff();
            loss -= m_design.weights[first + at] * (m_odds(m_classes[first + at], at) - top);
            for (Index row = 0; row < m_padded; row += 4) {
                four(m_odds, row, at) = (four(m_odds, row, at) - top).max(-40);
            }
        }
        m_odds.leftCols(size) = m_odds.leftCols(size).exp();
        for (Index at = 0; at < size; ++at) {
            const auto weight = float(m_design.weights[first + at]);
            const float total = m_odds.col(at).sum();
            loss += weight * std::log(total);
            m_odds(m_classes[first + at], at) -= total;
            for (Index row = 0; row < m_padded; row += 4) {
                const Eigen::Array4f residual = four(m_odds, row, at) * (weight / total);
                four(m_sums, row, 0) += residual;
                for (const DesignTerm& term : m_design.row(first + at)) {
                    four(m_sums, row, term.column) += residual * term.value;
                }
            }
        }
        return loss;
    }

    const SparseDesign& m_design;
    std::span<const std::uint32_t> m_classes;
    Index m_count;
    Index m_padded;
    Eigen::ArrayXXf m_coefficients;
    Eigen::ArrayXXf m_sums;
    Eigen::ArrayXXf m_odds;
};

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
    const bool converged = minimize(point, MultinomialLoss(design, classes, count), precondition, task);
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
    const auto loss = [&](const Vector& at, Vector& gradient) {
        gradient = logitPenalty * at;
        gradient.tail(cuts).setZero();
        double sum = gradient.dot(at) / 2;
        for (std::size_t record = 0; record < design.size(); ++record) {
            const double logOdds = at[0] + linearPart(at.data(), design.row(record));
            const Index above = columns + classes[record];
            const double high = above < at.size() ? logistic(at[above] - logOdds) : 1;
            const double low = above > columns ? logistic(at[above - 1] - logOdds) : 0;
            const double weight = design.weights[record];
            sum -= weight * std::log(high - low); // not a number where cuts cross, which shortens the step
            if (above < at.size()) {
                gradient[above] -= weight * high * (1 - high) / (high - low);
            }
            if (above > columns) {
                gradient[above - 1] += weight * low * (1 - low) / (high - low);
            }
            const double slope = weight * (1 - high - low);
            gradient[0] += slope;
            for (const DesignTerm& term : design.row(record)) {
                gradient[term.column] += slope * term.value;
            }
        }
        return sum;
    };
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
