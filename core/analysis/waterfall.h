#pragma once

#include "core/analysis/figures.h"
#include "core/model/step_edits.h"

namespace seawall {

struct WaterfallSegment {
    enum class Kind { OwnWork, Wait, Connect, Attempt, Retry, Pause, Fallback };
    Kind kind = Kind::Attempt;
    Span from{0};
    Span length{0}; ///< unbounded for an attempt with no timeout

    /// Whether its length is a value of the design that stands alone: a timeout, or the reserve.
    bool isBar() const { return kind == Kind::Attempt || kind == Kind::Retry || kind == Kind::OwnWork; }
};

struct WaterfallRow {
    std::optional<int> call; ///< none for the service's own work
    StepPlace place;
    QString title;
    int depth = 0;
    bool parallel = false;
    bool async = false;           ///< the step itself
    bool awaited = true;          ///< false for an async step and all below it
    double amplification = 1;     ///< on this path
    std::optional<Span> timeLeft; ///< what the callee is told, if the deadline is propagated
    std::optional<HealthyTime> healthy;
    std::vector<WaterfallSegment> segments;
};

/// A flow's worst case laid out in time. Nested calls stand under the first attempt of the call that makes them,
/// after its own p99, and are unfolded once however many paths lead to them.
struct Waterfall {
    std::vector<WaterfallRow> rows;
    std::optional<Span> deadline;
    Span worst{0};
    Span lastFinite{0}; ///< the latest bounded moment of anything that is awaited
};

Waterfall waterfallOf(const Figures& design, int flow);

} // namespace seawall
