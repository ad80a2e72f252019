#include "core/methods/edit_synthesis/chain.h"

namespace semblance::edit_synthesis {
namespace {

/// In sweeps.
constexpr std::size_t censusPeriod = 4;
/// In each sweep, for a large record whose unit the chain has not made up its mind about.
constexpr int movesWhileWavering = 8;
/// With more, both sizes of a record belong in the files, and the diagnostics will point to it.
constexpr double mostDoubtOfSize = 0.2;
/// Fewer are no ground for any decision.
constexpr double leastCensuses = 10;

} // namespace

Chain::Chain(const Model& model, std::uint64_t seed, int cap, const Task& task)
    : m_mixing(model, seed, cap, task), m_errors(model.pool), m_pace(model.pool),
      m_reportOf(model.pool.size(), -1) {
    const Pool& pool = model.pool;
    m_values.reserve(pool.reports.size() * items());
    for (const Report& report : pool.reports) {
        task.throwIfCancelled();
        m_reportOf[report.record] = static_cast<std::int32_t>(m_readings.size());
        m_values.append_range(pool.valuesOf(report.record));
        m_weights.push_back(pool.weights[report.record]);
        m_readings.push_back({.inThousands = static_cast<std::uint8_t>(report.startsInThousands)});
    }
    const auto reportAt = [&](std::size_t record) -> std::size_t {
        return std::ranges::lower_bound(pool.reports, record, {}, &Report::record) - pool.reports.begin();
    };
    for (std::size_t shard = 0; shard < m_mixing.shards(); ++shard) {
        const auto [first, last] = m_mixing.recordsOf(shard);
        m_shards.push_back({reportAt(first), reportAt(last), Repairer(model.space), ErrorTally(items()),
                            std::vector<double>(model.space.dimension)});
    }
    startCounting();
}

void Chain::move(std::size_t index, int moves, bool wavers, Shard& shard, Random& random) {
    const Report& report = model().pool.reports[index];
    Reading& reading = m_readings[index];
    const RecordView view{&m_values[index * items()], shard.point.data()};
    // Several huge errors at once are a common start for a real giant, and only a whole move leads out of it.
    const auto isUnsure = [&] {
        return report.looksHuge && !m_isSettled &&
               (wavers || (reading.inThousands == 0 && report.isShrunkTo(view.values)));
    };
    if (moves == 0 && !isUnsure()) {
        return;
    }
    m_mixing.points().read(report.record, view.point);
    std::uint16_t label = m_mixing.labels()[report.record];
    const Repairer::Context context{model().pool, m_mixing.mixture(), m_errors};
    const RecordState state{view, label, reading.inThousands, reading.settled, m_pace.aimOf(index)};
    for (int left = moves; left > 0; --left) {
        shard.repairer.update(context, report, state, random);
    }
    for (int left = isUnsure() ? movesWhileWavering : 0; left > 0; --left) {
        shard.repairer.moveWhole(context, report, state, random);
    }
    m_mixing.moveRecord(report.record, view, label);
}

void Chain::count(std::size_t index, Shard& shard, Random& random) {
    const Report& report = model().pool.reports[index];
    const double* values = &m_values[index * items()];
    m_errors.count(report, inThousands(index), model().pool.regionOf(report.record), values, random,
                   shard.errors);
    m_pace.note(index, values, m_weights[index], m_counts.censuses);
    Reading& reading = m_readings[index];
    reading.timesShrunk += !m_isSettled && report.looksHuge && report.isShrunkTo(values) ? 1 : 0;
    reading.timesInThousands += reading.inThousands;
    float* changed = &m_counts.changed[index * items()];
    for (std::size_t item = 0; item < items(); ++item) {
        changed[item] += static_cast<float>(values[item] != report.values[item]);
    }
}

void Chain::sweep(const Task& task) {
    const std::size_t sweep = m_mixing.sweeps();
    const bool takesCensus = !m_readings.empty() && sweep % censusPeriod == 0;
    m_counts.censuses += takesCensus ? 1 : 0;
    const auto repair = [&](std::size_t which, Random& random) {
        Shard& shard = m_shards[which];
        if (takesCensus) {
            shard.errors.clear();
        }
        for (std::size_t index = shard.firstReport; index < shard.lastReport; ++index) {
            const int moves = m_pace.movesOf(index, sweep);
            const bool wavers = !m_isSettled && m_readings[index].timesInThousands > 0 &&
                                m_readings[index].timesInThousands < m_counts.censuses - 1;
            if (moves > 0 || wavers || takesCensus) {
                move(index, moves, wavers, shard, random);
            }
            if (takesCensus) {
                count(index, shard, random);
            }
        }
    };
    m_mixing.sweep(task, std::cref(repair));
    if (takesCensus) {
        for (const Shard& shard : std::span(m_shards).subspan(1)) {
            m_shards.front().errors.add(shard.errors);
        }
        m_errors.update(m_shards.front().errors, m_mixing.random());
    }
}

void Chain::settleReadings() {
    if (m_isSettled || m_counts.censuses < leastCensuses) {
        return;
    }
    m_isSettled = true;
    for (std::size_t index = 0; index < m_readings.size(); ++index) {
        Reading& reading = m_readings[index];
        reading.chanceOfWrongUnit = reading.timesInThousands / static_cast<float>(m_counts.censuses);
        reading.settled.inThousands = reading.chanceOfWrongUnit > 0.5;
        const double share = reading.timesShrunk / m_counts.censuses;
        if (model().pool.reports[index].looksHuge && std::min(share, 1 - share) < mostDoubtOfSize) {
            reading.settled.isShrunk = share > 0.5;
        }
    }
}

void Chain::adaptPace(Pace::Stage stage) {
    if (m_counts.censuses >= leastCensuses) {
        m_pace.adapt(m_counts.changed, m_counts.censuses, stage);
        m_mixing.adaptToRejections();
    }
}

void Chain::startCounting() {
    m_mixing.startCounting();
    m_pace.forget();
    m_counts = {.changed = std::vector<float>(m_values.size())};
    for (Reading& reading : m_readings) {
        reading.timesInThousands = reading.timesShrunk = 0;
    }
}

std::vector<double> Chain::faultyTotals() const {
    std::vector<double> totals(items());
    const double* values = m_values.data();
    for (const double weight : m_weights) {
#pragma omp simd
        for (std::size_t item = 0; item < totals.size(); ++item) {
            totals[item] += weight * (isGap(values[item]) ? 0 : values[item]);
        }
        values += totals.size();
    }
    return totals;
}

} // namespace semblance::edit_synthesis
