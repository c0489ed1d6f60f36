#include "ui/pages/problems/problem_row.h"

#include "core/checks/explanations.h"

namespace seawall {

ProblemRow::ProblemRow(const Studio& studio) : studio_(studio) {
    mend_ = studio.button("fix", {}, [this] {
        if (fix_)
            studio_.document.applyOrAnnounce(replacingWith(*fix_->result));
    });
    reason_->setPlaceholderText(studio.say(Tr::tr("Why is this risk accepted? Enter confirms.")));
    connect(reason_, &QLineEdit::returnPressed, this,
            [this] { studio_.document.applyOrAnnounce(waiving(finding_, reason_->text())); });
    setLayout(row({icon_, {column({headline_, detail_, reason_}, 1), 1}, waive_, mend_}, 10));
    for (QLabel* text : {headline_, detail_}) {
        QSizePolicy policy = text->sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Ignored);
        text->setSizePolicy(policy);
    }
    reason_->hide();
    mend_->hide();
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
}

bool ProblemRow::shows(const Finding& finding) const {
    return isSameFinding(finding, finding_) && finding.severity == finding_.severity &&
           finding.acceptedBecause == finding_.acceptedBecause;
}

QWidget* ProblemRow::followInTabOrder(QWidget* previous) {
    for (QWidget* part : std::initializer_list<QWidget*>{this, reason_, waive_, mend_})
        setTabOrder(std::exchange(previous, part), part);
    return previous;
}

void ProblemRow::display(const Finding& finding) {
    const bool isSame = shows(finding);
    finding_ = finding;
    fix_.reset();
    if (!isSame) {
        reason_->clear();
        reason_->hide();
        mend_->hide();
        const Theme& theme = studio_.theme;
        icon_->setPixmap((finding.acceptedBecause ? theme.icon("good", theme.neutral) : theme.iconOf(finding.severity))
                             .pixmap(QSize(18, 18), devicePixelRatioF()));
    }
    studio_.set(headline_, finding.headline);
    studio_.set(detail_,
                finding.acceptedBecause ? Tr::tr("Accepted: %1").with(*finding.acceptedBecause) : finding.detail);
    studio_.set(waive_, finding.acceptedBecause ? Tr::tr("Withdraw") : Tr::tr("Accept the risk…"));
    studio_.named(this, finding.rule->id, Tr::tr("%1: %2").with(titleOf(finding.severity), headline_->text()));
    setAccessibleDescription(detail_->text());
}

void ProblemRow::offer(const std::optional<OfferedFix>& fix) {
    fix_ = fix;
    if (fix)
        studio_.set(mend_, fix->label);
    mend_->setVisible(fix.has_value());
}

void ProblemRow::toggleWaiver() {
    if (finding_.acceptedBecause) {
        studio_.document.applyOrAnnounce(withdrawingWaiver(finding_));
        return;
    }
    reason_->setVisible(reason_->isHidden());
    if (reason_->isVisible())
        reason_->setFocus();
}

bool ProblemRow::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) // not before: rows come and go with every keystroke
        setToolTip(
            plainTip(finding_.rule->id + '\n' + studio_.say(Message::of(Joined{explanationOf(*finding_.rule), "\n"}))));
    return QWidget::event(event);
}

void ProblemRow::mousePressEvent(QMouseEvent* /*event*/) {
    studio_.document.reveal(finding_.place);
}

void ProblemRow::keyPressEvent(QKeyEvent* event) {
    if (hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Space))
        studio_.document.reveal(finding_.place);
    else if (event->key() == Qt::Key_Escape)
        reason_->hide();
    else
        QWidget::keyPressEvent(event);
}

void ProblemRow::paintEvent(QPaintEvent* /*event*/) {
    if (hasFocus())
        QPainter(this).fillRect(rect(), studio_.theme.accentSoft);
}

} // namespace seawall
