#include "core/formats/phrases/grammars.h"

// Vocabulary shared by several patterns. Macros, so that they join with the literals around them.
#define WITHIN " of? calls|requests|запросов|вызовов? within|under|in|at|<|≤|за|до|быстрее|в? пределах?"
#define TIMEOUT " timeout|таймаут|тайм-аут?"
#define CONNECT " connect|connection|соединени*|подключени*|коннект"
#define READ " read|response|answer|чтени*|ответ*"
#define TOTAL " total|overall|всего|общий|итого|суммарно"
#define ATTEMPTS " attempt*|try|tries|попыт*"
#define RETRIES " retry|retries|повтор|повтора|повторов|повторы|ретра*"
#define JITTER " jitter|джиттер*"
#define CALLS " call|calls|request*|вызов*|запрос*"
#define FAILURES " fail*|error*|ошиб*|сбо*|отказ*"
#define PROBES " probe*|trial*|проб*"

namespace seawall::grammars {
namespace {

Message needsUnit() {
    return Tr::tr("“%1” needs a unit: ms or s");
}

std::vector<Wording> latencyWordings() {
    return {
        {"p50|50%|median|медиана" WITHIN " @latency.p50"},
        {"p90|90%" WITHIN " @latency.p90"},
        {"p95|95%" WITHIN " @latency.p95"},
        {"p99|99%" WITHIN " @latency.p99"},
        {"p999|p99.9|p99,9|99.9%" WITHIN " @latency.p999"},
        {"р50" WITHIN " @latency.p50"},
        {"р90" WITHIN " @latency.p90"},
        {"р95" WITHIN " @latency.p95"},
        {"р99" WITHIN " @latency.p99"}, // a Cyrillic р
        {"в? mean|average|avg|средн* @latency.mean"},
        {"@latency.mean on|в average|среднем"},
        {"always|constant|всегда|постоянно @latency.constant"},
        {"histogram|гистограмма? #latency.count up? to|до @latency.upTo"},
        {"%" WITHIN " @", "", Tr::tr("“%1” is not one of the known percentiles: 50, 90, 95, 99 or 99.9%")},
        {"#", "", needsUnit()},
    };
}

Grammar withLatency(std::vector<Wording> wordings, const char* fillers) {
    std::ranges::copy(latencyWordings(), std::back_inserter(wordings));
    return {wordings, fillers};
}

} // namespace

const Grammar& labelledCall() {
    static const Grammar grammar{{{"$name"}, {"method|метод $method"}, {"path|путь $path"}, {"→ $to"}}};
    return grammar;
}

const Grammar& latency() {
    static const Grammar grammar = withLatency({{"@latency.constant"}}, "and и /");
    return grammar;
}

const Grammar& timeout() {
    static const Grammar grammar = withLatency(
        {
            {TIMEOUT " @timeout"},
            {"@timeout per|на attempt|try|попытку"},
            {"per|на attempt|try|попытку @timeout"},
            {TIMEOUT " на?" READ TIMEOUT " @timeout"},
            {"@timeout to|for|на?" READ},
            {TIMEOUT " на?" CONNECT TIMEOUT " @connectTimeout"},
            {"@connectTimeout to|for|на?" CONNECT},
            {TOTAL TIMEOUT " @totalTimeout"},
            {"@totalTimeout in?" TOTAL},
            {"latency|время|задержка ответа? @latency.constant"},
            {"no|без timeout|таймаута|тайм-аута"},
        },
        "and и / latency");
    return grammar;
}

const Grammar& retries() {
    static const Message countsFirst =
        Tr::tr("“%1” may or may not count the first try; write “3 attempts” or “2 retries”");
    static const Grammar grammar{
        {
            {"up|до? to? #retry.attempts" ATTEMPTS " in? total|all|всего?"},
            {"max?" ATTEMPTS " #retry.attempts"},
            {"up|до? to? #retry.attempts+1" RETRIES},
            {"max?" RETRIES " #retry.attempts+1"},
            {"#retry.attempts+1 повторн*" ATTEMPTS},
            {"1 + #retry.attempts+1" RETRIES "?"},
            {"retry once", "retry.attempts=2"},
            {"retry twice", "retry.attempts=3"},
            {"no|without|без" RETRIES, "retry.attempts=1"},
            {"do? not|don't|never|не retry|повторять", "retry.attempts=1"},
            {"# retry" ATTEMPTS, "", countsFirst},
            {"#" ATTEMPTS " повтора", "", countsFirst},
            {"retry|повтор*? # times|раз|раза", "", countsFirst},
            {"@retry.base"},
            {"first|первая pause|delay|пауза|задержка @retry.base"},
            {"from|base|backoff|starting|от|база|начиная at|с? @retry.base"},
            {"pause|delay|after|every|interval|пауз*|задержк*|через|интервал* of|в? @retry.base", "retry.multiplier~1"},
            {"@retry.base apart|pause|delay", "retry.multiplier~1"},
            {"fixed|constant|фиксированн*|постоянн* pause|delay|пауза|задержка?", "retry.multiplier=1"},
            {"exponential*|doubling|экспонен*|удвоени* backoff|delay|задержка?", "retry.multiplier~2"},
            {"×|*|multiplier|множитель #retry.multiplier"},
            {"cap|capped|max|maximum|потолок|предел|максимум|макс at? @retry.cap"},
            {"up|не to|более @retry.cap"},
            {"до @retry.cap"},
            {"full|полн*" JITTER, "retry.jitter=full"},
            {"equal|равн*" JITTER, "retry.jitter=equal"},
            {"decorrelated|декоррел*" JITTER "?", "retry.jitter=decorrelated"},
            {"proportional|пропорциональн*" JITTER "?", "retry.jitter=proportional"},
            {"no|without|без" JITTER, "retry.jitter=none"},
            {JITTER, "retry.jitter~full"},
            {JITTER "? ± %retry.spreadPercent" JITTER "?", "retry.jitter=proportional"},
            {"spread|разброс %retry.spreadPercent"},
            {"&"},
            {"on|ни nothing|при чем?", "retry.on="},
            {"honor*|honour*|obey*|respect*|учитыва*|соблюда*|учетом retry-after", "retry.honorRetryAfter=true"},
            {"ignor*|игнорир*|без retry-after", "retry.honorRetryAfter=false"},
            {"retry? budget|бюджет повторов? %retry.budgetPercent"},
            {"%retry.budgetPercent retry? budget"},
            {"floor|минимум #retry.budgetFloorPerSecond a|per|/|в second|s|с|секунду"},
            {"by|in|в the? library|библиотек*", "retry.by=library"},
            {"by|in|в the? proxy|mesh|прокси", "retry.by=proxy"},
            {"by both", "retry.by=both"},
            {"с обеих сторон", "retry.by=both"},
            {"#", "", countsFirst},
        },
        "and or with on only errors error failure и или с на при только ошибке ошибках / | +"};
    return grammar;
}

const Grammar& idempotency() {
    static const Grammar grammar{
        {
            {"yes|да? natural*|read-only|readonly|idempotent|естественн*|идемпотент* idempotent?",
             "idempotency=natural"},
            {"get|head|put|delete", "idempotency=natural"},
            {"read|только only|чтение", "idempotency=natural"},
            {"idempotency? key|idempotency-key|ключ|ключу|ключом идемпотентности?", "idempotency=key"},
            {"no|none|нет|неидемпотент* key|ключа?", "idempotency=none"},
            {"not|non|не idempotent|идемпотент*", "idempotency=none"},
            {"non-idempotent", "idempotency=none"},
            {"without|без a? key|ключа", "idempotency=none"},
            {"reconciliation|сверка $reconciliation"},
        },
        "yes да by with a по с"};
    return grammar;
}

const Grammar& breaker() {
    static const Grammar grammar{
        {
            {"default|defaults|по settings|умолчанию?", "breaker=true"},
            {FAILURES "? rate? ≥|>? %breaker.failureRatePercent" FAILURES "?"},
            {"of|in|over|window|из|окно|за the? last|последних|последние? #breaker.window.calls" CALLS},
            {"of|из the? last|последних? #breaker.window.calls"},
            {"over|in|within|window|за|окно a|the? last|последние? @breaker.window.seconds window?"},
            {"@breaker.window.seconds window"},
            {"min|minimum|минимум|мин #breaker.minimumCalls" CALLS "?"},
            {"at|не least|менее #breaker.minimumCalls" CALLS "?"},
            {"#breaker.consecutiveFailures" FAILURES "? in a row"},
            {"#breaker.consecutiveFailures" FAILURES "? подряд"},
            {"#breaker.consecutiveFailures consecutive" FAILURES "?"},
            {"slow|медленн* above|over|>|дольше|свыше? @breaker.slowCall"},
            {"slow|доля rate|медленных %breaker.slowCallRatePercent"},
            {"%breaker.slowCallRatePercent slow|медленных" CALLS "?"},
            {"%breaker.slowCallRatePercent slower|медленнее|дольше than? @breaker.slowCall"},
            {"stays? open|opens|открыт*|разомкнут* for|на? @breaker.openFor"},
            {"@breaker.openFor open"},
            {"#breaker.probeCalls" PROBES CALLS "?"},
            {"half-open|полуоткрыт*|probes #breaker.probeCalls" CALLS "?"},
            {"reopen*|повторно on|by|по rate|доле", "breaker.reopenOn=rate"},
            {"reopen*|повторно on|по first|первой" FAILURES, "breaker.reopenOn=first-failure"},
            {"counts|считает|считая refusals|бизнес-отказы", "breaker.countsRefusals=true"},
            {"ignores|без refusals|бизнес-отказов", "breaker.countsRefusals=false"},
            {"window|окно #", "", Tr::tr("“%1” may be calls or seconds; write “of 20 calls” or “over 10 s”")},
            {"#" FAILURES, "", Tr::tr("“%1” may be in a row or in a window; write “5 in a row” or “50% of 10 calls”")},
            {"@", "",
             Tr::tr("“%1” may be the window or the time that it stays open; write “over 30 s” or “open 30 s”")},
        },
        "and or и или"};
    return grammar;
}

const Grammar& bulkhead() {
    static const Grammar grammar{
        {
            {"#bulkhead.maxConcurrent"},
            {"не более #bulkhead.maxConcurrent"},
            {"semaphore|семафор*", "bulkhead.kind=semaphore"},
            {"thread*|поток*", "bulkhead.kind=threads"},
            {"connection*|соединени*", "bulkhead.kind=connections"},
            {"instances|экземпляры", "bulkhead.kind=instances"},
            {"queue|очередь", "bulkhead.kind=queue"},
            {"wait*|ожидани*|ждать up? to|до? @bulkhead.maxWait"},
            {"no|без wait*|ожидания", "bulkhead.maxWait=0"},
            {"# rps|qps|tps", "", Tr::tr("“%1” is a rate; a bulkhead limits the calls in flight at once")},
            {"# a|per|/|в second|s|с|секунду", "",
             Tr::tr("“%1” is a rate; a bulkhead limits the calls in flight at once")},
        },
        "up to at most once max limit pool of concurrent parallel calls call requests до на из пул лимит максимум "
        "вызовов вызова "
        "запросов запроса одновременно одновременных параллельных параллельно ≤"};
    return grammar;
}

const Grammar& fallback() {
    static const Grammar grammar{{
                                     {"cache*|stale|кэш*|кеш*", "fallback.kind=cached"},
                                     {"last|последнее known|известное|значение", "fallback.kind=cached"},
                                     {"default|stub|заглушк*", "fallback.kind=default"},
                                     {"по умолчанию", "fallback.kind=default"},
                                     {"defer*|queue*|outbox|later|отлож*|очередь|позже", "fallback.kind=defer"},
                                     {"disable*|hide|hidden|скрыть|отключ*", "fallback.kind=disable"},
                                     {"turn|switch off", "fallback.kind=disable"},
                                     {"не показывать", "fallback.kind=disable"},
                                     {"error|fail|ошибк*", "fallback.kind=error"},
                                     {"up|не? to|до|старше|за? @fallback.maxAge old?"},
                                     {"max age @fallback.maxAge"},
                                     {"takes|занимает @fallback.takes"},
                                     {"data|данные $fallback.data"},
                                     {"approved|утвердил*|согласовал* by? $fallback.approvedBy"},
                                     {"reply|ответ #fallback.reply.status"},
                                     {"body|тело $fallback.reply.body"},
                                 },
                                 "a an the to from with show value values feature honest в из значение значения "
                                 "функция функции функцию блок честная "
                                 "обработка выполнение показать отправим"};
    return grammar;
}

} // namespace seawall::grammars
