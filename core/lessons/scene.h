#pragma once

#include "core/lessons/scene_run.h"
#include "core/lessons/stage.h"
#include "core/simulation/protections.h"
#include "core/simulation/recording.h"

namespace seawall {

/// The protections that have a switch, in the order of protections().
enum class Switch { Timeout, Retries, Jitter, Budget, Breaker, Bulkhead, Fallback, Key };
const Protection& protectionOf(Switch which);

/// What is drawn under the running system, beside the charts or in their place.
enum class Exhibit { None, Waterfall, Histogram, Breaker, Compartment, Table };

/// One way that things could be: the stage with only these protections, after a change to a copy of it.
struct Variant {
    Message label;
    std::vector<Switch> kept;
    std::function<void(Stage&)> change;
};

/// A figure that can be edited.
struct Knob {
    StageRole of = StageRole::Call;
    Key key;

    /// A breaker that counts its failures has no rate, so it is that count that is edited.
    FieldRef fieldOn(const Stage& stage) const;
};

/// What a slide's runs make of one thing that it says.
struct Claim {
    bool holds = false;
    Message text;
};

struct PlayedScene;

/// One slide. The last variant is the one that plays, and that the words and the exhibit are about.
struct Scene {
    Message title;
    std::function<Message(const Figures& design, const Cast& cast)> words;
    Message notes;
    std::vector<Knob> knobs;
    /// Brings in the fault that the slide is about, and the figures that only it needs.
    std::function<void(Stage&)> prepare;
    std::vector<Variant> variants;
    std::vector<Gauge> gauges;
    std::vector<Measure> measures;
    std::vector<Claim (*)(const PlayedScene&)> claims;
    Exhibit exhibit = Exhibit::None;
};

/// A scene worked out on a stage.
struct PlayedScene {
    Message words;
    std::vector<Claim> claims;
    std::vector<SceneRun> runs;                 ///< one for each variant; none if they cannot be made
    std::shared_ptr<const Recording> recording; ///< of the last
    std::optional<BreakerReplay> breaker;       ///< for that exhibit
    bool isByHand = false;                      ///< the runs are no longer those that the slide speaks of

    const SceneRun& before() const { return runs.front(); }
    const SceneRun& after() const { return runs.back(); }
};

/// `stage` is prepared already. With `byHand`, all runs meet its faults, and the last has its kinds of protection.
PlayedScene play(const Scene& scene, const Stage& stage, const Recording* byHand = nullptr,
                 const Progress& progress = {});

} // namespace seawall
