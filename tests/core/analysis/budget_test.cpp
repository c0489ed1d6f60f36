#include "core/analysis/service_map.h"
#include "core/analysis/waterfall.h"
#include "tests/support/designs.h"
#include "tests/support/suites.h"

namespace seawall {

class BudgetTest : public QObject {
    Q_OBJECT

private slots:
    void theLoanExampleFitsTwoSeconds() {
        const Review loan = reviewed(loanExample());
        QCOMPARE(loan.budget.flows[0].worst, 1800ms);
        QCOMPARE(*loan.budget.flows[0].slack, 200ms);
        QCOMPARE(english(workingOf(loan.flows[0], loan.budget)), "200 + 1,100 + 300 + 200 = 1,800 ms");
        QCOMPARE(english(workingOf(loan.budget.calls[0].worst)), "2 × 500 + 100 = 1,100 ms");
    }

    void worstCases_data() {
        QTest::addColumn<double>("milliseconds");
        const auto add = [](const char* call, double milliseconds) { QTest::newRow(call) << milliseconds; };
        add("'retry': {'attempts': 4}", 400 + 100 + 200 + 400);
        add("'retry': {'attempts': 4, 'cap': '150ms', 'jitter': 'equal'}", 400 + 100 + 150 + 150);
        add("'retry': {'attempts': 3, 'jitter': 'decorrelated'}", 300 + 300 + 900);
        add("'retry': {'attempts': 3, 'jitter': 'decorrelated', 'cap': '500ms'}", 300 + 300 + 500);
        add("'retry': {'attempts': 3, 'jitter': 'proportional', 'cap': '100ms'}", 300 + 120 + 120);
        add("'retry': {'attempts': 2, 'by': 'both'}", 400 + 100 + 200 + 400);
        add("'retry': {'attempts': 1000, 'by': 'both', 'multiplier': 1}", 1e6 * 100 + 999'999 * 100);
        add("'retry': {'attempts': 2}, 'connectTimeout': '20ms', 'bulkhead': {'maxConcurrent': 1, 'maxWait': '5ms'}",
            2 * 125 + 100);
        add("'retry': {'attempts': 3, 'on': ['connect']}, 'connectTimeout': '20ms'", 3 * 20 + 100 + 300);
        add("'retry': {'attempts': 3, 'on': ['connect']}", 300 + 300);
        add("'retry': {'attempts': 1000, 'multiplier': 1000}, 'totalTimeout': '250ms', 'fallback': {'takes': '7ms'}",
            257);
    }
    void worstCases() {
        QFETCH(double, milliseconds);
        const Review review = reviewed(oneCall(QString("'timeout': '100ms', ") + QTest::currentDataTag()));
        QCOMPARE(inMilliseconds(review.budget.calls[0].worst.total), milliseconds);
        const WaterfallSegment last = waterfallOf(review, 0).rows[0].segments.back();
        QCOMPARE(inMilliseconds(last.from + last.length), milliseconds);
    }

    void whatIsMissingIsUnknownNotZero() {
        const Review review = reviewed(oneCall("'connectTimeout': '1s'"));
        QVERIFY(!isBounded(review.budget.flows[0].worst));
        QVERIFY(!review.budget.flows[0].slack && !review.budget.flows[0].availability && !review.sizes[0].load);
    }

    void sequencesAddParallelTakesTheLongestAsyncIsFree() {
        const Review review =
            reviewed("'calls': [{'id': 'a', 'timeout': '100ms'}, {'id': 'b', 'timeout': '150ms'}, {'id': 'c'}],"
                     "'flows': [{'id': 'f', 'reserve': '1ms', 'steps': [{'parallel': ['b', {'sequence': ['a', 'a']}]}, "
                     "{'async': 'c'}, 'b']}]");
        QCOMPARE(english(workingOf(review.flows[0], review.budget)), "1 + max(150; 100 + 100) + 150 = 351 ms");
    }

    void aP99Of400SuggestsATimeoutOf500To800() {
        QVERIFY(suggestedTimeout(400ms) == (std::pair<Span, Span>(500ms, 800ms)));
    }

    void theNextLevelGetsWhatIsLeft() {
        const Review review = reviewed(
            "'calls': [{'id': 'a', 'timeout': '1s', 'latency': '100ms', 'steps': ['b']}, {'id': 'b', 'timeout': '1s'}],"
            "'flows': [{'id': 'f', 'deadline': '2s', 'reserve': '1.5s', 'propagateDeadline': true, 'steps': ['a']}]");
        const Waterfall chart = waterfallOf(review, 0);
        QCOMPARE(*chart.rows[1].timeLeft, 500ms);
        QCOMPARE(*chart.rows[2].timeLeft, 400ms);
    }

    void threeLevelsOfThreeAttemptsMake27Calls() {
        const Review review = reviewed(
            "'calls': [{'id': 'c', 'retry': {'attempts': 3}}, {'id': 'b', 'retry': {'attempts': 3}, 'steps': ['c']},"
            "{'id': 'a', 'retry': {'attempts': 3}, 'steps': ['b', 'c']}], 'flows': [{'id': 'f', 'perSecond': 50, "
            "'steps': ['a']}]");
        QCOMPARE(review.budget.calls[0].amplification, 27);
        QCOMPARE(review.budget.calls[1].amplification, 9);
        QCOMPARE(review.budget.calls[0].peakPerSecond, 50 * (27 + 9));
    }

    void aBudgetBoundsTheLoadOfRetries() {
        RetrySettings retry{3};
        QCOMPARE(retryLoadWhenDown(retry, 10'000, 1), 20'000);
        retry.budget = {10, 0};
        QCOMPARE(retryLoadWhenDown(retry, 10'000, 1), 1000);
    }

    void exponentiallyManyPathsAreNotWalked() {
        QStringList calls{"{'id': 'c200', 'timeout': '1s'}"};
        for (int i = 0; i < 200; ++i)
            calls << QString("{'id': 'c%1', 'timeout': '1s', 'retry': {'attempts': 2}, 'steps': ['c%2', 'c%2']}")
                         .arg(i)
                         .arg(i + 1);
        const Review review =
            reviewed("'calls': [" + calls.join(',') + "], 'flows': [{'id': 'f', 'perSecond': 1, 'steps': ['c0']}]");
        QCOMPARE(review.budget.calls[0].amplification, std::pow(2.0, 200));
        QCOMPARE(review.calls[0].perSecond, std::pow(2.0, 200));
        QVERIFY(waterfallOf(review, 0).rows.size() < 500);
    }

    void availabilityMultipliesWhatCannotBeDoneWithout() {
        const auto design = [](const QString& ofB) {
            return reviewed("'services': [{'id': 'app'}, {'id': 'x', 'availabilityPercent': 99.5}, {'id': 'y', "
                            "'availabilityPercent': 99.5}, {'id': 'z', 'availabilityPercent': 99.5}],"
                            "'calls': [{'id': 'a', 'to': 'x', 'retry': {'attempts': 3}}, {'id': 'b', 'to': 'y', "
                            "'steps': ['c'], 'fallback': {'kind': '" +
                            ofB +
                            "'}}, {'id': 'c', 'to': 'z'}],"
                            "'flows': [{'id': 'f', 'service': 'app', 'steps': ['a', 'a', 'b']}, {'id': 'g', 'service': "
                            "'app', 'steps': [{'async': 'b'}]}, {'id': 'h', 'steps': ['a']}]");
        };
        VERIFY_NEAR(*design("error").budget.flows[0].availability, 0.985075, 1e-6);
        VERIFY_NEAR(*design("cached").budget.flows[0].availability, 0.995, 1e-12);

        using enum Impact::Effect;
        const std::vector<Impact> withoutZ = impactOfLosing(design("cached"), 3);
        QVERIFY(withoutZ[0].effect == Degraded && withoutZ[0].calls == std::vector{1});
        QVERIFY(withoutZ[1].effect == Delayed && withoutZ[2].effect == Unaffected);
        QCOMPARE(impactOfLosing(design("error"), 3)[0].effect, Fails);
        const ServiceMap map = mapOf(design("error"));
        QCOMPARE((std::vector{map.nodes[0].column, map.nodes[1].column, map.nodes[2].column, map.nodes[3].column}),
                 (std::vector{0, 1, 1, 2}));
    }
};

SEAWALL_SUITE(BudgetTest)

} // namespace seawall

#include "budget_test.moc"
