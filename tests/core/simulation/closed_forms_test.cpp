#include "core/analysis/success.h"
#include "core/analysis/tripping.h"
#include "core/policies/circuit_breaker.h"
#include "core/simulation/random.h"
#include "core/simulation/simulation.h"
#include "tests/support/designs.h"
#include "tests/support/suites.h"

namespace seawall {
namespace {

Simulation run(const Review& review, Duration length, const std::vector<Fault>& faults = {}) {
    return simulate(review, {.duration = length, .faults = faults}).value();
}

} // namespace

/// The formulas and the simulator, each against an answer that is known in closed form.
class ClosedFormsTest : public QObject {
    Q_OBJECT

private slots:
    // With exponential times of mean m, P(T > t) = exp(-t/m) exp(-(t - a)/m) past a. So p99 = (m ln 100 + a) / 2.
    void aHedgesTail() {
        const Review review = reviewed(
            oneCall("'method': 'GET', 'latency': {'mean': '100ms'}, 'hedge': {'after': '200ms'}, 'timeout': '400ms'",
                    "'perSecond': 100, 'deadline': '1s'"));
        const double p99 = (100 * std::log(100.0) + 200) / 2;
        VERIFY_NEAR(inMilliseconds(review.healthy[0]->hedged->p99), p99, 0.5);
        VERIFY_NEAR(review.healthy[0]->hedged->extraCopies, std::exp(-2.0), 1e-3);
        VERIFY_NEAR(review.sizes[0].load->meanConcurrent(), 10,
                    0.02); // each copy ends at the same rate, so the sum is m
        VERIFY_NEAR(*successOf(review, review.budget, 0), 1 - std::exp(-4.0 - 2), 2e-5);
        QCOMPARE(review.budget.flows[0].worst, Span(400ms));

        const Simulation seen = run(review, 400s);
        VERIFY_NEAR(inMilliseconds(*seen.flows[0].p99), p99, 12);
        VERIFY_NEAR(ratio(seen.calls[0].hedges, seen.calls[0].calls), std::exp(-2.0), 0.006);
        VERIFY_NEAR(ratio(seen.flows[0].failed, seen.flows[0].requests), std::exp(-6.0), 0.001);
    }

    void aHedgeOutlivesAFailedCopy() {
        const Review review = reviewed(oneCall(
            "'method': 'GET', 'latency': '100ms', 'errorPercent': 30, 'hedge': {'after': '50ms'}, 'timeout': '1s'",
            "'perSecond': 100, 'deadline': '1s'"));
        VERIFY_NEAR(*successOf(review, review.budget, 0), 1 - 0.3 * 0.3, 1e-6);
        const FlowResult seen = run(review, 200s).flows[0];
        VERIFY_NEAR(ratio(seen.ok, seen.requests), 0.91, 0.008);
    }

    // Barrer (1957), for one server: loss = (1 - r) r e / (1 - r² e), with e = exp(-(1 - r) wait / mean).
    void aPoolWithABoundedWait() {
        const double e = std::exp(-0.2 * 2);
        VERIFY_NEAR(rejectedAfterWaiting(1, 0.8, 2), 0.2 * 0.8 * e / (1 - 0.64 * e), 1e-12);
        VERIFY_NEAR(rejectedAfterWaiting(4, 3, 1e-12), 27.0 / 131, 1e-9); // Erlang B
        VERIFY_NEAR(rejectedAfterWaiting(4, 5, 1e6), 0.2, 1e-9);          // all but what four places can serve
        VERIFY_NEAR(rejectedAfterWaiting(4, 4, 1), rejectedAfterWaiting(4, 4 - 1e-6, 1), 1e-6);
        const Review review = reviewed(oneCall(
            "'latency': {'mean': '100ms'}, 'bulkhead': {'maxConcurrent': 4, 'maxWait': '80ms'}", "'perSecond': 35"));
        const CallResult seen = run(review, 2000s).calls[0];
        VERIFY_NEAR(ratio(seen.bulkheadRejected, seen.calls), *review.sizes[0].rejected, 0.008);
    }

    // 10 × 0.1 + 4 × 0.5 = 3 erlangs on 4 places: B = (81/24) / (1 + 3 + 9/2 + 27/6 + 81/24) = 27/131.
    void aSharedPoolsErlangB() {
        const Review review = reviewed(
            "'services': [{'id': 's'}], 'calls': [{'id': 'a', 'latency': '100ms', 'bulkhead': {'maxConcurrent': 4, "
            "'pool': 'db'}}, {'id': 'b', 'latency': {'mean': '500ms'}, 'bulkhead': {'pool': 'db'}}],"
            "'flows': [{'id': 'f', 'service': 's', 'perSecond': 10, 'steps': ['a']}, {'id': 'g', 'service': 's', "
            "'perSecond': 4, 'steps': ['b']}]");
        const Simulation seen = run(review, 4000s);
        for (const int call : {0, 1}) {
            VERIFY_NEAR(*review.sizes[call].rejected, 27.0 / 131, 1e-9);
            VERIFY_NEAR(ratio(seen.calls[call].bulkheadRejected, seen.calls[call].calls), 27.0 / 131, 0.012);
        }
    }

