#pragma once

#include "core/edits/expression.h"
#include "core/formats/import.h"

namespace semblance {

/// Where a column was read as the labels of its codes, turns tests on the codes into tests on the labels, so
/// that `size >= 3` means what it meant in the program that the data came from.
void useLabelsForCodes(Expression& test, const Table& data, const Codebook& codebook);

} // namespace semblance
