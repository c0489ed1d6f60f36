#include "ui/pages/whatif/failure_grid.h"

#include "core/simulation/story.h"
#include "ui/drawing/cell_text.h"
#include "ui/drawing/pen.h"

#include <QCache>
#include <QHeaderView>
#include <QStyledItemDelegate>

namespace seawall {

class FailureGrid::Model : public QAbstractTableModel {
public:
    Model(const WidgetKit& kit, QObject* parent) : QAbstractTableModel(parent), kit(kit) {}

    void start(std::shared_ptr<const Review> next) {
        beginResetModel();
        design = std::move(next);
        cases.clear();
        endResetModel();
    }

    int add(FailureMode mode) {
        const auto place = std::ranges::upper_bound(cases, mode, isMoreHarmful);
        const auto row = static_cast<int>(place - cases.begin());
        beginInsertRows({}, row, row);
        cases.insert(place, std::move(mode));
        endInsertRows();
        return row;
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(cases.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return design ? static_cast<int>(design->flows.size()) + 1 : 0;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        if (orientation == Qt::Vertical)
            return kit.say(describe(*design, cases[section].outage));
        return section == 0 ? kit.say(Tr::tr("Recovers")) : design->flows[section - 1].title.simplified();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
            return {};
        const FailureMode& mode = cases[index.row()];
        Message words = describe(mode.recovery);
        if (index.column() > 0) {
            const FlowFate& fate = mode.flows[index.column() - 1];
            words = Message::of(Joined{{headlineOf(fate), markOf(fate), fate.userSees,
                                        fate.counts.requests > 0 ? describe(fate.counts) : Message()},
                                       "\n"});
        }
        const QString text = kit.say(describe(*design, mode.outage)) + '\n' + kit.say(words);
        return role == Qt::ToolTipRole ? plainTip(text) : text;
    }

    /// What the user sees, wrapped for a column of that width.
    QStringList wordsOf(const FlowFate& fate, int width) const {
        constexpr int margins = 48;
        const CellText text{kit.say(fate.userSees).left(2000), &font_, width - margins, 0, 4};
        if (!wrapped_.contains(text))
            wrapped_.insert(text, new QStringList(text.text.isEmpty() ? QStringList() : text.wrapped()));
        return *wrapped_.object(text);
    }

    int lineCount(const FlowFate& fate, int width) const {
        return 1 + static_cast<int>(wordsOf(fate, width).size()) + (fate.isBystander ? 1 : 0);
    }

    const WidgetKit& kit;
    std::shared_ptr<const Review> design;
    std::vector<FailureMode> cases;

private:
    QFont font_ = uiFont(12);
    mutable QCache<CellText, QStringList> wrapped_{1000};
};

class FailureGrid::Painter : public QStyledItemDelegate {
public:
    Painter(const Model& model, QObject* parent) : QStyledItemDelegate(parent), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        const Pen pen(*painter, model_.kit.theme, model_.kit.say);
        const QRectF cell = QRectF(option.rect).adjusted(3, 3, -3, -3);
        const FailureMode& mode = model_.cases[index.row()];
        if (index.column() == 0)
            paintRecovery(pen, cell, mode.recovery);
        else
            paintFate(pen, cell, mode.flows[index.column() - 1], option.rect.width());
        if (option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver))
            pen.box(cell, Qt::NoBrush, 7,
                    QPen(pen.theme.accent, option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1));
        painter->restore();
    }

private:
    static void paintRecovery(const Pen& pen, const QRectF& cell, const Recovery& recovery) {
        const bool isNever = recovery.isNever();
        if (isNever)
            pen.box(cell, pen.theme.badSoft, 7, QPen(pen.theme.bad, 1));
        pen.text(cell, pen.say(briefly(recovery)), isNever ? pen.theme.bad : pen.theme.text, 13, Qt::AlignHCenter,
                 isNever ? QFont::DemiBold : QFont::Normal);
    }

