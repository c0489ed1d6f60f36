#include "core/formats/export/envoy/parts.h"
#include "core/formats/export/routing.h"
#include "core/formats/export/writers.h"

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
    if (std::ranges::any_of(plan.calls, [&](const PlannedCall& call) { return fixedReplyOf(plan, call).has_value(); }))
        filters.append(filter(replyFilter, typed(replyType)));
    if (std::ranges::any_of(plan.calls, [](const PlannedCall& call) { return call.policy.rateLimit.has_value(); }))
        filters.append(filter(rateLimitFilter, typed(rateLimitType, {{"stat_prefix", "quota"}})));
    return filters.append(filter("envoy.filters.http.router", typed("filters.http.router.v3.Router")));
}

Yaml listenerOf(const Plan& plan, const Yaml& virtualHosts) {
    const Yaml manager = typed("filters.network.http_connection_manager.v3.HttpConnectionManager",
                               {{"stat_prefix", "seawall"},
                                {"strip_any_host_port", true},
                                {"stream_idle_timeout", "0s"},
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

struct Resources {
    Yaml virtualHosts = Yaml::list();
    Yaml clusters = Yaml::list();
};

Resources resourcesOf(const Plan& plan, Report& report) {
    Resources resources;
    std::map<int, const PlannedCall*> served;
    for (const HostGroup& group : groupByHost(plan, report)) {
        Yaml routes = Yaml::list();
        for (const HostGroup::Route& route : group.routes) {
            routes.append(routeOf(plan, route, report));
            served[route.call->index] = route.call;
        }
        resources.virtualHosts.append(
            Yaml::map({{"name", group.name}, {"domains", Yaml::texts(group.hosts)}, {"routes", routes}}));
    }
    for (const auto& [index, call] : served) {
        resources.clusters.append(cluster(plan, *call, report).comment(call->title));
        finishReport(plan, *call, asEnvoyRunsIt(*call), report);
    }
    return resources;
}

constexpr auto version = "Envoy 1.39";

} // namespace

Yaml typed(const QString& extension, const std::vector<Yaml::Entry>& entries) {
    Yaml yaml = Yaml::map({{"@type", "type.googleapis.com/envoy.extensions." + extension}});
    for (const auto& [path, value] : entries)
        yaml.set(path, value);
    return yaml;
}

QByteArray writeBootstrap(const Plan& plan, Report& report, const Language& say) {
    const Resources resources = resourcesOf(plan, report);
    const Yaml root = Yaml::map({{"static_resources/listeners", Yaml::list({listenerOf(plan, resources.virtualHosts)})},
                                 {"static_resources/clusters", resources.clusters}});
    return (headerText(plan, report, version, {howToSend(plan)}, say) + root.text() + factsForImport(plan)).toUtf8();
}

QByteArray writeFragment(const Plan& plan, Report& report, const Language& say) {
    const Resources resources = resourcesOf(plan, report);
    const Yaml root = Yaml::map({{"virtual_hosts", resources.virtualHosts},
                                 {"http_filters", httpFilters(plan)},
                                 {"clusters", resources.clusters}});
    const Message use = Tr::tr("Merge virtual_hosts into your route_config, http_filters into your connection manager, "
                               "and clusters into static_resources. The manager needs strip_any_host_port: true, and a "
                               "stream_idle_timeout above every timeout here.");
    return (headerText(plan, report, version, {use}, say) + root.text() + factsForImport(plan)).toUtf8();
}

} // namespace seawall::envoy
