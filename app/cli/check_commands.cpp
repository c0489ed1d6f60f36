#include "app/cli/command.h"
#include "app/cli/text_table.h"
#include "core/base/names.h"
#include "core/checks/explanations.h"
#include "core/io/text_file.h"
#include "core/reports/json_reports.h"

#include <QFile>

namespace seawall {

QString findingText(const Invocation& call, const QString& path, const Places& places, const Finding& finding) {
    const int line = places.lineOf(finding.place.item, finding.path());
    const Message level = finding.acceptedBecause ? Tr::tr("accepted") : titleOf(finding.severity);
    QString text =
        oneLine(call.say(Message("%1:%2: %3: %4 [%5]", nullptr, -1)
                             .with(path, QString::number(line), level, finding.headline, finding.rule->id))) +
        '\n';
    text += paragraph(call.say(finding.detail), "    ");
    if (finding.acceptedBecause)
        text += paragraph(call.say(Tr::tr("Accepted: %1").with(*finding.acceptedBecause)), "    ");
    return text;
}

namespace {

Result<QByteArray> readInput(const QString& path) {
    if (path != "-")
        return readFile(path);
    QFile input;
    input.open(fileno(stdin), QIODevice::ReadOnly); // on Windows, Qt takes the end of a FILE for an error
    return readAll(input);
}

QString checkText(const Invocation& call, const CheckedFile& checked) {
    const Places places(*checked.file);
    QString text;
    for (const Finding& finding : checked.review.findings)
        text += findingText(call, checked.path, places, finding);
    const Message verdict = verdictOf(checked.review);
    text += (text.isEmpty() ? "" : "\n") +
            paragraph(call.say(call.arguments.size() > 1 ? Tr::tr("%1: %2").with(checked.path, verdict) : verdict));
    for (const MissingInput& input : missingInputs(checked.review))
        text += paragraph(call.say(Tr::tr("%1: start at %2").with(input.summary, places.keyPathOf(input.first))), "  ");
    return text;
}

} // namespace

Result<Output> runCheck(const Invocation& call) {
    Output output;
    std::vector<CheckedFile> files;
    QStringList texts;
    for (const QString& path : call.arguments) {
        CheckedFile& checked = files.emplace_back(CheckedFile{path, readInput(path).and_then(readDesign)});
        if (!checked.file && call.arguments.size() == 1 && call.format() != "sarif")
            return fail(inFile(path, checked.file.error()));
        for (const Error& remark : checked.file ? checked.file->remarks : std::vector{checked.file.error()})
            output.remarks += complaint(call.say, inFile(path, remark));
        if (!checked.file) {
            output.status = ExitStatus::Unusable;
            continue;
        }
        const Result<QString> statement = deployAsAsked(call, checked.file->design);
        if (!statement)
            return fail(statement.error());
        output.remarks += *statement;
        checked.review = withTrial(figuresOf(checked.file->design).value());
        if (checked.review.count(Severity::Error) > 0 ||
            (call.options.contains("strict") && checked.review.count(Severity::Warning) > 0))
            output.status = std::max(output.status, ExitStatus::FallsShort);
        if (call.format() == "text")
            texts << checkText(call, checked);
    }
    if (call.format() == "text")
        output.result = texts.join('\n').toUtf8();
    else
        output.result = (call.format() == "json" ? findingsJson : findingsSarif)(files, call.say);
    return output;
}

Result<Output> runExplain(const Invocation& call) {
    if (call.argument().isEmpty()) {
        TextTable table({}, "lll");
        for (const Rule& rule : allRules())
            table.add({rule.id, call.say(titleOf(rule.severity)), call.say(rule.firesWhen)});
        return Output{(call.format() == "markdown" ? rulesPage(call.say) : table.text()).toUtf8()};
    }
    const Rule* rule = findRule(call.argument());
    if (!rule) {
        return fail(Tr::tr("there is no rule “%1”; the nearest is “%2”")
                        .with(call.argument(), nearest(call.argument(), mapped(allRules(), &Rule::id))));
    }
    QString text = rule->id + " (" + call.say(titleOf(rule->severity)) + ")\n";
    for (const Message& part : explanationOf(*rule))
        text += '\n' + paragraph(call.say(part));
    return Output{text.toUtf8()};
}

} // namespace seawall
