#pragma once

#include "core/methods/edit_synthesis/pool.h"

#include <array>

namespace semblance::edit_synthesis {

/// How many moves each faulty record of a chain gets in a sweep.
class Pace {
public:
    explicit Pace(const Pool& pool);

    int movesOf(std::size_t report, std::size_t sweep) const {
        // Two moves in four sweeps fall on every second one.
        constexpr std::array<int, period> roundUp{3, 1, 2, 0};
        return (m_records[report].moves + roundUp[sweep % period]) / period;
    }

    /// Threads may note different reports at once.
    void note(std::size_t report, const double* values);
    void forget();

    /// Shares out the moves by how much each record's size has varied in the notes, and favours those whose
    /// wrong items are in doubt. `changed` is as in `Chain::Counts`. A chain that looks at its past is not
    /// exact, so this is for the burn-in alone.
    void adapt(std::span<const float> changed, double notes);

private:
    static constexpr int period = 4;

    struct Record {
        int moves = 0; ///< in a period
        double sizes = 0;
        double squaredSizes = 0;
    };

    const Pool* m_pool;
    std::vector<Record> m_records;
};

} // namespace semblance::edit_synthesis
