#pragma once

#include "core/analysis/figures.h"

namespace seawall {

/// What an export reports on, for each call.
enum class Policy {
    Timeout,
    ConnectTimeout,
    TotalTimeout,
    Attempts,
    RetryOn,
    Pauses,
    RetryAfter,
    RetryBudget,
    Idempotency,
    Breaker,
    Bulkhead,
    BulkheadWait,
    RateLimit,
    Buffer,
    Fallback,
    Deadline,
};

enum class Fidelity { Exact, Approximate, NeedsCode, LeftToOtherSide, Unsupported };

/// The two places where a policy can run.
enum class Side { Proxy, Library };

Message titleOf(Policy policy);
/// `exporting` is the side that is being exported.
Message titleOf(Fidelity fidelity, Side exporting);

/// The policies that a call has. An export must have an entry for each.
std::vector<Policy> policiesOf(const Figures& design, int call);

struct FidelityEntry {
    int call = 0;
    Policy policy = Policy::Timeout;
    Fidelity fidelity = Fidelity::Exact;
    Message how; ///< how it differs, or which code it needs
};

/// A line of the report as it is shown: on a policy of a call, or on a probe or a fault.
struct ReportRow {
    QString id;
    QString title;
    Message aspect;
    Fidelity fidelity = Fidelity::Exact;
    Message how;
};

/// How faithful an export is to the design.
class Report {
public:
    Report(const Figures& design, Side side);

    /// The first word on a policy stands, and a policy that the call lacks gets none.
    void add(int call, Policy policy, Fidelity fidelity, const Message& how = {});
    /// Exact if there are no differences, else approximate.
    void addDifferences(int call, Policy policy, const std::vector<Message>& differences);
    /// All that is not yet reported on the call is unsupported.
    void leaveOut(int call, const Message& why);
    void addRow(const ReportRow& row) { otherRows_.push_back(row); }
    void remark(const Message& text) { remarks_.push_back(text); }
    void setWorstCase(int call, Span worst) { exported_.calls[call].worst.total = worst; }

    Side side() const { return side_; }
    /// By call, then by policy.
    std::vector<FidelityEntry> entries() const;
    std::vector<ReportRow> rows(const Figures& design) const;
    const std::vector<Message>& remarks() const { return remarks_; }
    /// A sentence for each flow whose worst case, as exported, is not the design's.
    std::vector<Message> changedWorstCases(const Figures& design) const;

private:
    Side side_;
    std::vector<std::vector<Policy>> awaited_;
    std::vector<FidelityEntry> entries_;
    std::vector<ReportRow> otherRows_;
    std::vector<Message> remarks_;
    Budget exported_;
};

} // namespace seawall
