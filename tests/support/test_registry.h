#pragma once

#include <QObject>
#include <QStringList>

#include <functional>
#include <memory>

namespace semblance::test {

/// Adds a Qt Test class to the program of its folder.
bool registerTest(std::function<std::unique_ptr<QObject>()> make);

/// Runs every registered class, or just the one that the first argument names.
int runTests(QStringList arguments);

} // namespace semblance::test

#define SEMBLANCE_TEST(Class)                                                                                \
    [[maybe_unused]] static const bool registered##Class =                                                   \
        ::semblance::test::registerTest([] { return std::make_unique<Class>(); });
