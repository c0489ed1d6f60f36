#include "ui/table/cell_delegate.h"

#include <QAbstractItemView>
#include <QTextLayout>

namespace seawall {
namespace {

constexpr int padding = 8;
constexpr int markSize = 16;

/// Wraps the text, ending in an ellipsis after `mostLines`. Returns its height.
int drawWrapped(QPainter* painter, QString text, const QFont& font, const QRect& area, int firstLineInset,
                int mostLines) {
    text = text.left(2000).replace('\n', QChar::LineSeparator);
    const int lineHeight = font.pixelSize() + 4;
    QTextLayout layout(text, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    int lines = 0;
    for (QTextLine line = layout.createLine(); line.isValid() && lines < mostLines;
         line = layout.createLine(), ++lines) {
        const int width = area.width() - (lines == 0 ? firstLineInset : 0);
        line.setLineWidth(width);
        if (!painter)
            continue;
        const bool isCut = lines + 1 == mostLines && line.textStart() + line.textLength() < text.size();
        const QString words = text.mid(line.textStart(), isCut ? -1 : line.textLength()).simplified();
        painter->setFont(font);
        painter->drawText(QPointF(area.left(), area.top() + lines * lineHeight + font.pixelSize()),
                          isCut ? QFontMetrics(font).elidedText(words + "…", Qt::ElideRight, width) : words);
    }
    layout.endLayout();
    return lines * lineHeight;
}

} // namespace

CellDelegate::CellDelegate(const Studio& studio, const GridModel& model, QObject* parent)
    : QStyledItemDelegate(parent), studio_(studio), model_(model) {}

int CellDelegate::layOut(QPainter* painter, const QRect& cell, const QModelIndex& index) const {
    const Theme& theme = studio_.theme;
    const BriefCell brief = model_.brief(index.row(), index.column());
    QRect area = cell.adjusted(padding, padding, -4, 0);
    const auto add = [&](const QString& text, const QFont& font, const QColor& colour, int inset, int mostLines) {
        if (painter)
            painter->setPen(colour);
        if (!text.isEmpty())
            area.setTop(area.top() + drawWrapped(painter, text, font, area, inset, mostLines));
    };
    add(brief.main.isEmpty() ? "—" : studio_.say(brief.main),
        uiFont(13, index.column() == 0 ? QFont::DemiBold : QFont::Normal),
        brief.isDefault || brief.main.isEmpty() ? theme.faint : theme.text, model_.markAt(index) ? markSize + 2 : 0, 5);
    for (const Message& detail : brief.details)
        add(studio_.say(detail), uiFont(12), theme.muted, 0, 3);
    return area.top() - cell.top() + padding;
}

int CellDelegate::heightFor(const QModelIndex& index, int width) const {
    return index.row() < model_.itemCount() ? layOut(nullptr, {0, 0, width, 1000}, index) : 0;
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& theme = studio_.theme;
    const auto* view = static_cast<const QAbstractItemView*>(option.widget);
    const bool isItem = index.row() < model_.itemCount();
    const bool isCurrent = view->currentIndex() == index || (!isItem && view->currentIndex().row() == index.row());
    const QRectF inside = QRectF(option.rect).adjusted(1, 1, -1, -2);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (isItem && (option.state.testFlag(QStyle::State_Selected) ||
                   model_.itemAt(index.row()) == studio_.document.selection().item))
        painter->fillRect(option.rect, theme.accentSoft);
    if (isItem && option.state.testFlag(QStyle::State_Selected) && view->selectionModel()->selectedIndexes().size() > 1)
        painter->fillRect(option.rect, QColor(theme.accent.red(), theme.accent.green(), theme.accent.blue(), 36));
    if (isItem)
        painter->fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()), theme.line);

    if (const auto mark = model_.markAt(index)) {
        painter->setPen(mark == Severity::Error ? QPen(theme.bad) : QPen(Qt::NoPen));
        painter->setBrush(mark == Severity::Error ? theme.badSoft : theme.warnSoft);
        painter->drawRoundedRect(inside.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        theme.iconOf(*mark).paint(
            painter, QRect(option.rect.right() - markSize - 4, option.rect.top() + padding, markSize, markSize));
    }
    if (isItem) {
        layOut(painter, option.rect, index);
    } else {
        painter->setPen(theme.faint);
        painter->drawText(option.rect.adjusted(padding, 0, 0, 0), Qt::AlignVCenter, studio_.say(model_.invitation()));
    }
    if (isCurrent && view->hasFocus()) {
        painter->setPen(QPen(theme.accent, 2));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(inside, 5, 5);
    }
    painter->restore();
}

} // namespace seawall
