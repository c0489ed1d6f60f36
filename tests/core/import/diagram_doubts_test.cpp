#include "tests/core/import/drawn_diagrams.h"
#include "tests/support/suites.h"

namespace seawall {

class DiagramDoubtsTest : public QObject, DrawnDiagrams {
    Q_OBJECT

    using Kind = DrawnArrow::Kind;

    static Result<Imported> readTicked(const QString& text, const QHash<QString, bool>& ticksByLabel = {}) {
        ImportOptions options{.arrows = QHash<QString, bool>()};
        const std::vector<ImportSource> sources{{{}, text.toUtf8()}};
        const Imported guessed = importFiles(sources, options).value();
        for (const DrawnArrow& arrow : guessed.arrows)
            if (ticksByLabel.contains(arrow.label))
                options.arrows->insert(arrow.key, ticksByLabel[arrow.label]);
        return importFiles(sources, options);
    }

    static std::vector<Kind> kindsIn(const QString& text) {
        return mapped(readTicked(text)->arrows, &DrawnArrow::kind);
    }

private slots:
    void anArrowInDoubtIsACallOnceItIsTicked() {
        const QString text = plantUml("U -> a: go | a -> b: x | b -> a: uusi hinta");
        QVERIFY(kindsIn(text).back() == Kind::InDoubt);
        QCOMPARE(shapeOf(readTicked(text)), "a: b");
        QCOMPARE(shapeOf(readTicked(text, {{"uusi hinta", true}})), "a: b(a)");
    }

    void repliesThatSoundLikeRequests() {
        for (const auto& [lines, shape] : std::vector<std::pair<const char*, const char*>>{
                 {"a -> c | c --> a | a -> b: get_push_token(id) | b -> a: push_token", "a: c b"},
                 {"queue q | queue r | a -> q: x | q -> r: y | r --> q | q --> a", "a: ~q(~r)"},
                 {"a -> b: x | a -> b: response code 201", "a: b"},
                 {"a -> Browser: to sign in, redirect | Browser -> b: x", "browser: b"},
                 {"a -> Kafka: Есть новости? | Kafka -> a: Лайки | a -> b: x", "a: ~kafka b"},
                 {"participant \"Plane (Kafka)\" as p | a -> p: x | p -> b: y | b --> p | p --> a: stopped",
                  "a: plane-kafka(b)"},
                 {"a -> b: x | a -> водитель: заказ | водитель --> a: принят", "a: b"}})
            QCOMPARE(shapeOf(plantUml(QString("U -> a: go | ") + lines)), shape);
    }

    void oneWhoStartsIsAProgramIfItServesOrSendsWebhooks() {
        QCOMPARE(shapeOf("Switch -> a: x\na -> b: y\na -> Switch: PUT /done"), "switch: a(b switch)");
        QCOMPARE(shapeOf("Acme -> a: the webhook\na -> b: y"), "acme: a(b)");
    }

    void eachArrowIsListedWithWhatItWasTakenFor() {
        const QString text =
            plantUml("U -> a: go | a -> a: think | alt | a -> b: x | else | a -> c: y | end | b --> a");
        QVERIFY(kindsIn(text) == (std::vector{Kind::Other, Kind::Call, Kind::Uncounted, Kind::Other}));
        const DrawnArrow call = readTicked(text)->arrows.at(1);
        QCOMPARE(call.line, 6);
        QCOMPARE(call.ends, "a → b");
        QCOMPARE(shapeOf(readTicked(text, {{"x", false}})), "a: c");
    }

    void ticksOverruleTheGuesses() {
        const QString text = plantUml("robot -> a: go | a -> b: x | a -> Supplier: y | b -> a: z");
        QCOMPARE(shapeOf(readTicked(text)), "robot: a(b)");
        QCOMPARE(shapeOf(readTicked(text, {{"go", false}})), "a: b");
        QCOMPARE(shapeOf(readTicked(text, {{"go", false}, {"y", true}, {"z", true}})), "a: b(a) supplier");
    }

    void eachUntickedRequestOfAPersonIsAFlow() {
        const QString text = plantUml("z1 -> a: one | a -> b: x | a --> z1 | z1 -> a: two | a -> c: y");
        QCOMPARE(shapeOf(readTicked(text, {{"one", false}, {"two", false}})), "a: b; a: c");
    }

    void aTickedRetryIsAnotherCall() {
        const QString text = plantUml("U -> a: go | a -> b: add a job | a -> b: retry failed jobs");
        QCOMPARE(shapeOf(readTicked(text)), "a: b");
        QCOMPARE(shapeOf(readTicked(text, {{"retry failed jobs", true}})), "a: b b");
    }

    void aPagesTableDoesNotReplaceAnUntickedDiagram() {
        const QString page = "| Call | Error handling |\n|---|---|\n| Refund | see wiki |\n\n```mermaid\n" +
                             mermaid("U->>a: go | a->>b: x") + "\n```\n";
        QCOMPARE(readTicked(page, {{"x", false}})->arrows.size(), 2U);
    }

    void aDiagramWithNoCallsStillOffersItsArrows() {
        const QString text = plantUml("U -> a: go");
        QVERIFY(readTicked(text)->design.calls.empty());
        QCOMPARE(shapeOf(readTicked(text, {{"go", true}})), "u: a");
    }
};

SEAWALL_SUITE(DiagramDoubtsTest)

} // namespace seawall

#include "diagram_doubts_test.moc"
