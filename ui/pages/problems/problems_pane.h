#pragma once

#include "ui/editors/studio.h"

#include <QTimer>

namespace seawall {

class ProblemRow;

/// The findings, each with its fix, and the inputs that the unchecked rules wait for.
class ProblemsPane : public Page {
public:
    explicit ProblemsPane(const Studio& studio);

protected:
    void refresh() override;

private:
    /// A line under the findings.
    struct Note {
        enum class Kind { MissingInput, Remark, Verdict };
        Kind kind = Kind::Remark;
        QString text;
        Tone tone = Tone::Plain;
        FieldRef field;
        bool operator==(const Note&) const = default;
    };

    void showFindings();
    void showMore();
    void showRows();
    std::vector<Note> currentNotes() const;
    void showNotes(std::vector<Note> notes);
    void findFixes();

    QLabel* summary_ = studio().label({}, "muted");
    QPushButton* showAll_ = studio().button("showAdvice", {}, [this] { showFindings(); }, "link");
    QPushButton* showMore_ = studio().button("showMore", {}, [this] { showMore(); }, "link");
    QBoxLayout* list_ = column({}, 8);
    QBoxLayout* notes_ = column({}, 2);
    std::vector<ProblemRow*> rows_;
    std::vector<ProblemRow*> spareRows_;
    std::vector<Note> shownNotes_;
    std::size_t mostRows_ = 30;
    std::shared_ptr<const Review> shown_;
    std::vector<int> listed_; ///< the finding of each row
    QTimer afterPainting_;
    LatestJob fixes_{studio().pool};
};

} // namespace seawall
