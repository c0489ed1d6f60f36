#include "tests/support/suites.h"
#include "tests/ui/driver.h"

#include <QClipboard>
#include <QListWidget>
#include <QTextBrowser>

namespace seawall {

class DiagramImportTest : public QObject {
    Q_OBJECT

    const QString diagram_ =
        "@startuml\nactor User\nUser -> Shop: buy\n\t\tShop -> Bank: POST /pay, timeout 2 s\n@enduml";

private slots:
    void theStartPageTakesAPastedDiagram() {
        Driver user;
        QApplication::clipboard()->setText("some words");
        user.click("pasteDiagram");
        VERIFY_CONTAINS(user.dialogs.said.join(' '), "holds no diagram");

        QApplication::clipboard()->setText(diagram_);
        user.click("pasteDiagram");
        user.settle();
        VERIFY_CONTAINS(user.find<QTextBrowser>("report").toPlainText(), "Shop → Bank");
        user.click("takeImport");
        QCOMPARE(user.design().calls.at(0).timeout, 2s);
        QCOMPARE(user.design().flows.at(0).service, "shop");
    }

    void aDiagramThatIsOpenedIsPreviewed() {
        Driver user;
        user.window->openFile(user.scratch.write("pay.puml", diagram_.toUtf8()));
        user.settle();
        user.click("takeImport");
        QCOMPARE(user.design().calls.at(0).path, "/pay");
    }

    void aClickMakesAnArrowACallOrNone() {
        Driver user;
        QApplication::clipboard()->setText("User -> Shop: buy\nShop -> Bank: pay\nShop -> Courier: fetch");
        user.click("pasteDiagram");
        user.settle();
        const auto& list = user.find<QListWidget>("arrows");
        const auto clickArrow = [&](int row) {
            QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
            user.settle();
        };
        QCOMPARE(user.textOf("arrowCount"), "1 of 3 ticked");
        clickArrow(1);
        QVERIFY(!user.find("takeImport").isEnabled());
        clickArrow(2);
        user.click("takeImport");
        QCOMPARE(idsOf(user.design(), ItemKind::Call).join(' '), "fetch");
    }

    void aDiagramPastedIntoTheTableIsPreviewed() {
        Driver user;
        user.window->openFile(loanExamplePath());
        QApplication::clipboard()->setText(diagram_);
        user.clickCell("calls", 0, 0);
        user.press(Qt::Key_V, Qt::ControlModifier);
        user.settle();
        QVERIFY(user.design() == loanExample());
        user.click("takeImport");
        QCOMPARE(user.design().calls.back().path, "/pay");
    }
};

SEAWALL_SUITE(DiagramImportTest)

} // namespace seawall

#include "diagram_import_test.moc"
