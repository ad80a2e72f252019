#include "core/methods/edit_synthesis/drawer.h"

#include "core/edits/nearest_passing.h"
#include "core/methods/edit_synthesis/regrowth.h"
#include "core/stats/normal.h"

#include <numeric>

namespace semblance::edit_synthesis {

Drawer::Drawer(const Model& model)
    : m_model(&model), m_whitened(model.space.dimension), m_ranges(model.space.dimension),
      m_point(model.space.dimension), m_values(model.pool.items()) {}

void Drawer::aimAt(std::size_t record, std::span<const Normal* const> normals,
                   std::span<const double> weights) {
    const Pool& pool = m_model->pool;
    if (m_region != &pool.regionOf(record)) {
        m_region = &pool.regionOf(record);
        std::ranges::fill(m_values, gap);
    }
    m_logYear = pool.records[record].logYear;
    m_normals = normals;
    m_weights = weights;
    const std::size_t kept = pool.keptColumns;
    if (kept == 0) {
        return;
    }
    std::copy_n(&pool.kept[record * kept], kept, m_point.begin());
    m_weightsGivenKept.clear();
    for (std::size_t index = 0; index < normals.size(); ++index) {
        m_weightsGivenKept.push_back(std::log(weights[index]) + normals[index]->logDensityOfFirst(
                                                                    kept, m_point.data(), m_whitened.data()));
    }
    const double top = std::ranges::max(m_weightsGivenKept);
    double total = 0;
    std::ranges::for_each(m_weightsGivenKept,
                          [&](double& weight) { total += weight = std::exp(weight - top); });
    std::ranges::for_each(m_weightsGivenKept, [&](double& weight) { weight /= total; });
    m_weights = m_weightsGivenKept;
}

const Normal& Drawer::pickComponent(Random& random) {
    m_component = random.choose(m_weights, 1);
    const Normal& normal = *m_normals[m_component];
    normal.logDensityOfFirst(m_model->space.kept, m_point.data(), m_whitened.data());
    return normal;
}

bool Drawer::draw(Random& random) {
    const Space& space = m_model->space;
    const Normal& normal = pickComponent(random);
    std::ranges::generate(std::span(m_whitened).subspan(space.kept), [&] { return m_supply.next(random); });
    normal.colour(space.kept, m_whitened.data(), m_point.data());
    if (!space.decode(m_point.data(), *m_region, m_logYear, random, m_values.data())) {
        return false;
    }
    m_region->derive(m_values.data());
    return m_region->passes(m_values);
}

double Drawer::drawWithSigns(std::span<const Sign> signs, Random& random) {
    const Space& space = m_model->space;
    const Normal& normal = pickComponent(random);
    double weight = 1;
    const std::size_t d = space.dimension;
    std::ranges::fill(m_ranges, Interval());
    for (const int item : m_region->freeItems()) {
        if (const Axis& axis = space.axes[item]; axis.sign >= 0 && !axis.isRare(signs[item])) {
            m_ranges[axis.sign] = axis.probitRange[signs[item]];
        }
    }
    for (std::size_t j = space.kept; j < d; ++j) {
        const double* row = &normal.root[j * d];
        const double centre = std::inner_product(row, row + j, m_whitened.data(), normal.mean[j]);
        const double low = (m_ranges[j].low - centre) / row[j];
        const double high = (m_ranges[j].high - centre) / row[j];
        const bool isOpen = std::isinf(low) && std::isinf(high);
        weight *= isOpen ? 1 : normalMass(low, high);
        m_whitened[j] = isOpen ? random.normal() : random.normalBetween(low, high);
        m_point[j] = centre + row[j] * m_whitened[j];
    }
    for (const int item : m_region->freeItems()) {
        if (!space.axes[item].decode(m_point.data(), signs[item], m_logYear, m_values[item])) {
            return 0;
        }
    }
    m_region->derive(m_values.data());
    return std::ranges::equal(m_values, signs, {}, signOf) && m_region->passes(m_values) ? weight : 0;
}

bool Drawer::moveInside(Random& random) {
    const Space& space = m_model->space;
    const std::vector<Unit>& units = m_model->pool.units;
    std::vector<double> target(m_values.size());
    std::vector<double> cost(m_values.size());
    for (std::size_t item = 0; item < target.size(); ++item) {
        target[item] = isGap(m_values[item]) ? 0 : m_values[item];
        cost[item] = 1 / (std::abs(target[item]) + units[item].size());
    }
    const std::optional<std::vector<double>> nearest =
        nearestPassing(m_region->system(), units, target, cost);
    if (!nearest) {
        return false;
    }
    m_region->take(*nearest, m_values.data());
    space.encodeMagnitudes(m_values, m_logYear, m_point.data());

    // That record lies on the edge of the region. Gibbs steps, with nothing reported, spread it inside.
    constexpr int rounds = 30;
    const Report nothing{.values = Report::Values(std::ssize(m_values), gap),
                         .locked = Report::Flags(std::ssize(m_values), 0)};
    const Setting setting{m_region, nullptr, &nothing, nothing.values.data(), m_logYear};
    const Normal normal = m_normals[m_component]->completed();
    Regrowth regrowth(space);
    for (int round = 0; round < rounds; ++round) {
        for (const int& item : m_region->freeItems()) {
            regrowth.condition(normal, *m_region, {&item, 1}, m_point.data(), false);
            const RecordView result = regrowth.result();
            if (regrowth.grow(setting, {m_values.data(), m_point.data()}, Regrowth::Mode::Gibbs, random) >
                    -infinity &&
                m_region->passes({result.values, m_values.size()})) {
                std::copy_n(result.values, m_values.size(), m_values.begin());
                std::copy_n(result.point, space.dimension, m_point.begin());
            }
        }
    }
    return true;
}

} // namespace semblance::edit_synthesis
