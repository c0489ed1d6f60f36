#include "core/formats/export/kubernetes/objects.h"
#include "core/formats/export/writers.h"

namespace seawall {
namespace {

using namespace std::chrono_literals;

int portOf(const Service& service, Report& report) {
    constexpr int usual = 8080;
    const std::optional<int> port = service.address ? Address::parse(*service.address)->port : std::nullopt;
    if (!port)
        report.remark(
            Tr::tr("Placeholder: “%1” has no port, so %2 is written.").with(titleOf(service), QString::number(usual)));
    return port.value_or(usual);
}

Yaml actionOf(const Service& service, const Probe& probe, int port, std::vector<Message>& differences) {
    if (!probe.path && service.protocol == Protocol::Grpc && !service.tls.value_or(false))
        return Yaml::map({{"grpc/port", port}});
    if (!probe.path || service.protocol == Protocol::Tcp) {
        differences.push_back(Tr::tr("With no path to ask for, it only checks that the port is open."));
        return Yaml::map({{"tcpSocket/port", port}});
    }
    const QString path = probe.path->trimmed();
    Yaml action = Yaml::map({{"httpGet/path", path.startsWith('/') ? path : '/' + path}, {"httpGet/port", port}});
    return service.tls.value_or(false) ? action.set("httpGet/scheme", "HTTPS") : action;
}

Yaml probeOf(const Review& design, const Service& service, const Probe& probe, int port, const Message& title,
             Report& report) {
    const ProbeSettings usual;
    std::vector<Message> differences;
    const auto wholeSeconds = [&](Duration time) {
        const auto rounded = std::max(1s, std::chrono::ceil<std::chrono::seconds>(time));
        if (rounded != time)
            differences.push_back(Tr::tr("Kubernetes counts whole seconds, so %1 becomes %2.").with(time, rounded));
        return static_cast<double>(rounded.count());
    };
    Yaml yaml = actionOf(service, probe, port, differences);
    yaml.set("periodSeconds", wholeSeconds(probe.period.value_or(usual.period)));
    yaml.set("timeoutSeconds", wholeSeconds(probe.timeout.value_or(usual.timeout)));
    yaml.set("failureThreshold", probe.failures.value_or(usual.failures));
    report.addRow({service.id, titleOf(service), title, differences.empty() ? Fidelity::Exact : Fidelity::Approximate,
                   differences.empty() ? Message() : Message::of(Joined{differences, " "})});
    QStringList checked;
    for (const QString& id : probe.checks.value_or(QStringList()))
        checked << titleOf(*design.design, {ItemKind::Service, id});
    if (!checked.isEmpty())
        report.addRow({service.id, titleOf(service), title, Fidelity::NeedsCode,
                       Tr::tr("The handler must contact: %1.").with(checked.join(", "))});
    return yaml;
}

} // namespace

QByteArray writeProbes(const Plan& plan, Report& report, const Language& say) {
    const Review& design = *plan.design;
    std::vector<Yaml> documents;
    kubernetes::Names names;
    for (const Service& service : design.design->services) {
        if (!service.probes || (!service.probes->liveness && !service.probes->readiness))
            continue;
        const QString name = names.claim(service.id);
        const int port = portOf(service, report);
        Yaml container = Yaml::map({{"name", name}});
        if (const auto& probe = service.probes->liveness)
            container.set("livenessProbe", probeOf(design, service, *probe, port, Tr::tr("liveness"), report));
        if (const auto& probe = service.probes->readiness)
            container.set("readinessProbe", probeOf(design, service, *probe, port, Tr::tr("readiness"), report));
        const Yaml labels = kubernetes::labelsOf(service, report);
        const Yaml spec = Yaml::map({{"selector/matchLabels", labels},
                                     {"template/metadata/labels", labels},
                                     {"template/spec/containers", Yaml::list({container})}});
        documents.push_back(kubernetes::object("apps/v1", "Deployment", name, kubernetes::namespaceOf(&service), spec)
                                .comment(titleOf(service)));
    }
    if (documents.empty())
        report.remark(Tr::tr("No service has probes. Add them to a service first."));
    const Message use = Tr::tr("Each document is a patch, for Kustomize or kubectl patch. The Deployment and its "
                               "container are assumed to be named after the service.");
    return (headerText(plan, report, "Kubernetes 1.37", {use}, say) + yamlStream(documents)).toUtf8();
}

} // namespace seawall
