#include "ui/pages/table/grid_view.h"

#include "core/import/import.h"
#include "ui/pages/table/cell_delegate.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMimeData>
#include <QScopedValueRollback>

namespace seawall {
namespace {

constexpr int roomyRow = 38;
constexpr int compactRow = 24;

/// A header whose titles wrap.
class Header : public QHeaderView {
public:
    explicit Header(const Theme& theme) : QHeaderView(Qt::Horizontal), theme_(theme) {
        setSectionResizeMode(Fixed);
        setSectionsClickable(true);
    }

    static QFont titleFont() { return uiFont(12, QFont::DemiBold); }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        painter->fillRect(QRect(rect.bottomLeft(), rect.bottomRight()), theme_.line);
        painter->setFont(titleFont());
        const RowChoice& choice = static_cast<const GridModel*>(model())->choice();
        const bool sorts = choice.sortColumn == section;
        const QString arrow = choice.isDescending ? " ↓" : " ↑";
        painter->setPen(sorts ? theme_.accentText : theme_.muted);
        painter->drawText(rect.adjusted(8, 0, 0, 0), Qt::AlignVCenter | Qt::TextWordWrap,
                          model()->headerData(section, Qt::Horizontal).toString() + (sorts ? arrow : ""));
    }

private:
    const Theme& theme_;
};

} // namespace

GridView::GridView(const Studio& studio, ItemKind kind, QWidget* overlay)
    : studio_(studio), model_(new GridModel(studio, kind, this)), delegate_(new CellDelegate(studio, *model_, this)),
      editor_(new CellEditor(studio, *model_, overlay)) {
    setHorizontalHeader(new Header(studio.theme));
    horizontalHeader()->setFixedHeight(38);
    setModel(model_);
    setItemDelegate(delegate_);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(compactRow);
    verticalHeader()->setDefaultSectionSize(roomyRow);
    setShowGrid(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(ContiguousSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setMinimumHeight(90);
    addActions();
    // A click sorts upwards, the next downwards, and the third brings back the design's own order.
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        RowChoice choice = model_->choice();
        const bool isAgain = choice.sortColumn == column;
        choice.sortColumn = isAgain && choice.isDescending ? std::nullopt : std::optional(column);
        choice.isDescending = isAgain && !choice.isDescending;
        choose(choice);
    });
    connect(editor_, &CellEditor::finished, this, [this](const QModelIndex& index, CellEditor::Move move) {
        if (editor_->isAncestorOf(QApplication::focusWidget()))
            setFocus();
        moveOn(model_->index(index.row(), index.column()), move);
    });
}

