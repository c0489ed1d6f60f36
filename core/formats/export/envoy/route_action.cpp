#include "core/formats/export/envoy/parts.h"

namespace seawall::envoy {
namespace {

using namespace std::chrono_literals;

Yaml headerMatch(const char* name, const char* how, const Yaml& value) {
    return Yaml::map({{"name", name}, {how, value}});
}

void addGrpcConditions(QStringList statuses, QStringList& conditions, Yaml& headers) {
    static const QStringList named{"CANCELLED", "DEADLINE_EXCEEDED", "INTERNAL", "RESOURCE_EXHAUSTED", "UNAVAILABLE"};
    statuses.removeDuplicates();
    for (const QString& status : statuses) {
        if (named.contains(status))
            conditions << status.toLower().replace('_', '-');
        else
            headers.append(
                headerMatch("grpc-status", "string_match/exact", QString::number(grpcStatusNames().indexOf(status))));
    }
}

void addConditions(Yaml& policy, const PlannedCall& call, Protocol protocol, Report& report) {
    const RetryOn& on = call.policy.retry.on;
    QStringList conditions;
    std::vector<Message> differences;
    if (on.connect)
        conditions << "connect-failure";
    if (on.coversTimeout() || on.reset) {
        conditions << "reset";
        if (!on.coversTimeout() || !on.reset || !on.connect)
            differences.push_back(Tr::tr(
                "Envoy cannot tell a timeout, a reset and a failure to connect apart here, so it retries all three."));
    }
    // Envoy's own "5xx" would also retry timeouts and resets.
    Yaml headers = Yaml::list();
    if (on.any5xx)
        headers.append(headerMatch(":status", "range_match", Yaml::map({{"start", 500}, {"end", 600}})));
    QStringList grpcStatuses = on.grpcStatuses;
    if (protocol == Protocol::Grpc && on.coversStatus(503))
        grpcStatuses << "UNAVAILABLE";
    if (protocol == Protocol::Grpc && on.coversStatus(429))
        grpcStatuses << "RESOURCE_EXHAUSTED";
    addGrpcConditions(grpcStatuses, conditions, headers);
    if (!grpcStatuses.isEmpty())
        differences.push_back(Tr::tr("A gRPC status is retried only if it comes before any other answer."));
    if (!on.statuses.empty())
        conditions << "retriable-status-codes";
    if (!headers.isEmpty())
        conditions << "retriable-headers";

    policy.set("retry_on", conditions.join(','));
    if (!on.statuses.empty())
        policy.set("retriable_status_codes", Yaml::list({on.statuses.begin(), on.statuses.end()}));
    if (!headers.isEmpty())
        policy.set("retriable_headers", headers);
    report.addDifferences(call.index, Policy::RetryOn, differences);
}

/// The nearest that Envoy can do: always full jitter, always doubling.
BackoffSettings envoyBackoff(const RetrySettings& retry) {
    const auto limitOf = [&](int pause) {
        return std::max<Duration>(1ms, wholeMs(pauseRange(retry.backoff, pause).longest));
    };
    return {limitOf(1), 2, limitOf(retry.attempts - 1), Jitter::Full};
}

void addPauses(Yaml& policy, const PlannedCall& call, const BackoffSettings& backoff, Report& report) {
    const RetrySettings& retry = call.policy.retry;
    policy.set("retry_back_off",
               Yaml::map({{"base_interval", seconds(backoff.base)}, {"max_interval", seconds(*backoff.cap)}}));
    bool isSame = retry.backoff.jitter == Jitter::Full;
    for (int pause = 1; pause < retry.attempts; ++pause)
        isSame = isSame && pauseRange(backoff, pause).longest == pauseRange(retry.backoff, pause).longest;
    if (isSame)
        report.add(call.index, Policy::Pauses, Fidelity::Exact);
    else if (backoff.base == backoff.cap)
        report.addDifferences(
            call.index, Policy::Pauses,
            {Tr::tr("Envoy always uses full jitter: each pause is random, up to %1.").with(backoff.base)});
    else
        report.addDifferences(call.index, Policy::Pauses,
                              {Tr::tr("Envoy always uses full jitter and doubling: each pause is random, up to a limit "
                                      "that grows from %1 to %2.")
                                   .with(backoff.base, *backoff.cap)});

    const bool retriesAnswers = retry.on.any5xx || !retry.on.statuses.empty();
    if (!retry.honorRetryAfter || !retriesAnswers) {
        report.add(call.index, Policy::RetryAfter, Fidelity::Exact);
        return;
    }
    // A Retry-After above max_interval is ignored, and the retry would come at once: so the bound is generous.
    policy.set("rate_limited_retry_back_off",
               Yaml::map({{"reset_headers", Yaml::list({Yaml::map({{"name", "Retry-After"}, {"format", "SECONDS"}})})},
                          {"max_interval", seconds(24h)}}));
    report.addDifferences(call.index, Policy::RetryAfter,
                          {Tr::tr("Envoy waits 1 to 1.5 times the seconds asked for, and reads no dates. If that "
                                  "outlasts the call's worst case, it answers 504 then.")});
}

void reportTimeouts(const PlannedCall& call, const CallPolicy& exported, bool timesEachTry, Report& report) {
    const CallPolicy& wanted = call.policy;
    const auto rounding = [](std::optional<Duration> asked, std::optional<Duration> given) {
        return asked == given ? std::vector<Message>()
                              : std::vector{Tr::tr("Rounded up to %1.").with(given.value_or(0us))};
    };
    std::vector<Message> differences = rounding(wanted.timeout, exported.timeout);
    if (timesEachTry && !wanted.connectTimeout)
        differences.push_back(Tr::tr("Connecting is timed apart, with the same limit."));
    if (timesEachTry)
        differences.push_back(Tr::tr("An attempt is timed until its answer begins; a slow body is cut only at %1.")
                                  .with(worstCaseOf(exported).trying));
    report.addDifferences(call.index, Policy::Timeout, differences);
    report.addDifferences(call.index, Policy::ConnectTimeout, rounding(wanted.connectTimeout, exported.connectTimeout));
    if (call.retriesElsewhere)
        report.add(call.index, Policy::TotalTimeout, Fidelity::LeftToOtherSide,
                   Tr::tr("Here it bounds each attempt alone."));
    report.addDifferences(call.index, Policy::TotalTimeout, rounding(wanted.totalTimeout, exported.totalTimeout));
    report.addDifferences(call.index, Policy::Deadline,
                          {Tr::tr("The callee gets x-envoy-expected-rq-timeout-ms, from this call's timeouts; cutting "
                                  "them to the flow's time left needs code.")});
}

void reportIdempotency(const PlannedCall& call, Report& report) {
    if (call.policy.idempotency == Idempotency::Key)
        report.add(call.index, Policy::Idempotency, Fidelity::NeedsCode,
                   Tr::tr("The application must send Idempotency-Key; a request without it is never retried."));
    else
        report.add(call.index, Policy::Idempotency, Fidelity::Exact,
                   call.policy.idempotency == Idempotency::None ? Tr::tr("A sent request is never repeated.")
                                                                : Message());
}

CallPolicy asEnvoyRunsIt(const PlannedCall& call) {
    CallPolicy policy = call.policy;
    for (std::optional<Duration>* time : {&policy.timeout, &policy.connectTimeout, &policy.totalTimeout})
        if (*time)
            *time = wholeMs(**time);
    if (call.retries())
        policy.retry.backoff = envoyBackoff(policy.retry);
    policy.bulkhead.reset();
    return policy;
}

} // namespace

Yaml routeAction(const Plan& plan, const PlannedCall& call, Report& report) {
    const PlannedCallee& callee = plan.callees[call.callee];
    const CallPolicy exported = asEnvoyRunsIt(call);
    const Span overall = worstCaseOf(exported).trying;
    Yaml action = Yaml::map({{"cluster", call.name}});
    const bool usualPort = *callee.address.port == (callee.tls ? 443 : 80);
    action.set("host_rewrite_literal",
               callee.address.bracketedHost() + (usualPort ? QString() : ':' + QString::number(*callee.address.port)));
    action.set("timeout", seconds(isBounded(overall) ? overall : Span(0)));

    Yaml policy;
    if (call.retries())
        addConditions(policy, call, callee.protocol, report);
    const bool timesEachTry = exported.timeout && *exported.timeout < overall;
    if (call.retries() || timesEachTry)
        policy.set("num_retries", exported.retry.attempts - 1);
    if (timesEachTry)
        policy.set("per_try_timeout", seconds(*exported.timeout));
    if (call.retries())
        addPauses(policy, call, exported.retry.backoff, report);
    if (call.retriesNeedKey())
        policy.set("retriable_request_headers",
                   Yaml::list({headerMatch("Idempotency-Key", "string_match/safe_regex/regex", ".+")}));
    if (!policy.isEmpty())
        action.set("retry_policy", policy);

    report.add(call.index, Policy::Attempts, Fidelity::Exact);
    reportTimeouts(call, exported, timesEachTry, report);
    reportIdempotency(call, report);

    // Whatever the library retries comes on top of what Envoy does.
    const RetrySettings& designed = plan.design->calls[call.index].retry;
    CallPolicy whole = exported;
    if (call.retriesElsewhere)
        whole.retry = designed;
    else
        whole.retry.by = designed.by;
    if (designed.by == RetryOwner::Both && designed.attempts > 1)
        whole.retry = designed;
    report.setWorstCase(call.index, worstCaseOf(whole).total);
    return action;
}

} // namespace seawall::envoy
