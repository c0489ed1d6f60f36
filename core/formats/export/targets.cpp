#include "core/formats/export/targets.h"

#include "core/formats/export/envoy/envoy.h"

namespace seawall {

const std::vector<Target>& targets() {
    static const std::vector<Target> all{
        {"envoy", Message::of("Envoy"), Tr::tr("A complete config for a proxy beside each instance of the caller."),
         "envoy.yaml", Side::Proxy, envoy::writeBootstrap},
    };
    return all;
}

Result<const Target*> findTarget(const QString& id) {
    QStringList ids;
    for (const Target& target : targets()) {
        if (target.id == id)
            return &target;
        ids << target.id;
    }
    return fail(Tr::tr("there is no target “%1”; the targets are: %2").with(id, ids.join(", ")));
}

Result<Export> exportDesign(const Figures& design, const Target& target, const ExportOptions& options,
                            const Language& say) {
    Report report(design, target.side);
    return planExport(design, options, report).map([&](const Plan& plan) {
        const QString text = target.write(plan, report, say);
        return Export{text, report};
    });
}

} // namespace seawall
