#include "core/import/diagrams/requests.h"

#include "core/base/limits.h"
#include "core/import/diagrams/notes.h"
#include "core/import/diagrams/replies.h"

#include <QSet>

#include <ranges>

namespace seawall::drawn {
namespace {

/// The latest request that a participant got.
struct Serving {
    int request = nobody;
    bool hasAnswered = false;
};
using State = std::vector<Serving>;

/// A participant has answered only if it has in both.
State joined(State kept, const State& other) {
    for (std::size_t i = 0; i < kept.size(); ++i)
        if (kept[i].request == other[i].request && !other[i].hasAnswered)
            kept[i].hasAnswered = false;
    return kept;
}

struct Branch {
    const Event* start = nullptr;
    int first = 0; ///< its requests
    int end = 0;
    int calls = 0;
    std::optional<Span> time = Span(0); ///< if each call that it waits for has a timeout

    bool isLongerThan(const Branch& other) const {
        return time && other.time && time != other.time ? time > other.time : calls > other.calls;
    }
};

struct OpenFragment {
    const Event* opening = nullptr;
    State before;
    std::vector<Branch> branches;
    int awaited = nobody; ///< the request drawn just before it
    std::size_t longest = 0;
    State afterLongest = {};

    bool isParallel() const { return opening->fragment == Fragment::Parallel; }
};

std::optional<Span> timeAllowed(const Label& label) {
    std::optional<Span> timeout;
    double attempts = 1;
    for (const PolicyWords& words : label.policies) {
        if (const Value* value = valueIn(words.patch, CallKey::timeout))
            timeout = std::get<Duration>(*value);
        if (const Value* value = valueIn(words.patch, CallKey::retryAttempts))
            attempts = std::get<double>(*value);
    }
    return timeout ? std::optional(*timeout * attempts) : std::nullopt;
}

class Conversation {
public:
    explicit Conversation(Diagram& diagram) : diagram_(diagram), state_(diagram.participants.size()) {
        QHash<std::pair<int, int>, const Event*> latest;
        const Event* last = nullptr;
        for (const Event& event : diagram.events) {
            if (event.mark != Mark::Arrow)
                continue;
            if (roleOf(event.from) == Role::Actor) // what follows is another story
                latest = {};
            const Event*& before = latest[{std::min(event.from, event.to), std::max(event.from, event.to)}];
            if (before && event.isDashed && before->from == event.to)
                answered_.insert(before);
            if (last && last == before && last->from == event.to && !namesARequest(brief(event.text)))
                bounced_.insert(last);
            if (last && last->to == event.from && event.to != event.from && roleOf(event.to) != Role::Actor)
                actedOn_.insert(last, &event);
            before = &event;
            last = event.from == event.to ? last : &event;
        }
    }

    Result<std::vector<Request>> run() {
        for (const Event& event : diagram_.events) {
            take(event);
            if (!requests_.empty() && requests_.back().depth > limits::callDepth)
                return fail(Error{limits::tooDeep(limits::callDepth), {}, event.line});
            if (std::ssize(fragments_) > limits::markupDepth)
                return fail(Error{limits::tooDeep(limits::markupDepth), {}, event.line});
        }
        while (!fragments_.empty()) {
            diagram_.remarks.push_back(Tr::tr("Line %1: this block has no “end”, so it runs to the end of the diagram.")
                                           .with(fragments_.back().opening->line));
            close();
        }
        std::ranges::move(notes_.unplaced(), std::back_inserter(diagram_.remarks));
        const QStringList lines = mapped(diagram_.inDoubt, [](const Event* one) { return QString::number(one->line); });
        if (!lines.isEmpty())
            diagram_.remarks.push_back(Tr::tr("These arrows are in doubt, and are taken for replies or notices. To "
                                              "make one a call, tick it in the preview. Lines: %1.")
                                           .with(brief({lines.join(", ")})));
        return std::move(requests_);
    }

private:
    int count() const { return static_cast<int>(requests_.size()); }
    Role roleOf(int participant) const { return diagram_.participants[participant].role; }
    bool isAsked(const Event& arrow) const {
        return lastArrow_ && lastArrow_->from == arrow.to && lastArrow_->to == arrow.from;
    }

