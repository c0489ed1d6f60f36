#include "core/export/conversions.h"
#include "core/export/kubernetes/objects.h"
#include "core/export/writers.h"
#include "core/simulation/alert_forecast.h"

namespace seawall {
namespace {

using namespace std::chrono_literals;

constexpr auto chaosMeshApi = "chaos-mesh.org/v1alpha1";

/// One thing that Chaos Mesh does to one service.
struct Injection {
    QString kind;
    QString name;
    QString space;
    Duration from{};
    Duration length{};
    Yaml spec;
};

class ExperimentWriter {
public:
    ExperimentWriter(const Review& design, const Experiment& experiment, kubernetes::Names& names, Report& report)
        : design_(design), experiment_(experiment), names_(names), report_(report), name_(names.claim(experiment.id)) {
        for (const Fault& fault : experiment.faults)
            add(fault);
        if (!experiment.expect.empty() && !injections_.empty())
            row(Tr::tr("expectations"), Fidelity::NeedsCode,
                Tr::tr("Chaos Mesh judges nothing: watch your own metrics."));
        if (!injections_.empty())
            report.remark(Tr::tr("Alerts in “%1”, by its simulation: %2")
                              .with(titleOf(experiment), Joined{alertForecast(design, experiment), " "}));
    }

    /// Plain objects if all the faults start together; otherwise a workflow, which alone can wait.
    std::vector<Yaml> documents() {
        std::vector<Yaml> documents;
        if (injections_.empty())
            return documents;
        const Duration start = std::ranges::min(injections_, {}, &Injection::from).from;
        if (std::ranges::any_of(injections_, [&](const Injection& other) { return other.from != start; }))
            return {labelled("Workflow", name_, injections_.front().space, workflow())};
        if (start > 0us)
            report_.remark(Tr::tr("“%1” begins when it is applied: watch the healthy system for %2 first.")
                               .with(titleOf(experiment_), start));
        for (Injection& injection : injections_)
            documents.push_back(labelled(injection.kind, injection.name, injection.space,
                                         injection.spec.set("duration", millisecondsText(injection.length))));
        return documents;
    }

private:
    void row(const Message& aspect, Fidelity fidelity, const Message& how = {}) {
        report_.addRow({experiment_.id, titleOf(experiment_), aspect, fidelity, how});
    }

    Yaml labelled(const QString& kind, const QString& name, const QString& space, const Yaml& spec) const {
        return kubernetes::object(chaosMeshApi, kind, name, space, spec)
            .set("metadata/labels/experiment", name_)
            .comment(titleOf(experiment_));
    }

    Yaml workflow() {
        QStringList branches;
        Yaml templates = Yaml::list();
        for (const Injection& injection : injections_) {
            branches << (injection.from > 0us ? names_.claim("then-" + injection.name) : injection.name);
            if (injection.from > 0us) {
                const QString wait = names_.claim("wait-" + injection.name);
                templates.append(Yaml::map({{"name", branches.back()},
                                            {"templateType", "Serial"},
                                            {"children", Yaml::texts({wait, injection.name})}}));
                templates.append(Yaml::map(
                    {{"name", wait}, {"templateType", "Suspend"}, {"deadline", millisecondsText(injection.from)}}));
            }
            const QString key = injection.kind.chopped(5).toLower() + "Chaos";
            templates.append(Yaml::map({{"name", injection.name},
                                        {"templateType", injection.kind},
                                        {"deadline", millisecondsText(injection.length)},
                                        {key, injection.spec}}));
        }
        templates.append(
            Yaml::map({{"name", name_}, {"templateType", "Parallel"}, {"children", Yaml::texts(branches)}}));
        return Yaml::map({{"entry", name_}, {"templates", templates}});
    }

    QString namespaceOfService() {
        std::optional<QString> space = kubernetes::namespaceOf(service_);
        if (!space && service_->address)
            if (const auto inside = kubernetes::clusterServiceAt(*Address::parse(*service_->address), service_))
                space = inside->space;
        if (!space)
            report_.remark(
                Tr::tr("Placeholder: “%1” has no namespace, so “default” is written.").with(titleOf(*service_)));
        return space.value_or("default");
    }

    /// Into all the pods, unless a number is given.
    void inject(const QString& kind, const QString& role, const std::vector<Yaml::Entry>& action,
                std::optional<int> pods = {}) {
        const QString space = namespaceOfService();
        Yaml spec = Yaml::map({{"selector/namespaces", Yaml::texts({space})},
                               {"selector/labelSelectors", kubernetes::labelsOf(*service_, report_)},
                               {"mode", pods ? "fixed" : "all"}});
        if (pods)
            spec.set("value", QString::number(*pods));
        for (const auto& [key, value] : action)
            spec.set(key, value);
        injections_.push_back({kind, names_.claim(name_ + '-' + role), space, from_, length_, spec});
    }

