#include "core/methods/edit_synthesis/pace.h"

#include <numeric>

namespace semblance::edit_synthesis {
namespace {

/// For one record in a period.
constexpr double mostMoves = 256;
constexpr double mostMovesForGaps = 32;
/// The part of the tries that goes to the suspects, until something is known.
constexpr double suspectTries = 0.9;
constexpr float suspectsForFullDoubt = 12;

/// To share out in a period. The few records that decide a total are hardly more in a large model.
double movesToShare(const Pool& pool, Pace::Stage stage) {
    const double reports = static_cast<double>(pool.reports.size()) * pool.bearing();
    return stage == Pace::Stage::BurnIn ? reports / 4 : reports + std::min(4 * reports, 1000.0);
}

} // namespace

Pace::Pace(const Pool& pool)
    : m_pool(&pool), m_notes(pool.reports.size() * pool.items()), m_tries(m_notes.size()),
      m_wrongShares(m_notes.size()) {
    for (const double size : pool.meanSizes) {
        m_perSize.push_back(size > 0 ? 1 / size : 0);
    }
    const std::vector<double> noDoubts(pool.items());
    for (const Report& report : pool.reports) {
        shareOutTries(m_moves.size(), noDoubts);
        for (const int item : report.suspects) {
            m_wrongShares[m_moves.size() * pool.items() + item] = isGap(report.values[item]) ? 1 : 0.3F;
        }
        m_doubts.push_back(std::min(1.0F, static_cast<float>(report.suspects.size()) / suspectsForFullDoubt));
        m_moves.push_back(report.moves * period / 2 - 2);
    }
}

void Pace::note(std::size_t report, const double* values, double weight, double count) {
    const std::size_t items = m_pool->items();
    const auto share = static_cast<float>(1 / count);
    for (std::size_t item = 0; item < items; ++item) {
        const auto value =
            static_cast<float>(isGap(values[item]) ? 0 : weight * values[item] * m_perSize[item]);
        Notes& notes = m_notes[report * items + item];
        const float step = count > 1 ? value - notes.last : 0;
        const float deviation = value - notes.mean;
        notes.last = value;
        notes.mean += deviation * share;
        notes.squares += deviation * (value - notes.mean);
        notes.squaredSteps += step * step;
    }
}

void Pace::forget() {
    std::ranges::fill(m_notes, Notes());
}

/// The totals' Monte Carlo error is least if a record's moves go with the root of its share of their variance
/// times the moves that it takes to forget a value.
std::vector<double> Pace::needs() const {
    const std::size_t items = m_pool->items();
    std::vector<double> variances(items);
    for (std::size_t at = 0; at < m_notes.size(); ++at) {
        variances[at % items] += m_notes[at].squares;
    }
    std::vector<double> needs(m_moves.size());
    for (std::size_t at = 0; at < m_notes.size(); ++at) {
        if (const Notes& notes = m_notes[at]; notes.squaredSteps > 0 && notes.squares > 0) {
            // In notes, as for an autoregression of order one.
            const double memory = std::max(4.0 * notes.squares / notes.squaredSteps - 1, 1.0);
            needs[at / items] += notes.squares / variances[at % items] * memory * m_moves[at / items];
        }
    }
    std::ranges::for_each(needs, [](double& need) { need = std::sqrt(need); });
    return needs;
}

void Pace::shareOutTries(std::size_t index, std::span<const double> doubts) {
    const Report& report = m_pool->reports[index];
    const std::vector<int>& freeItems = m_pool->regionOf(report.record).freeItems();
    const std::span tries(&m_tries[index * m_pool->items()], m_pool->items());
    double sum = 0;
    for (const int item : freeItems) {
        const double suspicion = std::ranges::contains(report.suspects, item)
                                     ? suspectTries / static_cast<double>(report.suspects.size())
                                     : 0;
        sum += tries[item] =
            suspicion + (1 - suspectTries) / static_cast<double>(freeItems.size()) + doubts[item];
    }
    std::ranges::for_each(freeItems, [&](int item) { tries[item] /= sum; });
}

void Pace::adapt(std::span<const float> changed, double notes, Stage stage) {
    const std::vector<double> need = needs();
    const double sum = std::reduce(need.begin(), need.end());
    const double movesForNeed = sum > 0 ? movesToShare(*m_pool, stage) / sum : 0;
    std::ranges::transform(changed, m_wrongShares.begin(),
                           [&](float times) { return times / static_cast<float>(notes); });
    std::vector<double> doubts(m_pool->items());
    for (std::size_t index = 0; index < m_moves.size(); ++index) {
        // 1 for a value that was changed half the time, and 0 for always or never.
        std::ranges::transform(changed.subspan(index * doubts.size(), doubts.size()), doubts.begin(),
                               [&](float times) { return 2 * std::sqrt(times * (notes - times)) / notes; });
        shareOutTries(index, doubts);
        m_doubts[index] = static_cast<float>(std::min(1.0, std::reduce(doubts.begin(), doubts.end()) / 2));
        const Report& report = m_pool->reports[index];
        // A large record that has stood still may have a repair that it has yet to find.
        const int least = report.pinned ? 1 : stage == Stage::BurnIn ? 3 * report.moves / 2 : report.moves;
        const double share =
            std::min(movesForNeed * need[index], report.pinned ? mostMovesForGaps : mostMoves);
        m_moves[index] = std::max(least, static_cast<int>(share));
    }
    // Where many records have several explanations, one that has shown only one has probably been stuck in
    // it.
    const float usual = std::reduce(m_doubts.begin(), m_doubts.end()) / static_cast<float>(m_doubts.size());
    std::ranges::for_each(m_doubts, [&](float& doubt) { doubt = std::max(doubt, usual); });
}

} // namespace semblance::edit_synthesis
