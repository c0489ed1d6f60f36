#include "tests/support/designs.h"
#include "tests/support/suites.h"

namespace seawall {

/// The design file's schema, as an independent validator reads it.
class SchemaTest : public QObject {
    Q_OBJECT

    static Ran validate(const QString& path) {
        return runProgram("/usr/bin/jsonschema", {"-i", path, sourcePath("resources/design.schema.json")});
    }

private slots:
    void goodDesignsPass() {
        QFileInfoList files = QDir(sourcePath("resources/examples")).entryInfoList(QDir::Files);
        files << QFileInfo(sourcePath("tests/data/everything.seawall.json"));
        for (const QFileInfo& file : files) {
            const Ran ran = validate(file.filePath());
            QVERIFY2(ran.status == 0, qPrintable(file.fileName() + ran.err));
        }
    }

    void badDesignsFail() {
        const Scratch scratch;
        for (const char* call :
             {"'timeout': 500", "'timeout': '5'", "'retry': {'attempts': 0}", "'idempotency': 'maybe'", "'steps': [{}]",
              "'breaker': {'window': {'calls': 1, 'seconds': 1}}"})
            QVERIFY2(validate(scratch.write("bad.json", designText(oneCall(call)))).status == 1, call);
    }
};

SEAWALL_SUITE(SchemaTest)

} // namespace seawall

#include "schema_test.moc"
