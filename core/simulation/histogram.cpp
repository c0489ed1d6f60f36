#include "core/simulation/histogram.h"

#include <numeric>

namespace seawall {

void Histogram::widenTo(std::uint32_t bucket) {
    if (counts_.empty())
        first_ = bucket;
    if (bucket < first_)
        counts_.insert(counts_.begin(), std::exchange(first_, bucket) - bucket, 0);
    else
        counts_.resize(bucket - first_ + 1, 0);
}

std::optional<Duration> Histogram::percentile(int percent) const {
    if (counts_.empty())
        return std::nullopt;
    const std::uint64_t rank = (std::accumulate(counts_.begin(), counts_.end(), std::uint64_t{0}) * percent + 99) / 100;
    std::uint32_t index = 0;
    for (std::uint64_t seen = counts_[0]; seen < rank;)
        seen += counts_[++index];
    // The outermost buckets give their extremes, so that a deadline or a constant time comes out exactly.
    if (index + 1 == counts_.size())
        return most_;
    if (index == 0)
        return least_;
    const auto middle = std::bit_cast<float>((first_ + index) << droppedBits | 1U << (droppedBits - 1));
    return Duration(static_cast<std::int64_t>(middle) - 1);
}

} // namespace seawall
