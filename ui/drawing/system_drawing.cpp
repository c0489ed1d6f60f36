#include "ui/drawing/system_drawing.h"

#include "core/phrases/breaker_words.h"
#include "core/simulation/breakage.h"
#include "core/simulation/story.h"
#include "ui/drawing/breaker_drawing.h"

namespace seawall {
namespace {

constexpr double boxWidth = 138;
constexpr double flowHeight = 62;
constexpr double serviceHeight = 84;
constexpr double slotHeight = 50;
constexpr double spacing = 12;
constexpr double bend = 30;
constexpr double keyHeight = 28;

QColor colourOf(Ending ending, const Theme& theme) {
    if (ending == Ending::Degraded)
        return theme.warn;
    return isAnswer(ending) ? theme.good : theme.bad;
}

/// A failure is a cross, so that colour is not the only sign.
void drawAnswer(const Pen& pen, QPointF at, Ending ending) {
    const QColor colour = colourOf(ending, pen.theme);
    if (isAnswer(ending)) {
        pen.disc(at, 3, colour);
        return;
    }
    const QPen stroke(colour, 2, Qt::SolidLine, Qt::RoundCap);
    pen.line(at + QPointF(-3, -3), at + QPointF(3, 3), stroke);
    pen.line(at + QPointF(-3, 3), at + QPointF(3, -3), stroke);
}

/// Parts side by side, in a bar that stands for `whole`.
void drawParts(const Pen& pen, QRectF bar, double whole, std::initializer_list<std::pair<Count, QColor>> parts) {
    pen.box(bar, pen.theme.line, 2);
    const double unit = bar.width() / std::max(whole, 1.0);
    for (const auto& [amount, colour] : parts) {
        const double width = static_cast<double>(amount) * unit;
        pen.box({bar.topLeft(), QSizeF(width, bar.height())}, colour, 1);
        bar.setLeft(bar.left() + width);
    }
}

/// As many cells as fit, each for an equal share of the whole.
void drawCells(const Pen& pen, const QRectF& area, double part, double whole, const QColor& colour,
               const QColor& rest) {
    constexpr double leastPitch = 6;
    const int mostLines = std::max(1, static_cast<int>(area.height() / leastPitch));
    const int cells = static_cast<int>(std::clamp(whole, 1.0, 20.0 * mostLines));
    int lines = 1;
    while (lines < mostLines && area.width() / std::ceil(1.0 * cells / lines) < area.height() / (lines + 1))
        ++lines;
    lines = std::max(lines, (cells + 19) / 20);
    const int perLine = (cells + lines - 1) / lines;
    const QSizeF pitch(area.width() / perLine, area.height() / lines);
    const double filled = std::ceil(part / std::max(whole, 1.0) * cells);
    for (int i = 0; i < cells; ++i) {
        const int line = i / perLine;
        pen.box(
            {area.topLeft() + QPointF(i % perLine * pitch.width(), line * pitch.height()), pitch - QSizeF(1.2, 1.2)},
            i < filled ? colour : rest, 1.2);
    }
}

} // namespace

SystemDrawing::SystemDrawing(const Recording& recording, const QRectF& area)
    : recording_(recording), area_(area), view_(systemViewOf(recording.design, recording.experiment)) {
    if (!view_.nodes.empty())
        layOut();
}

void SystemDrawing::layOut() {
    std::vector<int> places(view_.nodes.size(), 0);
    for (const SystemView::Link& link : view_.links)
        places[link.to] += link.call ? 1 : 0;
    const int lastColumn = view_.nodes.back().column;
    std::vector<double> heights;
    const auto stack = [&] {
        heights.assign(lastColumn + 1, 0.0);
        boxes_.clear();
        for (std::size_t i = 0; i < view_.nodes.size(); ++i) {
            const SystemView::Node& node = view_.nodes[i];
            const double own =
                std::max(node.kind == ItemKind::Flow ? flowHeight : serviceHeight + growth_, places[i] * slotHeight);
            boxes_.emplace_back(0, heights[node.column], boxWidth, own);
            heights[node.column] += own + spacing;
        }
        return std::ranges::max(heights);
    };
    const QRectF room = area_.adjusted(2, 2, -2, -keyHeight);

    // The links take what width is left, and the services' cells what height is left.
    constexpr double entrance = 64;
    const double fixed = (lastColumn + 1) * boxWidth + entrance;
    const int gaps = std::max(1, lastColumn - 1);
    const double scale =
        std::min({room.height() / stack(), room.width() / (fixed + gaps * (gaps > 1 ? 104 : 160)), 1.7});
    const double gap = std::min((room.width() / scale - fixed) / gaps, 320.0);
    growth_ = 108;
    while (stack() * scale > room.height() + 1 && growth_ > 0)
        growth_ -= 12;
    const double height = std::ranges::max(heights);
    double width = 0;
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
        const int column = view_.nodes[i].column;
        boxes_[i].translate(column == 0 ? 0 : boxWidth + entrance + (column - 1) * (boxWidth + gap),
                            (height - heights[column] + spacing) / 2);
        width = std::max(width, boxes_[i].right());
    }
    toArea_.translate(room.center().x() - width * scale / 2, room.center().y() - height * scale / 2)
        .scale(scale, scale);

