#include "tests/support/test_registry.h"

#include <QStandardPaths>
#include <QTest>

#include <vector>

namespace semblance::test {
namespace {

std::vector<std::function<std::unique_ptr<QObject>()>>& registry() {
    static std::vector<std::function<std::unique_ptr<QObject>()>> makers;
    return makers;
}

} // namespace

bool registerTest(std::function<std::unique_ptr<QObject>()> make) {
    registry().push_back(std::move(make));
    return true;
}

int runTests(QStringList arguments) {
    QStandardPaths::setTestModeEnabled(true);
    const QString only =
        arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto& make : registry()) {
        const std::unique_ptr<QObject> test = make();
        if (only.isEmpty() || QString(test->metaObject()->className()).endsWith(only)) {
            ++ran;
            failed += QTest::qExec(test.get(), arguments) == 0 ? 0 : 1;
        }
    }
    return ran == 0 || failed > 0 ? 1 : 0;
}

} // namespace semblance::test
