#include "core/import/spring/netflix.h"

#include "core/import/spring/failures.h"
#include "core/import/spring/shared_readings.h"

namespace seawall::spring {
namespace {

using namespace std::chrono_literals;

constexpr auto timeoutKey = "execution.isolation.thread.timeoutInMilliseconds";
constexpr auto strategyKey = "execution.isolation.strategy";
constexpr auto semaphoreKey = "execution.isolation.semaphore.maxConcurrentRequests";

bool isNamed(const ConfigNode& strategy, const char* name) {
    return strategy.scalar.toUpper() == name;
}

} // namespace

Netflix::Netflix(const Property& root, ConfigCalls& calls) : root_(root), calls_(calls) {
    for (const Property& client : root.children())
        if (!client["ribbon"].children().empty() && !QStringList{"zuul", "feign", "spring"}.contains(client.name())) {
            clients_ << client.name();
            clientsByDependency_[dependencyOf(client.name())] = client.name();
        }
}

QStringList Netflix::untakenClients() const {
    QStringList names = clients_;
    names.removeIf([&](const QString& name) { return taken_.contains(name.toLower()); });
    return names;
}

QStringList Netflix::untakenCommands() const {
    static const QStringList notNames{"default", "execution", "circuitBreaker", "metrics", "fallback"};
    QStringList names = mapped(root_["hystrix.command"].children(), &Property::name);
    names.removeIf([&](const QString& name) { return notNames.contains(name) || taken_.contains(name.toLower()); });
    return names;
}

Layers Netflix::ribbonOf(const QString& client) const {
    const QString owner = client.contains('#') ? clientsByDependency_.value(dependencyOf(client)) : client;
    return {{&root_.child(owner)["ribbon"], &root_["ribbon"]}};
}

Layers Netflix::commandOf(const QString& name) const {
    return {{&root_["hystrix.command"].child(name), &root_["hystrix.command.default"]}};
}

bool Netflix::usesRibbon(const QString& client) const {
    static const QStringList policies{"connecttimeout",           "readtimeout",
                                      "maxautoretries",           "maxautoretriesnextserver",
                                      "oktoretryonalloperations", "retryablestatuscodes"};
    const auto isPolicy = [](const Property& key) { return policies.contains(relaxed(key.name())); };
    return ribbonOf(client).places[0]->exists() || std::ranges::any_of(root_["ribbon"].children(), isPolicy);
}

void Netflix::readRibbonTimeouts(const QString& client) {
    const Layers ribbon = ribbonOf(client);
    setClientTimeout(calls_, CallKey::connectTimeout, ribbon["ConnectTimeout"], 1s);
    setClientTimeout(calls_, CallKey::timeout, ribbon["ReadTimeout"], 1s);
    for (const Property* place : ribbon.places)
        for (const Property& key : place->children())
            for (const QString wanted : {"ConnectTimeout", "ReadTimeout", "MaxAutoRetries", "MaxAutoRetriesNextServer"})
                if (key.name() != wanted && relaxed(key.name()) == relaxed(wanted))
                    calls_.remark(std::nullopt,
                                  Tr::tr("Ribbon ignores “%1”: it must be spelt “%2”.").with(key.name(), wanted));
}

double Netflix::attemptsOf(const Layers& ribbon) {
    return (calls_.number(ribbon["MaxAutoRetries"]).value_or(0) + 1) *
           (calls_.number(ribbon["MaxAutoRetriesNextServer"]).value_or(1) + 1);
}

void Netflix::readRibbonRetries(const QString& client, RetryOwner by) {
    if (!isOn(root_["spring.cloud.loadbalancer.retry.enabled"].value(), true))
        return;
    const Layers ribbon = ribbonOf(client);
    const double attempts = attemptsOf(ribbon);
    if (ribbon["MaxAutoRetriesNextServer"].exists())
        calls_.set(CallKey::retryAttempts, attempts);
    else
        calls_.assume({CallKey::retryAttempts, attempts});
    calls_.set(CallKey::retryBy, by);
    if (!retries(calls_.call()))
        return;
    retryAtOnce(calls_);
    calls_.set(CallKey::retryHonorRetryAfter, false);
    calls_.set(CallKey::retryOn, wordsOf(networkFailures() + statusesIn(calls_, ribbon.find("retryableStatusCodes"))));
    calls_.remark(Column::Retries, Tr::tr("Ribbon makes (MaxAutoRetries + 1) × (MaxAutoRetriesNextServer + 1) "
                                          "attempts, given Spring Retry on the class path."));
    calls_.remark(Column::Retries, isOn(ribbon["OkToRetryOnAllOperations"])
                                       ? Tr::tr("Requests of every method are retried, POST too.")
                                       : Tr::tr("Only these methods are retried: %1.").with("GET"));
}

std::optional<Duration> Netflix::timeoutOf(const Layers& command, Duration byDefault) {
    if (!isOn(command["execution.timeout.enabled"], true))
        return std::nullopt;
    return timeOrDefault(calls_, command[timeoutKey], byDefault, timeoutKey);
}

void Netflix::readCommandsBreaker(const Layers& command) {
    const Layers breaker = command.within("circuitBreaker");
    if (!isOn(breaker["enabled"], true) || isOn(breaker["forceClosed"]))
        return;
    const ConfigNode& written = command["metrics.rollingStats.timeInMilliseconds"];
    if (const auto window = calls_.time(written)) {
        calls_.set(CallKey::breakerWindowSeconds, std::ceil(inSeconds(*window)));
        if (*window % 1s != 0us)
            calls_.remark(Column::Breaker, Tr::tr("Its window of %1 is rounded up to whole seconds.").with(*window));
    } else if (!written.exists()) {
        calls_.assume({CallKey::breakerWindowSeconds, 10});
    }
    calls_.setNumber(CallKey::breakerMinimumCalls, breaker["requestVolumeThreshold"], 20);
    calls_.setNumber(CallKey::breakerFailureRatePercent, breaker["errorThresholdPercentage"], 50);
    calls_.setTime(CallKey::breakerOpenFor, breaker["sleepWindowInMilliseconds"], 5s);
    calls_.set(CallKey::breakerProbeCalls, 1);
    if (isOn(breaker["forceOpen"]))
        calls_.remark(Column::Breaker, Tr::tr("The breaker is forced open: every call is refused."));
}

void Netflix::readThreads(const QString& pool) {
    const Layers threads{{&root_["hystrix.threadpool"].child(pool), &root_["hystrix.threadpool.default"]}};
    const double queue = calls_.number(threads["maxQueueSize"]).value_or(-1);
    const double admitted = queue > 0 ? calls_.number(threads["queueSizeRejectionThreshold"]).value_or(5) : 0;
    // The pool grows only when its queue is full, which a lower threshold never lets it be.
    const bool grows =
        isOn(threads["allowMaximumSizeToDivergeFromCoreSize"]) && admitted >= queue &&
        calls_.number(threads["maximumSize"]).value_or(10) > calls_.number(threads["coreSize"]).value_or(10);
    calls_.setNumber(CallKey::bulkheadMaxConcurrent, threads[grows ? "maximumSize" : "coreSize"], 10);
    calls_.set(CallKey::bulkheadKind, BulkheadKind::Threads);
    remarkOnQueue(calls_, std::min(queue, admitted));
}

void Netflix::readCommand(const QString& name) {
    const Layers command = commandOf(name);
    if (const auto limit = timeoutOf(command, 1s)) {
        calls_.set(CallKey::totalTimeout, *limit);
        if (!calls_.call().timeout && !retries(calls_.call()))
            calls_.set(CallKey::timeout, *limit);
    }
    readCommandsBreaker(command);
    if (calls_.call().breaker) {
        calls_.set(CallKey::breakerCountsRefusals, true);
        calls_.remark(Column::Breaker, Tr::tr("Unless code says otherwise, the breaker counts a 4xx as a failure."));
    }
    remarkOnBreakerAroundRetries(calls_);
    const QString group = name.contains('#') ? clientsByDependency_.value(dependencyOf(name), name) : name;
    const ConfigNode& pool = command.places[0]->child("threadPoolKeyOverride").value();
    if (isNamed(command[strategyKey], "SEMAPHORE"))
        calls_.setNumber(CallKey::bulkheadMaxConcurrent, command[semaphoreKey], 10);
    else
        readThreads(pool.exists() ? pool.scalar : group);
}

void Netflix::readFilterCommand(const QString& name, bool isAroundRetries) {
    taken_ << name.toLower();
    areDefaultsTaken_ = true;
    const Layers command = commandOf(name);
    if (const auto limit = timeoutOf(command, 1s); limit && isAroundRetries)
        calls_.set(CallKey::totalTimeout, *limit);
    else if (limit)
        limitAttempt(calls_, *limit);
    readCommandsBreaker(command);
    dropEarlierBulkhead(calls_);
    if (isNamed(command[strategyKey], "THREAD"))
        readThreads("HystrixGatewayFilterFactory");
    else
        calls_.setNumber(CallKey::bulkheadMaxConcurrent, command[semaphoreKey], 10);
}

void Netflix::readZuulRoutes() {
    const Property& zuul = root_["zuul"];
    for (const Property& route : zuul["routes"].children())
        readZuulRoute(route);
    if (!zuul.exists() || (root_["feign"].exists() && zuul["routes"].exists()))
        return;
    // Each service in the registry has a route too.
    QStringList services = untakenClients() + untakenCommands();
    services.removeDuplicates();
    if (services.isEmpty() && !zuul["routes"].exists())
        services << "default";
    for (const QString& service : services)
        if (calls_.begin("Zuul", service, service))
            readZuulService(service, isOn(zuul["retryable"].value()));
}

void Netflix::readZuulRoute(const Property& route) {
    const Property& zuul = root_["zuul"];
    const QString& url = route["url"].text();
    const bool isDirect = url.startsWith("http") ? url.contains("://") : url.startsWith("${");
    const QString service = url.isEmpty() ? route["serviceId"].text() : url;
    const QString callee = isDirect || service.isEmpty() ? route.name() : service;
    if (url.startsWith("forward:") || !calls_.begin("Zuul", route.name(), callee))
        return;
    if (const QString& path = route["path"].value().orElse(route.value()).scalar; !path.isEmpty())
        calls_.set(CallKey::path, '/' + (zuul["prefix"].text() + '/' + path).split('/', Qt::SkipEmptyParts).join('/'));
    if (!isDirect) {
        readZuulService(callee, isOn(route["retryable"].value().orElse(zuul["retryable"].value())));
        return;
    }
    // A route to a URL goes past Ribbon and Hystrix.
    areDefaultsTaken_ = true;
    setAddress(calls_, url);
    setClientTimeout(calls_, CallKey::connectTimeout, zuul["host.connectTimeoutMillis"].value(), 2s);
    setClientTimeout(calls_, CallKey::timeout, zuul["host.socketTimeoutMillis"].value(), 10s);
    calls_.setNumber(CallKey::bulkheadMaxConcurrent, zuul["host.maxPerRouteConnections"].value(), 20);
    calls_.set(CallKey::bulkheadKind, BulkheadKind::Connections);
    if (const ConfigNode& wait = zuul["host.connectionRequestTimeoutMillis"].value(); wait.scalar.toInt() > 0)
        calls_.setTime(CallKey::bulkheadMaxWait, wait);
    else
        calls_.remark(Column::Bulkhead,
                      Tr::tr("The wait for a free connection has no limit, which the design cannot hold."));
}

void Netflix::readZuulService(const QString& service, bool isRetryable) {
    taken_ << service.toLower();
    areDefaultsTaken_ = true;
    readRibbonTimeouts(service);
    if (isRetryable)
        readRibbonRetries(service, RetryOwner::Proxy);
    const Layers command = commandOf(service);
    const Call& call = calls_.call();
    const Duration attempt = call.connectTimeout.value_or(1s) + call.timeout.value_or(1s);
    const int attempts = static_cast<int>(std::clamp(attemptsOf(ribbonOf(service)), 1.0, 1000.0));
    if (!isRetryable && attempts > 1 && ribbonOf(service).find("MaxAutoRetriesNextServer").exists())
        calls_.remark(Column::Retries, Tr::tr("Ribbon's retries are off: the route is not retryable."));
    if (const auto limit = timeoutOf(command, attempt * attempts))
        calls_.set(CallKey::totalTimeout, *limit);
    readCommandsBreaker(command);
    remarkOnBreakerAroundRetries(calls_);

    // Zuul's own choices win over hystrix.command.default, though not over the command's.
    const Property& zuul = root_["zuul"];
    const Property& own = service == "default" ? Property::absent() : *command.places[0];
    if (!isNamed(own[strategyKey].value().orElse(zuul["ribbonIsolationStrategy"].value()), "THREAD")) {
        const Layers semaphore{{&zuul["eureka"].child(service), &zuul}};
        calls_.setNumber(CallKey::bulkheadMaxConcurrent,
                         own[semaphoreKey].value().orElse(semaphore["semaphore.maxSemaphores"]), 100);
    } else if (isOn(zuul["threadPool.useSeparateThreadPools"].value())) {
        readThreads(zuul["threadPool.threadPoolKeyPrefix"].text() + service);
    } else {
        readThreads("RibbonCommand");
        calls_.set(CallKey::bulkheadPool, QString("RibbonCommand"));
    }
}

} // namespace seawall::spring
