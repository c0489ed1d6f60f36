#include "tests/ui/driver.h"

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
        for (const QString mode : {"export", "simulate", "breaker", "bulkheads", "budget", "table"})
            visit("mode." + mode, "empty-" + mode);

        user.window->openFile(loanExamplePath());
        user.clickCell("calls", 2, 2);
        user.type("2 attempts\n");
        user.clickCell("calls", 2, 2);
        look("table");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        visit("tableTab1", "services");
        visit("tableTab2", "flows");
        visit("tableTab3", "sign-off");
        user.window->document().select({{ItemKind::Call, "score"}, "timeout"});
        visit("mode.budget", "budget");
        visit("split", "split");
        visit("budgetTab1", "map");
        visit("mode.bulkheads", "bulkheads");
        user.click("mode.breaker");
        user.choose("script", 1);
        user.letPass(18s);
        look("breaker");
        user.click("mode.simulate");
        user.choose("comparison", 11);
        look("simulate");
        visit("mode.export", "export");

        user.window->openFile(sourcePath("tests/data/everything.seawall.json"));
        visit("tableTab0", "crowded-table");
        user.click("mode.budget");
        visit("budgetTab0", "crowded-budget");
        visit("budgetTab1", "crowded-map");
        visit("mode.breaker", "crowded-breaker");
        QCOMPARE(clipped.join('\n'), "");
        QCOMPARE(user.window->size(), QSize(1280, 720));
    }
};

SEAWALL_SUITE(TourTest)

} // namespace seawall

#include "tour_test.moc"
