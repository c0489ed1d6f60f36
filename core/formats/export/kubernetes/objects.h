#pragma once

#include "core/formats/export/plan.h"
#include "core/formats/export/yaml.h"

#include <QSet>

namespace seawall::kubernetes {

/// Names that Kubernetes accepts, each given out once.
class Names {
public:
    QString claim(const QString& wanted);

private:
    QSet<QString> taken_;
};

/// The service's namespace, spelt as Kubernetes allows.
std::optional<QString> namespaceOf(const Service* service);
/// Its labels, or `app` and its id. Any that Kubernetes would refuse are respelt, with a remark.
Yaml labelsOf(const Service& service, Report& report);
/// `apiVersion`, `kind`, `metadata` and `spec`.
Yaml object(const QString& apiVersion, const QString& kind, const QString& name, const std::optional<QString>& space,
            const Yaml& spec);

} // namespace seawall::kubernetes
