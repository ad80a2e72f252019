#pragma once

#include <QTest>

#include <cmath>

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    do {                                                                                                     \
        const double nearValue = (actual);                                                                   \
        QVERIFY2(std::abs(nearValue - (expected)) <= (tolerance),                                            \
                 qPrintable(QString("%1 is not %2").arg(nearValue).arg(expected)));                          \
    } while (false)
