#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/text_table.h"
#include "core/base/names.h"
#include "core/export/targets.h"
#include "core/io/text_file.h"

#include <QCommandLineParser>
#include <QGuiApplication>

#include <clocale>

namespace seawall {
namespace {

struct Option {
    QStringList names;
    QString value;
    Message help;
};

std::vector<Option> options() {
    return {{{"format"}, "FORMAT", Tr::tr("text (the default) or json; for check also sarif.")},
            {{"o", "output"}, "PATH", Tr::tr("Write the result to this file.")},
            {{"lang"}, "en|ru", Tr::tr("The language of messages; by default the system's.")},
            {{"strict"}, "", Tr::tr("Fail on warnings too.")},
            {{"as"}, "TARGET", Tr::tr("Judge the design as this target's export will really run it.")},
            {{"flow"}, "ID", Tr::tr("The flow to split.")},
            {{"margin"}, "PERCENT", Tr::tr("The share of the deadline that a split leaves unspent.")},
            {{"call"}, "ID", Tr::tr("The call that is replayed, or that gets the measured times.")},
            {{"latency"}, "CSV", Tr::tr("A column of measured times.")},
            {{"column"}, "TITLE", Tr::tr("Which column holds them, if that is unclear.")},
            {{"unit"}, "us|ms|s", Tr::tr("Their unit, if the file has none; by default ms.")},
            {{"encoding"}, "NAME", Tr::tr("Of the text files to import, such as Windows-1251.")},
            {{"profile"}, "NAME", Tr::tr("The Spring profiles to import, with commas between.")},
            {{"into"}, "DESIGN", Tr::tr("Import into this design; where the two differ, its values stay.")},
            {{"overwrite"}, "", Tr::tr("With --into: where the two differ, take the imported values.")},
            {{"map"}, "TITLE=MEANING", Tr::tr("What a table's column holds, such as Limit=timeout; may be repeated.")},
            {{"operation"},
             "NAME",
             Tr::tr("Take only this from an OpenAPI file: an id, “GET /path” or tag:NAME; may be repeated.")},
            {{"log"}, "CSV", Tr::tr("A call log: start_ms, duration_ms, outcome")},
            {{"experiment"}, "ID", Tr::tr("The experiment to run; by default the first.")},
            {{"all"}, "", Tr::tr("Run every experiment.")},
            {{"seed"}, "N", Tr::tr("One seed always gives one result; by default 1.")},
            {{"runs"}, "N", Tr::tr("Add up this many seeds, and give the 95% interval of each flow's success.")},
            {{"pairs"}, "", Tr::tr("Also make every two partners fail together.")},
            {{"outage"}, "TIME", Tr::tr("How long a partner fails; by default 30s.")},
            {{"vary"}, "FIELD=A,B,…", Tr::tr("Such as calls.score.timeout=300ms,500ms; may be repeated.")},
            {{"timeline"}, "CSV", Tr::tr("Also write the run, step by step, to this file.")},
            {{"to"},
             "TARGET",
             Tr::tr("One of: %1. Or all, with -o FOLDER.").with(mapped(targets(), &Target::id).join(", "))},
            {{"caller"}, "SERVICE", Tr::tr("Whose calls to export, if several services make calls.")},
            {{"listen"}, "HOST:PORT", Tr::tr("Where the proxy listens; by default %1.").with(ExportOptions().listen)},
            {{"force"}, "", Tr::tr("With --to all, also replace files that Seawall did not write.")},
            {{"for"}, "READER", Tr::tr("Whom a document is for: customer, or engineer (the default).")},
            {{"sections"},
             "LIST",
             Tr::tr("Its sections, with commas between: %1.")
                 .with(mapped(valuesOf<DocumentSection>(), [](DocumentSection any) { return keyOf(any); }).join(", "))},
            {{"since"}, "OLD", Tr::tr("Add a section on what changed since this design.")},
            {{"accept"}, "", Tr::tr("Print the design with a document's edits in it.")},
            {{"program"}, "PATH", Tr::tr("The proxy to prove with, if it is not on the PATH.")},
            {{"long"}, "", Tr::tr("Also run the scenarios that wait over 30 s.")},
            {{"h", "help"}, "", Tr::tr("Show this help.")},
            {{"version"}, "", Tr::tr("Show the version.")}};
}

QString dashed(const QString& name) {
    return (name.size() == 1 ? "-" : "--") + name;
}

QString helpText(const Language& say) {
    QString text = paragraph(say(Tr::tr("Seawall decides what a system does when its dependencies fail."))) + '\n';
    for (const Command& command : commands())
        text += ("seawall " + command.name + ' ' + command.usage).trimmed() + '\n' +
                paragraph(say(command.summary), "    ");
    TextTable table({}, "ll");
    for (const Option& option : options())
        table.add({mapped(option.names, dashed).join(", ") + ' ' + option.value, say(option.help)});
    return text + '\n' + table.text() + '\n' +
           paragraph(say(Tr::tr("Exit status: 0 fine, 1 the design falls short, 2 unusable input or arguments.")));
}

void complain(const Language& say, const Error& error) {
    print(stderr, complaint(say, error).toUtf8());
}

Result<> readOptions(const QCommandLineParser& parser, const Command& command, Invocation& call) {
    QStringList flags;
    for (const Option& option : options())
        if (option.value.isEmpty())
            flags += option.names;
    const QStringList usage = QString(command.usage).remove('[').remove(']').split(' ');
    for (const QString& name : parser.optionNames()) {
        if (!usage.contains(dashed(name)) && !QStringList{"format", "o", "output", "lang"}.contains(name))
            return fail(Tr::tr("%1 does not take %2").with(command.name, dashed(name)));
        call.options[name == "output" ? "o" : name] = flags.contains(name) ? QString() : parser.value(name);
    }
    if (parser.isSet("map"))
        call.options["map"] = parser.values("map").join(',');
    if (parser.isSet("vary"))
        call.options["vary"] = parser.values("vary").join('\n');
    if (parser.isSet("operation"))
        call.options["operation"] = parser.values("operation").join('\n');
    if (const auto timeline = call.option("timeline"); timeline && isSameFile(*timeline, call.options.value("o", "-")))
        return fail(Tr::tr("-o and --timeline both name %1, so one output would replace the other").with(*timeline));
    if (!command.formats.contains(call.format()))
        return fail(Tr::tr("%1 has no format “%2”; its formats are: %3")
                        .with(command.name, call.format(), command.formats.join(", ")));
    const QStringList words = parser.positionalArguments().mid(1);
    using enum Command::Takes;
    const auto [least, most] = pick<std::pair<int, int>>(command.takes, {{Design, {1, 1}},
                                                                         {TriedDesign, {1, 1}},
                                                                         {OptionalWord, {0, 1}},
                                                                         {Nothing, {0, 0}},
                                                                         {Files, {1, 1000}},
                                                                         {TwoFiles, {2, 2}},
                                                                         {TwoOrMoreFiles, {2, 1000}}});
    if (words.size() < least || words.size() > most)
        return fail(Tr::tr("usage: seawall %1 %2").with(command.name, command.usage));
    call.arguments = words;
    return {};
}

Result<> readDesignInto(Invocation& call, Command::Takes takes) {
    if (takes != Command::Takes::Design && takes != Command::Takes::TriedDesign)
        return {};
    Result<DesignFile> file = loadDesign(call.argument());
    if (!file)
        return fail(inFile(call.argument(), file.error()));
    call.file = std::move(*file);
    for (const Error& remark : call.hasJsonRemarks() ? std::vector<Error>() : call.file.remarks)
        complain(call.say, inFile(call.argument(), remark));
    const Result<QString> statement = deployAsAsked(call, call.file.design);
    if (!statement)
        return fail(statement.error());
    print(stderr, statement->toUtf8());
    return reviewOf(call.file.design).map([&](Review review) {
        call.review = takes == Command::Takes::TriedDesign ? withTrial(review) : std::move(review);
    });
}

Result<ExitStatus> runCommand(const QCommandLineParser& parser, const Language& say) {
    const QString name = parser.positionalArguments().front();
    const auto command = std::ranges::find(commands(), name, &Command::name);
    if (command == commands().end()) {
        return fail(Tr::tr("there is no command “%1”; the commands are: %2")
                        .with(name, mapped(commands(), &Command::name).join(", ")));
    }
    Invocation call{say, name};
    const Result<Output> output = readOptions(parser, *command, call)
                                      .and_then([&] { return readDesignInto(call, command->takes); })
                                      .and_then([&] { return command->run(call); });
    if (!output)
        return fail(output.error());

    const QString path = call.options.value("o", "-");
    if (output->result && path != "-") {
        call.mayReplaceDesign =
            command->name == "split" || call.options.contains("accept") ||
            (command->name == "import" && !call.options.contains("into") && call.argument().endsWith(".seawall.json"));
        if (const auto written = writeOutput(call, path, *output->result); !written)
            return fail(written.error());
    } else if (output->result && !print(stdout, *output->result)) {
        return fail(Tr::tr("the output cannot be written"));
    }
    print(stderr, output->remarks.toUtf8());
    return output->status;
}

Result<ExitStatus> run(const QCommandLineParser& parser, bool parsed, const Language& say) {
    if (!parser.unknownOptionNames().isEmpty()) {
        const QStringList known = mapped(options(), [](const Option& option) { return option.names.back(); });
        const QString name = parser.unknownOptionNames().front();
        return fail(
            Tr::tr("there is no option %1; the nearest is %2").with(dashed(name), dashed(nearest(name, known))));
    }
    if (!parsed)
        return fail(Tr::tr("%1 lacks its value, or takes none")
                        .with(dashed(parser.optionNames().value(parser.optionNames().size() - 1))));
    if (parser.isSet("lang") && !Language::codeFrom(parser.value("lang")))
        return fail(Tr::tr("--lang must be en or ru"));
    if (parser.isSet("version") || parser.isSet("help")) {
        print(stdout, parser.isSet("help") ? helpText(say).toUtf8() : "seawall " SEAWALL_VERSION "\n");
        return ExitStatus::Fine;
    }
    if (!parser.positionalArguments().isEmpty())
        return runCommand(parser, say);
    print(stderr, helpText(say).toUtf8());
    return ExitStatus::Unusable;
}

} // namespace
} // namespace seawall

int main(int argc, char* argv[]) {
    using namespace seawall;
    useBinaryStreams();
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QCommandLineParser parser;
    for (const Option& option : options())
        parser.addOption(QCommandLineOption(option.names, {}, option.value));
    const bool parsed = parser.parse(arguments);
    if (const auto target = findTarget(parser.value("to"));
        parser.value("to") == "all" || (target && (*target)->has(Trait::Pictures))) {
#ifndef Q_OS_WIN // there, only the usual platform has fonts, and it needs no window either
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
        qputenv("QT_LOGGING_RULES", "default.warning=false"); // such as one on a runtime folder, which is not needed
        application.reset();
        application = std::make_unique<QGuiApplication>(argc, argv);
    }
    std::setlocale(LC_NUMERIC, "C"); // Qt adopts the user's locale, in which a decimal point may be a comma
    const Language say(Language::codeFrom(parser.value("lang")).value_or(Language::systemCode()));
    const Result<ExitStatus> status = run(parser, parsed, say);
    if (!status)
        complain(say, status.error());
    return static_cast<int>(status.value_or(ExitStatus::Unusable));
}
