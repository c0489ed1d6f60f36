#include "core/analysis/success.h"
#include "core/policies/backoff.h"
#include "core/reports/run_reports.h"
#include "core/simulation/event_queue.h"
#include "core/simulation/random.h"
#include "core/simulation/story.h"
#include "tests/support/designs.h"
#include "tests/support/suites.h"

#include <numbers>

namespace seawall {
namespace {

Simulation run(const Review& review, std::uint64_t seed = 1) {
    return simulate(review, review.written->experiments.at(0), {seed, true}).value();
}

Simulation run(const QString& members, const QString& duration, const QString& faults = {}) {
    return run(reviewed(members + ", 'experiments': [{'id': 'e', 'duration': '" + duration + "', 'faults': [" + faults +
                        "]}]"));
}

Review example(const QString& name) {
    return reviewed(loadDesign(sourcePath("resources/examples/" + name + ".seawall.json"))->design);
}

QString storyOf(const Review& review) {
    return english(Message::of(Joined{storyOf(review, review.written->experiments[0], run(review)), " "}));
}

/// Brooker's contention model: each client must update one versioned row once. Returns the mean number of writes.
double writesUnderContention(const BackoffSettings& backoff, int clients) {
    Random random(5);
    const auto hop = [&] {
        return std::abs(10 + 2 * std::sqrt(-2 * std::log(random.uniform())) *
                                 std::cos(2 * std::numbers::pi * random.uniform()));
    };
    constexpr int runs = 100;
    int writes = 0;
    for (int round = 0; round < runs; ++round) {
        using Arrival =
            std::tuple<double, int, int, Span>; // at the server: time, version read or -1, retries, last pause
        std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> arrivals;
        for (int client = 0; client < clients; ++client)
            arrivals.emplace(hop(), -1, 0, Span(0));
        for (int version = 0; !arrivals.empty();) {
            auto [time, read, retries, pause] = arrivals.top();
            arrivals.pop();
            writes += read >= 0 ? 1 : 0;
            if (read < 0) {
                arrivals.emplace(time + hop() + hop(), version, retries, pause);
            } else if (read == version) {
                ++version;
            } else {
                pause = drawPause(backoff, retries + 1, pause, random.uniform());
                arrivals.emplace(time + hop() + inMilliseconds(pause) + hop(), -1, retries + 1, pause);
            }
        }
    }
    return 1.0 * writes / runs;
}

/// Five calls with every kind of policy and step. With `calm`, nothing that success does not model.
QString randomDesign(Random& random, bool calm) {
    const auto below = [&](unsigned bound) { return static_cast<int>(random.bits() % bound); };
    const auto oneOf = [&](const QStringList& options) { return options[below(options.size())]; };
    const auto maybe = [&](const QString& members, bool allowed = true) {
        return allowed && random.happens(0.4) ? ", " + members : QString();
    };
    QStringList services;
    QStringList calls;
    for (int i = 0; i < 5; ++i) {
        services << QString("{'id': 's%1', 'instances': %2").arg(i).arg(1 + below(2)) + maybe("'workers': 6", !calm) +
                        maybe("'queue': 4", !calm) + maybe("'shedding': {'maxQueueWait': '30ms'}", !calm) +
                        maybe("'rateLimit': {'perSecond': 90, 'burst': 3, 'retryAfter': '50ms'}", !calm) +
                        maybe("'probes': {'readiness': {'checks': ['s4'], 'period': '1s'}}", !calm) + '}';
        calls << QString("{'id': 'c%1', 'to': 's%1', 'timeout': '%2ms', 'errorPercent': %3, 'latency': ")
                         .arg(i)
                         .arg(40 + below(30) * 10)
                         .arg(below(20)) +
                     oneOf({"'20ms'", "{'mean': '30ms'}", "{'p50': '20ms', 'p99': '150ms'}",
                            "{'histogram': [['10ms', 5], ['50ms', 0], ['90ms', 1]]}"}) +
                     maybe(QString("'retry': {'attempts': %1, 'base': '30ms', 'jitter': '%2'")
                               .arg(2 + below(2))
                               .arg(oneOf({"none", "full", "equal", "decorrelated", "proportional"})) +
                           maybe("'budgetPercent': 10", !calm) + '}') +
                     maybe("'totalTimeout': '200ms'") +
                     maybe("'fallback': {'kind': '" + oneOf({"default", "error"}) + "', 'takes': '5ms'}") +
                     maybe("'breaker': {'openFor': '1s', 'slowCall': '50ms'}", !calm) +
                     maybe("'bulkhead': {'maxConcurrent': 3, 'maxWait': '" + oneOf({"0ms", "20ms"}) + "'}", !calm) +
                     maybe("'rateLimit': {'perSecond': 70}", !calm) +
                     maybe("'buffer': {'capacity': 2, 'consumers': 1, 'whenFull': '" +
                               oneOf({"block", "reject", "drop"}) + "'}",
                           !calm) +
                     maybe("'steps': [" + oneOf({"'c3'", "{'parallel': ['c3', 'c4']}", "'c4', {'async': 'c3'}"}) + ']',
                           i < 3) +
                     '}';
    }
    return "'services': [" + services.join(',') + "], 'calls': [" + calls.join(',') +
           QString("], 'flows': [{'id': 'f', 'service': 's0', 'perSecond': 80, 'reserve': '5ms', 'deadline': '%1ms'")
               .arg(150 + below(400)) +
           maybe("'propagateDeadline': true", !calm) + ", 'steps': [" +
           oneOf({"'c0', 'c1', 'c4'", "{'parallel': ['c0', {'sequence': ['c1', 'c2']}]}", "'c2', {'async': 'c1'}"}) +
           "]}," +
           "{'id': 'g', 'service': 's1', 'perSecond': 20, 'priority': 1, 'steps': ['c4']}], 'experiments': [{'id': "
           "'e', " +
           (calm ? "'duration': '2500s'}]"
                 : "'duration': '20s', 'faults': [{'service': 's4', 'from': '5s', " +
                       oneOf({"'until': '12s', 'down': true", "'addLatency': '1s'", "'capacityPercent': 0"}) + "}]}]");
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void eventsComeInTimeOrder() {
        Random random;
        EventQueue<int> queue(10'000);
        std::multimap<Duration, int> expected;
        Duration now{0};
        for (int i = 0; i < 20'000 || !expected.empty(); ++i) {
            if (i < 20'000 && (expected.empty() || random.happens(0.55))) {
                const Duration at = now + Duration(random.bits() >> (random.bits() % 26 + 6));
                queue.add(at, i);
                expected.emplace(at, i);
            } else {
                QCOMPARE(queue.take(now), expected.begin()->second);
                QCOMPARE(now, expected.extract(expected.begin()).key());
            }
        }
    }

    void aBulkheadRejectsWhatErlangBSays() {
        for (const auto& [limit, percent] : {std::pair{10, 21.4582}, {20, 0.186905}}) {
            const CallResult call =
                run(oneCall(
                        QString(
                            "'latency': {'p50': '89.4488ms', 'p99': '268.3464ms'}, 'bulkhead': {'maxConcurrent': %1}")
                            .arg(limit),
                        "'perSecond': 200", "'instances': 2"),
                    "3000s")
                    .calls[0];
            VERIFY_NEAR(100 * ratio(call.bulkheadRejected, call.calls), percent, 0.1 * std::sqrt(percent));
        }
    }

    void aPoolQueuesAsMMcSays() {
        for (const auto& [workers, rate, p50, p99] : std::vector<std::tuple<int, int, double, double>>{
                 {1, 8, 346.6, 2302.6}, {5, 25, 75.0, 468.8}, {10, 80, 91.2, 494.6}}) {
            const FlowResult flow = run(oneCall("'latency': {'mean': '100ms'}", QString("'perSecond': %1").arg(rate),
                                                {}, QString("'workers': %1").arg(workers)),
                                        QString("%1s").arg(2'000'000 / rate))
                                        .flows[0];
            VERIFY_NEAR(inMilliseconds(*flow.p50), p50, p50 * 0.02);
            VERIFY_NEAR(inMilliseconds(*flow.p99), p99, p99 * 0.04);
        }
    }

    void pausesMatchBrookersContentionFigures() {
        for (const auto& [jitter, base, writes] : {std::tuple{Jitter::None, 10, 623},
                                                   {Jitter::Equal, 10, 347},
                                                   {Jitter::Full, 10, 332},
                                                   {Jitter::Decorrelated, 5, 373}})
            VERIFY_NEAR(writesUnderContention({std::chrono::milliseconds(base), 2, 2s, jitter}, 50), writes,
                        writes * 0.04);
    }

    void retriesAndTheirBudgetMatchTheirFormulas() {
        const auto outcomeOf = [](const QString& budget) {
            const Simulation result =
                run(oneCall("'latency': '1ms', 'errorPercent': 50, 'retry': {'attempts': 4" + budget + '}',
                            "'perSecond': 1000"),
                    "300s");
            return std::pair(ratio(result.flows[0].ok, result.flows[0].requests),
                             ratio(result.calls[0].attempts, result.calls[0].calls));
        };
        VERIFY_NEAR(outcomeOf("").first, 1 - std::pow(0.5, 4), 0.002);
        VERIFY_NEAR(outcomeOf("").second, 1.875, 0.008);
        VERIFY_NEAR(outcomeOf(", 'budgetPercent': 10").second, 1.101, 0.002);
        VERIFY_NEAR(outcomeOf(", 'budgetPercent': 10").first, 1.101 * 0.5, 0.003);
        const CallResult down = run(oneCall("'latency': '1ms', 'retry': {'attempts': 3}", "'perSecond': 10000"), "2s",
                                    "{'service': 'partner', 'down': true}")
                                    .calls[0];
        QCOMPARE(down.attempts, 3 * down.calls);
    }

    void aRetryStormOutlastsItsCause() {
        // 300 a second can be served. Two attempts each at 200 a second are too many; at 120 they are not.
        for (const auto& [name, rate, okPercent] : {std::tuple{"retry-storm", 200, 10.0},
                                                    {"retry-storm-mended", 200, 88.5},
                                                    {"retry-storm", 120, 86.4},
                                                    {"retry-storm-mended", 280, 10.0}}) {
            Design design = *example(name).written;
            design.flows[0].perSecond = rate;
            const FlowResult flow = run(reviewed(design)).flows[0];
            VERIFY_NEAR(100 * ratio(flow.ok, flow.requests), okPercent, okPercent > 50 ? 2.4 : 0.4);
        }
        QVERIFY(!storyOf(example("order-process")).contains(QRegularExpression(R"(\d{3}(\.\d)? s into the fault)")));
        VERIFY_CONTAINS(storyOf(example("retry-storm")), "It had not recovered 260 s after the fault ended.");
        QVERIFY(storyOf(example("retry-storm-mended")).contains(QRegularExpression("It recovered 2[1-8] s after")));
    }

    void theCascadeEmptiesThePoolInFourSeconds() {
        VERIFY_NEAR(inSeconds(*run(example("cascade")).services[0].firstSaturated), 34, 0.9);
        VERIFY_CONTAINS(storyOf(example("cascade")), "View applications failed too");
        QVERIFY(run(example("cascade-mended")).services[0].peakBusy < 30 + 10);
    }

    void sheddingServesWhatTheServiceCan() {
        const auto okShare = [](const QString& shedding) {
            const FlowResult flow =
                run(oneCall({}, "'steps': [], 'perSecond': 250, 'reserve': '100ms', 'deadline': '1s'",
                            "'workers': 20" + shedding),
                    "300s")
                    .flows[0];
            return ratio(flow.ok, flow.requests);
        };
        VERIFY_NEAR(okShare(", 'shedding': {'maxQueueWait': '200ms'}"), 0.8, 0.012);
        QVERIFY(okShare("") < 0.03);
    }

    void eachExampleIsBrokenAndThenMended() {
        const auto holds = [](const QString& name) { return std::ranges::count(run(example(name)).held, false) == 0; };
        for (const QString name : {"cascade", "retry-storm", "waves", "amplification", "shedding", "readiness",
                                   "shared-pool", "hedging", "cold-cache", "backlog"})
            QVERIFY2(!holds(name) && holds(name + "-mended"), qPrintable(name));
        QVERIFY(holds("loan-application") && holds("order-process") && example("order-process").findings.empty());
        const CallResult charge = run(example("double-charge")).calls[0];
        QVERIFY(charge.duplicates > 100 && charge.duplicates == charge.retries);
        QCOMPARE(run(example("double-charge-mended")).calls[0].duplicates, 0);
    }

    void threeLevelsOfThreeAttemptsMake27Calls() {
        const Simulation result = run(
            "'services': [{'id': 's'}], 'calls': [{'id': 'c', 'to': 's', 'latency': '1ms', 'retry': {'attempts': 3}},"
            "{'id': 'b', 'latency': '1ms', 'retry': {'attempts': 3}, 'steps': ['c']}, {'id': 'a', 'latency': '1ms', "
            "'retry': {'attempts': 3}, 'steps': ['b']}],"
            "'flows': [{'id': 'f', 'perSecond': 50, 'steps': ['a']}]",
            "10s", "{'service': 's', 'errorPercent': 100}");
        QCOMPARE(result.calls[0].attempts, 27 * result.flows[0].requests);
        QCOMPARE(result.calls[0].duplicates, 26 * result.flows[0].requests);
    }

    void timesThatTieAreInTime() {
        const auto nested = [](const QString& inner, const QString& flow) {
            return run("'calls': [{'id': 'a', 'latency': '40ms', 'timeout': '100ms', 'steps': ['b', 'b']}, {'id': 'b', "
                       "'timeout': '1s', 'fallback': {'kind': 'default'}, 'latency': '" +
                           inner +
                           "'}],"
                           "'flows': [{'id': 'f', 'perSecond': 10, 'deadline': '100ms', 'steps': ['a']" +
                           flow + "}]",
                       "10s");
        };
        QCOMPARE(nested("30ms", "").flows[0].failed, 0);
        QCOMPARE(*nested("30ms", "").flows[0].p99, 100ms);
        // Unpropagated, the callee works on for a caller that has gone. Propagated, it falls back in time and starts
        // nothing more.
        const Simulation unaware = nested("500ms", "");
        QVERIFY(unaware.flows[0].failed == unaware.flows[0].requests &&
                unaware.calls[1].attempts == 2 * unaware.flows[0].requests);
        const Simulation aware = nested("500ms", ", 'propagateDeadline': true");
        QVERIFY(aware.flows[0].degraded == aware.flows[0].requests &&
                aware.calls[1].attempts == aware.flows[0].requests);
    }

    void retryAfterIsWaitedForOnlyIfItFits() {
        const auto callWith = [](const QString& wait) {
            return run(oneCall("'latency': '1ms', 'timeout': '1s', 'retry': {'attempts': 2}", "'perSecond': 100", {},
                               "'rateLimit': {'perSecond': 50, 'burst': 5, 'retryAfter': '" + wait + "'}"),
                       "200s");
        };
        QCOMPARE(callWith("1.1s").calls[0].longest, 1101ms);
        QCOMPARE(callWith("1.2s").calls[0].retries, 0);
        VERIFY_NEAR(static_cast<double>(callWith("1.1s").flows[0].ok), 50 * 201, 100);
    }

    void aFullBufferBlocksRejectsOrDrops() {
        const auto with = [](const QString& policy) {
            return run(
                oneCall("'latency': '100ms', 'buffer': {'capacity': 10, 'consumers': 1, 'whenFull': '" + policy + "'}",
                        "'perSecond': 20, 'deadline': '1s', 'steps': [{'async': 'c'}]"),
                "500s");
        };
        const Simulation dropping = with("drop");
        QVERIFY(dropping.flows[0].failed == 0 && dropping.calls[0].longestLag <= 1s &&
                dropping.calls[0].longestLag > 990ms);
        VERIFY_NEAR(static_cast<double>(dropping.calls[0].attempts), 5010, 20);
        QCOMPARE(with("reject").flows[0].failed, dropping.calls[0].bufferOverflows);
        const Simulation blocking = with("block");
        QVERIFY(blocking.calls[0].attempts == blocking.flows[0].requests && blocking.flows[0].ok < 100);
    }

    void itAgreesWithTheComputedSuccess() {
        Random random(21);
        for (int round = 0; round < 15; ++round) {
            const Review review = reviewed(randomDesign(random, true));
            const FlowResult flow = run(review).flows[0];
            const double expected = *successOf(review, review.budget, 0);
            VERIFY_NEAR(ratio(flow.ok, flow.requests), expected,
                        4 * std::sqrt(expected * (1 - expected) / static_cast<double>(flow.requests)) + 1e-4);
        }
    }

    void whateverTheDesignNothingIsLostAndNoLimitIsPassed() {
        Random random(22);
        for (int round = 0; round < 100; ++round) {
            const Review review = reviewed(randomDesign(random, false));
            const Simulation result = run(review, round);
            const Experiment& experiment = review.written->experiments[0];
            QCOMPARE(simulationJson(review, experiment,
                                    simulate(review, experiment, {static_cast<std::uint64_t>(round)}).value()),
                     simulationJson(review, experiment, result));
            // Arrivals follow from the seed and the flow alone, so a flow with no steps counts them independently.
            const Count arrivals =
                run(reviewed(
                        "'flows': [{'id': 'f', 'perSecond': 80}], 'experiments': [{'id': 'e', 'duration': '20s'}]"),
                    round)
                    .flows[0]
                    .requests;
            QCOMPARE(result.flows[0].ok + result.flows[0].degraded + result.flows[0].failed, arrivals);
            for (std::size_t i = 0; i < 5; ++i) {
                const ResolvedCall& call = review.calls[i];
                QVERIFY(result.calls[i].longest <= review.budget.calls[i].worst.total &&
                        result.calls[i].attempts <= result.calls[i].calls * call.retry.attempts);
                QVERIFY(!call.bulkhead || result.calls[i].peakInFlight <= call.bulkhead->maxConcurrent);
                const Service& service = review.written->services[i];
                QVERIFY(result.services[i].peakBusy <= service.workers.value_or(INT_MAX) &&
                        result.services[i].peakQueue <= service.queue.value_or(INT_MAX));
            }
        }
    }

    void whatCannotBeRunIsRefused() {
        const auto problemOf = [](const QString& members) {
            return english(simulate(reviewed(members), {}).error().cause);
        };
        VERIFY_CONTAINS(problemOf(oneCall("'latency': '1ms'")), "until a flow has a rate");
        VERIFY_CONTAINS(problemOf(oneCall({}, "'perSecond': 1")), "until “c” has a latency");
        VERIFY_CONTAINS(problemOf(oneCall("'latency': '1ms'", "'perSecond': 1e9")), "over 200,000,000 requests");
    }
};

SEAWALL_SUITE(SimulationTest)

} // namespace seawall

#include "simulation_test.moc"
