#include "core/compare/echo.h"
#include "core/import/latency_column.h"
#include "core/model/latency.h"
#include "tests/support/designs.h"
#include "tests/support/imports.h"
#include "tests/support/suites.h"

namespace seawall {
namespace {

/// Labels are in single quotes. Of `count` requests, half end within the first bound, and all within the second.
QByteArray histogram(const QString& family, QString labels, const QString& bounds = "10 100", int count = 200) {
    labels.replace('\'', '"');
    QString text = "# TYPE " + family + " histogram\n";
    for (const auto& [bound, atMost] :
         {std::pair(bounds.section(' ', 0, 0), count / 2), {bounds.section(' ', 1), count}, {"+Inf", count}})
        text += QString("%1_bucket{%2,le=\"%3\",} %4\n").arg(family, labels, bound, QString::number(atMost));
    return text.toUtf8();
}

QByteArray istio(const QString& callee, const QString& more = "response_code='200'", const QString& bounds = "10 100") {
    return histogram("istio_request_duration_milliseconds",
                     "reporter='source',destination_service='" + callee + ".prod.svc.cluster.local'," + more, bounds);
}

QByteArray micrometer(const QString& uri, const QString& bounds) {
    return histogram("http_client_requests_seconds", "client_name='bank.example',method='GET',uri='" + uri + "'",
                     bounds);
}

Span quantile(const Call& call, double share) {
    return LatencyModel::from(call.latency.value())->quantile(share);
}

} // namespace

class ImportMetricsTest : public QObject {
    Q_OBJECT

private slots:
    void eachProductGivesItsOutgoingCalls_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("Istio") << istio("bank") +
                                      histogram("istio_request_duration_milliseconds",
                                                "reporter='destination',destination_service='shop'") +
                                      histogram("istio_request_bytes", "reporter='source',destination_service='x'");
        QTest::newRow("Envoy") << histogram("envoy_cluster_upstream_rq_time", "envoy_cluster_name='bank'") +
                                      histogram("envoy_cluster_upstream_rq_time", "cluster_name='xds-grpc'") +
                                      histogram("envoy_cluster_upstream_rq_time", "cluster_name='inbound|80||'");
        QTest::newRow("Istio and its Envoy")
            << istio("bank") + histogram("envoy_cluster_upstream_rq_time",
                                         "cluster_name='outbound|80||bank.prod.svc.cluster.local'", "1 2");
        QTest::newRow("Linkerd") << histogram("response_latency_ms", "direction='outbound',dst_service='bank'") +
                                        histogram("response_latency_ms", "direction='inbound',authority='shop:80'") +
                                        histogram("control_response_latency_ms", "addr='x:80',direction='outbound'");
        QTest::newRow("Micrometer") << histogram("http_client_requests_seconds", "clientName='bank'", "0.01 1.0E-1") +
                                           histogram("http_server_requests_seconds", "uri='/'");
        QTest::newRow("OpenTelemetry") << histogram("http_client_request_duration_seconds",
                                                    R"(note='a \'b\', }',server_address='bank')", "0.01 0.1");
        QTest::newRow("older OpenTelemetry") << histogram("otel_http_client_duration", "net_peer_name='bank'");
        QTest::newRow("two scrapes") << histogram("rpc_client_duration", "server_address='bank'", "10 100", 20) +
                                            histogram("rpc_client_duration", "server_address='bank'");
    }

    void eachProductGivesItsOutgoingCalls() {
        QFETCH(const QByteArray, text);
        const Design design = importedFrom(text).design;
        QCOMPARE(design.calls.size(), 1U);
        QCOMPARE(design.calls[0].to, "bank");
        QVERIFY(design.calls[0].latency->histogram == (std::vector<HistogramBucket>{{10ms, 100}, {100ms, 100}}));
        QCOMPARE(design.calls[0].latencyIncludesSteps, true);
    }

    void seriesAddUpAndFailuresAreAShare() {
        const Imported imported =
            importedFrom(istio("bank", "response_code='200'") + istio("bank", "response_code='404'", "100 1000") +
                         istio("bank", "response_code='503'", "1 2") +
                         istio("bank", "response_code='200',grpc_response_status='14'", "1 2"));
        const Call& call = imported.design.calls.at(0);
        QCOMPARE(call.errorPercent, 50);
        QCOMPARE(call.refusalPercent, 25);
        QCOMPARE(quantile(call, 0.75), 100ms);
        VERIFY_CONTAINS(remarksOf(imported), "samples: 400");
    }

