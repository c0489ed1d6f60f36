#pragma once

#include "core/import/telemetry/span_facts.h"

#include <map>

namespace seawall {

/// Zipkin v1 tells a span's kind, service and times by annotations: "cs" and "cr" for a client's sending and receiving,
/// "sr" and "ss" for a server's, "ms" and "mr" for a message's. One span may hold both sides.
class ZipkinMarks {
public:
    struct Endpoint {
        std::string service;
        std::string ip;
        std::string port;

        void take(std::string_view key, std::string_view value);
    };

    void addEvent(const std::string& name, const std::string& time, const Endpoint& endpoint);
    void addTag(const std::string& key, const Endpoint& endpoint);
    void clear() { marks_.clear(); }
    /// So it is in the other formats, whose annotations and tags have no endpoints.
    bool isEmpty() const { return marks_.empty(); }
    /// A span for each side, as Zipkin v2 has them.
    std::vector<SpanFacts> halvesOf(const SpanFacts& whole) const;

private:
    struct Mark {
        std::string time;
        Endpoint endpoint;
    };

    const Mark* find(std::string_view name) const;

    std::map<std::string, Mark, std::less<>> marks_; ///< the empty name is for any other, which tells the service
};

} // namespace seawall
