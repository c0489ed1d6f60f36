#pragma once

#include "core/formats/export/plan.h"
#include "core/formats/export/yaml.h"

// The pieces of one call's Envoy config. Each reports on the policies that it writes.
namespace seawall::envoy {

inline constexpr auto rateLimitFilter = "envoy.filters.http.local_ratelimit";
inline constexpr auto rateLimitType = "filters.http.local_ratelimit.v3.LocalRateLimit";
inline constexpr auto replyFilter = "envoy.filters.http.custom_response";
inline constexpr auto replyType = "filters.http.custom_response.v3.CustomResponse";

/// Envoy's timers count whole milliseconds, and take zero for "no limit", so times are rounded up.
Duration wholeMs(Span time);
/// Protobuf's spelling: "0.25s".
Yaml seconds(Span time);
/// A map that starts with the `@type` of an Envoy extension.
Yaml typed(const QString& extension, const std::vector<Yaml::Entry>& entries = {});

/// The route's action: its cluster, timeouts and retries.
Yaml routeAction(const Plan& plan, const PlannedCall& call, Report& report);
/// The route's own settings for HTTP filters: the quota and the fixed reply. May be empty.
Yaml routeFilters(const Plan& plan, const PlannedCall& call, Report& report);
Yaml cluster(const Plan& plan, const PlannedCall& call, Report& report);

bool servesReply(const Plan& plan, const PlannedCall& call);

} // namespace seawall::envoy
