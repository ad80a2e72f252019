#pragma once

#include "core/risk/risk.h"

class QJsonObject;

namespace semblance {

/// A measure that does not apply has only a `reason`.
QJsonObject riskJson(const Risk& risk);

} // namespace semblance
