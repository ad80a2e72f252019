#pragma once

#include "core/edits/band.h"
#include "core/edits/rule_forms.h"
#include "core/table/table.h"

namespace semblance {

enum class BoundsMethod : std::uint8_t {
    ResistantFences,     ///< 3 interquartile ranges beyond the quartiles, on the log scale if there is one
    Quantiles,           ///< the middle 99%
    HidiroglouBerthelot, ///< with C = 7, and U = 0 so that the limits do not depend on size
};

/// The values of the item or ratio of `form` in some records, where it has one.
std::vector<double> bandValues(const Table& data, const BandForm& form, std::span<const Row> rows);

/// Limits to three digits. Where more than one value in fifty is zero or negative, such values pass.
/// Empty for fewer than five values.
std::optional<Band> suggestBand(std::vector<double> values, BoundsMethod method);

} // namespace semblance
