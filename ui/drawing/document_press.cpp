#include "ui/drawing/document_press.h"

#include "ui/drawing/breaker_drawing.h"
#include "ui/drawing/pictures.h"
#include "ui/drawing/waterfall_drawing.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace seawall {
namespace {

documents::Figure waterfallFigure(const Figures& design, int flow, const Language& say) {
    constexpr int tallest = 1400;
    const Waterfall chart = waterfallOf(design, flow);
    const QSize size(900, WaterfallDrawing::heightFor(chart, true) + 32);
    if (size.height() > tallest)
        return {};
    return {{},
            pngOf([&](const Pen& pen,
                      const QRectF& area) { WaterfallDrawing(chart, area, say, {.canBeDragged = false}).paint(pen); },
                  size, say),
            size};
}

documents::Figure breakerFigure(const BreakerSettings& settings, const Language& say) {
    const QSize size(760, 300);
    return {
        {},
        pngOf([&](const Pen& pen, const QRectF& area) { drawBreakerStates(pen, area, settings, nullptr); }, size, say),
        size};
}

/// Qt has no "keep with next", so a heading near the foot of a page, or above a picture that does not fit, turns the
/// page.
void keepHeadingsWithTheirText(QTextDocument& pages) {
    constexpr double leastBelow = 150;
    constexpr int mostPages = 60; // each break lays out the rest again
    const double height = pages.pageSize().height();
    for (QTextBlock block = pages.begin(); block.isValid() && pages.pageCount() <= mostPages; block = block.next()) {
        if (block.blockFormat().headingLevel() == 0 || block.previous().blockFormat().headingLevel() > 0)
            continue;
        QTextBlock text = block;
        while (text.isValid() && text.blockFormat().headingLevel() > 0)
            text = text.next();
        const double top = pages.documentLayout()->blockBoundingRect(block).top();
        const double needed = std::max(top + leastBelow, pages.documentLayout()->blockBoundingRect(text).bottom());
        if (std::floor(needed / height) > std::floor(top / height)) {
            QTextBlockFormat format = block.blockFormat();
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

QByteArray pdfOf(const documents::ReportDocument& document) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setTitle(document.title);
        writer.setCreator("Seawall");
        writer.setResolution(110);
        writer.setPageLayout(
            {QPageSize(QPageSize::A4), QPageLayout::Landscape, {14, 14, 14, 14}, QPageLayout::Millimeter});
        constexpr int footer = 20;
        const int height = writer.height() - footer;
        QTextDocument pages;
        pages.setHtml(QString::fromUtf8(documents::htmlOf(document)));
        pages.setPageSize(QSizeF(writer.width(), height));
        keepHeadingsWithTheirText(pages);
        QPainter painter(&writer);
        for (int page = 0; page < pages.pageCount(); ++page) {
            if (page > 0)
                writer.newPage();
            painter.resetTransform();
            painter.setFont(uiFont(11));
            painter.drawText(QRect(0, height, writer.width(), footer), Qt::AlignRight | Qt::AlignBottom,
                             QString("%1 / %2").arg(page + 1).arg(pages.pageCount()));
            painter.translate(0, -page * height);
            pages.drawContents(&painter, QRectF(0, page * height, writer.width(), height));
        }
    }
    return buffer.data();
}

} // namespace

Press documentPress() {
    return {waterfallFigure, breakerFigure, pdfOf};
}

} // namespace seawall
