#include "core/export/targets.h"
#include "core/import/import.h"
#include "core/import/latency_column.h"
#include "core/policies/backoff.h"
#include "tests/support/designs.h"
#include "tests/support/imports.h"
#include "tests/support/suites.h"

namespace seawall {
namespace {

QString callsOf(const Imported& result) {
    Design design;
    design.calls = result.design.calls;
    for (Call& call : design.calls)
        call.to.reset();
    return dump(design);
}

constexpr auto library = R"(
common: &common {waitDuration: 200}
app.limit: 1500ms
resilience4j:
  retry:
    configs:
      default: {max-attempts: 4}
      slow: {<<: *common, enableExponentialBackoff: true}
    instances:
      scoringService: {baseConfig: slow, maxAtempts: 9}
  timelimiter.instances.scoringService.timeout_duration: ${app.limit:1s}
---
spring.config.activate.on-profile: prod
resilience4j.retry.instances.scoringService.maxAttempts: 2
)";

constexpr auto mesh = R"(
apiVersion: networking.istio.io/v1
kind: VirtualService
spec:
  hosts: [scoring]
  http: [{route: [{destination: {host: scoring.risk.svc.cluster.local}}], timeout: 1m30s}]
)";

bool behavesAlike(Policy policy, const CallPolicy& one, const CallPolicy& other) {
    const auto pausesAlike = [&] {
        const PauseRange ours = totalPauses(one.retry.backoff, one.retry.attempts);
        const PauseRange theirs = totalPauses(other.retry.backoff, one.retry.attempts);
        return ours.shortest == theirs.shortest && ours.longest == theirs.longest;
    };
    const auto conditions = [](const RetryOn& on) {
        return std::tie(on.timeout, on.connect, on.reset, on.any5xx, on.statuses);
    };
    switch (policy) {
    case Policy::Timeout:
        return one.timeout == other.timeout;
    case Policy::ConnectTimeout:
        return one.connectTimeout == other.connectTimeout;
    case Policy::TotalTimeout:
        return one.totalTimeout == (other.totalTimeout ? other.totalTimeout : other.timeout);
    case Policy::IdleTimeout:
        return one.idleTimeout == other.idleTimeout;
    case Policy::Attempts:
        return one.retry.attempts == other.retry.attempts;
    case Policy::RetryOn:
        return conditions(one.retry.on) == conditions(other.retry.on);
    case Policy::Pauses:
        return pausesAlike();
    case Policy::RetryAfter:
        return !other.retry.honorRetryAfter;
    case Policy::Idempotency:
        return one.idempotency == other.idempotency;
    case Policy::Breaker:
        return one.breaker == other.breaker;
    case Policy::Bulkhead:
        return other.bulkhead && one.bulkhead->maxConcurrent == other.bulkhead->maxConcurrent;
    case Policy::BulkheadWait:
        return other.bulkhead && one.bulkhead->maxWait == other.bulkhead->maxWait;
    case Policy::RateLimit:
        return other.rateLimit && one.rateLimit->perSecond == other.rateLimit->perSecond &&
               one.rateLimit->burst == other.rateLimit->burst;
    default:
        return false;
    }
}

} // namespace

class ImportConfigsTest : public QObject {
    Q_OBJECT

private slots:
    void resilience4jInheritsAndTakesProfiles() {
        const QString rest =
            "'base': '200ms', 'multiplier': 1.5, 'jitter': 'none', 'honorRetryAfter': false, 'by': 'library', 'on': "
            "['timeout', 'connect', 'reset', '400', '401', '403', '404', '405', '406', '408', '409', '410', '415', "
            "'422', '429', '5xx']}}]";
        const Imported plain = importFiles({{"application.yml", library}}).value();
        QCOMPARE(
            callsOf(plain),
            dump(designOf("'calls': [{'id': 'scoringService', 'timeout': '1500ms', 'retry': {'attempts': 4, " + rest)));
        for (const char* said : {"“maxAtempts” on line 10 is unknown", "the nearest is “maxAttempts”",
                                 "Defaults of Resilience4j", "profiles have settings of their own: prod"})
            VERIFY_CONTAINS(remarksOf(plain), said);
        QCOMPARE(importFiles({{"application.yml", library}}, {{"prod"}})->design.calls[0].retry->attempts, 2);
    }

    void aBreakerTakesTheLibrarysDefaults() {
        const Imported read =
            importFiles({{{}, "resilience4j.circuitbreaker.instances[a.b].sliding-window-size = \\\n  5\n"}}).value();
        QCOMPARE(callsOf(read), dump(designOf("'calls': [{'id': 'a.b', 'breaker': {'window': {'calls': 5}, "
                                              "'minimumCalls': 100, 'failureRatePercent': 50,"
                                              "'slowCall': '60s', 'slowCallRatePercent': 100, 'openFor': '60s', "
                                              "'probeCalls': 10, 'reopenOn': 'rate', 'countsRefusals': true}}]")));
        VERIFY_CONTAINS(remarksOf(read), "it decides after 5 calls");
    }

    void retriesInLibraryAndMeshComeToLight() {
        const Imported read = importFiles({{"mesh.yaml", mesh}, {"application.yml", library}}).value();
        QCOMPARE(read.design.calls.size(), 1U);
        QCOMPARE(read.design.calls[0].retry->by, RetryOwner::Both);
        VERIFY_CONTAINS(remarksOf(read), "4 × 3 = 12 attempts");
        VERIFY_CONTAINS(remarksOf(read), "the mesh makes two of its own");
    }

