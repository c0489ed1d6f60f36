#include "tests/support/suites.h"

#include <QApplication>

int main(int argc, char* argv[]) {
#ifndef Q_OS_WIN // there, they are to try the real windows and clipboard
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    const QApplication application(argc, argv);
    return seawall::runSuites(QApplication::arguments());
}
