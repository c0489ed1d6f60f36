#pragma once

#include "core/formats/export/targets.h"
#include "ui/widgets/studio.h"

namespace seawall {

/// The fidelity report for a text browser: warnings, then what stays in code, then every policy.
QString reportHtml(const Review& review, const Result<Export>& exported, const Studio& studio);

} // namespace seawall
