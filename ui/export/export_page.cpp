#include "ui/export/export_page.h"

#include "ui/export/config_highlighter.h"

#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBrowser>

namespace seawall {
namespace {

QString coloured(const QString& text, const QColor& colour) {
    return "<span style='color:" + colour.name() + "'>" + text.toHtmlEscaped() + "</span>";
}

QString block(const QString& html) {
    return "<p style='margin:0 0 6px'>" + html + "</p>";
}

QString reportHtml(const Review& review, const Report& report, const Studio& studio) {
    const Theme& theme = studio.theme;
    QString html;
    for (const Finding& finding : review.findings)
        if (finding.severity == Severity::Error && !finding.acceptedBecause)
            html += block(coloured(studio.say(Tr::tr("Error in the design: %1").with(finding.message())), theme.bad));
    for (const Message& change : report.changedWorstCases(review))
        html += block(coloured(studio.say(change), theme.warn));
    for (const Message& remark : report.remarks())
        html += block(coloured(studio.say(remark), theme.muted));
    if (review.calls.empty())
        html += block(coloured(studio.say(Tr::tr("Add calls in the table first")), theme.muted));

    html += "<table width='100%' cellspacing='0' cellpadding='2'>";
    int call = -1;
    for (const FidelityEntry& entry : report.entries()) {
        if (std::exchange(call, entry.call) != entry.call)
            html += "<tr><td colspan='2' style='padding-top:10px'><b>" + review.calls[call].title.toHtmlEscaped() +
                    "</b></td></tr>";
        const int level = static_cast<int>(entry.fidelity);
        const QString mark = std::array{"✓", "≈", "{ }", "→", "✕"}[level];
        html += "<tr><td width='27%'>" + studio.say(titleOf(entry.policy)).toHtmlEscaped() + "</td><td>" +
                coloured(mark + ' ' + studio.say(titleOf(entry.fidelity, report.side())),
                         std::array{theme.good, theme.warn, theme.accentText, theme.muted, theme.bad}[level]);
        if (!entry.how.isEmpty())
            html += "<br><span style='font-size:12px'>" + coloured(studio.say(entry.how), theme.muted) + "</span>";
        html += "</td></tr>";
    }
    return html + "</table>";
}

void keepingScroll(QAbstractScrollArea* area, const std::function<void()>& change) {
    const int position = area->verticalScrollBar()->value();
    change();
    area->verticalScrollBar()->setValue(position);
}

} // namespace

ExportPage::ExportPage(const Studio& studio)
    : Page(studio), targets_(studio.comboBox("target", Tr::tr("Target"))),
      callers_(studio.comboBox("caller", Tr::tr("Caller"))), listen_(new QLineEdit(ExportOptions().listen)),
      audience_(studio.paragraph({}, "muted")), preview_(new QPlainTextEdit), report_(new QTextBrowser) {
    QStringList titles;
    for (const Target& known : targets())
        titles << say(known.title);
    setEntries(targets_, titles, 0);
    listen_->setObjectName("listen");
    listen_->setAccessibleName(say(Tr::tr("Listens on")));
    listen_->setFixedWidth(150);
    preview_->setObjectName("preview");
    preview_->setAccessibleName(say(Tr::tr("Preview")));
    preview_->setReadOnly(true);
    preview_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    preview_->setLineWrapMode(QPlainTextEdit::NoWrap);
    QFont code = uiFont(12);
    code.setFamilies({"DejaVu Sans Mono", "Consolas", QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    preview_->setFont(code);
    new ConfigHighlighter(studio.theme, preview_->document());
    report_->setObjectName("report");
    report_->setAccessibleName(say(Tr::tr("Fidelity report")));

    copy_ = studio.button("copyExport", Tr::tr("Copy"), [this] {
        withExport([this](const QString& text) {
            QApplication::clipboard()->setText(text);
            this->studio().set(copy_, Tr::tr("✓ Copied"));
        });
    });
    QPushButton* save = studio.button(
        "saveExport", Tr::tr("Save…"),
        [this] {
            withExport([this](const QString& text) {
                this->studio().saveFile(this, target().fileName.section('.', 0, -2), target().fileName.section('.', -1),
                                        text.toUtf8());
            });
        },
        "primary");
    const auto captioned = [&](const Message& caption, QWidget* input) {
        return column({studio.label(caption, "small"), input}, 2);
    };
    QBoxLayout* header = row({{column({studio.label(Tr::tr("Export"), "title"), audience_}, 0), 1},
                              captioned(Tr::tr("Target"), targets_),
                              captioned(Tr::tr("Caller"), callers_),
                              captioned(Tr::tr("Listens on"), listen_),
                              captioned({}, copy_),
                              captioned({}, save)});
    QWidget* report =
        card(column({studio.label(Tr::tr("Fidelity report"), "heading"), {report_, 1}}, 4), {14, 12, 4, 6});
    setLayout(column({header, {row({{card(row({preview_}), {10, 8, 4, 4}), 5}, {report, 3}}, 10), 1}}, 10));
    setFocusProxy(preview_);

    connect(targets_, &QComboBox::activated, this, [this] { requestRefresh(); });
    connect(listen_, &QLineEdit::textChanged, this, [this] { requestRefresh(); });
    connect(callers_, &QComboBox::activated, this, [this](int index) {
        caller_ = review().services[callersOf(review())[index]].written->id;
        requestRefresh();
    });
}

const Target& ExportPage::target() const {
    return targets()[targets_->currentIndex()];
}

ExportOptions ExportPage::options() const {
    return {caller_.isEmpty() ? std::nullopt : std::optional(caller_), listen_->text()};
}

void ExportPage::refresh() {
    QStringList ids;
    QStringList titles;
    for (const int caller : callersOf(review())) {
        ids << review().services[caller].written->id;
        titles << review().services[caller].title;
    }
    if (!ids.contains(caller_))
        caller_ = ids.value(0);
    setEntries(callers_, titles, static_cast<int>(ids.indexOf(caller_)));
    callers_->setEnabled(ids.size() > 1);
    studio().set(audience_, target().audience);
    studio().set(copy_, Tr::tr("Copy"));
    job_.run([review = document().snapshot(), &target = target(), options = options(),
              say = studio().say] { return exportDesign(*review, target, options, say); },
             [this, review = document().snapshot()](const Result<Export>& exported) {
                 if (review == document().snapshot())
                     display(exported);
             });
}

void ExportPage::display(const Result<Export>& exported) {
    restyle(listen_, "invalid", !exported);
    keepingScroll(preview_, [&] { preview_->setPlainText(exported ? exported->text : QString()); });
    keepingScroll(report_, [&] {
        report_->setHtml(exported ? reportHtml(review(), exported->report, studio())
                                  : coloured(say(exported.error().describe()), studio().theme.bad));
    });
}

void ExportPage::withExport(const std::function<void(const QString& text)>& use) {
    const Result<Export> exported = exportDesign(review(), target(), options(), studio().say);
    if (exported)
        use(exported->text);
    else
        emit document().announced(exported.error().describe());
}

} // namespace seawall
