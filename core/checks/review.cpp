#include "core/checks/review.h"

#include <numeric>
#include <ranges>

namespace seawall {
namespace {

/// Returns the first call in the step that nothing stands in for, or else `later`.
int noteFailingLater(const Figures& design, const ResolvedStep& step, int later, std::vector<int>& failingLater) {
    if (!step.isGroup()) {
        failingLater[step.call] = failingLater[step.call] < 0 ? later : failingLater[step.call];
        return step.kind == StepKind::Call && !design.calls[step.call].fallbackStandsIn() ? step.call : later;
    }
    int first = later;
    for (const ResolvedStep& member : step.steps | std::views::reverse)
        if (const int failing =
                noteFailingLater(design, member, step.kind == StepKind::Parallel ? later : first, failingLater);
            failing != later)
            first = failing;
    return first;
}

Surroundings surroundingsOf(const Figures& design) {
    Surroundings around{std::vector<int>(design.calls.size(), -1), std::vector<std::vector<int>>(design.calls.size()),
                        std::vector<int>(design.calls.size(), -1), badSharesOf(design)};
    for (const ResolvedFlow& flow : design.flows)
        noteFailingLater(design, flow.steps, -1, around.failingLater);
    for (const int call : design.callersFirst) {
        noteFailingLater(design, design.calls[call].steps, around.failingLater[call], around.failingLater);
        const int above = design.calls[call].repeatsRequests() ? call : around.retryingAbove[call];
        if (above >= 0)
            forEachCallStep(design.calls[call].steps,
                            [&](const ResolvedStep& step) { around.retryingAbove[step.call] = above; });
    }
    for (int flow = 0; flow < std::ssize(design.flows); ++flow)
        for (const int call : design.callsBelow(design.flows[flow].steps, Resolved::Reach::Awaited))
            around.flowsWaiting[call].push_back(flow);
    return around;
}

bool isSkipped(const Rule& rule, const ResolvedCall& call) {
    const bool both = rule.skips == Skips::QuietAndAsyncCalls;
    return ((both || rule.skips == Skips::QuietCalls) && call.perSecond && *call.perSecond < 1) ||
           ((both || rule.skips == Skips::AsyncCalls) && call.async);
}

template <typename Subject>
void runOnEach(Check& check, const std::vector<Subject>& subjects, void (*run)(Check&, const Subject&)) {
    for (check.index = 0; run && check.index < std::ssize(subjects); ++check.index) {
        const Subject& subject = subjects[check.index];
        if constexpr (std::is_same_v<Subject, ResolvedCall>)
            if (isSkipped(*check.rule, subject))
                continue;
        check.subject = subject.ref();
        run(check, subject);
    }
}

void run(Check& check, const Rule& rule) {
    check.rule = &rule;
    runOnEach(check, check.design.calls, rule.onCall);
    runOnEach(check, check.design.flows, rule.onFlow);
    runOnEach(check, check.design.services, rule.onService);
    if (rule.onDesign)
        rule.onDesign(check);
}

/// Runs the finding's rule again, this time for its fixes.
std::vector<Fix> candidatesFor(const Review& review, const Finding& finding) {
    if (!finding.hasCandidates)
        return {};
    Check check{review, surroundingsOf(review), review.trial.get()};
    check.collectsFixes = true;
    if (finding.rule->id == "fails-when-healthy") // it reads the others
        std::ranges::copy_if(review.findings, std::back_inserter(check.findings),
                             [&](const Finding& other) { return other.rule != finding.rule; });
    const std::size_t first = check.findings.size();
    run(check, *finding.rule);
    return std::move(check.findings.at(first + finding.number).candidates).value_or(std::vector<Fix>());
}

/// Tells apart the findings that a rule can have on one id.
QString placeOf(const Finding& finding) {
    return finding.place.item.kind == ItemKind::Elsewhere ? finding.path()
                                                          : keyOf(finding.place.item.kind) + '.' + finding.path();
}

bool canFindSeveral(const Rule& rule) {
    return rule.onDesign || rule.onService;
}

/// Each waiver accepts one finding. Those that say which come first.
void applyWaivers(const std::vector<Waiver>& waivers, std::vector<Finding>& findings) {
    for (const bool isExact : {true, false})
        for (int i = 0; i < std::ssize(waivers); ++i) {
            const Waiver& waiver = waivers[i];
            if (waiver.at.has_value() != isExact)
                continue;
            const auto meant = std::ranges::find_if(findings, [&](const Finding& finding) {
                return waiver.subject == finding.subject.id && waiver.rule == finding.rule->id && finding.waiver < 0 &&
                       (!isExact || waiver.at == placeOf(finding));
            });
            if (meant != findings.end())
                std::tie(meant->waiver, meant->acceptedBecause) = std::pair(i, waiver.reason.value_or(""));
        }
}

/// Keeps the order of equals, and moves each finding once, in place: they are large, and there may be thousands.
void putGravestFirst(std::vector<Finding>& findings) {
    const std::vector<std::pair<bool, Severity>> ranks = mapped(findings, [](const Finding& finding) {
        return std::pair(finding.acceptedBecause.has_value(), finding.severity);
    });
    std::vector<std::size_t> sources(findings.size());
    std::iota(sources.begin(), sources.end(), 0);
    std::ranges::stable_sort(sources, {}, [&](std::size_t i) { return ranks[i]; });
    for (std::size_t first = 0; first < sources.size(); ++first) {
        if (sources[first] == first)
            continue;
        Finding displaced = std::move(findings[first]);
        std::size_t at = first;
        for (; sources[at] != first; at = std::exchange(sources[at], at))
            findings[at] = std::move(findings[sources[at]]);
        findings[at] = std::move(displaced);
        sources[at] = at;
    }
}

Review judged(Figures figures, std::shared_ptr<const Trial> trial) {
    Review review{std::move(figures), {}, {}, std::move(trial)};
    Check check{review, surroundingsOf(review), review.trial.get()};
    check.findings.reserve(6 * review.calls.size()); // about what a row has before it is filled in with care
    for (const Rule& rule : allRules())
        run(check, rule);
    applyWaivers(review.written->waivers, check.findings);
    putGravestFirst(check.findings);
    review.findings = std::move(check.findings);
    review.gaps = std::move(check.gaps);
    return review;
}

} // namespace

bool isSameFinding(const Finding& a, const Finding& b) {
    // Only a rule on the whole design can find several things on one subject.
    return a.rule == b.rule && a.subject == b.subject && (!a.rule || !a.rule->onDesign || a.path() == b.path());
}

int Review::count(Severity severity) const {
    return static_cast<int>(std::ranges::count_if(findings, [severity](const Finding& finding) {
        return finding.severity == severity && !finding.acceptedBecause;
    }));
}

Result<Review> reviewOf(Design design) {
    return figuresOf(std::move(design)).map([](Figures figures) { return judged(std::move(figures), nullptr); });
}

Review withTrial(const Figures& design, const Progress& progress) {
    std::optional<Trial> trial = trialOf(design, progress);
    return judged(design, trial ? std::make_shared<const Trial>(std::move(*trial)) : nullptr);
}

std::vector<const Finding*> addedFindings(const Review& before, const Review& after) {
    std::multimap<std::pair<const Rule*, QString>, const Finding*> known;
    for (const Finding& finding : before.findings)
        known.insert({{finding.rule, finding.subject.id}, &finding});
    std::vector<const Finding*> added;
    for (const Finding& finding : after.findings) {
        const auto [first, last] = known.equal_range({finding.rule, finding.subject.id});
        const auto isAsGrave = [&](const auto& old) {
            return isSameFinding(*old.second, finding) && old.second->severity <= finding.severity;
        };
        if (finding.severity != Severity::Advice && std::none_of(first, last, isAsGrave))
            added.push_back(&finding);
    }
    return added;
}

std::optional<OfferedFix> offeredFix(const Review& review, const Finding& finding, const Progress& progress) {
    for (const Fix& fix : candidatesFor(review, finding)) {
        Design design = *review.written;
        Result<Review> after = fix.edit(design).and_then([&] { return reviewOf(design); });
        if (after && review.trial)
            after = withTrial(*after, progress);
        // Reading a key as it was meant brings to light the warnings that were there.
        const auto forbids = [&](const auto& added) {
            return finding.rule->id != u"unknown-key" || added->severity == Severity::Error;
        };
        if (after && std::ranges::none_of(addedFindings(review, *after), forbids) &&
            std::ranges::none_of(after->findings, std::bind_front(isSameFinding, finding)))
            return OfferedFix{fix.label, after->written};
    }
    return std::nullopt;
}

std::vector<MissingInput> missingInputs(const Review& review) {
    std::vector<MissingInput> inputs;
    const auto add = [&](Key key, Message (*summary)(int)) {
        const auto lacksKey = [key](const Gap& gap) { return gap.missing.key == key; };
        if (const auto count = std::ranges::count_if(review.gaps, lacksKey); count > 0)
            inputs.push_back({summary(static_cast<int>(count)), std::ranges::find_if(review.gaps, lacksKey)->missing});
    };
    add(CallKey::latency, [](int n) { return Tr::tr("%n check(s) need a latency", nullptr, n); });
    add(FlowKey::deadline, [](int n) { return Tr::tr("%n check(s) need a deadline", nullptr, n); });
    add(FlowKey::perSecond, [](int n) { return Tr::tr("%n check(s) need a rate", nullptr, n); });
    add(ServiceKey::workers, [](int n) { return Tr::tr("%n check(s) need the number of workers", nullptr, n); });
    add(CallKey::steps, [](int n) { return Tr::tr("%n check(s) need the call to be in a flow", nullptr, n); });
    return inputs;
}

Message verdictOf(const Review& review) {
    const int errors = review.count(Severity::Error);
    if (review.calls.empty() && review.findings.empty())
        return Tr::tr("no calls yet, so nothing is checked");
    std::vector<Message> parts{errors > 0 ? Tr::tr("%n error(s)", nullptr, errors) : Tr::tr("no errors")};
    if (const int warnings = review.count(Severity::Warning); warnings > 0)
        parts.push_back(Tr::tr("%n warning(s)", nullptr, warnings));
    const auto isAccepted = [](const Finding& finding) { return finding.acceptedBecause.has_value(); };
    if (const auto accepted = static_cast<int>(std::ranges::count_if(review.findings, isAccepted)); accepted > 0)
        parts.push_back(Tr::tr("%n accepted", nullptr, accepted));
    for (const MissingInput& input : missingInputs(review))
        parts.push_back(input.summary);
    return Message::of(Joined{parts, " · "});
}

Edit waiving(const Finding& finding, const QString& reason) {
    return [waiver = Waiver{finding.rule->id, finding.subject.id, reason.trimmed(),
                            canFindSeveral(*finding.rule) ? std::optional(placeOf(finding)) : std::nullopt}](
               Design& design) -> Result<> {
        if (isBlank(waiver.reason))
            return fail(Tr::tr("Say why the risk is accepted."));
        design.waivers.push_back(waiver);
        return {};
    };
}

Edit withdrawingWaiver(const Finding& finding) {
    return always([waiver = finding.waiver](Design& design) {
        if (waiver >= 0 && waiver < std::ssize(design.waivers))
            design.waivers.erase(design.waivers.begin() + waiver);
    });
}

} // namespace seawall
