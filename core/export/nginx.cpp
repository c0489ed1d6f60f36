#include "core/export/conversions.h"
#include "core/export/routing.h"
#include "core/export/writers.h"
#include "core/io/lines.h"

namespace seawall {
namespace {

using namespace std::chrono_literals;

QString literalText(QString text) {
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r") + '"';
}

/// For a directive that reads variables.
QString quotedText(const QString& text) {
    return literalText(text).replace('$', "${seawall_dollar}");
}

/// nginx will not start if a name does not resolve, and these never do.
bool canResolve(const PlannedCallee& callee) {
    return !callee.address.host.endsWith(".invalid") && !callee.address.host.endsWith(".example");
}

/// One call: an upstream, its zones, and its locations.
class CallWriter {
public:
    CallWriter(const Plan& plan, const std::vector<const Route*>& routes, Report& report)
        : plan_(plan), call_(routes.front()->call), callee_(plan.calleeOf(call_)), report_(report),
          reply_(inlineReplyOf(plan, call_)),
          hasExceptions_(std::ranges::any_of(routes, [](const Route* route) { return !route->exceptions.empty(); })) {
        chooseConditions();
        timeouts_ =
            separateTimeouts(call_, Tr::tr("It limits each silence, so an answer that drips can outlast it."), report_);
    }

    /// The location, without its slash, for requests that may be repeated this far.
    QString locationFor(Repeats repeats) const {
        if (!call_.retries())
            return call_.name;
        if (repeats == Repeats::Never)
            return call_.name + "/once";
        return call_.name + (repeats == Repeats::WithKey || call_.retriesNeedKey() ? "$seawall_once_without_key" : "");
    }
    bool needsDollar() const { return reply_ && reply_->body.contains('$'); }

    void writeUpstream(Lines& out) {
        out.gap().comment(call_.title).open("upstream " + call_.name + " {");
        const QString limits = failureLimits();
        const QString server = "server " + callee_.hostAndPort();
        // nginx tries each entry once, and counts failures only if there is a second entry.
        if (!canResolve(callee_))
            out << "server 192.0.2.1 down; # PLACEHOLDER";
        for (int attempt = 0; attempt < call_.policy.retry.attempts; ++attempt)
            out << (canResolve(callee_) ? "" : "# ") + server + ' ' + limits + ';';
        if (canResolve(callee_) && !call_.retries() && limits != "max_fails=0")
            out << server + " down;";
        out << "keepalive 256;";
        if (const auto idle = idleLimitOf(plan_, call_, report_))
            out << "keepalive_timeout " + millisecondsText(*idle) + ';';
        out.close("}");
        if (call_.policy.rateLimit)
            out << QString("limit_req_zone $server_port zone=%1_quota:1m rate=%2;").arg(call_.name, rate());
        if (call_.policy.bulkhead)
            out << QString("limit_conn_zone $server_port zone=%1_bulkhead:1m;").arg(call_.name);
    }

    void writeLocations(Lines& out) {
        out.gap().comment(call_.title);
        writeLocation(out, call_.name, call_.retries());
        if (call_.retriesNeedKey() || (call_.retries() && hasExceptions_))
            writeLocation(out, call_.name + "/once", false);
        if (reply_) {
            out.open("location @" + call_.name + " {") << "default_type " + quotedText(reply_->contentType) + ';';
            out << QString("return %1 %2;").arg(QString::number(reply_->status), quotedText(reply_->body));
            out.close("}");
        }
        report();
    }

private:
    void chooseConditions() {
        if (!call_.retries())
            return;
        const RetryOn on = call_.policy.retry.on;
        const bool keepsSentRequests =
            QStringList{"POST", "PATCH", "LOCK"}.contains(call_.requests.method.value_or(""));
        if (on.onlyConnect() && !keepsSentRequests) {
            dropRetries(call_,
                        Tr::tr("Retries are off: with this method, nginx would also repeat a request that was sent."),
                        report_);
            return;
        }
        std::vector<Message> differences;
        const bool onlyUnsent = on.onlyConnect();
        if (on.connect || on.reset)
            conditions_ << "error";
        if (on.timeout || onlyUnsent)
            conditions_ << "timeout";
        if (!onlyUnsent && (on.connect != on.reset || on.connect != on.timeout))
            differences.push_back(
                Tr::tr("nginx takes a refused connection for a reset, and a slow one for a timeout."));
        static const std::vector<int> known{403, 404, 429, 500, 502, 503, 504};
        RetryOn& exported = call_.policy.retry.on;
        for (const int status : keepStatuses(exported, known))
            conditions_ << "http_" + QString::number(status);
        exported.timeout = on.timeout;
        exported.reset = !onlyUnsent && conditions_.contains("error");
        if (on.any5xx || !std::ranges::includes(known, on.statuses))
            differences.push_back(
                Tr::tr("Only these statuses can be retried: %1.").with("403, 404, 429, 500, 502–504"));
        if (conditions_.isEmpty())
            dropUnusableRetries(call_, report_);
        else if (!onlyUnsent)
            conditions_ << "non_idempotent";
        report_.addDifferences(call_.index, Policy::RetryOn, differences);
    }

