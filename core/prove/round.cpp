#include "core/prove/round.h"

#include "core/base/names.h"
#include "core/model/edits.h"

#include <QEventLoop>
#include <QTimer>

#include <set>

namespace seawall {
namespace {

using namespace std::chrono_literals;

/// Roughly the requests that it keeps in flight, where an upload counts as many.
int loadOf(const std::vector<const Scenario*>& lane) {
    constexpr qsizetype bytesPerRequest = 600'000;
    int load = 0;
    for (const Scenario* scenario : lane)
        for (const Wave& wave : scenario->waves)
            load = std::max(load, wave.count + static_cast<int>(wave.request.body.size() / bytesPerRequest));
    return load;
}

class RoundRun : public QObject {
public:
    using Observer = std::function<void(const Scenario&, const Observation&)>;

    RoundRun(const Rig& rig, const Round& round, Observer onObserved)
        : rig_(rig), round_(round), onObserved_(std::move(onObserved)) {}

    Result<> run(const std::stop_token& stop) {
        const Result<Export> exported = reviewOf(designOnLoopback()).and_then([&](const Review& review) {
            return exportDesign(review, *rig_.target, {rig_.caller, "127.0.0.1:" + QString::number(port_)}, Language());
        });
        if (!exported)
            return fail(exported.error());
        const RunningProxy proxy(*rig_.target, rig_.program, exported->bytes);
        Result<> result;
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [&, start = steadyNow()] {
            if (!proxy.isRunning() || (!isReady_ && steadyNow() - start > 30s))
                result = fail(Tr::tr("%1 does not run the export: %2")
                                  .with(rig_.target->title, proxy.log().trimmed().right(600)));
            if (!result || stop.stop_requested())
                loop_.quit();
        });
        watch.start(50ms);
        after(0us, [this] { awaitProxy(); });
        loop_.exec();
        for (QObject* socket : QObjectList(children()))
            if (qobject_cast<QTcpSocket*>(socket))
                socket->blockSignals(true);
        return result;
    }

private:
    struct Progress {
        const std::vector<const Scenario*>* lane;
        std::size_t scenario = 0;
        std::size_t wave = 0;
        Duration start{};
        std::map<QByteArray, const Request*> sent; ///< by x-id
        QByteArray waveId;
        int awaited = 0;
        Answer slowest;
        QPointer<QTcpSocket> kept; ///< between the waves of one scenario
    };

    void after(Span pause, const std::function<void()>& next) {
        QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(std::min<Span>(pause, 500h)), Qt::PreciseTimer,
                           this, next);
    }

    /// Partners that are alike share a few stand-ins: enough to notice a request that goes to the wrong one.
    StandIn& standInFor(int index) {
        constexpr int few = 7;
        const Service& service = rig_.design.services[index];
        const bool tls = service.tls.value_or(false);
        const bool http2 = service.protocol == Protocol::Http2 || service.protocol == Protocol::Grpc;
        std::unique_ptr<StandIn>& standIn = standIns_[{tls, http2, index % few}];
        if (!standIn && tls)
            standIn = std::make_unique<StandIn>(round_.partner == Partner::Untrusted ? *rig_.untrusted : *rig_.trusted,
                                                http2);
        else if (!standIn)
            standIn = std::make_unique<StandIn>();
        return *standIn;
    }

    Design designOnLoopback() {
        if (round_.partner == Partner::Unreachable)
            broken_ = std::make_unique<BlackHole>();
        else if (round_.partner == Partner::SilentInHandshake)
            broken_ = std::make_unique<Listener>();
        const QString closed = "127.0.0.1:" + QString::number(freePort());
        Design design = rig_.design;
        for (int i = 0; i < std::ssize(design.services); ++i) {
            Service& service = design.services[i];
            if (service.id == design.calls.back().to || (!broken_ && round_.partner != Partner::Down))
                service.address = standInFor(i).address();
            else
                service.address = broken_ ? broken_->address() : closed;
            if (service.tls.value_or(false))
                service.caFile = rig_.trusted->path;
        }
        return design;
    }

    /// Traefik listens before it has read its routes, so an open port is not enough.
    void awaitProxy() {
        sendRequest(port_, {"GET /", {}, rig_.design.calls.back().to->toLatin1()}, 5s, this,
                    [this](const Answer& answer) {
                        isReady_ = answer.status == 200;
                        if (isReady_)
                            startLanes();
                        else
                            after(20ms, [this] { awaitProxy(); });
                    });
    }

    /// One after another, since a burst of connections would make short timeouts fail.
    void startLanes() {
        const int mostLoad = round_.isQuiet ? 0 : 130;
        if (nextLane_ == round_.lanes.size() && load_ == 0)
            loop_.quit();
        if (nextLane_ == round_.lanes.size() || (load_ > 0 && load_ + loadOf(round_.lanes[nextLane_]) > mostLoad))
            return;
        const auto& lane = round_.lanes[nextLane_++];
        load_ += loadOf(lane);
        startWave(std::make_shared<Progress>(Progress{&lane, 0, 0, steadyNow()}));
        after(4ms, [this] { startLanes(); });
    }

