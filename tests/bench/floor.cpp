// bench.seawall.json, hand-specialised: a floor for the CPU time that a general simulator can take.
//
//   g++ -std=c++17 -O2 floor.cpp -o floor && ./floor [SECONDS [SEED]]
//
// The fault covers the middle third of SECONDS. The rules are those listed in simpy_peer.py.
// What makes it fast: an attempt's fate is drawn when it is sent (one event, nothing to cancel);
// a request is its worker's slot (no allocation); events sit in a wheel of 1 ms buckets, each
// sorted when its turn comes; samples come from quantile tables; latencies go into a histogram.
//
// It is a fixed yardstick, written for speed alone, so the style checks leave it as it is.
// NOLINTBEGIN
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

using u64 = std::uint64_t;
using u32 = std::uint32_t;

// Times are whole microseconds.
constexpr double kMeanGap = 1e6 / 2000;
constexpr u32 kWorkers = 400, kQueue = 200;
constexpr u32 kReserve = 5000, kDeadline = 500000, kAddedLatency = 100000, kRetryBase = 20000;
constexpr u32 kErrorBelow = u32(0.02 * 4294967296.0);
struct Spec {
    const char* id;
    double p50, p99;
    u32 timeout, limit;
};
constexpr Spec kCalls[3] = {
    {"price", 30000, 90000, 150000, 300}, {"stock", 20000, 80000, 100000, 60}, {"save", 10000, 40000, 60000, 36}};

u64 rngState;
inline u64 random64() { // wyrand
    rngState += 0xa0761d6478bd642fULL;
    const __uint128_t product = __uint128_t(rngState) * (rngState ^ 0xe7037ed1a0b428dbULL);
    return u64(product >> 64) ^ u64(product);
}

double normalQuantile(double p) { // Newton's method from the median converges from one side
    double z = 0, step;
    do {
        step = (0.5 * std::erfc(-z * M_SQRT1_2) - std::min(p, 1 - p)) * std::sqrt(2 * M_PI) * std::exp(z * z / 2);
        z -= step;
    } while (step > 1e-7);
    return p < 0.5 ? z : -z;
}

// Inverse distribution function, interpolated; the outermost 0.1% on each side is computed exactly.
struct Sampler {
    static constexpr u32 kBits = 11, kCells = 1 << kBits, kTail = 2, kRest = 32 - kBits;
    float knot[kCells + 1];
    double scale, sigma; // sigma 0: exponential with mean `scale`; otherwise log-normal with that median

    void init(double newScale, double newSigma) {
        scale = newScale, sigma = newSigma;
        for (u32 i = 1; i < kCells; ++i)
            knot[i] = exact(double(i) / kCells);
    }
    [[gnu::noinline]] float exact(double p) const {
        return float(sigma == 0 ? -scale * std::log1p(-p) : scale * std::exp(sigma * normalQuantile(p)));
    }
    u32 operator()(u32 bits) const {
        const u32 cell = bits >> kRest;
        if (__builtin_expect(cell - kTail >= kCells - 2 * kTail, 0))
            return u32(exact((bits + 0.5) / 4294967296.0) + 0.5f);
        const float share = float(bits & ((1u << kRest) - 1)) * (1.0f / (1u << kRest));
        return u32(knot[cell] + share * (knot[cell + 1] - knot[cell]) + 0.5f);
    }
};
Sampler gap, latency[3];

enum Event : std::uint8_t { Arrival, ReserveDone, PriceDone, PauseDone, StockDone, SaveDone };
struct Request {
    u64 arrived;
    bool attemptFailed, retried, degraded;
} slot[kWorkers];

// An entry is (time within the bucket, event, id), so entries are distinct and sort by time.
// The wheel spans more than the longest single wait (150 ms); a bucket has room for every worker.
constexpr u32 kSpan = 1024, kBuckets = 256, kMostArrivals = 64, kRoom = 496, kLast = 0x7fffffff;
static_assert(kWorkers + kMostArrivals + 16 <= kRoom);
alignas(64) u32 bucket[kBuckets][kRoom];
u32 bucketSize[kBuckets];
u64 spanEnd;
u32 due[2048], dueNext, dueEnd; // the present bucket, sorted

