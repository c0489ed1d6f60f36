#include "tests/ui/driver.h"
#include "ui/pages/table/cell_delegate.h"

using namespace seawall;

class TableTest : public QObject {
    Q_OBJECT

    static QStringList names(const Driver& user) {
        const QAbstractItemModel& model = *user.find<QTableView>("calls").model();
        QStringList shown;
        for (int row = 0; row + 1 < model.rowCount(); ++row)
            shown << model.index(row, 0).data().toString().section(' ', 0, 0);
        return shown;
    }

    static void tick(const Driver& user, const QString& option) {
        QMenu* menu = user.find<QPushButton>("tableView").menu();
        emit menu->aboutToShow();
        menu->findChild<QAction*>("show." + option)->trigger();
        user.settle();
    }

private slots:
    void rowsAreFoundFilteredAndSortedWithoutChangingTheDesign() {
        const Driver user;
        user.window->openFile(user.scratch.write(
            "d.json", designText("'calls': [{'id': 'a', 'timeout': '1s'}, {'id': 'b', 'timeout': '90ms', 'notes': 'Ask "
                                 "Billing'}, {'id': 'c', 'timeout': '200ms'}],"
                                 "'flows': [{'id': 'f', 'steps': ['a', 'b']}, {'id': 'g', 'steps': ['a', 'c']}]")));
        emit user.find<QTableView>("calls").horizontalHeader()->sectionClicked(1);
        QCOMPARE(names(user), (QStringList{"b", "c", "a"}));
        user.choose("flowFilter", 2);
        QCOMPARE(names(user), (QStringList{"c", "a"}));
        QVERIFY(!user.window->isWindowModified());

        user.clickCell("calls", 0, 1);
        user.type("5 s\n");
        QCOMPARE(user.design().calls[2].timeout, 5s);
        QCOMPARE(names(user), (QStringList{"c", "a"}));

        user.choose("flowFilter", 0);
        user.press(Qt::Key_F, Qt::ControlModifier);
        user.type("billing");
        QCOMPARE(names(user), QStringList{"b"});
        QCOMPARE(user.textOf("rowsShown"), "1 of 3");
        user.window->document().reveal({{ItemKind::Call, "a"}, CallKey::timeout});
        QCOMPARE(names(user), (QStringList{"a", "b", "c"}));
    }

    void theCallerIsTypedInItsColumn() {
        const Driver user;
        user.click("new");
        user.type("Gateway\nFraud check\n");
        tick(user, "caller");
        tick(user, "owner");
        user.clickCell("calls", 1, 8);
        user.type("Gateway\tRisk team\n");
        QCOMPARE(user.design().calls[0].steps.at(0).call, "fraud-check");
        QCOMPARE(user.design().flows[0].steps.size(), 1U);
        QCOMPARE(user.design().calls[1].owner, "Risk team");
    }

    void aNarrowCellKeepsANumberWithItsUnit() {
        const QFont font = uiFont(13);
        for (const QString time : {"200 ms", "200 мс"}) {
            const int width = QFontMetrics(font).horizontalAdvance("pause 200") + 2;
            QCOMPARE((CellText{"pause " + time, &font, width, 0, 3}.wrapped()), (QStringList{"pause", time}));
        }
    }

    void twelveCompactRowsFitASmallScreen() {
        const Driver user;
        user.window->resize(1350, 690); // 1366×768, less a frame and a task bar
        user.click("new");
        for (int row = 0; row < 12; ++row)
            user.type(QString("Partner%1\n").arg(row));
        tick(user, "compact");
        const auto& table = user.find<QTableView>("calls");
        QVERIFY2(12 * table.rowHeight(0) <= table.viewport()->height(),
                 qPrintable(QString::number(table.viewport()->height())));
    }

    void copiedRowsAreAddedWhereverTheyArePasted() {
        const Driver user;
        user.window->openFile(loanExamplePath());
        user.clickCell("calls", 0, 0);
        user.press(Qt::Key_Space, Qt::ShiftModifier);
        user.press(Qt::Key_C, Qt::ControlModifier);
        user.clickCell("calls", 1, 2);
        user.press(Qt::Key_V, Qt::ControlModifier);
        Call copy = user.design().calls.at(3);
        copy.id = "score";
        copy.requirementNumber.reset();
        QVERIFY(copy == loanExample().calls[0] && user.design().calls[1] == loanExample().calls[1]);
    }

    void aCheckoutIsWrittenInRussianFromAnEmptyStart() {
        const Driver user("ru");
        user.click("new");
        user.type(
            "Каталог GET /prices\t200 мс, обычно отвечает за 40 мс\t\t\t\t\tберём цены из кэша, не старше 5 минут\n");
        user.type("Промо GET /promo, параллельно\t150 мс\n");
        user.type("Шлюз, внешний\t900 мс\nАнтифрод, вложенный\t300 мс\n");
        user.type("Событие в Kafka, асинхронно\t1 с\t5 повторов, 1-2-4-8-16 сек\tключ: eventId\n");
        user.fill("deadline", "2 с");
        QCOMPARE(user.review().budget.flows[0].worst, Span(200ms + 900ms));
        QCOMPARE(user.review().protocolOf(user.review().calls[4]), Protocol::Kafka);
        QCOMPARE(user.review().flows[0].title, "Основной сценарий");
        QCOMPARE(user.review().calls[4].retry.attempts, 6);
    }
};

SEAWALL_SUITE(TableTest)
#include "table_test.moc"
