#pragma once

#include "core/model/design.h"
#include "ui/drawing/pen.h"

namespace seawall {

/// Measured times as bars, with the timeout as a line and the share of calls that it cuts off.
void drawHistogram(const Pen& pen, const QRectF& area, const Latency& measured, std::optional<Duration> timeout);

} // namespace seawall
