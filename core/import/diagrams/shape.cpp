#include "core/import/diagrams/shape.h"

#include <span>

namespace seawall::drawn {
namespace {

bool isRetryOf(const Request& again, const Request& first) {
    static const QRegularExpression retry = wordPattern(
        R"(^\W*(retry|повтор\w*|ретрай)\b|[(\[]\h*(retry|повтор\w*|ретрай)\h*[)\]]|\b(attempt|попытка)\W*[2-9]|\bretry\h*#)");
    return again.to == first.to && !again.isOwn() && !again.arrow->isCall.has_value() &&
           (!again.label.path || again.label.path == first.label.path) &&
           (!again.label.method || again.label.method == first.label.method) &&
           again.arrow->text.join(' ').contains(retry);
}

void leaveOutRetries(std::vector<Request>& requests, Request& parent) {
    QHash<int, int> latestTo;
    for (const int child : parent.children) {
        Request& call = requests[child];
        call.isLeftOut = call.isLeftOut || parent.isLeftOut;
        if (call.isLeftOut)
            continue;
        const int earlier = latestTo.value(call.to, nobody);
        if (earlier == nobody || !call.children.empty() || !isRetryOf(call, requests[earlier])) {
            latestTo[call.to] = child;
            continue;
        }
        call.isLeftOut = true;
        Request& first = requests[earlier];
        std::ranges::copy(call.label.policies, std::back_inserter(first.label.policies));
        first.remarks.push_back(
            Tr::tr("Line %1 is taken for its retry, and not for another call. Check the number of attempts.")
                .with(call.arrow->line));
    }
    std::erase_if(parent.children, [&](int child) { return requests[child].isLeftOut; });
}

void findOverlaps(std::vector<Request>& requests, const std::vector<int>& calls) {
    for (std::size_t first = 0, end = 1; first < calls.size(); first = end++) {
        const Request& leader = requests[calls[first]];
        const Event* earliestReply = leader.reply;
        for (; end < calls.size() && earliestReply && !leader.isQueued; ++end) {
            const Request& next = requests[calls[end]];
            if (!next.reply || next.isQueued || next.arrow > earliestReply || next.lanes != leader.lanes)
                break;
            earliestReply = std::min(earliestReply, next.reply);
        }
        for (std::size_t i = first; i < end && end - first > 1; ++i)
            requests[calls[i]].lanes.push_back({-1 - calls[first], calls[i]});
        if (end - first > 1)
            requests[calls[first]].remarks.push_back(
                Tr::tr("It and the calls down to line %1 are all sent before any answer, so they are taken to run in "
                       "parallel.")
                    .with(requests[calls[end - 1]].arrow->line));
    }
}

/// The calls, all of which share their first `level` lanes.
Steps grouped(const std::vector<Request>& requests, std::span<const int> calls, std::size_t level,
              const std::function<QString(int)>& rowOf) {
    const auto laneOf = [&](int call) {
        const std::vector<Lane>& lanes = requests[call].lanes;
        return level < lanes.size() ? std::optional(lanes[level]) : std::nullopt;
    };
    Steps steps;
    while (!calls.empty()) {
        const std::optional<Lane> first = laneOf(calls.front());
        if (!first) {
            steps.push_back(
                {requests[calls.front()].isAsync() ? StepKind::Async : StepKind::Call, rowOf(calls.front())});
            calls = calls.subspan(1);
            continue;
        }
        std::vector<Steps> branches;
        while (!calls.empty() && laneOf(calls.front()) && laneOf(calls.front())->fragment == first->fragment) {
            const auto end = std::ranges::find_if(calls, [&](int call) { return laneOf(call) != laneOf(calls[0]); });
            branches.push_back(grouped(requests, {calls.begin(), end}, level + 1, rowOf));
            calls = {end, calls.end()};
        }
        const auto member = [](const Steps& branch) {
            return branch.size() == 1 ? branch.front() : Step{StepKind::Sequence, {}, branch};
        };
        if (branches.size() == 1)
            std::ranges::move(branches.front(), std::back_inserter(steps));
        else
            steps.push_back({StepKind::Parallel, {}, mapped(branches, member)});
    }
    return steps;
}

} // namespace

void settleShape(std::vector<Request>& requests) {
    for (Request& request : requests) {
        leaveOutRetries(requests, request);
        findOverlaps(requests, request.children);
    }
}

Steps stepsOf(const std::vector<Request>& requests, const Request& parent, const std::function<QString(int)>& rowOf) {
    return grouped(requests, parent.children, 0, rowOf);
}

} // namespace seawall::drawn
