#pragma once

#include "core/formats/export/plan.h"
#include "core/text/language.h"

namespace seawall::envoy {

/// A complete v3 bootstrap: one listener, and a route and a cluster for each call.
QString writeBootstrap(const Plan& plan, Report& report, const Language& say);

} // namespace seawall::envoy
