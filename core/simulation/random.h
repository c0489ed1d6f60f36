#pragma once

#include <bit>
#include <cstdint>

namespace seawall {

/// A small, fast generator (xoshiro128++) that gives the same numbers on every platform.
class Random {
public:
    /// Different streams of one seed are independent.
    explicit Random(std::uint64_t seed = 1, std::uint64_t stream = 0) {
        const std::uint64_t low = mixed(mixed(seed) ^ stream);
        const std::uint64_t high = mixed(low);
        a_ = static_cast<std::uint32_t>(low);
        b_ = static_cast<std::uint32_t>(low >> 32U);
        c_ = static_cast<std::uint32_t>(high);
        d_ = static_cast<std::uint32_t>(high >> 32U) | 1U;
    }

    std::uint32_t bits() {
        const std::uint32_t result = std::rotl(a_ + d_, 7) + a_;
        const std::uint32_t shifted = b_ << 9U;
        c_ ^= a_;
        d_ ^= b_;
        b_ ^= c_;
        a_ ^= d_;
        c_ ^= shifted;
        d_ = std::rotl(d_, 11);
        return result;
    }

    /// Strictly between 0 and 1.
    double uniform() { return (bits() + 0.5) * 0x1p-32; }
    bool happens(double chance) { return uniform() < chance; }

private:
    static std::uint64_t mixed(std::uint64_t value) {
        value += 0x9e3779b97f4a7c15ULL;
        value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9ULL;
        value = (value ^ (value >> 27U)) * 0x94d049bb133111ebULL;
        return value ^ (value >> 31U);
    }

    std::uint32_t a_ = 0;
    std::uint32_t b_ = 0;
    std::uint32_t c_ = 0;
    std::uint32_t d_ = 0;
};

} // namespace seawall
