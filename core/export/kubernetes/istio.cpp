#include "core/export/envoy/parts.h"
#include "core/export/kubernetes/istio_mesh.h"
#include "core/export/routing.h"
#include "core/export/writers.h"

namespace seawall {
namespace {

using namespace std::chrono_literals;
using namespace istio;

constexpr auto istioApi = "networking.istio.io/v1";

/// Istio takes only the statuses that Go's net/http has a text for.
bool isNamedStatus(int status) {
    return status <= 418 || (status >= 421 && status <= 429 && status != 427) || status == 431 || status == 451 ||
           (status >= 500 && status <= 511 && status != 509);
}

/// Istio gives Envoy a base, and Envoy stops at ten times that.
CallPolicy asIstioRunsIt(const PlannedCall& call) {
    CallPolicy policy = envoy::asEnvoyRunsIt(call);
    policy.retry.backoff.cap = 10 * policy.retry.backoff.base;
    std::erase_if(policy.retry.on.statuses, std::not_fn(isNamedStatus));
    return policy;
}

Yaml retriesOf(const PlannedCall& call, Protocol protocol, const CallPolicy& exported, Report& report) {
    const RetryOn& on = call.policy.retry.on;
    envoy::Conditions conditions = envoy::conditionsOf(on, protocol);
    if (on.any5xx) {
        conditions.words << "5xx";
        report.addOwnWay(call.index, retryEveryLostAttempt);
    }
    if (on.any5xx && !(on.connect && on.reset && on.coversTimeout()))
        conditions.differences.push_back(Tr::tr("With 5xx, timeouts and lost connections are retried too."));
    QStringList lost = conditions.otherGrpcStatuses;
    for (const int status : on.statuses)
        if (isNamedStatus(status))
            conditions.words << QString::number(status);
        else if (!on.any5xx || status < 500)
            lost << QString::number(status);
    if (call.mayHaveBody() && on.repeatsSentRequests())
        conditions.differences.push_back(Tr::tr("A request over 1 MB is not repeated."));
    if (!lost.isEmpty())
        conditions.differences.push_back(Tr::tr("These are not retried: %1.").with(lost.join(", ")));
    report.addDifferences(call.index, Policy::RetryOn, conditions.differences);
    envoy::reportPauses(call, exported.retry.backoff, report);

    Yaml retries = Yaml::map({{"attempts", exported.retry.attempts - 1}});
    if (envoy::timesEachTry(exported))
        retries.set("perTryTimeout", millisecondsText(*exported.timeout));
    return retries.set("retryOn", conditions.words.join(','))
        .set("backoff", millisecondsText(exported.retry.backoff.base));
}

Yaml outlierDetectionOf(const PlannedCall& call, int pods, Report& report) {
    const BreakerSettings& breaker = *call.policy.breaker;
    constexpr Duration interval = 1s;
    BreakerSettings written = proxyBreaker(BreakerKind::Envoy, failuresToOpen(breaker), breaker.openFor);
    written.hosts = pods;
    written.longestOpen = std::max<Duration>(300s, written.openFor); // Envoy's default
    reportBreaker(
        call, written,
        {Tr::tr("Istio has no failure rate: each pod of the callee is ejected after %1 failures in a row, and for "
                "longer each time.")
             .with(failuresToOpen(breaker)),
         envoy::ejectionDifference(breaker, interval)},
        report);
    return Yaml::map({{"consecutive5xxErrors", failuresToOpen(breaker)},
                      {"interval", secondsText(interval)},
                      {"baseEjectionTime", millisecondsText(std::max<Duration>(1ms, breaker.openFor))},
                      {"maxEjectionPercent", 100},
                      {"minHealthPercent", 0}});
}

Yaml retryBudgetOf(const PlannedCall& call, Report& report) {
    if (const RetryBudgetSettings& wanted = *call.policy.retry.budget; wanted.floorPerSecond <= 0)
        report.addDifferences(
            call.index, Policy::RetryBudget,
            {Tr::tr("Istio reads a floor of 0 as 3, so 1 is written: one retry is always allowed, and "
                    "more up to %1 of the requests in flight.")
                 .with(Percent{std::min(100.0, wanted.percent)})});
    const envoy::RetryBudget budget = envoy::retryBudgetOf(call, report);
    const double least = std::max(1.0, budget.leastAtOnce);
    report.addOwnWay(call.index, [least](CallPolicy& policy) { policy.retry.budget->leastAtOnce = least; });
    return Yaml::map({{"percent", budget.percent}, {"minRetryConcurrency", least}});
}

/// With `sni` alone, Istio takes any certificate that the authorities have signed, whoever it names.
Yaml tlsOf(const PlannedCallee& callee) {
    Yaml tls = Yaml::map({{"mode", "SIMPLE"}, {"subjectAltNames", Yaml::texts({callee.address.host})}});
    if (callee.caFile)
        tls.set("caCertificates", *callee.caFile);
    return callee.address.isIp ? tls : tls.set("sni", callee.address.host);
}

/// The objects for one host, which several callees may share.
class HostWriter {
public:
    HostWriter(const Plan& plan, const Mesh& mesh, MeshHost host, Report& report)
        : plan_(plan), mesh_(mesh), host_(std::move(host)), report_(report) {}

