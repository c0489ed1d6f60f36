#pragma once

#include "ui/document/latest_job.h"
#include "ui/widgets/studio.h"

namespace seawall {

class ProblemRow;

/// The findings, each with its fix, and the inputs that the unchecked rules wait for.
class ProblemsPane : public Page {
public:
    explicit ProblemsPane(const Studio& studio);

protected:
    void refresh() override;

private:
    void showFindings();
    void showNotes(std::size_t unlisted);
    void findFixes(const std::vector<int>& shown);

    QLabel* summary_;
    QPushButton* showAll_;
    QBoxLayout* list_;
    QBoxLayout* notes_;
    std::vector<ProblemRow*> rows_;
    std::size_t mostRows_ = 30;
    std::shared_ptr<const Review> shown_;
    LatestJob fixes_;
};

} // namespace seawall
