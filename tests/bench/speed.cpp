#include "tests/bench/measuring.h"

#include <QCoreApplication>
#include <QProcess>

#include <cstdio>

namespace seawall {
namespace {

/// Flows of ten calls each, every call with a callee of its own and every policy.
QByteArray designWith(int count) {
    QStringList services{"{'id': 'app', 'workers': 200}"};
    QStringList calls;
    QStringList flows;
    QStringList steps;
    for (int i = 0; i < count; ++i) {
        services << QString("{'id': 's%1', 'address': 's%1.example:80'}").arg(i);
        calls << QString("{'id': 'c%1', 'to': 's%1', 'method': 'GET', 'path': '/p%1', 'latency': {'p50': '50ms', "
                         "'p99': '%2ms'}, 'timeout': '400ms',"
                         "'retry': {'attempts': 2}, 'breaker': {}, 'bulkhead': {'maxConcurrent': 10}, 'fallback': "
                         "{'kind': 'default'}}")
                     .arg(i)
                     .arg(150 + i % 100);
        steps << QString("'c%1'").arg(i);
        if (steps.size() == 10)
            flows << QString("{'id': 'f%1', 'service': 'app', 'perSecond': 5, 'deadline': '10s', 'steps': [%2]}")
                         .arg(i)
                         .arg(std::exchange(steps, {}).join(','));
    }
    return designText("'services': [" + services.join(',') + "], 'calls': [" + calls.join(',') + "], 'flows': [" +
                      flows.join(',') + ']');
}

double millisecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return inMilliseconds(std::chrono::steady_clock::now() - start);
}

} // namespace

void timeTheWindow() {
    QProcess screen;
    screen.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1920x1080x24", "-noreset"});
    screen.waitForReadyRead();
    qputenv("DISPLAY", ':' + screen.readAll().trimmed());
    qputenv("QT_QPA_PLATFORM", "xcb");
    const QString programs = QCoreApplication::applicationDirPath() + "/seawall-bench-";
    const std::vector<QStringList> starts{
        {programs + "empty"}, {programs + "window"}, {programs + "window", loanExamplePath()}};
    std::vector<std::vector<double>> times(starts.size());
    for (int run = 0; run < 41; ++run) {
        for (std::size_t i = 0; i < starts.size(); ++i) {
            QProcess window;
            times[i].push_back(millisecondsOf([&] {
                window.start(starts[i].front(), starts[i].mid(1));
                window.waitForReadyRead();
            }));
            window.waitForFinished();
        }
    }
    const double empty = median(times[0]);
    std::printf("From launch to the first paint, under Xvfb (median of 41)\n  empty Qt window %6.1f ms\n  start page   "
                "   %6.1f ms, %.2f times\n"
                "  loan example    %6.1f ms, %.2f times\n",
                empty, median(times[1]), median(times[1]) / empty, median(times[2]), median(times[2]) / empty);
    const Scratch scratch;
    std::printf("An edit, until the window is painted (median of 101; a frame is 16.7 ms)\n");
    for (const int calls : {10, 500}) {
        const auto time = [&](const char* kind) {
            return runProgram(programs + "window", {scratch.write("d.json", designWith(calls)), kind}).out.toDouble();
        };
        std::printf("  %3d calls %6.1f ms; %.1f ms if an error comes or goes; %.1f ms on the Budget page\n", calls,
                    time("edit"), time("error"), time("budget"));
    }
    std::printf("\n");
    screen.terminate();
    screen.waitForFinished();
}

void timeGrowth() {
    const Scratch scratch;
    const std::array paths{scratch.write("small.json", designWith(500)), scratch.write("large.json", designWith(5000))};
    std::printf("%-24s %10s %12s   (median of 5, start-up included)\n", "", "500 calls", "5,000 calls");
    for (const QString command :
         {"check", "budget", "export --to envoy", "export --to resilience4j", "export --to markdown"}) {
        std::array<std::vector<double>, 2> times;
        for (int run = 0; run < 10; ++run)
            times[run % 2].push_back(millisecondsOf([&] { runSeawall(command.split(' ') << paths[run % 2]); }));
        std::printf("%-24s %7.0f ms %9.0f ms   %.1f times\n", qPrintable(command), median(times[0]), median(times[1]),
                    median(times[1]) / median(times[0]));
    }
}

} // namespace seawall
