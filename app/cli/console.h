#pragma once

#include <stop_token>

// What the command line needs of the operating system.

namespace semblance::cli {

/// A token that Ctrl-C, a hang-up or a request to terminate stops; a second one ends the process at once.
/// Call it before any thread starts.
std::stop_token stopOnInterrupt();

/// Whether standard error is a terminal that obeys escape sequences.
bool canRedrawLines();
int terminalWidth();

} // namespace semblance::cli
