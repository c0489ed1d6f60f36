#include "tests/conformance/loopback.h"
#include "tests/support/suites.h"

#include <QFileInfo>

namespace seawall {

/// Counts what reaches a backend through a real Envoy. Times are checked only where a wrong config would be seconds
/// off.
class EnvoyTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Backend> backend_;
    std::unique_ptr<Envoy> envoy_;

    QString startOn(const QByteArray& design) {
        envoy_ = std::make_unique<Envoy>(design);
        return envoy_->problem();
    }
    QString start(const QString& call) {
        return startOn(designText(oneCall(call, "'perSecond': 10", {}, "'address': '" + backend_->address() + "'")));
    }

    /// "attempts that arrived → status that came back".
    QString outcomeOf(const Request& request) {
        backend_->arrivals.clear();
        const int status = envoy_->send(request).status;
        return QString("%1 → %2").arg(backend_->arrivals.size()).arg(status);
    }

private slots:
    void initTestCase() {
        QVERIFY2(QFileInfo(Envoy::program()).isExecutable(),
                 "There is no Envoy. Run ./run conformance, or set SEAWALL_ENVOY.");
    }
    void init() { backend_ = std::make_unique<Backend>(); }
    void cleanup() { envoy_.reset(); }

    void theLoanExampleIsObeyed() {
        Design loan = loanExample();
        for (Service& service : loan.services)
            service.address = backend_->address();
        QCOMPARE(startOn(writeDesign(loan)), "");
        QCOMPARE(outcomeOf({"POST /score", {{"x-status", "503"}, {"Idempotency-Key", "1"}}, "scoring"}), "2 → 503");
        QCOMPARE(outcomeOf({"POST /score", {{"x-delay", "3000"}, {"Idempotency-Key", "2"}}, "scoring:8080"}),
                 "2 → 504");
        QCOMPARE(outcomeOf({"POST /applications", {{"x-status", "503"}}, "storage"}), "1 → 503");
        QCOMPARE(outcomeOf({"GET /limits/7?x=1", {}, "127.0.0.1"}), "1 → 200");
        QCOMPARE(outcomeOf({"GET /score", {}, "scoring"}), "0 → 404");
    }

    void theTimeoutCutsEachTry() {
        QCOMPARE(start("'method': 'GET', 'timeout': '400ms', 'retry': {'attempts': 3, 'base': '20ms'}"), "");
        QCOMPARE(outcomeOf({"GET /", {{"x-delay", "100"}}}), "1 → 200");
        QCOMPARE(outcomeOf({"GET /", {{"x-delay", "5000"}}}), "3 → 504");
        QVERIFY(backend_->arrivals[1].at - backend_->arrivals[0].at >= 350ms);
        QCOMPARE(outcomeOf({"GET /", {{"x-delay", "5000"}, {"x-heal-after", "1"}}}), "2 → 200");
    }

    void aSingleAttemptIsCutToo() {
        for (const char* limits :
             {"'timeout': '300ms'", "'timeout': '300ms', 'connectTimeout': '5s'", "'totalTimeout': '300ms'"}) {
            QCOMPARE(start(limits), "");
            QCOMPARE(outcomeOf({"GET /", {{"x-delay", "2000"}}}), "1 → 504");
        }
    }

    void theTotalTimeoutStopsTheRetries() {
        QCOMPARE(start("'method': 'GET', 'timeout': '500ms', 'totalTimeout': '800ms', 'retry': {'attempts': 5, 'base': "
                       "'5ms'}"),
                 "");
        QCOMPARE(outcomeOf({"GET /", {{"x-delay", "5000"}}}), "2 → 504");
    }

    void onlyTheListedAnswersAreRetried() {
        QCOMPARE(start("'method': 'GET', 'timeout': '1s', 'retry': {'attempts': 3, 'base': '10ms'}"), "");
        QCOMPARE(outcomeOf({"GET /", {{"x-status", "503"}}}), "3 → 503");
        QCOMPARE(outcomeOf({"GET /", {{"x-status", "422"}}}), "1 → 422");
        QCOMPARE(outcomeOf({"GET /", {{"x-status", "500"}}}), "1 → 500");
        QCOMPARE(outcomeOf({"GET /", {{"x-reset", "1"}}}), "3 → 503");
        QCOMPARE(start("'method': 'GET', 'timeout': '300ms', 'retry': {'attempts': 2, 'base': '10ms', 'on': ['5xx']}"),
                 "");
        QCOMPARE(outcomeOf({"GET /", {{"x-status", "507"}}}), "2 → 507");
        QCOMPARE(outcomeOf({"GET /", {{"x-delay", "2000"}}}), "1 → 504");
    }

