#include "core/methods/edit_synthesis/chain.h"

#include "core/base/parallel.h"
#include "core/methods/edit_synthesis/options.h"

#include <numeric>

namespace semblance::edit_synthesis {
namespace {

/// Steps that are cheap to leave out and slow to matter take a turn only in every so many sweeps.
constexpr std::size_t gridPeriod = 4;
constexpr std::size_t censusPeriod = 4;
constexpr std::size_t densityPeriod = 4;
/// In each sweep, for a large record whose unit the chain has not made up its mind about.
constexpr int movesWhileWavering = 8;
/// With fewer rejected draws to a record, they bear so little on the mixture that half the renewals will do.
constexpr double fewRejections = 0.1;
/// With more, both sizes of a record belong in the files, and the diagnostics will point to it.
constexpr double mostDoubtOfSize = 0.2;
/// Fewer are no ground for any decision.
constexpr double leastCensuses = 10;

std::size_t shardCount(std::size_t records) {
    constexpr std::size_t smallest = 250;
    constexpr std::size_t largest = 8192;
    return std::max(std::bit_floor(std::clamp<std::size_t>(records / smallest, 1, 8)), records / largest);
}

} // namespace

Chain::Chain(const Model& model, std::uint64_t seed, int cap, const Task& task)
    : m_model(&model), m_cap(cap), m_stride(PointBlock::strideFor(model.space.dimension)), m_random(seed),
      m_mixture(model.prior, model.pool.groups), m_latents(model), m_errors(model.pool), m_pace(model.pool),
      m_labels(model.pool.size(), 1), m_settledShrunk(model.pool.reports.size()) {
    const Pool& pool = model.pool;
    for (const Report& report : pool.reports) {
        m_faulty.push_back(report.record);
        m_inThousands.push_back(report.startsInThousands ? 1 : 0);
    }

    const auto reportAt = [&](std::size_t record) -> std::size_t {
        return std::ranges::lower_bound(pool.reports, record, {}, &Report::record) - pool.reports.begin();
    };
    const std::size_t count = shardCount(pool.size());
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t first = index * pool.size() / count;
        const std::size_t last = (index + 1) * pool.size() / count;
        m_shards.push_back({.first = first,
                            .last = last,
                            .firstReport = reportAt(first),
                            .lastReport = reportAt(last),
                            .random = Random(seed, {index}),
                            .repairer = Repairer(model.space),
                            .drawer = Drawer(model),
                            .errors = ErrorTally(items()),
                            .tally = {std::vector<double>(m_mixture.capacity() * m_mixture.momentsSize()),
                                      std::vector<double>(m_mixture.capacity() * pool.groups)},
                            .uniforms = std::vector<float>(inWholeBatches(last - first))});
    }
    startCounting();
    prepareForMixture();
    placeRecords(task);
    splitBySize(task);
    parallelFor(m_shards.size(), [&](std::size_t index) {
        task.throwIfCancelled();
        tally(m_shards[index]);
    });
    updateMixture();
}

PointBlock Chain::block(std::size_t first, std::size_t last) const {
    return {m_points.data() + first * m_stride, last - first, m_model->space.dimension};
}

void Chain::placeRecords(const Task& task) {
    const auto& [pool, space, prior] = *m_model;
    m_values.reserve(pool.values.size());
    m_points.reserve(pool.size() * m_stride);
    for (std::size_t record = 0; record < pool.size(); ++record) {
        task.throwIfCancelled();
        m_values.insert(m_values.end(), pool.valuesOf(record).begin(), pool.valuesOf(record).end());
        m_points.resize(m_points.size() + m_stride);
        double* point = pointOf(record);
        space.encode(pool, record, point);
        for (std::size_t j = 0; j < space.dimension; ++j) {
            point[j] = isGap(point[j]) ? prior.mean[j] : point[j];
        }
        point[space.dimension] = 1;
    }
    parallelFor(m_shards.size(), [&](std::size_t index) {
        for (int round = 0; round < 3; ++round) {
            task.throwIfCancelled();
            drawHidden(m_shards[index], Latents::Extent::All);
        }
        assign(m_shards[index]);
    });
}

