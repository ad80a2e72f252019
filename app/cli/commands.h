#pragma once

#include "core/engine/engine.h"
#include "core/formats/table_file.h"

#include <QCommandLineParser>

#include <optional>
#include <stop_token>

namespace semblance::cli {

/// A command line that makes no sense, as opposed to a file that does not.
class UsageError : public Error {
public:
    using Error::Error;
};

struct Command {
    QString name;
    QString summary;
    QString operand; ///< the arguments that are no options
    QString operandHelp;
    QList<QCommandLineOption> options;
    /// Throws a UsageError, an Error or Cancelled.
    void (*run)(const QCommandLineParser& arguments, const std::stop_token& stop);
    qsizetype leastOperands = 1; ///< above 1, any number more may follow
};

/// In the order of the help. The man page and the shell completions are written from these.
std::vector<Command> allCommands();
/// The one option that every command has, besides its own.
QCommandLineOption helpOption();
/// Its own options, without those that only the program itself gives.
QList<QCommandLineOption> publicOptions(const Command& command);

Command checkCommand();
Command runCommand();
Command compareCommand();
Command methodsCommand();
Command reviewCommand();
Command releaseCommand();
Command convertCommand();
Command sampleCommand();
Command submitCommand();

/// The value of an option that must be given.
QString requiredValue(const QCommandLineParser& arguments, const QString& option);
/// The value of a given option that is a whole number from `least` to `most`.
std::uint64_t wholeValue(const QCommandLineParser& arguments, const QString& option, std::uint64_t least,
                         std::uint64_t most);
std::optional<std::uint64_t> seedValue(const QCommandLineParser& arguments);

/// `--sheet`, `--encoding` and `--decimal-mark`.
QList<QCommandLineOption> importFlagOptions();
ImportFlags importFlags(const QCommandLineParser& arguments);
/// `--format`, which is CSV unless it is given.
QCommandLineOption formatOption();
TableFormat formatValue(const QCommandLineParser& arguments);

/// What `--baseline` takes, in the order of `Baseline`.
QStringList baselineNames();

void printNotes(const QStringList& notes);

} // namespace semblance::cli