u32 idle[kWorkers];
u32 idleCount, queueFront, queueBack;
u64 queue[256];
static_assert(kQueue <= 256);

struct Tally {
    u64 calls, attempts, timeouts, rejected;
    u32 busy;
} tally[3];
u64 requests, outcomes[3]; // ok, degraded, failed
constexpr u32 kBin = 10;
u64 histogram[kDeadline / kBin + 1];
u64 faultFrom, faultLength;

inline void schedule(u32 id, u64 at, Event event) {
    const u32 entry = u32(at % kSpan) << 16 | event << 12 | id;
    if (__builtin_expect(at >= spanEnd, 1)) {
        const u32 b = at / kSpan % kBuckets;
        bucket[b][bucketSize[b]++] = entry;
        return;
    }
    u32 i = dueEnd++;
    for (; i > dueNext && due[i - 1] > entry; --i)
        due[i] = due[i - 1];
    due[i] = entry;
}

inline void takeBucket(u32 b) {
    u32* entries = bucket[b];
    dueNext = 0, dueEnd = bucketSize[b], bucketSize[b] = 0;
    if (dueEnd > 16)
        return std::sort(due, std::copy_n(entries, dueEnd, due));
    // Sixteen or fewer: an entry's place is the number of smaller ones, counted without branches.
    typedef int Four __attribute__((vector_size(16)));
    Four keys[4], rank[4] = {};
    std::fill_n(entries + dueEnd, 16, kLast);
    std::memcpy(keys, entries, sizeof keys);
    for (u32 i = 0; i < 16; ++i) {
        const int key = int(entries[i]);
        rank[0] -= keys[0] > key, rank[1] -= keys[1] > key, rank[2] -= keys[2] > key, rank[3] -= keys[3] > key;
    }
    u32 place[16];
    std::memcpy(place, rank, sizeof place);
    for (u32 i = 0; i < 16; ++i)
        due[place[i]] = entries[i];
}

inline void begin(u32 id, u64 arrived, u64 now) {
    slot[id].arrived = arrived;
    slot[id].retried = slot[id].degraded = false;
    schedule(id, now + kReserve, ReserveDone);
}

inline void finish(u32 id, u64 now, bool failed) {
    const u64 took = now - slot[id].arrived;
    ++outcomes[(failed | (took > kDeadline)) ? 2 : slot[id].degraded];
    ++histogram[(std::min<u64>(took, kDeadline) + kBin / 2) / kBin];
    if (queueFront != queueBack)
        begin(id, queue[queueFront++ % 256], now);
    else
        idle[idleCount++] = id;
}

template <int C>
inline bool send(u32 id, u64 now, Event done) {
    Tally& t = tally[C];
    if (t.busy == kCalls[C].limit)
        return ++t.rejected, false;
    ++t.busy, ++t.attempts;
    const u64 bits = random64();
    u32 takes = latency[C](u32(bits >> 32));
    if (C == 0 && now - faultFrom < faultLength)
        takes += kAddedLatency;
    const bool timedOut = takes > kCalls[C].timeout;
    t.timeouts += timedOut;
    slot[id].attemptFailed = timedOut | (u32(bits) < kErrorBelow);
    schedule(id, now + std::min(takes, kCalls[C].timeout), done);
    return true;
}

inline void callSave(u32 id, u64 now) {
    ++tally[2].calls;
    if (!send<2>(id, now, SaveDone))
        finish(id, now, true);
}

inline void callStock(u32 id, u64 now) {
    ++tally[1].calls;
    if (!send<1>(id, now, StockDone))
        slot[id].degraded = true, callSave(id, now);
}

