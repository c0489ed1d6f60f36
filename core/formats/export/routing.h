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

/// For a path with {placeholders}, a regular expression that matches its whole prefix; otherwise nothing.
std::optional<QString> pathExpression(const QString& path);

} // namespace seawall