    void envoysHiddenLimitsAreFilledIn() {
        const Imported read =
            importFiles(
                {{{},
                  R"({"staticResources": {"clusters": [{"name": "c", "circuitBreakers": {"thresholds": [{"maxRetries": 7}]}}],
            "virtualHosts": [{"routes": [{"match": {"prefix": "/x"}, "route": {"cluster": "c", "retryPolicy": {"retryOn": "connect-failure"}}}]}]}})"}})
                .value();
        QCOMPARE(callsOf(read), dump(designOf("'calls': [{'id': 'c', 'path': '/x', 'connectTimeout': '5s', "
                                              "'totalTimeout': '15s', 'retry': {'attempts': 2, 'base': '25ms',"
                                              "'cap': '250ms', 'jitter': 'full', 'on': ['connect'], 'honorRetryAfter': "
                                              "false, 'by': 'proxy'}, 'bulkhead': {'maxConcurrent': 1024}}]")));
    }

    void whatIsExportedExactlyComesBack() {
        Design design = loadDesign(sourcePath("tests/conformance/scenarios.seawall.json"))->design;
        design.calls.resize(22);
        for (Call& call : design.calls) {
            call.to = "partner";
            call.path = "/t.S/" + call.id;
        }
        int compared = 0;
        for (const QString target : {"envoy", "envoy-routes", "istio", "resilience4j", "grpc"}) {
            design.services[0].protocol = target == "grpc" ? Protocol::Grpc : Protocol::Http;
            const Review review = reviewed(design);
            const Export exported = exportDesign(review, **findTarget(target), {}, Language()).value();
            const Imported back = importFiles({{{}, exported.bytes}}).value();
            QCOMPARE(back.design.calls.size(), design.calls.size());
            for (const FidelityEntry& entry : exported.report.entries()) {
                if (entry.fidelity != Fidelity::Exact)
                    continue;
                const QString id = (target == "grpc" ? "S." : "") + design.calls[entry.call].id;
                const CallPolicy read = resolve(back.design)->calls[indexOf(back.design.calls, id).value()];
                QVERIFY2(behavesAlike(entry.policy, review.calls[entry.call], read),
                         qPrintable(target + ' ' + id + ' ' + english(titleOf(entry.policy))));
                ++compared;
            }
        }
        QVERIFY(compared > 200);
    }

    void aConfigFromAChatReadsTheSame() {
        const QByteArray pasted =
            "```yaml\n" + QByteArray(mesh).replace("\n  ", "\n\t").replace("kind: ", "kind:\xc2\xa0") + "```\n";
        QCOMPARE(callsOf(importFiles({{{}, pasted}}).value()), callsOf(importFiles({{{}, mesh}}).value()));
    }

    void brokenYamlIsRefusedWithItsPlace() {
        VERIFY_CONTAINS(english(importFiles({{"a.yml", "resilience4j:\n  a: [1,\n b: }"}}).error().describe()),
                        "a.yml: line 3");
        QByteArray doubling = "resilience4j:\n a0: &a0 [x, x]\n";
        for (int i = 1; i < 60; ++i)
            doubling += QString(" a%1: &a%1 [*a%2, *a%2]\n").arg(i).arg(i - 1).toUtf8();
        VERIFY_CONTAINS(english(importFiles({{{}, doubling}}).error().describe()), "aliases");
    }

    void measuredTimesKeepTheirPercentiles() {
        QByteArray csv = "Export\n\nat;Response time, s;status\n";
        for (int i = 1000; i > 0; --i)
            csv += "12:00;" + QByteArray::number(i / 1000.0, 'f', 4).replace('.', ',') + ";200\r\n";
        const auto model = LatencyModel::from(readLatencyColumn(csv).value().latency);
        QCOMPARE(model->quantile(0.5), 500ms);
        QCOMPARE(model->quantile(0.99), 990ms);
        VERIFY_NEAR(inMilliseconds(model->mean()), 500.5, 1);

        const MeasuredLatency bare = readLatencyColumn("10\n10\n\n10\n1,5 s\n").value();
        VERIFY_NEAR(inMilliseconds(LatencyModel::from(bare.latency)->mean()), 382.5, 0.01);
        VERIFY_CONTAINS(english(bare.remarks.front()), "milliseconds are assumed");
        VERIFY_CONTAINS(english(readLatencyColumn("ms\n1\n1,500\n").error().describe()), "line 3");
        VERIFY_CONTAINS(english(readLatencyColumn("a,b\n1,2\n").error().describe()), "--column");
    }

    void measuredTimesSurviveASpreadsheet_data() {
        QTest::addColumn<QByteArray>("csv");
        QTest::newRow("capitals") << QByteArray("ID,DURATION_MS\na,100\nb,300\n");
        QTest::newRow("capital cells") << QByteArray("100 MS\n300 MS\n");
        QTest::newRow("camel case") << QByteArray("id,durationSeconds\na,0.1\nb,0.3\n");
        QTest::newRow("total") << QByteArray("id;latency, ms\na;100\nb;300\nИтого:;400\n");
        QTest::newRow("first time missing") << QByteArray("id,latency_ms\nx,n/a\na,100\nb,300\n");
        QTest::newRow("three decimals") << QByteArray("ms\n100.000\n300.000\n");
    }

    void measuredTimesSurviveASpreadsheet() {
        QFETCH(const QByteArray, csv);
        const MeasuredLatency measured = readLatencyColumn(csv).value();
        VERIFY_NEAR(inMilliseconds(LatencyModel::from(measured.latency)->mean()), 200, 0.01);
    }

    void aPointThatMayGroupThousandsIsRefused() {
        VERIFY_CONTAINS(english(readLatencyColumn("ms\n900\n1.200\n").error().describe()), "line 3: the point in");
        QVERIFY(readLatencyColumn("ms\n900\n1.200\n0.5\n").has_value());
    }
};

SEAWALL_SUITE(ImportConfigsTest)

} // namespace seawall

#include "import_configs_test.moc"
