#include "core/methods/edit_synthesis/mixture.h"

#include "core/stats/normal.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

#include <numeric>

namespace semblance::edit_synthesis {
namespace {

using Matrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using MatrixMap = Eigen::Map<Matrix>;

/// No direction is taken to vary by less than about 0.1%, which single precision can still resolve.
constexpr double leastVariance = 1e-6;
/// A component's covariance is pulled to the shared one as if by this many records.
constexpr double extraFreedom = 8;
/// A group's weights are pulled to the overall ones as if by this many records.
constexpr double groupPull = 5;
/// An empty component that fewer records than this are expected to enter is left out of the sweep.
constexpr double negligibleRecords = 0.02;
/// The standard deviation of log size that the background adds.
constexpr double backgroundSpread = 3;

MatrixMap square(double* data, std::size_t side) {
    return {data, static_cast<Eigen::Index>(side), static_cast<Eigen::Index>(side)};
}

void resize(Normal& normal, std::size_t dimension) {
    normal.mean.resize(dimension);
    normal.root.resize(dimension * dimension);
    normal.whitening.resize(dimension * dimension);
    normal.precision.resize(dimension * dimension);
}

/// Replaces a symmetric matrix, of which the lower triangle counts, by its Cholesky factor.
void factorize(MatrixMap matrix) {
    const Eigen::LLT<Eigen::Ref<Matrix>> inPlace(matrix);
    matrix.triangularView<Eigen::StrictlyUpper>().setZero();
}

/// Fills in the rest of a normal from its root.
void completeFromRoot(Normal& normal) {
    const std::size_t d = normal.dimension();
    MatrixMap whitening = square(normal.whitening.data(), d);
    whitening.setIdentity();
    square(normal.root.data(), d).triangularView<Eigen::Lower>().solveInPlace(whitening);
    square(normal.precision.data(), d).noalias() = whitening.transpose() * whitening;
}

/// Draws a covariance from the inverse-Wishart distribution whose scale is in `normal.root`. Bartlett's
/// decomposition, taken from the far corner so that the result is again lower triangular.
void drawCovariance(Normal& normal, double freedom, Random& random) {
    const auto d = static_cast<Eigen::Index>(normal.dimension());
    MatrixMap root = square(normal.root.data(), d);
    MatrixMap bartlett = square(normal.whitening.data(), d);
    factorize(root);
    for (Eigen::Index row = 0; row < d; ++row) {
        for (Eigen::Index column = 0; column < row; ++column) {
            bartlett(row, column) = random.normal();
        }
        bartlett(row, row) = std::sqrt(2 * random.gamma((freedom - static_cast<double>(d - 1 - row)) / 2));
    }
    bartlett.triangularView<Eigen::Lower>().solveInPlace<Eigen::OnTheRight>(root);
    completeFromRoot(normal);
}

Normal normalOf(const std::vector<double>& mean, const std::vector<double>& covariance) {
    Normal normal{.mean = mean, .root = covariance};
    resize(normal, mean.size());
    factorize(square(normal.root.data(), mean.size()));
    completeFromRoot(normal);
    return normal;
}

} // namespace

Normal Normal::completed() const {
    Normal normal = *this;
    resize(normal, dimension());
    completeFromRoot(normal);
    return normal;
}

double Normal::logDensityOfFirst(std::size_t count, const double* point, double* z) const {
    double logDensity = 0;
    double scale = 1;
    for (std::size_t j = 0; j < count; ++j) {
        const double* row = &whitening[j * dimension()];
        double sum = 0;
        for (std::size_t l = 0; l <= j; ++l) {
            sum += row[l] * (point[l] - mean[l]);
        }
        z[j] = sum;
        scale *= row[j];
        logDensity -= sum * sum / 2;
        if (j % 16 == 15 || j + 1 == count) {
            logDensity += std::log(std::exchange(scale, 1));
        }
    }
    return logDensity;
}

double Normal::densityOf(std::size_t coordinate, double value) const {
    const double* row = &root[coordinate * dimension()];
    const double perSpread = 1 / std::sqrt(std::inner_product(row, row + coordinate + 1, row, 0.0));
    return normalDensity((value - mean[coordinate]) * perSpread) * perSpread;
}

void Normal::colour(std::size_t first, const double* z, double* point) const {
    const std::size_t d = dimension();
    std::size_t j = first;
    // Two rows at a time halve the loops, whose lengths the processor cannot guess.
    for (; j + 1 < d; j += 2) {
        double upper = mean[j];
        double lower = mean[j + 1];
        for (std::size_t l = 0; l <= j + 1; ++l) {
            upper += root[j * d + l] * z[l];
            lower += root[(j + 1) * d + l] * z[l];
        }
        point[j] = upper;
        point[j + 1] = lower;
    }
    if (j < d) {
        point[j] = std::inner_product(z, z + d, &root[j * d], mean[j]);
    }
}

MixturePrior MixturePrior::estimate(std::span<const double> points, std::vector<double> sizeDirection,
                                    int components) {
    const auto d = std::ssize(sizeDirection);
    // Sums over the points where both coordinates of a pair are known: of 1, x, x^2 and x y.
    Matrix count = Matrix::Zero(d, d);
    Matrix sum = count;
    Matrix squares = count;
    Matrix products = count;
    for (std::size_t at = 0; at < points.size(); at += d) {
        const double* point = &points[at];
        for (Eigen::Index j = 0; j < d; ++j) {
            for (Eigen::Index l = 0; l < d && !std::isnan(point[j]); ++l) {
                if (!std::isnan(point[l])) {
                    count(j, l) += 1;
                    sum(j, l) += point[j];
                    squares(j, l) += point[j] * point[j];
                    products(j, l) += point[j] * point[l];
                }
            }
        }
    }
    const auto scatter = [&](Eigen::Index j, Eigen::Index l) {
        return std::max(squares(j, l) - sum(j, l) * sum(j, l) / std::max(count(j, l), 1.0), 0.0);
    };
    MixturePrior prior{
        .mean = std::vector<double>(d), .sizeDirection = std::move(sizeDirection), .components = components};
    Eigen::VectorXd spread(d);
    Matrix correlation = Matrix::Identity(d, d);
    for (Eigen::Index j = 0; j < d; ++j) {
        // One made-up record of variance 1, and two in which sizes correlate at 0.8, steady a small cell.
        prior.mean[j] = count(j, j) > 0 ? sum(j, j) / count(j, j) : 3 * prior.sizeDirection[j];
        // Probits and kept columns are standard normal by construction.
        spread(j) =
            prior.sizeDirection[j] == 0 ? 1 : std::sqrt((scatter(j, j) + 1) / std::max(count(j, j), 1.0));
        for (Eigen::Index l = 0; l < j; ++l) {
            const double n = count(j, l);
            const double cross = products(j, l) - sum(j, l) * sum(l, j) / std::max(n, 1.0);
            const double seen = cross / std::sqrt(std::max(scatter(j, l) * scatter(l, j), 1e-9));
            correlation(j, l) = correlation(l, j) =
                (n * seen + 2 * 0.8 * prior.sizeDirection[j] * prior.sizeDirection[l]) / (n + 2);
        }
    }
    prior.covariance.resize(d * d);
    if (d > 0) {
        // Correlations from different sets of records need not fit together; the worst misfit shows their
        // noise.
        const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(correlation);
        const double least = std::max(1e-3, -solver.eigenvalues().minCoeff());
        const Matrix root = spread.asDiagonal() * solver.eigenvectors() *
                            solver.eigenvalues().cwiseMax(least).cwiseSqrt().asDiagonal();
        square(prior.covariance.data(), d).noalias() = root * root.transpose();
    }
    return prior;
}

Mixture::Mixture(MixturePrior prior, std::size_t groups)
    : m_prior(std::move(prior)), m_groups(groups), m_normals(m_prior.components + 1), m_totals(capacity()),
      m_overallWeights(capacity()), m_weights(groups * capacity()), m_scratch(dimension()) {
    const std::size_t d = dimension();
    std::vector<double> broad = m_prior.covariance;
    for (std::size_t index = 0; index < d * d; ++index) {
        broad[index] = 2 * broad[index] + backgroundSpread * backgroundSpread *
                                              m_prior.sizeDirection[index / d] *
                                              m_prior.sizeDirection[index % d];
    }
    m_normals[background] = normalOf(m_prior.mean, broad);
    m_spare = m_normals[1] = normalOf(m_prior.mean, m_prior.covariance);

    // A component is expected to have half the covariance of the whole.
    const double expectedScale = (freedom() - static_cast<double>(d) - 1) / 2;
    for (std::size_t index = 0; index < d * d; ++index) {
        m_sharedScale.push_back(expectedScale * m_prior.covariance[index]);
        m_hyperInverseScale.push_back(static_cast<double>(d + 1) / expectedScale * m_spare.precision[index]);
    }
    for (std::size_t group = 0; group < groups; ++group) {
        m_weights[group * capacity() + background] = 0.001;
        m_weights[group * capacity() + 1] = 0.999;
    }
    m_live = {background, 1};
    pack();
}

double Mixture::freedom() const {
    return static_cast<double>(dimension()) + 1 + extraFreedom;
}

std::size_t Mixture::occupied() const {
    return std::count_if(m_totals.begin() + 1, m_totals.end(), [](double total) { return total > 0; });
}

void Mixture::drawNormal(const Moments* moments, std::size_t label, Random& random, Normal& normal) {
    const std::size_t d = dimension();
    const double n = moments != nullptr ? moments->weight(label) : 0;
    resize(normal, d);
    for (std::size_t j = 0; j < d; ++j) {
        // Less the prior's mean, for now.
        normal.mean[j] = n > 0 ? moments->sum(label, j) / (meanPull + n) : 0;
        for (std::size_t l = 0; l <= j; ++l) {
            const double products = n > 0 ? moments->product(label, j, l) : 0;
            normal.root[j * d + l] =
                m_sharedScale[j * d + l] + products - (meanPull + n) * normal.mean[j] * normal.mean[l];
        }
        normal.root[j * d + j] += leastVariance * (freedom() + n);
    }
    drawCovariance(normal, freedom() + n, random);
    std::ranges::generate(m_scratch, [&] { return random.normal() / std::sqrt(meanPull + n); });
    for (std::size_t j = 0; j < d; ++j) {
        normal.mean[j] +=
            std::inner_product(m_scratch.data(), m_scratch.data() + j + 1, &normal.root[j * d], centre()[j]);
    }
}

// Given the occupied components, with the empty ones integrated out, the scale is Wishart.
void Mixture::drawSharedScale(Random& random) {
    m_spare.root = m_hyperInverseScale;
    double degrees = static_cast<double>(dimension()) + 1;
    for (std::size_t label = 1; label < capacity(); ++label) {
        if (m_totals[label] > 0) {
            std::ranges::transform(m_spare.root, m_normals[label].precision, m_spare.root.begin(),
                                   std::plus());
            degrees += freedom();
        }
    }
    drawCovariance(m_spare, degrees, random);
    m_sharedScale = m_spare.precision;
}

void Mixture::drawWeights(const MixtureTally& tally, Random& random) {
    for (std::size_t label = 0; label < capacity(); ++label) {
        m_overallWeights[label] =
            m_totals[label] + (label == background ? backgroundShape : concentration / m_prior.components);
    }
    random.dirichlet(m_overallWeights);
    const double records = std::max(std::accumulate(m_totals.begin(), m_totals.end(), 0.0), 1.0);
    m_live.clear();
    for (std::size_t label = 0; label < capacity(); ++label) {
        if (label == background || m_totals[label] > 0 ||
            m_overallWeights[label] * records > negligibleRecords) {
            m_live.push_back(static_cast<std::uint16_t>(label));
        } else {
            m_overallWeights[label] = 0;
        }
    }
    if (m_groups == 1) {
        m_weights = m_overallWeights;
        return;
    }
    for (std::size_t group = 0; group < m_groups; ++group) {
        const std::span weights(&m_weights[group * capacity()], capacity());
        for (std::size_t label = 0; label < capacity(); ++label) {
            weights[label] = groupPull * m_overallWeights[label] + tally.counts[group * capacity() + label];
        }
        random.dirichlet(weights);
        // So small a shape gives a weight of nearly zero, which would leave the group no room for a giant.
        weights[background] = std::max(weights[background], m_overallWeights[background]);
    }
}

void Mixture::update(const MixtureTally& tally, Random& random) {
    std::ranges::fill(m_totals, 0);
    for (std::size_t index = 0; index < tally.counts.size(); ++index) {
        m_totals[index % capacity()] += tally.counts[index];
    }
    for (std::size_t label = 1; label < capacity(); ++label) {
        if (m_totals[label] > 0) {
            drawNormal(&tally.moments, label, random, m_normals[label]);
        }
    }
    drawSharedScale(random);
    drawWeights(tally, random);
    for (const std::uint16_t label : live()) {
        if (label != background && m_totals[label] == 0) {
            drawNormal(nullptr, label, random, m_normals[label]);
        }
    }
    pack();
}

void Mixture::pack() {
    m_liveWeights.clear();
    for (std::size_t group = 0; group < m_groups; ++group) {
        const double* weights = &m_weights[group * capacity()];
        const double total = std::accumulate(weights, weights + capacity(), 0.0);
        for (const std::uint16_t label : live()) {
            m_liveWeights.push_back(std::max(weights[label] / total, 1e-30));
        }
    }
    packFirst(dimension(), m_packed);
}

void Mixture::packFirst(std::size_t count, Packed& packed) const {
    auto& [coordinates, labels, rows] = packed.normals;
    coordinates = count;
    labels = live();
    rows.clear();
    packed.logScales.resize(m_liveWeights.size());
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const Normal& normal = m_normals[labels[index]];
        double logScale = 0;
        for (std::size_t j = 0; j < count; ++j) {
            const double* row = &normal.whitening[j * dimension()];
            double shift = 0;
            for (std::size_t l = 0; l <= j; ++l) {
                shift -= row[l] * (normal.mean[l] - centre()[l]);
            }
            rows.push_back(static_cast<float>(shift));
            rows.insert(rows.end(), row, row + j + 1);
            logScale += std::log(row[j]);
        }
        for (std::size_t at = index; at < m_liveWeights.size(); at += labels.size()) {
            packed.logScales[at] = static_cast<float>(std::log(m_liveWeights[at]) + logScale);
        }
    }
}

} // namespace semblance::edit_synthesis
