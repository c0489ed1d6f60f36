#pragma once

#include "core/lessons/scene.h"

namespace seawall {

/// Any design, made ready for its story: `wantedCall` if a flow waits for it, or else the first such call, slows down
/// for half a minute. What is missing gets a demo value.
Stage stageOf(const Design& design, const QString& wantedCall, const Language& say);
/// With no name, address, path or sentence of the user's left.
Stage withNamesHidden(Stage stage, const Language& say);

} // namespace seawall
