#include "core/analysis/waterfall.h"

namespace seawall {
namespace {

using SegmentKind = WaterfallSegment::Kind;

std::vector<WaterfallSegment> segmentsOf(const ResolvedCall& call, const WorstCase& worst, Span start) {
    constexpr int mostDrawn = 30;
    std::vector<WaterfallSegment> segments;
    Span spent{0};
    const auto add = [&](SegmentKind kind, Span length) {
        if (spent >= worst.trying || length <= Span::zero())
            return;
        length = std::min(length, worst.trying - spent);
        segments.push_back({kind, start + spent, length});
        spent += length;
    };
    for (int attempt = 1; attempt <= std::min(worst.attempts, mostDrawn); ++attempt) {
        if (attempt > 1)
            add(SegmentKind::Pause, pauseRange(call.retry.backoff, attempt - 1).longest);
        add(SegmentKind::Wait, worst.wait);
        add(SegmentKind::Connect, worst.connect);
        if (!worst.answerCountsOnce)
            add(attempt == 1 ? SegmentKind::Attempt : SegmentKind::Retry, worst.answer);
        else if (attempt == worst.attempts)
            add(SegmentKind::Attempt, worst.answer);
    }
    if (worst.attempts > mostDrawn)
        add(SegmentKind::Retry, unbounded);
    if (isBounded(worst.trying) && call.fallbackTakes > Duration::zero())
        segments.push_back({SegmentKind::Fallback, start + worst.trying, call.fallbackTakes});
    return segments;
}

class Layout {
public:
    Layout(const Figures& design, int flow)
        : design_(design), flow_(design.flows[flow]), unfolded_(design.calls.size(), false) {
        chart_.deadline = flow_.written->deadline;
        chart_.worst = design.budget.flows[flow].worst;
    }

    Waterfall run() {
        if (flow_.reserve > Duration::zero()) {
            chart_.rows.emplace_back().segments = {{SegmentKind::OwnWork, Span(0), flow_.reserve}};
            chart_.lastFinite = flow_.reserve;
        }
        Level top{{{flow_.ref(), {}}, std::nullopt}};
        if (flow_.propagateDeadline)
            top.givenUpAt = chart_.deadline;
        place(flow_.steps, flow_.reserve, top, false);
        return chart_;
    }

private:
    struct Level {
        StepPlace place;
        int depth = 0;
        bool awaited = true;
        double amplification = 1;
        std::optional<Span> givenUpAt;
    };

    /// Returns when the next step starts. After a call with no timeout that is when it usually answers.
    Span place(const ResolvedStep& step, Span start, const Level& level, bool parallel) {
        if (!step.isGroup())
            return placeCall(step, start, level, parallel);
        const bool together = step.kind == StepKind::Parallel;
        Span end = start;
        for (int i = 0; i < std::ssize(step.steps); ++i) {
            Level member = level;
            member.place.step.path.push_back(i);
            end = std::max(end, place(step.steps[i], together ? start : end, member, together || (parallel && i == 0)));
        }
        return end;
    }

    Span placeCall(const ResolvedStep& step, Span start, const Level& level, bool parallel) {
        constexpr int deepest = 64;
        const ResolvedCall& call = design_.calls[step.call];
        const WorstCase& worst = design_.budget.calls[step.call].worst;
        const bool async = step.kind == StepKind::Async;
        WaterfallRow row{step.call,
                         level.place,
                         call.title,
                         level.depth,
                         parallel,
                         async,
                         level.awaited && !async,
                         level.amplification * worst.attempts,
                         std::nullopt,
                         design_.healthy[step.call],
                         segmentsOf(call, worst, start)};
        const auto attempt = std::ranges::find(row.segments, SegmentKind::Attempt, &WaterfallSegment::kind);
        const Span sent = attempt == row.segments.end() ? start : attempt->from;
        if (level.givenUpAt && !async)
            row.timeLeft = std::clamp(*level.givenUpAt - sent, Span(0), std::min(worst.answer, worst.trying));
        const Span usual = row.healthy ? legible(row.healthy->p99) : Span(0);
        const Span end = start + (isBounded(worst.total) ? worst.total : usual);
        if (row.awaited)
            chart_.lastFinite = std::max(chart_.lastFinite, end);

        const Level inner{{{call.ref(), {}}, level.place.step},
                          level.depth + 1,
                          row.awaited,
                          row.amplification,
                          row.timeLeft ? std::optional(sent + *row.timeLeft) : std::nullopt};
        chart_.rows.push_back(std::move(row));
        if (!unfolded_[step.call] && level.depth < deepest) {
            unfolded_[step.call] = true;
            place(call.steps, sent + (call.latency ? legible(call.latency->quantile(0.99)) : Span(0)), inner, false);
        }
        return async ? start : end;
    }

    const Figures& design_;
    const ResolvedFlow& flow_;
    std::vector<bool> unfolded_;
    Waterfall chart_;
};

} // namespace

Waterfall waterfallOf(const Figures& design, int flow) {
    return Layout(design, flow).run();
}

} // namespace seawall
