#include "core/prove/scenarios.h"

#include "core/export/conversions.h"

namespace seawall {
namespace {

using namespace std::chrono_literals;

/// Sockets are a scarce thing: a process often has 1,024.
constexpr int mostAtOnce = 120;

QByteArray ms(Span time) {
    return QByteArray::number(wholeMs(time) / 1ms);
}

class RowScenarios {
public:
    RowScenarios(const Subject& subject, const PlannedCall& row)
        : subject_(subject), row_(row), exported_(subject.exported(row)), policy_(subject.promised(row)),
          own_(subject.sampleOf(row, row.requests)), worst_(worstCaseOf(policy_).trying),
          answerLimit_(policy_.answerLimit() ? Span(*policy_.answerLimit()) : unbounded) {}

    std::vector<Scenario> run() {
        Scenario& healthy = add("healthy", Tr::tr("The partner is healthy"), {});
        healthy.waves.front().request.body = row_.mayHaveBody() ? R"({"sum": 1})" : "";
        addFailures();
        addRecovery();
        addSlowBodies();
        addConnecting();
        addKeptConnections();
        addBulkhead();
        addQuota();
        addBreaker();
        std::ranges::copy(neighboursOf(subject_, row_), std::back_inserter(scenarios_));
        return scenarios_;
    }

private:
    bool isOffered(Policy policy) const { return subject_.isOffered(row_, policy); }
    Request request(const Headers& script = {}) const { return subject_.requestOf(row_, own_, script); }
    /// What the quota lets through without a pause.
    int burst() const { return isOffered(Policy::RateLimit) ? quotaOf(subject_.plan(), row_).burst : 1'000'000; }
    /// The pause after which the quota has room for this many again.
    Span refill(int count) const {
        return std::chrono::duration<double>(
            isOffered(Policy::RateLimit) ? 1.2 * count / quotaOf(subject_.plan(), row_).perSecond() : 0);
    }

    /// A stand-in shakes hands one at a time, and a burst would run into a short connect timeout.
    Span spacing() const { return subject_.plan().calleeOf(row_).tls ? 10ms : 0ms; }

    /// One request that must get through and be answered.
    Scenario& add(const QString& id, const Message& title, const Headers& script, std::vector<Policy> shows = {}) {
        Scenario& scenario = scenarios_.emplace_back(
            Scenario{row_.index, id, title, {{request(script)}}, {1, 1, Conclusion::Status, "200"}, std::move(shows)});
        scenario.servedBy = row_.index;
        return scenario;
    }

    /// Puts a healthy request before it, which leaves a connection open.
    void warm(Scenario& scenario, Span pause = 50ms) const {
        scenario.waves.front().pause = std::max(pause, burst() < 2 ? refill(2) : Span(0));
        scenario.wait += scenario.waves.front().pause;
        scenario.waves.insert(scenario.waves.begin(), {request()});
        scenario.leavesNoTrace = false;
    }

    void addFailures() {
        for (const Failure& failure : failuresFor(subject_, row_)) {
            Scenario& scenario = scenarios_.emplace_back(subject_.failing(row_, own_, failure));
            scenario.shows = {Policy::Attempts, Policy::RetryOn, Policy::Idempotency};
            if (failure.hangs)
                scenario.shows.insert(scenario.shows.end(), {Policy::Timeout, Policy::TotalTimeout, Policy::Hedge});
            else if (scenario.expected.least > 1)
                scenario.shows.push_back(Policy::Pauses);
        }
        const Sample otherKey{own_.method, own_.path, !own_.hasKey};
        if (row_.policy.idempotency == Idempotency::Natural)
            return;
        if (policy_.hedge && own_.hasKey) {
            Scenario& keyed = scenarios_.emplace_back(subject_.failing(row_, otherKey, Failure::hang()));
            keyed.id = "no-key";
            keyed.title = Message::of(Joined{{keyed.title, Tr::tr("without Idempotency-Key")}, ": "});
        }
        if (row_.retries()) {
            Scenario& keyed = scenarios_.emplace_back(subject_.failing(row_, otherKey, retriedFailure(subject_, row_)));
            keyed.id = own_.hasKey ? "no-key" : "stray-key";
            keyed.title = Message::of(Joined{
                {keyed.title, own_.hasKey ? Tr::tr("without Idempotency-Key") : Tr::tr("with Idempotency-Key")}, ": "});
        }
        Scenario& lost = scenarios_.emplace_back(subject_.failing(row_, otherKey, Failure::reset()));
        lost.id = "kept-connection-lost";
        lost.title = Tr::tr("A kept connection closes under a request that must not be repeated");
        warm(lost);
    }

