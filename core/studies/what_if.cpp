#include "core/studies/what_if.h"

#include "core/base/names.h"
#include "core/studies/flow_fates.h"
#include "core/studies/seeds.h"

#include <set>

namespace seawall {
namespace {

using namespace std::chrono_literals;

std::vector<int> callsWithTraffic(const Resolved& design) {
    ResolvedStep roots;
    for (const ResolvedFlow& flow : design.flows)
        if (flow.written->perSecond > 0)
            roots.steps.push_back(flow.steps);
    return design.callsBelow(roots, Resolved::Reach::All);
}

std::vector<int> partnersIn(const Resolved& design) {
    std::set<int> partners;
    for (const int call : callsWithTraffic(design))
        if (design.calls[call].callee)
            partners.insert(*design.calls[call].callee);
    return {partners.begin(), partners.end()};
}

std::vector<Outage> outagesOf(const std::vector<int>& partners, bool withPairs) {
    std::vector<Outage> outages;
    for (auto first = partners.begin(); first != partners.end(); ++first)
        for (const PartnerFault fault : valuesOf<PartnerFault>()) {
            outages.push_back({{*first}, fault});
            for (auto second = first + 1; withPairs && second != partners.end(); ++second)
                outages.push_back({{*first, *second}, fault});
        }
    return outages;
}

/// The longest that a request may take. The fault lasts that much longer, so that no counted request outlives it.
Duration patienceOf(const Figures& design) {
    Span longest{0};
    for (std::size_t i = 0; i < design.flows.size(); ++i) {
        const ResolvedFlow& flow = design.flows[i];
        if (flow.written->perSecond.value_or(0) <= 0)
            continue;
        Span own = std::min(design.budget.flows[i].worst, flow.written->deadline ? *flow.written->deadline : unbounded);
        if (!isBounded(own)) {
            own = 5 * design.flowMeans[i].value_or(Span());
            for (const int call : design.callsBelow(flow.steps, Resolved::Reach::Awaited))
                if (const Span worst = design.budget.calls[call].worst.total; isBounded(worst))
                    own += worst;
        }
        longest = std::max(longest, own);
    }
    return std::chrono::ceil<std::chrono::seconds>(std::min<Span>(longest, 10min));
}

/// Quiet flows are counted over several seeds, as far as that is cheap.
int seedsFor(const Resolved& design, Duration outage) {
    constexpr double enoughRequests = 1000;
    constexpr double cheapWork = 30'000;
    double quietest = enoughRequests;
    for (const ResolvedFlow& flow : design.flows)
        if (flow.written->perSecond > 0)
            quietest = std::min(quietest, *flow.written->perSecond * inSeconds(outage));
    const double affordable = cheapWork / workOf(design, {.duration = outage});
    return static_cast<int>(std::clamp(std::min(std::ceil(enoughRequests / quietest), affordable), 1.0, 100.0));
}

class Study {
public:
    Study(const Figures& design, const WhatIfOptions& options)
        : options_(options), length_(options.outage + patienceOf(design)), design_(withDeadlines(design)),
          seeds_(seedsFor(design, options.outage)) {}

    Result<FailureModes> run(const std::vector<Outage>& outages) {
        const double work = workOf(design_, experimentFor(design_, outages.front(), length_));
        if (const Result<> fits = checkWork(work * seeds_ * static_cast<double>(outages.size()), options_.workLimit);
            !fits)
            return fail(fits.error());
        if (const Result<> calm = runHealthy(outages.front()); !calm)
            return fail(calm.error());
        FailureModes modes{std::vector<FailureMode>(outages.size())};
        const auto runOne = [&](int index, const Progress& progress) {
            return caseOf(outages[index], progress)
                .map([&](FailureMode mode) {
                    if (options_.onCase)
                        options_.onCase(mode);
                    modes.cases[index] = std::move(mode);
                })
                .map_error([&](const Error& error) {
                    return Error{Tr::tr("%1: %2").with(describe(design_, outages[index]), error.cause)};
                });
        };
        if (const Result<> done = runInParallel(static_cast<int>(outages.size()), options_.parallel, runOne); !done)
            return fail(done.error());
        std::ranges::sort(modes.cases, isMoreHarmful);
        modes.remarks = remarks();
        return modes;
    }

private:
    /// Without one, a user who waited out the whole hang would count as served.
    Figures withDeadlines(const Figures& design) {
        Design bounded = *design.written;
        for (std::size_t i = 0; i < bounded.flows.size(); ++i) {
            Flow& flow = bounded.flows[i];
            if (flow.deadline && std::min<Span>(*flow.deadline, design.budget.flows[i].worst) < length_)
                continue;
            if (flow.perSecond > 0)
                endless_ << design.flows[i].title;
            flow.deadline = length_ - 1s;
        }
        return figuresOf(std::move(bounded)).value();
    }

