#pragma once

#include "ui/editors/studio.h"
#include "ui/pages/table/grid_columns.h"

#include <QAbstractTableModel>

namespace seawall {

struct CellRange {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
};

/// Which rows are shown, and in what order. The design's own order does not change.
struct RowChoice {
    QString text;
    QString flow;
    std::optional<int> sortColumn;
    bool isDescending = false;
    bool operator==(const RowChoice&) const = default;
};

/// The calls, services or flows as rows, and after them one row in which to type a new name.
class GridModel : public QAbstractTableModel {
public:
    GridModel(const Studio& studio, ItemKind kind, QObject* parent);

    ItemKind kind() const { return kind_; }
    /// Catches up with the document, updating rows in place.
    void refresh();
    void showColumns(const QStringList& options);
    /// The choice is made once, so that a row does not jump or vanish while it is edited. New rows come last.
    void choose(const RowChoice& choice);
    const RowChoice& choice() const { return choice_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    int itemCount() const { return static_cast<int>(ids_.size()); }
    ItemRef itemAt(int row) const { return {kind_, ids_.value(row)}; }
    std::optional<int> rowOf(const ItemRef& item) const;
    const GridColumn& columnAt(int column) const { return *columns_[column]; }
    std::optional<int> columnFor(Key key) const;
    /// The gravest open finding that marks the cell, advice aside.
    std::optional<Severity> markAt(const QModelIndex& index) const;
    Message invitation() const;
    BriefCell brief(int row, int column) const;
    QString fullText(int row, int column) const;

    /// In the last row, it adds an item.
    Edit typing(int row, int column, const QString& text, Typing typing) const;
    /// One row of cells is repeated down the range. Rows past the last are added.
    Edit pasting(CellRange range, const CellGrid& grid) const;
    Edit fillingDown(CellRange range) const;

private:
    Edit writing(int row, int left, const QStringList& cells, Typing typing) const;
    QStringList chosenIds() const;

    bool canMark(const Finding& finding) const;

    const Studio& studio_;
    ItemKind kind_;
    std::vector<const GridColumn*> columns_;
    RowChoice choice_;
    std::shared_ptr<const Review> review_;
    std::shared_ptr<const Review> written_; ///< for the cells; their marks may be as deployed
    QStringList ids_;
    QHash<QString, int> items_;                          ///< the index in the design of every id, shown or not
    mutable QHash<QString, QHash<int, Severity>> marks_; ///< by id and column, for the rows that have been in view
};

} // namespace seawall
