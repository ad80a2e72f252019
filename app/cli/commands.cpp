#include "app/cli/commands.h"

#include "app/cli/terminal.h"
#include "core/base/tr.h"

namespace semblance::cli {

std::vector<Command> allCommands() {
    return {checkCommand(),  runCommand(),     submitCommand(),  compareCommand(), methodsCommand(),
            reviewCommand(), releaseCommand(), convertCommand(), sampleCommand()};
}

QCommandLineOption helpOption() {
    return {{"h", "help"}, Tr::tr("Show this help.")};
}

QList<QCommandLineOption> publicOptions(const Command& command) {
    QList<QCommandLineOption> options = command.options;
    options.removeIf([](const QCommandLineOption& option) {
        return option.flags().testFlag(QCommandLineOption::HiddenFromHelp);
    });
    return options;
}

QString requiredValue(const QCommandLineParser& arguments, const QString& option) {
    if (arguments.value(option).isEmpty()) {
        throw UsageError(Tr::tr("The option --%1 is needed.").arg(option));
    }
    return arguments.value(option);
}

std::uint64_t wholeValue(const QCommandLineParser& arguments, const QString& option, std::uint64_t least,
                         std::uint64_t most) {
    bool valid = false;
    const std::uint64_t value = arguments.value(option).toULongLong(&valid);
    if (!valid || value < least || value > most) {
        throw UsageError(
            Tr::tr("--%1 must be a whole number from %2 to %3.").arg(option).arg(least).arg(most));
    }
    return value;
}

std::optional<std::uint64_t> seedValue(const QCommandLineParser& arguments) {
    if (!arguments.isSet("seed")) {
        return {};
    }
    return wholeValue(arguments, "seed", 0, std::numeric_limits<std::uint64_t>::max());
}

void printNotes(const QStringList& notes) {
    for (const QString& note : notes) {
        printLine(stderr, Tr::tr("Note: %1").arg(note));
    }
}

} // namespace semblance::cli
