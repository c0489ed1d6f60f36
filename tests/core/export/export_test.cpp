#include "core/export/export_folder.h"
#include "core/io/text_file.h"
#include "core/io/yaml.h"
#include "tests/support/designs.h"
#include "tests/support/suites.h"

#include <yaml-cpp/yaml.h>

namespace seawall {
namespace {

Export envoyOf(const Review& design, const ExportOptions& options = {}) {
    return exportDesign(design, **findTarget("envoy"), options, Language()).value();
}

YAML::Node hostsOf(const Export& exported) {
    return YAML::Load(exported.bytes.toStdString())["static_resources"]["listeners"][0]["filter_chains"][0]["filters"]
                                                   [0]["typed_config"]["route_config"]["virtual_hosts"];
}

YAML::Node firstAction(const QString& call) {
    return hostsOf(envoyOf(reviewed(oneCall(call))))[0]["routes"][0]["route"];
}

QString textOf(const YAML::Node& node) {
    return node ? QString::fromStdString(node.Scalar()) : "absent";
}

std::optional<Fidelity> fidelityOf(const Export& exported, int call, Policy policy) {
    for (const FidelityEntry& entry : exported.report.entries())
        if (entry.call == call && entry.policy == policy)
            return entry.fidelity;
    return std::nullopt;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void aTotalTimeoutWithNoRetriesReachesEveryTarget() {
        const Review design = reviewed(oneCall("'method': 'GET', 'timeout': '1s', 'totalTimeout': '2s'"));
        for (const Target& target : targets())
            if (target.isPerCaller())
                QVERIFY2(fidelityOf(exportDesign(design, target, {}, Language()).value(), 0, Policy::TotalTimeout),
                         qPrintable(target.id));
    }

    void everyPolicyOfEveryCallIsReported() {
        const Review design = reviewed(loadDesign(sourcePath("tests/data/everything.seawall.json"))->design);
        for (const Target& target : targets()) {
            if (!target.isPerCaller())
                continue;
            std::vector<Export> perCaller;
            for (const char* caller : {"shop", "bank"})
                perCaller.push_back(exportDesign(design, target, {caller}, Language()).value());
            for (int call = 0; call < std::ssize(design.calls); ++call)
                for (const Policy policy : policiesOf(design, call))
                    QVERIFY2(std::ranges::any_of(perCaller,
                                                 [&](const Export& exported) {
                                                     return fidelityOf(exported, call, policy).has_value();
                                                 }),
                             qPrintable(english(titleOf(policy))));
        }
        QCOMPARE(policiesOf(design, 0).size(), 16U); // all but the buffer
    }

    void severalCallersMustBeToldApart() {
        const Review design = reviewed(loadDesign(sourcePath("tests/data/everything.seawall.json"))->design);
        VERIFY_CONTAINS(english(exportDesign(design, targets().front(), {}, Language()).error().cause),
                        "--caller: shop, bank");
        QVERIFY(!exportDesign(design, targets().front(), {"mail"}, Language()));
        QVERIFY(!exportDesign(design, targets().front(), {"shop", "example.com:80"}, Language()));
    }

    void envoysOwnLimitsAreOverridden() {
        QCOMPARE(textOf(firstAction("")["timeout"]), "0s");
        QCOMPARE(textOf(firstAction("'timeout': '0.2ms'")["timeout"]), "0.001s");
        const YAML::Node action = firstAction("'method': 'GET', 'timeout': '10s', 'retry': {'attempts': 3}");
        QCOMPARE(textOf(action["timeout"]), "30.3s");
        QCOMPARE(textOf(action["retry_policy"]["num_retries"]), "2");
    }

    void nothingUnsafeIsWritten() {
        QCOMPARE(textOf(firstAction(
                     "'method': 'POST', 'timeout': '1s', 'retry': {'attempts': 3}")["retry_policy"]["retry_on"]),
                 "connect-failure");
        QVERIFY(!firstAction(
            "'method': 'GET', 'idempotency': 'none', 'timeout': '1s', 'retry': {'attempts': 3, 'on': [429]}")
                    ["retry_policy"]);
        QVERIFY(!firstAction(
            "'method': 'GET', 'timeout': '1s', 'retry': {'attempts': 3, 'by': 'library'}")["retry_policy"]);
        const Export twins =
            envoyOf(reviewed("'services': [{'id': 's'}], 'calls': [{'id': 'a', 'to': 's', 'method': 'PUT', 'path': "
                             "'/x', 'retry': {'attempts': 2}},"
                             "{'id': 'b', 'to': 's', 'method': 'PUT', 'path': '/x', 'idempotency': 'none'}]"));
        QVERIFY(!twins.bytes.contains("retry_on"));
        QCOMPARE(fidelityOf(twins, 0, Policy::Attempts), Fidelity::Unsupported);
        QCOMPARE(fidelityOf(twins, 1, Policy::Attempts), Fidelity::Unsupported);
    }

    void aChangedWorstCaseIsStated() {
        // Designed: 4 × 100 + 100 + 150 + 225. Envoy doubles: 100 + 200 + 225.
        const Review design =
            reviewed(oneCall("'method': 'GET', 'timeout': '100ms', 'retry': {'attempts': 4, 'multiplier': 1.5}"));
        VERIFY_CONTAINS(envoyOf(design).bytes, "the worst case of “f” is 925 ms, not 875 ms");
        QVERIFY(envoyOf(reviewed(loanExample())).report.changedWorstCases(reviewed(loanExample())).empty());
    }

    void whatAProxyDoesNotTimeIsInTheWorstCase() {
        const Review design = reviewed(oneCall("'method': 'GET', 'timeout': '1s', 'connectTimeout': '200ms', 'retry': "
                                               "{'attempts': 2, 'base': '0ms'}",
                                               {}, {}, "'tls': true"));
        const auto flowAs = [&](const char* target) {
            return exportDesign(design, **findTarget(target), {}, Language())->report.flows(design).front();
        };
        QCOMPARE(flowAs("envoy").worst, Span(2401ms)); // it cannot pause for less than 1 ms
        for (const char* target : {"nginx", "haproxy", "traefik"})
            QVERIFY2(!isBounded(flowAs(target).worst), target);
        QCOMPARE(flowAs("nginx").withPromptBodies, Span(2400ms));
        QCOMPARE(flowAs("traefik").withPromptBodies, Span(22'400ms)); // 10 s for each handshake
    }

    void traefikGetsNoBreakerThatOneFailureWouldOpen() {
        const auto breakerAt = [](const QString& perSecond) {
            const Review design = reviewed(oneCall("'timeout': '1s', 'breaker': {}", "'perSecond': " + perSecond));
            return exportDesign(design, **findTarget("traefik"), {}, Language())->bytes.contains("circuitBreaker");
        };
        QVERIFY(!breakerAt("0.9") && breakerAt("1")); // its 10 s must hold the minimum of 10 calls
    }

    // Traefik 3.7.1 answers 500 when an HTTP/2 partner closes its connection, and 502 when it resets it.
    void traefikMayOrMayNotRetryALostHttp2Connection() {
        const auto dependsOnHowItEnds = [](const QString& protocol, const QString& on) {
            const Review design =
                reviewed(oneCall("'idempotency': 'natural', 'retry': {'attempts': 2, 'on': " + on + '}', {}, {},
                                 "'protocol': '" + protocol + "'"));
            const Export exported = exportDesign(design, **findTarget("traefik"), {}, Language()).value();
            return exported.report.exported(0).retriesSomeLosses;
        };
        QVERIFY(dependsOnHowItEnds("grpc", "['reset']") && dependsOnHowItEnds("http2", "[500]"));
        QVERIFY(!dependsOnHowItEnds("http2", "['5xx']") && !dependsOnHowItEnds("http2", "[503]"));
        QVERIFY(!dependsOnHowItEnds("http", "['reset']"));
    }

    void aConnectionIsGivenUpBeforeThePartnerClosesIt() {
        const Review design = reviewed(oneCall("'method': 'GET'", {}, {}, "'idleTimeout': '5s'"));
        VERIFY_CONTAINS(envoyOf(design).bytes, "idle_timeout: 4s");
    }

    void nginxDoesNotWidenARetryOfConnecting() {
        const Review design =
            reviewed(oneCall("'idempotency': 'natural', 'retry': {'attempts': 2, 'on': ['connect']}"));
        VERIFY_CONTAINS(exportDesign(design, **findTarget("nginx"), {}, Language())->bytes, "proxy_next_upstream off;");
    }

    void whoRetriesLeavesAloneTheRowsThatSay() {
        Design design = designOf(
            "'calls': [{'id': 'a', 'retry': {'attempts': 2, 'by': 'library'}}, {'id': 'b', 'retry': {'attempts': 2}}]");
        QVERIFY(choosingRetryOwner(RetryOwner::Proxy)(design));
        QCOMPARE(design.calls[0].retry->by, RetryOwner::Library);
        QCOMPARE(design.calls[1].retry->by, RetryOwner::Proxy);
    }

    void pollyFollowsItsDocumentedLimits() {
        const auto polly = [](const QString& call) {
            return QString::fromUtf8(
                exportDesign(reviewed(oneCall(call)), **findTarget("polly"), {}, Language())->bytes);
        };
        const QString code = polly("'method': 'GET', 'timeout': '1ms', 'retry': {'attempts': 3, 'jitter': 'equal'},"
                                   "'breaker': {'minimumCalls': 1, 'failureRatePercent': 25, 'openFor': '100ms'}");
        for (const char* part : {"MaxRetryAttempts = 2,", "Between(0.5, 1)", "FailureRatio = 0.25,",
                                 "MinimumThroughput = 2,", "BreakDuration = Ms(500),", "AddTimeout(Ms(10));"})
            VERIFY_CONTAINS(code, part);
        QVERIFY(code.indexOf("AddRetry") < code.indexOf("AddCircuitBreaker"));
        QVERIFY(!polly("'method': 'POST', 'retry': {'attempts': 3}").contains("AddRetry"));
    }

    void istioCountsRetriesAndSwitchesOffItsOwn() {
        const Export exported = exportDesign(reviewed(loanExample()), **findTarget("istio"), {}, Language()).value();
        QStringList routes;
        for (const YAML::Node& document : YAML::LoadAll(exported.bytes.toStdString()))
            for (const YAML::Node& route : document["spec"]["http"])
                routes << textOf(route["name"]) + ' ' + textOf(route["retries"]["attempts"]) + ' ' +
                              textOf(route["timeout"]);
        routes.removeAll("everything_else 0 absent");
        QCOMPARE(routes,
                 QStringList({"check-limits 0 300ms", "score-keyed 1 1100ms", "score 0 500ms", "save 0 200ms"}));
    }

    void everythingAtOnceNeedsAnOwnerOfTheRetries() {
        const Scratch scratch;
        const Ran refused = runSeawall({"export", loanExamplePath(), "--to", "all", "-o", scratch.path("loan")});
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, "retry.by");
        runSeawall(
            {"export", sourcePath("tests/data/everything.seawall.json"), "--to", "all", "-o", scratch.path("all")});
        for (const char* path : {"all/shop/envoy.yaml", "all/bank/nginx.conf", "all/probes.yaml", "all/fidelity.md"})
            QVERIFY2(!scratch.read(path).isEmpty(), path);
    }

    void theManualsTableIsCurrent() {
        QCOMPARE(runSeawall({"targets", "--format", "markdown"}).out, readFile(sourcePath("docs/fidelity.md")).value());
    }

    void textsStayTexts() {
        for (const QString& text : QStringList{"503", "true", "a: b # c", "two\nlines", "\"$x{y}\\",
                                               "Платёж\xc2\xa0\xe2\x80\xa8", "", "~", "- x", "1e3"}) {
            const YAML::Node node =
                YAML::Load(Yaml::map({{"key", Yaml(text).comment(text + "\nevil: 1")}}).text().toStdString());
            QCOMPARE(node.size(), 1U);
            QCOMPARE(textOf(node["key"]), text);
            QCOMPARE(node["key"].Tag(), "!");
        }
    }

    void collidingNamesStayDistinct() {
        const Export exported = envoyOf(reviewed(
            "'services': [{'id': 'Банк'}, {'id': 'bank'}, {'id': 'BANK'}],"
            "'calls': [{'id': 'a b', 'to': 'Банк'}, {'id': 'a-b', 'to': 'bank'}, {'id': 'A#B', 'to': 'BANK'}]"));
        QSet<QString> names;
        for (const YAML::Node& host : hostsOf(exported))
            names << textOf(host["domains"][0]) << textOf(host["routes"][0]["route"]["cluster"]);
        QCOMPARE(names.size(), 6);
        VERIFY_CONTAINS(exported.bytes, "Placeholder: “Банк” has no address");
    }
};

SEAWALL_SUITE(ExportTest)

} // namespace seawall

#include "export_test.moc"
