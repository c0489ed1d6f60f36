#include "core/formats/export/conversions.h"
#include "core/formats/export/libraries/failure_kinds.h"
#include "core/formats/export/lines.h"
#include "core/formats/export/writers.h"
#include "core/policies/backoff.h"

namespace seawall {
namespace {

using namespace std::chrono_literals;

constexpr auto usings = R"(#nullable enable
#pragma warning disable EXTEXP0001 // RemoveAllResilienceHandlers

using System;
using System.Net.Http;
using System.Text.RegularExpressions;
using System.Threading.RateLimiting;
using System.Threading.Tasks;
using Microsoft.Extensions.DependencyInjection;
using Polly;
using Polly.CircuitBreaker;
using Polly.Fallback;
using Polly.Retry;
using Polly.Timeout;
)";

constexpr auto helpers = R"(static string KindOf(Outcome<HttpResponseMessage> outcome) => outcome.Exception switch
{
    null => ((int)outcome.Result!.StatusCode).ToString(),
    TimeoutRejectedException => "timeout",
    OperationCanceledException { InnerException: TimeoutException } => "connect",
    HttpRequestException { HttpRequestError: HttpRequestError.ConnectionError or HttpRequestError.NameResolutionError } => "connect",
    HttpRequestException => "reset",
    BrokenCircuitException or Polly.RateLimiting.RateLimiterRejectedException => "local",
    _ => "other",
};

static ValueTask<bool> Is(Outcome<HttpResponseMessage> outcome, string kinds) =>
    new(Regex.IsMatch(KindOf(outcome), $"^({kinds})$"));

static TimeSpan Ms(double milliseconds) => TimeSpan.FromMilliseconds(milliseconds);

static double Between(double least, double most) => least + (most - least) * Random.Shared.NextDouble();)";

constexpr auto retryAfterHelper =
    R"(static TimeSpan? RetryAfter(Outcome<HttpResponseMessage> outcome) => outcome.Result?.Headers.RetryAfter switch
{
    { Delta: { } delta } => delta,
    { Date: { } date } => Ms(Math.Max(0, (date - DateTimeOffset.UtcNow).TotalMilliseconds)),
    _ => null,
};)";

constexpr auto decorrelatedHelper = R"(static double Decorrelated(ResilienceContext context, double least, double cap)
{
    var previous = new ResiliencePropertyKey<double>("seawall.pause");
    var pause = Math.Min(cap, Between(least, 3 * context.Properties.GetValue(previous, least)));
    context.Properties.Set(previous, pause);
    return pause;
})";

constexpr auto failureKinds = "timeout|connect|reset|408|429|5..";

QString ms(Span time) {
    return "Ms(" + numberText(inMilliseconds(time)) + ')';
}

/// Polly's own jitter is none of the design's kinds, so the formula is written out.
QString pauseExpression(const BackoffSettings& backoff) {
    const QString base = numberText(inMilliseconds(backoff.base));
    const QString cap = numberText(inMilliseconds(std::min<Duration>(backoff.cap.value_or(24h), 24h)));
    if (backoff.jitter == Jitter::Decorrelated)
        return QString("Decorrelated(args.Context, %1, %2)").arg(base, cap);
    QString limit =
        QString("Math.Min(%1, %2 * Math.Pow(%3, args.AttemptNumber))").arg(cap, base, numberText(backoff.multiplier));
    if (backoff.jitter == Jitter::None)
        return limit;
    const PauseRange shares = pauseRange({1s, 1, std::nullopt, backoff.jitter, backoff.spreadPercent}, 1);
    return limit + QString(" * Between(%1, %2)")
                       .arg(numberText(inSeconds(shares.shortest)), numberText(inSeconds(shares.longest)));
}

class ClientWriter {
public:
    ClientWriter(Lines& out, const Plan& plan, const PlannedCall& call, Report& report)
        : out_(out), plan_(plan), call_(call), policy_(call.policy), report_(report), exported_(call.policy) {}

