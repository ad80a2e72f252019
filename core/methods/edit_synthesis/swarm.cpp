#include "core/methods/edit_synthesis/swarm.h"

namespace semblance::edit_synthesis {

Swarm::Swarm(const Space& space)
    : m_space(&space), m_particles{.halves = {Conditionals(space.dimension), Conditionals(space.dimension)}},
      m_scratch(space.dimension), m_values(space.axes.size()) {}

/// Of the coordinates outside the block.
double Swarm::logDensityOfRest(const Normal& normal, const Conditionals& conditionals, const double* point) {
    double logDensity = normal.logDensityOfFirst(m_space->dimension, point, m_scratch.data());
    double scale = 1;
    for (std::size_t position = 0; position < m_coordinates.size(); ++position) {
        m_scratch[position] = point[m_coordinates[position]];
        const double z = (m_scratch[position] - conditionals.mean(position, m_scratch.data())) *
                         conditionals.perSpread(position);
        logDensity += z * z / 2;
        scale *= conditionals.perSpread(position);
    }
    return logDensity - std::log(scale);
}

double Swarm::likelihoodOf(const Setting& setting, std::span<const int> block, const double* values) const {
    double product = 1;
    for (const int item : block) {
        product *= setting.likelihoodOf(item, values[item], m_space->axes[item].unit);
    }
    for (const Region::Derivation& total : setting.region->derivations()) {
        product *= setting.likelihoodOf(total, values);
    }
    return product;
}

Swarm::Outcome Swarm::move(const Setting& setting, std::span<const int> block, const Normal& own,
                           const Normal& other, RecordView current, Random& random) {
    m_coordinates.clear();
    for (const int item : block) {
        m_coordinates.push_back(m_space->axes[item].magnitude);
    }
    auto& [first, second] = m_particles.halves;
    first.assign(own, m_coordinates, current.point);
    if (&other == &own) {
        second = first;
    } else {
        second.assign(other, m_coordinates, current.point);
    }
    growParticles(*m_space, setting, block, current, random, m_particles);

    const std::span<double> weights = m_particles.weight;
    if (&other != &own && block.size() < m_space->dimension) {
        const double logOdds =
            logDensityOfRest(other, second, current.point) - logDensityOfRest(own, first, current.point);
        const double shrink = std::exp(-std::abs(logOdds));
        for (double& weight : weights.subspan(logOdds > 0 ? 0 : particles / 2, particles / 2)) {
            weight *= shrink;
        }
    }
    const std::optional<Random::Other> choice =
        weights[0] > 0 ? random.chooseOther(weights, 0) : std::nullopt;
    if (!choice) {
        return Outcome::Stays;
    }
    const std::size_t chosen = choice->index;

    std::copy_n(current.values, m_values.size(), m_values.begin());
    for (const int item : block) {
        const double value = m_particles.values[item][chosen];
        m_values[item] = value == setting.reported[item] ? value : m_space->axes[item].unit.round(value);
    }
    setting.region->derive(m_values.data(), setting.reported);
    const double odds = choice->odds *
                        (likelihoodOf(setting, block, m_values.data()) / m_particles.likelihood[chosen]) /
                        (likelihoodOf(setting, block, current.values) / m_particles.likelihood[0]);
    if (!(random.uniform() < odds && setting.admits(m_values, current.values))) {
        return Outcome::Stays;
    }
    std::ranges::copy(m_values, current.values);
    for (std::size_t position = 0; position < block.size(); ++position) {
        current.point[m_coordinates[position]] = m_particles.coordinates[position][chosen];
    }
    return chosen < particles / 2 ? Outcome::InOwn : Outcome::InOther;
}

} // namespace semblance::edit_synthesis
