#include "ui/drawing/waterfall_drawing.h"

namespace seawall {
namespace {

using namespace std::chrono_literals;
using SegmentKind = WaterfallSegment::Kind;

constexpr double indent = 16;
constexpr double headroom = 20;
constexpr double axisHeight = 22;
constexpr double legendHeight = 24;
constexpr double amplificationWidth = 62;

double leastRowHeight(bool detailed) {
    return detailed ? 38 : 26;
}

QString titleOf(const WaterfallRow& row, const Language& say) {
    return row.call ? row.title : say(Tr::tr("Own work"));
}

QString tagOf(const WaterfallRow& row, const Language& say) {
    if (row.async)
        return say(Tr::tr("async"));
    return row.parallel ? say(Tr::tr("parallel")) : QString();
}

QColor colourOf(SegmentKind kind, const Theme& theme) {
    using enum WaterfallSegment::Kind;
    return pick<QColor>(kind, {{OwnWork, theme.neutral},
                               {Wait, theme.strongLine},
                               {Connect, theme.accentDeep.darker(135)},
                               {Attempt, theme.accent},
                               {Retry, theme.retry},
                               {Pause, theme.muted},
                               {Fallback, theme.warn}});
}

} // namespace

Message titleOf(SegmentKind kind) {
    using enum WaterfallSegment::Kind;
    return pick<Message>(kind, {{OwnWork, Tr::tr("own work")},
                                {Wait, Tr::tr("bulkhead wait")},
                                {Connect, Tr::tr("connecting")},
                                {Attempt, Tr::tr("attempt")},
                                {Retry, Tr::tr("retry")},
                                {Pause, Tr::tr("pause")},
                                {Fallback, Tr::tr("fallback")}});
}

int WaterfallDrawing::heightFor(const Waterfall& chart, bool detailed) {
    return static_cast<int>(headroom + axisHeight + (detailed ? legendHeight : 0) +
                            leastRowHeight(detailed) *
                                static_cast<double>(std::max<std::size_t>(chart.rows.size(), 1)));
}

WaterfallDrawing::WaterfallDrawing(const Waterfall& chart, const QRectF& area, const Language& say,
                                   const Options& options)
    : chart_(chart), options_(options), area_(area) {
    double labels = 60;
    for (const WaterfallRow& row : chart.rows) {
        const QString tag = tagOf(row, say);
        labels = std::max(labels, Pen::widthOf(titleOf(row, say), 13) + row.depth * indent +
                                      (tag.isEmpty() ? 0 : Pen::widthOf(tag, 10) + 16) + 22);
        if (row.timeLeft && options.detailed)
            timeLeftWidth_ = 78;
    }
    const double rows = static_cast<double>(std::max<std::size_t>(chart.rows.size(), 1));
    const double room = area.height() - headroom - axisHeight - (options.detailed ? legendHeight : 0);
    rowHeight_ = std::clamp(room / rows, leastRowHeight(options.detailed), leastRowHeight(options.detailed) + 14);
    const double left = std::min(labels, area.width() * 0.3);
    plot_ = {area.left() + left, area.top() + headroom,
             area.width() - left - timeLeftWidth_ - (options.detailed ? amplificationWidth + 8 : 24),
             rowHeight_ * rows};
    const Span reach = std::max(std::min(chart.lastFinite, lastDrawn()), chart.deadline.value_or(Span(0)));
    scale_ = options.scale.value_or(reach > 0us ? reach * (isBounded(chart.worst) ? 1.06 : 1.2) : Span(1s));
}

double WaterfallDrawing::xOf(Span time) const {
    return plot_.left() + plot_.width() * std::min(time / scale_, 1.0);
}

Span WaterfallDrawing::lastDrawn() const {
    return chart_.deadline && chart_.worst <= *chart_.deadline ? *chart_.deadline
                                                               : Span(std::numeric_limits<double>::infinity());
}

QRectF WaterfallDrawing::rowRect(int row) const {
    return {area_.left(), plot_.top() + row * rowHeight_, area_.width(), rowHeight_};
}

QRectF WaterfallDrawing::segmentRect(int row, int segment) const {
    const WaterfallSegment& part = chart_.rows[row].segments[segment];
    const double height = std::min(rowHeight_ - (options_.detailed ? 16 : 7), 26.0);
    const double top = rowRect(row).center().y() - height / 2 + (options_.detailed ? 4 : 0);
    return {xOf(part.from), top, std::max(2.0, xOf(std::min(part.from + part.length, lastDrawn())) - xOf(part.from)),
            height};
}

std::optional<WaterfallDrawing::Hit> WaterfallDrawing::hitAt(QPointF point) const {
    const int row = static_cast<int>(std::floor((point.y() - plot_.top()) / rowHeight_));
    if (row < 0 || row >= std::ssize(chart_.rows))
        return std::nullopt;
    // An edge is easy to miss, so a bar also catches what falls just beside it.
    for (const bool bars : {true, false})
        for (int segment = 0; segment < std::ssize(chart_.rows[row].segments); ++segment)
            if (chart_.rows[row].segments[segment].isBar() == bars &&
                segmentRect(row, segment).adjusted(0, -4, bars ? 5 : 0, 4).contains(point))
                return Hit{row, segment};
    return Hit{row, std::nullopt};
}

void WaterfallDrawing::paint(const Pen& pen) const {
    if (options_.selectedRow)
        pen.box(rowRect(*options_.selectedRow), pen.theme.accentSoft, 6);
    paintAxis(pen);
    const QRectF visible = pen.painter.hasClipping() ? pen.painter.clipBoundingRect() : area_;
    for (int row = 0; row < std::ssize(chart_.rows); ++row) {
        if (!rowRect(row).intersects(visible))
            continue;
        paintLabel(pen, row);
        pen.painter.setOpacity(chart_.rows[row].awaited ? 1 : 0.45);
        for (int segment = 0; segment < std::ssize(chart_.rows[row].segments); ++segment)
            paintSegment(pen, row, segment);
        paintPercentiles(pen, row);
        pen.painter.setOpacity(1);
    }
    if (chart_.rows.empty())
        pen.paragraph(plot_, pen.say(Tr::tr("This flow has no steps yet.")), pen.theme.muted, 13);
    paintDeadline(pen);
    if (options_.detailed)
        paintLegend(pen);
}

void WaterfallDrawing::paintAxis(const Pen& pen) const {
    const bool seconds = scale_ > 20s;
    const Span unit = seconds ? Span(1s) : Span(1ms);
    const double step = roundStep(scale_ / unit, plot_.width() / 62);
    const int ticks = static_cast<int>(scale_ / unit / step);
    for (int i = 0; i <= ticks; ++i) {
        const double x = std::round(xOf(unit * step * i)) + 0.5;
        const Message number = Message::of(Rounded{step * i, 3});
        pen.line({x, plot_.top()}, {x, plot_.bottom()}, pen.theme.line);
        pen.text({x - 45, plot_.bottom() + 3, 90, 16},
                 pen.say(i < ticks ? number : (seconds ? Tr::tr("%1 s") : Tr::tr("%1 ms")).with(number)),
                 pen.theme.muted, 11, Qt::AlignHCenter);
    }
    if (chart_.deadline) {
        const bool fits = chart_.worst <= *chart_.deadline;
        const QRectF between =
            QRectF(QPointF(xOf(chart_.worst), plot_.top()), QPointF(xOf(*chart_.deadline), plot_.bottom()))
                .normalized();
        pen.box(between, faded(fits ? pen.theme.good : pen.theme.bad, 0.13), 0);
    }
    if (!options_.detailed)
        return;
    pen.text({area_.right() - 96 - timeLeftWidth_, area_.top(), 90, headroom - 4}, pen.say(Tr::tr("calls")),
             pen.theme.muted, 11, Qt::AlignRight);
    if (timeLeftWidth_ > 0)
        pen.text({area_.right() - timeLeftWidth_ - 6, area_.top(), timeLeftWidth_, headroom - 4},
                 pen.say(Tr::tr("time left")), pen.theme.muted, 11, Qt::AlignRight);
}

void WaterfallDrawing::paintDeadline(const Pen& pen) const {
    if (!chart_.deadline)
        return;
    const double x = xOf(*chart_.deadline);
    const bool fits = chart_.worst <= *chart_.deadline;
    pen.line({x, plot_.top() - 4}, {x, plot_.bottom()}, QPen(fits ? pen.theme.text : pen.theme.bad, 2));
    const QString words = pen.say(Tr::tr("deadline %1").with(*chart_.deadline));
    const double width = Pen::widthOf(words, 11, QFont::DemiBold);
    const double left = std::min(x - width / 2, plot_.right() + 12 - width);
    pen.text({left, area_.top(), width, headroom - 4}, words, fits ? pen.theme.text : pen.theme.bad, 11, Qt::AlignLeft,
             QFont::DemiBold);
    if (!isBounded(chart_.worst))
        return;
    const QString gap = pen.say((fits ? Tr::tr("slack %1") : Tr::tr("overrun %1"))
                                    .with(InMs{std::chrono::abs(*chart_.deadline - chart_.worst)}));
    const double gapWidth = Pen::widthOf(gap, 11);
    const double gapLeft =
        !fits && left + width + 12 + gapWidth < plot_.right() ? left + width + 12 : left - gapWidth - 12;
    pen.text({gapLeft, area_.top(), gapWidth, headroom - 4}, gap, fits ? pen.theme.good : pen.theme.bad, 11);
}

void WaterfallDrawing::paintLabel(const Pen& pen, int index) const {
    const WaterfallRow& row = chart_.rows[index];
    const Theme& theme = pen.theme;
    QRectF line = rowRect(index).translated(0, options_.detailed ? 4 : 0);
    const double left = line.left() + 6 + std::min(row.depth * indent, (plot_.left() - line.left()) / 2);
    if (row.depth > 0) {
        pen.line({left - 11, line.center().y() - 10}, {left - 11, line.center().y()}, theme.faint);
        pen.line({left - 11, line.center().y()}, {left - 4, line.center().y()}, theme.faint);
    }
    const QString tag = tagOf(row, pen.say);
    const double tagWidth = tag.isEmpty() ? 0 : Pen::widthOf(tag, 10) + 10;
    pen.text({left, line.top(), plot_.left() - left - tagWidth - 12, line.height()}, titleOf(row, pen.say), theme.text,
             13);
    if (!tag.isEmpty()) {
        const QRectF pill(plot_.left() - tagWidth - 8, line.center().y() - 8, tagWidth, 16);
        pen.box(pill, theme.canvas, 8, theme.strongLine);
        pen.text(pill, tag, theme.muted, 10, Qt::AlignHCenter);
    }
    if (!options_.detailed || !row.call)
        return;
    line.setRight(line.right() - 6);
    const QColor usual = row.amplification > 1 ? theme.text : theme.faint;
    if (row.timeLeft)
        pen.text({line.right() - timeLeftWidth_, line.top(), timeLeftWidth_, line.height()},
                 pen.say(Message::of(*row.timeLeft)), *row.timeLeft > 0us ? theme.text : theme.bad, 12, Qt::AlignRight);
    pen.text({line.right() - timeLeftWidth_ - amplificationWidth, line.top(), amplificationWidth, line.height()},
             "×" + pen.say(Message::of(row.amplification)), row.amplification > 3 ? theme.bad : usual, 12,
             Qt::AlignRight, row.amplification > 1 ? QFont::DemiBold : QFont::Normal);
}

void WaterfallDrawing::paintSegment(const Pen& pen, int index, int segment) const {
    const WaterfallSegment& part = chart_.rows[index].segments[segment];
    const QRectF bar = segmentRect(index, segment);
    if (part.from >= std::min(scale_, lastDrawn()))
        return;
    if (part.kind == SegmentKind::Pause) {
        pen.line({bar.left() + 2, bar.center().y()}, {bar.right() - 1, bar.center().y()},
                 QPen(pen.theme.muted, 2, Qt::DotLine));
        return;
    }
    const bool endless = !isBounded(part.length);
    pen.box(bar.adjusted(0, 0, bar.width() > 4 ? -1 : 0, 0), endless ? pen.theme.bad : colourOf(part.kind, pen.theme));
    const QString length = pen.say(Message::of(Rounded{inMilliseconds(part.length), 1})) + (isCut(part) ? " →" : "");
    const QString words = endless ? pen.say(Tr::tr("no timeout →")) : length;
    const double width = Pen::widthOf(words, 12, QFont::DemiBold);
    const bool isPale = (part.kind == SegmentKind::Retry || part.kind == SegmentKind::Wait) &&
                        colourOf(part.kind, pen.theme).lightness() > 160;
    if (width + 10 < bar.width())
        pen.text(bar.adjusted(0, 0, -7, 0), words, isPale ? pen.theme.text : QColor(Qt::white), 12, Qt::AlignRight,
                 QFont::DemiBold);
    else if (segment + 1 == std::ssize(chart_.rows[index].segments) && bar.right() + width < plot_.right())
        pen.text({bar.right() + 4, bar.top(), width, bar.height()}, words, pen.theme.muted);
}

void WaterfallDrawing::paintPercentiles(const Pen& pen, int index) const {
    const WaterfallRow& row = chart_.rows[index];
    const auto first = std::ranges::find(row.segments, SegmentKind::Attempt, &WaterfallSegment::kind);
    if (!row.healthy || first == row.segments.end() || first->from + row.healthy->p99 > lastDrawn())
        return;
    const QRectF bar = segmentRect(index, static_cast<int>(first - row.segments.begin()));
    const double p50 = xOf(first->from + row.healthy->p50);
    const double p99 = xOf(first->from + row.healthy->p99);
    const double numberLeft =
        bar.right() -
        Pen::widthOf(pen.say(Message::of(Rounded{inMilliseconds(first->length), 1})), 12, QFont::DemiBold) - 9;
    for (const double x : {p50, p99}) {
        const bool inside = x < bar.right();
        // Where the bar's number stands, a notch is enough.
        pen.line({x, bar.top()}, {x, inside && x > numberLeft ? bar.top() + 3 : bar.bottom()},
                 QPen(inside ? QColor(Qt::white) : pen.theme.bad, 1.5, Qt::SolidLine, Qt::FlatCap));
    }
    if (!options_.detailed)
        return;
    const double apart = std::max(0.0, 23 - (p99 - p50)) / 2;
    pen.text({p50 - apart - 15, bar.top() - 13, 30, 12}, "p50", pen.theme.muted, 10, Qt::AlignHCenter);
    pen.text({p99 + apart - 15, bar.top() - 13, 30, 12}, "p99", p99 > bar.right() ? pen.theme.bad : pen.theme.muted, 10,
             Qt::AlignHCenter);
}

void WaterfallDrawing::paintLegend(const Pen& pen) const {
    QPointF at(area_.left() + 6, plot_.bottom() + axisHeight + legendHeight / 2);
    for (const SegmentKind kind : {SegmentKind::OwnWork, SegmentKind::Wait, SegmentKind::Connect, SegmentKind::Attempt,
                                   SegmentKind::Pause, SegmentKind::Retry, SegmentKind::Fallback}) {
        const auto hasKind = [kind](const WaterfallRow& row) {
            return std::ranges::count(row.segments, kind, &WaterfallSegment::kind) > 0;
        };
        if (std::ranges::none_of(chart_.rows, hasKind))
            continue;
        if (kind == SegmentKind::Pause)
            pen.line(at, at + QPointF(14, 0), QPen(pen.theme.muted, 2, Qt::DotLine));
        pen.legend(at, kind == SegmentKind::Pause ? QBrush() : colourOf(kind, pen.theme), titleOf(kind));
    }
    const bool cutsAny = std::ranges::any_of(
        chart_.rows, [this](const WaterfallRow& row) { return !row.segments.empty() && isCut(row.segments.back()); });
    if (cutsAny || options_.canBeDragged)
        pen.text({at.x(), at.y() - 8, area_.right() - at.x() - 6, 16},
                 pen.say(cutsAny ? Tr::tr("→ may run on after the answer; nobody waits")
                                 : Tr::tr("Drag a bar to change its timeout.")),
                 pen.theme.faint, 11, Qt::AlignRight);
}

} // namespace seawall
