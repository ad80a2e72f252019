#include "app/cli/commands.h"
#include "core/formats/files.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QRegularExpression>

namespace semblance::test {

class PackagingTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// What a program prints. A failure fails the test.
    QString outputOf(const QString& program, const QStringList& arguments) const {
        QProcess process;
        process.setWorkingDirectory(m_scratch.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        const bool done = process.waitForFinished() && process.exitCode() == 0;
        const QString output = process.readAll();
        [&] { QVERIFY2(done, qPrintable(program + ": " + output)); }();
        return output;
    }

    /// What bash offers at the end of a line.
    QStringList bashOffers(const QString& line) const {
        const QString script = R"(
            source /usr/share/bash-completion/bash_completion
            source "$1"
            compopt() { :; }
            COMP_LINE=$2 COMP_POINT=${#2}
            read -ra COMP_WORDS <<<"$2"
            [[ $2 != *' ' ]] || COMP_WORDS+=('')
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _semblance_cli
            printf '%s\n' "${COMPREPLY[@]}" | sort)";
        return outputOf("bash", {"-c", script, "bash", QString(SHELL_FILES) + "/semblance-cli.bash", line})
            .split('\n', Qt::SkipEmptyParts);
    }

    /// What an interactive zsh makes of a line when Tab is pressed.
    QString zshCompletes(const QString& line) const {
        const QString script = R"(
            zmodload zsh/zpty
            export folder=$1
            zpty shell zsh -f -i
            zpty -w shell 'fpath=($folder $fpath); autoload compinit; compinit -u -D'
            zpty -w shell 'semblance-cli() { print -r -- "$*" >completed; exit }'
            zpty -w shell "$2"$'\t'
            zpty -r shell >/dev/null
            cat completed)";
        return outputOf("zsh", {"-f", "-c", script, "zsh", SHELL_FILES, line}).trimmed();
    }

private Q_SLOTS:
    void initTestCase() {
        m_scratch.put("plan.toml", {});
        QDir(m_scratch.path()).mkdir("public");
    }

    void desktopFilesAreValidAndAgree() {
        const QString stem = DESKTOP_FILES "/local.semblance.Semblance";
        QCOMPARE(outputOf("desktop-file-validate", {stem + ".desktop"}), "");
        outputOf("appstreamcli", {"validate", "--no-net", stem + ".metainfo.xml"});
        for (const char* suffix : {".desktop", ".metainfo.xml", ".mime.xml"}) {
            VERIFY_CONTAINS(readTextFile(stem + suffix), "application/x-semblance-project");
        }
    }

    void manPagesHaveEveryOption() {
        const auto textOf = [](const char* page) { return readTextFile(page).replace("\\-", "-"); };
        const QString page = textOf(SHELL_FILES "/semblance-cli.1");
        for (const cli::Command& command : cli::allCommands()) {
            const QString section = page.section(".SS " + command.name + ' ', 1).section("\n.S", 0, 0);
            for (const QCommandLineOption& option : cli::publicOptions(command)) {
                VERIFY_CONTAINS(section, "--" + option.names().back());
            }
        }
        QVERIFY(!page.contains("cluster-job") && !page.contains('@'));

        const QString help = outputOf(WORKBENCH_PROGRAM, {"--help"});
        for (const auto& option : QRegularExpression("--[a-z-]+|FILE").globalMatch(help)) {
            VERIFY_CONTAINS(textOf(SHELL_FILES "/semblance.1"), option.captured());
        }
    }

    void bashCompletesCommandsOptionsAndValues() {
        QCOMPARE(bashOffers("semblance-cli re"), (QStringList{"release", "review"}));
        QCOMPARE(bashOffers("semblance-cli run --no-measures p"), (QStringList{"plan.toml", "public"}));
        QCOMPARE(bashOffers("semblance-cli run plan.toml --"),
                 (QStringList{"--help", "--no-measures", "--out", "--policy", "--seed", "--threads"}));
        QCOMPARE(bashOffers("semblance-cli run plan.toml --out p"), QStringList{"public"});
        QCOMPARE(bashOffers("semblance-cli run plan.toml --seed "), QStringList());
        QCOMPARE(bashOffers("semblance-cli release run --format xp"), (QStringList{"xpt", "xpt5"}));
        QCOMPARE(bashOffers("semblance-cli sample fu"), QStringList{"furniture"});
    }

    void zshCompletesCommandsOptionsAndValues() {
        QCOMPARE(zshCompletes("semblance-cli rel"), "release");
        QCOMPARE(zshCompletes("semblance-cli review run --sign"), "review run --sign-off");
        QCOMPARE(zshCompletes("semblance-cli compare a b --baseline im"), "compare a b --baseline imputed");
        QCOMPARE(zshCompletes("semblance-cli run pl"), "run plan.toml");
    }
};

SEMBLANCE_TEST(PackagingTest)

} // namespace semblance::test

#include "packaging_test.moc"
