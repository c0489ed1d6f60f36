#include "core/simulation/breaker_lab.h"

namespace seawall {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostCallsPlayed = 200'000;

Duration times(Duration time, double factor) {
    return std::chrono::round<Duration>(time * factor);
}

/// Slow enough to follow, and fast enough to fill a time window.
double watchableRate(const BreakerSettings& breaker) {
    const double needed =
        breaker.windowInSeconds ? 2.0 * breaker.minimumCalls / breaker.windowSize : breaker.windowSize / 10.0;
    return std::clamp(std::ceil(needed), 4.0, 200.0);
}

} // namespace

BreakerLab::Setup BreakerLab::setupFor(const Figures& design, int call) {
    const ResolvedCall& resolved = design.calls[call];
    Setup setup{resolved.breaker.value_or(BreakerSettings())};
    const Duration limit = resolved.answerLimit().value_or(longestDuration);
    const Duration threshold = std::min(setup.breaker.slowCall.value_or(limit), limit);
    setup.usual = design.healthy[call]
                      ? std::chrono::round<Duration>(std::min<Span>(design.healthy[call]->p50, threshold))
                      : std::min<Duration>(100ms, threshold / 2);
    setup.slow = std::min(limit, setup.breaker.slowCall ? times(*setup.breaker.slowCall, 1.2) + 1us
                                                        : std::max<Duration>(setup.usual * 10, 2s));
    setup.slowTimesOut = setup.breaker.slowCall >= limit;
    return setup;
}

BreakerLab::BreakerLab(const Setup& setup)
    : setup_(setup), replay_(setup.breaker), perSecond_(watchableRate(setup.breaker)) {}

Duration BreakerLab::gap() const {
    return times(1s, 1 / perSecond_);
}

/// Long enough to fill the window.
Duration BreakerLab::phase() const {
    const BreakerSettings& breaker = setup_.breaker;
    const Duration window =
        breaker.windowInSeconds ? std::chrono::seconds(breaker.windowSize) : gap() * breaker.windowSize;
    return std::chrono::ceil<std::chrono::seconds>(std::max<Duration>(window, 5s));
}

Duration BreakerLab::length() const {
    if (script_ == Script::Health)
        return std::chrono::ceil<std::chrono::minutes>(furthest_ + 5s);
    return replay_.entries().empty()
               ? 1s
               : replay_.entries().back().call.start + std::max<Duration>(replay_.entries().back().call.duration, 1s);
}

bool BreakerLab::isOver() const {
    return script_ == Script::Health ? replay_.startedCount() >= mostCallsPlayed : now() >= length();
}

LoggedCall BreakerLab::callAt(Duration start, Answer answer) const {
    if (answer == Answer::Slow)
        return {start, setup_.slow, setup_.slowTimesOut ? BreakerOutcome::Failure : BreakerOutcome::Success};
    return {
        start, setup_.usual, BreakerOutcome::Success,
        pick<int>(answer, {{Answer::Success, 200}, {Answer::Failure, 503}, {Answer::Slow, 0}, {Answer::Refusal, 422}})};
}

void BreakerLab::changeSetup(const Setup& setup) {
    const Duration time = now();
    if (script_ == Script::Health && perSecond_ == watchableRate(setup_.breaker))
        perSecond_ = watchableRate(setup.breaker);
    setup_ = setup;
    if (script_ == Script::Health || script_ == Script::Log) {
        replay_ = replay_.rewound(setup.breaker);
    } else {
        replay_ = BreakerReplay(setup.breaker);
        writeScript();
    }
    seek(time);
}

void BreakerLab::start(Script script) {
    script_ = script;
    replay_ = BreakerReplay(setup_.breaker);
    random_ = Random();
    nextCall_ = approach;
    furthest_ = 0s;
    planTroubles();
    if (script == Script::Log)
        for (const LoggedCall& call : log_)
            replay_.add(call);
    else if (script != Script::Health)
        writeScript();
}

void BreakerLab::startLog(std::vector<LoggedCall> log) {
    std::ranges::stable_sort(log, {}, &LoggedCall::start);
    // By whole seconds, so that the buckets of a time window stay where the clock had them.
    const Duration shift = log.empty() ? 0s : std::chrono::floor<std::chrono::seconds>(log.front().start) - 1s;
    for (LoggedCall& call : log)
        call.start -= shift;
    log_ = std::move(log);
    start(Script::Log);
}

void BreakerLab::setPerSecond(double perSecond) {
    perSecond_ = perSecond;
    if (script_ != Script::Health)
        start(script_);
}

