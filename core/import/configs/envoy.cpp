#include "core/import/configs/proxies.h"
#include "core/model/address.h"
#include "core/model/retry_on.h"

namespace seawall {
namespace {

using namespace std::chrono_literals;

/// A limit this high was written to mean none.
constexpr double noLimit = 1e6;

const ConfigNode& defaultThresholds(const ConfigNode& cluster) {
    return cluster["circuit_breakers/thresholds"].firstWhere(
        [](const ConfigNode& entry) { return entry["priority"].scalar.toUpper() != "HIGH"; });
}

const ConfigNode& exactValueOf(const ConfigNode& header) {
    return header["string_match/exact"].orElse(header["exact_match"]);
}

std::vector<const ConfigNode*> socketsOf(const ConfigNode& cluster) {
    return cluster["load_assignment"].orElse(cluster["hosts"]).findAll("socket_address");
}

QString addressOf(const ConfigNode& cluster) {
    const std::vector<const ConfigNode*> sockets = socketsOf(cluster);
    return sockets.empty()
               ? QString()
               : Address{(*sockets[0])["address"].scalar}.bracketedHost() + ':' + (*sockets[0])["port_value"].scalar;
}

/// Unset where only a look-up can tell.
std::optional<double> hostCountOf(const ConfigNode& cluster) {
    const QString type = cluster["type"].orElse(cluster["cluster_type/name"]).scalar.toUpper();
    const std::vector<const ConfigNode*> sockets = socketsOf(cluster);
    const bool areAllIp = std::ranges::all_of(sockets, [](const ConfigNode* socket) {
        return Address::parse((*socket)["address"].scalar).value_or(Address()).isIp;
    });
    if (sockets.empty() || !(type.isEmpty() || type == "STATIC" || type == "LOGICAL_DNS" || areAllIp))
        return std::nullopt;
    return sockets.size();
}

class RouteReader {
public:
    RouteReader(ConfigCalls& calls, const ConfigNode& host, const ConfigNode& route, const ConfigNode& cluster)
        : calls_(calls), host_(host), route_(route), cluster_(cluster), limits_(defaultThresholds(cluster)) {}

    /// `filters` are those of the connection managers, which a route may switch on by name.
    void run(const std::vector<const ConfigNode*>& filters) {
        callee();
        const ConfigNode& policy = route_["route/retry_policy"].orElse(host_["retry_policy"]);
        const ConfigNode& hedging =
            route_["route/hedge_policy"].orElse(host_["hedge_policy"])["hedge_on_per_try_timeout"];
        const bool mayRepeat = passes(calls_.use(policy["retriable_request_headers"]));
        const bool isHedged =
            mayRepeat && hedging.scalar == "true" && policy["per_try_timeout"].exists() && policy["retry_on"].exists();
        if (isHedged)
            hedge(policy, hedging);
        else if (mayRepeat)
            retries(policy);
        const std::optional<Duration> overall = overallLimit();
        setProxyTimeouts(calls_, overall, isHedged ? std::nullopt : calls_.time(policy["per_try_timeout"]),
                         cluster_["connect_timeout"], 5s);
        bulkhead();
        if (cluster_["outlier_detection"].exists())
            breaker(cluster_["outlier_detection"]);
        for (const ConfigNode* owner : {&host_, &route_})
            for (const ConfigNode& filter : (*owner)["typed_per_filter_config"].children)
                quota(filter);
        for (const ConfigNode* list : filters)
            for (const ConfigNode& filter : list->children)
                if (route_["typed_per_filter_config"][qPrintable(filter["name"].scalar)]["config"].exists() &&
                    filter["disabled"].scalar == "true")
                    quota(filter["typed_config"]);
    }

private:
    std::optional<Duration> overallLimit() {
        const ConfigNode& written = route_["route/timeout"];
        if (!written.exists() && route_.exists())
            calls_.assume({CallKey::totalTimeout, 15s});
        const auto overall = written.exists() ? calls_.time(written) : calls_.call().totalTimeout;
        const ConfigNode& stream = route_["route/max_stream_duration/max_stream_duration"];
        if (stream.scalar == written.scalar)
            calls_.use(stream);
        return overall == 0us ? calls_.time(stream) : overall;
    }