    /// As Envoy counts 180 requests, of which 20 were answered only on a retry.
    void envoysErrorsIncludeThoseThatItRetried() {
        const Imported imported = importedFrom(
            histogram("envoy_cluster_upstream_rq_time", "envoy_cluster_name='bank'", "10 100", 180) +
            "envoy_cluster_upstream_rq_xx{envoy_response_code_class=\"2\",envoy_cluster_name=\"bank\"} 180\n"
            "envoy_cluster_retry_upstream_rq_xx{envoy_response_code_class=\"5\",envoy_cluster_name=\"bank\"} 20\n");
        QCOMPARE(imported.design.calls.at(0).errorPercent, 10);
        VERIFY_CONTAINS(remarksOf(imported), "its own retries");
    }

    void linkerdsRoutesCountTheirErrorsApart() {
        const QString inside = "parent_kind='Service',parent_namespace='prod',parent_name='bank'";
        const QString outside = "parent_kind='EgressNetwork',parent_name='everything',hostname='rates'";
        const auto answers = [&](const QString& how, int count) {
            return QString("outbound_http_route_request_statuses_total{%1,%2} %3\n")
                .arg(inside, how, QString::number(count))
                .replace('\'', '"')
                .toUtf8();
        };
        const Design design =
            importedFrom(histogram("outbound_http_route_request_duration_seconds", inside) +
                         histogram("outbound_http_route_request_duration_seconds", outside) +
                         answers("http_status='200',error=''", 170) + answers("http_status='503',error=''", 20) +
                         answers("http_status='',error='REQUEST_TIMEOUT'", 10))
                .design;
        QCOMPARE(design.calls.at(0).errorPercent, 15);
        QCOMPARE(design.services.at(0).kubernetesNamespace, "prod");
        QCOMPARE(design.calls.at(1).to, "rates");
        const QString unnamed = "parent_kind='EgressNetwork',parent_name='everything',hostname=''";
        QCOMPARE(importedFrom(histogram("outbound_http_route_request_duration_seconds", unnamed)).design.calls.at(0).to,
                 "everything");
    }

    void aCalleesOwnCallsGoUnderIt() {
        const Design merged =
            importInto(designOf(oneCall("'timeout': '1s'")), {{"m.txt", istio("bank", "source_app='partner'")}}, {})
                ->design;
        QCOMPARE(merged.calls.at(0).steps.at(0).call, "bank");
        QCOMPARE(merged.flows.at(0).steps.size(), 1U);
    }

    void whatIsNotMeasuredIsSaid() {
        const QByteArray plain = "http_client_requests_seconds_count{client_name=\"bank\"} 4\n"
                                 "http_client_requests_seconds_sum{client_name=\"bank\"} 0.2\n";
        QCOMPARE(importedFrom(plain).design.calls.at(0).latency->mean, 50ms);
        VERIFY_CONTAINS(remarksOf(importedFrom(plain)), "spread is assumed");
        VERIFY_CONTAINS(
            remarksOf(importedFrom(plain + histogram("http_client_requests_seconds", "client_name='bank'", "5 10", 4))),
            "too coarse");
        VERIFY_CONTAINS(remarksOf(importedFrom(istio("bank").replace("Inf\",} 200", "Inf\",} 207"))), "(7) outlasted");
        const Imported incoming = importedFrom(histogram("http_server_requests_seconds", "uri='/'"));
        QVERIFY(incoming.design.calls.empty());
        VERIFY_CONTAINS(remarksOf(incoming), "no outgoing call");
        VERIFY_CONTAINS(english(importFiles({{{}, istio("bank").replace("} 100", "} many")}}).error().describe()),
                        "line 2");
    }

