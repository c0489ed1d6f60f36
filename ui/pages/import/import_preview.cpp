#include "ui/pages/import/import_preview.h"

#include "core/compare/echo.h"
#include "core/import/tables/file_kinds.h"
#include "core/import/telemetry/histograms.h"
#include "core/io/text_file.h"
#include "core/io/zip_archive.h"
#include "core/phrases/cell_text.h"
#include "core/phrases/field_text.h"

#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QShortcut>

#include <ranges>

namespace seawall {
namespace {

QString cell(const QString& text, const QColor& colour, const QColor& background, int percent,
             const QString& more = {}) {
    return QString("<td width='%1%' bgcolor='%2' style='color:%3'>")
               .arg(QString::number(percent), background.name(), colour.name()) +
           text.toHtmlEscaped().replace('\n', "<br>") + more + "</td>";
}

/// A link for each reading of a doubtful cell.
QString readingsHtml(const ImportedCell& source, std::size_t index, const ImportOptions& choices,
                     const Studio& studio) {
    const auto chosen = choices.readings.find({source.heading, source.text});
    QStringList links;
    for (std::size_t i = 0; i < source.readings.size(); ++i) {
        const QString label = studio.say(source.readings[i]).toHtmlEscaped().replace(' ', "&nbsp;");
        const bool isChosen = chosen != choices.readings.end() && chosen->second == i;
        links << QString("<a href='reading:%1/%2' style='color:%3; text-decoration:none; font-weight:600'>")
                         .arg(index)
                         .arg(i)
                         .arg((isChosen ? studio.theme.good : studio.theme.accentText).name()) +
                     (isChosen ? "✓&nbsp;" : "") + label + "</a>";
    }
    if (links.isEmpty())
        return {};
    return "<br><span style='color:" + studio.theme.muted.name() + "'>" + studio.say(Tr::tr("Read it as:")) + ' ' +
           links.join(" &nbsp;·&nbsp; ") + "</span>";
}

/// What has no column of its own in the policy table.
QString extrasHtml(const Design& design, const Call& call, bool hasCells, const Studio& studio) {
    const Theme& theme = studio.theme;
    QString html;
    const auto add = [&](const FieldInfo& field, const Message& value) {
        html += "<tr>" + cell(studio.say(field.label), theme.muted, theme.surface, hasCells ? 18 : 28) +
                (hasCells ? "<td></td>" : "") + cell(studio.say(value), theme.text, theme.surface, hasCells ? 42 : 72) +
                "</tr>";
    };
    if (const auto callee = indexOf(design.services, call.to.value_or("")); callee && design.services[*callee].address)
        add(ServiceKey::address.field(), Message::of(*design.services[*callee].address));
    if (const std::optional<double> quota = call.rateLimit.value_or(RateLimit()).perSecond)
        add(CallKey::rateLimit.field(), Tr::tr("%1 a second").with(Rounded{*quota, 3}));
    if (call.maxResults)
        add(CallKey::maxResults.field(), fieldMessage(CallKey::maxResults.field(), *call.maxResults));
    return html;
}

/// A histogram's dozens of buckets are summed up.
QString previewCell(Call call, Column column, const Design& design, const Language& say) {
    QStringList parts;
    if (column == Column::Timeout && call.latency && !call.latency->histogram.empty())
        parts << say(briefLatency(*std::exchange(call.latency, std::nullopt)));
    parts.prepend(fullCell(call, column, say, call.to ? titleOf(design, {ItemKind::Service, *call.to}) : QString()));
    parts.removeAll("");
    return parts.join(", ");
}

/// A block for each call: each column's text, what it was read as, and any doubt.
QString comparisonHtml(const Imported& imported, const std::vector<Call>& calls, const ImportOptions& choices,
                       const Studio& studio) {
    constexpr std::size_t mostShown = 300;
    const Theme& theme = studio.theme;
    using Place = std::pair<QString, std::optional<Column>>;
    std::map<Place, QStringList> remarks;
    for (const ImportRemark& remark : imported.remarks)
        remarks[{remark.call, remark.column}] << "⚠ " + studio.say(remark.text);
    std::map<Place, QString> written;
    std::map<Place, std::size_t> cells;
    for (const ImportedCell& source : imported.cells) {
        written[{source.call, source.column}] = source.text;
        cells[{source.call, source.column}] = &source - imported.cells.data();
    }
    const auto readings = [&](const Place& place) {
        return cells.contains(place) ? readingsHtml(imported.cells[cells[place]], cells[place], choices, studio)
                                     : QString();
    };
    const bool hasCells = !imported.cells.empty();
    const auto wide = [&](const QString& html) { return "<tr><td colspan='3'>" + html + "</td></tr>"; };
    const auto doubts = [&](const Place& place) {
        return remarks[place].isEmpty()
                   ? QString()
                   : wide("<span style='color:" + theme.warn.name() + "'>" +
                          remarks[place].join('\n').toHtmlEscaped().replace('\n', "<br>") + "</span>");
    };

    QString html = "<table width='100%' cellspacing='0' cellpadding='4'>";
    if (hasCells)
        html += "<tr><td></td>" + cell(studio.say(Tr::tr("As written")), theme.muted, theme.surface, 40) +
                cell(studio.say(Tr::tr("Read as")), theme.muted, theme.surface, 42) + "</tr>";
    html += doubts({});
    for (const Call& call : calls | std::views::take(mostShown)) {
        html += "<tr><td colspan='3' style='padding-top:14px; font-size:14px'><b>" + titleOf(call).toHtmlEscaped() +
                "</b></td></tr>" + doubts({call.id, std::nullopt});
        for (int i = 0; i < columnCount; ++i) {
            const Place place{call.id, static_cast<Column>(i)};
            const QString read = previewCell(call, *place.second, imported.design, studio.say);
            if (read.isEmpty() && written[place].isEmpty() && remarks[place].isEmpty())
                continue;
            const QColor plain = i % 2 == 0 ? theme.canvas : theme.surface;
            const QColor background = remarks[place].isEmpty() ? plain : theme.warnSoft;
            html += "<tr>" + cell(studio.say(titleOf(*place.second)), theme.muted, background, hasCells ? 18 : 28) +
                    (hasCells ? cell(written[place], theme.text, background, 40) : QString()) +
                    cell((QStringList{read.isEmpty() ? "—" : read} + remarks[place]).join('\n'), theme.text, background,
                         hasCells ? 42 : 72, readings(place)) +
                    "</tr>";
        }
        html += extrasHtml(imported.design, call, hasCells, studio);
    }
    if (calls.size() > mostShown)
        html += wide(studio.say(Tr::tr("Only the first %1 are shown here.").with(static_cast<double>(mostShown))));
    return html + "</table>";
}

/// A short list starts ticked.
std::vector<TickList::Entry> entriesOf(const std::vector<ApiOperation>& operations) {
    constexpr std::size_t few = 8;
    return mapped(operations, [&](const ApiOperation& one) {
        return TickList::Entry{one.key,
                               one.method,
                               one.path,
                               one.summary.isEmpty() ? one.operationId : one.summary,
                               QStringList{one.operationId} + one.tags,
                               operations.size() <= few};
    });
}

std::vector<TickList::Entry> entriesOf(const std::vector<DrawnArrow>& arrows, const Language& say) {
    return mapped(arrows, [&](const DrawnArrow& one) {
        const bool isInDoubt = one.kind == DrawnArrow::Kind::InDoubt;
        QStringList caption{one.label};
        if (isInDoubt)
            caption.prepend(say(Tr::tr("In doubt")));
        if (one.kind == DrawnArrow::Kind::Uncounted)
            caption.prepend(say(Tr::tr("Not counted")));
        caption.removeAll("");
        return TickList::Entry{one.key,  say(Tr::tr("line %1").with(one.line)),
                               one.ends, caption.join(" · "),
                               {},       !isInDoubt && one.kind != DrawnArrow::Kind::Other,
                               isInDoubt};
    });
}

} // namespace

ImportPreview::ImportPreview(const Studio& studio, std::vector<ImportSource> sources, const Actions& actions)
    : studio_(studio), sources_(std::move(sources)),
      take_(studio.button(
          "takeImport", Tr::tr("Import"),
          [this, actions] { (destination_->currentIndex() == 1 ? actions.mergeIn : actions.create)(*result_); },
          "primary")) {
    setEntries(destination_, {studio.say(Tr::tr("As a new design")), studio.say(Tr::tr("Into the open design"))},
               actions.mergeIn ? 1 : 0);
    setEntries(encoding_, QStringList{studio.say(Tr::tr("Find the encoding"))} + usualEncodings(), 0);
    QBoxLayout* header = row({{column({studio.label(Tr::tr("Import", "title"), "title"), summary_}, 0), 1},
                              encoding_,
                              profile_,
                              destination_,
                              studio.button("cancelImport", Tr::tr("Cancel"), actions.cancel),
                              take_});
    setLayout(row({panel(column({header,
                                 {row({columnsCard_,
                                       {operations_, 2},
                                       {originalCard_, 2},
                                       {arrows_, 3},
                                       {card(row({comparison_}), {14, 8, 4, 4}), 3}},
                                      10),
                                  1}},
                                10),
                         "clear", {24, 16, 24, 16})}));
    header->insertWidget(1, studio.progressOf(job_), 1);
    destination_->setVisible(actions.mergeIn != nullptr);
    profile_->hide();
    encoding_->setVisible(std::ranges::any_of(
        sources_, [](const ImportSource& source) { return !source.name.isEmpty() && !isZip(source.bytes); }));
    originalCard_->hide();
    columnsCard_->hide();
    columnsCard_->setFixedWidth(330);
    comparison_->setOpenLinks(false);
    connect(comparison_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { chooseReading(link); });
    setFocusProxy(comparison_);
    for (QComboBox* choice : {destination_, profile_, encoding_})
        connect(choice, &QComboBox::activated, this, [this] { read(); });
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, actions.cancel);
    read();
}

