#include "core/methods/edit_synthesis/predictive.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/methods/edit_synthesis/options.h"

#include <numeric>

namespace semblance::edit_synthesis {
namespace {

/// A component in which no item's standard deviation reaches about 10% describes one unit, not a class.
constexpr double leastSpread = 0.1;
constexpr int mostTries = 300;
constexpr int mostMoves = 4;
constexpr int signedCandidates = 24;

bool isNarrow(const Normal& normal, const Space& space) {
    const std::size_t d = normal.dimension();
    return std::ranges::none_of(space.axes, [&](const Axis& axis) {
        const double* row = normal.root.data() + std::max(axis.magnitude, 0) * d;
        return axis.magnitude >= 0 && std::inner_product(row, row + d, row, 0.0) >= leastSpread * leastSpread;
    });
}

/// Up to `leastCompanies` of the companies in each component.
std::vector<std::vector<std::uint32_t>> companiesByLabel(const MixtureChain& chain) {
    std::vector<std::vector<std::uint32_t>> companies(chain.mixture().capacity());
    for (std::size_t record = 0; record < chain.labels().size(); ++record) {
        std::vector<std::uint32_t>& seen = companies[chain.labels()[record]];
        const std::uint32_t company = chain.model().pool.records[record].company;
        if (seen.size() < leastCompanies && !std::ranges::contains(seen, company)) {
            seen.push_back(company);
        }
    }
    return companies;
}

Normal overallNormal(const MixtureChain& chain, Random& random) {
    Mixture mixture = chain.mixture();
    Moments moments(mixture.dimension(), 1);
    const std::vector<std::uint16_t> together(chain.labels().size());
    moments.add(chain.points(), {0, together.size()}, together.data(), chain.model().pool.weights.data());
    Normal normal;
    mixture.drawNormal(&moments, 0, random, normal);
    return normal;
}

Predictive::Parameters safeParameters(const MixtureChain& chain, Random& random) {
    const Model& model = chain.model();
    const Mixture& mixture = chain.mixture();
    const std::vector<std::vector<std::uint32_t>> companies = companiesByLabel(chain);
    std::vector<Normal> normals{overallNormal(chain, random)};
    std::vector<std::size_t> heirs;
    for (const std::uint16_t label : mixture.live()) {
        const bool isSafe = label != Mixture::background && companies[label].size() >= leastCompanies &&
                            !isNarrow(mixture.normal(label), model.space);
        heirs.push_back(isSafe ? normals.size() : 0);
        if (isSafe) {
            normals.push_back(mixture.normal(label));
        }
    }
    // A census keeps thousands of these, so they hold only what a draw needs.
    for (Normal& normal : normals) {
        normal.precision = std::vector<double>();
        normal.whitening.resize(model.space.kept * normal.dimension());
        normal.whitening.shrink_to_fit();
    }
    std::vector<double> weights(model.pool.groups * normals.size());
    for (std::size_t group = 0; group < model.pool.groups; ++group) {
        for (std::size_t index = 0; index < heirs.size(); ++index) {
            weights[group * normals.size() + heirs[index]] += mixture.weights(group)[index];
        }
    }
    return {std::move(normals), std::move(weights)};
}

} // namespace

Predictive::Predictive(const MixtureChain& chain, Random& random)
    : Predictive(chain.model(), safeParameters(chain, random)) {}

Predictive::Predictive(const Model& model, Parameters parameters)
    : m_model(&model), m_parameters(std::move(parameters)) {
    for (const Normal& normal : m_parameters.normals) {
        m_pointers.push_back(&normal);
    }
}

void Predictive::aim(Drawer& drawer, std::size_t record) const {
    const std::size_t count = m_pointers.size();
    drawer.aimAt(record, m_pointers,
                 std::span(m_parameters.weights).subspan(m_model->pool.records[record].group * count, count));
}

// Sampling with importance resampling, which keeps one candidate at a time.
void Predictive::drawWithSigns(std::size_t record, std::span<const Sign> signs, Drawer& drawer,
                               Random& random, const std::function<bool(std::span<const double>)>& accept,
                               std::span<double> values) const {
    aim(drawer, record);
    double total = 0;
    for (int tries = 0, found = 0; tries < mostTries && found < signedCandidates; ++tries) {
        const double weight = drawer.drawWithSigns(signs, random);
        if (weight > 0 && accept(drawer.values())) {
            ++found;
            total += weight;
            if (random.uniform() * total < weight) {
                std::ranges::copy(drawer.values(), values.begin());
            }
        }
    }
}

void Predictive::draw(std::size_t record, Drawer& drawer, Random& random,
                      const std::function<bool(std::span<const double>)>& accept) const {
    aim(drawer, record);
    for (int tries = 0; tries < mostTries; ++tries) {
        if (drawer.draw(random) && accept(drawer.values())) {
            return;
        }
    }
    bool found = drawer.moveInside(random);
    for (int tries = 0; found && tries < mostMoves && !accept(drawer.values()); ++tries) {
        drawer.draw(random);
        found = drawer.moveInside(random);
    }
    if (!found) {
        throw Error(Tr::tr("%1: the edits leave so little room that no synthetic record could be found. "
                           "Widen them, or set finer units.")
                        .arg(m_model->pool.label));
    }
}

} // namespace semblance::edit_synthesis
