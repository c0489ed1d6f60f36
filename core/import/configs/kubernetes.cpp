#include "core/import/configs/kubernetes.h"

#include "core/base/names.h"

namespace seawall {
namespace {

void readKubernetesFiles(const std::vector<ConfigFile>& files, const ImportOptions& /*options*/, ConfigCalls& calls) {
    const KubernetesObjects objects(files);
    DestinationRules rules(objects, calls);
    readVirtualServices(objects, rules, calls);
    readGatewayRoutes(objects, rules, calls);
    rules.readUnrouted();
    readIngressRoutes(objects, calls);
    for (const ConfigNode* filter : objects.ofKind("networking.istio.io", {"envoyfilter"}))
        calls.draft.remark(Tr::tr("The EnvoyFilter “%1” is not read.").with((*filter)["metadata/name"].scalar));
    for (const ConfigFile& file : files) {
        remarkOnTemplate(calls, file);
        // A workload's probes say nothing about calls.
        std::vector<const ConfigNode*> policies = documentsOf(file);
        std::erase_if(policies, [](const ConfigNode* object) {
            return (*object)["spec/template"].exists() || (*object)["spec/containers"].exists();
        });
        calls.remarkOnUnused(file.name, policies,
                             "timeout|retry|retries|connectionPool|outlier|circuit_?Breaker|rate_?Limit|inFlightReq|"
                             "healthCheck|token_?bucket|failure-accrual|^fault");
    }
}

} // namespace

KubernetesObjects::KubernetesObjects(const std::vector<ConfigFile>& files) {
    for (const ConfigFile& file : files)
        for (const ConfigNode& document : file.documents)
            collect(document);
}

void KubernetesObjects::collect(const ConfigNode& object) {
    objects_.push_back(&object);
    for (const ConfigNode& item : object["items"].children)
        collect(item);
}

std::vector<const ConfigNode*> KubernetesObjects::ofKind(const char* group, const QStringList& kinds) const {
    std::vector<const ConfigNode*> found;
    std::ranges::copy_if(objects_, std::back_inserter(found), [&](const ConfigNode* object) {
        const ConfigNode& version = (*object)["apiVersion"];
        return kinds.contains(slug((*object)["kind"].scalar, {})) &&
               (!version.exists() || version.scalar.startsWith(group));
    });
    return found;
}

Importer kubernetesImporter() {
    return configImporter(
        R"(apiVersion["']?\h*:\h*["']?(networking\.istio\.io|gateway\.networking\.k8s\.io|traefik\.(io|containo\.us))/)",
        readKubernetesFiles, readTemplate);
}

} // namespace seawall
