#include "core/model/field_table.h"
#include "core/model/settings.h"

namespace seawall {
namespace {

using ServiceTable = field_table::Table<Service>;
using Type = FieldType;

template <auto Which>
void addProbe(ServiceTable& table, const ServiceKey::ProbeKeys<Which>& keys, const Message& label,
              const Message& help) {
    const ProbeSettings probe;
    table.add(keys.group, label, help);
    table.add(keys.path, Tr::tr("Path"), Tr::tr("The URL path that Kubernetes asks."));
    table.add(keys.checks, Tr::tr("Contacts"), Tr::tr("The ids of the services that this probe contacts."),
              {.type = Type::References});
    table.add(keys.period, Tr::tr("Every"), Tr::tr("The time between two probes."),
              {.aboveZero = true, .byDefault = probe.period});
    table.add(keys.timeout, Tr::tr("Timeout"), Tr::tr("A slower probe has failed."),
              {.aboveZero = true, .byDefault = probe.timeout});
    table.add(keys.failures, Tr::tr("Failures in a row"), Tr::tr("How many probes must fail before Kubernetes acts."),
              {.aboveZero = true, .byDefault = probe.failures});
}

} // namespace

void field_table::describe(Table<Service>& table) {
    table.addIdAndName();
    table.add(ServiceKey::address, Tr::tr("Address"), Tr::tr("host:port. Exports send the calls here."),
              {.type = Type::Address});
    table.add(ServiceKey::protocol, Tr::tr("Protocol"), Tr::tr("How the service is spoken to."),
              {.byDefault = Protocol::Http,
               .choices = {{Protocol::Http, "http", Message::of("HTTP/1.1")},
                           {Protocol::Http2, "http2", Message::of("HTTP/2")},
                           {Protocol::Grpc, "grpc", Message::of("gRPC")},
                           {Protocol::Tcp, "tcp", Message::of("TCP")},
                           {Protocol::Sql, "sql", Message::of("SQL")},
                           {Protocol::Kafka, "kafka", Message::of("Kafka")},
                           {Protocol::Amqp, "amqp", Message::of("AMQP")}}});
    table.add(ServiceKey::owner, Tr::tr("Owner"), Tr::tr("Who answers for it."), {.isNew = true});
    table.add(ServiceKey::external, Tr::tr("External"),
              Tr::tr("Someone else's system: a split and the exports leave the calls that it makes alone."),
              {.byDefault = false, .isNew = true});
    table.add(ServiceKey::tls, Message::of("TLS"), Tr::tr("Whether the connection is encrypted."),
              {.byDefault = false});
    table.add(ServiceKey::caFile, Tr::tr("CA file"),
              Tr::tr("The certificates that its TLS is checked against: a PEM file where the caller runs."),
              {.whenUnset = Tr::tr("the system's"), .isNew = true});
    table.add(ServiceKey::idleTimeout, Tr::tr("Closes idle after"),
              Tr::tr("It, or the balancer before it, closes a connection that is unused for this long."),
              {.aboveZero = true, .isNew = true});
    table.add(ServiceKey::availabilityPercent, Tr::tr("Availability"), Tr::tr("From the partner's SLA, such as 99.5%."),
              {.type = Type::Percentage});
    table.add(ServiceKey::kubernetesNamespace, Tr::tr("Namespace"), Tr::tr("For Kubernetes exports."));
    table.add(ServiceKey::labels, Tr::tr("Labels"), Tr::tr("For Kubernetes exports: app=orders, tier=web."),
              {.whenUnset = Tr::tr("app= the id")});
    table.add(ServiceKey::containerPort, Tr::tr("Container port"),
              Tr::tr("For probes and Chaos Mesh: the port inside the pod, which may not be the address's."),
              {.range = {{1, 65535}}, .isNew = true});
    table.add(ServiceKey::instances, Tr::tr("Instances"),
              Tr::tr("Load spreads evenly. Pools, bulkheads and breakers are per instance."),
              {.range = {{1, 1e6}}, .byDefault = 1});
    table.add(ServiceKey::workers, Tr::tr("Workers"),
              Tr::tr("Threads per instance. A request holds one until it is answered."),
              {.aboveZero = true, .whenUnset = Tr::tr("no limit")});
    table.add(ServiceKey::queue, Tr::tr("Queue"), Tr::tr("Places to wait for a worker. A full queue answers 503."),
              {.whenUnset = Tr::tr("no limit")});
    table.add(ServiceKey::maxConnections, Tr::tr("Most connections"),
              Tr::tr("What it accepts from all callers and instances together, as a database does."),
              {.aboveZero = true, .whenUnset = Tr::tr("no limit"), .isNew = true});
    table.add(ServiceKey::rateLimit, Tr::tr("Rate limit"), Tr::tr("The excess gets 429."));
    table.add(ServiceKey::rateLimitPerSecond, Tr::tr("Limit a second"),
              Tr::tr("For all instances together. The excess gets 429."),
              {.aboveZero = true, .whenUnset = Tr::tr("no limit")});
    table.add(ServiceKey::rateLimitBurst, Tr::tr("Burst"), Tr::tr("How many may go at once after a quiet spell."),
              {.aboveZero = true, .whenUnset = Tr::tr("one second's worth")});
    table.add(ServiceKey::rateLimitRetryAfter, Message::of("Retry-After"),
              Tr::tr("How long a refused caller is asked to wait."));
    table.add(ServiceKey::shedding, Tr::tr("Load shedding"), Tr::tr("Refusing work when overloaded."));
    table.add(ServiceKey::sheddingMaxQueueWait, Tr::tr("Shed after"),
              Tr::tr("Past this wait in the queue it answers 503 at once, least important flows first."));
    table.add(ServiceKey::probes, Tr::tr("Probes"), Tr::tr("Kubernetes health checks."));
    addProbe(table, ServiceKey::liveness, Tr::tr("Liveness probe"), Tr::tr("When it fails, the pod is restarted."));
    addProbe(table, ServiceKey::readiness, Tr::tr("Readiness probe"),
             Tr::tr("When it fails, the pod gets no traffic."));
}

} // namespace seawall
