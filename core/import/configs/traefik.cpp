#include "core/base/limits.h"
#include "core/import/configs/kubernetes.h"
#include "core/import/configs/traefik_route.h"

#include <QRegularExpression>

namespace seawall {
namespace {

using namespace std::chrono_literals;
using namespace traefik;

constexpr auto mark =
    R"(^\h*["']?(routers|serversTransports?|entry[pP]oints)["']?\h*:\h*(\{|#.*|\r?$)|^http\h*:\s*(#.*\s*)*+(middlewares|services)\h*:)"
    R"(|traefik\.http\.(routers|services|middlewares)\.[^\s=:]+["']?\h*[=:]|^\h*\[+(http\.(routers|services|middlewares)|entryPoints|frontends|backends)\b)";

const ConfigNode& transportNamed(const ConfigNode& name, const Named& transports, const ConfigNode& byDefault,
                                 ConfigCalls& calls) {
    const bool isNamed = name.exists() && name.scalar != "default@internal";
    const ConfigNode* found = isNamed ? &transports[name.scalar] : &byDefault;
    if (isNamed && !found->exists())
        calls.remark(Column::Timeout,
                     Tr::tr("These are not in the files, so what they set is not read: %1.").with(name.scalar));
    return *found;
}

void put(ConfigNode& root, const QStringList& path, const QString& value, int line) {
    ConfigNode* node = &root;
    for (const QString& step : path.mid(0, limits::yamlDepth)) {
        const auto found = std::ranges::find(node->children, step, &ConfigNode::key);
        node = found == node->children.end() ? &node->children.emplace_back(ConfigNode{step, {}, {}, line, true})
                                             : &*found;
    }
    node->scalar = value;
    node->isMap = false;
}

/// The labels and flags of a container in a Compose file, as the config that they stand for.
ConfigNode configOf(const ConfigNode& container) {
    ConfigNode root{{}, {}, {}, container.line, true};
    for (const char* list : {"labels", "deploy/labels", "command"}) {
        for (const ConfigNode& label : container[list].children) {
            const QString text = label.key.isEmpty() ? label.scalar : label.key + '=' + label.scalar;
            const QString key = text.section('=', 0, 0).trimmed().toLower();
            if (key.startsWith("traefik.") || key.startsWith("--entrypoints.") || key.startsWith("--serverstransport."))
                put(root, key.mid(key.startsWith('-') ? 2 : 8).split('.'), text.section('=', 1).trimmed(), label.line);
        }
    }
    if (root["enable"].scalar == "false")
        return {};
    // A router that names no service gets its container's only one, which need not be declared.
    const ConfigNode& services = root["http/services"];
    const QString only = services.children.empty() ? container.key.toLower() : services.first().key;
    const QStringList routers = mapped(root["http/routers"].children, [](const ConfigNode& router) {
        return router["service"].exists() ? QString() : router.key;
    });
    for (const QString& router : routers) {
        if (router.isEmpty())
            continue;
        put(root, {"http", "routers", router, "service"}, only, container.line);
        put(root, {"http", "services", only, "loadbalancer", "container"}, container.key, container.line);
    }
    return root;
}

Result<std::vector<ConfigNode>> parse(const QString& text) {
    static const QRegularExpression toml(R"(^\h*\[+[a-zA-Z][^\s,\]]*\]+\h*\r?$)", QRegularExpression::MultilineOption);

    const QString own = outOfConfigMap(text, mark);
    if (own.contains(toml))
        return fail(Tr::tr("this is a Traefik config in TOML, which is not read; give it as YAML"));
    return readTemplate(own).map([](const std::vector<ConfigNode>& documents) {
        std::vector<ConfigNode> configs;
        for (const ConfigNode& document : documents) {
            if (!document["services"].exists())
                configs.push_back(document);
            std::ranges::transform(document["services"].children, std::back_inserter(configs), configOf);
        }
        return configs;
    });
}

class Reader {
public:
    Reader(const std::vector<ConfigFile>& files, ConfigCalls& calls) : calls_(calls) {
        for (const ConfigFile& file : files) {
            for (const ConfigNode& document : file.documents) {
                for (const auto& [key, named] : {std::pair("http/routers", &routers_),
                                                 {"http/middlewares", &middlewares_},
                                                 {"http/services", &services_},
                                                 {"http/serversTransports", &transports_},
                                                 {"entryPoints", &entryPoints_}})
                    for (const ConfigNode& node : document[key].children)
                        named->nodes[node.key] = &node;
                defaultTransport_ = &document["serversTransport"].orElse(*defaultTransport_);
                documents_.push_back(&document);
            }
        }
    }

    void run() {
        for (const ConfigNode* document : documents_)
            for (const ConfigNode& router : (*document)["http/routers"].children)
                read(router);
        // The routers may be with another provider.
        if (calls_.draft.callCount() > 0)
            return;
        for (const ConfigNode* document : documents_)
            for (const ConfigNode& service : (*document)["http/services"].children)
                if (calls_.begin("Traefik", service.key, service.key))
                    applyService(balancerOf(service.key, true));
    }

private:
    /// Follows weighted, mirroring and failover services to the one that gets the traffic.
    const ConfigNode& balancerOf(QString name, bool remarks) {
        for (int depth = 0; depth < limits::yamlDepth; ++depth) {
            const ConfigNode& service = services_[name].orElse(services_[name.toLower()]);
            const ConfigNode& next = heaviestOf(service["weighted/services"])["name"]
                                         .orElse(service["mirroring/service"])
                                         .orElse(service["failover/service"]);
            if (!service.exists() && remarks)
                calls_.remark(std::nullopt,
                              Tr::tr("These are not in the files, so what they set is not read: %1.").with(name));
            if (!next.exists())
                return service["loadBalancer"];
            if (remarks)
                remarkOnSplit(calls_, service["weighted/services"]);
            name = next.scalar;
        }
        return ConfigNode::absent();
    }

    static QString urlOf(const ConfigNode& balancer) { return balancer["servers"].first()["url"].scalar; }
    static QString addressOf(const ConfigNode& balancer) { return urlOf(balancer).section('/', 2, 2); }

    void applyService(const ConfigNode& balancer) {
        setAddress(calls_, addressOf(balancer));
        applyTransport(calls_, transportNamed(balancer["serversTransport"], transports_, *defaultTransport_, calls_),
                       balancer["server/scheme"].exists() ? balancer["server/scheme"].scalar
                                                          : urlOf(balancer).section(':', 0, 0));
    }

    /// Our own exports pick the callee by Host.
    static QString ownCalleeOf(const QString& rule, const QString& address) {
        static const QRegularExpression host("Host\\(`([^`]*)`\\)");
        QStringList hosts;
        for (const QRegularExpressionMatch& match : host.globalMatch(rule))
            hosts << match.captured(1);
        return calleeAmong(hosts, address);
    }

    void read(const ConfigNode& router) {
        const QString service = router["service"].scalar;
        const ConfigNode& parent = routers_[namesIn(router["parentRefs"]).value(0)];
        const ConfigNode& top = parent.orElse(router);
        const QStringList entries = namesIn(top["entryPoints"]);
        // Our own exports split a row into the requests that may be repeated, and those sent once.
        const bool isOwn = entries == QStringList{"seawall"};
        if (service.isEmpty() || service.endsWith("@internal") || (isOwn && router.key == top.key + "_once"))
            return;
        const QString callee =
            isOwn ? ownCalleeOf(top["rule"].scalar, addressOf(balancerOf(service, false))) : QString();
        if (!calls_.begin("Traefik", isOwn ? unmarked(top.key) : router.key,
                          callee.isEmpty() ? service.section('@', 0, 0) : callee))
            return;
        const std::vector<RouteMatch> own = requestsOf(router["rule"].scalar);
        setRequests(calls_, own[0].path.size() > 1 ? own : requestsOf(top["rule"].scalar));
        if (isOwn && routers_[top.key + "_once"]["rule"].scalar.startsWith("!HeaderRegexp(`Idempotency-Key`"))
            calls_.set(CallKey::idempotency, Idempotency::Key);
        applyService(balancerOf(service, true));
        QStringList names;
        for (const QString& entry : entries.isEmpty() ? defaultEntryPoints() : entries)
            names += namesIn(entryPoints_[entry]["http/middlewares"]);
        names += namesIn(parent["middlewares"]) + namesIn(router["middlewares"]) +
                 namesIn(services_[service]["middlewares"]);
        for (QString& name : names) // the names in labels have no case
            name = !middlewares_[name].exists() && middlewares_[name.toLower()].exists() ? name.toLower() : name;
        applyMiddlewares(calls_, names, middlewares_);
        calls_.dropIfRepeated();
    }

    QStringList defaultEntryPoints() const {
        QStringList all = entryPoints_.nodes.keys();
        all.sort();
        QStringList chosen = all;
        chosen.removeIf([&](const QString& name) { return entryPoints_[name]["asDefault"].scalar != "true"; });
        return chosen.isEmpty() ? all : chosen;
    }

    ConfigCalls& calls_;
    std::vector<const ConfigNode*> documents_;
    Named routers_;
    Named middlewares_;
    Named services_;
    Named transports_;
    Named entryPoints_;
    const ConfigNode* defaultTransport_ = &ConfigNode::absent();
};

void readTraefikFiles(const std::vector<ConfigFile>& files, const ImportOptions& /*options*/, ConfigCalls& calls) {
    calls.bareUnit = 1s;
    Reader(files, calls).run();
    for (const ConfigFile& file : files) {
        remarkOnTemplate(calls, file);
        calls.remarkOnUnused(file.name, documentsOf(file),
                             "^(retry|circuitBreaker|rateLimit|inFlight(Req|Conn)|\\w*Timeouts?|(passive)?healthCheck|"
                             "fallback|errors)$");
    }
}

/// Those of the route's own namespace by their names, and all as NAMESPACE-NAME.
Named specsOf(const std::vector<const ConfigNode*>& objects, const QString& space) {
    Named named;
    for (const ConfigNode* object : objects) {
        const QString name = (*object)["metadata/name"].scalar;
        named.nodes[namespaceOf(*object) + '-' + name] = &(*object)["spec"];
        if (namespaceOf(*object) == space || !named.nodes.contains(name))
            named.nodes[name] = &(*object)["spec"];
    }
    return named;
}

} // namespace

void readIngressRoutes(const KubernetesObjects& objects, ConfigCalls& calls) {
    calls.bareUnit = 1s;
    const auto allMiddlewares = objects.ofKind("traefik.", {"middleware"});
    const auto allTransports = objects.ofKind("traefik.", {"serverstransport"});
    QHash<QString, std::pair<Named, Named>> bySpace;
    for (const ConfigNode* object : objects.ofKind("traefik.", {"ingressroute"})) {
        const QString space = namespaceOf(*object);
        if (!bySpace.contains(space))
            bySpace[space] = {specsOf(allMiddlewares, space), specsOf(allTransports, space)};
        const auto& [middlewares, transports] = bySpace[space];
        for (const ConfigNode& route : (*object)["spec/routes"].children) {
            const ConfigNode& service = heaviestOf(route["services"]);
            const QString name = service["name"].scalar;
            const std::vector<RouteMatch> requests = requestsOf(route["match"].scalar);
            if (name.isEmpty() || name.endsWith("@internal") || !calls.begin("Traefik", routeId(name, requests), name))
                continue;
            setAddress(calls, name + ':' + service["port"].scalar);
            setRequests(calls, requests);
            remarkOnSplit(calls, route["services"]);
            applyTransport(calls, transportNamed(service["serversTransport"], transports, ConfigNode::absent(), calls),
                           service["scheme"].scalar);
            const QStringList names = mapped(route["middlewares"].children, [&](const ConfigNode& reference) {
                const QString full = reference["namespace"].scalar + '-' + reference["name"].scalar;
                return reference["namespace"].exists() && middlewares[full].exists() ? full : reference["name"].scalar;
            });
            applyMiddlewares(calls, names, middlewares);
            calls.dropIfRepeated();
        }
    }
}

Importer traefikImporter() {
    return configImporter(mark, readTraefikFiles, parse);
}

} // namespace seawall
