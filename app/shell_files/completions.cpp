#include "app/shell_files/shell_files.h"
#include "core/engine/samples.h"

namespace semblance::cli {
namespace {

/// What a shell can offer for an operand, or for the value of an option.
struct Offer {
    enum class Kind : std::uint8_t { Nothing, Files, Folders, Words };

    Kind kind = Kind::Nothing;
    QStringList words;
};

template <typename Info>
Offer wordsOf(const std::vector<Info>& infos, QString Info::* word) {
    Offer offer{Offer::Kind::Words};
    std::ranges::transform(infos, std::back_inserter(offer.words), word);
    return offer;
}

/// Throws an Error for a new kind of value, so that the build stops until it has a completion.
Offer offerFor(const QString& valueName) {
    if (valueName == "DIR" || valueName == "FOLDER") {
        return {Offer::Kind::Folders};
    }
    if (QStringList{"DATA", "FILE", "NEW", "ORIGINAL SYNTHETIC...", "PLAN", "RULES"}.contains(valueName)) {
        return {Offer::Kind::Files};
    }
    if (valueName == "FORMAT") {
        return wordsOf(writableFormats(), &FormatInfo::key);
    }
    if (QStringList{"COLUMN", "FORMULA", "MARK", "N", "NAME", "NAMES", "OPTION", "RULE", "SHEET", "TEXT"}
            .contains(valueName)) {
        return {};
    }
    throw Error(QString("Say in offerFor() what a shell should offer for %1.").arg(valueName));
}

Offer offerFor(const QCommandLineOption& option) {
    return option.names().back() == "baseline" ? Offer{Offer::Kind::Words, baselineNames()}
                                               : offerFor(option.valueName());
}

Offer offerFor(const Command& command) {
    return command.name == "sample" ? wordsOf(samples(), &SampleInfo::name) : offerFor(command.operand);
}

QList<QCommandLineOption> offeredOptions(const Command& command) {
    return publicOptions(command) << helpOption();
}

QString longName(const QCommandLineOption& option) {
    return "--" + option.names().back();
}

QString bashAction(const Offer& offer) {
    switch (offer.kind) {
    case Offer::Kind::Nothing:
        return ":";
    case Offer::Kind::Files:
        return "_filedir";
    case Offer::Kind::Folders:
        return "_filedir -d";
    case Offer::Kind::Words:
        return QString("COMPREPLY=($(compgen -W '%1' -- \"$cur\"))").arg(offer.words.join(' '));
    }
    Q_UNREACHABLE();
}

QString zshAction(const Offer& offer) {
    switch (offer.kind) {
    case Offer::Kind::Nothing:
        return " ";
    case Offer::Kind::Files:
        return "_files";
    case Offer::Kind::Folders:
        return "_files -/";
    case Offer::Kind::Words:
        return '(' + offer.words.join(' ') + ')';
    }
    Q_UNREACHABLE();
}

/// For a description within single quotes, where zsh gives brackets and colons a meaning.
QString zshText(QString text) {
    for (const char special : {'\\', '[', ']', ':'}) {
        text.replace(special, QString('\\') + special);
    }
    return text.replace('\'', "'\\''");
}

} // namespace

QString bashCompletion(const std::vector<Command>& commands) {
    Offer names = wordsOf(commands, &Command::name);
    names.words << "--help" << "--version";
    QString cases;
    for (const Command& command : commands) {
        Offer options{Offer::Kind::Words};
        for (const QCommandLineOption& option : offeredOptions(command)) {
            options.words << longName(option);
            if (!option.valueName().isEmpty()) {
                cases += QString("    '%1 %2 '*) %3 ;;\n")
                             .arg(command.name, longName(option), bashAction(offerFor(option)));
            }
        }
        cases += QString("    '%1 '*' -') %2 ;;\n    '%1 '*) %3 ;;\n")
                     .arg(command.name, bashAction(options), bashAction(offerFor(command)));
    }
    return QString(R"(# Completion of semblance-cli for bash.
_semblance_cli() {
    local cur prev words cword split
    _init_completion -s || return
    if ((cword == 1)); then
        %1
        return
    fi
    case "${words[1]} $prev ${cur:0:1}" in
%2    esac
}
complete -F _semblance_cli semblance-cli
)")
        .arg(bashAction(names), cases);
}

QString zshCompletion(const std::vector<Command>& commands) {
    QString names;
    QString cases;
    for (const Command& command : commands) {
        names += QString("    '%1:%2'\n").arg(command.name, zshText(command.summary));
        cases += command.name + ") _arguments \\\n";
        for (const QCommandLineOption& option : offeredOptions(command)) {
            const QString help = zshText(option.description());
            cases += option.valueName().isEmpty()
                         ? QString("    '%1[%2]' \\\n").arg(longName(option), help)
                         : QString("    '*%1=[%2]:%3:%4' \\\n")
                               .arg(longName(option), help, option.valueName(), zshAction(offerFor(option)));
        }
        cases +=
            QString("    '%1:%2:%3' ;;\n")
                .arg(command.leastOperands > 1 ? "*" : "1", command.operand, zshAction(offerFor(command)));
    }
    return QString(R"(#compdef semblance-cli
local -a names=(
%1)
if ((CURRENT == 2)); then
    _describe command names
    return
fi
shift words
((CURRENT--))
case $words[1] in
%2esac
)")
        .arg(names, cases);
}

} // namespace semblance::cli