    std::vector<int> taken(boxes_.size(), 0);
    for (const SystemView::Link& link : view_.links) {
        const QRectF& from = boxes_[link.from];
        const QRectF& to = boxes_[link.to];
        const double share = link.call ? (taken[link.to]++ + 0.5) / places[link.to] : 0.5;
        const QPointF start(from.right(), from.center().y());
        const QPointF end(to.left(), to.top() + to.height() * share);
        const double length = link.call ? (view_.nodes[link.to].column == 1 ? entrance : gap) - bend : 0;
        const QPointF gate = end - QPointF(length, 0);
        QPainterPath path(start);
        if (std::abs(gate.x() - start.x()) > boxWidth) { // under the services in between, not through them
            path.cubicTo(start + QPointF(bend, 0), {start.x(), height}, {start.x() + bend, height});
            path.lineTo(gate.x() - bend, height);
            path.cubicTo({gate.x(), height}, gate - QPointF(bend, 0), gate);
        } else {
            const double middle = (start.x() + gate.x()) / 2;
            path.cubicTo({middle, start.y()}, {middle, gate.y()}, gate);
        }
        path.lineTo(end);
        wires_.push_back({path, gate, length});
    }
}

void SystemDrawing::paint(const Pen& pen, Duration moment, Duration travel, std::optional<int> focusedService) const {
    const int step = recording_.stepAt(moment);
    pen.painter.save();
    pen.painter.setTransform(toArea_, true);
    for (std::size_t i = 0; i < wires_.size(); ++i) {
        pen.painter.strokePath(wires_[i].path, QPen(pen.theme.strongLine, 1.5));
        if (const auto call = view_.links[i].call)
            drawCall(pen, wires_[i], *call, step);
    }
    drawDots(pen, moment, travel);
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
        const SystemView::Node& node = view_.nodes[i];
        if (node.kind == ItemKind::Flow)
            drawFlow(pen, boxes_[i], node.index, step);
        else
            drawService(pen, boxes_[i], node.index, moment, focusedService == node.index);
    }
    pen.painter.restore();
    drawLegend(pen);
}

void SystemDrawing::drawFlow(const Pen& pen, const QRectF& box, int flow, int step) const {
    const Theme& theme = pen.theme;
    const FlowResult& now = recording_.run.timeline.flows[flow][step];
    const auto share = [&](Count part) {
        return Percent{100.0 * static_cast<double>(part) / static_cast<double>(now.requests), 0};
    };
    std::pair<Message, QColor> state{Tr::tr("no requests"), theme.muted};
    if (now.failed > 0 && now.failed * 20 >= now.degraded)
        state = {Tr::tr("%1 failed").with(share(now.failed)), theme.bad};
    else if (now.degraded > 0)
        state = {Tr::tr("%1 on a fallback").with(share(now.degraded)), theme.warn};
    else if (now.requests > 0)
        state = {Tr::tr("all answered"), theme.good};

    pen.box(box, theme.surface, 14, theme.strongLine);
    const QRectF line(box.left() + 9, box.top() + 6, box.width() - 16, 17);
    pen.text(line, recording_.design.flows[flow].title, theme.text, 11, Qt::AlignLeft, QFont::DemiBold);
    drawParts(pen, {line.left(), line.bottom() + 4, line.width() - 2, 8}, static_cast<double>(now.requests),
              {{now.ok, theme.good}, {now.degraded, theme.warn}, {now.failed, theme.bad}});
    pen.text(line.translated(0, 33), pen.say(state.first), state.second, 11);
}

