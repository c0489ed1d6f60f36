#pragma once

#include "core/formats/export/plan.h"

namespace seawall {

/// The Host headers that lead to the same rows, and those rows with the most specific first.
struct HostGroup {
    struct Route {
        const PlannedCall* call;
        bool isAmbiguous = false; ///< another service on this host has the same method and path, so neither is served
    };
    QString name;
    QStringList hosts;
    std::vector<Route> routes;
};

/// How a standalone proxy picks a row: by the callee's id or its address's host, then by path prefix and method.
/// A row that can never be picked is reported and left out.
std::vector<HostGroup> groupByHost(const Plan& plan, Report& report);

struct OrderedRoute {
    const PlannedCall* call;
    QStringList hosts;
    bool isAmbiguous = false;
};

/// The same as one list, for a proxy that takes the first match. Each call that is served stands in it once.
std::vector<OrderedRoute> orderedRoutes(const Plan& plan, Report& report);
/// The calls of those routes, in the order of the table.
std::vector<const PlannedCall*> servedBy(const std::vector<OrderedRoute>& routes);
/// The calls that can be told apart and routed, the most specific first. The others are reported and left out.
std::vector<const PlannedCall*> routableCalls(const Plan& plan, Matching matching, Report& report);

Message howToSend(const Plan& plan);
/// For a proxy that looks a name up once, and checks certificates by name alone.
void remarkOnNames(const Plan& plan, Report& report);

/// The parts of a path around its {placeholders}.
QStringList literalsOf(const QString& path);
/// A regular expression that matches just this text.
QString literalExpression(QString text);
/// One that matches the start of a request's path.
QString prefixExpression(const QString& path);
/// For a path with {placeholders}, a regular expression that matches its whole prefix; otherwise nothing.
std::optional<QString> pathExpression(const QString& path);

} // namespace seawall
