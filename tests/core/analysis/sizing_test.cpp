#include "tests/support/designs.h"
#include "tests/support/suites.h"

namespace seawall {

class SizingTest : public QObject {
    Q_OBJECT

private slots:
    void erlangBMatchesTheTables() {
        for (const auto& [limit, mean, percent] : std::vector<std::array<double, 3>>{{2, 1, 20},
                                                                                     {10, 5, 1.83846},
                                                                                     {10, 10, 21.4582},
                                                                                     {20, 10, 0.186905},
                                                                                     {30, 20, 0.845750},
                                                                                     {100, 80, 0.399203},
                                                                                     {1000, 950, 0.364929}})
            VERIFY_NEAR(100 * erlangB(limit, mean), percent, percent * 3e-6);
    }

    void erlangBStaysExactAtAMeanOf100000() {
        constexpr long double mean = 100'000;
        long double byRecurrence = 1;
        for (int limit = 1; limit <= 103'000; ++limit) {
            byRecurrence = mean * byRecurrence / (limit + mean * byRecurrence);
            if (limit % 500 == 0)
                VERIFY_NEAR(erlangB(limit, mean) / static_cast<double>(byRecurrence), 1, 1e-11);
        }
        QCOMPARE((BulkheadLoad{100'000, 1s}.recommended()), 200'000);
    }

    void recommendedLimits() {
        for (const auto& [mean, limit] : {std::pair{1, 6}, {5, 14}, {10, 21}, {20, 40}, {50, 100}})
            QCOMPARE((BulkheadLoad{10.0 * mean, 100ms}.recommended()), limit);
        const Review loan = reviewed(loanExample());
        for (const auto& [call, mean, limit] : {std::tuple{0, 5.5898, 15}, {1, 2.7949, 10}, {2, 0.8575, 6}}) {
            VERIFY_NEAR(loan.sizes[call].load->meanConcurrent(), mean, 6e-5);
            QCOMPARE(loan.sizes[call].load->recommended(), limit);
        }
    }

    void fiftyASecondAt200MsAreTenInFlight() {
        const BulkheadLoad load =
            *reviewed(oneCall("'latency': {'mean': '200ms'}", "'perSecond': 100", "'instances': 2")).sizes[0].load;
        QCOMPARE(english(workingOf(load)), "50 a second × 0.2 s = 10 in flight");
        QCOMPARE(load.band(), std::pair(20.0, 30.0));
    }

    void aHungCalleeEmptiesThePoolUnlessWalledOff() {
        const auto hangOf = [](const QString& call) {
            return *reviewed(oneCall(call, "'perSecond': 50", "'workers': 200")).sizes[0].hang;
        };
        QCOMPARE(*hangOf("").exhaustedAfter(), 4s);
        QCOMPARE(*hangOf("'timeout': '4s'").exhaustedAfter(), 4s);
        QVERIFY(!hangOf("'timeout': '3.9s'").exhaustedAfter());
        QVERIFY(!hangOf("'bulkhead': {'maxConcurrent': 30}").exhaustedAfter());
        QCOMPARE(hangOf("'bulkhead': {'maxConcurrent': 30}").freeWorkers(), 170);
    }

    void callsToOneCalleeHangTogether() {
        const Review review = reviewed("'services': [{'id': 'app', 'workers': 100}, {'id': 's'}], 'calls': [{'id': "
                                       "'a', 'to': 's', 'bulkhead': {'maxConcurrent': 50}},"
                                       "{'id': 'b', 'to': 's', 'bulkhead': {'maxConcurrent': 50}}], 'flows': [{'id': "
                                       "'f', 'service': 'app', 'perSecond': 20, 'steps': ['a', 'b']}]");
        QCOMPARE(*review.sizes[1].hang->exhaustedAfter(), 5s);
    }

    void everyUseCountsAndTheBusiestCallerDecides() {
        const Review review = reviewed("'services': [{'id': 'x', 'instances': 10}, {'id': 'y'}], 'calls': [{'id': 'c', "
                                       "'latency': '100ms'}], 'flows': ["
                                       "{'id': 'f', 'service': 'x', 'perSecond': 200, 'steps': ['c']}, {'id': 'g', "
                                       "'service': 'y', 'perSecond': 10, 'steps': [{'parallel': ['c', 'c', 'c']}]}]");
        VERIFY_NEAR(review.sizes[0].load->meanConcurrent(), 3, 1e-12);
        QCOMPARE(review.sizes[0].load->recommended(), 3 * 6);
    }

    void latenciesMeanWhatTheySay() {
        const auto timeOf = [](const QString& latency) {
            return *reviewed(oneCall("'latency': " + latency)).healthy[0];
        };
        QCOMPARE(timeOf("{'p99': '300ms'}").p50, 100ms);
        QVERIFY(timeOf("{'p95': '800ms'}").assumed);
        VERIFY_NEAR(timeOf("{'p95': '800ms'}").p99 / timeOf("{'p95': '800ms'}").p50, 3, 1e-5);
        VERIFY_NEAR(inMilliseconds(timeOf("{'mean': '100ms'}").p99), 100 * std::log(100), 1e-3);
        QCOMPARE(timeOf("{'p50': '10ms', 'p90': '20ms', 'p99': '70ms', 'p999': '1s'}").p99, 70ms);
        VERIFY_NEAR(inMilliseconds(timeOf("{'histogram': [['100ms', 90], ['300ms', 10]]}").mean), 0.9 * 50 + 0.1 * 200,
                    1e-9);
        QCOMPARE(timeOf("{'histogram': [['100ms', 90], ['300ms', 10]]}").p99, 280ms);
    }

    void aCallsTimeIncludesItsSteps() {
        const auto timeOf = [](const QString& steps) {
            return *reviewed("'calls': [{'id': 'a', 'latency': '10ms', 'steps': [" + steps +
                             "]}, {'id': 'b', 'latency': {'mean': '100ms'}}]")
                        .healthy[0];
        };
        // The longer of two exponentials has the mean 3/2 and the distribution (1 − e^−t)²; their sum is Erlang's.
        VERIFY_NEAR(inMilliseconds(timeOf("{'parallel': ['b', 'b']}").mean), 160, 0.01);
        VERIFY_NEAR(inMilliseconds(timeOf("{'parallel': ['b', 'b']}").p99), 10 - 100 * std::log(1 - std::sqrt(0.99)),
                    0.05);
        VERIFY_NEAR(inMilliseconds(timeOf("'b', 'b', {'async': 'b'}").p99), 10 + 663.835, 0.05);
    }
};

SEAWALL_SUITE(SizingTest)

} // namespace seawall

#include "sizing_test.moc"
