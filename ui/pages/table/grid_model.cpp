#include "ui/pages/table/grid_model.h"

#include <QCollator>

#include <ranges>

namespace seawall {
namespace {

Result<QString> addItem(Design& design, ItemKind kind, const QString& text, const QString& flow) {
    if (kind == ItemKind::Call)
        return addCallFromText(design, text, flow);
    return (kind == ItemKind::Service ? addService : addFlow)(design, text.trimmed());
}

std::optional<double> magnitudeOf(const Value& value) {
    if (const auto* time = std::get_if<Duration>(&value))
        return inMilliseconds(*time);
    const auto* number = std::get_if<double>(&value);
    return number ? std::optional(*number) : std::nullopt;
}

} // namespace

GridModel::GridModel(const Studio& studio, ItemKind kind, QObject* parent)
    : QAbstractTableModel(parent), studio_(studio), kind_(kind) {
    showColumns({});
}

void GridModel::showColumns(const QStringList& options) {
    beginResetModel();
    columns_.clear();
    for (const GridColumn& column : columnsOf(kind_))
        if (column.option.isEmpty() || options.contains(column.option))
            columns_.push_back(&column);
    choice_.sortColumn.reset();
    marks_.clear();
    if (review_)
        ids_ = chosenIds();
    endResetModel();
}

void GridModel::choose(const RowChoice& choice) {
    refresh();
    beginResetModel();
    choice_ = choice;
    ids_ = chosenIds();
    endResetModel();
}

QStringList GridModel::chosenIds() const {
    QStringList ids = idsOf(*review_->written, kind_);
    const auto textOf = [this](const GridColumn& column, const QString& id) {
        return column.text(*review_, items_[id], studio_.say);
    };
    if (const auto flow = indexOf(review_->written->flows, choice_.flow); flow && kind_ == ItemKind::Call) {
        const std::vector<int> made = review_->callsBelow(review_->flows[*flow].steps, Resolved::Reach::All);
        ids.removeIf([&](const QString& id) { return std::ranges::count(made, items_[id]) == 0; });
    }
    if (!choice_.text.isEmpty())
        ids.removeIf([&](const QString& id) {
            return std::ranges::none_of(columnsOf(kind_), [&](const GridColumn& column) {
                return textOf(column, id).contains(choice_.text, Qt::CaseInsensitive);
            });
        });
    if (!choice_.sortColumn)
        return ids;

    const GridColumn& column = columnAt(*choice_.sortColumn);
    QHash<QString, std::pair<std::optional<double>, QString>> keys;
    for (const QString& id : ids)
        keys[id] = {magnitudeOf(valueOf(*review_->written, {{kind_, id}, column.key})), textOf(column, id)};
    QCollator collator(QLocale(studio_.say.tag()));
    collator.setNumericMode(true);
    std::ranges::stable_sort(ids, [&](const QString& one, const QString& other) {
        const auto& [number, text] = keys[choice_.isDescending ? other : one];
        const auto& [nextNumber, nextText] = keys[choice_.isDescending ? one : other];
        return number != nextNumber ? number < nextNumber : collator.compare(text, nextText) < 0;
    });
    return ids;
}

void GridModel::refresh() {
    if (review_ == studio_.document.checked())
        return;
    const QStringList all = idsOf(studio_.document.design(), kind_);
    const bool hasSameIds = review_ && all == idsOf(*review_->written, kind_);
    QHash<QString, int> items = hasSameIds ? items_ : QHash<QString, int>();
    for (int item = 0; !hasSameIds && item < all.size(); ++item)
        items[all[item]] = item;
    QStringList ids = all;
    if (choice_ != RowChoice()) {
        ids.removeIf([this](const QString& id) { return items_.contains(id); });
        ids = ids_ + ids;
        ids.removeIf([&](const QString& id) { return !items.contains(id); });
    }

    // Rows come and go at the end, and the others are updated in place: the selection follows the document.
    const int before = itemCount();
    const int after = static_cast<int>(ids.size());
    std::optional<std::pair<int, int>> changed;
    for (int row = 0; row < std::min(before, after); ++row)
        withItems(studio_.document.design(), kind_, [&]<typename Items>(const Items& now) {
            withItems(*review_->written, kind_, [&]<typename Former>(const Former& was) {
                if constexpr (std::is_same_v<Items, Former>)
                    if (was[items_.value(ids_.at(row))] != now[items.value(ids.at(row))])
                        changed = {changed ? changed->first : row, row};
            });
        });
    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        ids_.resize(after);
        endRemoveRows();
    }
    review_ = studio_.document.checked();
    written_ = studio_.document.asWritten();
    items_ = items;
    ids_ = ids.mid(0, before);
    marks_.clear();
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        ids_ = ids;
        endInsertRows();
    }
    if (changed)
        emit dataChanged(index(changed->first, 0), index(changed->second, columnCount() - 1));
}

