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

std::vector<HostGroup::Route> routesFor(const std::vector<const PlannedCall*>& served, const std::set<int>& callees) {
    std::map<decltype(specificity(*served.front())), HostGroup::Route> sorted;
    for (const PlannedCall* call : served) {
        if (!callees.contains(call->callee))
            continue;
        const auto [route, isNew] = sorted.try_emplace(specificity(*call), HostGroup::Route{call});
        route->second.isAmbiguous = !isNew;
    }
    std::vector<HostGroup::Route> routes;
    routes.reserve(sorted.size());
    for (const auto& [order, route] : sorted)
        routes.push_back(route);
    return routes;
}

std::vector<const PlannedCall*> servedCalls(const Plan& plan, Report& report) {
    std::vector<const PlannedCall*> served;
    std::map<std::pair<int, decltype(specificity(plan.calls.front()))>, const PlannedCall*> first;
    for (const PlannedCall& call : plan.calls) {
        const PlannedCall* earlier = first.try_emplace({call.callee, specificity(call)}, &call).first->second;
        if (plan.callees[call.callee].protocol == Protocol::Tcp)
            reportRemaining(plan, call, Fidelity::Unsupported,
                            Tr::tr("A plain TCP call has no Host or path to route by, so it is left out."), report);
        else if (earlier != &call)
            reportRemaining(plan, call, Fidelity::Unsupported,
                            Tr::tr("It has the same service, method and path as “%1”, whose settings apply to both.")
                                .with(earlier->title),
                            report);
        else
            served.push_back(&call);
    }
    return served;
}

} // namespace

std::vector<HostGroup> groupByHost(const Plan& plan, Report& report) {
    const std::vector<const PlannedCall*> served = servedCalls(plan, report);
    std::set<int> callees;
    for (const PlannedCall* call : served)
        callees.insert(call->callee);

    std::vector<HostGroup> groups;
    std::map<int, std::size_t> groupOf;
    std::map<QString, int> byName;
    std::map<QString, std::set<int>> byAddress;
    for (const int index : callees) {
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
                report.remark(Tr::tr("Several services share the host “%1” and a path; such requests get 421 unless "
                                     "their Host is the service's id.")
                                  .with(host));
        }
    }
    return groups;
}

std::optional<QString> pathExpression(const QString& path) {
    if (!path.contains(placeholder()))
        return std::nullopt;
    static const QRegularExpression special(R"(([.$()*+{}]))");
    QStringList literals = path.split(placeholder());
    for (QString& literal : literals)
        literal.replace(special, R"(\\1)");
    return literals.join("[^/]+") + ".*";
}

} // namespace seawall
