#pragma once

#include "core/analysis/figures.h"
#include "core/formats/documents/report_document.h"
#include "core/text/language.h"

namespace seawall {

/// What a document needs a painter for. With none, it has no pictures and there is no PDF.
struct Press {
    documents::Figure (*waterfall)(const Figures& design, int flow, const Language& say) = nullptr;
    documents::Figure (*breaker)(const BreakerSettings& settings, const Language& say) = nullptr;
    QByteArray (*pdf)(const documents::ReportDocument& document) = nullptr;
};

} // namespace seawall
