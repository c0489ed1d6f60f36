#include "core/lessons/scene.h"

namespace seawall {
namespace {

std::shared_ptr<const Figures> designOf(const Variant& variant, Stage stage, const Recording* byHand) {
    if (variant.change)
        variant.change(stage);
    Design& design = stage.design;
    for (const Switch which : valuesOf<Switch>()) {
        const Protection& protection = protectionOf(which);
        if (byHand)
            design = protection.switched(design, protection.isIn(*byHand->design.written));
        else if (std::ranges::count(variant.kept, which) == 0)
            protection.remove(design);
    }
    if (!protectionOf(Switch::Timeout).isIn(design))
        for (Flow& flow : design.flows)
            flow.propagateDeadline.reset(); // it would act as one
    return std::make_shared<const Figures>(figuresOf(design).value());
}

} // namespace

const Protection& protectionOf(Switch which) {
    int skipped = 0;
    return *std::ranges::find_if(
        protections(), [&](const Protection& any) { return any.add && skipped++ == static_cast<int>(which); });
}

PlayedScene play(const Scene& scene, const Stage& stage, const Recording* byHand, const Progress& progress) {
    const Design& design = stage.design;
    const Cast cast{*indexOf(design.calls, stage.call), *indexOf(design.flows, stage.flow),
                    indexOf(design.flows, stage.bystander)};
    const auto told = designOf(scene.variants.back(), stage, nullptr);
    Stage refaulted = stage;
    if (byHand)
        experimentOf(refaulted) = byHand->experiment;
    const auto designs = mapped(scene.variants, [&](const Variant& variant) {
        return designOf(variant, refaulted, &variant == &scene.variants.back() ? byHand : nullptr);
    });

    PlayedScene played{.words = scene.words(*told, cast), .isByHand = *designs.back()->written != *told->written};
    const auto stopped = [&](const Error& error) { return PlayedScene{played.words, {{false, error.describe()}}}; };
    for (const auto& variant : designs) {
        Result<SceneRun> run = observe(variant, variant->written->experiments.front(), cast, progress);
        if (!run)
            return stopped(run.error());
        played.runs.push_back(std::move(*run));
    }
    Result<Recording> recording = record(*designs.back(), played.after().experiment, {.progress = progress});
    if (!recording)
        return stopped(recording.error());
    played.recording = std::make_shared<const Recording>(std::move(*recording));
    if (scene.exhibit == Exhibit::Breaker && played.after().call().breaker)
        played.breaker = breakerOf(played.after());
    if (!played.isByHand)
        played.claims = mapped(scene.claims, [&](const auto& judge) { return judge(played); });
    return played;
}

FieldRef Knob::fieldOn(const Stage& stage) const {
    const ItemRef item = itemOf(stage, of);
    for (const Key count : {Key(CallKey::breakerConsecutiveFailures), Key(CallKey::breakerFailures)})
        if (key == CallKey::breakerFailureRatePercent && isSet(valueOf(stage.design, {item, count})))
            return {item, count};
    return {item, key};
}

} // namespace seawall
