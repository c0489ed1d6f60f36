#include "core/base/names.h"
#include "core/import/configs/kubernetes.h"

namespace seawall {
namespace {

using namespace std::chrono_literals;

RouteMatch istioRequest(const ConfigNode& match) {
    const ConfigNode& expression = match["uri/regex"];
    return {match["method/exact"].scalar, expression.orElse(match["uri/prefix"]).orElse(match["uri/exact"]).scalar,
            expression.exists()};
}

/// Our own exports name a VirtualService "CALLER-to-CALLEE". It says nothing if the host has several ports.
QString ownCalleeOf(const ConfigNode& service) {
    const std::vector<ConfigNode>& routes = service["spec/http"].children;
    QSet<QString> ports;
    for (const ConfigNode& route : routes)
        if (route["name"].scalar != "everything_else")
            ports << route["match"].first()["port"].scalar;
    if (routes.empty() || routes.back()["name"].scalar != "everything_else" || ports.size() != 1)
        return {};
    const QString name = service["metadata/name"].scalar;
    return routes.back()["match"].exists() ? name.section("-to-", 1) : name;
}

void readRoute(const ConfigNode& service, const ConfigNode& route, const QString& ownCallee, DestinationRules& rules,
               ConfigCalls& calls) {
    const ConfigNode& target = heaviestOf(route["route"])["destination"];
    const ConfigNode& match = route["match"].first();
    const Destination destination{target["host"].scalar, namespaceOf(service),
                                  target["port/number"].orElse(match["port"]).scalar, target["subset"].scalar,
                                  namespaceOf(service)};
    const std::vector<RouteMatch> requests = mapped(route["match"].children, istioRequest);
    const bool needsKey = match["headers/idempotency-key"].exists();
    QString id = route["name"].scalar;
    if (needsKey && id.endsWith("-keyed"))
        id.chop(6);
    if (id.isEmpty())
        id = routeId(serviceOf(destination.host),
                     service["spec/http"].children.size() > 1 ? requests : std::vector<RouteMatch>());
    if (!rules.begin("Istio", id, destination, ownCallee))
        return;
    setRequests(calls, requests);
    remarkOnSplit(calls, route["route"]);
    if (needsKey)
        calls.set(CallKey::idempotency, Idempotency::Key);
    calls.checkKeys(route, "name match route redirect directResponse delegate rewrite timeout retries fault "
                           "mirror mirrors mirrorPercent mirrorPercentage corsPolicy headers");
    if (calls.use(route["fault"]).exists())
        calls.remark(std::nullopt, Tr::tr("The route injects faults, which are not imported."));
    setMeshRetries(calls, route["retries"]);
    rules.apply(destination, route["timeout"], route["retries/perTryTimeout"], true);
}

} // namespace

void setMeshRetries(ConfigCalls& calls, const ConfigNode& policy) {
    calls.checkKeys(policy, "attempts perTryTimeout retryOn retryRemoteLocalities retryIgnorePreviousHosts backoff");
    calls.set(CallKey::retryBy, RetryOwner::Proxy);
    if (policy.exists() && !policy["attempts"].exists())
        calls.assume({CallKey::retryAttempts, 1});
    else
        calls.setNumber(CallKey::retryAttempts, policy["attempts"], 2, 1);
    if (calls.call().retry->attempts.value_or(1) == 1)
        return;
    if (!policy.exists())
        calls.remark(
            Column::Retries,
            Tr::tr("No retries are written, so the mesh makes two of its own; before Istio 1.24, on 503 too."));
    if (policy["retryOn"].exists())
        calls.set(CallKey::retryOn,
                  retryWordsOf(QString(calls.use(policy["retryOn"]).scalar).remove(' ').split(',', Qt::SkipEmptyParts),
                               calls));
    else
        calls.assume({CallKey::retryOn, QStringList{"connect", "UNAVAILABLE", "CANCELLED"}});
    calls.setTime(CallKey::retryBase, policy["backoff"], 25ms);
    calls.assume({CallKey::retryCap, 10 * calls.call().retry->base.value_or(25ms)});
    calls.set(CallKey::retryJitter, Jitter::Full);
    calls.set(CallKey::retryHonorRetryAfter, false);
}

void readVirtualServices(const KubernetesObjects& objects, DestinationRules& rules, ConfigCalls& calls) {
    for (const ConfigNode* service : objects.ofKind("networking.istio.io", {"virtualservice"})) {
        const QString ownCallee = ownCalleeOf(*service);
        QString previous;
        for (const ConfigNode& route : (*service)["spec/http"].children) {
            // Our own exports put exceptions before a row, have two routes for a call with a key, and one for all else.
            const QString name = route["name"].scalar;
            const bool isKeyless = std::exchange(previous, name) == name + "-keyed";
            if (route["route"].exists() && name != "everything_else" && !isKeyless && !name.endsWith("_except") &&
                !name.endsWith("_except-keyed"))
                readRoute(*service, route, ownCallee, rules, calls);
        }
    }
}

} // namespace seawall
