#include "core/lessons/deck.h"
#include "core/lessons/examples.h"
#include "tests/ui/driver.h"

#include <QClipboard>
#include <QListWidget>

namespace seawall {
namespace {

/// A visible label or button that has less room than its text needs.
QString clippedText(const QWidget& window) {
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        if (const auto* label = qobject_cast<const QLabel*>(widget)) {
            const bool fits = label->wordWrap() ? label->heightForWidth(label->width()) <= label->height()
                                                : label->sizeHint().width() <= label->width();
            if (!fits && !label->text().isEmpty())
                return label->text();
            if (label->textFormat() != Qt::PlainText)
                return "not plain text: " + label->text();
        }
        if (const auto* button = qobject_cast<const QPushButton*>(widget);
            button && button->sizeHint().width() > button->width())
            return button->text();
    }
    return {};
}

} // namespace

/// Visits every page in each language and theme. With SEAWALL_SCREENSHOTS set to a folder, it photographs them.
class TourTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsClipped_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("theme");
        for (const char* language : {"en", "ru"})
            for (const char* theme : {"light", "dark"})
                QTest::addRow("%s-%s", language, theme) << language << theme;
    }
    void nothingIsClipped() {
        QFETCH(QString, language);
        QFETCH(QString, theme);
        Driver user(language, theme);
        QStringList clipped;
        const auto look = [&](const QString& page) {
            user.settle();
            if (const QString text = clippedText(*user.window); !text.isEmpty())
                clipped << page + ": " + text;
            const QPixmap picture = user.window->grab();
            if (const QString folder = qEnvironmentVariable("SEAWALL_SCREENSHOTS"); !folder.isEmpty())
                picture.save(folder + '/' + page + '-' + QTest::currentDataTag() + ".png");
        };
        const auto visit = [&](const QString& button, const QString& page) {
            user.click(button);
            look(page);
        };
        look("start");
        user.click("new");
        for (const QString mode : {"export", "simulate", "whatif", "breaker", "bulkheads", "budget", "flow", "table"})
            visit("mode." + mode, "empty-" + mode);

        user.window->openExample("loan-application");
        user.clickCell("calls", 2, 2);
        user.type("2 attempts\n");
        user.clickCell("calls", 2, 2);
        look("table");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        visit("tableTab1", "services");
        visit("tableTab2", "flows");
        visit("tableTab3", "sign-off");
        user.window->document().select({{ItemKind::Call, "score"}, CallKey::timeout});
        visit("mode.flow", "flow");
        visit("partnerState1", "flow-slow");
        visit("flowTab1", "map");
        visit("mode.budget", "budget");
        visit("split", "split");
        visit("mode.bulkheads", "bulkheads");
        user.click("mode.breaker");
        user.choose("script", 1);
        user.letPass(18s);
        look("breaker");
        visit("mode.whatif", "whatif");
        visit("whatIfTab1", "sweep");
        user.click("mode.simulate");
        user.choose("comparison", user.find<QComboBox>("comparison").count() - 1);
        look("simulate");
        user.click("view1");
        user.letPass(17s);
        look("living");
        visit("view2", "words");
        visit("mode.export", "export");
        auto& targets = user.find<QListWidget>("target");
        targets.setCurrentItem(targets.findItems("Word", Qt::MatchExactly).front());
        look("document");
        QApplication::clipboard()->setText(
            "Call;Timeout;Retries;Idempotency;Breaker;Fallback;Owner\n"
            "Scoring POST /score;500 ms;2 retries, from 100 ms;key;50%, 30 s;defer;Risk\n"
            "Limits GET /limits;300–500 ms;3;yes;—;last known value, 5 min;Cards\n");
        user.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        look("import");
        user.click("cancelImport");
        QApplication::clipboard()->setText(
            "@startuml\nactor Customer\nCustomer -> Orders: POST /orders\nOrders -> Stock: PUT /holds/{id}, timeout "
            "300 ms\n"
            "Stock --> Orders: 200\nOrders -> Payments: POST /pay, timeout 2 s, 2 attempts\nPayments --> Orders: 202\n"
            "Payments -> Orders: paid\nOrders -> Kafka: OrderPlaced\nOrders --> Customer: 201\n@enduml");
        user.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        look("import-diagram");
        user.click("cancelImport");
        user.dialogs.choice = Dialogs::Choice::Discard;

        user.window->startExercise(exercises().back());
        visit("tableTab0", "exercise");
        user.window->openExample("loan-application");
        user.click("mode.present");
        user.window->showNormal(); // the screen of a test is small
        user.window->resize(1280, 720);
        user.click("showNotes");
        for (int slide = 1; slide <= Deck::size(); ++slide) {
            user.settle();
            user.letPass(slide == 1 ? 9s : 18s);
            look(QString("slide%1").arg(slide, 2, 10, QChar('0')));
            user.press(Qt::Key_Right);
        }
        user.press(Qt::Key_Escape);
        user.window->openFile(sourcePath("tests/data/everything.seawall.json"));
        visit("tableTab0", "crowded-table");
        visit("mode.budget", "crowded-budget");
        visit("mode.flow", "crowded-flow");
        visit("flowTab1", "crowded-map");
        visit("mode.breaker", "crowded-breaker");
        QCOMPARE(clipped.join('\n'), "");
        QCOMPARE(user.window->size(), QSize(1280, 720));
    }
};

SEAWALL_SUITE(TourTest)

} // namespace seawall

#include "tour_test.moc"
