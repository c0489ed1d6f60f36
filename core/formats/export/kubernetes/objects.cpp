#include "core/formats/export/kubernetes/objects.h"

#include "core/text/names.h"

#include <QRegularExpression>

namespace seawall::kubernetes {

QString Names::claim(const QString& wanted) {
    QString name = firstFree(slug(wanted, "item"), [&](const QString& other) { return taken_.contains(other); });
    taken_.insert(name);
    return name;
}

std::optional<QString> namespaceOf(const Service* service) {
    static const QRegularExpression valid(R"(^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\z)");
    if (!service || !service->kubernetesNamespace)
        return std::nullopt;
    const QString& space = *service->kubernetesNamespace;
    return space.contains(valid) ? space : slug(space, "default");
}

Yaml labelsOf(const Service& service, Report& report) {
    static const QString word = "[A-Za-z0-9]([A-Za-z0-9_.-]{0,61}[A-Za-z0-9])?";
    static const QRegularExpression validKey("^([a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?/)?" + word + "\\z");
    static const QRegularExpression validValue("^(" + word + ")?\\z");
    Yaml labels;
    const bool hasOwn = service.labels && !service.labels->empty();
    for (const auto& [key, value] : hasOwn ? *service.labels : Labels{{"app", service.id}}) {
        const QString goodKey = key.contains(validKey) ? key : slug(key, "label");
        const QString goodValue = value.contains(validValue) ? value : slug(value, "value");
        if (goodKey != key || goodValue != value)
            report.remark(Tr::tr("Placeholder: Kubernetes would refuse the label %1 of “%2”, so it is written as %3.")
                              .with(key + '=' + value, titleOf(service), goodKey + '=' + goodValue));
        labels.setVerbatim(goodKey, goodValue);
    }
    return labels;
}

Yaml object(const QString& apiVersion, const QString& kind, const QString& name, const std::optional<QString>& space,
            const Yaml& spec) {
    Yaml yaml = Yaml::map({{"apiVersion", apiVersion}, {"kind", kind}, {"metadata/name", name}});
    if (space)
        yaml.set("metadata/namespace", *space);
    return yaml.set("spec", spec);
}

} // namespace seawall::kubernetes