    void addRecovery() {
        const Failure failure = retriedFailure(subject_, row_);
        const Scenario failing = subject_.failing(row_, own_, failure);
        if (failing.expected.least < 2)
            return;
        Headers script = failure.script;
        script["x-heal-after"] = "1";
        Scenario& healed =
            add("recovers", Tr::tr("The first attempt fails, and the second succeeds"), script, {Policy::Attempts});
        healed.expected = {2, 2, Conclusion::Status, "200", 0us, failing.expected.notAfter};
        healed.wait = failing.wait;

        // A wait that does not fit in the worst case is given up, and Envoy's is up to half as long again.
        const bool obeys = awaitsRetryAfter(policy_.retry);
        if (!isOffered(Policy::RetryAfter) || !failure.script.contains("x-status") || (obeys && worst_ < 1600ms))
            return;
        script["x-retry-after"] = obeys ? "1" : "20";
        Scenario& told = add("retry-after",
                             obeys ? Tr::tr("The partner asks for a wait of 1 s")
                                   : Tr::tr("The partner asks for a wait, which the row ignores"),
                             script, {Policy::RetryAfter});
        told.expected = {2, 2, Conclusion::Status, "200", obeys ? 1s : 0s, obeys ? 1500ms : failing.expected.notAfter};
        told.wait = told.expected.notAfter;
    }

    void addSlowBodies() {
        if (!isBounded(worst_))
            return;
        const auto expectCut = [&](Scenario& scenario, bool isCut) {
            scenario.wait = worst_ + 1s;
            const int most = policy_.hedge ? policy_.hedge->attempts : policy_.retry.attempts;
            scenario.expected =
                isCut ? Expected{1, most, Conclusion::Cut, {}, 0us, worst_} : Expected{1, most, Conclusion::Unlimited};
        };
        if (own_.method != "HEAD") {
            const Span pause = std::min<Span>(answerLimit_ / 4, 250ms);
            const auto pieces = static_cast<qint64>(std::min((2 * worst_ + 5s) / pause, 1e6));
            expectCut(add("trickle", Tr::tr("The answer's body trickles"),
                          {{"x-drip", ms(pause)}, {"x-drips", QByteArray::number(pieces)}},
                          {Policy::Timeout, Policy::TotalTimeout}),
                      exported_.cutsSlowBodies);
        }
        if (row_.mayHaveBody()) {
            static const QByteArray upload(20'000'000, 'x'); // more than the system's buffers take in
            Scenario& scenario = add("unread-upload", Tr::tr("The partner does not read a 20 MB upload"),
                                     {{"x-unread", "1"}}, {Policy::Timeout, Policy::TotalTimeout});
            scenario.waves.front().request.body = upload;
            expectCut(scenario, exported_.cutsUploads);
        }
    }

    void addConnecting() {
        const Span connecting = policy_.connectTimeout ? Span(*policy_.connectTimeout) : answerLimit_;
        const Span longest = std::min(worst_, policy_.retry.attempts * connecting + worstCaseOf(policy_).pauses);
        const auto add = [&](const QString& id, const Message& title, Partner partner, bool hangs) {
            Scenario& scenario = this->add(id, title, {});
            scenario.partner = partner;
            const bool isExact = hangs && subject_.isExact(row_, Policy::ConnectTimeout);
            scenario.expected = {0, 0, Conclusion::Failure, {}, isExact ? std::min(connecting, worst_) : 0us, longest};
            subject_.expectFailure(row_, scenario.expected);
            // A refusal comes at once, though HAProxy then waits up to a second.
            scenario.wait =
                hangs ? longest : std::min(longest, worstCaseOf(policy_).pauses + policy_.retry.attempts * 1s);
            scenario.expected.notAfter = scenario.wait;
            if (hangs)
                scenario.shows = {Policy::ConnectTimeout};
        };
        add("refused", Tr::tr("The partner refuses connections"), Partner::Down, false);
        add("unreachable", Tr::tr("Connecting hangs"), Partner::Unreachable, true);
        if (!subject_.plan().calleeOf(row_).tls)
            return;
        add("stalled-handshake", Tr::tr("The TLS handshake stalls"), Partner::SilentInHandshake, true);
        add("untrusted", Tr::tr("The certificate is not from the trusted authority"), Partner::Untrusted, false);
    }

