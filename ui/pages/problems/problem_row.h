#pragma once

#include "ui/editors/studio.h"

namespace seawall {

/// One finding, with the means to go to it, mend it or accept it.
class ProblemRow : public QWidget {
public:
    explicit ProblemRow(const Studio& studio);

    bool shows(const Finding& finding) const;
    void display(const Finding& finding);
    /// Returns the last of its own parts.
    QWidget* followInTabOrder(QWidget* previous);
    /// Fixes are tried in the background, so they come a moment after the finding.
    void offer(const std::optional<OfferedFix>& fix);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void toggleWaiver();

    const Studio& studio_;
    Finding finding_;
    std::optional<OfferedFix> fix_;
    QLabel* icon_ = studio_.label();
    QLabel* headline_ = studio_.paragraph({}, "strong");
    QLabel* detail_ = studio_.paragraph({}, "small");
    QLineEdit* reason_ = studio_.named(new QLineEdit, "reason", Tr::tr("Reason"));
    QPushButton* mend_;
    QPushButton* waive_ = studio_.button("waive", {}, [this] { toggleWaiver(); }, "link");
};

} // namespace seawall