    QString failureLimits() {
        if (!call_.policy.breaker)
            return "max_fails=0";
        const BreakerSettings& breaker = *call_.policy.breaker;
        const auto period = std::max(1s, std::chrono::ceil<std::chrono::seconds>(wholeMs(breaker.openFor)));
        // nginx forgets failures only after a whole `fail_timeout` with none, so steady rare ones add up.
        const double failing = healthyFailures(plan_, call_, timeouts_.answer, conditions_.contains("http_503"));
        if (failing * call_.perSecond.value_or(0) * inSeconds(period) > 0.2) {
            report_.add(
                call_.index, Policy::Breaker, Fidelity::Unsupported,
                Tr::tr("nginx counts failures, not their share: at this traffic it would open on a healthy day."));
            return "max_fails=0";
        }
        const int entries = call_.policy.retry.attempts;
        const int each = (failuresToOpen(breaker) + entries - 1) / entries;
        BreakerSettings written = proxyBreaker(BreakerKind::Nginx, std::nullopt, period);
        written.windowSize = static_cast<int>(period.count());
        written.failures = each * entries;
        written.hosts = entries;
        reportBreaker(call_, written,
                      {Tr::tr("It answers 502 for %2 after %1 failures that are less than that apart, whatever "
                              "succeeds between them. A status is a failure only if it is retried.")
                           .with(each * entries, period)},
                      report_);
        return QString("max_fails=%1 fail_timeout=%2s").arg(each).arg(period.count());
    }

    QString rate() {
        Quota quota = quotaOf(plan_, call_);
        const double wanted = call_.policy.rateLimit->perSecond / plan_.instances;
        const bool isWhole = wanted == std::floor(wanted);
        quota.interval = isWhole ? 1s : 60s;
        quota.tokens = isWhole ? wanted : std::max(1.0, std::floor(wanted * 60 + 1e-9));
        quota.isAsDesigned = plan_.instances == 1 && std::abs(quota.perSecond() / wanted - 1) < 1e-9;
        report_.addDifferences(call_.index, Policy::RateLimit, differencesOf(quota, call_));
        return numberText(quota.tokens) + (isWhole ? "r/s" : "r/m");
    }