    void take(const Event& event) {
        if (event.mark == Mark::Arrow) {
            takeArrow(event);
            lastArrow_ = event.from == event.to && event.facts.isEmpty() ? lastArrow_ : &event;
        } else if (event.mark == Mark::Note) {
            // In our own export, a note that starts over the user is a flow's heading.
            if (event.from == nobody || roleOf(event.from) != Role::Actor ||
                diagram_.participants[event.to].facts.isEmpty())
                notes_.place(event);
        } else if (event.mark == Mark::Deactivation) {
            if (const int served = state_[event.from].request; served != nobody && requests_[served].outer != nobody &&
                                                               (requests_[served].isOwn() || !requests_[served].reply))
                state_[event.from] = {requests_[served].outer};
        } else if (event.mark == Mark::Opening) {
            const bool followsRequest = !requests_.empty() && requests_.back().arrow == lastArrow_;
            fragments_.push_back({&event, state_, {}, followsRequest ? count() - 1 : nobody});
            beginBranch(event);
        } else if (fragments_.empty()) {
            diagram_.unread.push_back({event.line, event.mark == Mark::Branch ? "else" : "end"});
        } else if (event.mark == Mark::Branch) {
            endBranch();
            beginBranch(event);
        } else {
            close();
        }
    }

    void takeArrow(const Event& arrow) {
        const Serving served = state_[arrow.from];
        if (arrow.from == arrow.to && arrow.facts.isEmpty()) {
            if (served.request != nobody && !requests_[served.request].children.empty())
                notes_.placeFallback(arrow, requests_[served.request].children.back());
            return;
        }
        // What is no call, from one who serves nobody, is a person's.
        if (arrow.isCall != true &&
            (roleOf(arrow.from) == Role::Actor || (arrow.isCall.has_value() && served.request == nobody))) {
            takeFromActor(arrow);
        } else if (const Verdict verdict = verdictOn(arrow); verdict != Verdict::Request) {
            if (verdict == Verdict::LikelyReply)
                diagram_.inDoubt.push_back(&arrow);
            takeReply(arrow);
        } else if (served.request == nobody && roleOf(arrow.from) == Role::Queue && !arrow.isCall) {
            add({&arrow, arrow.from, arrow.to});
        } else {
            takeCall(arrow);
        }
        senders_.insert(arrow.from);
        lastSenderTo_[arrow.to] = arrow.from;
    }

    /// Between the participants of our own export, nothing is guessed.
    Verdict verdictOn(const Event& arrow) const {
        if (!arrow.facts.isEmpty())
            return Verdict::Request;
        if (arrow.isCall)
            return *arrow.isCall ? Verdict::Request : Verdict::Reply;
        const auto isOwn = [&](int participant) { return !diagram_.participants[participant].facts.isEmpty(); };
        return arrow.isDashed && isOwn(arrow.from) && isOwn(arrow.to) ? Verdict::Reply
                                                                      : judge(arrow, situationOf(arrow));
    }

    void takeFromActor(const Event& arrow) {
        const Serving served = state_[arrow.to];
        // A code that the bank asks the user for is a part of the call to the bank.
        if (isAsked(arrow) && served.request != nobody && arrow.facts.isEmpty() &&
            (arrow.isDashed || (!served.hasAnswered && !requests_[served.request].isFlow())))
            return;
        if (roleOf(arrow.to) != Role::Actor)
            add({&arrow, arrow.from, arrow.to});
    }

    void takeCall(const Event& arrow) {
        if (state_[arrow.from].request == nobody)
            add({&arrow, nobody, arrow.from});
        const Serving served = state_[arrow.from];
        Request call{&arrow, arrow.from, arrow.to, served.request};
        call.isQueued = roleOf(arrow.to) == Role::Queue;
        call.depth = requests_[served.request].depth + 1;
        call.reply = arrow.isTwoWay ? &arrow : nullptr;
        for (const OpenFragment& fragment : fragments_)
            if (fragment.isParallel())
                call.lanes.push_back({static_cast<int>(fragment.opening - diagram_.events.data()),
                                      static_cast<int>(fragment.branches.size())});
        for (int above = call.parent; above != nobody && call.outer == nobody; above = requests_[above].parent)
            if (above == state_[arrow.to].request && !state_[arrow.to].hasAnswered)
                call.outer = above;
        if (served.hasAnswered && !call.isQueued && !arrow.isOpen && roleOf(arrow.from) != Role::Queue)
            call.remarks.push_back(Tr::tr("It is drawn after its caller has answered, but is counted in that "
                                          "answer's time. Make it async if nobody waits for it."));
        requests_[call.parent].children.push_back(count());
        add(std::move(call));
    }

