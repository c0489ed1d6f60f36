#include "core/import/telemetry/zipkin_marks.h"

namespace seawall {
namespace {

struct ZipkinSide {
    const char* kind;
    std::string_view start;
    std::string_view end;
    std::string_view peer; ///< the tag whose endpoint is the other side
};

constexpr std::array zipkinSides{ZipkinSide{"client", "cs", "cr", "sa"}, ZipkinSide{"server", "sr", "ss", "ca"},
                                 ZipkinSide{"producer", "ms", "ws", "ma"}, ZipkinSide{"consumer", "mr", "mr", "ma"}};

} // namespace

void ZipkinMarks::Endpoint::take(std::string_view key, std::string_view value) {
    if (key == "servicename")
        service = value;
    else if (key == "ipv4")
        ip = value;
    else if (key == "port")
        port = value;
}

void ZipkinMarks::addEvent(const std::string& name, const std::string& time, const Endpoint& endpoint) {
    const auto isMeant = [&](const ZipkinSide& side) { return name == side.start || name == side.end; };
    if (!endpoint.service.empty() || !endpoint.ip.empty())
        marks_.try_emplace(std::ranges::any_of(zipkinSides, isMeant) ? name : "", Mark{time, endpoint});
}

void ZipkinMarks::addTag(const std::string& key, const Endpoint& endpoint) {
    if (endpoint.service.empty() && endpoint.ip.empty())
        return;
    const bool isPeer = std::ranges::find(zipkinSides, key, &ZipkinSide::peer) != zipkinSides.end();
    marks_.try_emplace(isPeer ? key : "", Mark{{}, endpoint});
}

const ZipkinMarks::Mark* ZipkinMarks::find(std::string_view name) const {
    const auto found = marks_.find(name);
    return found == marks_.end() ? nullptr : &found->second;
}

std::vector<SpanFacts> ZipkinMarks::halvesOf(const SpanFacts& whole) const {
    std::vector<SpanFacts> halves;
    for (const ZipkinSide& side : zipkinSides) {
        const Mark* start = find(side.start);
        if (!start)
            continue;
        SpanFacts& half = halves.emplace_back(whole);
        half.set(Fact::Kind, side.kind);
        half.set(Fact::Process, start->endpoint.service);
        half.set(Fact::Start, start->time);
        if (const Mark* end = find(side.end); end && end != start)
            half.set(Fact::End, end->time);
        else if (halves.size() > 1) // the span's own duration is the first side's
            half.set(Fact::Length, {});
        if (const Mark* peer = find(side.peer)) {
            // Some tracers give the callee's address under the caller's name.
            if (peer->endpoint.service != start->endpoint.service)
                half.set(Fact::Peer, peer->endpoint.service);
            half.set(Fact::Ip, peer->endpoint.ip);
            half.set(Fact::Port, peer->endpoint.port);
        }
    }
    if (halves.empty()) {
        halves.push_back(whole);
        if (const Mark* own = find(""))
            halves[0].set(Fact::Process, own->endpoint.service);
    }
    return halves;
}

} // namespace seawall
