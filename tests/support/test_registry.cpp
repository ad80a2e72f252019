#include "tests/support/test_registry.h"

#include <QLocale>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <vector>

namespace semblance::test {
namespace {

std::vector<std::function<std::unique_ptr<QObject>()>>& registry() {
    static std::vector<std::function<std::unique_ptr<QObject>()>> makers;
    return makers;
}

QtMessageHandler testLog = nullptr;

/// A platform without a screen complains of each window that is sized or raised.
void logUnlessFromPlatform(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (!message.startsWith("This plugin does not support")) {
        testLog(type, context, message);
    }
}

bool passes(QObject& test, const QStringList& arguments) {
    std::vector<QByteArray> texts;
    std::vector<char*> words;
    for (const QString& argument : arguments) {
        words.push_back(texts.emplace_back(argument.toLocal8Bit()).data());
    }
    QTest::qInit(&test, static_cast<int>(words.size()), words.data());
    testLog = qInstallMessageHandler(logUnlessFromPlatform);
    const int failures = QTest::qRun();
    QTest::qCleanup();
    return failures == 0;
}

} // namespace

bool registerTest(std::function<std::unique_ptr<QObject>()> make) {
    registry().push_back(std::move(make));
    return true;
}

int runTests(QStringList arguments) {
    QStandardPaths::setTestModeEnabled(true);
    const QTemporaryDir home;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    qputenv("XDG_STATE_HOME", home.path().toUtf8());
    // The tests, and the programs that they start, expect English whatever the machine's locale.
    QLocale::setDefault(QLocale::c());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // Qt's handler can spin for ever after an abort.
    arguments << "-nocrashhandler";
    const QString only =
        arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto& make : registry()) {
        const std::unique_ptr<QObject> test = make();
        if (only.isEmpty() || QString(test->metaObject()->className()).endsWith(only)) {
            ++ran;
            failed += passes(*test, arguments) ? 0 : 1;
        }
    }
    return ran == 0 || failed > 0 ? 1 : 0;
}

} // namespace semblance::test
