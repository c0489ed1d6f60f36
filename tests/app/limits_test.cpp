#include "core/io/zip_archive.h"
#include "tests/support/designs.h"
#include "tests/support/suites.h"

namespace seawall {
namespace {

/// Each level calls the next `width` times, so there are width^levels paths.
QByteArray chain(int levels, int width) {
    QStringList calls;
    for (int i = 0; i < levels; ++i)
        calls << QString("{'id': 'c%1', 'method': 'GET', 'latency': '1ms', 'timeout': '1s', 'retry': {'attempts': 3}, "
                         "'steps': [%2]}")
                     .arg(i)
                     .arg(QStringList(i + 1 < levels ? width : 0, QString("'c%1'").arg(i + 1)).join(','));
    return designText("'calls': [" + calls.join(',') +
                      "], 'flows': [{'id': 'f', 'perSecond': 1, 'deadline': '1s', 'steps': ['c0']}]");
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aVeryLongNameStillReachesADocument() {
        const Scratch scratch;
        const QString name = QString("ab ").repeated(100000) + "end";
        const QString path = scratch.write("d.json", designText("'calls': [{'id': 'c', 'name': '" + name + "'}]"));
        QVERIFY(runSeawall({"export", path, "--to", "csv"}).out.contains(name.toUtf8()));
    }

    void pastALimitTheRefusalNamesIt_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("bytes");
        QStringList calls;
        for (int i = 0; i <= 10000; ++i)
            calls << QString("{'id': '%1'}").arg(i);
        QTest::newRow("32 MB") << "check" << QByteArray(33 << 20, ' ');
        QTest::newRow("10,000 calls") << "check" << designText("'calls': [" + calls.join(',') + ']');
        QTest::newRow("200 levels") << "check" << QByteArray(1000, '[');
        QTest::newRow("calls[1000]") << "budget" << chain(1001, 1);
        QTest::newRow("1,000,000 values")
            << "check" << "{\"" + QByteArray(100000, 'k') + "\": [" + QByteArray("0,").repeated(10000);
        QTest::newRow("128 MB") << "import" << zipped({{"word/document.xml", QByteArray(129 << 20, ' ')}});
        QTest::newRow("1,000,000 cells") << "import" << "Call,Timeout\n" + QByteArray(2000000, ',');
    }

    void pastALimitTheRefusalNamesIt() {
        QFETCH(QString, command);
        QFETCH(QByteArray, bytes);
        const Scratch scratch;
        const Ran ran = runSeawall({command, scratch.write("input", bytes)});
        VERIFY_CONTAINS(ran.err, QTest::currentDataTag());
        QCOMPARE(ran.status, 2);
    }

    void exponentiallyManyPathsGetTheRightAnswer() {
        const Scratch scratch;
        const QString path = scratch.write("paths.json", chain(30, 2));
        VERIFY_CONTAINS(runSeawall({"budget", path, "--format", "json"}).out,
                        "\"amplification\": 205891132094649"); // 3^30
        for (const QString command : {"check", "size", "split --flow f", "export --to envoy", "export --to html"}) {
            const int status = runSeawall(command.split(' ') << path).status;
            QVERIFY2(status == 0 || status == 1, qPrintable(command));
        }
    }

    void aFullDiskLeavesTheOldFileWhole() {
#ifdef Q_OS_UNIX
        const Scratch scratch;
        const QString path = scratch.write("out.md", "old");
        const Ran ran = runProgram("sh", {"-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh", seawallProgram(),
                                          "--lang", "en", "export", loanExamplePath(), "--to", "markdown", "-o", path});
        VERIFY_CONTAINS(ran.err, "cannot be written");
        QCOMPARE(scratch.read("out.md"), "old");
#else
        QSKIP("It needs ulimit.");
#endif
    }
};

SEAWALL_SUITE(LimitsTest)

} // namespace seawall

#include "limits_test.moc"
