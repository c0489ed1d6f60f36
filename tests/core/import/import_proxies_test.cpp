#include "core/import/import.h"
#include "tests/support/designs.h"
#include "tests/support/imports.h"
#include "tests/support/suites.h"

// Expected values come from each program's manual.
namespace seawall {
namespace {

QString refusalOf(const QByteArray& text) {
    const Result<Imported> result = importFiles({{{}, text}});
    return result ? QString() : english(result.error().describe());
}

int attemptsOf(const Call& call) {
    return call.retry.value_or(Retry()).attempts.value_or(1);
}

QByteArray object(const char* version, const char* kind, const QByteArray& metadata, const QByteArray& spec) {
    return QByteArray("---\napiVersion: ") + version + "\nkind: " + kind + "\nmetadata: {" + metadata + "}\nspec: {" +
           spec + "}\n";
}

QByteArray rule(const char* space, const QByteArray& spec) {
    return object("networking.istio.io/v1", "DestinationRule", QByteArray("namespace: ") + space, spec);
}

QByteArray routeToStock() {
    return object("networking.istio.io/v1", "VirtualService", "namespace: shop",
                  "http: [{route: [{destination: {host: stock, port: {number: 81}}}]}]");
}

QByteArray connectWithin(const char* host, const char* time) {
    return QByteArray("host: '") + host + "', trafficPolicy: {connectionPool: {tcp: {connectTimeout: " + time + "}}}";
}

QByteArray envoy(const QByteArray& route, const QByteArray& cluster, int hosts = 1) {
    const QByteArray host = "{endpoint: {address: {socket_address: {address: 127.0.0.1, port_value: 81}}}},";
    return "virtual_hosts: [{routes: [{match: {prefix: /, headers: [{name: ':method', exact_match: POST}]}, "
           "route: {cluster: c, " +
           route + "}}]}]\nclusters: [{name: c, load_assignment: {endpoints: [{lb_endpoints: [" + host.repeated(hosts) +
           "]}]}, " + cluster + "}]";
}

} // namespace

class ImportProxiesTest : public QObject {
    Q_OBJECT

private slots:
    void nginxInheritsAndTriesEachServerOnce() {
        const Imported result = importedFrom(R"(http {
            proxy_read_timeout 7;  # seconds
            limit_req_zone $binary_remote_addr zone=slow:1m rate=30r/m;
            upstream pair { server a:1 max_conns=4 max_fails=2; server b:1 max_conns=6; server c:1 down; }
            server {
                location /a { proxy_pass http://pair/x; proxy_next_upstream_tries 5; limit_req zone=slow burst=4;
                    location ~ ^/a/[0-9]+$ { proxy_pass http://one.example; proxy_read_timeout '1m 5s'; } }
                proxy_connect_timeout 250ms;
                send_timeout 3s;
            } })");
        QCOMPARE(result.design.calls.size(), 2U);
        const Call& pair = result.design.calls[0];
        QCOMPARE(pair.timeout, 7s);
        QCOMPARE(pair.connectTimeout, 250ms);
        QCOMPARE(attemptsOf(pair), 2);
        QCOMPARE(pair.retry->on, QStringList({"connect", "reset", "timeout"}));
        QCOMPARE(pair.breaker->failures, 2);
        QCOMPARE(pair.breaker->openFor, 10s);
        QCOMPARE(pair.bulkhead->maxConcurrent, 10);
        QCOMPARE(pair.rateLimit, RateLimit(0.5, 5));
        const Call& one = result.design.calls[1];
        QCOMPARE(one.path, "/a/{id}");
        QCOMPARE(one.timeout, 65s);
        QVERIFY(attemptsOf(one) == 1 && !one.breaker);
        VERIFY_CONTAINS(remarksOf(result), "seen and not used: “send_timeout 3s” (line 9)");
        VERIFY_CONTAINS(remarksOf(result), "for each “$binary_remote_addr”");
    }

    void nginxFindsItsIncludes() {
        const Imported result =
            importFiles({{"site.conf", "server { location / { proxy_pass http://a:1; include t.conf; } }"},
                         {"t.conf", "proxy_connect_timeout 2s;"},
                         {"nginx.conf", "http { proxy_read_timeout 4s; include conf.d/*.conf; include more; }"}})
                .value();
        QCOMPARE(result.design.calls.size(), 1U);
        QCOMPARE(result.design.calls[0].timeout, 4s);
        QCOMPARE(result.design.calls[0].connectTimeout, 2s);
        VERIFY_CONTAINS(remarksOf(result), "may change the values: more.");
        const Result<Imported> endless =
            importFiles({{"a", "location /a { proxy_pass http://a:1; }\nlocation /b { include a; include a; }"}});
        VERIFY_CONTAINS(remarksOf(endless.value()), "include each other");
    }

    void brokenConfigsAreRefusedWithTheirPlace() {
        VERIFY_CONTAINS(refusalOf("http {\n server {\n"), "line 2: the block “server” is never closed");
        VERIFY_CONTAINS(refusalOf("location / {\n proxy_pass http://a\n proxy_read_timeout 1s;\n}"),
                        "line 2: “proxy_pass” does not end with a semicolon");
        VERIFY_CONTAINS(refusalOf(QByteArray("http {\n").repeated(1000)), "nested");
        VERIFY_CONTAINS(refusalOf("backend a\n server s 'a:1\n"), "line 2: a quote");
        VERIFY_CONTAINS(refusalOf("[http.routers.a]\n  service = \"a\"\n"), "TOML");
    }

    void haproxyStartsFromTheRightDefaults() {
        const Imported result = importedFrom(R"(
defaults slow
    mode http
    timeout server 1m
    retry-on 503 response-timeout
defaults
    timeout connect 300
    retry-on 503
    default-server maxconn 5
frontend in
    acl buy path_beg -i /buy
    use_backend a if METH_POST buy !{ path_beg /buy/not }
backend a from slow
    retries 1
    server s a:1 check observe layer7 on-error mark-down
backend b
    server-template s 3 b:1
    server spare c:1 backup
)");
        const Call& a = result.design.calls[0];
        QVERIFY(a.method == "POST" && a.path == "/buy" && a.timeout == 60s && !a.connectTimeout && !a.bulkhead);
        QCOMPARE(attemptsOf(a), 2);
        QCOMPARE(a.retry->on, QStringList({"503", "timeout"}));
        QCOMPARE(a.breaker->consecutiveFailures, 10);
        // The mode is TCP unless it is written, and retry-on is then ignored.
        const Call& b = result.design.calls[1];
        QVERIFY(!b.timeout && b.connectTimeout == 300ms && attemptsOf(b) == 4);
        QCOMPARE(b.retry->on, QStringList{"connect"});
        QCOMPARE(b.bulkhead, Bulkhead(15, 300ms));
        VERIFY_CONTAINS(remarksOf(result), "“retry-on 503” (line 8)");
    }

    void traefikReadsTheSameInEachForm_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("file") << QByteArray(R"(
serversTransport: {forwardingTimeouts: {dialTimeout: 2}}
http:
  routers:
    r: {rule: 'Method(`GET`) && PathPrefix(`/a`)', service: split, middlewares: [both@file]}
  middlewares:
    both: {chain: {middlewares: [again, both, few]}}
    again: {retry: {attempts: 3}}
    few: {rateLimit: {average: 6, period: 1m}}
  services:
    split: {weighted: {services: [{name: s}]}}
    s: {loadBalancer: {servers: [{url: 'http://s:1'}]}})");
        QTest::newRow("labels") << QByteArray(R"(
services:
  proxy: {command: [--serversTransport.forwardingTimeouts.dialTimeout=2s]}
  s:
    labels:
      - traefik.http.routers.r.rule=Method(`GET`) && PathPrefix(`/a`)
      - traefik.http.routers.r.middlewares=Again, few
      - traefik.http.middlewares.Again.retry.attempts=3
      - traefik.http.middlewares.few.ratelimit.average=6
      - traefik.http.middlewares.few.ratelimit.period=60)");
        const auto crd = [](const char* kind, const char* name, const char* spec) {
            return object("traefik.io/v1alpha1", kind, name, spec);
        };
        QTest::newRow("objects")
            << crd("IngressRoute", "name: r",
                   "routes: [{match: 'Method(`GET`) && Path(`/a`)', middlewares: [{name: again}, {name: few}], "
                   "services: [{name: s, port: 1, serversTransport: t}]}]") +
                   crd("Middleware", "name: again", "retry: {attempts: 3}") +
                   crd("Middleware", "name: few", "rateLimit: {average: 6, period: 1m}") +
                   crd("ServersTransport", "name: t", "forwardingTimeouts: {dialTimeout: 2s}");
    }