    void retriesDoNotStopUnderLoad() {
        QCOMPARE(start("'method': 'GET', 'timeout': '5s', 'retry': {'attempts': 3, 'base': '10ms'}"), "");
        envoy_->sendTogether({"GET /", {{"x-status", "503"}, {"x-delay", "100"}}}, 20);
        QCOMPARE(backend_->arrivals.size(), 60U);
    }

    void aBudgetHoldsRetriesBack() {
        QCOMPARE(
            start("'method': 'GET', 'timeout': '2s', 'retry': {'attempts': 2, 'base': '10ms', 'budgetPercent': 10}"),
            "");
        envoy_->sendTogether({"GET /", {{"x-status", "503"}, {"x-delay", "500"}}}, 20);
        QCOMPARE(backend_->arrivals.size(), 23U);
    }

    void retryAfterIsWaitedFor() {
        QCOMPARE(start("'method': 'GET', 'timeout': '2s', 'retry': {'attempts': 2, 'base': '10ms'}"), "");
        QCOMPARE(outcomeOf({"GET /", {{"x-status", "429"}, {"x-retry-after", "1"}, {"x-heal-after", "1"}}}), "2 → 200");
        QVERIFY(backend_->arrivals[1].at - backend_->arrivals[0].at >= 990ms);
    }

    void aPostThatIsNotIdempotentIsSentOnce() {
        QCOMPARE(start("'method': 'POST', 'timeout': '300ms', 'retry': {'attempts': 3, 'base': '10ms'}"), "");
        QCOMPARE(outcomeOf({"POST /", {{"x-status", "503"}, {"Idempotency-Key", "1"}}}), "1 → 503");
        QCOMPARE(outcomeOf({"POST /", {{"x-status", "429"}}}), "1 → 429");
        QCOMPARE(outcomeOf({"POST /", {{"x-delay", "2000"}}}), "1 → 504");
        QCOMPARE(outcomeOf({"POST /", {{"x-reset", "1"}}}), "1 → 503");
        QCOMPARE(
            outcomeOf({"POST /", {{"x-status", "503"}, {"x-envoy-retry-on", "5xx"}, {"x-envoy-max-retries", "2"}}}),
            "1 → 503");
    }

    void aKeyedPostIsRetriedOnlyWithItsKey() {
        QCOMPARE(
            start(
                "'method': 'POST', 'idempotency': 'key', 'timeout': '300ms', 'retry': {'attempts': 3, 'base': '10ms'}"),
            "");
        QCOMPARE(outcomeOf({"POST /", {{"x-status", "503"}, {"Idempotency-Key", "1"}}}), "3 → 503");
        QCOMPARE(outcomeOf({"POST /", {{"x-status", "503"}}}), "1 → 503");
        QCOMPARE(outcomeOf({"POST /", {{"x-status", "503"}, {"Idempotency-Key", ""}}}), "1 → 503");
        QCOMPARE(outcomeOf({"POST /", {{"x-delay", "600"}}}), "1 → 504");
    }

    void oneRowsRetriesNeverCoverAnother() {
        QCOMPARE(startOn(designText(
                     "'services': [{'id': 'partner', 'address': '" + backend_->address() +
                     "'}], 'calls': ["
                     "{'id': 'all', 'name': 'a\\nb: #{$c} \\'я\\'', 'to': 'partner', 'path': '/orders', 'idempotency': "
                     "'natural', 'timeout': '1s', 'retry': {'attempts': 2, 'base': '1ms'}},"
                     "{'id': 'pay', 'to': 'partner', 'method': 'POST', 'path': '/orders/{id}/pay', 'timeout': '1s'},"
                     "{'id': 'new', 'to': 'partner', 'method': 'PUT', 'path': '/orders', 'idempotency': 'none', "
                     "'timeout': '1s'}]")),
                 "");
        QCOMPARE(outcomeOf({"GET /orders/7", {{"x-status", "503"}}}), "2 → 503");
        QCOMPARE(outcomeOf({"POST /orders/7/pay", {{"x-status", "503"}}}), "1 → 503");
        QCOMPARE(outcomeOf({"PUT /orders/7", {{"x-status", "503"}}}), "1 → 503");
    }

