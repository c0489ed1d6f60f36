#pragma once

#include "core/analysis/figures.h"

namespace seawall {

/// How one instance's breaker fares under the design's own traffic, measured on the real state machine.
struct BreakerOdds {
    /// The median time from the start of an outage, in which every attempt fails at once. Nothing if it stays closed.
    std::optional<Span> opensAfter;
    Span outageTried{0};
    /// How often it opened in a long stretch of healthy traffic. Unknown without a latency.
    std::optional<int> chanceOpenings;
    Span healthyTried{0};
};

/// Nothing if the call has no rate.
std::optional<BreakerOdds> breakerOdds(const Figures& design, int call);

Message describe(const BreakerOdds& odds);

} // namespace seawall
