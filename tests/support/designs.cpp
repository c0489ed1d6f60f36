#include "tests/support/designs.h"

#include "core/io/text_file.h"

#include <QProcess>

namespace seawall {
namespace {

Design loaded(const Result<DesignFile>& file) {
    if (!file)
        qFatal("%s", qPrintable(english(file.error().describe())));
    return file->design;
}

QString more(const QString& members) {
    return members.isEmpty() ? members : ", " + members;
}

} // namespace

QByteArray designText(const QString& members) {
    return QString("{'seawall': 1" + more(members) + '}').replace('\'', '"').toUtf8();
}

Design designOf(const QString& members) {
    return loaded(readDesign(designText(members)));
}

Review reviewed(const QString& members) {
    return reviewed(designOf(members));
}

Review reviewed(const Design& design) {
    return reviewOf(design).value();
}

const Finding* findingOf(const Review& review, const QString& rule) {
    const auto found = std::ranges::find(review.findings, findRule(rule), &Finding::rule);
    return found == review.findings.end() ? nullptr : &*found;
}

double ratio(std::int64_t part, std::int64_t whole) {
    return static_cast<double>(part) / static_cast<double>(std::max<std::int64_t>(whole, 1));
}

QString oneCall(const QString& call, const QString& flow, const QString& app, const QString& partner) {
    return "'services': [{'id': 'app'" + more(app) + "}, {'id': 'partner'" + more(partner) +
           "}], 'calls': [{'id': 'c', 'to': 'partner'" + more(call) + "}], 'flows': [{'id': 'f', 'service': 'app'" +
           (flow.contains("'steps'") ? "" : ", 'steps': ['c']") + more(flow) + "}]";
}

QString seawallProgram() {
    return SEAWALL_PROGRAM;
}

QString sourcePath(const QString& relative) {
    return SEAWALL_SOURCE_DIR "/" + relative;
}

QString loanExamplePath() {
    return sourcePath("resources/examples/loan-application.seawall.json");
}

Design loanExample() {
    return loaded(loadDesign(loanExamplePath()));
}

QString english(const Message& message) {
    static const Language say;
    return say(message);
}

QString russian(const Message& message) {
    static const Language say(Language::Code::Russian);
    return say(message);
}

QString dump(const Design& design) {
    return QString::fromUtf8(writeDesign(design)).simplified();
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    if (!writeFile(path(name), bytes))
        qFatal("Cannot write a scratch file.");
    return path(name);
}

QByteArray Scratch::read(const QString& name) const {
    return readFile(path(name)).value_or(QByteArray());
}

Ran runProgram(const QString& program, const QStringList& arguments, const QByteArray& input) {
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

Ran runSeawall(const QStringList& arguments) {
    return runProgram(seawallProgram(), QStringList{"--lang", "en"} + arguments);
}

} // namespace seawall
