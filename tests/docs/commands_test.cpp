#include "app/cli/commands.h"
#include "tests/docs/examples.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QRegularExpression>

namespace semblance::test {
namespace {

/// One entry for each command, without its comment. A line that is indented goes on from the one before.
QStringList commandLines(const QString& page) {
    QStringList lines;
    for (Example& example : examplesOf(page)) {
        if (example.kind == Example::Kind::Commands) {
            lines += example.text.remove(QRegularExpression("(?m)(^| +)# .*$"))
                         .replace(QRegularExpression(R"( *\\?\n +)"), " ")
                         .split('\n', Qt::SkipEmptyParts);
        }
    }
    return lines;
}

QString withoutOptionalParts(QString line) {
    const QRegularExpression optional(R"( ?\[[^\[\]]*\](\.\.\.)?)");
    while (line.contains(optional)) {
        line.remove(optional);
    }
    return line;
}

/// Whether the reader must fill in a word, such as PLAN.
bool isSynopsis(const QString& line) {
    return withoutOptionalParts(line).contains(QRegularExpression(R"( [A-Z]+(\.\.\.)?( |$))"));
}

/// The options that a line gives to a command of semblance-cli, each with the word after it.
std::map<QString, QString> optionsIn(const QString& line) {
    std::map<QString, QString> options;
    for (const auto& option :
         QRegularExpression(R"([ \[]--([a-z-]+)(?:[ =]([A-Z]+)\b)?)").globalMatch(line)) {
        options[option.captured(1)] = option.captured(2);
    }
    return options;
}

} // namespace

/// The shell commands of the README and the manual.
class CommandsTest : public QObject {
    Q_OBJECT

    static void addPages() {
        QTest::addColumn<QString>("page");
        for (const QString& page : manualPages()) {
            if (!commandLines(page).isEmpty()) {
                QTest::newRow(qPrintable(page)) << page;
            }
        }
    }

private Q_SLOTS:
    void commandsRunInTheirOrder_data() { addPages(); }
    void commandsRunInTheirOrder() {
        QFETCH(const QString, page);
        const Scratch folder;
        QProcess shell;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QFileInfo(CLI_PROGRAM).path() + ':' + environment.value("PATH"));
        environment.insert("XDG_STATE_HOME", folder.filePath("state-of-the-user"));
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(folder.path());
        QStringList lines = commandLines(page).filter(QRegularExpression("^semblance-cli "));
        lines.removeIf(isSynopsis);
        // A page that makes no sample speaks of the reader's own plan.
        if (!lines.isEmpty() && lines.filter(" sample ").isEmpty()) {
            lines.prepend("semblance-cli sample furniture --records 200 --out own && mv own/* .");
        }
        for (QString line : std::as_const(lines)) {
            // Any policy refuses a safe run now and then. Formal privacy forbids a seed, and needs no luck.
            if (!page.endsWith("formal-privacy.md") && !line.contains("--seed")) {
                line.replace("semblance-cli run ", "semblance-cli run --seed 1 ");
            }
            shell.start("sh", {"-c", withoutOptionalParts(line)});
            QVERIFY2(shell.waitForFinished(-1) && shell.exitCode() == 0,
                     qPrintable(line + '\n' + shell.readAllStandardError()));
        }
    }

    /// Installing, building and benchmarks are not run here, but what they name must be there.
    void scriptsAndProgramsExist_data() { addPages(); }
    void scriptsAndProgramsExist() {
        QFETCH(const QString, page);
        const QString lines = commandLines(page).join('\n');
        for (const auto& path :
             QRegularExpression(R"((?<![\w/])(installer|tests|packaging)/[\w./-]+)").globalMatch(lines)) {
            QVERIFY2(QFileInfo::exists(PROJECT_ROOT "/" + path.captured()), qPrintable(path.captured()));
        }
        for (const auto& preset : QRegularExpression(R"(--preset (\w+))").globalMatch(lines)) {
            VERIFY_CONTAINS(pageText("CMakePresets.json"), "\"name\": \"" + preset.captured(1) + '"');
        }
    }

    void synopsesMatchTheProgram() {
        QStringList lines;
        for (const QString& page : manualPages()) {
            lines += commandLines(page).filter(QRegularExpression("^semblance-cli [a-z]"));
        }
        for (const cli::Command& command : cli::allCommands()) {
            const QStringList own = lines.filter("semblance-cli " + command.name + ' ');
            lines.removeIf([&own](const QString& line) { return own.contains(line); });
            std::map<QString, QString> valueNames{{"help", {}}};
            const QString synopsis = own.filter(command.name + ' ' + command.operand).join(' ');
            for (const QCommandLineOption& option : cli::publicOptions(command)) {
                valueNames[option.names().back()] = option.valueName();
                QVERIFY2(optionsIn(synopsis).contains(option.names().back()),
                         qPrintable(command.name + " has no synopsis with --" + option.names().back()));
            }
            for (const QString& line : own) {
                for (const auto& [name, value] : optionsIn(line)) {
                    QVERIFY2(valueNames.contains(name) && (value.isEmpty() || value == valueNames[name]),
                             qPrintable("--" + name + " in " + line));
                }
            }
        }
        QVERIFY2(lines.isEmpty(), qPrintable("No such command: " + lines.join('\n')));
    }
};

SEMBLANCE_TEST(CommandsTest)

} // namespace semblance::test

#include "commands_test.moc"
