#include "core/prove/subject.h"

#include "core/export/conversions.h"

namespace seawall {
namespace {

using namespace std::chrono_literals;
using Extent = RequestPattern::Extent;

/// The safety rules, for one request. They are stated apart from the routes, since it is those that are on trial.
bool allowsRepeating(const PlannedCall& row, const Sample& sample) {
    const bool repeats = row.policy.repeatsRequests() || row.policy.hedge;
    if (!repeats || row.policy.idempotency != Idempotency::Natural)
        return repeats && row.policy.idempotency == Idempotency::Key && sample.hasKey;
    const RequestPattern own{row.requests.method, row.requests.segments, Extent::Path};
    return (sample.method != "POST" && sample.method != "PATCH") || row.namesAllBelow ||
           own.contains(RequestPattern::ofRequest(sample.method, sample.path));
}

bool isException(const Route& route, const Sample& sample) {
    return std::ranges::any_of(route.exceptions, [&](const Route::Exception& exception) {
        return (exception.repeats == Repeats::Never || !sample.hasKey) &&
               exception.requests.contains(RequestPattern::ofRequest(sample.method, sample.path));
    });
}

/// How many attempts start within `limit`, if each takes `each` and `pausesBefore` gives the sum of the pauses.
int attemptsWithin(Span limit, int attempts, Span each, const std::function<Span(int)>& pausesBefore) {
    int started = 1;
    while (started < attempts && started * each + pausesBefore(started + 1) < limit)
        ++started;
    return started;
}

} // namespace

Failure Failure::ofStatus(int status) {
    const QString text = QString::number(status);
    Headers script{{"x-status", text.toLatin1()}};
    if (status >= 500) // as many servers send their error pages
        script["x-chunked"] = "1";
    return {"status-" + text, Tr::tr("The partner answers %1").with(text), script, text};
}

Failure Failure::ofGrpcStatus(const QString& name) {
    return {"status-" + name,
            Tr::tr("The partner answers %1").with(name),
            {{"x-grpc-status", QByteArray::number(grpcStatusNames().indexOf(name))}},
            name};
}

Failure Failure::reset() {
    return {"reset", Tr::tr("The partner drops the connection"), {{"x-reset", "1"}}};
}

Failure Failure::hang() {
    return {"hang", Tr::tr("The partner never answers"), {{"x-delay", "2000000000"}}, {}, true};
}

bool Failure::isListedIn(const RetryOn& on) const {
    if (status.isEmpty())
        return hangs ? on.coversTimeout() : on.reset;
    return script.contains("x-status") ? on.coversStatus(status.toInt()) : on.grpcStatuses.contains(status);
}

Subject::Subject(const Plan& plan, const Report& report) : plan_(plan), report_(report) {
    for (const FidelityEntry& entry : report.entries())
        entries_[{entry.call, entry.policy}] = entry;
    for (const PlannedCall& call : plan.calls)
        rows_[call.callee].push_back(&call);
    Report unread = report;
    for (HostGroup& group : routesByPlace(plan, &PlannedCallee::hostName, unread))
        routes_[group.name] = std::move(group.routes);
}

const FidelityEntry* Subject::entry(const PlannedCall& row, Policy policy) const {
    const auto found = entries_.find({row.index, policy});
    return found == entries_.end() ? nullptr : &found->second;
}

bool Subject::isExact(const PlannedCall& row, Policy policy) const {
    return entry(row, policy) && entry(row, policy)->fidelity == Fidelity::Exact;
}

bool Subject::isOffered(const PlannedCall& row, Policy policy) const {
    return isExact(row, policy) || (entry(row, policy) && entry(row, policy)->fidelity == Fidelity::Approximate);
}

CallPolicy Subject::promised(const PlannedCall& row) const {
    CallPolicy policy = *exported(row).policy;
    const CallPolicy& designed = row.policy;
    if (isExact(row, Policy::Timeout))
        policy.timeout = designed.timeout;
    if (isExact(row, Policy::ConnectTimeout))
        policy.connectTimeout = designed.connectTimeout;
    if (isExact(row, Policy::TotalTimeout))
        policy.totalTimeout = designed.totalTimeout;
    if (isExact(row, Policy::Attempts))
        policy.retry.attempts = designed.retry.attempts;
    if (isExact(row, Policy::RetryOn))
        policy.retry.on = designed.retry.on;
    if (isExact(row, Policy::Pauses))
        policy.retry.backoff = designed.retry.backoff;
    return policy;
}

std::vector<const PlannedCall*> Subject::contendersFor(const PlannedCall& row, const Sample& sample) const {
    const RequestPattern request = RequestPattern::ofRequest(sample.method, sample.path);
    std::vector<const PlannedCall*> covering = rowsBeside(row);
    std::erase_if(covering, [&](const PlannedCall* other) { return !other->requests.contains(request); });
    std::vector<const PlannedCall*> contenders = covering;
    std::erase_if(contenders, [&](const PlannedCall* broad) {
        return std::ranges::any_of(covering, [&](const PlannedCall* narrow) {
            return broad->requests.contains(narrow->requests) && !narrow->requests.contains(broad->requests);
        });
    });
    return contenders;
}

Sample Subject::sampleOf(const PlannedCall& row, const RequestPattern& requests) const {
    const QStringList methods =
        requests.method ? QStringList{*requests.method} : QStringList{"POST", "GET", "PUT", "DELETE"};
    std::vector<Sample> samples;
    for (const QString& method : methods)
        for (const char* value : {"42", "x7"})
            samples.push_back(
                {method, requests.path().replace('*', value), row.policy.idempotency == Idempotency::Key});
    const auto own =
        std::ranges::find(samples, std::vector{&row}, [&](const Sample& sample) { return contendersFor(row, sample); });
    return own == samples.end() ? samples.front() : *own;
}

const Route* Subject::routeOf(const PlannedCall& row, const Sample& sample) const {
    const RequestPattern request = RequestPattern::ofRequest(sample.method, sample.path);
    for (const Route& route : routes_.at(plan_.calleeOf(row).hostName))
        if (route.call.requests.contains(request))
            return &route;
    return nullptr;
}

Request Subject::requestOf(const PlannedCall& row, const Sample& sample, const Headers& script) const {
    const PlannedCallee& callee = plan_.calleeOf(row);
    Request request{(sample.method + ' ' + sample.path).toLatin1(), script, callee.hostName.toLatin1()};
    if (sample.hasKey)
        request.headers["Idempotency-Key"] = "1";
    if (callee.protocol == Protocol::Grpc)
        request.headers["Content-Type"] = "application/grpc";
    return request;
}

void Subject::expectFailure(const PlannedCall& row, Expected& expected) const {
    const std::optional<FixedReply>& reply = exported(row).reply;
    expected.ending = reply ? Conclusion::Status : Conclusion::Failure;
    if (reply)
        expected.status = QString::number(reply->status);
    if (reply && row.requests.method != "HEAD")
        expected.body = reply->body.toUtf8();
}

void Subject::expectAttempts(const PlannedCall& server, bool isRetried, const Failure& failure,
                             Scenario& scenario) const {
    const CallPolicy policy = promised(server);
    const int attempts = isRetried ? policy.retry.attempts : 1;
    const Span answerLimit = policy.answerLimit() ? Span(*policy.answerLimit()) : unbounded;
    const Span each = failure.hangs ? answerLimit : Span(0);
    // Some targets only stop starting attempts at the total timeout, and the exported one allows for that.
    const Span total = policy.totalTimeout ? Span(*policy.totalTimeout) : unbounded;
    const Span lastStart = policy.totalTimeout && server.policy.totalTimeout ? *server.policy.totalTimeout : total;
    const bool knowsPauses = isExact(server, Policy::Pauses);
    const auto shortest = [&](int started) {
        return knowsPauses ? totalPauses(policy.retry.backoff, started).shortest : Span(0);
    };
    const auto longest = [&](int started) {
        return totalPauses(policy.retry.backoff, knowsPauses ? started : attempts).longest;
    };
    Expected& expected = scenario.expected;
    expected.least = attemptsWithin(lastStart - 50ms, attempts, each, longest);
    expected.most = attemptsWithin(lastStart + 10ms, attempts, each, shortest);
    if (isOffered(server, Policy::Breaker))
        expected.least = std::min(expected.least, failuresToOpen(*policy.breaker));
    if (isOffered(server, Policy::RetryBudget) && policy.retry.budget->floorPerSecond <= 0)
        expected.least = 1;
    expected.notBefore = std::min(lastStart, expected.least * each + shortest(expected.least));
    expected.notAfter = std::min(total, attempts * each + longest(attempts));
    if (failure.hangs && !isExact(server, Policy::Timeout)) // one limit may stand for connecting and answering
        expected.notAfter = std::max(expected.notAfter, worstCaseOf(policy).trying / policy.retry.attempts);
    scenario.wait = expected.notAfter;
}

Scenario Subject::failing(const PlannedCall& row, const Sample& sample, const Failure& failure) const {
    Scenario scenario{row.index, failure.id, failure.title, {{requestOf(row, sample, failure.script)}}};
    Expected& expected = scenario.expected;
    const Route* route = routeOf(row, sample);
    const PlannedCall& server = route ? route->call : row;
    scenario.servedBy = server.index;
    if (!route) {
        expected = {0, 0, Conclusion::Status, "404"};
        scenario.leavesNoTrace = true;
        return scenario;
    }
    scenario.leavesNoTrace =
        !failure.status.isEmpty() && !isOffered(server, Policy::Breaker) && !isOffered(server, Policy::RateLimit);
    const std::vector<const PlannedCall*> contenders = contendersFor(row, sample);
    scenario.forbidsRepeats =
        !std::ranges::all_of(contenders, [&](const PlannedCall* one) { return allowsRepeating(*one, sample); });
    const bool mayGoEitherWay = failure.script.contains("x-reset") && exported(server).retriesSomeLosses;
    expectAttempts(server,
                   !scenario.forbidsRepeats && (mayGoEitherWay || failure.isListedIn(promised(server).retry.on)),
                   failure, scenario);
    for (const PlannedCall* contender : contenders)
        expected.most = std::min(expected.most, contender->policy.retry.attempts);
    if (const auto& hedge = promised(server).hedge; hedge && failure.hangs && !scenario.forbidsRepeats) {
        const auto limit = promised(server).answerLimit();
        expected.most = hedge->attempts;
        // A copy that is due in the last moments may not get out.
        expected.least =
            limit ? std::clamp(static_cast<int>((*limit - 50ms) / (hedge->after + 10ms)) + 1, 1, hedge->attempts)
                  : hedge->attempts;
        if (const auto& bulkhead = server.policy.bulkhead)
            expected.least = std::min(expected.least, bulkhead->maxConcurrent);
    }
    if (mayGoEitherWay || isException(*route, sample)) {
        expected.least = 1;
        expected.notBefore = 0us;
    }
    expected.least = std::min(expected.least, expected.most);

    const int status = failure.status.toInt();
    const bool isRefusal = status > 0 && status < 500 && status != 408 && status != 429;
    const bool endsWithItsAnswer = !failure.status.isEmpty() && expected.least == expected.most;
    expectFailure(server, expected);
    if (expected.ending == Conclusion::Status && status > 504) // not every target's reply stands in for these
        expected = {expected.least, expected.most, Conclusion::Anything, {}, expected.notBefore, expected.notAfter};
    else if (endsWithItsAnswer && (isRefusal || expected.ending == Conclusion::Failure))
        expected = {expected.least, expected.most,      Conclusion::Status,
                    failure.status, expected.notBefore, expected.notAfter};
    return scenario;
}

} // namespace seawall
