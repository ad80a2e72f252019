#include "core/methods/copula/copula.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/methods/copula/coding.h"
#include "core/methods/mixed/settings.h"
#include "core/methods/mixed/synthesizer.h"

#include <Eigen/Cholesky>

namespace semblance::copula {
namespace {

using Eigen::Index;

constexpr std::size_t mostIndicators = 100;

/// The latents are mean + L e with independent normal e. Since L is triangular, the e of the kept columns
/// follow from their values, and each item can be drawn given those before it.
class Model : public mixed::Synthesizer {
public:
    Model(const mixed::FitContext& context, Encoding encoding) : m_stratum(context.stratum), m_starts{0} {
        for (const mixed::Variable& variable : m_stratum.variables) {
            const bool tooMany = variable.stateCount() > mostIndicators;
            if (encoding == Encoding::OneHot && tooMany) {
                context.notes.append(
                    Tr::tr("\"%1\" has more than %2 categories, too many for indicators. It is "
                           "coded by frequency.")
                        .arg(variable.name())
                        .arg(mostIndicators));
            }
            m_codings.emplace_back(variable, m_stratum.weights, encoding == Encoding::OneHot && !tooMany);
            m_starts.push_back(m_starts.back() + Index(m_codings.back().size()));
        }
        estimate(context.task);
        context.advance(0.5);
        calibrate(context);
        context.advance(0.5);
    }

    std::unique_ptr<mixed::Drawer> start(std::span<const Row>, Random&, const Task&) const override {
        return std::make_unique<Drawer>(*this);
    }

private:
    class Drawer : public mixed::Drawer {
    public:
        explicit Drawer(const Model& model)
            : m_model(model), m_noise(model.m_mean.size()), m_latents(model.m_mean.size()) {}

        void begin(std::size_t, std::uint32_t) override {}

        std::span<const double> drawLatents(std::size_t variable, Random& random) {
            for (Index at = m_model.m_starts[variable]; at < m_model.m_starts[variable + 1]; ++at) {
                m_noise[at] = random.normal();
                m_latents[at] = expected(at) + m_model.m_lower(at, at) * m_noise[at];
            }
            return m_model.partOf(variable, m_latents.data());
        }

        double draw(std::size_t variable, Random& random) override {
            return m_model.m_codings[variable].decode(drawLatents(variable, random));
        }

        void take(std::size_t variable, double value) override {
            if (variable >= m_model.m_stratum.conditions) {
                return;
            }
            m_model.m_codings[variable].encode(value, m_model.partOf(variable, m_latents.data()));
            for (Index at = m_model.m_starts[variable]; at < m_model.m_starts[variable + 1]; ++at) {
                m_noise[at] = (m_latents[at] - expected(at)) / m_model.m_lower(at, at);
            }
        }

    private:
        double expected(Index at) const {
            return m_model.m_mean[at] + m_model.m_lower.row(at).head(at).dot(m_noise.head(at));
        }

        const Model& m_model;
        Eigen::VectorXd m_noise;
        Eigen::VectorXd m_latents;
    };

    std::span<double> partOf(std::size_t variable, double* latents) const {
        return {latents + m_starts[variable], latents + m_starts[variable + 1]};
    }

    void estimate(const Task& task) {
        constexpr std::size_t blockSize = 256;
        const Index size = m_starts.back();
        const std::size_t records = m_stratum.rows.size();
        Eigen::MatrixXd products = Eigen::MatrixXd::Zero(size, size);
        m_mean = Eigen::VectorXd::Zero(size);
        for (std::size_t first = 0; first < records && size > 0; first += blockSize) {
            task.throwIfCancelled();
            Eigen::MatrixXd block(size, Index(std::min(blockSize, records - first)));
            for (Index at = 0; at < block.cols(); ++at) {
                for (std::size_t variable = 0; variable < m_codings.size(); ++variable) {
                    m_codings[variable].encode(m_stratum.variables[variable].valueAt(first + at),
                                               partOf(variable, block.col(at).data()));
                }
                const double share = m_stratum.weights[first + at] / double(records);
                m_mean += share * block.col(at);
                block.col(at) *= std::sqrt(share);
            }
            products.selfadjointView<Eigen::Lower>().rankUpdate(block);
        }
        products -= m_mean * m_mean.transpose();
        // The indicators of a column add up to one, and a small cell may have more latents than records.
        products.diagonal().array() += 1e-4 + std::pow(double(size) / double(records), 2);
        m_lower = products.llt().matrixL();
    }

    /// Kept columns are not normal, so neither are the latents that are drawn given them.
    void calibrate(const mixed::FitContext& context) {
        const auto records = double(m_stratum.rows.size());
        const double step = records / std::clamp(8 * records, 2'000.0, 40'000.0);
        Random random(context.seed);
        Drawer drawer(*this);
        std::vector<std::vector<double>> draws(m_codings.size());
        double reach = 0;
        for (std::size_t record = 0; record < m_stratum.rows.size(); ++record) {
            context.task.throwIfCancelled();
            for (reach += m_stratum.weights[record]; reach > 0; reach -= step) {
                for (std::size_t variable = 0; variable < m_stratum.conditions; ++variable) {
                    drawer.take(variable, m_stratum.variables[variable].valueAt(record));
                }
                for (std::size_t variable = m_stratum.conditions; variable < draws.size(); ++variable) {
                    std::ranges::copy(drawer.drawLatents(variable, random),
                                      std::back_inserter(draws[variable]));
                }
            }
        }
        parallelFor(draws.size() - m_stratum.conditions, [&](std::size_t item) {
            m_codings[m_stratum.conditions + item].calibrate(draws[m_stratum.conditions + item]);
        });
    }

    const mixed::Stratum& m_stratum;
    std::vector<Coding> m_codings;
    std::vector<Index> m_starts; ///< of each variable's latents
    Eigen::VectorXd m_mean;
    Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> m_lower;
};

} // namespace

MethodInfo Copula::info() const {
    const bool oneHot = m_encoding == Encoding::OneHot;
    return {.name = oneHot ? "copula-one-hot" : "copula-frequency",
            .title = oneHot ? Tr::tr("Copula, one-hot") : Tr::tr("Copula, frequency"),
            .purpose =
                oneHot ? Tr::tr("One multivariate normal model, with an indicator for each category. Keeps "
                                "broad relationships, also between categories, and no local detail.")
                       : Tr::tr("One multivariate normal model, with categories lined up by frequency. Suits "
                                "amounts; loses most relationships between categories."),
            .settings = mixed::withCommonSettings({}),
            .takesText = true,
            .keepsGaps = true};
}

Output Copula::run(const Problem& problem, std::uint64_t seed, const Task& task) const {
    return mixed::synthesize(
        problem,
        [this](const mixed::FitContext& context) { return std::make_unique<Model>(context, m_encoding); },
        seed, task);
}

} // namespace semblance::copula