    void traefikReadsTheSameInEachForm() {
        QFETCH(const QByteArray, text);
        const std::vector<Call> calls = importedFrom(text).design.calls;
        QCOMPARE(calls.size(), 1U);
        QVERIFY(calls[0].method == "GET" && calls[0].path == "/a" && !calls[0].timeout);
        QCOMPARE(calls[0].connectTimeout, 2s);
        QCOMPARE(attemptsOf(calls[0]), 3);
        QCOMPARE(calls[0].retry->on, QStringList{"connect"});
        QCOMPARE(calls[0].rateLimit, RateLimit(0.1, 1));
    }

    void aGatewayRouteTakesTheMeshsRule() {
        const std::vector<Call> calls =
            importedFrom(object("gateway.networking.k8s.io/v1", "HTTPRoute", "namespace: shop",
                                "rules: [{backendRefs: [{name: new, weight: 1}, {name: stock, weight: 9}], "
                                "timeouts: {request: 5s, backendRequest: 1s}, retry: {attempts: 2, codes: [503]}}]") +
                         rule("shop", connectWithin("stock", "1ms")) +
                         object("gateway.networking.k8s.io/v1", "GRPCRoute", "",
                                "rules: [{matches: [{method: {service: a.B, method: C}}], backendRefs: [{name: b}]}]"))
                .design.calls;
        QCOMPARE(calls.size(), 2U);
        QVERIFY(calls[0].to == "stock" && calls[0].timeout == 1s && calls[0].totalTimeout == 5s);
        QCOMPARE(calls[0].connectTimeout, 1ms);
        QCOMPARE(attemptsOf(calls[0]), 3);
        QCOMPARE(calls[1].path, "/a.B/C");
    }

