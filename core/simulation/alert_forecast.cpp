#include "core/simulation/alert_forecast.h"

#include "core/simulation/simulation.h"

#include <numeric>
#include <unordered_map>

namespace seawall {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::seconds;

/// An alert is certain if it fires with a margin and on the coarsest measurement, and possible if on the finest.
enum class Verdict { Possible, Certain };

/// A count for each second; once the run is over, the running total.
class Series {
public:
    explicit Series(Seconds length) : counts_(length.count() + 1) {}

    void add(Duration at, Count count = 1) {
        if (const auto second = at / 1s + 1; second < std::ssize(counts_))
            counts_[second] += count;
    }
    void close() { std::partial_sum(counts_.begin(), counts_.end(), counts_.begin()); }
    double total(Seconds at) const { return static_cast<double>(counts_[std::max(at, 0s).count()]); }
    double recent(Seconds at) const { return total(at) - total(at - Alert::window); }

private:
    std::vector<Count> counts_;
};

enum class Measure { Started, Retried, Ended, Failed, Slow, PastBucket, InFlight, Open };

/// What a monitoring system would have recorded of a run: on each call, and on the requests to each service.
class AlertInputs {
public:
    AlertInputs(const Figures& design, const std::vector<Alert>& alerts, Seconds length)
        : design_(design), length_(length), slow_(design.calls.size() + design.services.size()),
          series_(slow_.size() * valuesOf<Measure>().size(), Series(length)) {
        for (const Alert& alert : alerts)
            if (alert.kind == AlertKind::CallSlow || alert.kind == AlertKind::ServiceSlow)
                slow_[alert.isOnCall() ? alert.subject : placeOfService(alert.subject)] = &alert;
    }

    void note(const TraceEvent& event) {
        using enum TraceEvent::Kind;
        const std::optional<int> service = design_.flows[event.flow].service;
        if (event.kind == Arrived && service) {
            arrivals_[event.request] = event.at;
        } else if (const auto arrival =
                       event.kind == Answered ? arrivals_.extract(event.request) : Arrivals::node_type()) {
            const int place = placeOfService(*service);
            of(place, Measure::Ended).add(event.at);
            of(place, Measure::Failed).add(event.at, isAnswer(event.ending) ? 0 : 1);
            noteTime(place, event, arrival.mapped());
        } else if (event.kind == Sent) {
            sent_[keyOf(event)].push_back(event.at);
            of(*event.call, Measure::InFlight).add(event.at);
            of(*event.call, Measure::Started).add(event.at, event.attempt == 0 ? 1 : 0);
        } else if (event.kind == AttemptEnded) {
            noteAttempt(event);
        } else if (event.kind == BreakerRefused) {
            of(*event.call, Measure::Open).add(event.at);
        } else if (event.kind == CallEnded) {
            of(*event.call, Measure::Failed).add(event.at, event.ending == Ending::Ok ? 0 : 1);
        }
    }

    void close(const Timeline& timeline) {
        for (int call = 0; call < std::ssize(timeline.calls); ++call)
            for (int step = 0; step < std::ssize(timeline.calls[call]); ++step)
                of(call, Measure::Open).add(timeline.step * (step + 1) - 1us, timeline.calls[call][step].open);
        for (Series& series : series_)
            series.close();
    }

    /// When it first fires, if the first evaluation is at `phase`.
    std::optional<Seconds> firing(const Alert& alert, Seconds phase, Verdict verdict) {
        Seconds since = phase;
        for (Seconds now = phase; now <= length_; now += Alert::interval) {
            const auto holdsAt = [&](int place) { return holds(alert, place, now, verdict); };
            if (!(alert.isOnService() ? holdsAt(placeOfService(alert.subject))
                                      : std::ranges::any_of(alert.calls, holdsAt)))
                since = now + Alert::interval;
            else if (now - since >= alert.holdFor())
                return now;
        }
        return std::nullopt;
    }

private:
    using Arrivals = std::unordered_map<std::int64_t, Duration>;