    void startWave(const std::shared_ptr<Progress>& at) {
        const Scenario& scenario = *(*at->lane)[at->scenario];
        const Wave& wave = scenario.waves[at->wave];
        const Span pause = at->sent.empty() ? 0us : wave.pause;
        at->waveId = QByteArray::number(++waves_) + '.';
        at->awaited = wave.count;
        const auto onAnswer = [=, this, &scenario](const Answer& answer) {
            at->slowest = answer;
            // After the last wave, an attempt that should not have been made may still be on its way.
            if (--at->awaited == 0)
                after(at->wave + 1 < scenario.waves.size() ? 0ms : 10ms, [=, this] { endWave(at); });
        };
        for (int i = 0; i < wave.count; ++i) {
            Request request = wave.request;
            request.headers["x-id"] = at->waveId + QByteArray::number(i);
            at->sent[request.headers["x-id"]] = &wave.request;
            after(pause + i * wave.spacing, [=, this, &scenario] {
                const bool keeps = scenario.waves.size() > 1;
                sendRequest(port_, request, patienceFor(scenario), this, onAnswer, keeps ? &at->kept : nullptr);
            });
        }
    }

    Observation observe(const Scenario& scenario, const Progress& at) {
        Observation observed{0, at.slowest, steadyNow() - at.start};
        std::set<QByteArray> requests;
        std::set<int> connections;
        const int callee = *indexOf(rig_.design.services, *rig_.design.calls[scenario.call].to);
        for (const StandIn::Arrival& arrival : standInFor(callee).arrivals) {
            const QByteArray id = arrival.headers["x-id"];
            const auto sent = at.sent.find(id);
            if (sent == at.sent.end())
                continue;
            observed.count += id.startsWith(at.waveId) ? 1 : 0;
            observed.isIntact = observed.isIntact && arrival.line.startsWith(sent->second->line + ' ') &&
                                (arrival.isUnread() || arrival.bodySize == sent->second->body.size());
            if (arrival.isUnread() && requests.empty()) // nginx first takes the whole upload in, as fast as its disk
                observed.answer.took -= arrival.at - at.start;
            requests.insert(id);
            connections.insert(arrival.connection);
        }
        if (scenario.expected.counted != Counted::Attempts)
            observed.count =
                static_cast<int>(scenario.expected.counted == Counted::Requests ? requests.size() : connections.size());
        return observed;
    }

    void endWave(const std::shared_ptr<Progress>& at) {
        const Scenario& scenario = *(*at->lane)[at->scenario];
        if (at->wave + 1 < scenario.waves.size()) {
            ++at->wave;
            startWave(at);
            return;
        }
        const Observation observed = observe(scenario, *at);
        if (observed.count > 0 && observed.elapsed < scenario.repeatsFor) {
            startWave(at);
            return;
        }
        onObserved_(scenario, observed);
        delete at->kept;
        if (at->scenario + 1 < at->lane->size()) {
            startWave(std::make_shared<Progress>(Progress{at->lane, at->scenario + 1, 0, steadyNow()}));
        } else {
            load_ -= loadOf(*at->lane);
            startLanes();
        }
    }

    const Rig& rig_;
    const Round& round_;
    Observer onObserved_;
    quint16 port_ = freePort();
    std::map<std::tuple<bool, bool, int>, std::unique_ptr<StandIn>> standIns_;
    std::unique_ptr<Listener> broken_;
    QEventLoop loop_;
    bool isReady_ = false;
    std::size_t nextLane_ = 0;
    int load_ = 0;
    int waves_ = 0;
};

} // namespace

Design Rig::prepare(Design design, const std::optional<QString>& caller) {
    for (Call& call : design.calls)
        if (!call.to)
            call.to = addService(design, call.id);
    const QString ready = addService(design, "seawall-ready");
    design.calls.push_back(
        {.id = firstFree(ready, [&](const QString& id) { return indexOf(design.calls, id).has_value(); }),
         .to = ready});
    if (caller) {
        addFlow(design, ready);
        design.flows.back().service = caller;
        design.flows.back().steps = {{StepKind::Call, design.calls.back().id}};
    }
    for (Service& service : design.services)
        service.address = "127.0.0.1:9";
    return design;
}

std::vector<Round> roundsFor(const std::vector<const Scenario*>& scenarios) {
    using Lane = std::vector<const Scenario*>;
    std::map<std::pair<Partner, int>, std::vector<Lane>> lanesOfCalls;
    for (const Scenario* scenario : scenarios) {
        std::vector<Lane>& lanes = lanesOfCalls[{scenario->partner, scenario->servedBy}];
        const auto shared = std::ranges::find_if(
            lanes, [&](const Lane& lane) { return scenario->leavesNoTrace && lane.front()->leavesNoTrace; });
        (shared == lanes.end() ? lanes.emplace_back() : *shared).push_back(scenario);
    }
    // A round lasts as long as its longest lane, so the long ones go together, and first.
    const auto waitOf = [](const Lane& lane) {
        Span wait{0};
        for (const Scenario* scenario : lane)
            wait += scenario->wait;
        return wait;
    };
    std::map<std::pair<std::size_t, Partner>, Round> byTurn;
    for (auto& [key, lanes] : lanesOfCalls) {
        std::ranges::stable_sort(lanes, std::greater(), waitOf);
        for (std::size_t turn = 0; turn < lanes.size(); ++turn)
            byTurn.try_emplace({turn, key.first}, Round{key.first}).first->second.lanes.push_back(lanes[turn]);
    }
    std::vector<Round> rounds;
    rounds.reserve(byTurn.size());
    for (auto& [turn, round] : byTurn)
        rounds.push_back(std::move(round));
    return rounds;
}

Result<> runRound(const Rig& rig, const Round& round, const std::stop_token& stop,
                  const std::function<void(const Scenario&, const Observation&)>& onObserved) {
    return RoundRun(rig, round, onObserved).run(stop);
}

} // namespace seawall