    void write() {
        const PlannedCallee& callee = plan_.calleeOf(call_);
        const bool standsIn = policy_.fallbackStandsIn();
        out_.gap().comment(call_.title);
        out_ << QString("public static IHttpClientBuilder Add%1Client(this IServiceCollection services%2)")
                    .arg(pascalCase(call_.name), standsIn ? ", Func<HttpResponseMessage> fallback" : "");
        out_.open("{") << QString("var client = services.AddHttpClient(\"%1\", http =>").arg(call_.name);
        out_.open("{") << QString("http.BaseAddress = new Uri(\"%1://%2\");%3")
                              .arg(callee.tls ? "https" : "http", callee.authority(),
                                   callee.isPlaceholder ? " // PLACEHOLDER" : "")
                       << "http.Timeout = System.Threading.Timeout.InfiniteTimeSpan;";
        out_.close("}).RemoveAllResilienceHandlers();");
        if (policy_.connectTimeout)
            out_ << "client.ConfigurePrimaryHttpMessageHandler(() => new SocketsHttpHandler { ConnectTimeout = " +
                        ms(*policy_.connectTimeout) + " });";
        (out_ << "client.AddResilienceHandler(\"seawall\", pipeline =>").open("{");
        if (standsIn)
            options("AddFallback", "FallbackStrategyOptions<HttpResponseMessage>",
                    {shouldHandle(QString(failureKinds) + "|local"),
                     "FallbackAction = _ => Outcome.FromResultAsValueTask(fallback())"});
        addTotalTimeout();
        if (call_.retries())
            addRetry();
        if (policy_.breaker)
            addBreaker();
        if (policy_.rateLimit)
            addQuota();
        if (policy_.bulkhead)
            addBulkhead();
        if (policy_.timeout)
            addTimeout();
        (out_.close("});") << "return client;").close("}");
        report_.add(call_.index, Policy::ConnectTimeout, Fidelity::Exact);
        exported_.connectTimeout.reset();
        finishReport(plan_, call_, exported_, report_);
    }

private:
    static QString shouldHandle(const QString& kinds) {
        return "ShouldHandle = args => Is(args.Outcome, \"" + kinds + "\")";
    }

    static Duration within(Span time, Duration least, std::vector<Message>& differences) {
        const Duration allowed = std::chrono::ceil<Duration>(std::clamp<Span>(time, least, 24h));
        if (allowed != time)
            differences.push_back(Tr::tr("Polly allows %1 to a day, so it is %2.").with(least, allowed));
        return allowed;
    }

    void options(const QString& method, const QString& type, const QStringList& settings) {
        (out_ << "pipeline." + method + "(new " + type).open("{");
        for (const QString& setting : settings)
            out_ << setting + ',';
        out_.close("});");
    }

    void addTotalTimeout() {
        // Nothing else would keep a long Retry-After within the worst case.
        const Span worst = worstCaseOf(policy_).trying;
        const bool boundsWaiting = call_.retries() && awaitsRetryAfter(policy_.retry) && isBounded(worst);
        if (!policy_.totalTimeout && !boundsWaiting)
            return;
        std::vector<Message> differences;
        exported_.totalTimeout = within(policy_.totalTimeout ? Span(*policy_.totalTimeout) : worst, 10ms, differences);
        out_ << "pipeline.AddTimeout(" + ms(*exported_.totalTimeout) + ");";
        report_.addDifferences(call_.index, Policy::TotalTimeout, differences);
    }

    void addTimeout() {
        std::vector<Message> differences;
        exported_.timeout = within(*policy_.timeout, 10ms, differences);
        out_ << "pipeline.AddTimeout(" + ms(*exported_.timeout) + ");";
        differences.push_back(Tr::tr("An attempt is timed until its answer begins; a slow body is never cut."));
        if (policy_.connectTimeout)
            differences.push_back(Tr::tr("It covers connecting too."));
        report_.addDifferences(call_.index, Policy::Timeout, differences);
    }

    void addRetry() {
        const RetrySettings& retry = policy_.retry;
        const bool waits = awaitsRetryAfter(retry);
        options("AddRetry", "RetryStrategyOptions<HttpResponseMessage>",
                {QString("MaxRetryAttempts = %1").arg(retry.attempts - 1), shouldHandle(retriedKinds(retry.on)),
                 QString("DelayGenerator = args => new ValueTask<TimeSpan?>(%1\n    Ms(%2))")
                     .arg(waits ? "RetryAfter(args.Outcome) ??" : "", pauseExpression(retry.backoff))});
        if (plan_.calleeOf(call_).protocol == Protocol::Grpc || !retry.on.grpcStatuses.isEmpty())
            report_.addDifferences(call_.index, Policy::RetryOn, {Tr::tr("A gRPC status is never retried.")});
        report_.add(call_.index, Policy::RetryOn, Fidelity::Exact);
        report_.add(call_.index, Policy::Pauses, Fidelity::Exact);
        if (waits)
            report_.addDifferences(
                call_.index, Policy::RetryAfter,
                {Tr::tr("A wait that outlasts the call's worst case is cut then, not given up at once.")});
    }

