#pragma once

#include "core/analysis/figures.h"
#include "core/io/output_folder.h"

#include <QSet>

#include <map>

namespace seawall {

/// What an export reports on, for each call.
enum class Policy {
    Timeout,
    ConnectTimeout,
    TotalTimeout,
    IdleTimeout,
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
    Hedge,
    Cache,
};

enum class Fidelity { Exact, Approximate, NeedsCode, LeftToOtherSide, Unsupported };

/// Policies that a target has no means for, whatever the call, and what the report says of them.
struct Lack {
    std::vector<Policy> policies;
    Fidelity fidelity = Fidelity::Unsupported;
    Message how;
};

/// The two places where a policy can run.
enum class Side { Proxy, Library };

Message titleOf(Policy policy);
/// `exporting` is the side that is being exported.
Message titleOf(Fidelity fidelity, Side exporting);
/// For programs: the same in every language.
QString keyOf(Policy policy);
QString keyOf(Fidelity fidelity);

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
    std::optional<Policy> policy;
};

struct FixedReply {
    int status = 200;
    QString body;
    QString contentType;
};

/// What a target really does with a call, in figures. The report's sentences say the same in words.
struct ExportedCall {
    std::optional<CallPolicy> policy; ///< unset if the call is left out
    std::optional<FixedReply> reply;  ///< served when it fails
    bool cutsSlowBodies = true;
    bool cutsUploads = true; ///< that the partner does not read
    bool keepsConnections = true;
    bool retriesSomeLosses = false;    ///< of a connection, by how it ends, which a partner does not choose
    std::optional<Duration> idleLimit; ///< of a kept connection; unset if it is the target's own
    bool sharesPool = false;
    bool isUnguarded = false;    ///< it is left out, yet passes through the target
    std::optional<int> servedAs; ///< it is left out, since this call's settings apply to it
    /// What a simulation needs beside `policy`: where the target behaves its own way.
    std::vector<std::function<void(CallPolicy&)>> ownWays;
};

/// A flow's worst case as exported.
struct ExportedFlow {
    Span worst{0};
    Span withPromptBodies{0}; ///< if every body, sent or received, comes at once
};

/// How faithful an export is to the design.
class Report {
public:
    Report(const Figures& design, Side side, std::vector<Lack> lacks = {});

    /// The first word on a policy stands, and a policy that the call lacks gets none.
    void add(int call, Policy policy, Fidelity fidelity, const Message& how = {});
    /// A difference that stands whatever else is said of the policy later.
    void qualify(int call, Policy policy, const Message& difference) { qualified_[{call, policy}] = difference; }
    /// Exact if there are no differences, else approximate.
    void addDifferences(int call, Policy policy, const std::vector<Message>& differences);
    /// What the target lacks: its own list, and then what few targets have, unless it has been reported.
    void addLacks(int call);
    /// All that is not yet reported on the call is unsupported.
    void leaveOut(int call, const Message& why);
    void addRow(const ReportRow& row) { otherRows_.push_back(row); }
    /// One that was made before is not repeated.
    void remark(const Message& text);
    void setWorstCase(int call, Span worst) { budget_.calls[call].worst.total = worst; }
    /// An answer whose body trickles is never cut.
    void addEndlessBody(int call) { calls_[call].cutsSlowBodies = false; }
    /// Nor is a request whose body the partner does not read.
    void addEndlessUpload(int call) { calls_[call].cutsUploads = false; }
    /// Told beside the setting that it follows from.
    void addOwnWay(int call, std::function<void(CallPolicy&)> way) { calls_[call].ownWays.push_back(std::move(way)); }
    /// A file that must travel with the export.
    void attach(const ExportedFile& file) { attachments_.push_back(file); }
    const std::vector<ExportedFile>& attachments() const { return attachments_; }
    ExportedCall& exported(int call) { return calls_[call]; }

    Side side() const { return side_; }
    const ExportedCall& exported(int call) const { return calls_[call]; }
    /// By call, then by policy.
    std::vector<FidelityEntry> entries() const;
    std::vector<ReportRow> rows(const Figures& design) const;
    const std::vector<Message>& remarks() const { return remarks_; }
    /// In the order of the design's flows.
    std::vector<ExportedFlow> flows(const Figures& design) const;
    /// A sentence for each flow whose worst case, as exported, is not the design's.
    std::vector<Message> changedWorstCases(const Figures& design) const;

private:
    Side side_;
    std::vector<Lack> lacks_;
    std::vector<std::vector<Policy>> awaited_;
    std::vector<FidelityEntry> entries_;
    std::map<std::pair<int, Policy>, Message> qualified_;
    std::vector<ReportRow> otherRows_;
    std::vector<Message> remarks_;
    QSet<QString> remarked_;
    std::vector<ExportedCall> calls_;
    Budget budget_;
    std::vector<ExportedFile> attachments_;
};

} // namespace seawall