    void writeLocation(Lines& out, const QString& path, bool retries) const {
        const CallPolicy& policy = call_.policy;
        out.open("location = /" + path + " {");
        if (policy.rateLimit) {
            const int extra = quotaOf(plan_, call_).burst - 1; // nginx admits one more than its burst
            out << "limit_req zone=" + call_.name + "_quota" +
                       (extra > 0 ? QString(" burst=%1 nodelay;").arg(extra) : ";");
        }
        if (policy.bulkhead)
            out << QString("limit_conn %1_bulkhead %2;")
                       .arg(call_.name)
                       .arg(std::min(policy.bulkhead->maxConcurrent, mostConnections));
        const auto limit = [](std::optional<Duration> time) { return time ? millisecondsText(*time) : "24d"; };
        out << QString("proxy_pass %1://%2$request_uri;").arg(callee_.tls ? "https" : "http", call_.name)
            << "proxy_set_header Host " + callee_.authority() + ';' << R"(proxy_set_header Connection "";)"
            << "proxy_connect_timeout " + limit(timeouts_.connect) + ';'
            << "proxy_send_timeout " + limit(timeouts_.answer) + ';'
            << "proxy_read_timeout " + limit(timeouts_.answer) + ';'
            << "proxy_next_upstream " + (retries ? conditions_.join(' ') : "off") + ';';
        if (retries)
            out << QString("proxy_next_upstream_tries %1;").arg(policy.retry.attempts);
        if (retries && policy.totalTimeout)
            out << "proxy_next_upstream_timeout " + millisecondsText(*policy.totalTimeout) + ';';
        if (callee_.tls)
            out << "proxy_ssl_name " + callee_.address.host + ";\nproxy_ssl_server_name on;\nproxy_ssl_verify on;"
                << "proxy_ssl_verify_depth 4;\nproxy_ssl_protocols TLSv1.2 TLSv1.3;"
                << "proxy_ssl_trusted_certificate " + literalText(callee_.caFile.value_or(systemAuthorities)) + ';';
        if (reply_)
            out << "proxy_intercept_errors on;" << "error_page 408 429 500 501 502 503 504 = @" + call_.name + ';';
        out.close("}");
    }

    void report() {
        const CallPolicy& policy = call_.policy;
        CallPolicy exported = withTimeouts(call_, timeouts_);
        exported.retry.backoff.base = 0us;
        if (policy.totalTimeout)
            exported.totalTimeout = *policy.totalTimeout + *timeouts_.connect + *timeouts_.answer;
        if (call_.retries())
            report_.addOwnWay(call_.index, [total = policy.totalTimeout,
                                            retriesErrors = conditions_.contains("error")](CallPolicy& deployed) {
                deployed.retry.on.connect = retriesErrors;
                deployed.proxy.holdsPlace = true;
                deployed.proxy.noRetryAfter = total;
            });
        report_.addDifferences(call_.index, Policy::TotalTimeout,
                               {Tr::tr("No attempt starts after it, but one that has started goes on.")});
        if (policy.retry.backoff.base > 0us)
            report_.add(call_.index, Policy::Pauses, Fidelity::Unsupported, Tr::tr("A retry follows at once."));
        report_.add(call_.index, Policy::Pauses, Fidelity::Exact);
        if (policy.bulkhead && policy.bulkhead->maxConcurrent > mostConnections)
            report_.addDifferences(call_.index, Policy::Bulkhead, {Tr::tr("Rounded to %1.").with(mostConnections)});
        reportBulkhead(call_, report_);
        if (reply_)
            reportReply(call_, *reply_, Tr::tr("The fixed reply replaces 408, 429 and 500 to 504."), report_);
        finishReport(plan_, call_, exported, report_);
    }