void GridView::addActions() {
    const auto add = [this](const Message& text, const QKeySequence& keys, const std::function<void()>& run) {
        QAction* action = addAction(studio_.say(text), keys, this, run);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setShortcutVisibleInContextMenu(true);
    };
    add(Tr::tr("Edit the cell"), Qt::Key_F2, [this] { openEditor(std::nullopt); });
    add(Tr::tr("Copy"), QKeySequence::Copy, [this] { copy(); });
    add(Tr::tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    add(Tr::tr("Clear"), QKeySequence::Delete, [this] { clearCells(); });
    add(Tr::tr("Fill down"), Qt::CTRL | Qt::Key_D, [this] {
        CellRange range = selectedRange();
        range.bottom = std::min(range.bottom, model_->itemCount() - 1);
        if (range.top == range.bottom)
            --range.top; // one cell takes from the one above, as in a spreadsheet
        if (range.top >= 0 && range.top < range.bottom)
            studio_.document.applyOrAnnounce(model_->fillingDown(range));
    });
    add(Tr::tr("Select the row"), Qt::SHIFT | Qt::Key_Space, [this] {
        const CellRange range = selectedRange();
        selectionModel()->select(QItemSelection(model_->index(range.top, 0), model_->index(range.bottom, 0)),
                                 QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    });
    add(Tr::tr("Duplicate the row"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, [this] { duplicateRows(); });
    add(Tr::tr("Move up"), Qt::ALT | Qt::Key_Up, [this] { moveRow(-1); });
    add(Tr::tr("Move down"), Qt::ALT | Qt::Key_Down, [this] { moveRow(1); });
    add(Tr::tr("Delete the row"), Qt::CTRL | Qt::Key_Delete, [this] { deleteRows(); });
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void GridView::choose(const RowChoice& choice) {
    if (choice == model_->choice() || !editor_->commit(CellEditor::Move::Stay))
        return;
    clearSpans();
    model_->choose(choice);
    if (const auto first = model_->itemAt(0);
        model_->itemCount() > 0 && !model_->rowOf(studio_.document.selection().item) && isVisible())
        studio_.document.select({first, {}});
    refresh();
    fitColumns();
}

void GridView::setLook(const QStringList& optionalColumns, bool compact) {
    editor_->abandon();
    clearSpans();
    delegate_->setCompact(compact);
    verticalHeader()->setDefaultSectionSize(compact ? compactRow : roomyRow);
    model_->showColumns(optionalColumns);
    refresh();
    fitColumns();
}

void GridView::refresh() {
    const QScopedValueRollback<bool> following(syncing_, true);
    const int countBefore = model_->itemCount();
    const bool wasOnNewRow = currentIndex().row() == countBefore;
    model_->refresh();
    if (model_->itemCount() != countBefore || columnSpan(countBefore, 0) == 1) {
        clearSpans();
        setSpan(model_->itemCount(), 0, 1, model_->columnCount());
    }
    const FieldRef& selection = studio_.document.selection();
    const auto row = model_->rowOf(selection.item);
    const QModelIndex wanted =
        model_->index(row.value_or(0), model_->columnFor(selection.key).value_or(std::max(0, currentIndex().column())));
    if (!editor_->isOpen() &&
        (!currentIndex().isValid() || (row && wanted != currentIndex() && !(wasOnNewRow && hasFocus()))))
        selectionModel()->setCurrentIndex(wanted, QItemSelectionModel::ClearAndSelect);
    fitVisibleRows();
    repaintStaleCells();
    emit refreshed();
}

/// A cell also shows figures and marks that an edit in another row can change.
void GridView::repaintStaleCells() {
    for (int row = std::max(0, rowAt(0)); row < model_->itemCount() && rowViewportPosition(row) < viewport()->height();
         ++row)
        for (int column = 0; column < model_->columnCount(); ++column)
            if (const QModelIndex index = model_->index(row, column); delegate_->isStale(index))
                update(index);
}

/// Qt would repaint whole rows, so only a screen reader is told.
void GridView::dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight, const QList<int>& roles) {
    if (QAccessible::isActive())
        QTableView::dataChanged(topLeft, bottomRight, roles);
}

void GridView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (syncing_ || !current.isValid() || current.row() >= model_->itemCount())
        return;
    studio_.document.select({model_->itemAt(current.row()), model_->columnAt(current.column()).key});
}

int GridView::contentHeight() const {
    return horizontalHeader()->height() + verticalHeader()->length() + 2;
}

void GridView::fitColumns() {
    // Each column gets its longest title word, and the rest is shared out by weight.
    const int count = model_->columnCount();
    const QFontMetrics metrics(Header::titleFont());
    std::vector<int> least(count);
    for (int column = 0; column < count; ++column)
        for (const QString& word : studio_.say(model_->columnAt(column).title).split(' '))
            least[column] = std::max(least[column], metrics.horizontalAdvance(word) + 14);
    std::vector<int> widths(count);
    const auto total = [&](double scale) {
        int sum = 0;
        for (int column = 0; column < count; ++column) {
            widths[column] = std::max(least[column], static_cast<int>(model_->columnAt(column).weight * scale));
            sum += widths[column];
        }
        return sum;
    };
    double low = 0.75;
    double high = 8;
    while (high - low > 0.005)
        (total((low + high) / 2) <= viewport()->width() ? low : high) = (low + high) / 2;
    const int spare = std::max(0, viewport()->width() - total(low));
    widths.back() += spare;
    for (int column = 0; column < count; ++column)
        setColumnWidth(column, widths[column]);
    fitVisibleRows();
}

void GridView::fitVisibleRows() {
    for (int row = std::max(0, rowAt(0)); row < model_->rowCount() && rowViewportPosition(row) < window()->height();
         ++row) {
        int height = verticalHeader()->defaultSectionSize();
        for (int column = 0; column < model_->columnCount(); ++column)
            height = std::max(height, delegate_->heightFor(model_->index(row, column), columnWidth(column)));
        setRowHeight(row, height);
    }
}

void GridView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void GridView::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    fitVisibleRows();
}

void GridView::openEditor(const std::optional<QString>& typedOver) {
    if (editor_->isOpen() && !editor_->commit(CellEditor::Move::Stay)) {
        editor_->setFocus();
        return;
    }
    QModelIndex index = currentIndex();
    if (!index.isValid() || index.row() >= model_->itemCount())
        index = model_->index(model_->itemCount(), 0);
    scrollTo(index);
    const QRect cell = visualRect(index);
    editor_->open(index, {viewport()->mapTo(editor_->parentWidget(), cell.topLeft()), cell.size()}, typedOver);
}

void GridView::moveOn(const QModelIndex& from, CellEditor::Move move) {
    using Move = CellEditor::Move;
    const int columns = model_->columnCount();
    int place = from.row() * columns + from.column();
    if (move == Move::Right)
        tabbedFrom_ = tabbedFrom_.value_or(from.column());
    if (move == Move::Right || move == Move::Left)
        place += move == Move::Right ? 1 : -1;
    if (move == Move::Down)
        place = (from.row() + 1) * columns + std::exchange(tabbedFrom_, std::nullopt).value_or(from.column());
    place = std::clamp(place, 0, model_->itemCount() * columns);
    // A row that was just made is selected even if the cursor goes on to the next.
    if (from.row() < model_->itemCount() && hasFocus())
        studio_.document.select({model_->itemAt(from.row()), model_->columnAt(from.column()).key});
    if (move != Move::Stay || hasFocus())
        selectionModel()->setCurrentIndex(model_->index(place / columns, place % columns),
                                          QItemSelectionModel::ClearAndSelect);
}

bool GridView::focusNextPrevChild(bool next) {
    // Tab runs through the cells, and at either end leaves the table.
    const QModelIndex index = currentIndex();
    if (!hasFocus() || !index.isValid() || (next ? index.row() >= model_->itemCount() : index == model_->index(0, 0)))
        return QWidget::focusNextPrevChild(next); // NOLINT(bugprone-parent-virtual-call)
    moveOn(index, next ? CellEditor::Move::Right : CellEditor::Move::Left);
    return true;
}

void GridView::keyPressEvent(QKeyEvent* event) {
    const bool isCommand =
        event->modifiers().testFlag(Qt::ControlModifier) != event->modifiers().testFlag(Qt::AltModifier);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (tabbedFrom_)
            moveOn(currentIndex(), CellEditor::Move::Down);
        else
            openEditor(std::nullopt);
    } else if (event->key() == Qt::Key_Backspace) {
        clearCells();
    } else if (!isCommand && !event->text().isEmpty() && event->text().front().isPrint()) {
        openEditor(event->text());
    } else {
        if (event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown)
            tabbedFrom_.reset();
        QTableView::keyPressEvent(event);
    }
}