    void paintFate(const Pen& pen, const QRectF& cell, const FlowFate& fate, int width) const {
        using enum FlowFate::Kind;
        const Theme& theme = pen.theme;
        const auto [icon, colour, fill] = pick<std::tuple<const char*, QColor, QColor>>(
            fate.kind, {{NoRequests, {"advice", theme.muted, theme.canvas}},
                        {Ok, {"good", theme.good, theme.goodSoft}},
                        {Degraded, {"warning", theme.warn, theme.warnSoft}},
                        {Failed, {"error", theme.bad, theme.badSoft}}});
        pen.box(cell, fill, 7, fate.isBystander ? QPen(colour, 1.5, Qt::DashLine) : QPen(Qt::NoPen));
        const int lines = model_.lineCount(fate, width);
        const QRectF line(cell.left() + 32, cell.center().y() - 9 * lines, cell.width() - 40, 18);
        theme.icon(icon, colour).paint(&pen.painter, QRectF(cell.left() + 10, line.top() + 1, 16, 16).toRect());
        pen.text(line, pen.say(headlineOf(fate)), colour, 13, Qt::AlignLeft, QFont::DemiBold);
        int below = 0;
        for (const QString& words : model_.wordsOf(fate, width))
            pen.text(line.translated(0, below += 18), words, theme.text);
        pen.text(line.translated(0, 18 * (lines - 1)), pen.say(markOf(fate)), colour, 12, Qt::AlignLeft,
                 QFont::DemiBold);
    }

    const Model& model_;
};

/// A header, so that it stays in view beside many flows.
class FailureGrid::CaseHeader : public QHeaderView {
public:
    explicit CaseHeader(const Model& model) : QHeaderView(Qt::Vertical), model_(model) {
        setSectionResizeMode(Fixed);
        setDefaultSectionSize(54);
        setFixedWidth(220);
        setSectionsClickable(true);
    }

protected:
    void paintSection(QPainter* painter, const QRect& area, int row) const override {
        const Pen pen(*painter, model_.kit.theme, model_.kit.say);
        const Outage& outage = model_.cases[row].outage;
        const QRectF line(area.left() + 10, area.center().y() - 18, area.width() - 16, 18);
        pen.text(line, partnersOf(*model_.design, outage), pen.theme.text, 13, Qt::AlignLeft, QFont::DemiBold);
        pen.text(line.translated(0, 19), pen.say(titleOf(outage.fault)), pen.theme.muted);
    }

private:
    const Model& model_;
};

FailureGrid::FailureGrid(const WidgetKit& kit) : model_(new Model(kit, this)) {
    setVerticalHeader(new CaseHeader(*model_));
    setModel(model_);
    setItemDelegate(new Painter(*model_, this));
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setStyleSheet("QTableCornerButton::section { background: transparent; border: none; }");
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setFixedHeight(32);
}

void FailureGrid::start(std::shared_ptr<const Review> design) {
    model_->start(std::move(design));
    fitColumns();
}

void FailureGrid::add(FailureMode mode) {
    fitRow(model_->add(std::move(mode)));
}

void FailureGrid::fitRow(int row) {
    int lines = 2;
    for (const FlowFate& fate : model_->cases[row].flows)
        lines = std::max(lines, model_->lineCount(fate, columnWidth(1)));
    setRowHeight(row, 18 * (lines + 1));
}

const std::vector<FailureMode>& FailureGrid::cases() const {
    return model_->cases;
}

void FailureGrid::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void FailureGrid::fitColumns() {
    constexpr int recovery = 130;
    constexpr int leastFlow = 250;
    const int flows = std::max(1, model_->columnCount({}) - 1);
    horizontalHeader()->setDefaultSectionSize(std::max(leastFlow, (viewport()->width() - recovery) / flows));
    setColumnWidth(0, recovery);
    for (int row = 0; row < model_->rowCount({}); ++row)
        fitRow(row);
}

} // namespace seawall
