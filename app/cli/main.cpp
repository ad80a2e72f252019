#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/terminal.h"
#include "core/base/process.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/base/version.h"
#include "core/language/language.h"
#include "core/release/release.h"

#include <QGuiApplication>

#include <ranges>

namespace semblance::cli {
namespace {

enum ExitStatus : std::uint8_t {
    Done = 0,
    BadInput = 1,
    BadUsage = 2,
    ReleaseRefused = 3,
    Interrupted = 130
};

QString overview(const std::vector<Command>& commands) {
    QString text = Tr::tr("Usage: semblance-cli COMMAND [options]\nMakes synthetic business data that passes "
                          "its edits.\n\nCommands:\n");
    for (const Command& command : commands) {
        text += "  " + command.name.leftJustified(9) + command.summary + '\n';
    }
    return text + Tr::tr("\n\"semblance-cli COMMAND --help\" lists the options of a command.");
}

void invoke(const Command& command, const QStringList& arguments, const std::stop_token& stop) {
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOption(helpOption());
    parser.addPositionalArgument(command.operand, command.operandHelp);
    if (!parser.parse(arguments)) {
        throw UsageError(parser.errorText());
    }
    if (parser.isSet("help")) {
        const QString usage =
            Tr::tr("Usage: semblance-cli %1 %2 [options]").arg(command.name, command.operand);
        printLine(stdout, usage + '\n' + parser.helpText().section('\n', 1).trimmed());
    } else if (const QStringList operands = parser.positionalArguments();
               operands.size() < command.leastOperands || operands.contains(QString()) ||
               (command.leastOperands == 1 && operands.size() > 1)) {
        throw UsageError(Tr::tr("%1 takes %2: %3").arg(command.name, command.operand, command.operandHelp));
    } else {
        command.run(parser, stop);
    }
}

void dispatch(QStringList arguments, const std::stop_token& stop) {
    const std::vector<Command> commands = allCommands();
    if (arguments.size() < 2) {
        throw UsageError(Tr::tr("A command is needed."));
    }
    const QString name = arguments.takeAt(1);
    auto names = commands | std::views::transform(&Command::name) | std::ranges::to<QStringList>();
    if (name == "--help" || name == "-h" || name == "help") {
        printLine(stdout, overview(commands));
    } else if (name == "--version" || name == "-v") {
        printLine(stdout, "semblance-cli " + version());
    } else if (names.contains(name)) {
        invoke(commands[names.indexOf(name)], arguments, stop);
    } else {
        throw UsageError(Tr::tr("There is no command \"%1\".").arg(name) + suggestion(name, names));
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw Error(Tr::tr("Cannot write to standard output."));
    }
}

int fail(ExitStatus status, const QString& message) {
    printLine(stderr, "semblance-cli: " + message);
    return status;
}

} // namespace

} // namespace semblance::cli

int main(int argc, char** argv) {
    using namespace semblance;
    using namespace semblance::cli;
    keepProcessPrivate();
    const std::stop_token stop = stopOnInterrupt();
    // Qt 6 prints a warning if it starts under a locale that is not UTF-8, as in most batch jobs.
    const QByteArray locale = qgetenv("LC_ALL");
    qputenv("LC_ALL", "C.UTF-8");
    // A PDF needs fonts, but no display. All other work is spared the time that loading them takes.
    qputenv("QT_QPA_PLATFORM", "minimal:enable_fonts");
    const auto namesPdf = [](const char* argument) {
        return QByteArray(argument).toLower().endsWith(".pdf");
    };
    const std::unique_ptr<QCoreApplication> application =
        std::any_of(argv, argv + argc, namesPdf) ? std::make_unique<QGuiApplication>(argc, argv)
                                                 : std::make_unique<QCoreApplication>(argc, argv);
    qputenv("LC_ALL", locale);
    useLanguage();
    try {
        dispatch(QCoreApplication::arguments(), stop);
        return Done;
    } catch (const UsageError& error) {
        return fail(BadUsage, error.message() + '\n' + Tr::tr("See \"semblance-cli --help\"."));
    } catch (const Refused& error) {
        return fail(ReleaseRefused, error.message());
    } catch (const Error& error) {
        return fail(BadInput, error.message());
    } catch (const Cancelled&) {
        return fail(Interrupted, Tr::tr("Interrupted. No output was written."));
    } catch (const std::bad_alloc&) {
        return fail(BadInput, Tr::tr("There is not enough memory. Use fewer files or records at a time."));
    } catch (const std::exception& error) {
        return fail(BadInput, Tr::tr("Internal error: %1").arg(error.what()));
    }
}