    int placeOfService(int service) const { return static_cast<int>(design_.calls.size()) + service; }
    std::int64_t keyOf(const TraceEvent& event) const {
        return event.request * std::ssize(design_.calls) + *event.call;
    }
    Series& of(int place, Measure measure) {
        return series_[place * valuesOf<Measure>().size() + static_cast<std::size_t>(measure)];
    }

    void noteTime(int place, const TraceEvent& event, Duration began) {
        if (!slow_[place])
            return;
        const bool isCut = event.call && event.ending == Ending::Timeout;
        if (!isCut && event.at - began <= slow_[place]->time)
            return;
        of(place, Measure::Slow).add(event.at);
        of(place, Measure::PastBucket).add(event.at, isCut || event.at - began > slow_[place]->bucket() ? 1 : 0);
    }

    void noteAttempt(const TraceEvent& event) {
        const ResolvedCall& call = design_.calls[*event.call];
        const auto sent = sent_.find(keyOf(event));
        if (sent == sent_.end())
            return;
        std::vector<Duration>& times = sent->second;
        of(*event.call, Measure::Ended).add(event.at);
        noteTime(*event.call, event, times.front());
        const Count ended =
            call.hedge && isAnswer(event.ending) ? std::ssize(times) : 1; // an answer cancels the copies
        of(*event.call, Measure::InFlight).add(event.at, -ended);
        times.erase(times.begin(), times.begin() + ended);
        if (times.empty())
            sent_.erase(sent);
        // Retries that the budget denies count too, as they do in the exported rules.
        const RetryOn& on = call.retry.on;
        using enum Ending;
        const Ending ending = event.ending;
        if (event.attempt + 1 < call.retry.attempts &&
            ((ending == Unavailable && on.coversUnavailable()) || (ending == Throttled && on.coversStatus(429)) ||
             (ending == NoConnection && on.connect) || (ending == Reset && on.reset) ||
             (ending == Timeout && on.coversTimeout())))
            of(*event.call, Measure::Retried).add(event.at);
    }

    bool isNearlyFull(int index, Seconds now, Verdict verdict) {
        const bool isLenient = verdict == Verdict::Possible;
        const ResolvedCall& call = design_.calls[index];
        double inFlight = 0;
        // Only a library shares a pool; a proxy gives each of its calls the whole limit.
        for (const int member : call.pool&& isLenient ? design_.pools[*call.pool].calls : std::vector{index})
            inFlight += of(member, Measure::InFlight).total(now);
        // The rule looks at the busiest instance, and only their sum is known here.
        const int instances = callingInstances(design_, call);
        return inFlight * (isLenient && instances > 1 ? 1.25 : 1) >= 1.0 * nearlyFull(*call.bulkhead) * instances;
    }

    bool holds(const Alert& alert, int place, Seconds now, Verdict verdict) {
        using enum Measure;
        const double margin = verdict == Verdict::Certain ? 1.25 : 1;
        const double share = alert.isOnService() ? alert.share : alert.shareOf(design_.calls[place]);
        const auto exceeds = [&](Measure bad, Measure all) {
            return of(place, bad).recent(now) > margin * (share * of(place, all).recent(now) + alert.slack);
        };
        switch (alert.kind) {
        case AlertKind::BreakerOpen:
            return of(place, Open).recent(now) > 0;
        case AlertKind::RetriesOverBudget:
            return exceeds(Retried, Started);
        case AlertKind::BulkheadNearLimit:
            return isNearlyFull(place, now, verdict);
        case AlertKind::CallSlow:
        case AlertKind::ServiceSlow:
            return exceeds(verdict == Verdict::Certain ? PastBucket : Slow, Ended);
        default:
            return exceeds(Failed, alert.isOnService() ? Ended : Started);
        }
    }

