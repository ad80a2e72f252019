#pragma once

#include <QString>

namespace semblance {

QString version();

} // namespace semblance