/// Components die far more easily than they are born, so the chain starts with plenty: each group's
/// records by size.
void Chain::splitBySize(const Task& task) {
    const Pool& pool = m_model->pool;
    const std::vector<double>& direction = m_model->prior.sizeDirection;
    constexpr double most = 12;
    const double share =
        std::max(static_cast<double>(pool.size()) / most, 4.0 * static_cast<double>(direction.size() + 1));
    std::vector<std::vector<std::pair<double, std::size_t>>> groups(pool.groups);
    for (std::size_t record = 0; record < pool.size(); ++record) {
        if (m_labels[record] != Mixture::background) {
            groups[pool.records[record].group].emplace_back(
                std::inner_product(direction.begin(), direction.end(), pointOf(record), 0.0), record);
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

void Chain::assign(Shard& shard) {
    drawUniforms(shard.random, shard.uniforms);
    const Space& space = m_model->space;
    const bool hasMarginal = space.observed < space.dimension;
    if (hasMarginal && m_sweeps % densityPeriod == 0) {
        shard.logDensity = drawLabelsFrom(m_marginal, shard);
    }
    const double logDensity = drawLabelsFrom(m_mixture.packed(), shard);
    shard.logDensity = hasMarginal ? shard.logDensity : logDensity;
}

/// Returns the log density of the shard's points.
double Chain::drawLabelsFrom(const Mixture::Packed& mixture, Shard& shard) {
    const auto records = m_model->pool.records.begin();
    double logDensity = 0;
    for (std::size_t first = shard.first; first < shard.last;) {
        const std::uint32_t group = m_model->pool.records[first].group;
        const std::size_t last = std::ranges::upper_bound(records + static_cast<std::ptrdiff_t>(first),
                                                          records + static_cast<std::ptrdiff_t>(shard.last),
                                                          group, {}, &Pool::Record::group) -
                                 records;
        logDensity += drawLabels(block(first, last), mixture.normals, mixture.logScalesOf(group),
                                 &shard.uniforms[first - shard.first], &m_labels[first], shard.scratch);
        first = last;
    }
    return logDensity;
}

void Chain::drawHidden(Shard& shard, Latents::Extent extent) {
    m_latents.draw({shard.first, shard.last, m_values.data(), m_labels.data(),
                    m_logFactors.empty() ? nullptr : m_logFactors.data(), m_points.data()},
                   extent, shard.normals, shard.random);
}

void Chain::repair(Shard& shard, bool takeCensus) {
    const Pool& pool = m_model->pool;
    const Repairer::Context context{pool, m_mixture, m_errors};
    if (takeCensus) {
        shard.errors.clear();
        ++shard.counts.censuses;
    }
    for (std::size_t index = shard.firstReport; index < shard.lastReport; ++index) {
        const int moves = m_pace.movesOf(index, m_sweeps);
        const bool wavers = m_thousandsShares.empty() && m_timesInThousands[index] > 0 &&
                            m_timesInThousands[index] < shard.counts.censuses - 1;
        if (moves == 0 && !wavers && !takeCensus) {
            continue;
        }
        const Report& report = pool.reports[index];
        double* values = &m_values[report.record * items()];
        const std::optional<double> chance = chanceOfWrongUnit(index);
        const RecordState state{{values, pointOf(report.record)},
                                m_labels[report.record],
                                m_inThousands[index],
                                chance ? std::optional(*chance > 0.5) : std::nullopt,
                                m_pace.aimOf(index),
                                m_settledShrunk[index]};
        for (int left = moves; left > 0; --left) {
            shard.repairer.update(context, report, state, shard.random);
        }
        // Several huge errors at once are a common start for a real giant, and only a whole move leads out of
        // it.
        const bool isUnsure =
            report.looksHuge && (wavers || (!chance && !inThousands(index) && report.isShrunkTo(values)));
        for (int move = 0; isUnsure && move < movesWhileWavering; ++move) {
            shard.repairer.moveWhole(context, report, state, shard.random);
        }
        if (takeCensus) {
            m_errors.count(report, inThousands(index), pool.regionOf(report.record), values, shard.random,
                           shard.errors);
            m_pace.note(index, values, shard.counts.censuses);
            m_timesShrunk[index] += report.looksHuge && report.isShrunkTo(values) ? 1 : 0;
            m_timesInThousands[index] += inThousands(index) ? 1 : 0;
            float* changed = &shard.counts.changed[(index - shard.firstReport) * items()];
            for (std::size_t item = 0; item < items(); ++item) {
                changed[item] += values[item] != report.values[item] ? 1 : 0;
            }
        }
    }
}

void Chain::redrawRejected(Shard& shard, std::size_t slice) {
    const Pool& pool = m_model->pool;
    Rejected& rejected = shard.rejected[slice];
    rejected.points.clear();
    rejected.labels.clear();
    rejected.weights.clear();
    rejected.groups.clear();
    for (std::size_t record = shard.first + slice; record < shard.last; record += slices) {
        const std::uint32_t group = pool.records[record].group;
        shard.drawer.aimAt(record, m_liveNormals, m_mixture.weights(group));
        int count = 0;
        for (; count < m_cap && !shard.drawer.draw(shard.random); ++count) {
            rejected.points.insert(rejected.points.end(), shard.drawer.point().begin(),
                                   shard.drawer.point().end());
            rejected.labels.push_back(m_mixture.live()[shard.drawer.component()]);
            rejected.weights.push_back(pool.weights[record]);
            rejected.groups.push_back(group);
        }
        ++shard.counts.refreshes;
        shard.counts.rejected += count;
        shard.counts.capped += count == m_cap ? 1 : 0;
    }
}

void Chain::tally(Shard& shard) {
    const Pool& pool = m_model->pool;
    auto& [moments, counts] = shard.tally;
    const std::size_t capacity = m_mixture.capacity();
    std::ranges::fill(counts, 0);
    for (const std::size_t label : m_mixture.live()) {
        std::fill_n(&moments[label * m_mixture.momentsSize()], m_mixture.momentsSize(), 0);
    }
    addMoments(block(shard.first, shard.last), &m_labels[shard.first], &pool.weights[shard.first],
               moments.data());
    for (std::size_t record = shard.first; record < shard.last; ++record) {
        counts[pool.records[record].group * capacity + m_labels[record]] += pool.weights[record];
    }
    for (const Rejected& rejected : shard.rejected) {
        addMoments({rejected.points.data(), rejected.labels.size(), m_model->space.dimension},
                   rejected.labels.data(), rejected.weights.data(), moments.data());
        for (std::size_t index = 0; index < rejected.labels.size(); ++index) {
            counts[rejected.groups[index] * capacity + rejected.labels[index]] += rejected.weights[index];
        }
    }
}

void Chain::updateMixture() {
    MixtureTally& sum = m_shards.front().tally;
    const std::size_t size = m_mixture.momentsSize();
    for (const Shard& shard : std::span(m_shards).subspan(1)) {
        for (std::size_t index = 0; index < sum.counts.size(); ++index) {
            sum.counts[index] += shard.tally.counts[index];
        }
        for (std::size_t at = 0; at < sum.moments.size(); at += size) {
            const double* moments = &shard.tally.moments[at];
            const bool isLive = m_sweeps == 0 || std::ranges::binary_search(m_mixture.live(), at / size);
            if (isLive) {
                std::transform(moments, moments + size, &sum.moments[at], &sum.moments[at], std::plus());
            }
        }
    }
    m_mixture.update(sum, m_random);
    prepareForMixture();
}

void Chain::prepareForMixture() {
    m_latents.prepare(m_mixture);
    if (const Space& space = m_model->space;
        space.observed < space.dimension && m_sweeps % densityPeriod == 0) {
        m_mixture.packFirst(space.observed, m_marginal);
    }
}

void Chain::sweep(const Task& task) {
    const bool repairs = m_logFactors.empty() && !m_model->pool.reports.empty();
    const bool takeCensus = repairs && m_sweeps % censusPeriod == 0;
    m_liveNormals.clear();
    for (const std::uint16_t label : m_mixture.live()) {
        m_liveNormals.push_back(&m_mixture.normal(label));
    }
    const auto sweepShard = [&](std::size_t index) {
        task.throwIfCancelled();
        Shard& shard = m_shards[index];
        assign(shard);
        drawHidden(shard, m_sweeps % gridPeriod == 1 ? Latents::Extent::All : Latents::Extent::Usual);
        if (repairs) {
            repair(shard, takeCensus);
        }
        if (m_sweeps % m_redrawPeriod == 0) {
            redrawRejected(shard, m_sweeps / m_redrawPeriod % slices);
        }
        tally(shard);
    };
    parallelFor(m_shards.size(), std::cref(sweepShard));
    ++m_sweeps;
    updateMixture();
    if (takeCensus) {
        for (const Shard& shard : std::span(m_shards).subspan(1)) {
            m_shards.front().errors.add(shard.errors);
        }
        m_errors.update(m_shards.front().errors, m_random);
    }
}

void Chain::holdScaled(std::span<const double> factors, std::uint64_t seed) {
    const std::vector<double>& direction = m_model->prior.sizeDirection;
    m_logFactors.assign(factors.size(), 0);
    for (std::size_t record = 0; record < factors.size(); ++record) {
        if (factors[record] != 1) {
            m_logFactors[record] = std::log(factors[record]);
            for (std::size_t j = 0; j < direction.size(); ++j) {
                pointOf(record)[j] += direction[j] * m_logFactors[record];
            }
        }
    }
    m_random = Random(seed);
    for (std::size_t index = 0; index < m_shards.size(); ++index) {
        m_shards[index].random = Random(seed, {index});
    }
}

void Chain::settleUnits() {
    const double censuses = m_shards.front().counts.censuses;
    if (m_thousandsShares.empty() && censuses >= leastCensuses) {
        m_thousandsShares = m_timesInThousands;
        std::ranges::for_each(m_thousandsShares,
                              [&](float& times) { times /= static_cast<float>(censuses); });
        for (std::size_t index = 0; index < m_timesShrunk.size(); ++index) {
            const double share = m_timesShrunk[index] / censuses;
            if (m_model->pool.reports[index].looksHuge && std::min(share, 1 - share) < mostDoubtOfSize) {
                m_settledShrunk[index] = share > 0.5;
            }
        }
    }
}

void Chain::adaptPace(Pace::Stage stage) {
    if (const Counts seen = counts(); seen.censuses >= leastCensuses) {
        m_pace.adapt(seen.changed, seen.censuses, stage);
        m_redrawPeriod = seen.rejected < fewRejections * seen.refreshes ? 2 : 1;
    }
}

std::optional<double> Chain::chanceOfWrongUnit(std::size_t report) const {
    return m_thousandsShares.empty() ? std::nullopt : std::optional<double>(m_thousandsShares[report]);
}

void Chain::startCounting() {
    m_pace.forget();
    m_timesInThousands.assign(m_inThousands.size(), 0);
    m_timesShrunk = m_timesInThousands;
    for (Shard& shard : m_shards) {
        shard.counts = {.changed = std::vector<float>((shard.lastReport - shard.firstReport) * items())};
    }
}

Chain::Counts Chain::counts() const {
    Counts sum{.censuses = m_shards.front().counts.censuses};
    for (const Shard& shard : m_shards) {
        sum.changed.insert(sum.changed.end(), shard.counts.changed.begin(), shard.counts.changed.end());
        sum.refreshes += shard.counts.refreshes;
        sum.rejected += shard.counts.rejected;
        sum.capped += shard.counts.capped;
    }
    return sum;
}

double Chain::logDensity() const {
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

std::vector<double> Chain::faultyTotals() const {
    std::vector<double> totals(items());
    for (const std::uint32_t record : m_faulty) {
        const double weight = m_model->pool.weights[record];
        std::ranges::transform(totals, valuesOf(record), totals.begin(), [&](double total, double value) {
            return total + weight * (isGap(value) ? 0 : value);
        });
    }
    return totals;
}

} // namespace semblance::edit_synthesis
