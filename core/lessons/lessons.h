#pragma once

#include "core/lessons/scene.h"

namespace seawall {

/// The mechanism, and then each protection switched on in turn.
const std::vector<Scene>& storyScenes();
/// What interviewers ask, each with a demonstration.
const std::vector<Scene>& questionScenes();

} // namespace seawall
