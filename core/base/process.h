#pragma once

#include <QString>

namespace semblance {

/// The account that runs this program. It comes from the system, since anyone can set the environment.
QString userName();

/// For a program that holds confidential data: no core dumps, and new files for their owner only.
void keepProcessPrivate();

} // namespace semblance
