#include "ui/pages/table/table_page.h"

#include "core/model/presets.h"
#include "ui/editors/flow_strip.h"
#include "ui/editors/waterfall_view.h"
#include "ui/pages/table/grid_card.h"
#include "ui/pages/table/grid_view.h"
#include "ui/pages/table/sign_off_view.h"

namespace seawall {
namespace {

constexpr std::array tabKinds{ItemKind::Call, ItemKind::Service, ItemKind::Flow};

} // namespace

TablePage::TablePage(const Studio& studio)
    : Page(studio), waterfall_(new WaterfallView(studio, WaterfallView::Size::Compact)) {
    title_->setProperty("role", "title");
    title_->setPlaceholderText(say(Tr::tr("Untitled design")));
    title_->setMinimumWidth(120);
    connect(title_, &QLineEdit::textEdited, this, [this](const QString& name) {
        if (naming_ == Document::Gesture::None)
            naming_ = document().newGesture();
        const std::optional<QString> written = name.isEmpty() ? std::nullopt : std::optional(name);
        document().apply(always([&](Design& design) { design.name = written; }), naming_);
    });
    connect(title_, &QLineEdit::editingFinished, this, [this] { naming_ = Document::Gesture::None; });

    const std::vector titles{Tr::tr("Calls"), Tr::tr("Services"), Tr::tr("Flows"), Tr::tr("Sign-off")};
    for (const ItemKind kind : tabKinds) {
        GridView* grid = studio.named(new GridView(studio, kind, this), keyOf(kind) + 's', titles[grids_.size()]);
        grids_.push_back(grid);
        stack_->addWidget(cards_.emplace_back(new GridCard(studio, grid)));
    }
    stack_->addWidget(new SignOffView(studio));
    budget_ =
        card(column({row({studio.label(Tr::tr("Deadline budget"), "heading"), verdict_, {}}, 12), {waterfall_, 1}}, 0),
             {16, 8, 16, 4});
    setLayout(column({makeToolbar(titles), new FlowStrip(studio), {stack_, 1}, budget_}, 10));
    setFocusProxy(grids_.front());
    connect(grids_.front(), &GridView::refreshed, this, &TablePage::fitBudget);

    connect(&studio.document, &Document::opened, this, [this] { showTab(0); });
    connect(&studio.document, &Document::revealRequested, this, [this] {
        if (currentGrid())
            showTab(static_cast<int>(std::ranges::find(tabKinds, document().selection().item.kind) - tabKinds.begin()));
    });
}

QLayout* TablePage::makeToolbar(const std::vector<Message>& titles) {
    const Studio& make = studio();
    QPushButton* choose = make.button("presets", Tr::tr("Presets"), {});
    QMenu* menu = addMenu(choose);
    for (const Preset& preset : presets())
        menu->addAction(say(Tr::tr("%1: %2").with(preset.name, preset.summary)), this,
                        [this, &preset] { addPreset(preset); });
    add_ = make.button("addRow", Tr::tr("Add"), [this] { currentGrid()->startNewRow(); }, "primary");
    add_->setIcon(make.theme.icon("plus", Qt::white));
    QBoxLayout* tabs = make.tabs("tableTab", titles, [this](int tab) {
        showTab(tab);
        GridView* grid = currentGrid();
        if (!grid)
            return;
        grid->setFocus();
        if (const int row = std::max(0, grid->currentIndex().row());
            row < grid->rows().itemCount() && document().selection().item.kind != grid->kind())
            document().select({grid->rows().itemAt(row), {}});
    });
    return row({{title_, 1}, tabs, choose, add_}, 6);
}

GridView* TablePage::currentGrid() const {
    return stack_->currentIndex() < std::ssize(grids_) ? grids_[stack_->currentIndex()] : nullptr;
}

void TablePage::showTab(int tab) {
    findChild<QPushButton*>("tableTab" + QString::number(tab))->setChecked(true);
    stack_->setCurrentIndex(tab);
    requestRefresh();
}

void TablePage::addPreset(const Preset& preset) {
    QString id;
    showTab(0);
    document().applyOrAnnounce([&](Design& design) {
        return addPresetCall(design, preset, say(preset.name), document().currentFlowId())
            .map([&](const QString& added) { id = added; });
    });
    document().select({{ItemKind::Call, id}, nameKey<Call>});
    grids_.front()->setFocus();
}

void TablePage::refresh() {
    if (const QString name = document().design().name.value_or(""); name != title_->text()) {
        title_->setText(name);
        title_->setCursorPosition(0);
    }
    add_->setEnabled(currentGrid());
    if (const auto flow = document().currentFlow())
        studio().set(verdict_, verdictOf(review().budget.flows[*flow]), toneOf(review().budget.flows[*flow]));
    fitBudget();
}

void TablePage::resizeEvent(QResizeEvent* /*event*/) {
    fitBudget();
}

/// The waterfall is shown under the table only while both fit whole.
void TablePage::fitBudget() {
    const int room = height() - stack_->y() - cards_.front()->contentHeight() - 12;
    const int needed = (room > 0 ? waterfall_->wantedHeight() : 0) + 40;
    budget_->setFixedHeight(std::clamp(room, std::min(needed, 2000), std::min(needed + 50, 2000)));
    budget_->setVisible(stack_->currentIndex() == 0 && !review().calls.empty() && !review().flows.empty() &&
                        room >= needed);
}

} // namespace seawall
