#include "core/phrases/cell_text.h"

#include "core/phrases/field_text.h"
#include "core/phrases/readings.h"
#include "core/phrases/tokens.h"

namespace seawall {
namespace {

using Parts = std::vector<Message>;

Message spaced(const Parts& parts) {
    return Message::of(Joined{parts, " "});
}

Message part(const std::optional<Duration>& time, const Message& wording) {
    return time ? wording.with(ExactTime{*time}) : Message();
}
Message part(const std::optional<double>& number, const Message& wording) {
    return number ? wording.with(ExactNumber{*number}) : Message();
}
Message part(const std::optional<int>& number, const Message& wording) {
    return number ? wording.with(QString::number(*number)) : Message();
}
Message part(const std::optional<QString>& text, const Message& wording) {
    if (!text)
        return {};
    const bool hasQuotes = text->contains(u'”') || text->contains(u'»');
    return hasQuotes ? wording.with(quoted(*text)) : wording.with(Tr::tr("“%1”").with(*text));
}
Message part(const std::optional<bool>& flag, const Message& yes, const Message& no) {
    if (!flag)
        return {};
    return *flag ? yes : no;
}

template <typename Enum>
Message choice(const std::optional<Enum>& value, Key key) {
    return value ? key.field().choice(*value).label : Message();
}

Message alone() {
    return {"%1", nullptr, -1};
}
Message attemptsPhrase(int attempts) {
    return Tr::tr("%n attempt(s)", nullptr, attempts);
}
Message probesPhrase(int probes) {
    return Tr::tr("%n probe(s)", nullptr, probes);
}
Message inARowPhrase(int failures) {
    return Tr::tr("%n failure(s) in a row", nullptr, failures);
}
Message windowPhrase(int size, bool inSeconds) {
    return inSeconds ? Tr::tr("over %1").with(ExactTime{std::chrono::seconds(size)})
                     : Tr::tr("of %n call(s)", nullptr, size);
}

Message hitsPhrase(const Call& call) {
    return part(call.cache.value_or(Cache()).hitPercent, Tr::tr("cache hits %1%"));
}

Message hedgePhrase(const Call& call) {
    const Hedge hedge = call.hedge.value_or(Hedge());
    if (!hedge.after && !hedge.attempts)
        return {};
    return Message::of(Joined{{part(hedge.after, Tr::tr("hedge after %1")),
                               hedge.attempts ? Tr::tr("%n copies", nullptr, *hedge.attempts) : Message()}});
}

Parts timeoutParts(const Call& call) {
    return {part(call.timeout, alone()),
            part(call.connectTimeout, Tr::tr("connect %1")),
            part(call.totalTimeout, Tr::tr("total %1")),
            part(call.idleTimeout, Tr::tr("idle timeout %1")),
            call.latency ? latencyPhrase(*call.latency) : Message(),
            part(call.latencyIncludesSteps, Tr::tr("with its own calls"), Tr::tr("without its own calls")),
            hitsPhrase(call)};
}

Parts retryParts(const Retry& retry) {

    Message on;
    if (retry.on)
        on = retry.on->isEmpty() ? Tr::tr("on nothing") : Tr::tr("on %1").with(retryReasons(*retry.on, " / "));
    return {
        part(retry.attempts, retry.attempts == 1 ? Tr::tr("no retries") : attemptsPhrase(retry.attempts.value_or(1))),
        part(retry.base, Tr::tr("first pause %1")),
        part(retry.multiplier, retry.multiplier == 1 ? Tr::tr("fixed pause") : Tr::tr("growing ×%1")),
        part(retry.cap, Tr::tr("cap %1")),
        retry.pauses ? Tr::tr("pauses in turn %1").with(fieldMessage(CallKey::retryPauses.field(), *retry.pauses))
                     : Message(),
        choice(retry.jitter, CallKey::retryJitter),
        part(retry.spreadPercent, Tr::tr("spread %1%")),
        on,
        part(retry.honorRetryAfter, Tr::tr("obey Retry-After"), Tr::tr("ignore Retry-After")),
        part(retry.budgetPercent, Tr::tr("budget %1%")),
        part(retry.budgetFloorPerSecond, Tr::tr("floor %1 a second")),
        retry.by ? pick<Message>(*retry.by, {{RetryOwner::Library, Tr::tr("by library")},
                                             {RetryOwner::Proxy, Tr::tr("by proxy")},
                                             {RetryOwner::Both, Tr::tr("by both")}})
                 : Message()};
}

Parts breakerParts(const Breaker& breaker) {
    const BreakerWindow window = breaker.window.value_or(BreakerWindow());
    Parts threshold{part(breaker.failureRatePercent, Message("%1%", nullptr, -1))};
    if (window.calls || window.seconds)
        threshold.push_back(
            windowPhrase(window.seconds.value_or(window.calls.value_or(0)), window.seconds.has_value()));
    const Parts parts{breaker.consecutiveFailures ? inARowPhrase(*breaker.consecutiveFailures) : Message(),
                      breaker.failures ? Tr::tr("%n failure(s) in the window", nullptr, *breaker.failures) : Message(),
                      breaker.failureRatePercent || threshold.size() > 1 ? spaced(threshold) : Message(),
                      part(breaker.minimumCalls, Tr::tr("minimum %1")),
                      part(breaker.slowCall, Tr::tr("slow above %1")),
                      part(breaker.slowCallRatePercent, Tr::tr("slow rate %1%")),
                      part(breaker.openFor, Tr::tr("open %1")),
                      breaker.probeCalls ? probesPhrase(*breaker.probeCalls) : Message(),
                      part(breaker.reopenOn ? std::optional(breaker.reopenOn == ReopenOn::Rate) : std::nullopt,
                           Tr::tr("reopens on rate"), Tr::tr("reopens on first failure")),
                      part(breaker.countsRefusals, Tr::tr("counts refusals"), Tr::tr("ignores refusals"))};
    return std::ranges::all_of(parts, &Message::isEmpty) ? Parts{Tr::tr("default settings")} : parts;
}

Parts bulkheadParts(const Bulkhead& bulkhead) {
    return {part(bulkhead.maxConcurrent, Tr::tr("up to %1 at once")), choice(bulkhead.kind, CallKey::bulkheadKind),
            part(bulkhead.maxWait, Tr::tr("wait %1")), part(bulkhead.pool, Tr::tr("pool %1"))};
}

Parts fallbackParts(const Fallback& fallback) {
    return {choice(fallback.kind, CallKey::fallbackKind), part(fallback.maxAge, Tr::tr("up to %1 old")),
            part(fallback.takes, Tr::tr("takes %1")),
            part(fallback.reply.value_or(Reply()).status, Tr::tr("reply %1"))};
}

/// The parts that hold free text, and so come last.
Parts labelledParts(const Call& call, Column column) {
    if (column == Column::Idempotency)
        return {part(call.reconciliation, Tr::tr("reconciliation %1")),
                part(call.compensation, Tr::tr("compensation %1"))};
    if (column != Column::Fallback)
        return {};
    const Fallback fallback = call.fallback.value_or(Fallback());
    const Buffer buffer = call.buffer.value_or(Buffer());
    return {part(fallback.data, Tr::tr("data %1")), part(fallback.approvedBy, Tr::tr("approved by %1")),
            part(fallback.reply.value_or(Reply()).body, Tr::tr("body %1")),
            part(buffer.outbox, Tr::tr("outbox: yes"), Tr::tr("outbox: no")),
            buffer.deadLetter == "DLQ" && fallback.kind ? Message::of("DLQ")
                                                        : part(buffer.deadLetter, Message("DLQ %1", nullptr, -1))};
}

QString spelled(const Parts& parts, const Language& say, const char* separator) {
    QStringList texts = mapped(parts, say);
    texts.removeAll("");
    return texts.join(separator);
}

QString policyCell(const Call& call, Column column, const Language& say, const char* separator) {
    const QString policy = say(policyPhrase(call, column));
    Parts last = labelledParts(call, column);
    const auto textOf = [&](Key key) {
        const Value value = findField<Call>(key)->get(call);
        return isSet(value) ? std::optional(std::get<QString>(value)) : std::nullopt;
    };
    if (column != Column::Fallback)
        last.push_back(part(textOf(wordsKeyOf(column)), Tr::tr("remark %1")));

    // "Key: the order's number" and "Defer: scored later", where that reads back.
    const Key key = column == Column::Fallback ? Key(CallKey::fallbackDoes) : Key(CallKey::idempotencyKey);
    const std::optional<QString> words = columnOf(key) == column ? textOf(key) : std::nullopt;
    if (!words)
        return spelled({Message::of(policy), Message::of(spelled(last, say, separator))}, say, separator);
    const Message rest = Message::of(spelled(last, say, separator));
    QString plain = spelled({Message::of(policy + ": " + *words), rest}, say, separator);
    if (const Phrase back = readCell(column, plain);
        back.isUnderstood() && back.find(key) && *back.find(key) == Value(*words))
        return plain;
    return spelled({Message::of(policy),
                    part(words, column == Column::Fallback ? Tr::tr("remark %1") : Tr::tr("made of %1")), rest},
                   say, separator);
}

/// With the defaults that a reader must know, and without pauses that never come.
Call spelledOut(const ResolvedCall& resolved) {
    Call call = *resolved.written;
    if (call.retry && resolved.retry.attempts == 1) {
        call.retry = Retry{1};
    } else if (call.retry) {
        if (!call.retry->pauses)
            call.retry->base = resolved.retry.backoff.base;
        call.retry->jitter = resolved.retry.backoff.jitter;
        if (resolved.retry.attempts > 2 && !call.retry->pauses)
            call.retry->multiplier = resolved.retry.backoff.multiplier;
    }
    if (const auto& settings = resolved.breaker) {
        if (!settings->failureCount())
            call.breaker->failureRatePercent = settings->failureRatePercent;
        if (!settings->consecutiveFailures && !settings->windowInSeconds)
            call.breaker->window = BreakerWindow{settings->windowSize};
        call.breaker->openFor = settings->openFor;
        call.breaker->probeCalls = settings->probeCalls;
    }
    if (resolved.idempotency == Idempotency::Natural)
        call.idempotency = Idempotency::Natural;
    return call;
}

QString requestOf(const Call& call) {
    return (call.method.value_or("") + ' ' + call.path.value_or("")).trimmed();
}

QString callPhrase(const Call& call, const std::optional<QString>& callee, const Language& say, QChar gap = u' ') {
    const CallPhrase parts{call.name.value_or(call.id), call.method, call.path, callee};
    QString plain = (*parts.name + gap + requestOf(call)).trimmed() + (callee ? " → " + *callee : QString());
    if (readCallPhrase(plain) == parts)
        return plain;
    return say(Message::of(Joined{{Message::of(quoted(*parts.name)), part(call.method, Tr::tr("method %1")),
                                   part(call.path, Tr::tr("path %1")), part(callee, Message("→ %1", nullptr, -1))}}));
}

BriefCell briefTimeout(const ResolvedCall& call, const std::optional<HealthyTime>& healthy) {
    BriefCell cell{part(call.timeout, alone()),
                   {part(call.connectTimeout, Tr::tr("connect %1")), part(call.totalTimeout, Tr::tr("total %1"))}};
    if (healthy && !call.written->latency->percentiles[3] && call.written->latency->percentiles[0])
        cell.details.push_back(Tr::tr("usually %1").with(*call.written->latency->percentiles[0]));
    if (healthy) {
        const bool isWritten =
            (call.steps.steps.empty() || call.written->latencyIncludesSteps == true) &&
            (call.written->latency->percentiles[3] == healthy->p99 || call.written->latency->constant == healthy->p99);
        const Span shown = isWritten ? healthy->p99 : legible(healthy->p99);
        cell.details.push_back(Message(isWritten ? "p99 %1" : "p99 ≈ %1", nullptr, -1).with(shown));
    } else {
        cell.details.push_back(call.written->latency ? latencyPhrase(*call.written->latency) : Tr::tr("no latency"));
    }
    cell.details.push_back(hitsPhrase(*call.written));
    return cell;
}

BriefCell briefRetries(const ResolvedCall& call) {
    if (call.retry.attempts == 1)
        return {hedgePhrase(*call.written)};
    const BackoffSettings& backoff = call.retry.backoff;
    const Retry& written = *call.written->retry;
    const auto marked = [](bool isWritten, const Message& text) {
        return isWritten ? text : Tr::tr("%1 (default)").with(text);
    };
    const Message pause = written.pauses ? fieldMessage(CallKey::retryPauses.field(), *written.pauses)
                                         : Message::of(ExactTime{backoff.base});
    const bool hasPause = written.base || written.pauses;
    const Message jitter = CallKey::retryJitter.field().choice(backoff.jitter).label;
    const Message both =
        hasPause || written.jitter
            ? Message::of(Joined{{marked(hasPause, pause), marked(written.jitter.has_value(), jitter)}})
            : marked(false, Message::of(Joined{{pause, jitter}}));
    return {attemptsPhrase(call.retry.attempts),
            {both, part(written.budgetPercent, Tr::tr("budget %1%")), hedgePhrase(*call.written)}};
}

BriefCell briefBreaker(const ResolvedCall& call) {
    if (!call.breaker)
        return {};
    const BreakerSettings& breaker = *call.breaker;
    const Message rate = breaker.failures
                             ? failuresPhrase(*breaker.failures, breaker.windowSize, breaker.windowInSeconds)
                             : spaced({Message::of(Percent{breaker.failureRatePercent}),
                                       windowPhrase(breaker.windowSize, breaker.windowInSeconds)});
    return {breaker.consecutiveFailures ? inARowPhrase(*breaker.consecutiveFailures) : rate,
            {Tr::tr("open %1").with(ExactTime{breaker.openFor}), probesPhrase(breaker.probeCalls)},
            !call.written->breaker->failureRatePercent && !breaker.failureCount()};
}

BriefCell briefBulkhead(const ResolvedCall& call, const CallSize& size) {
    BriefCell cell;
    if (call.bulkhead)
        cell = {Message::of(call.bulkhead->maxConcurrent),
                {part(call.written->bulkhead->maxWait, Tr::tr("wait %1")),
                 part(call.written->bulkhead->pool, Tr::tr("pool %1"))}};
    if (size.load)
        cell.details.push_back(
            call.bulkhead ? Tr::tr("%1 in use")
                                .with(Rounded{size.load->meanConcurrent(), size.load->meanConcurrent() < 0.1 ? 3 : 1})
                          : Tr::tr("suggested %1").with(size.load->recommended()));
    return cell;
}

BriefCell briefPolicy(const Figures& design, int index, Column column) {
    const ResolvedCall& call = design.calls[index];
    const Call& written = *call.written;
    switch (column) {
    case Column::Call:
        return {
            Message::of(call.title),
            {requestOf(written).isEmpty() ? Message() : Message::of(requestOf(written)),
             isHttp(design.protocolOf(call)) ? Message()
                                             : ServiceKey::protocol.field().choice(design.protocolOf(call)).label,
             call.async ? Tr::tr("async") : Message(),
             call.callee && design.services[*call.callee].written->external == true ? Tr::tr("external") : Message()}};
    case Column::Timeout:
        return briefTimeout(call, design.healthy[index]);
    case Column::Retries:
        return briefRetries(call);
    case Column::Idempotency:
        return {CallKey::idempotency.field().choice(call.idempotency).label,
                {written.idempotency ? Message() : Tr::tr("by default"),
                 written.idempotencyKey ? Message::of(*written.idempotencyKey) : Message()},
                !written.idempotency};
    case Column::Breaker:
        return briefBreaker(call);
    case Column::Bulkhead:
        return briefBulkhead(call, design.sizes[index]);
    case Column::Fallback: {
        const Fallback fallback = written.fallback.value_or(Fallback());
        return {choice(fallback.kind, CallKey::fallbackKind),
                {part(fallback.maxAge, Tr::tr("up to %1 old")),
                 fallback.does && fallback.kind ? Message::of(*fallback.does) : Message(),
                 written.buffer && written.buffer->outbox == true ? Message::of("outbox") : Message(),
                 fallback.approvedBy ? Message::of("✓ " + *fallback.approvedBy) : Message()}};
    }
    case Column::UserSees:
        break;
    }
    return {written.userSees ? Message::of(*written.userSees) : Message()};
}

} // namespace

Message latencyPhrase(const Latency& latency) {
    Parts parts{part(latency.constant, Tr::tr("always %1")), part(latency.mean, Tr::tr("mean %1"))};
    for (std::size_t i = 0; i < knownPercentiles.size(); ++i)
        if (latency.percentiles[i])
            parts.push_back(spaced({Message::of(knownPercentiles[i].key), part(latency.percentiles[i], alone())}));
    for (const HistogramBucket& bucket : latency.histogram)
        parts.push_back((parts.size() == 2 ? Tr::tr("histogram: %1 up to %2") : Tr::tr("%1 up to %2"))
                            .with(ExactNumber{bucket.count}, ExactTime{bucket.upTo}));
    return latency == Latency() ? Message() : Message::of(Joined{parts});
}

Message failuresPhrase(int failures, int windowSize, bool inSeconds) {
    return spaced({Tr::tr("%n failure(s)", nullptr, failures), windowPhrase(windowSize, inSeconds)});
}

Message retryReasons(const QStringList& words, const char* separator) {
    static const std::map<QString, Message> named{{"timeout", Tr::tr("timeout", "retry on")},
                                                  {"connect", Tr::tr("connect", "retry on")},
                                                  {"reset", Tr::tr("reset", "retry on")}};
    return Message::of(Joined{
        mapped(words, [](const QString& word) { return named.contains(word) ? named.at(word) : Message::of(word); }),
        separator});
}

Message policyPhrase(const Call& call, Column column) {
    Parts parts;
    if (column == Column::Timeout)
        parts = timeoutParts(call);
    else if (column == Column::Retries)
        parts = retryParts(call.retry.value_or(Retry()));
    else if (column == Column::Idempotency)
        parts = {choice(call.idempotency, CallKey::idempotency)};
    else if (column == Column::Breaker && call.breaker)
        parts = breakerParts(*call.breaker);
    else if (column == Column::Bulkhead)
        parts = bulkheadParts(call.bulkhead.value_or(Bulkhead()));
    else if (column == Column::Fallback)
        parts = fallbackParts(call.fallback.value_or(Fallback()));
    if (column == Column::Retries && call.hedge)
        parts.push_back(hedgePhrase(call));
    return Message::of(Joined{parts});
}

QString fullCell(const Call& call, Column column, const Language& say, const QString& callee) {
    if (column == Column::Call)
        return callPhrase(call, call.to && !callee.isEmpty() ? callee : call.to, say);
    return column == Column::UserSees ? call.userSees.value_or("") : policyCell(call, column, say, ", ");
}

QString plainCell(const Figures& design, int index, Column column, const Language& say) {
    const ResolvedCall& call = design.calls[index];
    if (const QString callee = calleeTitle(design, index); column == Column::Call)
        return callPhrase(*call.written, callee == call.title ? std::nullopt : std::optional(callee), say, u'\n');
    return column == Column::UserSees ? call.written->userSees.value_or("")
                                      : policyCell(spelledOut(call), column, say, "\n");
}

BriefCell briefCell(const Figures& design, int index, Column column) {
    BriefCell cell = briefPolicy(design, index, column);
    cell.words = wordsNotComputed(*design.calls[index].written, column);
    return cell;
}

} // namespace seawall
