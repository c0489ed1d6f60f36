#include "core/import/diagrams/macros.h"

#include "core/phrases/tokens.h"

namespace seawall::drawn {
namespace {

std::optional<QStringList> parametersIn(const QRegularExpressionMatch& definition) {
    return definition.hasCaptured(2) ? std::optional(definition.captured(2).trimmed().split(',', Qt::SkipEmptyParts))
                                     : std::nullopt;
}

} // namespace

bool Macros::define(const QString& line) {
    static const QRegularExpression definition(
        R"re(^!(?|define\h+(\w+)(?:\(([\w\h,]{0,200})\))?\h+(.+)|)re"
        R"re((?:global\h+|local\h+)?(\$\w+)(){0}\h*\??=\h*(?|"([^"]*)"|(\d+)))$)re");
    const QRegularExpressionMatch match = definition.match(line);
    if (match.hasMatch())
        macros_[match.captured(1)] = {expand(match.captured(3)), parametersIn(match)};
    return match.hasMatch();
}

void Macros::defineLong(const QString& heading, const QString& body) {
    static const QRegularExpression named(R"((?:procedure|function|definelong)\h+(\$?\w+)\h*(?:\(([^()]{0,500})\))?$)");
    static const QRegularExpression control(R"((?m)^!(if|while|foreach|return))");
    if (const QRegularExpressionMatch match = named.match(heading); match.hasMatch() && !body.contains(control))
        macros_[match.captured(1)] = {body + '\n', parametersIn(match), !heading.startsWith("!definelong")};
}

std::optional<Macros::Table> Macros::argumentsOf(const Macro& macro, const QString& line, qsizetype& next) {
    static const QRegularExpression argument(
        R"re(\G[(,]\h*+(?:(\$\w++)\h*+=)?((?:"[^"]{0,500}"|[^",()]){0,500}+)(?=[,)]))re");
    const auto valueOf = [&](const QString& text) {
        return Macro{macro.isProcedure ? unquoted(text.trimmed()) : text.trimmed()};
    };
    Table arguments;
    if (!macro.parameters)
        return arguments;
    const QStringList& parameters = *macro.parameters;
    const auto nameAt = [&](qsizetype i) { return parameters.value(i).section('=', 0, 0).trimmed(); };
    for (qsizetype i = 0; i == 0 || (i < parameters.size() && line[next] == ','); ++i) {
        // The caller has checked the line's encoding; to do so for each argument would take quadratic time.
        const QRegularExpressionMatch given = argument.match(line, next, QRegularExpression::NormalMatch,
                                                             QRegularExpression::DontCheckSubjectStringMatchOption);
        if (!given.hasMatch())
            return std::nullopt;
        if (!given.captured(2).isEmpty())
            arguments[given.hasCaptured(1) ? given.captured(1) : nameAt(i)] = valueOf(given.captured(2));
        next = given.capturedEnd();
    }
    for (qsizetype i = 0; i < parameters.size(); ++i) {
        if (arguments.contains(nameAt(i)))
            continue;
        if (!parameters[i].contains('='))
            return std::nullopt;
        arguments[nameAt(i)] = valueOf(parameters[i].section('=', 1));
    }
    return line[next++] == ')' ? std::optional(arguments) : std::nullopt;
}

/// What is put in is not looked at again, so a macro that names itself ends.
QString Macros::expand(const QString& line, const Table& macros) {
    static const QRegularExpression word = wordPattern(R"(\\[nlrt]|\$?\w++)");
    QString expanded;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& use : word.globalMatch(line)) {
        const auto macro = macros.constFind(use.captured());
        if (macro == macros.cend() || use.capturedStart() < end || room_ <= 0)
            continue;
        qsizetype next = use.capturedEnd();
        const std::optional<Table> arguments = argumentsOf(*macro, line, next);
        if (!arguments)
            continue;
        room_ -= macro->body.size();
        expanded += line.mid(end, use.capturedStart() - end) +
                    (arguments->isEmpty() ? macro->body : expand(macro->body, *arguments));
        end = next;
    }
    return expanded + line.mid(end);
}

QString unquoted(const QString& text) {
    return text.size() > 1 && text.startsWith('"') && text.endsWith('"') ? text.mid(1, text.size() - 2) : text;
}

} // namespace seawall::drawn
