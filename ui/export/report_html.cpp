#include "ui/export/report_html.h"

#include <QSet>

namespace seawall {
namespace {

QString coloured(const QString& text, const QColor& colour) {
    return "<span style='color:" + colour.name() + "'>" + text.toHtmlEscaped() + "</span>";
}

QString block(const QString& html) {
    return "<p style='margin:0 0 6px'>" + html + "</p>";
}

QString staysInCode(const std::vector<ReportRow>& rows, const Studio& studio) {
    QStringList aspects;
    for (const ReportRow& row : rows)
        if (row.fidelity == Fidelity::NeedsCode)
            aspects << studio.say(row.aspect);
    aspects.removeDuplicates();
    return aspects.isEmpty() ? QString()
                             : block(coloured(studio.say(Tr::tr("Stays in code: %1.").with(aspects.join(", "))),
                                              studio.theme.accentText));
}

/// Wide enough that no word is broken.
int aspectWidth(const std::vector<ReportRow>& rows, const Studio& studio) {
    QSet<QString> words;
    for (const ReportRow& row : rows)
        for (const QString& word : studio.say(row.aspect).split(' '))
            words.insert(word);
    const QFontMetrics metrics(uiFont());
    int widest = 0;
    for (const QString& word : words)
        widest = std::max(widest, metrics.horizontalAdvance(word));
    return widest + 12;
}

QString tableOf(const std::vector<ReportRow>& rows, Side side, const Studio& studio) {
    const Theme& theme = studio.theme;
    QString html = "<table width='100%' cellspacing='0' cellpadding='2'>";
    const QString rowStart = QString("<tr><td width='%1'>").arg(aspectWidth(rows, studio));
    QString id;
    for (const ReportRow& row : rows) {
        if (std::exchange(id, row.id) != row.id)
            html += "<tr><td colspan='2' style='padding-top:10px'><b>" + row.title.toHtmlEscaped() + "</b></td></tr>";
        const int level = static_cast<int>(row.fidelity);
        const QString mark = std::array{"✓", "≈", "{ }", "→", "✕"}[level];
        html += rowStart + studio.say(row.aspect).toHtmlEscaped() + "</td><td>" +
                coloured(mark + ' ' + studio.say(titleOf(row.fidelity, side)),
                         std::array{theme.good, theme.warn, theme.accentText, theme.muted, theme.bad}[level]);
        if (!row.how.isEmpty())
            html += "<br><span style='font-size:12px'>" + coloured(studio.say(row.how), theme.muted) + "</span>";
        html += "</td></tr>";
    }
    return html + "</table>";
}

} // namespace

QString reportHtml(const Review& review, const Result<Export>& exported, const Studio& studio) {
    const Theme& theme = studio.theme;
    if (!exported)
        return coloured(studio.say(exported.error().describe()), theme.bad);
    const Report& report = exported->report;
    QString html;
    for (const auto& [messages, colour] : {std::pair(errorsOf(review), theme.bad),
                                           {report.changedWorstCases(review), theme.warn},
                                           {report.remarks(), theme.muted}})
        for (const Message& message : messages)
            html += block(coloured(studio.say(message), colour));
    if (review.calls.empty())
        html += block(coloured(studio.say(Tr::tr("Add calls in the table first")), theme.muted));
    const std::vector<ReportRow> rows = report.rows(review);
    return html + staysInCode(rows, studio) + tableOf(rows, report.side(), studio);
}

} // namespace seawall
