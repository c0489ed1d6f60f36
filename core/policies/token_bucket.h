#pragma once

#include "core/model/settings.h"

namespace seawall {

/// A rate limit. It starts full, and refills continuously.
class TokenBucket {
public:
    explicit TokenBucket(const RateLimitSettings& settings) : settings_(settings), tokens_(settings.burst) {}

    bool tryTake(Duration now) {
        tokens_ = std::min<double>(settings_.burst,
                                   tokens_ + inSeconds(now - std::exchange(last_, now)) * settings_.perSecond);
        if (tokens_ < 1)
            return false;
        tokens_ -= 1;
        return true;
    }

private:
    RateLimitSettings settings_;
    double tokens_;
    Duration last_{0};
};

} // namespace seawall
