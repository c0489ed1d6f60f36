#include "core/import/diagrams/diagram.h"
#include "core/phrases/tokens.h"

namespace seawall::drawn {
namespace {

QStringList mermaidLines(QString text) {
    static const QRegularExpression wrapping(R"(^\h*:?(no)?wrap:)");
    static const QRegularExpression escape(R"([#&]#?(\w{1,7});)");
    return plainLines(text.remove(wrapping), escape, 10);
}

bool readParticipant(Diagram& diagram, const QString& text) {
    static const QRegularExpression declaration =
        wordPattern(R"(^(?:create\h+)?(participant|actor)\h+(.{1,200}?)(?:@\{(.*)\})?(?:\h+as\h+(.*))?$)");
    static const QRegularExpression alias(R"re(alias"?\h*:\h*"([^"]*)")re");
    static const QRegularExpression quotes(R"re(^"(.*)"$)re");
    const QRegularExpressionMatch match = declaration.match(text);
    if (!match.hasMatch())
        return false;
    QString name = match.hasCaptured(4) ? match.captured(4) : alias.match(match.captured(3)).captured(1);
    if (name.isEmpty())
        name = match.captured(2);
    diagram.declare(match.captured(2), mermaidLines(name.replace(quotes, "\\1")).join(' '),
                    match.captured(3).remove(alias) + ' ' + match.captured(1));
    return true;
}

bool readFragment(Diagram& diagram, const Line& line) {
    static const QRegularExpression word =
        wordPattern(R"(^(alt|opt|loop|par|par_over|break|critical|rect|box|else|and|option|end)(?:\h+(?!-)(.*))?$)");
    static const QHash<QString, Fragment> fragments{{"alt", Fragment::Alternatives}, {"opt", Fragment::Optional},
                                                    {"break", Fragment::Optional},   {"loop", Fragment::Loop},
                                                    {"par", Fragment::Parallel},     {"par_over", Fragment::Parallel}};
    static const QHash<QString, Mark> marks{
        {"else", Mark::Branch}, {"and", Mark::Branch}, {"option", Mark::Branch}, {"end", Mark::Closing}};
    const QRegularExpressionMatch match = word.match(line.text);
    const QString name = match.captured(1).toLower();
    if (match.hasMatch())
        diagram.add({marks.value(name, Mark::Opening), line.number, mermaidLines(match.captured(2)), nobody, nobody,
                     fragments.value(name, Fragment::Frame)});
    return match.hasMatch();
}

bool readNote(Diagram& diagram, const Line& line) {
    static const QRegularExpression note = wordPattern(R"(^note\h+(?:over|(?:left|right)\h+of)\h+([^:]+):(.*)$)");
    const QRegularExpressionMatch match = note.match(line.text);
    const QStringList over = match.captured(1).split(',');
    if (match.hasMatch())
        diagram.add({Mark::Note, line.number, mermaidLines(match.captured(2)),
                     diagram.participant(over.front().trimmed()), diagram.participant(over.back().trimmed())});
    return match.hasMatch();
}

bool readArrow(Diagram& diagram, const Line& line) {
    static const QRegularExpression arrow(
        R"(^(?<left>[^:<>]{1,200}?)\h*(?:\(\))?(?:(?<both><<)?(?<shaft>--?)(?<head>>>|>|[xX)]|\|[\\/]|\\\\|//)|)"
        R"((?:[\\/]\||\\\\|//)(?<backShaft>--?))(?:\(\))?\h*(?<life>[+-]?)\h*(?<right>[^:<>]{1,200}?)\h*(?::(?<label>.*))?$)");
    const QRegularExpressionMatch match = arrow.match(line.text);
    if (!match.hasMatch())
        return false;
    const QString head = match.captured("head").toLower();
    Event event{Mark::Arrow, line.number, mermaidLines(match.captured("label")),
                diagram.participant(match.captured("left")), diagram.participant(match.captured("right"))};
    if (head.isEmpty())
        std::swap(event.from, event.to);
    event.isDashed = (match.captured("shaft") + match.captured("backShaft")).size() > 1;
    event.isOpen = !head.startsWith('>') && head != "x";
    event.isTwoWay = !match.captured("both").isEmpty();
    diagram.add(event);
    if (match.captured("life") == "-")
        diagram.add({.mark = Mark::Deactivation, .line = line.number, .from = event.from});
    return true;
}

void readStatement(Diagram& diagram, const Line& line) {
    static const QRegularExpression title = wordPattern(R"(^title:?\h+(?!-)(.*)$)");
    static const QRegularExpression deactivation = wordPattern(R"(^deactivate\h+(.*)$)");
    static const QRegularExpression ignored =
        wordPattern(R"(^(?:#|%%|$|(?:sequenceDiagram|autonumber|activate|destroy|links?|properties|details)(?:\h|$)|)"
                    R"(acc(?:Title|Descr)\b))");
    if (const QRegularExpressionMatch named = title.match(line.text); named.hasMatch())
        diagram.title = mermaidLines(named.captured(1)).join(' ');
    else if (const QRegularExpressionMatch ended = deactivation.match(line.text); ended.hasMatch())
        diagram.add({.mark = Mark::Deactivation, .line = line.number, .from = diagram.participant(ended.captured(1))});
    else if (!line.text.contains(ignored) && !readParticipant(diagram, line.text) && !readFragment(diagram, line) &&
             !readNote(diagram, line) && !readArrow(diagram, line))
        diagram.unread.push_back(line);
}

} // namespace

Diagram readMermaid(const std::vector<Line>& lines) {
    // A semicolon in a label is a common slip, so one parts statements only where a statement follows.
    static const QRegularExpression divider(
        R"([#&]\w{1,7};(*SKIP)(*FAIL)|\h%%.*|;\h*(?=$|end\h*(;|$)|(participant|actor|alt|else|opt|loop|par|[Nn]ote|(de)?activate)\h|)"
        R"([^:;]{1,200}-(>|[x)])[^:;]{1,200}:))");
    static const QRegularExpression blockStart(R"(^(%%\{(?!.*\}%%)|accDescr\h*\{(?!.*\})))");
    Diagram diagram;
    QString blockEnd;
    for (const Line& line : lines) {
        if (diagram.isTooLarge())
            break;
        if (!blockEnd.isEmpty())
            blockEnd = line.text.contains(blockEnd) ? QString() : blockEnd;
        else if (line.text.contains(blockStart))
            blockEnd = line.text.startsWith('%') ? "}%%" : "}";
        else if (line.text.startsWith("%%"))
            diagram.comment(line.text.mid(2));
        else
            for (const QString& statement : line.text.split(divider))
                readStatement(diagram, {line.number, statement.trimmed()});
    }
    return diagram;
}

} // namespace seawall::drawn
