#pragma once

#include <QString>

class QFileDevice;

// What differs between operating systems.

namespace semblance {

/// The account that runs this program. It comes from the system, since anyone can set the environment.
QString userName();

/// For a program that holds confidential data: no core dumps, and new files for their owner only.
void keepProcessPrivate();

/// Lets other threads go before the calling one on busy cores.
void lowerThreadPriority();

/// Waits until what was written to an unbuffered file is on the disk. False if it is not.
bool syncToDisk(const QFileDevice& file);

} // namespace semblance
