#include "core/base/names.h"
#include "core/import/stores.h"
#include "core/import/telemetry/general_paths.h"
#include "core/import/telemetry/histograms.h"
#include "core/import/telemetry/observations.h"
#include "core/import/telemetry/source_stream.h"
#include "core/import/telemetry/span_reader.h"
#include "core/io/text_file.h"

#include <QRegularExpression>

namespace seawall {
namespace {

using namespace std::chrono_literals;

Duration medianOf(std::vector<Duration> times) {
    const auto middle = times.begin() + (std::ssize(times) - 1) / 2;
    std::ranges::nth_element(times, middle);
    return roughly(std::max(1us, *middle));
}

class Designer {
public:
    Designer(const Traces& traces, const Observations& seen) : words_(traces.words), seen_(seen) {}

    Result<Imported> run() {
        for (const Observed& call : seen_.calls)
            addCall(call);
        states_.resize(seen_.calls.size());
        std::vector<const Observed*> flows = mapped(seen_.flows, [](const Observed& flow) { return &flow; });
        std::ranges::stable_sort(flows, std::greater(), [](const Observed* flow) {
            return std::pair(flow->isWhole, flow->shapes.requests());
        });
        for (const Observed* flow : flows)
            addFlow(*flow);
        remarkOnUses();
        if (idle_ > 0 && !seen_.calls.empty())
            draft_.remark(Tr::tr("%n request(s) of kinds that call nobody left out.", nullptr, idle_));
        if (seen_.calls.empty())
            draft_.remark(Tr::tr("The traces show no call from one service to another."));
        return draft_.finish();
    }

private:
    enum class State { New, Open, Done };

    void addCall(const Observed& seen) {
        const Operation& operation = seen.operation;
        const QString callee = words_.text(operation.service);
        const int call = addRequest(draft_, callee, words_.text(operation.name), words_.text(operation.method),
                                    words_.text(operation.path));
        if (callee.isEmpty()) {
            draft_.remark(call, {}, Tr::tr("The traces do not say which service answers this call."));
        } else {
            Service& service = serviceNamed(draft_, callee);
            setAddress(service, words_.text(seen.address));
            service.protocol = service.protocol ? service.protocol : seen.protocol;
        }
        if ((seen.protocol == Protocol::Sql || seen.protocol == Protocol::Tcp) &&
            onlyReads(words_.text(operation.name)))
            draft_.call(call).idempotency = Idempotency::Natural;
        setLatency(call, seen);
        setShares(draft_, call, seen.attempts);
        if (seen.failedBelow > 0)
            draft_.remark(call, {},
                          Tr::tr("%n failure(s) came from the callee's own calls, and are counted there.", nullptr,
                                 seen.failedBelow));
        if (seen.retriedUses == 0)
            return;
        draft_.set(call, {CallKey::retryAttempts, static_cast<double>(seen.mostAttempts)});
        draft_.remark(call, Column::Retries,
                      Tr::tr("Retried in %1 of %2 uses, usually after %3. The most attempts seen is %4; the program "
                             "may allow more.")
                          .with(seen.retriedUses, seen.uses, legible(medianOf(seen.pauses)), seen.mostAttempts));
    }

    void setLatency(int call, const Observed& seen) {
        // Where the callee makes no calls, its whole time is its own.
        std::vector<Duration> times = seen.ownTimes;
        if (times.empty() || seen.shapes.uses().empty())
            times.insert(times.end(), seen.wholeTimes.begin(), seen.wholeTimes.end());
        if (seen.ownTimes.empty() && !times.empty() && isHttp(seen.protocol.value_or(Protocol::Http)))
            draft_.call(call).latencyIncludesSteps = true;
        if (times.empty() && !seen.failedTimes.empty()) {
            times = seen.failedTimes;
            draft_.remark(call, {}, Tr::tr("Every request failed, so the latency is that of failures."));
        }
        const int count = static_cast<int>(times.size());
        Latency latency;
        if (count == 0) {
            draft_.remark(call, {}, Tr::tr("No span gives its time."));
            return;
        }
        if (count >= enoughForP99) {
            latency = histogramOf(mapped(times, [](Duration time) { return HistogramBucket{time, 1}; }));
            draft_.remark(call, {},
                          Tr::tr("Latency from %n sample(s): %1.", nullptr, count).with(briefLatency(latency)));
        } else {
            latency.percentiles[0] = medianOf(times);
            draft_.note(call, QString("p50: n = %1").arg(count)); // a histogram holds its own count
            draft_.remark(call, {},
                          Tr::tr("Latency from only %n sample(s): the median is %1, and the slowest took %2. That is "
                                 "too few for a p99, which is assumed to be three times the median.",
                                 nullptr, count)
                              .with(legible(*latency.percentiles[0]), legible(std::ranges::max(times))));
        }
        draft_.set(call, {CallKey::latency, latency});
    }

    /// Also gives the calls beneath their steps. A design has no circles, so a call that leads back is left out.
    Steps stepsOf(const Observed& owner, const QString& title) {
        for (const auto& [call, use] : owner.shapes.uses()) {
            if (states_[call] == State::Open) {
                draft_.remark(call, {},
                              Tr::tr("It is made again under “%1”, inside itself. A design cannot go round in a "
                                     "circle, so that step is left out.")
                                  .with(title));
            } else if (states_[call] == State::New) {
                states_[call] = State::Open;
                Steps steps = stepsOf(seen_.calls[call], titleOf(draft_.call(call)));
                draft_.call(call).steps = std::move(steps);
                states_[call] = State::Done;
            }
            uses_[call].requests += use.requests;
            uses_[call].most = std::max(uses_[call].most, use.most);
            chances_[call] += owner.shapes.requests();
        }
        if (owner.shapes.isCut())
            draft_.remark(Tr::tr("“%1” makes more than %2 calls in one request; only that many are kept as steps.")
                              .with(title, static_cast<double>(StepShapes::mostSteps)));
        return owner.shapes.steps([&](int call) { return states_[call] == State::Open ? "" : draft_.call(call).id; });
    }

