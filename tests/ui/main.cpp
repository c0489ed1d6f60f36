#include "tests/support/suites.h"

#include <QApplication>
#include <QThreadPool>

int main(int argc, char* argv[]) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const int status = seawall::runSuites(QApplication::arguments());
    QThreadPool::globalInstance()->waitForDone();
    return status;
}