void SystemDrawing::drawService(const Pen& pen, const QRectF& box, int service, Duration moment, bool hasFocus) const {
    const Theme& theme = pen.theme;
    const ResolvedService& resolved = recording_.design.services[service];
    const std::vector<Timeline::ServiceStep>& steps = recording_.run.timeline.services[service];
    const Timeline::ServiceStep& now = steps[recording_.stepAt(moment)];
    const Fault* fault = faultOn(recording_.experiment, resolved.written->id, moment);
    const auto busy = static_cast<double>(now.busy);
    const auto limit = resolved.written->workers;
    const double workers =
        limit ? 1.0 * *limit * resolved.instances
              : std::max(40.0, static_cast<double>(std::ranges::max(steps, {}, &Timeline::ServiceStep::busy).busy));
    const bool isFull = limit && busy >= workers;

    pen.box(box, fault ? theme.badSoft : theme.canvas, 8, fault ? QPen(theme.bad, 1.5) : QPen(theme.strongLine));
    if (hasFocus)
        pen.box(box.adjusted(-3, -3, 3, 3), Qt::NoBrush, 10, QPen(theme.accent, 2));
    const QRectF line(box.left() + 8, box.center().y() - (serviceHeight + growth_) / 2 + 4, box.width() - 15, 16);
    pen.text(line, resolved.title, theme.text, 12, Qt::AlignLeft, QFont::DemiBold);
    pen.text(line.translated(0, 15), pen.say(fault ? effectOf(*fault) : Tr::tr("no fault")),
             fault ? theme.bad : theme.muted, 10);
    const auto longest = static_cast<double>(std::ranges::max(steps, {}, &Timeline::ServiceStep::queued).queued);
    const double cells = longest > 0 ? 13 + growth_ * 0.55 : 25 + growth_;
    drawCells(pen, {line.left(), line.top() + 33, line.width(), cells}, busy, workers,
              isFull ? theme.bad : theme.accent, theme.line);
    const QRectF below = line.translated(0, 33 + cells);
    pen.text(below,
             pen.say(limit ? Tr::tr("%1 of %2 workers").with(busy, workers) : Tr::tr("%1 in progress").with(busy)),
             isFull ? theme.bad : theme.muted, 10);
    if (longest == 0)
        return;
    const QString queue = pen.say(Tr::tr("queue %1").with(now.queued));
    const double words = growth_ < 24 ? std::min(Pen::widthOf(queue, 10) + 4, line.width() - 20) : 0;
    pen.text(below.translated(0, 14), queue, now.queued > 0 ? theme.warn : theme.muted, 10);
    drawCells(pen,
              words > 0 ? QRectF(below.left() + words, below.top() + 19, below.width() - words, 6)
                        : QRectF(below.left(), below.top() + 30, below.width(), growth_ * 0.45 - 3),
              static_cast<double>(now.queued), std::max(20.0, longest), theme.warn, faded(theme.line, 0.5));
}

