#include "ui/pages/problems/problems_pane.h"

#include "ui/pages/problems/problem_row.h"

namespace seawall {

ProblemsPane::ProblemsPane(const Studio& studio) : Page(studio) {
    setObjectName("problems");
    followChecks();
    showAll_->setCheckable(true);
    QScrollArea* scroll = scrolling(column({list_, row({showMore_, {}}), notes_, {}}, 6), {0, 0, 10, 0});
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setMinimumHeight(24);
    setLayout(row(
        {card(column({row({studio.label(Tr::tr("Problems"), "heading"), summary_, {}, showAll_}, 12), {scroll, 1}}, 4),
              {16, 8, 6, 6})}));
    connect(&studio.document, &Document::saved, this, [this] { showFindings(); });
    afterPainting_.setSingleShot(true); // the search would slow the painting
    connect(&afterPainting_, &QTimer::timeout, this, [this] { findFixes(); });
}

void ProblemsPane::showMore() {
    mostRows_ *= 2;
    showFindings();
}

void ProblemsPane::refresh() {
    if (shown_ != document().checked())
        showFindings();
}

void ProblemsPane::showFindings() {
    shown_ = document().checked();
    listed_.clear();
    for (int i = 0; i < std::ssize(shown_->findings); ++i)
        if (const Finding& finding = shown_->findings[i];
            showAll_->isChecked() || finding.severity != Severity::Advice || finding.acceptedBecause)
            listed_.push_back(i);
    const std::size_t unlisted = listed_.size() - std::min(listed_.size(), mostRows_);
    listed_.resize(listed_.size() - unlisted);

    showRows();
    const int errors = shown_->count(Severity::Error);
    const int warnings = shown_->count(Severity::Warning);
    const int advice = shown_->count(Severity::Advice);
    studio().set(summary_, Message::of(Joined{{errors > 0 ? Tr::tr("%n error(s)", nullptr, errors) : Message(),
                                               warnings > 0 ? Tr::tr("%n warning(s)", nullptr, warnings) : Message()},
                                              " · "}));
    studio().set(showAll_,
                 showAll_->isChecked() ? Tr::tr("Hide advice") : Tr::tr("Show %n piece(s) of advice", nullptr, advice));
    showAll_->setVisible(advice > 0);
    studio().set(showMore_, Tr::tr("Show more (%1 left)").with(unlisted));
    showMore_->setVisible(unlisted > 0);
    showNotes(currentNotes());
    // With only the verdict to show, the pane gives its room to the page.
    setMaximumHeight(listed_.empty() && notes_->count() <= 1 ? 72 : QWIDGETSIZE_MAX);
    setMinimumHeight(listed_.empty() && notes_->count() <= 1 ? 72 : 128);
    fixes_.cancel();
    afterPainting_.start(0);
}

/// A finding keeps its row while others come and go, and with it its layout and a half-typed reason.
void ProblemsPane::showRows() {
    std::vector<ProblemRow*> unclaimed = std::exchange(rows_, std::vector<ProblemRow*>(listed_.size()));
    for (std::size_t i = 0; i < listed_.size(); ++i) {
        const auto own = std::ranges::find_if(
            unclaimed, [&](const ProblemRow* row) { return row->shows(shown_->findings[listed_[i]]); });
        if (own == unclaimed.end())
            continue;
        rows_[i] = *own;
        unclaimed.erase(own);
    }
    for (ProblemRow* row : unclaimed) {
        list_->removeWidget(row);
        spareRows_.push_back(row);
    }
    QWidget* previous = showAll_;
    for (int i = 0; i < std::ssize(rows_); ++i) {
        ProblemRow*& row = rows_[i];
        if (!row && spareRows_.empty()) {
            row = new ProblemRow(studio());
        } else if (!row) {
            row = spareRows_.back();
            spareRows_.pop_back();
        }
        row->display(shown_->findings[listed_[i]]);
        if (i == list_->count() || list_->itemAt(i)->widget() != row) {
            list_->removeWidget(row);
            list_->insertWidget(i, row);
            row->show();
        }
        previous = row->followInTabOrder(previous);
    }
    setTabOrder(previous, showMore_);
    for (ProblemRow* row : spareRows_)
        row->hide();
}

std::vector<ProblemsPane::Note> ProblemsPane::currentNotes() const {
    constexpr std::size_t mostRemarks = 10;
    using Kind = Note::Kind;
    std::vector<Note> notes;
    for (const MissingInput& input : missingInputs(*shown_)) {
        const QString title = titleOf(*shown_->written, input.first.item).left(40);
        notes.push_back({Kind::MissingInput, say(Tr::tr("%1: start with “%2”").with(input.summary, title)), Tone::Plain,
                         input.first});
    }
    const std::vector<Error>& remarks = document().source().remarks;
    for (std::size_t i = 0; i < std::min(remarks.size(), mostRemarks); ++i)
        notes.push_back({Kind::Remark, say(remarks[i].describe()), Tone::Warn});
    if (shown_->count(Severity::Error) + shown_->count(Severity::Warning) > 0 || !shown_->gaps.empty())
        return notes;
    if (shown_->calls.empty())
        notes.push_back({Kind::Verdict, say(Tr::tr("There are no calls yet, so nothing is checked."))});
    else if (!document().isChecked())
        notes.push_back({Kind::Verdict, say(Tr::tr("Trying it on a healthy day…"))});
    else
        notes.push_back(
            {Kind::Verdict, say(Tr::tr("✓ Every rule was checked, with no errors and no warnings.")), Tone::Good});
    return notes;
}

void ProblemsPane::showNotes(std::vector<Note> notes) {
    if (notes == shownNotes_) // new widgets would have every row above them laid out again
        return;
    shownNotes_ = std::move(notes);
    clear(notes_);
    for (const Note& note : shownNotes_) {
        const Message text = Message::of(note.text);
        const auto reveal = [this, field = note.field] { document().reveal(field); };
        if (note.kind == Note::Kind::MissingInput)
            notes_->addLayout(row({studio().button("missingInput", text, reveal, "link"), {}}));
        else
            notes_->addWidget(studio().paragraph(text, note.tone, note.kind == Note::Kind::Verdict ? "muted" : ""));
    }
}

void ProblemsPane::findFixes() {
    fixes_.run(
        [review = shown_, shown = listed_](const Progress& progress) {
            return mapped(shown, [&](int finding) {
                return progress(0, 0) ? offeredFix(*review, review->findings[finding], progress) : std::nullopt;
            });
        },
        [this](const std::vector<std::optional<OfferedFix>>& fixes) {
            for (std::size_t i = 0; i < fixes.size(); ++i)
                rows_[i]->offer(fixes[i]);
        });
}

} // namespace seawall
