#include "core/formats/export/envoy/parts.h"

namespace seawall::envoy {
namespace {

Yaml quota(const Plan& plan, const PlannedCall& call, Report& report) {
    const Quota share = quotaOf(plan, call);
    const Yaml always = Yaml::map({{"default_value/numerator", 100}});
    report.addDifferences(call.index, Policy::RateLimit, differencesOf(share, call));
    return typed(rateLimitType, {{"stat_prefix", call.name},
                                 {"token_bucket", Yaml::map({{"max_tokens", share.burst},
                                                             {"tokens_per_fill", share.tokens},
                                                             {"fill_interval", secondsText(share.interval)}})},
                                 {"filter_enabled", always},
                                 {"filter_enforced", always}});
}

Yaml fixedReply(const FixedReply& reply) {
    const Yaml status = Yaml::map(
        {{"name", "status"},
         {"typed_config/@type", "type.googleapis.com/envoy.type.matcher.v3.HttpResponseStatusCodeMatchInput"}});
    const Yaml isFailure = Yaml::map(
        {{"input", status}, {"value_match/safe_regex", Yaml::map({{"google_re2", Yaml()}, {"regex", "5..|408|429"}})}});

    const Yaml contentType = Yaml::map({{"header/key", "content-type"},
                                        {"header/value", reply.contentType},
                                        {"append_action", "OVERWRITE_IF_EXISTS_OR_ADD"}});
    const Yaml policy = typed("http.custom_response.local_response_policy.v3.LocalResponsePolicy",
                              {{"status_code", reply.status},
                               {"body/inline_string", reply.body},
                               {"response_headers_to_add", Yaml::list({contentType})}});
    const Yaml matcher = Yaml::map({{"predicate/single_predicate", isFailure},
                                    {"on_match/action", Yaml::map({{"name", "reply"}, {"typed_config", policy}})}});
    return typed(replyType, {{"custom_response_matcher/matcher_list/matchers", Yaml::list({matcher})}});
}

} // namespace

Yaml routeFilters(const Plan& plan, const PlannedCall& call, Report& report) {
    Yaml filters;
    if (const auto reply = fixedReplyOf(plan, call)) {
        filters.set(replyFilter, fixedReply(*reply));
        reportFallback(call,
                       Tr::tr("The fixed reply replaces any 5xx, 408 or 429, through a filter that Envoy still "
                              "marks as work in progress."),
                       report);
    }
    if (call.policy.rateLimit)
        filters.set(rateLimitFilter, quota(plan, call, report));
    return filters;
}

} // namespace seawall::envoy