void SystemDrawing::drawCall(const Pen& pen, const Wire& wire, int call, int step) const {
    const Theme& theme = pen.theme;
    const Timeline& timeline = recording_.run.timeline;
    const Timeline::CallStep& now = timeline.calls[call][step];
    QRectF above(wire.gate.x() + 2, wire.gate.y() - 23, wire.length - 8, 14);
    if (recording_.design.calls[call].breaker) {
        // With several instances, the state of the worst.
        const BreakerState state =
            now.open > 0 ? BreakerState::Open
                         : std::array{BreakerState::Closed, BreakerState::HalfOpen}[now.halfOpen > 0 ? 1 : 0];
        const QColor colour = colourOf(state, theme);
        const QPointF hinge = wire.gate + QPointF(2, 0);
        const auto angle = pick<double>(
            state, {{BreakerState::Closed, 0.0}, {BreakerState::Open, 38.0}, {BreakerState::HalfOpen, 16.0}});
        pen.line(hinge, hinge + QPointF(16, 0), QPen(theme.surface, 3));
        pen.line(hinge, hinge + QLineF::fromPolar(16, angle).p2(), QPen(colour, 2.5, Qt::SolidLine, Qt::RoundCap));
        for (const QPointF end : {hinge, hinge + QPointF(16, 0)})
            pen.disc(end, 2.5, colour);
        if (const QString word = pen.say(titleOf(state)).toLower(); state != BreakerState::Closed) {
            pen.text(above, word, colour, 10, Qt::AlignLeft, QFont::DemiBold);
            above.setLeft(above.left() + Pen::widthOf(word, 10, QFont::DemiBold) + 5);
        }
    }
    pen.text(above, recording_.design.calls[call].title, theme.text, 10);

    const auto load = [](const Timeline::CallStep& any) { return any.firsts + any.retries; };
    const QString rate = pen.say(Tr::tr("%1/s").with(Rounded{timeline.perSecond(load(now))}));
    const double words = std::min(48.0, wire.length / 2);
    pen.text({wire.gate.x() + wire.length - words - 6, wire.gate.y() + 8, words, 13}, rate,
             now.retries * 10 > now.firsts ? theme.retry : theme.muted, 10, Qt::AlignRight);
    drawParts(pen, {wire.gate.x() + 12, wire.gate.y() + 12, std::max(4.0, wire.length - words - 20), 5},
              static_cast<double>(load(std::ranges::max(timeline.calls[call], {}, load))),
              {{now.firsts, theme.accent}, {now.retries, theme.retry}});
}

void SystemDrawing::drawDots(const Pen& pen, Duration moment, Duration travel) const {
    using Kind = TraceEvent::Kind;
    constexpr std::ptrdiff_t mostDots = 1500;
    const auto first = std::ranges::upper_bound(recording_.events, moment - travel, {}, &TraceEvent::at);
    const auto last = std::ranges::upper_bound(recording_.events, moment, {}, &TraceEvent::at);
    // In a flood, whole requests are left out, the same ones in every frame.
    const Count every = recording_.requestsPerDot *
                        static_cast<Count>(std::bit_ceil(static_cast<std::size_t>((last - first) / mostDots + 1)));
    for (const TraceEvent& event : std::ranges::subrange(first, last)) {
        const auto link = std::ranges::find_if(view_.links, [&](const SystemView::Link& any) {
            return any.call == event.call && (event.call || view_.nodes[any.from].index == event.flow);
        });
        if (link == view_.links.end() || event.kind == Kind::CallEnded || event.request % every != 0)
            continue;
        const Wire& wire = wires_[link - view_.links.begin()];
        const double along = std::clamp(Span(moment - event.at) / travel, 0.0, 1.0);
        if (event.kind == Kind::Arrived || event.kind == Kind::Sent)
            pen.disc(wire.path.pointAtPercent(along) - QPointF(0, 3.5), event.attempt > 0 ? 3.8 : 3,
                     event.attempt > 0 ? pen.theme.retry : pen.theme.accent);
        else if (event.kind == Kind::AttemptEnded || event.kind == Kind::Answered)
            drawAnswer(pen, wire.path.pointAtPercent(1 - along) + QPointF(0, 3.5), event.ending);
        else
            pen.disc(wire.gate + QPointF(2 - 12 * along, 30 * along * along), 3, Qt::NoBrush,
                     QPen(faded(pen.theme.warn, 1.5 - along), 1.6));
    }
}

