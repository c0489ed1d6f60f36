#include "core/analysis/split/knapsack.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

namespace seawall {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// An option with its needs counted from the least that its item can use. The first resource is the sum of timeouts.
struct Need {
    double cost;
    int attempts;
    std::vector<double> use;
};
using Needs = std::vector<std::vector<Need>>;

/// The least cost of the items from one on, given some attempts and some of one resource, and ignoring the others.
/// Needs are rounded down to a grid, so it is a lower bound, and exact when they all lie on the grid.
class LowerBound {
public:
    LowerBound(const Needs& items, std::size_t resource, double available, bool countsAttempts)
        : countsAttempts_(countsAttempts) {
        constexpr double mostCells = 1024;
        long long divisor = 0;
        for (const auto& item : items)
            for (const Need& need : item)
                divisor = std::gcd(divisor, std::llround(need.use[resource]));
        const auto finest = static_cast<double>(std::max(divisor, 1LL));
        unit_ = finest * std::max(1.0, std::ceil(available / finest / mostCells));
        cells_ = static_cast<int>(available / unit_) + 1;
        least_.assign(items.size() + 1, std::vector<std::vector<double>>());
        least_.back() = {std::vector<double>(cells_, 0.0)};
        for (std::size_t i = items.size(); i-- > 0;)
            fill(i, items[i], resource);
    }

    double at(std::size_t item, int attempts, double left) const {
        const auto& layers = least_[item];
        return layers[std::min<std::size_t>(attempts, layers.size() - 1)]
                     [static_cast<int>(std::min(left / unit_, cells_ - 1.0))];
    }

private:
    void fill(std::size_t index, const std::vector<Need>& item, std::size_t resource) {
        std::map<std::pair<int, int>, double> cheapest;
        for (const Need& need : item) {
            double& cost = cheapest
                               .try_emplace({countsAttempts_ ? need.attempts : 0,
                                             static_cast<int>(std::min<double>(need.use[resource] / unit_, cells_))},
                                            infinity)
                               .first->second;
            cost = std::min(cost, need.cost);
        }
        const auto& after = least_[index + 1];
        auto& layers = least_[index];
        layers.assign(after.size() + cheapest.rbegin()->first.first, std::vector<double>(cells_, infinity));
        for (int attempts = 0; attempts < std::ssize(layers); ++attempts)
            for (const auto& [size, cost] : cheapest) {
                if (size.first > attempts)
                    break;
                const double* rest = after[std::min<std::size_t>(attempts - size.first, after.size() - 1)].data();
                double* row = layers[attempts].data() + size.second;
                const double own = cost;
                for (int left = 0, end = cells_ - size.second; left < end; ++left)
                    row[left] = std::min(row[left], own + rest[left]);
            }
    }

    bool countsAttempts_;
    double unit_ = 1;
    int cells_ = 1;
    std::vector<std::vector<std::vector<double>>> least_; ///< by item, attempts and cell
};

struct Allowance {
    double cost;
    int attempts;
    std::vector<double> resources;
};

/// Depth first, most promising option first, skipping what the bounds or an earlier visit rule out.
class Search {
public:
    enum class Goal { Any, Cheapest };

    Search(const Needs& items, const std::vector<LowerBound>& bounds, Goal goal)
        : items_(items), bounds_(bounds), goal_(goal), path_(items.size()) {}