    void addKeptConnections() {
        const auto add = [&](const QString& id, const Message& title, Span pause, int connections) {
            Scenario& scenario = this->add(id, title, {}, {Policy::IdleTimeout});
            scenario.expected.least = scenario.expected.most = connections;
            scenario.expected.counted = Counted::Connections;
            warm(scenario, pause);
        };
        const std::optional<Duration> idle = exported_.idleLimit;
        if (!exported_.keepsConnections)
            return;
        if (burst() >= 2 && idle.value_or(1s) >= 400ms)
            add("keep-alive", Tr::tr("Two requests, one after the other"), 50ms, 1);
        if (idle)
            add("idle", Tr::tr("Two requests, further apart than the idle timeout"), *idle * 1.1 + 200ms, 2);
    }

    void addBulkhead() {
        if (!isOffered(Policy::Bulkhead) || burst() <= row_.policy.bulkhead->maxConcurrent)
            return;
        const int places = row_.policy.bulkhead->maxConcurrent;
        const Span wait = isOffered(Policy::BulkheadWait) ? row_.policy.bulkhead->maxWait : 0us;
        const Span sending = places * spacing();
        const auto add = [&](const QString& id, const Message& title, Span held, int admitted) {
            Scenario& scenario =
                this->add(id, title, {{"x-delay", ms(held)}}, {Policy::Bulkhead, Policy::BulkheadWait});
            scenario.waves.front().count = places + 1;
            scenario.waves.front().spacing = spacing();
            // The stand-in makes one TLS handshake at a time, so a burst of them outlasts a short connect timeout.
            const bool rushesHandshakes = spacing() > 0ms && row_.policy.connectTimeout.value_or(1s) < 200ms;
            if (rushesHandshakes || sending + 30ms > std::min(held, answerLimit_))
                scenario.skippedBecause = Tr::tr("Its times are too short to be seen from outside.");
            if (policy_.hedge)
                scenario.skippedBecause = Tr::tr("The hedge's copies would take its places.");
            scenario.expected = {.least = admitted, .most = admitted, .counted = Counted::Requests};
            scenario.wait = 2 * held + (held < answerLimit_ ? 0us : worst_);
            if (places >= mostAtOnce)
                scenario.skippedBecause = Tr::tr("It needs over %1 requests at once.").with(mostAtOnce);
        };
        if (wait == 0us || wait + sending + 200ms < answerLimit_)
            add("bulkhead", Tr::tr("One more request at once than the bulkhead's %1").with(places),
                wait + sending + 500ms, places);
        if (wait >= 200ms)
            add("bulkhead-wait", Tr::tr("A place comes free within the wait"), std::min(wait, answerLimit_) / 2,
                places + 1);
    }

    void addQuota() {
        if (!isOffered(Policy::RateLimit))
            return;
        const int count = 2 * burst() + 5;
        Scenario& scenario =
            add("quota", Tr::tr("%n request(s) in a row, over the quota", nullptr, count), {}, {Policy::RateLimit});
        scenario.expected = {.least = burst(),
                             .most = burst(),
                             .counted = Counted::Requests,
                             .morePerSecond = quotaOf(subject_.plan(), row_).perSecond()};
        constexpr int mostInARow = 2005;
        if (count > mostInARow)
            scenario.skippedBecause = Tr::tr("It needs over %1 requests at once.").with(mostInARow);
        else
            scenario.waves.resize(count, scenario.waves.front());
    }