void GridView::inputMethodEvent(QInputMethodEvent* event) {
    if (!event->commitString().isEmpty())
        openEditor(event->commitString());
}

void GridView::mousePressEvent(QMouseEvent* event) {
    if (editor_->isOpen()) { // its text could not be stored, or it would have closed with the focus
        editor_->setFocus();
        return;
    }
    tabbedFrom_.reset();
    QTableView::mousePressEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (event->button() != Qt::LeftButton)
        return;
    if (index.row() == model_->itemCount())
        startNewRow();
    else if (index.isValid())
        currentChanged(currentIndex(), currentIndex());
}

void GridView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!editor_->isOpen() && indexAt(event->pos()).isValid())
        openEditor(std::nullopt);
}

void GridView::startNewRow() {
    setFocus();
    selectionModel()->setCurrentIndex(model_->index(model_->itemCount(), 0), QItemSelectionModel::ClearAndSelect);
    openEditor(std::nullopt);
}

CellRange GridView::selectedRange() const {
    const QModelIndex current = currentIndex().isValid() ? currentIndex() : model_->index(0, 0);
    CellRange range{current.row(), current.column(), current.row(), current.column()};
    for (const QItemSelectionRange& part : selectionModel()->selection())
        range = {std::min(range.top, part.top()), std::min(range.left, part.left()),
                 std::max(range.bottom, part.bottom()), std::max(range.right, part.right())};
    return range.top >= model_->itemCount() ? CellRange{range.top, 0, range.top, 0} : range;
}