    void callee() {
        Service& service = calls_.callee();
        setAddress(calls_, addressOf(cluster_));
        if (!cluster_.findAll("http2_protocol_options").empty())
            service.protocol = Protocol::Http2;
        if (cluster_["transport_socket"].exists())
            service.tls = true;
        for (const ConfigNode* options : cluster_.findAll("common_http_protocol_options"))
            if (const auto idle = calls_.time((*options)["idle_timeout"]); idle > 0us)
                calls_.set(CallKey::idleTimeout, *idle);
    }

    /// Only a request with one of these headers is repeated. Returns whether the route has any such requests.
    bool passes(const ConfigNode& required) {
        if (required.children.empty())
            return true;
        const QString method = calls_.call().method.value_or("");
        QStringList wanted;
        for (const ConfigNode& header : required.children) {
            const QString name = header["name"].scalar.toLower();
            const QString value = exactValueOf(header).scalar;
            const bool isInverted =
                (header["invert_match"].scalar == "true") != (header["present_match"].scalar == "false");
            if (name != ":method" || method.isEmpty() || value.isEmpty())
                wanted << ((isInverted ? "!" : "") + name + ' ' +
                           QString(header["string_match/safe_regex/regex"].scalar).remove(".+") + value)
                              .trimmed();
            else if ((value == method) != isInverted)
                return true;
        }
        if (wanted == QStringList{"idempotency-key"})
            calls_.set(CallKey::idempotency, Idempotency::Key);
        else if (wanted.isEmpty())
            calls_.remark(Column::Retries,
                          Tr::tr("retriable_request_headers leaves out %1, so nothing is retried.").with(method));
        else
            calls_.remark(Column::Retries,
                          Tr::tr("Only requests that match retriable_request_headers are retried: %1. The others get "
                                 "one attempt.")
                              .with(wanted.join(", ").left(200)));
        return !wanted.isEmpty();
    }

    void retries(const ConfigNode& policy) {
        calls_.checkKeys(
            policy, "retry_on num_retries per_try_timeout per_try_idle_timeout retry_priority retry_host_predicate "
                    "retry_options_predicates host_selection_retry_max_attempts retriable_status_codes retry_back_off "
                    "rate_limited_retry_back_off retriable_headers retriable_request_headers");
        QStringList conditions =
            QString(calls_.use(policy["retry_on"]).scalar).remove(' ').split(',', Qt::SkipEmptyParts);
        if (conditions.isEmpty() || calls_.use(policy["num_retries"]).scalar == "0") {
            if (policy["num_retries"].scalar.toInt() > 0)
                calls_.remark(Column::Retries,
                              Tr::tr("It has a number of retries but no condition, so nothing is retried."));
            return;
        }
        if (conditions.removeAll("retriable-status-codes") > 0)
            for (const ConfigNode& code : calls_.use(policy["retriable_status_codes"]).children)
                conditions << code.scalar;
        if (conditions.removeAll("retriable-headers") > 0)
            for (const ConfigNode& header : calls_.use(policy["retriable_headers"]).children)
                conditions << conditionOf(header);
        calls_.setNumber(CallKey::retryAttempts, policy["num_retries"], 1, 1);
        calls_.set(CallKey::retryOn, retryWordsOf(conditions, calls_));
        calls_.setTime(CallKey::retryBase, policy["retry_back_off/base_interval"], 25ms);
        calls_.setTime(CallKey::retryCap, policy["retry_back_off/max_interval"],
                       10 * calls_.call().retry.value_or(Retry()).base.value_or(25ms));
        calls_.set(CallKey::retryJitter, Jitter::Full);
        calls_.set(CallKey::retryHonorRetryAfter, calls_.use(policy["rate_limited_retry_back_off"]).exists());
        calls_.set(CallKey::retryBy, RetryOwner::Proxy);
        if (limits_["retry_budget"].exists())
            calls_.setNumber(CallKey::retryBudgetPercent, limits_["retry_budget/budget_percent"], 20);
        else if (const double most = calls_.number(limits_["max_retries"]).value_or(3); most < noLimit)
            remarkOnMostRetries(calls_, most);
    }

    void hedge(const ConfigNode& policy, const ConfigNode& hedging) {
        calls_.use(hedging);
        calls_.setTime(CallKey::hedgeAfter, policy["per_try_timeout"]);
        calls_.setNumber(CallKey::hedgeAttempts, policy["num_retries"], 1, 1);
        calls_.set(CallKey::retryBy, RetryOwner::Proxy);
        if (const QString conditions = calls_.use(policy["retry_on"]).scalar; conditions != "connect-failure")
            calls_.remark(
                Column::Retries,
                Tr::tr("Its retries are read as a hedge. Envoy also spends them on “%1”.").with(conditions.left(100)));
    }