std::optional<int> GridModel::rowOf(const ItemRef& item) const {
    const auto row = static_cast<int>(ids_.indexOf(item.id));
    return item.kind == kind_ && row >= 0 ? std::optional(row) : std::nullopt;
}

std::optional<int> GridModel::columnFor(Key key) const {
    auto column = std::ranges::find(columns_, key, &GridColumn::key);
    if (const auto policy = kind_ == ItemKind::Call ? columnOf(key) : std::nullopt; policy && column == columns_.end())
        column = std::ranges::find(columns_, policy, &GridColumn::policy);
    return key && column != columns_.end() ? std::optional(static_cast<int>(column - columns_.begin())) : std::nullopt;
}

Message GridModel::invitation() const {
    if (kind_ == ItemKind::Call)
        return Tr::tr("Type a name to add a call…");
    return kind_ == ItemKind::Service ? Tr::tr("Type a name to add a service…") : Tr::tr("Type a name to add a flow…");
}

BriefCell GridModel::brief(int row, int column) const {
    return columnAt(column).brief(*written_, items_[ids_[row]], studio_.say);
}

QString GridModel::fullText(int row, int column) const {
    return columnAt(column).text(*review_, items_[ids_[row]], studio_.say);
}

int GridModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

bool GridModel::canMark(const Finding& finding) const {
    return finding.place.item.kind == kind_ && !finding.acceptedBecause;
}

int GridModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : itemCount() + 1;
}

std::optional<Severity> GridModel::markAt(const QModelIndex& index) const {
    const QString id = itemAt(index.row()).id;
    if (!marks_.contains(id)) {
        QHash<int, Severity>& marks = marks_[id];
        for (const Finding& finding : review_->findings | std::views::reverse) // the gravest come first
            if (finding.severity != Severity::Advice && finding.place.item.id == id && canMark(finding))
                marks[columnFor(finding.place.key).value_or(0)] = finding.severity;
    }
    const QHash<int, Severity>& marks = marks_[id];
    return marks.contains(index.column()) ? std::optional(marks[index.column()]) : std::nullopt;
}

QVariant GridModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (index.row() >= itemCount())
        return role == Qt::AccessibleTextRole ? studio_.say(invitation()) : QVariant();
    if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
        return fullText(index.row(), index.column());
    if (role != Qt::ToolTipRole)
        return {};
    QStringList lines{fullText(index.row(), index.column())};
    for (const Finding& finding : review_->findings)
        if (canMark(finding) && finding.place.item.id == ids_[index.row()] &&
            columnFor(finding.place.key).value_or(0) == index.column())
            lines << studio_.say(finding.message());
    return plainTip(lines.join("\n\n").trimmed());
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? studio_.say(columnAt(section).title) : QVariant();
}

Edit GridModel::writing(int row, int left, const QStringList& cells, Typing typing) const {
    const QString flow = choice_.flow.isEmpty() ? studio_.document.currentFlowId() : choice_.flow;
    return [=, item = itemAt(row), columns = columns_](Design& design) -> Result<> {
        if (left + cells.size() > std::ssize(columns))
            return fail(Tr::tr("“%1” falls past the last column").with(cells.back()));
        const bool isNew = item.id.isEmpty();
        if (isNew && left > 0)
            return fail(Tr::tr("“%1” falls past the last row").with(cells.front()));
        const Result<QString> id = isNew ? addItem(design, item.kind, cells.front(), flow) : item.id;
        if (!id)
            return fail(id.error());
        for (int i = isNew ? 1 : 0; i < cells.size(); ++i)
            if (Result<> written = columns[left + i]->write(design, *id, cells[i], typing); !written)
                return written;
        return {};
    };
}

Edit GridModel::typing(int row, int column, const QString& text, Typing typing) const {
    return writing(row, column, {text}, typing);
}

Edit GridModel::pasting(CellRange range, const CellGrid& grid) const {
    std::vector<Edit> edits;
    const int rows = grid.size() == 1 ? range.bottom - range.top + 1 : static_cast<int>(grid.size());
    for (int row = 0; row < rows; ++row)
        if (const QStringList& cells = grid[grid.size() == 1 ? 0 : row];
            range.top + row < itemCount() || !cells.join("").trimmed().isEmpty())
            edits.push_back(writing(range.top + row, range.left, cells, Typing::Overwritten));
    return allOf(edits);
}

Edit GridModel::fillingDown(CellRange range) const {
    range.left = std::max(range.left, 1); // names are not repeated
    QStringList cells;
    for (int column = range.left; column <= range.right; ++column) {
        const auto policy = columnAt(column).policy;
        cells << (policy ? fullCell(withOnlyPolicy(review_->written->calls[items_[ids_[range.top]]], *policy), *policy,
                                    studio_.say)
                         : fullText(range.top, column));
    }
    ++range.top;
    return cells.isEmpty() ? allOf({}) : pasting(range, {cells});
}

} // namespace seawall
