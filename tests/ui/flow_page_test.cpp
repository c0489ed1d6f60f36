#include "tests/ui/driver.h"
#include "ui/pages/flow/sequence_view.h"

namespace seawall {
namespace {

/// From a lifeline to another, or to empty space.
void drawArrow(const Driver& user, int from, std::optional<int> to, double y) {
    const auto& view = user.find<SequenceView>("sequence");
    const auto& heads = view.laidOut().heads;
    const QPoint start = view.toViewport({heads[from].x(), y}).toPoint();
    const QPoint end = view.toViewport({to ? heads[*to].x() : heads.back().x() + 60, y}).toPoint();
    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, start);
    QTest::mouseMove(view.viewport(), end);
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, end);
    user.settle();
}

} // namespace

class FlowPageTest : public QObject {
    Q_OBJECT

private slots:
    void anArrowAddsACallInOneUndoStep() {
        Driver user;
        user.window->openFile(loanExamplePath());
        user.click("mode.flow");
        const QString before = dump(user.design());
        drawArrow(user, 2, 4, user.find<SequenceView>("sequence").laidOut().rows[1].y + 4);
        QCOMPARE(user.design().calls.back().to, "storage");
        QCOMPARE(user.design().calls[0].steps.at(0).call, user.design().calls.back().id);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(dump(user.design()), before);
    }

    void theFirstArrowMakesTheFlowAndAsksForAName() {
        Driver user;
        user.click("new");
        user.click("mode.flow");
        drawArrow(user, 1, std::nullopt, 120);
        user.type("Pay\n");
        QCOMPARE(user.review().calls.at(0).title, "Pay");
        QCOMPARE(user.design().flows.at(0).steps.size(), 1U);
        VERIFY_CONTAINS(user.textOf("flowNote"), "Pay can wait forever");
    }

    void theKeysPickAStepAndTheToolsShapeIt() {
        Driver user;
        user.window->openFile(loanExamplePath());
        user.click("mode.flow");
        user.press(Qt::Key_Down);
        QCOMPARE(user.window->document().selection().item.id, "check-limits");
        user.click("parallel");
        QCOMPARE(user.review().budget.flows[0].worst, Span(1500ms));
        user.window->document().select({{ItemKind::Call, "save"}, {}});
        user.click("async");
        QCOMPARE(user.review().budget.flows[0].worst, Span(1300ms));
    }

    void aPartnerInTroubleShowsWhatTheUserSees() {
        Driver user;
        user.window->openFile(loanExamplePath());
        user.click("mode.flow");
        user.click("partnerState1");
        VERIFY_CONTAINS(user.textOf("way"), "The user sees: Application received.");
        user.choose("partner", 2);
        user.click("partnerState2");
        VERIFY_CONTAINS(user.textOf("way"), "An error after");
        VERIFY_CONTAINS(user.textOf("way"), "We could not confirm your application.");
        user.click("partnerState0");
        QVERIFY(!user.visible("way"));
    }

    void theMapKnowsSlowAsWellAsDown() {
        Driver user;
        user.window->openExample("cascade");
        user.click("mode.flow");
        user.click("flowTab1");
        const QStringList parts = user.textOf("impact").split("If scoring is down");
        VERIFY_CONTAINS(parts.at(0), "View applications: fails");
        VERIFY_CONTAINS(parts.at(1), "View applications: is not affected");
    }

    void bothPicturesAreSaved() {
        Driver user;
        user.window->openFile(loanExamplePath());
        user.click("mode.flow");
        for (const auto& [tab, words] : {std::pair{"flowTab0", "≤ 1,100 ms"}, {"flowTab1", "50/s · ×2"}}) {
            user.click(tab);
            for (QAction* format : user.find<QPushButton>("savePicture").menu()->actions()) {
                user.dialogs.path = user.scratch.path(format->text().left(3));
                format->trigger();
                user.settle();
            }
            VERIFY_CONTAINS(QString(user.scratch.read("SVG")).replace(QChar::Nbsp, ' '), words);
            QVERIFY(QImage::fromData(user.scratch.read("PNG")).width() > 1000);
        }
    }
};

SEAWALL_SUITE(FlowPageTest)

} // namespace seawall

#include "flow_page_test.moc"
