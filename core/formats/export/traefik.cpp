#include "core/formats/export/conversions.h"
#include "core/formats/export/routing.h"
#include "core/formats/export/writers.h"
#include "core/formats/export/yaml.h"
#include "core/policies/backoff.h"

#include <QRegularExpression>
#include <QUrl>

#include <set>

namespace seawall {
namespace {

using namespace std::chrono_literals;

/// Traefik matches a path with its escapes decoded, but for those of reserved characters.
QString pathRule(const QString& path) {
    static const QRegularExpression reserved("%(2[13-9ABCF]|3[ABDF]|40|5[BD])",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression plain(R"(^[\w/.~-]+\z)", QRegularExpression::UseUnicodePropertiesOption);
    const auto decoded = [](QString text) {
        return QUrl::fromPercentEncoding(text.replace(reserved, "%25\\1").toUtf8());
    };
    if (decoded(path).contains(plain))
        return "PathPrefix(`" + decoded(path) + "`)";
    QStringList literals;
    for (const QString& literal : literalsOf(path)) {
        literals << QString();
        for (const QChar letter : decoded(literal))
            literals.back() += letter.unicode() > 127 || letter.isLetterOrNumber() || letter == '/' || letter == '-'
                                   ? QString(letter)
                                   : QString::asprintf("\\x%02x", letter.unicode());
    }
    return "PathRegexp(`^" + literals.join("[^/]+") + "`)";
}

QString ruleOf(const OrderedRoute& route) {
    QStringList hosts;
    for (QString host : route.hosts)
        hosts << "Host(`" + host.remove('[').remove(']') + "`)";
    return (hosts.size() > 1 ? '(' + hosts.join(" || ") + ')' : hosts.front()) +
           (route.call->method ? " && Method(`" + *route.call->method + "`)" : QString()) + " && " +
           pathRule(route.call->path);
}

/// Traefik's own curve, scaled so that all the pauses together are never longer than the design's.
Duration firstPause(const RetrySettings& retry) {
    if (retry.attempts < 2)
        return 0us;
    double longestPerUnit = 0;
    for (int pause = 0; pause < retry.attempts - 1; ++pause)
        longestPerUnit += 1.5 * std::pow(2.0, static_cast<double>(pause) / (retry.attempts - 1));
    const Span pause = totalPauses(retry.backoff, retry.attempts).longest / longestPerUnit;
    return std::chrono::floor<std::chrono::milliseconds>(std::min<Span>(pause, longestTimer));
}

Yaml retryOf(const PlannedCall& call, Protocol protocol, Report& report) {
    const RetrySettings& retry = call.policy.retry;
    const RetryOn& on = retry.on;
    Yaml yaml = Yaml::map({{"attempts", retry.attempts}});
    const Duration pause = firstPause(retry);
    if (pause > 0us)
        yaml.set("initialInterval", millisecondsText(pause));
    if (retry.backoff.base > 0us)
        report.addDifferences(call.index, Policy::Pauses,
                              {Tr::tr("Traefik has its own curve: from %1 to under twice that, each ±50%. Together the "
                                      "pauses are no longer than designed.")
                                   .with(pause)});
    report.add(call.index, Policy::Pauses, Fidelity::Exact);

    std::set<int> statuses(on.statuses.begin(), on.statuses.end());
    if (on.coversTimeout())
        statuses.insert(504);
    if (on.reset)
        statuses.insert(502);
    QStringList words = on.any5xx ? QStringList{"500-599"} : QStringList();
    for (const int status : statuses)
        if (status < 500 || !on.any5xx)
            words << QString::number(status);
    if (!words.isEmpty())
        yaml.set("status", Yaml::texts(words)).set("retryNonIdempotentMethod", true).set("maxRequestBodyBytes", -1);
    if (!on.connect && !words.isEmpty())
        yaml.set("disableRetryOnNetworkError", true);
    if (call.policy.totalTimeout)
        yaml.set("timeout", millisecondsText(*call.policy.totalTimeout));

    std::vector<Message> differences;
    if (on.coversTimeout() != on.coversStatus(504) || on.reset != on.coversStatus(502) || (on.reset && !on.connect))
        differences.push_back(Tr::tr("Traefik takes a timeout for a 504, and a lost or refused connection for a 502."));
    if (!words.isEmpty() && call.method != "GET" && call.method != "HEAD")
        report.remark(
            Tr::tr(
                "Warning: Traefik 3.7.1 on a busy machine can turn an instant error into 200 when it retries a request "
                "with a body. Let the library retry “%1”, or have the application check the body.")
                .with(call.title));
    if (protocol == Protocol::Grpc || !on.grpcStatuses.isEmpty())
        differences.push_back(Tr::tr("A gRPC status is never retried."));
    report.addDifferences(call.index, Policy::RetryOn, differences);
    return yaml;
}

Yaml breakerOf(const PlannedCall& call, Report& report) {
    const BreakerSettings& breaker = *call.policy.breaker;
    const double percent = breaker.consecutiveFailures ? 100 : breaker.failureRatePercent;
    std::vector<Message> differences = uncountedBy(breaker);
    differences.insert(differences.begin(),
                       Tr::tr("It opens when %1 of the last 10 s of calls end in 5xx, after their retries, with no "
                              "minimum: one failure can open it. After %2, traffic grows back over 10 s.")
                           .with(Percent{percent}, wholeMs(breaker.openFor)));
    report.addDifferences(call.index, Policy::Breaker, differences);
    return Yaml::map(
        {{"expression", "ResponseCodeRatio(500, 600, 0, 600) >= " + QString::number(percent / 100, 'f', 4)},
         {"fallbackDuration", millisecondsText(breaker.openFor)}});
}

class Writer {
public:
    Writer(const Plan& plan, Report& report) : plan_(plan), report_(report) {}

    void add(const OrderedRoute& route, int priority) {
        const PlannedCall& call = *route.call;
        Yaml router = Yaml::map({{"rule", ruleOf(route)}, {"priority", priority}});
        if (route.isAmbiguous) {
            http_.set("routers/" + call.name + "_ambiguous", router.set("service", "noop@internal"));
            return;
        }
        const bool retries =
            call.retries() && (call.policy.retry.on.connect || call.policy.retry.on.repeatsHttpRequests());
        PlannedCall served = call;
        if (call.retries() && !retries)
            dropRetries(served, Fidelity::Unsupported, Tr::tr("Nothing that the design lists can be retried here."),
                        report_);
        http_.set("routers/" + call.name, Yaml()); // holds the parent's place, before its children
        QStringList middlewares = guardsOf(served);
        if (retries) {
            const QString retry =
                middleware(call, "retry", "retry", retryOf(call, plan_.calleeOf(call).protocol, report_));
            if (call.retriesNeedKey())
                addChildren(call, retry);
            else
                middlewares << retry;
        }
        if (!middlewares.isEmpty())
            router.set("middlewares", Yaml::texts(middlewares));
        if (!served.retriesNeedKey())
            router.set("service", call.name);
        http_.set("routers/" + call.name, router.comment(call.title));
        addService(served);
    }

    const Yaml& http() const { return http_; }

private:
    QString middleware(const PlannedCall& call, const QString& role, const QString& kind, const Yaml& settings) {
        QString name = call.name + '_' + role;
        http_.set("middlewares/" + name + '/' + kind, settings);
        return name;
    }

    /// These stand outside the retry, which would otherwise repeat their refusals.
    QStringList guardsOf(const PlannedCall& call) {
        // Traefik keeps a count for each value of the header; nobody sends this one, so there is one count.
        const Yaml::Entry together{"sourceCriterion/requestHeaderName", "X-Seawall-Never-Sent"};
        QStringList names;
        if (call.policy.breaker)
            names << middleware(call, "breaker", "circuitBreaker", breakerOf(call, report_));
        if (call.policy.rateLimit) {
            const Quota quota = quotaOf(plan_, call);
            names << middleware(call, "quota", "rateLimit",
                                Yaml::map({{"average", quota.tokens},
                                           {"period", millisecondsText(quota.interval)},
                                           {"burst", quota.burst},
                                           together}));
            std::vector<Message> differences = differencesOf(quota, call);
            differences.push_back(Tr::tr("A request that is a little early waits for its turn."));
            report_.addDifferences(call.index, Policy::RateLimit, differences);
        }
        if (call.policy.bulkhead)
            names << middleware(call, "bulkhead", "inFlightReq",
                                Yaml::map({{"amount", call.policy.bulkhead->maxConcurrent}, together}));
        if (call.retries() && call.policy.retry.backoff.base > 0us)
            report_.addDifferences(call.index, Policy::Bulkhead, {Tr::tr("A place is also held during the pauses.")});
        reportBulkhead(call, report_);
        return names;
    }

    /// Children share the limits of their parent, as two routers side by side would not.
    void addChildren(const PlannedCall& call, const QString& retry) {
        const auto child = [&](const QString& rule, int priority) {
            return Yaml::map({{"parentRefs", Yaml::texts({call.name})},
                              {"rule", rule},
                              {"priority", priority},
                              {"service", call.name}});
        };
        http_.set("routers/" + call.name + "_keyed",
                  child("HeaderRegexp(`Idempotency-Key`, `.+`)", 2).set("middlewares", Yaml::texts({retry})));
        http_.set("routers/" + call.name + "_once", child("PathPrefix(`/`)", 1));
    }

    void addService(const PlannedCall& call) {
        const PlannedCallee& callee = plan_.calleeOf(call);
        const QString plainScheme = callee.speaksHttp2() ? "h2c" : "http";
        Yaml server = Yaml::map({{"url", (callee.tls ? "https" : plainScheme) + "://" + callee.authority()}});
        if (callee.isPlaceholder)
            server.comment("PLACEHOLDER");
        http_.set(
            "services/" + call.name + "/loadBalancer",
            Yaml::map({{"servers", Yaml::list({server})}, {"passHostHeader", false}, {"serversTransport", call.name}}));
        const bool isUntimed = callee.speaksHttp2() && !callee.tls;
        for (const Policy policy : {Policy::Timeout, Policy::ConnectTimeout, Policy::TotalTimeout})
            if (isUntimed)
                report_.add(call.index, policy, Fidelity::Unsupported,
                            Tr::tr("Traefik does not time HTTP/2 without TLS."));
        const SeparateTimeouts timeouts = separateTimeouts(
            call, Tr::tr("An attempt is timed until its answer begins; a slow body is never cut."), report_);
        // With no idle connections, Go has none to find closed, and never repeats a request on its own.
        http_.set(
            "serversTransports/" + call.name,
            Yaml::map({{"forwardingTimeouts/dialTimeout", millisecondsText(timeouts.connect.value_or(0us))},
                       {"forwardingTimeouts/responseHeaderTimeout", millisecondsText(timeouts.answer.value_or(0us))},
                       {"maxIdleConnsPerHost", -1}}));
        CallPolicy exported = withTimeouts(call, isUntimed ? SeparateTimeouts() : timeouts);
        if (call.policy.totalTimeout && !isUntimed)
            exported.totalTimeout = wholeMs(*call.policy.totalTimeout + 3 * firstPause(call.policy.retry) +
                                            *timeouts.connect + *timeouts.answer);
        report_.addDifferences(call.index, Policy::TotalTimeout,
                               {Tr::tr("No attempt starts after it, but one that has started goes on.")});
        finishReport(plan_, call, exported, report_);
    }

    const Plan& plan_;
    Report& report_;
    Yaml http_;
};

} // namespace

QByteArray writeTraefik(const Plan& plan, Report& report, const Language& say) {
    const std::vector<OrderedRoute> routes = orderedRoutes(plan, report);
    Writer writer(plan, report);
    auto priority = static_cast<int>(routes.size());
    for (const OrderedRoute& route : routes)
        writer.add(route, priority--);

    const QString fileName = plan.options.fileName.value_or("traefik.yaml");
    Yaml root = Yaml::map({{"global/checkNewVersion", false},
                           {"global/sendAnonymousUsage", false},
                           {"entryPoints/seawall/address", plan.listenText()},
                           {"entryPoints/seawall/transport/respondingTimeouts/readTimeout", "0s"},
                           {"providers/file/filename", fileName}});
    if (!writer.http().isEmpty())
        root.set("http", writer.http());
    const std::vector<Message> use{howToSend(plan),
                                   Tr::tr("The file names itself as its provider, so start it in its folder: %1")
                                       .with("traefik --configFile=" + fileName)};
    // Traefik reads the whole file, comments too, as a Go template.
    static const QRegularExpression templateStart(R"(\{(?=\{))");
    QString text = headerText(plan, report, "Traefik 3.7", use, say) + root.text();
    return text.replace(templateStart, "{ ").toUtf8();
}

} // namespace seawall
