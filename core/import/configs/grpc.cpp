#include "core/base/names.h"
#include "core/import/configs/proxies.h"
#include "core/model/retry_on.h"

namespace seawall {
namespace {

void readRetries(const ConfigNode& policy, const ConfigNode& throttling, ConfigCalls& calls) {
    constexpr double mostAttempts = 5;
    calls.checkKeys(
        policy, "maxAttempts initialBackoff maxBackoff backoffMultiplier retryableStatusCodes perAttemptRecvTimeout");
    const auto attempts = calls.number(policy["maxAttempts"]);
    if (attempts)
        calls.set(CallKey::retryAttempts, std::min(*attempts, mostAttempts));
    else
        calls.remark(Column::Retries, Tr::tr("The policy has no maxAttempts, so gRPC refuses it."));
    if (attempts > mostAttempts)
        calls.remark(Column::Retries, Tr::tr("gRPC makes at most 5 attempts."));
    calls.setTime(CallKey::retryBase, policy["initialBackoff"]);
    calls.setNumber(CallKey::retryMultiplier, policy["backoffMultiplier"]);
    calls.setTime(CallKey::retryCap, policy["maxBackoff"]);
    calls.assume({CallKey::retryJitter, Jitter::Proportional});
    QStringList statuses;
    for (const ConfigNode& code : calls.use(policy["retryableStatusCodes"]).children)
        statuses << (code.scalar.toInt() > 0 ? grpcStatusNames().value(code.scalar.toInt())
                                             : slug(code.scalar, code.scalar));
    calls.set(CallKey::retryOn, retryWordsOf(statuses, calls));
    if (const auto ratio = calls.number(throttling["tokenRatio"]))
        calls.set(CallKey::retryBudgetPercent, std::round(*ratio * 1000) / 10);
    calls.set(CallKey::retryBy, RetryOwner::Library);
}

void readMethod(const ConfigNode& config, const ConfigNode& name, const ConfigNode& throttling, ConfigCalls& calls) {
    const QString service = name["service"].scalar;
    const QString method = name["method"].scalar;
    const QString shortName = service.isEmpty() ? "default" : service.section('.', -1);
    if (!calls.begin("gRPC", method.isEmpty() ? shortName : shortName + '.' + method, shortName))
        return;
    calls.checkKeys(
        config, "name timeout waitForReady retryPolicy hedgingPolicy maxRequestMessageBytes maxResponseMessageBytes");
    calls.callee().protocol = Protocol::Grpc;
    if (!service.isEmpty())
        calls.set(CallKey::path, '/' + service + '/' + method);
    // The timeout spans all attempts, so it is an attempt's only when there is one.
    const bool retries = config["retryPolicy"].exists();
    calls.setTime(retries ? Key(CallKey::totalTimeout) : Key(CallKey::timeout), config["timeout"]);
    if (retries)
        readRetries(config["retryPolicy"], throttling, calls);
    if (!config["timeout"].exists())
        calls.remark(Column::Timeout, Tr::tr("It has no timeout, unless the code gives it a deadline."));
    if (const ConfigNode& hedging = config["hedgingPolicy"]; hedging.exists()) {
        calls.checkKeys(hedging, "maxAttempts hedgingDelay nonFatalStatusCodes");
        // With no delay, all the copies go at once.
        calls.set(CallKey::hedgeAfter,
                  std::max(Duration(1), calls.time(hedging["hedgingDelay"]).value_or(Duration::zero())));
        calls.set(CallKey::hedgeAttempts, std::min(5.0, calls.number(hedging["maxAttempts"]).value_or(2)));
        calls.set(CallKey::retryBy, RetryOwner::Library);
    }
}

void readGrpcFiles(const std::vector<ConfigFile>& files, const ImportOptions& /*options*/, ConfigCalls& calls) {
    for (const ConfigFile& file : files) {
        for (const ConfigNode& document : file.documents)
            for (const ConfigNode* configs : document.findAll("methodConfig"))
                for (const ConfigNode& config : configs->children)
                    for (const ConfigNode& name : config["name"].children)
                        readMethod(config, name, document["retryThrottling"], calls);
        calls.remarkOnUnused(file.name, documentsOf(file), "retry|hedging|timeout|waitForReady|healthCheck");
    }
}

} // namespace

Importer grpcImporter() {
    return configImporter(R"re((?i)"method_?config"\s*:|^method_?config\h*:)re", readGrpcFiles);
}

} // namespace seawall
