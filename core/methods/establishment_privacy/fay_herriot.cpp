#include "core/methods/establishment_privacy/fay_herriot.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace semblance::establishment_privacy {
namespace {

constexpr int burnIn = 400;
constexpr int draws = 400;
constexpr int thinning = 4;

/// Areas of 1, 2 to 3, 4 to 7, 8 to 15, and more establishments scatter differently about the model.
constexpr std::size_t sizeClasses = 5;

std::size_t sizeClass(const SmallArea& area) {
    return std::min<std::size_t>(std::bit_width(area.establishments), sizeClasses) - 1;
}

/// A variance, given a sum of squares, under an inverse gamma prior of shape 1 and scale 0.02.
double drawVariance(double squares, double count, Random& random) {
    return (0.02 + squares / 2) / random.gamma(1 + count / 2);
}

Eigen::MatrixXd designOf(const AreaModel& model) {
    Eigen::MatrixXd design(model.areas.size(), 3 + model.covariates.size());
    for (Eigen::Index area = 0; area < design.rows(); ++area) {
        const auto size = static_cast<double>(model.areas[area].establishments);
        design.row(area).head<3>() << 1, std::log(size), 1 / size;
        for (Eigen::Index covariate = 3; covariate < design.cols(); ++covariate) {
            design(area, covariate) = model.covariates[covariate - 3][area];
        }
    }
    for (Eigen::Index index = 1; index < design.cols(); ++index) {
        auto column = design.col(index);
        column.array() -= column.mean();
        column /= std::max(column.norm() / std::sqrt(static_cast<double>(design.rows())), 1e-9);
    }
    return design;
}

class Sampler {
public:
    Sampler(const AreaModel& model, Random& random)
        : m_model(model), m_random(random), m_design(designOf(model)), m_logs(m_design.rows()),
          m_means(Eigen::VectorXd::Zero(m_design.rows())), m_weights(Eigen::VectorXd::Ones(m_design.rows())),
          m_beta(Eigen::VectorXd::Zero(m_design.cols())), m_effectVariances(model.factors.size(), 0.25) {
        for (const SmallArea& area : model.areas) {
            const double start = std::max(area.direct, std::sqrt(area.variance.constant) / 2);
            m_logs[std::ssize(m_likelihoods)] = std::log(start + model.offset);
            m_likelihoods.push_back(likelihood(area, std::log(start + model.offset)));
            m_precisions.push_back(std::pow(start + model.offset, 2) / area.variance.at(start));
        }
        for (const AreaFactor& factor : model.factors) {
            m_effects.emplace_back(factor.neighbors.size());
        }
    }

    void sweep() {
        drawCoefficients();
        for (std::size_t factor = 0; factor < m_effects.size(); ++factor) {
            drawEffects(factor);
        }
        drawScatter();
        drawTotals();
    }

    double total(std::size_t area) const { return totalAt(m_logs[static_cast<Eigen::Index>(area)]); }

private:
    double totalAt(double logTotal) const { return std::max(0.0, std::exp(logTotal) - m_model.offset); }

    double likelihood(const SmallArea& area, double logTotal) const {
        const double total = totalAt(logTotal);
        const double variance = area.variance.at(total);
        return -((area.direct - total) * (area.direct - total) / variance + std::log(variance)) / 2;
    }

    void drawCoefficients() {
        m_means -= m_design * m_beta;
        const Eigen::MatrixXd weighted = m_weights.asDiagonal() * m_design;
        Eigen::MatrixXd precision = weighted.transpose().lazyProduct(m_design);
        precision.diagonal().array() += 1e-3;
        const Eigen::LLT<Eigen::MatrixXd> root(precision);
        Eigen::VectorXd normals(m_beta.size());
        std::ranges::generate(normals, [&] { return m_random.normal(); });
        m_beta = root.solve(weighted.transpose() * (m_logs - m_means)) + root.matrixU().solve(normals);
        m_means += m_design * m_beta;
    }

