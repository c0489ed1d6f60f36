#include "core/export/targets.h"
#include "core/import/import.h"
#include "tests/support/designs.h"
#include "tests/support/suites.h"

#include <QRegularExpression>

namespace seawall {
namespace {

struct Read {
    std::vector<Call> calls;
    QStringList ids;
    QString remarks;
};

Read fromSpring(const std::vector<ImportSource>& files, const QStringList& profiles = {}) {
    const Imported result = importFiles(files, {profiles}).value();
    Read read{result.design.calls, mapped(result.design.calls, &Call::id)};
    for (const ImportRemark& remark : result.remarks)
        read.remarks += english(describe(remark, result.design)) + '\n';
    return read;
}

Read fromSpring(const QByteArray& text) {
    return fromSpring({ImportSource{{}, text}});
}

} // namespace

class ImportSpringTest : public QObject {
    Q_OBJECT

private slots:
    void instancesNamedAfterOneCallAreOne() {
        const Read read = fromSpring(R"(
resilience4j:
  retry.instances: {payRetry: {maxAttempts: 2}, stockRetry: {maxAttempts: 4}, stock: {maxAttempts: 5}}
  circuitbreaker.instances.payCB.slidingWindowSize: 8
  timelimiter.instances.pay-tl.timeoutDuration: 3s
)");
        QCOMPARE(read.ids, QStringList({"pay", "stockRetry", "stock"}));
        QCOMPARE(read.calls[0].retry->attempts, 2);
        QCOMPARE(read.calls[0].breaker->window->calls, 8);
        QCOMPARE(read.calls[0].timeout, 3s);
        VERIFY_CONTAINS(read.remarks, "payRetry, payCB, pay-tl");
    }

    void classesSayWhatIsRetried() {
        const Read read =
            fromSpring("resilience4j.retry.instances.a.retryExceptions[0]=java.net.ConnectException\n"
                       "resilience4j.retry.instances.a.retryExceptions[1]=feign.FeignException$BadGateway\n"
                       "resilience4j.retry.instances.a.retryExceptions[2]=shop.TimeoutException\n");
        QCOMPARE(read.calls[0].retry->on, QStringList({"connect", "502"}));
        VERIFY_CONTAINS(read.remarks, "left out: shop.TimeoutException");
    }

    void aTimeLimiterOutsideTheRetriesLimitsThemAll() {
        const Read read = fromSpring(R"(
resilience4j.retry: {retryAspectOrder: 2, instances.a.maxAttempts: 3}
resilience4j.timelimiter: {timeLimiterAspectOrder: 1, instances.a.timeoutDuration: 4s}
)");
        QCOMPARE(read.calls[0].totalTimeout, 4s);
        QVERIFY(!read.calls[0].timeout);
    }

    void onlyTheActiveProfilesFilesCount() {
        const std::vector<ImportSource> files{
            {"application-prod.yml", "tries: 2"},
            {"application-dev.yml", "tries: 9"},
            {"application.yml", "spring.profiles.active: prod\nresilience4j.retry.instances.a.maxAttempts: ${tries}"}};
        QCOMPARE(fromSpring(files).calls[0].retry->attempts, 2);
        QCOMPARE(fromSpring(files, {"prod", "dev"}).calls[0].retry->attempts, 9);
        VERIFY_CONTAINS(fromSpring(files, {"qa"}).remarks, "“maxAttempts: ${tries}” on line 2 cannot be read");
    }

    void whereOnlyProfilesHaveCallsTheFirstIsShown() {
        const Read read =
            fromSpring("spring.application.name: shop\n---\nspring.profiles: dev\nribbon.ReadTimeout: 70\n"
                       "---\nspring.profiles: prod\nribbon.ReadTimeout: 90\n");
        QCOMPARE(read.calls[0].timeout, 70ms);
        VERIFY_CONTAINS(read.remarks, "dev, prod. In force: dev.");
    }

    void feignFallsBackOnItsDefaults_data() {
        QTest::addColumn<QByteArray>("prefix");
        QTest::newRow("old") << QByteArray("feign");
        QTest::newRow("new") << QByteArray("spring.cloud.openfeign");
    }