void SystemDrawing::drawLegend(const Pen& pen) const {
    const Theme& theme = pen.theme;
    QPointF at(area_.left() + 10, area_.bottom() - 9);
    const auto explain = [&](const Message& meaning) {
        const QString words = pen.say(meaning);
        const int size = area_.width() > 1000 ? 14 : 11;
        pen.text({at.x() + 8, at.y() - 8, std::min(Pen::widthOf(words, size), area_.right() - at.x() - 8), 16}, words,
                 theme.muted, size);
        at.rx() += Pen::widthOf(words, size) + 24;
    };
    for (const auto& [colour, meaning] : {std::pair(theme.accent, Tr::tr("request")),
                                          {theme.retry, Tr::tr("retry")},
                                          {theme.good, Tr::tr("answer")},
                                          {theme.warn, Tr::tr("fallback")}}) {
        pen.disc(at, 3.5, colour);
        explain(meaning);
    }
    drawAnswer(pen, at, Ending::Timeout);
    explain(Tr::tr("failure"));
    pen.disc(at, 3, Qt::NoBrush, QPen(theme.warn, 1.6));
    explain(Tr::tr("not sent"));
    explain(Message::of(Joined{
        {recording_.requestsPerDot > 1 ? Tr::tr("one request in %1 is drawn").with(recording_.requestsPerDot)
                                       : Message(),
         view_.servicesLeftOut > 0 ? Tr::tr("%n service(s) not shown", nullptr, view_.servicesLeftOut) : Message()},
        " · "}));
}

std::optional<int> SystemDrawing::serviceAt(QPointF point) const {
    for (std::size_t i = 0; i < boxes_.size(); ++i)
        if (view_.nodes[i].kind == ItemKind::Service && toArea_.mapRect(boxes_[i]).contains(point))
            return view_.nodes[i].index;
    return std::nullopt;
}

std::vector<int> SystemDrawing::services() const {
    std::vector<int> shown;
    for (const SystemView::Node& node : view_.nodes)
        if (node.kind == ItemKind::Service)
            shown.push_back(node.index);
    return shown;
}

Duration stripTimeAt(const QRectF& area, double x, Duration length) {
    return std::chrono::round<Duration>(length * std::clamp((x - area.left() - 4) / (area.width() - 8), 0.0, 1.0));
}

void drawRunStrip(const Pen& pen, const QRectF& area, const Recording& recording, Duration moment) {
    const Theme& theme = pen.theme;
    const Timeline& timeline = recording.run.timeline;
    const QRectF plot = area.adjusted(4, 7, -4, -2);
    const auto xOf = [&](Span time) {
        return plot.left() + plot.width() * std::min(time / recording.run.duration, 1.0);
    };
    pen.box(plot, theme.line, 0);
    pen.painter.setRenderHint(QPainter::Antialiasing, false); // or seams show between the steps
    for (int step = 0; step < timeline.steps; ++step) {
        FlowResult all;
        for (const std::vector<FlowResult>& flow : timeline.flows)
            all = {all.requests + flow[step].requests, all.ok + flow[step].ok, all.degraded + flow[step].degraded};
        const auto fill = [&](Count count, const QColor& colour) {
            const double top = plot.bottom() - plot.height() * static_cast<double>(count) /
                                                   static_cast<double>(std::max<Count>(1, all.requests));
            pen.painter.fillRect(QRectF(QPointF(xOf(timeline.step * step), top),
                                        QPointF(xOf(timeline.step * (step + 1)), plot.bottom())),
                                 colour);
        };
        fill(all.requests, theme.bad);
        fill(all.ok + all.degraded, theme.warn);
        fill(all.ok, theme.good);
    }
    pen.painter.setRenderHint(QPainter::Antialiasing);
    for (const Fault& fault : recording.experiment.faults)
        pen.box({QPointF(xOf(fault.from.value_or(Duration::zero())), area.top() + 1),
                 QPointF(xOf(fault.until.value_or(recording.run.duration)), area.top() + 5)},
                theme.bad, 2);
    const double now = xOf(moment);
    pen.painter.fillRect(QRectF(QPointF(now, plot.top()), plot.bottomRight()), faded(theme.surface, 0.55));
    pen.box({now - 2, area.top() + 1, 4, area.height() - 1}, theme.text, 2);
}

} // namespace seawall
