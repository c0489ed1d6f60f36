#include "core/export/conversions.h"
#include "core/export/routing.h"
#include "core/export/writers.h"
#include "core/io/lines.h"

#include <QRegularExpression>

namespace seawall {
namespace {

using namespace std::chrono_literals;

/// One argument. Nothing is read inside single quotes; a quote or a control character is escaped between them.
QString argument(const QString& text) {
    static const QRegularExpression plain(R"(^[A-Za-z0-9_/.:%-]+\z)");
    if (text.contains(plain))
        return text;
    QString escaped = "'";
    for (const QChar letter : text)
        escaped += letter == '\'' || letter < ' ' ? QString::asprintf("'\\x%02x'", letter.unicode()) : QString(letter);
    return escaped + '\'';
}

QString conditionOf(QStringList hosts, const RequestPattern& requests) {
    std::ranges::transform(hosts, hosts.begin(), argument);
    return "{ var(txn.host) -m str " + hosts.join(' ') + " }" +
           (requests.method ? " { method " + argument(*requests.method) + " }" : QString()) + " { path_reg " +
           argument('^' + requests.expression() + '$') + " }";
}

void writeExceptions(Lines& out, const std::vector<const Route*>& routes) {
    const QString hasKey = "{ req.hdr(idempotency-key) -m len gt 0 }";
    if (routes.front()->call.retriesNeedKey())
        out << "http-request disable-l7-retry unless " + hasKey;
    for (const Route* route : routes)
        for (const auto& [requests, repeats] : route->exceptions)
            out << "http-request disable-l7-retry if " + conditionOf(route->hosts, requests) +
                       (repeats == Repeats::WithKey ? " !" + hasKey : QString());
}

void writeRetries(Lines& out, PlannedCall& call, Protocol protocol, Report& report) {
    const RetryOn on = call.policy.retry.on;
    QStringList conditions;
    for (const auto& [isWanted, word] : {std::pair(on.connect, "conn-failure"),
                                         {on.reset, "empty-response"},
                                         {on.coversTimeout(), "response-timeout"}})
        if (isWanted)
            conditions << word;
    static const std::vector<int> known{401, 403, 404, 408, 425, 500, 501, 502, 503, 504};
    for (const int status : keepStatuses(call.policy.retry.on, known))
        conditions << QString::number(status);
    if (call.retries() && conditions.isEmpty())
        dropUnusableRetries(call, report);
    out << QString("retries %1").arg(call.policy.retry.attempts - 1);
    if (!call.retries())
        return;
    out << "retry-on " + conditions.join(' ');
    std::vector<Message> differences;
    if (on.any5xx || !std::ranges::includes(known, on.statuses))
        differences.push_back(
            Tr::tr("Only these statuses can be retried: %1.").with("401, 403, 404, 408, 425, 500–504"));
    if (protocol == Protocol::Grpc || !on.grpcStatuses.isEmpty())
        differences.push_back(Tr::tr("A gRPC status is never retried."));
    if (on.repeatsSentRequests()) {
        out << "option http-buffer-request";
        differences.push_back(Tr::tr("A request over 16 kB is not repeated."));
    }
    report.addDifferences(call.index, Policy::RetryOn, differences);
    report.add(call.index, Policy::Pauses, Fidelity::Unsupported,
               Tr::tr("A retry follows at once, or up to 1 s after a refused connection."));
}

void writeQuota(Lines& out, const Plan& plan, const PlannedCall& call, Report& report) {
    Quota quota = quotaOf(plan, call);
    const Duration period = wholeMs(std::chrono::duration<double>(quota.burst / quota.perSecond()));
    const QString periodText = millisecondsText(period);
    // Only admitted requests are counted: if refusals were, steady overload would admit nothing.
    out << QString("stick-table type integer size 1 store gpc0,gpc0_rate(%1)").arg(periodText)
        << "http-request track-sc0 int(1)"
        << QString("http-request deny deny_status 429 if { sc_gpc0_rate(0) ge %1 }").arg(quota.burst)
        << "http-request sc-inc-gpc0(0)";
    report.addOwnWay(call.index, [](CallPolicy& policy) { policy.rateLimit->isCounted = true; });
    quota.isAsDesigned = true;
    std::vector<Message> differences = differencesOf(quota, call);
    differences.push_back(Tr::tr("Each instance gets about %1 in any %2.").with(quota.burst, period));
    report.addDifferences(call.index, Policy::RateLimit, differences);
}

void writeReply(Lines& out, const FixedReply& reply) {
    const QString content = reply.body.isEmpty()
                                ? QString()
                                : " content-type " + argument(reply.contentType) + " string " + argument(reply.body);
    const QString status = QString::number(reply.status);
    out << "http-response return status " + status + content + " if { status 408 429 500:599 }";
    // HAProxy's own errors pass by the rule above.
    for (const QString own : {"429", "502", "503", "504"})
        out << "http-error status " + own + content;
    out << "http-after-response set-status " + status + " if { status 429 502 503 504 }";
}

QString breakerOptions(const PlannedCall& call, Report& report) {
    const BreakerSettings& breaker = *call.policy.breaker;
    constexpr int checks = 10;
    // A passing check resets the count of errors, so checks are rare until the server is down.
    const QString step = millisecondsText(std::max<Span>(1ms, Span(breaker.openFor) / checks));
    reportBreaker(call, proxyBreaker(BreakerKind::Haproxy, failuresToOpen(breaker), breaker.openFor),
                  {Tr::tr("It opens after %1 failures in a row, or if the port is closed when it is checked. Once "
                          "the port has been open for about %2, all traffic comes back, with no probes.")
                       .with(failuresToOpen(breaker), breaker.openFor)},
                  report);
    return QString(" check inter 1h fastinter %1 downinter %1 rise %2 observe layer7 error-limit %3 on-error mark-down")
        .arg(step)
        .arg(checks)
        .arg(failuresToOpen(breaker));
}

QString connectionOptions(const PlannedCallee& callee) {
    QString options = callee.address.isIp ? "" : " init-addr last,libc,none";
    if (!callee.tls)
        return options + (callee.speaksHttp2() ? " proto h2" : "");
    return options +
           QString(" ssl verify required ca-file %1 verifyhost %2")
               .arg(argument(callee.caFile.value_or(systemAuthorities)), callee.address.host) +
           (callee.address.isIp ? "" : " sni str(" + callee.address.host + ')') +
           (callee.speaksHttp2() ? " alpn h2" : "");
}

/// HAProxy has one task for closing idle connections, and a server with a longer delay holds up the others.
std::optional<Duration> shortestIdleLimit(const Plan& plan, Report report) {
    std::optional<Duration> shortest;
    for (const PlannedCall& call : plan.calls)
        if (const auto limit = idleLimitOf(plan, call, report))
            shortest = std::min(*limit, shortest.value_or(*limit));
    return shortest;
}

QString idleOptions(const PlannedCall& call, std::optional<Duration> idle, Report& report) {
    report.exported(call.index).idleLimit = idle;
    if (!idle)
        return {};
    const Duration step = wholeMs(*idle / 4.0); // a lone connection is closed at the third
    report.addDifferences(call.index, Policy::IdleTimeout,
                          {Tr::tr("Half of the connections that are no longer needed are closed every %1, so after a "
                                  "burst a few outlast it. All calls share the shortest idle timeout.")
                               .with(step)});
    return " pool-purge-delay " + millisecondsText(step);
}

void writeBackend(Lines& out, const Plan& plan, const std::vector<const Route*>& routes, std::optional<Duration> idle,
                  Report& report) {
    PlannedCall call = routes.front()->call;
    const PlannedCallee& callee = plan.calleeOf(call);
    out.gap().comment(call.title).open("backend " + call.name);
    const SeparateTimeouts timeouts =
        separateTimeouts(call, Tr::tr("It limits each silence, so an answer that drips can outlast it."), report);
    const auto limit = [](std::optional<Duration> time) { return time ? millisecondsText(*time) : "24d"; };
    out << "mode http\nhttp-reuse always" << "timeout connect " + limit(timeouts.connect)
        << "timeout server " + limit(timeouts.answer);
    writeRetries(out, call, callee.protocol, report);
    if (call.policy.repeatsRequests())
        writeExceptions(out, routes);
    CallPolicy exported = withTimeouts(call, timeouts);
    exported.retry.backoff.base = 0us;
    if (call.retries())
        report.addOwnWay(call.index,
                         [turnAround = std::min<Duration>(timeouts.connect.value_or(1s), 1s)](CallPolicy& policy) {
                             policy.proxy.holdsPlace = true;
                             policy.proxy.pauseAfterRefusedConnection = turnAround;
                         });
    if (call.policy.rateLimit)
        writeQuota(out, plan, call, report);

    QString server =
        "server callee " + callee.hostAndPort() + connectionOptions(callee) + idleOptions(call, idle, report);
    if (const auto& bulkhead = call.policy.bulkhead; bulkhead && bulkhead->maxWait > 0us) {
        out << "timeout queue " + millisecondsText(bulkhead->maxWait);
        server += QString(" maxconn %1").arg(bulkhead->maxConcurrent);
        exported.bulkhead = bulkhead;
        report.addDifferences(call.index, Policy::BulkheadWait, roundingOf(bulkhead->maxWait));
    } else if (bulkhead) {
        out << QString("http-request deny deny_status 503 if { be_conn gt %1 }").arg(bulkhead->maxConcurrent);
    }
    out << "http-request set-header Host " + argument(callee.authority());
    if (const auto reply = inlineReplyOf(plan, call)) {
        writeReply(out, *reply);
        reportReply(call, *reply, Tr::tr("The fixed reply replaces any 5xx, 408 or 429."), report);
    }
    if (call.policy.breaker)
        server += breakerOptions(call, report);
    (out << server + (callee.isPlaceholder ? " # PLACEHOLDER" : "")).close();

    reportBulkhead(call, report);
    finishReport(plan, call, exported, report);
}

/// Whether a client that got no answer at all would repeat what it must not, or miss a fixed reply.
bool mustBeAnswered(const Plan& plan, const PlannedCall& call) {
    return call.policy.idempotency != Idempotency::Natural || !unvouchedBy(call).empty() || inlineReplyOf(plan, call);
}

/// A frontend and its backends, which rely on no `defaults` section.
QString proxiesOf(const Plan& plan, Report& report, const Language& say) {
    const std::vector<HostGroup> groups = routesByHost(plan, report);
    remarkOnNames(plan, report);
    Lines out("#");
    out.open("frontend seawall_calls") << "mode http" << "bind " + plan.listenText() << "timeout client 1h";
    out.comment(say(Tr::tr("The cause is HAProxy's termination state: sH is a timeout, SC a refused connection, SH a "
                           "lost one.")));
    out << "log stdout format raw local0"
        << R"(log-format "%t call=%b %HM %HPO status=%ST retries=%rc ms=%Ta cause=%ts")"
        << R"(http-request set-var(txn.host) 'req.hdr(host),lower,regsub(":[0-9]+$","")')";
    if (std::ranges::any_of(plan.calls, [&](const PlannedCall& call) { return mustBeAnswered(plan, call); })) {
        out << "http-after-response set-header Connection close";
        report.remark(
            Tr::tr("If a partner drops a request that came on a client's kept connection, HAProxy closes that "
                   "without an answer, and many clients then send the request again. So the application's "
                   "connections are closed after each answer; those to partners are kept."));
    }
    bool hasAmbiguous = false;
    for (const HostGroup& group : groups) {
        for (const Route& route : group.routes) {
            out << "use_backend " + (route.isAmbiguous ? "seawall_ambiguous" : route.call.name) + " if " +
                       conditionOf(route.hosts, route.call.requests);
            hasAmbiguous = hasAmbiguous || route.isAmbiguous;
        }
    }
    (out << "default_backend seawall_unknown").close();
    const std::optional<Duration> idle = shortestIdleLimit(plan, report);
    for (const auto& [index, routes] : routesOfEachCall(groups))
        writeBackend(out, plan, routes, idle, report);
    const auto refusal = [&](const QString& name, int status) {
        out.gap().open("backend " + name) << "mode http\ntimeout connect 1s\ntimeout server 1s";
        (out << QString("http-request return status %1").arg(status)).close();
    };
    refusal("seawall_unknown", 404);
    if (hasAmbiguous)
        refusal("seawall_ambiguous", 421);
    return out.text();
}

constexpr auto haproxyVersion = "HAProxy 2.6";

} // namespace

QByteArray writeHaproxy(const Plan& plan, Report& report, const Language& say) {
    const QString proxies = proxiesOf(plan, report, say);
    return (headerText(plan, report, haproxyVersion, {howToSend(plan)}, say) + proxies).toUtf8();
}

QByteArray writeHaproxyFragment(const Plan& plan, Report& report, const Language& say) {
    const QString proxies = proxiesOf(withMarkedNames(plan), report, say);
    const Message use = Tr::tr("Load it after your own config, with a second -f. Its empty defaults section keeps "
                               "your defaults away from these calls.");
    return (headerText(plan, report, haproxyVersion, {howToSend(plan), use}, say) + "defaults seawall\n\n" + proxies)
        .toUtf8();
}

} // namespace seawall
