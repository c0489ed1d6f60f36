#include "core/base/limits.h"
#include "core/import/diagrams/arrows.h"
#include "core/import/diagrams/roles.h"
#include "core/import/diagrams/rows.h"
#include "core/import/diagrams/shape.h"
#include "core/import/diagrams/sources.h"
#include "core/import/importer.h"
#include "core/phrases/table_edits.h"

#include <ranges>

namespace seawall {
namespace {

void remarkOnUnread(Draft& draft, const std::vector<drawn::Line>& unread) {
    constexpr std::size_t mostQuoted = 10;
    for (const drawn::Line& line : unread | std::views::take(mostQuoted))
        draft.remark(Tr::tr("Line %1 was not understood: %2").with(line.number, drawn::brief({line.text})));
    if (unread.size() > mostQuoted)
        draft.remark(
            Tr::tr("Other lines that were not understood: %1.").with(static_cast<double>(unread.size() - mostQuoted)));
}

Error whyNoCalls(const std::vector<drawn::Diagram>& diagrams) {
    if (diagrams.empty())
        return {Tr::tr("there is no sequence diagram here; other kinds of diagram do not show the order of calls")};
    for (const drawn::Diagram& diagram : diagrams) {
        if (!diagram.cutShort.isEmpty())
            return {diagram.cutShort};
        if (!diagram.unread.empty())
            return {
                Tr::tr("no call was found, and “%1” was not understood").with(drawn::brief({diagram.unread[0].text})),
                {},
                diagram.unread[0].number};
    }
    return {Tr::tr("the diagram has no calls; an actor's request, a reply and a message to oneself are not calls, and "
                   "included files are not read. If the actor is your own service, draw it as a participant")};
}

Result<Imported> readDiagrams(const std::vector<SourceFile>& files, const ImportOptions& options) {
    std::vector<drawn::Diagram> diagrams = drawn::diagramsIn(files[0].text);
    drawn::Rows rows(options);
    Draft& draft = rows.draft;
    const QString file = files[0].name + '/' + QString::number(qHash(files[0].text));
    for (drawn::Diagram& diagram : diagrams) {
        if (diagram.isTooLarge())
            return fail(limits::tooManyItems());
        const QString place = file + '/' + QString::number(&diagram - diagrams.data());
        if (options.arrows)
            applyTicks(diagram, place, *options.arrows);
        settleRoles(diagram);
        diagram.tellNamesakesApart();
        Result<std::vector<drawn::Request>> requests = requestsOf(diagram);
        if (!requests)
            return fail(requests.error());
        settleShape(*requests);
        for (const Message& remark : diagram.remarks)
            draft.remark(remark);
        if (!diagram.cutShort.isEmpty())
            draft.remark(diagram.cutShort);
        remarkOnUnread(draft, diagram.unread);
        rows.add(diagram, *requests);
        std::ranges::move(arrowsOf(diagram, place, *requests), std::back_inserter(draft.imported.arrows));
    }
    Design& design = draft.imported.design;
    if (design.calls.empty() && design.flows.empty()) {
        if (!options.arrows || draft.imported.arrows.empty())
            return fail(whyNoCalls(diagrams));
        draft.remark(Tr::tr("No arrow is taken for a call. Tick those that are."));
    }
    if (std::max({std::ssize(design.calls), std::ssize(design.flows), std::ssize(design.services)}) > limits::items)
        return fail(limits::tooManyItems());
    if (diagrams.size() == 1 && !diagrams[0].title.isEmpty())
        design.name = diagrams[0].title;
    draft.imported.texts = {files[0].text};
    draft.imported.isDesign = true;
    return std::move(draft.imported);
}

/// A page's policy table comes before its diagrams.
Result<Imported> readPage(const std::vector<SourceFile>& files, const ImportOptions& options) {
    SourceFile page = files[0];
    page.text = drawn::withoutDiagrams(page.text);
    Result<Imported> table = textTableImporter().read({page}, options);
    const bool hasSequence = !drawn::diagramsIn(files[0].text).empty();
    if (!table)
        return hasSequence || !looksLikeATable(page.text) ? readDiagrams(files, options) : table;
    // Any list of the states of a breaker passes for a table, and gives a row with no policy.
    const auto hasPolicy = [](const Call& call) {
        return call.timeout || call.connectTimeout || call.totalTimeout || call.retry || call.idempotency ||
               call.breaker || call.bulkhead || call.fallback || call.rateLimit || call.latency;
    };
    const bool isTicked = options.arrows && !options.arrows->isEmpty();
    if (hasSequence && !looksLikeATable(page.text) && std::ranges::none_of(table->design.calls, hasPolicy))
        if (Result<Imported> diagrams = readDiagrams(files, options);
            diagrams && (isTicked || !diagrams->design.calls.empty()))
            return diagrams;
    const auto isOurs = [](const CellGrid& grid) {
        return !grid.empty() && grid.front().size() >= columnCount && isHeaderRow(grid.front(), 0);
    };
    if (hasSequence && std::ranges::none_of(table->tables, isOurs))
        table->remarks.push_back(
            {Tr::tr("The page's table is read, and its diagram is not. To add the diagram, paste it alone.")});
    return table;
}

} // namespace

Importer diagramImporter() {
    return {[](const SourceFile& file) { return isADiagram(file.text); }, readDiagrams};
}

Importer diagramPageImporter() {
    return {[](const SourceFile& file) { return hasADiagram(file.text); }, readPage};
}

} // namespace seawall
