#pragma once

#include "core/checks/review.h"
#include "core/studies/what_if.h"
#include "ui/widgets/kit.h"

#include <QTableView>

namespace seawall {

/// A row for each case, the most harmful first. The first column is the recovery, and the others are the flows.
class FailureGrid : public QTableView {
public:
    explicit FailureGrid(const WidgetKit& kit);

    /// Empties it, for the cases of this design.
    void start(std::shared_ptr<const Review> design);
    void add(FailureMode mode);
    const std::vector<FailureMode>& cases() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;
    class Painter;
    class CaseHeader;

    void fitColumns();
    void fitRow(int row);

    Model* model_;
};

} // namespace seawall
