#pragma once

#include "core/policies/backoff.h"
#include "core/simulation/engine_requests.h"

// One call through its policies, outermost first: fallback, total timeout, retry, breaker, quota, bulkhead, timeout.
// Only engine.cpp includes this.
namespace seawall::engine {

inline void Engine::beginCall(Task& task) {
    CallState& call = *task.at->call;
    if (task.role != Task::Role::Consumer)
        ++call.result.calls; // an async call was counted when it was handed over
    task.attempt = 0;
    task.guard = task.at->guards + task.instance;
    task.callStarted = now_;
    task.callEnds = std::min(now_ + call.totalTimeout, task.deadline);
    tryAttempt(task);
}

inline void Engine::tryAttempt(Task& task) {
    if (!passesGates(task))
        giveUp(task);
    else if (task.guard->inFlight < task.at->call->limit)
        send(task);
    else
        waitForPlace(task);
}

inline bool Engine::passesGates(Task& task) {
    CallState& call = *task.at->call;
    if (now_ >= task.callEnds || task.job->answered)
        return false;
    if (CircuitBreaker* breaker = task.guard->breaker.get()) {
        const CircuitBreaker::Admission admission = breaker->ask(now_);
        task.ticket = admission.ticket;
        call.result.breakerRejected += admission.permitted ? 0 : 1;
        if (!admission.permitted)
            return false;
    }
    if (!call.quota || call.quota->tryTake(now_))
        return true;
    ++call.result.quotaRejected;
    report(task, BreakerOutcome::Ignored);
    return false;
}

inline void Engine::waitForPlace(Task& task) {
    const Duration wait = std::min(task.at->call->design->bulkhead->maxWait, task.callEnds - now_);
    if (wait == Duration::zero()) {
        rejectAtBulkhead(task);
        return;
    }
    task.place = task.guard->waiting.insert(task.guard->waiting.end(), &task);
    setTimer(wait, task, Event::Kind::NoPlaceInTime);
}

inline void Engine::rejectAtBulkhead(Task& task) {
    ++task.at->call->result.bulkheadRejected;
    report(task, BreakerOutcome::Ignored);
    giveUp(task);
}

inline void Engine::send(Task& task) {
    CallState& call = *task.at->call;
    ServiceState& callee = *call.callee;
    ++call.result.attempts;
    call.result.retries += task.attempt > 0 ? 1 : 0;
    call.result.peakInFlight = std::max(call.result.peakInFlight, ++task.guard->inFlight);
    if (task.guard->budget && task.attempt == 0)
        task.guard->budget->countFirstAttempt(now_);
    task.sent = now_;
    const Duration limit = std::min(call.timeout, task.callEnds - now_);
    const int instance = call.isDirect ? pickInstance(callee) : -1;
    if (instance < 0) {
        sendToQueue(task, limit);
        return;
    }
    takeWorker(callee, callee.pools[instance]);
    if (tracksDuplicates_)
        noteExecution(call, task, pathOfCall(task));
    task.calleeInstance = instance;
    if (const auto [takes, ending] = drawAnswer(call, callee.condition); takes <= limit) {
        schedule(takes, task, Event::Kind::DirectAnswer, ending);
    } else {
        setTimer(limit, task, Event::Kind::AttemptEnds);
        events_.add(now_ + takes, {&callee, static_cast<std::uint32_t>(instance), Event::Kind::AbandonedWorkDone});
    }
}

inline void Engine::sendToQueue(Task& task, Duration limit) {
    CallState& call = *task.at->call;
    setTimer(limit, task, Event::Kind::AttemptEnds);
    Task& job = newChild(Task::Role::Attempt, task, *call.callee);
    job.serving = &call;
    job.at = call.steps;
    if (task.flow->propagates)
        job.deadline = std::min(never, now_ + limit);
    admit(job);
}

inline void Engine::endAttempt(Task& task, Ending ending) {
    CallState& call = *task.at->call;
    Guard& guard = *task.guard;
    ++task.version;
    --guard.inFlight;
    if (guard.breaker)
        report(task, outcomeOfStatus(statusOf(ending), guard.breaker->settings()));
    if (!guard.waiting.empty())
        passPlaceOn(guard);
    if (ending != Ending::Ok) {
        call.result.timeouts += ending == Ending::Timeout ? 1 : 0;
        if (retries(task, ending))
            return;
        if (ending > Ending::Refusal) {
            giveUp(task);
            return;
        }
        task.job->degraded = task.job->degraded || ending == Ending::Degraded;
    }
    endCall(task, true);
}

inline void Engine::passPlaceOn(Guard& guard) {
    // One whose time is up this very instant is left to its timer.
    const auto next =
        std::ranges::find_if(guard.waiting, [this](const Task* waiter) { return waiter->callEnds > now_; });
    if (next == guard.waiting.end())
        return;
    Task& waiter = **next;
    guard.waiting.erase(next);
    ++waiter.version;
    send(waiter);
}

inline bool Engine::retries(Task& task, Ending ending) {
    CallState& call = *task.at->call;
    const RetrySettings& retry = call.design->retry;
    if (task.attempt + 1 >= call.attempts || (call.retriedEndings >> static_cast<unsigned>(ending) & 1U) == 0 ||
        now_ >= task.callEnds || task.job->answered)
        return false;
    Span pause{0};
    if (ending == Ending::Throttled && retry.honorRetryAfter && call.callee->retryAfter) {
        pause = *call.callee->retryAfter;
        const Duration wait = call.design->bulkhead ? call.design->bulkhead->maxWait : Duration::zero();
        const Span attempt = wait + call.design->connectTimeout.value_or(Duration::zero()) +
                             call.design->timeout.value_or(Duration::zero());
        if (now_ - task.callStarted + pause + attempt > call.worstCase)
            return false;
    } else {
        pause = task.lastPause = drawPause(retry.backoff, task.attempt + 1, task.lastPause, call.random.uniform());
    }
    if (task.guard->budget && !task.guard->budget->tryRetry(now_)) {
        ++call.result.retriesDenied;
        return false;
    }
    ++task.attempt;
    // A long Retry-After has used time that later attempts were to have, so the worst case bounds them.
    task.callEnds = std::min(task.callEnds, task.callStarted + call.worstCase);
    schedule(std::chrono::duration_cast<Duration>(std::min<Span>(pause, task.callEnds - now_)), task,
             Event::Kind::PauseOver);
    return true;
}

inline void Engine::report(const Task& task, BreakerOutcome outcome) {
    if (!task.guard->breaker)
        return;
    const auto transition = task.guard->breaker->report(now_, task.ticket, outcome, now_ - task.sent).transition;
    std::optional<Duration>& firstOpened = task.at->call->result.firstOpened;
    if (transition && !firstOpened)
        firstOpened = now_;
}

inline void Engine::giveUp(Task& task) {
    schedule(task.at->call->design->fallbackTakes, task, Event::Kind::FallbackDone);
}

inline void Engine::endCall(Task& task, bool succeeded) {
    CallState& call = *task.at->call;
    call.result.longest = std::max(call.result.longest, now_ - task.callStarted);
    Task& job = *task.job;
    if (!succeeded && call.design->fallbackStandsIn())
        job.degraded = true;
    else if (!succeeded && !job.answered && job.role != Task::Role::Consumer)
        answer(job, Ending::Unavailable);
    ++task.at;
    proceed(task);
}

} // namespace seawall::engine