    void aServersConnectionsAreAnErlangLossToo() {
        const FlowResult seen =
            run(reviewed(oneCall("'latency': '100ms'", "'perSecond': 30", "'instances': 3", "'maxConnections': 4")),
                2000s)
                .flows[0];
        VERIFY_NEAR(ratio(seen.failed, seen.requests), 27.0 / 131, 0.008);
    }

    void aCacheAnswersItsShareUntilItIsCold() {
        const Review review =
            reviewed(oneCall("'latency': '100ms', 'errorPercent': 50, 'timeout': '1s', 'cache': {'hitPercent': 90}",
                             "'perSecond': 100, 'deadline': '1s'"));
        VERIFY_NEAR(*successOf(review, review.budget, 0), 0.95, 1e-9);
        VERIFY_NEAR(review.sizes[0].load->meanConcurrent(), 1, 1e-9);
        const CallResult seen = run(review, 200s, {{.from = 100s, .call = "c", .coldCache = true}}).calls[0];
        VERIFY_NEAR(ratio(seen.attempts, seen.calls), (0.1 + 1) / 2, 0.015);
    }

    void aCachedFallbackExpires() {
        const Review review =
            reviewed(oneCall("'latency': '10ms', 'fallback': {'kind': 'cached', 'maxAge': '5m'}", "'perSecond': 10"));
        const FlowResult seen = run(review, 20min, {{.service = "partner", .down = true}}).flows[0];
        VERIFY_NEAR(ratio(seen.failed, seen.requests), 15.0 / 20, 0.015);
    }

    // 20 a second for 100 s, sent again by 4 consumers at 100 ms each: 2,000 ÷ 40 = 50 s, and up to 1 s to notice.
    void aBacklogDrainsAtItsConsumersRate() {
        const Review review = reviewed(
            oneCall("'latency': '100ms', 'timeout': '1s', 'fallback': {'kind': 'defer'}, 'buffer': {'consumers': 4}",
                    "'perSecond': 20"));
        const Experiment outage{.duration = 300s, .faults = {{.service = "partner", .until = 100s, .down = true}}};
        const CallResult seen = simulate(review, outage).value().calls[0];
        VERIFY_NEAR(static_cast<double>(seen.peakBacklog), 2000, 150);
        VERIFY_NEAR(inSeconds(*drainTimeOf(outage, seen)), static_cast<double>(seen.peakBacklog) / 40 + 0.6, 0.7);
        QVERIFY(!run(review, 60s, {{.service = "partner", .down = true}}).calls[0].backlogDrained);
    }

    void listedPausesRepeatTheLast() {
        const Review review = reviewed(oneCall("'latency': '0ms', 'errorPercent': 100, 'timeout': '1s', 'retry': "
                                               "{'attempts': 5, 'pauses': ['30s', '5s', '10s'], 'jitter': 'none'}",
                                               "'perSecond': 1"));
        QCOMPARE(review.budget.calls[0].worst.pauses, Span(55s));
        QCOMPARE(run(review, 10s).calls[0].longest, 55s);
    }

    void aBreakersChanceOfTripping() {
        VERIFY_NEAR(attemptsToTrip({.consecutiveFailures = 3}, {0.5}, 1), 14, 1e-9); // three heads in a row
        Random random(4);
        for (const auto& [settings, chance] :
             {std::pair{BreakerSettings(), 0.2},
              {BreakerSettings(), 0.3},
              {BreakerSettings(), 0.6},
              {{.windowSize = 100, .minimumCalls = 100, .failureRatePercent = 20}, 0.13},
              {{.windowSize = 50, .failures = 5}, 0.03}}) {
            constexpr int rounds = 200;
            double calls = 0;
            for (int round = 0; round < rounds; ++round)
                for (CircuitBreaker breaker(settings); breaker.state() == BreakerState::Closed; ++calls)
                    breaker.report(0s, 0, random.happens(chance) ? BreakerOutcome::Failure : BreakerOutcome::Success,
                                   0s);
            VERIFY_NEAR(std::log(attemptsToTrip(settings, {chance}, 1) / (calls / rounds)), 0, 0.4);
        }
    }
};

SEAWALL_SUITE(ClosedFormsTest)

} // namespace seawall

#include "closed_forms_test.moc"
