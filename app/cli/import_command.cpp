#include "app/cli/command.h"
#include "app/cli/text_table.h"
#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/base/quantities.h"
#include "core/compare/diff_text.h"
#include "core/compare/document_diff.h"
#include "core/compare/drift.h"
#include "core/compare/echo.h"
#include "core/import/import.h"
#include "core/import/latency_column.h"
#include "core/io/decoder.h"
#include "core/io/text_file.h"

#include <QRegularExpression>

namespace seawall {
namespace {

Result<> addLatency(const Invocation& call, Imported& imported) {
    const QString id = call.options.value("call");
    if (!indexOf(imported.design.calls, id))
        return fail(
            Tr::tr("--latency needs --call with one of: %1").with(idsOf(imported.design, ItemKind::Call).join(", ")));
    const LatencyOptions options{call.options.value("column"), unitNamed(call.options.value("unit")),
                                 call.options.value("encoding")};
    if (call.options.contains("unit") && !options.unit)
        return fail(Tr::tr("--unit must be us, ms or s"));

    const QString path = call.options["latency"];
    const Result<MeasuredLatency> measured =
        readFile(path, limits::measurementsFile).and_then([&](const QByteArray& bytes) {
            return readLatencyColumn(bytes, options);
        });
    if (!measured)
        return fail(inFile(path, measured.error()));
    for (const Message& remark : measured->remarks)
        imported.remarks.push_back({remark, id});
    return setField(imported.design, {{ItemKind::Call, id}, CallKey::latency}, measured->latency);
}

/// "Limit, ms=timeout,Tries=attempts". A title may hold commas, and a meaning does not.
Result<ColumnChoices> columnChoices(const Invocation& call, const std::vector<ImportSource>& sources) {
    static const QRegularExpression pair(R"(\G([^=]+)=([^,=]*)(,|$))");
    if (!call.options.contains("map"))
        return {};
    ImportOptions options{.encoding = call.options.value("encoding")};
    QStringList titles;
    qsizetype end = -1;
    for (const QRegularExpressionMatch& match : pair.globalMatch(call.options["map"])) {
        const QString key = match.captured(2).trimmed().toLower();
        if (!findMeaning(key))
            return fail(Tr::tr("a column cannot mean “%1”; the meanings are: %2")
                            .with(key, mapped(meanings(), &Meaning::key).join(", ")));
        titles << match.captured(1).trimmed();
        options.columns[plainTitle(titles.back())] = key;
        end = match.capturedEnd();
    }
    if (end != call.options["map"].size())
        return fail(Tr::tr("--map takes a column's title and its meaning, as in --map Limit=timeout"));
    const QStringList known = mapped(columnsOf(sources, options), &ImportedColumn::title);
    for (const QString& title : titles)
        if (!mapped(known, plainTitle).contains(plainTitle(title)))
            return fail(Tr::tr("no policy table has a column “%1”; the columns are: %2")
                            .with(title, known.isEmpty() ? "—" : known.join(" | ")));
    return options.columns;
}

Result<std::vector<ImportSource>> sourcesAt(const Invocation& call, const QStringList& paths) {
    if (const auto encoding = call.option("encoding"); encoding && !decoderFor(*encoding).isValid())
        return fail(
            Tr::tr("there is no encoding “%1”; the usual ones are: %2").with(*encoding, usualEncodings().join(", ")));
    std::vector<ImportSource> sources;
    for (const QString& path : paths) {
        const Result<ImportSource> source = sourceAt(path, path);
        if (!source)
            return fail(inFile(path, source.error()));
        sources.push_back(*source);
    }
    return sources;
}

ImportOptions optionsOf(const Invocation& call) {
    return {call.options.value("profile").split(',', Qt::SkipEmptyParts), call.options.value("encoding")};
}

Result<Imported> importAsAsked(const Invocation& call, const std::vector<ImportSource>& sources) {
    const Result<ColumnChoices> columns = columnChoices(call, sources);
    if (!columns)
        return fail(columns.error());
    const auto path = call.option("into");
    const Result<DesignFile> base = path ? loadDesign(*path) : DesignFile();
    if (!base)
        return fail(inFile(*path, base.error()));
    ImportOptions options = optionsOf(call);
    options.columns = *columns;
    options.flow = base->design.flows.size() == 1 ? base->design.flows[0].id : QString();
    options.overwrites = call.options.contains("overwrite");
    if (const auto names = call.option("operation"))
        options.operations = names->split('\n');
    Result<Imported> imported = path ? importInto(base->design, sources, options) : importFiles(sources, options);
    if (const Result<> named = imported && options.operations
                                   ? checkOperationNames(*options.operations, imported->operations)
                                   : Result<>();
        !named)
        return fail(named.error());
    return imported;
}

/// The design that a file holds, or `before` with the edits that a document holds.
Result<Review> revisionIn(const Invocation& call, const Review& before, const ImportSource& file, QString& remarks) {
    if (isDesignFile(file))
        return readDesign(file.bytes)
            .and_then([](const DesignFile& read) { return reviewOf(read.design); })
            .map_error([&](const Error& error) { return inFile(file.name, error); });
    return documentEdits(before, file, call.say, call.options.value("encoding"))
        .and_then([&](const DocumentEdits& edits) {
            for (const Message& remark : edits.remarks)
                remarks += paragraph(call.say(remark));
            Design design = *before.written;
            return allOf(mapped(edits.proposals, &Proposal::edit))(design).and_then([&] { return reviewOf(design); });
        });
}

} // namespace

Result<Output> runImport(const Invocation& call) {
    if (call.options.contains("overwrite") && !call.options.contains("into"))
        return fail(Tr::tr("--overwrite needs --into"));
    Result<Imported> imported = sourcesAt(call, call.arguments).and_then([&](const std::vector<ImportSource>& sources) {
        return importAsAsked(call, sources);
    });
    if (const Result<> added = imported && call.options.contains("latency") ? addLatency(call, *imported) : Result<>();
        !added)
        return fail(added.error());
    return imported.map([&](const Imported& result) {
        Output output{writeDesign(result.design)};
        for (const ImportRemark& remark : result.remarks)
            output.remarks += oneLine(call.say(describe(remark, result.design))) + '\n';
        return output;
    });
}

Result<Output> runDrift(const Invocation& call) {
    const Result<Review> design = loadReview(call.argument());
    if (!design)
        return fail(design.error());
    return sourcesAt(call, call.arguments.mid(1))
        .and_then([&](const std::vector<ImportSource>& configs) { return driftOf(*design, configs, optionsOf(call)); })
        .map([&](const Drift& drift) {
            const auto line = [&](const Message& text) { return oneLine(call.say(text)) + '\n'; };
            QString text;
            for (const Drift::Difference& difference : drift.differences)
                text += line(describe(*design->written, difference));
            text += mapped(summaryOf(drift), line).join("");
            return Output{call.format() == "json" ? driftJson(drift) : text.toUtf8(),
                          drift.differences.empty() ? ExitStatus::Fine : ExitStatus::FallsShort,
                          mapped(drift.remarks, line).join("")};
        });
}

Result<Review> loadReview(const QString& path) {
    return loadDesign(path)
        .and_then([](const DesignFile& file) {
            return figuresOf(file.design).map([](const Figures& figures) { return withTrial(figures); });
        })
        .map_error([&](const Error& error) { return inFile(path, error); });
}

Result<Output> runDiff(const Invocation& call) {
    const Result<Review> before = loadReview(call.arguments[0]);
    if (!before)
        return fail(before.error());
    QString remarks;
    const Result<Review> after = readFile(call.arguments[1])
                                     .map_error([&](const Error& error) { return inFile(call.arguments[1], error); })
                                     .and_then([&](const QByteArray& bytes) {
                                         return revisionIn(call, *before, {call.arguments[1], bytes}, remarks);
                                     })
                                     .map([](const Review& quick) { return withTrial(quick); });
    if (!after)
        return fail(after.error());

    const DesignDiff diff = diffOf(*before, *after);
    const ExitStatus status = diff.addsAnError ? ExitStatus::FallsShort : ExitStatus::Fine;
    const QString text = diffText(diff, call.say, call.format() == "markdown");
    if (call.options.contains("accept"))
        return Output{writeDesign(*after->written), status, text + remarks};
    return Output{call.format() == "json" ? diffJson(diff, call.say) : text.toUtf8(), status, remarks};
}

} // namespace seawall
