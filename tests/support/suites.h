#pragma once

#include <QTest>

#include <functional>

namespace seawall {

/// Registers a suite under its file's name.
bool addSuite(const char* file, const std::function<QObject*()>& make);

/// Runs the suite that the first argument names, or all of them. Further arguments are Qt Test's.
int runSuites(QStringList arguments);

} // namespace seawall

#define SEAWALL_SUITE(Class) const bool registered##Class = seawall::addSuite(__FILE__, [] { return new (Class); });

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        const double got = (actual);                                                                                   \
        const double wanted = (expected);                                                                              \
        QVERIFY2(std::abs(got - wanted) <= (tolerance),                                                                \
                 qPrintable(QString("%1 is %2, not %3").arg(#actual).arg(got, 0, 'g', 10).arg(wanted, 0, 'g', 10)));   \
    } while (false)

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
