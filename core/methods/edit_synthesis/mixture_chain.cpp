#include "core/methods/edit_synthesis/mixture_chain.h"

#include "core/base/parallel.h"
#include "core/methods/edit_synthesis/options.h"

#include <numeric>

namespace semblance::edit_synthesis {
namespace {

/// Steps that are cheap to leave out and slow to matter take a turn only in every so many sweeps.
constexpr std::size_t gridPeriod = 4;
constexpr std::size_t densityPeriod = 4;
/// Few rejected draws bear little on the mixture, and are renewed less often: half as often from this many to
/// a record, and again with each halving.
constexpr double fewRejections = 0.1;
constexpr std::size_t longestRedrawPeriod = 8;

std::size_t shardCount(std::size_t records) {
    constexpr std::size_t smallest = 250;
    constexpr std::size_t largest = 4096; // which stay in a core's cache during their sweep
    return std::max(std::bit_floor(std::clamp<std::size_t>(records / smallest, 1, 8)), records / largest);
}

} // namespace

MixtureChain::MixtureChain(const Model& model, std::uint64_t seed, int cap, const Task& task)
    : m_model(&model), m_cap(cap), m_random(seed), m_mixture(model.prior, model.pool.groups),
      m_points(m_mixture.centre(), model.pool.size()), m_latents(model, m_mixture.centre()),
      m_labels(model.pool.size(), 1) {
    const std::size_t count = shardCount(m_labels.size());
    const std::size_t tiles = (m_labels.size() + Points::inTile - 1) / Points::inTile;
    const auto startOf = [&](std::size_t shard) {
        return std::min(shard * tiles / count * Points::inTile, m_labels.size());
    };
    for (std::size_t index = 0; index < count; ++index) {
        task.throwIfCancelled();
        addShard({startOf(index), startOf(index + 1)}, Random(seed, {index}));
    }
    prepareForMixture();
    parallelFor(count, [&](std::size_t index) { place(m_shards[index], task); });
    splitBySize(task);
    parallelFor(count, [&](std::size_t index) {
        task.throwIfCancelled();
        tally(m_shards[index]);
    });
    updateMixture();
}

void MixtureChain::addShard(Stretch records, Random random) {
    const Pool& pool = m_model->pool;
    std::vector<std::pair<std::uint32_t, Stretch>> groups;
    for (std::size_t record = records.first; record < records.last; ++record) {
        if (groups.empty() || groups.back().first != pool.records[record].group) {
            groups.emplace_back(pool.records[record].group, Stretch{.first = record});
        }
        groups.back().second.last = record + 1;
    }
    m_shards.push_back({.records = records,
                        .groups = std::move(groups),
                        .random = random,
                        .drawer = Drawer(*m_model),
                        .tally = {Moments(m_mixture.dimension(), m_mixture.capacity()),
                                  std::vector<double>(m_mixture.capacity() * pool.groups)},
                        .rejected = std::vector(slices, Rejected{Points(m_mixture.centre())})});
}

void MixtureChain::place(Shard& shard, const Task& task) {
    task.throwIfCancelled();
    const auto& [pool, space, prior] = *m_model;
    std::vector<double> point(space.dimension);
    for (std::size_t record = shard.records.first; record < shard.records.last; ++record) {
        space.encode(pool, record, point.data());
        std::ranges::transform(point, prior.mean, point.begin(),
                               [](double known, double mean) { return isGap(known) ? mean : known; });
        m_points.write(record, point.data());
        m_latents.bound(record, pool.valuesOf(record).data());
    }
    for (int round = 0; round < 3; ++round) {
        m_latents.draw(m_points, shard.records, m_labels.data(), Latents::Extent::All, shard.random);
    }
    assign(shard);
}

/// Components die far more easily than they are born, so the chain starts with plenty: each group's
/// records by size.
void MixtureChain::splitBySize(const Task& task) {
    const Pool& pool = m_model->pool;
    const std::vector<double>& direction = m_model->prior.sizeDirection;
    constexpr double most = 12;
    const double share =
        std::max(static_cast<double>(pool.size()) / most, 4.0 * static_cast<double>(direction.size() + 1));
    std::vector<std::vector<std::pair<double, std::size_t>>> groups(pool.groups);
    std::vector<double> point(direction.size());
    for (std::size_t record = 0; record < pool.size(); ++record) {
        if (m_labels[record] != Mixture::background) {
            m_points.read(record, point.data());
            groups[pool.records[record].group].emplace_back(
                std::inner_product(direction.begin(), direction.end(), point.begin(), 0.0), record);
        }
    }
    std::size_t used = 0;
    for (auto& group : groups) {
        task.throwIfCancelled();
        std::ranges::sort(group);
        task.throwIfCancelled();
        const std::size_t parts =
            std::max<std::size_t>(1, static_cast<std::size_t>(static_cast<double>(group.size()) / share));
        for (std::size_t rank = 0; rank < group.size(); ++rank) {
            m_labels[group[rank].second] = static_cast<std::uint16_t>(
                1 + (used + rank * parts / group.size()) % m_model->prior.components);
        }
        used += group.size() >= leastCompanies ? parts : 0;
    }
}

void MixtureChain::assign(Shard& shard) {
    double joint = 0;
    double marginal = 0;
    const bool takesMarginal = usesMarginal() && m_sweeps % densityPeriod == 0;
    for (const auto& [group, records] : shard.groups) {
        if (takesMarginal) {
            marginal += sumOfLogDensities(m_points, records, m_marginal.termsOf(group), shard.scratch);
        }
        joint += drawLabels(m_points, records, m_mixture.packed().termsOf(group), shard.random,
                            m_labels.data(), shard.scratch);
    }
    shard.logDensity = takesMarginal ? marginal : usesMarginal() ? shard.logDensity : joint;
}

void MixtureChain::moveRecord(std::size_t record, RecordView to, std::uint16_t label) {
    m_points.write(record, to.point);
    m_latents.bound(record, to.values);
    m_labels[record] = label;
}

void MixtureChain::redrawRejected(Shard& shard, std::size_t slice) {
    const Pool& pool = m_model->pool;
    Rejected& rejected = shard.rejected[slice];
    rejected.points.clear();
    rejected.labels.clear();
    rejected.weights.clear();
    rejected.groups.clear();
    for (std::size_t record = shard.records.first + slice; record < shard.records.last; record += slices) {
        const std::uint32_t group = pool.records[record].group;
        shard.drawer.aimAt(record, m_liveNormals, m_mixture.weights(group));
        int count = 0;
        for (; count < m_cap && !shard.drawer.draw(shard.random); ++count) {
            rejected.points.append(shard.drawer.point().data());
            rejected.labels.push_back(m_mixture.live()[shard.drawer.component()]);
            rejected.weights.push_back(pool.weights[record]);
            rejected.groups.push_back(group);
        }
        ++shard.rejections.refreshes;
        shard.rejections.rejected += count;
        shard.rejections.capped += count == m_cap ? 1 : 0;
    }
}

void MixtureChain::tally(Shard& shard) {
    const std::vector<double>& weights = m_model->pool.weights;
    auto& [moments, counts] = shard.tally;
    const std::size_t capacity = m_mixture.capacity();
    std::ranges::fill(counts, 0);
    std::ranges::for_each(m_mixture.live(), [&](std::size_t label) { moments.clear(label); });
    moments.add(m_points, shard.records, m_labels.data(), weights.data());
    for (const auto& [group, records] : shard.groups) {
        for (std::size_t record = records.first; record < records.last; ++record) {
            counts[group * capacity + m_labels[record]] += weights[record];
        }
    }
    for (const Rejected& rejected : shard.rejected) {
        moments.add(rejected.points, {0, rejected.labels.size()}, rejected.labels.data(),
                    rejected.weights.data());
        for (std::size_t index = 0; index < rejected.labels.size(); ++index) {
            counts[rejected.groups[index] * capacity + rejected.labels[index]] += rejected.weights[index];
        }
    }
}

void MixtureChain::updateMixture() {
    MixtureTally& sum = m_shards.front().tally;
    for (const Shard& shard : std::span(m_shards).subspan(1)) {
        std::ranges::transform(sum.counts, shard.tally.counts, sum.counts.begin(), std::plus());
        for (std::size_t label = 0; label < m_mixture.capacity(); ++label) {
            if (m_sweeps == 0 || std::ranges::binary_search(m_mixture.live(), label)) {
                sum.moments.add(label, shard.tally.moments);
            }
        }
    }
    m_mixture.update(sum, m_random);
    prepareForMixture();
}

void MixtureChain::prepareForMixture() {
    m_latents.prepare(m_mixture);
    if (usesMarginal() && m_sweeps % densityPeriod == 0) {
        m_mixture.packFirst(m_model->space.observed, m_marginal);
    }
}

void MixtureChain::sweep(const Task& task, const Mover& mover) {
    m_liveNormals.clear();
    for (const std::uint16_t label : m_mixture.live()) {
        m_liveNormals.push_back(&m_mixture.normal(label));
    }
    const auto sweepShard = [&](std::size_t index) {
        task.throwIfCancelled();
        Shard& shard = m_shards[index];
        assign(shard);
        m_latents.draw(m_points, shard.records, m_labels.data(),
                       m_sweeps % gridPeriod == 1 ? Latents::Extent::All : Latents::Extent::Usual,
                       shard.random);
        if (mover) {
            mover(index, shard.random);
        }
        if (m_sweeps % m_redrawPeriod == 0) {
            redrawRejected(shard, m_sweeps / m_redrawPeriod % slices);
        }
        tally(shard);
    };
    parallelFor(m_shards.size(), std::cref(sweepShard));
    ++m_sweeps;
    updateMixture();
}

void MixtureChain::scale(std::span<const double> factors, std::uint64_t seed) {
    const std::vector<double>& direction = m_model->prior.sizeDirection;
    for (std::size_t record = 0; record < factors.size(); ++record) {
        for (std::size_t j = 0; j < direction.size() && factors[record] != 1; ++j) {
            const double by = direction[j] * std::log(factors[record]);
            m_points.shift(record, j, by);
            m_latents.shift(record, j, by);
        }
    }
    m_random = Random(seed);
    for (std::size_t index = 0; index < m_shards.size(); ++index) {
        m_shards[index].random = Random(seed, {index});
    }
}

void MixtureChain::startCounting() {
    std::ranges::for_each(m_shards, [](Shard& shard) { shard.rejections = {}; });
}

MixtureChain::Rejections MixtureChain::rejections() const {
    Rejections sum;
    for (const Shard& shard : m_shards) {
        sum.refreshes += shard.rejections.refreshes;
        sum.rejected += shard.rejections.rejected;
        sum.capped += shard.rejections.capped;
    }
    return sum;
}

void MixtureChain::adaptToRejections() {
    const Rejections seen = rejections();
    m_redrawPeriod = 1;
    while (m_redrawPeriod < longestRedrawPeriod &&
           seen.rejected * static_cast<double>(m_redrawPeriod) < fewRejections * seen.refreshes) {
        m_redrawPeriod *= 2;
    }
}

double MixtureChain::logDensity() const {
    double sum = 0;
    std::size_t rejected = 0;
    for (const Shard& shard : m_shards) {
        sum += shard.logDensity;
        std::ranges::for_each(shard.rejected,
                              [&](const Rejected& slice) { rejected += slice.labels.size(); });
    }
    const auto records = static_cast<double>(m_labels.size());
    return sum / records + std::log1p(static_cast<double>(rejected) / records);
}

} // namespace semblance::edit_synthesis