    void remarkOnUses() {
        for (const auto& [call, use] : uses_) {
            if (use.requests < chances_[call])
                draft_.remark(call, {},
                              Tr::tr("Only %1 of its caller's %2 requests make it; the design counts it in all.")
                                  .with(use.requests, chances_[call]));
            if (use.most > 1)
                draft_.remark(call, {}, Tr::tr("One request makes it up to %n time(s).", nullptr, use.most));
        }
    }

    void addFlow(const Observed& seen) {
        const auto isPlaced = [&](const auto& use) { return states_[use.first] == State::Done; };
        const QString service = words_.text(seen.operation.service);
        const int requests = seen.shapes.requests();
        if (seen.shapes.uses().empty()) {
            idle_ += requests;
            if (!service.isEmpty())
                serviceNamed(draft_, service);
            return;
        }
        // The lower part of a broken trace is no request of a user's.
        if (!seen.isWhole && std::ranges::all_of(seen.shapes.uses(), isPlaced))
            return;
        const Operation& operation = seen.operation;
        const QString request = (words_.text(operation.method) + ' ' + words_.text(operation.path)).trimmed();
        const QString title = oneLine(operation.name != 0 ? words_.text(operation.name) : request);
        Flow flow{firstFree(slug(title, "main"), [&](const QString& id) { return flowIds_.contains(id); })};
        flowIds_.insert(flow.id);
        if (!title.isEmpty() && title != flow.id)
            flow.name = title;
        if (!service.isEmpty())
            flow.service = serviceNamed(draft_, service).id;
        flow.steps = stepsOf(seen, titleOf(flow));
        if (!seen.ownTimes.empty()) {
            flow.reserve = medianOf(seen.ownTimes);
            draft_.remark(Tr::tr("“%1”: the service's own work takes %2, the median of %n request(s).", nullptr,
                                 static_cast<int>(seen.ownTimes.size()))
                              .with(titleOf(flow), legible(*flow.reserve)));
        }
        if (requests >= enoughForP99 && seen.last > seen.first)
            draft_.remark(Tr::tr("“%1”: the traces hold %2 requests a second. Tracing usually keeps only a share of "
                                 "them, so the rate is left for you to fill in.")
                              .with(titleOf(flow), Rounded{(requests - 1) / inSeconds(seen.last - seen.first), 2}));
        draft_.imported.design.flows.push_back(std::move(flow));
    }

    const Words& words_;
    const Observations& seen_;
    Draft draft_;
    std::vector<State> states_;
    std::map<int, StepShapes::Use> uses_;
    std::map<int, int> chances_; ///< by call: the requests that might have made it
    QSet<QString> flowIds_;
    int idle_ = 0;
};

bool looksLikeTraces(const SourceFile& file) {
    static const QRegularExpression json(R"(\A\s*(```\w*\s*)?(\[\s*)*\{)");
    static const QRegularExpression otlp(
        R"re("(resource_?[Ss]pans|resourceMetrics|resourceLogs|scopeSpans)"\s*:\s*\[)re");
    static const QRegularExpression trace(R"re((?i)"trace_?id"\s*:\s*")re");
    static const QRegularExpression span(
        R"re((?i)"(operation_?name|start_?time(_?unix_?nano)?|localEndpoint|(binary)?Annotations|parentId)"\s*:)re");
    static const QRegularExpression other(R"re("(openapi|swagger|seawall)"\s*:\s*"?\d)re");
    static const QRegularExpression page(R"((?i)\.(md|markdown|html?)$)");
    const QString head = file.text.left(telemetryHead);
    return head.contains(json) && !file.name.contains(page) && !head.contains(other) &&
           (head.contains(otlp) || (head.contains(trace) && head.contains(span)));
}

Result<Imported> readTraces(const std::vector<SourceFile>& files, const ImportOptions& options) {
    Traces traces;
    for (const SourceFile& file : files)
        if (const Result<> read = readSpans(file, options, traces); !read)
            return fail(inFile(file.name, read.error()));
    if (traces.spans.empty())
        return fail(inFile(files.front().name, {Tr::tr("no spans were found; Seawall reads traces as OTLP, Jaeger "
                                                       "or Zipkin JSON, and metrics as Prometheus text")}));
    traces.remarks.insert(traces.remarks.begin(),
                          Tr::tr("%n span(s) read.", nullptr, static_cast<int>(traces.spans.size())));
    generalisePaths(traces);
    return observe(traces)
        .and_then([&](const Observations& seen) { return Designer(traces, seen).run(); })
        .map([&](Imported imported) {
            std::vector<ImportRemark> remarks =
                mapped(traces.remarks, [](const Message& text) { return ImportRemark{text}; });
            std::ranges::stable_sort(imported.remarks, {}, &ImportRemark::call);
            imported.remarks.insert(imported.remarks.begin(), remarks.begin(), remarks.end());
            imported.texts = beginningsOf(files);
            imported.isMeasured = true;
            return imported;
        });
}

} // namespace

Importer tracesImporter() {
    return {looksLikeTraces, readTraces, true};
}

} // namespace seawall