    void add(const Route& route) {
        const PlannedCall& call = route.call;
        callees_.try_emplace(portOf(call), &plan_.calleeOf(call));
        const CallPolicy exported = asIstioRunsIt(call);
        std::vector<Message> differences = kubernetes::endlessUploadOf(call, report_);
        if (!call.retries() && envoy::timesEachTry(exported)) {
            differences.insert(differences.begin(),
                               Tr::tr("One attempt of “%1” has one limit, %2, for connecting and answering together.")
                                   .with(call.title, worstCaseOf(exported).trying));
            report_.addDifferences(call.index, Policy::Timeout, differences);
            report_.addOwnWay(call.index, [limit = wholeMs(worstCaseOf(exported).trying)](CallPolicy& policy) {
                policy.timeout = limit;
                policy.connectTimeout.reset();
            });
        }
        envoy::reportTimeouts(call, exported, report_, differences);
        for (const Route::Exception& exception : route.exceptions)
            addRoutes(route.callFor(exception), call.name + "_except");
        addRoutes(call, call.name);
        addSubset(call);
        finishReport(plan_, call, exported, report_);
    }

    void write(std::vector<Yaml>& documents) {
        const PlannedCallee& first = *callees_.begin()->second;
        const QString& name = mesh_.objectNames.at(host_.name);
        const auto home = kubernetes::namespaceOf(plan_.caller);
        const auto add = [&](const char* kind, const QString& called, const std::optional<QString>& space,
                             const Yaml& spec) {
            documents.push_back(kubernetes::object(istioApi, kind, called, space, spec)
                                    .comment(first.title + (first.isPlaceholder ? " PLACEHOLDER" : "")));
        };
        addOtherRequests(name);
        const Yaml here = Yaml::texts({"."});
        Yaml rule = Yaml::map({{"host", host_.name}, {"subsets", subsets_}});
        // The rule comes first, since a route to a subset that is not there yet answers 503.
        if (host_.service) {
            // Istio merges subsets into the callee's own rule from its namespace alone; from ours, they would hide it.
            add("DestinationRule", name, host_.service->space ? host_.service->space : home, rule);
            report_.remark(
                Tr::tr("The DestinationRule for a service in the mesh goes into that service's namespace, "
                       "where Istio adds its subsets to the service's own rule: give the two the same "
                       "exportTo. A rule for that host in the caller's namespace, such as an older export's, "
                       "hides it, and the calls get 503."));
        } else {
            add("ServiceEntry", host_.name, home, serviceEntry().set("exportTo", here));
            if (const Yaml secured = securedPorts(); !secured.isEmpty())
                rule.set("trafficPolicy/portLevelSettings", secured);
            add("DestinationRule", name, home, rule.set("exportTo", here));
        }
        add("VirtualService", name, home,
            Yaml::map({{"hosts", Yaml::texts({host_.name})}, {"http", routes_}, {"exportTo", here}}));
    }

private:
    int portOf(const PlannedCall& call) const { return meshHostOf(plan_, plan_.calleeOf(call)).port; }

    /// A sidecar passes over a VirtualService in which no route has its labels, so every route names the caller.
    Yaml fromCaller(Yaml match) const {
        return plan_.caller ? match.set("sourceLabels", kubernetes::labelsOf(*plan_.caller, report_)) : match;
    }

    static Yaml routeOf(const QString& name, const Yaml& match, const Yaml& destination) {
        Yaml route = Yaml::map({{"name", name}});
        if (!match.isEmpty())
            route.set("match", Yaml::list({match}));
        return route.set("route", Yaml::list({Yaml::map({{"destination", destination}})})).set("retries/attempts", 0);
    }

    Yaml destinationOf(const QString& subset, int port) const {
        return Yaml::map({{"host", host_.name}, {"subset", subset}, {"port/number", port}});
    }

    void addRoutes(PlannedCall call, const QString& name) {
        Yaml match = Yaml::map({{"uri/regex", call.requests.expression()}, {"port", portOf(call)}});
        if (call.requests.method)
            match.set("method/exact", *call.requests.method);
        if (call.retriesNeedKey()) {
            addRoute(call, name + "-keyed", Yaml(match).set("headers/idempotency-key/regex", ".+"));
            call.policy.retry.attempts = 1;
        }
        addRoute(call, name, match);
    }

