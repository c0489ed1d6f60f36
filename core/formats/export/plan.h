#pragma once

#include "core/formats/export/report.h"
#include "core/model/address.h"

namespace seawall {

struct ExportOptions {
    std::optional<QString> caller; ///< a service's id; needed if several make calls
    QString listen = "127.0.0.1:10000";
};

struct PlannedCallee {
    QString title;
    QString hostName; ///< its id, or a stand-in if the id cannot be a host name
    Address address;  ///< always with a port
    bool isPlaceholder = false;
    Protocol protocol = Protocol::Http;
    bool tls = false;
    int instances = 1;
};

struct PlannedCall {
    int index = 0;
    QString title;
    QString name; ///< safe in any config, and unique
    int callee = 0;
    std::optional<QString> method;
    QString path; ///< starts with a slash, and is percent-encoded but for its {placeholders}
    /// As this side must run it: with no retries that are the other side's, or that could repeat what must not be.
    CallPolicy policy;
    bool retriesElsewhere = false;
    std::optional<double> perSecond; ///< per instance of the caller

    bool retries() const { return policy.retry.attempts > 1; }
    bool retriesNeedKey() const { return retries() && policy.idempotency == Idempotency::Key; }
};

/// What one caller's export has to say, whatever the target.
struct Plan {
    const Figures* design = nullptr;
    QString callerTitle;
    int instances = 1;
    Address listen;
    std::vector<PlannedCallee> callees;
    std::vector<PlannedCall> calls;
};

/// The services that make calls.
std::vector<int> callersOf(const Resolved& design);

/// Applies retry ownership and the safety rules, and reports what they changed.
Result<Plan> planExport(const Figures& design, const ExportOptions& options, Report& report);

/// The same words for a policy that no config can hold, and for all that is left of a call that cannot be exported.
void reportRemaining(const Plan& plan, const PlannedCall& call, Fidelity fidelity, const Message& how, Report& report);

/// What the reader of the file must know, a paragraph each.
std::vector<Message> headerOf(const Plan& plan, const Report& report, const Message& target);

} // namespace seawall