    static constexpr int mostConnections = 65535;
    const Plan& plan_;
    PlannedCall call_;
    const PlannedCallee& callee_;
    Report& report_;
    std::optional<FixedReply> reply_;
    bool hasExceptions_;
    SeparateTimeouts timeouts_;
    QStringList conditions_;
};

void remarkOnCallees(const Plan& plan, Report& report) {
    for (const PlannedCallee& callee : plan.callees) {
        if (!canResolve(callee))
            report.remark(Tr::tr("Placeholder: nginx cannot start with %1, which never resolves, so “%2” answers 502 "
                                 "until you put its address in.")
                              .with(callee.address.host, callee.title));
        if (callee.protocol == Protocol::Http2)
            report.remark(Tr::tr("nginx speaks HTTP/1.1 to “%1”, not HTTP/2.").with(callee.title));
    }
    remarkOnNames(plan, report);
}

void writeMaps(Lines& out, const std::vector<HostGroup>& groups, const std::map<int, CallWriter>& writers) {
    (out.open("map $request_uri $seawall_path {") << "\"~^([^?]*)\" $1;").close("}");
    out.open("map $http_idempotency_key $seawall_once_without_key {") << R"("" /once;)" << R"(default "";)";
    out.close("}").open(R"(map "$host $request_method $seawall_path" $seawall_call {)");
    const auto add = [&](QStringList hosts, const RequestPattern& requests, const QString& location) {
        std::ranges::transform(hosts, hosts.begin(), RequestPattern::literalExpression);
        out << QString("\"~^(%1) %2 %3$\" %4;")
                   .arg(hosts.join('|'),
                        requests.method ? RequestPattern::literalExpression(*requests.method) : "[^ ]+",
                        requests.expression(), location);
    };
    for (const HostGroup& group : groups) {
        for (const Route& route : group.routes) {
            const CallWriter& writer = writers.at(route.call.index);
            for (const auto& [requests, repeats] : route.exceptions)
                add(route.hosts, requests, writer.locationFor(repeats));
            add(route.hosts, route.call.requests,
                route.isAmbiguous ? "_ambiguous" : writer.locationFor(Repeats::Always));
        }
    }
    out.close("}");
    if (std::ranges::any_of(writers, [](const auto& entry) { return entry.second.needsDollar(); }))
        (out.open("geo $seawall_dollar {") << R"(default "$";)").close("}");
}

/// What stands inside `http`. It sets nothing there that would reach another server.
QString sectionsOf(const Plan& plan, Report& report) {
    const Plan served = without(plan, {Protocol::Grpc}, Tr::tr("A gRPC call is left out of this config."), report);
    const std::vector<HostGroup> groups = routesByHost(served, report);
    std::map<int, CallWriter> writers;
    for (const auto& [index, routes] : routesOfEachCall(groups))
        writers.try_emplace(index, served, routes, report);
    remarkOnCallees(plan, report);

    Lines out("#");
    // The upstream's variables have an entry for each attempt.
    out << "log_format seawall '$time_iso8601 call=$seawall_call $request_method $seawall_path status=$status '\n"
           "    'attempts=\"$upstream_status\" seconds=\"$upstream_response_time\" '\n"
           "    'bulkhead=$limit_conn_status quota=$limit_req_status';";
    writeMaps(out, groups, writers);
    for (auto& [index, writer] : writers)
        writer.writeUpstream(out);
    out.gap().open("server {") << "listen " + plan.listenText() + ';';
    out << "access_log /dev/stdout seawall;\nclient_max_body_size 0;\nproxy_http_version 1.1;\n"
           "proxy_max_temp_file_size 0;\nproxy_intercept_errors off;\nlimit_req_status 429;\nrewrite ^ /$seawall_call;";
    (out.open("location / {") << "return 404;").close("}");
    (out.open("location = /_ambiguous {") << "return 421;").close("}");
    for (auto& [index, writer] : writers)
        writer.writeLocations(out);
    return out.close("}").text();
}

constexpr auto nginxVersion = "nginx 1.22";

} // namespace

QByteArray writeNginx(const Plan& plan, Report& report, const Language& say) {
    Lines out("#");
    out << "pid nginx.pid;\nerror_log stderr;\nworker_rlimit_nofile 16384;";
    (out.open("events {") << "worker_connections 16384;").close("}").gap().open("http {") << "access_log off;";
    for (const QString module : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"})
        out << module + "_temp_path nginx_temp;";
    (out.gap() << sectionsOf(plan, report).trimmed()).close("}");
    const std::vector<Message> use{howToSend(plan), Tr::tr("Start it with: %1").with("nginx -p . -c nginx.conf")};
    return (headerText(plan, report, nginxVersion, use, say) + out.text()).toUtf8();
}

QByteArray writeNginxFragment(const Plan& plan, Report& report, const Language& say) {
    const QString sections = sectionsOf(withMarkedNames(plan), report);
    const Message use = Tr::tr("Include it in your http block. It adds a server of its own, and changes no other.");
    return (headerText(plan, report, nginxVersion, {howToSend(plan), use}, say) + sections).toUtf8();
}

} // namespace seawall