    void feignFallsBackOnItsDefaults() {
        QFETCH(const QByteArray, prefix);
        const Read read = fromSpring(prefix + ".client.config.default.connect-timeout=800\n" + prefix +
                                     ".client.config.maps.connection-timeout=5\n" + prefix +
                                     ".client.config.stock-service.readTimeout=2000\n"
                                     "resilience4j.retry.instances.stockRetry.maxAttempts=2\n");
        QCOMPARE(read.ids, QStringList({"maps", "stock-service"}));
        QCOMPARE(read.calls[0].connectTimeout, 800ms);
        QCOMPARE(read.calls[0].timeout, 60s);
        QCOMPARE(read.calls[1].timeout, 2s);
        QCOMPARE(read.calls[1].retry->attempts, 2);
        VERIFY_CONTAINS(read.remarks, "not used: " + prefix + ".client.config.maps.connection-timeout (line 2).");
    }

    void springCloudsBreakerBringsATimeLimiter() {
        const Read read = fromSpring("feign: {circuitbreaker.enabled: true, client.config.maps.readTimeout: 5000}");
        QCOMPARE(read.calls[0].timeout, 1s);
        QCOMPARE(read.calls[0].breaker->window->calls, 100);
    }

    void gatewayFiltersWrapInTheirOrder_data() {
        QTest::addColumn<QByteArray>("prefix");
        QTest::newRow("old") << QByteArray("spring.cloud.gateway");
        QTest::newRow("new") << QByteArray("spring.cloud.gateway.server.webflux");
    }

    void gatewayFiltersWrapInTheirOrder() {
        QFETCH(const QByteArray, prefix);
        const Read read = fromSpring(prefix + R"(:
  httpclient: {connect-timeout: 300, response-timeout: 4s}
  routes:
    - {id: outer, uri: 'lb://MAPS', predicates: ['Path=/maps/**'], filters: [CircuitBreaker=slow, 'Retry=2,CONFLICT,GET,10ms,50ms,3']}
    - id: inner
      uri: https://stock.example
      metadata: {response-timeout: 9s}
      filters: [{name: Retry, args: {series: , statuses: [BAD_GATEWAY]}}, {name: CircuitBreaker}]
    - {id: posts, uri: 'lb://maps', predicates: [Method=POST], filters: [Retry=5], metadata: {response-timeout: -1}}
resilience4j.timelimiter.instances.slow.timeoutDuration: 7s
)");
        QCOMPARE(read.ids, QStringList({"outer", "inner", "posts"}));
        const Call& outer = read.calls[0];
        QCOMPARE(std::tie(outer.to, outer.path), std::tuple(QString("maps"), QString("/maps/**")));
        QCOMPARE(std::tie(outer.connectTimeout, outer.timeout, outer.totalTimeout), std::tuple(300ms, 4s, 7s));
        QCOMPARE(std::tie(outer.retry->attempts, outer.retry->base, outer.retry->cap), std::tuple(3, 10ms, 50ms));
        QCOMPARE(outer.retry->on, QStringList({"timeout", "connect", "reset", "409", "5xx"}));
        QCOMPARE(read.calls[1].timeout, 1s);
        QCOMPARE(read.calls[1].retry->attempts, 4);
        QCOMPARE(read.calls[1].retry->on, QStringList({"timeout", "connect", "reset", "502"}));
        VERIFY_CONTAINS(read.remarks, "cannot read “response-timeout: 9s”");
        QVERIFY(!read.calls[2].retry && !read.calls[2].timeout);
    }

    void ribbonMultipliesAndHystrixWraps() {
        const Read read = fromSpring(R"(
ribbon: {ReadTimeout: 2500, connectTimeout: 50, MaxAutoRetries: 2}
maps.ribbon.MaxAutoRetriesNextServer: 3
hystrix:
  command.default.execution.isolation.thread.timeoutInMilliseconds: 9000
  threadpool.default: {coreSize: 15, maximumSize: 40}
)");
        const Call& call = read.calls.at(0);
        QCOMPARE(read.ids, QStringList{"maps"});
        QCOMPARE(std::tie(call.connectTimeout, call.timeout, call.totalTimeout), std::tuple(1s, 2500ms, 9s));
        QCOMPARE(call.retry->attempts, 12);
        QCOMPARE(std::tie(call.breaker->minimumCalls, call.breaker->openFor), std::tuple(20, 5s));
        QCOMPARE(call.bulkhead->maxConcurrent, 15);
        VERIFY_CONTAINS(read.remarks, "Ribbon ignores “connectTimeout”");
        VERIFY_CONTAINS(read.remarks, "hystrix.threadpool.default.maximumSize (line 6)");
    }

