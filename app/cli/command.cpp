#include "app/cli/command.h"

namespace seawall {

const std::vector<Command>& commands() {
    using Takes = Command::Takes;
    static const std::vector<Command> all{
        {"table", "FILE", Tr::tr("Print the policy table."), Takes::Design, {}, {"text"}, runTable},
        {"check",
         "FILE [--strict]",
         Tr::tr("Find the mistakes in a design."),
         Takes::Design,
         {"strict"},
         {"text", "json", "sarif"},
         runCheck},
        {"explain",
         "[RULE]",
         Tr::tr("Explain a rule, or list them all."),
         Takes::OptionalWord,
         {},
         {"text", "markdown"},
         runExplain},
        {"budget",
         "FILE",
         Tr::tr("Hold each flow's worst case against its deadline."),
         Takes::Design,
         {},
         {"text", "json"},
         runBudget},
        {"split",
         "FILE --flow ID",
         Tr::tr("Choose a flow's timeouts and attempts, and print the new design."),
         Takes::Design,
         {"flow"},
         {"text", "json"},
         runSplit},
        {"size", "FILE", Tr::tr("Size the bulkheads."), Takes::Design, {}, {"text", "json"}, runSize},
        {"export",
         "FILE --to TARGET [--caller SERVICE] [--listen HOST:PORT]",
         Tr::tr("Write a config; the fidelity report goes to standard error."),
         Takes::Design,
         {"to", "caller", "listen"},
         {"text", "json"},
         runExport},
        {"schema",
         "",
         Tr::tr("Print the JSON Schema of the design file."),
         Takes::Nothing,
         {},
         {"text", "json"},
         [](const Invocation&) -> Result<Output> { return Output{designSchema()}; }},
    };
    return all;
}

QString percentText(const Language& say, std::optional<double> share, int decimals) {
    return share ? say(Message::of(Percent{*share * 100, decimals})) : "—";
}

} // namespace seawall
