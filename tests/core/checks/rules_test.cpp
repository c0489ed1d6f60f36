#include "core/checks/explanations.h"
#include "core/documents/sign_off.h"
#include "core/io/text_file.h"
#include "tests/support/designs.h"
#include "tests/support/suites.h"

namespace seawall {
namespace {

/// A design with one gap, filled once so that it trips the rule and once so that it just misses.
struct Case {
    QString rule;
    QString design;
    QString trips;
    QString misses;
    QString expected; ///< the severity, the subject, and "fix" if one is offered
};

std::vector<Case> callCases() {
    const QString retrying = "'method': 'GET', 'timeout': '1s', 'retry': {'attempts': 2, %1}";
    const QString busy = "'perSecond': 50";
    const QString nested = "'calls': [{'id': 'a', 'method': 'GET', 'timeout': '1s', 'retry': {'attempts': 2}, 'steps': "
                           "['b']}, {'id': 'b', 'method': 'GET', %1}],"
                           "'flows': [{'id': 'f', 'steps': ['a']}]";
    return {
        {"no-timeout", oneCall("'latency': {'p99': '400ms'}, %1"), "'connectTimeout': '1s'", "'totalTimeout': '1s'",
         "error c fix"},
        {"no-connect-timeout", oneCall("'timeout': '1s', %1", "'deadline': '1s'"), "'name': 'x'",
         "'connectTimeout': '1ms'", "advice c fix"},
        {"timeout-below-p99", oneCall("'latency': {'p50': '1ms', 'p99': '300ms'}, 'timeout': '%1'"), "299ms", "300ms",
         "error c fix"},
        {"timeout-far-above-p99", oneCall("'latency': '100ms', 'timeout': '%1'"), "501ms", "500ms", "advice c fix"},
        {"timeout-far-above-p99", oneCall("'latency': '1ms', 'timeout': '%1'"), "102ms", "101ms", "advice c fix"},
        {"connect-exceeds-total", oneCall("'totalTimeout': '5s', 'connectTimeout': '%1'"), "5s", "4999ms",
         "warning c fix"},
        {"keep-alive-race", oneCall("'idleTimeout': '%1'", {}, {}, "'idleTimeout': '5s'"), "5s", "4s", "warning c fix"},
        {"retry-cannot-happen", oneCall("'method': 'GET', 'totalTimeout': '1s', 'retry': {'attempts': 2, 'on': [%1]}"),
         "'timeout'", "503", "warning c fix"},
        {"hedge-not-idempotent", oneCall("'hedge': {'after': '1s'}, 'method': '%1'"), "POST", "GET", "error c fix"},
        {"hedge-too-early", oneCall("'method': 'GET', 'latency': {'mean': '100ms'}, 'hedge': {'after': '%1'}"), "160ms",
         "162ms", "warning c fix"}, // ln 5 = 1.609
        {"breaker-opens-when-healthy",
         oneCall("'latency': {'p50': '3s', 'p99': '6s'}, 'timeout': '8s', 'breaker': {'slowCall': '%1'}", busy), "3s",
         "5s", "error c fix"},
        {"breaker-consecutive-failures", oneCall("'breaker': {%1, 'window': {'seconds': 60}}", busy), "'failures': 5",
         "'minimumCalls': 5", "warning c fix"},
        {"pools-exceed-server",
         oneCall("'bulkhead': {'maxConcurrent': %1}", {}, "'instances': 5", "'maxConnections': 100"), "21", "20",
         "error partner fix"},
        {"pool-limits-differ",
         "'calls': [{'id': 'a', 'bulkhead': {'maxConcurrent': %1, 'pool': 'db'}}, {'id': 'b', 'bulkhead': "
         "{'maxConcurrent': 5, 'pool': 'db'}}]",
         "6", "5", "warning a fix"},
        {"reentrant-pool",
         "'services': [{'id': 's', 'workers': 9}], 'calls': [{'id': 'a', 'to': 's'}], 'flows': [{'id': 'f', 'service': "
         "'s', 'steps': [%1]}]",
         "'a'", "{'async': 'a'}", "warning s"},
        {"reentrant-pool",
         "'services': [{'id': 's'}], 'calls': [{'id': 'a', 'to': 's', 'steps': ['b'], 'bulkhead': {'maxConcurrent': 5, "
         "'pool': 'db'}}, {'id': 'b', 'bulkhead': {'pool': '%1'}}], 'flows': [{'id': 'f', 'service': 's', 'steps': "
         "['a']}]",
         "db", "other", "warning a"},
        {"cold-cache-overload", oneCall("'latency': '200ms', 'cache': {'hitPercent': 98}", busy, {}, "'workers': %1"),
         "10", "11", "warning c"},
        {"words-not-computed", oneCall("'timeout': '1s', %1"), "'ownWords': {'retries': '3'}", "'notes': '3'",
         "warning c"},
        {"compensation-missing",
         "'calls': [{'id': 'a', 'method': 'POST', %1}, {'id': 'b'}], 'flows': [{'id': 'f', 'steps': ['a', 'b']}]",
         "'name': 'x'", "'compensation': 'Release it'", "advice a"},
        {"timeout-without-latency", oneCall("'timeout': '1s', %1"), "'name': 'x'", "'latency': '1ms'", "advice c"},
        {"budget-exceeded", oneCall("'latency': '100ms', 'timeout': '%1'", "'deadline': '1s'"), "1001ms", "1s",
         "error f fix"},
        {"inner-exceeds-outer", nested, "'timeout': '1001ms'", "'timeout': '1s'", "warning a fix"},
        {"retry-cannot-happen", oneCall("'totalTimeout': '1.1s', " + retrying), "'jitter': 'none'", "'jitter': 'equal'",
         "warning c fix"},
        {"deadline-not-propagated",
         "'calls': [{'id': 'a', 'steps': [%1]}, {'id': 'b'}], 'flows': [{'id': 'f', 'steps': ['a']}]", "'b'",
         "{'async': 'b'}", "advice f fix"},
        {"retry-not-idempotent", oneCall("'method': 'POST', 'retry': {'attempts': 2, 'on': [%1]}"), "'timeout'",
         "'connect', 429", "error c fix"},
        {"defer-not-idempotent", oneCall("'fallback': {'kind': 'defer'}, 'idempotency': '%1'"), "none", "key",
         "warning c"},
        {"outcome-unknown", oneCall("'method': 'POST'", "'steps': [%1]"), "'c'", "{'async': 'c'}", "warning c"},
        {"retry-permanent-error", oneCall(retrying), "'on': [422, 503]", "'on': [408, 429]", "error c fix"},
        {"retry-no-jitter", oneCall(retrying.arg("'jitter': 'none'"), "'perSecond': %1"), "1", "0.99", "warning c fix"},
        {"retry-ignores-retry-after", oneCall(retrying), "'honorRetryAfter': false",
         "'honorRetryAfter': false, 'on': [502]", "warning c fix"},
        {"retry-no-budget", oneCall(retrying, busy), "'base': '1ms'", "'budgetPercent': 20", "advice c fix"},
        {"retry-too-many", oneCall("'method': 'GET', 'retry': {'attempts': %1}"), "4", "3", "warning c fix"},
        {"retry-multiple-levels", nested, "'retry': {'attempts': 2}", "'retry': {'attempts': 2, 'on': ['connect']}",
         "error b fix"},
        {"retry-library-and-proxy", oneCall(retrying), "'by': 'both'", "'by': 'proxy'", "error c fix"},
        {"fallback-undecided", oneCall("'fallback': {%1}"), "'data': 'x'", "'kind': 'error'", "warning c"},
        {"fallback-not-approved", oneCall("'fallback': {'kind': 'error', 'approvedBy': 'Risk', 'data': '%1'}"), " ",
         "Lost", "advice c"},
        {"user-message-missing", oneCall("'userSees': '%1'"), "", "Nothing", "warning c"},
        {"unknown-key", oneCall("'%1': 'none'"), "idempotancy", "x-idempotancy", "error c fix"},
        {"cache-without-max-age", oneCall("'fallback': {'kind': 'cached', %1}"), "'takes': '1ms'", "'maxAge': '1h'",
         "warning c"},
        {"unbounded-result-set", oneCall("'maxResults': %1"), "'unbounded'", "100", "warning c"},
    };
}

std::vector<Case> protectionCases() {
    const QString breaker = "'timeout': '1s', 'breaker': {%1}";
    const QString busy = "'perSecond': 50";
    return {
        {"breaker-counts-refusals", oneCall(breaker), "'countsRefusals': true", "", "error c fix"},
        {"breaker-consecutive-failures", oneCall(breaker, busy), "'consecutiveFailures': 9", "'failureRatePercent': 9",
         "warning c fix"},
        {"breaker-low-minimum-calls", oneCall(breaker), "'minimumCalls': 4", "'minimumCalls': 5", "warning c fix"},
        {"breaker-low-minimum-calls", oneCall(breaker), "'window': {'calls': 4}", "'window': {'seconds': 4}",
         "warning c fix"},
        {"breaker-never-opens", oneCall(breaker, busy, "'instances': 25"), "'window': {'seconds': 4}",
         "'window': {'seconds': 5}", "warning c fix"},
        // Reported in public: a window of 5 with a minimum of 10 opened after 5.
        {"breaker-minimum-over-window", oneCall(breaker), "'window': {'calls': 5}, 'minimumCalls': 10",
         "'window': {'calls': 10}, 'minimumCalls': 10", "warning c fix"},
        {"breaker-probes-starve", oneCall(breaker, "'perSecond': 0.1"), "'openFor': '5s'", "'openFor': '6s'",
         "advice c fix"},
        {"breaker-ignores-slow-calls", oneCall(breaker), "'slowCall': '1s'", "'slowCall': '999ms'", "advice c fix"},
        // Reported in public: probes that never returned held every half-open permit.
        {"breaker-ignores-slow-calls", oneCall("'breaker': {%1}"), "", "'slowCall': '1s'", "warning c"},
        {"breaker-without-fallback", oneCall("'breaker': {}, 'fallback': {'kind': '%1'}"), "error", "default",
         "warning c"},
        {"breaker-without-fallback", oneCall("'breaker': {}, 'fallback': {'approvedBy': 'Risk', 'kind': '%1'}"),
         "error", "default", "advice c"},
        {"bulkhead-missing", oneCall("'latency': '1s', 'timeout': '%1'", busy, "'workers': 200"), "2001ms", "2s",
         "warning c fix"},
        {"bulkhead-too-small", oneCall("'latency': '200ms', 'bulkhead': {'maxConcurrent': %1}", busy), "17", "18",
         "warning c fix"},
        {"bulkhead-too-small", oneCall("'latency': '200ms', 'bulkhead': {'maxWait': '1s', 'maxConcurrent': %1}", busy),
         "10", "11", "warning c fix"},
        // Reported in public: limits on HTTP/2 connections refused none of 50 calls.
        {"bulkhead-limits-connections",
         oneCall("'bulkhead': {'maxConcurrent': 1, 'kind': 'connections'}", {}, {}, "'protocol': '%1'"), "grpc", "http",
         "warning c fix"},
        {"bulkheads-exceed-pool",
         oneCall("'latency': '200ms', 'bulkhead': {'maxConcurrent': %1}", busy, "'workers': 50"), "50", "49",
         "warning app fix"},
        // Reported in public: a slow database restarted every pod, and a sick partner took every pod out of the
        // balancer.
        {"probe-checks-dependency", oneCall({}, {}, "'probes': {'liveness': {'checks': [%1]}}"), "'partner'", "",
         "error app fix"},
        {"probe-checks-dependency", oneCall({}, {}, "'probes': {'readiness': {'checks': [%1]}}"), "'partner'", "'app'",
         "warning app fix"},
        {"unbounded-queue", oneCall({}, {}, "'workers': 9, 'shedding': {%1}"), "", "'maxQueueWait': '1s'",
         "warning app fix"},
        {"unbounded-queue", oneCall("'buffer': {%1}"), "'consumers': 1", "'capacity': 1", "warning c"},
        {"overloaded", oneCall("'latency': '190ms'", busy + ", 'reserve': '10ms'", "'workers': %1"), "10", "11",
         "error app"},
        {"overloaded", oneCall("'latency': '200ms'", busy, {}, "'instances': 2, 'workers': %1"), "5", "6",
         "error partner"},
        {"overloaded", oneCall({}, busy, {}, "'rateLimit': {'perSecond': %1}"), "49", "50", "error partner"},
        {"overloaded", oneCall("'rateLimit': {'perSecond': %1}", busy), "49", "50", "error partner"},
        {"overloaded", oneCall("'latency': '200ms', 'buffer': {'consumers': %1}", busy + ", 'steps': [{'async': 'c'}]"),
         "10", "11", "error partner fix"},
    };
}

std::vector<Case> allCases() {
    std::vector<Case> cases = callCases();
    std::ranges::copy(protectionCases(), std::back_inserter(cases));
    return cases;
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void eachRuleHasADesignThatTripsItAndANearMiss() {
        QSet<QString> covered;
        for (const Case& one : allCases()) {
            covered << one.rule;
            const Review tripped = reviewed(one.design.arg(one.trips));
            const Finding* finding = findingOf(tripped, one.rule);
            QVERIFY2(finding, qPrintable(one.rule));
            QVERIFY2(!findingOf(reviewed(one.design.arg(one.misses)), one.rule), qPrintable(one.rule));
            const auto fix = offeredFix(tripped, *finding);
            QCOMPARE(one.rule + ' ' + keyOf(finding->severity) + ' ' + finding->subject.id + (fix ? " fix" : ""),
                     one.rule + ' ' + one.expected);
            for (const QString& text : {english(finding->message()), russian(finding->message())})
                QVERIFY2(!text.contains(QRegularExpression("%[0-9n]|\\(s\\)")), qPrintable(text));
        }
        QCOMPARE(covered.size(), 51);
        QCOMPARE(allRules().size(), 52U); // the one that needs a trial run is in healthy_test
    }

    void anOfferedFixRemovesItsFindingAndAddsNoError() {
        for (const Case& one : allCases()) {
            const Review before = reviewed(one.design.arg(one.trips));
            for (const Finding& finding : before.findings) {
                const auto fix = offeredFix(before, finding);
                if (!fix)
                    continue;
                for (const Finding& left : reviewed(*fix->result).findings) {
                    QVERIFY(left.rule != finding.rule || left.subject != finding.subject);
                    QVERIFY(left.severity != Severity::Error || findingOf(before, left.rule->id));
                }
            }
        }
        // A longer timeout would blow the budget, so none is offered.
        const Review tight = reviewed(oneCall("'latency': '300ms', 'timeout': '200ms'", "'deadline': '250ms'"));
        QVERIFY(!offeredFix(tight, *findingOf(tight, "timeout-below-p99")));
    }

    void goodDesignsGetNoWarning() {
        const Review loan = reviewed(loanExample());
        QCOMPARE(english(verdictOf(loan)), "no errors");
        const Review quiet =
            reviewed(oneCall("'method': 'GET', 'latency': {'p99': '1s'}, 'timeout': '2s', 'connectTimeout': '1s', "
                             "'userSees': 'An error',"
                             "'retry': {'attempts': 3, 'base': '1s', 'multiplier': 1, 'jitter': 'none'}, 'fallback': "
                             "{'kind': 'error', 'data': 'None', 'approvedBy': 'Owner'}",
                             "'perSecond': 0.167, 'deadline': '12s'", "'workers': 1, 'queue': 5"));
        QVERIFY(quiet.findings.empty());
    }

    void findingsSpeakInTheDesignsNumbers() {
        const Review review = reviewed("'calls': [{'id': 'gateway', 'retry': {'attempts': 3}, 'steps': ['orders']}, "
                                       "{'id': 'orders', 'retry': {'attempts': 3}, 'steps': ['scoring']},"
                                       "{'id': 'scoring', 'retry': {'attempts': 3}}], 'flows': [{'id': 'f', "
                                       "'perSecond': 50, 'steps': ['gateway']}]");
        QCOMPARE(english((findingOf(review, "retry-multiple-levels") + 1)->detail),
                 "Attempts multiply: 3 (gateway) × 3 (orders) × 3 (scoring). Calls from one request: up to 27, which "
                 "makes 1,350 a second.");
    }

    void whatCannotBeCheckedIsCountedAndNeverGreen() {
        QCOMPARE(english(verdictOf(reviewed(""))), "no calls yet, so nothing is checked");
        const Review review = reviewed(oneCall("'timeout': '1s'"));
        VERIFY_CONTAINS(english(verdictOf(review)),
                        "2 checks need a latency · 1 check needs a deadline · 2 checks need a rate");
        QVERIFY((missingInputs(review).back().first == FieldRef{{ItemKind::Flow, "f"}, FlowKey::perSecond}));
    }

    void aWaiverAcceptsOneFindingAndKeepsItVisible() {
        const Review before = reviewed("'calls': [{'id': 'a'}, {'id': 'b'}]");
        Design design = *before.written;
        QVERIFY(!waiving(before.findings.front(), " ")(design));
        QVERIFY(waiving(before.findings.front(), "A local file")(design));
        const Review after = reviewed(design);
        QCOMPARE(after.count(Severity::Error), 1);
        QCOMPARE(after.findings.back().acceptedBecause, "A local file");
        QVERIFY(withdrawingWaiver(after.findings.back())(design) && design == *before.written);
    }

    void signOffCardsAskWhatIsStillOpen() {
        const SignOffCard settled = signOffCards(reviewed(loanExample()))[1];
        QCOMPARE(english(settled.whatHappens), "We use its last known answer, up to 5 min old.");
        QVERIFY(settled.openQuestions.empty());
        const SignOffCard open = signOffCards(reviewed(oneCall("'method': 'GET', 'timeout': '1s'")))[0];
        QCOMPARE(english(Message::of(Joined{open.openQuestions, " "})),
                 "What should happen when this fails? What should the user see?");
    }

    void theManualsPageIsCurrent() {
        QCOMPARE(QString::fromUtf8(readFile(sourcePath("docs/rules.md")).value()), rulesPage(Language()));
    }
};

SEAWALL_SUITE(RulesTest)

} // namespace seawall

#include "rules_test.moc"