    void addBreaker() {
        if (!isOffered(Policy::Breaker))
            return;
        const int needed = failuresToOpen(*row_.policy.breaker);
        const int places = isOffered(Policy::Bulkhead) ? row_.policy.bulkhead->maxConcurrent : mostAtOnce;
        Scenario& scenario =
            add("outage", Tr::tr("An outage opens the breaker"), Failure::reset().script, {Policy::Breaker});
        Wave& wave = scenario.waves.front();
        wave.count = std::min({needed, places, burst(), mostAtOnce / 4});
        wave.spacing = spacing();
        wave.pause = std::max<Span>(20ms, refill(wave.count));
        scenario.expected = {0, 0};
        subject_.expectFailure(row_, scenario.expected);
        // Envoy judges its window only when that ends.
        const Span round = wave.pause + wave.count * wave.spacing + subject_.failing(row_, own_, Failure::reset()).wait;
        const Span filling = std::ceil(static_cast<double>(needed) / wave.count) * round;
        const Span window = windowTime(row_);
        scenario.wait = std::max(window, filling) + round;
        scenario.repeatsFor = 2 * scenario.wait + 1s;
        if (filling > window && !row_.policy.breaker->consecutiveFailures)
            scenario.skippedBecause = Tr::tr("The row's limits and pauses let too few calls fail within its window.");
        else if (row_.policy.breaker->openFor < 2 * round + 100ms)
            scenario.skippedBecause = Tr::tr("Its times are too short to be seen from outside.");
    }

    const Subject& subject_;
    const PlannedCall& row_;
    const ExportedCall& exported_;
    CallPolicy policy_;
    Sample own_;
    Span worst_;
    Span answerLimit_;
    std::vector<Scenario> scenarios_;
};

Message whyNotRun(const Subject& subject, const PlannedCall& row) {
    if (!subject.exported(row).policy) {
        for (const Policy policy :
             {Policy::Timeout, Policy::ConnectTimeout, Policy::TotalTimeout, Policy::IdleTimeout, Policy::Attempts})
            if (const FidelityEntry* entry = subject.entry(row, policy); entry && !entry->how.isEmpty())
                return entry->how;
        return Tr::tr("The export leaves it out.");
    }
    if (row.policy.answerLimit().value_or(1s) < 10ms)
        return Tr::tr("Its times are too short to be seen from outside.");
    return {};
}

} // namespace

std::vector<Failure> failuresFor(const Subject& subject, const PlannedCall& row) {
    constexpr int mostListed = 3;
    const RetryOn& on = subject.plan().review->calls[row.index].retry.on;
    std::vector<Failure> failures;
    if (subject.plan().calleeOf(row).protocol == Protocol::Grpc) {
        QStringList names = QStringList{"UNAVAILABLE", "INVALID_ARGUMENT"} + on.grpcStatuses.mid(0, mostListed);
        names.removeDuplicates();
        std::ranges::transform(names, std::back_inserter(failures), Failure::ofGrpcStatus);
    } else {
        std::vector<int> statuses{503, 429, 500, 422};
        for (const int status : on.statuses)
            if (status != 502 && status != 504 && std::ranges::count(statuses, status) == 0 &&
                statuses.size() < 4 + mostListed)
                statuses.push_back(status);
        if (std::ranges::none_of(statuses, [&](int status) { return on.coversStatus(status); }) && !on.statuses.empty())
            statuses.push_back(on.statuses.front());
        std::ranges::transform(statuses, std::back_inserter(failures), Failure::ofStatus);
    }
    failures.insert(failures.end(), {Failure::reset(), Failure::hang()});
    return failures;
}

Failure retriedFailure(const Subject& subject, const PlannedCall& row) {
    const std::vector<Failure> failures = failuresFor(subject, row);
    const CallPolicy policy = subject.promised(row);
    for (const Failure& failure : failures)
        if (policy.retry.attempts > 1 && failure.isListedIn(policy.retry.on))
            return failure;
    return failures.front();
}

std::vector<Scenario> scenariosOf(const Subject& subject, const PlannedCall& row) {
    Scenario none{row.index, "all", Tr::tr("Every scenario")};
    none.skippedBecause = whyNotRun(subject, row);
    return none.skippedBecause.isEmpty() ? RowScenarios(subject, row).run() : std::vector{none};
}

} // namespace seawall
