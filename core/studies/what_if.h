#pragma once

#include "core/analysis/figures.h"
#include "core/studies/outages.h"
#include "core/studies/parallel.h"
#include "core/studies/size.h"

// Every partner fails in every way.
namespace seawall {

/// What becomes of one flow's requests during an outage.
struct FlowFate {
    enum class Kind { NoRequests, Ok, Degraded, Failed };

    FlowResult counts; ///< without percentiles
    Kind kind = Kind::NoRequests;
    bool isBystander = false; ///< it suffers, though it never calls the partner
    Message userSees;
};

struct FailureMode {
    Outage outage;
    Experiment experiment; ///< the run that shows it
    Recovery recovery;
    std::vector<FlowFate> flows;
};

struct FailureModes {
    std::vector<FailureMode> cases; ///< the most harmful first
    std::vector<Message> remarks;   ///< what was done, assumed and left out
};

struct WhatIfOptions {
    bool withPairs = false;
    Duration outage = Outage::usualLength;
    std::uint64_t seed = 1;
    double workLimit = mostWork;
    Parallel parallel;
    /// Told of each case as it ends, from its thread.
    std::function<void(const FailureMode&)> onCase;
};

/// Fails as simulate() does, or past the limits in size.h.
Result<FailureModes> whatIf(const Figures& design, const WhatIfOptions& options = {});

/// Those that never recover come first; then by the share of failed requests, of degraded ones, and by recovery.
bool isMoreHarmful(const FailureMode& a, const FailureMode& b);

/// "OK", "Degraded: 50%", "Failed: 100%".
Message headlineOf(const FlowFate& fate);
/// Empty unless the flow is a bystander.
Message markOf(const FlowFate& fate);
/// "Of 9 cases, 3 make requests fail…".
Message summaryOf(const std::vector<FailureMode>& cases);

struct Witness {
    int flow = 0;
    int call = 0;
};
/// Where a case is best watched: in the given flow, or else the worst hit, and in its own call to the partner if any.
Witness witnessOf(const Figures& design, const FailureMode& mode, std::optional<int> flow);

/// Adds the experiment under an id of its own.
Edit keeping(const Experiment& experiment);

} // namespace seawall
