#pragma once

#include "core/methods/mixed/scale.h"
#include "core/table/column.h"

#include <optional>

namespace semblance::mixed {

/// How a column is to be understood, decided on the whole file.
struct ColumnKind {
    bool categorical = false;
    Rare rare = Rare::Smoothed;
    std::vector<double> specialCodes; ///< ascending
    Unit unit;
};

/// A number, or the code of a label.
inline double valueOf(const Column& column, Row row) {
    if (column.isNumber()) {
        return column.numbers()[row];
    }
    return column.codes()[row] == Column::noLabel ? gap : column.codes()[row];
}

/// A column of the records that a model is fitted to. Each value has a state: a category, a gap, a special
/// code, zero where that is frequent, or else "an amount". Amounts lie on a scale.
class Variable {
public:
    /// `rows` must outlive the variable. `weights` has one for each of them.
    Variable(Column column, const ColumnKind& kind, std::span<const Row> rows,
             std::span<const double> weights);

    const Column& column() const { return m_column; }
    const QString& name() const { return m_column.name(); }
    bool isCategorical() const { return m_categorical; }
    std::size_t size() const { return m_rows.size(); }

    /// The state of amounts, if there are any, is the last.
    std::uint32_t stateCount() const { return std::uint32_t(m_points.size()) + (m_scale ? 1 : 0); }
    bool isAmount(std::uint32_t state) const { return state == m_points.size(); }
    /// A value that fits no state counts as the commonest.
    std::uint32_t stateOf(double value) const;
    double valueOfState(std::uint32_t state) const {
        return std::isinf(m_points[state]) ? gap : m_points[state];
    }
    /// Null if there are no amounts.
    const Scale* scale() const { return m_scale ? &*m_scale : nullptr; }
    /// How many amounts there were, if they were too few for a scale.
    std::size_t droppedAmounts() const { return m_dropped; }

    // Records are counted by their place among the rows.
    double valueAt(std::size_t record) const { return valueOf(m_column, m_rows[record]); }
    std::uint32_t stateAt(std::size_t record) const { return stateOf(valueAt(record)); }
    /// The normal score of its amount, or else 0.
    double scoreAt(std::size_t record) const { return m_ranks.empty() ? 0 : m_ranks[record].score; }
    /// Whether it has an amount that may not be released as it is.
    bool isRareAt(std::size_t record) const { return !m_ranks.empty() && !m_ranks[record].common; }
    /// Its amount if that is common, or else one near it.
    double amountLike(std::size_t record, Random& random) const {
        return isRareAt(record) ? m_scale->blur(scoreAt(record), random) : m_scale->bounded(valueAt(record));
    }

    std::vector<std::uint32_t> states() const;
    std::vector<std::uint32_t> recordsWithAmounts() const;

private:
    Column m_column;
    bool m_categorical;
    std::span<const Row> m_rows;
    std::vector<double> m_points; ///< the value of each state, ascending; minus infinity for a gap
    std::uint32_t m_otherState = 0;
    std::size_t m_dropped = 0;
    std::optional<Scale> m_scale;
    std::vector<Scale::Rank> m_ranks;
};

} // namespace semblance::mixed