    void zuulRoutesToAUrlGoPastRibbon() {
        const Read read = fromSpring(R"(
ribbon: {ReadTimeout: 3000, ConnectTimeout: 500}
zuul:
  prefix: /api
  routes:
    maps: /maps/**
    stock: {path: /stock/**, serviceId: store, retryable: true}
    legacy: {path: /old/**, url: 'http://legacy:81'}
)");
        QCOMPARE(read.ids, QStringList({"maps", "stock", "legacy"}));
        QCOMPARE(read.calls[0].path, "/api/maps/**");
        QCOMPARE(read.calls[0].totalTimeout, (3000ms + 500ms) * 2);
        QCOMPARE(read.calls[0].bulkhead->maxConcurrent, 100);
        QVERIFY(!read.calls[0].retry);
        QCOMPARE(read.calls[1].retry->attempts, 2);
        QCOMPARE(std::tie(read.calls[2].connectTimeout, read.calls[2].timeout), std::tuple(2s, 10s));
        QVERIFY(!read.calls[2].breaker);
    }

    void hikarisTimeoutIsAWaitForThePool() {
        const Read read = fromSpring("spring.datasource.url=jdbc:postgresql://db:5432/shop?socketTimeout=8\n"
                                     "spring.datasource.hikari.connection-timeout=2000\n"
                                     "spring.datasource.hikari.idle-timeout=60000\n");
        const Call& call = read.calls.at(0);
        QCOMPARE(call.bulkhead, (Bulkhead{10, 2s, BulkheadKind::Connections}));
        QCOMPARE(call.timeout, 8s);
        QVERIFY(!call.connectTimeout && !call.idleTimeout);
        VERIFY_CONTAINS(read.remarks, "not used: spring.datasource.hikari.idle-timeout (line 3)");
    }

    void ourExportComesBackWithoutItsComments() {
        const QString policies = "'to': 'partner', 'method': 'GET', 'timeout': '2s', 'retry': {'attempts': 3}, "
                                 "'breaker': {'minimumCalls': 7}}";
        const Review review =
            reviewed("'services': [{'id': 'app'}, {'id': 'partner'}], 'flows': [{'id': 'f', 'service': 'app', 'steps': "
                     "['pay', 'pay-retry', 'pay-cb']}], 'calls': [{'id': 'pay', " +
                     policies + ", {'id': 'pay-retry', " + policies + ", {'id': 'pay-cb', " + policies + ']');
        const QString text = exportDesign(review, **findTarget("resilience4j"), {}, Language()).value().bytes;
        const Read read = fromSpring(QString(text).remove(QRegularExpression("#.*")).toUtf8());
        QCOMPARE(read.ids, QStringList({"pay", "pay-retry", "pay-cb"}));
        for (const Call& call : read.calls) {
            QCOMPARE(std::tie(call.timeout, call.retry->attempts, call.breaker->minimumCalls), std::tuple(2s, 3, 7));
            QVERIFY(!call.retry->on && !call.breaker->countsRefusals);
        }
    }

    void cyclesAndDeepNestingEnd() {
        const QByteArray deep = QByteArray("a.").repeated(50'000);
        const Read read =
            fromSpring("resilience4j.retry.instances.a.baseConfig=b\n"
                       "resilience4j.retry.configs.b.baseConfig=b\n"
                       "resilience4j.retry.configs.b.maxAttempts=${x}\nx=${y}${y}\ny=${x}${x}\n" +
                       deep + "b=1\n#---\nspring.config.activate.on-profile=" + QByteArray("(!").repeated(50'000));
        VERIFY_CONTAINS(read.remarks, "“b” is based on itself");
        QVERIFY(!read.calls[0].retry->attempts);
    }
};

SEAWALL_SUITE(ImportSpringTest)

} // namespace seawall

#include "import_spring_test.moc"