void BreakerLab::setHealth(double share) {
    health_ = share;
    if (script_ == Script::Health) {
        const Duration from = now() + approach;
        std::erase_if(troubles_, [&](const Trouble& trouble) { return trouble.from >= from; });
        if (!troubles_.empty())
            troubles_.back().until = std::min(troubles_.back().until, from);
        if (share < 1)
            troubles_.push_back({from, longestDuration, 1 - share});
    }
    if (script_ != Script::Health || nextCall_ <= now() + approach + gap())
        return;
    replay_.dropCallsAfter(now() + approach);
    nextCall_ = now() + approach + gap();
}

void BreakerLab::planTroubles() {
    troubles_.clear();
    const Duration openFor = setup_.breaker.openFor;
    if (script_ == Script::Health && health_ < 1)
        troubles_.push_back({0s, longestDuration, 1 - health_});
    // The trouble outlasts one open period, so that a probe fails before one succeeds.
    if (script_ == Script::Outage || script_ == Script::BrownOut)
        troubles_.push_back({phase(), 2 * phase() + times(openFor, 1.3)});
    const Duration until = 4 * phase() + 3 * openFor;
    const Duration swing = times(phase(), 0.8);
    for (Duration from = phase(); script_ == Script::Flapping && from < until && troubles_.size() < mostCallsPlayed;
         from += 2 * swing)
        troubles_.push_back({from, std::min(from + swing, until)});
}

void BreakerLab::writeScript() {
    if (script_ == Script::Night) {
        for (int i = 0; i < 12; ++i)
            replay_.add(callAt(1s + i * 4s, i == 1 || i == 2 ? Answer::Failure : Answer::Success));
        return;
    }
    random_ = Random();
    const Duration from = troubles_.front().from;
    const Duration end = troubles_.back().until + setup_.breaker.openFor + phase();
    for (Duration time = approach; time < end && replay_.entries().size() < mostCallsPlayed; time += gap()) {
        const auto trouble = std::ranges::upper_bound(troubles_, time, {}, &Trouble::until);
        Answer answer = trouble != troubles_.end() && time >= trouble->from ? Answer::Failure : Answer::Success;
        if (script_ == Script::BrownOut && answer == Answer::Failure) {
            const double severity = std::min(1.0, 2.0 * Span(time - from) / from);
            if (!random_.happens(0.15 * severity))
                answer = random_.happens(severity) ? Answer::Slow : Answer::Success;
        }
        LoggedCall call = callAt(time, answer);
        if (script_ == Script::BrownOut && answer == Answer::Failure)
            call.duration = setup_.slow;
        replay_.add(call);
    }
}

void BreakerLab::makeTraffic(Duration until) {
    for (; script_ == Script::Health && nextCall_ <= until; nextCall_ += gap())
        replay_.add(callAt(nextCall_, random_.happens(health_) ? Answer::Success : Answer::Failure));
}

void BreakerLab::send(Answer answer, Traffic traffic) {
    LoggedCall call = callAt(traffic == Traffic::Held ? now() : now() + approach, answer);
    call.isInstant = traffic == Traffic::Held;
    replay_.add(call);
    replay_.advanceTo(now());
}

void BreakerLab::advance(Duration by, Traffic traffic) {
    const Duration time = now() + by;
    if (traffic == Traffic::Flowing)
        makeTraffic(time + approach);
    else
        nextCall_ = std::max(nextCall_, time + approach);
    replay_.advanceTo(time);
    furthest_ = std::max(furthest_, time);
}

void BreakerLab::step() {
    const CircuitBreaker& breaker = replay_.breaker();
    if (breaker.state() == BreakerState::Open && breaker.openUntil() > now()) {
        advance(breaker.openUntil() - now(), Traffic::Held);
    }
    if (replay_.startedCount() == replay_.entries().size())
        makeTraffic(nextCall_);
    if (replay_.startedCount() == replay_.entries().size())
        return;
    const LoggedCall next = replay_.entries()[replay_.startedCount()].call;
    advance(next.start + next.duration - now(), Traffic::Held);
}

void BreakerLab::seek(Duration time) {
    time = std::clamp<Duration>(time, 0s, script_ == Script::Health ? furthest_ : length());
    if (time < now())
        replay_ = replay_.rewound(setup_.breaker);
    replay_.advanceTo(time);
}

Message titleOf(BreakerLab::Script script) {
    using enum BreakerLab::Script;
    return pick<Message>(script, {{Health, Tr::tr("Health slider")},
                                  {Outage, Tr::tr("Outage")},
                                  {BrownOut, Tr::tr("Brown-out")},
                                  {Flapping, Tr::tr("Flapping")},
                                  {Night, Tr::tr("Two errors at night")},
                                  {Log, Tr::tr("A call log…")}});
}

} // namespace seawall
