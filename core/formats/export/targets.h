#pragma once

#include "core/formats/export/plan.h"
#include "core/text/language.h"

namespace seawall {

struct Target {
    QString id;
    Message title;
    Message audience; ///< who it is for, in a line
    QString fileName;
    Side side = Side::Proxy;
    QString (*write)(const Plan& plan, Report& report, const Language& say) = nullptr;
};

const std::vector<Target>& targets();
Result<const Target*> findTarget(const QString& id);

struct Export {
    QString text;
    Report report;
};

/// Comments are in the language given.
Result<Export> exportDesign(const Figures& design, const Target& target, const ExportOptions& options,
                            const Language& say);

} // namespace seawall
