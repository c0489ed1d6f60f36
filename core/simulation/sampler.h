#pragma once

#include "core/model/latency.h"

namespace seawall {

/// Draws latencies from a table of quantiles. The tails, where a table would be too coarse, are computed exactly.
class Sampler {
public:
    explicit Sampler(const LatencyModel& model);
    explicit Sampler(const Latency& latency) : Sampler(*LatencyModel::from(latency)) {}

    /// `bits` are uniformly random.
    Duration operator()(std::uint32_t bits) const {
        const std::uint32_t cell = bits >> restBits;
        if (cell - firstCell_ >= cellCount_)
            return exactly(bits);
        const double along = (bits % (1U << restBits)) * (1.0 / (1U << restBits));
        return Duration(static_cast<std::int64_t>(knots_[cell] + along * (knots_[cell + 1] - knots_[cell])));
    }

private:
    static constexpr std::uint32_t cells = 1024;
    static constexpr std::uint32_t restBits = 22;

    Duration exactly(std::uint32_t bits) const;

    LatencyModel model_;
    std::uint32_t firstCell_ = 0;
    std::uint32_t cellCount_ = 0;
    std::vector<double> knots_;
};

} // namespace seawall
