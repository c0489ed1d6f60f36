#include "tests/support/designs.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace seawall {

/// What `export` and `prove` give a script, and what they leave alone.
class OutputsTest : public QObject {
    Q_OBJECT

    static QString designIn(const Scratch& scratch, const QString& timeout) {
        return scratch.write("d.json", designText(oneCall("'method': 'GET', 'timeout': '" + timeout + '\'')));
    }
    static Ran exportAll(const Scratch& scratch, const QString& timeout, const QStringList& more = {}) {
        return runSeawall(QStringList{"export", designIn(scratch, timeout), "--to", "all", "-o", scratch.path("")} +
                          more);
    }

private slots:
    void aUsersOwnFileIsReplacedOnlyWhenAsked() {
        const Scratch scratch;
        scratch.write("application.yml", "server: {port: 1}\n");
        scratch.write("requirements.md", "# Ours\n");
        const Ran refused = exportAll(scratch, "1s");
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, "application.yml, requirements.md");
        QCOMPARE(scratch.read("application.yml"), "server: {port: 1}\n");
        QVERIFY(!QFile::exists(scratch.path("envoy.yaml")));

        QCOMPARE(exportAll(scratch, "1s", {"--force"}).status, 0);
        QCOMPARE(exportAll(scratch, "2s").status, 0);
        VERIFY_CONTAINS(scratch.read("application.yml"), "2000ms");

        scratch.write("envoy.yaml", scratch.read("envoy.yaml").replace("replace-me", "edited"));
        VERIFY_CONTAINS(exportAll(scratch, "3s").err, ": envoy.yaml.");
    }

    void inAFolderWithNoChecksumsOnlyAnEditedFileIsForeign() {
        const Scratch scratch;
        QCOMPARE(exportAll(scratch, "1s", {"--lang", "ru"}).status, 0);
        QVERIFY(QFile::remove(scratch.path(".seawall-export")));
        // A folder of that age has no diagrams.
        QVERIFY(QFile::remove(scratch.path("flows.puml")) && QFile::remove(scratch.path("flows.mmd")));
        QFile edited(scratch.path("policies.csv"));
        QVERIFY(edited.open(QIODevice::Append) &&
                edited.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
        VERIFY_CONTAINS(exportAll(scratch, "2s").err, "wrote them: policies.csv.");
    }

    void oneOutputNeverReplacesAnother() {
        const Scratch scratch;
        const Ran ran =
            runSeawall({"simulate", loanExamplePath(), "-o", scratch.path("x"), "--timeline", scratch.path("./x")});
        QCOMPARE(ran.status, 2);
        QVERIFY(!QFile::exists(scratch.path("x")));
    }

    void theReportIsData() {
        const Scratch scratch;
        const QString path = scratch.write(
            "d.json", designText(oneCall("'method': 'GET', 'timeout': '400ms', 'retry': {'attempts': 2}, 'extra': 1",
                                         "'deadline': '1ms'")));
        const Ran ran = runSeawall({"export", path, "--to", "nginx", "--format", "json", "--lang", "ru"});
        QCOMPARE(ran.out, runSeawall({"export", path, "--to", "nginx", "--lang", "ru"}).out);
        const QJsonDocument report = QJsonDocument::fromJson(ran.err.toUtf8());
        QStringList entries;
        for (const QJsonValue entry : report["policies"].toArray())
            entries << entry["call"].toString() + ' ' + entry["policy"].toString() + ' ' + entry["fidelity"].toString();
        QVERIFY(entries.contains("c attempts exact") && entries.contains("c pauses unsupported"));
        // Designed: 2 × 400 + 100. nginx times connecting apart, does not pause, and never cuts a slow body.
        QCOMPARE(report["flows"][0]["designedWorstCaseMs"], 900);
        QCOMPARE(report["flows"][0]["worstCaseWithPromptBodiesMs"], 1600);
        QVERIFY(report["flows"][0]["worstCaseMs"].isNull());
        QCOMPARE(report["errors"].toArray().size(), 1);
    }

    void aProofNeedsItsProgram() {
        const Scratch scratch;
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", scratch.path("").toUtf8());
        const Ran missing = runSeawall({"prove", loanExamplePath(), "--to", "nginx"});
        qputenv("PATH", path);
        QCOMPARE(missing.status, 2);
        VERIFY_CONTAINS(missing.err, "nginx is not installed");
        VERIFY_CONTAINS(runSeawall({"prove", loanExamplePath(), "--to", "istio"}).err,
                        "envoy, traefik, nginx, haproxy");

#ifdef Q_OS_WIN
        const QString broken = scratch.write("broken.bat", "@echo unknown directive\r\n@exit 1\r\n");
#else
        const QString broken = scratch.write("broken", "#!/bin/sh\necho 'unknown directive' >&2\nexit 1\n");
#endif
        QFile::setPermissions(broken, QFile::ReadOwner | QFile::ExeOwner);
        const Ran refused = runSeawall({"prove", loanExamplePath(), "--to", "nginx", "--program", broken});
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, "nginx does not run the export: unknown directive");
    }
};

SEAWALL_SUITE(OutputsTest)

} // namespace seawall

#include "outputs_test.moc"
