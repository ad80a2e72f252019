#pragma once

#include "core/utility/utility.h"

class QJsonObject;

namespace semblance {

/// A figure that cannot be computed is null, and its object has a `reason`.
QJsonObject utilityJson(const Utility& utility);

} // namespace semblance
