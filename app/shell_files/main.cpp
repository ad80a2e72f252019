#include "app/cli/terminal.h"
#include "app/shell_files/shell_files.h"
#include "core/formats/files.h"

#include <QFile>

using namespace semblance;
using namespace semblance::cli;

int main(int argc, char** argv) {
    if (argc != 5) {
        printLine(stderr, "Usage: write_shell_files FRAME_OF_MAN_PAGE MAN_PAGE BASH_FILE ZSH_FILE");
        return 2;
    }
    try {
        const std::vector<Command> commands = allCommands();
        const std::pair<QString, QString> files[] = {{argv[2], manPage(readTextFile(argv[1]), commands)},
                                                     {argv[3], bashCompletion(commands)},
                                                     {argv[4], zshCompletion(commands)}};
        for (const auto& [path, text] : files) {
            QFile::remove(path);
            writeNewFile(path, text.toUtf8());
        }
        return 0;
    } catch (const Error& error) {
        printLine(stderr, error.message());
        return 1;
    }
}
