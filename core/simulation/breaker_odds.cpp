#include "core/simulation/breaker_odds.h"

#include "core/policies/circuit_breaker.h"
#include "core/simulation/random.h"

namespace seawall {
namespace {

using namespace std::chrono_literals;

constexpr int mostCallsTried = 2'000'000;

/// Poisson attempts that report at once.
struct Traffic {
    CircuitBreaker breaker;
    Random random;
    Span now{0};

    void wait(double perSecond) { now += std::chrono::duration<double>(-std::log(random.uniform()) / perSecond); }

    bool opensOn(BreakerOutcome outcome, Duration took) {
        const auto at = std::chrono::floor<Duration>(now);
        const CircuitBreaker::Admission admission = breaker.ask(at);
        const auto transition =
            admission.permitted ? breaker.report(at, admission.ticket, outcome, took).transition : std::nullopt;
        return transition && transition->from == BreakerState::Closed;
    }
};

Span timeToOpen(const BreakerSettings& settings, double healthyRate, double outageRate, Span warmUp, Span limit,
                int run) {
    Traffic traffic{CircuitBreaker(settings), Random(1, run)};
    const Span start = warmUp + 1s * traffic.random.uniform();
    for (traffic.wait(healthyRate); traffic.now < start; traffic.wait(healthyRate))
        traffic.opensOn(BreakerOutcome::Success, 0us);
    for (traffic.now = start, traffic.wait(outageRate); traffic.now < start + limit; traffic.wait(outageRate))
        if (traffic.opensOn(BreakerOutcome::Failure, 0us))
            return traffic.now - start;
    return unbounded;
}

int countChanceOpenings(const ResolvedCall& call, const BreakerSettings& settings, double perSecond, Span length) {
    const Span limit = call.answerLimit() ? Span(*call.answerLimit()) : unbounded;
    const double inTime = call.latency->chanceWithin(limit);
    const double quick =
        settings.slowCall && *settings.slowCall < limit ? call.latency->chanceWithin(*settings.slowCall) : 1;
    const Duration slow = settings.slowCall.value_or(0us) + 1us;
    Traffic traffic{CircuitBreaker(settings), Random(2)};
    int openings = 0;
    for (traffic.wait(perSecond); traffic.now < length; traffic.wait(perSecond)) {
        const double rank = traffic.random.uniform();
        const double answer = traffic.random.uniform();
        int status = answer < call.errorShare + call.refusalShare ? 422 : 200;
        if (rank > inTime || answer < call.errorShare)
            status = 503;
        openings += traffic.opensOn(outcomeOfStatus(status, settings), rank > quick ? slow : 0us) ? 1 : 0;
    }
    return openings;
}

/// Two or three digits, in a unit that suits.
Span roughly(Span time) {
    for (const Span unit : std::initializer_list<Span>{24h, 1h, 1min, 1s, 100ms, 1ms})
        if (time >= unit * (unit == 100ms ? 10 : 5))
            return unit * std::round(time / unit);
    return Span(std::round(time.count()));
}

} // namespace

std::optional<BreakerOdds> breakerOdds(const Figures& design, int call) {
    const ResolvedCall& resolved = design.calls[call];
    const double rate = design.sizes[call].perSecond.value_or(0);
    if (rate <= 0)
        return std::nullopt;
    const BreakerSettings settings = resolved.breaker.value_or(BreakerSettings());
    const double outageRate =
        rate + (resolved.retry.on.coversUnavailable() ? retryLoadWhenDown(resolved.retry, rate, 1) : 0);
    const auto timeFor = [](double calls, double perSecond) {
        return std::min<Span>(std::chrono::duration<double>(calls / perSecond), 24h * 365);
    };

    BreakerOdds odds;
    const Span window = settings.windowInSeconds ? Span(std::chrono::seconds(settings.windowSize))
                                                 : timeFor(2.0 * settings.windowSize + 10, rate);
    const Span warmUp = std::min(window, timeFor(mostCallsTried, rate));
    odds.outageTried = std::min(std::max<Span>(1h, 4 * window), timeFor(mostCallsTried, outageRate));
    std::vector<Span> times;
    for (double work = 0; times.size() < 201 && work < 2 * mostCallsTried;) {
        times.push_back(
            timeToOpen(settings, rate, outageRate, warmUp, odds.outageTried, static_cast<int>(times.size())));
        work += inSeconds(warmUp) * rate + inSeconds(std::min(times.back(), odds.outageTried)) * outageRate;
    }
    std::ranges::sort(times);
    if (isBounded(times[times.size() / 2]))
        odds.opensAfter = times[times.size() / 2];

    odds.healthyTried = timeFor(mostCallsTried, rate);
    if (resolved.latency && !resolved.waitsForSteps())
        odds.chanceOpenings = countChanceOpenings(resolved, settings, rate, odds.healthyTried);
    return odds;
}

Message describe(const BreakerOdds& odds) {
    const Message outage =
        odds.opensAfter
            ? Tr::tr("At the design's traffic it opens about %1 into an outage.").with(roughly(*odds.opensAfter))
            : Tr::tr("At the design's traffic it usually stays closed through an outage of %1.")
                  .with(roughly(odds.outageTried));
    Message chance;
    if (odds.chanceOpenings == 0)
        chance = Tr::tr("It never opened by chance in %1 of healthy traffic.").with(roughly(odds.healthyTried));
    else if (odds.chanceOpenings)
        chance = Tr::tr("When all is healthy, it opens by chance about once in %1.")
                     .with(roughly(odds.healthyTried / *odds.chanceOpenings));
    return Message::of(Joined{{outage, chance}, " "});
}

} // namespace seawall
