#include "core/import/import.h"

#include "core/design_file/design_file.h"
#include "core/import/diagrams/sources.h"
#include "core/import/importer.h"
#include "core/import/tables/headings.h"
#include "core/import/tables/table_readers.h"
#include "core/import/telemetry/measured_rows.h"
#include "core/import/telemetry/source_stream.h"
#include "core/io/text_file.h"
#include "core/model/resolved.h"
#include "core/model/step_edits.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace seawall {
namespace {

Importer designImporter() {
    return {markedBy(R"(\A\s*\{[\s\S]*?"seawall"\s*:)"),
            [](const std::vector<SourceFile>& files, const ImportOptions&) {
                return readDesign(files[0].bytes).map([&](const DesignFile& file) {
                    Imported imported{.design = file.design, .texts = {files[0].text}, .isDesign = true};
                    for (const Error& remark : file.remarks)
                        imported.remarks.push_back({remark.describe()});
                    return imported;
                });
            }};
}

bool isTelemetry(const SourceFile& file) {
    return tracesImporter().recognises(file) || metricsImporter().recognises(file);
}

} // namespace

std::function<bool(const SourceFile&)> markedBy(const char* pattern) {
    return [mark = QRegularExpression(pattern, QRegularExpression::MultilineOption)](const SourceFile& file) {
        static const QRegularExpression page(R"((?i)\.(md|markdown|html?|wiki|csv|tsv)$)");
        return !file.name.contains(page) && file.text.contains(mark);
    };
}

Result<ImportSource> sourceAt(const QString& path, const QString& name) {
    if (QFile file(path);
        QFileInfo(path).isFile() && file.size() > 2 * telemetryHead && file.open(QIODevice::ReadOnly)) {
        ImportSource head{name, file.read(telemetryHead), path};
        if (isTelemetry({head, decodeAnyText(head.bytes).text}))
            return head;
    }
    return readFile(path).map([&](const QByteArray& bytes) { return ImportSource{name, bytes}; });
}

Result<std::vector<Imported>> readSources(const std::vector<ImportSource>& sources, const ImportOptions& options) {
    static const QRegularExpression terminalColour("\x1b\\[[0-9;]*m");
    static const std::vector importers{
        officeImporter(),     designImporter(),      openApiImporter(),  diagramImporter(), springImporter(),
        kubernetesImporter(), envoyImporter(),       grpcImporter(),     nginxImporter(),   haproxyImporter(),
        traefikImporter(),    diagramPageImporter(), textTableImporter()};
    static const std::vector measuring{tracesImporter(), metricsImporter()};
    std::vector<Imported> parts;
    std::vector<ImportRemark> remarks;
    std::map<const Importer*, std::vector<SourceFile>> later;
    const auto take = [&](Imported part) { parts.push_back(std::move(part)); };
    for (const ImportSource& source : sources) {
        SourceFile file{source};
        if (!officeImporter().recognises(file)) {
            DecodedText decoded = decodeAnyText(source.bytes, options.encoding);
            file.text = decoded.text.remove(terminalColour);
            if (file.text.trimmed().isEmpty() && sources.size() == 1 && !source.name.isEmpty())
                return fail(inFile(source.name, {Tr::tr("the file is empty")}));
            if (!decoded.remark.isEmpty() && source.path.isEmpty())
                remarks.push_back({inFile(source.name, {decoded.remark}).cause});
        }
        // Traces may quote anything that marks another kind, and only their readers can go to the disk.
        const auto isIts = [&](const Importer& any) { return any.recognises(file); };
        const auto measured = std::ranges::find_if(measuring, isIts);
        if (measured == measuring.end() && !source.path.isEmpty())
            return fail(inFile(source.name, {Tr::tr("the file is not in the encoding %1").with(options.encoding)}));
        const Importer& importer = measured != measuring.end() ? *measured : *std::ranges::find_if(importers, isIts);
        if (importer.readsTogether)
            later[&importer].push_back(file);
        else if (const Result<> read = importer.read({file}, options).map(take); !read)
            return fail(inFile(source.name, read.error()));
    }
    for (const auto& [importer, files] : later)
        if (const Result<> read = importer->read(files, options).map(take); !read)
            return fail(read.error());
    if (!parts.empty())
        parts[0].remarks.insert(parts[0].remarks.begin(), remarks.begin(), remarks.end());
    return parts;
}

Result<Imported> mergeParts(std::vector<Imported> parts, const Design& base, const ImportOptions& options) {
    const QString& flow = options.flow;
    std::ranges::stable_partition(parts, &Imported::isDesign); // the others are matched to their rows
    Imported sources;
    std::vector<Imported> measurements; // they go last, to the rows that all the others make
    std::vector<ApiOperation> operations;
    std::vector<DrawnArrow> arrows;
    for (Imported& part : parts) {
        std::ranges::move(part.operations, std::back_inserter(operations));
        std::ranges::move(part.arrows, std::back_inserter(arrows));
        if (part.isMeasured) {
            measurements.push_back(std::move(part));
            continue;
        }
        if (!part.isDesign && !flow.isEmpty() && indexOf(part.design.flows, "main") &&
            !indexOf(part.design.flows, flow))
            setField(part.design, {{ItemKind::Flow, "main"}, idKey<Flow>}, flow);
        merge(sources, std::move(part), Lead::Tighter);
    }
    Imported all{.design = base, .isDesign = true};
    const Lead lead = options.overwrites ? Lead::Source : Lead::Base;
    merge(all, std::move(sources), lead);
    for (Imported& part : measurements)
        addMeasurements(all, std::move(part), lead);
    all.operations = std::move(operations);
    all.arrows = std::move(arrows);
    if (const Result<> taken = options.overwrites
                                   ? allOf(mapped(std::exchange(all.conflicts, {}), &Proposal::edit))(all.design)
                                   : Result<>();
        !taken)
        return fail(taken.error());
    for (const auto& [call, caller] : std::exchange(all.callers, {}))
        if (const Result<> placed = setCaller(all.design, call, caller); !placed)
            all.remarks.push_back({placed.error().cause, call});
    return resolve(all.design).map([&](const Resolved&) { return std::move(all); });
}

Result<Imported> importFiles(const std::vector<ImportSource>& sources, const ImportOptions& options) {
    return readSources(sources, options).and_then([](std::vector<Imported> parts) {
        return mergeParts(std::move(parts));
    });
}

QStringList Imported::products() const {
    QStringList all = mapped(origins.values(), &ConfigOrigin::product);
    all.sort();
    all.removeDuplicates();
    return all;
}

bool isForThePreview(const QString& pasted) {
    return isTelemetry({{}, pasted}) || looksLikeATable(pasted) || hasADiagram(pasted);
}

bool looksLikeATable(const QString& text) {
    const Result<Tables> tables = readTextTables(text);
    return tables && std::ranges::any_of(*tables, [](const CellGrid& table) { return headerScore(table) > 2; });
}

Message describe(const ImportRemark& remark, const Design& design) {
    if (remark.call.isEmpty())
        return remark.text;
    const Message title = Message::of(titleOf(design, {ItemKind::Call, remark.call}));
    return Tr::tr("%1: %2").with(remark.column ? Message::of(Joined{{title, titleOf(*remark.column)}}) : title,
                                 remark.text);
}

} // namespace seawall
