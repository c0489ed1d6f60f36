#include "core/formats/export/envoy/envoy.h"

#include "core/formats/export/envoy/parts.h"
#include "core/formats/export/routing.h"

#include <QLocale>

namespace seawall::envoy {
namespace {

Yaml matchOf(const PlannedCall& call) {
    const auto expression = pathExpression(call.path);
    Yaml match = expression ? Yaml::map({{"safe_regex/regex", *expression}}) : Yaml::map({{"prefix", call.path}});
    if (call.method)
        match.set("headers", Yaml::list({Yaml::map({{"name", ":method"}, {"string_match/exact", *call.method}})}));
    return match;
}

Yaml routeOf(const Plan& plan, const HostGroup::Route& route, Report& report) {
    const PlannedCall& call = *route.call;
    if (route.isAmbiguous)
        return Yaml::map({{"match", matchOf(call)}, {"direct_response/status", 421}});
    Yaml yaml = Yaml::map({{"name", call.name}, {"match", matchOf(call)}, {"route", routeAction(plan, call, report)}});
    if (const Yaml filters = routeFilters(plan, call, report); !filters.isEmpty())
        yaml.set("typed_per_filter_config", filters);
    return yaml.comment(call.title);
}

Yaml httpFilters(const Plan& plan) {
    const auto filter = [](const char* name, const Yaml& config) {
        return Yaml::map({{"name", name}, {"typed_config", config}});
    };
    Yaml filters = Yaml::list();
    // The reply comes first, so that it also stands in for the quota's refusals.
    if (std::ranges::any_of(plan.calls, [&](const PlannedCall& call) { return servesReply(plan, call); }))
        filters.append(filter(replyFilter, typed(replyType)));
    if (std::ranges::any_of(plan.calls, [](const PlannedCall& call) { return call.policy.rateLimit.has_value(); }))
        filters.append(filter(rateLimitFilter, typed(rateLimitType, {{"stat_prefix", "quota"}})));
    return filters.append(filter("envoy.filters.http.router", typed("filters.http.router.v3.Router")));
}

Yaml listenerOf(const Plan& plan, const Yaml& virtualHosts) {
    const Yaml manager = typed("filters.network.http_connection_manager.v3.HttpConnectionManager",
                               {{"stat_prefix", "seawall"},
                                {"strip_any_host_port", true},
                                {"stream_idle_timeout", seconds(Span(0))},
                                {"route_config/name", "seawall"},
                                {"route_config/virtual_hosts", virtualHosts},
                                {"http_filters", httpFilters(plan)}});
    const Yaml filter =
        Yaml::map({{"name", "envoy.filters.network.http_connection_manager"}, {"typed_config", manager}});
    return Yaml::map({{"name", "seawall"},
                      {"address/socket_address/address", plan.listen.host},
                      {"address/socket_address/port_value", *plan.listen.port},
                      {"filter_chains", Yaml::list({Yaml::map({{"filters", Yaml::list({filter})}})})}});
}

} // namespace

Duration wholeMs(Span time) {
    return std::chrono::ceil<std::chrono::milliseconds>(std::min<Span>(time, longestDuration));
}

Yaml seconds(Span time) {
    return QString::number(inSeconds(wholeMs(time)), 'f', QLocale::FloatingPointShortest) + 's';
}

Yaml typed(const QString& extension, const std::vector<Yaml::Entry>& entries) {
    Yaml yaml = Yaml::map({{"@type", "type.googleapis.com/envoy.extensions." + extension}});
    for (const auto& [path, value] : entries)
        yaml.set(path, value);
    return yaml;
}

QString writeBootstrap(const Plan& plan, Report& report, const Language& say) {
    Yaml virtualHosts = Yaml::list();
    std::map<int, const PlannedCall*> served;
    for (const HostGroup& group : groupByHost(plan, report)) {
        Yaml routes = Yaml::list();
        for (const HostGroup::Route& route : group.routes) {
            routes.append(routeOf(plan, route, report));
            served[route.call->index] = route.call;
        }
        virtualHosts.append(
            Yaml::map({{"name", group.name}, {"domains", Yaml::texts(group.hosts)}, {"routes", routes}}));
    }
    Yaml clusters = Yaml::list();
    for (const auto& [index, call] : served)
        clusters.append(cluster(plan, *call, report).comment(call->title));

    Yaml root = Yaml::map({{"static_resources/listeners", Yaml::list({listenerOf(plan, virtualHosts)})},
                           {"static_resources/clusters", clusters}});
    std::vector<Message> header = headerOf(plan, report, Message::of("Envoy 1.39"));
    header.insert(header.begin() + 1,
                  Tr::tr("Send requests to %1 with the callee's id or host in the Host header.")
                      .with(plan.listen.bracketedHost() + ':' + QString::number(*plan.listen.port)));
    for (const Message& line : header)
        root.comment(say(line));
    return root.text();
}

} // namespace seawall::envoy
