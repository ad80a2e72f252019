#include "core/methods/edit_synthesis/pace.h"

#include <numeric>

namespace semblance::edit_synthesis {
namespace {

/// In a period: for a record whose size varies as much as the mean, and at most.
constexpr double movesForMeanSpread = 1.3;
constexpr double mostMoves = 128;
constexpr double mostMovesForGaps = 16;

} // namespace

Pace::Pace(const Pool& pool) : m_pool(&pool) {
    for (const Report& report : pool.reports) {
        m_records.push_back({report.moves * period / 2});
    }
}

void Pace::note(std::size_t report, const double* values) {
    double size = 0;
    for (std::size_t item = 0; item < m_pool->items(); ++item) {
        const double mean = m_pool->meanSizes[item];
        size += mean > 0 && !isGap(values[item]) ? std::abs(values[item]) / mean : 0;
    }
    m_records[report].sizes += size;
    m_records[report].squaredSizes += size * size;
}

void Pace::forget() {
    std::ranges::for_each(m_records, [](Record& record) { record = {record.moves}; });
}

void Pace::adapt(std::span<const float> changed, double notes) {
    const std::size_t items = m_pool->items();
    std::vector<double> needs;
    for (std::size_t index = 0; index < m_records.size(); ++index) {
        const Report& report = m_pool->reports[index];
        Record& record = m_records[index];
        const bool isInDoubt = std::ranges::any_of(changed.subspan(index * items, items), [&](float times) {
            return std::abs(times / notes - 0.5) < 0.45;
        });
        const int effort = isInDoubt ? 2 : 1;
        const double variance = record.squaredSizes / notes - std::pow(record.sizes / notes, 2);
        needs.push_back(effort * m_pool->weights[report.record] * std::sqrt(std::max(0.0, variance)));
        // A large record that has stood still may have a repair that it has yet to find.
        record.moves = report.pinned ? effort : std::max(effort, effort * report.moves / 2);
    }
    const double sum = std::reduce(needs.begin(), needs.end());
    for (std::size_t index = 0; index < m_records.size() && sum > 0; ++index) {
        const double share = movesForMeanSpread * static_cast<double>(needs.size()) * needs[index] / sum;
        const double most = m_pool->reports[index].pinned ? mostMovesForGaps : mostMoves;
        m_records[index].moves = std::max(m_records[index].moves, static_cast<int>(std::min(share, most)));
    }
}

} // namespace semblance::edit_synthesis
