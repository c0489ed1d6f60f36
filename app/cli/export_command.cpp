#include "app/cli/command.h"
#include "app/cli/text_table.h"
#include "core/formats/export/targets.h"

namespace seawall {
namespace {

QString reportText(const Figures& design, const Report& report, const Language& say) {
    TextTable table({say(Tr::tr("Call")), say(Tr::tr("Policy")), say(Tr::tr("Fidelity")), say(Tr::tr("Remark"))},
                    "llll");
    for (const FidelityEntry& entry : report.entries())
        table.add({design.calls[entry.call].written->id, say(titleOf(entry.policy)),
                   say(titleOf(entry.fidelity, report.side())), say(entry.how)});
    QString text = table.text();
    for (const std::vector<Message>& remarks : {report.changedWorstCases(design), report.remarks()})
        for (const Message& remark : remarks)
            text += paragraph(say(remark));
    return text;
}

} // namespace

Result<Output> runExport(const Invocation& call) {
    if (!call.options.contains("to"))
        return fail(Tr::tr("export needs a target, such as --to envoy"));
    ExportOptions options;
    if (call.options.contains("caller"))
        options.caller = call.options["caller"];
    options.listen = call.options.value("listen", options.listen);
    const Result<Export> exported = findTarget(call.options["to"]).and_then([&](const Target* target) {
        return exportDesign(call.review, *target, options, call.say);
    });
    if (!exported)
        return fail(exported.error());

    Output output{exported->text.toUtf8(), ExitStatus::Fine, reportText(call.review, exported->report, call.say)};
    for (const Finding& finding : call.review.findings) {
        if (finding.severity != Severity::Error || finding.acceptedBecause)
            continue;
        output.remarks += findingText(call, finding);
        output.status = ExitStatus::FallsShort;
    }
    return output;
}

} // namespace seawall
