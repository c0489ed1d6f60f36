#include "core/export/conversions.h"
#include "core/export/routing.h"
#include "core/export/writers.h"
#include "core/io/yaml.h"
#include "core/policies/backoff.h"

#include <QRegularExpression>
#include <QUrl>

#include <set>

namespace seawall {
namespace {

using namespace std::chrono_literals;

constexpr auto entryPoint = "seawall";

/// Traefik matches a path with its escapes decoded, but for those of reserved characters.
QString literalExpression(const QString& text) {
    static const QRegularExpression reserved("%(2[13-9ABCF]|3[ABDF]|40|5[BD])");
    QString expression;
    for (const QChar letter : QUrl::fromPercentEncoding(QString(text).replace(reserved, "%25\\1").toUtf8()))
        expression += letter.unicode() > 127 || letter.isLetterOrNumber() || letter == '-' || letter == '_'
                          ? QString(letter)
                          : QString::asprintf("\\x%02x", letter.unicode());
    return expression;
}

QString ruleOf(QStringList hosts, const RequestPattern& requests) {
    for (QString& host : hosts)
        host = "Host(`" + host.remove('[').remove(']') + "`)";
    return (hosts.size() > 1 ? '(' + hosts.join(" || ") + ')' : hosts.front()) +
           (requests.method ? " && Method(`" + *requests.method + "`)" : QString()) + " && PathRegexp(`^" +
           requests.expression(literalExpression) + "$`)";
}

Yaml routerOf(const QStringList& hosts, const RequestPattern& requests, int priority) {
    return Yaml::map(
        {{"entryPoints", Yaml::texts({entryPoint})}, {"rule", ruleOf(hosts, requests)}, {"priority", priority}});
}

/// Matches the requests of a row that must not be repeated. Empty if there are none.
QString onceRuleOf(const std::vector<const Route*>& routes) {
    const QString lacksKey = "!HeaderRegexp(`Idempotency-Key`, `.+`)";
    const PlannedCall& call = routes.front()->call;
    QStringList rules = call.policy.idempotency == Idempotency::Key ? QStringList{lacksKey} : QStringList();
    for (const Route* route : routes)
        for (const auto& [requests, repeats] : route->exceptions)
            rules << ruleOf(route->hosts, requests) + (repeats == Repeats::WithKey ? " && " + lacksKey : QString());
    // A row with no retries has no exceptions, but Traefik may repeat a request of its own accord.
    if (!call.policy.repeatsRequests())
        for (const Route* route : routes)
            for (const RequestPattern& requests : unvouchedBy(call))
                rules << ruleOf(route->hosts, requests);
    return rules.join(" || ");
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

Yaml retryOf(PlannedCall& call, Protocol protocol, Report& report) {
    RetrySettings& retry = call.policy.retry;
    const RetryOn on = retry.on;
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
    // A failure to connect also shows as 502 or 504. Traefik's own watch for one can lose an answer, so it is on only
    // where nothing else would do.
    const auto isListed = [&](int status) { return on.any5xx || statuses.contains(status); };
    const bool watchesConnecting = on.connect && !(isListed(502) && isListed(504));
    if (!watchesConnecting)
        yaml.set("disableRetryOnNetworkError", true);

    std::vector<Message> differences;
    if (on.coversTimeout() != on.coversStatus(504) || on.reset != on.coversStatus(502) || (on.reset && !on.connect))
        differences.push_back(Tr::tr("Traefik takes a timeout for a 504, and a lost or refused connection for a 502."));
    if (!words.isEmpty() && watchesConnecting && call.mayHaveBody())
        report.remark(
            Tr::tr(
                "Warning: Traefik 3.7.1 on a busy machine can turn an instant error into 200 when it retries a request "
                "with a body. Let the library retry “%1”, or have the application check the body.")
                .with(call.title));
    const bool isHttp2 = protocol != Protocol::Http;
    report.exported(call.index).retriesSomeLosses = isHttp2 && isListed(500) != isListed(502);
    if (isHttp2 && (on.reset != isListed(500) || on.reset != isListed(502)))
        differences.push_back(Tr::tr(
            "Traefik takes a lost HTTP/2 connection for a 500 if it was closed, and for a 502 if it was reset."));
    if (protocol == Protocol::Grpc || !on.grpcStatuses.isEmpty())
        differences.push_back(Tr::tr("A gRPC status is never retried."));
    report.addDifferences(call.index, Policy::RetryOn, differences);
    const BackoffSettings curve{pause, std::pow(2.0, 1.0 / (retry.attempts - 1)), std::nullopt, Jitter::Proportional,
                                50};
    report.addOwnWay(call.index, [curve, retriesRefused = on.connect || isListed(502)](CallPolicy& policy) {
        policy.retry.backoff = curve;
        policy.retry.on.connect = retriesRefused;
        policy.proxy.holdsPlace = true;
    });
    retry.on = {
        isListed(504), on.connect, isListed(isHttp2 ? 500 : 502), on.any5xx, {statuses.begin(), statuses.end()}};
    return yaml;
}

/// Traefik's breaker has no minimum of calls, so among few calls a single failure opens it.
bool opensOnOneFailure(const PlannedCall& call) {
    constexpr double windowSeconds = 10;
    const BreakerSettings& breaker = *call.policy.breaker;
    return call.perSecond && failuresToOpen(breaker) > 1 &&
           *call.perSecond * windowSeconds <
               std::max<double>(failuresToOpen(breaker), 200 / breaker.failureRatePercent);
}

Yaml breakerOf(const PlannedCall& call, Report& report) {
    const BreakerSettings& breaker = *call.policy.breaker;
    report.remark(Tr::tr("Warning: Traefik's breaker has no minimum of calls. After a start or a quiet spell, one "
                         "failure opens it."));
    const double percent = breaker.consecutiveFailures ? 100 : breaker.failureRatePercent;
    BreakerSettings written = proxyBreaker(BreakerKind::Traefik, std::nullopt, breaker.openFor);
    written.windowSize = 10;
    written.minimumCalls = 1;
    written.failureRatePercent = percent;
    reportBreaker(call, written,
                  {Tr::tr("It opens when %1 of the last 10 s of calls end in 5xx, after their retries, with no "
                          "minimum: one failure can open it. After %2, traffic grows back over 10 s.")
                       .with(Percent{percent}, wholeMs(breaker.openFor))},
                  report);
    return Yaml::map(
        {{"expression", "ResponseCodeRatio(500, 600, 0, 600) >= " + QString::number(percent / 100, 'f', 4)},
         {"fallbackDuration", millisecondsText(breaker.openFor)}});
}

class Writer {
public:
    Writer(const Plan& plan, Report& report) : plan_(plan), report_(report) {}

    /// Each router has limits of its own, so a row gets one, whatever its hosts.
    void add(const std::vector<const Route*>& routes, int priority) {
        PlannedCall call = routes.front()->call;
        QStringList hosts;
        for (const Route* route : routes)
            hosts += route->hosts;
        Yaml router = routerOf(hosts, call.requests, priority);
        if (call.retries() && !call.policy.retry.on.connect && !call.policy.retry.on.repeatsHttpRequests())
            dropUnusableRetries(call, report_);
        http_.set("routers/" + call.name, Yaml()); // holds the parent's place, before its children
        QStringList middlewares = guardsOf(call);
        const QString onceRule = onceRuleOf(routes);
        QStringList retry;
        if (call.retries())
            retry << middleware(call, "retry", "retry", retryOf(call, plan_.calleeOf(call).protocol, report_));
        if (onceRule.isEmpty()) {
            middlewares += retry;
            router.set("service", call.name);
        } else {
            addChildren(call, onceRule, retry);
        }
        if (!middlewares.isEmpty())
            router.set("middlewares", Yaml::texts(middlewares));
        http_.set("routers/" + call.name, router.comment(call.title));
        addServices(call, !onceRule.isEmpty(),
                    call.policy.idempotency == Idempotency::None ||
                        std::ranges::any_of(routes, &Route::overlapsUnsafeRow));
    }

    void refuse(const Route& route, int priority) {
        http_.set("routers/" + route.call.name + "_ambiguous",
                  routerOf(route.hosts, route.call.requests, priority).set("service", "noop@internal"));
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
        if (call.policy.breaker && opensOnOneFailure(call))
            report_.add(call.index, Policy::Breaker, Fidelity::Unsupported,
                        Tr::tr("Traefik's breaker has no minimum of calls: at this traffic, one or two failures would "
                               "open it."));
        else if (call.policy.breaker)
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
        // Unbuffered, a retried error of unknown length is handed on as 200, and an upload that is stuck keeps its
        // place even after the client has gone.
        const bool isGrpc = plan_.calleeOf(call).protocol == Protocol::Grpc;
        if (!isGrpc && (call.policy.repeatsRequests() || (call.policy.bulkhead && call.mayHaveBody()))) {
            names << middleware(call, "whole", "buffering", Yaml::map({{"memRequestBodyBytes", 1 << 20}}));
            report_.remark(Tr::tr("Requests and answers of calls with a buffering middleware are passed on only when "
                                  "whole, so they cannot be streams. Keep it: without it, Traefik can turn a retried "
                                  "error into 200."));
        }
        std::vector<Message> held;
        if (call.retries() && call.policy.retry.backoff.base > 0us)
            held.push_back(Tr::tr("A place is also held during the pauses."));
        if (call.mayHaveBody())
            held.push_back(isGrpc ? Tr::tr("An upload that the partner does not read can hold its place until the "
                                           "partner closes the connection.")
                                  : Tr::tr("An upload that the partner does not read holds its place until the "
                                           "application gives up."));
        if (!held.empty())
            report_.addDifferences(call.index, Policy::Bulkhead, held);
        reportBulkhead(call, report_);
        return names;
    }

    /// Children share the limits of their parent, as two routers side by side would not.
    void addChildren(const PlannedCall& call, const QString& onceRule, const QStringList& retry) {
        const auto child = [&](const QString& rule, int priority, const QString& service) {
            return Yaml::map({{"parentRefs", Yaml::texts({call.name})},
                              {"rule", rule},
                              {"priority", priority},
                              {"service", service}});
        };
        http_.set("routers/" + call.name + "_once", child(onceRule, 2, call.name + "_once"));
        Yaml rest = child("PathPrefix(`/`)", 1, call.name);
        http_.set("routers/" + call.name + "_rest",
                  retry.isEmpty() ? rest : rest.set("middlewares", Yaml::texts(retry)));
    }

    void addService(const PlannedCall& call, const QString& name, const SeparateTimeouts& timeouts, bool keeps) {
        const PlannedCallee& callee = plan_.calleeOf(call);
        const QString plainScheme = callee.speaksHttp2() ? "h2c" : "http";
        Yaml server = Yaml::map({{"url", (callee.tls ? "https" : plainScheme) + "://" + callee.authority()}});
        if (callee.isPlaceholder)
            server.comment("PLACEHOLDER");
        http_.set(
            "services/" + name + "/loadBalancer",
            Yaml::map({{"servers", Yaml::list({server})}, {"passHostHeader", false}, {"serversTransport", name}}));
        Yaml transport =
            Yaml::map({{"forwardingTimeouts/dialTimeout", millisecondsText(timeouts.connect.value_or(0us))},
                       {"forwardingTimeouts/responseHeaderTimeout", millisecondsText(timeouts.answer.value_or(0us))},
                       {"maxIdleConnsPerHost", keeps ? 256 : -1}});
        if (const auto idle =
                keeps && (callee.tls || !callee.speaksHttp2()) ? idleLimitOf(plan_, call, report_) : std::nullopt)
            transport.set("forwardingTimeouts/idleConnTimeout", millisecondsText(*idle));
        if (callee.tls && callee.caFile)
            transport.set("rootCAs", Yaml::texts({*callee.caFile}));
        http_.set("serversTransports/" + name, transport);
    }

    void addServices(const PlannedCall& call, bool hasOnce, bool mustNotRepeat) {
        const PlannedCallee& callee = plan_.calleeOf(call);
        const bool isUntimed = callee.speaksHttp2() && !callee.tls;
        for (const Policy policy : {Policy::Timeout, Policy::ConnectTimeout, Policy::TotalTimeout, Policy::IdleTimeout})
            if (isUntimed)
                report_.add(call.index, policy, Fidelity::Unsupported,
                            Tr::tr("Traefik does not time HTTP/2 without TLS."));
        constexpr Duration handshake = 10s;
        const Message slowHandshake = Tr::tr("A TLS handshake has a fixed limit of its own, %1.").with(handshake);
        if (callee.tls)
            report_.addDifferences(call.index, Policy::ConnectTimeout, {slowHandshake});
        const Message howTimed = Tr::tr("An attempt is timed from the end of its request to the start of its answer: a "
                                        "slow body, or an upload that the partner does not read, is never cut.");
        SeparateTimeouts timeouts = separateTimeouts(
            call, Message::of(Joined{{howTimed, callee.tls ? slowHandshake : Message()}, " "}), report_);
        report_.addEndlessUpload(call.index);

        // A library that retries would multiply whatever Traefik sends again.
        const bool keeps = !mustNotRepeat && !call.retriesElsewhere;
        if (!keeps)
            keepNoConnections(call,
                              Tr::tr("Traefik may send a request again if a kept connection closes under it. So what "
                                     "must not be repeated gets a new connection each time."),
                              report_);
        else
            report_.addDifferences(
                call.index, Policy::Attempts,
                {Tr::tr("If a kept connection closes under a GET, or under a request with Idempotency-Key and no body, "
                        "Traefik sends it again, and does not count that as an attempt.")});
        addService(call, call.name, timeouts, keeps);
        if (hasOnce)
            addService(call, call.name + "_once", timeouts, false);

        if (callee.tls && timeouts.connect)
            *timeouts.connect += handshake;
        // No total timeout: its retry has a `timeout`, but an attempt that fails just after that gets an empty 200.

        finishReport(plan_, call, withTimeouts(call, isUntimed ? SeparateTimeouts() : timeouts), report_);
    }

    const Plan& plan_;
    Report& report_;
    Yaml http_;
};

Message whyDebug() {
    return Tr::tr("Traefik logs each attempt, and why it failed, only at the level DEBUG.");
}

/// `root` is the static config, if there is one.
QByteArray fileOf(const Plan& plan, Yaml root, const std::vector<Message>& use, Report& report, const Language& say) {
    const std::vector<HostGroup> groups = routesByHost(plan, report);
    const auto priorityOf = [&](const Route& route) { return static_cast<int>(plan.calls.size()) - route.rank; };
    Writer writer(plan, report);
    for (const auto& [index, routes] : routesOfEachCall(groups))
        writer.add(routes, priorityOf(*routes.front()));
    for (const HostGroup& group : groups)
        for (const Route& route : group.routes)
            if (route.isAmbiguous)
                writer.refuse(route, priorityOf(route));
    if (!writer.http().isEmpty())
        root.set("http", writer.http());
    // Traefik reads the whole file, comments too, as a Go template.
    static const QRegularExpression templateStart(R"(\{(?=\{))");
    QString text = headerText(plan, report, "Traefik 3.7", use, say) + root.text();
    return text.replace(templateStart, "{ ").toUtf8();
}

} // namespace

QByteArray writeTraefik(const Plan& plan, Report& report, const Language& say) {
    const QString fileName = plan.options.fileName.value_or("traefik.yaml");
    const Yaml root = Yaml::map({{"global/checkNewVersion", false},
                                 {"global/sendAnonymousUsage", false},
                                 {"entryPoints/seawall/address", plan.listenText()},
                                 {"entryPoints/seawall/transport/respondingTimeouts/readTimeout", "0s"},
                                 {"accessLog/format", "json"},
                                 {"log/level", Yaml("DEBUG").comment(say(whyDebug()))},
                                 {"providers/file/filename", fileName}});
    const Message start = Tr::tr("The file names itself as its provider, so start it in its folder: %1")
                              .with("traefik --configFile=" + fileName);
    return fileOf(plan, root, {howToSend(plan), start}, report, say);
}

QByteArray writeTraefikFragment(const Plan& plan, Report& report, const Language& say) {
    const Message use = Tr::tr("Put it in the directory of your file provider. Its routers use the entry point “%1”: "
                               "give that an address that only the caller can reach, and a readTimeout of 0s.")
                            .with(entryPoint);
    return fileOf(withMarkedNames(plan), {}, {use, whyDebug()}, report, say);
}

} // namespace seawall