    void addRoute(const PlannedCall& call, const QString& name, const Yaml& match) {
        const CallPolicy exported = asIstioRunsIt(call);
        Yaml route = routeOf(name, fromCaller(match), destinationOf(mesh_.subsetNames.at(call.index), portOf(call)));
        if (const Span overall = worstCaseOf(exported).trying; isBounded(overall))
            route.set("timeout", millisecondsText(overall));
        if (call.retries())
            route.set("retries", retriesOf(call, plan_.calleeOf(call).protocol, exported, report_));
        routes_.append(route.comment(call.title));
    }

    void addOtherRequests(const QString& name) {
        for (const auto& [port, callee] : callees_) {
            if (!callee->tls)
                continue;
            report_.remark(Tr::tr("Call “%1” without TLS, on port %2: the sidecar adds it.")
                               .with(callee->title, QString::number(port)));
            if (callee->caFile)
                report_.remark(Tr::tr("Mount %1 in the sidecar's container, with the annotations "
                                      "sidecar.istio.io/userVolume and userVolumeMount.")
                                   .with(*callee->caFile));
            if (!host_.service)
                continue;
            // The rule's own settings would reach every client of the service, so TLS stays in subsets.
            const QString subset = name + "-tls" + QString::number(port);
            subsets_.append(Yaml::map({{"name", subset}, {"trafficPolicy/tls", tlsOf(*callee)}}));
            routes_.append(
                routeOf("everything_else", fromCaller(Yaml::map({{"port", port}})), destinationOf(subset, port)));
            report_.remark(Tr::tr("The Service of “%1” must declare that port as HTTP, or no route applies to it.")
                               .with(callee->title));
        }
        routes_.append(routeOf("everything_else", fromCaller({}), Yaml::map({{"host", host_.name}})));
    }

    /// A subset with no labels is the whole service, with limits of its own that only the caller's sidecar applies.
    void addSubset(const PlannedCall& call) {
        const CallPolicy& policy = call.policy;
        Yaml traffic;
        if (const auto connect = policy.connectTimeout ? policy.connectTimeout : policy.answerLimit())
            traffic.set("connectionPool/tcp/connectTimeout", millisecondsText(*connect));
        else
            report_.remark(
                Tr::tr(
                    "“%1” has no timeout, and gets none for its answer; Envoy needs one for connecting, so that is %2.")
                    .with(call.title, 10s));
        // A request that waits for a new connection counts as pending, and not yet against the other limit.
        if (policy.bulkhead)
            traffic.set("connectionPool/http/http2MaxRequests", policy.bulkhead->maxConcurrent)
                .set("connectionPool/http/http1MaxPendingRequests", policy.bulkhead->maxConcurrent);
        if (const auto idle = idleLimitOf(plan_, call, report_))
            traffic.set("connectionPool/http/idleTimeout", millisecondsText(*idle));
        const int pods = host_.service ? plan_.review->instancesOf(plan_.review->calls[call.index].callee) : 1;
        if (policy.breaker)
            traffic.set("outlierDetection", outlierDetectionOf(call, pods, report_));
        if (call.retries() && policy.retry.budget)
            traffic.set("retryBudget", retryBudgetOf(call, report_));
        if (plan_.calleeOf(call).tls)
            traffic.set("tls", tlsOf(plan_.calleeOf(call)));
        reportBulkhead(call, report_);
        Yaml subset = Yaml::map({{"name", mesh_.subsetNames.at(call.index)}});
        subsets_.append((traffic.isEmpty() ? subset : subset.set("trafficPolicy", traffic)).comment(call.title));
    }

    /// Of several rules for a host, Istio keeps these settings from the oldest alone, so each has those of all.
    Yaml securedPorts() const {
        Yaml ports = Yaml::list();
        for (const auto& [port, callee] : mesh_.callees.at(host_.name))
            if (callee->tls)
                ports.append(Yaml::map({{"port/number", port}, {"tls", tlsOf(*callee)}}));
        return ports;
    }

    /// The same in the export of every caller.
    Yaml serviceEntry() const {
        Yaml ports = Yaml::list();
        for (const auto& [port, callee] : mesh_.callees.at(host_.name)) {
            const QString protocol = ServiceKey::protocol.field().choice(callee->protocol).key.toUpper();
            Yaml entry = Yaml::map(
                {{"number", port}, {"name", protocol.toLower() + '-' + QString::number(port)}, {"protocol", protocol}});
            ports.append(port == *callee->address.port ? entry : entry.set("targetPort", *callee->address.port));
        }
        const Address& address = callees_.begin()->second->address;
        Yaml spec = Yaml::map({{"hosts", Yaml::texts({host_.name})},
                               {"location", "MESH_EXTERNAL"},
                               {"ports", ports},
                               {"resolution", address.isIp ? "STATIC" : "DNS"}});
        if (address.isIp)
            spec.set("addresses", Yaml::texts({address.host}))
                .set("endpoints", Yaml::list({Yaml::map({{"address", address.host}})}));
        return spec;
    }

