#include "core/formats/export/envoy/parts.h"
#include "core/model/field.h"

#include <QJsonDocument>

namespace seawall::envoy {
namespace {

Yaml quota(const Plan& plan, const PlannedCall& call, Report& report) {
    const double perSecond = call.policy.rateLimit->perSecond / plan.instances;
    const double tokens = std::max(1.0, std::floor(perSecond));
    const Duration interval = wholeMs(std::chrono::duration<double>(tokens / perSecond) - Span(0.5));
    const int burst = std::max(1, call.policy.rateLimit->burst / plan.instances);
    const Yaml always = Yaml::map({{"default_value/numerator", 100}});

    std::vector<Message> differences;
    if (call.retries())
        differences.push_back(Tr::tr("Retries are not counted against it."));
    if (plan.instances > 1 || std::abs(tokens / inSeconds(interval) / perSecond - 1) > 1e-9)
        differences.push_back(
            Tr::tr("Each instance gets %1 a second, and a burst of %2.").with(tokens / inSeconds(interval), burst));
    report.addDifferences(call.index, Policy::RateLimit, differences);
    return typed(
        rateLimitType,
        {{"stat_prefix", call.name},
         {"token_bucket",
          Yaml::map({{"max_tokens", burst}, {"tokens_per_fill", tokens}, {"fill_interval", seconds(interval)}})},
         {"filter_enabled", always},
         {"filter_enforced", always}});
}

Yaml fixedReply(const Reply& reply) {
    const Yaml status = Yaml::map(
        {{"name", "status"},
         {"typed_config/@type", "type.googleapis.com/envoy.type.matcher.v3.HttpResponseStatusCodeMatchInput"}});
    const Yaml isFailure = Yaml::map(
        {{"input", status}, {"value_match/safe_regex", Yaml::map({{"google_re2", Yaml()}, {"regex", "5..|408|429"}})}});
    const QString body = reply.body.value_or("");
    const bool isJson = !QJsonDocument::fromJson(body.toUtf8()).isNull();
    const Yaml contentType = Yaml::map({{"header/key", "content-type"},
                                        {"header/value", isJson ? "application/json" : "text/plain; charset=utf-8"},
                                        {"append_action", "OVERWRITE_IF_EXISTS_OR_ADD"}});
    const Yaml policy = typed("http.custom_response.local_response_policy.v3.LocalResponsePolicy",
                              {{"status_code", reply.status.value_or(200)},
                               {"body/inline_string", body},
                               {"response_headers_to_add", Yaml::list({contentType})}});
    const Yaml matcher = Yaml::map({{"predicate/single_predicate", isFailure},
                                    {"on_match/action", Yaml::map({{"name", "reply"}, {"typed_config", policy}})}});
    return typed(replyType, {{"custom_response_matcher/matcher_list/matchers", Yaml::list({matcher})}});
}

void reportFallback(const Plan& plan, const PlannedCall& call, Report& report) {
    const auto kind = call.policy.fallback;
    const std::array code{Tr::tr("The application must serve its cached value when the call fails."),
                          Tr::tr("The application must use its default value when the call fails."),
                          Tr::tr("The application must queue the work when the call fails."),
                          Tr::tr("The application must switch the feature off when the call fails."),
                          Tr::tr("The application must show its own message when the call fails.")};
    if (servesReply(plan, call) && kind != FallbackKind::Cached && kind != FallbackKind::Defer)
        report.addDifferences(call.index, Policy::Fallback,
                              {Tr::tr("The fixed reply replaces any 5xx, 408 or 429, through a filter that Envoy still "
                                      "marks as work in progress.")});
    else if (servesReply(plan, call))
        report.add(call.index, Policy::Fallback, Fidelity::NeedsCode,
                   Tr::tr("Envoy serves the fixed reply, but caches and queues nothing: the application must do that "
                          "when it gets this reply."));
    else
        report.add(call.index, Policy::Fallback, Fidelity::NeedsCode,
                   kind ? code[static_cast<int>(*kind)] : Tr::tr("The application must handle the failure."));
}

} // namespace

bool servesReply(const Plan& plan, const PlannedCall& call) {
    const auto& fallback = plan.design->calls[call.index].written->fallback;
    // A reply would hide the failure from a library that is to retry it, and a gRPC client cannot read one.
    return fallback && fallback->reply && !call.retriesElsewhere &&
           plan.callees[call.callee].protocol != Protocol::Grpc;
}

Yaml routeFilters(const Plan& plan, const PlannedCall& call, Report& report) {
    Yaml filters;
    if (servesReply(plan, call))
        filters.set(replyFilter, fixedReply(*plan.design->calls[call.index].written->fallback->reply));
    if (call.policy.rateLimit)
        filters.set(rateLimitFilter, quota(plan, call, report));
    reportFallback(plan, call, report);
    report.add(call.index, Policy::Buffer, Fidelity::NeedsCode,
               Tr::tr("The queue and its consumers belong in the application."));
    return filters;
}

} // namespace seawall::envoy
