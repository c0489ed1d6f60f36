#pragma once

#include "core/model/latency.h"

#include <functional>

namespace seawall {

/// Times from zero to `horizon`, in equal cells. Whatever falls later is dropped.
struct Grid {
    Span horizon{0};
    int cells = 1;
    Span cell() const { return std::max(horizon, Span(1)) / cells; }
};

/// When something happens, and how likely that is: a distribution whose total may be under one.
/// Exact instants (a constant latency, a timeout) stay exact; the rest is spread evenly within each cell.
class Timing {
public:
    explicit Timing(Grid grid = {}) : grid_(grid) {}

    static Timing at(Grid grid, Span time, double chance = 1);
    static Timing between(Grid grid, Span from, Span until);
    static Timing of(Grid grid, const LatencyModel& latency, Span limit = unbounded);
    static Timing ofSamples(Grid grid, const std::vector<Span>& samples);

    Timing on(Grid grid) const;

    double total() const;
    /// The chance that it happens at or before `time`.
    double within(Span time) const;
    /// The running total at each cell's end, for callers that ask about many times.
    std::function<double(Span)> cumulative() const;
    Span quantile(double share) const;
    /// What did not happen by the horizon is counted as happening at it.
    Span mean() const;

    Timing scaled(double factor) const;
    Timing cutAt(Span limit) const;
    /// Either this or, exclusively, the other.
    Timing& operator+=(const Timing& other);
    /// This, and after it the other: the sum of independent times.
    Timing then(const Timing& next) const;
    /// When both have happened, and when the first of the two has.
    Timing both(const Timing& other) const;
    Timing either(const Timing& other) const;

private:
    struct Instant {
        Span time;
        double chance;
    };

    static Timing spread(Grid grid, const std::function<double(Span)>& within, Span limit);
    Timing combined(const Timing& other, double (*join)(double, double)) const;
    double spreadWithin(Span time, const std::vector<double>& runningTotals) const;
    std::vector<double> runningTotals() const;
    void addShifted(const Timing& other, Instant by);
    int cellOf(Span time) const;
    void normalise();

    Grid grid_;
    std::vector<Instant> instants_; ///< ascending
    std::vector<double> cells_;     ///< cell k covers (k, k + 1] cell widths
    Span end_{0};                   ///< nothing in the cells is later than this
};

} // namespace seawall
