#pragma once

#include "core/edits/band.h"
#include "core/table/column.h"

#include <functional>
#include <optional>

namespace semblance {

/// The rows that fail `lower * x <= y <= upper * x`, as an edit judges them.
std::vector<Row> rowsOutside(const Band& ratio, std::span<const double> x, std::span<const double> y);

/// Finds the rows outside a band, and remembers the last answer. For one thread at a time.
class OutsideRows {
public:
    OutsideRows(const Column& x, const Column& y);
    explicit OutsideRows(std::function<std::vector<Row>(const Band&)> find) : m_find(std::move(find)) {}

    /// The answer holds until the next question.
    std::span<const Row> of(const Band& band) const;

private:
    std::function<std::vector<Row>(const Band&)> m_find;
    mutable std::optional<Band> m_band;
    mutable std::vector<Row> m_rows;
};

} // namespace semblance