    void addBreaker() {
        const BreakerSettings& breaker = *policy_.breaker;
        std::vector<Message> differences;
        const Duration window = within(windowTime(call_), 500ms, differences);
        const Duration openFor = within(breaker.openFor, 500ms, differences);
        const int minimum = std::max(2, failuresToOpen(breaker));
        options("AddCircuitBreaker", "CircuitBreakerStrategyOptions<HttpResponseMessage>",
                {"FailureRatio = " +
                     QString::number(breaker.consecutiveFailures ? 1 : breaker.failureRatePercent / 100, 'g', 10),
                 QString("MinimumThroughput = %1").arg(minimum), "SamplingDuration = " + ms(window),
                 "BreakDuration = " + ms(openFor),
                 shouldHandle(QString(failureKinds) + (breaker.countsRefusals ? "|4.." : ""))});
        differences.push_back(Tr::tr("It looks at the last %1, from %2 calls on, and sends one probe. What it does not "
                                     "count as a failure, a full bulkhead too, is a success.")
                                  .with(window, minimum));
        if (breaker.slowCall)
            differences.push_back(Tr::tr("Slow calls are not counted."));
        report_.addDifferences(call_.index, Policy::Breaker, differences);
    }

    void addQuota() {
        Quota quota = quotaOf(plan_, call_);
        // Tokens come in lumps, and a lump above the burst would be lost.
        const double lump = std::min<double>(quota.tokens, quota.burst);
        const Duration period = wholeMs(quota.interval * lump / quota.tokens);
        (out_ << "pipeline.AddRateLimiter(new TokenBucketRateLimiter(new TokenBucketRateLimiterOptions").open("{");
        out_ << QString("TokenLimit = %1,").arg(quota.burst) << "TokensPerPeriod = " + numberText(lump) + ','
             << "ReplenishmentPeriod = " + ms(period) + ',' << "QueueLimit = 0,";
        out_.close("}));");
        report_.addDifferences(
            call_.index, Policy::RateLimit,
            {Tr::tr("Each instance gets %1 at a time, every %2, and a burst of %3.").with(lump, period, quota.burst)});
    }

    void addBulkhead() {
        out_ << QString("pipeline.AddConcurrencyLimiter(permitLimit: %1, queueLimit: 0);")
                    .arg(policy_.bulkhead->maxConcurrent);
        exported_.bulkhead.reset();
        reportBulkhead(call_, report_);
    }

    Lines& out_;
    const Plan& plan_;
    const PlannedCall& call_;
    const CallPolicy& policy_;
    Report& report_;
    CallPolicy exported_;
};

} // namespace

QByteArray writePolly(const Plan& plan, Report& report, const Language& say) {
    const Plan served =
        without(plan, Protocol::Tcp, Tr::tr("A plain TCP call has no HTTP client, so it is left out."), report);
    Lines out("//");
    (out << usings << "public static class SeawallClients").open("{");
    for (const PlannedCall& call : served.calls)
        ClientWriter(out, served, call, report).write();
    out.gap() << helpers;
    const auto anyRetry = [&](const auto& has) {
        return std::ranges::any_of(served.calls,
                                   [&](const PlannedCall& call) { return call.retries() && has(call.policy.retry); });
    };
    if (anyRetry(awaitsRetryAfter))
        out.gap() << retryAfterHelper;
    if (anyRetry([](const RetrySettings& retry) { return retry.backoff.jitter == Jitter::Decorrelated; }))
        out.gap() << decorrelatedHelper;
    out.close("}");

    for (const PlannedCallee& callee : plan.callees)
        if (!callee.remark.isEmpty())
            report.remark(callee.remark);
    if (std::ranges::any_of(served.calls,
                            [](const PlannedCall& call) { return call.policy.idempotency == Idempotency::None; }))
        report.remark(Tr::tr("Send a call that is not idempotent with a body, even an empty one: .NET repeats a "
                             "request without one if its connection closes."));
    const Message use = Tr::tr("It needs .NET 8 and Microsoft.Extensions.Http.Resilience 9. Each call has a named "
                               "HttpClient of its own. This code follows the documented API, and has not been run.");
    return (headerText(plan, report, "Polly 8", {use}, say, "//") + out.text()).toUtf8();
}

} // namespace seawall
