#include "core/analysis/success.h"
#include "core/checks/careful_split.h"
#include "core/simulation/random.h"
#include "tests/support/designs.h"
#include "tests/support/suites.h"

namespace seawall {
namespace {

/// Five calls with every kind of limit, each drawn near what its load needs.
QString designNearItsLimits(Random& random) {
    const auto between = [&](double least, double most) { return least + (most - least) * random.uniform(); };
    const auto whole = [&](double least, double most) {
        return QString::number(std::max(1.0, std::round(between(least, most))));
    };
    const auto maybe = [&](double chance, const QString& members) {
        return random.happens(chance) ? ", " + members : QString();
    };
    const double rate = between(8, 24);
    const int instances = 1 + static_cast<int>(random.bits() % 3);
    const bool isNested = random.happens(0.5);
    const double slack = between(1, 3.5);
    QStringList services;
    QStringList calls;
    double below = 0;
    double all = 0;
    for (int i = 4; i >= 0; --i) {
        const double own = between(30, 200);
        const double p50 = own + (i == 3 && isNested ? below : 0);
        const double busy = rate * p50 / 1000 * 1.15;
        below = own;
        all += own;
        services << QString("{'id': 's%1'").arg(i) +
                        maybe(0.4, "'workers': " + whole(busy * slack, busy * slack * 1.5 + 2) +
                                       ", 'queue': " + whole(0, 12)) +
                        maybe(0.08, "'rateLimit': {'perSecond': " + whole(rate * 1.1, rate * 2) +
                                        ", 'burst': " + whole(1, 6) + '}') +
                        '}';
        calls << QString("{'id': 'c%1', 'to': 's%1', 'method': 'GET', 'latency': {'p50': '%2ms', 'p99': '%3ms'}, "
                         "'timeout': '%4ms'")
                         .arg(i)
                         .arg(std::round(own))
                         .arg(std::round(3 * own))
                         .arg(whole(3 * p50, 3 * p50 * (slack + 0.2))) +
                     (i == 3 && isNested ? ", 'steps': ['c4']" : "") + maybe(0.25, "'errorPercent': " + whole(1, 8)) +
                     maybe(0.3, "'retry': {'attempts': 2}") +
                     maybe(0.1, "'hedge': {'after': '" + whole(2 * p50, 3 * p50) + "ms'}") +
                     maybe(0.4, "'bulkhead': {'maxConcurrent': " +
                                    whole(busy / instances * slack + 1, busy / instances * slack * 2 + 3) +
                                    maybe(0.5, "'maxWait': '" + whole(10, 300) + "ms'") + '}') +
                     maybe(0.3, "'breaker': {'failureRatePercent': " + whole(15, 60) + ", 'openFor': '" + whole(2, 20) +
                                    "s'" + maybe(0.3, "'slowCall': '" + whole(1.3 * p50, 3 * p50) + "ms'") + '}') +
                     maybe(0.5, "'fallback': {'kind': 'default'}") + '}';
    }
    const double held = rate * all / 1000 / instances;
    services << QString("{'id': 'app', 'instances': %1").arg(instances) +
                    maybe(0.4,
                          "'workers': " + whole(held * slack, held * slack * 1.5 + 2) + ", 'queue': " + whole(0, 20)) +
                    '}';
    return QString("'services': [%1], 'calls': [%2], 'flows': [{'id': 'f', 'service': 'app', 'perSecond': %3, "
                   "'deadline': '20s', 'steps': ['c0', {'parallel': ['c1', 'c2']}, 'c3'%4]}]")
        .arg(services.join(','), calls.join(','))
        .arg(rate)
        .arg(isNested ? "" : ", 'c4'");
}

struct Hearing {
    bool isLossy = false;
    bool isNamed = false;
    QStringList disagreements;
};

/// Holds the findings against a run with another seed and length than the check's own.
Hearing hearingOf(const Review& review, Duration length) {
    static const QStringList causes{"fails-when-healthy", "bulkhead-too-small", "breaker-opens-when-healthy",
                                    "overloaded",         "timeout-below-p99",  "budget-exceeded"};
    const Simulation run = simulate(review, {.duration = length}, {.seed = 77}).value();
    const double lost = 1 - ratio(run.flows[0].ok, run.flows[0].requests);
    double errorless = 1;
    for (const ResolvedCall& call : review.calls)
        errorless *= 1 - std::pow(call.errorShare, call.retry.attempts);
    Hearing heard{lost - (1 - errorless) > 0.05,
                  std::ranges::any_of(causes, [&](const QString& rule) { return findingOf(review, rule); })};
    const auto expect = [&](bool holds, const QString& what) {
        if (!holds)
            heard.disagreements << QString("%1 (%2 lost)").arg(what).arg(lost);
    };
    expect(!heard.isLossy || heard.isNamed, "nothing names the cause");
    expect(lost > 0.04 || !findingOf(review, "fails-when-healthy"), "fails-when-healthy");
    expect(std::abs(1 - lost - *servedOf(review, review.trial.get(), 0, successOf(review, review.budget, 0))) <
               0.03 + lost / 3,
           "served");
    for (const Finding& finding : review.findings) {
        const CallResult& seen = run.calls[indexOf(review.written->calls, finding.subject.id).value_or(0)];
        // A bulkhead that hardly any request reaches is not put to the test.
        expect(finding.rule->id != "bulkhead-too-small" || ratio(seen.bulkheadRejected, seen.calls) > 0.005 ||
                   ratio(seen.calls, run.flows[0].requests) < 0.1,
               "bulkhead " + finding.subject.id);
        expect(finding.rule->id != "breaker-opens-when-healthy" || seen.breakerRejected > 0,
               "breaker " + finding.subject.id);
    }
    return heard;
}

} // namespace

class HealthyTest : public QObject {
    Q_OBJECT

private slots:
    /// SEAWALL_DESIGNS asks for more designs.
    void theCheckAndTheSimulatorHoldEachOtherToAccount() {
        Random random(14);
        int lossy = 0;
        int clean = 0;
        QStringList wrong;
        const int designs = std::max(14, qEnvironmentVariableIntValue("SEAWALL_DESIGNS"));
        for (int round = 0; round < designs; ++round) {
            const QString members = designNearItsLimits(random);
            const Review review = withTrial(reviewed(members));
            Hearing heard = hearingOf(review, 900s);
            if (!heard.disagreements.isEmpty()) // a breaker that opens once in ten minutes needs a longer look
                heard = hearingOf(review, 10h);
            lossy += heard.isLossy ? 1 : 0;
            clean += heard.isNamed ? 0 : 1;
            if (!heard.disagreements.isEmpty())
                qWarning("%s", qPrintable(wrong.emplace_back(heard.disagreements.join(", ")) + ": " + members));
        }
        qInfo("Of %d designs, %d lose over 5%%, and %d have no finding on losses.", designs, lossy, clean);
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
        QVERIFY(lossy >= designs / 6 && clean >= designs / 6);
    }

