#pragma once

namespace semblance {

/// For a program that holds confidential data: no core dumps, and new files for their owner only.
void keepProcessPrivate();

} // namespace semblance