    Duration startOf(const Experiment& experiment) const { return faultPeriodOf(experiment).first; }

    void count(Tally& tally, const Simulation& run, Duration from) const {
        const Timeline& timeline = run.timeline;
        tally.flows.resize(run.flows.size());
        for (std::size_t flow = 0; flow < run.flows.size(); ++flow)
            for (Count step = (from + timeline.step - 1us) / timeline.step;
                 step < (from + options_.outage) / timeline.step; ++step)
                addCounts(tally.flows[flow], timeline.flows[flow][step]);
        if (tally.calls.empty())
            tally.calls = run.calls;
    }

    /// These runs need no aftermath.
    Result<> countSeeds(Tally& tally, Experiment experiment, Duration from, int first, const Progress& progress) const {
        experiment.duration = from + length_;
        for (int seed = first; seed < seeds_; ++seed) {
            const Result<Simulation> run = simulate(
                design_, experiment, {.seed = options_.seed + seed, .withTimeline = true, .progress = progress});
            if (!run)
                return fail(run.error());
            count(tally, *run, from);
        }
        return {};
    }

    Result<> runHealthy(const Outage& any) {
        const Progress& progress = options_.parallel.progress;
        return countSeeds(healthy_, {}, startOf(experimentFor(design_, any, length_)), 0,
                          [&](int, int) { return !progress || progress(0, 1); });
    }

    Result<FailureMode> caseOf(const Outage& outage, const Progress& progress) const {
        const Experiment experiment = experimentFor(design_, outage, length_);
        const SimulationOptions options{.seed = options_.seed, .withTimeline = true, .progress = progress};
        const Result<Simulation> run = simulate(design_, experiment, options);
        if (!run)
            return fail(run.error());
        Tally seen;
        count(seen, *run, startOf(experiment));
        return countSeeds(seen, experiment, startOf(experiment), 1, progress).map([&] {
            FollowedRecovery followed = followRecovery(design_, experiment, *run, options);
            return FailureMode{outage, std::move(followed.experiment), followed.recovery,
                               fatesOf(design_, outage, seen, healthy_)};
        });
    }

    std::vector<Message> remarks() const {
        std::vector<Message> remarks{
            Tr::tr("Each fault lasts %1 in a simulation. The shares are of the requests that arrive in its first %2.")
                .with(length_, options_.outage)};
        for (std::size_t i = 0; i < design_.flows.size(); ++i) {
            const std::optional<double> ok = okPercentOf(healthy_.flows[i]);
            if (!ok)
                remarks.push_back(Tr::tr("%1 got no requests.").with(design_.flows[i].title));
            else if (*ok < 95)
                remarks.push_back(Tr::tr("Even with no fault, “%1” gives only %2 full answers.")
                                      .with(design_.flows[i].title, Percent{*ok, 0}));
        }
        if (!endless_.isEmpty())
            remarks.push_back(Tr::tr("With no shorter deadline, a wait of %1 counts as a failure: %2.")
                                  .with(length_ - 1s, endless_.join(", ")));
        QStringList nameless;
        for (const int call : callsWithTraffic(design_))
            if (!design_.calls[call].callee)
                nameless << design_.calls[call].title;
        if (!nameless.isEmpty())
            remarks.push_back(
                Tr::tr("These calls name no service, so they never fail here: %1.").with(nameless.join(", ")));
        return remarks;
    }

