#include "tests/support/designs.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace seawall {

/// What a build pipeline asks of the command line.
class PipelineTest : public QObject {
    Q_OBJECT

private slots:
    void severalFilesAreCheckedAndABrokenOneIsAResult() {
        const Scratch scratch;
        const QString bad = scratch.write("bad.json", designText(oneCall("'name': 'x'")));
        const QString broken = scratch.write("broken.json", "{\"seawall\": 1,\n\"calls\": 5}");
        QCOMPARE(runSeawall({"check", loanExamplePath(), bad}).status, 1);
        const Ran sarif = runSeawall({"check", broken, bad, "--format", "sarif"});
        QCOMPARE(sarif.status, 2);
        const QJsonArray results = QJsonDocument::fromJson(sarif.out)["runs"][0]["results"].toArray();
        QCOMPARE(results[0]["ruleId"], "unreadable-design");
        QCOMPARE(results[0]["locations"][0]["physicalLocation"]["region"]["startLine"], 2);
        QCOMPARE(results[1]["ruleId"], "no-timeout");
        VERIFY_CONTAINS(runProgram(seawallProgram(), {"check", "-", "--lang", "en"}, loadDesign(bad)->bytes).out,
                        "-:1: error");
    }

    void everyExperimentIsRun() {
        const Scratch scratch;
        const Ran ran = runSeawall(
            {"simulate", "--all", "--format", "json",
             scratch.write("d.json",
                           designText(oneCall("'latency': '1ms'", "'perSecond': 5") +
                                      ", 'experiments': [{'id': 'calm'}, {'id': 'down', 'faults': [{'service': "
                                      "'partner', 'down': true}], 'expect': [{'okPercent': 1}]}]"))});
        QCOMPARE(ran.status, 1);
        const QJsonValue experiments = QJsonDocument::fromJson(ran.out)["experiments"];
        QVERIFY(experiments[0]["flows"][0]["failed"] == 0 && experiments[1]["flows"][0]["ok"] == 0 &&
                experiments[1]["id"] == "down");
    }

    void aSplitChangesOnlyWhatItMust() {
        const Scratch scratch;
        const QByteArray text =
            "\xEF\xBB\xBF{\"flows\":[{\"id\":\"f\",\"deadline\":\"2.0s\",\"steps\":[\"a\",\"b\"]}],\r\n\"calls\":[\r\n"
            "\t{\"id\":\"a\",\"name\":\"\\\"timeout\\\": }\",\"timeout\" : "
            "\"9s\",\"latency\":\"80ms\"},\r\n\t{\r\n\t\t\"id\": \"b\",\r\n\t\t\"latency\": "
            "\"0.04s\"\r\n\t}\r\n],\"seawall\":1}";
        QCOMPARE(
            runSeawall({"split", scratch.write("d.json", text)}).out,
            QByteArray(text).replace("9s", "100ms").replace("\"b\",\r\n", "\"b\",\r\n\t\t\"timeout\": \"50ms\",\r\n"));
    }

    void aDefaultThatIsWrittenOutIsNoChange() {
        const Scratch scratch;
        const QString bare = scratch.write("a.json", designText(oneCall("'method': 'GET', 'breaker': {}")));
        const QString full = scratch.write(
            "b.json", designText(oneCall("'method': 'GET', 'idempotency': 'natural', 'retry': {'attempts': 1}, "
                                         "'breaker': {'window': {'calls': 20}, 'openFor': '30s'}",
                                         "'reserve': '0ms'", "'instances': 1")));
        QCOMPARE(runSeawall({"diff", bare, full}).out, "Nothing changed.\n");
        QCOMPARE(runSeawall({"diff", full, bare}).out, "Nothing changed.\n");
    }
};

SEAWALL_SUITE(PipelineTest)

} // namespace seawall

#include "pipeline_test.moc"