std::vector<int> GridView::selectedRows() const {
    const CellRange range = selectedRange();
    std::vector<int> rows;
    for (int row = range.top; row <= range.bottom && row < model_->itemCount(); ++row)
        rows.push_back(row);
    return rows;
}

void GridView::copy() {
    const CellRange range = selectedRange();
    const bool wholeRows = range.left == 0 && range.right == model_->columnCount() - 1;
    CellGrid grid(wholeRows ? 1 : 0);
    for (int column = 0; wholeRows && column <= range.right; ++column)
        grid.front() << studio_.say(model_->columnAt(column).title);
    for (const int row : selectedRows()) {
        QStringList& cells = grid.emplace_back();
        for (int column = range.left; column <= range.right; ++column)
            cells << model_->fullText(row, column);
    }
    auto* data = new QMimeData;
    data->setText(tabSeparated(grid));
    if (range.left != range.right || range.top != range.bottom)
        data->setHtml(htmlTable(grid, wholeRows));
    QApplication::clipboard()->setMimeData(data);
}

void GridView::paste() {
    const QString text = QApplication::clipboard()->text();
    CellRange range = selectedRange();
    range.bottom = std::max(range.top, std::min(range.bottom, model_->itemCount() - 1));
    CellGrid grid = readTabSeparated(text);
    QStringList titles;
    for (int column = 0; column < model_->columnCount(); ++column)
        titles << studio_.say(model_->columnAt(column).title);
    // Whole rows come with their header, and are added.
    if (grid.size() > 1 && (grid.front() == titles || (kind() == ItemKind::Call && isHeaderRow(grid.front(), 0)))) {
        grid.erase(grid.begin());
        range = {model_->itemCount(), 0, model_->itemCount(), 0};
    } else if (isForThePreview(text)) {
        emit studio_.document.importRequested();
        return;
    }
    if (!text.isEmpty())
        studio_.document.applyOrAnnounce(model_->pasting(range, grid));
}

void GridView::clearCells() {
    const CellRange range = selectedRange();
    if (range.left == 0 && range.right == model_->columnCount() - 1) {
        deleteRows();
        return;
    }
    std::vector<Edit> edits;
    for (const int row : selectedRows())
        for (int column = std::max(range.left, 1); column <= range.right; ++column)
            edits.push_back(model_->typing(row, column, {}, Typing::Overwritten));
    studio_.document.applyOrAnnounce(allOf(edits));
}

void GridView::duplicateRows() {
    QString last;
    studio_.document.applyOrAnnounce(always([&](Design& design) {
        for (const int row : selectedRows())
            last = duplicateItem(design, model_->itemAt(row),
                                 studio_.say(Tr::tr("%1 (copy)").with(titleOf(design, model_->itemAt(row)))));
    }));
    if (!last.isEmpty())
        studio_.document.select({{kind(), last}, model_->columnAt(0).key});
}

void GridView::deleteRows() {
    studio_.document.applyOrAnnounce(always([this](Design& design) {
        for (const int row : selectedRows())
            removeItem(design, model_->itemAt(row));
    }));
    selectionModel()->setCurrentIndex(currentIndex(), QItemSelectionModel::ClearAndSelect);
}

void GridView::moveRow(int by) {
    const int row = currentIndex().row();
    if (row < 0 || row >= model_->itemCount())
        return;
    if (model_->choice() != RowChoice()) {
        emit studio_.document.informed(Tr::tr("Rows can be moved when they are not sorted or filtered."));
        return;
    }
    studio_.document.select({model_->itemAt(row), model_->columnAt(currentIndex().column()).key});
    studio_.document.applyOrAnnounce(always([&](Design& design) { moveItem(design, model_->itemAt(row), row + by); }));
}

} // namespace seawall