    static QString conditionOf(const ConfigNode& header) {
        if (header["name"].scalar == ":status" && header["range_match/start"].scalar == "500" &&
            header["range_match/end"].scalar == "600")
            return "any-5xx-answer";
        const QString status = grpcStatusNames().value(header["string_match/exact"].scalar.toInt());
        return header["name"].scalar == "grpc-status" ? status : header["name"].scalar;
    }

    void bulkhead() {
        calls_.checkKeys(limits_, "priority max_connections max_pending_requests max_requests max_retries retry_budget "
                                  "track_remaining max_connection_pools");
        const auto requests = calls_.number(limits_["max_requests"]);
        // HTTP/1 needs a connection for each request.
        const auto connections =
            calls_.callee().protocol == Protocol::Http2 ? std::nullopt : calls_.number(limits_["max_connections"]);
        if (limits_.exists())
            calls_.shareBulkhead(cluster_["name"].scalar);
        if (connections && connections < requests.value_or(1024))
            limitConnections(calls_, *connections);
        else if (!limits_["max_requests"].exists())
            calls_.assume({CallKey::bulkheadMaxConcurrent, 1024});
        else if (requests && *requests < noLimit)
            calls_.set(CallKey::bulkheadMaxConcurrent, *requests);
    }

    /// Whether a host can be ejected, and then gets no traffic.
    bool canEject(const ConfigNode& detection, std::optional<double> hosts) {
        const ConfigNode& balancing = cluster_["common_lb_config"];
        const ConfigNode& threshold = calls_.use(balancing["healthy_panic_threshold"]);
        // A dump leaves a zero out.
        const Percent panic{threshold.exists() ? calls_.number(threshold["value"]).value_or(0) : 50};
        const bool failsInPanic = calls_.use(balancing["zone_aware_lb_config/fail_traffic_on_panic"]).scalar == "true";
        const Percent most{calls_.number(detection["max_ejection_percent"]).value_or(10)};
        if (calls_.use(detection["always_eject_one_host"]).scalar != "true" && hosts && 100 / *hosts > most.value) {
            calls_.remark(
                Column::Breaker,
                Tr::tr("Its outlier_detection never acts, so there is no breaker: one host of %1 is more than "
                       "max_ejection_percent, %2. Envoy before 1.28 ejects one regardless.")
                    .with(*hosts, most));
            return false;
        }
        if (panic.value <= 0 || failsInPanic)
            return true;
        calls_.remark(Column::Breaker,
                      hosts == 1
                          ? Tr::tr("Its outlier_detection has no effect, so there is no breaker: with its only "
                                   "host ejected, Envoy panics (healthy_panic_threshold is %1) and uses it anyway.")
                                .with(panic)
                          : Tr::tr("With under %1 of the hosts healthy (healthy_panic_threshold), Envoy uses "
                                   "the ejected ones too: if all fail, or there is only one, it stops nothing.")
                                .with(panic));
        return hosts != 1;
    }

    void breaker(const ConfigNode& detection) {
        const std::optional<double> hosts = hostCountOf(cluster_);
        if (!canEject(detection, hosts))
            return;
        const auto isEnforced = [&](const char* key, double byDefault) {
            return calls_.number(detection[key]).value_or(byDefault) > 0;
        };
        const bool judgesRate = isEnforced("enforcing_failure_percentage", 0);
        const double fewest = judgesRate ? calls_.number(detection["failure_percentage_minimum_hosts"]).value_or(5) : 0;
        if (fewest > hosts.value_or(1))
            calls_.remark(Column::Breaker, Tr::tr("The failure rate counts only with %1 hosts or more "
                                                  "(failure_percentage_minimum_hosts).")
                                               .with(fewest));
        if (judgesRate && hosts.value_or(fewest) >= fewest) {
            calls_.setNumber(CallKey::breakerFailureRatePercent, detection["failure_percentage_threshold"], 85);
            calls_.setNumber(CallKey::breakerMinimumCalls, detection["failure_percentage_request_volume"], 50);
            calls_.set(CallKey::breakerWindowSeconds,
                       std::ceil(inSeconds(calls_.time(detection["interval"]).value_or(10s))));
        } else if (isEnforced("enforcing_consecutive_5xx", 100)) {
            calls_.setNumber(CallKey::breakerConsecutiveFailures, detection["consecutive_5xx"], 5);
        } else if (isEnforced("enforcing_consecutive_gateway_failure", 0)) {
            calls_.setNumber(CallKey::breakerConsecutiveFailures, detection["consecutive_gateway_failure"], 5);
        } else {
            return;
        }
        setEjection(calls_, detection);
    }

