#pragma once

#include "ui/pages/table/cell_editor.h"

#include <QTableView>

namespace seawall {

class CellDelegate;

/// A table that behaves like a spreadsheet: type to edit, Tab and Enter move on, ranges copy, paste and fill down.
class GridView : public QTableView {
    Q_OBJECT

public:
    /// The cell editor floats in `overlay`, so that the table's edge does not clip it.
    GridView(const Studio& studio, ItemKind kind, QWidget* overlay);

    ItemKind kind() const { return model_->kind(); }
    const GridModel& rows() const { return *model_; }
    void refresh();
    void choose(const RowChoice& choice);
    void setLook(const QStringList& optionalColumns, bool compact);
    int contentHeight() const;

    void startNewRow();
    void duplicateRows();
    void deleteRows();
    void moveRow(int by);

signals:
    void refreshed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight, const QList<int>& roles) override;
    bool focusNextPrevChild(bool next) override;

private:
    void addActions();
    void openEditor(const std::optional<QString>& typedOver);
    void moveOn(const QModelIndex& from, CellEditor::Move move);
    void fitColumns();
    void fitVisibleRows();
    void repaintStaleCells();
    void copy();
    void paste();
    void clearCells();
    std::vector<int> selectedRows() const;
    CellRange selectedRange() const;

    const Studio& studio_;
    GridModel* model_;
    CellDelegate* delegate_;
    CellEditor* editor_;
    std::optional<int> tabbedFrom_; ///< Enter returns to the column where a run of Tabs began
    bool syncing_ = false;
};

} // namespace seawall
