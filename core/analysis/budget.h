#pragma once

#include "core/model/resolved.h"
#include "core/policies/backoff.h"

namespace seawall {

/// The longest that a call can keep its caller waiting, with the parts that it is made of.
struct WorstCase {
    int attempts = 1;
    Span wait{0};                  ///< for a bulkhead place, per attempt
    Span connect{0};               ///< per attempt
    Span answer{0};                ///< per attempt; unbounded with no timeout
    bool answerCountsOnce = false; ///< only failures to connect are retried, so one attempt at most waits for an answer
    Span pauses{0};
    Span uncut{0};  ///< all of the above
    Span trying{0}; ///< that, cut to the total timeout
    Span total{0};  ///< that, plus the fallback's own time
};

WorstCase worstCaseOf(const CallPolicy& call);

/// The formula with this call's numbers in it: "2 × 500 + 100 = 1,100 ms".
Message workingOf(const WorstCase& worst);

struct CallBudget {
    WorstCase worst;
    Span innerWorst{0};                  ///< of the call's own steps
    double amplification = 1;            ///< the product of attempts from the flow down, over the worst path
    int above = -1;                      ///< the call before it on that path
    std::optional<double> peakPerSecond; ///< if every attempt above it and its own are all made, over all paths
};

struct FlowBudget {
    Span worst{0};
    std::optional<Span> slack;          ///< unknown without a deadline; minus infinity if the flow is unbounded
    std::optional<double> availability; ///< unknown if a service that it needs has no SLA

    bool isBlown() const { return slack && *slack < Span::zero(); }
};

struct Budget {
    std::vector<CallBudget> calls;
    std::vector<FlowBudget> flows;

    /// A sequence adds, parallel takes the longest, async adds nothing.
    Span worstOf(const ResolvedStep& step) const;
};

Budget budgetOf(const Resolved& design);

/// "200 + 1,100 + 300 + 200 = 1,800 ms".
Message workingOf(const ResolvedFlow& flow, const Budget& budget);

/// "200 ms to spare", "100 ms over", and so on.
Message verdictOf(const FlowBudget& flow);

/// The SLAs that are multiplied, or the one that is missing.
Message availabilityNote(const Resolved& design, const ResolvedFlow& flow);

/// The extra calls a second that retries add when every attempt fails.
double retryLoadWhenDown(const RetrySettings& retry, double firstAttemptsPerSecond, int callerInstances);

} // namespace seawall
