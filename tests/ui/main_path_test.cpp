#include "tests/ui/driver.h"
#include "ui/editors/waterfall_view.h"

#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTextBrowser>

namespace seawall {

class MainPathTest : public QObject {
    Q_OBJECT

private slots:
    void whoRetriesIsAskedOnce() {
        Driver user;
        user.window->openFile(loanExamplePath());
        user.click("mode.export");
        user.dialogs.path = user.scratch.path("");
        user.click("exportAll");
        QVERIFY(user.scratch.read("loan-application-export/envoy.yaml").isEmpty());
        user.click("owner.library");
        QVERIFY(!user.visible("whoRetries"));
        QCOMPARE(user.design().calls[0].retry->by, RetryOwner::Library);
        user.click("exportAll");
        QVERIFY(!user.scratch.read("loan-application-export/envoy.yaml").contains("retry_on"));
        VERIFY_CONTAINS(user.scratch.read("loan-application-export/application.yml"), "maxAttempts: 2");

        user.scratch.write("loan-application-export/application.yml", "mine");
        user.click("exportAll");
        VERIFY_CONTAINS(user.dialogs.said.join(' '), "application.yml. Replace them?");
        QCOMPARE(user.scratch.read("loan-application-export/application.yml"), "mine");
        user.dialogs.choice = Dialogs::Choice::Save;
        user.click("exportAll");
        VERIFY_CONTAINS(user.scratch.read("loan-application-export/application.yml"), "maxAttempts: 2");
    }

    void aProofRunsInTheWindow() {
        Driver user;
        user.window->openFile(user.scratch.write(
            "d.seawall.json", designText(oneCall("'method': 'POST', 'path': '/pay', 'timeout': '40s'"))));
        user.click("mode.export");
        auto& targets = user.find<QListWidget>("target");
        targets.setCurrentItem(targets.findItems("nginx", Qt::MatchExactly).front());
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", user.scratch.path("").toUtf8());
        user.click("prove");
        const QString note = user.textOf("proofNote");
        qputenv("PATH", path);
        VERIFY_CONTAINS(note, "nginx is not installed");

        user.dialogs.path = "/usr/sbin/nginx";
        if (!QFileInfo(*user.dialogs.path).isExecutable())
            QSKIP("The rest needs nginx.");
        user.click("chooseProgram");
        QVERIFY(user.textOf("proofVerdict").contains(QRegularExpression(R"(^\d+ scenarios held · \d+ skipped$)")));
        VERIFY_CONTAINS(user.find<QTextBrowser>("proof").toPlainText(), "POST /pay-accept\nsent: 0 · answer 404");
        QVERIFY(user.visible("proveLong"));
        QVERIFY(
            user.window->document().apply(settingFields({ItemKind::Call, "c"}, {{CallKey::timeout, Duration(1s)}})));
        VERIFY_CONTAINS(user.textOf("proofNote"), "has changed");
        user.click("closeProof");
        QVERIFY(user.visible("preview"));
    }

    void aNewUserGoesFromAnEmptyTableToAnEnvoyConfig() {
        Driver user;
        user.click("new");
        user.type("Scoring POST /score\t500 ms, p50 100 ms, p99 300 ms\t2 attempts, 100 ms, full jitter\tkey\t50% of "
                  "10 calls, open 5 s\n");
        user.type("Limits GET /limits\t300 ms, p50 50 ms, p99 150 ms\n");
        user.type("Сохранить POST /applications\t200 мс, p50 15 мс, p99 50 мс\n");
        user.fill("perSecond", "50");
        user.fill("reserve", "500 ms");
        user.fill("deadline", "2 s");
        VERIFY_CONTAINS(user.textOf("verdict"), "2,100 of 2,000 ms · 1 error");
        VERIFY_CONTAINS(user.textOf("budget-exceeded"), "100 ms over");
        user.fill("reserve", "200 ms");
        VERIFY_CONTAINS(user.textOf("verdict"), "1,800 of 2,000 ms · no errors");

        user.click("mode.budget");
        VERIFY_CONTAINS(user.textOf("worstCase"), "1,800 ms");
        user.click("mode.bulkheads");
        user.choose("call", 0);
        QCOMPARE(user.textOf("recommended"), "15");
        user.click("applyLimit");
        QCOMPARE(user.design().calls[0].bulkhead->maxConcurrent, 15);
        user.click("applyAllLimits");
        QVERIFY(!user.design().calls[1].bulkhead);
        user.click("acceptProposals");
        QCOMPARE(user.design().calls[1].bulkhead->maxConcurrent, 10);
        QCOMPARE(user.design().calls[2].bulkhead->maxConcurrent, 6);

        user.click("mode.breaker");
        user.click("play");
        user.letPass(4s);
        user.find("health").setFocus();
        user.press(Qt::Key_Home);
        user.letPass(3s);
        VERIFY_CONTAINS(user.textOf("why"), "5 of the last 10 calls failed, and the limit is 50%");
        user.press(Qt::Key_End);
        user.letPass(6s);
        VERIFY_CONTAINS(user.textOf("why"), "3 of 3 probes succeeded");
        user.click("play");
        QVERIFY(!user.clock.isRunning());

        user.dialogs.path = user.scratch.path("loan.seawall.json");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!user.window->isWindowModified());
        user.click("mode.export");
        VERIFY_CONTAINS(user.find<QPlainTextEdit>("preview").toPlainText(), "per_try_timeout: 0.5s");
        user.dialogs.path = user.scratch.path("envoy.yaml");
        user.click("saveExport");
        VERIFY_CONTAINS(user.scratch.read("envoy.yaml"), "max_requests: 15");
        QCOMPARE(user.scratch.read("envoy.yaml"),
                 runSeawall({"export", user.scratch.path("loan.seawall.json"), "--to", "envoy"}).out);
    }

