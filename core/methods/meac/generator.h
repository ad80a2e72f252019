#pragma once

#include "core/base/task.h"
#include "core/stats/random.h"

#include <vector>

namespace semblance::meac {

/// A class for each original record, and then for each synthetic one.
struct Classes {
    std::vector<std::uint32_t> of;
    std::uint32_t count = 1;
};

/// Generates the classes of one column after another for a synthetic file.
class Generator {
public:
    /// `weights` are those of the original records.
    Generator(std::span<const double> weights, std::size_t syntheticRecords, std::size_t mostConditions);

    /// A column that both files have.
    void addKept(Classes column);
    /// A column that only the original has so far.
    void generate(Classes column, Random& random, const Task& task);

    std::uint32_t classOf(std::size_t column, std::size_t synthetic) const {
        return m_columns[column].of[m_weights.size() + synthetic];
    }

private:
    using Subset = std::vector<std::size_t>;

    Classes combine(const Subset& subset) const;
    Subset chooseConditions(const Classes& column, const Task& task) const;
    void split(const Subset& conditions, Classes& column, Random& random) const;

    std::span<const double> m_weights;
    std::size_t m_mostConditions;
    std::vector<Classes> m_columns;
    Classes m_combinations; ///< of all the columns so far
};

} // namespace semblance::meac
