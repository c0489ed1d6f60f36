#include "core/import/configs/kubernetes.h"

#include <QRegularExpression>

namespace seawall {
namespace {

RouteMatch gatewayRequest(const ConfigNode& match) {
    const ConfigNode& method = match["method"];
    if (!method.isMap)
        return {method.scalar, match["path/value"].scalar, match["path/type"].scalar == "RegularExpression"};
    const QString service = method["service"].exists() ? method["service"].scalar : "{service}";
    return {{}, '/' + service + '/' + method["method"].scalar, method["type"].scalar == "RegularExpression"};
}

/// A rule. Our own exports may spread one over NAME, NAME.keyed and NAME.once; the first has the most retries.
struct Row {
    const ConfigNode* route;
    const ConfigNode* rule;
    QString name;
    std::vector<RouteMatch> requests;
};

std::vector<Row> rowsOf(const KubernetesObjects& objects) {
    static const QRegularExpression part(R"(\.(keyed|once)$)");
    std::vector<Row> rows;
    for (const ConfigNode* route : objects.ofKind("gateway.networking.k8s.io", {"httproute", "grpcroute"})) {
        for (const ConfigNode& rule : (*route)["spec/rules"].children) {
            const QString name = rule["name"].scalar;
            if (rule["backendRefs"].children.empty() || name == "everything.else")
                continue;
            const QString stem = QString(name).remove(part);
            if (stem == name || rows.empty() || rows.back().name != stem)
                rows.push_back({route, &rule, stem, {}});
            std::ranges::transform(rule["matches"].children, std::back_inserter(rows.back().requests), gatewayRequest);
        }
    }
    return rows;
}

void readRetries(const ConfigNode& retry, ConfigCalls& calls) {
    calls.checkKeys(retry, "codes attempts backoff");
    if (!retry["attempts"].exists()) {
        calls.remark(Column::Retries, Tr::tr("It retries, but leaves the number of attempts to the implementation."));
        return;
    }
    calls.setNumber(CallKey::retryAttempts, retry["attempts"], {}, 1);
    calls.set(CallKey::retryBy, RetryOwner::Proxy);
    if (retry["attempts"].scalar == "0")
        return;
    const QStringList codes = mapped(calls.use(retry["codes"]).children, &ConfigNode::scalar);
    calls.set(CallKey::retryOn, retryWordsOf(QStringList{"reset"} + codes, calls));
    calls.setTime(CallKey::retryBase, retry["backoff"]);
    calls.remark(Column::Retries,
                 Tr::tr("The API gives only the least pause. Growth, jitter, and whether a timeout or a "
                        "reset is really retried, are the implementation's."));
}

} // namespace

void readGatewayRoutes(const KubernetesObjects& objects, DestinationRules& rules, ConfigCalls& calls) {
    const std::vector<Row> rows = rowsOf(objects);
    for (const auto& [route, written, name, requests] : rows) {
        const ConfigNode& rule = *written;
        const ConfigNode& backend = heaviestOf(rule["backendRefs"]);
        const QString space = backend["namespace"].orElse((*route)["metadata/namespace"]).scalar;
        const Destination destination{backend["name"].scalar, space, backend["port"].scalar, {}, namespaceOf(*route)};
        if (!rules.begin("Gateway API", name.isEmpty() ? routeId(serviceOf(destination.host), requests) : name,
                         destination))
            return;
        const bool isGrpc = (*route)["kind"].scalar.toLower() == "grpcroute";
        if (isGrpc)
            calls.callee().protocol = Protocol::Grpc;
        setRequests(calls, requests);
        remarkOnSplit(calls, rule["backendRefs"]);
        if (rule["matches"].first()["headers"].first()["name"].scalar.toLower() == "idempotency-key")
            calls.set(CallKey::idempotency, Idempotency::Key);
        calls.checkKeys(rule, isGrpc ? "name matches filters backendRefs sessionPersistence"
                                     : "name matches filters backendRefs sessionPersistence timeouts retry");
        const ConfigNode& policies = isGrpc ? ConfigNode::absent() : rule;
        calls.checkKeys(policies["timeouts"], "request backendRequest");
        if (policies["retry"].exists())
            readRetries(policies["retry"], calls);
        rules.apply(destination, policies["timeouts/request"], policies["timeouts/backendRequest"], false);
    }
    if (!rows.empty())
        calls.draft.remark(Tr::tr("Where a rule of the Gateway API has no timeouts or retries, the implementation may "
                                  "have its own. Those are not filled in."));
}

} // namespace seawall
