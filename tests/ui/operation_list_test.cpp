#include "tests/support/suites.h"
#include "tests/ui/driver.h"

#include <QListWidget>

namespace seawall {

class OperationListTest : public QObject {
    Q_OBJECT

    static void importPaths(Driver& user, int count) {
        QString text = "openapi: 3.0.0\npaths:\n";
        for (int i = 1; i <= count; ++i)
            text += QString("  /p%1: {get: {operationId: op%1, tags: [%2]}}\n").arg(i).arg(i > 10 ? "late" : "early");
        user.dialogs.path = user.scratch.write("api.yaml", text.toUtf8());
        user.press(Qt::Key_I, Qt::ControlModifier);
        user.settle();
    }

private slots:
    void onlyWhatIsTickedIsImported() {
        Driver user;
        importPaths(user, 12);
        QVERIFY(!user.find("takeImport").isEnabled());
        const auto& list = user.find<QListWidget>("operations");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(1)).center());

        auto& filter = user.find<QLineEdit>("operationFilter");
        filter.setText("LATE");
        user.click("operationTickShown");
        filter.setText("get p5");
        filter.setFocus();
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Space);
        user.settle();
        QCOMPARE(user.textOf("operationCount"), "4 of 12 ticked");
        user.click("takeImport");
        QCOMPARE(idsOf(user.design(), ItemKind::Call).join(' '), "op2 op5 op11 op12");
    }

    void aShortListStartsTicked() {
        Driver user;
        importPaths(user, 3);
        user.click("takeImport");
        QCOMPARE(user.design().calls.size(), 3U);
    }
};

SEAWALL_SUITE(OperationListTest)

} // namespace seawall

#include "operation_list_test.moc"
