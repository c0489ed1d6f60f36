#pragma once

#include "core/import/import.h"
#include "tests/support/designs.h"

namespace seawall {

/// Small diagrams, and what is read from them.
struct DrawnDiagrams {
    static Result<Imported> read(const QString& text) { return importFiles({{{}, text.toUtf8()}}); }
    /// Lines are parted by " | ".
    static QString plantUml(QString lines) {
        return "@startuml\nactor U\n" + lines.replace(" | ", "\n") + "\n@enduml\n";
    }
    static QString mermaid(QString lines) { return "sequenceDiagram\nactor U\n" + lines.replace(" | ", "\n"); }

    /// Callees in order: `a(b)` is nested, `~a` async, `[a b]` parallel and `{a b}` a sequence within that.
    static QString shapeOf(const Design& design, const Steps& steps) {
        return mapped(steps,
                      [&](const Step& step) -> QString {
                          if (step.isGroup())
                              return QString(step.kind == StepKind::Parallel ? "[%1]" : "{%1}")
                                  .arg(shapeOf(design, step.steps));
                          const Call& call = design.calls[*indexOf(design.calls, step.call)];
                          return (step.kind == StepKind::Async ? "~" : "") + call.to.value_or("?") +
                                 (call.steps.empty() ? QString() : '(' + shapeOf(design, call.steps) + ')');
                      })
            .join(' ');
    }

    static QString shapeOf(const QString& text) { return shapeOf(read(text)); }

    static QString shapeOf(const Result<Imported>& imported) {
        if (!imported)
            return english(imported.error().describe());
        return mapped(imported->design.flows,
                      [&](const Flow& flow) -> QString {
                          return *flow.service + ": " + shapeOf(imported->design, flow.steps);
                      })
            .join("; ");
    }

    static QString remarksOn(const QString& text) {
        return mapped(read(text).value().remarks, [](const ImportRemark& any) { return english(any.text); }).join('\n');
    }
};

} // namespace seawall