    void theBulkheadTurnsAwayTheExcess() {
        QCOMPARE(start("'method': 'GET', 'timeout': '5s', 'retry': {'attempts': 3}, 'bulkhead': {'maxConcurrent': 5}"),
                 "");
        for (int round = 0; round < 2; ++round) { // on new connections, then on kept ones
            backend_->arrivals.clear();
            const std::vector<Answer> answers = envoy_->sendTogether({"GET /", {{"x-delay", "1000"}}}, 12);
            QCOMPARE(backend_->arrivals.size(), 5U);
            QCOMPARE(std::ranges::count(answers, 200, &Answer::status), 5);
            QCOMPARE(std::ranges::count(answers, 503, &Answer::status), 7);
        }
    }

    void theBreakerOpensAndComesBack() {
        QCOMPARE(start("'timeout': '1s', 'breaker': {'window': {'seconds': 1}, 'minimumCalls': 5, 'openFor': '2s'}"),
                 "");
        envoy_->sendTogether({"GET /", {{"x-status", "422"}}}, 10);
        QTest::qWait(1200);
        QCOMPARE(outcomeOf({}), "1 → 200");
        envoy_->sendTogether({"GET /", {{"x-status", "503"}}}, 30);
        QString outcome;
        QVERIFY(QTest::qWaitFor(
            [&] { return (outcome = outcomeOf({"GET /", {{"x-status", "500"}, {"x-delay", "50"}}})) == "0 → 503"; },
            5000));
        QVERIFY(QTest::qWaitFor([&] { return outcomeOf({}) == "1 → 200"; }, 8000));
    }

    void theQuotaIsKept() {
        QCOMPARE(start("'timeout': '1s', 'rateLimit': {'perSecond': 0.1, 'burst': 4}"), "");
        QCOMPARE(std::ranges::count(envoy_->sendTogether({}, 10), 429, &Answer::status), 6);
        QCOMPARE(backend_->arrivals.size(), 4U);
    }

    void aFixedReplyStandsInForFailuresOnly() {
        QCOMPARE(
            start("'method': 'GET', 'timeout': '300ms', 'retry': {'attempts': 2, 'base': '1ms'},"
                  "'fallback': {'kind': 'default', 'reply': {'status': 203, 'body': '%RESPONSE_CODE% \\'ноль\\'\\n'}}"),
            "");
        QCOMPARE(outcomeOf({"GET /", {{"x-status", "503"}}}), "2 → 203");
        QCOMPARE(outcomeOf({"GET /", {{"x-delay", "2000"}}}), "2 → 203");
        QCOMPARE(outcomeOf({"GET /", {{"x-status", "422"}}}), "1 → 422");
        QCOMPARE(envoy_->send({"GET /", {{"x-status", "500"}}}).body, "%RESPONSE_CODE% \"ноль\"\n");
    }

    void envoyAcceptsEveryKindOfConfig() {
        const Scratch scratch;
        const QString everything = sourcePath("tests/data/everything.seawall.json");
        for (const QStringList& arguments :
             {QStringList{everything, "--caller", "shop"},
              {everything, "--caller", "bank"},
              {loanExamplePath(), "--lang", "ru"},
              {scratch.write("empty.json", designText(""))},
              {scratch.write("bare.json", designText("'calls': [{'id': '*'}, {'id': 'б', 'path': 'а б'}]"))}}) {
            QVERIFY(runSeawall(QStringList{"export", "--to", "envoy", "-o", scratch.path("envoy.yaml")} + arguments)
                        .status < 2);
            const Ran validated =
                runProgram(Envoy::program(), {"--mode", "validate", "-c", scratch.path("envoy.yaml")});
            QVERIFY2(validated.status == 0 && !validated.err.contains("deprecated", Qt::CaseInsensitive),
                     qPrintable(validated.err.right(900)));
        }
    }
};

SEAWALL_SUITE(EnvoyTest)

} // namespace seawall

#include "envoy_test.moc"