    const Plan& plan_;
    const Mesh& mesh_;
    MeshHost host_;
    Report& report_;
    std::map<int, const PlannedCallee*> callees_; ///< by port
    Yaml routes_ = Yaml::list();
    Yaml subsets_ = Yaml::list();
};

/// The plan without the hosts that Istio refuses, and without the retries that it cannot make or cannot keep apart.
Plan feasible(Plan plan, const Mesh& mesh, Report& report) {
    std::erase_if(plan.calls, [&](const PlannedCall& call) {
        const QString host = meshHostOf(plan, plan.calleeOf(call)).name;
        if (!isValidHost(host))
            kubernetes::leaveUnguarded(call, Tr::tr("It is left out: Istio refuses the host name “%1”.").with(host),
                                       report);
        return !isValidHost(host);
    });
    for (PlannedCall& call : plan.calls) {
        const PlannedCallee& callee = plan.calleeOf(call);
        const Service* lookalike = mesh.lookalikeAt(meshHostOf(plan, callee).name);
        if (lookalike)
            report.remark(Tr::tr("The labels of “%1” also select the pods of “%2”, so one may get the routes of the "
                                 "other. Give them different labels.")
                              .with(plan.callerTitle, titleOf(*lookalike)));
        if (lookalike && call.policy.repeatsRequests())
            dropRetries(
                call, Tr::tr("Retries are off: they would also cover the requests of “%1”.").with(titleOf(*lookalike)),
                report);
        if (call.retries() && !asIstioRunsIt(call).retry.on.repeatsHttpRequests() &&
            envoy::conditionsOf(call.policy.retry.on, callee.protocol).words.isEmpty())
            dropUnusableRetries(call, report);
    }
    return plan;
}

/// A row that Istio cannot match would leave its requests to the rows around it, so those lose their retries.
void dropLongPaths(std::vector<Route>& routes, Report& report) {
    const auto isLong = [](const RequestPattern& requests) {
        return requests.expression().size() > kubernetes::longestPath;
    };
    const auto isRefused = [&](const Route& route) {
        return isLong(route.call.requests) ||
               std::ranges::any_of(route.exceptions, isLong, &Route::Exception::requests);
    };
    for (const Route& refused : routes) {
        if (!isRefused(refused))
            continue;
        kubernetes::leaveUnguarded(refused.call, Tr::tr("It is left out: its path is too long to match."), report);
        for (Route& route : routes)
            if (route.call.policy.repeatsRequests() && route.call.requests.sharedWith(refused.call.requests))
                dropRetries(
                    route.call,
                    Tr::tr("Retries are off: they would also cover the requests of “%1”.").with(refused.call.title),
                    report);
    }
    std::erase_if(routes, isRefused);
}

} // namespace

QByteArray writeIstio(const Plan& plan, Report& report, const Language& say) {
    const Mesh mesh(plan);
    const auto placeOf = [&](const PlannedCallee& callee) {
        const MeshHost host = meshHostOf(plan, callee);
        return host.name + ':' + QString::number(host.port);
    };
    std::map<QString, HostWriter> hosts;
    for (HostGroup& group : routesByPlace(feasible(plan, mesh, report), placeOf, report)) {
        dropLongPaths(group.routes, report);
        for (const Route& route : group.routes) {
            const MeshHost host = meshHostOf(plan, plan.calleeOf(route.call));
            hosts.try_emplace(host.name, plan, mesh, host, report).first->second.add(route);
        }
    }
    std::vector<Yaml> documents;
    for (auto& [name, host] : hosts)
        host.write(documents);
    const std::vector use{
        Tr::tr("An object without a namespace belongs in the caller's. A sidecar reads one VirtualService for a host: "
               "for the caller's pods this one takes the place of the callee's own, traffic splits included, and their "
               "other requests to the host lose Istio's default retries."),
        Tr::tr("Istio reads the DestinationRules for a host from one namespace, and only those that name it most "
               "exactly. So those below hide a mesh-wide or wildcard rule: copy from it what you need.")};
    return (headerText(plan, report, "Istio 1.30", use, say) + yamlStream(documents) + factsForImport(plan)).toUtf8();
}

} // namespace seawall
