#pragma once

#include <QLockFile>

namespace semblance {

/// Whether another process that still lives holds the lock. If not, this one takes it where it can.
bool isHeldByAnother(QLockFile& lock);

} // namespace semblance
