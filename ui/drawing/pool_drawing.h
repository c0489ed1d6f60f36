#pragma once

#include "core/analysis/figures.h"
#include "ui/drawing/pen.h"

namespace seawall {

/// One instance's workers as a hull with a compartment per bulkhead, each filled to its mean use.
void drawPool(const Pen& pen, const QRectF& area, const Figures& design, int service, int selectedCall);

} // namespace seawall
