#pragma once

#include "core/methods/edit_synthesis/pool.h"

#include <array>

namespace semblance::edit_synthesis {

/// How many moves each faulty record of a chain gets in a sweep, and which of its items they try.
class Pace {
public:
    /// What the coming sweeps are for.
    enum class Stage : std::uint8_t { BurnIn, Sampling };

    explicit Pace(const Pool& pool);

    int movesOf(std::size_t report, std::size_t sweep) const {
        // The moves of a period are spread evenly over its sweeps.
        constexpr std::array<int, period> roundUp{7, 3, 5, 1, 6, 2, 4, 0};
        return (m_moves[report] + roundUp[sweep % period]) / period;
    }

    /// What a record's moves should try.
    struct Aim {
        std::span<const double> tries;      ///< by item, the chance that a move picks it
        std::span<const float> wrongShares; ///< by item, how often it has been taken to be wrong
        double doubt = 0;                   ///< 0 for a record with one explanation, and 1 for one with many
    };

    Aim aimOf(std::size_t report) const {
        const std::size_t items = m_pool->items();
        return {{&m_tries[report * items], items}, {&m_wrongShares[report * items], items}, m_doubts[report]};
    }

    /// `count` is that of the report's notes, with this one. Threads may note different reports at once.
    void note(std::size_t report, const double* values, double weight, double count);
    void forget();

    /// Gives the moves to the records that have made some item's total vary most and most slowly, and the
    /// tries to the items that are in doubt. `changed` is as in `Chain::Counts`. A chain that looks at its
    /// past is not exact, so this is for the burn-in alone.
    void adapt(std::span<const float> changed, double notes, Stage stage);

private:
    static constexpr int period = 8;

    /// Of one value of a faulty record, in multiples of its item's mean size, and weighted.
    struct Notes {
        float last = 0;
        float mean = 0;
        float squares = 0; ///< about the mean
        float squaredSteps = 0;
    };

    std::vector<double> needs() const;
    void shareOutTries(std::size_t index, std::span<const double> doubts);

    const Pool* m_pool;
    std::vector<double> m_perSize;    ///< by item, one over its mean size
    std::vector<int> m_moves;         ///< by report, in a period
    std::vector<float> m_doubts;      ///< by report
    std::vector<Notes> m_notes;       ///< report by item
    std::vector<double> m_tries;      ///< report by item
    std::vector<float> m_wrongShares; ///< likewise
};

} // namespace semblance::edit_synthesis
