#include "core/formats/export/routing.h"

#include <QRegularExpression>

#include <set>

namespace seawall {
namespace {

const QRegularExpression& placeholder() {
    static const QRegularExpression braces(R"(\{[^/}]*\})");
    return braces;
}

/// Longer paths first, a written segment before a placeholder, and a named method before any method.
auto specificity(const PlannedCall& call) {
    const QString shape = QString(call.path).replace(placeholder(), "\x01");
    return std::tuple(-shape.count('/'), shape.count('\x01'), -shape.size(), shape, !call.method, call.method);
}

std::vector<HostGroup::Route> routesFor(const std::map<int, std::vector<const PlannedCall*>>& served,
                                        const std::set<int>& callees) {
    std::map<decltype(specificity(PlannedCall())), HostGroup::Route> sorted;
    for (const int callee : callees) {
        for (const PlannedCall* call : served.at(callee)) {
            const auto [route, isNew] = sorted.try_emplace(specificity(*call), HostGroup::Route{call});
            route->second.isAmbiguous = !isNew;
        }
    }
    std::vector<HostGroup::Route> routes;
    routes.reserve(sorted.size());
    for (const auto& [order, route] : sorted)
        routes.push_back(route);
    return routes;
}

} // namespace

std::vector<const PlannedCall*> routableCalls(const Plan& plan, Matching matching, Report& report) {
    std::map<std::pair<decltype(specificity(plan.calls.front())), QString>, const PlannedCall*> first;
    for (const PlannedCall& call : plan.calls) {
        const PlannedCallee& callee = plan.calleeOf(call);
        if (callee.protocol == Protocol::Tcp) {
            report.leaveOut(call.index, Tr::tr("A plain TCP call has no Host or path to route by, so it is left out."));
            continue;
        }
        const QString place = matching == Matching::ByAddress ? callee.hostAndPort() : callee.hostName;
        if (const auto [earlier, isNew] = first.try_emplace({specificity(call), place}, &call); !isNew)
            report.leaveOut(call.index,
                            Tr::tr("It has the same service, method and path as “%1”, whose settings apply to both.")
                                .with(earlier->second->title));
    }
    std::vector<const PlannedCall*> served;
    served.reserve(first.size());
    for (const auto& [order, call] : first)
        served.push_back(call);
    return served;
}

std::vector<HostGroup> groupByHost(const Plan& plan, Report& report) {
    std::map<int, std::vector<const PlannedCall*>> served;
    for (const PlannedCall* call : routableCalls(plan, Matching::ByHost, report))
        served[call->callee].push_back(call);

    std::vector<HostGroup> groups;
    std::map<int, std::size_t> groupOf;
    std::map<QString, int> byName;
    std::map<QString, std::set<int>> byAddress;
    for (const auto& [index, calls] : served) {
        const PlannedCallee& callee = plan.callees[index];
        groupOf[index] = groups.size();
        byName[callee.hostName] = index;
        groups.push_back({callee.hostName, {callee.hostName}, routesFor(served, {index})});
        if (!callee.isPlaceholder)
            byAddress[callee.address.bracketedHost()].insert(index);
    }
    for (const auto& [host, sharers] : byAddress) {
        if (const auto named = byName.find(host); named != byName.end()) {
            if (sharers != std::set{named->second})
                report.remark(
                    Tr::tr("The Host “%1” leads to “%2” alone; reach the others at that address by their ids.")
                        .with(host, plan.callees[named->second].title));
        } else if (sharers.size() == 1) {
            groups[groupOf[*sharers.begin()]].hosts << host;
        } else {
            const HostGroup& shared = groups.emplace_back(HostGroup{host, {host}, routesFor(served, sharers)});
            if (std::ranges::any_of(shared.routes, &HostGroup::Route::isAmbiguous))
                report.remark(
                    Tr::tr("Several services share the host “%1” and a path; such requests are refused unless "
                           "their Host is the service's id.")
                        .with(host));
        }
    }
    return groups;
}

std::vector<OrderedRoute> orderedRoutes(const Plan& plan, Report& report) {
    std::map<std::tuple<decltype(specificity(plan.calls.front())), int, bool>, OrderedRoute> merged;
    for (const HostGroup& group : groupByHost(plan, report))
        for (const auto& [call, isAmbiguous] : group.routes)
            merged.try_emplace({specificity(*call), call->index, isAmbiguous}, OrderedRoute{call, {}, isAmbiguous})
                .first->second.hosts += group.hosts;
    std::vector<OrderedRoute> routes;
    routes.reserve(merged.size());
    for (const auto& [order, route] : merged)
        routes.push_back(route);
    return routes;
}

std::vector<const PlannedCall*> servedBy(const std::vector<OrderedRoute>& routes) {
    std::vector<const PlannedCall*> calls;
    for (const OrderedRoute& route : routes)
        if (!route.isAmbiguous)
            calls.push_back(route.call);
    std::ranges::sort(calls, {}, &PlannedCall::index);
    return calls;
}

Message howToSend(const Plan& plan) {
    return Tr::tr("Send requests to %1 with the callee's id or host in the Host header.").with(plan.listenText());
}

void remarkOnNames(const Plan& plan, Report& report) {
    if (std::ranges::any_of(plan.callees, [](const PlannedCallee& callee) { return !callee.address.isIp; }))
        report.remark(Tr::tr("Host names are looked up once, at the start: reload when an address changes."));
    for (const PlannedCallee& callee : plan.callees)
        if (callee.tls && callee.address.isIp)
            report.remark(Tr::tr("The certificate of “%1” is checked by name, and its address has none: give it one.")
                              .with(callee.title));
}

QStringList literalsOf(const QString& path) {
    return path.split(placeholder());
}

QString literalExpression(QString text) {
    static const QRegularExpression special(R"(([.$()*+{}\[\]^|]))");
    return text.replace(special, R"(\\1)");
}

QString prefixExpression(const QString& path) {
    QStringList literals = literalsOf(path);
    std::ranges::transform(literals, literals.begin(), literalExpression);
    return literals.join("[^/]+");
}

std::optional<QString> pathExpression(const QString& path) {
    return path.contains(placeholder()) ? std::optional(prefixExpression(path) + ".*") : std::nullopt;
}

} // namespace seawall
