#include "ui/pages/table/cell_delegate.h"

#include <QAbstractItemView>

namespace seawall {
namespace {

constexpr int padding = 8;
constexpr int markSize = 16;

} // namespace

CellDelegate::CellDelegate(const Studio& studio, const GridModel& model, QObject* parent)
    : QStyledItemDelegate(parent), studio_(studio), model_(model) {}

QStringList CellDelegate::linesOf(const CellText& paragraph) const {
    if (!lines_.contains(paragraph))
        lines_.insert(paragraph, new QStringList(paragraph.wrapped()));
    return *lines_.object(paragraph);
}

CellDelegate::Look CellDelegate::lookOf(const QModelIndex& index) const {
    if (index.row() >= model_.itemCount())
        return {};
    const BriefCell brief = model_.brief(index.row(), index.column());
    const QString nothing = brief.words ? "" : "—";
    Look look{brief.main.isEmpty() ? nothing : studio_.say(brief.main),
              {},
              brief.words ? studio_.say(Tr::tr("“%1”").with(*brief.words)) : QString(),
              brief.isDefault || brief.main.isEmpty(),
              model_.itemAt(index.row()) == studio_.document.selection().item,
              model_.markAt(index)};
    for (const Message& detail : brief.details)
        look.details << studio_.say(detail);
    return look;
}

bool CellDelegate::isStale(const QModelIndex& index) const {
    const Look* painted = painted_.object({index.row(), index.column()});
    return !painted || *painted != lookOf(index);
}

int CellDelegate::layOut(QPainter* painter, const QRect& cell, int column, const Look& look) const {
    const Theme& theme = studio_.theme;
    QRect area = cell.adjusted(padding, padding, -4, 0);
    const auto add = [&](const QString& text, const QFont& font, const QColor& colour, int mostLines) {
        if (text.isEmpty())
            return;
        const int inset = look.mark && area.top() == cell.top() + padding ? markSize + 2 : 0;
        for (const QString& line : linesOf({text.left(2000), &font, area.width(), inset, mostLines})) {
            if (painter) {
                painter->setPen(colour);
                painter->setFont(font);
                painter->drawText(QPoint(area.left(), area.top() + font.pixelSize()), line);
            }
            area.setTop(area.top() + font.pixelSize() + 4);
        }
    };
    add(look.main, column == 0 ? nameFont_ : mainFont_, look.isFaint ? theme.faint : theme.text, 7);
    for (const QString& detail : look.details)
        add(detail, detailFont_, theme.muted, 3);
    if (!look.words.isEmpty()) {
        add(look.words, detailFont_, theme.text, 4);
        add(studio_.say(Tr::tr("not computed")), detailFont_, theme.warn, 2);
    }
    return area.top() - cell.top() + padding;
}

void CellDelegate::paintLine(QPainter& painter, const QRect& cell, int column, const Look& look) const {
    const Theme& theme = studio_.theme;
    QRect area = cell.adjusted(padding, 0, look.mark || !look.words.isEmpty() ? -markSize - 6 : -4, -1);
    if (!look.mark && !look.words.isEmpty())
        theme.icon("advice", theme.warn).paint(&painter, QRect(area.right() + 2, cell.top() + 3, markSize, markSize));
    const auto add = [&](const QString& text, const QFont& font, const QColor& colour) {
        const QFontMetrics metrics(font);
        if (text.isEmpty() || area.width() < 34)
            return;
        const QString shown = metrics.elidedText(text.left(200).simplified(), Qt::ElideRight, area.width());
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(area, Qt::AlignVCenter, shown);
        area.setLeft(area.left() + metrics.horizontalAdvance(shown) + 6);
    };
    add(look.main, column == 0 ? nameFont_ : mainFont_, look.isFaint ? theme.faint : theme.text);
    add(look.words, detailFont_, theme.warn);
    if (column > 0)
        add(look.details.value(0), detailFont_, theme.muted);
}

int CellDelegate::heightFor(const QModelIndex& index, int width) const {
    return index.row() < model_.itemCount() && !isCompact_
               ? layOut(nullptr, {0, 0, width, 1000}, index.column(), lookOf(index))
               : 0;
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& theme = studio_.theme;
    const auto* view = static_cast<const QAbstractItemView*>(option.widget);
    const bool isItem = index.row() < model_.itemCount();
    const bool isCurrent = view->currentIndex() == index || (!isItem && view->currentIndex().row() == index.row());
    const QRectF inside = QRectF(option.rect).adjusted(1, 1, -1, -2);
    const Look look = lookOf(index);
    painted_.insert({index.row(), index.column()}, new Look(look));
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (isItem && (option.state.testFlag(QStyle::State_Selected) || look.isOfSelectedItem))
        painter->fillRect(option.rect, theme.accentSoft);
    if (isItem && option.state.testFlag(QStyle::State_Selected) && view->selectionModel()->selectedIndexes().size() > 1)
        painter->fillRect(option.rect, QColor(theme.accent.red(), theme.accent.green(), theme.accent.blue(), 36));
    if (isItem)
        painter->fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()), theme.line);

    if (const auto mark = look.mark) {
        painter->setPen(mark == Severity::Error ? QPen(theme.bad) : QPen(Qt::NoPen));
        painter->setBrush(mark == Severity::Error ? theme.badSoft : theme.warnSoft);
        painter->drawRoundedRect(inside.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        theme.iconOf(*mark).paint(painter, QRect(option.rect.right() - markSize - 4,
                                                 option.rect.top() + (isCompact_ ? 3 : padding), markSize, markSize));
    }
    if (isItem && isCompact_) {
        paintLine(*painter, option.rect, index.column(), look);
    } else if (isItem) {
        layOut(painter, option.rect, index.column(), look);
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
