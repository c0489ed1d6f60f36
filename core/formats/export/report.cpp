#include "core/formats/export/report.h"

namespace seawall {
namespace {

std::vector<bool> callsToldTheDeadline(const Figures& design) {
    ResolvedStep roots;
    for (const ResolvedFlow& flow : design.flows)
        if (flow.propagateDeadline)
            roots.steps.push_back(flow.steps);
    std::vector<bool> told(design.calls.size(), false);
    for (const int call : design.callsBelow(roots, Resolved::Reach::Awaited))
        told[call] = true;
    return told;
}

std::vector<Policy> policiesOf(const ResolvedCall& call, bool isToldTheDeadline) {
    const bool retries = call.retry.attempts > 1;
    const bool waits = call.bulkhead && call.bulkhead->maxWait > Duration::zero();
    const std::array<bool, 16> has{call.timeout.has_value(),
                                   call.connectTimeout.has_value(),
                                   call.totalTimeout.has_value(),
                                   true,
                                   retries,
                                   retries,
                                   retries,
                                   retries && call.retry.budget,
                                   retries || call.written->idempotency,
                                   call.breaker.has_value(),
                                   call.bulkhead.has_value(),
                                   waits,
                                   call.rateLimit.has_value(),
                                   call.written->buffer.has_value(),
                                   call.written->fallback.has_value(),
                                   isToldTheDeadline};
    std::vector<Policy> policies;
    for (std::size_t i = 0; i < has.size(); ++i)
        if (has[i])
            policies.push_back(static_cast<Policy>(i));
    return policies;
}

} // namespace

Message titleOf(Policy policy) {
    static const std::array titles{
        Tr::tr("timeout"),     Tr::tr("connect timeout"), Tr::tr("total timeout"),    Tr::tr("attempts"),
        Tr::tr("retry on"),    Tr::tr("pauses"),          Message::of("Retry-After"), Tr::tr("retry budget"),
        Tr::tr("idempotency"), Tr::tr("breaker"),         Tr::tr("bulkhead"),         Tr::tr("bulkhead wait"),
        Tr::tr("quota"),       Tr::tr("buffer"),          Tr::tr("fallback"),         Tr::tr("deadline")};
    return titles[static_cast<int>(policy)];
}

Message titleOf(Fidelity fidelity, Side exporting) {
    const std::array titles{Tr::tr("exact"), Tr::tr("approximate"), Tr::tr("needs code"),
                            exporting == Side::Proxy ? Tr::tr("left to the library") : Tr::tr("left to the proxy"),
                            Tr::tr("unsupported")};
    return titles[static_cast<int>(fidelity)];
}

std::vector<Policy> policiesOf(const Figures& design, int call) {
    return policiesOf(design.calls[call], callsToldTheDeadline(design)[call]);
}

Report::Report(const Figures& design, Side side) : side_(side), exported_(design.budget) {
    const std::vector<bool> told = callsToldTheDeadline(design);
    for (std::size_t i = 0; i < design.calls.size(); ++i)
        awaited_.push_back(policiesOf(design.calls[i], told[i]));
}

void Report::add(int call, Policy policy, Fidelity fidelity, const Message& how) {
    if (std::erase(awaited_[call], policy) > 0)
        entries_.push_back({call, policy, fidelity, how});
}

void Report::addDifferences(int call, Policy policy, const std::vector<Message>& differences) {
    if (differences.empty())
        add(call, policy, Fidelity::Exact);
    else
        add(call, policy, Fidelity::Approximate, Message::of(Joined{differences, " "}));
}

void Report::leaveOut(int call, const Message& why) {
    Message once = why;
    for (const Policy policy : std::exchange(awaited_[call], {}))
        entries_.push_back({call, policy, Fidelity::Unsupported, std::exchange(once, {})});
}

std::vector<ReportRow> Report::rows(const Figures& design) const {
    std::vector<ReportRow> rows;
    for (const FidelityEntry& entry : entries()) {
        const ResolvedCall& call = design.calls[entry.call];
        rows.push_back({call.written->id, call.title, titleOf(entry.policy), entry.fidelity, entry.how});
    }
    std::ranges::copy(otherRows_, std::back_inserter(rows));
    return rows;
}

std::vector<FidelityEntry> Report::entries() const {
    std::vector<FidelityEntry> sorted = entries_;
    std::ranges::sort(sorted, {}, [](const FidelityEntry& entry) { return std::pair(entry.call, entry.policy); });
    return sorted;
}

std::vector<Message> Report::changedWorstCases(const Figures& design) const {
    std::vector<Message> changes;
    for (std::size_t i = 0; i < design.flows.size(); ++i) {
        const ResolvedFlow& flow = design.flows[i];
        const Span worst = flow.reserve + exported_.worstOf(flow.steps);
        if (worst != design.budget.flows[i].worst)
            changes.push_back(Tr::tr("As exported, the worst case of “%1” is %2, not %3.")
                                  .with(flow.title, InMs{worst}, InMs{design.budget.flows[i].worst}));
    }
    return changes;
}

} // namespace seawall
