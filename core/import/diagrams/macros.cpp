#include "core/import/diagrams/macros.h"

#include "core/phrases/tokens.h"

namespace seawall::drawn {
namespace {

/// The items in the brackets that open at `next`, which is moved past them.
std::optional<QStringList> itemsInBrackets(const QString& line, qsizetype& next) {
    static const QRegularExpression item(R"re(\G[(,]((?:"[^"]*+"|\([^()]*+\)|[^",()])*+)(?=[,)]))re");
    constexpr qsizetype longest = 2000;
    const QString rest = line.mid(next, longest);
    if (!rest.startsWith('('))
        return std::nullopt;
    QStringList items;
    for (const QRegularExpressionMatch& match : item.globalMatch(rest)) {
        items << match.captured(1).trimmed();
        if (rest[match.capturedEnd()] == ')') {
            next += match.capturedEnd() + 1;
            return items == QStringList{""} ? QStringList() : items;
        }
    }
    return std::nullopt;
}

} // namespace

bool Macros::define(const QString& line) {
    static const QRegularExpression heading(R"(^!define\h+(\w+))");
    const QRegularExpressionMatch match = heading.match(line);
    if (!match.hasMatch())
        return assign(line, globals_);
    qsizetype next = match.capturedEnd();
    const std::optional<QStringList> parameters = itemsInBrackets(line, next);
    if (next < line.size())
        macros_.insert(match.captured(1), {line.mid(next).trimmed(), parameters});
    return true;
}

void Macros::defineLong(const QString& heading, const QString& body) {
    static const QRegularExpression named(R"((?:procedure|function|(definelong))\h+(\$?\w+)\h*)");
    const QRegularExpressionMatch match = named.match(heading);
    qsizetype next = match.capturedEnd();
    if (match.hasMatch())
        macros_.insert(match.captured(2), {body + '\n', itemsInBrackets(heading, next),
                                           !match.hasCaptured(1) && !heading.contains("unquoted")});
}

bool Macros::assign(const QString& line, Values& locals) {
    static const QRegularExpression assignment(R"(^!(?:(global)\h+|(local)\h+)?(\$\w+)\h*(\?)?=(.*))");
    const QRegularExpressionMatch match = assignment.match(line);
    const std::optional<QString> value = evaluate(match.captured(5), locals);
    if (!value || value->size() > room_)
        return false;
    const QString name = match.captured(3);
    const bool isGlobal =
        match.hasCaptured(1) || (!match.hasCaptured(2) && !locals.contains(name) && globals_.contains(name));
    if (Values& values = isGlobal ? globals_ : locals; !match.hasCaptured(4) || !values.contains(name))
        values[name] = *value;
    room_ -= value->size();
    return true;
}

std::optional<QString> Macros::evaluate(const QString& expression, const Values& locals) const {
    static const QRegularExpression term(R"re(\G\h*(?:(?|"([^"]*)"|'([^']*)'|^\h*(\d+)\h*$)|(\$?\w+))\h*(\+|$))re");
    QString value;
    for (const QRegularExpressionMatch& match : term.globalMatch(expression)) {
        const QString name = match.captured(2);
        const bool isBareWord = !name.startsWith('$') && name == expression.trimmed();
        if ((match.hasCaptured(2) && !locals.contains(name) && !globals_.contains(name) && !isBareWord) ||
            value.size() > room_)
            break;
        value += match.hasCaptured(2) ? locals.value(name, globals_.value(name, name)) : match.captured(1);
        if (match.captured(3).isEmpty())
            return value;
    }
    return std::nullopt;
}

std::optional<Macros::Values> Macros::bind(const Macro& macro, const QStringList& given, const Values& locals) {
    static const QRegularExpression named(R"(^(\$\w+)\h*=(.*))");
    const QStringList parameters = macro.parameters.value_or(QStringList());
    if (given.size() > parameters.size())
        return std::nullopt;
    const auto nameAt = [&](qsizetype i) { return parameters[i].section('=', 0, 0).trimmed(); };
    Values written;
    for (qsizetype i = 0; i < given.size(); ++i) {
        const QRegularExpressionMatch match = named.match(given[i]);
        written[match.hasMatch() ? match.captured(1) : nameAt(i)] = match.hasMatch() ? match.captured(2) : given[i];
    }
    Values values;
    for (qsizetype i = 0; i < parameters.size(); ++i) {
        if (!written.contains(nameAt(i)) && !parameters[i].contains('='))
            return std::nullopt;
        const QString text = written.value(nameAt(i), parameters[i].section('=', 1)).trimmed();
        const bool keepsQuotes = !macro.body.endsWith('\n') && written.contains(nameAt(i));
        const std::optional<QString> value =
            macro.takesExpressions ? evaluate(text, locals) : expand(keepsQuotes ? text : unquoted(text), locals);
        if (!value)
            return std::nullopt;
        values[nameAt(i)] = *value;
    }
    return values;
}

std::optional<QString> Macros::run(const Macro& macro, Values locals) {
    QStringList lines;
    for (const QString& line : macro.body.split('\n')) {
        if (!line.startsWith('!'))
            lines << expand(line, locals);
        else if (!assign(line, locals))
            return std::nullopt;
    }
    return lines.join('\n');
}

QString Macros::expand(const QString& line, const Values& locals) {
    static const QRegularExpression word = wordPattern(R"(\\[nlrt]|\$?\w++)");
    constexpr qsizetype deepest = 30;
    QString expanded;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& use : word.globalMatch(line)) {
        if (use.capturedStart() < end || room_ <= 0)
            continue;
        const QString name = use.captured();
        qsizetype next = use.capturedEnd();
        std::optional<QString> text;
        if (locals.contains(name) || globals_.contains(name))
            text = locals.value(name, globals_.value(name));
        for (auto [macro, last] = std::as_const(macros_).equal_range(name);
             macro != last && !text && room_ > 0 && running_.size() < deepest; ++macro) {
            if (running_.contains(&*macro))
                continue;
            next = use.capturedEnd();
            room_ -= macro->body.size() + 1;
            const std::optional<QStringList> given = macro->parameters ? itemsInBrackets(line, next) : QStringList();
            const std::optional<Values> arguments = given ? bind(*macro, *given, locals) : std::nullopt;
            running_ << &*macro;
            text = arguments ? run(*macro, *arguments) : std::nullopt;
            running_.removeLast();
        }
        if (!text)
            continue;
        room_ -= text->size();
        expanded += line.mid(end, use.capturedStart() - end) + *text;
        end = next;
    }
    return expanded + line.mid(end);
}

QString unquoted(const QString& text) {
    return text.size() > 1 && text.startsWith('"') && text.endsWith('"') ? text.mid(1, text.size() - 2) : text;
}

} // namespace seawall::drawn