    void anIstioPortInheritsNothing() {
        const Imported result = importedFrom(
            routeToStock() + rule("shop",
                                  "host: stock, trafficPolicy: {outlierDetection: {consecutive5xxErrors: 2}, "
                                  "portLevelSettings: [{port: {number: 81}, connectionPool: {tcp: {maxConnections: 3}, "
                                  "http: {h2UpgradePolicy: UPGRADE, http2MaxRequests: 40}}}]}"));
        QVERIFY(!result.design.calls[0].breaker);
        QCOMPARE(result.design.calls[0].bulkhead->maxConcurrent, 40);
        VERIFY_CONTAINS(remarksOf(result), "“outlierDetection.consecutive5xxErrors 2”");
        VERIFY_CONTAINS(remarksOf(result), "“connectionPool.tcp.maxConnections 3”");
    }

    void istioTakesTheNearestAndClosestRule() {
        QByteArray text = routeToStock() + rule("other", connectWithin("stock", "1s"));
        QCOMPARE(importedFrom(text).design.calls.size(), 2U);
        QCOMPARE(importedFrom(text).design.calls[0].connectTimeout, 10s);
        text += rule("istio-system", connectWithin("stock.shop.svc.cluster.local", "2s"));
        QCOMPARE(importedFrom(text).design.calls[0].connectTimeout, 2s);
        text += rule("shop", connectWithin("*.local", "3s"));
        QCOMPARE(importedFrom(text).design.calls[0].connectTimeout, 3s);
        text += rule("shop", connectWithin("*.shop.svc.cluster.local", "4s"));
        QCOMPARE(importedFrom(text).design.calls[0].connectTimeout, 4s);
    }

    void aTemplatesValueIsNotGuessed() {
        const Imported result = importedFrom("{{- if .Values.on }}\n" + routeToStock() +
                                             rule("shop", connectWithin("stock", "{{ .Values.t }}")));
        QVERIFY(!result.design.calls[0].connectTimeout);
        VERIFY_CONTAINS(remarksOf(result), "cannot be read");
        VERIFY_CONTAINS(remarksOf(result), "This is a template");
    }

    void envoyRetriesOnlyRequestsWithItsHeaders() {
        const auto callWith = [](const char* header) {
            return importedFrom(
                       envoy(QByteArray("retry_policy: {retry_on: 5xx, retriable_request_headers: [") + header + "]}",
                             ""))
                .design.calls[0];
        };
        QCOMPARE(attemptsOf(callWith("{name: ':method', exact_match: GET}")), 1);
        QCOMPARE(attemptsOf(callWith("{name: ':method', exact_match: POST}")), 2);
        QCOMPARE(callWith("{name: Idempotency-Key}").idempotency, Idempotency::Key);
        QVERIFY(!callWith("{name: Idempotency-Key}, {name: x-any}").idempotency);
    }

    void envoysEjectionCanBeInert() {
        const auto hasBreaker = [](const char* cluster, int hosts) {
            return importedFrom(envoy("", cluster, hosts)).design.calls[0].breaker.has_value();
        };
        QVERIFY(!hasBreaker("outlier_detection: {}", 9));
        QVERIFY(hasBreaker("outlier_detection: {}", 10));
        QVERIFY(hasBreaker("outlier_detection: {always_eject_one_host: true}", 2));
        QVERIFY(!hasBreaker("outlier_detection: {max_ejection_percent: 100}", 1));
        QVERIFY(hasBreaker(
            "outlier_detection: {max_ejection_percent: 100}, common_lb_config: {healthy_panic_threshold: {}}", 1));
    }

    void theRoutesTimeoutCutsConnectingShort() {
        const Call call = importedFrom(envoy("timeout: 1s", "connect_timeout: 5s")).design.calls[0];
        QVERIFY(call.timeout == 1s && call.connectTimeout == 5s && call.totalTimeout == 1s);
    }

    void aConfigDumpGivesEachRouteOnce() {
        const QByteArray hosts = "virtual_hosts: [{routes: [{route: {cluster: c, timeout: TIME}}]}]";
        const std::vector<Call> calls =
            importedFrom(
                "configs:\n- {'@type': x.BootstrapConfigDump, bootstrap: {" + QByteArray(hosts).replace("TIME", "9s") +
                "}}\n- {'@type': x.ClustersConfigDump, dynamic_active_clusters: [{cluster: {name: c, connect_timeout: "
                "1s}}]}"
                "\n- {'@type': x.RoutesConfigDump, static_route_configs: [{route_config: {" +
                QByteArray(hosts).replace("TIME", "4s") + "}}]}")
                .design.calls;
        QCOMPARE(calls.size(), 1U);
        QVERIFY(calls[0].timeout == 4s && calls[0].connectTimeout == 1s);
    }
};

SEAWALL_SUITE(ImportProxiesTest)

} // namespace seawall

#include "import_proxies_test.moc"
