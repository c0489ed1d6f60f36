#include <QApplication>
#include <QMainWindow>
#include <QWindow>

#include <cstdio>

// The baseline of start-up: an empty window of the studio's size. It says when it has been painted.
int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(1440, 860);
    window.show();
    while (!window.windowHandle()->isExposed())
        QApplication::processEvents();
    QApplication::processEvents();
    std::puts("painted");
    std::fflush(stdout);
}
