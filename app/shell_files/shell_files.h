#pragma once

#include "app/cli/commands.h"

// What a shell knows of semblance-cli, written from the definitions that the program parses with.

namespace semblance::cli {

QString bashCompletion(const std::vector<Command>& commands);
QString zshCompletion(const std::vector<Command>& commands);

/// `frame` is a page in roff, in which the line `@COMMANDS@` stands for the commands and their options.
QString manPage(QString frame, const std::vector<Command>& commands);

} // namespace semblance::cli