    /// The effects have precision (graph Laplacian + ridge) / variance: a conditional autoregression.
    void drawEffects(std::size_t index) {
        const AreaFactor& factor = m_model.factors[index];
        std::vector<double>& effects = m_effects[index];
        std::vector<double> weights(effects.size());
        std::vector<double> sums(effects.size());
        for (Eigen::Index area = 0; area < m_means.size(); ++area) {
            const std::uint32_t level = factor.levelOf[area];
            m_means[area] -= effects[level];
            weights[level] += m_weights[area];
            sums[level] += m_weights[area] * (m_logs[area] - m_means[area]);
        }
        const auto ridge = [&](std::size_t level) { return factor.neighbors[level].empty() ? 1 : 0.01; };
        const auto diagonal = [&](std::size_t level) {
            return ridge(level) + static_cast<double>(factor.neighbors[level].size());
        };
        const auto around = [&](std::size_t level) {
            return std::accumulate(factor.neighbors[level].begin(), factor.neighbors[level].end(), 0.0,
                                   [&](double sum, std::uint32_t other) { return sum + effects[other]; });
        };
        double& variance = m_effectVariances[index];
        for (std::size_t level = 0; level < effects.size(); ++level) {
            const double precision = weights[level] + diagonal(level) / variance;
            effects[level] = (sums[level] + around(level) / variance) / precision +
                             m_random.normal() / std::sqrt(precision);
        }
        double squares = 0;
        for (std::size_t level = 0; level < effects.size(); ++level) {
            squares += effects[level] * (diagonal(level) * effects[level] - around(level));
        }
        variance = drawVariance(squares, static_cast<double>(effects.size()), m_random);
        for (Eigen::Index area = 0; area < m_means.size(); ++area) {
            m_means[area] += effects[factor.levelOf[area]];
        }
    }

    void drawScatter() {
        std::array<double, sizeClasses> variances{};
        std::array<double, sizeClasses> counts{};
        for (Eigen::Index area = 0; area < m_means.size(); ++area) {
            variances.at(sizeClass(m_model.areas[area])) += std::pow(m_logs[area] - m_means[area], 2);
            ++counts.at(sizeClass(m_model.areas[area]));
        }
        for (std::size_t size = 0; size < sizeClasses; ++size) {
            variances.at(size) = drawVariance(variances.at(size), counts.at(size), m_random);
        }
        for (Eigen::Index area = 0; area < m_means.size(); ++area) {
            m_weights[area] = 1 / variances.at(sizeClass(m_model.areas[area]));
        }
    }

    /// One step of a random walk, of about twice the posterior's deviation.
    void drawTotals() {
        for (Eigen::Index area = 0; area < m_means.size(); ++area) {
            const double from = m_logs[area] - m_means[area];
            const double to = from + 2 * m_random.normal() / std::sqrt(m_weights[area] + m_precisions[area]);
            const double proposed = likelihood(m_model.areas[area], m_means[area] + to);
            if (proposed - m_likelihoods[area] + m_weights[area] * (from * from - to * to) / 2 >
                -m_random.exponential()) {
                m_logs[area] = m_means[area] + to;
                m_likelihoods[area] = proposed;
            }
        }
    }

    const AreaModel& m_model;
    Random& m_random;
    Eigen::MatrixXd m_design;
    Eigen::VectorXd m_logs;    ///< log(total + offset)
    Eigen::VectorXd m_means;   ///< what the model expects of them
    Eigen::VectorXd m_weights; ///< one over their variance about that
    Eigen::VectorXd m_beta;
    std::vector<double> m_likelihoods;
    std::vector<double> m_precisions; ///< roughly, of the direct estimates on the scale of the logs
    std::vector<std::vector<double>> m_effects;
    std::vector<double> m_effectVariances;
};

} // namespace

std::vector<AreaPosterior> fitFayHerriot(const AreaModel& model, Random random, const Task& task) {
    Sampler sampler(model, random);
    std::vector<std::array<float, draws>> kept(model.areas.size());
    for (int sweep = -burnIn; sweep < draws * thinning; ++sweep) {
        task.throwIfCancelled();
        sampler.sweep();
        for (std::size_t area = 0; sweep >= 0 && sweep % thinning == 0 && area < kept.size(); ++area) {
            kept[area].at(sweep / thinning) = static_cast<float>(sampler.total(area));
        }
    }
    std::vector<AreaPosterior> posteriors;
    for (std::array<float, draws>& totals : kept) {
        std::ranges::sort(totals);
        posteriors.push_back({std::accumulate(totals.begin(), totals.end(), 0.0) / draws,
                              totals[draws / 20 - 1], totals[draws - draws / 20]});
    }
    return posteriors;
}

} // namespace semblance::establishment_privacy
