#pragma once

#include "ui/pages/table/grid_model.h"

#include <QCache>
#include <QStyledItemDelegate>

namespace seawall {

/// Paints a cell's brief form: a main line, quieter details, and the mark of a finding.
class CellDelegate : public QStyledItemDelegate {
public:
    /// Some text, and the room that it has.
    struct Paragraph {
        QString text;
        const QFont* font = nullptr;
        int width = 0;
        int firstLineInset = 0;
        int mostLines = 0;

        bool operator==(const Paragraph&) const = default;
        friend std::size_t qHash(const Paragraph& key, std::size_t seed) {
            return qHashMulti(seed, key.text, key.width);
        }
        /// The last line ends in an ellipsis if more would follow.
        QStringList wrapped() const;
    };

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
    QStringList linesOf(const Paragraph& paragraph) const;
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
    mutable QCache<Paragraph, QStringList> lines_{2000};
    mutable QCache<std::pair<int, int>, Look> painted_{2000}; ///< by row and column
};

} // namespace seawall