    void theBreakersDiagramIsSavedInEachFormat() {
        Driver user;
        user.window->openFile(loanExamplePath());
        user.click("mode.breaker");
        const QList<QAction*> formats = user.find<QPushButton>("saveDiagram").menu()->actions();
        user.dialogs.path = user.scratch.path("diagram");
        formats[0]->trigger();
        VERIFY_CONTAINS(user.scratch.read("diagram"), "<svg");
        formats[1]->trigger();
        QVERIFY(QImage::fromData(user.scratch.read("diagram"), "png").width() >= 820);
        formats[2]->trigger();
        VERIFY_CONTAINS(user.scratch.read("diagram"), "stateDiagram");
        VERIFY_CONTAINS(user.scratch.read("diagram"), "50%");
    }

    void aDraggedBarIsOneUndoStep() {
        Driver user;
        user.window->openFile(loanExamplePath());
        user.click("mode.budget");
        auto& view = user.find<WaterfallView>("waterfall");
        const QRectF bar = view.drawing().segmentRect(2, 0); // the limit check's 300 ms
        QPointF at(bar.right() - 2, bar.center().y());
        QTest::mousePress(&view, Qt::LeftButton, {}, at.toPoint());
        for (int move = 0; move < 4; ++move)
            QTest::mouseMove(&view, (at += QPointF(bar.width() / 4, 0)).toPoint());
        QTest::mouseRelease(&view, Qt::LeftButton, {}, at.toPoint());
        QCOMPARE(user.design().calls[1].timeout, 600ms);
        VERIFY_CONTAINS(user.textOf("verdict"), "2,100 of 2,000 ms");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.design() == loanExample());

        user.click("parallel");
        QCOMPARE(user.textOf("worstCase"), "1,500 ms");
        user.press(Qt::Key_Down);
        user.click("async");
        QCOMPARE(user.textOf("worstCase"), "1,300 ms");
    }

    void theSplitIsShownFirstAndAppliedInOneStep() {
        Driver user;
        user.window->openFile(loanExamplePath());
        user.click("mode.budget");
        user.fill("deadline", "500 ms");
        user.click("split");
        VERIFY_CONTAINS(user.textOf("splitPanel"), "260 ms over");
        user.fill("deadline", "1.5 s");
        VERIFY_CONTAINS(user.textOf("splitPanel"), "500 ms × 2");
        const QString before = dump(user.design());
        user.click("applySplit");
        QVERIFY(user.review().budget.flows[0].worst <= 1500ms);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(dump(user.design()), before);
    }

    void theCalculatorNeedsNoDesign() {
        Driver user;
        user.click("new");
        user.click("mode.bulkheads");
        QCOMPARE(user.textOf("littlesLaw"), "50 a second × 0.2 s = 10 in flight");
        QCOMPARE(user.textOf("recommended"), "21");
        user.fill("calculatorRate", "500 000");
        QCOMPARE(user.textOf("recommended"), "200,000");
        user.fill("calculatorLatency", "200");
        VERIFY_CONTAINS(user.textOf("littlesLaw"), "needs a unit");
    }

    void theBreakerCanBeDrivenByHandAndThenRests() {
        Driver user;
        user.window->openFile(user.scratch.write(
            "a.json",
            designText(oneCall(
                "'timeout': '1s', 'breaker': {'window': {'calls': 2}, 'probeCalls': 1, 'slowCall': '500ms'}"))));
        user.click("mode.breaker");
        QVERIFY(!user.clock.isRunning());
        for (const char* button : {"sendRefusal", "sendSuccess", "sendSlow"}) {
            user.click(button);
            user.letPass(1min);
            QVERIFY(!user.clock.isRunning());
        }
        VERIFY_CONTAINS(user.textOf("why"), "1 of the last 2 calls took over 500 ms");
        user.click("step");
        VERIFY_CONTAINS(user.textOf("why"), "Closed at");
        user.click("play");
        user.click("mode.table");
        QVERIFY(!user.clock.isRunning());
    }
};

SEAWALL_SUITE(MainPathTest)

} // namespace seawall

#include "main_path_test.moc"
