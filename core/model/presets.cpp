#include "core/model/presets.h"

namespace seawall {

using namespace std::chrono_literals;

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all{
        // Whether the provider honours an idempotency key is not ours to assume, so a payment is sent once.
        {Tr::tr("Payment"),
         Tr::tr("sent once, with a breaker"),
         {{"method", QString("POST")},
          {"timeout", Duration(1s)},
          {"connectTimeout", Duration(100ms)},
          {"idempotency", QString("none")},
          {"breaker.failureRatePercent", 50.0},
          {"breaker.window.calls", 20.0},
          {"breaker.slowCall", Duration(800ms)},
          {"breaker.openFor", Duration(30s)},
          {"bulkhead.maxConcurrent", 20.0}}},
        {Tr::tr("Read"),
         Tr::tr("a short timeout and one retry"),
         {{"method", QString("GET")},
          {"timeout", Duration(300ms)},
          {"retry.attempts", 2.0},
          {"retry.base", Duration(50ms)},
          {"retry.jitter", QString("full")},
          {"retry.budgetPercent", 10.0},
          {"idempotency", QString("natural")},
          {"bulkhead.maxConcurrent", 30.0}}},
        {Tr::tr("Notification"),
         Tr::tr("patient retries, only of what was never sent"),
         {{"method", QString("POST")},
          {"timeout", Duration(2s)},
          {"connectTimeout", Duration(500ms)},
          {"retry.attempts", 3.0},
          {"retry.base", Duration(1s)},
          {"retry.jitter", QString("full")},
          {"retry.on", QStringList{"connect"}},
          {"idempotency", QString("none")},
          {"buffer.capacity", 1000.0},
          {"buffer.consumers", 10.0},
          {"buffer.whenFull", QString("reject")}},
         true},
        {Tr::tr("Database"),
         Tr::tr("a tight timeout and a connection pool"),
         {{"timeout", Duration(200ms)},
          {"connectTimeout", Duration(50ms)},
          {"idempotency", QString("none")},
          {"bulkhead.maxConcurrent", 20.0},
          {"bulkhead.kind", QString("connections")},
          {"bulkhead.maxWait", Duration(50ms)}}},
    };
    return all;
}

Result<QString> addPresetCall(Design& design, const Preset& preset, const QString& name, const QString& flow) {
    const QString id = addCall(design, name, flow);
    if (preset.async)
        design.flows[indexOf(design.flows, flow).value_or(0)].steps.back().kind = StepKind::Async;
    return setFields(design, {ItemKind::Call, id}, preset.values).map([&] { return QString(id); });
}

} // namespace seawall
