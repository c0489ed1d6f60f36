#pragma once

#include "ui/table/grid_model.h"

#include <QStyledItemDelegate>

namespace seawall {

/// Paints a cell's brief form: a main line, quieter details, and the mark of a finding.
class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(const Studio& studio, const GridModel& model, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    int heightFor(const QModelIndex& index, int width) const;

private:
    /// Returns the height of the text; with no painter it only measures.
    int layOut(QPainter* painter, const QRect& cell, const QModelIndex& index) const;

    const Studio& studio_;
    const GridModel& model_;
};

} // namespace seawall