void ImportPreview::read() {
    take_->setEnabled(false);
    studio_.set(summary_, Tr::tr("Reading…"));
    job_.run(
        [sources = sources_,
         options = ImportOptions{profiles_.mid(profile_->currentIndex() - 1, profile_->currentIndex() > 0 ? 1 : 0),
                                 usualEncodings().value(encoding_->currentIndex() - 1),
                                 destination_->currentIndex() == 1 ? studio_.document.currentFlowId() : QString(),
                                 choices_.columns,
                                 choices_.readings,
                                 false,
                                 {},
                                 operations_->ticked(),
                                 arrows_->chosen()},
         base = destination_->currentIndex() == 1 ? studio_.document.design() : Design()](const Progress& progress) {
            ImportOptions watched = options;
            watched.progress = progress;
            Result<Imported> imported = importInto(base, sources, watched);
            const bool mayHoldTables = !imported || !imported->tables.empty();
            return std::pair(std::move(imported),
                             mayHoldTables ? columnsOf(sources, options) : std::vector<ImportedColumn>());
        },
        [this](const std::pair<Result<Imported>, std::vector<ImportedColumn>>& read) {
            display(read.first);
            showColumns(read.second);
        });
}

void ImportPreview::showColumns(const std::vector<ImportedColumn>& columns) {
    columnsCard_->setVisible(!columns.empty());
    // The lists stay in place while their titles do, and so does the focus.
    if (const QStringList titles = mapped(columns, &ImportedColumn::title); titles != columnTitles_) {
        columnTitles_ = titles;
        columnBoxes_.clear();
        clear(columns_);
        for (const QString& title : titles) {
            QComboBox* box = columnBoxes_.emplace_back(stretching(studio_.comboBox("meaning", Message::of(title))));
            box->setObjectName("meaning." + QString::number(columnBoxes_.size() - 1));
            box->setMaxVisibleItems(20);
            connect(box, &QComboBox::activated, this, [this, title](int index) {
                choices_.columns[plainTitle(title)] = meanings()[index].key;
                choices_.readings.clear();
                read();
            });
            columns_->addWidget(studio_.paragraph(Message::of(title.left(120)), "muted"));
            columns_->addWidget(box);
            columns_->addSpacing(4);
        }
        columns_->addStretch();
    }
    const QStringList labels = mapped(meanings(), [this](const Meaning& any) { return studio_.say(any.label); });
    for (std::size_t i = 0; i < columns.size(); ++i)
        setEntries(columnBoxes_[i], labels, static_cast<int>(columns[i].meaning - meanings().data()));
}