    std::optional<std::vector<int>> run(const Allowance& allowance) {
        costLimit_ = allowance.cost;
        visit(0, 0, allowance.attempts, allowance.resources);
        return best_;
    }
    bool isExhausted() const { return work_ > (goal_ == Goal::Any ? 400'000 : 8'000'000); }

private:
    double boundAfter(std::size_t index, const Need& need, int attempts, const std::vector<double>& left) const {
        if (need.attempts > attempts)
            return infinity;
        double rest = 0;
        for (std::size_t r = 0; r < left.size(); ++r) {
            if (need.use[r] > left[r])
                return infinity;
            rest = std::max(rest, bounds_[r].at(index + 1, attempts - need.attempts, left[r] - need.use[r]));
        }
        return need.cost + rest;
    }

    bool isOver() const { return (best_ && goal_ == Goal::Any) || isExhausted(); }

    void visit(std::size_t index, double cost, int attempts, const std::vector<double>& left) {
        constexpr double noticeable = 1e-11;
        if (index == items_.size()) {
            best_ = path_;
            costLimit_ = cost - noticeable;
            return;
        }
        const auto [earlier, isNew] = visited_.try_emplace({index, attempts, left}, cost);
        if (!isNew && earlier->second <= cost + noticeable)
            return;
        earlier->second = cost;

        const std::vector<Need>& item = items_[index];
        work_ += std::ssize(item) + 20;
        std::vector<std::pair<double, int>> promising;
        for (int i = 0; i < std::ssize(item); ++i)
            if (const double bound = cost + boundAfter(index, item[i], attempts, left);
                bound <= costLimit_ && std::isfinite(bound))
                promising.emplace_back(bound, i);
        std::ranges::sort(promising);
        for (const auto& [bound, option] : promising) {
            if (bound > costLimit_ || isOver())
                return;
            std::vector<double> rest = left;
            for (std::size_t r = 0; r < rest.size(); ++r)
                rest[r] -= item[option].use[r];
            path_[index] = option;
            const bool countsAttempts = attempts < std::numeric_limits<int>::max();
            visit(index + 1, cost + item[option].cost, countsAttempts ? attempts - item[option].attempts : attempts,
                  rest);
        }
    }

    const Needs& items_;
    const std::vector<LowerBound>& bounds_;
    Goal goal_;
    double costLimit_ = infinity;
    long long work_ = 0;
    std::vector<int> path_;
    std::optional<std::vector<int>> best_;
    std::map<std::tuple<std::size_t, int, std::vector<double>>, double> visited_;
};

/// Counts every need from its item's least, and takes those leasts off the limits.
Needs aboveTheLeast(const std::vector<KnapsackItem>& items, std::vector<double>& limits) {
    Needs all;
    for (const KnapsackItem& item : items) {
        std::vector<Need>& needs = all.emplace_back();
        const int fewest = std::ranges::min(item, {}, &KnapsackOption::attempts).attempts;
        for (const KnapsackOption& option : item) {
            needs.push_back({option.cost(), option.attempts - fewest, {option.timeouts}});
            std::ranges::copy(option.times, std::back_inserter(needs.back().use));
        }
        for (std::size_t r = 0; r < limits.size(); ++r) {
            const double least = std::ranges::min(needs, {}, [r](const Need& need) { return need.use[r]; }).use[r];
            for (Need& need : needs)
                need.use[r] -= least;
            limits[r] -= least;
        }
    }
    return all;
}

} // namespace

std::optional<KnapsackSolution> solveKnapsack(const std::vector<KnapsackItem>& items, const std::vector<double>& limits,
                                              double tolerance) {
    if (std::ranges::any_of(items, &KnapsackItem::empty))
        return std::nullopt;
    Allowance allowance{infinity, std::numeric_limits<int>::max(), limits};
    allowance.resources.insert(allowance.resources.begin(), infinity);
    const Needs needs = aboveTheLeast(items, allowance.resources);
    if (std::ranges::min(allowance.resources) < 0)
        return std::nullopt;

    // A table per number of attempts pays off only while there are few items.
    constexpr std::size_t fewItems = 20;
    std::vector<LowerBound> bounds;
    for (std::size_t r = 0; r < allowance.resources.size(); ++r) {
        double most = 0;
        for (const auto& item : needs)
            most += std::ranges::max(item, {}, [r](const Need& need) { return need.use[r]; }).use[r];
        if (most <= allowance.resources[r])
            allowance.resources[r] = infinity;
        bounds.emplace_back(needs, r, std::min(most, allowance.resources[r]), items.size() <= fewItems);
    }
    Search cheapest(needs, bounds, Search::Goal::Cheapest);
    std::optional<std::vector<int>> best = cheapest.run(allowance);
    if (!best)
        return std::nullopt;
    const auto sumOf = [&](const auto& measure) {
        double sum = 0;
        for (std::size_t i = 0; i < items.size(); ++i)
            sum += measure(items[i][(*best)[i]], needs[i][(*best)[i]]);
        return sum;
    };

    const double loss = sumOf([](const KnapsackOption& option, const Need&) { return option.loss; });
    const double allowedLoss = -std::log(std::max(std::exp(-loss) - tolerance, 1e-200));
    allowance.cost =
        sumOf([](const KnapsackOption&, const Need& need) { return need.cost; }) + std::max(0.0, allowedLoss - loss);

    // Bisects for the least whole amount of something with which a good enough choice is still found.
    const auto minimise = [&](auto& allowed, const auto& measure) {
        double tooLittle = -1;
        while (sumOf(measure) - tooLittle > 1) {
            const double tried = std::floor((tooLittle + sumOf(measure)) / 2);
            allowed = static_cast<std::remove_reference_t<decltype(allowed)>>(tried);
            if (auto found = Search(needs, bounds, Search::Goal::Any).run(allowance))
                best = std::move(found);
            else
                tooLittle = tried;
        }
        allowed = static_cast<std::remove_reference_t<decltype(allowed)>>(sumOf(measure));
    };
    minimise(allowance.attempts, [](const KnapsackOption&, const Need& need) { return need.attempts; });
    minimise(allowance.resources[0], [](const KnapsackOption&, const Need& need) { return need.use[0]; });
    return KnapsackSolution{*best, !cheapest.isExhausted()};
}

} // namespace seawall
