#include "core/simulation/sampler.h"

namespace seawall {

Sampler::Sampler(const LatencyModel& model) : model_(model), knots_(cells + 1) {
    if (model.isMeasured())
        return; // a histogram may have gaps, which interpolation would fill
    firstCell_ = model.constant() ? 0 : 1;
    cellCount_ = model.constant() ? cells : cells - 5;
    // Half a microsecond more, so that cutting off the fraction rounds.
    for (std::uint32_t i = firstCell_; i <= firstCell_ + cellCount_; ++i)
        knots_[i] = std::min<Span>(model.quantile(1.0 * i / cells), longestDuration).count() + 0.5;
}

Duration Sampler::exactly(std::uint32_t bits) const {
    return std::chrono::round<Duration>(std::min<Span>(model_.quantile((bits + 0.5) * 0x1p-32), longestDuration));
}

} // namespace seawall