    void quota(const ConfigNode& filter) {
        const ConfigNode& bucket = filter["token_bucket"];
        const auto interval = calls_.time(bucket["fill_interval"]);
        if (!(interval > 0us))
            return;
        if (!filter["filter_enabled"].exists() || !filter["filter_enforced"].exists()) {
            calls_.remark(
                std::nullopt,
                Tr::tr("Its rate limit is off: filter_enabled and filter_enforced are 0% unless they are written."));
            return;
        }
        calls_.set(CallKey::rateLimitPerSecond,
                   calls_.number(bucket["tokens_per_fill"]).value_or(1) / inSeconds(*interval));
        calls_.setNumber(CallKey::rateLimitBurst, bucket["max_tokens"]);
    }

    ConfigCalls& calls_;
    const ConfigNode& host_;
    const ConfigNode& route_;
    const ConfigNode& cluster_;
    const ConfigNode& limits_;
};

/// A /config_dump repeats each route: in the bootstrap, with its listener, and among the routes. The last is what runs.
const ConfigNode& partOf(const ConfigNode& document, const QStringList& dumps, const char* key) {
    const ConfigNode* found = &ConfigNode::absent();
    for (const QString& dump : dumps)
        found = &found->orElse(document["configs"].firstWhere([&](const ConfigNode& part) {
            return part["@type"].scalar.endsWith('.' + dump + "ConfigDump") && !part.findAll(key).empty();
        }));
    return found->orElse(document);
}

using Clusters = std::map<QString, const ConfigNode*>;

Clusters clustersOf(const ConfigNode& document) {
    const ConfigNode& part = partOf(document, {"Clusters", "Bootstrap"}, "name");
    const ConfigNode& root = part["bootstrap"].orElse(part);
    Clusters clusters;
    for (const char* list : {"clusters", "static_resources/clusters", "static_clusters", "dynamic_active_clusters"})
        for (const ConfigNode& entry : root[list].children)
            clusters[entry["cluster"].orElse(entry)["name"].scalar] = &entry["cluster"].orElse(entry);
    for (const ConfigNode& resource : root["resources"].orElse(root).children)
        if (resource["@type"].scalar.endsWith(".Cluster") || resource["eds_cluster_config"].exists() ||
            resource["load_assignment"].exists())
            clusters[resource["name"].scalar] = &resource;
    return clusters;
}

RouteMatch envoyRequest(const ConfigNode& match) {
    const ConfigNode& expression = match["safe_regex/regex"].orElse(match["regex"]);
    const ConfigNode& path = match["prefix"]
                                 .orElse(match["path"])
                                 .orElse(match["path_separated_prefix"])
                                 .orElse(match["path_match_policy/typed_config/path_template"]);
    const ConfigNode& method = match["headers"].firstWhere([](const ConfigNode& header) {
        return header["name"].scalar == ":method" && header["invert_match"].scalar != "true";
    });
    return {exactValueOf(method).scalar, expression.orElse(path).scalar, expression.exists()};
}

/// Our own exports name a route after its cluster, and its host after the callee.
QHash<QString, QStringList> hostsOfOwnRoutes(const std::vector<const ConfigNode*>& hosts) {
    QHash<QString, QStringList> names;
    for (const ConfigNode* host : hosts)
        for (const ConfigNode& route : (*host)["routes"].children)
            if (route["name"].scalar == route["route/cluster"].scalar &&
                (*host)["name"].scalar == (*host)["domains"].first().scalar)
                names[route["name"].scalar] << (*host)["name"].scalar;
    return names;
}

/// Returns whether it has any routes.
bool readRoutes(const ConfigNode& document, const Clusters& clusters, ConfigCalls& calls) {
    std::vector<const ConfigNode*> hosts;
    for (const ConfigNode* list :
         partOf(document, {"Routes", "Listeners", "Bootstrap"}, "virtual_hosts").findAll("virtual_hosts"))
        std::ranges::transform(list->children, std::back_inserter(hosts), [](const ConfigNode& host) { return &host; });
    const auto filters = partOf(document, {"Listeners", "Bootstrap"}, "http_filters").findAll("http_filters");
    const QHash<QString, QStringList> ownHosts = hostsOfOwnRoutes(hosts);
    bool hasRoutes = false;
    for (const ConfigNode* host : hosts) {
        for (const ConfigNode& route : (*host)["routes"].children) {
            const ConfigNode& shares = route["route/weighted_clusters/clusters"];
            const QString target = route["route/cluster"].orElse(heaviestOf(shares)["name"]).scalar;
            const QString name = route["name"].scalar;
            // Our own exports put exceptions before a row.
            if (!route["route"].exists() || name == target + "_except")
                continue;
            hasRoutes = true;
            const ConfigNode& cluster = clusters.contains(target) ? *clusters.at(target) : ConfigNode::absent();
            const QString callee = name == target ? calleeAmong(ownHosts.value(name), addressOf(cluster)) : QString();
            if (!calls.begin("Envoy", name.isEmpty() ? target : name, callee.isEmpty() ? target : callee))
                return true;
            if (!cluster.exists())
                calls.remark(std::nullopt,
                             Tr::tr("Its cluster is not in this file, so Envoy's defaults stand for it."));
            setRequests(calls, {envoyRequest(route["match"])});
            remarkOnSplit(calls, shares);
            RouteReader(calls, *host, route, cluster).run(filters);
            calls.dropIfRepeated();
        }
    }
    return hasRoutes;
}

/// Without the parts of a /config_dump that only repeat others.
std::vector<const ConfigNode*> partsRead(const ConfigFile& file) {
    std::vector<const ConfigNode*> parts;
    for (const ConfigNode& document : file.documents) {
        if (!document["configs"].exists()) {
            parts.push_back(&document);
            continue;
        }
        parts.push_back(&partOf(document, {"Routes", "Listeners", "Bootstrap"}, "virtual_hosts"));
        parts.push_back(&partOf(document, {"Clusters", "Bootstrap"}, "name"));
        std::ranges::copy(partOf(document, {"Listeners"}, "http_filters").findAll("http_filters"),
                          std::back_inserter(parts));
    }
    return parts;
}

void readEnvoyFiles(const std::vector<ConfigFile>& files, const ImportOptions& /*options*/, ConfigCalls& calls) {
    // Routes and clusters may come in files of their own.
    Clusters all;
    for (const ConfigFile& file : files)
        for (const ConfigNode& document : file.documents)
            all.merge(clustersOf(document));
    bool hasRoutes = false;
    for (const ConfigFile& file : files) {
        for (const ConfigNode& document : file.documents) {
            const Clusters own = clustersOf(document);
            hasRoutes = readRoutes(document, own.empty() ? all : own, calls) || hasRoutes;
        }
    }
    for (const auto& [name, cluster] : all)
        if (!hasRoutes && calls.begin("Envoy", name, name))
            RouteReader(calls, ConfigNode::absent(), ConfigNode::absent(), *cluster).run({});
    for (const ConfigFile& file : files) {
        remarkOnTemplate(calls, file);
        calls.remarkOnUnused(file.name, partsRead(file),
                             "^(?!envoy\\.|initial_?fetch|.*listener_?filters).*(timeout|retry|hedge|circuit_?breakers|"
                             "outlier|panic|token_?bucket|"
                             "rate_?limits|health_?checks|max_?stream_?duration|max_?connect_?attempts|"
                             "concurrency|custom_?response_?matcher|^abort$|^delay$)");
    }
}

} // namespace

Importer envoyImporter() {
    constexpr auto mark =
        R"(["']?(static_?[rR]esources|virtual_?[hH]osts)["']?\h*:|^clusters\h*:|envoy\.admin\.v\w+\.\w+ConfigDump)"
        R"(|^\h*["']?(eds_?[cC]luster_?[cC]onfig|load_?[aA]ssignment)["']?\h*:|envoy\.config\.cluster\.v3\.Cluster\b)";
    return configImporter(mark, readEnvoyFiles,
                          [](const QString& text) { return readTemplate(outOfConfigMap(text, mark)); });
}

} // namespace seawall