    const Figures& design_;
    Seconds length_;
    std::vector<const Alert*> slow_; ///< by place: calls, then services
    std::vector<Series> series_;
    Arrivals arrivals_;
    std::unordered_map<std::int64_t, std::vector<Duration>> sent_; ///< attempts in flight, by request and call
};

/// So that the windows are full of healthy traffic when the faults begin, and a late alert has time to fire.
Experiment withCalmAround(Experiment experiment) {
    const Duration length = experiment.duration.value_or(Experiment::usualDuration);
    for (Fault& fault : experiment.faults) {
        fault.from = std::min(length, fault.from.value_or(0us)) + Alert::window;
        fault.until = std::min(length, fault.until.value_or(length)) + Alert::window;
    }
    experiment.duration = length + 2 * Alert::window;
    return experiment;
}

} // namespace

Result<std::vector<ExpectedAlert>> expectedAlerts(const Figures& design, const Experiment& experiment) {
    constexpr double mostCallsInAllExperiments = 5e6;
    const double mostCalls =
        mostCallsInAllExperiments / static_cast<double>(std::max<std::size_t>(1, design.written->experiments.size()));
    const Experiment padded = withCalmAround(experiment);
    const Seconds length = std::chrono::ceil<Seconds>(*padded.duration);
    auto perSecond = static_cast<double>(design.calls.size() + design.services.size()); // the cost of recording
    for (const ResolvedFlow& flow : design.flows)
        perSecond += flow.written->perSecond.value_or(0);
    for (const ResolvedCall& call : design.calls)
        perSecond += call.usesPerSecond;
    const Message tooLong = Tr::tr("the run is too long for an export to wait for; shorten it, or lower the rates");
    if (perSecond * inSeconds(length) > mostCalls)
        return fail(tooLong);

    const std::vector<Alert> alerts = alertsOf(design);
    AlertInputs recording(design, alerts, length);
    double eventsLeft = 8 * mostCalls; // a surge or a retry storm multiplies them
    const Result<Simulation> run = simulate(design, padded,
                                            {.withTimeline = true,
                                             .progress = [&](int /*done*/, int /*total*/) { return eventsLeft > 0; },
                                             .trace =
                                                 [&](const TraceEvent& event) {
                                                     --eventsLeft;
                                                     recording.note(event);
                                                 }});
    if (!run)
        return fail(eventsLeft > 0 ? run.error().cause : tooLong);
    recording.close(run->timeline);

    std::vector<ExpectedAlert> expected;
    for (const Alert& alert : alerts) {
        bool isPossible = false;
        std::optional<Seconds> latest = 0s;
        for (Seconds phase = 0s; phase < Alert::interval; ++phase) {
            isPossible = isPossible || recording.firing(alert, phase, Verdict::Possible);
            const std::optional<Seconds> fired = latest ? recording.firing(alert, phase, Verdict::Certain) : latest;
            latest = fired ? std::max(latest, fired) : fired;
        }
        if (isPossible)
            expected.push_back(
                {alert, latest ? std::optional<Duration>(std::max(0s, *latest - Alert::window)) : std::nullopt});
    }
    std::ranges::stable_sort(expected, {}, [](const ExpectedAlert& any) { return any.by.value_or(Duration::max()); });
    return expected;
}

std::vector<Message> alertForecast(const Figures& design, const Experiment& experiment) {
    const Result<std::vector<ExpectedAlert>> expected = expectedAlerts(design, experiment);
    if (!expected)
        return {Tr::tr("Which alerts should fire is not known: %1.").with(expected.error().cause)};
    if (expected->empty())
        return {Tr::tr("No alert should fire.")};
    return mapped(*expected, [&](const ExpectedAlert& one) {
        const QString name = nameOf(one.alert.kind) + (one.alert.isOnService() ? " (Istio)" : "");
        Message sentence =
            Tr::tr("%1 on “%2” may fire: it is near its threshold, or too brief for every scrape to see.");
        if (one.by)
            sentence = one.by > 0us ? Tr::tr("%1 on “%2” should fire by about %3 into the run.")
                                    : Tr::tr("%1 on “%2” should fire even with no fault.");
        return sentence.with(name, titleOf(*design.written, subjectOf(design, one.alert)),
                             Span(std::ceil(one.by.value_or(0us) / Span(5s)) * Span(5s)));
    });
}

} // namespace seawall
