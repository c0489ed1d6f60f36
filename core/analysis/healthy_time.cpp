#include "core/analysis/healthy_time.h"

#include "core/analysis/timing.h"

#include <ranges>

namespace seawall {
namespace {

constexpr int cells = 4096;

class Calculator {
public:
    explicit Calculator(const Resolved& design)
        : design_(design), times_(design.calls.size()), reach_(design.calls.size()), composite_(design.calls.size()) {}

    HealthyTimes run() {
        for (const int call : design_.callersFirst | std::views::reverse)
            measure(call);
        HealthyTimes all{times_, {}};
        for (const ResolvedFlow& flow : design_.flows)
            all.flowMeans.push_back(isKnown(flow.steps) ? std::optional(flow.reserve + meanOf(flow.steps))
                                                        : std::nullopt);
        return all;
    }

private:
    bool isKnown(const ResolvedStep& step) const {
        if (step.kind == StepKind::Call)
            return times_[step.call].has_value();
        return std::ranges::all_of(step.steps, [this](const ResolvedStep& member) { return isKnown(member); });
    }

    Span meanOf(const ResolvedStep& step) const {
        if (step.kind == StepKind::Call)
            return times_[step.call]->mean;
        if (step.kind == StepKind::Parallel)
            return timeOf(step, {reachOf(step), cells}).second;
        Span sum{0};
        for (const ResolvedStep& member : step.steps)
            sum += meanOf(member);
        return sum;
    }

    void measure(int index) {
        const ResolvedCall& call = design_.calls[index];
        if (!call.latency || !isKnown(call.steps))
            return;
        bool assumed = call.latency->spreadIsAssumed();
        forEachCallStep(call.steps, [&](const ResolvedStep& step) {
            assumed = assumed || (step.kind == StepKind::Call && times_[step.call]->assumed);
        });
        reach_[index] = call.latency->quantile(nearlyAll) + Span(1) + reachOf(call.steps);
        if (!isBounded(reach_[index]) || !isBounded(call.latency->mean()))
            return;
        if (!call.waitsForSteps()) {
            times_[index] = {call.latency->mean(), call.latency->quantile(0.5), call.latency->quantile(0.99), assumed};
            return;
        }
        const Grid grid{reach_[index], cells};
        const auto [timing, mean] = timeOf(call.steps, grid);
        composite_[index] = Timing::of(grid, *call.latency).then(timing);
        times_[index] = {call.latency->mean() + mean, composite_[index]->quantile(0.5),
                         composite_[index]->quantile(0.99), assumed};
    }

    /// A time that the steps almost never exceed.
    Span reachOf(const ResolvedStep& step) const {
        if (step.kind == StepKind::Call)
            return reach_[step.call];
        Span reach{0};
        for (const ResolvedStep& member : step.steps)
            reach = step.kind == StepKind::Parallel ? std::max(reach, reachOf(member)) : reach + reachOf(member);
        return reach;
    }

    std::pair<Timing, Span> timeOf(const ResolvedStep& step, Grid grid) const {
        if (step.kind == StepKind::Call) {
            const auto& composite = composite_[step.call];
            return {composite ? composite->on(grid) : Timing::of(grid, *design_.calls[step.call].latency),
                    times_[step.call]->mean};
        }
        Timing timing = Timing::at(grid, Span(0));
        Span mean{0};
        for (const ResolvedStep& member : step.steps) {
            const auto [next, nextMean] = timeOf(member, grid);
            // The longer of two is their sum less the shorter, whose light tail the grid holds well.
            mean += step.kind == StepKind::Parallel ? nextMean - timing.either(next).mean() : nextMean;
            timing = step.kind == StepKind::Parallel ? timing.both(next) : timing.then(next);
        }
        return {timing, mean};
    }

    const Resolved& design_;
    std::vector<std::optional<HealthyTime>> times_;
    std::vector<Span> reach_;
    std::vector<std::optional<Timing>> composite_;
};

} // namespace

HealthyTimes healthyTimes(const Resolved& design) {
    return Calculator(design).run();
}

std::optional<int> firstWithoutLatency(const Resolved& design, int call) {
    if (!design.calls[call].latency)
        return call;
    for (const int below : design.callsBelow(design.calls[call].steps, Resolved::Reach::Awaited))
        if (!design.calls[below].latency)
            return below;
    return std::nullopt;
}

} // namespace seawall