    void add(Request request) {
        if (request.from != nobody)
            request.label = request.isOwn() ? readOwnLabel(request.arrow->text) : readLabel(request.arrow->text);
        state_[request.to] = {count()};
        latestBetween_[{request.from, request.to}] = count();
        requests_.push_back(std::move(request));
        notes_.follow(count() - 1);
    }

    /// The request that the arrow would answer: the one that its sender serves, or one that led to it.
    int requestBehind(const Event& arrow) const {
        int request = state_[arrow.from].request;
        while (request != nobody && requests_[request].from != arrow.to)
            request = requests_[request].parent;
        return request;
    }

    Tie tieOf(const Event& arrow) const {
        const Serving served = state_[arrow.from];
        const int behind = requestBehind(arrow);
        if (behind != nobody && behind == served.request)
            return served.hasAnswered ? Tie::HasCalled : Tie::Waits;
        if (behind != nobody) {
            for (int link = served.request; link != requests_[behind].parent; link = requests_[link].parent)
                if (requests_[link].isAsync())
                    return Tie::Upstream;
            return Tie::WaitsAbove;
        }
        // A user who signs in meanwhile does not end the request that sent them there.
        if (const int asked = latestBetween_.value({arrow.to, arrow.from}, nobody);
            asked != nobody && (served.request == nobody || served.hasAnswered || arrow.isDashed ||
                                (requests_[served.request].isFlow() && !requests_[asked].reply)))
            return Tie::HasCalled;
        return senders_.contains(arrow.to) && !latestBetween_.contains({arrow.from, arrow.to}) ? Tie::Active
                                                                                               : Tie::Silent;
    }

    Situation situationOf(const Event& arrow) const {
        const int served = state_[arrow.from].request;
        const bool isFresh = served != nobody && requests_[served].children.empty();
        const Event* next = actedOn_.value(&arrow);
        return {roleOf(arrow.from),
                roleOf(arrow.to),
                tieOf(arrow),
                answered_.contains(&arrow),
                bounced_.contains(&arrow),
                isFresh && lastSenderTo_.value(arrow.from, nobody) == arrow.to,
                served == nobody ? nullptr : requests_[served].arrow,
                !answered_.isEmpty(),
                diagram_.participants[arrow.to].screen > diagram_.participants[arrow.from].screen,
                next && !(next->isDashed && next->to == arrow.from),
                next && brief(next->text).contains(brief(arrow.text)),
                isAsked(arrow) && !diagram_.inDoubt.empty() && diagram_.inDoubt.back() == lastArrow_};
    }

    /// A reply that skips a level answers the requests between, too.
    void takeReply(const Event& arrow) {
        const int behind = requestBehind(arrow);
        const int served = state_[arrow.from].request;
        notes_.followReply(behind);
        if (behind == nobody || (behind != served && requests_[behind].isFlow() && requests_[behind].to != arrow.from))
            return;
        if (behind != served && tieOf(arrow) == Tie::Upstream && requests_[behind].to != arrow.from)
            return;
        for (int link = served; link != requests_[behind].parent; link = requests_[link].parent) {
            Request& request = requests_[link];
            if (request.isOwn()) // it ends where it is deactivated
                return;
            request.reply = request.reply ? request.reply : &arrow;
            state_[request.to] = request.outer == nobody ? Serving{link, true} : Serving{request.outer};
        }
    }

    void beginBranch(const Event& start) {
        OpenFragment& fragment = fragments_.back();
        if (!fragment.isParallel())
            state_ = fragment.before;
        fragment.branches.push_back({&start, count()});
        if (fragment.opening->fragment == Fragment::Alternatives)
            notes_.placeTimeout(start, fragment.awaited);
    }