    void intoSetsTheMatchingRows() {
        const Design base = designOf(
            "'services': [{'id': 'app'}, {'id': 'partner', 'address': 'bank.example:443'}],"
            "'calls': [{'id': 'rest', 'to': 'partner', 'latency': '5s'}, {'id': 'card', 'to': 'partner', 'path': "
            "'/cards/:id', 'timeout': '1s'}, {'id': 'pay', 'to': 'partner', 'method': 'POST', 'latency': '7s'}],"
            "'flows': [{'id': 'f', 'service': 'app', 'steps': ['rest', 'card', 'pay']}]");
        const QByteArray text =
            micrometer("/cards/{number}", "0.3 0.4") + micrometer("/a", "0.01 0.02") + micrometer("/b", "0.02 0.04");
        const Imported merged = importInto(base, {{"m.txt", text}}, {}).value();
        const std::vector<Call>& calls = merged.design.calls;
        QCOMPARE(calls.size(), 3U);
        QCOMPARE(quantile(calls[0], 0.75), 20ms);
        QVERIFY(!calls[0].path);
        QCOMPARE(quantile(calls[1], 0.5), 300ms);
        QCOMPARE(calls[1].timeout, 1s);
        QVERIFY(calls[2] == base.calls[2]);
        QVERIFY(merged.design.flows == base.flows && merged.design.services == base.services);
        VERIFY_CONTAINS(remarksOf(merged), "was always 5");
        QCOMPARE(dump(importInto(merged.design, {{"m.txt", text}}, {})->design), dump(merged.design));
    }

    void aRowTakesOnlyItsOwnCallersTimes() {
        const Design base = designOf(oneCall("'timeout': '1s'"));
        const Design merged = importInto(base,
                                         {{"m.txt", istio("partner", "source_app='app'") +
                                                        istio("partner", "source_app='batch'", "5000 9000")}},
                                         {})
                                  ->design;
        QCOMPARE(quantile(merged.calls.at(0), 1), 100ms);
        QCOMPARE(quantile(merged.calls.at(1), 1), 9s);
        QCOMPARE(merged.flows.at(1).service, "batch");
    }

    void measuredTimes_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<double>("mean");
        QTest::addColumn<int>("count");
        const auto row = [](const char* name, const QByteArray& text, double mean, int count) {
            QTest::newRow(name) << text << mean << count;
        };
        row("counts", "latency_ms,count\n100,3\n500,1\n900,0\n", 200, 4);
        row("counts first", "Количество;Время\n1 500;100\n500;500\n", 200, 2000);
        row("a row of units", "latency,count\nms,pcs\n100,3\n500,1\n", 200, 4);
        row("another count", "duration_ms,retry_count\n100,3\n300,0\n", 200, 2);
        row("cumulative", "le,count\n100,2\n300,4\n+Inf,4\n", (50 + 200) / 2.0, 4);
        row("ranges", "latency ms,requests\n50-100,2\n1-2 s,2\n", (75 + 1500) / 2.0, 4);
        row("nginx", "status,request_time\n200,0.100\n200,0.300\n", 200, 2);
        row("its variable", "$request_time\n0.100\n0.300\n", 200, 2);
        row("its upstreams", "upstream_response_time\n0.100, 0.400\n-\n0.100\n", 200, 3);
        row("its log", "1.2.3.4 \"GET /\" 200 rt=0.100\n1.2.3.4 \"GET /\" 200 rt=0.300\n", 200, 2);
        row("its JSON log", "{\"status\":200,\"request_time\":\"0.100\"}\n{\"request_time\":0.300}\n", 200, 2);
        row("its name with a unit", "request_time_ms\n100\n300\n", 200, 2);
        row("its name for whole milliseconds", "request_time\n100\n300\n", 200, 2);
        row("curl", "http_code,time_total\n200,0.100000\n200,0.300000\n", 200, 2);
        row("JMeter", "timeStamp,elapsed,Latency\n1,100,7\n2,300,8\n", 200, 2);
    }

    void measuredTimes() {
        QFETCH(const QByteArray, text);
        QFETCH(const double, mean);
        QFETCH(const int, count);
        const MeasuredLatency measured = readLatencyColumn(text).value();
        VERIFY_NEAR(inMilliseconds(LatencyModel::from(measured.latency)->mean()), mean, 0.01);
        QCOMPARE(measured.count, count);
    }

    void doubtfulTimesAreRefused() {
        VERIFY_CONTAINS(english(readLatencyColumn("ms,count\n1,2\n3,many\n").error().describe()), "line 3");
        VERIFY_CONTAINS(english(readLatencyColumn(istio("bank")).error().describe()), "Prometheus");
        QCOMPARE(doubtfulLatencyColumns("status,request_time,upstream_response_time\n200,0.3,0.2\n"),
                 (QStringList{"request_time", "upstream_response_time"}));
    }
};

SEAWALL_SUITE(ImportMetricsTest)

} // namespace seawall

#include "import_metrics_test.moc"
