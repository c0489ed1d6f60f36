#pragma once

#include "core/analysis/figures.h"

namespace seawall {

/// What a split may set on one call.
struct CallSetting {
    std::optional<Duration> timeout;
    int attempts = 1;
    bool operator==(const CallSetting&) const = default;
};

CallPolicy withSetting(CallPolicy policy, const CallSetting& setting);

/// The room that a split has with one call.
struct Freedom {
    std::vector<std::optional<Duration>> timeouts; ///< ascending
    int fewestAttempts = 1;
    int mostAttempts = 1;
    bool keepsAttempts = false; ///< it has no error rate, so only a lack of time takes attempts from it

    CallSetting least() const { return {timeouts.front(), fewestAttempts}; }
};

/// The multiple that timeouts are rounded to: 10 ms, or finer for a very fast call.
Duration timeoutStep(Span p99);
/// `factor` times p99, rounded up to that step.
Duration timeoutAt(Span p99, double factor);

/// Which of two nested calls gets the retries, since only one level may have them.
enum class RetryLevel { Outer, Inner };

/// One per call of the design. Calls that the flow does not wait for, or that lack a latency, have no room.
std::vector<Freedom> freedomsOf(const Figures& design, int flow, RetryLevel level);

struct SettingChoice {
    CallSetting setting;
    Span worst{0};
    double success = 1;
};

/// A call's settings with their costs and gains, less those that are slower than `limit` or plainly worse than another.
std::vector<SettingChoice> choicesOf(const Figures& design, int call, const Freedom& freedom, Span limit);

} // namespace seawall
