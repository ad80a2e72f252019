#pragma once

#include "core/table/column.h"

namespace semblance {

/// Numbers become labels, as they are written to a file. Text stays as it is.
Column asText(const Column& column);

} // namespace semblance