inline void tryPrice(u32 id, u64 now) {
    if (!send<0>(id, now, PriceDone))
        slot[id].degraded = true, callStock(id, now);
}

inline void handle(Event event, u32 id, u64 now) {
    Request& r = slot[id];
    switch (event) {
    case Arrival:
        ++requests;
        if (idleCount)
            begin(idle[--idleCount], now, now);
        else if (queueBack - queueFront < kQueue)
            queue[queueBack++ % 256] = now;
        else
            ++outcomes[2], ++histogram[0];
        break;
    case ReserveDone:
        ++tally[0].calls;
        [[fallthrough]];
    case PauseDone:
        tryPrice(id, now);
        break;
    case PriceDone:
        --tally[0].busy;
        if (r.attemptFailed && !r.retried) {
            r.retried = true;
            schedule(id, now + ((random64() >> 32) * kRetryBase >> 32), PauseDone);
            break;
        }
        r.degraded |= r.attemptFailed;
        callStock(id, now);
        break;
    case StockDone:
        --tally[1].busy;
        r.degraded |= r.attemptFailed;
        callSave(id, now);
        break;
    case SaveDone:
        --tally[2].busy;
        finish(id, now, r.attemptFailed);
        break;
    }
}

void run(u64 duration) {
    u64 arrival = gap(u32(random64()));
    for (u64 start = 0; arrival < duration || idleCount < kWorkers; start += kSpan) {
        // Arrivals depend on nothing, so they join their bucket before it is sorted (about two do).
        for (u32 n = 0; arrival < std::min(start + kSpan, duration); arrival += gap(u32(random64()))) {
            if (n == kMostArrivals)
                std::abort();
            schedule(n++, arrival, Arrival);
        }
        spanEnd = start + kSpan;
        takeBucket(start / kSpan % kBuckets);
        while (dueNext < dueEnd) {
            const u32 entry = due[dueNext++];
            handle(Event(entry >> 12 & 15), entry & 4095, start + (entry >> 16));
        }
    }
}

double percentileMs(u64 percent) {
    const u64 rank = (requests * percent + 99) / 100;
    u32 bin = 0;
    for (u64 seen = histogram[0]; seen < rank;)
        seen += histogram[++bin];
    return bin * kBin / 1000.0;
}

} // namespace

int main(int argc, char** argv) {
    const double seconds = argc > 1 ? std::atof(argv[1]) : 300;
    if (!(seconds > 0 && seconds < 1e9))
        return std::fputs("usage: floor [SECONDS [SEED]]\n", stderr), 2;
    rngState = argc > 2 ? std::strtoull(argv[2], nullptr, 10) : 1;
    rngState = random64();
    const u64 duration = u64(seconds * 1e6);
    faultFrom = faultLength = duration / 3;
    gap.init(kMeanGap, 0);
    for (int c = 0; c < 3; ++c)
        latency[c].init(kCalls[c].p50, std::log(kCalls[c].p99 / kCalls[c].p50) / normalQuantile(0.99));
    for (; idleCount < kWorkers; ++idleCount)
        idle[idleCount] = idleCount;

    run(duration);

    using ull = unsigned long long;
    std::printf(R"({"flows": [{"id": "checkout", "requests": %llu, "ok": %llu, "degraded": %llu, "failed": %llu, )"
                R"("p50Ms": %.2f, "p99Ms": %.2f}], "calls": [)",
                ull(requests), ull(outcomes[0]), ull(outcomes[1]), ull(outcomes[2]), percentileMs(50),
                percentileMs(99));
    for (int c = 0; c < 3; ++c)
        std::printf(R"(%s{"id": "%s", "calls": %llu, "attempts": %llu, "timeouts": %llu, "bulkheadRejected": %llu})",
                    c ? ", " : "", kCalls[c].id, ull(tally[c].calls), ull(tally[c].attempts), ull(tally[c].timeouts),
                    ull(tally[c].rejected));
    std::puts("]}");
}
// NOLINTEND
