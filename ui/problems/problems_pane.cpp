#include "ui/problems/problems_pane.h"

#include "ui/problems/problem_row.h"

namespace seawall {

ProblemsPane::ProblemsPane(const Studio& studio)
    : Page(studio), summary_(studio.label({}, "muted")), list_(column({}, 8)), notes_(column({}, 2)) {
    setObjectName("problems");
    showAll_ = studio.button("showAdvice", {}, [this] { showFindings(); }, "link");
    showAll_->setCheckable(true);
    QScrollArea* scroll = scrolling(panel(column({list_, notes_, {}}, 6), "clear", {0, 0, 10, 0}));
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setMinimumHeight(24);
    setLayout(row(
        {card(column({row({studio.label(Tr::tr("Problems"), "heading"), summary_, {}, showAll_}, 12), {scroll, 1}}, 4),
              {16, 8, 6, 6})}));
    connect(&studio.document, &Document::saved, this, [this] { showFindings(); });
}

void ProblemsPane::refresh() {
    if (shown_ != document().snapshot())
        showFindings();
}

void ProblemsPane::showFindings() {
    shown_ = document().snapshot();
    std::vector<int> listed;
    for (int i = 0; i < std::ssize(shown_->findings); ++i)
        if (const Finding& finding = shown_->findings[i];
            showAll_->isChecked() || finding.severity != Severity::Advice || finding.acceptedBecause)
            listed.push_back(i);
    const std::size_t unlisted = listed.size() - std::min(listed.size(), mostRows_);
    listed.resize(listed.size() - unlisted);

    while (rows_.size() < listed.size())
        list_->addWidget(rows_.emplace_back(new ProblemRow(studio())));
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        if (i < listed.size())
            rows_[i]->display(shown_->findings[listed[i]]);
        rows_[i]->setVisible(i < listed.size());
    }
    const int errors = shown_->count(Severity::Error);
    const int warnings = shown_->count(Severity::Warning);
    const int advice = shown_->count(Severity::Advice);
    studio().set(summary_, Message::of(Joined{{errors > 0 ? Tr::tr("%n error(s)", nullptr, errors) : Message(),
                                               warnings > 0 ? Tr::tr("%n warning(s)", nullptr, warnings) : Message()},
                                              " · "}));
    studio().set(showAll_,
                 showAll_->isChecked() ? Tr::tr("Hide advice") : Tr::tr("Show %n piece(s) of advice", nullptr, advice));
    showAll_->setVisible(advice > 0);
    showNotes(unlisted);
    // With only the verdict to show, the pane gives its room to the page.
    setMaximumHeight(listed.empty() && notes_->count() <= 1 ? 72 : QWIDGETSIZE_MAX);
    setMinimumHeight(listed.empty() && notes_->count() <= 1 ? 72 : 128);
    findFixes(listed);
}

void ProblemsPane::showNotes(std::size_t unlisted) {
    constexpr std::size_t mostRemarks = 10;
    clear(notes_);
    const auto addLink = [this](const char* name, const Message& text, const std::function<void()>& onClick) {
        notes_->addLayout(row({studio().button(name, text, onClick, "link"), {}}));
    };
    if (unlisted > 0)
        addLink("showMore", Tr::tr("Show more (%1 left)").with(unlisted), [this] {
            mostRows_ *= 2;
            showFindings();
        });
    for (const MissingInput& input : missingInputs(*shown_))
        addLink("missingInput",
                Tr::tr("%1: start with “%2”").with(input.summary, titleOf(*shown_->design, input.first.item).left(40)),
                [this, field = input.first] { document().reveal(field); });
    const std::vector<Error>& remarks = document().source().remarks;
    for (std::size_t i = 0; i < std::min(remarks.size(), mostRemarks); ++i) {
        QLabel* remark = studio().paragraph();
        studio().set(remark, remarks[i].describe(), Tone::Warn);
        notes_->addWidget(remark);
    }
    if (shown_->count(Severity::Error) + shown_->count(Severity::Warning) > 0 || !shown_->gaps.empty())
        return;
    QLabel* verdict = studio().paragraph({}, "muted");
    if (shown_->calls.empty())
        studio().set(verdict, Tr::tr("There are no calls yet, so nothing is checked."));
    else
        studio().set(verdict, Tr::tr("✓ Every rule was checked, with no errors and no warnings."), Tone::Good);
    notes_->addWidget(verdict);
}

void ProblemsPane::findFixes(const std::vector<int>& shown) {
    fixes_.run(
        [review = shown_, shown] {
            std::vector<std::optional<OfferedFix>> fixes;
            fixes.reserve(shown.size());
            for (const int finding : shown)
                fixes.push_back(offeredFix(*review, review->findings[finding]));
            return fixes;
        },
        [this](const std::vector<std::optional<OfferedFix>>& fixes) {
            for (std::size_t i = 0; i < fixes.size(); ++i)
                rows_[i]->offer(fixes[i]);
        });
}

} // namespace seawall
