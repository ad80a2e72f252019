#pragma once

#include "core/methods/establishment_privacy/design.h"
#include "core/methods/privacy_noise/noise.h"
#include "core/table/table.h"

namespace semblance::establishment_privacy {

/// The groups of one query.
struct Partition {
    std::vector<std::uint32_t> groupOf; ///< for each cell
    std::size_t groups = 0;

    std::vector<double> totals(std::span<const double> byCell) const;
};

/// How the queries split the establishments. A cell is a set of establishments that no query parts.
/// Establishments are numbered cell by cell, and at random within a cell: a file may be sorted by size.
struct Layout {
    std::vector<Row> rows;           ///< of the data, for each establishment
    std::vector<std::size_t> starts; ///< the first establishment of each cell, and then their number
    std::vector<Partition> queries;

    std::size_t cells() const { return starts.size() - 1; }

    template <typename Values>
    auto members(Values& values, std::size_t cell) const {
        return std::span(values).subspan(starts[cell], starts[cell + 1] - starts[cell]);
    }
    std::vector<double> cellTotals(std::span<const double> byEstablishment) const;
    /// One value for each establishment, from one for each row of the data.
    std::vector<double> arranged(std::span<const double> byRow) const;
};

/// `known` holds the public columns, if any, of `count` establishments.
Layout layOut(const Table& known, std::size_t count, const std::vector<Query>& queries, const NoiseKey& key);

} // namespace semblance::establishment_privacy
