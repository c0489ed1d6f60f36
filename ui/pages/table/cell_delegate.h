#pragma once

#include "ui/drawing/cell_text.h"
#include "ui/pages/table/grid_model.h"

#include <QCache>
#include <QStyledItemDelegate>

namespace seawall {

/// Paints a cell's brief form: a main line, quieter details, and the mark of a finding.
class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(const Studio& studio, const GridModel& model, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    int heightFor(const QModelIndex& index, int width) const;
    /// Whether the cell would now be painted otherwise than it last was.
    bool isStale(const QModelIndex& index) const;
    /// Each cell is then one line.
    void setCompact(bool compact) { isCompact_ = compact; }
    bool isCompact() const { return isCompact_; }

private:
    /// All that a cell takes from the document.
    struct Look {
        QString main;
        QStringList details;
        QString words;
        bool isFaint = false;
        bool isOfSelectedItem = false;
        std::optional<Severity> mark;
        bool operator==(const Look&) const = default;
    };

    Look lookOf(const QModelIndex& index) const;
    QStringList linesOf(const CellText& paragraph) const;
    /// Returns the height of the text; with no painter it only measures.
    int layOut(QPainter* painter, const QRect& cell, int column, const Look& look) const;

    void paintLine(QPainter& painter, const QRect& cell, int column, const Look& look) const;

    const Studio& studio_;
    const GridModel& model_;
    QFont nameFont_ = uiFont(13, QFont::DemiBold);
    QFont mainFont_ = uiFont(13);
    QFont detailFont_ = uiFont(12);
    bool isCompact_ = false;
    /// Each edit measures every cell in view, and nearly all of them read as they did.
    mutable QCache<CellText, QStringList> lines_{2000};
    mutable QCache<std::pair<int, int>, Look> painted_{2000}; ///< by row and column
};

} // namespace seawall
