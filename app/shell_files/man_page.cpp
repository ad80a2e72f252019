#include "app/shell_files/shell_files.h"

namespace semblance::cli {
namespace {

QString roff(QString text) {
    return text.replace('\\', "\\e").replace('-', "\\-").replace('"', "\\(dq").replace('\'', "\\(aq");
}

QString entry(const QString& term, const QString& meaning) {
    return ".TP\n" + term + "\n\\&" + roff(meaning) + '\n';
}

} // namespace

QString manPage(QString frame, const std::vector<Command>& commands) {
    QString text;
    for (const Command& command : commands) {
        const QString operand = "\\fI" + roff(command.operand) + "\\fR";
        text += ".SS " + roff(command.name) + ' ' + operand + '\n' + roff(command.summary) + '\n';
        text += entry(operand, command.operandHelp);
        for (const QCommandLineOption& option : publicOptions(command)) {
            const QString value = option.valueName().isEmpty() ? "" : " \\fI" + option.valueName() + "\\fR";
            text += entry("\\fB" + roff("--" + option.names().back()) + "\\fR" + value, option.description());
        }
    }
    return frame.replace("@COMMANDS@\n", text);
}

} // namespace semblance::cli