void ImportPreview::chooseReading(const QUrl& link) {
    const ImportedCell& source = cells_.at(link.path().section('/', 0, 0).toUInt());
    const std::size_t reading = link.path().section('/', 1).toUInt();
    const auto [choice, isNew] = choices_.readings.try_emplace({source.heading, source.text}, reading);
    if (!isNew && std::exchange(choice->second, reading) == reading)
        choices_.readings.erase(choice);
    read();
}

void ImportPreview::display(const Result<Imported>& imported) {
    if (!imported) {
        studio_.set(summary_, imported.error().describe(), Tone::Bad);
        comparison_->setPlainText(
            studio_.say(Tr::tr("Seawall reads tables from CSV, Excel, Word, Markdown, AsciiDoc, Confluence and web "
                               "pages, with their header row; PlantUML and Mermaid diagrams; OpenAPI; traces; "
                               "Prometheus metrics; and configs of %1.")
                            .with(configKinds())));
        return;
    }
    arrows_->offer(entriesOf(imported->arrows, studio_.say));
    if (operations_->offer(entriesOf(imported->operations)) && !operations_->ticked().isEmpty()) {
        read();
        return;
    }
    result_ = *imported;
    // The open design's own rows are left out, unless the import changes them.
    std::vector<Call> calls = imported->design.calls;
    if (const std::vector<Call>& present = studio_.document.design().calls; destination_->currentIndex() == 1)
        std::erase_if(calls, [&](const Call& call) {
            return std::ranges::count(present, call) > 0 &&
                   std::ranges::count(imported->cells, call.id, &ImportedCell::call) == 0;
        });
    const bool awaitsTicks = calls.empty() && !imported->operations.empty() && operations_->ticked().isEmpty();
    take_->setEnabled(!awaitsTicks && !(calls.empty() && !imported->arrows.empty()));
    studio_.set(summary_,
                Message::of(Joined{{Tr::tr("%n call(s)", nullptr, static_cast<int>(calls.size())),
                                    Tr::tr("%n remark(s)", nullptr, static_cast<int>(imported->remarks.size())),
                                    Tr::tr("nothing is changed yet")},
                                   " · "}));
    original_->setPlainText(imported->texts.join("\n\n"));
    // Beside a table's columns and a diagram's arrows, there is no room for it.
    originalCard_->setVisible(!imported->texts.isEmpty() && (imported->arrows.empty() || imported->tables.empty()));
    cells_ = imported->cells;
    const int scrolled = comparison_->verticalScrollBar()->value();
    comparison_->setHtml(comparisonHtml(*imported, calls, choices_, studio_));
    if (awaitsTicks)
        comparison_->append(
            "<p style='color:" + studio_.theme.muted.name() + "'>" +
            studio_.say(Tr::tr("Tick the operations that your system calls. Each becomes a row of the table."))
                .toHtmlEscaped() +
            "</p>");
    comparison_->verticalScrollBar()->setValue(scrolled);
    profiles_ = imported->profiles;
    setEntries(profile_, QStringList{studio_.say(Tr::tr("The default profile"))} + profiles_,
               std::max(0, profile_->currentIndex()));
    profile_->setVisible(!profiles_.isEmpty());
}

ImportSource sourceOf(const QMimeData& data) {
    // The HTML form keeps merged cells and line breaks; but an editor also offers one for coloured source text.
    const QString html = data.html();
    return {{}, (html.contains("<td", Qt::CaseInsensitive) && looksLikeATable(html) ? html : data.text()).toUtf8()};
}

} // namespace seawall
