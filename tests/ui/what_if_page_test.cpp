#include "tests/ui/driver.h"
#include "ui/pages/whatif/sweep_view.h"

#include <QTableView>

namespace seawall {

class WhatIfPageTest : public QObject {
    Q_OBJECT

    /// The partner serves 15 a second, and is asked 10, or 20 if every call is retried.
    static void openStorm(Driver& user) {
        user.window->openFile(user.scratch.write(
            "a.json",
            designText(oneCall("'method': 'GET', 'latency': '200ms', 'timeout': '2s', 'retry': {'attempts': 2}",
                               "'perSecond': 10, 'deadline': '5s'", {}, "'workers': 3"))));
        user.click("mode.whatif");
    }

    static void clickPoint(Driver& user, int point) {
        auto& view = user.find<SweepView>("sweep");
        QTest::mouseClick(&view, Qt::LeftButton, {}, centreOf(view.chart(), view.rect(), point).toPoint());
        user.settle();
    }

private slots:
    void aClickOpensACaseAndOneMoreKeepsIt() {
        Driver user;
        openStorm(user);
        VERIFY_CONTAINS(user.textOf("failureSummary"), "With no recovery: ");
        QCOMPARE(user.find<QTableView>("failures").model()->rowCount(), 3);
        user.clickCell("failures", 0, 1);
        VERIFY_CONTAINS(user.textOf("guest"), "partner: hangs");
        VERIFY_CONTAINS(user.textOf("scorecard"), "never");
        QVERIFY(user.design().experiments.empty());
        user.click("keepRun");
        QCOMPARE(user.design().experiments.size(), 1U);
        QVERIFY(!user.visible("guest"));
        QCOMPARE(user.find<QComboBox>("experiment").currentText(), "partner: hangs");
        VERIFY_CONTAINS(user.textOf("scorecard"), "never");
    }

    void aRowGrowsToShowWhatTheUserSees() {
        const auto heightWith = [](const QString& words) {
            Driver user;
            user.window->openFile(user.scratch.write(
                "a.json",
                designText(oneCall(
                    "'latency': '20ms', 'timeout': '1s', 'fallback': {'kind': 'default'}, 'userSees': '" + words + "'",
                    "'perSecond': 10, 'deadline': '5s'"))));
            user.click("mode.whatif");
            return user.find<QTableView>("failures").rowHeight(0);
        };
        QVERIFY(heightWith(QString("Please come back later. ").repeated(12)) > heightWith("Later."));
    }

    void aClickAdoptsAValue() {
        Driver user;
        openStorm(user);
        user.click("whatIfTab1");
        user.fill("values1", "1 s; 3 s");
        const SweepChart& chart = user.find<SweepView>("sweep").chart();
        QCOMPARE(chart.count(0), 3);
        QCOMPARE(chart.present[0], 1);
        clickPoint(user, 2);
        QCOMPARE(user.design().calls[0].timeout, 3s);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.design().calls[0].timeout, 2s);
    }

    void theStormsMapAdoptsItsCure() {
        Driver user;
        openStorm(user);
        user.click("whatIfTab1");
        user.click("question3");
        VERIFY_CONTAINS(user.textOf("reading"), "This design: first fails to recover at");
        user.choose("variant", 1);
        user.find("sweep").setFocus();
        user.press(Qt::Key_Up);
        user.press(Qt::Key_Return);
        QCOMPARE(user.design().calls[0].retry->budgetPercent, 10.0);
        QCOMPARE(user.design().flows[0].perSecond, 10.0);
    }
};

SEAWALL_SUITE(WhatIfPageTest)

} // namespace seawall

#include "what_if_page_test.moc"
