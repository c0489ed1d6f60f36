#include "core/import/telemetry/span_reader.h"

#include "core/base/limits.h"
#include "core/import/telemetry/source_stream.h"
#include "core/import/telemetry/span_facts.h"
#include "core/import/telemetry/zipkin_marks.h"
#include "core/io/json.h"
#include "core/io/text_file.h"

#include <QRegularExpression>

namespace seawall {
namespace {

constexpr std::size_t mostSpans = 5'000'000;

struct StreamIterator {
    // NOLINTBEGIN(readability-identifier-naming): the standard's names
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    SourceStream* stream;

    reference operator*() const { return stream->peek(); }
    StreamIterator& operator++() {
        stream->skip();
        return *this;
    }
    /// It is only ever compared with the end.
    bool operator==(const StreamIterator& /*end*/) const { return stream->atEnd(); }
};

/// What an object is, or each object of an array.
enum class Part {
    Record, ///< a span, or anything that holds spans
    Attributes,
    AttributeValue,
    Resource,
    Processes,
    Process,
    Reference,
    Status,
    Context,
    Parent,
    Remote,
    Annotation,
    Endpoint, ///< of an annotation or a tag, in Zipkin v1
    Ignored,
};

template <typename T>
using ByKey = std::unordered_map<std::string_view, T>;

template <typename T>
std::optional<T> lookUp(const ByKey<T>& table, std::string_view key) {
    const auto found = table.find(key);
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

Part partWithin(Part outer, std::string_view key) {
    using enum Part;
    static const ByKey<Part> ofRecord{{"data", Record},
                                      {"result", Record},
                                      {"trace", Record},
                                      {"traces", Record},
                                      {"hits", Record},
                                      {"source", Record},
                                      {"batches", Record},
                                      {"resourcespans", Record},
                                      {"scopespans", Record},
                                      {"spans", Record},
                                      {"instrumentationlibraryspans", Record},
                                      {"attributes", Attributes},
                                      {"tags", Attributes},
                                      {"tag", Attributes},
                                      {"binaryannotations", Attributes},
                                      {"annotations", Annotation},
                                      {"resource", Resource},
                                      {"process", Resource},
                                      {"localendpoint", Resource},
                                      {"processes", Processes},
                                      {"references", Reference},
                                      {"links", Reference},
                                      {"status", Status},
                                      {"context", Context},
                                      {"spancontext", Context},
                                      {"parent", Parent},
                                      {"parentspancontext", Parent},
                                      {"remoteendpoint", Remote}};
    switch (outer) {
    case Record:
        return lookUp(ofRecord, key).value_or(Ignored);
    case Attributes:
        if (key == "value")
            return AttributeValue;
        [[fallthrough]];
    case Annotation:
        return key == "endpoint" ? Endpoint : Ignored;
    case Resource:
        return key == "attributes" || key == "value" ? Resource : Ignored;
    case Processes:
        return Process;
    default:
        return Ignored;
    }
}

std::optional<Fact> factIn(Part part, std::string_view key) {
    using enum Fact;
    static const ByKey<Fact> ofRecord{{"traceid", TraceId},    {"spanid", SpanId},
                                      {"id", SpanId},          {"parentspanid", ParentId},
                                      {"parentid", ParentId},  {"name", Name},
                                      {"operationname", Name}, {"kind", Kind},
                                      {"spankind", Kind},      {"starttime", Start},
                                      {"timestamp", Start},    {"starttimeunixnano", StartNanos},
                                      {"endtime", End},        {"endtimeunixnano", EndNanos},
                                      {"duration", Length},    {"processid", Process},
                                      {"servicename", Process}};
    static const ByKey<Fact> ofStatus{{"code", Status}, {"statuscode", Status}};
    static const ByKey<Fact> ofContext{{"traceid", TraceId}, {"spanid", SpanId}};
    static const ByKey<Fact> ofRemote{{"servicename", Peer}, {"ipv4", Ip}, {"port", Port}};
    switch (part) {
    case Part::Record:
        return lookUp(ofRecord, key);
    case Part::Status:
        return lookUp(ofStatus, key);
    case Part::Context:
        return lookUp(ofContext, key);
    case Part::Remote:
        return lookUp(ofRemote, key);
    default:
        return part == Part::Parent && key == "spanid" ? std::optional(ParentId) : std::nullopt;
    }
}

class SpanReader : public nlohmann::json_sax<Json> {
public:
    explicit SpanReader(Traces& traces) : traces_(traces) {}

    Message failure;
    bool endsEarly = false;

    bool null() override { return true; }
    bool boolean(bool value) override { return take(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return take(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return take(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& spelling) override { return take(spelling); }
    bool string(string_t& value) override { return take(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(false); }
    bool start_array(std::size_t /*size*/) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (open_.back().part == Part::Ignored)
            return true;
        writtenKey_ = name;
        key_ = plainWord(name);
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& token,
                     const nlohmann::detail::exception& error) override {
        const std::string_view report = error.what();
        endsEarly = report.find("unexpected end") != std::string_view::npos ||
                    report.find("missing closing quote") != std::string_view::npos;
        static const QRegularExpression blank(R"((<U\+000[9AD]>|\s)+)"); // as the parser spells them
        failure = endsEarly
                      ? Tr::tr("the file ends too early; a closing bracket is missing")
                      : Tr::tr("this is not valid JSON near “%1”").with(textOf(token).replace(blank, " ").right(40));
        return false;
    }

private:
    struct Open {
        Part part;
        bool isArray;
        bool isListed; ///< an attribute as {"key": …, "value": …}, not one member of many
        std::size_t firstSpan;
        // A record may name its services before its spans or after them.
        Word service = 0;
        std::map<Word, Word> processes = {};
    };

    bool open(bool isArray) {
        const bool isListed = !open_.empty() && open_.back().isArray;
        Part part = Part::Record;
        if (!open_.empty())
            part = isListed ? open_.back().part : partWithin(open_.back().part, key_);
        if (part == Part::Record)
            forgetSpan();
        if (part == Part::Process)
            process_ = traces_.words.add(writtenKey_);
        if (isListed && part != Part::Ignored)
            pair_ = {};
        open_.push_back({part, isArray, isListed, traces_.spans.size()});
        if (open_.size() > limits::jsonDepth)
            failure = limits::tooDeep(limits::jsonDepth);
        return failure.isEmpty();
    }

    Open& record() { return *std::ranges::find_if(open_.rbegin(), open_.rend(), isRecord); }
    static bool isRecord(const Open& any) { return any.part == Part::Record && !any.isArray; }

    bool take(std::string_view value) {
        if (open_.empty() || open_.back().isArray)
            return true;
        const Open& object = open_.back();
        switch (object.part) {
        case Part::Ignored:
            break;
        case Part::Attributes:
            if (object.isListed)
                takeIntoPair(value);
            else
                facts_.setAttribute(writtenKey_, value);
            break;
        case Part::AttributeValue:
        case Part::Annotation:
            takeIntoPair(value);
            break;
        case Part::Endpoint:
            pair_.endpoint.take(key_, value);
            break;
        case Part::Resource:
            if (key_ == "servicename" || key_ == "service.name")
                record().service = traces_.words.add(value);
            else
                takeIntoPair(value);
            break;
        case Part::Process:
            if (key_ == "servicename")
                record().processes[process_] = traces_.words.add(value);
            break;
        case Part::Reference:
            takeIntoPair(value);
            break;
        default:
            if (const auto fact = factIn(object.part, key_))
                facts_.set(*fact, value);
        }
        return true;
    }

    void takeIntoPair(std::string_view value) {
        if (key_ == "key" || key_ == "reftype")
            pair_.key = value;
        else if (key_ == "traceid")
            pair_.trace = value;
        else if (key_ == "timestamp")
            pair_.time = value;
        else if (key_.ends_with("value") || key_ == "spanid" || key_ == "vstr" || key_ == "vint64" || key_ == "vbool")
            pair_.value = value;
    }

    bool close() {
        const Open& object = open_.back();
        if (isRecord(object))
            closeRecord(object);
        else if (object.isListed && !object.isArray)
            closePair(object.part);
        open_.pop_back();
        return failure.isEmpty();
    }

    void closePair(Part part) {
        if (part == Part::Attributes) {
            facts_.setAttribute(pair_.key, pair_.value);
            marks_.addTag(pair_.key, pair_.endpoint);
        } else if (part == Part::Annotation) {
            marks_.addEvent(pair_.value, pair_.time, pair_.endpoint);
        } else if (part == Part::Resource && pair_.key == "service.name") {
            record().service = traces_.words.add(pair_.value);
        } else if (part == Part::Reference && pair_.key == "CHILD_OF") {
            if (facts_[Fact::ParentId].empty())
                facts_.set(Fact::ParentId, pair_.value);
        } else if (part == Part::Reference && facts_[Fact::LinkedSpanId].empty()) {
            facts_.set(Fact::LinkedTraceId, pair_.trace);
            facts_.set(Fact::LinkedSpanId, pair_.value);
            facts_.set(Fact::Follows, pair_.key);
        }
    }

    void closeRecord(const Open& record) {
        std::vector<TraceSpan>& spans = traces_.spans;
        if (facts_.isSpan() && !marks_.isEmpty()) {
            for (const SpanFacts& half : marks_.halvesOf(facts_))
                spans.push_back(half.span(traces_.words));
        } else if (facts_.isSpan()) {
            spans.push_back(facts_.span(traces_.words));
            if (facts_.hasUnknownKind() && !std::exchange(hasMetUnknownKind_, true))
                traces_.remarks.push_back(
                    Tr::tr("“%1” is no kind of span, so a call may be missed or misread. The kinds are server, client, "
                           "producer, consumer and internal.")
                        .with(textOf(facts_[Fact::Kind].substr(0, 40))));
        }
        forgetSpan();
        if (spans.size() > mostSpans)
            failure = Tr::tr("there are more than %1 spans, which is the limit").with(static_cast<double>(mostSpans));
        if (record.service == 0 && record.processes.empty())
            return;
        for (std::size_t i = record.firstSpan; i < spans.size(); ++i) {
            if (const auto named = record.processes.find(spans[i].service); named != record.processes.end())
                spans[i].service = named->second;
            else if (record.service != 0)
                spans[i].service = record.service;
        }
    }

    void forgetSpan() {
        facts_.clear();
        marks_.clear();
    }

    /// An attribute, an annotation, or a reference to another span.
    struct Pair {
        std::string key;
        std::string value;
        std::string trace;
        std::string time;
        ZipkinMarks::Endpoint endpoint;
    };

    Traces& traces_;
    std::vector<Open> open_;
    std::string writtenKey_;
    std::string key_;
    Word process_ = 0;
    Pair pair_;
    SpanFacts facts_;
    ZipkinMarks marks_;
    bool hasMetUnknownKind_ = false;
};

/// Returns whether another document follows.
bool skipBlanks(SourceStream& stream) {
    for (std::string fence;
         !stream.atEnd() && std::string_view(" \t\r\n,\x1a`").find(stream.peek()) != std::string_view::npos;) {
        if (stream.peek() == '`')
            stream.readLine(fence);
        else
            stream.skip();
    }
    return !stream.atEnd();
}

} // namespace

Result<> readSpans(const SourceFile& file, const ImportOptions& options, Traces& traces) {
    SourceStream stream(file, options);
    SpanReader reader(traces);
    for (bool isFirst = true; skipBlanks(stream); isFirst = false) {
        const std::size_t before = traces.spans.size();
        if (Json::sax_parse(StreamIterator{&stream}, StreamIterator{&stream}, &reader, Json::input_format_t::json,
                            false))
            continue;
        if (!stream.status())
            break;
        if (isFirst || !reader.endsEarly || !stream.atEnd())
            return fail(Error{reader.failure, {}, stream.line()});
        // A collector that is still running has written half a line.
        traces.spans.resize(before);
        traces.remarks.push_back(inFile(file.name, {Tr::tr("The last record is cut short, and is left out.")}).cause);
    }
    return stream.status();
}

} // namespace seawall