    void endBranch() {
        OpenFragment& fragment = fragments_.back();
        Branch& branch = fragment.branches.back();
        branch.end = count();
        for (const Request& request : requests_ | std::views::drop(branch.first)) {
            if (request.isFlow() || request.isLeftOut)
                continue;
            ++branch.calls;
            const std::optional<Span> time = timeAllowed(request.label);
            if ((request.parent < branch.first || requests_[request.parent].isFlow()) && !request.isAsync())
                branch.time = branch.time && time ? std::optional(*branch.time + *time) : std::nullopt;
        }
        if (fragment.branches.size() == 1) {
            fragment.afterLongest = state_;
        } else if (branch.isLongerThan(fragment.branches[fragment.longest])) {
            fragment.longest = fragment.branches.size() - 1;
            fragment.afterLongest = joined(state_, fragment.afterLongest);
        } else {
            fragment.afterLongest = joined(fragment.afterLongest, state_);
        }
    }

    void close() {
        endBranch();
        const OpenFragment fragment = std::move(fragments_.back());
        fragments_.pop_back();
        const Event& opening = *fragment.opening;
        const Branch& longest = fragment.branches[fragment.longest];
        const bool isAlone = fragment.branches.size() == 1;
        if (fragment.isParallel()) {
            if (isAlone)
                spread(longest, static_cast<int>(&opening - diagram_.events.data()));
        } else if (!isAlone) {
            state_ = fragment.afterLongest;
            keepLongest(fragment);
        } else if (opening.fragment == Fragment::Loop && longest.calls > 0) {
            diagram_.remarks.push_back(Tr::tr("Line %1: the calls in the loop “%2” are counted once.")
                                           .with(opening.line, brief(opening.text)));
            notes_.placeLoop(opening, longest.first);
        } else if (opening.fragment == Fragment::Optional || opening.fragment == Fragment::Alternatives) {
            state_ = joined(state_, fragment.before);
            if (longest.calls > 0)
                diagram_.remarks.push_back(Tr::tr("Line %1: the calls under “%2” are counted as if always made.")
                                               .with(opening.line, brief(opening.text)));
        }
    }

    /// In a `par` with no branches, each call runs beside the others.
    void spread(const Branch& branch, int fragment) {
        QHash<int, int> branchOf;
        for (int i = branch.first; i < branch.end; ++i) {
            branchOf[i] = branchOf.value(requests_[i].parent, i);
            for (Lane& lane : requests_[i].lanes)
                if (lane.fragment == fragment)
                    lane.branch = branchOf[i];
            if (requests_[i].isFlow())
                branchOf.remove(i);
        }
    }

    void keepLongest(const OpenFragment& fragment) {
        const Branch& longest = fragment.branches[fragment.longest];
        QStringList lost;
        for (const Branch& branch : fragment.branches)
            for (int i = branch.first; i < branch.end && &branch != &longest; ++i)
                if (Request& request = requests_[i]; !std::exchange(request.isLeftOut, true) && !request.isFlow())
                    lost << diagram_.participants[request.to].name + " (" + brief(request.arrow->text) + ')';
        const QString keyword = fragment.longest == 0 ? "alt" : "else";
        const QString title = longest.start->text.isEmpty() ? keyword : brief(longest.start->text);
        constexpr qsizetype mostNamed = 12;
        if (lost.size() > mostNamed)
            lost = lost.mid(0, mostNamed) << "…";
        if (!lost.isEmpty())
            diagram_.remarks.push_back(Tr::tr("Line %1: of the alternatives, the longest counts: “%2”. Left out: %3.")
                                           .with(fragment.opening->line, title, lost.join("; ")));
        else if (longest.calls > 0)
            diagram_.remarks.push_back(
                Tr::tr("Line %1: of the alternatives, the longest counts: “%2”. The others make no calls.")
                    .with(fragment.opening->line, title));
    }

    Diagram& diagram_;
    std::vector<Request> requests_;
    Notes notes_{requests_};
    State state_;
    std::vector<OpenFragment> fragments_;
    const Event* lastArrow_ = nullptr; ///< a message to oneself is passed over
    QSet<const Event*> answered_;
    QSet<const Event*> bounced_;
    QHash<const Event*, const Event*> actedOn_; ///< with the next message
    QHash<std::pair<int, int>, int> latestBetween_;
    QSet<int> senders_;
    QHash<int, int> lastSenderTo_;
};

} // namespace

Result<std::vector<Request>> requestsOf(Diagram& diagram) {
    return Conversation(diagram).run();
}

} // namespace seawall::drawn