    // With no queue, 5 workers at 4 erlangs turn away B(5, 4) = 128/643 = 19.9%, though none is overloaded.
    void aQueueThatSpoilsHealthyTrafficIsNamedAndMended() {
        const Review review =
            withTrial(reviewed(oneCall("'latency': '100ms', 'timeout': '200ms'", "'perSecond': 40, 'deadline': '1s'",
                                       {}, "'workers': 5, 'queue': 0")));
        const Finding* finding = findingOf(review, "fails-when-healthy");
        QVERIFY(finding);
        QCOMPARE(finding->subject.id, "f");
        VERIFY_CONTAINS(english(finding->detail), "spoil 20% of its requests: partner turns away");
        VERIFY_NEAR(*servedOf(review, review.trial.get(), 0, 1), 1 - 128.0 / 643, 0.01);
        QCOMPARE(english(offeredFix(review, *finding).value().label), "Give “partner” 8 workers");
    }

    void thePartnersOwnErrorsAreNotTheDesignsDoing() {
        QVERIFY(!findingOf(
            withTrial(reviewed(oneCall("'latency': '10ms', 'timeout': '1s', 'errorPercent': 20", "'perSecond': 10"))),
            "fails-when-healthy"));
    }

    void servedTakesOffWhatABulkheadRejects() {
        const Review review =
            withTrial(reviewed(oneCall("'latency': '100ms', 'timeout': '200ms', 'bulkhead': {'maxConcurrent': 4}",
                                       "'perSecond': 30, 'deadline': '1s'")));
        VERIFY_NEAR(*servedOf(review, review.trial.get(), 0, 1), 1 - 27.0 / 131, 1e-9);
        QVERIFY(findingOf(review, "bulkhead-too-small") && !findingOf(review, "fails-when-healthy"));
    }

    void aSplitAddsNoWarning() {
        const Design design = designOf(oneCall(
            "'method': 'GET', 'latency': '100ms', 'errorPercent': 5, 'timeout': '1s', 'retry': {'jitter': 'none'}",
            "'deadline': '2s'"));
        QVERIFY(splitBudget(reviewed(design), 0).value().changes.at(0).after.attempts > 1);
        const Split split = carefulSplit(design, 0).value();
        QCOMPARE(split.changes.at(0).after.attempts, 1);
        VERIFY_CONTAINS(english(split.remarks.back()), "come in waves");
    }

    void aWaiverAcceptsOneOfTwoFindingsOnOneId() {
        Design design =
            designOf("'services': [{'id': 'x', 'workers': 5}], 'calls': [{'id': 'x', 'buffer': {'consumers': 1}}]");
        const auto accepted = [&] {
            QStringList kinds;
            for (const Review review = reviewed(design); const Finding& finding : review.findings)
                if (finding.acceptedBecause)
                    kinds << keyOf(finding.subject.kind);
            return kinds;
        };
        for (const Review review = reviewed(design); const Finding& finding : review.findings)
            if (finding.rule->id == "unbounded-queue" && finding.subject.kind == ItemKind::Service)
                QVERIFY(waiving(finding, "It is small")(design));
        QCOMPARE(accepted(), QStringList{"service"});
        design.waivers[0].at.reset();
        QCOMPARE(accepted(), QStringList{"call"});
    }
};

SEAWALL_SUITE(HealthyTest)

} // namespace seawall

#include "healthy_test.moc"