    const WhatIfOptions& options_;
    Duration length_;
    QStringList endless_; ///< flows
    Figures design_;
    int seeds_;
    Tally healthy_;
};

/// In whole percents, so that noise does not outrank what follows.
auto harmOf(const FailureMode& mode) {
    FlowResult all;
    for (const FlowFate& fate : mode.flows)
        addCounts(all, fate.counts);
    const auto percent = [&](Count count) {
        return (200 * count + all.requests) / std::max<Count>(2 * all.requests, 1);
    };
    const bool failsAny = std::ranges::count(mode.flows, FlowFate::Kind::Failed, &FlowFate::kind) > 0;
    return std::tuple(mode.recovery.isNever(), failsAny, percent(all.failed), percent(all.degraded),
                      mode.recovery.after());
}

} // namespace

Result<FailureModes> whatIf(const Figures& design, const WhatIfOptions& options) {
    if (options.outage < 10s || options.outage > 1h || options.outage % 1s != 0s)
        return fail(Tr::tr("an outage must last a whole number of seconds, from 10 s to 1 h"));
    if (std::ranges::none_of(design.flows, [](const ResolvedFlow& flow) { return flow.written->perSecond > 0; }))
        return fail(Tr::tr("nothing can be simulated until a flow has a rate"));
    const std::vector<int> partners = partnersIn(design);
    if (partners.empty())
        return FailureModes{{}, {Tr::tr("No flow with a rate calls a named service, so there is no partner to fail.")}};
    const std::size_t groups = partners.size() * (options.withPairs ? partners.size() + 1 : 2) / 2;
    if (const std::size_t cases = groups * valuesOf<PartnerFault>().size(); cases > mostCases)
        return fail(Tr::tr("there would be %1 cases, and the limit is %2").with(cases, mostCases));
    return Study(design, options).run(outagesOf(partners, options.withPairs));
}

bool isMoreHarmful(const FailureMode& a, const FailureMode& b) {
    if (const auto first = harmOf(a), second = harmOf(b); first != second)
        return first > second;
    return std::tuple(a.outage.services.size(), a.outage.services, a.outage.fault) <
           std::tuple(b.outage.services.size(), b.outage.services, b.outage.fault);
}

Message headlineOf(const FlowFate& fate) {
    using enum FlowFate::Kind;
    const auto percent = [&](Count count) {
        return Percent{
            100.0 * static_cast<double>(count) / static_cast<double>(std::max<Count>(fate.counts.requests, 1)), 0};
    };
    return pick<Message>(fate.kind, {{NoRequests, Tr::tr("No requests")},
                                     {Ok, Tr::tr("OK", "a flow in an outage")},
                                     {Degraded, Tr::tr("Degraded: %1").with(percent(fate.counts.degraded))},
                                     {Failed, Tr::tr("Failed: %1").with(percent(fate.counts.failed))}});
}

Message markOf(const FlowFate& fate) {
    return fate.isBystander ? Tr::tr("Never calls this partner") : Message();
}

Message summaryOf(const std::vector<FailureMode>& cases) {
    const auto count = [&](const auto& is) { return std::ranges::count_if(cases, is); };
    const auto failing = count([](const FailureMode& mode) {
        return std::ranges::count(mode.flows, FlowFate::Kind::Failed, &FlowFate::kind) > 0;
    });
    const auto spreading =
        count([](const FailureMode& mode) { return std::ranges::any_of(mode.flows, &FlowFate::isBystander); });
    const auto lasting = count([](const FailureMode& mode) { return mode.recovery.isNever(); });
    return Message::of(
        Joined{{Tr::tr("Cases in which requests fail: %1 of %2.").with(failing, cases.size()),
                spreading > 0 ? Tr::tr("Harming a flow that never calls the partner: %1.").with(spreading) : Message(),
                lasting > 0 ? Tr::tr("With no recovery: %1.").with(lasting) : Message()},
               " "});
}

Witness witnessOf(const Figures& design, const FailureMode& mode, std::optional<int> flow) {
    if (!flow)
        flow = static_cast<int>(std::ranges::max_element(mode.flows, {}, &FlowFate::kind) - mode.flows.begin());
    std::vector<int> calls = design.callsBelow(design.flows[*flow].steps, Resolved::Reach::All);
    std::ranges::copy(design.callersFirst, std::back_inserter(calls));
    return {*flow, *std::ranges::find(calls, mode.outage.services.front(),
                                      [&](int call) { return design.calls[call].callee; })};
}

Edit keeping(const Experiment& experiment) {
    return always([experiment](Design& design) {
        Experiment kept = experiment;
        kept.id = firstFree(kept.id, [&](const QString& id) { return indexOf(design.experiments, id).has_value(); });
        design.experiments.push_back(std::move(kept));
    });
}

} // namespace seawall
