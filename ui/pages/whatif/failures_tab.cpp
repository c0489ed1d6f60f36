#include "ui/pages/whatif/failures_tab.h"

#include <QCheckBox>
#include <QHeaderView>

namespace seawall {
namespace {

using namespace std::chrono_literals;

constexpr std::array<Duration, 5> outageLengths{Outage::usualLength, 1min, 5min, 15min, 1h};

} // namespace

FailuresTab::FailuresTab(const Studio& studio, std::function<void(const Experiment&)> openRun)
    : Page(studio), openRun_(std::move(openRun)), tools_(makeTools()) {
    setLayout(column({row({{summary_, 1}, again_}), {card(row({grid_}), {6, 4, 6, 6}), 1}, remarks_}));
    setFocusProxy(grid_);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated})
        connect(grid_, signal, this, [this](const QModelIndex& cell) { open(cell.row(), cell.column()); });
    connect(grid_->verticalHeader(), &QHeaderView::sectionClicked, this, [this](int row) { open(row, 0); });
    connect(&job_, &LatestJob::changed, this, [this] { collect(); });
    // Nobody would see the old design's cases, so they are not worth the cores.
    connect(&document(), &Document::changed, this, [this] {
        if (!isVisible())
            job_.cancel();
    });
}

QWidget* FailuresTab::makeTools() {
    setEntries(
        lengths_, outageLengths, [this](Duration length) { return say(Tr::tr("An outage of %1").with(length)); }, 0);
    pairs_ = studio().named(new QCheckBox(say(Tr::tr("Pairs of partners too"))), "pairs");
    connect(lengths_, &QComboBox::activated, this, [this] { start(); });
    connect(pairs_, &QCheckBox::clicked, this, [this] { start(); });
    QWidget* progress = studio().progressOf(job_, [this] {
        job_.cancel();
        inbox_.reset();
        finish(Tr::tr("Cancelled, so some cases are missing."), Tone::Warn, {});
        again_->show();
    });
    return panel(row({{progress, 100}, {}, pairs_, lengths_}, 12));
}

void FailuresTab::refresh() {
    if (started_ != document().snapshot())
        start();
}

void FailuresTab::start() {
    started_ = document().snapshot();
    inbox_ = std::make_shared<Inbox<FailureMode>>();
    grid_->start(started_);
    again_->hide();
    finish(Tr::tr("Each partner is failing in turn…"), Tone::Plain, {});
    job_.run(
        [design = started_, inbox = inbox_, withPairs = pairs_->isChecked(),
         outage = outageLengths[lengths_->currentIndex()]](const Progress& progress) {
            return whatIf(*design, {.withPairs = withPairs,
                                    .outage = outage,
                                    .parallel = {progress},
                                    .onCase = [&](const FailureMode& mode) { inbox->put(mode); }});
        },
        [this](const Result<FailureModes>& modes) {
            collect();
            if (!modes)
                finish(Tr::tr("The table of failure modes could not be made: %1.").with(modes.error().cause),
                       Tone::Warn, {});
            else if (modes->cases.empty())
                finish(Message::of(Joined{modes->remarks, " "}), Tone::Warn, {});
            else
                finish(summaryOf(modes->cases), Tone::Plain,
                       Message::of(Joined{
                           {Tr::tr("Click a case to see its run."), Message::of(Joined{modes->remarks, " "})}, " "}));
        });
}

void FailuresTab::collect() {
    for (FailureMode& mode : inbox_ ? inbox_->take() : std::vector<FailureMode>())
        grid_->add(std::move(mode));
}

void FailuresTab::finish(const Message& summary, Tone tone, const Message& remarks) {
    studio().set(summary_, summary, tone);
    const QString text = say(remarks);
    constexpr int fewLines = 600;
    remarks_->setText(text.size() > fewLines ? text.left(fewLines) + "…" : text);
    remarks_->setToolTip(plainTip(text));
}

void FailuresTab::open(int row, int column) {
    const FailureMode& mode = grid_->cases()[row];
    Experiment experiment = mode.experiment;
    experiment.name = say(describe(review(), mode.outage));
    const auto [flow, call] = witnessOf(review(), mode, column > 0 ? std::optional(column - 1) : std::nullopt);
    document().select({review().calls[call].ref(), {}});
    document().select({review().flows[flow].ref(), {}});
    openRun_(experiment);
}

} // namespace seawall
