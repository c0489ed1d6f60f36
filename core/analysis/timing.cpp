#include "core/analysis/timing.h"

#include <QThreadStorage>

#include <kissfft/kissfft.hh>

#include <bit>
#include <numeric>

namespace seawall {
namespace {

constexpr double negligible = 1e-13;

std::vector<double> convolve(const std::vector<double>& a, const std::vector<double>& b) {
    constexpr std::size_t shortEnough = 48;
    std::vector<double> result(a.size() + b.size() - 1, 0.0);
    if (std::min(a.size(), b.size()) <= shortEnough) {
        for (std::size_t i = 0; i < a.size(); ++i)
            for (std::size_t j = 0; j < b.size(); ++j)
                result[i + j] += a[i] * b[j];
        return result;
    }
    // The square of a + ib, as a convolution, has 2(a * b) as its imaginary part: two transforms in place of three.
    const std::size_t size = std::bit_ceil(result.size());
    static QThreadStorage<std::map<std::size_t, kissfft<double>>> plans;
    const kissfft<double>& plan = plans.localData().try_emplace(size, size, false).first->second;
    std::vector<std::complex<double>> signal(size);
    std::vector<std::complex<double>> spectrum(size);
    for (std::size_t i = 0; i < size; ++i)
        signal[i] = {i < a.size() ? a[i] : 0, i < b.size() ? b[i] : 0};
    plan.transform(signal.data(), spectrum.data());
    for (std::complex<double>& value : spectrum)
        value = std::conj(value * value);
    plan.transform(spectrum.data(), signal.data());
    for (std::size_t i = 0; i < result.size(); ++i)
        result[i] = std::max(0.0, -signal[i].imag() / (2.0 * static_cast<double>(size)));
    return result;
}

} // namespace

int Timing::cellOf(Span time) const {
    return static_cast<int>(std::clamp(std::ceil(time / grid_.cell() - 1e-9) - 1, 0.0, grid_.cells - 1.0));
}

Timing Timing::at(Grid grid, Span time, double chance) {
    Timing timing(grid);
    if (time <= grid.horizon && chance > 0)
        timing.instants_.push_back({time, chance});
    return timing;
}

Timing Timing::spread(Grid grid, const std::function<double(Span)>& within, Span limit) {
    Timing timing(grid);
    timing.end_ = std::min(limit, grid.horizon);
    timing.cells_.resize(timing.cellOf(timing.end_) + 1);
    double before = 0;
    for (int k = 0; k < std::ssize(timing.cells_); ++k) {
        const double by = within(k + 1 == std::ssize(timing.cells_) ? timing.end_ : grid.cell() * (k + 1));
        timing.cells_[k] = by - std::exchange(before, by);
    }
    return timing;
}

Timing Timing::between(Grid grid, Span from, Span until) {
    if (until <= from || !isBounded(until))
        return at(grid, until);
    return spread(grid, [&](Span time) { return std::clamp((time - from) / (until - from), 0.0, 1.0); }, until);
}

Timing Timing::of(Grid grid, const LatencyModel& latency, Span limit) {
    if (const auto constant = latency.constant())
        return at(grid, *constant, *constant <= limit ? 1 : 0);
    return spread(
        grid, [&](Span time) { return latency.chanceWithin(time); },
        std::min(limit, latency.quantile(1 - 1e-12) + Span(1)));
}

Timing Timing::ofSamples(Grid grid, const std::vector<Span>& samples) {
    Timing timing(grid);
    const double each = 1.0 / static_cast<double>(samples.size());
    // The largest sample is where a cap gathers them, so that one stays exact.
    const Span largest = std::ranges::max(samples);
    timing.end_ = std::min(largest, grid.horizon);
    timing.cells_.resize(timing.cellOf(timing.end_) + 1);
    for (const Span sample : samples)
        if (sample < largest && sample <= grid.horizon)
            timing.cells_[timing.cellOf(sample)] += each;
    return timing += at(grid, largest, each * static_cast<double>(std::ranges::count(samples, largest)));
}

Timing Timing::on(Grid grid) const {
    const std::vector<double> totals = runningTotals();
    Timing moved =
        cells_.empty() ? Timing(grid) : spread(grid, [&](Span time) { return spreadWithin(time, totals); }, end_);
    moved.instants_ = instants_;
    moved.normalise();
    return moved;
}

std::vector<double> Timing::runningTotals() const {
    std::vector<double> totals(cells_.size() + 1, 0.0);
    std::partial_sum(cells_.begin(), cells_.end(), totals.begin() + 1);
    return totals;
}

double Timing::spreadWithin(Span time, const std::vector<double>& runningTotals) const {
    const int k = cellOf(time);
    if (time >= end_ || k >= std::ssize(cells_))
        return runningTotals.back();
    const Span from = grid_.cell() * k;
    return runningTotals[k] + cells_[k] * std::clamp((time - from) / std::min(grid_.cell(), end_ - from), 0.0, 1.0);
}

std::function<double(Span)> Timing::cumulative() const {
    return [timing = *this, totals = runningTotals()](Span time) {
        double chance = timing.spreadWithin(time, totals);
        for (const Instant& instant : timing.instants_)
            chance += instant.time <= time ? instant.chance : 0;
        return chance;
    };
}

double Timing::within(Span time) const {
    return cumulative()(time);
}

double Timing::total() const {
    double sum = std::accumulate(cells_.begin(), cells_.end(), 0.0);
    for (const Instant& instant : instants_)
        sum += instant.chance;
    return sum;
}

Span Timing::quantile(double share) const {
    const auto chanceWithin = cumulative();
    Span low{-1};
    Span high{std::ceil(grid_.horizon.count())};
    for (int halvings = 0; halvings < 64 && high - low > Span(1); ++halvings) {
        const Span middle{std::floor((low + high).count() / 2)};
        (chanceWithin(middle) >= share ? high : low) = middle;
    }
    return high;
}

Span Timing::mean() const {
    Span sum = grid_.horizon * std::max(0.0, 1 - total());
    for (const Instant& instant : instants_)
        sum += instant.time * instant.chance;
    for (int k = 0; k < std::ssize(cells_); ++k)
        sum += grid_.cell() * (k + 0.5) * cells_[k];
    return sum;
}

Timing Timing::scaled(double factor) const {
    if (factor <= 0)
        return Timing(grid_);
    Timing result = *this;
    for (double& chance : result.cells_)
        chance *= factor;
    for (Instant& instant : result.instants_)
        instant.chance *= factor;
    return result;
}

Timing Timing::cutAt(Span limit) const {
    Timing result = *this;
    std::erase_if(result.instants_, [limit](const Instant& instant) { return instant.time > limit; });
    if (const int last = cellOf(limit); limit < end_ && last < std::ssize(cells_)) {
        const std::vector<double> totals = runningTotals();
        result.cells_.resize(last + 1);
        result.cells_[last] = spreadWithin(limit, totals) - totals[last];
    }
    result.end_ = std::min(end_, limit);
    return result;
}

Timing& Timing::operator+=(const Timing& other) {
    addShifted(other, {Span(0), 1});
    instants_.insert(instants_.end(), other.instants_.begin(), other.instants_.end());
    normalise();
    return *this;
}

void Timing::addShifted(const Timing& other, Instant by) {
    if (other.cells_.empty())
        return;
    const double offset = by.time / grid_.cell();
    const auto whole = static_cast<std::size_t>(offset);
    const double part = offset - static_cast<double>(whole);
    cells_.resize(std::max(cells_.size(), whole + other.cells_.size() + 1), 0.0);
    for (std::size_t k = 0; k < other.cells_.size(); ++k) {
        cells_[whole + k] += other.cells_[k] * by.chance * (1 - part);
        cells_[whole + k + 1] += other.cells_[k] * by.chance * part;
    }
    end_ = std::max(end_, other.end_ + by.time);
}

Timing Timing::then(const Timing& next) const {
    Timing sum(grid_);
    if (!cells_.empty() && !next.cells_.empty()) {
        // Two even cells add up to a triangle over two cells, half in each.
        sum.cells_ = convolve(cells_, next.cells_);
        sum.cells_.push_back(0);
        for (std::size_t k = sum.cells_.size(); k-- > 0;)
            sum.cells_[k] = (sum.cells_[k] + (k > 0 ? sum.cells_[k - 1] : 0)) / 2;
        sum.end_ = end_ + next.end_;
    }
    for (const Instant& instant : next.instants_)
        sum.addShifted(*this, instant);
    for (const Instant& instant : instants_) {
        sum.addShifted(next, instant);
        for (const Instant& later : next.instants_)
            sum.instants_.push_back({instant.time + later.time, instant.chance * later.chance});
    }
    sum.normalise();
    return sum;
}

Timing Timing::combined(const Timing& other, double (*join)(double, double)) const {
    const auto mine = cumulative();
    const auto theirs = other.cumulative();
    const auto jumpAt = [](const Timing& timing, Span time) {
        const auto found = std::ranges::find(timing.instants_, time, &Instant::time);
        return found == timing.instants_.end() ? 0.0 : found->chance;
    };
    Timing result(grid_);
    for (const Timing* source : {this, &other})
        for (const Instant& instant : source->instants_) {
            const Span time = instant.time;
            if (source == &other && jumpAt(*this, time) > 0)
                continue;
            result.instants_.push_back(
                {time, join(mine(time), theirs(time)) -
                           join(mine(time) - jumpAt(*this, time), theirs(time) - jumpAt(other, time))});
        }
    if (!cells_.empty() || !other.cells_.empty()) {
        const auto jumps = result.cumulative();
        result += spread(
            grid_, [&](Span time) { return join(mine(time), theirs(time)) - jumps(time); }, std::max(end_, other.end_));
    }
    result.normalise();
    return result;
}

Timing Timing::both(const Timing& other) const {
    return combined(other, [](double a, double b) { return a * b; });
}

Timing Timing::either(const Timing& other) const {
    return combined(other, [](double a, double b) { return a + b - a * b; });
}

void Timing::normalise() {
    std::ranges::sort(instants_, {}, &Instant::time);
    std::vector<Instant> merged;
    for (const Instant& instant : instants_) {
        if (instant.time > grid_.horizon || instant.chance < negligible)
            continue;
        if (!merged.empty() && merged.back().time == instant.time)
            merged.back().chance += instant.chance;
        else
            merged.push_back(instant);
    }
    // Instants multiply with every step, so past a limit the least likely ones dissolve into their cells.
    constexpr std::size_t mostInstants = 256;
    if (merged.size() > mostInstants) {
        std::ranges::stable_sort(merged, std::greater(), &Instant::chance);
        for (std::size_t i = mostInstants; i < merged.size(); ++i) {
            const std::size_t k = cellOf(merged[i].time);
            cells_.resize(std::max(cells_.size(), k + 1), 0.0);
            cells_[k] += merged[i].chance;
            end_ = std::max(end_, merged[i].time);
        }
        merged.resize(mostInstants);
        std::ranges::sort(merged, {}, &Instant::time);
    }
    instants_ = std::move(merged);

    // Shifting smears a little past the true end: that belongs to the last cell, unless it is past the horizon.
    const std::size_t count = cellOf(end_) + 1;
    if (cells_.size() > count) {
        if (end_ <= grid_.horizon)
            cells_[count - 1] +=
                std::accumulate(cells_.begin() + static_cast<std::ptrdiff_t>(count), cells_.end(), 0.0);
        cells_.resize(count);
    }
    end_ = std::min(end_, grid_.horizon);
    while (!cells_.empty() && cells_.back() < negligible * 1e-3)
        cells_.pop_back();
}

} // namespace seawall