    /// Chaos Mesh rounds a percentage of pods up, as far as a total outage, so whole pods are counted here.
    void injectShare(const QString& kind, const QString& role, const std::vector<Yaml::Entry>& action, double percent,
                     const Message& what, std::vector<Message> differences) {
        const int instances = service_->instances.value_or(1);
        const int pods = static_cast<int>(instances * percent / 100 + 1e-9);
        if (pods == 0) {
            row(aspect(what), Fidelity::Unsupported,
                Tr::tr("It is left out: Chaos Mesh hits whole pods, and %1 of %n instance(s) is less than one.",
                       nullptr, instances)
                    .with(Percent{percent}));
            return;
        }
        inject(kind, role, action, percent < 100 ? std::optional(pods) : std::nullopt);
        if (percent < 100) {
            differences.push_back(
                Tr::tr("“%1” must run %n pod(s): the fault hits %2 of them, which is %3, for the "
                       "design's %4.",
                       nullptr, instances)
                    .with(titleOf(*service_), pods, Percent{100.0 * pods / instances}, Percent{percent}));
            report_.remark(differences.back());
        }
        row(aspect(what), Fidelity::Approximate, Message::of(Joined{differences, " "}));
    }

    /// HTTPChaos reads plain HTTP/1 inside the pod, where the port of its Service means nothing.
    std::optional<int> httpPort() const {
        const bool isPlain =
            !service_->tls.value_or(false) && service_->protocol.value_or(Protocol::Http) == Protocol::Http;
        return isPlain ? service_->containerPort : std::nullopt;
    }

    void delay(const Fault& fault) {
        const auto replacement = fault.latency ? LatencyModel::from(*fault.latency) : std::nullopt;
        const Span time = fault.addLatency.value_or(0us) + (replacement ? replacement->mean() : Span(0));
        if (time <= 0us)
            return;
        std::vector<Message> differences;
        if (replacement)
            differences.push_back(
                Tr::tr("%1 is added to the service's own time, not put in its place.").with(wholeMs(time)));
        if (const auto port = httpPort()) {
            inject("HTTPChaos", "slow", {{"target", "Request"}, {"port", *port}, {"delay", millisecondsText(time)}});
            differences.push_back(Tr::tr("Connections that are already open are not affected."));
        } else {
            inject("NetworkChaos", "slow", {{"action", "delay"}, {"delay/latency", millisecondsText(time)}});
            differences.push_back(
                Tr::tr("Every packet that it sends is delayed, so its own calls are slow too, and a new "
                       "connection waits several times as long."));
        }
        row(aspect(Tr::tr("latency")), Fidelity::Approximate, Message::of(Joined{differences, " "}));
    }

    void errors(double percent) {
        const auto port = httpPort();
        if (!port) {
            row(aspect(Tr::tr("errors")), Fidelity::Unsupported,
                Tr::tr("This needs plain HTTP and the service's containerPort."));
            return;
        }
        injectShare("HTTPChaos", "errors", {{"target", "Response"}, {"port", *port}, {"replace/code", 503}}, percent,
                    Tr::tr("errors"),
                    {Tr::tr("A pod that is hit does the work and then answers 503 to everything on that port, probes "
                            "included. Connections that are already open are not affected.")});
    }

    Message aspect(const Message& what) const {
        return Message::of(Joined{{Message::of(titleOf(*service_)), what}, ": "});
    }

    void add(const Fault& fault) {
        if (fault.trafficFactor)
            row(Tr::tr("traffic"), Fidelity::Unsupported, Tr::tr("Chaos Mesh sends no traffic: use a load generator."));
        const Duration end = experiment_.duration.value_or(Experiment::usualDuration);
        from_ = fault.from.value_or(0us);
        length_ = std::min(end, fault.until.value_or(end)) - from_;
        const auto index = fault.service ? indexOf(design_.written->services, *fault.service) : std::nullopt;
        if (!index)
            return;
        service_ = design_.services[*index].written;
        if (length_ <= 0us) {
            row(Message::of(titleOf(*service_)), Fidelity::Unsupported, Tr::tr("The fault lies outside the run."));
            return;
        }
        delay(fault);
        if (fault.errorPercent > 0)
            errors(*fault.errorPercent);
        if (fault.down.value_or(false)) {
            inject("PodChaos", "down", {{"action", "pod-failure"}});
            row(aspect(Tr::tr("down")), Fidelity::Exact);
        } else if (fault.capacityPercent.value_or(100) < 100) {
            injectShare("PodChaos", "capacity", {{"action", "pod-failure"}}, 100 - *fault.capacityPercent,
                        Tr::tr("capacity"), {Tr::tr("Whole pods are stopped.")});
        } else if (fault.capacityPercent > 100) {
            row(aspect(Tr::tr("capacity")), Fidelity::Unsupported, Tr::tr("Chaos Mesh adds no pods."));
        }
    }

    const Review& design_;
    const Experiment& experiment_;
    kubernetes::Names& names_;
    Report& report_;
    QString name_;
    std::vector<Injection> injections_;
    const Service* service_ = nullptr; ///< of the fault being added, as are the two times
    Duration from_{};
    Duration length_{};
};

} // namespace

QByteArray writeChaos(const Plan& plan, Report& report, const Language& say) {
    const Review& design = *plan.review;
    std::vector<Yaml> documents;
    kubernetes::Names names;
    for (const Experiment& experiment : design.written->experiments)
        std::ranges::copy(ExperimentWriter(design, experiment, names, report).documents(),
                          std::back_inserter(documents));
    if (design.written->experiments.empty())
        report.remark(Tr::tr("The design has no experiments. Add one on the Simulate page first."));
    const Message use = Tr::tr("This breaks things: use a test cluster, and one experiment at a time, with "
                               "kubectl apply -l experiment=NAME. A partner outside the cluster needs a stand-in pod "
                               "with the labels below.");
    return (headerText(plan, report, "Chaos Mesh 2.8", {use}, say) + yamlStream(documents)).toUtf8();
}

} // namespace seawall
