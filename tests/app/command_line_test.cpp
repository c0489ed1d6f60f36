#include "tests/support/designs.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace seawall {
namespace {

QJsonDocument jsonOf(const QStringList& arguments) {
    return QJsonDocument::fromJson(runSeawall(arguments + QStringList{"--format", "json"}).out);
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void budgetAndSizeGiveTheLoanExamplesFigures() {
        const QJsonValue apply = jsonOf({"budget", loanExamplePath()})["flows"][0];
        QCOMPARE(apply["worstCaseMs"].toInt(), 1800);
        QCOMPARE(apply["slackMs"].toInt(), 200);
        QVERIFY(apply["availabilityPercent"].isNull());
        const QJsonValue score = jsonOf({"size", loanExamplePath()})["calls"][0];
        QCOMPARE(score["recommended"].toInt(), 15);
        QVERIFY(score["poolExhaustedAfterMs"].isNull());
        QCOMPARE(jsonOf({"budget", loanExamplePath(), "--lang", "ru"}), jsonOf({"budget", loanExamplePath()}));
        VERIFY_CONTAINS(runSeawall({"budget", loanExamplePath()}).out, "200 + 1,100 + 300 + 200 = 1,800 ms");
        VERIFY_CONTAINS(runSeawall({"table", loanExamplePath(), "--lang", "ru"}).out, "Что видит");
    }

    void theStatusSaysHowTheDesignFared() {
        const Scratch scratch;
        const QString endless = scratch.write("endless.json", designText(oneCall("", "'deadline': '1s'")));
        const QString warned = scratch.write("warned.json", designText(oneCall("'timeout': '1s'")));
        QVERIFY(jsonOf({"budget", endless})["flows"][0]["worstCaseMs"].isNull());
        for (const auto& [arguments, status] :
             std::vector<std::pair<QStringList, int>>{{{"--help"}, 0},
                                                      {{"--version"}, 0},
                                                      {{"check", loanExamplePath(), "--strict"}, 0},
                                                      {{"budget", endless}, 1},
                                                      {{"check", endless}, 1},
                                                      {{"split", endless, "--flow", "f"}, 1},
                                                      {{"export", endless, "--to", "envoy"}, 1},
                                                      {{"size", endless}, 0},
                                                      {{"check", warned}, 0},
                                                      {{"check", warned, "--strict"}, 1},
                                                      {{"explain", "no-timeout"}, 0}})
            QVERIFY2(runSeawall(arguments).status == status, qPrintable(arguments.join(' ')));
    }

    void unusableArgumentsAreNamed() {
        const Scratch scratch;
        const QString loan = scratch.write("loan.json", writeDesign(loanExample()));
        const QString broken = scratch.write("broken.json", "{\"seawall\": 1,\n\"calls\": [{\"id\": 5}]}");
        for (const auto& [arguments, message] : std::vector<std::pair<QStringList, QString>>{
                 {{}, "seawall budget FILE"},
                 {{"bugdet", loan}, "no command “bugdet”"},
                 {{"budget"}, "usage"},
                 {{"budget", loan, loan}, "usage"},
                 {{"budget", loan, "--fromat", "json"}, "the nearest is --format"},
                 {{"budget", loan, "--format", "sarif"}, "no format"},
                 {{"budget", loan, "--strict"}, "does not take"},
                 {{"budget", loan, "--format"}, "--format lacks"},
                 {{"budget", scratch.path("none")}, "no such file"},
                 {{"budget", broken}, "line 2, calls[0].id"},
                 {{"export", loan}, "--to"},
                 {{"export", loan, "--to", "envy"}, "no target"},
                 {{"export", loan, "--to", "envoy", "-o", loan}, "would be lost"},
                 {{"split", loan, "--flow", "x"}, "apply, view"},
                 {{"explain", "no-timout"}, "“no-timeout”"}}) {
            const Ran ran = runSeawall(arguments);
            VERIFY_CONTAINS(ran.err, message);
            QVERIFY(ran.status == 2 && ran.out.isEmpty());
        }
        QCOMPARE(scratch.read("loan.json"), writeDesign(loanExample()));
    }

    void resultsAndRemarksGoSeparateWays() {
        const Scratch scratch;
        const Ran exported = runSeawall({"export", loanExamplePath(), "--to", "envoy", "--listen", "127.0.0.1:12345",
                                         "-o", scratch.path("envoy.yaml")});
        QVERIFY(exported.status == 0 && exported.out.isEmpty());
        VERIFY_CONTAINS(exported.err, "approximate");
        VERIFY_CONTAINS(scratch.read("envoy.yaml"), "port_value: 12345");
        const Ran split = runSeawall({"split", loanExamplePath(), "--flow", "apply"});
        VERIFY_CONTAINS(split.err, "Before");
        QVERIFY(readDesign(split.out)->design.experiments == loanExample().experiments);
    }

    void simulateJudgesExpectationsAndWritesItsTimeline() {
        const Scratch scratch;
        QCOMPARE(runSeawall({"simulate", sourcePath("resources/examples/cascade.seawall.json")}).status, 1);
        const Ran first = runSeawall(
            {"simulate", loanExamplePath(), "--format", "json", "--seed", "7", "--timeline", scratch.path("t.csv")});
        QVERIFY(first.status == 0 && QJsonDocument::fromJson(first.out)["expectations"][1]["held"].toBool());
        QCOMPARE(scratch.read("t.csv").count('\n'), 121);
        QCOMPARE(runSeawall({"simulate", loanExamplePath(), "--format", "json", "--seed", "7"}).out, first.out);
        QVERIFY(runSeawall({"simulate", loanExamplePath(), "--format", "json", "--seed", "8"}).out != first.out);
        QCOMPARE(runSeawall({"simulate", loanExamplePath(), "--experiment", "none"}).status, 2);
    }

    void replayAnswersForEachRow() {
        const Scratch scratch;
        const QJsonDocument replayed = jsonOf(
            {"replay", scratch.write("d.json", designText(oneCall("'breaker': {'consecutiveFailures': 1}"))), "--call",
             "c", "--log", scratch.write("log.csv", "start_ms,duration_ms,outcome\n9,1,200\n0,2.5,503\n")});
        QCOMPARE(replayed.toJson(QJsonDocument::Compact),
                 "{\"permitted\":[false,true],\"transitions\":[{\"atMs\":2.5,\"to\":\"open\"}]}");
    }

    void sarifPointsAtTheLineAndKeepsWaivers() {
        const Scratch scratch;
        const QString path = scratch.write(
            "a b.json", designText("'calls': [\n{'id': 'a', 'timeout': '1s',\n'retry': {\n'attempts': 2}}],"
                                   "'waivers': [{'rule': 'retry-not-idempotent', 'subject': 'a', 'reason': 'Tried'}]"));
        const Ran ran = runSeawall({"check", path, "--format", "sarif"});
        QCOMPARE(ran.status, 0);
        const QJsonValue run = QJsonDocument::fromJson(ran.out)["runs"][0];
        const QJsonValue result = run["results"].toArray().last();
        QCOMPARE(run["tool"]["driver"]["rules"][result["ruleIndex"].toInt()]["id"].toString(), "retry-not-idempotent");
        QCOMPARE(result["locations"][0]["physicalLocation"]["region"]["startLine"].toInt(), 4);
        QVERIFY(
            result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"].toString().endsWith("a%20b.json"));
        QCOMPARE(result["suppressions"][0]["justification"].toString(), "Tried");
    }
};

SEAWALL_SUITE(CommandLineTest)

} // namespace seawall

#include "command_line_test.moc"
